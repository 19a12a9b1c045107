palette:
  post: "#5c4232"
  lamplight: "#ffd98a"

lamp_post:
  children:
    - {shape: box, size: [0.16, 1.3, 0.16], position: [0, 0.6, 0], color: post}
    - {shape: box, size: [0.34, 0.46, 0.34], taper: -0.3, position: [0, 1.48, 0], color: lamplight,
       glow: 1, no_shadow: true, light: {range: 7, strength: 1.1, flicker: 0.12, halo: 2.2}}
    - {shape: cone, sides: 4, faceted: true, size: [0.8, 0.3, 0.8], position: [0, 1.86, 0],
       rotation: [0, 45, 0], color: post}
