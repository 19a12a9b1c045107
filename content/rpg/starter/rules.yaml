# yaml-language-server: $schema=campaign.schema.json
# The built-in rules, stats, elements, slots, types, rarities and difficulties load first. This file
# adds one of each; a record with a built-in id would replace it.
version: 1

rules:
  experience: 30 * level # to go on from `level`
  max_level: 10
  camera_distance: 16 # with this lens, about 21 m of ground across the screen
  camera_fov: 40
  see_through: true

stats:
  # Any formula can now use `warmth`, as the fire skills do.
  warmth: {name: {en: Warmth, zh: 暖意}, formula: level}

elements:
  gloom: {name: {en: Gloom, zh: 幽暗}, color: "#9fa8ff", resistance: warmth}

slots:
  feet: {name: {en: Feet, zh: 脚部}}

item_types:
  footwear: {name: {en: Footwear, zh: 鞋靴}, slot: feet}

rarities:
  heirloom: {name: {en: Heirloom, zh: 传家宝}, color: "#5fd39a", weight: 0, price: 2}

difficulties:
  bedtime:
    name: {en: Bedtime story, zh: 睡前故事}
    enemy_bonuses: {damage: -75%, max_health: -40%}
