# Items, as they lie on the ground and as icons, in the frames of the built-in ones. Each is under a
# metre across and shows its face to +z. A weapon is gripped near y = -0.35, and points along +y.
palette:
  steel: "#ccd6e2"
  iron: "#7c8698"
  brass: "#f2bd45"
  dark_brass: "#c98f2b"
  timber: "#a9774b"
  leather: "#7d4e30"
  linen: "#efe3c8"
  paper: "#fbf3dc"
  ink: "#2a2233"
  wax: "#d8404f"
  leaf: "#6fb84f"
  honey: "#ffb52e"
  ice: "#a8e2ff"
  starlight: "#e4eeff"
  night: "#4a55b8"
  fur: "#cfdcea"

# Parts
goods_plate: {shape: extrusion, size: [1, 1, 0.07], outline: [[0, 0], [1, 0], [0, 1]]}
goods_disc: {shape: cylinder, sides: 12, rotation: [90, 0, 0]}
goods_ball: {shape: sphere, sides: 7, faceted: true}
goods_star: {shape: extrusion, size: [1, 1, 0.2], glow: 0.5,
             outline: [[0, 0.5], [-0.14, 0.17], [-0.48, 0.15], [-0.22, -0.08], [-0.3, -0.42], [0, -0.23],
                       [0.3, -0.42], [0.22, -0.08], [0.48, 0.15], [0.14, 0.17]]}
goods_moon: {shape: extrusion, size: [1, 1, 0.16], glow: 0.45,
             outline: [[0.2, 0.48], [-0.15, 0.45], [-0.42, 0.2], [-0.45, -0.15], [-0.2, -0.45], [0.18, -0.48],
                       [0.45, -0.25], [0.1, -0.27], [-0.12, -0.1], [-0.14, 0.16]]}
goods_bell: {shape: lathe, sides: 10, gloss: 0.5,
             outline: [[0.5, -0.45], [0.46, -0.33], [0.34, -0.15], [0.29, 0.2], [0.18, 0.4], [0, 0.45]]}
goods_hilt:
  children:
    - {shape: box, size: [0.08, 0.2, 0.08], position: [0, -0.35, 0], color: leather}
    - {prefab: goods_ball, size: 0.13, position: [0, -0.47, 0]}
goods_haft: {shape: box, size: [0.08, 0.85, 0.08], position: [0, -0.08, 0], color: timber}

# Weapons
broadsword:
  color: steel
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_plate, bevel: 0.03, gloss: 0.5,
           outline: [[-0.09, -0.2], [0.09, -0.2], [0.16, 0.25], [0, 0.56], [-0.16, 0.25]]}
        - {prefab: goods_plate, size: [1, 1, 0.11], color: iron,
           outline: [[-0.24, -0.12], [-0.16, -0.27], [0.16, -0.27], [0.24, -0.12], [0, -0.18]]}
        - {prefab: goods_hilt, color: iron}

star_blade:
  color: starlight
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_plate, bevel: 0.03, gloss: 0.6, glow: 0.4,
           outline: [[-0.11, -0.2], [0.11, -0.2], [0.07, 0.42], [0, 0.62], [-0.07, 0.42]]}
        - {prefab: goods_star, scale: [0.46, 0.4, 0.6], position: [0, -0.19, 0], color: "#6f8cff"}
        - {prefab: goods_hilt}

sabre:
  color: steel
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_plate, bevel: 0.025, gloss: 0.6, color: wax,
           outline: [[-0.06, -0.2], [0.07, -0.2], [0.1, 0.15], [0.03, 0.42], [-0.17, 0.62], [-0.08, 0.36],
                     [-0.04, 0.12]]}
        - {prefab: item_hoop, size: [0.34, 0.07, 0.34], position: [0.05, -0.33, 0], color: brass}
        - {shape: box, size: [0.3, 0.07, 0.11], position: [0, -0.2, 0], color: brass}
        - {prefab: goods_hilt, color: brass}

hammer:
  color: steel
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_haft}
        - {shape: cylinder, sides: 8, faceted: true, size: [0.3, 0.52, 0.3], position: [0, 0.3, 0],
           rotation: [0, 0, 90], gloss: 0.5}
        - {shape: cylinder, sides: 8, faceted: true, size: [0.35, 0.08, 0.35], position: [0.22, 0.3, 0],
           rotation: [0, 0, 90], color: iron, mirror: x}

