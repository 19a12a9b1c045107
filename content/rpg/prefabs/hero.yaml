# People, 1.8 m tall, with their feet at the origin and facing +z. All play motions.yaml.
palette:
  skin: "#f2bd94"
  blush: "#e89478"
  lips: "#9c4a42"
  ink: "#2a2233"
  linen: "#efe3c8"
  leather: "#7d4e30"
  dark_leather: "#54372a"
  trousers: "#4a4660"
  gold: "#f2bd45"
  steel: "#ccd6e2"
  auburn: "#b4572a"
  dark_auburn: "#96441f"
  crimson: "#cf3b3b"
  dark_crimson: "#a62c36"
  straw: "#e2bf66"
  brown_hair: "#6b4a36"
  bone: "#ece3c9"
  old_bone: "#c9bc9c"
  old_iron: "#a89a94"
  ember: "#ff7a33"

# The joints, bare. They nest as in `humanoid`. To dress a joint of a figure that is already made,
# add the chain that leads to it again: nodes with one tag move alike.
joint_hips: {tag: hips, position: [0, 0.54, 0]}
joint_chest: {tag: chest, position: [0, 0.1, 0]}
joint_head: {tag: head, position: [0, 0.5, 0]}
joint_arm_left: {tag: arm_left, position: [0.33, 0.39, 0]}
joint_arm_right: {tag: arm_right, position: [-0.33, 0.39, 0]}
joint_hand_right: {tag: hand_right, position: [0, -0.39, 0]}
joint_leg_left: {tag: leg_left, position: [0.14, -0.02, 0]}
joint_leg_right: {tag: leg_right, position: [-0.14, -0.02, 0]}
joint_shin_left: {tag: shin_left, position: [0, -0.22, 0]}
joint_shin_right: {tag: shin_right, position: [0, -0.22, 0]}

# Bald and unarmed. Its coat takes the root's colour.
humanoid:
  color: "#8a9a5b"
  children:
    - prefab: joint_hips
      children:
        - {shape: cylinder, sides: 8, size: [0.66, 0.22, 0.52], taper: 0.18}
        - prefab: joint_leg_left
          children:
            - &thigh {shape: box, size: [0.18, 0.28, 0.19], position: [0, -0.12, 0], color: trousers}
            - prefab: joint_shin_left
              children: &boot
                - {shape: box, size: [0.19, 0.22, 0.2], taper: -0.22, position: [0, -0.09, 0],
                   color: leather}
                - {shape: box, size: [0.23, 0.15, 0.35], bevel: 0.05, position: [0, -0.225, 0.05],
                   color: dark_leather}
        - prefab: joint_leg_right
          children: [*thigh, {prefab: joint_shin_right, children: *boot}]
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.52, 0.48, 0.39], bevel: 0.1, position: [0, 0.24, 0]}
            - {shape: cylinder, sides: 8, size: [0.6, 0.1, 0.47], position: [0, 0.02, 0],
               color: dark_leather}
            - {shape: box, size: [0.14, 0.13, 0.05], position: [0, 0.02, 0.225], color: gold}
            - prefab: joint_arm_left
              children:
                - &sleeve {shape: box, size: [0.19, 0.25, 0.2], bevel: 0.05, position: [0, -0.06, 0]}
                - &forearm {shape: box, size: [0.16, 0.17, 0.17], taper: 0.15, color: linen,
                            position: [0, -0.25, 0]}
                - {shape: box, size: 0.18, bevel: 0.05, position: [0, -0.39, 0], color: skin}
            - prefab: joint_arm_right
              children:
                - *sleeve
                - *forearm
                - {prefab: joint_hand_right, shape: box, size: 0.18, bevel: 0.05, color: skin}
            - prefab: joint_head
              color: skin
              children:
                - {shape: box, size: [0.6, 0.54, 0.54], bevel: 0.13, position: [0, 0.26, 0.01]}
                - {shape: box, size: [0.08, 0.13, 0.09], position: [0.32, 0.22, 0.02], mirror: x}
                - {shape: box, size: [0.09, 0.08, 0.08], taper: 0.3, position: [0, 0.215, 0.29],
                   color: blush}
                - {shape: extrusion, size: [1, 1, 0.03], position: [0, 0.135, 0.27], color: lips,
                   outline: [[-0.065, 0.01], [-0.03, -0.025], [0.03, -0.025], [0.065, 0.01]]}
                - tag: eyes
                  position: [0, 0.27, 0.275]
                  children:
                    - {shape: cylinder, sides: 6, size: [0.085, 0.03, 0.13], color: ink, mirror: x,
                       position: [0.125, 0, 0], rotation: [90, 0, 0], no_shadow: true}

# Held at the origin, pointing along +z.
hero_sword:
  color: steel
  children:
    - {shape: extrusion, size: [1, 1, 0.05], bevel: 0.022, rotation: [0, -90, 0], gloss: 0.5,
       outline: [[0.14, -0.06], [0.72, -0.085], [0.9, 0], [0.72, 0.085], [0.14, 0.06]]}
    - {shape: box, size: [0.09, 0.3, 0.07], position: [0, 0, 0.13], color: gold}
    - {shape: box, size: [0.08, 0.08, 0.08], position: [0, 0, -0.13], color: gold}

