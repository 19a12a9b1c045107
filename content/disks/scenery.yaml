# The range, seen from (0, 5, 33). Disks fly over x -30 to 30 and z -14 to 10, so nothing in front
# of that rises into the line of sight: 0.2 m high for each metre past z = 10.
seed: 4

sky:
  zenith: "#4c8fd6"
  horizon: "#f1e6d8"
  ground: "#9a9468"
  sunlight: "#ffe0b0"
  sun: [-0.8, 0.42, 0.36]
  sun_strength: 1.5
  ambient: 1.1
  clouds: 0.62
  fog: [30, 1300]
  shadow_distance: 120

terrain:
  reach: 512
  focus: {at: [[-18, 0], [18, 0]], radius: 14}
  facet: 3
  hills: 2.5
  hill_size: 30
  color: "#86ad50"
  mottle: 0.03
  landforms:
    # Mountains
    - {area: {at: [[-64, -480]]}, height: 84, fade: 110, rough: 14, peak: true}
    - {area: {at: [[64, -480]]}, height: 100, fade: 125, rough: 14, peak: true}
    - {area: {at: [[-448, -384]]}, height: 118, fade: 170, rough: 18, peak: true}
    - {area: {at: [[416, -384]]}, height: 125, fade: 170, rough: 18, peak: true}
    - {area: {at: [[-288, -352]]}, height: 104, fade: 150, rough: 18, peak: true}
    - {area: {at: [[256, -352]]}, height: 96, fade: 140, rough: 18, peak: true}
    - {area: {at: [[-160, -352]]}, height: 112, fade: 150, rough: 18, peak: true}
    - {area: {at: [[128, -352]]}, height: 102, fade: 135, rough: 18, peak: true}
    - {area: {at: [[-64, -320]]}, height: 56, fade: 95, rough: 10, peak: true}
    # Wooded ridges
    - {area: {at: [[-240, -150], [-90, -190]]}, height: 27, fade: 80, rough: 4}
    - {area: {at: [[80, -200], [230, -150]]}, height: 29, fade: 85, rough: 4}
    # The lake
    - {area: {at: [[2, -72], [0, -170]], radius: 22}, height: 0, fade: 30}
    # Farmed hills
    - {area: {at: [[58, -92], [120, -70]]}, height: 12, fade: 48}
    - {area: {at: [[-110, -60], [-32, -64]], radius: 4}, height: 5.5, fade: 28}
    # The field
    - {area: {at: [[-32, -2], [32, -2]], radius: 24}, height: 0, fade: 16}
  paints:
    - {color: "#96b755", patches: 14}
    - {color: "#cdb66a", area: &wheat {at: [[44, -74], [70, -62]], radius: 16}}
    - {color: "#b9b565", area: &stubble {at: [[-75, -40], [-56, -42]], radius: 11}}
    - {color: "#5a8f62", area: {at: [[-400, -200], [0, -250], [400, -200]], radius: 120}}
    - {color: "#4f6fb5", area: &peaks {at: [[-520, -380], [0, -440], [520, -380]], radius: 180}}
    - {color: &snow "#dcebff", area: {at: [[-288, -352]], radius: 34}}
    - {color: *snow, area: {at: [[-160, -352]], radius: 40}}
    - {color: *snow, area: {at: [[64, -480]], radius: 42}}
    - {color: *snow, area: {at: [[128, -352]], radius: 33}}
    - {color: *snow, area: {at: [[256, -352]], radius: 30}}
    - {color: *snow, area: *peaks, height: [88, 200]}
    - {color: "#d6c596", area: &shore {at: [[2, -72], [0, -170]], radius: 23}, height: [-9, 0.9]}
    - {color: "#6fb0dd", area: {at: [[2, -74], [0, -170]], radius: 21}, height: [-9, 0.5]}
    - {color: "#9dbf5a", area: &lawn {at: [[-22, -1], [22, -1]], radius: 13}}
    - {color: "#8db453", area: *lawn, stripes: 4}
    - {color: "#d6b982",
       area: &track {at: [[18, -28], [4, -30], [-12, -42], [-28, -57]], radius: 2.8}}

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
  - {prefab: bush, at: [-12.6, 17.3], color: "#5a8c50"}
  - {prefab: bush, at: [11.6, 17.2], turn: -20, color: "#5a8c50"}
  - {prefab: bush, at: [17.4, 16.6], scale: 1.1}
  - {prefab: hay_bale, at: [-17.6, 1], turn: 20}
  - {prefab: barrel, at: [17, 1], count: 2, step: [1.1, -0.3], scale: 1.2}

  # Behind the field
  - {prefab: fence, at: [-52, -17], count: 27, step: [4, 0], color: "#f3e8cf"}
  - {prefab: flagpole, at: [-12, -18]}
  - {prefab: flagpole, at: [11, -18], color: "#5f7f9c"}
  - {prefab: flagpole, at: [-36, -18], color: "#5f7f9c"}
  - {prefab: flagpole, at: [35, -18]}
  - {prefab: bunting, at: [-36, -18], count: 2, step: [12, 0]}
  - {prefab: bunting, at: [23, -18]}
  - {prefab: bunting_pole, at: [-24, -18], count: 2, step: [47, 0]}
  - {prefab: sailboat, at: [-1, -112], turn: 15, scale: 1.3}
  - {prefab: lodge, at: [22.5, -38], turn: -35, lift: 0.4}
  - {prefab: windmill, at: [-31, -62], turn: -5, scale: 1.1}
  - {prefab: tent, at: [-42, -27], turn: 40}
  - {prefab: tent, at: [-24, -27], turn: 20, color: "#b85c48"}

  # Trees that frame a wide window
  - {prefab: oak, at: [-39, -10], scale: 2, turn: 30}
  - {prefab: pine, at: [-37, 0], scale: 1.9}
  - {prefab: oak, at: [-31, 20], scale: 1.5} # out of view; its shadow crosses the verge
  - {prefab: oak, at: [-43, -21], scale: 1.7, color: "#b9a550"}
  - {prefab: pine, at: [38, -12], scale: 2.1}
  - {prefab: oak, at: [38, -1], scale: 1.8, turn: 100}
  - {prefab: poplar, at: [41, -22], scale: 1.7, color: "#b9a550"}

