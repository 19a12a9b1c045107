# Plants and stones, each with its foot at the origin. The root's colour is that of the leaves,
# petals or stone, so a scatter can vary it. The `far_` ones are a single coarse shape.
palette:
  leaf: "#79a548"
  needle: "#447a5c"
  bark: "#7a5539"
  stone: "#a8a3a0"
  cream: "#f3e8cf"
  pollen: "#e8bd4f"
  stalk: "#6b9a45"

foliage: {shape: sphere, sides: 7, faceted: true}
trunk: {shape: cylinder, sides: 5, taper: 0.35, faceted: true, color: bark}
bough: {shape: cone, sides: 7, faceted: true}
blade: {shape: cone, sides: 3, faceted: true, no_shadow: true}

oak:
  color: leaf
  sway: 1.2
  children:
    - {prefab: trunk, size: [0.9, 3.6, 0.9], position: [0, 1.5, 0]}
    - {prefab: trunk, size: [0.4, 1.8, 0.4], position: [0.7, 2.4, 0.1], rotation: [0, 0, -45]}
    - {prefab: foliage, size: [4.2, 3.7, 4.2], position: [0, 4.9, 0], rotation: [12, 0, 8]}
    - {prefab: foliage, size: [2.9, 2.4, 2.9], position: [1.6, 3.7, 0.4], rotation: [-15, 20, 10]}
    - {prefab: foliage, size: [2.7, 2.3, 2.7], position: [-1.3, 3.8, 0.9], rotation: [20, 50, 0]}
    - {prefab: foliage, size: [2.6, 2.2, 2.6], position: [-0.4, 4, -1.5], rotation: [0, 10, 25]}

poplar:
  color: leaf
  sway: 1.4
  children:
    - {prefab: trunk, size: [0.5, 2.2, 0.5], position: [0, 0.8, 0]}
    - shape: lathe
      sides: 7
      faceted: true
      rotation: [2, 0, 2]
      outline: [[0.5, 1.3], [1.15, 2.4], [1.25, 3.9], [0.8, 6], [0, 7.8]]

pine:
  color: needle
  sway: 1
  children:
    - {prefab: trunk, size: [0.7, 2, 0.7], position: [0, 0.7, 0]}
    - {prefab: bough, size: [4.2, 3.2, 4.2], position: [0, 2.8, 0], rotation: [3, 0, 0]}
    - {prefab: bough, size: [3.3, 2.8, 3.3], position: [0, 4.3, 0], rotation: [0, 25, 4]}
    - {prefab: bough, size: [2.3, 2.6, 2.3], position: [0, 5.9, 0], rotation: [-4, 50, 0]}

far_pine:
  shape: lathe
  color: needle
  sides: 5
  faceted: true
  outline: [[2.1, -0.3], [0, 7]]

far_oak:
  shape: lathe
  color: leaf
  sides: 5
  faceted: true
  outline: [[1.2, -0.3], [2.5, 1.8], [1.8, 3.8], [0, 4.7]]

bush:
  color: leaf
  sway: 2.5
  children:
    - {prefab: foliage, size: [1.7, 1.4, 1.6], position: [0, 0.45, 0], rotation: [10, 0, 12]}
    - {prefab: foliage, size: [1.2, 1, 1.2], position: [0.85, 0.3, 0.2], rotation: [0, 30, -20]}

rock:
  color: stone
  children:
    - {shape: sphere, sides: 6, faceted: true, size: [1.5, 1.1, 1.2], position: [0, 0.2, 0],
       rotation: [20, 0, 15]}
    - {shape: sphere, sides: 6, faceted: true, size: [0.7, 0.55, 0.6], position: [0.75, 0.08, 0.4],
       rotation: [-25, 40, 0]}

grass:
  color: leaf
  sway: 12
  children:
    - {prefab: blade, size: [0.2, 0.46, 0.14], position: [0.09, 0.21, 0], rotation: [0, 0, -20],
       repeat: {count: 3, turn: [0, 125, 0], offset: [0, -0.05, 0]}}

flower:
  color: cream
  sway: 10
  children:
    - {prefab: blade, color: stalk, size: [0.06, 0.44, 0.06], position: [0, 0.2, 0]}
    - position: [0, 0.42, 0]
      rotation: [40, 0, 0]
      children:
        - {prefab: blade, sides: 6, size: [0.22, 0.05, 0.22], rotation: [180, 0, 0], glow: 0.2}
        - {prefab: blade, color: pollen, size: [0.11, 0.05, 0.11], position: [0, 0.05, 0]}
