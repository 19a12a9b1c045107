# Shops and recipes. A count of 0 never runs out.
version: 1

vendors:
  smith:
    name: {en: The forge, zh: 铁匠铺}
    stock: {hatchet: 1, bog_iron_sword: 1, bell_hammer: 1, second_sabre: 1, pendulum_maul: 1,
            sunday_best: 1, boarhide_jerkin: 1, chain_shirt: 1, brass_cuirass: 1, kettle_helm: 1,
            work_gloves: 1, post_boots: 1, copper_ring: 1}
  herbalist:
    name: {en: The herb stall, zh: 草药摊}
    stock: {potion: 0, big_potion: 0, mana_potion: 0, strong_tea: 0, hazel_wand: 1, bulrush_staff: 1,
            orrery_staff: 1, evening_star: 1, reed_robe: 1, straw_hat: 1, rain_cape: 1,
            lucky_clover: 1, amber_amulet: 1}
  hermit:
    name: {en: The hermit's sledge, zh: 隐士的雪橇}
    markup: 1.2 # he carried it all up here
    stock: {potion: 0, big_potion: 0, mana_potion: 0, clock_lacquer: 3, bottomless_flask: 1,
            ice_pick: 1, icicle_wand: 1, bellringers_plate: 1, stargazers_robe: 1, egg_timer: 1}

recipes:
  honey_loaf: {needs: {wheat: 2, honeycomb: 2, sweetroot: 1}, gives: {honey_loaf: 3}}
  potion: {needs: {sweetroot: 2}, gives: potion}
  strong_tea: {needs: {sweetroot: 1, honeycomb: 1}, gives: strong_tea}
  mana_potion: {needs: {glowcap: 1, sweetroot: 1}, gives: {mana_potion: 2}, known: {entered: marsh}}
  big_potion: {needs: {potion: 2, glowcap: 1}, gives: big_potion, known: {entered: marsh}}
  starsilver_blade: {needs: {starsilver: 3}, gold: 250, gives: starsilver_blade, known: {entered: pass}}
  starsilver_staff: {needs: {starsilver: 3}, gold: 250, gives: starsilver_staff, known: {entered: pass}}
  clock_lacquer: {needs: {cog: 2, honeycomb: 1}, gives: clock_lacquer, known: {gained: cog}}
  spring_heels: {needs: {cog: 4, wolf_pelt: 1}, gold: 150, gives: spring_heels, known: {gained: cog}}
