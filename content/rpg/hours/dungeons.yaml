# The three floors of the Clock, generated anew for each game.
version: 1

maps:
  # Small rooms and crowds. Some barrels hold loot, and some hold tickers.
  cellars:
    name: {en: The Weight Cellars, zh: 重锤窖}
    level: 8
    music: vault
    ambience: cave
    rock: "#6a6072"
    sky: {zenith: "#19161e", sunlight: "#d8c4e0", sun_strength: 0.3, ambient: 50}
    weather: {kind: dust}
    on_first_entry: checkpoint
    dungeon:
      rooms: 10
      room_size: [8, 11]
      floor: "#dcbc84"
      wall: "#a8744c"
      trim: "#f0d49c"
      props: [weight, weight, chain_post, crate]
      locks: cellar_door
      bare_start: true
      at_start: [{object: cellars_up}, {object: clock_waystone}]
      scattered:
        - {enemy: drowned, count: 3, times: 6}
        - {enemy: drowned, count: 3, elite: swift}
        - {enemy: ticker, count: 3, times: 4}
        - {enemy: cog_knight, times: 5}
        - {enemy: mender, times: 2}
        - {item: journal_page}
        - {object: vault_chest, times: 2}
        - {object: barrel, times: 10}
        - {object: ticking_barrel, times: 5}
        - {object: spikes, times: 9}
      at_end: [{enemy: cog_knight, elite: stubborn}, {object: cellars_down}]

  # Wide halls under the sentries' fire, with basins to drink from. A wheel lifts the sluice.
  cistern:
    name: {en: The Water Clock, zh: 滴漏池}
    level: 9
    music: cistern
    ambience: drips
    rock: "#4a6478"
    sky: {zenith: "#101a22", horizon: "#101a22", sunlight: "#e0ecf4", sun_strength: 0.34, ambient: 46}
    weather: {kind: pollen, color: "#9ff0ff", amount: 0.5, wind: [0.05, 0]}
    current: [0.1, 0.05]
    surroundings: {water: "#14808c", hills: 3}
    on_first_entry: checkpoint
    dungeon:
      rooms: 10
      room_size: [11, 14]
      floor: "#c4c0a8"
      wall: "#3c5484"
      trim: "#8ca4c4"
      wall_texture: stone
      light: water_lamp
      sconce: water_globe
      cover: grass
      cover_color: "#6fd8a8"
      props: [pipe, pipe, cold_crystals, cold_crystals]
      locks: [sluice, cistern_door]
      bare_start: true
      at_start: [{object: cistern_up}, {object: cistern_waystone}]
      scattered:
        - {enemy: sentry, times: 9}
        - {enemy: mender, times: 6}
        - {enemy: wisp, count: 3, times: 5}
        - {enemy: cog_knight, times: 2}
        - {enemy: cog_knight, elite: stubborn}
        - {enemy: ticker, count: 3, times: 2}
        - {object: sluice_wheel}
        - {item: journal_page}
        - {object: vault_chest, times: 2}
        - {object: basin, times: 3}
        - {object: thin_ice, times: 14}
        - {object: pot, times: 6}
      at_end: [{enemy: wisp, count: 3, elite: swift}, {object: cistern_down}]

  # Knights among hot vents. Three brakes hold the gate, and releasing each springs an ambush.
  works:
    name: {en: The Escapement, zh: 擒纵室}
    level: 10
    music: works
    ambience: ticking
    rock: "#383c48"
    sky: {zenith: "#14181c", horizon: "#14161a", sunlight: "#d0e0f0", sun_strength: 0.42, ambient: 54}
    weather: {kind: embers}
    on_first_entry: checkpoint
    dungeon:
      rooms: 11
      room_size: [9, 12]
      floor: "#8494a8"
      wall: "#3c5c5c"
      trim: "#c0a468"
      floor_texture: plates
      wall_texture: plates
      light: coal_stand
      sconce: coal_pan
      cover: pebbles
      cover_color: "#d8a848"
      props: [gear, gear_train, furnace, pendulum]
      locks: [gear_gate, works_door]
      bare_start: true
      at_start: [{object: works_up}, {object: works_waystone}]
      scattered:
        - {enemy: cog_knight, count: 2, times: 7}
        - {enemy: cog_knight, elite: swift}
        - {enemy: mender, times: 5}
        - {enemy: sentry, times: 5}
        - {enemy: ticker, count: 4, times: 2}
        - {object: brake, times: 3}
        - {item: journal_page}
        - {object: vault_chest, times: 3}
        - {object: vent, times: 18}
        - {object: pot, times: 6}
      at_end: [{enemy: cog_knight, count: 2, elite: burning}, {object: works_out}]

