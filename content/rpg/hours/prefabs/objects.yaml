# What the hero uses, gathers, treads on or passes through. Each has a glint that scenery lacks.
palette:
  stone: "#b8b0a4"
  dark_stone: "#7d7888"
  pale_timber: "#dcb47c"
  dark_timber: "#5f412f"
  cream: "#f3e8cf"
  straw: "#f0c455"
  iron: "#3f4250"
  steel: "#ccd6e2"
  brass: "#e8b44a"
  verdigris: "#3f8c88"
  magic: "#7fe0ff"
  lamplight: "#ffcf70"
  dark: "#201a2a"

glint:
  tag: bob
  children:
    - {shape: lathe, sides: 4, faceted: true, outline: [[0, -0.12], [0.07, 0], [0, 0.12]],
       color: "#fff4c8", glow: 1.4, no_shadow: true}

waystone:
  color: magic
  children:
    - {prefab: masonry_drum, size: [1.6, 0.16, 1.6], taper: 0.06, position: [0, 0.08, 0],
       color: dark_stone}
    - {prefab: masonry_drum, size: [1.2, 0.04, 1.2], position: [0, 0.16, 0], color: magic,
       glow: 0.7}
    - {shape: box, size: [0.8, 1.6, 0.6], taper: 0.3, bevel: 0.08, faceted: true,
       position: [0, 0.95, 0], color: stone}
    - {shape: extrusion, size: [1, 1, 0.6], position: [0, 1.05, 0], glow: 1,
       outline: [[-0.17, -0.3], [0.17, -0.3], [0.03, 0], [0.17, 0.3], [-0.17, 0.3], [-0.03, 0]]}
    - tag: bob
      position: [0, 2.1, 0]
      light: {color: magic, range: 5, strength: 0.6, halo: 1.8}
      children:
        - {shape: lathe, sides: 4, faceted: true, outline: [[0, -0.26], [0.2, 0], [0, 0.34]],
           glow: 0.9}
        - {shape: torus, sides: 10, faceted: true, size: [0.8, 0.07, 0.8], rotation: [15, 0, 15],
           color: brass}

rest_shrine:
  children:
    - {prefab: masonry_block, size: [1.1, 0.2, 0.9], position: [0, 0.1, 0], color: dark_stone}
    - {prefab: masonry_block, size: [0.8, 0.55, 0.62], position: [0, 0.47, 0], color: stone}
    - {prefab: masonry_block, size: [0.14, 0.8, 0.4], position: [0.33, 1.12, -0.1], color: stone,
       mirror: x}
    - {shape: box, size: [0.6, 0.8, 0.08], position: [0, 1.12, -0.26], color: brass, glow: 0.4}
    - {prefab: gable, size: [1.25, 0.45, 0.62], position: [0, 1.5, -0.14], color: verdigris}
    - {prefab: masonry_drum, size: [0.16, 0.2, 0.16], position: [0, 0.84, 0.16], color: cream,
       glow: 0.5}
    - {prefab: flame, position: [0, 1.06, 0.16], scale: 0.9,
       light: {range: 4.5, strength: 0.45, flicker: 0.2, halo: 1.2}}

# Three cells across. The object stands at its front, where the hero can reach it.
sundial: {children: [{prefab: sundial_plinth, position: [0, 0, -1.2]}]}
sundial_plinth:
  children:
    - {prefab: masonry_drum, sides: 12, size: [3.7, 0.22, 3.7], position: [0, 0.11, 0],
       color: dark_stone}
    - {prefab: masonry_drum, sides: 12, size: [3.2, 0.36, 3.2], bevel: 0.05, position: [0, 0.4, 0],
       color: stone}
    - {prefab: masonry_drum, sides: 24, size: [2.9, 0.06, 2.9], position: [0, 0.6, 0], color: brass,
       gloss: 0.5}
    - {prefab: masonry_drum, sides: 24, size: [2.65, 0.08, 2.65], position: [0, 0.6, 0],
       color: cream}
    - {prefab: masonry_drum, sides: 12, size: [1.3, 0.1, 1.3], position: [0, 0.6, 0],
       color: verdigris}
    - {shape: box, size: [0.1, 0.03, 0.36], position: [0, 0.65, 1.05], color: iron,
       repeat: {count: 12, turn: [0, 30, 0]}}
    - {shape: extrusion, size: [1, 1, 0.12], bevel: 0.02, position: [0, 0.62, 0],
       rotation: [0, 50, 0], color: brass, gloss: 0.6,
       outline: [[-0.8, 0], [0.7, 0], [0.45, 0.35], [0.5, 0.85], [0.95, 1.5]]}

