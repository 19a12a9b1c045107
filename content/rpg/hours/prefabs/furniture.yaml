# What people have left about the valley: fences, lamps, carts and the like.
palette:
  stone: "#aaa298"
  dark_stone: "#7d7780"
  timber: "#a9774b"
  pale_timber: "#cfa36c"
  dark_timber: "#5f412f"
  cream: "#f3e8cf"
  straw: "#e6bd58"
  red: "#cf4a3c"
  lamplight: "#ffcf70"
  iron: "#3f4250"
  dark: "#2a2233"

# One cell of fence or wall, along x; and along z.
rail_fence:
  color: pale_timber
  children:
    - {shape: box, size: [0.17, 0.9, 0.17], taper: 0.2, position: [0, 0.42, 0], rotation: [0, 0, 3],
       color: timber}
    - {shape: box, size: [1.04, 0.11, 0.07], position: [0, 0.3, 0], rotation: [0, 0, 2],
       repeat: {count: 2, offset: [0, 0.33, 0]}}
rail_fence_turned: {children: [{prefab: rail_fence, rotation: [0, 90, 0]}]}
field_wall:
  tag: wild
  children:
    - {prefab: masonry_drum, sides: 5, size: [1.15, 0.36, 1], taper: 0.12, position: [0, 0.16, 0],
       color: "#a3947c"}
    - {prefab: masonry_drum, sides: 5, size: [0.85, 0.26, 0.7], taper: 0.2,
       position: [0.05, 0.45, 0], rotation: [0, 40, 4], color: "#c4b598"}

lamp_glass:
  children:
    - {shape: box, size: [0.2, 0.3, 0.2], taper: -0.35, color: lamplight, glow: 1.3,
       no_shadow: true,
       light: {color: lamplight, range: 5.5, strength: 0.45, flicker: 0.08, halo: 1.3}}
    - {shape: cone, sides: 4, faceted: true, size: [0.5, 0.2, 0.5], position: [0, 0.25, 0],
       rotation: [0, 45, 0], color: iron}
street_lamp:
  children:
    - {prefab: masonry_drum, size: [0.36, 0.3, 0.36], taper: 0.3, position: [0, 0.13, 0],
       color: dark_stone}
    - {prefab: timber_beam, size: [0.13, 2.1, 0.13], position: [0, 1.1, 0]}
    - {prefab: timber_beam, size: [0.7, 0.09, 0.09], position: [0.22, 2.05, 0]}
    - {prefab: lamp_glass, position: [0.44, 1.68, 0]}
trail_flag:
  children:
    - {prefab: timber_beam, size: [0.08, 1.8, 0.08], position: [0, 0.85, 0]}
    - tag: flag
      position: [0, 1.5, 0]
      children:
        - {shape: extrusion, size: [1, 1, 0.03], color: red,
           outline: [[0, -0.2], [0.75, 0], [0, 0.22]]}
cairn:
  tag: wild
  children:
    - {prefab: crown, sides: 6, size: [0.9, 0.45, 0.8], position: [0, 0.15, 0], color: dark_stone}
    - {prefab: crown, sides: 5, size: [0.62, 0.36, 0.58], position: [0.04, 0.5, 0], color: stone}
    - {prefab: crown, sides: 5, size: [0.38, 0.3, 0.36], position: [-0.02, 0.78, 0],
       color: dark_stone}
standing_stone:
  tag: wild
  children:
    - {shape: box, size: [0.85, 2, 0.55], taper: 0.3, bevel: 0.1, faceted: true,
       position: [0, 0.85, 0], rotation: [4, 0, 5], color: stone}
post_box:
  children:
    - {prefab: timber_beam, size: [0.14, 0.9, 0.14], position: [0, 0.45, 0]}
    - {shape: box, size: [0.56, 0.55, 0.42], bevel: 0.04, position: [0, 1.1, 0], color: red}
    - {prefab: gable, size: [0.78, 0.26, 0.56], position: [0, 1.37, 0], color: iron}
    - {shape: box, size: [0.34, 0.06, 0.04], position: [0, 1.22, 0.21], color: dark}
    - {shape: box, size: [0.24, 0.16, 0.04], position: [0, 1.02, 0.21], color: cream}
bench:
  children:
    - {shape: box, size: [1.4, 0.09, 0.44], position: [0, 0.42, 0], color: pale_timber}
    - {shape: box, size: [1.4, 0.22, 0.07], position: [0, 0.75, -0.22], color: pale_timber}
    - {prefab: timber_beam, size: [0.1, 0.4, 0.4], position: [0.55, 0.2, 0], mirror: x}
    - {prefab: timber_beam, size: [0.1, 0.85, 0.08], position: [0.55, 0.42, -0.27], mirror: x}
sacks:
  tag: wild
  children:
    - {shape: lathe, sides: 6, faceted: true, position: [0.24, 0, 0], rotation: [0, 0, 8],
       color: "#e0cca0", outline: [[0.22, 0], [0.3, 0.2], [0.24, 0.48], [0.07, 0.6], [0.14, 0.7]],
       repeat: {count: 2, turn: [0, 150, 0], offset: [0, -0.1, 0]}}
timber_log:
  children:
    - {prefab: masonry_drum, sides: 6, size: [0.34, 1, 0.34], rotation: [90, 0, 0],
       color: dark_timber}
    - {prefab: masonry_drum, sides: 6, size: [0.25, 1.03, 0.25], rotation: [90, 0, 0],
       color: pale_timber}
woodpile:
  children:
    - {prefab: timber_log, position: [-0.33, 0.15, 0], repeat: {count: 3, offset: [0.33, 0, 0.03]}}
    - {prefab: timber_log, position: [-0.16, 0.43, 0], repeat: {count: 2, offset: [0.33, 0, -0.05]}}
