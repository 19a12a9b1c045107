# The maze's pieces, each for a cell of 2 m.
hedge: {children: [{shape: box, size: [2.1, 1.2, 2.1], bevel: 0.22, position: [0, 0.4, 0], color: "#4c9a5c",
                    texture: grass, texture_size: 2}]}

path: {children: [{shape: plane, size: 2, color: "#7f7c92", texture: slabs, texture_size: 2, no_shadow: true}]}

roses:
  children:
    - {shape: sphere, size: 0.24, sides: 6, faceted: true, position: [0.5, 1.03, 0.2], color: "#ff9fbd", glow: 0.3,
       repeat: {count: 3, turn: [0, 105, 0]}}

lamp:
  children:
    - {shape: cylinder, size: [0.12, 1, 0.12], position: [0, 1.4, 0], color: "#2c2a3a"}
    - {shape: sphere, size: 0.42, position: [0, 2.05, 0], color: "#ffd9a0", glow: 1.2,
       light: {range: 6, strength: 0.7, halo: 1.5}}

burrow:
  name: burrow
  children:
    - {shape: cylinder, size: [1.5, 0.05, 1.5], color: "#120f1c"}
    - {shape: torus, size: [1.8, 0.22, 1.8], color: "#7dffb0", glow: 1.2}
    - {position: [0, 1.2, 0], light: {color: "#7dffb0", range: 6, halo: 3}}

fir:
  sway: 1.5
  children:
    - {shape: cone, size: [2.6, 2.4, 2.6], sides: 7, faceted: true, position: [0, 1.4, 0], color: "#35705a"}
    - {shape: cone, size: [1.8, 2, 1.8], sides: 7, faceted: true, position: [0, 2.7, 0], color: "#3f8064"}
