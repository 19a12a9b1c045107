# What is thrown. Each fits a ball 1 across, and parts with no colour take the root's tint. A half
# is what lies right of a cut at x = 0. A little glow keeps them brighter than the market.
palette:
  peel: "#ffdf2a"
  stalk: "#6b4423"
  flesh: "#fff6cf"
  crust: "#e8923a"
  crumb: "#ffe9bd"
  beef: "#62301c"
  rare: "#b85a48"
  lettuce: "#5fc832"
  tomato: "#ee3324"
  cheddar: "#ffbb24"
  hole: "#cf7a0c"
  rind: "#f58a14"
  iron: "#322f44"
  brass: "#c9a45c"

food: {glow: 0.22, gloss: 0.3, no_shadow: true, shape: sphere, sides: 12}
fleck: {prefab: food, sides: 4}
spot: {prefab: food, shape: cone, sides: 8, gloss: 0}

peel: {prefab: food, shape: cylinder, sides: 6, faceted: true, glow: 0.3}

banana_arm:
  children:
    - {prefab: peel, size: [0.3, 0.17, 0.3], taper: 0.02, position: [0.078, -0.142, 0],
       rotation: [0, 0, -82]}
    - {prefab: peel, size: [0.295, 0.21, 0.295], taper: 0.13, position: [0.205, -0.1, 0],
       rotation: [0, 0, -63]}
    - {prefab: peel, size: [0.262, 0.19, 0.262], taper: 0.25, position: [0.322, -0.012, 0],
       rotation: [0, 0, -43]}
    - {prefab: peel, size: [0.2, 0.16, 0.2], taper: 0.62, position: [0.405, 0.105, 0],
       rotation: [0, 0, -26]}
    - {prefab: peel, color: stalk, size: [0.08, 0.05, 0.08], taper: 0.2,
       position: [0.448, 0.196, 0],
       rotation: [0, 0, -22]}

banana:
  color: peel
  children:
    - {prefab: banana_arm, mirror: x}
    - {prefab: peel, color: stalk, size: [0.06, 0.12, 0.06], taper: -0.35,
       position: [0.46, 0.26, 0], rotation: [0, 0, -6]}

banana_half:
  prefab: banana_arm
  color: peel
  children:
    - position: [-0.008, -0.154, 0]
      rotation: [0, 0, 98]
      children:
        - {prefab: spot, color: flesh, size: [0.245, 0.02, 0.245], position: [0, 0.008, 0]}
        - {prefab: fleck, color: stalk, size: 0.035, position: [0.035, 0.014, 0],
           repeat: {count: 3, turn: [0, 120, 0]}}

layer: {prefab: food, shape: cylinder, sides: 12}

burger:
  color: crust
  rotation: [18, 0, 0]
  children:
    - {prefab: layer, shape: lathe, outline: [[0.34, -0.39], [0.43, -0.34], [0.44, -0.24]]}
    - {prefab: layer, shape: lathe, color: beef,
       outline: [[0.42, -0.24], [0.48, -0.2], [0.48, -0.13], [0.42, -0.09]]}
    - {prefab: food, shape: box, color: cheddar, size: [0.8, 0.045, 0.8], taper: 0.1,
       position: [0, -0.085, 0], rotation: [0, 30, 0]}
    - {prefab: layer, color: tomato, size: [0.88, 0.075, 0.88], position: [0, -0.025, 0]}
    - {prefab: food, sides: 6, color: lettuce, size: [0.44, 0.1, 0.34], position: [0, 0.04, 0.33],
       rotation: [10, 0, 10], repeat: {count: 6, turn: [0, 60, 0]}}
    - {prefab: layer, shape: lathe,
       outline: [[0.43, 0.06], [0.46, 0.13], [0.41, 0.26], [0.3, 0.36], [0.15, 0.415], [0, 0.43]]}
    - {prefab: fleck, color: crumb, size: [0.05, 0.035, 0.09], position: [0, 0.315, 0.355],
       rotation: [42, 0, 0], repeat: {count: 8, turn: [0, 45, 0]}}
    - {prefab: fleck, color: crumb, size: [0.09, 0.035, 0.05], position: [0.06, 0.405, 0.18],
       rotation: [20, 0, 0], repeat: {count: 5, turn: [0, 72, 0]}}

half_layer:
  prefab: food
  shape: extrusion
  rotation: [90, 0, 0]
  outline: [[0, -0.5], [0.22, -0.45], [0.39, -0.31], [0.49, -0.11], [0.49, 0.11], [0.39, 0.31],
            [0.22, 0.45], [0, 0.5]]