hive:
  children:
    - {prefab: masonry_drum, sides: 6, size: [0.7, 0.36, 0.7], position: [0, 0.18, 0],
       color: dark_timber}
    - {shape: lathe, sides: 9, faceted: true, color: "#f0a838",
       outline: [[0.38, 0.36], [0.47, 0.46], [0.4, 0.56], [0.45, 0.66], [0.35, 0.76],
         [0.38, 0.86], [0.24, 0.96], [0.23, 1.04], [0, 1.12]]}
    - {prefab: clod, size: [0.22, 0.22, 0.12], position: [0, 0.56, 0.42], color: dark}
    - {prefab: glint, position: [0, 1.4, 0]}

wheat_sheaf:
  color: straw
  children:
    - {shape: lathe, sides: 8, faceted: true, outline: [[0.42, 0], [0.17, 0.5], [0.34, 0.88]]}
    - {prefab: masonry_drum, size: [0.42, 0.12, 0.42], position: [0, 0.5, 0], color: "#cf4a3c"}
    - {prefab: clod, sides: 4, size: [0.17, 0.46, 0.17], position: [0.32, 0.98, 0],
       rotation: [0, 0, -28], color: "#ffe08a", glow: 0.15, repeat: {count: 7, turn: [0, 51, 0]}}
    - {prefab: glint, position: [0, 1.4, 0]}

glowcap_stalk:
  children:
    - {prefab: stem, size: [0.13, 0.5, 0.13], position: [0, 0.22, 0], color: cream, glow: 0.4}
    - {prefab: crown, size: [0.55, 0.3, 0.55], position: [0, 0.54, 0], color: "#6ff0b8", glow: 0.9}
glowcap_patch:
  children:
    - {prefab: glowcap_stalk, scale: 1.25}
    - {prefab: glowcap_stalk, position: [0.3, 0, 0.1], rotation: [0, 0, -22], scale: 0.7,
       repeat: {count: 3, turn: [0, 115, 0]}}
    - {prefab: glint, position: [0, 1.15, 0],
       light: {color: "#6ff0b8", range: 2.5, strength: 0.4, halo: 1}}

sweetroot_patch:
  scale: 1.4
  children:
    - {prefab: crown, size: [1.05, 0.3, 1.05], color: pale_timber}
    - position: [0.26, 0.2, 0]
      repeat: {count: 3, turn: [0, 120, 0]}
      children:
        - {prefab: clod, size: 0.4, color: "#ff5c9c", glow: 0.35}
        - {prefab: blade, size: [0.2, 0.55, 0.08], position: [0, 0.35, 0.08], rotation: [20, 0, 0],
           color: "#b8f070", repeat: {count: 3, turn: [0, 120, 0]}}
    - {prefab: glint, position: [0, 1.05, 0]}

starsilver_vein:
  children:
    - {prefab: crown, sides: 5, size: [1.15, 0.8, 1], position: [0, 0.2, 0], color: "#474468"}
    - {prefab: prism, size: [0.9, 0.8, 0.9], position: [0.16, 0.3, 0], rotation: [0, 0, -30],
       color: "#cfc4ff", glow: 0.7, gloss: 0.9,
       repeat: {count: 4, turn: [0, 100, 0], offset: [0, -0.06, 0]}}
    - {prefab: glint, position: [0, 1.3, 0],
       light: {color: "#cfc4ff", range: 3, strength: 0.4, halo: 1}}

