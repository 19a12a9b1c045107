# Things that the hero works, treads on or breaks. Each fits a cell, with its foot at the origin.
palette:
  stone: "#8f8b96"
  iron: "#565c6b"
  steel: "#ccd6e2"
  timber: "#a9774b"
  dark_timber: "#6b4a33"
  brass: "#f2bd45"
  clay: "#c9744a"
  cream: "#f3e8cf"
  ink: "#2a2233"

# The part tagged `handle` tips 70 degrees about x. Its knob takes the root's colour.
lever:
  color: "#e8485c"
  children:
    - {shape: box, size: [0.62, 0.26, 0.86], taper: 0.15, bevel: 0.04, position: [0, 0.13, 0],
       color: stone}
    - {shape: cylinder, sides: 8, faceted: true, size: [0.54, 0.08, 0.54], position: [0.11, 0.26, 0],
       rotation: [0, 0, 90], color: iron, mirror: x}
    - tag: handle
      position: [0, 0.28, 0]
      children:
        - rotation: [-35, 0, 0]
          children:
            - {shape: box, size: [0.09, 0.8, 0.09], position: [0, 0.4, 0], color: timber}
            - {shape: sphere, sides: 6, faceted: true, size: 0.27, position: [0, 0.85, 0], glow: 0.3}

# The part tagged `spikes` rises by 0.45 m. At rest, their tips give it away.
spike_trap:
  color: "#e0483c"
  children:
    - {shape: box, size: [1.16, 0.07, 1.16], position: [0, 0.02, 0], glow: 0.25}
    - {shape: box, size: [0.92, 0.08, 0.92], position: [0, 0.02, 0], color: iron}
    - tag: spikes
      color: steel
      children:
        - {shape: cone, sides: 4, faceted: true, size: [0.34, 0.6, 0.34], gloss: 0.5,
           glow: 0.3, position: [0.27, 0.04, 0.27], repeat: {count: 4, turn: [0, 90, 0]}}
        - {shape: cone, sides: 4, faceted: true, size: [0.34, 0.6, 0.34], gloss: 0.5,
           glow: 0.3, position: [0, 0.08, 0]}

pot:
  color: clay
  children:
    - {shape: lathe, sides: 8, faceted: true,
       outline: [[0.19, 0], [0.36, 0.28], [0.36, 0.46], [0.17, 0.66], [0.25, 0.78]]}
    - {shape: cylinder, sides: 8, faceted: true, size: [0.74, 0.09, 0.74], position: [0, 0.38, 0],
       color: cream}
    - {shape: cylinder, sides: 8, size: [0.34, 0.02, 0.34], position: [0, 0.78, 0], color: ink}

anvil:
  color: iron
  children:
    - {shape: cylinder, sides: 7, faceted: true, size: [0.84, 0.42, 0.8], taper: 0.15,
       position: [0, 0.21, 0], color: timber}
    - {shape: extrusion, size: [1, 1, 0.34], bevel: 0.04, position: [0, 0.42, 0], gloss: 0.4,
       outline: [[-0.28, 0], [0.28, 0], [0.12, 0.13], [0.14, 0.24], [0.38, 0.32], [0.38, 0.46],
                 [-0.58, 0.46], [-0.34, 0.29], [-0.14, 0.24], [-0.12, 0.13]]}
    - {shape: box, size: [0.3, 0.06, 0.12], position: [0.05, 0.91, 0], rotation: [0, 20, 0],
       color: "#ff7a33", glow: 1}

stash:
  color: "#3f6fa8"
  children:
    - {shape: box, size: [0.96, 0.56, 0.7], position: [0, 0.34, 0]}
    - {shape: box, size: [1.02, 0.24, 0.76], bevel: 0.07, position: [0, 0.74, 0]}
    - {shape: box, size: [1.04, 0.1, 0.78], position: [0, 0.05, 0], color: dark_timber}
    - {shape: box, size: [0.12, 0.88, 0.8], bevel: 0.04, position: [0.33, 0.44, 0], color: brass,
       gloss: 0.4, mirror: x}
    - {shape: box, size: [0.2, 0.24, 0.06], position: [0, 0.58, 0.39], color: brass, gloss: 0.4}
    - {shape: box, size: [0.05, 0.11, 0.02], position: [0, 0.57, 0.42], color: ink}
