# What lives in the fields, the mere and the pass. The root's colour is the one that a status dyes.
palette:
  tan: "#c98f62"
  ink: "#2a2233"
  linen: "#efe3c8"
  snow: "#f6f3ec"
  leather: "#7d4e30"
  dark_leather: "#54372a"
  dark_iron: "#3d4256"
  crimson: "#e03a3a"
  straw: "#e8c66c"
  rose: "#f29a9a"
  teal: "#2fb5a8"
  spirit: "#7ff2ff"
  lamplight: "#ffd27a"
  ember: "#ff8a0a"
  leaf: "#5fa845"
  weed: "#3f9455"
  ivory: "#f0e6c8"
  ice: "#9fe6ff"
  acid: "#b6f03c"
  rind: "#f2801e"
  sack: "#d9b98a"
  wasp_gold: "#ffb81f"
  wing: "#e6f6ff"
  bristle: "#2e222b"
  belly: "#f7e6a8"
  wart: "#8a3aa8"
  gullet: "#7a1f3d"
  frost_skin: "#7fd0dc"
  pale_fur: "#aebbe6"
  alarm: "#f52a1a"
  shell: "#39d0d8"
  dark_toad: "#b8521c"
  fen_fire: "#ff4a9a"

beetle_leg: {shape: extrusion, size: [1, 1, 0.08],
    outline: [[0, 0.04], [0.24, 0.1], [0.36, -0.24], [0.2, 0], [0, -0.05]], color: ink}

beetle:
  color: "#5a48d8"
  children:
    - children:
        - tag: beast
          position: [0, 0.38, 0]
          children:
            - tag: leg_left
              position: [0.26, -0.14, 0.24]
              children:
                - {prefab: beetle_leg, rotation: [0, -26.4, 0]}
            - tag: leg_right
              position: [0.26, -0.14, 0]
              children:
                - {prefab: beetle_leg}
            - tag: leg_left
              position: [0.26, -0.14, -0.24]
              children:
                - {prefab: beetle_leg, rotation: [0, 26.4, 0]}
            - tag: leg_right
              position: [-0.26, -0.14, 0.24]
              children:
                - {prefab: beetle_leg, rotation: [0, 206.4, 0]}
            - tag: leg_left
              position: [-0.26, -0.14, 0]
              children:
                - {prefab: beetle_leg, rotation: [0, 180, 0]}
            - tag: leg_right
              position: [-0.26, -0.14, -0.24]
              children:
                - {prefab: beetle_leg, rotation: [0, 153.6, 0]}
            - {shape: sphere, sides: 6, faceted: true, size: [0.62, 0.36, 0.84],
               position: [0, -0.1, -0.06], color: ink}
            - {shape: sphere, sides: 8, faceted: true, size: [0.5, 0.56, 0.92],
               position: [0.15, 0.04, -0.1], rotation: [0, -5, -14], gloss: 0.7, mirror: x}
            - {shape: sphere, sides: 5, faceted: true, size: [0.17, 0.07, 0.22],
               position: [0.22, 0.27, -0.02], rotation: [0, 0, -24], color: shell, glow: 0.3,
               mirror: x}
            - {shape: sphere, sides: 5, faceted: true, size: [0.12, 0.06, 0.15],
               position: [0.22, 0.22, -0.3], rotation: [-22, 0, -24], color: shell, glow: 0.3,
               mirror: x}
            - tag: head
              position: [0, 0, 0.3]
              children:
                - {shape: box, size: [0.46, 0.32, 0.32], bevel: 0.1, position: [0, -0.02, 0.08],
                   color: "#2f2666", gloss: 0.5}
                - {shape: extrusion, size: [1, 1, 0.09], outline: [[0, 0], [0.2, -0.02],
                   [0.36, 0.14], [0.38, 0.42], [0.26, 0.2], [0.16, 0.3], [0.14, 0.16], [0, 0.14]],
                   position: [0, 0.04, 0.1], rotation: [0, -90, 0], color: wasp_gold}
                - tag: eyes
                  position: [0, 0, 0.235]
                  children:
                    - {shape: box, size: [0.12, 0.09, 0.04], position: [0.13, 0, 0],
                       rotation: [0, 0, 16], color: ember, glow: 1.2, mirror: x}
                - tag: jaw
                  position: [0, -0.13, 0.2]
                  children:
                    - {shape: extrusion, size: [1, 1, 0.06],
                       outline: [[0.06, 0], [0.17, 0], [0.2, 0.14], [0.05, 0.28], [0.11, 0.13]],
                       rotation: [90, 0, 0], color: ivory, mirror: x}

