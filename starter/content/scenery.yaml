# The backdrop. A place is [x, z], and the game is played at height 0.
sky: {clouds: 0.4, sun: [0.5, 0.8, 0.45], fog: [30, 140]}

terrain:
  reach: 256
  hills: 0
  facet: 1.2
  color: "#86b85c"
  landforms:
    - {area: {at: [[0, 0]], radius: 400}, height: -4}
    - {area: {at: [[0, -1.5]], radius: 11}, height: -0.12, fade: 7}
    - {area: {at: [[-30, -22]], radius: 2}, height: 1, fade: 9, rough: 0.5}
    - {area: {at: [[27, -28], [34, -24]], radius: 2}, height: 1.5, fade: 9, rough: 0.5}
  paints:
    - {color: "#98c566", patches: 5}
    - {color: "#ecd9a8", height: [-9, -0.45]}

water: {level: -1.1, shallow: "#6fd3cf", deep: "#2f8fc0", flow: [0.3, 0.1]}

props:
  - {prefab: ring, at: [0, 0], lift: 0.12}

scatters:
  - {prefab: tree, count: 11, area: {at: [[0, -3]], radius: 11}, height: [-0.4, 9], scale: [0.8, 1.3],
     avoid: [{at: [[0, 0], [0, 12]], radius: 9.8}], colors: &leaves ["#6fa84f", "#8fbf58", "#f2b5c4"]}
  - {prefab: tree, count: 8, area: {at: [[-30, -22], [34, -26]], radius: 6}, height: [0, 9],
     colors: *leaves}
  - {prefab: flower, count: 70, area: {at: [[0, 0]], radius: 14}, height: [-0.4, 9],
     avoid: [{at: [[0, 0]], radius: 8.6}], colors: ["#fff6e3", "#f2b5c4", "#b9a4e0"]}
  - {prefab: rock, count: 14, area: {at: [[0, 0]], radius: 17}, height: [-1.5, -0.6], scale: [0.5, 1.3]}
