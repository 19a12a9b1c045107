# Items, as they lie on the ground and as icons. Each is under a metre across, has its foot at the
# origin and shows its face to +z. The root's colour is that of the blade, cloth or stone.
palette:
  steel: "#ccd6e2"
  iron: "#7c8698"
  brass: "#f2bd45"
  dark_brass: "#c98f2b"
  timber: "#a9774b"
  leather: "#7d4e30"
  dark_leather: "#54372a"
  linen: "#efe3c8"
  ivory: "#ece3c9"
  ruby: "#e8485c"
  sapphire: "#58b6f2"
  jade: "#5fc98f"
  slate: "#6f6a78"
  ink: "#2a2233"

# Frames that lean a flat thing back, so that it is seen from above and from the front.
item_leaning: {position: [0, 0.36, 0], rotation: [-35, 0, 0]}
item_slanted:
  position: [0, 0.36, 0]
  rotation: [-35, 0, -45]
  children:
    - {tag: grip, position: [0, -0.35, 0], rotation: [-90, 0, -90]}
item_jewel: {shape: lathe, sides: 6, faceted: true, gloss: 0.7, glow: 0.35,
             outline: [[0, -0.5], [0.5, 0.12], [0.3, 0.38], [0, 0.38]]}
item_hoop: {shape: torus, sides: 10, faceted: true, rotation: [90, 0, 0], gloss: 0.5}
item_coin: {shape: cylinder, sides: 8, faceted: true, size: [0.26, 0.06, 0.26], gloss: 0.5, glow: 0.25}

sword:
  color: steel
  children:
    - prefab: item_slanted
      children:
        - {shape: extrusion, size: [1, 1, 0.06], bevel: 0.026, gloss: 0.5,
           outline: [[-0.075, -0.2], [0.075, -0.2], [0.1, 0.38], [0, 0.55], [-0.1, 0.38]]}
        - {shape: box, size: [0.38, 0.09, 0.11], taper: -0.15, position: [0, -0.22, 0], color: brass}
        - {shape: box, size: [0.08, 0.2, 0.08], position: [0, -0.35, 0], color: leather}
        - {shape: box, size: 0.11, position: [0, -0.47, 0], rotation: [0, 0, 45], color: brass}

axe:
  color: steel
  children:
    - prefab: item_slanted
      children:
        - {shape: box, size: [0.08, 0.95, 0.08], color: timber}
        - {shape: box, size: [0.1, 0.22, 0.1], position: [0, -0.33, 0], color: dark_leather}
        - {shape: box, size: [0.18, 0.18, 0.13], position: [0.01, 0.27, 0], color: iron}
        - {shape: extrusion, size: [1, 1, 0.07], bevel: 0.028, position: [0, 0.27, 0], gloss: 0.5,
           outline: [[-0.05, 0.08], [-0.3, 0.22], [-0.39, 0.02], [-0.36, -0.14], [-0.24, -0.28],
                     [-0.16, -0.1], [-0.05, -0.08]]}

# Gripped at the origin, with its length along y and its string toward +x.
bow_frame:
  children:
    - {shape: extrusion, size: [1, 1, 0.07],
       outline: [[0.3, 0.52], [0.06, 0.36], [-0.05, 0.12], [-0.05, -0.12], [0.06, -0.36],
                 [0.3, -0.52], [0.13, -0.31], [0.05, -0.1], [0.05, 0.1], [0.13, 0.31]]}
    - {shape: box, size: [0.13, 0.19, 0.1], color: dark_leather}
    - {shape: box, size: [0.022, 0.98, 0.022], position: [0.27, 0, 0], color: linen}

bow:
  color: timber
  children:
    - {prefab: item_slanted, children: [{prefab: bow_frame, position: [-0.1, 0, 0]},
                                        {tag: grip, position: [-0.1, 0, 0], rotation: [0, -90, 0]}]}

staff:
  color: sapphire
  children:
    - prefab: item_slanted
      children:
        - {shape: box, size: [0.07, 0.8, 0.07], taper: -0.3, position: [0, -0.14, 0], color: timber}
        - {shape: box, size: [0.13, 0.08, 0.13], position: [0, 0.2, 0], color: brass}
        - {shape: extrusion, size: [1, 1, 0.07], mirror: x, color: brass,
           outline: [[0, 0.22], [0.19, 0.32], [0.15, 0.52], [0.12, 0.35], [0, 0.29]]}
        - {shape: sphere, sides: 6, faceted: true, size: [0.22, 0.28, 0.22], position: [0, 0.45, 0],
           glow: 0.7}