hero:
  prefab: humanoid
  color: "#3a78c9"
  children:
    - prefab: joint_hips
      children:
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 8, faceted: true, size: [0.6, 0.13, 0.58], taper: 0.1,
               position: [0, 0.47, -0.02], rotation: [8, 0, 0], color: dark_crimson}
            - {shape: box, size: [0.08, 0.52, 0.02], position: [0, 0.23, 0.2], rotation: [0, 0, 38],
               color: leather}
            - tag: cape
              position: [0, 0.46, -0.21]
              color: crimson
              children:
                - {shape: cylinder, sides: 8, faceted: true, size: [0.7, 0.42, 0.15], taper: 0.3,
                   position: [0, -0.2, 0]}
                - {shape: box, size: [0.13, 0.13, 0.04], position: [0, -0.25, -0.055],
                   rotation: [4, 0, 45], color: gold}
                - tag: cape_hem
                  position: [0, -0.38, 0]
                  children:
                    - {shape: cylinder, sides: 8, faceted: true, size: [0.82, 0.39, 0.16],
                       taper: 0.18, position: [0, -0.185, 0]}
                    - {shape: cylinder, sides: 8, faceted: true, size: [0.83, 0.05, 0.18],
                       taper: 0.03, position: [0, -0.32, 0], color: gold}
            - prefab: joint_arm_left
              children:
                - {shape: cylinder, sides: 6, faceted: true, size: [0.33, 0.13, 0.31], taper: 0.4,
                   position: [0.04, 0.05, 0], rotation: [0, 0, -22], color: steel, gloss: 0.4}
            - prefab: joint_arm_right
              children:
                - {shape: cylinder, sides: 6, faceted: true, size: [0.33, 0.13, 0.31], taper: 0.4,
                   position: [-0.04, 0.05, 0], rotation: [0, 0, 22], color: steel, gloss: 0.4}
                - {prefab: joint_hand_right, children: [{tag: grip, children: [{prefab: hero_sword}]}]}
            - prefab: joint_head
              color: auburn
              children:
                - {shape: box, size: [0.67, 0.25, 0.6], bevel: 0.11, position: [0, 0.5, -0.02],
                   rotation: [-10, 0, 0]}
                - {shape: box, size: [0.64, 0.46, 0.3], bevel: 0.09, position: [0, 0.23, -0.16],
                   color: dark_auburn}
                - {shape: cone, sides: 4, faceted: true, size: [0.3, 0.42, 0.2], mirror: x,
                   position: [0.24, 0.21, -0.27], rotation: [-162, -40, 0]}
                - {shape: cone, sides: 4, faceted: true, size: [0.34, 0.44, 0.2],
                   position: [0, 0.18, -0.32], rotation: [-165, 0, 0]}
                - {shape: extrusion, size: [1, 1, 0.07], position: [0, 0.43, 0], rotation: [80, 0, 0],
                   outline: [[-0.34, 0.12], [-0.34, -0.25], [-0.24, -0.36], [0.24, -0.36],
                             [0.34, -0.25], [0.34, 0.12]], color: linen}
                - {shape: cone, sides: 4, faceted: true, size: [0.3, 0.3, 0.24],
                   position: [0.1, 0.63, 0.04], rotation: [48, 20, 0]}
                - {shape: cone, sides: 4, faceted: true, size: [0.28, 0.26, 0.22],
                   position: [-0.12, 0.63, -0.08], rotation: [40, -35, 0]}
                - {shape: box, size: [0.05, 0.2, 0.07], taper: -0.9, position: [0.295, 0.35, 0.13],
                   mirror: x}
                - {shape: box, size: [0.12, 0.035, 0.02], position: [0.13, 0.37, 0.283],
                   rotation: [0, 0, 10], mirror: x, color: dark_auburn}
                - {shape: cone, sides: 4, faceted: true, size: [0.3, 0.3, 0.2],
                   position: [0.15, 0.52, 0.28], rotation: [112, 25, 0]}
                - {shape: cone, sides: 4, faceted: true, size: [0.32, 0.38, 0.24],
                   position: [-0.02, 0.6, 0.27], rotation: [72, -8, 0]}
                - {shape: cone, sides: 4, faceted: true, size: [0.28, 0.28, 0.2],
                   position: [-0.19, 0.53, 0.26], rotation: [100, -30, 0]}
                - tag: hair
                  position: [0, 0.38, -0.37]
                  color: linen
                  children:
                    - {shape: box, size: 0.1, rotation: [0, 0, 45]}
                    - {shape: extrusion, size: [1, 1, 0.025], rotation: [42, 0, 0], mirror: x,
                       outline: [[0, 0], [0.08, -0.27], [0.19, -0.25]]}

