# More figures on the joints of hero.yaml. The root's colour dyes their clothes, or a beast's fur.
palette:
  snow: "#f1eee8"
  linen: "#efe3c8"
  timber: "#a9774b"
  leather: "#7d4e30"
  dark_leather: "#54372a"
  brass: "#f2bd45"
  ginger: "#c9702f"
  ink: "#2a2233"
  ivory: "#ece3c9"
  iron: "#7c8698"
  moss: "#8fa65a"
  dark_moss: "#728a48"
  pale_moss: "#b9c47e"
  pink: "#e8a09a"
  ember: "#ff7a33"
  lamplight: "#ffd98a"
  spirit: "#9fe8ff"

folk_robe: {shape: cylinder, sides: 8, faceted: true, size: [0.84, 0.46, 0.74], taper: 0.28,
            position: [0, -0.2, 0]}
folk_hood:
  children:
    - {shape: box, size: [0.72, 0.66, 0.54], bevel: 0.14, position: [0, 0.3, -0.08]}
    - {shape: box, size: [0.68, 0.16, 0.3], taper: 0.3, position: [0, 0.56, 0.22], rotation: [12, 0, 0]}
    - {shape: cone, sides: 4, faceted: true, size: [0.5, 0.5, 0.4], position: [0, 0.6, -0.36],
       rotation: [-62, 0, 0]}

elder:
  prefab: humanoid
  color: "#7a5fa8"
  children:
    - prefab: joint_hips
      children:
        - {prefab: folk_robe}
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 8, faceted: true, size: [0.94, 0.2, 0.62], taper: 0.4,
               position: [0, 0.43, 0], color: linen}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - rotation: [22, 0, 17]
                      children:
                        - {shape: box, size: [0.07, 1.7, 0.07], position: [0, 0.2, 0.06], color: timber}
                        - {shape: sphere, sides: 6, faceted: true, size: 0.22,
                           position: [0, 1.1, 0.06], color: brass}
            - prefab: joint_head
              color: snow
              children:
                - {shape: box, size: [0.68, 0.3, 0.4], bevel: 0.09, position: [0, 0.24, -0.13]}
                - {shape: box, size: [0.18, 0.07, 0.06], position: [0.14, 0.38, 0.28],
                   rotation: [0, 0, -12], mirror: x}
                - {shape: extrusion, size: [1, 1, 0.16], bevel: 0.04, position: [0, 0, 0.26],
                   outline: [[-0.28, 0.2], [-0.22, -0.08], [0, -0.34], [0.22, -0.08], [0.28, 0.2],
                             [0, 0.16]]}

merchant:
  prefab: humanoid
  color: "#2f9a86"
  children:
    - prefab: joint_hips
      children:
        - {shape: sphere, sides: 6, faceted: true, size: 0.24, position: [0.24, -0.04, 0.24],
           color: brass}
        - prefab: joint_chest
          children:
            - {shape: sphere, sides: 8, faceted: true, size: [0.58, 0.5, 0.5], position: [0, 0.2, 0.07]}
            - {shape: box, size: [0.66, 0.74, 0.44], bevel: 0.1, position: [0, 0.36, -0.48],
               color: leather}
            - {shape: cylinder, sides: 6, faceted: true, size: [0.3, 0.9, 0.3],
               position: [0, 0.85, -0.52], rotation: [0, 0, 90], color: linen}
            - prefab: joint_head
              children:
                - {shape: box, size: [0.65, 0.3, 0.36], bevel: 0.08, position: [0, 0.28, -0.13],
                   color: ginger}
                - {shape: cone, sides: 4, faceted: true, size: [0.12, 0.26, 0.1], mirror: x,
                   position: [0.14, 0.18, 0.3], rotation: [0, 0, -78], color: ginger}
                - {shape: lathe, sides: 8, faceted: true, position: [0, 0.46, -0.02],
                   rotation: [-8, 0, 8], outline: [[0.33, 0], [0.42, 0.12], [0.22, 0.24]]}
                - {shape: cone, sides: 4, faceted: true, size: [0.16, 0.5, 0.06], color: brass,
                   position: [0.3, 0.82, 0.05], rotation: [-15, 0, -25]}

child:
  prefab: humanoid
  color: "#e2a23c"
  scale: 0.72
  children:
    - prefab: joint_hips
      children:
        - prefab: joint_chest
          children:
            - prefab: joint_head
              color: ginger
              children:
                - {shape: box, size: [0.68, 0.24, 0.62], bevel: 0.1, position: [0, 0.5, 0]}
                - {shape: box, size: [0.66, 0.42, 0.3], bevel: 0.08, position: [0, 0.26, -0.16]}
                - {shape: sphere, sides: 6, faceted: true, size: 0.32, position: [0.38, 0.56, -0.08],
                   mirror: x}

