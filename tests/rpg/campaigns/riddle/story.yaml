# No quests: bells to ring in order, a death, a ghost that comes and goes, a teleport and an ambush.
version: 1
campaign: {title: Riddle, start: hall}
maps:
  hall:
    dungeon:
      rooms: 2
      scattered: [{object: third}, {object: first}, {object: second}, {npc: ghost}]
  dream:
    on_first_entry: {talk: voice}
    dungeon: {rooms: 2, at_end: {object: bed}}
objects:
  first: {kind: shrine, do: {if: {deaths: 1}, do: {set_flag: tune, to: 1}, else: {damage: 9999}}}
  second:
    kind: shrine
    do: {if: {flag: tune, is: 1}, do: {set_flag: tune, to: 2}, else: {set_flag: tune, to: 0}}
  third:
    kind: shrine
    do: {if: {flag: tune, is: 2}, do: {set_flag: tune, to: 3}, else: {set_flag: tune, to: 0}}
  bed: {kind: shrine, usable: [{kills: shade, count: 2}, {not: {flag: afraid}}], do: {end: awake}}
enemies:
  shade: {stats: {max_health: 5, damage: 1}, skills: punch, sight: 1}
npcs:
  ghost:
    present: {flag: tune, is: 3}
    openings: [{if: {not: {flag: met}}, dialogue: boo}, offer]
dialogues:
  boo: {lines: {ghost: Boo.}, do: {set_flag: met}}
  offer:
    lines: {ghost: Sleep?}
    choices:
      - {text: Begone, do: {set_flag: tune, to: 0}}
      - {text: Sleep, do: [{spawn: shade, count: 2, at: dream/end}, {teleport: dream}]}
  voice:
    lines: {narrator: Are you afraid?}
    choices: [{text: Very, do: {set_flag: afraid}}, {text: Not at all}]
endings:
  awake: {name: Awake}
