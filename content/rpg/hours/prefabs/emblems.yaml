# The icons of the hero's skills, centred on the origin and facing +z. The blade's lie on red
# dials, and the hours' on blue.
palette:
  crimson: "#8f2f3a"
  indigo: "#2c3678"
  steel: "#e4ecf5"
  brass: "#f2bd45"
  flame: "#ff7a33"
  spark: "#ffe95c"
  frost: "#a8e8ff"
  linen: "#fbf3dc"
  ink: "#2a2233"

emblem_dial: {shape: cylinder, sides: 16, size: [1.04, 0.04, 1.04], position: [0, 0, -0.06],
              rotation: [90, 0, 0], color: indigo}
emblem_red_dial: {prefab: emblem_dial, color: crimson}
emblem_mark: {shape: extrusion, size: [1, 1, 0.1], glow: 0.45, outline: [[0, 0], [1, 0], [0, 1]]}

cleave_emblem:
  color: steel
  children:
    - {prefab: emblem_red_dial}
    - {prefab: emblem_mark, color: brass,
       outline: [[-0.45, 0], [-0.28, 0.17], [0, 0.23], [0.24, 0.14], [0.34, 0.3], [0.05, 0.44], [-0.27, 0.33]]}
    - position: [0.08, -0.06, 0.05]
      rotation: [0, 0, -35]
      children:
        - {prefab: emblem_mark,
           outline: [[-0.04, -0.42], [0.04, -0.42], [0.04, -0.25], [0.17, -0.25], [0.17, -0.17], [0.08, -0.17],
                     [0.08, 0.34], [0, 0.48], [-0.08, 0.34], [-0.08, -0.17], [-0.17, -0.17], [-0.17, -0.25],
                     [-0.04, -0.25]]}

whirl_emblem:
  color: "#a8ecd8"
  children: [{prefab: emblem_red_dial}, {prefab: whirlwind_emblem, scale: 0.88}]

charge_emblem:
  color: spark
  children: [{prefab: emblem_red_dial}, {prefab: dash_emblem, scale: 0.85}]

drum_emblem:
  color: brass
  children:
    - {prefab: emblem_red_dial}
    - {prefab: emblem_mark, outline: [[-0.33, 0], [-0.33, -0.3], [0, -0.39], [0.33, -0.3], [0.33, 0]]}
    - {prefab: emblem_mark, position: [-0.27, 0, 0.02], color: crimson, glow: 0,
       outline: [[0, -0.28], [0.09, -0.1], [0.18, -0.28]], repeat: {count: 3, offset: [0.18, 0, 0]}}
    - {shape: cylinder, sides: 12, size: [0.68, 0.18, 0.24], rotation: [90, 0, 0], color: linen, glow: 0.45}
    - {shape: box, size: [0.07, 0.44, 0.06], position: [0.2, 0.26, 0.1], rotation: [0, 0, -50],
       color: steel, glow: 0.45, mirror: x}

iron_emblem:
  color: steel
  children:
    - {prefab: emblem_red_dial}
    - {prefab: emblem_mark, outline: [[-0.32, 0.3], [-0.3, -0.1], [0, -0.42], [0, 0.4]]}
    - {prefab: emblem_mark, color: "#8f9cb0", outline: [[0.32, 0.3], [0.3, -0.1], [0, -0.42], [0, 0.4]]}
    - {shape: box, size: 0.17, position: [0, 0.03, 0.04], rotation: [0, 0, 45], color: brass, glow: 0.45}

noon_emblem:
  color: flame
  children: [{prefab: emblem_dial}, {prefab: aura_emblem, scale: 0.95}]

dawn_emblem:
  color: frost
  children: [{prefab: emblem_dial}, {prefab: frost_emblem, scale: 0.92}]

midnight_emblem:
  color: spark
  children:
    - {prefab: emblem_dial}
    - {prefab: goods_moon, scale: [0.8, 0.8, 0.4], position: [-0.05, 0, 0], color: "#b8a8f2"}
    - {prefab: emblem_mark, position: [0.1, 0, 0.06],
       outline: [[0.2, 0.44], [-0.19, -0.05], [-0.01, -0.05], [-0.14, -0.44], [0.24, 0.1], [0.06, 0.1]]}

hound_emblem:
  color: brass
  children:
    - {prefab: emblem_dial}
    - {prefab: emblem_mark, mirror: x,
       outline: [[0, -0.4], [0.12, -0.34], [0.17, -0.13], [0.32, 0], [0.3, 0.42], [0.11, 0.2], [0, 0.21]]}
    - {shape: box, size: [0.1, 0.08, 0.14], position: [0.14, 0.03, 0], rotation: [0, 0, 20], color: ink,
       mirror: x}
    - {shape: box, size: [0.14, 0.1, 0.14], position: [0, -0.27, 0], color: ink}

well_emblem:
  color: "#58c6ff"
  children:
    - {prefab: emblem_dial}
    - {prefab: emblem_mark,
       outline: [[0, 0.45], [-0.25, 0.02], [-0.28, -0.17], [-0.17, -0.34], [0, -0.4], [0.17, -0.34],
                 [0.28, -0.17], [0.25, 0.02]]}
    - {prefab: emblem_mark, position: [0, 0, 0.03], color: linen,
       outline: [[-0.15, -0.02], [-0.18, -0.17], [-0.06, -0.28], [-0.1, -0.15]]}
