# The people of the valley, on the joints of the built-in `humanoid`, and one lamb.
palette:
  blush: "#e89478"
  ink: "#2a2233"
  linen: "#efe3c8"
  snow: "#f6f3ec"
  leather: "#7d4e30"
  dark_leather: "#54372a"
  timber: "#a9774b"
  brass: "#f2bd45"
  dark_brass: "#c08a2c"
  copper: "#d9703a"
  dark_copper: "#a84e2a"
  steel: "#ccd6e2"
  iron: "#6f7a8e"
  dark_iron: "#3d4256"
  crimson: "#e03a3a"
  dark_crimson: "#a62c36"
  navy: "#28407e"
  straw: "#e8c66c"
  brown_hair: "#6b4a36"
  grey_hair: "#c9c6cc"
  black_hair: "#3a3038"
  ginger: "#c9702f"
  porcelain: "#fbeedd"
  rose: "#f29a9a"
  teal: "#2fb5a8"
  spirit: "#7ff2ff"
  lamplight: "#ffd27a"
  ember: "#ff8a0a"
  leaf: "#5fa845"
  ivory: "#f0e6c8"
  violet: "#a97bff"

cast_nape: {shape: box, size: [0.66, 0.38, 0.36], bevel: 0.08, position: [0, 0.28, -0.13]}

cast_cheeks:
  color: rose
  children:
    - {shape: cylinder, sides: 6, faceted: true, size: [0.11, 0.02, 0.07],
       position: [0.19, 0.175, 0.272], rotation: [90, 0, 0], mirror: x}

# Hangs from the origin.
cast_lantern:
  color: dark_iron
  children:
    - {shape: cone, sides: 6, faceted: true, size: [0.34, 0.14, 0.34], position: [0, -0.07, 0]}
    - {shape: cylinder, sides: 6, faceted: true, size: [0.22, 0.22, 0.22], taper: -0.2,
       position: [0, -0.24, 0], color: lamplight, glow: 1.5}
    - {shape: cylinder, sides: 6, faceted: true, size: [0.26, 0.05, 0.26], position: [0, -0.37, 0]}

# The hero. What it wields goes in `grip`.
courier:
  prefab: humanoid
  color: "#2f7be0"
  children:
    - prefab: joint_hips
      children:
        - position: [0.33, -0.02, 0.02]
          rotation: [0, 78, 0]
          color: leather
          children:
            - {shape: box, size: [0.42, 0.32, 0.17], bevel: 0.05}
            - {shape: box, size: [0.44, 0.16, 0.2], bevel: 0.03, position: [0, 0.1, 0.005],
               color: dark_leather}
            - {shape: box, size: [0.08, 0.1, 0.03], position: [0, 0.02, 0.11], color: brass}
            - {shape: box, size: [0.24, 0.18, 0.02], position: [0.04, 0.22, -0.02],
               rotation: [0, 0, 14], color: snow}
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.09, 0.62, 0.42], position: [0, 0.24, 0], rotation: [0, 0, 40],
               color: leather}
            - {shape: box, size: [0.05, 0.05, 0.03], position: [-0.1, 0.13, 0.2], color: brass}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.66, 0.17, 0.62], taper: 0.08,
               position: [0, 0.48, 0], rotation: [8, 0, 0], color: crimson, glow: 0.25}
            - {shape: extrusion, size: [1, 1, 0.05],
               outline: [[-0.07, 0], [0.07, 0], [0.09, -0.26], [-0.06, -0.22]],
               position: [0.12, 0.45, 0.25], rotation: [-10, 0, 0], color: crimson}
            - tag: cape
              position: [-0.08, 0.48, -0.29]
              rotation: [14, 0, -8]
              color: crimson
              children:
                - {shape: box, size: [0.24, 0.42, 0.06], taper: 0.15, position: [0, -0.19, 0],
                   glow: 0.25}
                - tag: cape_hem
                  position: [0, -0.38, 0]
                  children:
                    - {shape: extrusion, size: [1, 1, 0.06],
                       outline: [[-0.12, 0], [0.12, 0], [0.15, -0.42], [0, -0.32], [-0.15, -0.42]],
                       glow: 0.25}
                    - {shape: box, size: [0.27, 0.06, 0.07], position: [0, -0.16, 0], color: linen}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - {tag: grip, rotation: [0, 0, 30]}
            - prefab: joint_head
              color: brown_hair
              children:
                - {prefab: cast_nape}
                - {shape: box, size: [0.13, 0.04, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, 6], mirror: x}
                - {prefab: cast_cheeks}
                - {shape: cone, sides: 4, faceted: true, size: [0.26, 0.22, 0.14],
                   position: [0.16, 0.42, 0.27], rotation: [160, 0, 20]}
                - {shape: box, size: [0.06, 0.2, 0.1], taper: -0.7, position: [0.3, 0.35, 0.13],
                   mirror: x}
                - {shape: cone, sides: 4, faceted: true, size: [0.26, 0.26, 0.16],
                   position: [0.2, 0.12, -0.28], rotation: [-150, -30, 0], mirror: x}
                - position: [0, 0.47, -0.03]
                  rotation: [-14, 0, -5]
                  children:
                    - {shape: cylinder, sides: 10, faceted: true, size: [0.68, 0.11, 0.66],
                       position: [0, 0.03, 0], color: navy}
                    - {shape: lathe, sides: 10, faceted: true,
                       outline: [[0.33, 0.07], [0.41, 0.17], [0.36, 0.24], [0, 0.27]],
                       color: "#2f7be0", glow: 0.15}
                    - {shape: cylinder, sides: 8, faceted: true, size: [0.56, 0.04, 0.42],
                       position: [0, 0, 0.29], rotation: [10, 0, 0], color: navy}
                    - {shape: cylinder, sides: 6, faceted: true, size: [0.17, 0.04, 0.17],
                       position: [0, 0.14, 0.385], rotation: [90, 0, 0], color: brass, gloss: 0.5}
                    - tag: hair
                      position: [0.34, 0.1, 0]
                      children:
                        - {shape: extrusion, size: [1, 1, 0.04],
                           outline: [[0, 0], [-0.06, 0.2], [-0.3, 0.4], [-0.24, 0.16]],
                           rotation: [0, -140, -15], color: snow}

