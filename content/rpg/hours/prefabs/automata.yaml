# What Orrin built, and the parts that he built it from.
palette:
  ink: "#2a2233"
  snow: "#f6f3ec"
  brass: "#f2bd45"
  dark_brass: "#c08a2c"
  copper: "#d9703a"
  dark_copper: "#a84e2a"
  steel: "#ccd6e2"
  dark_iron: "#3d4256"
  crimson: "#e03a3a"
  dark_crimson: "#a62c36"
  spirit: "#7ff2ff"
  lamplight: "#ffd27a"
  ember: "#ff8a0a"
  ivory: "#f0e6c8"
  mint: "#8dffb0"
  alarm: "#f52a1a"

# These three face +z, and are 1 m across.
cogwheel:
  children:
    - {shape: extrusion, size: [1, 1, 0.16], outline: [[-0.09, 0.37], [-0.07, 0.5], [0.07, 0.5],
       [0.09, 0.37], [0.2, 0.32], [0.3, 0.4], [0.4, 0.3], [0.32, 0.2], [0.37, 0.09], [0.5, 0.07],
       [0.5, -0.07], [0.37, -0.09], [0.32, -0.2], [0.4, -0.3], [0.3, -0.4], [0.2, -0.32],
       [0.09, -0.37], [0.07, -0.5], [-0.07, -0.5], [-0.09, -0.37], [-0.2, -0.32], [-0.3, -0.4],
       [-0.4, -0.3], [-0.32, -0.2], [-0.37, -0.09], [-0.5, -0.07], [-0.5, 0.07], [-0.37, 0.09],
       [-0.32, 0.2], [-0.4, 0.3], [-0.3, 0.4], [-0.2, 0.32]], gloss: 0.5}
    - {shape: cylinder, sides: 6, faceted: true, size: [0.3, 0.24, 0.3], rotation: [90, 0, 0],
       color: dark_copper}

clock_face:
  color: brass
  children:
    - {shape: cylinder, sides: 12, faceted: true, size: [1, 0.12, 1], rotation: [90, 0, 0],
       gloss: 0.5}
    - {shape: cylinder, sides: 12, faceted: true, size: [0.84, 0.04, 0.84], position: [0, 0, 0.06],
       rotation: [90, 0, 0], color: ivory, glow: 0.25}
    - {shape: box, size: [0.06, 0.1, 0.02], position: [0, 0.33, 0.085], color: ink,
       repeat: {count: 4, turn: [0, 0, 90]}}
    - {shape: extrusion, size: [1, 1, 0.02],
       outline: [[-0.04, -0.02], [0, -0.06], [0.26, 0.2], [0, 0.04], [-0.17, 0.15]],
       position: [0, 0, 0.09], color: ink}

winding_key:
  color: brass
  children:
    - {shape: box, size: [0.12, 0.12, 0.5], position: [0, 0, -0.25]}
    - {shape: extrusion, size: [1, 1, 0.1], outline: [[0, 0.08], [0.2, 0.26], [0.44, 0.22],
       [0.5, 0], [0.44, -0.22], [0.2, -0.26], [0, -0.08], [-0.2, -0.26], [-0.44, -0.22], [-0.5, 0],
       [-0.44, 0.22], [-0.2, 0.26]], position: [0, 0, -0.66], rotation: [90, 0, 0], gloss: 0.5}

ticker_leg:
  color: dark_iron
  children:
    - {shape: box, size: [0.06, 0.24, 0.06], position: [0, -0.1, 0]}
    - {shape: box, size: [0.15, 0.08, 0.24], taper: 0.3, position: [0, -0.23, 0.04], color: brass}

