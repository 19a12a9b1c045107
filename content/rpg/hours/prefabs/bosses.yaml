# The three who guard the hands and the heart of the Clock, at their true size.
palette:
  ink: "#2a2233"
  linen: "#efe3c8"
  snow: "#f6f3ec"
  dark_leather: "#54372a"
  brass: "#f2bd45"
  dark_brass: "#c08a2c"
  copper: "#d9703a"
  steel: "#ccd6e2"
  dark_iron: "#3d4256"
  crimson: "#e03a3a"
  dark_crimson: "#a62c36"
  straw: "#e8c66c"
  rose: "#f29a9a"
  dark_teal: "#1d7d80"
  spirit: "#7ff2ff"
  lamplight: "#ffd27a"
  ember: "#ff8a0a"
  leaf: "#5fa845"
  ivory: "#f0e6c8"
  rind: "#f2801e"
  dark_rind: "#d9620f"
  belly: "#f7e6a8"
  wart: "#8a3aa8"
  gullet: "#7a1f3d"
  mahogany: "#5e2a2c"
  verdigris: "#3f9c8c"
  bog: "#5f8a2a"

# 1 m across.
pumpkin_rind:
  color: rind
  children:
    - {shape: sphere, sides: 7, faceted: true, size: [0.5, 0.78, 0.56], position: [0, 0, 0.23],
       repeat: {count: 7, turn: [0, 51.429, 0]}}