scatters:
  - {prefab: oak, count: 8, area: {at: [[-70, -30], [70, -36]], radius: 13},
     avoid: &clearings [{at: [[-22, -26], [22, -29]], radius: 13}, *track, *stubble, *wheat,
                        *shore, {at: [[2, -25], [2, -60]], radius: 9},
                        {at: [[-30, -62], [-22, -40]], radius: 8}],
     scale: [0.9, 1.4], colors: &leaves ["#79a548", "#6a9a4a", "#93b04c", "#b9a550"]}
  - {prefab: pine, count: 18,
     area: {at: [[-90, -60], [-50, -25], [50, -30], [90, -50]], radius: 16},
     avoid: *clearings, scale: [0.9, 1.5], colors: &needles ["#447a5c", "#4f865c", "#3d6f5a"]}
  - {prefab: poplar, count: 12, area: {at: [[-20, -70], [10, -52], [60, -48]], radius: 5},
     avoid: *clearings, scale: [0.8, 1.2], colors: *leaves}
  - {prefab: far_pine, count: 80, area: {at: [[-210, -130], [-70, -160]], radius: 38},
     scale: [0.9, 1.6], colors: *needles}
  - {prefab: far_pine, count: 80, area: {at: [[50, -175], [200, -125]], radius: 38},
     scale: [0.9, 1.6], colors: *needles}
  - {prefab: far_oak, count: 40, area: {at: [[-130, -85], [0, -125], [130, -85]], radius: 22},
     avoid: *clearings, scale: [0.8, 1.3], colors: *leaves}
  - {prefab: bush, count: 8, area: {at: [[-55, -20], [55, -20]], radius: 1.5}, avoid: [*track],
     scale: [0.9, 1.6], colors: ["#6a9a4a", "#5a8c50"]}
  - {prefab: far_pine, count: 50, area: {at: [[-45, -215], [50, -220]], radius: 14},
     scale: [0.8, 1.4], colors: *needles}
  - {prefab: hay_roll, count: 7, area: *wheat}
  - {prefab: sheep, count: 4, area: {at: [[-17, -38], [-8, -36]], radius: 4}}
  - {prefab: rock, count: 7, area: {at: [[-60, -32], [60, -40]], radius: 10}, avoid: [*track],
     scale: [0.8, 2]}
  - {prefab: shard, count: 24, area: {at: [[-14, 2], [14, 2]], radius: 8}, scale: [0.6, 1.3]}
  - {prefab: grass, count: 85, area: &verge {at: [[-22, 14.8], [22, 14.8]], radius: 2.8},
     scale: [0.8, 1.5], colors: ["#79a548", "#93b04c", "#6a9a4a"]}
  - {prefab: flower, count: 14, area: *verge, scale: [0.9, 1.2]}
  - {prefab: flower, count: 12, area: {at: [[-12.5, 15], [-10.5, 14.5]], radius: 0.9},
     scale: [1.1, 1.6], colors: &petals ["#f3e8cf", "#e2bf66", "#a9b8e0"]}
  - {prefab: flower, count: 12, area: {at: [[10.5, 14.5], [13, 15]], radius: 0.9},
     scale: [1.1, 1.6], colors: *petals}