haystack:
  tag: wild
  children:
    - {shape: lathe, sides: 8, faceted: true, color: straw, texture: grass, texture_size: 1.2,
       outline: [[0.75, 0], [0.8, 0.5], [0.68, 0.62], [0.72, 0.66], [0.42, 1.25], [0, 1.55]]}
    - {prefab: timber_beam, size: [0.07, 0.6, 0.07], position: [0, 1.65, 0], rotation: [0, 0, 8]}
small_bale: {tag: wild, children: [{prefab: hay_bale, scale: 0.72}]}
small_sheep: {tag: wild, children: [{prefab: sheep, scale: 0.62}]}
well:
  children:
    - {shape: lathe, sides: 8, faceted: true, color: stone, texture: bricks, texture_size: 1.5,
       outline: [[0.72, 0], [0.72, 0.65], [0.52, 0.65], [0.52, 0.4]]}
    - {prefab: masonry_drum, size: [1.06, 0.04, 1.06], position: [0, 0.44, 0], color: "#3f7fa8",
       gloss: 0.8}
    - {prefab: timber_beam, size: [0.12, 1.3, 0.12], position: [0.62, 1.2, 0], mirror: x}
    - {prefab: pitched_roof, position: [0, 1.7, 0], scale: [0.32, 0.26, 0.24], color: "#bf5a42"}

cart_wheel:
  children:
    - {shape: torus, sides: 10, faceted: true, size: [1, 0.12, 1], color: dark_timber}
    - {shape: box, size: [0.85, 0.06, 0.07], color: pale_timber,
       repeat: {count: 3, turn: [0, 60, 0]}}
cart_bed:
  children:
    - {shape: box, size: [2, 0.12, 1.2], color: timber, texture: planks}
    - {shape: box, size: [2, 0.34, 0.08], position: [0, 0.25, 0.58], color: "#4f8496",
       repeat: {count: 2, offset: [0, 0, -1.16]}}
    - {shape: box, size: [0.08, 0.34, 1.2], position: [0.98, 0.25, 0], color: "#4f8496"}
    - {prefab: timber_beam, size: [1.3, 0.08, 0.08], position: [1.55, 0, 0.4],
       repeat: {count: 2, offset: [0, 0, -0.8]}}
    - {prefab: cart_wheel, position: [-0.1, -0.1, -0.7], rotation: [90, 0, 0]}
hay_cart:
  children:
    - prefab: cart_bed
      position: [0, 0.6, 0]
      rotation: [0, 0, -12]
      children:
        - {prefab: cart_wheel, position: [-0.1, -0.1, 0.7], rotation: [90, 0, 0]}
        - {prefab: crown, size: [2, 1.1, 1.3], position: [0, 0.55, 0], color: straw}
broken_cart:
  children:
    - prefab: cart_bed
      position: [0, 0.42, 0]
      rotation: [18, 0, 8]
      children:
        - {prefab: barrel, scale: 0.7, position: [0.5, 0.05, 0]}
        - {prefab: sacks, position: [-0.35, 0.05, 0.1]}
    - {prefab: cart_wheel, position: [0.7, 0.08, 1.3], rotation: [6, 0, 0]}
    - {prefab: clod, size: 0.2, position: [-1.3, 0.09, 0.7], color: red,
       repeat: {count: 5, turn: [0, 13, 0], offset: [-0.06, 0, 0.09]}}
rowing_boat:
  children:
    - {shape: lathe, sides: 6, faceted: true, size: [1.05, 1, 2.3], color: timber,
       outline: [[0.3, -0.1], [0.52, 0.34], [0.44, 0.34], [0.3, 0.1]]}
    - {shape: box, size: [0.8, 0.05, 0.24], position: [0, 0.26, -0.35], color: pale_timber,
       repeat: {count: 2, offset: [0, 0, 0.7]}}
moored_boat: {children: [{prefab: rowing_boat, tag: bob}]}

# Four cells along z.
fallen_tree:
  children:
    - {prefab: timber_log, position: [0, 0.3, 0], scale: [2.3, 2.3, 4.2]}
    - {prefab: trunk, size: [0.24, 0.9, 0.24], position: [0.25, 0.85, -0.8],
       rotation: [-20, 0, -30]}
    - {prefab: crown, size: [0.7, 0.25, 1.1], position: [0, 0.62, 0.5], color: "#7f9f52"}
    - {prefab: toadstools, position: [0.3, 0, 1]}
mooring_post:
  tag: wild
  children:
    - {prefab: masonry_drum, sides: 5, size: [0.22, 1.5, 0.22], position: [0.1, 0.3, 0],
       rotation: [0, 0, 5], color: "#6f5c50"}

campfire:
  children:
    - {prefab: clod, size: [0.3, 0.24, 0.34], position: [0.48, 0.06, 0], color: dark_stone,
       repeat: {count: 8, turn: [0, 45, 0]}}
    - {prefab: timber_beam, size: [0.7, 0.12, 0.12], position: [0, 0.12, 0], rotation: [0, 0, 12],
       repeat: {count: 3, turn: [0, 120, 0]}}
    - {prefab: flame, scale: 2.2, position: [0, 0.45, 0],
       light: {range: 6, strength: 0.55, flicker: 0.25, halo: 1.8}}
pennants:
  children:
    - {prefab: bunting, scale: 0.5, position: [-3, 0.25, 0]}
    - {prefab: timber_beam, size: [0.12, 2.8, 0.12], position: [3, 1.4, 0], mirror: x}
