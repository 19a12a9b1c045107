# The hero's attacks, the two trees of skills, and every status. Enemies' skills are in enemies.yaml.
version: 1

skills:
  # A weapon names one of these as its `attack`.
  slash: {name: {en: Slash, zh: 挥砍}, kind: strike, range: 1.9, arc: 100, damage: damage,
          windup: 0.2, recovery: 0.35, knockback: 0.2, sound: swing, icon: sword}
  smash: {name: {en: Smash, zh: 重击}, kind: strike, motion: slam, range: 2.2, arc: 130,
          damage: damage * 1.1, windup: 0.35, recovery: 0.4, knockback: 0.6, sound: whoosh,
          icon: hammer}
  flick: {name: {en: Flick, zh: 轻点}, kind: projectile, motion: point, range: 8, speed: 17,
          damage: spell_power, windup: 0.2, recovery: 0.35, color: "#c9a8ff", sound: bolt,
          icon: wand}
  beam: {name: {en: Beam, zh: 光束}, kind: projectile, motion: point, range: 9, speed: 20, pierce: 1,
         damage: spell_power, windup: 0.3, recovery: 0.35, color: "#8fe8e0", sound: bolt,
         icon: staff}

  # Blade: stand in the thick of it. It grows with strength.
  cleave:
    name: {en: Cleave, zh: 横斩}
    text: {en: "One swing, many addressees. All in front of you bleed for 3 seconds.",
           zh: 一剑多投。身前的敌人全部流血 3 秒。}
    kind: strike
    max_rank: 5
    cost: 4 + rank
    cooldown: 2.5
    windup: 0.22
    recovery: 0.3
    range: 2.7
    arc: 170
    knockback: 0.4
    damage: damage * (1.35 + 0.25 * rank)
    on_hit: {status: bleeding}
    color: "#ff8f7a"
    icon: cleave_emblem
    sound: whoosh
  whirlwind:
    name: {en: Whirlwind, zh: 旋风斩}
    text: {en: "Hits everything round you and throws it back. Clockwise, of course.",
           zh: 击退身边所有敌人。当然是顺时针转。}
    kind: area
    max_rank: 3
    level: 3
    parent: cleave
    cost: 10 + 2 * rank
    cooldown: 6
    windup: 0.25
    recovery: 0.3
    radius: 3.3
    knockback: 1.2
    damage: damage * (1.7 + 0.4 * rank)
    color: "#2cc8a8"
    icon: whirl_emblem
    motion: spin
    sound: whoosh
  war_drum:
    name: {en: War drum, zh: 战鼓}
    text: {en: "Keeps time for 8 seconds. Each rank: 15% faster attacks, and 3 health a second.",
           zh: 自己打 8 秒拍子。每级攻击速度提高 15%，每秒回复 3 点生命。}
    kind: aura
    max_rank: 3
    level: 6
    parent: whirlwind
    cost: 18
    cooldown: 20
    windup: 0.2
    recovery: 0.15
    radius: 3
    duration: 8
    bonuses: {attack_speed: 15 * rank%, health_regen: 3 * rank}
    color: "#ffb347"
    icon: drum_emblem
    motion: roar
    sound: drum
  charge:
    name: {en: Charge, zh: 冲锋}
    text: {en: "Express delivery. Dash 6 metres, and stun all but bosses on the way.",
           zh: 加急件。冲出 6 米，撞晕沿途除首领以外的敌人。}
    kind: dash
    max_rank: 3
    level: 4
    parent: cleave
    cost: 8
    cooldown: 6
    windup: 0.1
    recovery: 0.15
    range: 6
    radius: 1.1
    damage: damage * (0.7 + 0.5 * rank)
    on_hit: {status: stunned}
    color: "#ffe08a"
    icon: charge_emblem
    motion: lunge
    sound: whoosh
  iron_skin:
    name: {en: Iron skin, zh: 铁皮}
    text: {en: "Years of other people's dogs. Each rank: 12 armour, and 8% more health.",
           zh: 被别人家的狗咬出来的本事。每级增加 12 点护甲和 8% 生命。}
    kind: passive
    max_rank: 3
    level: 5
    parent: charge
    bonuses: {armor: 12 * rank, max_health: 8 * rank%}
    color: "#ccd6e2"
    icon: iron_emblem

  # Hours: keep them at a distance. It grows with intellect.
  noon_bolt:
    name: {en: Noon bolt, zh: 正午之矢}
    text: {en: "A splinter of midday. What it hits burns for 3 seconds.",
           zh: 掷出一小片正午，命中的敌人燃烧 3 秒。}
    kind: projectile
    max_rank: 5
    cost: 4 + rank
    cooldown: 1.8
    windup: 0.25
    recovery: 0.25
    range: 11
    radius: 0.3
    speed: 16
    damage: spell_power * (1.2 + 0.2 * rank) + 8
    element: fire
    on_hit: {status: burning}
    projectile: sun_bolt
    icon: noon_emblem
    motion: point
    sound: fire
  dawn_frost:
    name: {en: Dawn frost, zh: 黎明之霜}
    text: {en: "An early start for everyone. Frost bites four times, and slows by 40%.",
           zh: 请大家起个大早。地上的寒霜造成四次伤害，并减速 40%。}
    kind: area
    max_rank: 3
    level: 3
    parent: noon_bolt
    cost: 14 + 2 * rank
    cooldown: 8
    windup: 0.25
    recovery: 0.25
    range: 9
    radius: 3
    duration: 3.9
    damage: spell_power * (0.4 + 0.15 * rank)
    element: cold
    on_hit: {status: chilled}
    icon: dawn_emblem
    motion: point
    sound: frost
  midnight_sparks:
    name: {en: Midnight sparks, zh: 午夜电光}
    text: {en: "Five sparks in a fan, which pass through everyone without knocking.",
           zh: 扇形射出五道电光，不敲门就穿过所有敌人。}
    kind: projectile
    max_rank: 3
    level: 6
    parent: dawn_frost
    cost: 14 + 2 * rank
    cooldown: 5
    windup: 0.3
    recovery: 0.25
    count: 5
    arc: 56
    pierce: 100
    range: 9
    radius: 0.35
    speed: 18
    damage: spell_power * (1.5 + 0.4 * rank)
    element: lightning
    projectile: spark
    icon: midnight_emblem
    motion: point
    sound: zap
  cog_hound:
    name: {en: Cog hound, zh: 齿轮猎犬}
    text: {en: "Winds up the one dog that likes couriers. It fights for you for 40 seconds.",
           zh: 给唯一喜欢邮差的狗上发条，它会为你战斗 40 秒。}
    kind: summon
    max_rank: 1
    level: 4
    parent: noon_bolt
    cost: 25
    cooldown: 25
    windup: 0.3
    recovery: 0.2
    summons: cog_hound
    duration: 40
    color: "#f2bd45"
    icon: hound_emblem
    motion: roar
    sound: summon
  deep_well:
    name: {en: Deep well, zh: 深井}
    text: {en: "Time to spare. Each rank: 20 mana, 1 more a second, and 4% more spell power.",
           zh: 时间有的是。每级增加 20 点法力、每秒 1 点回复和 4% 法术强度。}
    kind: passive
    max_rank: 3
    level: 5
    parent: cog_hound
    bonuses: {max_mana: 20 * rank, mana_regen: rank, spell_power: 4 * rank%}
    color: "#58b6f2"
    icon: well_emblem

