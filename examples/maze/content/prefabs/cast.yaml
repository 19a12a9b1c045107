# Lengths are in metres, y is up, and a figure faces +z. The tags are the joints of motions.yaml.
palette:
  fur: "#fff6e8"
  pink: "#f59aa8"
  ink: "#221f33"
  coat: "#d8453f"
  skin: "#f3c39c"
  brass: "#ffc933"

face:
  children:
    - tag: eyes
      position: [0, 0.1, 0.36]
      children:
        - {shape: sphere, size: [0.13, 0.19, 0.12], position: [0.17, 0, 0], color: ink, gloss: 1, mirror: x}
    - {shape: sphere, size: 0.14, position: [0, -0.02, 0.43], color: pink}
    - {tag: mouth, shape: sphere, size: [0.16, 0.05, 0.1], position: [0, -0.18, 0.36], color: ink}

feet:
  children:
    - {tag: foot_left, shape: sphere, size: [0.28, 0.2, 0.5], position: [0.2, 0.1, 0.08]}
    - {tag: foot_right, shape: sphere, size: [0.28, 0.2, 0.5], position: [-0.2, 0.1, 0.08]}

hare:
  name: hare
  children:
    - {name: jumper, prefab: hare_figure} # leaps, while its parent keeps to the ground
    - {position: [0, 2.6, 1], light: {color: "#fff0dc", range: 6, strength: 0.7}}

hare_figure:
  color: fur
  children:
    - {prefab: feet}
    - tag: body
      shape: sphere
      size: [0.8, 0.85, 0.8]
      position: [0, 0.55, 0]
      children:
        - {shape: sphere, size: 0.32, position: [0, -0.1, -0.45]}
        - {shape: torus, size: [0.7, 0.16, 0.7], position: [0, 0.3, 0], color: "#3fb8c8"}
        - prefab: face
          tag: head
          shape: sphere
          size: 0.85
          position: [0, 0.68, 0.04]
          children:
            - tag: ears
              position: [0, 0.3, 0]
              children:
                - {shape: sphere, size: [0.26, 0.9, 0.15], position: [0.22, 0.38, 0], rotation: [0, 0, -12], mirror: x,
                   children: [{shape: sphere, size: [0.14, 0.62, 0.1], position: [0, 0, 0.05], color: pink}]}

guard:
  name: guard
  children:
    - {prefab: feet, color: ink}
    - tag: body
      shape: capsule
      size: [0.95, 1.15, 0.85]
      position: [0, 0.75, 0]
      color: coat
      children:
        - {shape: cylinder, size: [0.98, 0.12, 0.88], color: fur}
        - {shape: capsule, size: [0.24, 0.6, 0.24], position: [0.52, 0.15, 0.15], rotation: [-50, 0, 0], mirror: x}
        - {shape: box, size: [0.24, 0.32, 0.24], bevel: 0.05, position: [-0.52, -0.1, 0.5], color: brass, glow: 1.5,
           light: {range: 5, flicker: 0.15, halo: 1}}
        - prefab: face
          tag: head
          shape: sphere
          size: 0.85
          position: [0, 0.82, 0]
          color: skin
          children:
            - {shape: sphere, size: [0.3, 0.1, 0.12], position: [0.15, -0.1, 0.39], rotation: [0, 20, 12],
               color: "#6b4226", mirror: x}
            - {tag: hat, shape: capsule, size: [0.72, 0.85, 0.72], position: [0, 0.55, -0.1], color: "#39365c",
               children: [{shape: sphere, size: 0.18, position: [0, 0.05, 0.34], color: brass, gloss: 1}]}
