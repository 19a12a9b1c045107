# yaml-language-server: $schema=campaign.schema.json
version: 1

# An item's `type` decides where it is worn or how it is used. Its `prefab` is both its icon and
# what lies on the ground, and `color` dyes that.
items:
  old_sword:
    name: {en: Old sword, zh: 旧剑}
    type: weapon
    prefab: sword
    rarity: common # with none, each one that drops rolls its own rarity and affixes
    price: 10
    attack: slash
    bonuses: {damage: 4}
  axe:
    name: {en: Woodcutter's axe, zh: 伐木斧}
    type: weapon
    prefab: axe
    price: 40
    attack: slash
    requirements: {strength: 12}
    bonuses: {damage: 7}
  bow:
    name: {en: Hunting bow, zh: 猎弓}
    type: weapon
    prefab: bow
    price: 40
    attack: shoot
    bonuses: {damage: 4, crit_chance: 5}
  jerkin:
    name: {en: Leather jerkin, zh: 皮甲}
    type: armor
    prefab: armor
    color: "#b9763c"
    price: 25
    bonuses: {armor: 8}
  miners_helmet:
    name: {en: Miner's helmet, zh: 矿工头盔}
    type: helmet
    prefab: helmet
    rarity: heirloom
    set: miner
    price: 30
    bonuses: {armor: 5}
  miners_boots:
    name: {en: Miner's boots, zh: 矿工靴}
    type: footwear
    prefab: boots
    rarity: heirloom
    set: miner
    price: 30
    bonuses: {move_speed: 10%}
  amulet:
    name: {en: Amber amulet, zh: 琥珀护符}
    type: accessory
    prefab: amulet
    color: "#ffb347"
    price: 30
    bonuses: {warmth: 4}
  clover:
    name: {en: Lucky clover, zh: 幸运草}
    type: trinket
    prefab: charm
    price: 20
    bonuses: {crit_chance: 5}

  potion:
    name: {en: Healing potion, zh: 治疗药水}
    text: {en: Restores half your health., zh: 恢复一半生命。}
    type: consumable
    prefab: potion
    price: 10
    cooldown: 2
    do: {heal: max_health / 2} # a number can be a formula
  tonic:
    name: {en: Barkskin tonic, zh: 树皮药剂}
    text: {en: Absorbs the next 40 damage., zh: 吸收接下来的 40 点伤害。}
    type: consumable
    prefab: potion
    color: "#6fc25a"
    price: 16
    do: {status: barkskin}
  homing_scroll:
    name: {en: Homing scroll, zh: 回村卷轴}
    text: {en: Takes you back to the village., zh: 把你送回村子。}
    type: reusable
    prefab: scroll
    price: 35
    cooldown: 60
    do: {teleport: village/start}
  moonleaf: {name: {en: Moonleaf, zh: 月叶草}, type: material, prefab: herb, price: 2}

  # Story items cannot be sold or dropped.
  iron_key: {name: {en: Iron key, zh: 铁钥匙}, type: story, prefab: key}
  flame:
    name: {en: The village flame, zh: 村里的火}
    text: {en: A hundred years old and still warm., zh: 一百岁了，还是暖的。}
    type: story
    prefab: lantern

sets:
  miner:
    name: {en: Miner's kit, zh: 矿工套装}
    tiers: {pieces: 2, bonuses: {max_health: 20}}

# `roll` is the item's luck, from 0 to 1.
affixes:
  keen: {name: {en: "Keen {item}", zh: "锋利的{item}"}, types: weapon, bonuses: {damage: 1 + 2 * roll}}
  of_embers: {name: {en: "{item} of Embers", zh: "{item}·余烬"}, suffix: true, bonuses: {warmth: 1 + 3 * roll}}
  hearty: {name: {en: "Hearty {item}", zh: "结实的{item}"}, bonuses: {max_health: 5 + 10 * roll}}

# A table drops all of `always`, and one of `chances`, drawn by weight.
loot:
  scraps:
    chances: [{gold: [2, 6], weight: 4}, {item: potion}, {nothing: true, weight: 2}]
  gear:
    chances: [{item: axe}, {item: bow}, {item: amulet}, {item: clover}]
  undead:
    always: {gold: [3, 8]}
    chances: [{table: gear}, {item: potion}, {nothing: true, weight: 4}]
  moonleaf: {always: {item: moonleaf}}
  old_chest: {always: [{item: jerkin}, {gold: [10, 15]}]}
  miners_chest: {always: [{item: miners_boots}, {item: potion}, {table: gear}]}

vendors:
  odo:
    name: {en: Odo's stall, zh: 奥多的货摊}
    stock: {potion: 0, axe: 1, bow: 1, jerkin: 1, homing_scroll: 1} # 0 never runs out

recipes:
  tonic: {needs: {moonleaf: 2}, gives: tonic}
