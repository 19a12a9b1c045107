# What grows in the valley, and its stones. Each is low enough for the overhead camera to see over.
# Those tagged `wild` stand off their origin, so that the level's random turn scatters them.
palette:
  bark: "#6f4c38"
  birch_bark: "#ece2cf"
  dead_bark: "#8c8490"
  stone: "#a9a29b"
  stalk: "#6b9a45"
  snow: "#f6f1f6"
  ice: "#9fd8f0"
  cream: "#f3e8cf"

clod: {shape: sphere, sides: 5, faceted: true}
stem: {shape: cylinder, sides: 4, faceted: true}
crown: {shape: lathe, sides: 7, faceted: true,
        outline: [[0.28, -0.42], [0.5, -0.14], [0.44, 0.2], [0.22, 0.43], [0, 0.48]]}
prism: {shape: lathe, sides: 5, faceted: true, outline: [[0.11, 0], [0.18, 0.7], [0, 1]]}

broadleaf:
  tag: wild
  sway: 1
  color: "#6fa04c"
  children:
    - {prefab: trunk, size: [0.5, 1.8, 0.5], position: [0.15, 0.8, 0], color: bark}
    - {prefab: crown, size: [2.1, 1.8, 2.1], position: [0.15, 2.6, 0], rotation: [8, 0, 6]}
    - {prefab: crown, size: [1.45, 1.25, 1.45], position: [0.82, 1.85, 0.1], rotation: [0, 20, -16],
       repeat: {count: 3, turn: [0, 118, 0], offset: [0.07, 0.1, 0]}}
red_maple: {prefab: broadleaf, color: "#cf5a3a"}
amber_maple: {prefab: broadleaf, color: "#e58f35"}
olive_oak: {prefab: broadleaf, color: "#94a545"}
apple_tree:
  prefab: broadleaf
  color: "#7fab4c"
  children:
    - {prefab: clod, size: 0.24, position: [1.2, 2.3, 0.3], color: "#e0483c", no_shadow: true,
       repeat: {count: 6, turn: [0, 125, 0], offset: [0, 0.07, 0]}}

birch:
  tag: wild
  sway: 1.5
  color: "#edbf45"
  children:
    - {prefab: trunk, size: [0.26, 2, 0.26], position: [0.25, 0.9, 0], color: birch_bark}
    - {prefab: crown, size: [1.4, 2.2, 1.4], position: [0.25, 2.5, 0], rotation: [4, 0, 4]}
    - {prefab: crown, size: [0.9, 1.1, 0.9], position: [-0.25, 1.8, 0.2], rotation: [0, 0, 14]}
cypress:
  tag: wild
  sway: 1
  color: "#4f8250"
  children:
    - {prefab: trunk, size: [0.3, 0.8, 0.3], position: [0.2, 0.3, 0], color: bark}
    - {shape: lathe, sides: 6, faceted: true, position: [0.2, 0, 0], rotation: [2, 0, 2],
       outline: [[0.3, 0.5], [0.66, 1.1], [0.55, 2.3], [0, 3.9]]}

fir:
  tag: wild
  sway: 0.7
  color: "#3f7562"
  children:
    - {prefab: trunk, size: [0.36, 1, 0.36], position: [0.2, 0.4, 0], color: bark}
    - {prefab: bough, size: [2.2, 1.6, 2.2], position: [0.2, 1.35, 0], rotation: [3, 0, 0]}
    - {prefab: bough, size: [1.7, 1.4, 1.7], position: [0.2, 2.15, 0], rotation: [0, 25, 3]}
    - {prefab: bough, size: [1.15, 1.3, 1.15], position: [0.2, 2.95, 0], rotation: [-3, 50, 0]}
snow_fir:
  prefab: fir
  color: "#35686c"
  children:
    - {prefab: bough, size: [1.8, 1.14, 1.8], position: [0.2, 1.48, 0], rotation: [3, 0, 0],
       color: snow}
    - {prefab: bough, size: [1.36, 1, 1.36], position: [0.2, 2.29, 0], rotation: [0, 25, 3],
       color: snow}
    - {prefab: bough, size: [0.88, 0.92, 0.88], position: [0.2, 3.2, 0], rotation: [-3, 50, 0],
       color: snow}
young_fir: {prefab: snow_fir, scale: 0.45}

dead_tree:
  tag: wild
  color: dead_bark
  children:
    - {shape: lathe, sides: 5, faceted: true, rotation: [0, 0, -7],
       outline: [[0.5, -0.2], [0.24, 0.45], [0.16, 1.7], [0, 3.1]]}
    - {shape: cone, sides: 4, faceted: true, size: [0.22, 1.4, 0.22], position: [0.56, 1.5, 0],
       rotation: [0, 0, -52], repeat: {count: 3, turn: [0, 135, 0], offset: [0.09, 0.35, 0]},
       children: [{prefab: blade, size: [0.12, 0.7, 0.12], position: [-0.25, 0.35, 0],
         rotation: [0, 0, 50]}]}
