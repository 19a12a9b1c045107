# An enemy has its map's `level`, and uses the first of its `skills` that is ready and in range.
# While it winds up, the ground that it will hit is red: the harder the blow, the longer that lasts.
version: 1

enemies:
  beetle: # weak, and never alone
    name: {en: Tick beetle, zh: 嘀嗒甲虫}
    prefab: beetle
    radius: 0.4
    stats: {max_health: 4 + 12 * level, damage: 2 + level, move_speed: 3.2}
    skills: nip
    sight: 5.5
    wander: 1.5
    experience: 7 + level
    loot: vermin
  boar: # charges in a straight line, and stands winded after it
    name: {en: Sunstruck boar, zh: 中暑的野猪}
    prefab: boar
    radius: 0.55
    stats: {max_health: 30 + 26 * level, damage: 3 + 2 * level, move_speed: 3}
    skills: [boar_charge, gore]
    sight: 7
    wander: 2.5
    experience: 14 + level * level
    loot: beast
  wasp: # stings, darts off and comes back
    name: {en: Sleepless wasp, zh: 失眠的黄蜂}
    prefab: wasp
    stats: {max_health: 12 + 12 * level, damage: 1 + level, move_speed: 5.2, poison_resistance: 75}
    skills: sting
    sight: 7
    wander: 3
    flee_below: 0.5
    experience: 6 + level * level * 0.7
    loot: wasp
  scarecrow: # keeps its distance, and burns well
    name: {en: Scarecrow, zh: 稻草人}
    prefab: scarecrow
    radius: 0.4
    stats: {max_health: 20 + 19 * level, damage: 3 + 2 * level, move_speed: 2.4, fire_resistance: -30}
    skills: throw_pumpkin
    keep_away: 5
    experience: 12 + level * level
    loot: pockets
  toad: # takes away the ground that you stand on
    name: {en: Mere toad, zh: 沼泽蟾蜍}
    prefab: toad
    radius: 0.5
    stats: {max_health: 25 + 28 * level, damage: 3 + 2 * level, move_speed: 2.4, poison_resistance: 75}
    skills: [spit_pool, lick]
    sight: 7.5
    wander: 2
    experience: 7 + level * level * 0.8
    loot: beast
  wisp: # its fan has gaps, but only at a distance
    name: {en: Wisp, zh: 鬼火}
    prefab: wisp
    stats: {max_health: 15 + 19 * level, damage: 1 + 1.8 * level, move_speed: 2.4,
            lightning_resistance: 40}
    skills: spark_fan
    keep_away: 4
    wander: 3
    experience: 12 + level * level * 0.7
    loot: wisp
  drowned: # hit it before it wraps itself up, or hit it harder
    name: {en: Drowned sexton, zh: 淹死的守堂人}
    prefab: drowned
    radius: 0.38
    stats: {max_health: 20 + 26 * level, damage: 4 + 2.2 * level, move_speed: 2.7}
    skills: [weed_wrap, hack]
    sight: 7
    wander: 1.5
    experience: 14 + level * level * 0.7
    loot: pockets
  frost_wolf: # a howl speeds up the whole pack
    name: {en: Frost wolf, zh: 霜狼}
    prefab: frost_wolf
    radius: 0.5
    stats: {max_health: 30 + 29 * level, damage: 2 + 2.3 * level, move_speed: 4.2, cold_resistance: 40}
    skills: [frost_bite, howl]
    sight: 8.5
    wander: 2.5
    experience: 10 + level * level * 0.65
    loot: wolf
  yeti: # slow, and not to be stood beside
    name: {en: Yeti, zh: 雪怪}
    prefab: yeti
    radius: 0.8
    stats: {max_health: 80 + 75 * level, damage: 8 + 3.2 * level, move_speed: 2.4, cold_resistance: 40}
    skills: [yeti_slam, cuff, throw_snowball]
    wander: 1.5
    experience: 30 + 2 * level * level
    loot: brute
  ticker: # runs up and bursts: kill it first, or step away
    name: {en: Ticker, zh: 嘀嗒弹}
    prefab: ticker
    stats: {max_health: 10 + 11 * level, damage: 6 + 3.5 * level, move_speed: 4.8}
    skills: burst
    wander: 2
    experience: 5 + level * level * 0.4
    loot: scrap
  sentry: # cannot follow you
    name: {en: Sentry, zh: 哨炮}
    prefab: sentry
    radius: 0.55
    rooted: true
    stats: {max_health: 30 + 37 * level, damage: 4 + 2.8 * level, armor: 25, lightning_resistance: -25}
    skills: sentry_bolt
    sight: 10
    leash: 14
    experience: 10 + level * level * 0.7
    loot: clockwork
  mender: # undoes your work until it is stopped
    name: {en: Mender, zh: 修补匠}
    prefab: mender
    radius: 0.4
    stats: {max_health: 20 + 29 * level, damage: 2 + 1.4 * level, move_speed: 2.8,
            lightning_resistance: -25}
    skills: [mend, rebuild, throw_rivet]
    sight: 9
    keep_away: 4
    experience: 15 + level * level * 0.7
    loot: clockwork
  cog_knight: # lunges from afar and sweeps up close; its back is safe
    name: {en: Cog knight, zh: 齿轮骑士}
    prefab: cog_knight
    radius: 0.55
    stats: {max_health: 50 + 58 * level, damage: 4 + 2.4 * level, move_speed: 2.9, armor: 20,
            lightning_resistance: -25}
    skills: [knight_lunge, knight_sweep]
    wander: 1
    experience: 25 + level * level * 0.8
    loot: knight

  cog_hound: # the hero's own
    name: {en: Cog hound, zh: 齿轮猎犬}
    prefab: cog_hound
    radius: 0.45
    stats: {max_health: 30 + 12 * level, damage: 3 + 1.7 * level, move_speed: 5.2, armor: 5 * level}
    skills: hound_bite
    leash: 14

  harvest_king:
    name: {en: The Harvest King, zh: 丰收之王}
    prefab: harvest_king
    radius: 1
    level: 4
    boss: true
    stats: {max_health: 2100, damage: 26, move_speed: 2.5, fire_resistance: -10}
    skills: [pumpkin_drop, spit_seeds, reap]
    sight: 7
    leash: 24
    phases:
      - below: 0.55
        skills: [call_beetles, pumpkin_patch, spit_seeds, reap]
        do:
          say: {en: "Harvest King: “Nine days of noon! I am RIPE!”", zh: 丰收之王：“晒了九天正午！朕熟透了！”}
    experience: 200
    loot: harvest_king
    on_death: {give: hour_hand}
  mire_mother:
    name: {en: The Mire Mother, zh: 泥沼之母}
    prefab: mire_mother
    radius: 1.5
    level: 6
    boss: true
    stats: {max_health: 4700, damage: 25, move_speed: 2.2, poison_resistance: 75}
    skills: [belly_flop, spit_pool, fling_mud, tongue]
    leash: 24
    phases:
      - below: 0.55
        skills: [call_toads, mire_flood, belly_flop, fling_mud, tongue]
        do:
          say: {en: "Mire Mother: “Children! Supper is fighting back!”", zh: 泥沼之母：“孩子们！夜宵还手了！”}
    experience: 380
    loot: mire_mother
    on_death: {give: minute_hand}

  # First step out of his blows. Then find the gaps in his chimes, and stop his menders. Then never
  # stand still.
  warden:
    name: {en: The Warden, zh: 守钟者}
    prefab: warden
    radius: 1.3
    boss: true
    stats: {max_health: 21500, damage: 49, move_speed: 2.7, fire_resistance: 20,
            cold_resistance: 20, lightning_resistance: 20}
    skills: [hammer_fall, tick, pendulum]
    sight: 9
    leash: 40
    phases:
      - below: 0.7
        skills: [call_menders, chime, tick, pendulum]
        do:
          say: {en: "Warden: “MENDERS, HEAL ME. CALLER, DO NOT HIT THE MENDERS.”",
                zh: 守钟者：“修补匠，给我回血。来访者，请勿殴打修补匠。”}
      - below: 0.35
        skills: [midnight, call_tickers, spill_embers, overrun, tick, pendulum]
        bonuses: {move_speed: 20%}
        do:
          say: {en: "Warden: “HE SAID: NO MORNING. NOTHING MAY STAND STILL BUT TIME.”",
                zh: 守钟者：“他说过：不许天亮。除了时间，谁也别想站着不动。”}
    experience: 1500
    on_death: {give: mainspring}