lamp_tower:
  children:
    - {prefab: masonry_drum, size: [1.3, 0.24, 1.3], position: [0, 0.12, 0], color: dark_stone}
    - {shape: lathe, sides: 6, faceted: true, color: stone,
       outline: [[0.45, 0.24], [0.24, 0.55], [0.2, 1.25], [0.46, 1.5]]}
    - {shape: box, size: [0.07, 0.7, 0.07], position: [0.27, 1.85, 0.27],
       repeat: {count: 4, turn: [0, 90, 0]}}
    - {shape: cone, sides: 4, faceted: true, size: [1.1, 0.45, 1.1], position: [0, 2.4, 0],
       rotation: [0, 45, 0], gloss: 0.4}
cold_lamp:
  prefab: lamp_tower
  color: iron
  children:
    - {shape: box, size: [0.48, 0.66, 0.48], position: [0, 1.84, 0], color: dark}
    - {prefab: glint, position: [0, 2.9, 0]}
lit_lamp:
  prefab: lamp_tower
  color: brass
  children:
    - {shape: box, size: [0.48, 0.66, 0.48], position: [0, 1.84, 0], color: lamplight, glow: 1.5,
       light: {color: lamplight, range: 12, strength: 1.3, flicker: 0.1, halo: 4}}

# It fills a gap of one cell along x. The leaf turns about y, on its hinge.
gate:
  children:
    - {prefab: masonry_block, size: [0.55, 1.6, 0.6], taper: 0.08, position: [0.88, 0.8, 0],
       color: stone, mirror: x, texture: bricks, texture_size: 1.6}
    - {prefab: masonry_block, size: [0.68, 0.16, 0.72], position: [0.88, 1.66, 0],
       color: dark_stone, mirror: x}
    - {prefab: clod, size: 0.34, position: [0.88, 1.88, 0], color: brass, gloss: 0.5, glow: 0.2,
       mirror: x}
    - tag: leaf
      position: [-0.6, 0, 0]
      children:
        - {shape: extrusion, size: [1, 1, 0.08], position: [0.13, 0.1, 0], color: "#cf5a44",
           outline: [[-0.1, 0], [0.1, 0], [0.1, 1.2], [0, 1.36], [-0.1, 1.2]],
           repeat: {count: 5, offset: [0.235, 0, 0]}}
        - {shape: box, size: [1.18, 0.12, 0.14], position: [0.6, 0.4, 0], color: iron,
           repeat: {count: 2, offset: [0, 0.62, 0]}}
        - {shape: box, size: [0.22, 0.26, 0.2], bevel: 0.04, position: [0.95, 0.72, 0],
           color: brass, gloss: 0.6}

# A clock face with no hands, which is wider than its cell. Its right half hangs upside down, so
# that it swings the other way.
door_half:
  children:
    - {shape: box, size: [1.1, 2.9, 0.16], position: [0.55, 0, 0], color: verdigris,
       texture: planks, texture_size: 2}
    - {shape: extrusion, size: [0.98, 0.98, 0.24], position: [1.1, 0, 0], color: brass, gloss: 0.6,
       outline: &half [[0, 1], [-0.38, 0.92], [-0.71, 0.71], [-0.92, 0.38], [-1, 0],
         [-0.92, -0.38], [-0.71, -0.71], [-0.38, -0.92], [0, -1]]}
    - {shape: extrusion, size: [0.84, 0.84, 0.28], position: [1.1, 0, 0], outline: *half,
       color: cream, glow: 0.35}
    - position: [1.1, 0, 0]
      children:
        - {shape: box, size: [0.07, 0.2, 0.32], position: [0, 0.66, 0], color: iron,
           repeat: {count: 7, turn: [0, 0, 30]}}
        - {prefab: clod, size: [0.2, 0.2, 0.4], color: iron}
clock_door:
  children:
    - {tag: leaf, position: [-1.1, 1.45, 0.45], children: [{prefab: door_half}]}
    - position: [1.1, 1.45, 0.45]
      rotation: [0, 0, 180]
      children: [{tag: leaf, children: [{prefab: door_half}]}]

# The part tagged `spikes` rises as it springs.
snare:
  children:
    - {shape: torus, sides: 8, faceted: true, size: [0.95, 0.08, 0.95], position: [0, 0.05, 0],
       color: iron}
    - {prefab: masonry_drum, size: [0.3, 0.06, 0.3], position: [0, 0.04, 0], color: "#cf4a3c"}
    - tag: spikes
      children:
        - {prefab: blade, size: [0.16, 0.26, 0.16], position: [0.41, 0.17, 0], rotation: [0, 0, 18],
           color: steel, gloss: 0.6, repeat: {count: 8, turn: [0, 45, 0]}}
