# What stands in a level. Each has its foot at the origin, faces +z, and fits a cell of 1 m.
palette:
  stone: "#c2b8a6"
  dark_stone: "#8f887e"
  timber: "#9a6a3c"
  dark_timber: "#66452b"
  iron: "#4a4852"
  brass: "#e2b04e"
  fire: "#ff6a1a"
  embers: "#ffe08a"
  leaf: "#6fa04c"
  magic: "#7fd6ff"
  rift: "#a983ff"

masonry_block: {shape: box, bevel: 0.04, color: stone}
masonry_drum: {shape: cylinder, sides: 8, faceted: true, color: stone}
leaf_clump: {shape: sphere, sides: 7, faceted: true}

flame:
  shape: lathe
  sides: 5
  faceted: true
  outline: [[0.04, -0.14], [0.12, -0.03], [0.07, 0.13], [0, 0.3]]
  color: fire
  glow: 1
  no_shadow: true
  light: {range: 7, strength: 0.9, flicker: 0.22, halo: 1.7}
  children:
    - {shape: cone, sides: 4, faceted: true, size: [0.1, 0.24, 0.1], position: [0.07, 0.1, 0.03],
       rotation: [8, 0, -14], color: embers, glow: 1, no_shadow: true}

torch:
  children:
    - {prefab: masonry_drum, size: [0.34, 0.16, 0.34], taper: 0.3, position: [0, 0.08, 0],
       color: dark_stone}
    - {prefab: masonry_drum, size: [0.11, 1.5, 0.11], position: [0, 0.85, 0], color: dark_timber}
    - {prefab: masonry_drum, size: [0.14, 0.18, 0.14], taper: -0.9, position: [0, 1.62, 0],
       color: iron}
    - {prefab: flame, position: [0, 1.84, 0]}

brazier:
  children:
    - {prefab: masonry_block, size: [0.62, 0.16, 0.62], position: [0, 0.08, 0], color: dark_stone}
    - {prefab: masonry_drum, size: [0.42, 0.6, 0.42], taper: 0.3, position: [0, 0.45, 0]}
    - {shape: lathe, sides: 8, faceted: true, color: iron,
       outline: [[0.14, 0.72], [0.4, 0.88], [0.45, 1.04], [0.36, 1.04], [0.3, 0.96]]}
    - {prefab: flame, scale: 1.9, position: [0, 1.24, 0],
       light: {range: 10, strength: 1.3, flicker: 0.25, halo: 2.6}}

fire_bowl:
  children:
    - {prefab: masonry_drum, size: [0.26, 0.2, 0.26], taper: -0.9, position: [0, 0.1, 0], color: iron}
    - {prefab: flame, scale: 1.25, position: [0, 0.34, 0]}

pillar:
  children:
    - {prefab: masonry_block, size: [0.9, 0.26, 0.9], position: [0, 0.13, 0], color: dark_stone}
    - {prefab: masonry_drum, size: [0.76, 0.16, 0.76], taper: 0.15, position: [0, 0.34, 0]}
    - {prefab: masonry_drum, size: [0.6, 2.2, 0.6], taper: 0.14, position: [0, 1.5, 0]}
    - {prefab: masonry_drum, size: [0.54, 0.2, 0.54], taper: -0.35, position: [0, 2.66, 0]}
    - {prefab: masonry_block, size: [0.82, 0.22, 0.82], position: [0, 2.87, 0]}

tree:
  tag: wild
  color: leaf
  children:
    - {prefab: masonry_drum, size: [0.46, 2.2, 0.46], taper: 0.4, position: [0, 1, 0],
       color: dark_timber}
    - {prefab: leaf_clump, size: [2.3, 2, 2.3], position: [0, 3, 0], rotation: [12, 0, 8]}
    - {prefab: leaf_clump, size: [1.5, 1.3, 1.5], position: [0.8, 2.35, 0.1],
       rotation: [-15, 20, 10], repeat: {count: 3, turn: [0, 115, 0], offset: [0, 0.08, 0]}}

shrub:
  tag: wild
  color: "#5b9150"
  children:
    - {prefab: leaf_clump, size: [1.05, 1, 1.05], position: [0, 0.4, 0], rotation: [10, 0, 12]}
    - {prefab: leaf_clump, size: 0.66, position: [0.34, 0.22, 0.2], rotation: [0, 30, -20]}