# He carries the wheel that came off.
carter:
  prefab: humanoid
  color: "#a8693a"
  children:
    - prefab: joint_hips
      children:
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 8, faceted: true, size: [0.56, 0.12, 0.52],
               position: [0, 0.47, 0.01], color: leaf}
            - {shape: cone, sides: 4, faceted: true, size: [0.24, 0.22, 0.08],
               position: [0, 0.34, 0.22], rotation: [172, 0, 0], color: leaf}
            - position: [0, 0.36, -0.38]
              rotation: [-8, 0, 0]
              color: timber
              children:
                - {shape: torus, sides: 10, faceted: true, size: [1.08, 0.12, 1.08],
                   rotation: [90, 0, 0]}
                - {shape: box, size: [0.06, 0.96, 0.06], repeat: {count: 3, turn: [0, 0, 60]}}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.22, 0.18, 0.22],
                   rotation: [90, 0, 0], color: dark_iron}
            - prefab: joint_head
              color: ginger
              children:
                - {prefab: cast_nape}
                - {shape: box, size: [0.13, 0.04, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, -10], mirror: x}
                - {shape: box, size: [0.11, 0.28, 0.2], bevel: 0.03, position: [0.28, 0.18, 0.17],
                   mirror: x}
                - {shape: box, size: [0.13, 0.11, 0.12], bevel: 0.03, position: [0, 0.22, 0.31],
                   color: blush}
                - position: [0, 0.52, 0]
                  rotation: [-6, 0, 4]
                  color: "#5c6b52"
                  children:
                    - {shape: sphere, sides: 8, faceted: true, size: [0.76, 0.26, 0.76],
                       position: [0, 0.02, 0]}
                    - {shape: cylinder, sides: 8, faceted: true, size: [0.52, 0.04, 0.34],
                       position: [0, -0.03, 0.3], rotation: [8, 0, 0]}

mayor:
  prefab: humanoid
  color: "#8a3d86"
  children:
    - prefab: joint_hips
      children:
        - {prefab: folk_robe}
        - {shape: cylinder, sides: 8, faceted: true, size: [0.87, 0.08, 0.77], taper: 0.05,
           position: [0, -0.4, 0], color: snow}
        - prefab: joint_chest
          children:
            - {shape: sphere, sides: 8, faceted: true, size: [0.68, 0.56, 0.62],
               position: [0, 0.16, 0.05]}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.9, 0.16, 0.62], taper: 0.35,
               position: [0, 0.44, 0], color: snow}
            - {shape: torus, sides: 10, faceted: true, size: [0.5, 0.06, 0.56],
               position: [0, 0.34, 0.15], rotation: [48, 0, 0], color: brass, gloss: 0.5}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.2, 0.05, 0.2],
               position: [0, 0.14, 0.37], rotation: [90, 0, 0], color: brass, glow: 0.2}
            - prefab: joint_head
              color: grey_hair
              children:
                - {prefab: cast_nape}
                - {shape: box, size: [0.13, 0.04, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, -14], mirror: x}
                - {prefab: cast_cheeks}
                - {shape: sphere, sides: 6, faceted: true, size: 0.24,
                   position: [0.32, 0.33, -0.02], mirror: x}
                - {shape: torus, sides: 8, faceted: true, size: [0.2, 0.03, 0.2],
                   position: [0.125, 0.27, 0.3], rotation: [90, 0, 0], color: brass, mirror: x}
                - position: [0, 0.5, -0.04]
                  rotation: [-12, 0, 0]
                  color: "#3b2846"
                  children:
                    - {shape: cylinder, sides: 10, faceted: true, size: [0.82, 0.05, 0.82]}
                    - {shape: cylinder, sides: 10, faceted: true, size: [0.48, 0.52, 0.48],
                       taper: -0.2, position: [0, 0.27, 0]}
                    - {shape: cylinder, sides: 10, faceted: true, size: [0.53, 0.11, 0.53],
                       position: [0, 0.09, 0], color: brass}
                    - tag: hair
                      position: [0.26, 0.1, 0.06]
                      children:
                        - {shape: sphere, sides: 5, faceted: true, size: [0.14, 0.5, 0.16],
                           position: [0.06, 0.24, 0], rotation: [0, 0, -16], color: snow}

