# The inside of the Great Clock: what furnishes its three floors, and the Dial.
palette:
  sandstone: "#c9a878"
  stone: "#8f97a6"
  dark_stone: "#565a74"
  iron: "#454858"
  brass: "#e0ac48"
  copper: "#c4744a"
  verdigris: "#4f9c94"
  frost: "#7fe0f0"
  ember: "#ff7a2a"
  enamel: "#d8d0bc"
  night: "#2c3468"
  dusk: "#5864a4"
  daylight: "#ffd98a"

# A metre across, about z.
toothed_wheel:
  color: brass
  children:
    - {shape: lathe, sides: 16, faceted: true, rotation: [90, 0, 0], gloss: 0.5,
       outline: [[0.31, -0.05], [0.43, -0.05], [0.43, 0.05], [0.31, 0.05], [0.31, -0.05]]}
    - {shape: box, size: [0.11, 0.13, 0.09], taper: 0.3, position: [0, 0.47, 0], gloss: 0.5,
       repeat: {count: 12, turn: [0, 0, 30]}}
    - {shape: box, size: [0.07, 0.66, 0.06], repeat: {count: 3, turn: [0, 0, 60]}}
    - {prefab: masonry_drum, size: [0.2, 0.16, 0.2], rotation: [90, 0, 0], color: iron}
chain:
  color: iron
  children:
    - {shape: box, size: [0.13, 0.17, 0.04],
       repeat: {count: 6, turn: [0, 90, 0], offset: [0, 0.15, 0]}}

weight:
  children:
    - {shape: lathe, sides: 8, faceted: true, color: iron, gloss: 0.4,
       outline: [[0.4, 0], [0.46, 0.1], [0.38, 0.95], [0.12, 1.1]]}
    - {prefab: masonry_drum, size: [0.88, 0.14, 0.88], position: [0, 0.55, 0], color: brass}
    - {shape: torus, sides: 8, faceted: true, size: [0.4, 0.09, 0.4], position: [0, 1.22, 0],
       rotation: [90, 0, 0], color: brass}
    - {prefab: chain, position: [0, 1.45, 0]}
chain_post:
  children:
    - {prefab: masonry_block, size: [0.7, 0.3, 0.7], position: [0, 0.15, 0], color: sandstone}
    - {prefab: timber_beam, size: [0.24, 1.8, 0.24], position: [0, 1.1, 0]}
    - {prefab: timber_beam, size: [1, 0.16, 0.18], position: [0, 1.85, 0]}
    - {prefab: chain, position: [0.38, 0.95, 0], mirror: x}
    - {prefab: masonry_drum, size: [0.24, 0.4, 0.24], position: [0.38, 0.72, 0], color: brass,
       mirror: x}
pipe:
  color: verdigris
  children:
    - {shape: cylinder, sides: 8, faceted: true, size: [0.46, 2.2, 0.46], position: [0, 1.1, 0],
       gloss: 0.4}
    - {prefab: masonry_drum, size: [0.64, 0.14, 0.64], position: [0, 0.07, 0], color: copper,
       repeat: {count: 3, offset: [0, 1.05, 0]}}
    - {prefab: masonry_drum, size: [0.2, 0.4, 0.2], position: [0, 0.7, 0.25], rotation: [90, 0, 0],
       color: copper}
    - {shape: torus, sides: 8, faceted: true, size: [0.48, 0.08, 0.48], position: [0, 0.7, 0.44],
       rotation: [90, 0, 0], color: "#d9503c"}
cold_crystals:
  children:
    - {prefab: crown, sides: 6, size: [0.95, 0.5, 0.9], position: [0, 0.05, 0], color: dark_stone}
    - {prefab: prism, size: [1.2, 1.3, 1.2], position: [0.12, 0.05, 0], rotation: [0, 0, -17],
       color: frost, glow: 0.7, repeat: {count: 4, turn: [0, 105, 0], offset: [0, -0.18, 0]}}
    - {position: [0, 1.2, 0], light: {color: frost, range: 5, strength: 0.6, halo: 1.4}}