objects:
  vault_chest: {name: {en: Keeper's chest, zh: 钟匠的箱子}, kind: chest, loot: vault_chest}

  cellars_up:
    name: {en: To Dawnfrost Pass, zh: 前往晓霜岭}
    kind: portal
    prefab: stairs_up
    size: 1.6
    to: pass/from_cellars
  cellars_down:
    name: &cistern {en: To the Water Clock, zh: 前往滴漏池}
    kind: portal
    prefab: stairs_down
    size: 1.6
    to: cistern
  cellar_door:
    name: {en: Oak door, zh: 橡木门}
    kind: door
    prefab: oak_door
    key: cellar_key
    refusal: &locked {en: Locked. Its key lies in a room on this side., zh: 锁着。钥匙就在门这边的某个房间里。}
    do: {take: cellar_key}
  barrel: {name: {en: Barrel, zh: 木桶}, kind: breakable, prefab: barrel, size: 1, loot: pot}
  ticking_barrel:
    name: {en: Ticking barrel, zh: 嘀嗒响的木桶}
    kind: breakable
    prefab: barrel
    size: 1
    loot: pot
    do: {spawn: ticker, count: 2}
  spikes: {name: {en: Spikes, zh: 地刺}, kind: trap, do: {damage: 22}}

  cistern_up:
    name: {en: To the Weight Cellars, zh: 前往重锤窖}
    kind: portal
    prefab: stairs_up
    size: 1.6
    to: cellars/end
  cistern_down:
    name: {en: To the Escapement, zh: 前往擒纵室}
    kind: portal
    prefab: stairs_down
    size: 1.6
    to: works
  sluice:
    name: {en: Sluice, zh: 水闸}
    kind: door
    prefab: sluice_gate
    sealed: true
    refusal:
      en: A wheel lifts it, in a room on this side.
      zh: 得转动绞盘才能升起。绞盘在闸这边的某个房间里。
  sluice_wheel:
    name: {en: Sluice wheel, zh: 水闸绞盘}
    kind: lever
    prefab: sluice_wheel
    solid: true
    do:
      - {open: sluice}
      - say:
          en: The sluice lifts. A week of afternoons drains away.
          zh: 水闸升起，一个礼拜的下午哗哗流走了。
  cistern_door:
    name: {en: Copper door, zh: 铜门}
    kind: door
    prefab: copper_door
    key: cistern_key
    refusal: *locked
    do: {take: cistern_key}
  basin:
    name: {en: Basin of spare minutes, zh: 盛着闲工夫的水盆}
    kind: shrine
    prefab: basin
    solid: true
    recharge: 45
    do: [{heal: max_health / 2}, {restore_mana: max_mana}]
  thin_ice:
    name: {en: Thin ice, zh: 薄冰}
    kind: trap
    prefab: thin_ice
    recharge: 6
    do: [{damage: 12, element: cold}, {status: snared}]

  works_up: {name: *cistern, kind: portal, prefab: stairs_up, size: 1.6, to: cistern/end}
  works_out:
    name: {en: To the Great Dial, zh: 前往大表盘}
    kind: portal
    prefab: stairs_up
    size: 1.6
    to: dial
  gear_gate:
    name: {en: Gear gate, zh: 齿轮闸}
    kind: door
    prefab: gear_gate
    sealed: true
    refusal:
      en: Three brakes hold it, all on this side. Release every one.
      zh: 三根制动杆卡着它，都在闸这边。全部松开才能过去。
  brake:
    name: {en: Brake, zh: 制动杆}
    kind: lever
    prefab: brake
    solid: true
    do:
      - {add_flag: brakes_off}
      - if: {flag: brakes_off, is: 1}
        do: [{spawn: ticker, count: 2}, {cutscene: first_alarm}]
        else: {spawn: ticker, count: 3}
      - if: {flag: brakes_off, count: 3}
        do:
          - {open: gear_gate}
          - say:
              en: The last brake lets go, and the gear gate rolls aside.
              zh: 最后一根制动杆松开，齿轮闸隆隆滚向一旁。
      - if: {flag: brakes_off, is: 2}
        do: {say: {en: More alarm clocks. Run!, zh: 又是闹钟，快跑！}}
  works_door:
    name: {en: Brass door, zh: 黄铜门}
    kind: door
    prefab: brass_door
    key: works_key
    refusal: *locked
    do: {take: works_key}
  vent:
    name: {en: Furnace vent, zh: 炉口}
    kind: trap
    prefab: vent
    recharge: 1
    do: {damage: 18, element: fire}