smith:
  prefab: humanoid
  color: "#b8483a"
  scale: 1.1
  children:
    - prefab: joint_hips
      children:
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.72, 0.26, 0.44], bevel: 0.09, position: [0, 0.38, 0]}
            - {shape: extrusion, size: [1, 1, 0.04], outline: [[0.13, 0.42], [0.15, 0.15],
               [0.24, 0.05], [0.27, -0.36], [-0.27, -0.36], [-0.24, 0.05], [-0.15, 0.15],
               [-0.13, 0.42]], position: [0, 0, 0.27], rotation: [-9, 0, 0], color: dark_leather}
            - {shape: box, size: [0.2, 0.12, 0.03], position: [0, -0.08, 0.31],
               rotation: [-9, 0, 0], color: leather}
            - prefab: joint_arm_left
              children:
                - {shape: box, size: 0.25, bevel: 0.06, position: [0, -0.36, 0], color: leather}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - {shape: box, size: 0.25, bevel: 0.06, color: leather}
                    - {shape: box, size: [0.07, 0.07, 0.7], position: [0, 0, 0.22], color: timber}
                    - {shape: box, size: [0.22, 0.42, 0.22], bevel: 0.04, position: [0, 0, 0.58],
                       color: iron, gloss: 0.4}
            - prefab: joint_head
              color: black_hair
              children:
                - {shape: box, size: [0.17, 0.06, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, 10], mirror: x}
                - {shape: box, size: [0.64, 0.22, 0.3], bevel: 0.06, position: [0, 0.22, -0.14]}
                - {shape: extrusion, size: [1, 1, 0.2], outline: [[-0.3, 0.24], [-0.27, -0.04],
                   [-0.12, -0.18], [0.12, -0.18], [0.27, -0.04], [0.3, 0.24], [0.16, 0.1],
                   [-0.16, 0.1]], position: [0, 0, 0.22], bevel: 0.04}
                - {shape: box, size: [0.3, 0.06, 0.06], position: [0, 0.17, 0.31]}
                - {shape: extrusion, size: [1, 1, 0.07], outline: [[-0.21, 0.29], [-0.32, 0.19],
                   [-0.32, -0.17], [-0.21, -0.28], [0.21, -0.28], [0.32, -0.17], [0.32, 0.19],
                   [0.21, 0.29]], position: [0, 0.42, 0], rotation: [90, 0, 0],
                   color: dark_leather}
                - {shape: cylinder, sides: 8, faceted: true, size: [0.2, 0.1, 0.2],
                   position: [0.13, 0.52, 0.22], rotation: [50, 0, 0], color: brass, mirror: x}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.13, 0.11, 0.13],
                   position: [0.13, 0.525, 0.225], rotation: [50, 0, 0], color: spirit, mirror: x}

baker:
  prefab: humanoid
  color: "#ee8fa0"
  children:
    - prefab: joint_hips
      children:
        - {prefab: folk_robe}
        - prefab: joint_chest
          children:
            - {shape: sphere, sides: 8, faceted: true, size: [0.62, 0.5, 0.5],
               position: [0, 0.18, 0.02]}
            - position: [0, 0, 0.05]
              rotation: [-5, 0, 0]
              children:
                - {shape: extrusion, size: [1, 1, 0.04], outline: [[0.13, 0.42], [0.15, 0.15],
                   [0.24, 0.05], [0.27, -0.36], [-0.27, -0.36], [-0.24, 0.05], [-0.15, 0.15],
                   [-0.13, 0.42]], position: [0, 0, 0.27], rotation: [-9, 0, 0], color: snow}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - rotation: [22, 0, 17]
                      children:
                        - {shape: box, size: [0.06, 1.3, 0.06], position: [0, 0.1, 0.06],
                           color: timber}
                        - {shape: box, size: [0.36, 0.46, 0.05], bevel: 0.02,
                           position: [0, 0.92, 0.06], color: timber}
                        - {shape: sphere, sides: 6, faceted: true, size: [0.24, 0.32, 0.14],
                           position: [0, 0.93, 0.11], color: straw}
            - prefab: joint_head
              color: brown_hair
              children:
                - {prefab: cast_nape}
                - {shape: box, size: [0.13, 0.04, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, -8], mirror: x}
                - {prefab: cast_cheeks}
                - {shape: sphere, sides: 6, faceted: true, size: 0.26, position: [0, 0.2, -0.36]}
                - position: [0, 0.5, -0.03]
                  rotation: [-10, 0, 0]
                  color: snow
                  children:
                    - {shape: cylinder, sides: 8, faceted: true, size: [0.58, 0.2, 0.56],
                       position: [0, 0.06, 0]}
                    - {shape: sphere, sides: 7, faceted: true, size: [0.46, 0.36, 0.46],
                       position: [0, 0.3, 0.17], repeat: {count: 4, turn: [0, 90, 0]}}