basin:
  children:
    - {shape: lathe, sides: 8, faceted: true, color: stone,
       outline: [[0.36, 0], [0.2, 0.2], [0.2, 0.4], [0.52, 0.66], [0.52, 0.8], [0.42, 0.8],
         [0.4, 0.7]]}
    - {prefab: masonry_drum, size: [0.84, 0.04, 0.84], position: [0, 0.73, 0], color: frost,
       glow: 0.5, gloss: 0.9}
    - {tag: bob, prefab: clod, size: [0.14, 0.22, 0.14], position: [0, 1.05, 0], color: frost,
       glow: 0.9}
gear:
  children:
    - {prefab: masonry_block, size: [0.9, 0.2, 0.6], position: [0, 0.1, 0], color: iron}
    - {shape: box, size: [0.3, 0.9, 0.14], taper: 0.4, position: [0, 0.55, -0.16], color: iron}
    - {prefab: toothed_wheel, tag: spin, position: [0, 1.05, 0], scale: 1.6}
    - {position: [0.55, 2.05, 0], rotation: [0, 180, 0],
       children: [{prefab: toothed_wheel, tag: spin, color: copper, scale: 0.85}]}
furnace:
  children:
    - {shape: lathe, sides: 8, faceted: true, rotation: [0, 22.5, 0], color: iron,
       outline: [[0.5, 0], [0.52, 0.95], [0.2, 1.35], [0.18, 2.1], [0.26, 2.2]]}
    - {prefab: masonry_drum, size: [1.1, 0.1, 1.1], position: [0, 0.95, 0], rotation: [0, 22.5, 0],
       color: copper}
    - {shape: box, size: [0.09, 0.42, 1.02], position: [-0.13, 0.5, 0], color: ember, glow: 1.3,
       repeat: {count: 3, offset: [0.13, 0, 0]}}
    - {position: [0, 0.7, 0.7],
       light: {color: ember, range: 6, strength: 0.9, flicker: 0.25, halo: 1.4}}
pendulum:
  children:
    - {prefab: masonry_block, size: [1, 0.2, 0.6], position: [0, 0.1, 0], color: iron}
    - {shape: box, size: [0.1, 2.1, 0.14], position: [0.3, 1.2, -0.15], rotation: [0, 0, 7],
       color: copper, mirror: x}
    - {prefab: toothed_wheel, tag: spin, position: [0, 2.2, 0], scale: 0.55}
    - position: [0, 2.2, 0.1]
      rotation: [0, -14, 90]
      children:
        - tag: bob
          children:
            - {shape: box, size: [1.4, 0.05, 0.05], position: [-0.7, -0.04, 0], color: brass}
            - {prefab: masonry_drum, sides: 12, size: [0.55, 0.1, 0.55],
               position: [-1.45, -0.04, 0], rotation: [90, 0, 0], color: brass, gloss: 0.7}

gear_train:
  children:
    - {prefab: masonry_drum, size: [0.95, 0.3, 0.95], position: [0, 0.15, 0], color: iron}
    - {prefab: masonry_drum, size: [0.16, 2, 0.16], position: [0, 1, 0], color: stone}
    - {position: [0, 0.55, 0], rotation: [90, 0, 0],
       children: [{prefab: toothed_wheel, tag: spin, scale: 1.35}]}
    - {position: [0, 1.2, 0], rotation: [-90, 0, 0],
       children: [{prefab: toothed_wheel, tag: spin, color: copper}]}
    - {position: [0, 1.8, 0], rotation: [90, 0, 0],
       children: [{prefab: toothed_wheel, tag: spin, scale: 1.5}]}

# The floors' doors. Each is stout and has no lintel, to be read from above and end on.
door_posts:
  children:
    - {prefab: masonry_block, size: [0.3, 1.5, 0.6], position: [0.68, 0.75, 0], color: iron,
       mirror: x}
    - {prefab: clod, size: 0.3, position: [0.68, 1.62, 0], color: brass, glow: 0.4, mirror: x}
    - {position: [0, 2.6, 0.8], light: {color: daylight, range: 4, strength: 0.6}}
