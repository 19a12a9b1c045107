# No fighting: gathering, trade, crafting, a lever, an item to use and an escort.
version: 1
campaign: {title: Chores, start: farm/start}
maps:
  farm: {file: farm.tmx}
items:
  herb: {type: material}
  flask: {type: material, price: 12}
  tonic: {type: consumable, usable: {quest: cure}, do: {set_flag: cured}}
loot:
  herbs: {always: {item: herb}}
  purse: {always: {gold: 20}}
vendors:
  stall: {stock: {flask: 1}}
recipes:
  tonic: {needs: {herb: 3, flask: 1}, gives: {tonic: 1}}
objects:
  bush: {kind: harvest, loot: herbs, recharge: 8}
  box: {kind: chest, loot: purse}
  urn: {kind: breakable, solid: true}
  kettle: {kind: shrine, do: craft}
  crank: {kind: lever, usable: {flag: cured}, do: {open: bars}}
  bars: {kind: door, sealed: true}
  porch: {kind: trigger, usable: {quest: cure, stage: done}, do: {cutscene: supper}}
npcs:
  aunt:
    openings: [{if: {quest: cure}, dialogue: hurry}, hello]
  pedlar: {openings: wares}
  child: {openings: lost}
dialogues:
  hello:
    lines: [{aunt: Good morning.}, {aunt: You look pale.}]
    choices:
      - {text: Goodbye}
      - {text: Fine weather, next: hello}
      - {text: What should I do, next: advice}
  advice:
    lines: {aunt: Brew a tonic.}
    choices: [{text: Never}, {text: I will, do: {quest: cure}}]
  hurry: {lines: {aunt: Hurry.}}
  wares:
    lines: {pedlar: Buying?}
    choices: [{text: Later}, {text: Show me, do: {shop: stall}}]
  lost: {lines: {child: Take me home.}}
quests:
  cure:
    stages:
      brew: {goals: {if: {flag: cured}}}
      find: {goals: [{talk: child}, {reach: farm/loft}]}
      bring: {goals: {escort: child, to: farm/start}}
cutscenes:
  supper:
    beats: [{line: Supper., who: aunt}, {do: {end: home}}]
endings:
  home: {name: Home}
