# For prefabs.c. Change a number or a colour, and save.
palette:
  plaster: "#f6ecd6"
  timber: "#7a5539"
  tiles: "#d9694a"

pane: {shape: box, size: [0.55, 0.65, 0.1], color: "#ffd98a", glow: 0.4}

# The roof has no colour of its own, so it takes the root's.
cottage:
  color: tiles
  children:
    - {shape: box, size: [3.2, 2, 2.6], position: [0, 1, 0], color: plaster}
    - {shape: extrusion, outline: [[-2, 0], [2, 0], [0, 1.7]], size: [1, 1, 3], position: [0, 2, 0]}
    - {shape: box, size: [0.7, 1.3, 0.1], position: [0, 0.65, 1.3], color: timber}
    - {prefab: pane, position: [1, 1.15, 1.3], mirror: x}

# One prefab can start from another.
bakery:
  prefab: cottage
  color: "#5b8fc7"
  children:
    - {name: chimney, shape: box, size: [0.5, 1.4, 0.5], position: [1, 3.1, 0], color: "#c98a6b",
       texture: bricks, texture_size: 1}

sail:
  children:
    - {shape: box, size: [0.14, 2.8, 0.1], position: [0, 1.4, 0], color: timber}
    - {shape: box, size: [0.7, 2.1, 0.04], position: [0.4, 1.7, 0], color: plaster}

mill:
  color: tiles
  children:
    - {shape: cylinder, sides: 8, faceted: true, size: [3, 4.2, 3], taper: 0.3, position: [0, 2.1, 0],
       color: plaster}
    - {shape: cone, sides: 8, faceted: true, size: [2.7, 1.5, 2.7], position: [0, 4.95, 0]}
    - {shape: box, size: [0.7, 1.3, 0.4], position: [0, 0.65, 1.3], color: timber}
    - name: sails
      position: [0, 4, 1.55]
      children:
        - {prefab: sail, repeat: {count: 4, turn: [0, 0, 90]}}