armor:
  color: steel
  children:
    - prefab: item_leaning
      children:
        - {shape: box, size: [0.42, 0.46, 0.26], bevel: 0.07, taper: -0.25, position: [0, 0.08, 0],
           gloss: 0.3}
        - {shape: cylinder, sides: 6, faceted: true, size: [0.3, 0.2, 0.32], taper: 0.4, mirror: x,
           position: [0.31, 0.24, 0], rotation: [0, 0, -35]}
        - {shape: box, size: [0.52, 0.15, 0.3], taper: 0.2, position: [0, -0.25, 0]}
        - {shape: box, size: [0.45, 0.08, 0.29], position: [0, -0.15, 0], color: dark_leather}
        - {shape: box, size: [0.11, 0.11, 0.04], position: [0, -0.15, 0.15], color: brass}
        - {shape: extrusion, size: [1, 1, 0.33], color: dark_leather,
           outline: [[-0.12, 0.32], [0, 0.15], [0.12, 0.32]]}

helmet:
  color: steel
  children:
    - position: [0, 0.06, 0]
      rotation: [-14, 0, 0]
      children:
        - {shape: lathe, sides: 8, faceted: true, gloss: 0.4,
           outline: [[0.27, 0.12], [0.26, 0.3], [0.16, 0.45], [0, 0.51]]}
        - {shape: cylinder, sides: 8, faceted: true, size: [0.59, 0.09, 0.59], position: [0, 0.16, 0],
           color: brass}
        - {shape: box, size: [0.08, 0.3, 0.05], position: [0, 0.12, 0.29], color: brass}
        - {shape: extrusion, size: [1, 1, 0.1], bevel: 0.03, mirror: x, color: ivory,
           outline: [[0.2, 0.22], [0.4, 0.32], [0.42, 0.6], [0.32, 0.42], [0.18, 0.36]]}

shield:
  color: "#3a78c9"
  children:
    - prefab: item_leaning
      children:
        - {shape: extrusion, size: [1, 1, 0.08], color: steel, gloss: 0.4,
                   outline: [[-0.33, 0.32], [-0.31, -0.12], [0, -0.42], [0.31, -0.12], [0.33, 0.32],
                             [0, 0.39]]}
        - {shape: extrusion, size: [1, 1, 0.13],
           outline: [[-0.26, 0.26], [-0.24, -0.09], [0, -0.32], [0.24, -0.09], [0.26, 0.26], [0, 0.31]]}
        - {shape: cone, sides: 4, faceted: true, size: [0.26, 0.09, 0.36], position: [0, 0.03, 0.1],
           rotation: [90, 0, 0], color: brass}

item_boot:
  children:
    - {shape: box, size: [0.2, 0.4, 0.21], taper: -0.15, position: [0, 0.26, 0]}
    - {shape: box, size: [0.23, 0.18, 0.4], bevel: 0.06, position: [0, 0.12, 0.09]}
    - {shape: box, size: [0.24, 0.05, 0.41], position: [0, 0.025, 0.09], color: dark_leather}
    - {shape: box, size: [0.28, 0.11, 0.29], position: [0, 0.47, 0], color: linen}

boots:
  color: leather
  children:
    - {prefab: item_boot, position: [0.16, 0, 0], rotation: [0, 35, 0], mirror: x}

ring:
  color: ruby
  children:
    - prefab: item_leaning
      children:
        - {prefab: item_hoop, size: [0.46, 0.1, 0.46], position: [0, -0.08, 0], color: brass}
        - {prefab: item_jewel, scale: 0.28, position: [0, 0.22, 0]}

amulet:
  color: sapphire
  children:
    - prefab: item_leaning
      children:
        - {prefab: item_hoop, size: [0.46, 0.045, 0.46], position: [0, 0.16, 0], color: dark_brass}
        - {shape: cylinder, sides: 6, faceted: true, size: [0.36, 0.06, 0.4], position: [0, -0.18, 0],
           rotation: [90, 0, 0], color: brass, gloss: 0.5}
        - {prefab: item_jewel, scale: 0.25, position: [0, -0.18, 0.02], rotation: [90, 0, 0]}

