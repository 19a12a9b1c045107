# yaml-language-server: $schema=campaign.schema.json
version: 1

# An enemy has its map's `level`, and uses the first of its `skills` that is ready and in range.
enemies:
  rat:
    name: {en: Cabbage rat, zh: 偷菜鼠}
    prefab: rat
    stats: {max_health: 24, damage: 5, move_speed: 3.5}
    skills: bite
    sight: 5
    wander: 1.5
    experience: 8
    loot: scraps
  skeleton:
    name: {en: Restless miner, zh: 骷髅矿工}
    prefab: skeleton
    stats: {max_health: 20 + 12 * level, damage: 6 + 2 * level, move_speed: 3}
    skills: hack
    sight: 7
    wander: 2
    experience: 6 * level
    loot: undead
  archer:
    name: {en: Bone archer, zh: 骷髅弓手}
    prefab: skeleton_archer
    stats: {max_health: 14 + 8 * level, damage: 4 + 2 * level, move_speed: 2.5}
    skills: bone_arrow
    sight: 8
    keep_away: 4
    experience: 6 * level
    loot: undead
  frost_mage:
    name: {en: Candle snuffer, zh: 掐灯人}
    prefab: mage
    stats: {max_health: 20 + 12 * level, damage: 6 + 2 * level, move_speed: 2.5}
    skills: snuff
    sight: 8
    flee_below: 0.3
    experience: 8 * level
    loot: undead
  ogre:
    name: {en: Grum the Borrower, zh: 借火的咕噜姆}
    prefab: ogre
    scale: 1.7
    radius: 0.8
    boss: true
    stats: {max_health: 480, damage: 16, move_speed: 2.8}
    skills: club
    sight: 8
    leash: 30
    # Each phase begins when his health falls below its share.
    phases:
      - below: 0.7
        skills: [stomp, club]
        do: {say: {en: "Grum: “Go away! It is Grum's light!”", zh: 咕噜姆：“走开！这是咕噜姆的火！”}}
      - below: 0.35
        skills: [charge, stomp, club]
        bonuses: {attack_speed: 15%}
        do:
          - say: {en: "Grum: “Ratties! Help Grum!”", zh: 咕噜姆：“小耗子们，快来帮忙！”}
          - {spawn: rat, count: 2}
    experience: 80
  ember_hound: # summoned by the hero's skill `hound`
    name: {en: Ember hound, zh: 余烬猎犬}
    prefab: wolf
    color: "#e8783a"
    stats: {max_health: 40, damage: 6, move_speed: 5}
    skills: bite

# While an enemy winds up, the ground that it will hit is red. Leave the player time to step off.
skills:
  bite: {kind: strike, range: 1.2, damage: damage, windup: 0.6, recovery: 0.7}
  hack: {kind: strike, range: 1.7, damage: damage, windup: 0.7, recovery: 0.8, sound: swing}
  bone_arrow: {kind: projectile, range: 8, speed: 10, damage: damage, windup: 0.8, cooldown: 2.5,
               projectile: arrow, sound: swing}
  snuff: {kind: projectile, count: 3, arc: 40, range: 8, speed: 7, damage: damage, element: gloom,
          on_hit: {status: chilled}, windup: 0.9, cooldown: 3, projectile: ice_shard, sound: frost}
  club: {kind: strike, range: 2.8, arc: 100, damage: damage, knockback: 1.5, windup: 0.9,
         recovery: 1, sound: swing}
  stomp: {kind: area, radius: 3.5, damage: damage * 1.5, knockback: 2.5, windup: 1.4, recovery: 1,
          cooldown: 7, motion: attack, sound: crit}
  charge: {kind: dash, range: 8, speed: 12, radius: 1, damage: damage, knockback: 2, windup: 1.1,
           recovery: 1.2, cooldown: 9, sound: swing}

# Any pack's leader can be made an elite.
elites:
  sturdy:
    name: {en: "Stubborn {enemy}", zh: "顽固的{enemy}"}
    bonuses: {max_health: 60%}
    color: "#7a3f9c"
    reward: 2