bog_gas:
  color: "#c050b0"
  children:
    - {prefab: crown, size: [1.4, 0.2, 1.3], color: "#39452f"}
    - {prefab: masonry_drum, size: [0.95, 0.04, 0.9], position: [0, 0.08, 0], color: "#7c2c78",
       glow: 0.5}
    - tag: spikes
      children:
        - {tag: bob, shape: sphere, sides: 8, size: 0.3, position: [0.22, 0.1, 0], glow: 0.7,
           opacity: 0.7, repeat: {count: 3, turn: [0, 125, 0], offset: [0, 0.12, 0]}}

signpost:
  children:
    - {prefab: crown, sides: 6, size: [0.8, 0.4, 0.8], position: [0, 0.05, 0], color: dark_stone}
    - {prefab: timber_beam, size: [0.17, 2, 0.17], position: [0, 1, 0]}
    - {shape: extrusion, size: [1, 1, 0.08], position: [0.1, 1.6, 0.12], rotation: [0, 0, 5],
       color: cream, glow: 0.15,
       outline: &arrow [[-0.55, -0.17], [0.45, -0.17], [0.7, 0], [0.45, 0.17], [-0.55, 0.17]]}
    - {shape: extrusion, size: [0.85, 0.9, 0.08], position: [-0.1, 1.15, 0.12],
       rotation: [0, 0, 176], color: pale_timber, outline: *arrow}
    - {prefab: timber_beam, size: [0.66, 0.06, 0.02], position: [0.1, 1.6, 0.17],
       rotation: [0, 0, 5]}
    - {prefab: lamp_glass, position: [0, 2.15, 0]}

# Low and open, so that it hides nobody.
stairs_up:
  children:
    - {prefab: masonry_block, size: [1.1, 1, 0.32], position: [0, -0.34, 0.5], color: cream,
       repeat: {count: 4, offset: [0, 0.2, -0.3]}}
    - {shape: extrusion, size: [1, 1, 0.18], position: [0.62, 0, 0], rotation: [0, 90, 0],
       outline: [[-0.68, 0], [0.6, 0], [0.6, 1], [0.3, 1], [-0.68, 0.3]], color: dark_stone,
       mirror: x}
    - {shape: cylinder, sides: 8, size: [1, 2.2, 0.5], position: [0, 1.85, -0.4], color: lamplight,
       glow: 1, opacity: 0.18, no_shadow: true,
       light: {color: lamplight, range: 6, strength: 0.7, halo: 2}}
# The floor cannot be cut, so its steps narrow and darken to seem to sink.
stairs_down:
  children:
    - {shape: box, size: [1.9, 0.06, 2.1], position: [0, 0.03, 0], color: dark}
    - {shape: box, size: [1.7, 0.06, 0.32], position: [0, 0.09, 0.9], color: cream}
    - {shape: box, size: [1.5, 0.06, 0.28], position: [0, 0.07, 0.5], color: stone}
    - {shape: box, size: [1.3, 0.06, 0.24], position: [0, 0.06, 0.14], color: dark_stone}
    - {shape: box, size: [1.1, 0.06, 0.2], position: [0, 0.05, -0.18], color: "#565064"}
    - {shape: box, size: [0.9, 0.06, 0.16], position: [0, 0.04, -0.46], color: "#383246"}
    - {prefab: masonry_block, size: [0.2, 0.24, 2.2], position: [1, 0.12, 0], color: stone,
       mirror: x}
    - {prefab: masonry_block, size: [0.26, 1.5, 0.26], position: [1, 0.75, -1.05], color: stone,
       mirror: x}
    - {prefab: masonry_block, size: [2.4, 0.26, 0.34], position: [0, 1.6, -1.05], color: stone}
    - {shape: box, size: [1.8, 1.5, 0.06], position: [0, 0.75, -1.08], color: dark}
    - {prefab: lamp_glass, position: [1, 1.9, -1.05], mirror: x}