boar_leg:
  children:
    - {shape: box, size: [0.17, 0.3, 0.2], taper: -0.4, position: [0, -0.1, 0]}
    - {shape: box, size: [0.18, 0.09, 0.22], position: [0, -0.275, 0.01], color: bristle}

boar:
  color: "#7a4038"
  scale: 1.1
  children:
    - tag: beast
      position: [0, 0.54, 0]
      children:
        - tag: leg_left
          position: [0.22, -0.22, 0.3]
          children:
            - {prefab: boar_leg}
        - tag: leg_right
          position: [-0.22, -0.22, 0.3]
          children:
            - {prefab: boar_leg}
        - tag: leg_right
          position: [0.22, -0.22, -0.3]
          children:
            - {prefab: boar_leg}
        - tag: leg_left
          position: [-0.22, -0.22, -0.3]
          children:
            - {prefab: boar_leg}
        - {shape: box, size: [0.58, 0.52, 0.7], bevel: 0.16, position: [0, -0.01, -0.22]}
        - {shape: box, size: [0.74, 0.72, 0.62], bevel: 0.2, taper: 0.1, position: [0, 0.08, 0.14]}
        - {shape: cone, sides: 4, faceted: true, size: [0.2, 0.36, 0.36], position: [0, 0.53, 0.3],
           rotation: [-28, 0, 0], color: bristle, repeat: {count: 4, offset: [0, -0.065, -0.21]}}
        - {shape: box, size: [0.05, 0.3, 0.08], position: [0.29, 0.06, -0.18], rotation: [0, 0, 6],
           color: tan, mirror: x, repeat: {count: 2, offset: [0, 0, -0.15]}}
        - tag: tail
          position: [0, 0.14, -0.56]
          children:
            - {shape: cone, sides: 4, faceted: true, size: [0.1, 0.3, 0.1],
               position: [0, 0.04, -0.1], rotation: [-60, 0, 0], color: bristle}
        - tag: head
          position: [0, 0, 0.42]
          children:
            - {shape: box, size: [0.52, 0.48, 0.4], bevel: 0.12, position: [0, 0, 0.1]}
            - {shape: box, size: [0.34, 0.3, 0.27], taper: 0.15, position: [0, -0.08, 0.38],
               rotation: [90, 0, 0]}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.3, 0.07, 0.24],
               position: [0, -0.07, 0.55], rotation: [90, 0, 0], color: rose}
            - {shape: box, size: [0.05, 0.09, 0.02], position: [0.06, -0.07, 0.585], color: ink,
               mirror: x}
            - {shape: cone, sides: 4, faceted: true, size: [0.22, 0.28, 0.1],
               position: [0.26, 0.28, 0.04], rotation: [0, 0, -38], color: bristle, mirror: x}
            - tag: eyes
              position: [0, 0.11, 0.295]
              children:
                - {shape: box, size: [0.11, 0.07, 0.04], position: [0.15, 0, 0],
                   rotation: [0, 0, 22], color: ember, glow: 1.2, mirror: x}
            - tag: jaw
              position: [0, -0.2, 0.2]
              children:
                - {shape: box, size: [0.3, 0.08, 0.3], position: [0, -0.02, 0.14], color: bristle}
                - {shape: extrusion, size: [1, 1, 0.09], outline: [[0, 0], [0.16, -0.01],
                   [0.27, 0.14], [0.25, 0.4], [0.17, 0.16], [0, 0.1]],
                   position: [0.13, -0.02, 0.22], rotation: [0, -35, 0], color: ivory, mirror: x}

wasp_wing:
  color: wing
  children:
    - {shape: extrusion, size: [1, 1, 0.02], outline: [[0, 0], [0.3, 0.14], [0.62, 0.12],
       [0.68, -0.02], [0.42, -0.07], [0.44, -0.22], [0.22, -0.2]], rotation: [90, 0, 0],
       opacity: 0.8, glow: 0.3}

