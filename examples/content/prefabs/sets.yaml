# What each example stands on, kept here so that its code shows one idea.
palette:
  brass: "#d9a441"
  cream: "#fbf3df"
  sand: "#f0d9a0"
  walnut: "#8a5a3b"

orrery_stand:
  children:
    - {prefab: plinth, position: [0, 0.2, 0]}
    - {shape: cone, size: [0.7, 2, 0.7], position: [0, 1.2, 0], color: brass}
    - {name: sun, shape: sphere, size: 2, position: [0, 2.6, 0], color: "#ffb83d", glow: 0.7}

board:
  children:
    - {shape: box, size: [6.6, 0.16, 6.6], bevel: 0.04, color: walnut, texture: wood}
    - {shape: box, size: [6, 0.2, 6], color: "#fbe9c8", texture: checker, texture_size: 2}

pawn:
  shape: lathe
  gloss: 0.7
  outline: [[0.42, 0], [0.42, 0.15], [0.22, 0.3], [0.13, 0.75], [0.28, 0.9], [0.3, 1.05],
            [0.2, 1.22], [0, 1.28]]

# Its walls are far taller than they look.
pit:
  children:
    - {shape: cylinder, size: [10, 0.04, 10], color: sand}
    - {shape: box, size: [2.8, 1.2, 0.4], bevel: 0.08, position: [0, 0, 5], color: "#c98f5a",
       collider: {shape: box, size: [2.8, 100, 0.4]}, repeat: {count: 12, turn: [0, 30, 0]}}

fountain:
  color: cream
  children:
    - {shape: cylinder, size: [10, 0.2, 10], color: "#4fb7d8", gloss: 0.8}
    - {shape: torus, size: [11, 0.8, 11]}
    - {shape: cylinder, size: [1.8, 3.2, 1.8], taper: 0.6}

stone_circle:
  rotation: [0, 20, 0]
  children:
    - {shape: cylinder, size: [14, 0.1, 14], texture: slabs, texture_size: 4}
    - {shape: box, size: [1.2, 5, 0.7], bevel: 0.15, taper: 0.3, position: [0, 0, 6],
       repeat: {count: 9, turn: [0, 40, 0]}}

maze_floor: {shape: box, size: [15, 0.04, 9], color: sand}

rail: {shape: box, size: [9.2, 0.6, 0.3], color: walnut, texture: wood}
rails:
  children:
    - {prefab: rail, position: [0, 0.3, 1], rotation: [0, 4, 0]}
    - {prefab: rail, position: [0, 0.3, -1], rotation: [0, -4, 0]}
