# Buildings and bunting, each with its foot at the origin and its front toward +z.
palette:
  timber: "#a9774b"
  dark_timber: "#7a5539"
  cream: "#f3e8cf"
  brick: "#b85c48"
  slate: "#5f7f9c"
  stone: "#a8a3a0"
  dark: "#3a3340"
  lamplight: "#ffd98a"

beam: {shape: box, color: timber}
gable: {shape: extrusion, outline: [[-0.5, 0], [0.5, 0], [0, 1]]}

window:
  children:
    - {shape: box, size: [1.25, 1.35, 0.16], color: dark_timber}
    - {shape: box, size: [0.42, 1.05, 0.2], position: [0.26, 0, 0], color: lamplight, glow: 0.6,
       mirror: x}

# Too dim to bloom.
day_window:
  children:
    - {shape: box, size: [1.25, 1.35, 0.16], color: dark_timber}
    - {shape: box, size: [0.42, 1.05, 0.2], position: [0.26, 0, 0], color: lamplight, glow: 0.4,
       mirror: x}

bunting_flag:
  shape: extrusion
  size: [1, 1, 0.03]
  outline: [[-0.4, 0], [0, -0.85], [0.4, 0]]

# Twelve metres along x, hung in an arc about a point high above.
bunting:
  children:
    - position: [6, 22, 0]
      children:
        - {shape: box, size: [2.5, 0.05, 0.05], position: [-4.85, -17.34, 0],
           rotation: [0, 0, -15.6], color: dark_timber, repeat: {count: 5, turn: [0, 0, 7.8]}}
        - {prefab: bunting_flag, color: brick, position: [-5.01, -17.29, 0],
           rotation: [0, 0, -16.2], repeat: {count: 4, turn: [0, 0, 10.8]}}
        - {prefab: bunting_flag, color: cream, position: [-3.93, -17.57, 0],
           rotation: [0, 0, -12.6], repeat: {count: 3, turn: [0, 0, 10.8]}}
        - {prefab: bunting_flag, color: slate, position: [-2.82, -17.78, 0],
           rotation: [0, 0, -9], repeat: {count: 3, turn: [0, 0, 10.8]}}

bunting_pole:
  children:
    - {shape: cylinder, sides: 5, size: [0.22, 5.6, 0.22], position: [0, 2.5, 0], color: cream}

windmill_sail:
  children:
    - {prefab: beam, size: [0.28, 6.6, 0.24], position: [0, 3.3, 0], color: dark_timber}
    - {shape: box, size: [1.5, 4.8, 0.08], taper: -0.2, position: [0.85, 4.1, -0.05], color: cream,
       glow: 0.15}
    - {prefab: beam, size: [1.8, 0.12, 0.12], position: [0.85, 2.5, 0.03],
       repeat: {count: 3, offset: [0, 1.6, 0]}}

windmill:
  children:
    - {shape: cylinder, sides: 8, faceted: true, size: [6.6, 3, 6.6], taper: 0.06,
       position: [0, 0.3, 0], rotation: [0, 22.5, 0], color: stone}
    - {shape: cylinder, sides: 8, faceted: true, size: [5.8, 7.4, 5.8], taper: 0.33,
       position: [0, 5.4, 0], rotation: [0, 22.5, 0], color: cream}
    - {shape: lathe, sides: 8, faceted: true, rotation: [0, 22.5, 0], color: brick,
       outline: [[2.5, 8.9], [2.4, 10], [1.5, 11.3], [0, 12.2]]}
    - {shape: box, size: [1.4, 2.4, 0.8], position: [0, 1.3, 2.8], color: dark_timber}
    - {prefab: day_window, position: [0, 5, 2.3], rotation: [-7, 0, 0], scale: 0.8}
    - tag: spin
      position: [0, 9.5, 3]
      rotation: [0, 0, 28]
      children:
        - {shape: cylinder, sides: 6, size: [0.9, 1.6, 0.9], position: [0, 0, -0.4],
           rotation: [90, 0, 0], color: dark_timber}
        - {prefab: windmill_sail, repeat: {count: 4, turn: [0, 0, 90]}}

lodge:
  color: brick
  children:
    - {shape: box, size: [8.4, 2, 9.4], position: [0, -0.2, 0], color: stone}
    - {shape: box, size: [8, 3.2, 9], position: [0, 2.4, 0], color: cream}
    - {prefab: gable, size: [8, 3.36, 9], position: [0, 4, 0], color: timber}
    - {shape: box, size: [6.5, 0.4, 10.4], bevel: 0.12, position: [2.4, 5.55, 0],
       rotation: [0, 0, -40], mirror: x}
    - {prefab: beam, size: [0.6, 0.5, 10.6], position: [0, 7.65, 0], color: dark_timber}
    - {prefab: beam, size: [8.3, 0.35, 9.2], position: [0, 3.95, 0], color: dark_timber}
    - {prefab: beam, size: [0.4, 3.2, 0.4], position: [3.9, 2.4, 4.4], color: dark_timber,
       mirror: x, repeat: {count: 3, offset: [0, 0, -4.4]}}
    - {shape: box, size: [1.5, 2.4, 0.2], position: [0, 2, 4.5], color: slate}
    - {shape: box, size: [2.6, 0.8, 1.4], position: [0, 0.1, 5.2], color: stone}
    - {prefab: day_window, position: [2.35, 2.5, 4.5], mirror: x}
    - {prefab: day_window, position: [0, 5.2, 4.5], scale: 0.9}
    - {prefab: day_window, position: [4, 2.5, 2.2], rotation: [0, 90, 0], mirror: x,
       repeat: {count: 2, offset: [0, 0, -4.4]}}
    - {shape: box, size: [1.2, 3.4, 1.2], bevel: 0.1, taper: 0.1, position: [-1.8, 7.2, -1.5],
       color: stone}

sheep:
  children:
    - {shape: sphere, sides: 6, faceted: true, size: [1.2, 1.1, 1.7], position: [0, 0.85, 0],
       color: cream}
    - {shape: box, size: [0.42, 0.45, 0.6], position: [0, 0.8, 0.95], rotation: [35, 0, 0],
       color: dark}
    - {shape: box, size: [0.6, 0.6, 0.16], position: [0, 0.2, -0.4], color: dark,
       repeat: {count: 2, offset: [0, 0, 0.8]}}