herbalist:
  prefab: humanoid
  color: "#4f9a56"
  children:
    - prefab: joint_hips
      children:
        - {prefab: folk_robe}
        - {shape: sphere, sides: 6, faceted: true, size: [0.16, 0.2, 0.16],
           position: [0.22, 0.02, 0.24], color: violet, glow: 0.4}
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 8, faceted: true, size: [0.86, 0.2, 0.6], taper: 0.38,
               position: [0, 0.42, 0], color: straw}
            - position: [0, 0.25, -0.42]
              rotation: [-10, 0, 0]
              children:
                - {shape: cylinder, sides: 8, faceted: true, size: [0.44, 0.56, 0.38], taper: -0.3,
                   color: timber}
                - {shape: cone, sides: 4, faceted: true, size: [0.26, 0.6, 0.1],
                   position: [0, 0.5, 0.1], rotation: [24, 0, 0], color: leaf,
                   repeat: {count: 5, turn: [0, 72, 0]}}
                - {shape: sphere, sides: 5, faceted: true, size: 0.16, position: [0.2, 0.7, -0.08],
                   color: rose}
                - {shape: sphere, sides: 5, faceted: true, size: 0.15,
                   position: [-0.18, 0.76, -0.05], color: lamplight}
            - prefab: joint_head
              color: grey_hair
              children:
                - {prefab: cast_nape}
                - {shape: box, size: [0.13, 0.04, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, -6], mirror: x}
                - {prefab: cast_cheeks}
                - {shape: sphere, sides: 5, faceted: true, size: [0.14, 0.17, 0.14],
                   position: [0.28, 0.06, 0.16], repeat: {count: 3, offset: [0, -0.13, 0.03]}}
                - position: [0, 0.46, -0.02]
                  rotation: [-14, 0, 6]
                  children:
                    - {shape: lathe, sides: 10, faceted: true,
                       outline: [[0.3, -0.02], [0.52, 0], [0.44, 0.16], [0.24, 0.29], [0, 0.32]],
                       color: "#d9503f"}
                    - {shape: sphere, sides: 5, faceted: true, size: [0.16, 0.06, 0.16],
                       position: [0, 0.22, 0.34], rotation: [34, 0, 0], color: snow,
                       repeat: {count: 5, turn: [0, 72, 0]}}
                    - {shape: sphere, sides: 5, faceted: true, size: [0.16, 0.05, 0.16],
                       position: [0, 0.315, 0], color: snow}

# Nine days in a nightshirt.
child:
  prefab: humanoid
  color: "#9cc4f0"
  scale: 0.72
  children:
    - prefab: joint_hips
      children:
        - {prefab: folk_robe}
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 8, faceted: true, size: [0.56, 0.1, 0.5],
               position: [0, 0.46, 0.02], color: snow}
            - prefab: joint_arm_left
              children:
                - position: [0.04, -0.5, 0.12]
                  rotation: [0, 20, 0]
                  color: timber
                  children:
                    - {shape: sphere, sides: 6, faceted: true, size: [0.26, 0.3, 0.22],
                       position: [0, -0.14, 0]}
                    - {shape: sphere, sides: 6, faceted: true, size: 0.27,
                       position: [0, 0.08, 0.02]}
                    - {shape: sphere, sides: 5, faceted: true, size: 0.11,
                       position: [0.11, 0.21, 0], mirror: x}
                    - {shape: box, size: [0.08, 0.06, 0.06], position: [0, 0.06, 0.15], color: ink}
            - prefab: joint_head
              color: ginger
              children:
                - {prefab: cast_nape}
                - {prefab: cast_cheeks}
                - {shape: cone, sides: 4, faceted: true, size: [0.26, 0.2, 0.14],
                   position: [0.14, 0.42, 0.27], rotation: [165, 0, 0], mirror: x}
                - {shape: cylinder, sides: 8, faceted: true, size: [0.7, 0.12, 0.66],
                   position: [0, 0.5, -0.01], color: snow}
                - {shape: cylinder, sides: 8, faceted: true, size: [0.64, 0.3, 0.6], taper: 0.45,
                   position: [0, 0.68, -0.04], rotation: [-10, 0, 0], color: "#4a63c4"}
                - tag: hair
                  position: [0, 0.78, -0.06]
                  children:
                    - {shape: cone, sides: 6, faceted: true, size: [0.36, 0.56, 0.36],
                       position: [0.2, 0.02, -0.05], rotation: [0, 0, -100], color: "#4a63c4"}
                    - {shape: sphere, sides: 6, faceted: true, size: 0.2,
                       position: [0.5, -0.05, -0.05], color: lamplight}

watchman:
  prefab: humanoid
  color: "#b23a48"
  children:
    - prefab: joint_hips
      children:
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.58, 0.38, 0.48], bevel: 0.1, position: [0, 0.3, 0],
               color: steel, gloss: 0.4}
            - {shape: cylinder, sides: 6, faceted: true, size: [0.16, 0.03, 0.16],
               position: [0, 0.28, 0.245], rotation: [90, 0, 0], color: brass}
            - prefab: joint_arm_left
              children:
                - {prefab: cast_lantern, position: [0, -0.42, 0.06], scale: 0.85}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - rotation: [22, 0, 17]
                      children:
                        - {shape: box, size: [0.06, 2, 0.06], position: [0, 0.4, 0.06],
                           color: timber}
                        - {shape: extrusion, size: [1, 1, 0.05], outline: [[0, 1.7], [-0.06, 1.42],
                           [-0.05, 1.3], [-0.32, 1.42], [-0.36, 1.2], [-0.28, 1.02], [-0.05, 1.14],
                           [0.05, 1.14], [0.2, 1.24], [0.05, 1.32], [0.06, 1.42]],
                           position: [0, 0, 0.06], color: steel, gloss: 0.5}
            - prefab: joint_head
              color: brown_hair
              children:
                - {prefab: cast_nape}
                - {shape: extrusion, size: [1, 1, 0.07], outline: [[0, 0.2], [0.14, 0.2],
                   [0.24, 0.04], [0.1, 0.12], [0, 0.14], [-0.1, 0.12], [-0.24, 0.04], [-0.14, 0.2]],
                   position: [0, 0, 0.3]}
                - {shape: box, size: [0.12, 0.06, 0.02], position: [0.125, 0.33, 0.295],
                   color: blush, mirror: x}
                - position: [0, 0.46, -0.02]
                  rotation: [-13, 0, 0]
                  children:
                    - {shape: lathe, sides: 10, faceted: true,
                       outline: [[0.5, -0.03], [0.34, 0.07], [0.3, 0.22], [0.16, 0.33], [0, 0.36]],
                       color: steel, gloss: 0.4}
                    - {shape: cone, sides: 4, faceted: true, size: [0.1, 0.16, 0.1],
                       position: [0, 0.42, 0], color: brass}

