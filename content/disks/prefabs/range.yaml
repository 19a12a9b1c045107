# The range's buildings and fittings, each with its foot at the origin and its front toward +z.
# The game turns parts tagged `spin` about their z, and sways those tagged `flag` about their y.
palette:
  dark_timber: "#7a5539"
  pale_timber: "#cfa36c"
  cream: "#f3e8cf"
  brick: "#b85c48"
  slate: "#5f7f9c"
  straw: "#e2bf66"
  stone: "#a8a3a0"
  iron: "#565c6b"
  dark: "#3a3340"
  turf: "#79a548"
  clay: "#d9834a"

# Flies toward +x from the origin.
pennant:
  tag: flag
  children:
    - {shape: extrusion, size: [1, 1, 0.05], rotation: [0, -12, 0],
       outline: [[0, -0.55], [0.9, -0.45], [0.9, 0.35], [0, 0.55]]}
    - {shape: extrusion, size: [1, 1, 0.05], outline: [[0, -0.45], [1.3, -0.2], [0, 0.35]],
       position: [0.88, 0, 0.19], rotation: [0, 22, 0]}

flagpole:
  color: brick
  children:
    - {shape: cylinder, sides: 5, size: [0.26, 7.4, 0.26], taper: 0.35, position: [0, 3.5, 0],
       color: cream}
    - {shape: sphere, sides: 6, size: 0.36, position: [0, 7.3, 0], color: straw}
    - {prefab: pennant, position: [0, 6.5, 0]}

clay_stack:
  color: clay
  children:
    - {shape: cylinder, sides: 10, size: [0.44, 0.065, 0.44], taper: 0.3, position: [0, 0.03, 0],
       repeat: {count: 3, offset: [0.012, 0.065, 0]}}
    - {shape: cone, sides: 8, size: [0.2, 0.02, 0.2], position: [0.024, 0.205, 0], color: cream}

clay_crate:
  prefab: crate
  children:
    - {prefab: clay_stack, position: [0.22, 0.55, 0.05], mirror: x}

shard: {shape: extrusion, color: clay, size: [1, 1, 0.08], rotation: [-80, 0, 0], no_shadow: true,
        outline: [[-0.2, -0.1], [0.22, -0.14], [0.03, 0.22]]}

# Throws toward +z.
trap:
  children:
    - {shape: box, size: [0.9, 0.6, 1.1], bevel: 0.1, position: [0, 0.3, 0], color: slate}
    - {shape: box, size: [0.3, 0.12, 2.2], position: [0, 0.75, 0.9], rotation: [-10, 0, 0],
       color: iron}
    - {prefab: clay_stack, scale: [2, 3, 2], position: [0, 0.6, -0.15]}

tower_side:
  children:
    - {prefab: beam, size: [0.42, 9.2, 0.42], bevel: 0.07, position: [1.5, 4.4, 1.5],
       rotation: [-2.5, 0, 2.5]}
    - {prefab: beam, size: [3, 0.26, 0.16], position: [0, 4.6, 1.5]}
    - {prefab: beam, size: [4.7, 0.2, 0.12], position: [0, 2.7, 1.57], rotation: [0, 0, 49],
       color: dark_timber}
    - {prefab: beam, size: [4.5, 0.2, 0.12], position: [0, 6.6, 1.4], rotation: [0, 0, -52],
       color: dark_timber}
    - {shape: box, size: [0.85, 0.6, 0.85], taper: 0.2, position: [1.7, 0.25, 1.7], color: stone}
    - {prefab: beam, size: [0.24, 3.1, 0.24], position: [1.5, 10.5, 1.5]}

