# What game.c spawns. Lengths are in metres, y is up, and a thing faces +z.
palette:
  feather: "#fff6e3"
  beak: "#f29a38"
  ink: "#2c2a3a"
  coral: "#e8564f"
  gold: "#ffc933"

hero:
  name: hero
  children:
    - name: body
      position: [0, 0.75, 0]
      shape: sphere
      size: [1.15, 1.2, 1.15]
      color: feather
      collider: {shape: sphere, size: [0.8, 0.8, 0.8]}
      children:
        - {shape: cone, size: [0.3, 0.35, 0.3], position: [0, 0.08, 0.68], rotation: [90, 0, 0], color: beak}
        - {shape: sphere, size: 0.15, position: [0.22, 0.26, 0.46], color: ink, gloss: 1, mirror: x}
        - {shape: sphere, size: [0.2, 0.55, 0.7], position: [0.56, -0.05, -0.05], mirror: x}
        - {shape: sphere, size: [0.16, 0.4, 0.5], position: [0, 0.63, 0.05], color: coral}
        - {shape: cone, size: [0.45, 0.5, 0.3], position: [0, 0.15, -0.65], rotation: [-55, 0, 0]}
        - {shape: sphere, size: [0.3, 0.16, 0.45], position: [0.23, -0.66, 0.1], color: beak, mirror: x}

star:
  name: star
  shape: extrusion
  size: [1.2, 1.2, 0.3]
  outline: [[0, 0.5], [-0.15, 0.2], [-0.48, 0.15], [-0.24, -0.08], [-0.29, -0.4], [0, -0.25],
            [0.29, -0.4], [0.24, -0.08], [0.48, 0.15], [0.15, 0.2]]
  color: gold
  glow: 0.7
  light: {color: "#ffc933", range: 3, strength: 0.4}
  collider: {shape: sphere, size: [1.5, 1.5, 1.5], trigger: true}

beam:
  name: beam
  collider: {shape: box, size: [15, 0.3, 0.3], trigger: true}
  children:
    - {shape: box, size: [15, 0.3, 0.3], bevel: 0.08, color: feather}
    - {shape: box, size: [0.75, 0.36, 0.36], bevel: 0.08, position: [2.7, 0, 0], color: coral,
       repeat: {count: 4, offset: [1.5, 0, 0]}, mirror: x}
    - {shape: cylinder, size: [2.4, 0.9, 2.4], sides: 10, taper: 0.2, faceted: true, color: coral}
    - {shape: sphere, size: [1.5, 1.2, 1.5], sides: 10, faceted: true, position: [0, 0.45, 0], color: feather}