oak_door:
  color: "#b8582c"
  children:
    - {prefab: door_posts}
    - tag: leaf
      position: [-0.52, 0, 0]
      children:
        - {shape: extrusion, size: [1, 1, 0.34], bevel: 0.03, position: [0.52, 0, 0], texture: wood,
           outline: [[-0.52, 0], [0.52, 0], [0.52, 1.5], [0.3, 1.82], [0, 1.92], [-0.3, 1.82],
             [-0.52, 1.5]]}
        - {shape: box, size: [1.06, 0.14, 0.4], position: [0.52, 0.35, 0], color: iron,
           repeat: {count: 2, offset: [0, 1.05, 0]}}
        - {shape: box, size: [0.36, 0.44, 0.56], bevel: 0.05, position: [0.52, 0.88, 0],
           color: brass, glow: 0.4}
        - {shape: box, size: [0.08, 0.2, 0.58], position: [0.52, 0.88, 0], color: iron}
copper_door: {prefab: oak_door, color: "#e8844c"}
brass_door: {prefab: oak_door, color: "#f0c060"}
# As red as the wheel that opens it.
sluice_gate:
  children:
    - {prefab: door_posts}
    - tag: leaf
      position: [-0.52, 0, 0]
      children:
        - {shape: box, size: [1.04, 0.26, 0.36], bevel: 0.04, position: [0.52, 0.15, 0],
           color: "#e8485c", repeat: {count: 5, offset: [0, 0.3, 0]}}
        - {prefab: hand_wheel, position: [0.52, 1.55, 0], rotation: [90, 0, 0], color: brass}
gear_gate:
  children:
    - {prefab: door_posts}
    - tag: leaf
      position: [-0.52, 0, 0]
      children:
        - {shape: box, size: [1.04, 1.3, 0.24], position: [0.52, 0.65, 0], color: "#e8485c"}
        - {prefab: toothed_wheel, position: [0.52, 0.68, 0], scale: [1.1, 1.1, 4.5]}
        - {prefab: toothed_wheel, position: [0.52, 1.4, 0], rotation: [90, 0, 0], scale: 1.2}

# What frames the clock_door: seven cells wide.
clock_portal:
  children:
    - {prefab: masonry_block, size: [0.9, 3.2, 1.3], position: [1.55, 1.6, 0.1], color: dark_stone,
       mirror: x}
    - {shape: extrusion, size: [1, 1, 1.4], bevel: 0.06, position: [0, 2.9, 0.1], color: dark_stone,
       outline: [[-2.2, 0], [2.2, 0], [2.2, 0.35], [0, 1], [-2.2, 0.35]]}
    - {shape: box, size: [0.16, 2.8, 0.1], position: [1.55, 1.5, 0.78], color: brass, glow: 0.3,
       mirror: x}
    - {shape: box, size: [1.7, 2.4, 1], position: [2.8, 1.2, 0], color: stone, texture: bricks,
       texture_size: 2.5, mirror: x}
    - {prefab: toothed_wheel, position: [2.85, 1.5, 0.58], scale: 1.7, mirror: x}
    - {prefab: toothed_wheel, position: [0, 3.3, 0.85], scale: 0.7}

numeral_i: {shape: box, size: [0.2, 0.01, 1.4], no_shadow: true}
numeral_v:
  children: [{prefab: numeral_i, position: [0.2, 0, 0], rotation: [0, -16, 0], mirror: x}]
numeral_x: {children: [{prefab: numeral_i, rotation: [0, 26, 0], mirror: x}]}
inlay: {shape: cylinder, sides: 48, no_shadow: true}

