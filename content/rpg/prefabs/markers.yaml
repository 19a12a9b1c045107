# What answers a click on the ground: a ring where the hero will go, a cross where it cannot.
version: 1

walk_marker:
  name: marker
  color: "#ffe9a0"
  children:
    - {shape: torus, size: [0.8, 0.07, 0.8], position: [0, 0.05, 0], glow: 1, no_shadow: true}
    - {shape: cylinder, size: [0.16, 0.03, 0.16], position: [0, 0.05, 0], glow: 1, no_shadow: true}

refusal_marker:
  name: refusal
  color: "#ff2a1c"
  children:
    - {shape: box, size: [1.3, 0.1, 0.26], position: [0, 0.1, 0], rotation: [0, 45, 0], glow: 0.4,
       no_shadow: true, mirror: x}
