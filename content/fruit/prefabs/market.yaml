# The orchard market. Each has its foot at the origin and its front toward +z, and is built life
# size: the scenery enlarges it to suit the food.
palette:
  timber: "#a9774b"
  dark_timber: "#7a5539"
  wicker: "#cfa36c"
  cream: "#f6ecd9"
  coral: "#d9695f"
  teal: "#4f9c9a"
  blossom: "#f2bccb"
  petal: "#fbdde2"
  leaf: "#84ad62"
  plum: "#8a5f9e"

# Three metres long and 0.85 high, under a gingham cloth.
table:
  color: coral
  children:
    - {shape: box, size: [3, 0.3, 0.9], bevel: 0.03, taper: 0.01, position: [0, 0.7, 0],
       color: cream}
    - {shape: box, size: [0.125, 0.305, 0.905], position: [-1.375, 0.7, 0], opacity: 0.55,
       no_shadow: true,
       repeat: {count: 12, offset: [0.25, 0, 0]}}
    - {shape: box, size: [3.01, 0.31, 0.12], position: [0, 0.7, -0.25], opacity: 0.55,
       no_shadow: true,
       repeat: {count: 3, offset: [0, 0, 0.25]}}
    - {shape: box, size: [3.01, 0.1, 0.915], position: [0, 0.7, 0], opacity: 0.55, no_shadow: true}
    - {shape: box, size: [0.27, 0.6, 0.7], position: [-1.26, 0.3, 0], color: timber,
       repeat: {count: 10, offset: [0.28, 0, 0]}}
    - {shape: box, size: [3.1, 0.6, 0.6], position: [0, 0.3, 0], color: dark_timber}

counter:
  children:
    # Clicks do not reach what is behind it. Having no shape, this does not light up when hovered.
    - {pickable: true, size: [9.2, 0.85, 0.9], position: [0, 0.425, 0]}
    - {prefab: table}
    - {prefab: table, color: teal, position: [3.1, 0, 0], mirror: x}

# What is caught flies here. It is not scenery, so it has its own place and size.
basket:
  position: [0, -3, 6.6]
  scale: 3
  color: wicker
  children:
    - {shape: lathe, sides: 12, faceted: true, size: [1.3, 1, 0.9], color: dark_timber,
       outline: [[0.33, 0], [0.43, 0.31], [0.39, 0.31], [0.33, 0.15]]}
    - {shape: torus, sides: 9, size: [1, 0.1, 0.72], position: [0, 0.05, 0]}
    - {shape: torus, sides: 9, size: [1.08, 0.1, 0.77], position: [0, 0.14, 0], color: timber}
    - {shape: torus, sides: 9, size: [1.16, 0.1, 0.82], position: [0, 0.23, 0]}
    - {shape: torus, sides: 9, size: [1.26, 0.12, 0.9], position: [0, 0.33, 0], color: cream}
    - {shape: torus, sides: 10, size: [0.3, 0.05, 0.3], position: [0.64, 0.34, 0],
       rotation: [0, 0, 40], mirror: x}

produce: {shape: sphere, sides: 6, size: 0.25, gloss: 0.2}

# Heaped with produce of the root's colour.
full_crate:
  color: coral
  children:
    - {prefab: crate, scale: [1, 0.6, 1]}
    - {prefab: produce, position: [-0.33, 0.38, 0.2], repeat: {count: 4, offset: [0.22, 0, 0]}}
    - {prefab: produce, position: [-0.22, 0.46, -0.02], repeat: {count: 3, offset: [0.22, 0, 0]}}

# The same, for farther away.
tray:
  color: coral
  children:
    - {shape: box, size: [1, 0.32, 0.7], taper: -0.06, position: [0, 0.16, 0], color: timber}
    - {shape: box, size: [1.06, 0.1, 0.78], position: [0, 0.2, 0], color: wicker}
    - {prefab: produce, size: 0.32, position: [-0.31, 0.38, 0.15],
       repeat: {count: 3, offset: [0.31, 0, 0]}}
    - {prefab: produce, size: 0.32, position: [0.16, 0.46, -0.1], mirror: x}

jam:
  color: plum
  children:
    - {shape: lathe, sides: 8, gloss: 0.6,
       outline: [[0.07, 0], [0.085, 0.03], [0.085, 0.13], [0.06, 0.17]]}
    - {shape: cylinder, sides: 8, size: [0.18, 0.05, 0.18], taper: 0.25, position: [0, 0.18, 0],
       color: cream}

jug:
  color: teal
  children:
    - {shape: lathe, sides: 10, gloss: 0.5,
       outline: [[0.08, 0], [0.13, 0.1], [0.11, 0.2], [0.07, 0.27], [0.09, 0.33]]}
    - {shape: torus, sides: 8, size: [0.19, 0.035, 0.19], position: [0.12, 0.19, 0],
       rotation: [90, 0, 0]}

