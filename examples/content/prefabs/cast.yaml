# Those who appear in several examples. Each stands on the origin, and faces +z.
palette:
  ink: "#33293d"
  cream: "#fbf3df"
  amber: "#f5a53a"

eye: {shape: sphere, sides: 8, size: 0.1, color: ink, gloss: 0.8, no_shadow: true}

chick:
  color: "#ffd95e"
  collider: {shape: sphere, size: 0.9, center: [0, 0.45, 0]}
  children:
    - {shape: sphere, sides: 12, size: [0.8, 0.76, 0.86], position: [0, 0.42, 0]}
    - {shape: sphere, sides: 6, size: [0.14, 0.3, 0.44], position: [0.4, 0.4, -0.05], mirror: x}
    - {shape: cone, sides: 4, size: [0.2, 0.24, 0.14], position: [0, 0.5, 0.5], rotation: [90, 0, 0],
       color: amber}
    - {prefab: eye, position: [0.16, 0.6, 0.33], mirror: x}

hen:
  prefab: chick
  name: hen
  color: cream
  scale: 1.5
  children:
    - {shape: sphere, sides: 8, size: [0.1, 0.26, 0.18], position: [0, 0.84, -0.04], color: "#e8504a",
       repeat: {count: 3, turn: [11, 0, 0]}}
    - {shape: cone, sides: 5, size: [0.36, 0.5, 0.24], position: [0, 0.68, -0.44], rotation: [-45, 0, 0]}

mole:
  color: "#8a6a5c"
  collider: {shape: capsule, size: [1.1, 1.7, 1.1], center: [0, 0.5, 0]}
  children:
    - {shape: capsule, size: [1.1, 1.7, 1.1], position: [0, 0.5, 0]}
    - {shape: sphere, size: [0.3, 0.22, 0.3], position: [0, 0.8, 0.56], color: "#f29aa0"}
    - {prefab: eye, size: 0.14, position: [0.2, 1, 0.46], mirror: x}

molehill:
  children:
    - {shape: torus, sides: 9, faceted: true, size: [1.9, 0.5, 1.9], color: "#9a6c43"}
    - {shape: cylinder, size: [1.3, 0.1, 1.3], color: ink}

plinth: {shape: cylinder, size: [1.7, 0.4, 1.7], bevel: 0.06, color: cream}

lantern:
  color: "#ffcf7a"
  children:
    - {shape: cylinder, sides: 6, size: [0.16, 2.2, 0.16], position: [0, 1.1, 0], color: ink}
    - {shape: box, size: 0.4, taper: -0.3, position: [0, 2.4, 0], glow: 1}
    - {shape: cone, sides: 6, size: [0.8, 0.3, 0.8], position: [0, 2.75, 0], color: ink}
