# Devices of the Clock's floors and of the last scene. Each has its foot at the origin.
palette:
  brass: "#e8b24a"
  iron: "#3d3a45"
  timber: "#8a5c38"
  verdigris: "#58b8a2"
  ice: "#cdf3ff"
  ember: "#ff6a24"

# A spoked wheel that faces +z.
hand_wheel:
  children:
    - {shape: torus, sides: 12, size: [0.9, 0.12, 0.9], rotation: [90, 0, 0], gloss: 0.5}
    - {shape: box, size: [0.07, 1.04, 0.07], gloss: 0.5, repeat: {count: 3, turn: [0, 0, 60]}}
    - {shape: sphere, sides: 6, faceted: true, size: 0.22, color: iron}

# The part tagged `handle` tips 70 degrees about x, so the wheel is set across it.
sluice_wheel:
  color: "#ff5a48"
  scale: 1.45
  children:
    - {shape: box, size: [0.7, 0.2, 0.7], bevel: 0.04, position: [0, 0.1, 0], color: iron}
    - {shape: cylinder, sides: 8, size: [0.3, 1.1, 0.3], position: [0, 0.65, 0], color: verdigris}
    - tag: handle
      position: [0, 1.05, 0]
      children:
        - {prefab: hand_wheel, position: [0.24, 0, 0], rotation: [0, 90, 0], mirror: x}
    - {prefab: beacon}
brake:
  scale: 1.45
  children: [{prefab: lever}, {prefab: beacon}]
# Marks a device that the way on depends on.
beacon:
  children:
    - {shape: torus, sides: 16, size: [1.2, 0.07, 1.2], position: [0, 0.03, 0], color: brass,
       glow: 1, no_shadow: true}
    - {prefab: glint, position: [0, 1.8, 0],
       light: {color: "#ffe0b0", range: 5, strength: 1, halo: 1.4}}

day_crank:
  color: brass
  children:
    - {shape: box, size: [1.3, 0.2, 1.5], bevel: 0.04, position: [0, 0.1, 0.5], color: timber}
    - {shape: box, size: [0.5, 1.3, 0.8], taper: 0.4, position: [0, 0.8, 0.55], color: timber}
    - tag: spin
      position: [0, 1.2, 1.05]
      children:
        - {prefab: hand_wheel, scale: 1.6}
        - {shape: box, size: [0.1, 0.1, 0.45], position: [0.62, 0, 0.25], color: iron}

# In both traps, the part tagged `spikes` rises by 0.45 m.
thin_ice:
  color: ice
  children:
    - {shape: cylinder, sides: 7, faceted: true, size: [1.15, 0.06, 1.05], position: [0, 0.02, 0],
       gloss: 0.9, glow: 0.25}
    - tag: spikes
      children:
        - {shape: cone, sides: 4, faceted: true, size: [0.3, 0.7, 0.3], position: [0.27, -0.08, 0],
           rotation: [0, 0, -14], glow: 0.4, repeat: {count: 5, turn: [0, 72, 0]}}

vent:
  color: iron
  children:
    - {shape: box, size: [0.98, 0.08, 0.98], position: [0, 0.02, 0]}
    - {shape: box, size: [0.8, 0.09, 0.8], position: [0, 0.02, 0], color: ember, glow: 1.5}
    - {shape: box, size: [0.08, 0.06, 0.84], position: [-0.27, 0.08, 0],
       repeat: {count: 4, offset: [0.18, 0, 0]}}
    - tag: spikes
      children:
        - {shape: cone, sides: 5, faceted: true, size: [0.4, 0.8, 0.4], position: [0.18, -0.3, 0],
           color: ember, glow: 2, no_shadow: true, repeat: {count: 3, turn: [0, 120, 0]}}

# The letter and the spring lie inside the chest, until the motions `read` and `fit` bring them out.
orrin_with_pockets:
  prefab: orrin
  children:
    - prefab: joint_hips
      children:
        - prefab: joint_chest
          children:
            - tag: letter
              position: [0, 0.15, 0]
              scale: 0.25
              children:
                - {shape: box, size: [0.56, 0.42, 0.02], color: "#fff6e0", glow: 0.25}
                - {shape: cylinder, sides: 8, size: [0.13, 0.04, 0.13], rotation: [90, 0, 0],
                   color: "#d8384c"}
            - &spring
              tag: spring
              position: [0, 0.15, 0]
              scale: 0.2
              children:
                - {shape: torus, sides: 12, size: [0.5, 0.06, 0.5], rotation: [90, 0, 0],
                   color: brass, glow: 1}
                - {shape: torus, sides: 10, size: [0.3, 0.06, 0.3], rotation: [90, 0, 0],
                   color: brass, glow: 1}
                - {shape: sphere, sides: 6, size: 0.14, color: ember, glow: 2}

courier_with_pockets:
  prefab: courier
  children:
    - {prefab: joint_hips, children: [{prefab: joint_chest, children: [*spring]}]}

# The Great Clock as the opening shows it, with no hands. It stands far beyond the map's north edge.
mount_gnomon:
  color: "#8f86a8"
  children:
    - position: [0, 0, -34]
      children:
        - {shape: cone, sides: 7, faceted: true, size: [56, 42, 36], position: [0, 20, 0]}
        - {shape: cone, sides: 7, faceted: true, size: [17, 12.4, 11], position: [0, 35.2, 0],
           color: "#fff4f0"}
        - {shape: cone, sides: 6, faceted: true, size: [40, 26, 28], position: [26, 12, -2],
           color: "#7c7698", mirror: x}
        - position: [0, 19, 13]
          children:
            - {shape: cylinder, sides: 20, size: [17, 10, 17], position: [0, 0, -5],
               rotation: [90, 0, 0], color: brass}
            - {shape: cylinder, sides: 20, size: [14.6, 0.4, 14.6], rotation: [90, 0, 0],
               color: "#fff0cc", glow: 0.35}
            - {shape: box, size: [0.55, 1.9, 0.6], position: [0, 5.7, 0.1], color: iron,
               repeat: {count: 12, turn: [0, 0, 30]}}
            - {shape: sphere, sides: 8, size: 1.6, color: iron}
