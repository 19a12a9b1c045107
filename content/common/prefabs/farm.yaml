# Things for a yard or a field, each with its foot at the origin.
palette:
  timber: "#a9774b"
  dark_timber: "#7a5539"
  pale_timber: "#cfa36c"
  straw: "#e2bf66"
  twine: "#a9803f"
  iron: "#565c6b"

# Four metres along x, with a post at the near end: make a row with a step of 4.
fence:
  color: timber
  children:
    - {shape: box, size: [0.3, 1.8, 0.3], taper: 0.15, position: [0, 0.6, 0], rotation: [0, 0, 2]}
    - {shape: box, size: [4.1, 0.22, 0.1], position: [2, 1.12, 0], rotation: [0, 0, 1]}
    - {shape: box, size: [4.1, 0.22, 0.1], position: [2, 0.58, 0], rotation: [0, 0, -1]}

# A metre wide and 0.6 high, with an open top.
crate:
  color: pale_timber
  children:
    - {shape: box, size: [0.92, 0.5, 0.72], position: [0, 0.25, 0], color: dark_timber}
    - {shape: box, size: [0.98, 0.15, 0.78], position: [0, 0.1, 0],
       repeat: {count: 3, offset: [0, 0.19, 0]}}
    - {shape: box, size: [0.13, 0.6, 0.13], bevel: 0.025, color: timber,
       position: [0.45, 0.3, 0.35], mirror: x, repeat: {count: 2, offset: [0, 0, -0.7]}}

barrel:
  color: timber
  children:
    - {shape: lathe, sides: 10, faceted: true,
       outline: [[0.33, 0], [0.42, 0.3], [0.42, 0.7], [0.33, 1], [0.28, 1], [0.28, 0.94]]}
    - {shape: cylinder, sides: 10, faceted: true, size: [0.86, 0.08, 0.86], color: iron,
       position: [0, 0.29, 0], repeat: {count: 2, offset: [0, 0.42, 0]}}

hay_bale:
  color: straw
  children:
    - {shape: box, size: [1.5, 0.72, 0.85], bevel: 0.12, position: [0, 0.35, 0], texture: grass,
       texture_size: 1.2}
    - {shape: box, size: [0.06, 0.75, 0.88], bevel: 0.025, position: [0.38, 0.35, 0], color: twine,
       mirror: x}

hay_roll:
  color: straw
  children:
    - {shape: cylinder, sides: 9, faceted: true, size: [1.9, 1.7, 1.9], bevel: 0.2,
       position: [0, 0.8, 0], rotation: [90, 0, 0]}
