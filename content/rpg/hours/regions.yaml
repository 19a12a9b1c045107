# The maps that are drawn in Tiled, each with the hour that fell on it. Their layers are:
#
#   ground     floors, water and bridges
#   heights    the terraces of the pass (hidden)
#   cliffs     rock and masonry
#   scenery    plants, fences and the like, one to a cell
#   collision  cells that are shut to walkers, such as those under a house (hidden)
#   things     places, people, enemies and objects
#   props      buildings, and what else does not fit a cell
version: 1

maps:
  lane:
    name: {en: Post Road, zh: 驿路}
    file: maps/lane.tmx
    music: road
    ambience: breeze
    sky: {zenith: "#6f9fdc", horizon: "#f0d4ac", ground: "#9c8468", sunlight: "#ffe0b0",
          sun: [-0.6, 0.62, 0.45], sun_strength: 1.2, ambient: 1.1, fog: [26, 90]}
    weather: [{kind: leaves, color: "#e58535", wind: [0.8, 0.2]}]
    rock: "#a89484"
    current: [-0.15, 0.4]
    surroundings: {color: "#a0b056", texture: grass, low: [gorse, rust_thicket, boulder],
                   tall: [amber_maple, red_maple, birch], far: [far_oak], hills: 6}

  village:
    name: {en: Dialbrook, zh: 晷溪村}
    file: maps/village.tmx
    music: dialbrook
    ambience: breeze
    on_first_entry: {cutscene: dialbrook}
    sky: {zenith: "#6f7cd0", horizon: "#e8ac90", ground: "#70607c", sunlight: "#ffc888",
          sun: [-0.7, 0.48, 0.5], sun_strength: 1.15, ambient: 1.05, fog: [26, 90]}
    weather: [{kind: fireflies, color: "#ffd98a", amount: 0.4}]
    rock: "#a89484"
    current: [0, 0.4]
    surroundings: {color: "#78a452", texture: grass, low: [thicket, boulder],
                   tall: [broadleaf, cypress], far: [far_oak, far_pine], hills: 8}

  meadow:
    name: {en: Noonfields, zh: 正午田}
    file: maps/meadow.tmx
    level: 3
    music: meadow
    ambience: cicadas
    sky: {zenith: "#6fb0f0", horizon: "#f8f0d8", ground: "#c0ac78", sunlight: "#fffaec",
          sun: [-0.25, 0.92, 0.3], clouds: 0.1, fog: [26, 95]}
    weather: [{kind: pollen, color: "#fff4c8", wind: [0.5, 0]}]
    rock: "#d4c4a4"
    surroundings: {color: "#c4bc5c", texture: grass, low: [gorse, haystack],
                   tall: [cypress, olive_oak], far: [far_oak], hills: 4}

  marsh:
    name: {en: Midnight Mere, zh: 子夜泽}
    file: maps/marsh.tmx
    level: 5
    music: marsh
    ambience: frogs
    sky: {sunlight: "#c0e0ff", sun_strength: 0.62, ambient: 5.5, fog: [24, 60]}
    weather: [{kind: fireflies, color: "#c8ff8c"}]
    rock: "#505c74"
    current: [0.08, 0.04]
    surroundings: {color: "#427a76", texture: grass, low: [night_thicket],
                   tall: [willow, dead_tree], hills: 2, water: "#2c5f8c"}

  pass:
    name: {en: Dawnfrost Pass, zh: 晓霜岭}
    file: maps/pass.tmx
    level: 7
    music: pass
    ambience: gale
    sky: {zenith: "#8cbcec", horizon: "#ecd4d8", ground: "#a8bcd4", sunlight: "#ffdcc4",
          sun: [0.75, 0.45, 0.4], sun_strength: 1.25, ambient: 1.1, stars: 0.1, fog: [25, 80]}
    weather: [{kind: snow, wind: [-1, 0.3]}]
    rock: "#4f5670"
    surroundings: {color: "#f6f6fe", texture: noise, low: [snow_boulder, young_fir],
                   tall: [snow_fir], hills: 14}

  dial:
    name: {en: The Great Dial, zh: 大表盘}
    file: maps/dial.tmx
    level: 12
    music: vault
    ambience: ticking
    sky: {zenith: "#141c48", horizon: "#222a58", sunlight: "#ffe8cc", sun_strength: 0.75,
          ambient: 4.5, stars: 1, fog: [24, 55]}
    weather: [{kind: dust, color: "#ffd98a"}]
    surroundings: {color: "#141c48", drop: 40}

# Scenery that changes when the Clock starts.
objects:
  still_heart: {kind: trigger, prefab: still_heart, present: {not: &running {flag: clock_running}}}
  beating_heart: {kind: trigger, prefab: beating_heart, present: *running}
  dial_hands: {kind: trigger, prefab: dial_hands, present: *running}