wasp:
  color: "#3a2438"
  children:
    - tag: flier
      position: [0, 1.1, 0]
      children:
        - {shape: sphere, sides: 8, faceted: true, size: [0.38, 0.38, 0.42]}
        - {shape: sphere, sides: 6, faceted: true, size: [0.42, 0.4, 0.16],
           position: [0, 0.01, 0.12], color: ember}
        - {shape: box, size: [0.04, 0.3, 0.04], position: [0.12, -0.26, 0.08],
           rotation: [20, 0, 12], mirror: x, repeat: {count: 2, offset: [0, 0, -0.14]}}
        - tag: wing_left
          position: [0.08, 0.17, 0]
          children:
            - {prefab: wasp_wing}
        - tag: wing_right
          position: [-0.08, 0.17, 0]
          children:
            - {prefab: wasp_wing, rotation: [0, 0, 180]}
        - tag: tail
          position: [0, -0.04, -0.16]
          children:
            - rotation: [-98, 0, 0]
              children:
                - {shape: lathe, sides: 8, faceted: true,
                   outline: [[0.06, 0], [0.22, 0.14], [0.26, 0.32], [0.2, 0.52], [0.07, 0.66]],
                   gloss: 0.5}
                - {shape: cylinder, sides: 8, faceted: true, size: [0.47, 0.1, 0.47], taper: -0.1,
                   position: [0, 0.19, 0], color: wasp_gold}
                - {shape: cylinder, sides: 8, faceted: true, size: [0.53, 0.1, 0.53], taper: 0.12,
                   position: [0, 0.39, 0], color: wasp_gold}
                - {shape: cylinder, sides: 8, faceted: true, size: [0.33, 0.06, 0.33], taper: 0.3,
                   position: [0, 0.57, 0], color: wasp_gold}
                - {shape: cone, sides: 4, faceted: true, size: [0.12, 0.32, 0.12],
                   position: [0, 0.79, 0], color: acid, glow: 1}
        - tag: head
          position: [0, 0.04, 0.24]
          children:
            - {shape: sphere, sides: 8, faceted: true, size: [0.38, 0.34, 0.3],
               position: [0, 0, 0.08], color: wasp_gold}
            - tag: eyes
              position: [0, 0.04, 0.16]
              children:
                - {shape: sphere, sides: 6, faceted: true, size: [0.17, 0.24, 0.18],
                   position: [0.13, 0, 0], rotation: [0, 0, -18], color: alarm, glow: 0.6,
                   mirror: x}
            - {shape: extrusion, size: [1, 1, 0.03],
               outline: [[0, 0], [0.08, 0.24], [0.24, 0.3], [0.11, 0.2], [0.04, 0]],
               position: [0.04, 0.14, 0.12], rotation: [30, 0, 0], mirror: x}
            - {shape: cone, sides: 4, faceted: true, size: [0.08, 0.16, 0.08],
               position: [0.06, -0.18, 0.17], rotation: [160, 0, -20], mirror: x}

