# A lake at sunset, seen from (0, 6, 30). The cards cover the middle.
version: 1
seed: 11

sky:
  zenith: "#4b4f9e"
  horizon: "#ffbf94"
  ground: "#6d6580"
  sunlight: "#ffb98a"
  sun: [0.62, 0.2, -0.5]
  sun_strength: 1.5
  ambient: 1.5
  clouds: 0.5
  stars: 0.3
  fog: [30, 800]
  shadow_distance: 80

terrain:
  reach: 512
  focus: {at: [[-16, 4], [16, 4]], radius: 12}
  facet: 3
  hills: 1.2
  hill_size: 22
  color: "#74a058"
  landforms:
    - {area: {at: [[-340, -340]]}, height: 100, fade: 170, rough: 18, peak: true}
    - {area: {at: [[-170, -350]]}, height: 84, fade: 150, rough: 16, peak: true}
    - {area: {at: [[0, -440]]}, height: 70, fade: 150, rough: 14, peak: true}
    - {area: {at: [[200, -400]]}, height: 58, fade: 150, rough: 14, peak: true}
    - {area: {at: [[420, -330]]}, height: 70, fade: 150, rough: 16, peak: true}
    - {area: {at: [[-130, -90], [-70, -70]]}, height: 14, fade: 50, rough: 2}
    - {area: {at: [[-40, 12], [40, 12]], radius: 14}, height: 0.6, fade: 12}
    - {area: {at: [[-6, -30], [50, -50], [40, -160]], radius: 24}, height: -4, fade: 12}
  paints:
    - {color: "#86ad5a", patches: 12}
    - {color: "#6a68a8", area: {at: [[-520, -380], [0, -440], [520, -380]], radius: 190}}
    - {color: "#d9c08a", height: [-9, -1.1]}

water: {level: -1.6, shallow: "#7fb6d0", deep: "#5c74b8"}

props:
  - {prefab: oak, at: [-21, 6], scale: 1.5, color: "#6f9c4c"}
  - {prefab: pine, at: [23, 5], scale: 1.4, color: "#3f7a5c"}
  - {prefab: fence, at: [-22, 12], count: 12, step: [4, 0]}
  - {prefab: lamp_post, at: [-7.5, 15.5], count: 2, step: [15, 0]}
  - {prefab: hay_bale, at: [-11, 14.5], turn: 20}
  - {prefab: barrel, at: [10.5, 14.5]}
  - {prefab: crate, at: [12.3, 14], turn: -15}

scatters:
  - {prefab: pine, count: 26, area: {at: [[-50, -4], [-44, -40]], radius: 16}, height: &dry [-0.6, 40],
     scale: [1, 1.7], colors: ["#3f7a5c", "#4b875a"]}
  - {prefab: oak, count: 8, area: {at: [[34, 0], [56, -6]], radius: 7}, height: *dry, scale: [1, 1.4],
     colors: ["#6f9c4c", "#d09a45"]}
  - {prefab: far_pine, count: 160, area: {at: [[-200, -110], [-40, -110], [160, -150]], radius: 50},
     height: *dry, scale: [1.2, 2], colors: ["#3f7060", "#4b7c62"]}
  - {prefab: bush, count: 10, area: {at: [[-26, 9], [26, 9]], radius: 2}, scale: [0.8, 1.3],
     colors: ["#5c8f4c", "#6f9c4c"]}
  - {prefab: grass, count: 70, area: &lawn {at: [[-18, 15], [18, 15]], radius: 3.5}, scale: [0.8, 1.4],
     colors: ["#86ad5a", "#6f9c4c"]}
  - {prefab: flower, count: 36, area: *lawn, colors: ["#fff0d0", "#ffc85a", "#f08aa0"]}