maul:
  color: brass
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_haft, color: iron}
        - {prefab: goods_disc, size: [0.54, 0.16, 0.54], position: [0, 0.3, 0], gloss: 0.6}
        - {prefab: goods_disc, size: [0.3, 0.2, 0.3], position: [0, 0.3, 0], color: "#a8502a"}
        - {shape: cone, sides: 4, size: [0.16, 0.18, 0.12], position: [0, 0.63, 0], color: iron}
        - {prefab: goods_hilt}

pick:
  color: steel
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_haft}
        - {prefab: goods_plate, size: [1, 1, 0.11], bevel: 0.03, gloss: 0.6,
           outline: [[-0.46, 0.14], [-0.18, 0.27], [0.1, 0.28], [0.3, 0.2], [0.32, 0.36], [0.05, 0.45],
                     [-0.25, 0.39]]}
        - {shape: box, size: [0.11, 0.24, 0.11], position: [0, -0.35, 0], color: wax}

scythe:
  color: "#ffcf6b"
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_haft, size: [0.08, 1, 0.08], position: [0, 0, 0], color: leather}
        - {prefab: goods_plate, bevel: 0.025, gloss: 0.5,
           outline: [[0, 0.5], [-0.28, 0.48], [-0.5, 0.3], [-0.6, 0], [-0.4, 0.22], [-0.22, 0.3], [0, 0.3]]}
        - {prefab: goods_ball, size: [0.24, 0.2, 0.22], position: [0.02, 0.42, 0], color: "#f27a24"}

wand:
  color: ice
  children:
    - prefab: item_slanted
      children:
        - {shape: box, size: [0.07, 0.62, 0.07], position: [0, -0.13, 0], color: linen}
        - {shape: box, size: [0.1, 0.2, 0.1], position: [0, -0.35, 0], color: leather}
        - {prefab: goods_star, scale: 0.4, position: [0, 0.26, 0]}

twig_wand:
  color: timber
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_plate, size: [1, 1, 0.08],
           outline: [[-0.05, -0.46], [0.05, -0.46], [0.05, 0.03], [0.22, 0.3], [0.15, 0.34], [0, 0.12],
                     [-0.14, 0.36], [-0.21, 0.32], [-0.05, 0.02]]}
        - {prefab: goods_ball, size: 0.19, position: [0, 0.32, 0], color: "#b8f27a", glow: 0.5}
        - {prefab: goods_plate, size: [1, 1, 0.04], color: leaf,
           outline: [[0.04, -0.18], [0.2, -0.2], [0.3, -0.02], [0.12, -0.03]]}

bulrush:
  color: "#8a5230"
  children:
    - prefab: item_slanted
      children:
        - {shape: box, size: [0.06, 1.1, 0.06], position: [0, 0.05, 0], color: leaf}
        - {shape: capsule, sides: 7, size: [0.2, 0.42, 0.2], position: [0, 0.3, 0]}
        - {prefab: goods_plate, size: [1, 1, 0.04], color: leaf, mirror: x,
           outline: [[0, -0.35], [0.17, -0.15], [0.26, 0.2], [0.08, -0.08]]}

icicle:
  color: ice
  children:
    - prefab: item_slanted
      children:
        - {shape: lathe, sides: 5, faceted: true, gloss: 0.7, glow: 0.35,
           outline: [[0.05, -0.25], [0.13, -0.12], [0, 0.55]]}
        - {shape: cone, sides: 4, faceted: true, size: [0.13, 0.34, 0.13], position: [0.13, -0.06, 0],
           rotation: [0, 0, -28], color: starlight, mirror: x}
        - {prefab: goods_hilt}

star_staff:
  color: starlight
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_haft, size: [0.08, 0.75, 0.08], position: [0, -0.15, 0], color: "#6f8cff"}
        - {prefab: goods_moon, scale: 0.5, position: [0, 0.38, 0], rotation: [0, 0, 70]}
        - {prefab: goods_star, scale: 0.24, position: [0, 0.47, 0], color: brass}

orrery:
  color: brass
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_haft, size: [0.08, 0.65, 0.08], position: [0, -0.2, 0], color: dark_brass}
        - {prefab: item_hoop, size: [0.52, 0.05, 0.52], position: [0, 0.33, 0]}
        - {prefab: goods_ball, size: 0.22, position: [0, 0.33, 0], color: "#ff7a33", glow: 0.5}
        - {prefab: goods_ball, size: 0.16, position: [0.2, 0.46, 0.02], color: "#58b6f2"}
        - {prefab: goods_ball, size: 0.13, position: [-0.23, 0.28, 0.02], color: leaf}

