# yaml-language-server: $schema=campaign.schema.json
version: 1

# Times are in seconds, distances in metres and arcs in degrees.
skills:
  # A weapon names one of these as its `attack`.
  slash: {name: {en: Slash, zh: 挥砍}, kind: strike, range: 1.8, arc: 110, damage: damage,
          windup: 0.2, recovery: 0.3, knockback: 0.3, sound: swing, icon: sword}
  shoot: {name: {en: Shoot, zh: 射击}, kind: projectile, range: 9, speed: 18, damage: damage,
          windup: 0.25, recovery: 0.35, projectile: arrow, sound: swing, icon: bow}

  # A skill with a `max_rank` is in the hero's tree, under its `parent`.
  spark:
    name: {en: Spark, zh: 火星}
    text: {en: Throws a spark that sets its target alight., zh: 投出一颗火星，点燃目标。}
    kind: projectile
    max_rank: 3
    cost: 6
    cooldown: 0.8
    windup: 0.2
    recovery: 0.2
    range: 11
    speed: 14
    damage: 6 + 4 * rank + warmth
    element: fire
    on_hit: {status: burning}
    projectile: fireball
    icon: fire_emblem
    sound: fire
  hearth:
    name: {en: Hearth, zh: 炉火}
    text: {en: A ring of warmth heals you and scorches enemies., zh: 一圈暖意治疗自己，灼伤敌人。}
    kind: aura
    max_rank: 3
    parent: spark
    cost: 15
    cooldown: 14
    radius: 3
    duration: 8
    interval: 1
    damage: 1 + rank + warmth / 2
    element: fire
    bonuses: {health_regen: 2 * rank}
    icon: aura_emblem
    sound: fire
  hound:
    name: {en: Ember hound, zh: 余烬猎犬}
    text: {en: Calls a hound to fight beside you., zh: 召来一只猎犬并肩作战。}
    kind: summon
    max_rank: 1
    parent: spark
    level: 3
    cost: 20
    cooldown: 20
    summons: ember_hound
    duration: 25
    icon: summon_emblem
    sound: fire
  whirl:
    name: {en: Whirl, zh: 回旋斩}
    text: {en: Strikes everything around you., zh: 攻击身边所有敌人。}
    kind: area
    max_rank: 3
    cost: 8
    cooldown: 3
    windup: 0.2
    radius: 2.8
    knockback: 1.2
    damage: damage * (1.2 + 0.3 * rank)
    motion: attack
    icon: whirlwind_emblem
    sound: swing
  rush:
    name: {en: Rush, zh: 冲撞}
    text: {en: Charges through enemies and dazes them., zh: 冲过敌群，把它们撞晕。}
    kind: dash
    max_rank: 3
    parent: whirl
    cost: 6
    cooldown: 4
    range: 6
    speed: 18
    radius: 1
    damage: damage * 0.5 * rank
    on_hit: {status: dazed}
    icon: dash_emblem
    sound: swing
  stout_heart:
    name: {en: Stout heart, zh: 壮胆}
    text: {en: Each rank adds 15% to your health., zh: 每级增加 15% 生命上限。}
    kind: passive
    max_rank: 3
    bonuses: {max_health: 15 * rank%}
    icon: passive_emblem

statuses:
  burning: {name: {en: Burning, zh: 燃烧}, duration: 3, damage: 1, element: fire, stacking: add,
            max_stacks: 3, color: "#ff7a33"}
  chilled: {name: {en: Chilled, zh: 冰冷}, duration: 2, bonuses: {move_speed: -30%}, color: "#8fdcff"}
  dazed: {name: {en: Dazed, zh: 眩晕}, duration: 1.2, stun: true, color: "#ffe08a"}
  barkskin: {name: {en: Barkskin, zh: 树皮护体}, duration: 60, shield: 40, color: "#6fc25a"}