scarecrow:
  color: "#8a3f9e"
  children:
    - tag: pole
      children:
        - prefab: joint_hips
          position: [0, 0.72, 0]
          children:
            - {shape: box, size: [0.1, 0.7, 0.1], position: [0, -0.38, 0], color: dark_leather}
            - {shape: cone, sides: 4, faceted: true, size: [0.2, 0.36, 0.12],
               position: [0, -0.08, 0.17], rotation: [160, 0, 0], color: straw,
               repeat: {count: 6, turn: [0, 60, 0]}}
            - prefab: joint_chest
              children:
                - {shape: cylinder, sides: 6, faceted: true, size: [0.66, 0.56, 0.5], taper: 0.25,
                   position: [0, 0.18, 0]}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.63, 0.06, 0.49],
                   position: [0, 0.08, 0], color: linen}
                - {shape: box, size: [0.16, 0.16, 0.03], position: [0.1, 0.28, 0.2],
                   rotation: [-8, 14, 12], color: teal}
                - {shape: cone, sides: 4, faceted: true, size: [0.16, 0.24, 0.08],
                   position: [0, 0.48, 0.22], rotation: [100, 0, 0], color: straw,
                   repeat: {count: 7, turn: [0, 51.429, 0]}}
                - tag: cape
                  position: [0, 0.4, -0.2]
                  children:
                    - {shape: extrusion, size: [1, 1, 0.04], outline: [[-0.2, 0], [-0.3, -0.66],
                       [-0.14, -0.5], [0, -0.74], [0.12, -0.52], [0.3, -0.64], [0.2, 0]]}
                - prefab: joint_arm_left
                  position: [0.28, 0.39, 0]
                  children:
                    - {shape: box, size: [0.2, 0.46, 0.2], taper: 0.2, position: [0, -0.17, 0]}
                    - {shape: box, size: [0.22, 0.05, 0.22], position: [0, -0.36, 0], color: linen}
                    - {shape: cone, sides: 4, faceted: true, size: [0.12, 0.3, 0.08],
                       position: [0.06, -0.5, 0], rotation: [0, 0, -155], color: straw,
                       repeat: {count: 3, turn: [0, 120, 0]}}
                - prefab: joint_arm_right
                  position: [-0.28, 0.39, 0]
                  children:
                    - {shape: box, size: [0.2, 0.46, 0.2], taper: 0.2, position: [0, -0.17, 0]}
                    - {shape: box, size: [0.22, 0.05, 0.22], position: [0, -0.36, 0], color: linen}
                    - {shape: cone, sides: 4, faceted: true, size: [0.12, 0.3, 0.08],
                       position: [0.06, -0.5, 0], rotation: [0, 0, -155], color: straw,
                       repeat: {count: 3, turn: [0, 120, 0]}}
                - prefab: joint_head
                  children:
                    - {shape: box, size: [0.54, 0.5, 0.5], bevel: 0.16, position: [0, 0.25, 0],
                       color: sack}
                    - {shape: cylinder, sides: 6, faceted: true, size: [0.17, 0.03, 0.17],
                       position: [0.12, 0.29, 0.245], rotation: [90, 0, 0], color: ink, mirror: x}
                    - tag: eyes
                      position: [0, 0.29, 0.255]
                      children:
                        - {shape: box, size: [0.07, 0.07, 0.04], position: [0.12, 0, 0],
                           rotation: [0, 0, 45], color: ember, glow: 1.2, mirror: x}
                    - {shape: cone, sides: 4, faceted: true, size: [0.09, 0.24, 0.09],
                       position: [0, 0.21, 0.35], rotation: [90, 0, 0], color: rind}
                    - {shape: box, size: [0.3, 0.025, 0.03], position: [0, 0.12, 0.235],
                       color: ink}
                    - {shape: box, size: [0.02, 0.09, 0.03], position: [-0.1, 0.12, 0.24],
                       color: ink, repeat: {count: 4, offset: [0.067, 0, 0]}}
                    - position: [0, 0.46, -0.04]
                      rotation: [-18, 0, 10]
                      color: "#33283f"
                      children:
                        - {shape: lathe, sides: 7, faceted: true,
                           outline: [[0.52, -0.03], [0.27, 0.05], [0.17, 0.36]]}
                        - {shape: cone, sides: 7, faceted: true, size: [0.34, 0.4, 0.34],
                           position: [0.08, 0.48, 0], rotation: [0, 0, -32]}
                        - {shape: cylinder, sides: 7, faceted: true, size: [0.55, 0.08, 0.55],
                           taper: 0.1, position: [0, 0.1, 0], color: crimson}

