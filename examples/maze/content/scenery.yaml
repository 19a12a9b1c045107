# A lawn by moonlight. The maze runs from the origin toward +x and +z.
sky: {zenith: "#5560b0", horizon: "#27305c", ground: "#2a2c48", sunlight: "#b4c4ff", sun: [-0.5, 0.9, 0.45],
      sun_strength: 0.5, ambient: 0.9, stars: 0.8, fog: [28, 70], shadow_distance: 40}

terrain:
  reach: 128
  hills: 0
  color: "#3f7052"
  landforms:
    - {area: {at: [[0, 0]], radius: 400}, height: -0.1}
  paints:
    - {color: "#487c58", patches: 5}

scatters:
  - {prefab: fir, count: 30, area: {at: [[-8, 50], [-8, -8], [55, -8]], radius: 5}, scale: [0.8, 1.4]}
