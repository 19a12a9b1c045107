# This story's own art. A prefab is a tree of simple shapes, in metres, with its foot at the origin
# and its front toward +z. The built-in ones, such as `oak` and `ogre`, can be parts of it.
palette:
  stone: "#a8a3a0"
  dark_stone: "#77737f"
  iron: "#3f4250"
  timber: "#a9774b"
  dark_timber: "#6b4a33"
  plaster: "#f3e8cf"
  tiles: "#b85c48"
  lamplight: "#ffd98a"
  flame: "#ff7a33"
  ash: "#2f2c38"
  leaf: "#8fc46a"
  crystal: "#6fd8e8"

cold_beacon:
  color: stone
  children:
    - {shape: cylinder, sides: 8, faceted: true, size: [1.5, 0.3, 1.5], position: [0, 0.15, 0],
       color: dark_stone}
    - {shape: lathe, sides: 8, faceted: true, outline: [[0.55, 0.3], [0.34, 0.6], [0.3, 1.2], [0.45, 1.35]]}
    - {shape: lathe, sides: 8, faceted: true, color: iron, gloss: 0.3,
       outline: [[0.35, 1.35], [0.78, 1.62], [0.88, 1.95], [0.76, 1.95], [0.7, 1.8]]}
    - {shape: cone, sides: 4, faceted: true, size: [0.2, 0.5, 0.2], position: [0, 2.1, 0.86],
       rotation: [15, 0, 0], color: "#f2bd45", repeat: {count: 4, turn: [0, 90, 0]}}
    - {shape: cone, sides: 6, faceted: true, size: [1.4, 0.3, 1.4], position: [0, 1.95, 0], color: ash}

lit_beacon:
  prefab: cold_beacon
  children:
    - {shape: lathe, sides: 6, faceted: true, position: [0, 1.9, 0], color: lamplight, glow: 1,
       outline: [[0.3, 0], [0.5, 0.45], [0, 1.7]]}
    - {shape: cone, sides: 4, faceted: true, size: [0.6, 1.1, 0.6], position: [0, 2.45, 0.4],
       rotation: [10, 0, 0], color: flame, glow: 1, repeat: {count: 5, turn: [0, 72, 0]}}
    - {position: [0, 3, 0], light: {range: 14, strength: 1.2, flicker: 0.2, halo: 5}}

# Five cells by four. The root's colour is the roof's.
cottage:
  color: tiles
  children:
    - {shape: box, size: [4.8, 0.5, 3.8], position: [0, 0.25, 0], color: stone, texture: stone,
       texture_size: 2}
    - {shape: box, size: [4.6, 1.9, 3.6], position: [0, 1.4, 0], color: plaster}
    - {prefab: gable, size: [4.6, 1.75, 3.6], position: [0, 2.35, 0], color: plaster}
    - {shape: box, size: [3.5, 0.24, 4.3], bevel: 0.07, position: [1.35, 3.2, 0], rotation: [0, 0, -37],
       mirror: x, texture: planks, texture_size: 3}
    - {shape: box, size: [0.36, 0.3, 4.45], position: [0, 4.27, 0], color: dark_timber}
    - {shape: box, size: [4.7, 0.2, 3.7], position: [0, 2.35, 0], color: dark_timber}
    - {shape: box, size: [0.24, 1.9, 0.24], position: [2.25, 1.4, 1.75], color: dark_timber, mirror: x,
       repeat: {count: 2, offset: [0, 0, -3.5]}}
    - {shape: box, size: [1, 1.8, 0.2], position: [0, 0.95, 1.85], color: timber, texture: planks}
    - {prefab: window, scale: 0.62, position: [1.35, 1.45, 1.82], mirror: x}
    - {prefab: window, scale: 0.5, position: [0, 3, 1.82]}
    - {shape: box, size: [0.6, 1.6, 0.6], bevel: 0.06, position: [-1.2, 3.9, -0.7], color: stone}

# Three cells by one.
stall:
  color: "#2f9a86"
  children:
    - {shape: box, size: [2.7, 0.85, 0.8], position: [0, 0.42, 0], color: timber, texture: planks}
    - {shape: box, size: [0.12, 2.4, 0.12], position: [1.35, 1.2, -0.35], color: dark_timber, mirror: x}
    - {shape: box, size: [0.44, 0.08, 1.2], position: [-1.32, 2.35, -0.2], rotation: [16, 0, 0],
       repeat: {count: 4, offset: [0.88, 0, 0]}}
    - {shape: box, size: [0.44, 0.08, 1.2], position: [-0.88, 2.35, -0.2], rotation: [16, 0, 0],
       color: plaster, repeat: {count: 3, offset: [0.88, 0, 0]}}
    - {prefab: potion, scale: 0.7, position: [-1, 0.85, 0.15], repeat: {count: 2, offset: [0.45, 0, 0]}}
    - {prefab: helmet, scale: 0.8, position: [0.25, 0.8, 0.1]}
    - {prefab: lantern, scale: 0.8, position: [1, 0.85, 0.1]}

lamp_post:
  children:
    - {shape: box, size: [0.16, 1.9, 0.16], taper: 0.2, position: [0, 0.95, 0], color: dark_timber}
    - {prefab: lantern, scale: 0.9, position: [0, 1.9, 0]}
    - {position: [0, 2.15, 0], light: {range: 6, strength: 0.7, flicker: 0.1, halo: 1.2}}

# One cell of fence, along x and along z.
paling:
  color: timber
  children:
    - {shape: box, size: [0.18, 0.95, 0.18], taper: 0.2, position: [0, 0.47, 0], color: dark_timber}
    - {shape: box, size: [1, 0.12, 0.07], position: [0, 0.32, 0], repeat: {count: 2, offset: [0, 0.36, 0]}}
paling_turned: {children: [{prefab: paling, rotation: [0, 90, 0]}]}

cabbage:
  color: leaf
  children:
    - {shape: sphere, sides: 6, faceted: true, size: 0.34, position: [0, 0.16, 0], color: "#c2e08f"}
    - {shape: cone, sides: 3, faceted: true, size: [0.36, 0.3, 0.14], position: [0, 0.14, 0.2],
       rotation: [50, 0, 0], repeat: {count: 4, turn: [0, 90, 0]}}

# The built-in plants, at a size that does not hide the hero.
small_oak: {children: [{prefab: oak, scale: 0.55}]}
autumn_oak: {children: [{prefab: oak, scale: 0.5, rotation: [0, 130, 0], color: "#d99a3c"}]}
small_pine: {children: [{prefab: pine, scale: 0.6}]}
hedge: {children: [{prefab: bush, scale: 0.7, position: [-0.15, 0, 0], color: "#5f9450"}]}
flowers:
  children:
    - {prefab: flower, position: [0.28, 0, 0.1], repeat: {count: 3, turn: [0, 110, 0]}}
    - {prefab: grass, position: [-0.1, 0, 0.3]}

crystals:
  color: crystal
  children:
    - {prefab: rock, scale: 0.55, color: dark_stone}
    - {shape: lathe, sides: 5, faceted: true, position: [0.12, 0.1, 0], rotation: [0, 0, -18], glow: 0.7,
       outline: [[0.12, 0], [0.18, 0.7], [0, 1]], repeat: {count: 3, turn: [0, 125, 0], offset: [0, -0.2, 0]}}

sorry_ogre: {children: [{prefab: ogre, scale: 1.5}]}

# The built-in hero, with a light to see by in the mine.
wren:
  prefab: hero
  children:
    - {position: [0, 3.2, 0], light: {color: "#ffe2b8", range: 9, strength: 0.5}}