tower:
  color: brick
  children:
    - {prefab: tower_side, repeat: {count: 4, turn: [0, 90, 0]}}
    - {prefab: beam, size: [4, 0.36, 4], bevel: 0.08, position: [0, 8.9, 0], color: pale_timber}
    - {shape: box, size: [3.1, 0.62, 3.1], position: [0, 9.39, 0], color: cream}
    - {shape: box, size: [3.3, 0.16, 3.3], position: [0, 9.72, 0]}
    - {shape: lathe, sides: 4, faceted: true, rotation: [0, 45, 0],
       outline: [[3.1, 11.8], [3.1, 12.05], [1.5, 12.9], [0, 14.3]]}
    - {shape: cylinder, sides: 5, size: [0.12, 2, 0.12], position: [0, 15, 0], color: cream}
    - {prefab: pennant, position: [0, 15.5, 0], scale: 0.75}

left_tower:
  prefab: tower
  children:
    - {prefab: trap, position: [0.7, 9.3, 0.9], rotation: [0, 38, 0], scale: 1.2}

right_tower:
  prefab: tower
  children:
    - {prefab: trap, position: [-0.7, 9.3, 0.9], rotation: [0, -38, 0], scale: 1.2}

bunker:
  children:
    - {shape: sphere, sides: 8, faceted: true, size: [6.4, 2.6, 3.6], position: [0, 0, -0.7],
       color: turf}
    - {shape: box, size: [3.4, 1.2, 1.8], position: [0, 0.5, 0.2], color: dark}
    - {prefab: beam, size: [3.5, 0.45, 0.2], position: [0, 0.2, 1.15], color: cream}
    - {prefab: beam, size: [0.4, 1.2, 2.1], bevel: 0.06, position: [1.7, 0.55, 0.25], mirror: x}
    - {shape: box, size: [4.3, 0.26, 2.5], bevel: 0.08, position: [0, 1.25, 0.25],
       rotation: [4, 0, 0], color: brick}
    - {shape: box, size: [0.9, 0.5, 0.4], position: [0, 0.55, 1], color: slate}
    - {shape: box, size: [0.3, 0.12, 0.9], position: [0, 0.75, 1.4], rotation: [-15, 0, 0],
       color: stone}

stand:
  children:
    - {shape: box, size: [0.56, 0.14, 3], position: [-5.7, 0.93, 1.3], color: pale_timber,
       texture: wood, repeat: {count: 20, offset: [0.6, 0, 0]}}
    - {shape: box, size: [12, 0.9, 2.8], position: [0, 0.42, 1.3], color: dark_timber}
    - {prefab: beam, size: [0.26, 1.05, 0.26], bevel: 0.05, position: [-5.85, 1.45, 0],
       repeat: {count: 4, offset: [3.9, 0, 0]}}
    - {shape: box, size: [0.36, 0.1, 0.36], bevel: 0.04, position: [-5.85, 2, 0], color: cream,
       repeat: {count: 4, offset: [3.9, 0, 0]}}
    - {prefab: beam, size: [11.7, 0.17, 0.2], bevel: 0.04, position: [0, 1.74, 0]}
    - {prefab: bunting, position: [-5.85, 0.28, 0.13], scale: 0.325,
       repeat: {count: 3, offset: [3.9, 0, 0]}}

tent:
  color: slate
  children:
    - {shape: cylinder, sides: 8, faceted: true, size: [5, 2.8, 5], taper: 0.06,
       position: [0, 1, 0], rotation: [0, 22.5, 0], color: cream}
    - {shape: lathe, sides: 8, faceted: true, rotation: [0, 22.5, 0],
       outline: [[2.8, 2.1], [2.8, 2.5], [1.1, 3.5], [0, 4.8]]}
    - {prefab: gable, size: [1.6, 2.3, 0.3], position: [0, 0, 2.2], color: dark}
    - {prefab: pennant, position: [0, 5, 0], scale: 0.5, color: cream}

sailboat:
  color: cream
  children:
    - {shape: box, size: [3.2, 0.7, 1.2], taper: -0.35, position: [0, 0.3, 0], color: brick}
    - {shape: extrusion, size: [1, 1, 0.05], glow: 0.3, outline: [[-1.8, 1], [0.2, 1], [0.2, 5]]}
    - {shape: extrusion, size: [1, 1, 0.05], glow: 0.3, outline: [[0.5, 1], [1.9, 1], [0.5, 4.2]]}
