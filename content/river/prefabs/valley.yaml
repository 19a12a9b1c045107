# What stands on the banks, each with its foot at the origin and its front toward +z.
palette:
  timber: "#a9774b"
  dark_timber: "#7a5539"
  pale_timber: "#cfa36c"
  plaster: "#f6ecd6"
  roof: "#5b86a6"
  stone: "#b3aca6"
  old_stone: "#948c9c"
  gold: "#f0bb45"
  lamplight: "#ffd98a"
  flame: "#ff9a3c"
  reed: "#6f9c4a"
  pad: "#5da35f"
  petal: "#f7b9cf"

arch: {shape: extrusion,
       outline: [[-0.5, 0], [0.5, 0], [0.5, 0.62], [0.32, 0.86], [0, 1], [-0.32, 0.86],
                 [-0.5, 0.62]]}
roof_end: {shape: extrusion, outline: [[-0.5, 0], [0.5, 0], [0, 1]]}

lancet:
  children:
    - {prefab: arch, size: [0.8, 1.5, 0.1], color: stone}
    - {prefab: arch, size: [0.54, 1.22, 0.14], position: [0, 0.12, 0], color: lamplight, glow: 0.7}

chapel:
  color: plaster
  children:
    - {shape: box, size: [5.3, 1.4, 6.3], position: [0, -0.3, -2], color: stone}
    - {shape: box, size: [5, 2.6, 6], position: [0, 1.7, -2]}
    - {prefab: roof_end, size: [5, 2.1, 6], position: [0, 3, -2]}
    - {shape: box, size: [3.9, 0.26, 6.7], bevel: 0.08, position: [1.42, 4.02, -2],
       rotation: [0, 0, -40], color: roof, mirror: x}
    - {shape: box, size: [2.3, 6.2, 2.2], taper: 0.08, position: [0, 2.6, 1.2]}
    - {shape: box, size: [2.5, 0.2, 2.4], position: [0, 3.9, 1.2], color: stone}
    - {shape: lathe, sides: 4, faceted: true, position: [0, 0, 1.2], rotation: [0, 45, 0],
       color: roof, outline: [[1.95, 5.6], [1.9, 5.8], [1, 6.5], [0, 8]]}
    - {prefab: cross, position: [0, 8.4, 1.2], scale: 3.6}
    - {prefab: arch, size: [1.1, 1.3, 2.22], position: [0, 4.15, 1.2], color: dark_timber}
    - {shape: lathe, sides: 8, position: [0, 4.35, 2.25], color: gold, gloss: 0.5, glow: 0.2,
       outline: [[0.38, 0], [0.25, 0.18], [0.2, 0.55], [0, 0.7]]}
    - {prefab: arch, size: [1.7, 2.3, 0.2], position: [0, 0.2, 2.3], color: stone}
    - {prefab: arch, size: [1.25, 2, 0.26], position: [0, 0.2, 2.3], color: lamplight, glow: 0.7}
    - {shape: cylinder, sides: 10, size: [0.8, 0.2, 0.8], position: [0, 3.15, 2.25],
       rotation: [90, 0, 0], color: roof, glow: 0.3}
    - {shape: box, size: [2.4, 0.8, 1.2], bevel: 0.06, position: [0, -0.2, 2.8], color: stone}
    - {prefab: lancet, position: [1.82, 1, 1], mirror: x}
    - {prefab: lancet, position: [2.5, 1, -0.2], rotation: [0, 90, 0], mirror: x,
       repeat: {count: 3, offset: [0, 0, -1.8]}}

lantern_post:
  children:
    - {shape: box, size: [0.14, 2.1, 0.14], position: [0, 1, 0], color: dark_timber}
    - {shape: box, size: [0.26, 0.36, 0.26], taper: -0.3, position: [0, 2.2, 0], color: lamplight,
       glow: 0.9}
    - {shape: cone, sides: 4, faceted: true, size: [0.62, 0.26, 0.62], position: [0, 2.5, 0],
       rotation: [0, 45, 0], color: dark_timber}

pile: {shape: cylinder, sides: 7, faceted: true, size: [0.28, 2, 0.28], color: dark_timber}

# Reaches toward +x from its root on the bank.
dock:
  children:
    - {shape: box, size: [0.42, 0.12, 1.5], bevel: 0.03, position: [0.1, 0.02, 0],
       color: pale_timber, repeat: {count: 7, offset: [0.46, 0, 0]}}
    - {shape: box, size: [3.1, 0.18, 1.2], position: [1.45, -0.13, 0], color: dark_timber}
    - {prefab: pile, position: [1.2, -0.6, 0.72], repeat: {count: 2, offset: [1.7, 0, 0]}}
    - {prefab: pile, position: [1.2, -0.6, -0.72], repeat: {count: 2, offset: [1.7, 0, 0]}}