# His scythe is the Clock's hour hand.
harvest_king:
  color: "#6e2a6e"
  scale: 1.9
  children:
    - prefab: joint_hips
      children:
        - {tag: giant}
        - prefab: joint_leg_left
          children:
            - {shape: box, size: [0.17, 0.28, 0.17], position: [0, -0.1, 0], color: "#33283f"}
            - prefab: joint_shin_left
              children:
                - {shape: box, size: [0.09, 0.3, 0.09], position: [0, -0.13, 0],
                   color: dark_leather}
                - {shape: cone, sides: 4, faceted: true, size: [0.1, 0.26, 0.1],
                   position: [0, -0.25, 0.1], rotation: [100, 0, 0], color: dark_leather,
                   repeat: {count: 3, turn: [0, 120, 0]}}
        - prefab: joint_leg_right
          children:
            - {shape: box, size: [0.17, 0.28, 0.17], position: [0, -0.1, 0], color: "#33283f"}
            - prefab: joint_shin_right
              children:
                - {shape: box, size: [0.09, 0.3, 0.09], position: [0, -0.13, 0],
                   color: dark_leather}
                - {shape: cone, sides: 4, faceted: true, size: [0.1, 0.26, 0.1],
                   position: [0, -0.25, 0.1], rotation: [100, 0, 0], color: dark_leather,
                   repeat: {count: 3, turn: [0, 120, 0]}}
        - {shape: cone, sides: 4, faceted: true, size: [0.2, 0.34, 0.1], position: [0, -0.08, 0.22],
           rotation: [162, 0, 0], color: straw, repeat: {count: 9, turn: [0, 40, 0]}}
        - {shape: cylinder, sides: 7, faceted: true, size: [0.66, 0.24, 0.56], taper: 0.3,
           position: [0, 0.04, 0]}
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.48, 0.48, 0.38], bevel: 0.08, taper: -0.35,
               position: [0, 0.25, 0]}
            - {shape: cylinder, sides: 7, faceted: true, size: [0.52, 0.07, 0.44],
               position: [0, 0.05, 0], color: linen}
            - {shape: box, size: [0.15, 0.15, 0.03], position: [-0.1, 0.24, 0.22],
               rotation: [8, 0, 14], color: leaf}
            - {shape: cone, sides: 4, faceted: true, size: [0.2, 0.42, 0.08],
               position: [0, 0.52, 0.28], rotation: [78, 0, 0], color: straw,
               repeat: {count: 10, turn: [0, 36, 0]}}
            - tag: cape
              position: [0, 0.46, -0.25]
              children:
                - {shape: extrusion, size: [1, 1, 0.04], outline: [[-0.34, 0], [-0.52, -0.86],
                   [-0.3, -0.68], [-0.16, -0.94], [0, -0.72], [0.18, -0.92], [0.32, -0.68],
                   [0.52, -0.84], [0.34, 0]], color: dark_crimson}
            - prefab: joint_arm_left
              position: [0.38, 0.42, 0]
              children:
                - {shape: cone, sides: 4, faceted: true, size: [0.16, 0.34, 0.1],
                   position: [0.1, 0.12, 0], rotation: [0, 0, -50], color: straw,
                   repeat: {count: 3, turn: [35, 0, 0]}}
                - {shape: box, size: [0.2, 0.4, 0.2], taper: 0.25, position: [0, -0.16, 0]}
                - {shape: cone, sides: 4, faceted: true, size: [0.1, 0.2, 0.07],
                   position: [0.07, -0.4, 0], rotation: [0, 0, -155], color: straw,
                   repeat: {count: 4, turn: [0, 90, 0]}}
                - {shape: box, size: [0.07, 0.24, 0.07], position: [0, -0.45, 0],
                   color: dark_leather}
                - position: [0, -0.55, 0]
                  children:
                    - {shape: cone, sides: 4, faceted: true, size: [0.07, 0.22, 0.07],
                       position: [0.05, -0.08, 0], rotation: [0, 0, -158], color: dark_leather,
                       repeat: {count: 3, turn: [0, 120, 0]}}
            - prefab: joint_arm_right
              position: [-0.38, 0.42, 0]
              children:
                - {shape: cone, sides: 4, faceted: true, size: [0.16, 0.34, 0.1],
                   position: [-0.1, 0.12, 0], rotation: [0, 0, 50], color: straw,
                   repeat: {count: 3, turn: [35, 0, 0]}}
                - {shape: box, size: [0.2, 0.4, 0.2], taper: 0.25, position: [0, -0.16, 0]}
                - {shape: cone, sides: 4, faceted: true, size: [0.1, 0.2, 0.07],
                   position: [0.07, -0.4, 0], rotation: [0, 0, -155], color: straw,
                   repeat: {count: 4, turn: [0, 90, 0]}}
                - {shape: box, size: [0.07, 0.24, 0.07], position: [0, -0.45, 0],
                   color: dark_leather}
                - prefab: joint_hand_right
                  position: [0, -0.55, 0]
                  children:
                    - {shape: cone, sides: 4, faceted: true, size: [0.07, 0.22, 0.07],
                       position: [0.05, -0.08, 0], rotation: [0, 0, -158], color: dark_leather,
                       repeat: {count: 3, turn: [0, 120, 0]}}
                    - {shape: box, size: [0.055, 0.055, 1.35], position: [0, 0, 0.36],
                       color: dark_leather}
                    - position: [0, 0, 1]
                      rotation: [40, -90, 0]
                      children:
                        - {shape: extrusion, size: [1, 1, 0.05], outline: [[-0.06, -0.12],
                           [0.06, -0.12], [0.07, 0.2], [0.2, 0.36], [-0.14, 0.86], [-0.17, 0.34],
                           [-0.05, 0.2]], color: steel, gloss: 0.6, glow: 0.2}
                        - {shape: cylinder, sides: 8, faceted: true, size: [0.2, 0.08, 0.2],
                           rotation: [90, 0, 0], color: dark_brass}
            - prefab: joint_head
              position: [0, 0.52, 0.03]
              children:
                - {prefab: pumpkin_rind, position: [0, 0.34, 0], color: dark_rind, scale: 0.84}
                - position: [0, 0.34, 0.39]
                  rotation: [-4, 0, 0]
                  children:
                    - tag: eyes
                      position: [0, 0.09, 0]
                      children:
                        - {shape: extrusion, size: [1, 1, 0.09],
                           outline: [[0.05, -0.05], [0.24, -0.03], [0.22, 0.13]], color: "#ffd21a",
                           glow: 1.3, mirror: x}
                    - {shape: extrusion, size: [1, 1, 0.08], outline: [[-0.27, -0.08],
                       [-0.16, -0.13], [-0.11, -0.08], [-0.05, -0.14], [0, -0.09], [0.05, -0.14],
                       [0.11, -0.08], [0.16, -0.13], [0.27, -0.08], [0.17, -0.24], [0.1, -0.2],
                       [0, -0.27], [-0.1, -0.2], [-0.17, -0.24]], color: "#ffd21a", glow: 1.3}
                - position: [0, 0.64, 0]
                  rotation: [-6, 0, 8]
                  color: brass
                  children:
                    - {shape: cylinder, sides: 8, faceted: true, size: [0.44, 0.1, 0.44],
                       taper: -0.1, position: [0, 0.03, 0], gloss: 0.5}
                    - {shape: cone, sides: 4, faceted: true, size: [0.13, 0.26, 0.07],
                       position: [0, 0.2, 0.22], rotation: [12, 0, 0],
                       repeat: {count: 7, turn: [0, 51.429, 0]}}
                    - tag: flame
                      children:
                        - {shape: cone, sides: 5, faceted: true, size: [0.24, 0.46, 0.24],
                           position: [0, 0.26, 0], color: ember, glow: 1.2}

