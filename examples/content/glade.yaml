# The backdrop of the examples: level at y = 0, and clear within 12 m of the origin.
seed: 4

sky:
  zenith: "#3f8ae0"
  horizon: "#dcebf3"
  ground: "#a09572"
  sunlight: "#ffe6c2"
  sun: [-0.5, 0.7, 0.55]
  sun_strength: 1.2
  ambient: 1.1
  clouds: 0.5
  fog: [30, 420]
  shadow_distance: 50

terrain:
  reach: 256
  focus: {at: [[0, 0]], radius: 12}
  facet: 1.5
  hills: 2.5
  color: "#8db955"
  mottle: 0.02
  landforms:
    - {area: {at: [[-110, -200]]}, height: 36, fade: 80, rough: 6, peak: true}
    - {area: {at: [[10, -220]]}, height: 26, fade: 70, rough: 5, peak: true}
    - {area: {at: [[120, -190]]}, height: 34, fade: 80, rough: 6, peak: true}
    - {area: {at: [[0, 0]], radius: 22}, height: 0, fade: 20}
  paints:
    - {color: "#98c05a", patches: 9}
    - {color: "#a9cb68", area: {at: [[0, 0]], radius: 10}}
    - {color: "#7f93c0", area: &far {at: [[-256, -210], [256, -210]], radius: 70}}
    - {color: "#f4f2ff", area: *far, height: [21, 99]}

scatters:
  - {prefab: daisy, count: 110, area: {at: [[0, 0]], radius: 17}, avoid: [{at: [[0, 0]], radius: 10}],
     scale: [1, 1.6], colors: ["#fff6e3", "#f7b9cf", "#ffd95e"]}
  - {prefab: shrub, count: 22, area: {at: [[0, 0]], radius: 19},
     avoid: [{at: [[0, 0], [0, 20]], radius: 13}], scale: [0.8, 1.4], colors: ["#6a9a4a", "#7fae4e"]}
  - {prefab: tree, count: 30, area: {at: [[0, 0]], radius: 36},
     avoid: &open [{at: [[0, 0], [0, 8]], radius: 18}, {at: [[0, 0], [0, -60]], radius: 7}],
     scale: [0.8, 1.3], colors: ["#7fae4e", "#9cb84c", "#f3b4c8", "#e0b04c"]}
  - {prefab: fir, count: 90, area: {at: [[0, -20]], radius: 75}, avoid: *open, scale: [0.8, 1.4]}