willow:
  tag: wild
  sway: 1.5
  color: "#3f8584"
  children:
    - {prefab: trunk, size: [0.6, 2.2, 0.6], position: [0, 0.9, 0], color: dead_bark}
    - {prefab: crown, size: [2.3, 1.4, 2.3], position: [0, 2.6, 0], rotation: [5, 0, 5]}
    - {shape: lathe, sides: 4, faceted: true, position: [1, 0.8, 0], color: "#4f9c92",
       outline: [[0, 0], [0.36, 1.3], [0, 1.9]],
       repeat: {count: 7, turn: [0, 103, 0], offset: [0, 0.04, 0]}}

thicket:
  tag: wild
  color: "#5f9450"
  children:
    - {prefab: crown, sides: 6, size: [1.15, 0.95, 1.1], position: [0.12, 0.33, 0],
       rotation: [8, 0, 10]}
    - {prefab: crown, sides: 5, size: [0.7, 0.6, 0.7], position: [-0.4, 0.2, 0.22],
       rotation: [0, 30, 14]}
rust_thicket: {prefab: thicket, color: "#c0703a"}
gorse: {prefab: thicket, color: "#a3a844"}
night_thicket: {prefab: thicket, color: "#357078"}
rose_bush:
  prefab: thicket
  children:
    - {prefab: clod, sides: 4, size: 0.19, position: [0.42, 0.58, 0], color: "#f08c9c",
       no_shadow: true, repeat: {count: 4, turn: [0, 100, 0], offset: [0.04, 0.04, 0]}}

boulder:
  tag: wild
  color: stone
  children:
    - {prefab: clod, size: [1.3, 1.15, 1.1], position: [0.1, 0.22, 0], rotation: [20, 0, 15]}
    - {prefab: clod, size: [0.6, 0.5, 0.55], position: [-0.45, 0.08, 0.35], rotation: [-25, 40, 0]}
night_boulder: {prefab: boulder, color: "#66748c"}
snow_boulder:
  tag: wild
  children:
    - {prefab: crown, sides: 5, size: [1.35, 1.1, 1.15], position: [0.1, 0.25, 0], color: "#7f7c9c"}
    - {prefab: crown, sides: 5, size: [1.15, 0.5, 1], position: [0.1, 0.64, 0], color: snow}
    - {prefab: clod, size: 0.55, position: [-0.5, 0.08, 0.35], rotation: [-25, 40, 0],
       color: "#8f8caa"}
snowdrift:
  tag: wild
  children: [{prefab: crown, size: [1.7, 0.8, 1.2], position: [0.15, 0.05, 0], color: snow}]
ice_spikes:
  tag: wild
  children:
    - {prefab: prism, size: [1.5, 1.3, 1.5], position: [0.16, -0.1, 0], rotation: [0, 0, -16],
       color: ice, gloss: 0.8, glow: 0.2,
       repeat: {count: 3, turn: [0, 125, 0], offset: [0, -0.25, 0]}}
pebbles:
  tag: wild
  color: stone
  children:
    - {prefab: clod, sides: 4, size: [0.3, 0.2, 0.24], position: [0.3, 0.03, 0], no_shadow: true,
       repeat: {count: 3, turn: [0, 70, 0], offset: [-0.06, -0.025, 0]}}
stump:
  tag: wild
  children:
    - {shape: lathe, sides: 6, faceted: true, outline: [[0.52, 0], [0.35, 0.18], [0.32, 0.5]],
       color: bark}
    - {shape: cylinder, sides: 6, faceted: true, size: [0.52, 0.02, 0.52], position: [0, 0.5, 0],
       color: "#dcb47c"}

fallen_leaves:
  tag: wild
  children:
    - {shape: plane, size: [0.17, 1, 0.12], position: [0.2, 0.04, 0], rotation: [8, 30, 0],
       color: "#d9693a", no_shadow: true,
       repeat: {count: 3, turn: [0, 140, 0], offset: [0.16, 0, 0.05]}}
    - {shape: plane, size: [0.15, 1, 0.11], position: [0, 0.04, 0.42], rotation: [0, 60, 8],
       color: "#f0b43f", no_shadow: true, repeat: {count: 2, turn: [0, 200, 0]}}
blooms:
  tag: wild
  sway: 7
  color: cream
  children:
    - {prefab: blade, color: stalk, size: [0.08, 0.36, 0.08], position: [0.3, 0.17, 0],
       repeat: {count: 3, turn: [0, 105, 0], offset: [-0.05, -0.04, 0]}}
    - {prefab: blade, sides: 5, size: [0.22, 0.1, 0.22], position: [0.3, 0.34, 0],
       rotation: [165, 0, 0], glow: 0.15,
       repeat: {count: 3, turn: [0, 105, 0], offset: [-0.05, -0.04, 0]}}
