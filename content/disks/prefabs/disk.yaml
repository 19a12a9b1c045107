# Clay pigeons. The root is a unit cylinder whose face is +y, and is drawn about ten times as wide
# as it is thick. Parts with no colour take the root's.
palette:
  clay: "#ff7a1f"
  chalk: "#fff6e3"

disk_ring:
  shape: lathe
  color: chalk
  glow: 0.35
  no_shadow: true
  outline: [[0.5, 0], [0.49, 0.1], [0.42, 0.1], [0.41, 0], [0.5, 0]]

disk:
  name: disk
  shape: cylinder
  color: clay
  gloss: 0.3
  glow: 0.25
  pickable: true
  children:
    - shape: lathe
      gloss: 0.3
      glow: 0.25
      no_shadow: true
      outline: [[0.45, 0.5], [0.41, 1], [0.32, 1], [0.29, 1.4]]
    - {prefab: disk_ring, size: [0.8, 1, 0.8], position: [0, 1, 0]}

# Marks that tell a disk's class.
inner_ring:
  prefab: disk_ring
  position: [0, 1.4, 0]
  outline: [[0.2, 0], [0.195, 0.1], [0.12, 0.1], [0.115, 0], [0.2, 0]]

star:
  shape: extrusion
  color: chalk
  glow: 0.35
  no_shadow: true
  size: [0.27, 0.27, 0.14]
  position: [0, 1.45, 0]
  rotation: [-90, 0, 0]
  outline: [[0, 1], [-0.26, 0.36], [-0.95, 0.31], [-0.43, -0.14], [-0.59, -0.81], [0, -0.45],
            [0.59, -0.81], [0.43, -0.14], [0.95, 0.31], [0.26, 0.36]]