# An alarm clock with a fuse.
ticker:
  color: alarm
  scale: 1.2
  children:
    - tag: beast
      position: [0, 0.52, 0]
      children:
        - tag: leg_left
          position: [0.14, -0.25, 0]
          children:
            - {prefab: ticker_leg}
        - tag: leg_right
          position: [-0.14, -0.25, 0]
          children:
            - {prefab: ticker_leg}
        - rotation: [-18, 0, 0]
          children:
            - {shape: cylinder, sides: 10, faceted: true, size: [0.66, 0.36, 0.66], bevel: 0.05,
               rotation: [90, 0, 0], gloss: 0.5}
            - {shape: cylinder, sides: 10, faceted: true, size: [0.52, 0.04, 0.52],
               position: [0, 0, 0.18], rotation: [90, 0, 0], color: ivory, glow: 0.25}
            - tag: eyes
              position: [0, 0.05, 0.2]
              children:
                - {shape: extrusion, size: [1, 1, 0.03],
                   outline: [[0.04, -0.05], [0.15, -0.05], [0.18, 0.1], [0.04, 0.01]], color: ink,
                   mirror: x}
            - {shape: extrusion, size: [1, 1, 0.03], outline: [[-0.15, -0.1], [-0.07, -0.13],
               [0, -0.09], [0.07, -0.13], [0.15, -0.1], [0.07, -0.19], [0, -0.15], [-0.07, -0.19]],
               position: [0, 0, 0.2], color: ink}
            - {shape: lathe, sides: 8, faceted: true, outline: [[0.18, 0], [0.15, 0.1], [0, 0.16]],
               position: [0.2, 0.27, 0], rotation: [0, 0, -34], color: brass, gloss: 0.6,
               mirror: x}
            - {shape: box, size: [0.04, 0.2, 0.04], position: [0, 0.42, 0], color: ink}
            - tag: flame
              position: [0, 0.52, 0]
              children:
                - {shape: sphere, sides: 5, faceted: true, size: [0.14, 0.22, 0.14],
                   position: [0, 0.06, 0], color: lamplight, glow: 2.5}
            - {prefab: winding_key, position: [0, 0, -0.16], tag: gear, scale: 0.45}

sentry:
  color: "#ece4d2"
  children:
    - {shape: lathe, sides: 6, faceted: true,
       outline: [[0.52, 0], [0.48, 0.16], [0.24, 0.26], [0.18, 0.7]], color: dark_iron}
    - {shape: extrusion, size: [1, 1, 0.14], outline: [[0, 0], [0.42, 0], [0.36, 0.16], [0, 0.44]],
       position: [0.24, 0, 0], color: dark_brass, repeat: {count: 3, turn: [0, 120, 0]}}
    - {prefab: cogwheel, position: [0, 0.62, 0], rotation: [90, 0, 0], color: brass, scale: 0.8,
       tag: gear}
    - tag: turret
      position: [0, 1, 0]
      children:
        - {shape: sphere, sides: 8, faceted: true, size: [0.82, 0.72, 0.86], gloss: 0.4}
        - {shape: box, size: [0.14, 0.2, 0.66], bevel: 0.04, position: [0, 0.3, -0.04],
           color: dark_crimson}
        - {prefab: cogwheel, position: [0.42, 0, -0.04], rotation: [0, 90, 0], color: brass,
           scale: 0.5, tag: gear}
        - {prefab: cogwheel, position: [-0.42, 0, -0.04], rotation: [0, -90, 0], color: brass,
           scale: 0.5, tag: gear}
        - {shape: cylinder, sides: 8, faceted: true, size: [0.3, 0.16, 0.3],
           position: [0, 0.25, 0.29], rotation: [58, 0, 0], color: dark_iron}
        - {shape: sphere, sides: 6, faceted: true, size: [0.2, 0.2, 0.2], position: [0, 0.28, 0.35],
           color: alarm, glow: 1}
        - tag: barrel
          position: [0, -0.06, 0.3]
          children:
            - {shape: lathe, sides: 6, faceted: true,
               outline: [[0.16, 0], [0.11, 0.1], [0.11, 0.42], [0.17, 0.46], [0.17, 0.58]],
               rotation: [90, 0, 0], color: dark_brass, gloss: 0.5}
            - {shape: cylinder, sides: 6, faceted: true, size: [0.2, 0.02, 0.2],
               position: [0, 0, 0.585], rotation: [90, 0, 0], color: ember, glow: 1.2}

