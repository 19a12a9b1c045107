# Fighting through generated floors, with locks, loot, skills and a boss, and then back to the top.
version: 1
campaign: {title: Depths, start: top}
hero: {items: {potion: 2}}
rules: {bag_size: 7}
maps:
  top:
    dungeon:
      rooms: 3
      at_start: {npc: warden}
      scattered: [{enemy: rat, count: 3, times: 2}, {object: box}]
      at_end: {object: down}
      locks: gate
      props: [barrel, crate]
  deep:
    level: 2
    dungeon:
      rooms: 5
      at_start: [{object: up}, {object: altar}]
      scattered: [{enemy: archer, count: 2, times: 2}, {object: crank}, {object: spikes, times: 2}]
      at_end: {enemy: ogre}
      locks: bars
items:
  key: {type: story}
  tusk: {type: story}
  tail: {type: material}
  potion: {type: consumable, cooldown: 2, do: {heal: 40}}
  blade: {type: weapon, price: 10, bonuses: {damage: 6}}
  rag: {type: armor, bonuses: {armor: 1}}
loot:
  vermin: {always: {item: tail}, rolls: 2, chances: [{item: potion}, {item: rag, weight: 3}, {gold: [1, 4]}]}
  arms: {always: {item: blade}}
  trophy: {always: {item: tusk}}
skills:
  bite: {kind: strike, damage: damage, windup: 0.5}
  shot: {kind: projectile, damage: damage, windup: 0.6, cooldown: 2, range: 8, speed: 9}
  slam: {kind: area, damage: 3 * damage, windup: 1.2, cooldown: 5, range: 5, radius: 2}
  bolt: {kind: projectile, max_rank: 3, damage: 8 + 4 * rank, cost: 5, cooldown: 1, range: 9, speed: 14}
enemies:
  rat: {prefab: rat, stats: {max_health: 16, damage: 3}, skills: bite, experience: 40, loot: vermin}
  archer: {stats: {max_health: 20, damage: 5}, skills: shot, keep_away: 4, experience: 40}
  ogre:
    prefab: ogre
    boss: true
    stats: {max_health: 160, damage: 9}
    skills: [slam, bite]
    phases: {below: 0.5, do: {spawn: rat, count: 2}}
    loot: trophy
objects:
  box: {kind: chest, loot: arms}
  gate: {kind: door, key: key}
  bars: {kind: door, sealed: true}
  crank: {kind: lever, do: {open: bars}}
  spikes: {kind: trap, recharge: 2, do: {damage: 3}}
  altar: {kind: shrine, do: checkpoint}
  down: {kind: portal, to: deep}
  up: {kind: portal, to: top/end}
npcs:
  warden: {openings: hello}
dialogues:
  hello: {lines: {warden: Bring me proof.}, do: {quest: hunt}}
quests:
  hunt:
    stages:
      slay: {goals: [{collect: tail, count: 4, hand_in: true}, {kill: archer, count: 4}, {collect: tusk}]}
      report: {goals: {talk: warden}}
    rewards: {end: quiet}
endings:
  quiet: {name: Quiet}
