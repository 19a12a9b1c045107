# What enchanted gear can have, and the sets. `roll` is the item's luck, from 0 to 1.
version: 1

affixes:
  keen: {name: {en: "Keen {item}", zh: "精准的{item}"}, types: [weapon, ring, gloves],
         bonuses: {crit_chance: floor(3 + 4 * roll)}}
  brisk: {name: {en: "Brisk {item}", zh: "麻利的{item}"}, types: [weapon, gloves, trinket],
          bonuses: {attack_speed: floor(4 + 6 * roll)%}}
  fierce: {name: {en: "Fierce {item}", zh: "凶猛的{item}"}, types: [weapon, accessory],
           bonuses: {damage: floor(6 + 7 * roll)%, spell_power: floor(6 + 7 * roll)%}}
  hearty: {name: {en: "Hearty {item}", zh: "结实的{item}"}, bonuses: {max_health: floor(8 + 12 * roll)}}
  riveted: {name: {en: "Riveted {item}", zh: "加固的{item}"}, types: [armor, helmet, cloak, gloves, boots],
            bonuses: {armor: floor(3 + 6 * roll)}}
  punctual: {name: {en: "Punctual {item}", zh: "准时的{item}"}, types: [boots, cloak],
             bonuses: {move_speed: floor(3 + 5 * roll)%}}
  masterly: {name: {en: "Masterly {item}", zh: "精工的{item}"}, level: 7,
             bonuses: {strength: floor(2 + 3 * roll), intellect: floor(2 + 3 * roll)}}

  of_the_ox: {name: {en: "{item} of the Ox", zh: "{item}（蛮力）"}, suffix: true,
              bonuses: {strength: floor(2 + 3 * roll)}}
  of_the_owl: {name: {en: "{item} of the Owl", zh: "{item}（睿智）"}, suffix: true,
               bonuses: {intellect: floor(2 + 3 * roll)}}
  of_the_hare: {name: {en: "{item} of the Hare", zh: "{item}（灵巧）"}, suffix: true,
                bonuses: {dexterity: floor(2 + 4 * roll)}}
  of_noon: {name: {en: "{item} of Noon", zh: "{item}（正午）"}, suffix: true, level: 3,
            bonuses: {fire_resistance: floor(10 + 15 * roll), vitality: 1}}
  of_evening: {name: {en: "{item} of Evening", zh: "{item}（黄昏）"}, suffix: true, level: 3,
               bonuses: {health_regen: 1}}
  of_midnight: {name: {en: "{item} of Midnight", zh: "{item}（午夜）"}, suffix: true, level: 5,
                bonuses: {lightning_resistance: floor(10 + 15 * roll), max_mana: 10}}
  of_dawn: {name: {en: "{item} of Dawn", zh: "{item}（黎明）"}, suffix: true, level: 5,
            bonuses: {cold_resistance: floor(10 + 15 * roll), mana_regen: 1}}
  of_reckoning: {name: {en: "{item} of Reckoning", zh: "{item}（致命）"}, suffix: true, level: 8,
                 types: [weapon, ring, accessory, trinket], bonuses: {crit_damage: floor(20 + 20 * roll)}}

# The Mire Mother has the hats, the hermit sells the coats, and the gloves lie under the mountain.
sets:
  bellringer:
    name: {en: The Bellringer, zh: 敲钟人}
    tiers:
      - {pieces: 2, bonuses: {max_health: 30, mana_regen: 1}}
      - {pieces: 3, bonuses: {damage: 15%, health_regen: 2}}
  stargazer:
    name: {en: The Stargazer, zh: 观星者}
    tiers:
      - {pieces: 2, bonuses: {max_health: 20, mana_regen: 2}}
      - {pieces: 3, bonuses: {spell_power: 15%, crit_chance: 5}}