toad:
  color: "#f08a2c"
  scale: 1.1
  children:
    - tag: hopper
      children:
        - {shape: sphere, sides: 9, faceted: true, size: [0.9, 0.6, 0.96],
           position: [0, 0.32, -0.1], rotation: [-16, 0, 0], gloss: 0.4}
        - tag: leg_left
          position: [0.38, 0.24, -0.2]
          children:
            - {shape: sphere, sides: 6, faceted: true, size: [0.28, 0.42, 0.52],
               position: [0.04, 0, 0], rotation: [-20, 20, 0], color: dark_toad}
            - {shape: extrusion, size: [1, 1, 0.06], outline: [[0, -0.1], [0.17, 0.24],
               [0.06, 0.19], [0, 0.3], [-0.06, 0.19], [-0.17, 0.24]], position: [0.1, -0.21, 0.06],
               rotation: [90, 30, 0], color: dark_toad}
        - tag: leg_right
          position: [-0.38, 0.24, -0.2]
          children:
            - {shape: sphere, sides: 6, faceted: true, size: [0.28, 0.42, 0.52],
               position: [-0.04, 0, 0], rotation: [-20, -20, 0], color: dark_toad}
            - {shape: extrusion, size: [1, 1, 0.06], outline: [[0, -0.1], [0.17, 0.24],
               [0.06, 0.19], [0, 0.3], [-0.06, 0.19], [-0.17, 0.24]], position: [-0.1, -0.21, 0.06],
               rotation: [90, -30, 0], color: dark_toad}
        - {shape: box, size: [0.12, 0.32, 0.13], taper: -0.4, position: [0.29, 0.16, 0.26],
           rotation: [-10, 0, 10], color: dark_toad, mirror: x}
        - {shape: extrusion, size: [1, 1, 0.05],
           outline: [[0, -0.06], [0.12, 0.16], [0, 0.12], [-0.12, 0.16]],
           position: [0.32, 0.025, 0.3], rotation: [90, 10, 0], color: dark_toad, mirror: x}
        - tag: throat
          position: [0, 0.24, 0.24]
          children:
            - {shape: sphere, sides: 8, faceted: true, size: [0.56, 0.36, 0.44], color: belly}
        - {shape: cylinder, sides: 10, faceted: true, size: [0.76, 0.1, 0.62], taper: -0.08,
           position: [0, 0.37, 0.2], color: belly}
        - {shape: cylinder, sides: 10, faceted: true, size: [0.72, 0.04, 0.58],
           position: [0, 0.425, 0.2], color: gullet}
        - tag: tongue
          position: [0, 0.45, 0.1]
          children:
            - {shape: box, size: [0.16, 0.03, 0.34], position: [0, 0, 0.17], color: rose}
        - {shape: sphere, sides: 5, faceted: true, size: 0.17, position: [0.17, 0.58, -0.2],
           color: wart, glow: 0.3, mirror: x}
        - {shape: sphere, sides: 5, faceted: true, size: 0.14, position: [0.27, 0.46, -0.36],
           color: wart, glow: 0.3, mirror: x}
        - {shape: sphere, sides: 5, faceted: true, size: 0.19, position: [0, 0.5, -0.43],
           color: wart, glow: 0.3}
        - tag: head
          position: [0, 0.45, -0.04]
          children:
            - {shape: lathe, sides: 10, faceted: true,
               outline: [[0.43, 0], [0.41, 0.09], [0.28, 0.2], [0, 0.24]], position: [0, 0, 0.22],
               scale: [1, 1, 0.82], gloss: 0.4}
            - {shape: sphere, sides: 7, faceted: true, size: 0.29, position: [0.22, 0.22, 0.25],
               mirror: x}
            - {shape: box, size: [0.03, 0.03, 0.03], position: [0.06, 0.13, 0.5], color: ink,
               mirror: x}
            - tag: eyes
              position: [0, 0.24, 0.33]
              children:
                - {shape: sphere, sides: 8, faceted: true, size: [0.22, 0.21, 0.18],
                   position: [0.23, 0, 0], color: acid, glow: 0.7, mirror: x}
                - {shape: box, size: [0.11, 0.04, 0.04], position: [0.235, 0.02, 0.075],
                   rotation: [0, 0, 14], color: ink, mirror: x}

wisp:
  color: fen_fire
  children:
    - tag: flier
      position: [0, 1.1, 0]
      light: {color: fen_fire, range: 3, strength: 0.35}
      children:
        - {shape: sphere, sides: 8, faceted: true, size: [0.58, 0.54, 0.54], color: "#ffe0ee",
           glow: 0.5}
        - tag: flame
          position: [0, 0, -0.07]
          children:
            - {shape: lathe, sides: 7, faceted: true,
               outline: [[0, -0.34], [0.3, -0.16], [0.35, 0.08], [0.2, 0.36], [0, 0.8]],
               rotation: [-16, 0, 0], glow: 0.7}
            - {shape: cone, sides: 4, faceted: true, size: [0.22, 0.44, 0.2],
               position: [0.27, 0.3, -0.04], rotation: [-10, 0, -24], glow: 0.7, mirror: x}
        - tag: eyes
          position: [0, 0.1, 0.25]
          children:
            - {shape: extrusion, size: [1, 1, 0.1],
               outline: [[0.04, -0.05], [0.16, -0.06], [0.2, 0.1], [0.05, 0.03]], color: ink,
               mirror: x}
        - {shape: cylinder, sides: 6, faceted: true, size: [0.1, 0.08, 0.1],
           position: [0, -0.04, 0.28], rotation: [90, 0, 0], color: ink}
        - tag: tail
          position: [0, -0.24, -0.08]
          children:
            - {shape: cone, sides: 5, faceted: true, size: [0.26, 0.5, 0.26],
               position: [0, -0.16, -0.1], rotation: [-150, 0, 0], glow: 0.8}
        - tag: orbit
          children:
            - {shape: extrusion, size: [1, 1, 0.05], outline: [[0.05, 0.22], [-0.09, -0.03],
               [-0.01, -0.03], [-0.05, -0.22], [0.09, 0.04], [0.01, 0.04]], position: [0, 0, 0.55],
               rotation: [-30, 0, 0], color: "#ffd92e", glow: 1,
               repeat: {count: 3, turn: [0, 120, 0]}}