sun_sceptre:
  color: "#ffd23d"
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_haft, size: [0.07, 0.7, 0.07], position: [0, -0.15, 0], color: leaf}
        - position: [0, 0.3, 0]
          children:
            - {prefab: goods_plate, glow: 0.35, repeat: {count: 9, turn: [0, 0, 40]},
               outline: [[0, 0.06], [0.07, 0.18], [0, 0.31], [-0.07, 0.18]]}
            - {prefab: goods_disc, size: [0.25, 0.12, 0.25], color: leather}

# Clothes
coat:
  color: night
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_plate, size: [1, 1, 0.2], bevel: 0.05,
           outline: [[-0.24, -0.32], [0.24, -0.32], [0.22, 0.08], [0.32, -0.14], [0.45, -0.08], [0.27, 0.3],
                     [-0.27, 0.3], [-0.45, -0.08], [-0.32, -0.14], [-0.22, 0.08]]}
        - {prefab: goods_plate, size: [1, 1, 0.25], color: linen,
           outline: [[-0.18, 0.35], [-0.12, 0.18], [0, 0.24], [0.12, 0.18], [0.18, 0.35]]}
        - {shape: box, size: 0.07, position: [0, 0.1, 0.1], color: brass,
           repeat: {count: 3, offset: [0, -0.15, 0]}}

bell_plate:
  prefab: armor
  children:
    - prefab: item_leaning
      children: [{prefab: goods_bell, scale: [0.28, 0.26, 0.15], position: [0, 0.04, 0.15], color: brass}]

robe:
  color: night
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_plate, size: [1, 1, 0.18], bevel: 0.05,
           outline: [[-0.29, -0.42], [0.29, -0.42], [0.15, 0.12], [0.3, -0.08], [0.45, 0.1], [0.16, 0.4],
                     [-0.16, 0.4], [-0.45, 0.1], [-0.3, -0.08], [-0.15, 0.12]]}
        - {shape: box, size: [0.36, 0.07, 0.21], position: [0, 0.03, 0], color: brass}
        - {shape: box, size: [0.6, 0.07, 0.21], position: [0, -0.39, 0], color: brass}
        - {prefab: goods_plate, size: [1, 1, 0.22], color: linen,
           outline: [[-0.12, 0.41], [0, 0.2], [0.12, 0.41]]}

cloak:
  color: wax
  children:
    - prefab: item_leaning
      children:
        - {shape: lathe, sides: 9, faceted: true, scale: [1, 1, 0.4],
           outline: [[0.44, -0.34], [0.3, 0.12], [0.12, 0.27], [0.2, 0.42], [0, 0.3]]}
        - {prefab: goods_plate, position: [0, 0, 0.15], color: linen,
           outline: [[-0.12, -0.34], [0.12, -0.34], [0, 0.22]]}
        - {prefab: goods_ball, size: 0.13, position: [0, 0.22, 0.16], color: starlight}

fur_cloak:
  prefab: cloak
  color: "#6f8fb8"
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_ball, size: [0.24, 0.26, 0.3], position: [-0.24, 0.22, 0.06], color: fur,
           repeat: {count: 4, offset: [0.16, 0, 0]}}

goods_glove:
  children:
    - {shape: box, size: [0.3, 0.28, 0.12], bevel: 0.04}
    - {shape: box, size: [0.075, 0.26, 0.1], bevel: 0.03, position: [0, 0.26, 0]}
    - {shape: box, size: [0.075, 0.24, 0.1], bevel: 0.03, position: [0.12, 0.23, 0], rotation: [0, 0, -12],
       mirror: x}
    - {shape: box, size: [0.09, 0.22, 0.1], bevel: 0.03, position: [0.2, 0.02, 0], rotation: [0, 0, -45]}
    - {shape: box, size: [0.35, 0.15, 0.16], taper: 0.2, position: [0, -0.2, 0], color: linen}

gloves:
  color: leather
  children:
    - {prefab: item_leaning, children: [{prefab: goods_glove, scale: 1.15, rotation: [0, 0, 15]}]}