plates:
  color: cream
  children:
    - {shape: cylinder, sides: 12, size: [0.26, 0.025, 0.26], taper: -0.4, position: [0, 0.015, 0],
       repeat: {count: 3, offset: [0.005, 0.035, 0]}}

# A stripe of an awning, with its scallop.
stripe:
  children:
    - {shape: box, size: [0.4, 0.05, 2.1], position: [0, 2.62, 0.1], rotation: [24, 0, 0],
       glow: 0.1}
    - {shape: extrusion, size: [1, 1, 0.04], position: [0, 2.2, 1.06],
       outline: [[-0.2, 0], [-0.2, -0.16], [-0.1, -0.27], [0.1, -0.27], [0.2, -0.16], [0.2, 0]]}

stall:
  color: coral
  children:
    - {prefab: stripe, position: [-1.6, 0, 0], repeat: {count: 5, offset: [0.8, 0, 0]}}
    - {prefab: stripe, position: [-1.2, 0, 0], color: cream,
       repeat: {count: 4, offset: [0.8, 0, 0]}}
    - {shape: box, size: [0.12, 2.3, 0.12], position: [1.6, 1.15, 0.8], color: timber, mirror: x}
    - {shape: box, size: [0.12, 2.95, 0.12], position: [1.6, 1.47, -0.7], color: timber, mirror: x}
    - {shape: box, size: [3.2, 0.8, 1.4], position: [0, 0.4, 0.1], color: wicker, texture: wood}
    - {shape: box, size: [3.45, 0.1, 1.65], position: [0, 0.84, 0.1], color: cream}
    - {prefab: tray, position: [-0.95, 0.92, 0.45], rotation: [14, 0, 0], scale: 0.85, color: leaf}
    - {prefab: tray, position: [0, 0.92, 0.45], rotation: [14, 0, 0], scale: 0.85}
    - {prefab: tray, position: [0.95, 0.92, 0.45], rotation: [14, 0, 0], scale: 0.85, color: plum}

parasol:
  color: teal
  children:
    - {shape: cylinder, sides: 5, size: [0.07, 2.6, 0.07], position: [0, 1.3, 0], color: cream}
    - {shape: lathe, sides: 8, faceted: true,
       outline: [[1.3, 2], [1.3, 2.12], [0.7, 2.5], [0, 2.7]]}
    - {shape: lathe, sides: 8, faceted: true, color: cream,
       outline: [[0.98, 2.34], [0.7, 2.52], [0.45, 2.59]]}
    - {shape: cylinder, sides: 8, size: [1.3, 0.08, 1.3], position: [0, 0.75, 0], color: wicker}
    - {shape: cylinder, sides: 6, size: [0.4, 0.45, 0.4], position: [1, 0.22, 0], color: timber,
       mirror: x}

crown: {prefab: foliage, glow: 0.22}

old_fruit_tree:
  sway: 0.8
  color: blossom
  children:
    - {prefab: trunk, sides: 6, size: [0.45, 3.4, 0.45], position: [0, 1.6, 0]}
    - {prefab: trunk, size: [0.24, 1.7, 0.24], position: [0.55, 2.2, 0.1], rotation: [10, 0, -42],
       mirror: x}
    - {prefab: crown, size: [2, 1.6, 2], position: [0, 3.6, 0], rotation: [10, 0, 8]}
    - {prefab: crown, size: [1.5, 1.2, 1.5], position: [1.15, 3, 0], rotation: [-15, 20, 10],
       repeat: {count: 5, turn: [0, 72, 0], offset: [0, -0.07, 0]}}
    - {prefab: crown, sides: 6, color: petal, size: [0.95, 0.75, 0.95], position: [0.75, 3.85, 0.6],
       rotation: [25, 0, 15], repeat: {count: 4, turn: [0, 95, 0], offset: [0, -0.13, 0]}}
    - {prefab: crown, sides: 6, color: petal, size: [0.7, 0.55, 0.7], position: [1.5, 2.5, 0.35],
       rotation: [-20, 0, 15], repeat: {count: 5, turn: [0, 72, 0], offset: [0, 0.06, 0]}}

fruit_tree:
  sway: 1.2
  color: blossom
  children:
    - {prefab: trunk, size: [0.5, 2, 0.5], position: [0, 0.9, 0]}
    - {prefab: crown, size: [3, 2.4, 3], position: [0, 3, 0], rotation: [10, 0, 8]}
    - {prefab: crown, sides: 6, size: [2, 1.6, 2], position: [1.1, 2.3, 0.4],
       rotation: [-15, 20, 10]}
    - {prefab: crown, sides: 6, size: [1.9, 1.5, 1.9], position: [-1, 2.35, -0.3],
       rotation: [20, 50, 0]}

far_fruit_tree:
  color: blossom
  children:
    - {prefab: trunk, sides: 3, size: [0.6, 2, 0.6], position: [0, 0.6, 0]}
    - {shape: lathe, sides: 6, faceted: true, glow: 0.1,
       outline: [[1, 1.4], [1.8, 2.3], [1.3, 3.5], [0, 4]]}
