# Priests and devils, with their feet at the origin and their faces toward +z. The game moves the
# parts tagged `body`, `head`, `arm`, `tail` and `arrow`. An arm hangs down from its shoulder, and
# the second is the first turned half round, so that one gesture suits both.
palette:
  robe: "#3f4da3"
  linen: "#fffaf0"
  gold: "#ffc53d"
  skin: "#ffcfa3"
  blush: "#f79a86"
  scarlet: "#ec3f35"
  ember: "#ff8a5c"
  wine: "#7d1f3c"
  ink: "#2b2140"

ball: {shape: sphere, sides: 5}
spot: {shape: cone, sides: 8, rotation: [90, 0, 0], no_shadow: true}

cross:
  shape: extrusion
  size: [1, 1, 0.04]
  color: gold
  glow: 0.25
  outline: [[-0.035, -0.17], [0.035, -0.17], [0.035, 0], [0.11, 0], [0.11, 0.07], [0.035, 0.07],
            [0.035, 0.14], [-0.035, 0.14], [-0.035, 0.07], [-0.11, 0.07], [-0.11, 0], [-0.035, 0]]

priest_head:
  tag: head
  position: [0, 1.08, 0]
  children:
    - {shape: sphere, sides: 10, size: [0.8, 0.72, 0.74], position: [0, 0.32, 0], color: skin,
       glow: 0.15}
    - {prefab: spot, size: [0.09, 0.04, 0.13], position: [0.14, 0.37, 0.355], color: ink, mirror: x}
    - {prefab: spot, size: [0.14, 0.03, 0.1], position: [0.25, 0.25, 0.29], rotation: [100, 38, 0],
       color: blush, mirror: x}
    - {prefab: ball, size: 0.13, position: [0, 0.29, 0.38], color: blush}
    - {shape: extrusion, size: [1, 1, 0.04], color: linen, position: [0, 0.2, 0.35],
       rotation: [14, 0, 0], glow: 0.2,
       outline: [[0, 0.05], [0.12, 0.04], [0.23, -0.07], [0.08, -0.06], [0, -0.01], [-0.08, -0.06],
                 [-0.23, -0.07], [-0.12, 0.04]]}
    - {prefab: ball, size: [0.18, 0.26, 0.3], position: [0.37, 0.37, -0.04], color: linen,
       mirror: x}
    - position: [0, 0.54, -0.04]
      rotation: [-8, 0, 0]
      children:
        - {shape: lathe, sides: 10, size: [1, 1, 0.88], color: linen, glow: 0.1,
           outline: [[0.33, 0], [0.39, 0.28], [0.25, 0.54], [0, 0.74]]}
        - {shape: lathe, sides: 10, size: [1, 1, 0.9], color: gold, gloss: 0.4,
           outline: [[0.36, -0.03], [0.38, 0.09]]}
        - {prefab: cross, position: [0, 0.31, 0.33], rotation: [-10, 0, 0], scale: 0.9}

priest_arm:
  children:
    - tag: arm
      position: [0.26, 0.94, 0]
      rotation: [0, 0, 25]
      children:
        - {shape: cylinder, sides: 7, size: [0.3, 0.46, 0.3], taper: 0.4, position: [0, -0.22, 0]}
        - {prefab: ball, size: 0.2, position: [0, -0.5, 0], color: skin}

priest:
  name: priest
  color: robe
  collider: {shape: capsule, size: [1, 2.3, 1], center: [0, 1.15, 0]}
  children:
    - tag: body
      children:
        - {shape: lathe, sides: 10,
           outline: [[0.48, 0.08], [0.42, 0.45], [0.33, 0.88], [0.2, 1.06]]}
        - {shape: lathe, sides: 10, color: gold, outline: [[0.5, 0.03], [0.49, 0.13]]}
        - {shape: lathe, sides: 10, color: linen, glow: 0.15,
           outline: [[0.39, 0.86], [0.33, 1.02], [0.25, 1.12]]}
        - {prefab: cross, position: [0, 0.6, 0.4], rotation: [-11, 0, 0]}
        - {prefab: priest_arm, repeat: {count: 2, turn: [0, 180, 0]}}
        - {prefab: priest_head}