# Its shield is the lid of a barrel.
drowned:
  prefab: unarmed_skeleton
  color: "#2f7a5a"
  scale: 1.1
  children:
    - prefab: joint_hips
      children:
        - {shape: extrusion, size: [1, 1, 0.03], outline: [[-0.06, 0], [0.06, 0], [0.09, -0.16],
           [0.02, -0.28], [0.05, -0.4], [-0.05, -0.26], [-0.02, -0.14]], position: [0, 0, 0.24],
           rotation: [-12, 0, 0], color: weed, repeat: {count: 5, turn: [0, 72, 0]}}
        - prefab: joint_chest
          children:
            - {shape: cone, sides: 5, faceted: true, size: [0.14, 0.14, 0.14],
               position: [-0.33, 0.53, 0], rotation: [0, 0, 30], color: rose}
            - {shape: extrusion, size: [1, 1, 0.06], outline: [[0, 0], [0.06, 0], [0.1, 0.14],
               [0.22, 0.2], [0.19, 0.25], [0.1, 0.22], [0.09, 0.38], [0.02, 0.37], [0.02, 0.2],
               [-0.06, 0.28], [-0.1, 0.23], [0, 0.12]], position: [0.33, 0.48, -0.04],
               rotation: [0, 0, -20], color: "#ff7a6a"}
            - prefab: joint_arm_left
              children:
                - position: [0.1, -0.3, 0.12]
                  rotation: [0, 35, 0]
                  children:
                    - {shape: cylinder, sides: 8, faceted: true, size: [0.62, 0.06, 0.62],
                       rotation: [90, 0, 0], color: leather}
                    - {shape: box, size: [0.6, 0.07, 0.08], position: [0, 0.13, 0],
                       color: dark_iron, repeat: {count: 2, offset: [0, -0.26, 0]}}
                    - {shape: cone, sides: 4, faceted: true, size: [0.13, 0.2, 0.06],
                       position: [0, 0.09, 0.05], color: "#ff7a6a",
                       repeat: {count: 5, turn: [0, 0, 72]}}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - {shape: extrusion, size: [1, 1, 0.05], outline: [[0.1, -0.04], [0.5, -0.07],
                       [0.7, 0], [0.8, 0.18], [0.6, 0.09], [0.1, 0.05]], rotation: [0, -90, 0],
                       color: "#b8683f"}
                    - {shape: box, size: [0.08, 0.22, 0.05], position: [0, 0, 0.1],
                       color: dark_iron}
            - prefab: joint_head
              children:
                - {shape: extrusion, size: [1, 1, 0.05], outline: [[0, 0], [0.1, 0.36], [-0.1, 0.4],
                   [-0.3, 0.28], [-0.39, 0], [-0.28, -0.28], [0, -0.39], [0.28, -0.28], [0.39, 0],
                   [0.3, 0.26]], position: [0, 0.6, -0.03], rotation: [80, 0, 10], color: leaf}
                - {shape: cone, sides: 4, faceted: true, size: [0.12, 0.18, 0.08],
                   position: [0, 0.7, 0.06], rotation: [35, 0, 0], color: rose,
                   repeat: {count: 5, turn: [0, 72, 0]}}
                - {shape: extrusion, size: [1, 1, 0.03], outline: [[-0.06, 0], [0.06, 0],
                   [0.09, -0.2], [0.02, -0.35], [0.05, -0.5], [-0.05, -0.325], [-0.02, -0.175]],
                   position: [0.29, 0.57, 0.1], rotation: [0, 70, 0], color: weed, mirror: x}
                - {shape: extrusion, size: [1, 1, 0.03], outline: [[-0.06, 0], [0.06, 0],
                   [0.09, -0.24], [0.02, -0.42], [0.05, -0.6], [-0.05, -0.39], [-0.02, -0.21]],
                   position: [0.1, 0.56, -0.29], color: weed, mirror: x}
                - {shape: box, size: [0.09, 0.09, 0.02], position: [0.115, 0.345, 0.3],
                   color: spirit, glow: 1.2, mirror: x}