# The Clock's minute hand is thrust through her crown.
mire_mother:
  color: "#b2c93c"
  scale: 3
  children:
    - tag: hopper
      children:
        - {shape: sphere, sides: 9, faceted: true, size: [0.9, 0.6, 0.96],
           position: [0, 0.32, -0.1], rotation: [-16, 0, 0], gloss: 0.4}
        - tag: leg_left
          position: [0.38, 0.24, -0.2]
          children:
            - {shape: sphere, sides: 6, faceted: true, size: [0.28, 0.42, 0.52],
               position: [0.04, 0, 0], rotation: [-20, 20, 0], color: bog}
            - {shape: extrusion, size: [1, 1, 0.06], outline: [[0, -0.1], [0.17, 0.24],
               [0.06, 0.19], [0, 0.3], [-0.06, 0.19], [-0.17, 0.24]], position: [0.1, -0.21, 0.06],
               rotation: [90, 30, 0], color: bog}
        - tag: leg_right
          position: [-0.38, 0.24, -0.2]
          children:
            - {shape: sphere, sides: 6, faceted: true, size: [0.28, 0.42, 0.52],
               position: [-0.04, 0, 0], rotation: [-20, -20, 0], color: bog}
            - {shape: extrusion, size: [1, 1, 0.06], outline: [[0, -0.1], [0.17, 0.24],
               [0.06, 0.19], [0, 0.3], [-0.06, 0.19], [-0.17, 0.24]], position: [-0.1, -0.21, 0.06],
               rotation: [90, -30, 0], color: bog}
        - {shape: box, size: [0.12, 0.32, 0.13], taper: -0.4, position: [0.29, 0.16, 0.26],
           rotation: [-10, 0, 10], color: bog, mirror: x}
        - {shape: extrusion, size: [1, 1, 0.05],
           outline: [[0, -0.06], [0.12, 0.16], [0, 0.12], [-0.12, 0.16]],
           position: [0.32, 0.025, 0.3], rotation: [90, 10, 0], color: bog, mirror: x}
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
        - position: [0.26, 0.54, -0.14]
          rotation: [0, 0, -30]
          scale: 1
          children:
            - {shape: cylinder, sides: 5, faceted: true, size: [0.05, 0.16, 0.05],
               position: [0, 0.06, 0], color: ivory}
            - {shape: lathe, sides: 6, faceted: true,
               outline: [[0.12, 0.13], [0.08, 0.2], [0, 0.23]], color: spirit, glow: 1.2}
        - position: [-0.22, 0.54, -0.3]
          rotation: [-24, 0, 26]
          scale: 1.2
          children:
            - {shape: cylinder, sides: 5, faceted: true, size: [0.05, 0.16, 0.05],
               position: [0, 0.06, 0], color: ivory}
            - {shape: lathe, sides: 6, faceted: true,
               outline: [[0.12, 0.13], [0.08, 0.2], [0, 0.23]], color: spirit, glow: 1.2}
        - position: [0.08, 0.54, -0.36]
          rotation: [-34, 0, -10]
          scale: 0.8
          children:
            - {shape: cylinder, sides: 5, faceted: true, size: [0.05, 0.16, 0.05],
               position: [0, 0.06, 0], color: ivory}
            - {shape: lathe, sides: 6, faceted: true,
               outline: [[0.12, 0.13], [0.08, 0.2], [0, 0.23]], color: spirit, glow: 1.2}
        - position: [-0.36, 0.44, -0.08]
          rotation: [0, 0, 50]
          scale: 0.7
          children:
            - {shape: cylinder, sides: 5, faceted: true, size: [0.05, 0.16, 0.05],
               position: [0, 0.06, 0], color: ivory}
            - {shape: lathe, sides: 6, faceted: true,
               outline: [[0.12, 0.13], [0.08, 0.2], [0, 0.23]], color: spirit, glow: 1.2}
        - {shape: sphere, sides: 5, faceted: true, size: 0.085, position: [0, 0.3, 0.47],
           color: snow, gloss: 0.7, mirror: x, repeat: {count: 4, turn: [0, 13, 0]}}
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
                   position: [0.23, 0, 0], color: lamplight, glow: 0.7, mirror: x}
                - {shape: box, size: [0.11, 0.04, 0.04], position: [0.235, 0.02, 0.075],
                   rotation: [0, 0, 14], color: ink, mirror: x}
            - position: [0, 0.25, 0.1]
              rotation: [-10, 0, -6]
              color: brass
              children:
                - {shape: cylinder, sides: 8, faceted: true, size: [0.28, 0.1, 0.28], taper: -0.15,
                   position: [0, 0.04, 0], gloss: 0.6}
                - {shape: cone, sides: 4, faceted: true, size: [0.1, 0.17, 0.05],
                   position: [0, 0.17, 0.145], rotation: [12, 0, 0],
                   repeat: {count: 6, turn: [0, 60, 0]}}
                - {shape: sphere, sides: 5, faceted: true, size: 0.07, position: [0, 0.05, 0.155],
                   color: crimson, glow: 0.8}
                - {shape: extrusion, size: [1, 1, 0.025], outline: [[-0.34, -0.015], [0.26, -0.015],
                   [0.3, -0.055], [0.52, 0], [0.3, 0.055], [0.26, 0.015], [-0.34, 0.015]],
                   position: [0, 0.12, 0], rotation: [0, 15, 24], color: steel, glow: 0.4}
            - {shape: box, size: [0.24, 0.05, 0.12], bevel: 0.02, position: [0.22, 0.35, 0.29],
               rotation: [0, 0, 18], color: bog, mirror: x}
            - {shape: cone, sides: 4, faceted: true, size: [0.05, 0.1, 0.04],
               position: [0.2, -0.03, 0.48], rotation: [180, 0, 0], color: ivory, mirror: x}

