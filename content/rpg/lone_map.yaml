# The campaign that `--set map=FILE` plays. Each of the map's objects gets the record named as its
# class.
version: 1

campaign: {title: {en: Wayfarer, zh: 旅人}, start: map}
maps: {map: {}}

npcs:
  npc: {name: {en: Villager, zh: 村民}, openings: greeting}
dialogues:
  greeting: {lines: {npc: {en: "Well met, traveller.", zh: 你好，旅人。}}}
enemies:
  enemy:
    name: {en: Skeleton, zh: 骷髅}
    stats: {max_health: 15, damage: 1, move_speed: 3}
    skills: punch
    sight: 0 # it fights only when struck
    experience: 10
items:
  item: {name: {en: Potion, zh: 药水}, type: consumable, prefab: potion, do: {heal: 30}}
loot:
  coins: {always: {gold: [3, 12]}}

objects:
  chest: {name: {en: Chest, zh: 宝箱}, kind: chest, loot: coins}
  door: {name: {en: Door, zh: 门}, kind: door}
  lever: {name: {en: Lever, zh: 拉杆}, kind: lever}
  trap: {name: {en: Trap, zh: 陷阱}, kind: trap, do: {damage: 1}}
  breakable: {name: {en: Pot, zh: 陶罐}, kind: breakable, loot: coins}
  shrine: {name: {en: Shrine, zh: 神龛}, kind: shrine, do: {heal: max_health}}
  harvest: {name: {en: Herb, zh: 草药}, kind: harvest, loot: coins}
  # With no story to give them a meaning, these two are only things to click on.
  portal: {name: {en: Portal, zh: 传送门}, kind: shrine, prefab: portal, size: [1.6, 2.4, 0.8]}
  trigger: {name: {en: Shrine, zh: 神龛}, kind: shrine}
