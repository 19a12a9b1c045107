# The lights of the Clock's floors: a lamp that stands in rooms, and a sconce for the top of a pillar.
palette:
  copper: "#c8784a"
  brass: "#e2b04e"
  soot: "#38323a"
  glimmer: "#8ff0ff"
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

coal_pan:
  children:
    - {prefab: masonry_drum, size: [0.4, 0.2, 0.4], taper: -0.5, position: [0, 0.1, 0], color: soot}
    - {prefab: leaf_clump, sides: 5, size: [0.5, 0.26, 0.5], position: [0, 0.22, 0], color: "#ec6410", glow: 0.5,
       no_shadow: true}
    - {position: [0, 0.85, 0], light: {color: coal, range: 7, strength: 0.85, flicker: 0.15, halo: 1.5}}

coal_stand:
  children:
    - {prefab: masonry_drum, size: [0.6, 0.16, 0.6], taper: 0.25, position: [0, 0.08, 0], color: soot}
    - {prefab: masonry_drum, size: [0.26, 0.9, 0.26], taper: 0.3, position: [0, 0.6, 0], color: brass, gloss: 0.5}
    - {prefab: coal_pan, scale: 1.25, position: [0, 1, 0]}