mage:
  prefab: humanoid
  color: "#4a4a9c"
  children:
    - prefab: joint_hips
      children:
        - {prefab: folk_robe}
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 8, faceted: true, size: [0.96, 0.2, 0.62], taper: 0.4,
               position: [0, 0.44, 0]}
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - rotation: [22, 0, 17]
                      children:
                        - {shape: box, size: [0.07, 1.6, 0.07], position: [0, 0.15, 0.06], color: ink}
                        - {prefab: item_jewel, scale: [0.26, 0.42, 0.26], position: [0, 1.1, 0.06],
                           color: spirit, glow: 1}
            - prefab: joint_head
              children:
                - {prefab: folk_hood}
                - {shape: box, size: [0.62, 0.52, 0.22], bevel: 0.06, position: [0, 0.25, 0.24],
                   color: ink}
                - {shape: box, size: [0.11, 0.07, 0.02], position: [0.13, 0.27, 0.355], mirror: x,
                   rotation: [0, 0, 14], color: spirit, glow: 1}

# It shoots with the motion `cast`, which thrusts out the bow.
skeleton_archer:
  prefab: unarmed_skeleton
  color: "#4f8a5a"
  children:
    - prefab: joint_hips
      children:
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.18, 0.55, 0.16], position: [-0.08, 0.28, -0.34],
               rotation: [0, 0, 25], color: leather}
            - prefab: joint_arm_left
              children:
                - {prefab: bow_frame, scale: 1.15, position: [0, -0.4, 0], rotation: [0, 90, 90],
                   color: timber}
            - {prefab: joint_head, children: [{prefab: folk_hood, position: [0, 0.06, -0.03]}]}

# As tall as a man: give its enemy a `scale`.
ogre:
  color: "#a8483c"
  children:
    - prefab: joint_hips
      children:
        - {shape: cylinder, sides: 7, faceted: true, size: [1, 0.34, 0.84], taper: 0.12,
           position: [0, -0.04, 0]}
        - prefab: joint_leg_left
          position: [0.24, -0.02, 0]
          color: dark_moss
          children: &leg
            - {shape: box, size: [0.28, 0.42, 0.28], position: [0, -0.2, 0]}
            - {shape: box, size: [0.32, 0.16, 0.46], bevel: 0.05, position: [0, -0.44, 0.07]}
        - {prefab: joint_leg_right, position: [-0.24, -0.02, 0], color: dark_moss, children: *leg}
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.82, 0.66, 0.62], bevel: 0.17, taper: -0.15,
               position: [0, 0.34, -0.04], color: moss}
            - {shape: sphere, sides: 8, faceted: true, size: [0.76, 0.62, 0.6],
               position: [0, 0.2, 0.16], color: pale_moss}
            - {shape: cylinder, sides: 7, faceted: true, size: [0.92, 0.1, 0.84],
               position: [0, 0.03, 0.03], color: dark_leather}
            - prefab: joint_arm_left
              position: [0.54, 0.52, 0]
              children:
                - &arm {shape: box, size: [0.25, 0.6, 0.26], taper: 0.12, position: [0, -0.22, 0],
                        color: moss}
                - {shape: box, size: 0.33, bevel: 0.08, position: [0, -0.6, 0], color: dark_moss}
                - {shape: cylinder, sides: 6, faceted: true, size: [0.52, 0.22, 0.5], taper: 0.4,
                   position: [0.03, 0.1, 0], rotation: [0, 0, -22]}
                - {shape: cone, sides: 4, faceted: true, size: [0.16, 0.26, 0.16],
                   position: [0.11, 0.3, 0], rotation: [0, 0, -22], color: ivory}
            - prefab: joint_arm_right
              position: [-0.54, 0.52, 0]
              children:
                - *arm
                - prefab: joint_hand_right
                  position: [0, -0.6, 0]
                  children:
                    - {shape: box, size: 0.33, bevel: 0.08, color: dark_moss}
                    - {shape: lathe, sides: 6, faceted: true, rotation: [90, 0, 0], color: leather,
                       outline: [[0.07, -0.25], [0.08, 0.3], [0.21, 0.85], [0.12, 1]]}
                    - {shape: cone, sides: 4, faceted: true, size: [0.13, 0.18, 0.13], color: iron,
                       position: [0, 0.23, 0.76], repeat: {count: 4, turn: [0, 0, 90]}}
            - prefab: joint_head
              position: [0, 0.6, 0.12]
              color: moss
              children:
                - {shape: box, size: [0.52, 0.46, 0.48], bevel: 0.11, taper: 0.12, position: [0, 0.24, 0]}
                - {shape: box, size: [0.58, 0.2, 0.42], bevel: 0.06, position: [0, 0.07, 0.12],
                   color: dark_moss}
                - {shape: cone, sides: 4, faceted: true, size: [0.1, 0.2, 0.1], mirror: x,
                   position: [0.19, 0.24, 0.29], rotation: [8, 0, -10], color: ivory}
                - {shape: cone, sides: 4, faceted: true, size: [0.2, 0.3, 0.08], mirror: x,
                   position: [0.35, 0.34, 0], rotation: [0, 0, -65]}
                - {shape: box, size: [0.14, 0.1, 0.1], taper: 0.3, position: [0, 0.24, 0.26],
                   color: dark_moss}
                - {shape: box, size: [0.18, 0.05, 0.07], position: [0.11, 0.39, 0.22], mirror: x,
                   rotation: [0, 0, 14], color: ink}
                - {tag: hair, shape: cone, sides: 4, faceted: true, size: [0.22, 0.28, 0.22],
                   position: [0, 0.56, -0.04], color: ginger}
                - tag: eyes
                  position: [0, 0.32, 0.225]
                  children:
                    - {shape: box, size: [0.08, 0.07, 0.03], position: [0.11, 0, 0], mirror: x,
                       color: lamplight, glow: 1}