mitts:
  color: wax
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_plate, size: [1, 1, 0.18], bevel: 0.06,
           outline: [[-0.18, -0.22], [0.14, -0.22], [0.36, 0.04], [0.3, 0.16], [0.16, 0.08], [0.13, 0.3],
                     [-0.02, 0.4], [-0.19, 0.33], [-0.25, 0.1]]}
        - {shape: box, size: [0.42, 0.16, 0.22], position: [-0.02, -0.28, 0], color: paper}
        - {shape: box, size: [0.13, 0.13, 0.2], position: [-0.04, -0.04, 0], rotation: [0, 0, 45],
           color: paper, repeat: {count: 2, offset: [0, 0.22, 0]}}

spring_boots:
  color: wax
  children:
    - {prefab: item_boot, position: [0, 0.26, 0], rotation: [0, 65, 0]}
    - {shape: torus, sides: 8, size: [0.3, 0.05, 0.3], position: [0.03, 0.03, 0], rotation: [0, 0, 12],
       color: brass, repeat: {count: 3, offset: [0, 0.09, 0]}}

straw_hat:
  color: "#e8c56b"
  children:
    - position: [0, 0.15, 0]
      rotation: [8, 0, -10]
      children:
        - {shape: lathe, sides: 10, faceted: true,
           outline: [[0.45, 0], [0.22, 0.07], [0.18, 0.27], [0, 0.31]]}
        - {shape: cylinder, sides: 10, size: [0.45, 0.08, 0.45], position: [0, 0.11, 0], color: wax}

kettle_helm:
  color: iron
  children:
    - {shape: lathe, sides: 8, faceted: true, gloss: 0.5,
       outline: [[0.38, 0.05], [0.27, 0.16], [0.26, 0.32], [0.15, 0.45], [0, 0.48]]}
    - {shape: cone, sides: 6, size: [0.16, 0.34, 0.16], position: [0.32, 0.36, 0], rotation: [0, 0, -50]}
    - {prefab: goods_ball, size: 0.13, position: [0, 0.51, 0], color: brass}

bell_helm:
  color: "#d98a45"
  children:
    - {prefab: goods_bell, scale: 0.66, position: [0, 0.3, 0]}
    - {shape: box, size: [0.3, 0.07, 0.12], position: [0, 0.35, 0.17], color: ink}
    - {prefab: item_hoop, sides: 6, size: [0.2, 0.05, 0.2], position: [0, 0.64, 0], color: brass}

star_hat:
  color: night
  children:
    - {shape: lathe, sides: 8, faceted: true, outline: [[0.4, 0.03], [0.23, 0.1], [0, 0.75]]}
    - {shape: cylinder, sides: 8, size: [0.47, 0.07, 0.47], position: [0, 0.13, 0], color: brass}
    - {prefab: goods_star, scale: 0.22, position: [0, 0.32, 0.18], rotation: [-20, 0, 0], color: brass}

hood:
  color: night
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_plate, size: [1, 1, 0.26], bevel: 0.08,
           outline: [[-0.38, -0.3], [0, -0.38], [0.38, -0.3], [0.24, -0.12], [0.29, 0.12], [0.08, 0.44],
                     [-0.27, 0.16], [-0.24, -0.12]]}
        - {prefab: goods_plate, size: [1, 1, 0.28], color: ink,
           outline: [[0, -0.15], [0.17, -0.02], [0.13, 0.15], [0, 0.25], [-0.14, 0.14], [-0.16, -0.02]]}
        - {prefab: goods_ball, size: 0.13, position: [0, -0.23, 0.14], color: honey, glow: 0.8}

# Jewels and trinkets
band:
  color: brass
  children:
    - prefab: item_leaning
      children:
        - {prefab: item_hoop, size: [0.46, 0.08, 0.46]}
        - {shape: box, size: [0.26, 0.12, 0.16], position: [0, 0.22, 0], gloss: 0.5, color: "#5fc9a8"}

peak_ring:
  color: starlight
  children:
    - prefab: item_leaning
      children:
        - {prefab: item_hoop, size: [0.42, 0.1, 0.42], position: [0, -0.14, 0]}
        - {shape: cone, sides: 5, faceted: true, size: [0.42, 0.36, 0.24], position: [0, 0.21, 0],
           color: "#f28fb0", glow: 0.3}
        - {shape: cone, sides: 5, faceted: true, size: [0.2, 0.16, 0.13], position: [0, 0.33, 0]}