column:
  color: old_stone
  children:
    - {shape: box, size: [1.2, 0.6, 1.2], bevel: 0.08, position: [0, 0.1, 0]}
    - {shape: cylinder, sides: 8, faceted: true, size: [0.85, 1.7, 0.85], position: [0, 1.2, 0],
       rotation: [0, 0, 3]}

ruin:
  color: old_stone
  children:
    - {shape: box, size: [0.9, 0.8, 1], bevel: 0.1, position: [1.5, 0.3, 0], mirror: x,
       repeat: {count: 3, offset: [0, 0.82, 0]}}
    - position: [0, 2.2, 0]
      children:
        - {shape: box, size: [0.85, 0.8, 1], bevel: 0.1, position: [1.44, 0.44, 0],
           rotation: [0, 0, 17], repeat: {count: 4, turn: [0, 0, 31]}}
    - {shape: box, size: [0.9, 0.7, 0.9], bevel: 0.1, position: [-0.4, 0.2, 1.2],
       rotation: [10, 30, 14]}
    - {prefab: column, position: [-3.4, 0, 0.4]}

campfire:
  children:
    - {shape: sphere, sides: 5, faceted: true, size: [0.4, 0.3, 0.34], position: [0.6, 0.06, 0],
       color: old_stone, repeat: {count: 8, turn: [0, 45, 0]}}
    - tag: flag
      children:
        - {shape: cone, sides: 5, faceted: true, size: [0.7, 1, 0.6], position: [0.05, 0.5, 0],
           rotation: [0, 0, -6], color: flame, glow: 0.9}
        - {shape: cone, sides: 4, faceted: true, size: [0.45, 0.6, 0.4], position: [-0.1, 0.3, 0.2],
           rotation: [0, 0, 12], color: lamplight, glow: 1}

signpost:
  children:
    - {shape: box, size: [0.16, 1.9, 0.16], position: [0, 0.85, 0], color: dark_timber}
    - {shape: extrusion, size: [1, 1, 0.08], position: [0.1, 1.45, 0.11], rotation: [0, 0, 5],
       color: pale_timber,
       outline: [[-0.6, -0.22], [0.45, -0.22], [0.75, 0], [0.45, 0.22], [-0.6, 0.22]]}
    - {prefab: cross, position: [0.1, 1.46, 0.15], color: dark_timber}

toadstool:
  children:
    - {shape: cylinder, sides: 5, size: [0.16, 0.34, 0.16], position: [0, 0.15, 0], color: plaster}
    - {shape: lathe, sides: 7, outline: [[0.3, 0.28], [0.2, 0.44], [0, 0.5]], color: flame}

reeds:
  sway: 7
  color: reed
  children:
    - {prefab: blade, size: [0.16, 1.3, 0.12], position: [0.16, 0.55, 0], rotation: [0, 0, -10],
       repeat: {count: 4, turn: [0, 100, 0], offset: [0, -0.1, 0]}}
    - {shape: cylinder, sides: 4, size: [0.11, 0.34, 0.11], position: [0.25, 1.05, 0],
       rotation: [0, 0, -10], color: dark_timber, no_shadow: true}

# These two float, so they are placed at the water's level above the bed.
lily:
  tag: bob
  children:
    - {shape: cone, sides: 8, size: [0.9, 0.04, 0.9], color: pad, no_shadow: true}
    - {shape: cone, sides: 7, size: [0.55, 0.04, 0.55], position: [0.7, 0, 0.45], color: pad,
       no_shadow: true}
    - {shape: cone, sides: 6, faceted: true, size: [0.36, 0.2, 0.36], position: [0, 0.1, 0],
       rotation: [180, 0, 0], color: petal, glow: 0.3, no_shadow: true}

duck:
  tag: bob
  color: plaster
  children:
    - {shape: sphere, sides: 7, size: [0.75, 0.45, 0.5], position: [0, 0.05, 0]}
    - {shape: sphere, sides: 6, size: 0.32, position: [0.28, 0.36, 0]}
    - {shape: cone, sides: 4, size: [0.12, 0.2, 0.16], position: [0.5, 0.34, 0],
       rotation: [0, 0, -90], color: flame}
    - {shape: cone, sides: 4, size: [0.24, 0.3, 0.24], position: [-0.38, 0.2, 0],
       rotation: [0, 0, 50]}