# A beast trots on the legs' joints, in diagonal pairs. Its hips are turned a quarter, so that
# `death` rolls it onto its side.
beast_leg: {shape: box, size: [0.13, 0.38, 0.15], taper: -0.5, position: [0, -0.17, 0]}
beast_legs:
  children:
    - {tag: leg_left, position: [0.18, -0.18, 0.28], children: [{prefab: beast_leg}]}
    - {tag: leg_right, position: [-0.18, -0.18, 0.28], children: [{prefab: beast_leg}]}
    - {tag: leg_right, position: [0.2, -0.18, -0.3], children: [{prefab: beast_leg}]}
    - {tag: leg_left, position: [-0.2, -0.18, -0.3], children: [{prefab: beast_leg}]}

rat:
  color: "#8a7a80"
  children:
    - scale: 0.72
      rotation: [0, 90, 0]
      children:
        - prefab: joint_hips
          children:
            - rotation: [0, -90, 0]
              children:
                - {prefab: beast_legs, color: pink}
                - tag: chest
                  children:
                    - {shape: sphere, sides: 7, faceted: true, size: [0.78, 0.72, 1.15],
                       position: [0, -0.02, -0.06]}
                    - {tag: cape, position: [0, -0.12, -0.55], children: [
                        {shape: cone, sides: 4, size: [0.13, 0.95, 0.13], position: [0, 0, -0.45],
                         rotation: [-90, 0, 0], color: pink}]}
                    - tag: head
                      position: [0, 0.02, 0.42]
                      children:
                        - {shape: lathe, sides: 6, faceted: true, rotation: [100, 0, 0],
                           outline: [[0.18, -0.1], [0.28, 0.1], [0.06, 0.56]]}
                        - {shape: box, size: 0.12, position: [0, -0.08, 0.56], color: pink}
                        - {shape: box, size: [0.1, 0.13, 0.03], position: [0, -0.2, 0.46], color: ivory}
                        - {shape: cylinder, sides: 7, size: [0.32, 0.05, 0.34], mirror: x, color: pink,
                           position: [0.25, 0.3, 0.04], rotation: [70, 20, 0]}
                        - {shape: box, size: 0.08, position: [0.13, 0.11, 0.28], mirror: x,
                           color: ember, glow: 1}

wolf:
  color: "#8793a8"
  children:
    - scale: 1.1
      rotation: [0, 90, 0]
      children:
        - prefab: joint_hips
          children:
            - rotation: [0, -90, 0]
              children:
                - {prefab: beast_legs}
                - tag: chest
                  children:
                    - {shape: box, size: [0.46, 0.4, 0.9], bevel: 0.1, position: [0, 0, -0.04]}
                    - {shape: sphere, sides: 6, faceted: true, size: [0.66, 0.66, 0.56],
                       position: [0, 0.06, 0.26], color: snow}
                    - {tag: cape, position: [0, 0.1, -0.45], children: [
                        {shape: lathe, sides: 5, faceted: true, rotation: [-100, 0, 0],
                         outline: [[0.05, 0], [0.14, 0.3], [0, 0.6]]}]}
                    - tag: head
                      position: [0, 0.22, 0.46]
                      children:
                        - {shape: box, size: [0.44, 0.36, 0.38], bevel: 0.08, position: [0, 0.04, 0.06]}
                        - {shape: box, size: [0.22, 0.26, 0.17], taper: 0.25, color: snow,
                           position: [0, -0.04, 0.35], rotation: [90, 0, 0]}
                        - {shape: box, size: [0.1, 0.07, 0.07], position: [0, 0.02, 0.48], color: ink}
                        - {shape: cone, sides: 4, faceted: true, size: [0.2, 0.26, 0.12], mirror: x,
                           position: [0.14, 0.32, 0], rotation: [0, 0, -10]}
                        - {shape: box, size: [0.07, 0.05, 0.03], position: [0.11, 0.1, 0.25], mirror: x,
                           color: lamplight, glow: 1}
