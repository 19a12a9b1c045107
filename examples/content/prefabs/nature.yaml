# What grows round the glade. Each has its foot at the origin, and its root's colour can be changed.
palette:
  leaf: "#7fae4e"
  bark: "#7a5539"

crown: {shape: sphere, sides: 7, faceted: true}
stem: {shape: cylinder, sides: 5, taper: 0.3, faceted: true, color: bark}

tree:
  color: leaf
  sway: 1.5
  children:
    - {prefab: stem, size: [0.6, 2.4, 0.6], position: [0, 1, 0]}
    - {prefab: crown, size: [3, 2.8, 3], position: [0, 3.3, 0], rotation: [10, 0, 8]}
    - {prefab: crown, size: 1.8, position: [1, 2.5, 0.3], repeat: {count: 3, turn: [0, 120, 0]}}

fir:
  color: "#4a8262"
  sway: 1
  children:
    - {prefab: stem, size: [0.5, 1.4, 0.5], position: [0, 0.5, 0]}
    - {shape: cone, sides: 7, faceted: true, size: [2.8, 2.8, 2.8], position: [0, 2.3, 0]}
    - {shape: cone, sides: 6, faceted: true, size: [2, 2.4, 2], position: [0, 3.8, 0]}

shrub:
  color: leaf
  sway: 3
  children:
    - {prefab: crown, size: [1.3, 1.1, 1.3], position: [0, 0.35, 0]}
    - {prefab: crown, size: 0.8, position: [0.7, 0.2, 0.2]}

daisy:
  sway: 10
  children:
    - {prefab: stem, color: leaf, size: [0.04, 0.3, 0.04], position: [0, 0.15, 0], no_shadow: true}
    - {prefab: crown, sides: 5, size: [0.24, 0.12, 0.24], position: [0, 0.32, 0], no_shadow: true}

hedge:
  {shape: box, size: [1.08, 1.5, 1.08], bevel: 0.14, color: "#4f9150", texture: grass, texture_size: 2}