goods_chain: {prefab: item_hoop, size: [0.46, 0.045, 0.46], position: [0, 0.18, 0], color: steel}

moon_pendant:
  color: "#fff0b8"
  children:
    - prefab: item_leaning
      children: [{prefab: goods_chain}, {prefab: goods_moon, scale: 0.46, position: [0, -0.2, 0.03]}]

pearl:
  color: "#c8f5dc"
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_chain, color: leaf}
        - {shape: sphere, size: 0.36, position: [0, -0.17, 0.03], gloss: 0.9, glow: 0.3}

hourglass:
  color: timber
  children:
    - {shape: cylinder, sides: 8, size: [0.44, 0.07, 0.44], position: [0, 0.04, 0],
       repeat: {count: 2, offset: [0, 0.58, 0]}}
    - {shape: lathe, sides: 8, color: honey, outline: [[0.17, 0.07], [0.16, 0.18], [0.03, 0.33]]}
    - {shape: lathe, sides: 8, color: ice, gloss: 0.8, outline: [[0.03, 0.33], [0.16, 0.48], [0.17, 0.59]]}

sheep_bell:
  color: brass
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_bell, scale: 0.52, position: [0, -0.06, 0]}
        - {prefab: goods_ball, size: 0.14, position: [0, -0.33, 0.03], color: iron}
        - {prefab: goods_plate, size: [1, 1, 0.1], color: wax, mirror: x,
           outline: [[0, 0.21], [0.26, 0.13], [0.26, 0.38]]}

loupe:
  color: brass
  children:
    - prefab: item_slanted
      children:
        - {prefab: item_hoop, size: [0.5, 0.08, 0.5], position: [0, 0.16, 0]}
        - {prefab: goods_disc, size: [0.42, 0.03, 0.42], position: [0, 0.16, 0], color: ice, glow: 0.35}
        - {shape: box, size: [0.1, 0.36, 0.1], position: [0, -0.25, 0], color: leather}

# Things to use
flagon:
  color: "#e8384f"
  children:
    - {shape: box, size: [0.52, 0.46, 0.36], bevel: 0.1, position: [0, 0.23, 0], gloss: 0.7, glow: 0.25}
    - {shape: cylinder, sides: 6, size: [0.2, 0.16, 0.2], position: [0, 0.53, 0], color: starlight}
    - {shape: cylinder, sides: 6, size: [0.26, 0.09, 0.26], position: [0, 0.64, 0], color: brass}
    - {shape: box, size: [0.28, 0.09, 0.04], position: [0, 0.23, 0.18], color: paper}
    - {shape: box, size: [0.09, 0.28, 0.04], position: [0, 0.23, 0.18], color: paper}

vial:
  color: "#3f8cf2"
  children:
    - {shape: lathe, sides: 7, faceted: true, gloss: 0.7, glow: 0.3,
       outline: [[0.22, 0], [0.26, 0.06], [0.09, 0.38]]}
    - {shape: cylinder, sides: 7, size: [0.16, 0.16, 0.16], position: [0, 0.45, 0], color: starlight}
    - {shape: cylinder, sides: 6, size: [0.13, 0.09, 0.13], position: [0, 0.57, 0], color: timber}

loaf:
  color: "#d98f3f"
  children:
    - position: [0, 0.2, 0]
      rotation: [25, 0, 18]
      children:
        - {shape: sphere, sides: 8, faceted: true, size: [0.78, 0.36, 0.42]}
        - {shape: sphere, sides: 6, size: [0.08, 0.2, 0.32], position: [-0.17, 0.09, 0.02],
           rotation: [0, 25, 0], color: linen, repeat: {count: 3, offset: [0.17, 0, 0]}}

teacup:
  color: paper
  children:
    - {shape: lathe, sides: 10, outline: [[0.15, 0], [0.34, 0.06], [0, 0.06]], color: "#58b6f2"}
    - {shape: lathe, sides: 10, gloss: 0.5, outline: [[0.12, 0.06], [0.23, 0.17], [0.26, 0.38], [0, 0.37]]}
    - {shape: cylinder, sides: 10, size: [0.44, 0.02, 0.44], position: [0, 0.38, 0], color: "#8a4420"}
    - {prefab: item_hoop, sides: 8, size: [0.24, 0.05, 0.24], position: [0.29, 0.25, 0]}

