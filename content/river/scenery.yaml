# The valley, seen from +z. People stand on level ground at y = 0, from 5 to 11 m either side of
# midstream and within 5 m of z = 0, so nothing tall stands in front of that. It is autumn on the
# start bank and spring on the goal's.
seed: 11

sky:
  zenith: "#3f8ae0"
  horizon: "#dfeaf2"
  ground: "#a09572"
  sunlight: "#ffe2b8"
  sun: [-0.5, 0.62, 0.6]
  sun_strength: 1.25
  ambient: 1.1
  clouds: 0.55
  fog: [26, 560]
  shadow_distance: 62

water:
  level: -0.7
  shallow: "#62cfc8"
  deep: "#2f8fc4"
  depth: 1.1
  foam_width: 0.35
  ripples: 1.6
  flow: [0, 0.7]

terrain:
  reach: 256
  focus: {at: [[0, -6], [0, 5]], radius: 5.5}
  facet: 1.5
  hills: 0.6
  hill_size: 22
  color: "#8db955"
  mottle: 0.025
  landforms:
    - {area: {at: [[-128, -224]]}, height: 30, fade: 70, rough: 6, peak: true}
    - {area: {at: [[-48, -224]]}, height: 20, fade: 50, rough: 5, peak: true}
    - {area: {at: [[32, -224]]}, height: 24, fade: 56, rough: 5, peak: true}
    - {area: {at: [[112, -224]]}, height: 30, fade: 70, rough: 6, peak: true}
    - {area: {at: [[-208, -192]]}, height: 30, fade: 70, rough: 6, peak: true}
    - {area: {at: [[200, -192]]}, height: 28, fade: 70, rough: 6, peak: true}
    - {area: {at: [[-40, -50], [-90, -70]]}, height: 6, fade: 30}
    - {area: {at: [[46, -60], [100, -60]]}, height: 6, fade: 32}
    - {area: {at: [[-12, -2], [12, -2]], radius: 17}, height: 0, fade: 12}
    - {area: {at: [[0, -24], [-5, -38], [3, -56], [10, -78], [-4, -110]], radius: 5}, height: 0,
       fade: 10}
    - {area: &river {at: [[0, 40], [0, -9], [-1.5, -17], [-5, -28], [-4, -40], [4, -56]],
                     radius: 3.2}, height: -2, fade: 1.8}
    - {area: &lake {at: [[4, -58], [10, -84], [-4, -120]], radius: 7}, height: -2, fade: 7}
  paints:
    - {color: "#9cc35c", patches: 7}
    - {color: "#bdb45c", area: &autumn {at: [[-60, 30], [-60, -10], [-64, -40]], radius: 59}}
    - {color: "#c9ae5c", area: *autumn, patches: 6}
    - {color: "#6f9c6c", area: {at: [[-250, -150], [250, -150]], radius: 45}}
    - {color: "#7f8fc0", area: &peaks {at: [[-256, -225], [256, -225]], radius: 60}}
    - {color: "#f4f2ff", area: *peaks, height: [17, 99]}
    - {color: &path "#e3cc98", area: {at: [[-30, 3], [-16, -1], [-9, 0], [-6, 0]], radius: 1.5}}
    - {color: *path, area: {at: [[-7.4, 0], [-6, 0]], radius: 3.2}}
    - {color: *path, area: {at: [[7.4, 0], [6, 0]], radius: 3.2}}
    - {color: *path, area: {at: [[8, 0], [8.4, -5], [9.6, -10]], radius: 1.2}}
    - {color: "#d9c08a", area: {at: [[0, 40], [0, -9], [-1.5, -17], [-5, -28]], radius: 5.1}}