# It fills a gap that runs along x in a wall of 3 m. The leaf turns about y, on its hinge.
door:
  children:
    - {prefab: masonry_block, size: [0.16, 2.3, 1.16], position: [0.52, 1.15, 0], mirror: x}
    - {prefab: masonry_block, size: [1.4, 0.34, 1.2], position: [0, 2.42, 0]}
    - {prefab: masonry_block, size: [1.04, 0.5, 1.1], position: [0, 2.8, 0]}
    - tag: leaf
      position: [-0.44, 0, 0]
      children:
        - {shape: box, size: [0.22, 2.22, 0.1], bevel: 0.02, position: [0.11, 1.13, 0],
           color: timber, repeat: {count: 4, offset: [0.22, 0, 0]}}
        - {shape: box, size: [0.86, 0.11, 0.14], position: [0.44, 0.5, 0], color: iron,
           repeat: {count: 2, offset: [0, 1.25, 0]}}
        - {shape: sphere, sides: 8, size: [0.12, 0.12, 0.26], position: [0.73, 1.1, 0],
           color: brass, gloss: 0.6}

# The lid turns about x, on its hinge: to -100 degrees when it is open.
chest:
  color: timber
  children:
    - {shape: box, size: [0.86, 0.42, 0.58], bevel: 0.03, position: [0, 0.21, 0]}
    - {shape: box, size: [0.72, 0.02, 0.44], position: [0, 0.42, 0], color: dark_timber}
    - {shape: box, size: [0.1, 0.42, 0.62], position: [0.3, 0.21, 0], color: brass, mirror: x}
    - tag: lid
      position: [0, 0.42, -0.29]
      children:
        - {shape: extrusion, size: [1, 1, 0.86], position: [0, 0, 0.29], rotation: [0, 90, 0],
           outline: &lid [[-0.29, 0], [0.29, 0], [0.26, 0.13], [0.12, 0.23], [-0.12, 0.23],
                          [-0.26, 0.13]], faceted: true}
        - {shape: extrusion, size: [1.07, 1.1, 0.1], position: [0.3, 0, 0.29], rotation: [0, 90, 0],
           outline: *lid, faceted: true, color: brass, gloss: 0.5, mirror: x}
        - {shape: box, size: [0.15, 0.2, 0.06], bevel: 0.02, position: [0, -0.01, 0.6],
           color: brass, gloss: 0.5}

portal:
  color: rift
  children:
    - {prefab: masonry_drum, size: [1.9, 0.14, 1.9], taper: 0.08, position: [0, 0.07, 0],
       color: dark_stone}
    - {shape: torus, sides: 9, faceted: true, size: [2, 0.3, 2.5], position: [0, 1.25, 0],
       rotation: [90, 0, 0], color: stone}
    - {shape: sphere, size: [1.5, 2, 0.1], position: [0, 1.25, 0], glow: 0.9, opacity: 0.8,
       no_shadow: true, light: {color: rift, range: 6, flicker: 0.1, halo: 3.4}}
    - {shape: sphere, size: [0.8, 1.15, 0.2], position: [0, 1.25, 0], color: "#e9dcff", glow: 1,
       opacity: 0.6, no_shadow: true}

herb:
  color: "#4fae6a"
  children:
    - {prefab: leaf_clump, sides: 4, size: [0.46, 0.06, 0.2], position: [0.2, 0.15, 0],
       rotation: [0, 0, 32], repeat: {count: 5, turn: [0, 72, 0]}}
    - {shape: cone, sides: 3, size: [0.06, 0.56, 0.06], position: [0.06, 0.28, 0],
       rotation: [0, 0, -14], repeat: {count: 3, turn: [0, 120, 0], offset: [0, -0.05, 0]},
       children: [{prefab: leaf_clump, sides: 5, size: 0.15, position: [0, 0.26, 0], color: magic,
                   glow: 0.7}]}

potion:
  color: "#e5484d"
  children:
    - {shape: sphere, size: [0.32, 0.3, 0.32], position: [0, 0.15, 0], gloss: 0.9, glow: 0.35}
    - {shape: cylinder, size: [0.11, 0.14, 0.11], position: [0, 0.34, 0], color: "#dcecf2",
       gloss: 0.9}
    - {shape: cylinder, size: [0.09, 0.08, 0.09], taper: -0.3, position: [0, 0.44, 0], color: timber}

shrine:
  color: magic
  children:
    - {prefab: masonry_drum, size: [1.2, 0.18, 1.2], position: [0, 0.09, 0], color: dark_stone}
    - {prefab: masonry_drum, size: [0.9, 0.18, 0.9], position: [0, 0.27, 0]}
    - {prefab: masonry_block, size: [0.5, 0.7, 0.5], taper: 0.25, position: [0, 0.7, 0]}
    - {prefab: masonry_drum, size: [0.46, 0.16, 0.46], taper: -0.6, position: [0, 1.11, 0]}
    - {shape: lathe, sides: 5, faceted: true, outline: [[0, -0.3], [0.2, -0.05], [0, 0.42]],
       position: [0, 1.6, 0], glow: 0.8, gloss: 0.7, no_shadow: true,
       light: {color: magic, range: 6, strength: 0.9, halo: 2}}