jar:
  color: honey
  children:
    - {shape: cylinder, sides: 8, faceted: true, size: [0.46, 0.38, 0.46], position: [0, 0.19, 0],
       color: iron}
    - {shape: cylinder, sides: 8, size: [0.48, 0.14, 0.48], position: [0, 0.33, 0], gloss: 0.8, glow: 0.25}
    - {shape: box, size: [0.08, 0.42, 0.06], position: [0.1, 0.54, 0], rotation: [0, 0, -25], color: wax}

canteen:
  color: "#4f9c8a"
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_disc, size: [0.56, 0.2, 0.56], position: [0, -0.06, 0]}
        - {shape: box, size: [0.08, 0.55, 0.23], position: [0.12, -0.06, 0], color: leather, mirror: x}
        - {shape: cylinder, sides: 6, size: [0.15, 0.18, 0.15], position: [0, 0.29, 0], color: steel}

watch:
  color: brass
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_disc, size: [0.58, 0.12, 0.58], position: [0, -0.06, 0], gloss: 0.6}
        - {prefab: goods_disc, size: [0.45, 0.14, 0.45], position: [0, -0.06, 0], color: paper}
        - {prefab: goods_plate, size: [1, 1, 0.16], color: ink,
           outline: [[-0.03, 0.12], [-0.03, -0.09], [0.14, -0.09], [0.14, -0.03], [0.03, -0.03], [0.03, 0.12]]}
        - {prefab: item_hoop, sides: 8, size: [0.2, 0.05, 0.2], position: [0, 0.3, 0]}

# Materials
goods_cell:
  children:
    - {shape: cylinder, sides: 6, faceted: true, size: [0.34, 0.14, 0.34], rotation: [90, 0, 0],
       color: "#ffe08a"}
    - {shape: cylinder, sides: 6, faceted: true, size: [0.23, 0.16, 0.23], rotation: [90, 0, 0],
       gloss: 0.8}

honeycomb:
  color: "#e88f14"
  children:
    - prefab: item_leaning
      children: [{prefab: goods_cell, position: [0, 0.17, 0], repeat: {count: 3, turn: [0, 0, 120]}}]

goods_ear:
  children:
    - {shape: box, size: [0.035, 0.6, 0.035], position: [0, 0.08, 0]}
    - {shape: sphere, sides: 5, faceted: true, size: [0.16, 0.36, 0.12], position: [0, 0.44, 0]}

wheat_ears:
  color: "#f2c94f"
  children:
    - prefab: item_leaning
      children:
        - position: [0, -0.17, 0]
          children:
            - {prefab: goods_ear, rotation: [0, 0, -24], repeat: {count: 3, turn: [0, 0, 24]}}
            - {shape: box, size: [0.16, 0.07, 0.08], color: wax}

glow_mushroom:
  color: "#5ff2dc"
  children:
    - {shape: cylinder, sides: 6, size: [0.18, 0.34, 0.18], taper: 0.25, position: [0, 0.17, 0], color: linen}
    - {shape: lathe, sides: 8, faceted: true, glow: 0.45,
       outline: [[0, 0.33], [0.32, 0.32], [0.25, 0.48], [0, 0.58]]}
    - {prefab: goods_ball, size: 0.1, position: [0, 0.48, 0.2], color: paper,
       repeat: {count: 5, turn: [0, 72, 0]}}

root:
  color: "#f2833d"
  children:
    - prefab: item_slanted
      children:
        - {shape: lathe, sides: 7, faceted: true, outline: [[0, -0.42], [0.15, 0], [0.15, 0.12], [0, 0.18]]}
        - position: [0, 0.13, 0]
          children:
            - {prefab: goods_plate, rotation: [0, 0, -35], color: leaf, repeat: {count: 3, turn: [0, 0, 35]},
               outline: [[0, 0], [0.07, 0.2], [0, 0.33], [-0.07, 0.2]]}

pelt:
  color: "#93a3b8"
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_plate, mirror: x,
           outline: [[0, -0.5], [0.07, -0.4], [0.05, -0.24], [0.2, -0.22], [0.33, -0.32], [0.4, -0.2], [0.24, -0.06],
                     [0.24, 0.06], [0.4, 0.14], [0.35, 0.27], [0.12, 0.2], [0.16, 0.34], [0, 0.46]]}
        - {prefab: goods_plate, size: [1, 1, 0.1], color: "#56637a",
           outline: [[0, -0.3], [0.1, 0], [0, 0.32], [-0.1, 0]]}

