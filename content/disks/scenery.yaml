# The range, seen from (0, 5, 33). Disks fly over x -30 to 30 and z -14 to 10, so nothing in front
# of that rises into the line of sight: 0.2 m high for each metre past z = 10.
seed: 4

sky:
  zenith: "#4c8fd6"
  horizon: "#f0e2cb"
  ground: "#9a9468"
  sunlight: "#ffe0b0"
  sun: [-0.75, 0.45, 0.42]
  sun_strength: 1.4
  ambient: 1.05
  clouds: 0.5
  fog: [50, 1100]
  shadow_distance: 120

terrain:
  reach: 512
  focus: {at: [[-18, -4], [18, -4]], radius: 18}
  facet: 3
  hills: 2.5
  hill_size: 30
  color: "#86ad50"
  mottle: 0.04
  landforms:
    # Mountains
    - {area: {at: [[-420, -330], [-200, -420], [200, -430], [440, -320]]}, height: 45, fade: 120, rough: 16}
    - {area: {at: [[-150, -390]]}, height: 100, fade: 140, rough: 22}
    - {area: {at: [[-340, -340]]}, height: 85, fade: 130, rough: 20}
    - {area: {at: [[130, -410]]}, height: 82, fade: 120, rough: 20}
    - {area: {at: [[290, -350]]}, height: 105, fade: 140, rough: 22}
    # Wooded ridges
    - {area: {at: [[-240, -150], [-90, -190]]}, height: 27, fade: 80, rough: 4}
    - {area: {at: [[80, -200], [230, -150]]}, height: 29, fade: 85, rough: 4}
    # Farmed hills
    - {area: {at: [[40, -100], [110, -70]]}, height: 12, fade: 55}
    - {area: {at: [[-110, -60], [-34, -62]], radius: 4}, height: 6.5, fade: 36}
    # The field
    - {area: {at: [[-32, -2], [32, -2]], radius: 24}, height: 0, fade: 16}
  paints:
    - {color: "#96b755", patches: 14}
    - {color: "#dcbd66", area: &wheat {at: [[22, -76], [50, -70]], radius: 17}}
    - {color: "#c9b862", area: &stubble {at: [[-75, -40], [-56, -42]], radius: 11}}
    - {color: "#62935c", area: {at: [[-400, -200], [0, -250], [400, -200]], radius: 120}}
    - {color: "#7587ad", area: &peaks {at: [[-520, -330], [0, -470], [520, -330]], radius: 170}}
    - {color: "#ffffff", area: *peaks, height: [70, 200]}
    - {color: "#9dbf5a", area: &lawn {at: [[-22, -2], [22, -2]], radius: 13.5}}
    - {color: "#8db453", area: *lawn, stripes: 4}
    - {color: "#d6b982", area: &track {at: [[2, -21], [8, -30], [0, -42], [-14, -50], [-30, -57]], radius: 2.4}}

