# Clay pigeons. The root is a unit cylinder whose face is +y, and is drawn about ten times as wide
# as it is thick. Parts with no colour take the root's. Dark grooves keep the chalk marks clear on
# a pale disk.
palette:
  clay: "#ff7a1f"
  chalk: "#fff6e3"
  groove: "#5a3a3c"

disk_coat: {shape: lathe, sides: 20, outline: [[0.5, 0], [0, 0.03]], glow: 0.4, no_shadow: true}

disk:
  name: disk
  shape: cylinder
  sides: 20
  color: clay
  gloss: 0.3
  glow: 0.4
  pickable: true
  children:
    - {prefab: disk_coat, gloss: 0.3, outline: [[0.46, 0.5], [0.42, 1]]}
    - {prefab: disk_coat, color: groove, size: [0.78, 1, 0.78], position: [0, 1.03, 0], glow: 0}
    - {prefab: disk_coat, color: chalk, size: [0.75, 1, 0.75], position: [0, 1.08, 0]}
    - {prefab: disk_coat, gloss: 0.3, outline: [[0.31, 1], [0.27, 1.4]]}

# Marks that tell a disk's class.
inner_ring:
  children:
    - {prefab: disk_coat, color: groove, size: [0.41, 1, 0.41], position: [0, 1.43, 0], glow: 0}
    - {prefab: disk_coat, color: chalk, size: [0.38, 1, 0.38], position: [0, 1.48, 0]}
    - {prefab: disk_coat, size: [0.23, 1, 0.23], position: [0, 1.53, 0]}

star_coat:
  shape: extrusion
  no_shadow: true
  rotation: [-90, 0, 0]
  outline: [[0, 1], [-0.26, 0.36], [-0.95, 0.31], [-0.43, -0.14], [-0.59, -0.81], [0, -0.45],
            [0.59, -0.81], [0.43, -0.14], [0.95, 0.31], [0.26, 0.36]]

star:
  children:
    - {prefab: star_coat, color: groove, size: [0.29, 0.29, 0.05], position: [0, 1.43, 0]}
    - {prefab: star_coat, color: chalk, size: [0.245, 0.245, 0.05], position: [0, 1.48, 0],
       glow: 0.4}

# What a struck disk is for a moment before it bursts.
husk:
  shape: cylinder
  sides: 20
  glow: 2
  no_shadow: true
  children:
    - {prefab: disk_coat, color: chalk, glow: 2, outline: [[0.44, 0.5], [0.4, 1]]}

# For the legend, which looks for each class's name and `_icon`.
clay_icon: {prefab: disk, scale: [1, 0.1, 1], rotation: [36, 0, 0]}
swift_icon: {prefab: clay_icon, children: [{prefab: inner_ring}]}
ace_icon: {prefab: clay_icon, children: [{prefab: star}]}
