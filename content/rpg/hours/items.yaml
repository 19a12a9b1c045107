# Every item. Its `prefab` is both its icon and what lies on the ground. Gear with no `rarity` rolls
# one as it drops, with affixes from affixes.yaml.
version: 1

items:
  # Weapons for the blade. Hammers swing slower and wider.
  worn_sword:
    name: {en: Worn sword, zh: 旧剑}
    text: {en: It has opened a great many parcels., zh: 它拆过的包裹数不清。}
    type: weapon
    prefab: sword
    color: "#b9a898"
    rarity: common
    price: 12
    attack: slash
    bonuses: {damage: 4}
  hatchet:
    name: {en: Hatchet, zh: 短柄斧}
    text: {en: "For firewood, until last week.", zh: 上个星期它还只管劈柴。}
    type: weapon
    prefab: axe
    price: 80
    level: 2
    requirements: {strength: 12}
    attack: slash
    bonuses: {damage: 8}
  bog_iron_sword:
    name: {en: Bog-iron sword, zh: 沼铁剑}
    text: {en: "Keeps its edge, and its smell.", zh: 刃口不退，气味也不退。}
    type: weapon
    prefab: broadsword
    color: "#8fb5a5"
    price: 260
    level: 5
    requirements: {strength: 16}
    attack: slash
    bonuses: {damage: 14}
  bell_hammer:
    name: {en: Bell hammer, zh: 钟槌}
    text: {en: Slow and wide. Everything it hits rings., zh: 又慢又宽，敲什么什么响。}
    type: weapon
    prefab: hammer
    color: "#d9a441"
    price: 280
    level: 5
    requirements: {strength: 18}
    attack: smash
    bonuses: {damage: 19}
  ice_pick:
    name: {en: Ice pick, zh: 冰镐}
    text: {en: Finds the crack in anything., zh: 什么东西的裂缝它都找得到。}
    type: weapon
    prefab: pick
    color: "#a8dcf5"
    price: 560
    level: 7
    requirements: {strength: 20}
    attack: slash
    bonuses: {damage: 19, crit_chance: 6}
  starsilver_blade:
    name: {en: Starsilver blade, zh: 星银剑}
    text: {en: Weighs about as much as a good idea., zh: 轻得像一个好主意。}
    type: weapon
    prefab: star_blade
    rarity: unique
    price: 800
    level: 7
    requirements: {strength: 20}
    attack: slash
    bonuses: {damage: 24, attack_speed: 8%}
  second_sabre:
    name: {en: Second sabre, zh: 秒针军刀}
    text: {en: Nobody has seen the first., zh: 秒针打的，出手也按秒算。}
    type: weapon
    prefab: sabre
    price: 1200
    level: 9
    requirements: {strength: 24}
    attack: slash
    bonuses: {damage: 28, attack_speed: 8%}
  pendulum_maul:
    name: {en: Pendulum maul, zh: 钟摆重锤}
    text: {en: "Slow and wide, and always comes back.", zh: 又慢又宽，而且一定会荡回来。}
    type: weapon
    prefab: maul
    price: 1300
    level: 9
    requirements: {strength: 26}
    attack: smash
    bonuses: {damage: 40}
  sunday_best:
    name: {en: Sunday best, zh: 镇店之剑}
    text: {en: "The smith's finest, priced so that it stays in the window.", zh: 铁匠最得意的作品，标这个价就是不想卖。}
    type: weapon
    prefab: broadsword
    color: "#ffd86b"
    rarity: unique
    price: 2200
    level: 10
    requirements: {strength: 26}
    attack: slash
    bonuses: {damage: 36, attack_speed: 8%, max_health: 20}
  kings_scythe:
    name: {en: King's scythe, zh: 国王的镰刀}
    text: {en: "He ruled one field, and cut it short.", zh: 他只统治过一块田，还割得很短。}
    type: weapon
    prefab: scythe
    rarity: unique
    price: 240
    level: 4
    requirements: {strength: 14}
    attack: slash
    bonuses: {damage: 12, crit_chance: 8}

  # Weapons for the hours. A staff's beam passes through one enemy.
  apprentice_wand:
    name: {en: Apprentice wand, zh: 学徒魔杖}
    text: {en: Shoots from a distance. Chewed at one end., zh: 可以远远地打。一头有牙印。}
    type: weapon
    prefab: wand
    color: "#c9a8ff"
    rarity: common
    price: 12
    attack: flick
    bonuses: {spell_power: 6}
  hazel_wand:
    name: {en: Hazel wand, zh: 榛木魔杖}
    text: {en: Used to find water. Now finds trouble., zh: 从前用来找水，现在用来找麻烦。}
    type: weapon
    prefab: twig_wand
    price: 80
    level: 2
    requirements: {intellect: 12}
    attack: flick
    bonuses: {spell_power: 9}
  bulrush_staff:
    name: {en: Bulrush staff, zh: 香蒲法杖}
    text: {en: "Its beam goes through one enemy, damply.", zh: 光束能湿漉漉地穿过一个敌人。}
    type: weapon
    prefab: bulrush
    price: 270
    level: 5
    requirements: {intellect: 16}
    attack: beam
    bonuses: {spell_power: 14}
  icicle_wand:
    name: {en: Icicle wand, zh: 冰凌魔杖}
    text: {en: Do not lick., zh: 请勿舔。}
    type: weapon
    prefab: icicle
    price: 560
    level: 7
    requirements: {intellect: 20}
    attack: flick
    bonuses: {spell_power: 18, crit_chance: 6}
  starsilver_staff:
    name: {en: Starsilver staff, zh: 星银法杖}
    text: {en: "Pierces one enemy, and twinkles about it.", zh: 能穿过一个敌人，还要闪一闪。}
    type: weapon
    prefab: star_staff
    rarity: unique
    price: 800
    level: 7
    requirements: {intellect: 20}
    attack: beam
    bonuses: {spell_power: 22, mana_regen: 1}
  orrery_staff:
    name: {en: Orrery staff, zh: 星仪法杖}
    text: {en: Pierces one enemy. The planets insist., zh: 能穿过一个敌人，这是行星的意思。}
    type: weapon
    prefab: orrery
    price: 1300
    level: 9
    requirements: {intellect: 24}
    attack: beam
    bonuses: {spell_power: 27, max_mana: 20}
  evening_star:
    name: {en: Evening star, zh: 长庚星}
    text: {en: It fell among the herbs on the ninth evening. Finders sellers., zh: 第九个黄昏掉进了药圃。谁捡到归谁卖。}
    type: weapon
    prefab: wand
    color: "#ffd86b"
    rarity: unique
    price: 2200
    level: 10
    requirements: {intellect: 26}
    attack: flick
    bonuses: {spell_power: 33, max_mana: 30, max_health: 20}
  noon_sceptre:
    name: {en: Sceptre of noon, zh: 正午权杖}
    text: {en: A sunflower that has seen too much sun., zh: 一株晒过了头的向日葵。}
    type: weapon
    prefab: sun_sceptre
    rarity: unique
    price: 240
    level: 4
    requirements: {intellect: 14}
    attack: flick
    bonuses: {spell_power: 12, mana_regen: 1}

  # Armour
  padded_coat:
    name: {en: Padded coat, zh: 棉外套}
    text: {en: Proof against drizzle and small dogs., zh: 挡得住小雨和小狗。}
    type: armor
    prefab: coat
    color: "#4f86c6"
    price: 30
    bonuses: {armor: 6}
  boarhide_jerkin:
    name: {en: Boarhide jerkin, zh: 野猪皮甲}
    text: {en: The boar was not using it carefully., zh: 野猪自己穿得也不爱惜。}
    type: armor
    prefab: armor
    color: "#b9763c"
    price: 110
    level: 3
    bonuses: {armor: 12, max_health: 10}
  reed_robe:
    name: {en: Reed robe, zh: 芦苇长袍}
    text: {en: Rustles when you think., zh: 一动脑子就沙沙响。}
    type: armor
    prefab: robe
    color: "#5fae8a"
    price: 170
    level: 4
    requirements: {intellect: 14}
    bonuses: {armor: 9, spell_power: 3, max_mana: 15}
  chain_shirt:
    name: {en: Chain shirt, zh: 锁子甲}
    text: {en: "Four thousand links, each of them cold.", zh: 四千个铁环，个个冰凉。}
    type: armor
    prefab: armor
    price: 400
    level: 6
    requirements: {strength: 16}
    bonuses: {armor: 24, max_health: 15}
  brass_cuirass:
    name: {en: Brass cuirass, zh: 黄铜胸甲}
    text: {en: Its last owner ran down., zh: 上一任主人的发条走完了。}
    type: armor
    prefab: armor
    color: "#e0a93c"
    price: 900
    level: 9
    bonuses: {armor: 32, max_health: 30}

  # Headwear
  straw_hat:
    name: {en: Straw hat, zh: 草帽}
    text: {en: "Indispensable at noon, so always.", zh: 正午必备，也就是随时必备。}
    type: helmet
    prefab: straw_hat
    price: 35
    bonuses: {armor: 3, fire_resistance: 10}
  kettle_helm:
    name: {en: Kettle helm, zh: 锅盔}
    text: {en: "Guards one head, or serves four.", zh: 可护一人之头，可供四人之汤。}
    type: helmet
    prefab: kettle_helm
    price: 150
    level: 4
    bonuses: {armor: 9}
  horned_helm:
    name: {en: Horned helm, zh: 双角盔}
    text: {en: Ducks for no door., zh: 过门从不低头。}
    type: helmet
    prefab: helmet
    price: 520
    level: 8
    bonuses: {armor: 15, max_health: 15}
  lamplighters_hood:
    name: {en: Lamplighter's hood, zh: 点灯人的兜帽}
    text: {en: Wisps take you for a colleague., zh: 鬼火会把你当成同行。}
    type: helmet
    prefab: hood
    color: "#3f8f9c"
    rarity: unique
    price: 300
    bonuses: {armor: 9, lightning_resistance: 30, mana_regen: 1}

  # Cloaks, gloves and boots
  rain_cape:
    name: {en: Rain cape, zh: 雨披}
    text: {en: The post goes out in all weathers., zh: 邮件风雨无阻。}
    type: cloak
    prefab: cloak
    color: "#d9a441"
    price: 60
    level: 2
    bonuses: {armor: 4, poison_resistance: 15}
  dusk_mantle:
    name: {en: Dusk mantle, zh: 暮色斗篷}
    text: {en: Cut from an evening nobody was using., zh: 用一段没人要的黄昏裁成。}
    type: cloak
    prefab: cloak
    color: "#8a5fc9"
    price: 520
    level: 8
    bonuses: {armor: 9, crit_chance: 4, fire_resistance: 15}
  pelt_cloak:
    name: {en: Pelt cloak, zh: 狼皮披风}
    text: {en: "Warm, and no longer howls.", zh: 很暖和，而且已经不嚎了。}
    type: cloak
    prefab: fur_cloak
    rarity: unique
    price: 450
    bonuses: {armor: 10, max_health: 25, cold_resistance: 35}
  work_gloves:
    name: {en: Work gloves, zh: 劳作手套}
    text: {en: "Five fingers each, at no extra charge.", zh: 每只五根手指，不另收费。}
    type: gloves
    prefab: gloves
    color: "#b9763c"
    price: 40
    bonuses: {armor: 2, attack_speed: 4%}
  tinkers_gloves:
    name: {en: Tinker's gloves, zh: 钟表匠手套}
    text: {en: "Quick, exact, and oily.", zh: 又快又准，就是油乎乎的。}
    type: gloves
    prefab: gloves
    color: "#4f9c9c"
    price: 420
    level: 7
    bonuses: {armor: 6, attack_speed: 9%}
  bakers_mitts:
    name: {en: Baker's mitts, zh: 面包师的手套}
    text: {en: "Have handled hotter things than you.", zh: 比你更烫手的东西它都接过。}
    type: gloves
    prefab: mitts
    rarity: unique
    price: 200
    bonuses: {armor: 4, max_health: 15, fire_resistance: 30}
  post_boots:
    name: {en: Post boots, zh: 邮差靴}
    text: {en: "They know the way, and resent it.", zh: 它们认得路，也走烦了。}
    type: boots
    prefab: boots
    price: 45
    bonuses: {armor: 2, move_speed: 5%}
  waders:
    name: {en: Waders, zh: 涉水靴}
    text: {en: "Keep the mere out, or else in.", zh: 泽水进不来，进来了就出不去。}
    type: boots
    prefab: boots
    color: "#4f8f5f"
    price: 170
    level: 4
    bonuses: {armor: 6, move_speed: 5%, poison_resistance: 20}
  spring_heels:
    name: {en: Spring heels, zh: 弹簧靴}
    text: {en: Standing still takes practice., zh: 想站着不动得先练练。}
    type: boots
    prefab: spring_boots
    price: 560
    level: 8
    bonuses: {armor: 9, move_speed: 12%}

  # Rings, amulets and trinkets
  copper_ring:
    name: {en: Copper ring, zh: 铜戒指}
    text: {en: Good for the health. Turns the finger green., zh: 有益健康，就是手指会变绿。}
    type: ring
    prefab: band
    color: "#d9814a"
    price: 70
    level: 2
    bonuses: {max_health: 15}
  garnet_ring:
    name: {en: Garnet ring, zh: 石榴石戒指}
    text: {en: Adds weight to any argument., zh: 让每一句话都更有分量。}
    type: ring
    prefab: ring
    price: 260
    level: 5
    bonuses: {strength: 4}
  moonstone_ring:
    name: {en: Moonstone ring, zh: 月光石戒指}
    text: {en: Has its best ideas at night., zh: 它的好主意都在夜里。}
    type: ring
    prefab: ring
    color: "#9fd0ff"
    price: 260
    level: 5
    bonuses: {intellect: 4}
  summit_ring:
    name: {en: Summit ring, zh: 峰顶之戒}
    text: {en: Everything is downhill from here., zh: 从这里起，全是下坡路。}
    type: ring
    prefab: peak_ring
    rarity: unique
    price: 600
    bonuses: {strength: 4, intellect: 4, vitality: 4}
  amber_amulet:
    name: {en: Amber amulet, zh: 琥珀项链}
    text: {en: The fly inside is in no hurry either., zh: 里面那只苍蝇也不着急。}
    type: accessory
    prefab: amulet
    color: "#ffb347"
    price: 120
    level: 3
    bonuses: {vitality: 3, max_mana: 10}
  moon_pendant:
    name: {en: Moon pendant, zh: 月牙坠}
    text: {en: Always a quarter to something., zh: 永远差一刻。}
    type: accessory
    prefab: moon_pendant
    price: 480
    level: 7
    bonuses: {vitality: 4, crit_chance: 5}
  mire_pearl:
    name: {en: Mire pearl, zh: 泥沼珍珠}
    text: {en: She kept it under her tongue. Rinse well., zh: 她一直含在舌头底下，请洗净再戴。}
    type: accessory
    prefab: pearl
    rarity: unique
    price: 400
    level: 5
    bonuses: {max_health: 30, health_regen: 1, poison_resistance: 30}
  lucky_clover:
    name: {en: Lucky clover, zh: 幸运草}
    text: {en: Not lucky for the clover., zh: 对草本身来说不算走运。}
    type: trinket
    prefab: charm
    price: 80
    level: 2
    bonuses: {crit_chance: 5}
  egg_timer:
    name: {en: Egg timer, zh: 煮蛋沙漏}
    text: {en: "Three private minutes, to hurry in.", zh: 私藏的三分钟，专门用来赶时间。}
    type: trinket
    prefab: hourglass
    price: 380
    level: 6
    bonuses: {attack_speed: 6%, mana_regen: 1}
  shepherds_charm:
    name: {en: Shepherd's charm, zh: 牧羊人的铃铛}
    text: {en: Whoever wears it gets home in one piece., zh: 戴着它的，总能囫囵回家。}
    type: trinket
    prefab: sheep_bell
    rarity: unique
    price: 200
    bonuses: {max_health: 15, health_regen: 1}
  keepers_loupe:
    name: {en: Keeper's loupe, zh: 钟匠的放大镜}
    text: {en: Shows the weak spot in everything but him., zh: 什么弱点都照得出，除了他自己的。}
    type: trinket
    prefab: loupe
    rarity: unique
    price: 800
    bonuses: {crit_chance: 10, crit_damage: 30}

  # The two sets
  bellringers_helm:
    name: {en: Bellringer's helm, zh: 敲钟人的头盔}
    text: {en: "Pardon?", zh: 你说啥？}
    type: helmet
    prefab: bell_helm
    rarity: matched
    set: bellringer
    price: 420
    level: 6
    requirements: {strength: 16}
    bonuses: {armor: 13, strength: 2}
  bellringers_plate:
    name: {en: Bellringer's plate, zh: 敲钟人的板甲}
    text: {en: Sounds a low G when struck., zh: 挨打时会发出低音的“嗡”。}
    type: armor
    prefab: bell_plate
    color: "#8f4f5f"
    rarity: matched
    set: bellringer
    price: 750
    level: 7
    requirements: {strength: 20}
    bonuses: {armor: 30, max_health: 25}
  bellringers_grips:
    name: {en: Bellringer's grips, zh: 敲钟人的护手}
    text: {en: Have never let go of a rope., zh: 从来没有松开过绳子。}
    type: gloves
    prefab: gloves
    color: "#d9a441"
    rarity: matched
    set: bellringer
    price: 600
    level: 8
    requirements: {strength: 20}
    bonuses: {armor: 8, damage: 4}
  stargazers_hat:
    name: {en: Stargazer's hat, zh: 观星者的尖帽}
    text: {en: Points at the subject., zh: 帽尖直指研究对象。}
    type: helmet
    prefab: star_hat
    rarity: matched
    set: stargazer
    price: 420
    level: 6
    requirements: {intellect: 16}
    bonuses: {armor: 9, intellect: 3}
  stargazers_robe:
    name: {en: Stargazer's robe, zh: 观星者的长袍}
    text: {en: A nightshirt with qualifications., zh: 一件有学历的睡袍。}
    type: armor
    prefab: robe
    color: "#4a55b8"
    rarity: matched
    set: stargazer
    price: 750
    level: 7
    requirements: {intellect: 20}
    bonuses: {armor: 22, max_health: 25, spell_power: 4}
  stargazers_cuffs:
    name: {en: Stargazer's cuffs, zh: 观星者的袖套}
    text: {en: "Covered in sums, some of them right.", zh: 写满了算式，有几道是对的。}
    type: gloves
    prefab: gloves
    color: "#6f7be0"
    rarity: matched
    set: stargazer
    price: 600
    level: 8
    requirements: {intellect: 20}
    bonuses: {armor: 5, spell_power: 4}

  # Things to use
  potion:
    name: {en: Healing potion, zh: 治疗药水}
    text: {en: Restores 40% of your health. Tastes of red., zh: 恢复 40% 生命。味道是红色的。}
    type: consumable
    prefab: potion
    price: 25
    cooldown: 8
    do: {heal: max_health * 0.4}
  big_potion:
    name: {en: Big healing potion, zh: 大瓶治疗药水}
    text: {en: Restores 75% of your health. Use both hands., zh: 恢复 75% 生命。请用双手捧着喝。}
    type: consumable
    prefab: flagon
    price: 80
    cooldown: 15
    do: {heal: max_health * 0.75}
  mana_potion:
    name: {en: Mana potion, zh: 法力药水}
    text: {en: Restores 60% of your mana. Tastes of blue., zh: 恢复 60% 法力。味道是蓝色的。}
    type: consumable
    prefab: vial
    price: 25
    cooldown: 8
    do: {restore_mana: max_mana * 0.6}
  honey_loaf:
    name: {en: Honey loaf, zh: 蜂蜜面包}
    text: {en: Restores 60% of your health over 10 seconds. Chew.,
           zh: 10 秒内恢复 60% 生命。请细嚼慢咽。}
    type: consumable
    prefab: loaf
    price: 30
    cooldown: 10
    do: {status: well_fed}
  strong_tea:
    name: {en: Strong tea, zh: 浓茶}
    text: {en: Move and attack 25% faster for 20 seconds. Sleep later.,
           zh: 20 秒内移动和攻击加快 25%。觉以后再睡。}
    type: consumable
    prefab: teacup
    price: 45
    cooldown: 2
    do: {status: hasted}
  clock_lacquer:
    name: {en: Clock lacquer, zh: 钟壳清漆}
    text: {en: "For a minute, absorbs damage up to 40% of your health. Not for drinking.",
           zh: 一分钟内吸收相当于 40% 生命的伤害。外用。}
    type: consumable
    prefab: jar
    price: 70
    cooldown: 30
    do: {status: lacquered}
  homing_watch:
    name: {en: Homing watch, zh: 归家怀表}
    text: {en: "Always says it is time to go home, and takes you to Dialbrook's waystone.",
           zh: 它永远指着该回家的钟点，并把你送回晷溪村的路石旁。}
    type: keepsake
    prefab: watch
    price: 120
    usable: {entered: village}
    cooldown: 30
    do: {teleport: village/waystone}
  bottomless_flask:
    name: {en: Bottomless flask, zh: 无底水壶}
    text: {en: "Restores 25% of your health, and refills in 45 seconds. Do not ask how.",
           zh: 恢复 25% 生命，45 秒后自己续满。别问怎么续的。}
    type: reusable
    prefab: canteen
    price: 650
    cooldown: 45
    do: {heal: max_health * 0.25}

  # Materials
  honeycomb:
    name: {en: Honeycomb, zh: 蜂巢蜜}
    text: {en: Nine days of unpaid overtime. Goes into loaves.,
           zh: 蜜蜂连加九天班的成果。可以做面包。}
    type: material
    prefab: honeycomb
    price: 8
  wheat:
    name: {en: Wheat, zh: 小麦}
    text: {en: Comes ready toasted. Goes into loaves., zh: 出厂即烤好。可以做面包。}
    type: material
    prefab: wheat_ears
    price: 4
  glowcap:
    name: {en: Glowcap, zh: 夜光菇}
    text: {en: A night light that you can stew. Goes into potions.,
           zh: 可以炖的小夜灯。可以做药水。}
    type: material
    prefab: glow_mushroom
    price: 10
  sweetroot:
    name: {en: Sweetroot, zh: 甜根}
    text: {en: The part of a potion that is not the red., zh: 药水里除了红色以外的部分。}
    type: material
    prefab: root
    price: 8
  starsilver:
    name: {en: Starsilver, zh: 星银}
    text: {en: What is left of a wish. Three make a weapon., zh: 许愿剩下的东西。三块能打一件武器。}
    type: material
    prefab: ore
    color: "#cfe0ff"
    price: 60
  wolf_pelt:
    name: {en: Wolf pelt, zh: 狼皮}
    text: {en: Still cold on the outside. Someone will want it.,
           zh: 外面一层还是凉的。总有人用得上。}
    type: material
    prefab: pelt
    price: 24
  cog:
    name: {en: Cog, zh: 齿轮}
    text: {en: It was part of something bigger. Goes into tools.,
           zh: 它曾经是某件大事的一部分。可以做道具。}
    type: material
    prefab: loose_cog
    price: 20

  # Story items cannot be sold or dropped.
  letter:
    name: {en: The last letter, zh: 最后一封信}
    text: {en: "To Orrin the Clockkeeper, in very even handwriting.",
           zh: 致钟匠奥林，字迹工整得出奇。}
    type: story
    prefab: letter
  mere_key:
    name: {en: Mere key, zh: 西门钥匙}
    text: {en: Opens the west gate. Slightly damp., zh: 能打开西门。有点潮。}
    type: story
    prefab: leaf_key
    color: "#5fc9b8"
  hour_hand:
    name: {en: Hour hand, zh: 时针}
    text: {en: "Short, stout and never hurried. Half the key to the Clock's door.",
           zh: 又短又粗，从不着急。大钟之门的半把钥匙。}
    type: story
    prefab: short_hand
  minute_hand:
    name: {en: Minute hand, zh: 分针}
    text: {en: Does twelve times the work. Half the key to the Clock's door.,
           zh: 干着十二倍的活。大钟之门的半把钥匙。}
    type: story
    prefab: long_hand
  mainspring:
    name: {en: Mainspring, zh: 主发条}
    text: {en: The only one in the valley. It is still warm., zh: 全山谷只有这一根。它还是温的。}
    type: story
    prefab: mainspring
  cellar_key:
    name: {en: Cellar key, zh: 重锤窖钥匙}
    text: {en: "Opens the way through the cellars. Heavy, like everything here.",
           zh: 能打开重锤窖里的门。和这里的一切一样沉。}
    type: story
    prefab: weight_key
    color: "#d9b27c"
  cistern_key:
    name: {en: Cistern key, zh: 滴漏池钥匙}
    text: {en: Opens the way through the Water Clock. It drips on the second.,
           zh: 能打开滴漏池里的门。每秒滴一滴水。}
    type: story
    prefab: key
    color: "#7fc4f5"
  works_key:
    name: {en: Works key, zh: 擒纵室钥匙}
    text: {en: Opens the way through the Escapement. Hold it by the cool end.,
           zh: 能打开擒纵室里的门。请捏住不烫的那头。}
    type: story
    prefab: cog_key
    color: "#ff8a4a"
  journal_page:
    name: {en: Journal page, zh: 日记残页}
    text: {en: "Orrin's writing, smaller with every line.", zh: 奥林的字，一行比一行小。}
    type: story
    prefab: page
