# Projectiles, which fly along +z, and emblems, which face +z. Each is centred on the origin, and
# can be a skill's icon.
palette:
  flame: "#ff7a33"
  spark: "#ffe08a"
  frost: "#8fdcff"
  snow: "#eefaff"
  steel: "#ccd6e2"
  timber: "#c99a62"
  feather: "#e8485c"
  wind: "#a8ecd8"
  spirit: "#b892f2"

fireball:
  color: flame
  children:
    - {shape: lathe, sides: 7, faceted: true, rotation: [90, 0, 0], glow: 1, no_shadow: true,
       outline: [[0, -0.7], [0.13, -0.28], [0.24, -0.02], [0.2, 0.12]]}
    - {shape: sphere, sides: 6, faceted: true, size: 0.38, position: [0, 0, 0.1], color: spark,
       glow: 1, no_shadow: true}
    - {shape: cone, sides: 3, size: [0.16, 0.44, 0.16], position: [0, 0.2, -0.24],
       rotation: [-72, 0, 0], glow: 1, no_shadow: true, repeat: {count: 3, turn: [0, 0, 120]}}

arrow:
  color: feather
  children:
    - {shape: box, size: [0.05, 0.05, 0.8], color: timber}
    - {shape: cone, sides: 4, faceted: true, size: [0.2, 0.26, 0.12], position: [0, 0, 0.48],
       rotation: [90, 0, 0], color: steel, glow: 0.4}
    - {shape: extrusion, size: [1, 1, 0.02], rotation: [90, 0, 0], glow: 0.4,
       outline: [[0, -0.16], [-0.12, -0.28], [-0.12, -0.46], [0, -0.38], [0.12, -0.46], [0.12, -0.28]],
       repeat: {count: 2, turn: [0, 0, 90]}}

skill_icicle: {shape: lathe, sides: 4, faceted: true, rotation: [90, 0, 0], gloss: 0.7, glow: 0.6,
               no_shadow: true, outline: [[0, -0.35], [0.16, -0.12], [0, 0.5]]}

ice_shard:
  color: frost
  children:
    - {prefab: skill_icicle}
    - {prefab: skill_icicle, scale: 0.45, position: [0.2, 0, -0.3], color: snow, mirror: x}

fire_emblem:
  color: flame
  children:
    - {shape: extrusion, size: [1, 1, 0.1], glow: 0.45,
       outline: [[-0.14, -0.44], [0.14, -0.44], [0.33, -0.24], [0.31, 0.18], [0.19, 0.06], [0, 0.5],
                 [-0.14, 0.16], [-0.24, 0.28], [-0.34, -0.2]]}
    - {shape: extrusion, size: [1, 1, 0.1], glow: 0.45, position: [0, 0, 0.05], color: spark,
       outline: [[0, -0.38], [0.16, -0.24], [0.02, 0.1], [-0.16, -0.22]]}

frost_emblem:
  color: frost
  children:
    - {shape: extrusion, size: [1, 1, 0.1], glow: 0.45, repeat: {count: 6, turn: [0, 0, 60]},
       outline: [[0, 0.06], [0.11, 0.3], [0, 0.5], [-0.11, 0.3]]}
    - {shape: cylinder, sides: 6, size: [0.24, 0.14, 0.24], rotation: [90, 0, 0], color: snow, glow: 0.5}

whirlwind_emblem:
  color: wind
  children:
    - {shape: extrusion, size: [1, 1, 0.1], glow: 0.45, repeat: {count: 3, turn: [0, 0, 120]},
       outline: [[-0.02, 0.08], [0.12, 0.05], [0.13, 0.26], [-0.03, 0.43], [-0.38, 0.38],
                 [-0.13, 0.3], [-0.02, 0.2]]}

dash_emblem:
  color: spark
  children:
    - {shape: extrusion, size: [1, 1, 0.1], glow: 0.45, position: [-0.4, 0, 0], repeat: {count: 2, offset: [0.38, 0, 0]},
       outline: [[0, 0.36], [0.22, 0], [0, -0.36], [0.22, -0.36], [0.46, 0], [0.22, 0.36]]}

# A paw print.
summon_emblem:
  color: spirit
  children:
    - {shape: extrusion, size: [1, 1, 0.1], glow: 0.45,
       outline: [[-0.18, -0.4], [0, -0.35], [0.18, -0.4], [0.28, -0.25], [0.09, 0.02], [-0.09, 0.02],
                 [-0.28, -0.25]]}
    - {shape: cylinder, sides: 6, size: [0.2, 0.1, 0.26], position: [-0.34, 0.06, 0],
       rotation: [90, 0, 0], glow: 0.45, mirror: x}
    - {shape: cylinder, sides: 6, size: [0.21, 0.1, 0.29], position: [-0.13, 0.27, 0],
       rotation: [90, 0, 0], glow: 0.45, mirror: x}

# A sun.
aura_emblem:
  color: spark
  children:
    - {shape: sphere, sides: 8, faceted: true, size: [0.46, 0.46, 0.2], glow: 0.6}
    - {shape: extrusion, size: [1, 1, 0.1], glow: 0.45, color: flame, repeat: {count: 8, turn: [0, 0, 45]},
       outline: [[-0.1, 0.28], [0.1, 0.28], [0, 0.5]]}

# A heart.
passive_emblem:
  color: feather
  children:
    - {shape: extrusion, size: [1, 1, 0.2], bevel: 0.07, glow: 0.45,
       outline: [[0, -0.42], [0.4, 0.02], [0.42, 0.24], [0.28, 0.38], [0.12, 0.36], [0, 0.22],
                 [-0.12, 0.36], [-0.28, 0.38], [-0.42, 0.24], [-0.4, 0.02]]}