villager:
  prefab: humanoid
  color: "#b9763c"
  children:
    - prefab: joint_hips
      children:
        - {shape: box, size: [0.36, 0.26, 0.03], taper: 0.15, position: [0, -0.05, 0.26],
           rotation: [-12, 0, 0], color: linen}
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.3, 0.3, 0.03], taper: 0.2, position: [0, 0.22, 0.195],
               color: linen}
            - prefab: joint_head
              children:
                - {shape: box, size: [0.65, 0.34, 0.36], bevel: 0.08, position: [0, 0.27, -0.13],
                   color: brown_hair}
                - {shape: box, size: [0.12, 0.035, 0.02], position: [0.13, 0.385, 0.283],
                   rotation: [0, 0, -3], mirror: x, color: brown_hair}
                - position: [0, 0.49, -0.06]
                  rotation: [-20, 0, 0]
                  children:
                    - {shape: lathe, sides: 10, faceted: true, color: straw,
                       outline: [[0.48, -0.03], [0.32, 0.04], [0.25, 0.19]]}
                    - {shape: cylinder, sides: 10, faceted: true, size: [0.67, 0.07, 0.67],
                       taper: 0.1, position: [0, 0.065, 0]}

# Its rags take the root's colour.
unarmed_skeleton:
  color: "#6b4a86"
  children:
    - prefab: joint_hips
      children:
        - {shape: cylinder, sides: 6, faceted: true, size: [0.54, 0.2, 0.42], taper: 0.25}
        - prefab: joint_leg_left
          color: bone
          children:
            - &femur {shape: box, size: [0.09, 0.24, 0.09], position: [0, -0.11, 0]}
            - prefab: joint_shin_left
              children: &shin
                - {shape: box, size: [0.08, 0.24, 0.08], taper: -0.7, position: [0, -0.1, 0]}
                - {shape: box, size: [0.18, 0.09, 0.3], taper: 0.3, position: [0, -0.255, 0.06]}
        - prefab: joint_leg_right
          color: bone
          children: [*femur, {prefab: joint_shin_right, children: *shin}]
        - prefab: joint_chest
          children:
            - {shape: box, size: [0.1, 0.5, 0.1], position: [0, 0.22, -0.03], color: old_bone}
            - {shape: cylinder, sides: 6, size: [0.38, 0.06, 0.28], position: [0, 0.12, 0],
               color: bone}
            - {shape: cylinder, sides: 6, size: [0.48, 0.06, 0.34], position: [0, 0.22, 0],
               color: bone, repeat: {count: 2, offset: [0, 0.1, 0]}}
            - {shape: cylinder, sides: 6, faceted: true, size: [0.86, 0.15, 0.5], taper: 0.4,
               position: [0, 0.44, -0.03]}
            - tag: cape
              position: [0, 0.42, -0.23]
              children:
                - {shape: extrusion, size: [1, 1, 0.04],
                   outline: [[-0.24, 0], [-0.33, -0.56], [-0.17, -0.42], [-0.06, -0.66],
                             [0.08, -0.45], [0.2, -0.58], [0.32, -0.44], [0.24, 0]]}
            - prefab: joint_arm_left
              color: bone
              children:
                - &armbone {shape: box, size: [0.07, 0.36, 0.07], taper: -0.5, position: [0, -0.15, 0]}
                - {shape: box, size: 0.14, taper: 0.25, position: [0, -0.39, 0]}
            - prefab: joint_arm_right
              color: bone
              children:
                - *armbone
                - {prefab: joint_hand_right, shape: box, size: 0.14, taper: 0.25}
            - prefab: joint_head
              color: bone
              children:
                - {shape: box, size: [0.56, 0.46, 0.54], bevel: 0.13, position: [0, 0.35, 0.01]}
                - {shape: box, size: [0.32, 0.08, 0.3], position: [0, 0.03, 0.1], color: old_bone}
                - {shape: box, size: [0.28, 0.08, 0.26], position: [0, 0.1, 0.09], color: ink}
                - {shape: box, size: [0.06, 0.09, 0.06], position: [-0.11, 0.125, 0.22],
                   repeat: {count: 4, offset: [0.073, 0, 0]}}
                - {shape: cylinder, sides: 6, size: [0.19, 0.06, 0.18], color: ink, mirror: x,
                   position: [0.12, 0.35, 0.256], rotation: [90, 0, 0]}
                - {shape: cone, sides: 4, size: [0.08, 0.08, 0.05], position: [0, 0.25, 0.275],
                   color: ink}
                - tag: eyes
                  position: [0, 0.345, 0.285]
                  children:
                    - {shape: box, size: [0.06, 0.06, 0.02], position: [0.11, 0, 0], mirror: x,
                       color: ember, glow: 1}

skeleton:
  prefab: unarmed_skeleton
  children:
    - prefab: joint_hips
      children:
        - prefab: joint_chest
          children:
            - prefab: joint_arm_right
              children:
                - prefab: joint_hand_right
                  children:
                    - {shape: extrusion, size: [1, 1, 0.05], rotation: [0, -90, 0], color: old_iron,
                       outline: [[0.1, -0.05], [0.38, -0.08], [0.43, -0.02], [0.48, -0.09],
                                 [0.64, -0.1], [0.78, 0.07], [0.1, 0.05]]}
                    - {shape: box, size: [0.08, 0.22, 0.05], position: [0, 0, 0.1], color: trousers}