farmer:
  prefab: humanoid
  color: "#4a78b0"
  children:
    - prefab: joint_hips
      children:
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.54, 0.16, 0.41], bevel: 0.06, position: [0, 0.41, 0],
               color: crimson}
            - {shape: box, size: [0.07, 0.26, 0.43], position: [0.13, 0.38, 0], mirror: x}
            - {shape: box, size: [0.06, 0.06, 0.03], position: [0.13, 0.3, 0.22], color: brass,
               mirror: x}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - rotation: [22, 0, 17]
                      children:
                        - {shape: box, size: [0.06, 1.6, 0.06], position: [0, 0.2, 0.06],
                           color: timber}
                        - {shape: box, size: [0.38, 0.06, 0.06], position: [0, 1, 0.06],
                           color: iron}
                        - {shape: cone, sides: 4, faceted: true, size: [0.08, 0.42, 0.08],
                           position: [-0.16, 1.22, 0.06], color: steel,
                           repeat: {count: 3, offset: [0.16, 0, 0]}}
            - prefab: joint_head
              color: brown_hair
              children:
                - {prefab: cast_nape}
                - {shape: box, size: [0.13, 0.04, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, -10], mirror: x}
                - {prefab: cast_cheeks}
                - {shape: box, size: [0.12, 0.1, 0.11], bevel: 0.03, position: [0, 0.22, 0.31],
                   color: "#e8604a"}
                - {shape: box, size: [0.3, 0.02, 0.02], position: [0.18, 0.15, 0.33],
                   rotation: [0, -25, 18], color: straw}
                - position: [0, 0.5, -0.07]
                  rotation: [-24, 0, 0]
                  children:
                    - {shape: lathe, sides: 10, faceted: true,
                       outline: [[0.62, -0.04], [0.33, 0.04], [0.26, 0.22], [0, 0.25]],
                       color: straw}
                    - {shape: cylinder, sides: 10, faceted: true, size: [0.67, 0.08, 0.67],
                       taper: 0.1, position: [0, 0.075, 0], color: crimson}

lamplighter:
  prefab: humanoid
  color: "#f0b428"
  children:
    - prefab: joint_hips
      children:
        - {prefab: folk_robe}
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 8, faceted: true, size: [0.96, 0.26, 0.66], taper: 0.42,
               position: [0, 0.39, 0]}
            - {shape: box, size: [0.06, 0.05, 0.03], position: [0, 0.1, 0.21], color: ink,
               repeat: {count: 2, offset: [0, 0.1, 0]}}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - rotation: [22, 0, 17]
                      children:
                        - {shape: box, size: [0.06, 2.1, 0.06], position: [0, 0.45, 0.06],
                           color: dark_leather}
                        - {shape: box, size: [0.05, 0.05, 0.42], position: [0, 1.5, 0.22],
                           rotation: [-12, 0, 0], color: dark_iron}
                        - tag: pendulum
                          position: [0, 1.53, 0.42]
                          children:
                            - {prefab: cast_lantern}
                            - {position: [0, -0.25, 0],
                               light: {color: lamplight, range: 6, halo: 1.2}}
            - prefab: joint_head
              color: grey_hair
              children:
                - {prefab: cast_nape}
                - {shape: box, size: [0.15, 0.05, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, -12], mirror: x}
                - {shape: box, size: [0.4, 0.12, 0.12], bevel: 0.04, position: [0, 0.03, 0.24]}
                - position: [0, 0.46, -0.03]
                  rotation: [-22, 0, 0]
                  children:
                    - {shape: lathe, sides: 10, faceted: true,
                       outline: [[0.48, -0.08], [0.34, 0.06], [0.29, 0.24], [0, 0.3]],
                       color: "#f0b428"}
                    - {shape: box, size: [0.6, 0.05, 0.34], bevel: 0.02,
                       position: [0, -0.08, -0.44], rotation: [-22, 0, 0], color: "#f0b428"}

