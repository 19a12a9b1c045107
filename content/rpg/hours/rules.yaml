# What this campaign changes in the built-in rules, and what it adds to them.
version: 1

rules:
  max_level: 15
  sell_share: 0.15
  camera_distance: 16
  camera_fov: 40
  see_through: true

stats:
  max_health: {name: {en: Health, zh: 生命}, formula: 50 + 4 * vitality + 10 * level}
  health_regen: {name: {en: Health a second, zh: 每秒回复生命}, formula: 0.5 + vitality / 40}
  mana_regen: {name: {en: Mana a second, zh: 每秒回复法力}, formula: 2 + intellect / 10}
  damage: {name: {en: Damage, zh: 伤害}, formula: strength * 0.6}
  # It is to wands and spells what `damage` is to blades.
  spell_power: {name: {en: Spell power, zh: 法术强度}, formula: intellect * 0.6}

# Enemies share the hero's formulas, so each difficulty takes away their healing and their luck.
difficulties:
  easy:
    name: {en: Easy, zh: 简单}
    enemy_bonuses: {damage: -45%, max_health: -25%, attack_speed: -15%, health_regen: -100%,
                    crit_chance: -100%}
  normal:
    name: {en: Normal, zh: 普通}
    enemy_bonuses: {health_regen: -100%, crit_chance: -100%}
  hard:
    name: {en: Hard, zh: 困难}
    enemy_bonuses: {damage: 40%, max_health: 25%, attack_speed: 10%, health_regen: -100%}
    experience: 1.1

slots:
  hand: {name: {en: Weapon, zh: 武器}}
  back: {name: {en: Back, zh: 披风}}
  gloves: {name: {en: Gloves, zh: 手套}}
  finger: {name: {en: Ring, zh: 戒指}}
  feet: {name: {en: Feet, zh: 鞋靴}}

item_types:
  helmet: {name: {en: Headwear, zh: 头饰}, slot: head}
  accessory: {name: {en: Amulet, zh: 项链}, slot: neck}
  cloak: {name: {en: Cloak, zh: 披风}, slot: back}
  gloves: {name: {en: Gloves, zh: 手套}, slot: gloves}
  ring: {name: {en: Ring, zh: 戒指}, slot: finger}
  boots: {name: {en: Boots, zh: 鞋靴}, slot: feet}
  keepsake: {name: {en: Keepsake, zh: 信物}, use: again, bound: true}

# Gear drops seldom, so more than half of it is enchanted.
rarities:
  common: {name: {en: Common, zh: 普通}, color: "#e8e4da", weight: 35}
  magic: {name: {en: Magic, zh: 魔法}, color: "#7fa8ff", affixes: 1, weight: 45, price: 1.5}
  rare: {name: {en: Rare, zh: 稀有}, color: "#ffd84f", affixes: 2, weight: 20, price: 2.5}
  matched: {name: {en: Set piece, zh: 套装}, color: "#5fd39a", weight: 0}