wolf_leg:
  children:
    - {shape: box, size: [0.12, 0.36, 0.14], taper: -0.6, position: [0, -0.13, 0]}
    - {shape: box, size: [0.15, 0.09, 0.2], position: [0, -0.315, 0.03], color: pale_fur}

frost_wolf:
  color: "#3f4f86"
  scale: 1.15
  children:
    - tag: beast
      position: [0, 0.54, 0]
      children:
        - tag: leg_left
          position: [0.17, -0.18, 0.3]
          children:
            - {prefab: wolf_leg}
        - tag: leg_right
          position: [-0.17, -0.18, 0.3]
          children:
            - {prefab: wolf_leg}
        - tag: leg_right
          position: [0.17, -0.18, -0.3]
          children:
            - {prefab: wolf_leg}
        - tag: leg_left
          position: [-0.17, -0.18, -0.3]
          children:
            - {prefab: wolf_leg}
        - {shape: box, size: [0.4, 0.36, 0.8], bevel: 0.11, position: [0, 0, -0.1]}
        - {shape: box, size: [0.56, 0.54, 0.46], bevel: 0.16, position: [0, 0.05, 0.22]}
        - {shape: cone, sides: 4, faceted: true, size: [0.28, 0.42, 0.16],
           position: [0, 0.31, 0.34], rotation: [-48, 0, 0], color: pale_fur,
           repeat: {count: 7, turn: [0, 0, 51.429]}}
        - {shape: cone, sides: 4, faceted: true, size: [0.17, 0.42, 0.22],
           position: [0, 0.44, 0.06], rotation: [-28, 0, 0], color: ice, glow: 0.5, gloss: 0.7,
           repeat: {count: 3, offset: [0, -0.08, -0.19]}}
        - tag: tail
          position: [0, 0.1, -0.48]
          children:
            - {shape: lathe, sides: 5, faceted: true,
               outline: [[0.05, 0], [0.14, 0.28], [0.11, 0.4]], rotation: [-80, 0, 0]}
            - {shape: cone, sides: 5, faceted: true, size: [0.22, 0.28, 0.22],
               position: [0, 0.094, -0.53], rotation: [-80, 0, 0], color: ice, glow: 0.4}
        - tag: head
          position: [0, 0.18, 0.44]
          children:
            - {shape: box, size: [0.42, 0.34, 0.36], bevel: 0.09, position: [0, 0.04, 0.08]}
            - {shape: box, size: [0.22, 0.3, 0.13], taper: 0.25, position: [0, 0, 0.38],
               rotation: [90, 0, 0], color: pale_fur}
            - {shape: box, size: [0.1, 0.07, 0.07], position: [0, 0.05, 0.52], color: ink}
            - {shape: cone, sides: 4, faceted: true, size: [0.19, 0.28, 0.11],
               position: [0.14, 0.32, 0], rotation: [-8, 0, -10], mirror: x}
            - {shape: cone, sides: 4, faceted: true, size: [0.05, 0.11, 0.05],
               position: [0.065, -0.1, 0.46], rotation: [180, 0, 0], color: snow, mirror: x}
            - tag: eyes
              position: [0, 0.11, 0.255]
              children:
                - {shape: box, size: [0.11, 0.055, 0.04], position: [0.11, 0, 0],
                   rotation: [0, 0, 20], color: spirit, glow: 2, mirror: x}
            - tag: jaw
              position: [0, -0.09, 0.2]
              children:
                - {shape: box, size: [0.16, 0.06, 0.28], position: [0, -0.02, 0.13],
                   color: pale_fur}