# A formula here is worked out for whoever causes the status.
statuses:
  bleeding: {name: {en: Bleeding, zh: 流血}, duration: 3, damage: damage / 8, color: "#e8485c"}
  burning: {name: {en: Burning, zh: 燃烧}, duration: 3, damage: spell_power / 7, element: fire,
            color: "#ff7a33"}
  scorched: {name: {en: Scorched, zh: 灼伤}, duration: 3, damage: damage / 8, element: fire,
             color: "#ff7a33"}
  poisoned: {name: {en: Poisoned, zh: 中毒}, duration: 4, damage: 0.4 + 0.2 * level, element: poison,
             stacking: add, max_stacks: 3, color: "#c050b0"}
  chilled: {name: {en: Chilled, zh: 冰冷}, duration: 1.5, bonuses: {move_speed: -40%},
            color: "#4fa8f0"}
  snared: {name: {en: Snared, zh: 缠足}, duration: 2.5, bonuses: {move_speed: -65%}, color: "#c99a62"}
  stunned: {name: {en: Stunned, zh: 眩晕}, duration: 1.5, stun: true, stacking: ignore,
            color: "#ffe08a"}
  rattled: {name: {en: Rattled, zh: 震晕}, duration: 0.5, stun: true, stacking: ignore,
            color: "#ffe08a"}
  weed_wrapped: {name: {en: Weed-wrapped, zh: 水草护体}, duration: 6, shield: 10 + 8 * level,
                 color: "#e8d8a8"}
  lacquered: {name: {en: Lacquered, zh: 漆甲}, duration: 60, shield: max_health * 0.4,
              color: "#f2bd45"}
  hasted: {name: {en: Hasted, zh: 加速}, duration: 20, stacking: extend,
           bonuses: {move_speed: 25%, attack_speed: 25%}, color: "#ffe95c"}
  well_fed: {name: {en: Well fed, zh: 饱足}, duration: 10, damage: 0 - max_health * 0.06,
             color: "#f2c879"}
  blessed: {name: {en: Blessed, zh: 祝福}, duration: 90, bonuses: {damage: 15%, spell_power: 15%},
            color: "#fff0b8"}
