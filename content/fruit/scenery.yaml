# The market, seen from (0, 1.5, 23) in the first round and (0, 4, 38) in the last. Food flies at
# z = 3 to 4, so only the counter and the low things on it stand in front of that.
seed: 7

sky:
  zenith: "#3f9bd0"
  horizon: "#e6f0ea"
  ground: "#a39a78"
  sunlight: "#fff0d4"
  sun: [0.5, 0.6, 0.62]
  sun_strength: 1.3
  ambient: 1.15
  clouds: 0.45
  fog: [25, 900]
  shadow_distance: 130

terrain:
  reach: 512
  focus: {at: [[0, -20], [0, -60]], radius: 15}
  facet: 6
  hills: 0
  color: "#8fb866"
  mottle: 0.025
  landforms:
    - {area: {at: [[0, 0]], radius: 800}, height: -6.4}
    - {area: {at: [[-420, -440], [-170, -470]]}, height: 66, fade: 190, rough: 8}
    - {area: {at: [[150, -480], [460, -420]]}, height: 54, fade: 190, rough: 8}
    - {area: {at: [[-260, -190], [-110, -250]]}, height: 20, fade: 120}
    - {area: {at: [[90, -230], [280, -190]]}, height: 17, fade: 110}
  paints:
    - {color: "#9fc270", patches: 22}
    - {color: "#6f9f8f", area: {at: [[-520, -470], [520, -470]], radius: 140}}
    - {color: "#b3a4cf", area: &lavender {at: [[120, -190], [190, -165]], radius: 30}}
    - {color: "#e0cda0", area: &square {at: [[-30, -8], [30, -8]], radius: 15}}
    - {color: "#e0cda0", area: &lane {at: [[0, -15], [-3, -60], [8, -110], [0, -190]], radius: 6}}

props:
  - {prefab: counter, at: [0, 6.8], scale: 4}
  - {prefab: full_crate, at: [-8.6, 6.6], lift: 3.4, scale: 2.5, turn: 8}
  - {prefab: full_crate, at: [8.9, 6.6], lift: 3.4, scale: 2.5, turn: -10, color: "#84ad62"}
  - {prefab: full_crate, at: [-14.5, 6.6], lift: 3.4, scale: 2.5, turn: -6, color: "#8a5f9e"}
  - {prefab: full_crate, at: [15.5, 6.6], lift: 3.4, scale: 2.5, turn: 5}
  - {prefab: jam, at: [-5.2, 7.2], lift: 3.4, scale: 4.2}
  - {prefab: jam, at: [-4.3, 6.6], lift: 3.4, scale: 4.2, color: "#d9695f"}
  - {prefab: jam, at: [11.8, 7], lift: 3.4, scale: 4.2, count: 2, step: [0.9, -0.5]}
  - {prefab: jug, at: [5.2, 6.6], lift: 3.4, scale: 4}
  - {prefab: jug, at: [-11.6, 7], lift: 3.4, scale: 4, turn: 160, color: "#f6ecd9"}
  - {prefab: plates, at: [3.5, 7.5], lift: 3.4, scale: 4}
  - {prefab: barrel, at: [-21, 6.5], scale: 3.4}
  - {prefab: tray, at: [-25.5, 7], scale: 3.8, turn: 20, color: "#84ad62"}
  - {prefab: hay_bale, at: [22.6, 6.5], scale: 3.4, turn: -12}
  - {prefab: barrel, at: [27.5, 5], scale: 3.4}
  - {prefab: bush, at: [-33, 6], scale: 3.6, color: "#6f9e5c"}
  - {prefab: bush, at: [33, 7], scale: 3.4, color: "#6f9e5c"}

  - {prefab: stall, at: [-23, -13], scale: 4, turn: 28}
  - {prefab: stall, at: [23.5, -14], scale: 4, turn: -28, color: "#4f9c9a"}
  - {prefab: stall, at: [-43, -8], scale: 4, turn: 35, color: "#8a7fb8"}
  - {prefab: stall, at: [44, -9], scale: 4, turn: -35}
  - {prefab: parasol, at: [-17, -44], scale: 3.4}
  - {prefab: parasol, at: [16, -52], scale: 3.4, color: "#d9695f"}
  - {prefab: fence, at: [-108, -62], scale: 2.5, count: 10, step: [10, 0], color: "#f6ecd9"}
  - {prefab: fence, at: [8, -62], scale: 2.5, count: 10, step: [10, 0], color: "#f6ecd9"}
  - {prefab: lodge, at: [-22, -190], scale: 2.2, turn: 25}
  - {prefab: windmill, at: [84, -215], scale: 2.4, turn: -15}

  # Blossom frames the flight, and the orchard runs back from the fence in rows.
  - {prefab: old_fruit_tree, at: [-40, -30], scale: 7, turn: 20}
  - {prefab: old_fruit_tree, at: [42, -33], scale: 7, turn: 170}
  - {prefab: old_fruit_tree, at: [-70, -24], scale: 8, turn: 80}
  - {prefab: old_fruit_tree, at: [72, -25], scale: 8.5, turn: 40}
  - {prefab: fruit_tree, at: [-100, -76], scale: 3.8, count: 4, step: [21, 0], color: "#f7e0e2"}
  - {prefab: fruit_tree, at: [36, -78], scale: 3.8, turn: 60, count: 4, step: [21, 0],
     color: "#9cc070"}
  - {prefab: fruit_tree, at: [-20, -92], scale: 3.4, turn: 30, count: 3, step: [-2, -24]}
  - {prefab: fruit_tree, at: [25, -95], scale: 3.4, turn: 140, count: 3, step: [1, -24]}
  - {prefab: far_fruit_tree, at: [-160, -112], scale: 3.8, count: 7, step: [20, 0],
     color: "#9cc070"}
  - {prefab: far_fruit_tree, at: [46, -115], scale: 3.8, count: 7, step: [20, 0]}

scatters:
  - {prefab: far_fruit_tree, count: 24, area: {at: [[-250, -170], [-70, -220]], radius: 45},
     scale: [2.4, 3.2],
     colors: &crowns ["#f2bccb", "#f7e0e2", "#9cc070", "#f2bccb"]}
  - {prefab: far_fruit_tree, count: 18, area: {at: [[20, -270], [260, -200]], radius: 40},
     avoid: [*lavender],
     scale: [2.4, 3.2], colors: *crowns}
  - {prefab: bush, count: 9, area: {at: [[-90, -58], [90, -58]], radius: 2}, avoid: [*lane],
     scale: [2, 3],
     colors: ["#6f9e5c", "#84ad62"]}
  - {prefab: grass, count: 28, area: &green {at: [[-45, -38], [45, -38]], radius: 14},
     avoid: [*lane], scale: [2.5, 4],
     colors: ["#7aa85a", "#9cc070"]}
  - {prefab: flower, count: 24, area: *green, avoid: [*lane], scale: [3, 4.5],
     colors: ["#f6ecd9", "#f2bccb"]}