hermit:
  prefab: humanoid
  color: "#7a5240"
  children:
    - prefab: joint_hips
      children:
        - {prefab: folk_robe}
        - prefab: joint_chest
          children:
            - {shape: sphere, sides: 5, faceted: true, size: [0.42, 0.32, 0.42],
               position: [0, 0.42, 0.26], color: "#b08a62", repeat: {count: 6, turn: [0, 60, 0]}}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - rotation: [22, 0, 17]
                      children:
                        - {shape: box, size: [0.08, 1.5, 0.08], position: [0, 0.15, 0.06],
                           color: timber}
                        - {shape: torus, sides: 7, faceted: true, size: [0.36, 0.08, 0.36],
                           position: [-0.12, 1, 0.06], rotation: [90, 0, 0], color: timber}
                        - {shape: cylinder, sides: 6, faceted: true, size: [0.14, 0.16, 0.14],
                           taper: 0.4, position: [-0.26, 0.74, 0.06], color: copper}
            - prefab: joint_head
              color: snow
              children:
                - {shape: box, size: [0.2, 0.08, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, -14], mirror: x}
                - {shape: extrusion, size: [1, 1, 0.16], outline: [[-0.29, 0.2], [-0.26, -0.16],
                   [-0.1, -0.42], [0.04, -0.66], [0.12, -0.38], [0.26, -0.14], [0.29, 0.2],
                   [0, 0.15]], position: [0, 0, 0.32], rotation: [-14, 0, 0], bevel: 0.04}
                - {shape: box, size: [0.12, 0.11, 0.12], bevel: 0.03, position: [0, 0.22, 0.33],
                   color: "#e8604a"}
                - {shape: box, size: [0.72, 0.6, 0.5], bevel: 0.14, position: [0, 0.32, -0.09],
                   color: "#5c3e34"}
                - {shape: box, size: [0.7, 0.15, 0.24], bevel: 0.06, position: [0, 0.53, 0.19],
                   color: "#b08a62"}
                - {shape: extrusion, size: [1, 1, 0.07], outline: [[0, 0], [0.1, 0], [0.24, 0.16],
                   [0.46, 0.2], [0.44, 0.27], [0.29, 0.27], [0.36, 0.52], [0.28, 0.52], [0.19, 0.3],
                   [0.08, 0.42], [0.03, 0.37], [0.12, 0.2]], position: [0.2, 0.58, -0.04],
                   color: ivory, mirror: x}

# The Clockkeeper, with the Clock's winding key for a staff.
orrin:
  prefab: humanoid
  color: "#3a3f8f"
  children:
    - prefab: joint_hips
      children:
        - {prefab: folk_robe}
        - {shape: cylinder, sides: 8, faceted: true, size: [0.86, 0.07, 0.76], taper: 0.05,
           position: [0, -0.38, 0], color: brass}
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 8, faceted: true, size: [0.94, 0.22, 0.64], taper: 0.4,
               position: [0, 0.42, 0]}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.96, 0.04, 0.66],
               position: [0, 0.32, 0], color: brass}
            - position: [0, -0.04, 0.04]
              rotation: [-6, 0, 0]
              children:
                - {shape: extrusion, size: [1, 1, 0.04], outline: [[0.13, 0.42], [0.15, 0.15],
                   [0.24, 0.05], [0.27, -0.36], [-0.27, -0.36], [-0.24, 0.05], [-0.15, 0.15],
                   [-0.13, 0.42]], position: [0, 0, 0.27], rotation: [-9, 0, 0], color: leather}
            - {prefab: clock_face, position: [0.08, 0, 0.35], rotation: [-14, 0, 0], scale: 0.2}
            - tag: cape
              position: [0, 0.42, -0.26]
              children:
                - {shape: extrusion, size: [1, 1, 0.05],
                   outline: [[0.3, 0], [0.42, -0.9], [-0.42, -0.9], [-0.3, 0]]}
                - {prefab: cogwheel, position: [0, -0.42, -0.03], color: brass, scale: 0.36}
            # His key is slung on his back, which leaves his hands free for the crank.
            - position: [0, 0, -0.36]
              rotation: [0, 0, 32]
              scale: 0.8
              children:
                - {shape: box, size: [0.07, 1.5, 0.07], position: [0, 0.15, 0], color: dark_brass}
                - {shape: torus, sides: 8, faceted: true, size: [0.3, 0.08, 0.3],
                   position: [0.15, 1.02, 0], rotation: [90, 0, 0], color: brass, mirror: x}
                - {shape: box, size: [0.18, 0.07, 0.06], position: [-0.1, -0.45, 0],
                   color: brass, repeat: {count: 2, offset: [0, 0.14, 0]}}
            - {prefab: joint_arm_right, children: [{prefab: joint_hand_right}]}
            - prefab: joint_head
              color: snow
              children:
                - {prefab: cast_nape}
                - {shape: box, size: [0.19, 0.07, 0.04], position: [0.13, 0.385, 0.28],
                   rotation: [0, 0, -18], mirror: x}
                - {shape: cone, sides: 4, faceted: true, size: [0.3, 0.42, 0.26],
                   position: [0.42, 0.42, -0.08], rotation: [0, 0, -58], mirror: x}
                - {shape: cone, sides: 4, faceted: true, size: [0.26, 0.32, 0.24],
                   position: [0.42, 0.24, -0.1], rotation: [0, 0, -98], mirror: x}
                - {shape: cone, sides: 4, faceted: true, size: [0.3, 0.36, 0.26],
                   position: [0, 0.46, -0.38], rotation: [-58, 0, 0]}
                - {shape: extrusion, size: [1, 1, 0.1], outline: [[0, 0.19], [0.12, 0.19],
                   [0.25, 0.06], [0.12, 0.08], [0, -0.2], [-0.12, 0.08], [-0.25, 0.06],
                   [-0.12, 0.19]], position: [0, 0, 0.29]}
                - {shape: sphere, sides: 5, faceted: true, size: [0.3, 0.16, 0.3],
                   position: [0, 0.54, 0.04]}
                - {shape: cylinder, sides: 8, faceted: true, size: [0.22, 0.16, 0.22],
                   position: [-0.125, 0.28, 0.34], rotation: [90, 0, 0], color: brass, gloss: 0.5}
                - {shape: cylinder, sides: 8, faceted: true, size: [0.15, 0.02, 0.15],
                   position: [-0.125, 0.28, 0.425], rotation: [90, 0, 0], color: spirit, glow: 0.6}

