# Boats lie along x, with their origin level with the banks and their floor at y = -0.45. The water
# is at -0.7. The game rocks `hull`, shakes `body` and pulls each `oar`.
palette:
  timber: "#b9773f"
  pale_timber: "#e6bd80"
  dark_timber: "#7a5035"
  paint: "#fff3dc"
  trim: "#f0a92e"
  lamplight: "#ffd98a"
  foam: "#f2fcff"

# Two metres each way; each boat stretches it.
shell:
  children:
    - {shape: lathe, sides: 14, faceted: true, color: timber,
       outline: [[0.66, -0.9], [0.88, -0.6], [1, -0.14], [0.92, -0.14], [0.84, -0.47]]}
    - {shape: lathe, sides: 14, faceted: true, color: paint,
       outline: [[0.95, -0.4], [0.985, -0.27], [0.93, -0.27], [0.95, -0.4]]}
    - {shape: lathe, sides: 14, faceted: true, color: trim,
       outline: [[1.03, -0.17], [1.04, -0.06], [0.91, -0.06], [0.91, -0.17], [1.03, -0.17]]}
    - {shape: cylinder, sides: 14, size: [1.7, 0.04, 1.7], position: [0, -0.46, 0],
       color: pale_timber, texture: planks}

prow:
  children:
    - {shape: extrusion, size: [1, 1, 0.18], color: dark_timber,
       outline: [[-0.5, -0.85], [-0.05, -0.6], [0.2, -0.1], [0.22, 0.38], [0.02, 0.34],
                 [-0.14, -0.06]]}
    - {shape: sphere, sides: 8, size: 0.28, position: [0.1, 0.46, 0], color: lamplight, glow: 0.8}

rowlock:
  children:
    - tag: oar
      rotation: [-8, 0, 0]
      children:
        - rotation: [36, 0, 0]
          children:
            - {shape: box, size: [0.08, 0.08, 1.2], position: [0, 0, 0.3], color: pale_timber}
            - {shape: box, size: [0.3, 0.05, 0.55], bevel: 0.02, position: [0, 0, 1.05],
               color: paint}

skiff:
  name: boat
  collider: {shape: box, size: [3.5, 0.7, 1.9], center: [0, -0.45, 0]}
  children:
    - tag: body
      children:
        - tag: hull
          children:
            - {prefab: shell, scale: [1.6, 1, 0.9]}
            - {prefab: prow, position: [1.55, 0, 0], mirror: x}
            - {prefab: rowlock, position: [0, 0, 0.9], repeat: {count: 2, turn: [0, 180, 0]}}

launch:
  name: boat
  collider: {shape: box, size: [4.3, 0.7, 2], center: [0, -0.45, 0]}
  children:
    - tag: body
      children:
        - tag: hull
          children:
            - {prefab: shell, scale: [2, 1, 1]}
            - {prefab: prow, position: [1.95, 0, 0], mirror: x}
            - {prefab: rowlock, position: [0.5, 0, 0.97], repeat: {count: 2, turn: [0, 180, 0]}}

barge:
  name: boat
  collider: {shape: box, size: [4.6, 0.7, 2.9], center: [0, -0.45, 0]}
  children:
    - tag: body
      children:
        - tag: hull
          children:
            - {prefab: shell, scale: [2.2, 1, 1.45]}
            - {prefab: prow, position: [2.15, 0, 0], mirror: x}
            - {prefab: rowlock, position: [0.7, 0, 1.36], mirror: x,
               repeat: {count: 2, turn: [0, 180, 0]}}

# One ring of the wake.
ripple: {shape: lathe, sides: 18, outline: [[1, 0], [0.95, 0.03], [0.88, 0], [1, 0]],
         position: [0, -0.69, 0], scale: [1.5, 1, 0.85], color: foam, glow: 0.5, opacity: 0.7,
         no_shadow: true}