burger_half:
  color: crust
  children:
    - {prefab: half_layer, size: [0.86, 0.86, 0.15], position: [0, -0.315, 0]}
    - {prefab: half_layer, color: beef, size: [0.96, 0.96, 0.15], position: [-0.01, -0.165, 0]}
    - {prefab: half_layer, color: cheddar, size: [1, 1, 0.04], position: [-0.01, -0.075, 0]}
    - {prefab: half_layer, color: tomato, size: [0.9, 0.9, 0.07], position: [-0.01, -0.02, 0]}
    - {prefab: half_layer, color: lettuce, size: [1.02, 1.02, 0.07], position: [-0.01, 0.05, 0]}
    # The top bun is a dome on its side, with its lower part inside the filling.
    - {prefab: food, shape: lathe, size: [0.74, 1, 1], position: [0.004, 0.09, 0],
       rotation: [0, 0, -90],
       outline: [[0.46, 0], [0.42, 0.18], [0.3, 0.34], [0.14, 0.43], [0, 0.45]]}
    - {prefab: spot, color: crumb, size: [0.58, 0.008, 0.8], position: [0, 0.09, 0],
       rotation: [0, 0, 90]}
    - {prefab: food, shape: box, color: crumb, size: [0.01, 0.11, 0.76], position: [0, -0.3, 0]}
    - {prefab: food, shape: box, color: rare, size: [0.01, 0.08, 0.8], position: [-0.01, -0.165, 0]}
    - {prefab: fleck, color: crumb, size: [0.08, 0.04, 0.05], position: [0.2, 0.37, -0.15],
       repeat: {count: 3, offset: [0, 0, 0.15]}}

hole: {prefab: spot, color: hole, size: [1, 0.012, 1], glow: 0.1}

# On a face toward +z, and on one toward +x.
holes_ahead:
  rotation: [90, 0, 0]
  children:
    - {prefab: hole, scale: [0.19, 1, 0.19], position: [0.14, 0.005, -0.17]}
    - {prefab: hole, scale: [0.1, 1, 0.1], position: [0.07, 0.005, 0.05]}
holes_aside:
  rotation: [0, 0, -90]
  children:
    - {prefab: hole, scale: [0.2, 1, 0.2], position: [0.18, 0.005, 0.07]}
    - {prefab: hole, scale: [0.14, 1, 0.14], position: [-0.2, 0.005, -0.1]}
    - {prefab: hole, scale: [0.09, 1, 0.09], position: [-0.24, 0.005, 0.13]}
    - {prefab: hole, scale: [0.08, 1, 0.08], position: [0.3, 0.005, -0.14]}

# A thin wedge with its point down, a groove in its side, and a waxed rind.
cheese_side:
  children:
    - {prefab: food, shape: extrusion, size: [1, 1, 0.48],
       outline: [[0, -0.52], [0.17, -0.145], [0.135, -0.1], [0.14, -0.05], [0.175, -0.015], [0.228, -0.015],
                 [0.385, 0.33], [0.2, 0.39], [0, 0.41]]}
    - {prefab: food, shape: extrusion, color: rind, gloss: 0.6, size: [1, 1, 0.5],
       position: [0.002, 0, 0],
       outline: [[-0.003, 0.39], [0.2, 0.37], [0.385, 0.31], [0.415, 0.38], [0.22, 0.445], [-0.003, 0.465]]}
    - {position: [0.2, -0.08, 0], rotation: [0, 0, -24.4], children: [{prefab: holes_aside}]}

cheese:
  color: cheddar
  rotation: [28, -32, 66]
  children:
    - {prefab: cheese_side, mirror: x}
    - position: [0, 0, 0.24]
      repeat: {count: 2, turn: [0, 180, 0]}
      children:
        - {prefab: holes_ahead}
        - {prefab: hole, scale: [0.13, 1, 0.13], position: [-0.17, 0.22, 0.005],
           rotation: [90, 0, 0]}
        - {prefab: hole, scale: [0.12, 1, 0.12], position: [-0.03, -0.24, 0.005],
           rotation: [90, 0, 0]}
        - {prefab: hole, scale: [0.07, 1, 0.07], position: [-0.09, 0.06, 0.005],
           rotation: [90, 0, 0]}

cheese_half:
  prefab: cheese_side
  color: cheddar
  children:
    - {prefab: holes_ahead, position: [0, 0, 0.24]}
    - {prefab: holes_ahead, position: [0, 0, -0.244]}
    - {prefab: food, shape: box, color: "#ffe27a", size: [0.008, 0.86, 0.44],
       position: [0, -0.05, 0]}
    - {position: [-0.004, -0.05, 0], rotation: [0, 180, 0], children: [{prefab: holes_aside}]}

bomb:
  color: iron
  children:
    # The first child is the tip of the fuse, where the game makes it fizz.
    - {prefab: fleck, color: "#ffb02e", glow: 1, size: 0.13, position: [0.15, 0.62, 0]}
    - {prefab: food, sides: 16, size: 0.86, gloss: 0.8, glow: 0}
    - {prefab: layer, sides: 8, color: brass, size: [0.24, 0.12, 0.24], position: [0, 0.44, 0]}
    - {prefab: layer, sides: 5, color: crumb, size: [0.05, 0.22, 0.05], position: [0.07, 0.55, 0],
       rotation: [0, 0, -45]}
    - repeat: {count: 2, turn: [0, 180, 0]}
      children:
        - {prefab: food, color: tomato, glow: 0.6, size: [0.5, 0.12, 0.2], position: [0, 0, 0.35],
           rotation: [0, 0, 45], mirror: x}

# The flash of a cut, along y.
slash:
  children:
    - {shape: extrusion, color: "#ffffff", glow: 1, no_shadow: true, size: [1, 1, 0.01],
       position: [0, 0, 0.5], outline: [[0, -0.65], [0.07, 0.1], [0, 0.65], [-0.05, 0.1]]}
