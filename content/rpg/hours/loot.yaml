# A table drops all of `always`, and one of `chances`, drawn by weight. `levels` is the level of the
# enemy, or of the map. An elite draws three times.
version: 1

loot:
  coins:
    always:
      - {gold: [2, 5], levels: [1, 2]}
      - {gold: [5, 11], levels: [3, 4]}
      - {gold: [8, 14], levels: [5, 6]}
      - {gold: [11, 21], levels: [7, 1000]}
  supplies:
    chances:
      - {item: potion, weight: 6}
      - {item: mana_potion, weight: 3, levels: [3, 1000]}
      - {item: big_potion, levels: [7, 1000]}
      - {item: strong_tea, levels: [5, 1000]}
  blades:
    chances:
      - {item: hatchet, levels: [1, 4]}
      - {item: bog_iron_sword, levels: [5, 6]}
      - {item: bell_hammer, levels: [5, 6]}
      - {item: ice_pick, levels: [7, 8]}
      - {item: second_sabre, levels: [9, 1000]}
      - {item: pendulum_maul, levels: [9, 1000]}
  wands:
    chances:
      - {item: hazel_wand, levels: [1, 4]}
      - {item: bulrush_staff, levels: [5, 6]}
      - {item: icicle_wand, levels: [7, 8]}
      - {item: orrery_staff, levels: [9, 1000]}
  # What drops follows the skills that the hero has used.
  weapons:
    chances:
      - {table: blades, if: &blade {any: [{cast: cleave}, {not: {cast: noon_bolt}}]}}
      - {table: wands, if: &hours {cast: noon_bolt}}
  clothes:
    chances:
      - {item: straw_hat, levels: [1, 4]}
      - {item: work_gloves, levels: [1, 6]}
      - {item: post_boots, levels: [1, 4]}
      - {item: rain_cape, levels: [1, 6]}
      - {item: boarhide_jerkin, levels: [3, 5]}
      - {item: reed_robe, levels: [4, 6]}
      - {item: kettle_helm, levels: [4, 7]}
      - {item: waders, levels: [5, 7]}
      - {item: chain_shirt, levels: [6, 8]}
      - {item: tinkers_gloves, levels: [7, 1000]}
      - {item: horned_helm, levels: [7, 1000]}
      - {item: dusk_mantle, levels: [8, 1000]}
      - {item: spring_heels, levels: [8, 1000]}
      - {item: brass_cuirass, levels: [9, 1000]}
  jewels:
    chances:
      - {item: copper_ring, levels: [1, 4]}
      - {item: lucky_clover, levels: [1, 5]}
      - {item: amber_amulet, levels: [3, 6]}
      - {item: garnet_ring, levels: [5, 1000]}
      - {item: moonstone_ring, levels: [5, 1000]}
      - {item: egg_timer, levels: [6, 1000]}
      - {item: moon_pendant, levels: [7, 1000]}
  gear:
    chances: [{table: weapons}, {table: clothes, weight: 4}, {table: jewels, weight: 2}]

  # Enemies
  vermin:
    chances: [{table: coins, weight: 7}, {table: supplies}, {nothing: true, weight: 16}]
  beast:
    chances: [{table: coins, weight: 10}, {table: supplies, weight: 2}, {table: gear, weight: 2},
              {nothing: true, weight: 8}]
  pockets:
    chances: [{table: coins, weight: 14}, {table: supplies, weight: 2}, {table: gear, weight: 2},
              {nothing: true, weight: 4}]
  wasp:
    chances: [{table: coins, weight: 3}, {item: honeycomb}, {nothing: true, weight: 6}]
  wisp:
    chances: [{table: coins, weight: 8}, {item: mana_potion, weight: 2}, {table: jewels},
              {nothing: true, weight: 7}]
  wolf:
    always: {item: wolf_pelt, if: {gained: wolf_pelt, max: 7}} # enough for a cloak and for boots
    chances: [{table: coins, weight: 10}, {table: supplies}, {table: gear}, {nothing: true, weight: 7}]
  brute:
    always: {table: coins, count: 2}
    chances: [{table: gear}, {table: supplies}, {nothing: true}]
  scrap:
    chances: [{item: cog}, {table: coins, weight: 2}, {nothing: true, weight: 5}]
  clockwork:
    chances: [{item: cog, weight: 4}, {table: coins, weight: 9}, {table: supplies, weight: 3},
              {table: gear}, {nothing: true, weight: 6}]
  knight:
    always: {table: coins}
    chances: [{item: cog, weight: 2}, {table: supplies}, {table: gear}, {nothing: true, weight: 5}]
  harvest_king:
    always: [{item: kings_scythe, if: *blade}, {item: noon_sceptre, if: *hours},
             {item: potion, count: 2}, {table: coins, count: 5}]
  mire_mother:
    always: [{item: mire_pearl}, {item: bellringers_helm, if: *blade}, {item: stargazers_hat, if: *hours},
             {item: big_potion}, {table: coins, count: 5}]

  # Pots and chests
  pot:
    chances: [{table: coins, weight: 6}, {table: supplies}, {nothing: true, weight: 4}]
  post_chest:
    always: [{item: apprentice_wand}, {item: padded_coat}, {item: potion, count: 2}, {gold: 20}]
  meadow_chest:
    always:
      - {table: coins, count: 2}
      - {table: gear}
      - {item: potion}
      - {item: hatchet, if: [*blade, {not: {gained: hatchet}}]}
      - {item: hazel_wand, if: [*hours, {not: {gained: hazel_wand}}]}
  marsh_chest:
    always: [{table: coins, count: 3}, {table: gear}, {table: supplies}]
  pass_chest:
    always: [{table: coins, count: 3}, {table: gear}, {table: supplies}, {item: starsilver}]
  vault_chest:
    always:
      - {table: coins, count: 3}
      - {table: gear}
      - {table: supplies}
      - {item: bellringers_grips, if: [*blade, {not: {gained: bellringers_grips}}]}
      - {item: stargazers_cuffs, if: [*hours, {not: {gained: stargazers_cuffs}}]}
      - {item: second_sabre, levels: [9, 1000], if: [*blade, {not: {gained: second_sabre}}]}
      - {item: orrery_staff, levels: [9, 1000], if: [*hours, {not: {gained: orrery_staff}}]}

  # What grows back
  hive: {always: {item: honeycomb}}
  wheat: {always: {item: wheat, count: 2}}
  glowcap: {always: {item: glowcap}}
  sweetroot: {always: {item: sweetroot, count: [1, 2]}}
  starsilver: {always: {item: starsilver}}