props:
  - {prefab: left_tower, at: [-17.6, 1]}
  - {prefab: right_tower, at: [17.6, 1], color: "#5f7f9c"}
  - {prefab: bunker, at: [-10, -4.4]}
  - {prefab: bunker, at: [0, -8.4]}
  - {prefab: bunker, at: [10, -4.4]}

  # The shooter's stand
  - {prefab: stand, at: [0, 19.6]}
  - {prefab: clay_crate, at: [-4.6, 20.3], lift: 1, turn: 12}
  - {prefab: clay_crate, at: [4.9, 20.3], lift: 1, turn: -15}
  - {prefab: clay_stack, at: [3.9, 20.2], lift: 1}
  - {prefab: hay_bale, at: [-7.8, 17.2], turn: 15, scale: 1.1}
  - {prefab: hay_bale, at: [-9.6, 17.1], turn: -8, scale: 1.1}
  - {prefab: hay_bale, at: [-8.7, 17.2], lift: 0.76, turn: 4, scale: 1.05}
  - {prefab: barrel, at: [8.1, 17], scale: 1.3}
  - {prefab: clay_crate, at: [9.5, 16.8], turn: 20, scale: 1.4}
  - {prefab: hay_bale, at: [14.5, 15.6], turn: -25, scale: 1.2}
  - {prefab: rock, at: [-15, 15.5], scale: 1.3}

  # Behind the field
  - {prefab: fence, at: [-56, -17], count: 29, step: [4, 0], color: "#f3e8cf"}
  - {prefab: flagpole, at: [-30, -18], count: 3, step: [24, 0]}
  - {prefab: flagpole, at: [-18, -18], count: 3, step: [24, 0], color: "#5f7f9c"}
  - {prefab: bunting, at: [-30, -18], count: 5, step: [12, 0]}
  - {prefab: lodge, at: [25, -33], turn: -35}
  - {prefab: windmill, at: [-32, -60], turn: 12, scale: 1.2}
  - {prefab: tent, at: [-14, -26], turn: 10}
  - {prefab: tent, at: [-21, -29], turn: 20, color: "#b85c48"}

  # Trees that frame a wide window
  - {prefab: oak, at: [-37, -10], scale: 2, turn: 30}
  - {prefab: pine, at: [-36, 0], scale: 1.9}
  - {prefab: oak, at: [-43, -21], scale: 1.7, color: "#c9a748"}
  - {prefab: pine, at: [38, -12], scale: 2.1}
  - {prefab: oak, at: [36, -1], scale: 1.8, turn: 100}
  - {prefab: poplar, at: [41, -22], scale: 1.7, color: "#c9a748"}

scatters:
  - {prefab: oak, count: 14, area: &copse {at: [[-70, -30], [70, -36]], radius: 13},
     avoid: &clearings [{at: [[-22, -26], [26, -26]], radius: 12}, *track, *stubble, *wheat],
     scale: [0.9, 1.4], colors: &leaves ["#79a548", "#6a9a4a", "#93b04c", "#c9a748"]}
  - {prefab: pine, count: 22, area: {at: [[-90, -60], [-50, -25], [50, -30], [90, -50]], radius: 16},
     avoid: *clearings, scale: [0.9, 1.5], colors: &needles ["#447a5c", "#4f865c", "#3d6f5a"]}
  - {prefab: poplar, count: 12, area: {at: [[-20, -70], [10, -52], [60, -48]], radius: 5},
     avoid: *clearings, scale: [0.8, 1.2], colors: *leaves}
  - {prefab: far_pine, count: 130, area: {at: [[-210, -130], [-70, -160]], radius: 38},
     scale: [0.9, 1.6], colors: *needles}
  - {prefab: far_pine, count: 130, area: {at: [[50, -175], [200, -125]], radius: 38},
     scale: [0.9, 1.6], colors: *needles}
  - {prefab: far_oak, count: 50, area: {at: [[-130, -85], [0, -125], [130, -85]], radius: 22},
     avoid: *clearings, scale: [0.8, 1.3], colors: *leaves}
  - {prefab: bush, count: 22, area: {at: [[-55, -20], [55, -20]], radius: 1.5}, avoid: [*track],
     scale: [0.9, 1.6], colors: ["#6a9a4a", "#5a8c50"]}
  - {prefab: hay_roll, count: 7, area: *wheat}
  - {prefab: sheep, count: 8, area: {at: [[-20, -44], [-6, -52]], radius: 7}, avoid: [*track]}
  - {prefab: rock, count: 10, area: {at: [[-60, -32], [60, -40]], radius: 10}, avoid: [*track],
     scale: [0.8, 2]}
  - {prefab: shard, count: 40, area: {at: [[-14, 2], [14, 2]], radius: 8}, scale: [0.6, 1.3]}
  - {prefab: grass, count: 130, area: &verge {at: [[-22, 14.8], [22, 14.8]], radius: 2.8},
     scale: [0.8, 1.5], colors: ["#79a548", "#93b04c", "#6a9a4a"]}
  - {prefab: flower, count: 60, area: *verge, scale: [0.8, 1.2],
     colors: ["#f3e8cf", "#f3e8cf", "#e2bf66", "#a9b8e0"]}