# It carries a spanner and an oil can.
mender:
  color: "#3fbf72"
  children:
    - tag: flier
      position: [0, 1.1, 0]
      children:
        - {shape: lathe, sides: 8, faceted: true,
           outline: [[0, -0.36], [0.24, -0.26], [0.35, 0], [0.29, 0.24], [0.1, 0.36]], gloss: 0.4}
        - {shape: cylinder, sides: 8, faceted: true, size: [0.73, 0.07, 0.73],
           position: [0, -0.08, 0], color: brass}
        - {shape: cone, sides: 6, faceted: true, size: [0.2, 0.24, 0.2], position: [0, -0.44, 0],
           rotation: [180, 0, 0], color: dark_brass}
        - {shape: box, size: [0.46, 0.2, 0.2], bevel: 0.06, position: [0, 0.12, 0.24],
           rotation: [-14, 0, 0], color: ink}
        - tag: eyes
          position: [0, 0.14, 0.335]
          children:
            - {shape: box, size: [0.09, 0.12, 0.04], position: [0.1, 0, 0], color: mint, glow: 2,
               mirror: x}
        - {shape: box, size: [0.06, 0.24, 0.06], position: [0, 0.46, 0], color: dark_iron}
        - tag: rotor
          position: [0, 0.58, 0]
          children:
            - {shape: sphere, sides: 5, faceted: true, size: 0.14, color: brass}
            - {shape: extrusion, size: [1, 1, 0.025],
               outline: [[0, -0.03], [0.5, -0.11], [0.58, 0], [0.5, 0.11], [0, 0.03]],
               rotation: [80, 0, 0], color: snow, repeat: {count: 3, turn: [0, 120, 0]}}
        - tag: arm_left
          position: [0.38, 0, 0]
          children:
            - {shape: sphere, sides: 5, faceted: true, size: 0.17, color: brass}
            - {shape: box, size: [0.06, 0.32, 0.06], position: [0.03, -0.16, 0.04],
               rotation: [-14, 0, 8], color: dark_iron}
            - {shape: cone, sides: 6, faceted: true, size: [0.28, 0.26, 0.28],
               position: [0.05, -0.36, 0.12], color: copper}
            - {shape: cone, sides: 4, faceted: true, size: [0.06, 0.34, 0.06],
               position: [0.05, -0.26, 0.3], rotation: [55, 0, 0], color: copper}
            - {shape: sphere, sides: 5, faceted: true, size: 0.1, position: [0.05, -0.17, 0.46],
               color: mint, glow: 2}
        - tag: arm_right
          position: [-0.38, 0, 0]
          children:
            - {shape: sphere, sides: 5, faceted: true, size: 0.17, color: brass}
            - {shape: extrusion, size: [1, 1, 0.06], outline: [[-0.04, 0], [0.04, 0], [0.04, -0.36],
               [0.15, -0.44], [0.13, -0.62], [0.06, -0.62], [0.06, -0.5], [-0.06, -0.5],
               [-0.06, -0.62], [-0.13, -0.62], [-0.15, -0.44], [-0.04, -0.36]],
               rotation: [-35, 0, -10], color: steel}
        - {prefab: winding_key, position: [0, 0.05, -0.3], tag: gear, scale: 0.42}