# A tall clock on legs, with a bell for a head. Its dial has lost both hands but keeps a third.
warden:
  color: "#9c3f2c"
  scale: 2.3
  children:
    - prefab: joint_hips
      children:
        - {tag: giant}
        - prefab: joint_leg_left
          position: [0.25, -0.02, 0]
          children:
            - {shape: sphere, sides: 6, faceted: true, size: 0.2, color: dark_brass}
            - {shape: cylinder, sides: 6, faceted: true, size: [0.13, 0.26, 0.13],
               position: [0, -0.12, 0], color: steel}
            - prefab: joint_shin_left
              children:
                - {prefab: cogwheel, position: [0.12, 0, 0], rotation: [0, 90, 0], color: brass,
                   scale: 0.22}
                - {shape: box, size: [0.24, 0.24, 0.25], bevel: 0.04, taper: 0.15,
                   position: [0, -0.1, 0]}
                - {shape: box, size: [0.3, 0.11, 0.42], bevel: 0.035, taper: 0.15,
                   position: [0, -0.245, 0.05], color: brass, gloss: 0.5}
        - prefab: joint_leg_right
          position: [-0.25, -0.02, 0]
          children:
            - {shape: sphere, sides: 6, faceted: true, size: 0.2, color: dark_brass}
            - {shape: cylinder, sides: 6, faceted: true, size: [0.13, 0.26, 0.13],
               position: [0, -0.12, 0], color: steel}
            - prefab: joint_shin_right
              children:
                - {prefab: cogwheel, position: [-0.12, 0, 0], rotation: [0, 90, 0], color: brass,
                   scale: 0.22}
                - {shape: box, size: [0.24, 0.24, 0.25], bevel: 0.04, taper: 0.15,
                   position: [0, -0.1, 0]}
                - {shape: box, size: [0.3, 0.11, 0.42], bevel: 0.035, taper: 0.15,
                   position: [0, -0.245, 0.05], color: brass, gloss: 0.5}
        - {shape: box, size: [0.5, 0.14, 0.36], bevel: 0.04, position: [0, 0.03, 0],
           color: dark_iron}
        - tag: pendulum
          position: [0, 0.08, 0.22]
          children:
            - {shape: box, size: [0.03, 0.3, 0.02], position: [0, -0.15, 0], color: dark_brass}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.17, 0.04, 0.17],
               position: [0, -0.33, 0], rotation: [90, 0, 0], color: brass, gloss: 0.6, glow: 0.3}
        - prefab: joint_chest
          children:
            - {prefab: cogwheel, position: [0, 0.02, 0], rotation: [90, 0, 0], color: copper,
               scale: 0.56, tag: gear}
            - {shape: box, size: [0.66, 0.62, 0.5], bevel: 0.07, taper: -0.28,
               position: [0, 0.38, 0], gloss: 0.3}
            - {shape: box, size: [0.94, 0.07, 0.68], bevel: 0.025, position: [0, 0.7, 0],
               color: dark_teal}
            - {shape: cylinder, sides: 6, faceted: true, size: [0.07, 0.58, 0.07],
               position: [0.35, 0.38, 0.27], rotation: [6, 0, -8], color: brass, mirror: x}
            - position: [0, 0.38, 0.31]
              rotation: [-4, 0, 0]
              children:
                - {shape: cylinder, sides: 16, faceted: true, size: [0.66, 0.1, 0.66],
                   rotation: [90, 0, 0], color: brass, gloss: 0.6}
                - {shape: cylinder, sides: 16, faceted: true, size: [0.56, 0.03, 0.56],
                   position: [0, 0, 0.045], rotation: [90, 0, 0], color: ivory, glow: 0.45}
                - {shape: box, size: [0.022, 0.06, 0.02], position: [0, 0.235, 0.06], color: ink,
                   repeat: {count: 12, turn: [0, 0, 30]}}
                - {shape: cone, sides: 4, faceted: true, size: [0.07, 0.09, 0.02],
                   position: [0, 0.22, 0.064], rotation: [0, 0, 180], color: ink,
                   repeat: {count: 4, turn: [0, 0, 90]}}
                - tag: gear
                  position: [0, 0, 0.07]
                  children:
                    - {shape: extrusion, size: [1, 1, 0.015],
                       outline: [[0, 0.22], [0.025, 0], [0, -0.22], [-0.025, 0]], color: crimson}
                - {shape: cylinder, sides: 8, faceted: true, size: [0.17, 0.04, 0.17],
                   position: [0, 0, 0.07], rotation: [90, 0, 0], color: dark_brass}
                - tag: flame
                  position: [0, 0, 0.09]
                  children:
                    - {shape: sphere, sides: 6, faceted: true, size: [0.12, 0.12, 0.08],
                       color: ember, glow: 1.2}
            - {prefab: cogwheel, position: [0, 0.86, -0.36], color: verdigris, scale: 1.05,
               tag: gear}
            - {prefab: cogwheel, position: [0.4, 0.36, -0.36], rotation: [0, 180, 0], color: copper,
               scale: 0.46, tag: gear}
            - {prefab: cogwheel, position: [-0.4, 0.36, -0.36], rotation: [0, 180, 0],
               color: copper, scale: 0.46, tag: gear}
            - {prefab: winding_key, position: [0, 0.36, -0.3], tag: gear, scale: 0.7}
            - prefab: joint_arm_left
              position: [0.56, 0.56, 0]
              children:
                - {shape: lathe, sides: 10, faceted: true,
                   outline: [[0.25, -0.06], [0.21, 0], [0.18, 0.13], [0.08, 0.2], [0, 0.21]],
                   position: [0.04, 0.04, 0], rotation: [0, 0, -20], color: brass, gloss: 0.6}
                - {shape: cone, sides: 4, faceted: true, size: [0.08, 0.16, 0.08],
                   position: [0.13, 0.29, 0], rotation: [0, 0, -20], color: steel}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.11, 0.3, 0.11],
                   position: [0, -0.14, 0], color: steel}
                - {prefab: cogwheel, position: [0.08, -0.24, 0], rotation: [0, 90, 0],
                   color: copper, scale: 0.24, tag: gear}
                - {shape: box, size: [0.24, 0.26, 0.24], bevel: 0.04, taper: 0.2,
                   position: [0, -0.39, 0]}
                - {shape: box, size: [0.27, 0.05, 0.27], position: [0, -0.5, 0], color: brass}
                - {shape: box, size: [0.22, 0.2, 0.24], bevel: 0.05, position: [0, -0.62, 0],
                   color: dark_iron}
            - prefab: joint_arm_right
              position: [-0.56, 0.56, 0]
              children:
                - {shape: lathe, sides: 10, faceted: true,
                   outline: [[0.25, -0.06], [0.21, 0], [0.18, 0.13], [0.08, 0.2], [0, 0.21]],
                   position: [-0.04, 0.04, 0], rotation: [0, 0, 20], color: brass, gloss: 0.6}
                - {shape: cone, sides: 4, faceted: true, size: [0.08, 0.16, 0.08],
                   position: [-0.13, 0.29, 0], rotation: [0, 0, 20], color: steel}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.11, 0.3, 0.11],
                   position: [0, -0.14, 0], color: steel}
                - {prefab: cogwheel, position: [-0.08, -0.24, 0], rotation: [0, -90, 0],
                   color: copper, scale: 0.24, tag: gear}
                - {shape: box, size: [0.24, 0.26, 0.24], bevel: 0.04, taper: 0.2,
                   position: [0, -0.39, 0]}
                - {shape: box, size: [0.27, 0.05, 0.27], position: [0, -0.5, 0], color: brass}
                - prefab: joint_hand_right
                  position: [0, -0.62, 0]
                  children:
                    - {shape: box, size: [0.22, 0.2, 0.24], bevel: 0.05, color: dark_iron}
                    - {shape: box, size: [0.06, 0.06, 1.1], position: [0, 0, 0.32], color: steel,
                       gloss: 0.5}
                    - {shape: sphere, sides: 6, faceted: true, size: 0.12, position: [0, 0, -0.25],
                       color: brass}
                    - position: [0, 0, 0.98]
                      rotation: [0, 0, 35]
                      children:
                        - {shape: cylinder, sides: 12, faceted: true, size: [0.56, 0.2, 0.56],
                           bevel: 0.06, color: brass, gloss: 0.6}
                        - {shape: cylinder, sides: 10, faceted: true, size: [0.32, 0.23, 0.32],
                           color: mahogany}
                        - {shape: cylinder, sides: 6, faceted: true, size: [0.16, 0.26, 0.16],
                           color: ember, glow: 1.2}
            - prefab: joint_head
              position: [0, 0.74, 0.06]
              children:
                - {shape: lathe, sides: 12, faceted: true, outline: [[0.29, 0], [0.28, 0.04],
                   [0.21, 0.12], [0.19, 0.3], [0.12, 0.39], [0, 0.41]], color: brass, gloss: 0.6}
                - {shape: torus, sides: 8, faceted: true, size: [0.16, 0.045, 0.16],
                   position: [0, 0.45, 0], rotation: [90, 0, 0], color: dark_brass}
                - {shape: extrusion, size: [1, 1, 0.14], outline: [[0, 0.24], [0.16, 0.28],
                   [0.17, 0.16], [0.05, 0.13], [0.04, 0.04], [0, 0.04], [-0.04, 0.04],
                   [-0.05, 0.13], [-0.17, 0.16], [-0.16, 0.28]], position: [0, 0, 0.16],
                   rotation: [-8, 0, 0], color: ink}
                - tag: eyes
                  position: [0, 0.225, 0.19]
                  children:
                    - {shape: box, size: [0.1, 0.045, 0.04], position: [0.09, 0, 0],
                       rotation: [0, 0, 14], color: ember, glow: 1.2, mirror: x}
