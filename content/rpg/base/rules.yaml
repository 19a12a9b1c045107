version: 1

campaign: {difficulty: normal}

hero: {name: {en: Wayfarer, zh: 旅人}, prefab: hero, attack: punch}

rules:
  experience: 50 * level + 25 * level * level
  mitigation: armor / (armor + 40 + 10 * level)
  damage_spread: 0.15
  max_resistance: 75
  max_level: 30
  attribute_points: 3
  skill_points: 1
  bag_size: 40
  stash_size: 60
  sell_share: 0.25
  death_toll: 0.1
  camera_distance: 10
  camera_fov: 50
  marker: walk_marker
  refusal: refusal_marker
  gold: gold

difficulties:
  easy: {name: {en: Easy, zh: 简单}, enemy_bonuses: {damage: -40%, max_health: -25%}}
  normal: {name: {en: Normal, zh: 普通}}
  hard: {name: {en: Hard, zh: 困难}, enemy_bonuses: {damage: 50%, max_health: 50%}, experience: 1.25}

skills:
  punch: {name: {en: Attack, zh: 攻击}, kind: strike, damage: damage}