skills:
  nip: {kind: strike, range: 1.2, damage: damage, windup: 0.6, recovery: 0.9}
  gore: {kind: strike, range: 1.6, damage: damage, windup: 0.7, recovery: 0.9}
  boar_charge: {kind: dash, motion: lunge, range: 8, speed: 13, radius: 0.7, damage: damage * 1.5,
                knockback: 2, windup: 1.1, recovery: 1.4, cooldown: 7, color: "#d9b877",
                sound: growl}
  sting: {kind: strike, range: 1.3, damage: damage, on_hit: {status: poisoned}, windup: 0.45,
          recovery: 0.5, cooldown: 1.8, color: "#c050b0", sound: buzz}
  throw_pumpkin: {kind: projectile, motion: throw, range: 9, radius: 0.3, speed: 9, damage: damage,
                  windup: 0.85, recovery: 0.5, cooldown: 2.8, projectile: pumpkin, color: "#ff9a3d",
                  sound: whoosh}
  spit_pool: {kind: area, projectile: spit, range: 7, radius: 1.6, duration: 5, interval: 0.8,
              damage: damage * 0.35, element: poison, on_hit: {status: poisoned}, windup: 1,
              recovery: 0.6, cooldown: 8, color: "#5428a8", sound: splash}
  lick: {kind: strike, range: 2.2, arc: 35, damage: damage, windup: 0.65, recovery: 0.9,
         color: "#ff9fb0", sound: croak}
  spark_fan: {kind: projectile, count: 3, arc: 50, range: 8, speed: 8, damage: damage,
              element: lightning, windup: 0.85, recovery: 0.5, cooldown: 3, projectile: spark,
              sound: zap}
  weed_wrap: {kind: area, motion: roar, radius: 0.9, on_self: {status: weed_wrapped}, windup: 0.6,
              recovery: 0.2, cooldown: 11, color: "#e8d8a8", sound: splash}
  hack: {kind: strike, range: 1.8, arc: 80, damage: damage, windup: 0.75, recovery: 0.8,
         sound: swing}
  howl: {kind: aura, motion: roar, radius: 5, duration: 4,
         bonuses: {move_speed: 25%, attack_speed: 25%}, windup: 0.7, recovery: 0.2, cooldown: 16,
         color: "#4f8cf0", sound: howl}
  frost_bite: {kind: strike, range: 1.5, damage: damage, element: cold, on_hit: {status: chilled},
               windup: 0.6, recovery: 0.6, cooldown: 1.8, sound: growl}
  yeti_slam: {kind: area, motion: slam, radius: 3.2, damage: damage * 2, knockback: 3.5,
              windup: 1.4, recovery: 1.2, cooldown: 6, color: "#3f8fe0", sound: slam}
  cuff: {kind: strike, range: 2.2, arc: 90, damage: damage, knockback: 1.5, windup: 0.9,
         recovery: 1, sound: whoosh}
  throw_snowball: {kind: projectile, motion: throw, range: 9, radius: 0.45, speed: 10,
                   damage: damage, element: cold, on_hit: {status: chilled}, windup: 1,
                   recovery: 0.6, cooldown: 7, projectile: snowball, sound: whoosh}
  burst: {kind: area, motion: swell, radius: 2.2, damage: damage, element: fire, knockback: 2,
          windup: 1.1, fatal: true, sound: burst}
  sentry_bolt: {kind: projectile, range: 12, radius: 0.3, speed: 22, pierce: 5, damage: damage,
                windup: 1, recovery: 0.4, cooldown: 2.6, projectile: brass_bolt, color: "#ffd27a",
                sound: bolt}
  mend: {kind: area, range: 8, radius: 1.6, on_allies: {heal: 10 + 8 * level}, windup: 0.9,
         recovery: 0.5, cooldown: 3.5, color: "#7dffb0", sound: mend}
  rebuild: {kind: summon, summons: ticker, duration: 30, windup: 1.4, recovery: 0.5, cooldown: 12,
            color: "#f2bd45", sound: gears}
  throw_rivet: {kind: projectile, motion: throw, range: 7, speed: 10, damage: damage, windup: 0.7,
                recovery: 0.5, cooldown: 3, color: "#ffd27a", sound: bolt}
  knight_lunge: {kind: dash, motion: lunge, range: 6, speed: 15, radius: 0.7, damage: damage * 1.3,
                 knockback: 1, windup: 0.9, recovery: 0.9, cooldown: 7, color: "#ffd27a",
                 sound: gears}
  knight_sweep: {kind: strike, range: 2.7, arc: 190, damage: damage, windup: 0.9, recovery: 0.9,
                 color: "#ffd27a", sound: whoosh}
  hound_bite: {kind: strike, range: 1.4, damage: damage, windup: 0.3, recovery: 0.6,
               color: "#f2bd45"}

  # Each boss has one light, quick shot, so that even a perfect dodger has to mind their health.
  spit_seeds: {kind: projectile, count: 5, arc: 44, range: 10, speed: 22, damage: damage * 0.7,
               windup: 0.4, recovery: 0.35, cooldown: 3.5, color: "#ffe9b0", sound: bolt}
  reap: {kind: strike, range: 3.4, arc: 150, damage: damage, knockback: 1, windup: 0.95,
         recovery: 1, color: "#ffd27a", sound: whoosh}
  pumpkin_drop: {kind: area, projectile: pumpkin, motion: throw, range: 10, radius: 1.9,
                 damage: damage * 1.6, windup: 1.3, recovery: 0.7, cooldown: 6, color: "#ff9a3d",
                 sound: burst}
  pumpkin_patch: {kind: area, projectile: pumpkin, motion: throw, range: 10, radius: 1.6, count: 4,
                  scatter: 3.8, damage: damage * 1.6, windup: 1.4, recovery: 0.8, cooldown: 7,
                  color: "#ff9a3d", sound: burst}
  call_beetles: {kind: summon, motion: roar, summons: beetle, count: 3, duration: 40, windup: 1,
                 cooldown: 20, color: "#d9b877", sound: summon}

  tongue: {kind: strike, range: 5.5, arc: 26, damage: damage, windup: 0.85, recovery: 0.9,
           color: "#ff9fb0", sound: croak}
  fling_mud: {kind: projectile, range: 10, radius: 1, speed: 22, damage: damage * 0.85,
              windup: 0.4, recovery: 0.35, cooldown: 3, projectile: spit, color: "#c050b0",
              sound: splash}
  belly_flop: {kind: area, motion: slam, radius: 4, damage: damage * 1.8, knockback: 3.5,
               windup: 1.5, recovery: 1.2, cooldown: 9, color: "#7fd6c8", sound: splash}
  mire_flood: {kind: area, projectile: spit, range: 10, radius: 1.6, count: 4, scatter: 4,
               duration: 7, interval: 0.8, damage: damage * 0.35, element: poison,
               on_hit: {status: poisoned}, windup: 1.3, recovery: 0.6, cooldown: 11,
               color: "#5428a8", sound: splash}
  call_toads: {kind: summon, motion: roar, summons: toad, count: 2, duration: 40, windup: 1,
               cooldown: 28, color: "#8fdc4f", sound: croak}

  pendulum: {kind: strike, range: 4, arc: 170, damage: damage, knockback: 1.5, windup: 1,
             recovery: 1, color: "#ffd27a", sound: whoosh}
  tick: {kind: projectile, count: 3, arc: 24, range: 12, radius: 0.4, speed: 24,
         damage: damage * 0.82, windup: 0.4, recovery: 0.3, cooldown: 3, projectile: brass_bolt,
         color: "#ffd27a", sound: bolt}
  hammer_fall: {kind: area, motion: slam, range: 8, radius: 2.5, damage: damage * 2,
                on_hit: {status: rattled}, windup: 1.3, recovery: 1.3, cooldown: 6,
                color: "#ffd27a", sound: slam}
  chime: {kind: projectile, motion: roar, count: 12, arc: 360, range: 13, radius: 0.25, speed: 7,
          pierce: 5, damage: damage, element: lightning, windup: 1.3, recovery: 0.7,
          cooldown: 5.5, projectile: spark, sound: bell}
  call_menders: {kind: summon, motion: roar, summons: mender, count: 2, duration: 25, windup: 1.2,
                 cooldown: 35, color: "#7dffb0", sound: gears}
  midnight: {kind: area, motion: slam, range: 14, radius: 1.8, count: 7, scatter: 4.8,
             damage: damage * 1.5, element: lightning, windup: 1.4, recovery: 0.7, cooldown: 9,
             color: "#b892f2", sound: bell}
  spill_embers: {kind: area, projectile: sun_bolt, motion: throw, range: 12, radius: 2,
                 duration: 12, interval: 0.7, damage: damage * 0.25, element: fire,
                 on_hit: {status: scorched}, windup: 1, recovery: 0.4, cooldown: 8, sound: fire}
  call_tickers: {kind: summon, motion: roar, summons: ticker, count: 2, duration: 20, windup: 0.9,
                 cooldown: 20, color: "#ff7a33", sound: gears}
  overrun: {kind: dash, motion: lunge, range: 9, speed: 13, radius: 1.3, damage: damage * 1.3,
            knockback: 2.5, windup: 1.2, recovery: 1.2, cooldown: 13, color: "#ffd27a", sound: slam}

  flare: {kind: area, radius: 2.4, duration: 3, damage: damage * 0.5, element: fire,
          on_hit: {status: scorched}, windup: 1.1, recovery: 0.3, cooldown: 8, sound: fire}

# Any pack's leader can be one of these.
elites:
  swift:
    name: {en: "Swift {enemy}", zh: "迅捷的{enemy}"}
    bonuses: {max_health: 80%, move_speed: 35%, attack_speed: 30%}
    color: "#5fd8ff"
    reward: 3
  stubborn:
    name: {en: "Stubborn {enemy}", zh: "顽固的{enemy}"}
    bonuses: {max_health: 170%, damage: 15%, armor: 15}
    color: "#b892f2"
    reward: 3
  burning:
    name: {en: "Burning {enemy}", zh: "燃烧的{enemy}"}
    bonuses: {max_health: 100%, fire_resistance: 30}
    skill: flare
    color: "#ff7a33"
    reward: 3