# Her heart shows through a window, and her key turns for as long as she runs.
tock:
  color: teal
  scale: 0.92
  children:
    - prefab: joint_hips
      children:
        - {shape: lathe, sides: 12, faceted: true,
           outline: [[0.2, -0.2], [0.45, -0.2], [0.39, -0.02], [0.25, 0.13], [0.16, 0.18]]}
        - {shape: lathe, sides: 12, faceted: true,
           outline: [[0.4, -0.25], [0.49, -0.25], [0.45, -0.18]], color: snow}
        - {shape: cylinder, sides: 12, faceted: true, size: [0.875, 0.04, 0.875], taper: 0.03,
           position: [0, -0.12, 0], color: brass}
        - prefab: joint_leg_left
          position: [0.12, -0.02, 0]
          children:
            - {shape: cylinder, sides: 6, faceted: true, size: [0.08, 0.26, 0.08],
               position: [0, -0.11, 0], color: dark_brass}
            - prefab: joint_shin_left
              children:
                - {shape: sphere, sides: 5, faceted: true, size: 0.13, color: brass}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.11, 0.2, 0.11],
                   position: [0, -0.12, 0], color: porcelain}
                - {shape: box, size: [0.17, 0.11, 0.27], bevel: 0.04, position: [0, -0.245, 0.04],
                   color: dark_copper}
        - prefab: joint_leg_right
          position: [-0.12, -0.02, 0]
          children:
            - {shape: cylinder, sides: 6, faceted: true, size: [0.08, 0.26, 0.08],
               position: [0, -0.11, 0], color: dark_brass}
            - prefab: joint_shin_right
              children:
                - {shape: sphere, sides: 5, faceted: true, size: 0.13, color: brass}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.11, 0.2, 0.11],
                   position: [0, -0.12, 0], color: porcelain}
                - {shape: box, size: [0.17, 0.11, 0.27], bevel: 0.04, position: [0, -0.245, 0.04],
                   color: dark_copper}
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 8, faceted: true, size: [0.32, 0.42, 0.28], taper: -0.3,
               position: [0, 0.24, 0]}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.37, 0.07, 0.33],
               position: [0, 0.07, 0], color: brass}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.46, 0.07, 0.42], taper: 0.3,
               position: [0, 0.45, 0], color: snow}
            - {shape: cylinder, sides: 6, faceted: true, size: [0.1, 0.12, 0.1],
               position: [0, 0.5, 0], color: dark_brass}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.23, 0.06, 0.23],
               position: [0, 0.27, 0.16], rotation: [90, 0, 0], color: brass}
            - {shape: cylinder, sides: 8, faceted: true, size: [0.17, 0.02, 0.17],
               position: [0, 0.27, 0.185], rotation: [90, 0, 0], color: ink}
            - tag: flame
              position: [0, 0.27, 0.2]
              children:
                - {shape: extrusion, size: [1, 1, 0.02], outline: [[0, 0.03], [0.035, 0.06],
                   [0.07, 0.025], [0, -0.065], [-0.07, 0.025], [-0.035, 0.06]], color: ember,
                   glow: 2}
            - tag: gear
              position: [0, 0.24, -0.16]
              color: brass
              children:
                - {shape: cylinder, sides: 6, faceted: true, size: [0.1, 0.54, 0.1],
                   position: [0, 0, -0.25], rotation: [90, 0, 0]}
                - position: [0, 0, -0.58]
                  children:
                    - {shape: torus, sides: 10, faceted: true, size: [0.52, 0.12, 0.52],
                       position: [0.28, 0, 0], rotation: [55, 0, 0], gloss: 0.5, mirror: x}
                    - {shape: sphere, sides: 6, faceted: true, size: 0.17, position: [0, 0, 0.06]}
            - prefab: joint_arm_left
              position: [0.26, 0.38, 0]
              children:
                - {shape: sphere, sides: 6, faceted: true, size: 0.2, position: [0, -0.02, 0]}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.07, 0.3, 0.07],
                   position: [0, -0.2, 0], color: dark_brass}
                - {shape: sphere, sides: 5, faceted: true, size: 0.11, position: [0, -0.2, 0],
                   color: brass}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.16, 0.07, 0.16],
                   position: [0, -0.31, 0], color: snow}
                - {shape: sphere, sides: 6, faceted: true, size: 0.15, position: [0, -0.39, 0],
                   color: porcelain}
            - prefab: joint_arm_right
              position: [-0.26, 0.38, 0]
              children:
                - {shape: sphere, sides: 6, faceted: true, size: 0.2, position: [0, -0.02, 0]}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.07, 0.3, 0.07],
                   position: [0, -0.2, 0], color: dark_brass}
                - {shape: sphere, sides: 5, faceted: true, size: 0.11, position: [0, -0.2, 0],
                   color: brass}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.16, 0.07, 0.16],
                   position: [0, -0.31, 0], color: snow}
                - {shape: sphere, sides: 6, faceted: true, size: 0.15, position: [0, -0.39, 0],
                   color: porcelain}
            - prefab: joint_head
              color: copper
              children:
                - {shape: box, size: [0.64, 0.54, 0.56], bevel: 0.16, position: [0, 0.28, 0.02],
                   color: porcelain, glow: 0.15}
                - {shape: lathe, sides: 12, faceted: true, outline: [[0.3, 0.06], [0.42, 0.1],
                   [0.43, 0.36], [0.34, 0.58], [0.16, 0.68], [0, 0.7]], position: [0, 0, -0.15],
                   rotation: [6, 0, 0], scale: [1, 1, 0.72], gloss: 0.5}
                - {shape: sphere, sides: 10, faceted: true, size: [0.74, 0.34, 0.62],
                   position: [0, 0.52, 0.05], gloss: 0.5}
                - {shape: extrusion, size: [1, 1, 0.14], outline: [[-0.22, 0.57], [-0.33, 0.46],
                   [-0.33, 0.16], [-0.26, 0.38], [-0.1, 0.42], [0.04, 0.5], [0.12, 0.42],
                   [0.26, 0.38], [0.33, 0.16], [0.33, 0.46], [0.22, 0.57]], position: [0, 0, 0.26],
                   bevel: 0.02, gloss: 0.5}
                - {prefab: cogwheel, position: [0.38, 0.6, -0.04], rotation: [-25, 30, 0],
                   color: brass, scale: 0.4, tag: gear}
                - {prefab: cogwheel, position: [-0.38, 0.6, -0.04], rotation: [-25, -30, 0],
                   color: brass, scale: 0.4, tag: gear}
                - tag: eyes
                  position: [0, 0.27, 0.3]
                  children:
                    - {shape: cylinder, sides: 8, faceted: true, size: [0.135, 0.02, 0.18],
                       position: [0.135, 0, 0], rotation: [90, 0, 0], color: ink, mirror: x}
                    - {shape: cylinder, sides: 8, faceted: true, size: [0.09, 0.02, 0.07],
                       position: [0.135, -0.04, 0.006], rotation: [90, 0, 0], color: teal,
                       glow: 0.9, mirror: x}
                    - {shape: box, size: [0.07, 0.025, 0.02], position: [0.2, 0.065, 0],
                       rotation: [0, 0, 25], color: ink, mirror: x}
                    - {shape: box, size: [0.04, 0.04, 0.02], position: [-0.115, 0.035, 0.012],
                       color: snow, glow: 1, repeat: {count: 2, offset: [0.27, 0, 0]}}
                - {prefab: cast_cheeks, position: [0, -0.02, 0.018]}
                - {shape: extrusion, size: [1, 1, 0.02],
                   outline: [[-0.045, 0.01], [-0.02, -0.018], [0.02, -0.018], [0.045, 0.01]],
                   position: [0, 0.13, 0.3], color: dark_crimson}
                - tag: hair
                  position: [0, 0.68, 0.05]
                  children:
                    - {shape: extrusion, size: [1, 1, 0.04],
                       outline: [[0, 0], [0.03, 0.14], [0.14, 0.2], [0.1, 0.1], [0.07, 0]]}

