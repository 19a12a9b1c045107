version: 1

stats:
  # The rules read these ten by their place in this list.
  max_health: {name: {en: Health, zh: 生命}, formula: 40 + 5 * vitality + 10 * level}
  max_mana: {name: {en: Mana, zh: 法力}, formula: 15 + 3 * intellect + 5 * level}
  health_regen: {name: {en: Health a second, zh: 每秒回复生命}, formula: "max(0, vitality - 10) / 10"}
  mana_regen: {name: {en: Mana a second, zh: 每秒回复法力}, formula: 1 + intellect / 10}
  damage: {name: {en: Damage, zh: 伤害}, formula: strength / 2}
  armor: {name: {en: Armour, zh: 护甲}, formula: "max(0, dexterity - 10)"}
  crit_chance: {name: {en: Critical chance, zh: 暴击率}, formula: dexterity / 2, percent: true}
  crit_damage: {name: {en: Critical damage, zh: 暴击伤害}, formula: 150, percent: true}
  attack_speed: {name: {en: Attack speed, zh: 攻击速度}, formula: 90 + dexterity, percent: true}
  move_speed: {name: {en: Speed, zh: 移动速度}, formula: 4.5}

  strength: {name: {en: Strength, zh: 力量}, formula: 10, attribute: true}
  dexterity: {name: {en: Dexterity, zh: 敏捷}, formula: 10, attribute: true}
  intellect: {name: {en: Intellect, zh: 智力}, formula: 10, attribute: true}
  vitality: {name: {en: Vitality, zh: 体力}, formula: 10, attribute: true}

  fire_resistance: {name: {en: Fire resistance, zh: 火焰抗性}, percent: true}
  cold_resistance: {name: {en: Cold resistance, zh: 冰霜抗性}, percent: true}
  lightning_resistance: {name: {en: Lightning resistance, zh: 闪电抗性}, percent: true}
  poison_resistance: {name: {en: Poison resistance, zh: 毒素抗性}, percent: true}

elements:
  fire: {name: {en: Fire, zh: 火焰}, color: "#ff8a3d", resistance: fire_resistance}
  cold: {name: {en: Cold, zh: 冰霜}, color: "#8fd8ff", resistance: cold_resistance}
  lightning: {name: {en: Lightning, zh: 闪电}, color: "#ffe95c", resistance: lightning_resistance}
  poison: {name: {en: Poison, zh: 毒素}, color: "#8fdc4f", resistance: poison_resistance}