cog_knight:
  color: "#4a66a8"
  scale: 1.25
  children:
    - prefab: joint_hips
      children:
        - {shape: cylinder, sides: 6, faceted: true, size: [0.66, 0.22, 0.54], taper: 0.35}
        - prefab: joint_leg_left
          children:
            - {shape: box, size: [0.13, 0.26, 0.13], position: [0, -0.1, 0], color: dark_iron}
            - prefab: joint_shin_left
              children:
                - {shape: box, size: [0.2, 0.24, 0.22], taper: -0.2, position: [0, -0.08, 0]}
                - {shape: box, size: [0.22, 0.12, 0.36], taper: 0.3, position: [0, -0.24, 0.06],
                   color: steel}
        - prefab: joint_leg_right
          children:
            - {shape: box, size: [0.13, 0.26, 0.13], position: [0, -0.1, 0], color: dark_iron}
            - prefab: joint_shin_right
              children:
                - {shape: box, size: [0.2, 0.24, 0.22], taper: -0.2, position: [0, -0.08, 0]}
                - {shape: box, size: [0.22, 0.12, 0.36], taper: 0.3, position: [0, -0.24, 0.06],
                   color: steel}
        - prefab: joint_chest
          children:
            - {shape: cylinder, sides: 6, faceted: true, size: [0.26, 0.16, 0.26],
               position: [0, 0.04, 0], color: brass}
            - {shape: box, size: [0.5, 0.42, 0.44], bevel: 0.1, taper: -0.25,
               position: [0, 0.29, 0], gloss: 0.4}
            - {shape: cylinder, sides: 6, faceted: true, size: [0.17, 0.04, 0.17],
               position: [0, 0.3, 0.245], rotation: [90, 0, 0], color: ember, glow: 1.2}
            - {prefab: winding_key, position: [0, 0.3, -0.22], tag: gear, scale: 0.6}
            - prefab: joint_arm_left
              position: [0.37, 0.39, 0]
              children:
                - {shape: sphere, sides: 6, faceted: true, size: [0.36, 0.28, 0.36],
                   position: [0.05, 0.04, 0], color: steel, gloss: 0.5}
                - {shape: box, size: [0.11, 0.3, 0.11], position: [0, -0.18, 0], color: dark_iron}
                - {shape: box, size: [0.19, 0.22, 0.19], taper: 0.2, position: [0, -0.35, 0]}
                - {prefab: cogwheel, position: [0.14, -0.28, 0.12], rotation: [0, 40, 0],
                   color: brass, scale: 0.72, tag: gear}
            - prefab: joint_arm_right
              position: [-0.37, 0.39, 0]
              children:
                - {shape: sphere, sides: 6, faceted: true, size: [0.36, 0.28, 0.36],
                   position: [-0.05, 0.04, 0], color: steel, gloss: 0.5}
                - {shape: box, size: [0.11, 0.3, 0.11], position: [0, -0.18, 0], color: dark_iron}
                - {shape: box, size: [0.19, 0.22, 0.19], taper: 0.2, position: [0, -0.35, 0]}
                - prefab: joint_hand_right
                  children:
                    - {shape: extrusion, size: [1, 1, 0.05], outline: [[-0.2, -0.04], [0.7, -0.04],
                       [0.78, -0.17], [1.2, 0], [0.78, 0.17], [0.7, 0.04], [-0.2, 0.04]],
                       rotation: [0, -90, 0], color: steel, gloss: 0.5}
                    - {shape: cylinder, sides: 6, faceted: true, size: [0.28, 0.06, 0.28],
                       position: [0, 0, 0.15], rotation: [90, 0, 0], color: brass}
            - prefab: joint_head
              children:
                - {shape: lathe, sides: 8, faceted: true,
                   outline: [[0.22, 0], [0.26, 0.1], [0.26, 0.36], [0.1, 0.5]], color: steel,
                   gloss: 0.5}
                - {shape: box, size: [0.42, 0.09, 0.2], position: [0, 0.27, 0.17], color: ink}
                - {shape: cone, sides: 4, faceted: true, size: [0.36, 0.2, 0.2],
                   position: [0, 0.13, 0.3], rotation: [90, 0, 0], color: steel}
                - tag: eyes
                  position: [0, 0.27, 0.26]
                  children:
                    - {shape: box, size: [0.1, 0.045, 0.04], position: [0.09, 0, 0],
                       rotation: [0, 0, 8], color: ember, glow: 1.2, mirror: x}
                - tag: hair
                  position: [0, 0.48, 0]
                  children:
                    - {shape: extrusion, size: [1, 1, 0.13], outline: [[0.1, 0], [0.12, 0.2],
                       [-0.1, 0.32], [-0.38, 0.2], [-0.48, -0.14], [-0.26, 0.02]],
                       rotation: [0, -90, 0], color: crimson, bevel: 0.04}