# A clover of four leaves.
charm:
  color: jade
  children:
    - prefab: item_leaning
      children:
        - {shape: extrusion, size: [1, 1, 0.06], bevel: 0.02, rotation: [0, 0, 45], glow: 0.15,
           outline: [[0, 0.01], [0.15, 0.2], [0.08, 0.31], [0, 0.26], [-0.08, 0.31], [-0.15, 0.2]],
           repeat: {count: 4, turn: [0, 0, 90]}}
        - {shape: box, size: [0.04, 0.36, 0.04], position: [0.02, -0.2, 0], rotation: [0, 0, 8]}
        - {shape: box, size: 0.1, rotation: [0, 0, 45], color: brass}

key:
  color: brass
  children:
    - prefab: item_slanted
      children:
        - {prefab: item_hoop, sides: 8, size: [0.36, 0.09, 0.36], position: [0, 0.26, 0], glow: 0.25}
        - {shape: extrusion, size: [1, 1, 0.08], gloss: 0.5, glow: 0.25,
           outline: [[-0.045, 0.12], [-0.045, -0.44], [0.2, -0.44], [0.2, -0.35], [0.045, -0.35],
                     [0.045, -0.29], [0.16, -0.29], [0.16, -0.2], [0.045, -0.2], [0.045, 0.12]]}

scroll:
  color: ruby
  children:
    - prefab: item_leaning
      children:
        - {shape: box, size: [0.46, 0.52, 0.03], color: linen}
        - {shape: cylinder, sides: 6, size: [0.14, 0.56, 0.14], position: [0, 0.27, 0.02],
           rotation: [0, 0, 90], color: linen, repeat: {count: 2, offset: [0, -0.54, 0]}}
        - {shape: box, size: [0.68, 0.06, 0.06], position: [0, 0.27, 0.02], color: leather,
           repeat: {count: 2, offset: [0, -0.54, 0]}}
        - {shape: cone, sides: 4, faceted: true, size: [0.26, 0.05, 0.32], position: [0, 0, 0.04],
           rotation: [90, 0, 0], glow: 0.4}

gem:
  color: ruby
  children:
    - {prefab: item_jewel, scale: 0.55, position: [0, 0.28, 0], rotation: [-8, 0, -14]}

ore:
  color: "#e08a4a"
  children:
    - {shape: sphere, sides: 6, faceted: true, size: [0.6, 0.4, 0.5], position: [0, 0.16, 0],
       rotation: [15, 0, 10], color: slate}
    - {shape: lathe, sides: 4, faceted: true, position: [0.08, 0.22, 0.05], rotation: [0, 0, -28],
       gloss: 0.6, glow: 0.25, outline: [[0.08, 0], [0.11, 0.22], [0, 0.33]],
       repeat: {count: 3, turn: [0, 115, 0], offset: [0, -0.04, 0.03]}}

bone:
  color: ivory
  children:
    - prefab: item_slanted
      children:
        - {shape: cylinder, sides: 6, size: [0.13, 0.56, 0.13]}
        - {shape: sphere, sides: 6, size: 0.19, position: [0.07, 0.29, 0], mirror: x,
           repeat: {count: 2, offset: [0, -0.58, 0]}}

gold:
  color: brass
  children:
    - {prefab: item_coin, position: [-0.1, 0.03, -0.08], repeat: {count: 4, offset: [0.012, 0.068, 0]}}
    - {prefab: item_coin, position: [0.17, 0.03, -0.02], repeat: {count: 2, offset: [-0.02, 0.068, 0]}}
    - {prefab: item_coin, position: [-0.02, 0.11, 0.16], rotation: [50, 10, 0]}

lantern:
  color: "#ffb347"
  children:
    - {shape: cylinder, sides: 4, faceted: true, size: [0.46, 0.08, 0.46], position: [0, 0.04, 0],
       rotation: [0, 45, 0], color: ink}
    - {shape: box, size: [0.26, 0.32, 0.26], taper: -0.25, position: [0, 0.24, 0], glow: 1}
    - {shape: cone, sides: 4, faceted: true, size: [0.6, 0.2, 0.6], position: [0, 0.5, 0],
       rotation: [0, 45, 0], color: slate}
    - {prefab: item_hoop, sides: 6, size: [0.2, 0.04, 0.2], position: [0, 0.65, 0], color: brass}