yeti:
  color: "#6472bd"
  scale: 1.5
  children:
    - prefab: joint_hips
      children:
        - {tag: giant}
        - prefab: joint_leg_left
          position: [0.23, -0.02, 0]
          children:
            - {shape: box, size: [0.3, 0.42, 0.32], taper: -0.2, position: [0, -0.18, 0]}
            - {shape: box, size: [0.32, 0.15, 0.46], bevel: 0.05, position: [0, -0.445, 0.07],
               color: frost_skin}
        - prefab: joint_leg_right
          position: [-0.23, -0.02, 0]
          children:
            - {shape: box, size: [0.3, 0.42, 0.32], taper: -0.2, position: [0, -0.18, 0]}
            - {shape: box, size: [0.32, 0.15, 0.46], bevel: 0.05, position: [0, -0.445, 0.07],
               color: frost_skin}
        - {shape: cone, sides: 4, faceted: true, size: [0.36, 0.34, 0.2],
           position: [0, -0.06, 0.27], rotation: [172, 0, 0],
           repeat: {count: 7, turn: [0, 51.429, 0]}}
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.82, 0.76, 0.68], bevel: 0.22, taper: -0.18,
               position: [0, 0.28, -0.04]}
            - {shape: sphere, sides: 7, faceted: true, size: [0.6, 0.56, 0.34],
               position: [0, 0.24, 0.25], color: pale_fur}
            - {shape: cone, sides: 4, faceted: true, size: [0.34, 0.44, 0.2],
               position: [0.18, 0.5, -0.4], rotation: [-125, 0, 0], color: pale_fur, mirror: x}
            - prefab: joint_arm_left
              position: [0.54, 0.48, 0]
              children:
                - {shape: sphere, sides: 6, faceted: true, size: [0.46, 0.42, 0.46],
                   position: [0.02, 0, 0], color: pale_fur}
                - {shape: box, size: [0.32, 0.5, 0.32], bevel: 0.08, taper: 0.2,
                   position: [0.03, -0.32, 0]}
                - {shape: box, size: [0.36, 0.3, 0.36], bevel: 0.09, position: [0.03, -0.68, 0.02],
                   color: frost_skin}
                - {shape: cone, sides: 4, faceted: true, size: [0.14, 0.3, 0.14],
                   position: [0.12, 0.26, -0.02], rotation: [0, 0, -26], color: ice, glow: 0.4}
            - prefab: joint_arm_right
              position: [-0.54, 0.48, 0]
              children:
                - {shape: sphere, sides: 6, faceted: true, size: [0.46, 0.42, 0.46],
                   position: [-0.02, 0, 0], color: pale_fur}
                - {shape: box, size: [0.32, 0.5, 0.32], bevel: 0.08, taper: 0.2,
                   position: [-0.03, -0.32, 0]}
                - {shape: box, size: [0.36, 0.3, 0.36], bevel: 0.09, position: [-0.03, -0.68, 0.02],
                   color: frost_skin}
                - {shape: cone, sides: 4, faceted: true, size: [0.14, 0.3, 0.14],
                   position: [-0.12, 0.26, -0.02], rotation: [0, 0, 26], color: ice, glow: 0.4}
            - prefab: joint_head
              position: [0, 0.56, 0.2]
              children:
                - {shape: box, size: [0.56, 0.5, 0.5], bevel: 0.15, position: [0, 0.18, 0],
                   color: pale_fur}
                - {shape: box, size: [0.42, 0.3, 0.12], bevel: 0.05, position: [0, 0.16, 0.23],
                   color: frost_skin}
                - {shape: box, size: [0.22, 0.07, 0.1], position: [0.11, 0.3, 0.28],
                   rotation: [0, 0, 16], color: dark_iron, mirror: x}
                - tag: eyes
                  position: [0, 0.225, 0.285]
                  children:
                    - {shape: box, size: [0.09, 0.06, 0.04], position: [0.1, 0, 0],
                       color: lamplight, glow: 1.2, mirror: x}
                - {shape: box, size: [0.32, 0.1, 0.03], position: [0, 0.07, 0.285], color: gullet}
                - {shape: cone, sides: 4, faceted: true, size: [0.24, 0.24, 0.3],
                   position: [0, 0.5, -0.02], rotation: [-20, 0, 0], color: pale_fur}
                - {shape: extrusion, size: [1, 1, 0.13],
                   outline: [[0, 0], [0.2, 0], [0.33, 0.14], [0.26, 0.42], [0.2, 0.2], [0, 0.16]],
                   position: [0.22, 0.24, 0], color: dark_iron, bevel: 0.03, mirror: x}
                - tag: jaw
                  position: [0, 0.04, 0.08]
                  children:
                    - {shape: box, size: [0.44, 0.11, 0.28], bevel: 0.04,
                       position: [0, -0.03, 0.12], color: frost_skin}
                    - {shape: cone, sides: 4, faceted: true, size: [0.08, 0.17, 0.08],
                       position: [0.14, 0.09, 0.23], color: snow, mirror: x}