props:
  - {prefab: dock, at: [-5.1, -2.3]}
  - {prefab: dock, at: [5.1, -2.3], turn: 180}

  # The start bank
  - {prefab: ruin, at: [-10.5, -10], turn: 18}
  - {prefab: campfire, at: [-12.6, -3.6]}
  - {prefab: signpost, at: [-6, -6.4], turn: 8}
  - {prefab: column, at: [-15.5, 1.5], scale: 0.8}
  - {prefab: barrel, at: [-13.8, -5.6]}
  - {prefab: crate, at: [-12.6, -6.4], turn: 25}
  - {prefab: oak, at: [-17, -8], scale: 1.15, color: &rust "#d98a45"}
  - {prefab: oak, at: [-12.5, -17], scale: 0.95, turn: 80, color: &amber "#e0b04c"}
  - {prefab: oak, at: [-21, -1], scale: 1.1, turn: 160, color: *amber}
  - {prefab: pine, at: [-20, -14], scale: 1.2}
  - {prefab: bush, at: [-7.4, -12], color: *rust}
  - {prefab: bush, at: [-12.4, 5.4], color: "#b9963f"}
  - {prefab: rock, at: [-7, 7.2], scale: 0.7}
  - {prefab: bush, at: [-8.9, 7.3], scale: 0.7, color: *rust}
  - {prefab: toadstool, at: [-5.9, 6.7], count: 2, step: [-4.6, -0.9]}

  # The goal
  - {prefab: chapel, at: [10.4, -13], turn: -18, scale: 0.85}
  - {prefab: lantern_post, at: [6.6, -6.6], count: 2, step: [4.2, 0]}
  - {prefab: fence, at: [12.6, -7.2], count: 4, step: [2.4, 0], scale: 0.6, color: "#f6ecd6"}
  - {prefab: oak, at: [17, -10], scale: 1.05, color: &blossom "#f3b4c8"}
  - {prefab: oak, at: [20.5, -2], scale: 1.1, turn: 70, color: *blossom}
  - {prefab: oak, at: [5.6, -21], scale: 0.8, turn: 140, color: *blossom}
  - {prefab: poplar, at: [15.5, -17], count: 3, step: [3.4, -1]}
  - {prefab: bush, at: [6.6, -10.5], scale: 0.9}
  - {prefab: bush, at: [13, 5.2]}
  - {prefab: bush, at: [14, -5], scale: 0.8, color: "#6a9a4a"}
  - {prefab: rock, at: [6.2, 7.1], scale: 0.55}
  - {prefab: bush, at: [8.4, 7.4], scale: 0.7, color: "#6a9a4a"}

  # On the river
  - {prefab: lily, at: [-2.6, 3.4], lift: 1.3}
  - {prefab: lily, at: [2.6, 4], lift: 1.3, turn: 140}
  - {prefab: lily, at: [2.8, -6], lift: 1.3, turn: 200}
  - {prefab: duck, at: [0.4, -10], lift: 1.27, turn: -20}
  - {prefab: duck, at: [-0.5, -10.5], lift: 1.27, turn: -25, scale: 0.55, color: "#ffd95e",
     count: 2, step: [-0.55, -0.4]}
  - {prefab: rock, at: [-2.6, -15], lift: 1.1, scale: 0.9}

scatters:
  - {prefab: reeds, count: 12, area: {at: [[-4.5, 3.6], [-4.5, 9]], radius: 0.3}, scale: [0.7, 1]}
  - {prefab: reeds, count: 12, area: {at: [[4.5, 3.6], [4.5, 9]], radius: 0.3}, scale: [0.7, 1]}
  - {prefab: reeds, count: 18, area: {at: [[0, -9], [-1.5, -17], [-5, -28]], radius: 5},
     height: [-0.9, -0.2], scale: [0.8, 1.2]}
  - {prefab: rock, count: 9, area: {at: [[0, 6], [0, -9], [-1.5, -17]], radius: 5},
     avoid: [{at: [[-6, -1], [6, -1]], radius: 2.6}], height: [-0.8, -0.2], scale: [0.3, 0.6]}
  - {prefab: grass, count: 70, area: {at: [[-16, 2], [16, 2]], radius: 8}, height: &dry [-0.05, 30],
     avoid: &yards [{at: [[-8, 0], [8, 0]], radius: 3}], scale: [0.8, 1.4],
     colors: ["#79a548", "#a3ad4c"]}
  - {prefab: flower, count: 36, area: {at: [[8, 6], [14, 2], [12, -6], [7, -8]], radius: 2.4},
     height: *dry, avoid: *yards, scale: [0.9, 1.4], colors: ["#fff6e3", "#f7b9cf", "#b9c4f2"]}
  - {prefab: oak, count: 5, area: {at: [[-20, -28], [-38, -14]], radius: 8}, height: *dry,
     scale: [0.8, 1.1], colors: &fall [*rust, *amber, "#c9703f"]}
  - {prefab: pine, count: 7, area: {at: [[18, -32], [38, -18]], radius: 9}, scale: [0.8, 1.2]}
  - {prefab: far_oak, count: 40, area: {at: [[-22, -48], [-80, -46]], radius: 16}, height: *dry,
     scale: [0.6, 1], colors: *fall}
  - {prefab: far_oak, count: 26, area: {at: [[26, -50], [80, -44]], radius: 15}, height: *dry,
     scale: [0.6, 1], colors: ["#79a548", "#93b04c", *blossom]}
  - {prefab: far_pine, count: 130, area: {at: [[-130, -100], [0, -140], [130, -100]], radius: 28},
     height: *dry, scale: [0.6, 1.1], colors: ["#447a5c", "#4f865c"]}