hound_leg:
  color: dark_iron
  children:
    - {shape: box, size: [0.08, 0.32, 0.09], position: [0, -0.14, 0]}
    - {shape: box, size: [0.14, 0.09, 0.2], taper: 0.25, position: [0, -0.305, 0.03], color: brass}

# It wears the courier's colours.
cog_hound:
  color: brass
  children:
    - tag: beast
      position: [0, 0.5, 0]
      children:
        - tag: leg_left
          position: [0.18, -0.15, 0.26]
          children:
            - {prefab: hound_leg}
        - tag: leg_right
          position: [-0.18, -0.15, 0.26]
          children:
            - {prefab: hound_leg}
        - tag: leg_right
          position: [0.18, -0.15, -0.26]
          children:
            - {prefab: hound_leg}
        - tag: leg_left
          position: [-0.18, -0.15, -0.26]
          children:
            - {prefab: hound_leg}
        - {shape: cylinder, sides: 8, faceted: true, size: [0.38, 0.7, 0.38], bevel: 0.05,
           position: [0, 0, -0.04], rotation: [90, 0, 0], gloss: 0.5}
        - {shape: box, size: [0.44, 0.26, 0.3], bevel: 0.06, position: [0, 0.09, -0.04],
           color: "#2f7be0"}
        - {prefab: cogwheel, position: [0.21, -0.06, -0.28], rotation: [0, 90, 0], color: copper,
           scale: 0.3, tag: gear}
        - {prefab: cogwheel, position: [-0.21, -0.06, -0.28], rotation: [0, -90, 0], color: copper,
           scale: 0.3, tag: gear}
        - {prefab: winding_key, position: [0, 0.18, -0.06], rotation: [90, 0, 0], tag: gear,
           scale: 0.38}
        - {shape: cylinder, sides: 8, faceted: true, size: [0.46, 0.1, 0.46],
           position: [0, 0.07, 0.3], rotation: [90, 0, 0], color: crimson}
        - tag: tail
          position: [0, 0.1, -0.38]
          children:
            - {shape: box, size: [0.05, 0.32, 0.05], position: [0, 0.12, -0.1],
               rotation: [-40, 0, 0], color: dark_iron}
            - {shape: sphere, sides: 5, faceted: true, size: 0.13, position: [0, 0.26, -0.22],
               color: spirit, glow: 1.5}
        - tag: head
          position: [0, 0.2, 0.36]
          children:
            - {shape: box, size: [0.38, 0.32, 0.32], bevel: 0.08, position: [0, 0.06, 0.08],
               gloss: 0.5}
            - {shape: box, size: [0.22, 0.12, 0.24], bevel: 0.03, position: [0, 0.02, 0.33],
               color: ivory}
            - {shape: box, size: [0.1, 0.07, 0.07], position: [0, 0.08, 0.45], color: ink}
            - {shape: box, size: [0.07, 0.3, 0.18], taper: 0.4, position: [0.23, 0.06, 0.04],
               rotation: [0, 0, 20], color: dark_copper, mirror: x}
            - tag: eyes
              position: [0, 0.13, 0.235]
              children:
                - {shape: box, size: [0.08, 0.09, 0.04], position: [0.1, 0, 0], color: spirit,
                   glow: 2, mirror: x}
            - tag: jaw
              position: [0, -0.06, 0.2]
              children:
                - {shape: box, size: [0.18, 0.05, 0.22], position: [0, -0.01, 0.11],
                   color: dark_copper}
