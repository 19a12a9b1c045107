# Each is centred on the origin, and flies along +z.
palette:
  brass: "#f2bd45"
  weed: "#3f9455"
  acid: "#c050b0"

sun_bolt:
  color: "#ffb62e"
  children:
    - {shape: sphere, sides: 7, faceted: true, size: 0.4, color: "#fff3b8", glow: 2.5,
       no_shadow: true}
    - {shape: cone, sides: 4, faceted: true, size: [0.16, 0.24, 0.16], position: [0, 0, 0.29],
       rotation: [90, 0, 0], glow: 2, no_shadow: true, repeat: {count: 8, turn: [0, 45, 0]}}

spark:
  color: "#ffd92e"
  children:
    - {shape: extrusion, size: [1, 1, 0.07],
       outline: [[0, 0.5], [-0.17, 0.02], [-0.03, 0.05], [-0.1, -0.5], [0.17, 0.12], [0.03, 0.08]],
       rotation: [90, 0, 0], glow: 1.2, no_shadow: true}

pumpkin:
  children:
    - {prefab: pumpkin_rind, scale: 0.5}
    - {shape: box, size: [0.07, 0.16, 0.07], taper: 0.3, position: [0, 0.24, 0],
       rotation: [0, 0, 14], color: weed}

spit:
  color: acid
  children:
    - {shape: lathe, sides: 7, faceted: true,
       outline: [[0, -0.42], [0.13, -0.12], [0.2, 0.06], [0.12, 0.2], [0, 0.24]],
       rotation: [90, 0, 0], glow: 0.9, gloss: 0.7, no_shadow: true}
    - {shape: sphere, sides: 5, faceted: true, size: 0.13, position: [0.13, 0.06, -0.4], glow: 0.9,
       no_shadow: true}
    - {shape: sphere, sides: 5, faceted: true, size: 0.09, position: [-0.1, -0.04, -0.55],
       glow: 0.9, no_shadow: true}

brass_bolt:
  color: brass
  children:
    - {shape: extrusion, size: [1, 1, 0.05], outline: [[0, 0.55], [0.14, 0.2], [0.04, 0.25],
       [0.04, -0.25], [0.14, -0.45], [0, -0.38], [-0.14, -0.45], [-0.04, -0.25], [-0.04, 0.25],
       [-0.14, 0.2]], rotation: [90, 0, 0], glow: 1.2, no_shadow: true,
       repeat: {count: 2, turn: [0, 0, 90]}}

snowball:
  color: "#d4ecff"
  children:
    - {shape: sphere, sides: 7, faceted: true, size: 0.62}
    - {shape: cone, sides: 4, faceted: true, size: [0.2, 0.3, 0.2], position: [0, 0.3, -0.1],
       rotation: [-30, 0, 0], color: "#5fb4f0", glow: 0.5, repeat: {count: 5, turn: [0, 0, 72]}}