# The arena's floor, 21 m across. It has no hands: Orrin threw them away.
great_dial:
  children:
    - {shape: lathe, sides: 48, faceted: true, color: "#8c7448", gloss: 0.5, no_shadow: true,
       outline: [[10.3, 0], [10.3, -3], [11.2, -3], [12.3, -0.6], [12.3, 0], [11.9, 0.012],
         [10.3, 0.012], [10.3, 0]]}
    - {prefab: inlay, size: [20.7, 0.008, 20.7], color: night}
    - {prefab: inlay, size: [19.2, 0.014, 19.2], color: enamel, texture: noise, texture_size: 6}
    - {prefab: inlay, size: [13.2, 0.02, 13.2], color: brass}
    - {prefab: inlay, size: [12.7, 0.026, 12.7], color: "#46528c", texture: noise, texture_size: 6}
    - {prefab: inlay, size: [7.2, 0.03, 7.2], color: dusk}
    - {prefab: inlay, size: [7, 0.034, 7], color: night}
    - {prefab: inlay, size: [2.2, 0.044, 2.2], color: dusk}
    - {prefab: inlay, size: [0.8, 0.05, 0.8], color: iron}
    - {shape: extrusion, size: [1, 1, 0.04], rotation: [90, 0, 0],
       outline: [[-0.28, 1.25], [0.28, 1.25], [0, 3]], color: dusk, no_shadow: true,
       repeat: {count: 12, turn: [0, 30, 0]}}
    - {shape: box, size: [0.24, 0.032, 0.24], position: [1.3, 0, 4.85], rotation: [0, 60, 0],
       color: frost, glow: 0.8, no_shadow: true, repeat: {count: 12, turn: [0, 30, 0]}}
    - {shape: box, size: [0.1, 0.014, 0.46], position: [0, 0, 9.97], color: brass, glow: 0.5,
       no_shadow: true, repeat: {count: 60, turn: [0, 6, 0]}}
    - position: [0, 0.008, 0]
      color: night
      children:
        - rotation: [0, -30, 0]
          children:
            - {prefab: numeral_i, position: [0, 0, -8.1]}
        - rotation: [0, -60, 0]
          children:
            - {prefab: numeral_i, position: [-0.18, 0, -8.1]}
            - {prefab: numeral_i, position: [0.18, 0, -8.1]}
        - rotation: [0, -90, 0]
          children:
            - {prefab: numeral_i, position: [-0.36, 0, -8.1]}
            - {prefab: numeral_i, position: [0, 0, -8.1]}
            - {prefab: numeral_i, position: [0.36, 0, -8.1]}
        - rotation: [0, -120, 0]
          children:
            - {prefab: numeral_i, position: [-0.54, 0, -8.1]}
            - {prefab: numeral_i, position: [-0.18, 0, -8.1]}
            - {prefab: numeral_i, position: [0.18, 0, -8.1]}
            - {prefab: numeral_i, position: [0.54, 0, -8.1]}
        - rotation: [0, -150, 0]
          children:
            - {prefab: numeral_v, position: [0, 0, -8.1]}
        - rotation: [0, -180, 0]
          children:
            - {prefab: numeral_v, position: [-0.18, 0, -8.1]}
            - {prefab: numeral_i, position: [0.45, 0, -8.1]}
        - rotation: [0, -210, 0]
          children:
            - {prefab: numeral_v, position: [-0.36, 0, -8.1]}
            - {prefab: numeral_i, position: [0.27, 0, -8.1]}
            - {prefab: numeral_i, position: [0.63, 0, -8.1]}
        - rotation: [0, -240, 0]
          children:
            - {prefab: numeral_v, position: [-0.54, 0, -8.1]}
            - {prefab: numeral_i, position: [0.09, 0, -8.1]}
            - {prefab: numeral_i, position: [0.45, 0, -8.1]}
            - {prefab: numeral_i, position: [0.81, 0, -8.1]}
        - rotation: [0, -270, 0]
          children:
            - {prefab: numeral_i, position: [-0.48, 0, -8.1]}
            - {prefab: numeral_x, position: [0.18, 0, -8.1]}
        - rotation: [0, -300, 0]
          children:
            - {prefab: numeral_x, position: [0, 0, -8.1]}
        - rotation: [0, -330, 0]
          children:
            - {prefab: numeral_x, position: [-0.18, 0, -8.1]}
            - {prefab: numeral_i, position: [0.47, 0, -8.1]}
        - rotation: [0, -360, 0]
          children:
            - {prefab: numeral_x, position: [-0.36, 0, -8.1]}
            - {prefab: numeral_i, position: [0.29, 0, -8.1]}
            - {prefab: numeral_i, position: [0.66, 0, -8.1]}