devil_head:
  tag: head
  position: [0, 0.88, 0]
  children:
    - {shape: sphere, sides: 12, size: [0.92, 0.76, 0.78], position: [0, 0.34, 0], gloss: 0.3,
       glow: 0.12}
    - position: [0.17, 0.44, 0.345]
      rotation: [-14, 22, 0]
      mirror: x
      children:
        - {prefab: spot, size: [0.22, 0.04, 0.21], color: gold, glow: 0.8, position: [0, 0, 0.02]}
        - {prefab: spot, size: [0.08, 0.04, 0.13], position: [-0.015, -0.01, 0.04], color: ink}
        - {shape: box, size: [0.27, 0.065, 0.06], position: [0, 0.1, 0.02], rotation: [0, 0, 22],
           color: ink, no_shadow: true}
    - position: [0, 0.21, 0.36]
      rotation: [14, 0, 0]
      children:
        - {shape: extrusion, color: ink, size: [1, 1, 0.06],
           outline: [[-0.28, 0.09], [-0.2, -0.05], [0, -0.12], [0.2, -0.05], [0.28, 0.09],
                     [0, 0.04]]}
        - {shape: extrusion, size: [1, 1, 0.04], color: linen, glow: 0.5, position: [0, 0, 0.02],
           outline: [[-0.24, 0.065], [-0.15, -0.06], [-0.1, -0.015], [0.1, -0.015], [0.15, -0.06],
                     [0.24, 0.065], [0, 0.028]]}
    - position: [0.29, 0.66, 0.02]
      rotation: [0, 0, -36]
      color: linen
      mirror: x
      children:
        - {shape: cylinder, sides: 6, size: [0.23, 0.24, 0.23], taper: 0.25, position: [0, 0.05, 0]}
        - {shape: cone, sides: 6, size: [0.18, 0.32, 0.18], position: [-0.09, 0.25, 0],
           rotation: [0, 0, 38]}
    - {shape: cone, sides: 4, size: [0.2, 0.28, 0.1], position: [0.53, 0.4, 0],
       rotation: [0, 0, -68], mirror: x}

devil_arm:
  children:
    - tag: arm
      position: [0.26, 0.8, 0]
      rotation: [0, 0, 25]
      children:
        - {shape: cylinder, sides: 6, size: [0.15, 0.38, 0.15], position: [0, -0.18, 0]}
        - {prefab: ball, size: 0.21, position: [0, -0.4, 0]}

devil:
  name: devil
  color: scarlet
  collider: {shape: capsule, size: [1, 1.9, 1], center: [0, 0.95, 0]}
  children:
    - tag: body
      children:
        - {shape: sphere, sides: 8, size: [0.7, 0.82, 0.62], position: [0, 0.56, 0], gloss: 0.3}
        - {prefab: ball, sides: 6, size: [0.42, 0.48, 0.26], position: [0, 0.52, 0.23],
           color: ember}
        - {shape: cylinder, sides: 6, size: [0.26, 0.3, 0.3], taper: 0.35,
           position: [0.16, 0.15, 0.02], color: wine, mirror: x}
        - {shape: extrusion, size: [1, 1, 0.04], color: wine, position: [0.15, 0.78, -0.25],
           rotation: [0, 20, 0], mirror: x,
           outline: [[0, -0.1], [0.2, -0.16], [0.3, -0.02], [0.46, -0.08], [0.5, 0.1], [0.66, 0.12],
                     [0.42, 0.42], [0, 0.14]]}
        - tag: tail
          position: [0.1, 0.3, -0.22]
          children:
            - {shape: extrusion, size: [1, 1, 0.07],
               outline: [[0, -0.02], [0.3, -0.17], [0.55, -0.1], [0.66, 0.13], [0.78, 0.1],
                         [0.68, 0.38], [0.47, 0.17], [0.59, 0.15], [0.5, -0.03], [0.31, -0.09],
                         [0, 0.08]]}
        - {prefab: devil_arm, repeat: {count: 2, turn: [0, 180, 0]}}
        - {prefab: devil_head}

arrow:
  tag: arrow
  scale: 1.5
  children:
    - {shape: extrusion, size: [0.8, 0.8, 0.14], position: [0, 0.08, 0], glow: 0.8, no_shadow: true,
       outline: &arrow [[0, 0], [0.34, 0.36], [0.14, 0.36], [0.14, 0.66], [-0.14, 0.66],
                        [-0.14, 0.36], [-0.34, 0.36]]}
    - {shape: extrusion, size: [1.05, 1, 0.08], color: ink, no_shadow: true, outline: *arrow}

# Under and over those whom a hint is about.
marker: {shape: torus, sides: 16, size: [1.2, 0.2, 1.2], color: gold, glow: 0.9, no_shadow: true,
         hidden: true}
priest_marker: {prefab: marker, children: [{position: [0, 2.35, 0], children: [{prefab: arrow}]}]}
devil_marker: {prefab: marker, children: [{position: [0, 1.7, 0.3], children: [{prefab: arrow}]}]}
