# The lights of the Clock's floors: a lamp that stands in rooms, and a sconce for the top of a pillar.
palette:
  copper: "#c8784a"
  soot: "#38323a"
  glimmer: "#d8f4ff"
  coal: "#ffa050"

water_globe:
  children:
    - {prefab: masonry_drum, size: [0.24, 0.14, 0.24], taper: -0.6, position: [0, 0.07, 0], color: copper}
    - {shape: sphere, sides: 8, faceted: true, size: 0.4, position: [0, 0.32, 0], color: glimmer, glow: 0.6,
       no_shadow: true}
    - {position: [0, 0.6, 0], light: {color: glimmer, range: 7, strength: 0.7, halo: 1.6}}

water_lamp:
  children:
    - {prefab: masonry_drum, size: [0.5, 0.2, 0.5], taper: 0.35, position: [0, 0.1, 0], color: copper}
    - {prefab: masonry_drum, size: [0.13, 1.3, 0.13], position: [0, 0.8, 0], color: copper}
    - {prefab: water_globe, position: [0, 1.4, 0]}

# Caged, so that it is not taken for something to pick up.
coal_pan:
  children:
    - {prefab: masonry_drum, size: [0.46, 0.12, 0.46], position: [0, 0.06, 0], color: soot}
    - {prefab: masonry_drum, size: [0.28, 0.34, 0.28], position: [0, 0.28, 0], color: "#ec6410", glow: 0.6,
       no_shadow: true}
    - {shape: box, size: [0.06, 0.36, 0.06], position: [0.17, 0.28, 0], color: soot,
       repeat: {count: 6, turn: [0, 60, 0]}}
    - {prefab: masonry_drum, size: [0.54, 0.18, 0.54], taper: 0.7, position: [0, 0.53, 0], color: soot}
    - {position: [0, 0.95, 0], light: {color: coal, range: 7, strength: 0.55, flicker: 0.15}}

coal_stand:
  children:
    - {prefab: masonry_drum, size: [0.6, 0.16, 0.6], taper: 0.25, position: [0, 0.08, 0], color: soot}
    - {prefab: masonry_drum, size: [0.14, 1.4, 0.14], position: [0, 0.8, 0], color: soot}
    - {prefab: coal_pan, position: [0, 1.45, 0]}