lamb_leg: {shape: box, size: [0.1, 0.34, 0.11], taper: -0.3, position: [0, -0.16, 0],
    color: black_hair}

lamb:
  color: snow
  children:
    - tag: beast
      position: [0, 0.5, 0]
      children:
        - tag: leg_left
          position: [0.15, -0.17, 0.2]
          children:
            - {prefab: lamb_leg}
        - tag: leg_right
          position: [-0.15, -0.17, 0.2]
          children:
            - {prefab: lamb_leg}
        - tag: leg_right
          position: [0.15, -0.17, -0.2]
          children:
            - {prefab: lamb_leg}
        - tag: leg_left
          position: [-0.15, -0.17, -0.2]
          children:
            - {prefab: lamb_leg}
        - {shape: sphere, sides: 8, faceted: true, size: [0.62, 0.56, 0.8]}
        - {shape: sphere, sides: 6, faceted: true, size: 0.36, position: [0, 0.17, 0.13],
           repeat: {count: 5, turn: [0, 0, 72]}}
        - {shape: sphere, sides: 6, faceted: true, size: 0.36, position: [0.1, 0.15, -0.17],
           repeat: {count: 5, turn: [0, 0, 72]}}
        - tag: tail
          position: [0, 0.1, -0.38]
          children:
            - {shape: sphere, sides: 6, faceted: true, size: 0.2, position: [0, 0, -0.05]}
        - {shape: torus, sides: 8, faceted: true, size: [0.4, 0.08, 0.4], position: [0, 0.1, 0.34],
           rotation: [60, 0, 0], color: crimson}
        - {shape: cylinder, sides: 6, faceted: true, size: [0.15, 0.14, 0.15], taper: 0.45,
           position: [0, -0.1, 0.47], color: brass}
        - tag: head
          position: [0, 0.22, 0.38]
          children:
            - {shape: box, size: [0.32, 0.32, 0.36], bevel: 0.09, position: [0, 0.05, 0.12],
               color: black_hair}
            - {shape: sphere, sides: 6, faceted: true, size: [0.38, 0.22, 0.32],
               position: [0, 0.23, 0.06]}
            - {shape: sphere, sides: 5, faceted: true, size: [0.26, 0.08, 0.13],
               position: [0.25, 0.1, 0.05], rotation: [0, 0, -22], color: black_hair, mirror: x}
            - {shape: box, size: [0.08, 0.05, 0.03], position: [0, 0, 0.3], color: rose}
            - tag: eyes
              position: [0, 0.1, 0.295]
              children:
                - {shape: cylinder, sides: 6, faceted: true, size: [0.1, 0.02, 0.1],
                   position: [0.085, 0, 0], rotation: [90, 0, 0], color: snow, mirror: x}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.055, 0.02, 0.055],
                   position: [0.08, 0, 0.008], rotation: [90, 0, 0], color: ink, mirror: x}