goods_cog:
  children:
    - {prefab: item_hoop, size: [0.5, 0.17, 0.5]}
    - {shape: box, size: [0.13, 0.14, 0.12], position: [0, 0.28, 0], gloss: 0.5,
       repeat: {count: 8, turn: [0, 0, 45]}}

loose_cog: {color: dark_brass, children: [{prefab: item_leaning, children: [{prefab: goods_cog}]}]}

# Story items
leaf_key:
  prefab: key
  children:
    - prefab: item_slanted
      children: [{prefab: goods_ball, size: [0.46, 0.4, 0.14], position: [0, 0.28, 0], color: leaf}]

weight_key:
  prefab: key
  children:
    - prefab: item_slanted
      children: [{shape: box, size: [0.44, 0.36, 0.16], position: [0, 0.28, 0], color: iron}]

cog_key:
  prefab: key
  children:
    - {prefab: item_slanted, children: [{prefab: goods_cog, scale: 0.75, position: [0, 0.28, 0]}]}

letter:
  color: paper
  children:
    - prefab: item_leaning
      children:
        - {shape: box, size: [0.7, 0.48, 0.04]}
        - {prefab: goods_plate, color: "#dcc9a0", outline: [[-0.34, 0.23], [0, -0.05], [0.34, 0.23]]}
        - {prefab: goods_disc, size: [0.18, 0.1, 0.18], position: [0, -0.03, 0], color: wax}

page:
  color: linen
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_plate, size: [1, 1, 0.03],
           outline: [[-0.26, -0.36], [0.27, -0.36], [0.27, 0.36], [-0.24, 0.36], [-0.31, 0.2], [-0.23, 0.06],
                     [-0.31, -0.1], [-0.23, -0.22]]}
        - {shape: box, size: [0.34, 0.045, 0.05], position: [0.02, 0.22, 0], color: night,
           repeat: {count: 4, offset: [0, -0.14, 0]}}

short_hand:
  color: brass
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_plate, gloss: 0.6, glow: 0.3,
           outline: [[-0.06, -0.2], [0.06, -0.2], [0.06, 0.04], [0.2, 0.08], [0.2, 0.2], [0, 0.46], [-0.2, 0.2],
                     [-0.2, 0.08], [-0.06, 0.04]]}
        - {prefab: item_hoop, size: [0.28, 0.09, 0.28], position: [0, -0.29, 0], glow: 0.3}

long_hand:
  color: ice
  children:
    - prefab: item_slanted
      children:
        - {prefab: goods_plate, gloss: 0.6, glow: 0.3,
           outline: [[-0.04, -0.3], [0.04, -0.3], [0.04, 0.18], [0.12, 0.27], [0, 0.58], [-0.12, 0.27],
                     [-0.04, 0.18]]}
        - {prefab: item_hoop, size: [0.24, 0.07, 0.24], position: [0, -0.38, 0], glow: 0.3}

mainspring:
  color: honey
  children:
    - prefab: item_leaning
      children:
        - {prefab: goods_plate, size: [1, 1, 0.1], gloss: 0.6, glow: 0.5,
           outline: [[0.09, 0], [0.08, 0.06], [0.04, 0.11], [-0.04, 0.13], [-0.12, 0.09],
                     [-0.16, 0], [-0.15, -0.11], [-0.06, -0.19], [0.06, -0.2], [0.18, -0.13],
                     [0.24, 0], [0.21, 0.15], [0.08, 0.26], [-0.09, 0.27], [-0.24, 0.18], [-0.32, 0],
                     [-0.27, -0.19], [-0.11, -0.33], [0.11, -0.34], [0.3, -0.22], [0.39, 0],
                     [0.32, 0], [0.25, -0.18], [0.09, -0.28], [-0.08, -0.26], [-0.21, -0.15],
                     [-0.24, 0], [-0.19, 0.14], [-0.07, 0.2], [0.06, 0.19], [0.15, 0.11], [0.17, 0],
                     [0.13, -0.09], [0.04, -0.13], [-0.04, -0.12], [-0.09, -0.06], [-0.09, 0],
                     [-0.06, 0.05], [-0.02, 0.06], [0.02, 0.05], [0.03, 0.02], [0.02, 0]]}
        - {prefab: goods_ball, size: 0.15, color: "#ff5f3d", glow: 1}