hour_post:
  children:
    - {prefab: masonry_drum, size: [0.7, 0.5, 0.7], taper: 0.3, position: [0, 0.25, 0], color: iron}
    - {tag: bob, prefab: prism, size: [1.1, 0.7, 1.1], position: [0, 0.6, 0], color: "#ffd98a",
       glow: 1, light: {color: "#ffd98a", range: 5, strength: 0.3, halo: 1.6}}
# Where the mainspring goes. Its lamp lights the faces of those who stand before it.
heart_socket:
  children:
    - {prefab: masonry_block, size: [2.8, 0.5, 1], position: [0, 0.25, 0], color: dark_stone}
    - {position: [0, 2.4, 6.5], light: {color: "#ffd8b0", range: 9, strength: 0.8}}
still_heart:
  prefab: heart_socket
  children:
    - {prefab: toothed_wheel, position: [0, 1.6, -0.1], scale: 2.4}
    - {prefab: toothed_wheel, position: [1.65, 0.95, -0.25], scale: 1.4, color: copper, mirror: x}
    - {prefab: masonry_drum, size: [0.8, 0.5, 0.8], position: [0, 1.6, 0], rotation: [90, 0, 0],
       color: night, light: {color: frost, range: 6, strength: 0.4}}
beating_heart:
  prefab: heart_socket
  children:
    - {prefab: toothed_wheel, tag: spin, position: [0, 1.6, -0.1], scale: 2.4}
    - {position: [1.65, 0.95, -0.25], rotation: [0, 180, 0], mirror: x,
       children: [{prefab: toothed_wheel, tag: spin, scale: 1.4, color: copper}]}
    - {prefab: masonry_drum, size: [0.8, 0.5, 0.8], position: [0, 1.6, 0], rotation: [90, 0, 0],
       color: daylight, glow: 1, light: {color: daylight, range: 8, strength: 0.9, halo: 3}}
# Hands of light, for the Clock once it runs. A `spin` inside another goes round twice as fast.
dial_hand:
  shape: extrusion
  size: [1, 1, 0.06]
  outline: [[-0.3, -1.2], [0.3, -1.2], [0.14, 5.6], [0.65, 6.1], [0, 8.6], [-0.65, 6.1], [-0.14, 5.6]]
  color: daylight
  glow: 0.9
dial_hands:
  children:
    - position: [0, 0.12, 0]
      rotation: [-90, 0, 0]
      children:
        - tag: spin
          children:
            - {prefab: dial_hand, scale: [1.4, 0.65, 1]}
            - {tag: spin, position: [0, 0, 0.1], children: [{prefab: dial_hand}]}
    - {prefab: masonry_drum, sides: 12, size: [1.4, 0.6, 1.4], color: brass, gloss: 0.6}
    - {position: [0, 3, 0], light: {color: daylight, range: 14, strength: 0.9}}
# These turn in the dark below the Dial.
great_wheel:
  children:
    - {prefab: masonry_drum, size: [0.9, 12, 0.9], position: [0, -8.5, 0], color: iron}
    - {position: [0, -2.6, 0], rotation: [90, 0, 0], scale: [8, 8, 4],
       children: [{prefab: toothed_wheel, tag: spin, color: "#94783f"}]}
lesser_wheel:
  children:
    - {prefab: masonry_drum, size: [0.6, 12, 0.6], position: [0, -7.5, 0], color: iron}
    - {position: [0, -1.6, 0], rotation: [-90, 0, 0], scale: [4.5, 4.5, 3],
       children: [{prefab: toothed_wheel, tag: spin, color: "#84543f"}]}
low_stars:
  children:
    - {prefab: clod, sides: 4, size: 0.13, position: [2.4, -4, 0], color: "#dfe8ff", glow: 2,
       no_shadow: true, repeat: {count: 7, turn: [0, 137, 0], offset: [0.3, -0.7, 0.2]}}
