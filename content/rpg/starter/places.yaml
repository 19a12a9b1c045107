# yaml-language-server: $schema=campaign.schema.json
version: 1

maps:
  # Drawn in Tiled. Each object's class says what it is, and its name says which record.
  village:
    name: {en: Tallow Hill, zh: 烛丘村}
    file: maps/village.tmx
    music: village

  # Generated anew for each game. The key of each of its `locks` is put somewhere before that door.
  mine:
    name: {en: The Old Mine, zh: 老矿洞}
    level: 2
    music: dungeon
    ambience: cave
    on_first_entry:
      - checkpoint
      - say: # {key:CONTROL} becomes whatever the player has bound to that control
          en: "Press {key:hot_6} to drink a potion, {key:inventory} for your bag and {key:skills} for skills."
          zh: "按 {key:hot_6} 喝药水，按 {key:inventory} 打开背包，按 {key:skills} 学习技能。"
    dungeon:
      rooms: 6
      room_size: [9, 12]
      floor: "#a09080"
      wall: "#77708a"
      props: [barrel, crate, crystals, crystals]
      locks: iron_door
      at_start: [{object: way_up}, {object: spring}]
      scattered:
        - {enemy: skeleton, count: 2, times: 2} # two packs of two
        - {enemy: archer, times: 2}
        - {enemy: frost_mage, elite: sturdy}
        - {object: miners_chest}
        - {object: spikes, times: 5}
        - {object: pot, times: 6}
      at_end: [{enemy: ogre}, {npc: grum}, {object: way_home}]

objects:
  # Two objects in one spot, of which `present` shows one at a time.
  beacon:
    name: {en: Cold beacon, zh: 熄灭的火台}
    kind: shrine
    prefab: cold_beacon
    size: [1.6, 2.2, 1.6]
    present: {not: {flag: beacon_lit}}
    usable: {item: flame}
    refusal: {en: Nothing but cold ash., zh: 只剩一捧冷灰。}
  lit_beacon:
    name: {en: Beacon, zh: 火台}
    kind: shrine
    prefab: lit_beacon
    size: [1.6, 2.2, 1.6]
    present: {flag: beacon_lit}

  workbench: {name: {en: Workbench, zh: 工作台}, kind: shrine, prefab: anvil, size: 1, solid: true, do: craft}
  stash: {name: {en: Stash, zh: 储物箱}, kind: shrine, prefab: stash, size: 1, solid: true, do: stash}
  spring:
    name: {en: Miners' shrine, zh: 矿工神龛}
    kind: shrine
    solid: true
    recharge: 10
    do: [{heal: max_health}, {restore_mana: max_mana}, checkpoint]
  moonleaf: {name: {en: Moonleaf, zh: 月叶草}, kind: harvest, loot: moonleaf}
  pot: {name: {en: Pot, zh: 陶罐}, kind: breakable, loot: scraps}
  spikes: {name: {en: Spikes, zh: 地刺}, kind: trap, do: {damage: 10}}
  old_chest: {name: {en: Old chest, zh: 旧箱子}, kind: chest, loot: old_chest}
  miners_chest: {name: {en: Miners' chest, zh: 矿工的箱子}, kind: chest, loot: miners_chest}

  # A trigger is a rectangle on the map, which acts when the hero walks into it.
  garden_gate:
    kind: trigger
    once: true
    do: {say: {en: "Pip: “Help! They've eaten my hat!”", zh: 皮皮：“救命！它们把我的帽子啃啦！”}}

  gate_lever:
    name: {en: Lever, zh: 拉杆}
    kind: lever
    solid: true
    usable: {quest: flame, from: gate}
    refusal: {en: Not while Pip is still out there., zh: 还是先把皮皮找回来吧。}
    do: {open: mine_gate}
  mine_gate:
    name: {en: Gate, zh: 栅门}
    kind: door
    sealed: true # only {open: mine_gate} opens it
    refusal: {en: It is worked by the lever., zh: 得用拉杆才能打开。}
  iron_door:
    name: {en: Iron door, zh: 铁门}
    kind: door
    key: iron_key
    refusal: {en: Locked. The key must be somewhere in the mine., zh: 锁着。钥匙应该就在矿洞里。}

  way_down: {name: {en: To the Old Mine, zh: 前往老矿洞}, kind: portal, to: mine}
  way_up: {name: {en: To Tallow Hill, zh: 返回烛丘村}, kind: portal, to: village/mine_mouth}
  way_home:
    name: {en: Portal home, zh: 回村的传送门}
    kind: portal
    to: village/start
    present: {item: flame}
