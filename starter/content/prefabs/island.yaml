# What scenery.yaml places. A part with no colour takes its parent's.
ring:
  children:
    - {shape: cylinder, size: [15.6, 0.3, 15.6], sides: 48, position: [0, -0.15, 0], color: "#857a9c"}
    - {shape: box, size: [0.5, 0.4, 1.4], bevel: 0.1, position: [8, -0.05, 0], color: "#d9d0bf",
       repeat: {count: 32, turn: [0, 11.25, 0]}}

tree:
  sway: 1.5
  children:
    - {shape: cylinder, size: [0.4, 2, 0.4], sides: 5, taper: 0.3, position: [0, 0.8, 0], color: "#7a5539"}
    - {shape: sphere, size: [2.2, 2.1, 2.2], sides: 7, faceted: true, position: [0, 2.6, 0]}
    - {shape: sphere, size: 1.4, sides: 7, faceted: true, position: [0.8, 2, 0.4]}

flower:
  sway: 6
  children:
    - {shape: cone, size: [0.1, 0.4, 0.1], sides: 3, position: [0, 0.2, 0], color: "#5f9447"}
    - {shape: sphere, size: [0.3, 0.18, 0.3], sides: 6, faceted: true, position: [0, 0.4, 0]}

rock: {shape: sphere, size: [1.5, 1.1, 1.2], sides: 6, faceted: true, color: "#a8a3a0"}