poppies: {prefab: blooms, color: "#e8402f"}
cornflowers: {prefab: blooms, color: "#6f8fe8"}
sunflower_stalk:
  sway: 4
  children:
    - {prefab: stem, size: [0.07, 1.2, 0.07], position: [0, 0.6, 0], color: stalk}
    - {prefab: clod, sides: 4, size: [0.7, 0.08, 0.24], position: [0, 0.6, 0],
       rotation: [0, 20, 15], color: stalk}
    - {prefab: blade, sides: 8, size: [0.62, 0.14, 0.62], position: [0, 1.22, 0],
       rotation: [228, 0, 0], color: "#ffc92e", glow: 0.1}
    - {prefab: blade, sides: 6, size: [0.3, 0.08, 0.3], position: [0, 1.29, 0.08],
       rotation: [48, 0, 0], color: bark}
sunflowers:
  children:
    - {prefab: sunflower_stalk, position: [-0.25, 0, -0.2], rotation: [0, 15, 4]}
    - {prefab: sunflower_stalk, position: [0.27, 0, 0.25], rotation: [0, -20, -5], scale: 0.78}
field_pumpkin:
  tag: wild
  children:
    - {shape: lathe, sides: 8, faceted: true, position: [0.2, 0, 0], color: "#ea8430",
       outline: [[0.2, 0], [0.36, 0.14], [0.35, 0.32], [0.18, 0.44], [0, 0.38]]}
    - {prefab: stem, size: [0.08, 0.2, 0.08], position: [0.2, 0.46, 0], rotation: [0, 0, 15],
       color: stalk}
    - {prefab: clod, sides: 4, size: [0.45, 0.08, 0.3], position: [-0.25, 0.08, 0.1], color: stalk}
cabbages:
  tag: wild
  children:
    - {prefab: clod, size: 0.36, position: [0, 0.17, 0], color: "#c2e08f"}
    - {prefab: blade, size: [0.4, 0.34, 0.14], position: [0, 0.14, 0.2], rotation: [50, 0, 0],
       color: "#79b060", repeat: {count: 4, turn: [0, 90, 0]}}

bulrushes:
  tag: wild
  sway: 7
  color: "#6f9f62"
  children:
    - {prefab: blade, size: [0.13, 1.2, 0.08], position: [0.25, 0.5, 0], rotation: [0, 0, -12],
       repeat: {count: 5, turn: [0, 140, 0], offset: [0.02, -0.07, 0]}}
    - {prefab: stem, size: [0.09, 0.26, 0.09], position: [0.35, 0.98, 0], rotation: [0, 0, -12],
       color: bark, no_shadow: true,
       repeat: {count: 2, turn: [0, 140, 0], offset: [0.02, -0.07, 0]}}
toadstool:
  color: "#d9503c"
  children:
    - {prefab: stem, size: [0.12, 0.26, 0.12], position: [0, 0.12, 0], color: cream,
       no_shadow: true}
    - {prefab: crown, sides: 6, size: [0.36, 0.18, 0.36], position: [0, 0.28, 0], no_shadow: true}
toadstools:
  tag: wild
  children:
    - {prefab: toadstool, position: [0.3, 0, 0]}
    - {prefab: toadstool, position: [0.05, 0, 0.2], rotation: [12, 0, 10], scale: 0.65}
night_caps:
  tag: wild
  children:
    - {prefab: blade, sides: 5, size: [0.2, 0.22, 0.2], position: [0.28, 0.14, 0], color: "#9f8cff",
       glow: 0.7, repeat: {count: 3, turn: [0, 65, 0], offset: [-0.07, -0.03, 0]}}
tall_mushroom:
  color: "#8f6fe8"
  children:
    - {shape: lathe, sides: 6, faceted: true, outline: [[0.26, -0.1], [0.13, 0.5], [0.16, 1.25]],
       color: "#cfd8ea", glow: 0.15}
    - {shape: lathe, sides: 8, faceted: true,
       outline: [[0.72, 1.15], [0.78, 1.28], [0.48, 1.6], [0, 1.72]], glow: 0.45}
    - {prefab: clod, sides: 4, size: [0.2, 0.08, 0.2], position: [0.5, 1.56, 0],
       rotation: [0, 0, -38], color: "#e8e0ff", glow: 0.9, no_shadow: true,
       repeat: {count: 4, turn: [0, 100, 0]}}
giant_mushrooms:
  tag: wild
  children:
    - {prefab: tall_mushroom, rotation: [0, 0, 6]}
    - {prefab: tall_mushroom, position: [0.55, 0, 0.4], rotation: [10, 0, -14], scale: 0.5,
       color: "#d870d0"}
    - {position: [0, 1.9, 0], light: {color: "#a88cff", range: 5.5, strength: 0.55}}
lily_pads:
  tag: wild
  children:
    - {prefab: blade, sides: 7, size: [0.55, 0.04, 0.55], position: [0.25, 0.03, 0],
       color: "#5fa874"}
    - {prefab: blade, sides: 6, size: [0.34, 0.04, 0.34], position: [-0.22, 0.03, 0.2],
       color: "#7fbc7c"}
    - {prefab: blade, sides: 5, size: [0.2, 0.14, 0.2], position: [0.25, 0.1, 0],
       rotation: [180, 0, 0], color: "#ffc8e0", glow: 0.5}
