# Buildings, squat so that the overhead camera shows them whole. A root's colour is its roof's. The
# map's collision layer blocks the cells under each.
palette:
  stone: "#aaa298"
  dark_stone: "#7d7780"
  timber: "#a9774b"
  dark_timber: "#5f412f"
  plaster: "#f5e6c8"
  tiles: "#bf5a42"
  lamplight: "#ffcf70"
  brass: "#e2b04e"
  ruin: "#8796ad"
  moss: "#4f8c7c"
  dark: "#2a2233"

timber_beam: {shape: box, color: dark_timber}

# Five metres along x, and three down its slope, which lies along z.
shingles:
  children:
    - {shape: box, size: [5, 0.12, 0.7], position: [0, 0, 0.3], rotation: [-8, 0, 0],
       texture: bricks, texture_size: 2.4, repeat: {count: 5, offset: [0, 0, 0.58]}}
    - {prefab: timber_beam, size: [0.16, 0.26, 3.05], position: [2.5, 0, 1.48], mirror: x}

# Its ridge runs along x, 1.7 m above its eaves.
pitched_roof:
  children:
    - {prefab: shingles, position: [0, 1.8, 0], rotation: [38, 0, 0],
       repeat: {count: 2, turn: [0, 180, 0]}}
    - {prefab: timber_beam, size: [5.3, 0.24, 0.28], position: [0, 1.86, 0]}
    - {prefab: gable, size: [4.1, 1.62, 4.4], position: [0, 0.1, 0], rotation: [0, 90, 0],
       color: plaster}

lit_window:
  children:
    - {prefab: timber_beam, size: [0.78, 0.82, 0.12]}
    - {shape: box, size: [0.27, 0.29, 0.16], position: [0.16, -0.17, 0], color: lamplight,
       glow: 1.1, no_shadow: true, mirror: x, repeat: {count: 2, offset: [0, 0.34, 0]}}
flower_window:
  prefab: lit_window
  children:
    - {shape: box, size: [0.9, 0.18, 0.26], position: [0, -0.5, 0.15], color: timber}
    - {prefab: clod, size: 0.26, position: [-0.28, -0.37, 0.18], color: "#e8687c",
       repeat: {count: 3, offset: [0.28, 0, 0]}}
house_door:
  children:
    - {prefab: timber_beam, size: [1.1, 1.8, 0.14], position: [0, 0.9, 0]}
    - {shape: box, size: [0.84, 1.62, 0.2], position: [0, 0.85, 0], color: "#3f8484", texture: wood}
    - {prefab: clod, size: 0.12, position: [0.26, 0.85, 0.12], color: brass}
    - {shape: box, size: [1.3, 0.14, 0.5], bevel: 0.04, position: [0, 0.07, 0.25], color: stone}
chimney:
  children:
    - {shape: box, size: [0.6, 1.5, 0.6], color: stone, texture: bricks, texture_size: 1.6}
    - {shape: box, size: [0.74, 0.16, 0.74], position: [0, 0.78, 0], color: dark_stone}
    - {shape: box, size: [0.4, 0.04, 0.4], position: [0, 0.86, 0], color: dark}

house_walls:
  children:
    - {shape: box, size: [4.5, 0.6, 3.9], position: [0, 0.2, 0], color: stone, texture: stone,
       texture_size: 2}
    - {shape: box, size: [4.3, 1.8, 3.7], position: [0, 1.35, 0], color: plaster}
    - {prefab: timber_beam, size: [4.42, 0.18, 3.82], position: [0, 2.15, 0]}
    - {prefab: timber_beam, size: [0.22, 1.7, 0.22], position: [2.1, 1.3, 1.8], mirror: x,
       repeat: {count: 2, offset: [0, 0, -3.6]}}
    - {prefab: house_door, position: [0, 0, 1.92]}
    - {prefab: flower_window, position: [1.3, 1.3, 1.87], mirror: x}
    - {prefab: lit_window, position: [2.16, 1.3, 0], rotation: [0, 90, 0], mirror: x}
    - {position: [0, 1.4, 3], light: {color: lamplight, range: 4.5, strength: 0.45}}

# Five cells by four, with its gable to the front.
gable_house:
  color: tiles
  children:
    - {prefab: house_walls}
    - {prefab: pitched_roof, position: [0, 2.1, 0], rotation: [0, 90, 0], scale: [0.86, 1, 1.12]}
    - {prefab: lit_window, position: [0, 2.8, 1.9], scale: 0.8}
    - {prefab: timber_beam, size: [0.13, 1, 0.1], position: [0.9, 2.62, 1.92],
       rotation: [0, 0, -25], mirror: x}
    - {prefab: chimney, position: [-1.2, 3.4, -0.6]}
blue_house: {prefab: gable_house, color: "#587ca6"}

# Five cells by four, with its eaves and a dormer to the front.
dormer_house:
  color: "#d6a552"
  children:
    - {prefab: house_walls}
    - {prefab: pitched_roof, position: [0, 2.2, 0], scale: [1, 0.9, 0.88]}
    - {shape: box, size: [1.1, 0.8, 1.1], position: [-0.7, 2.9, 1.1], color: plaster}
    - {prefab: pitched_roof, position: [-0.7, 3.25, 1], rotation: [0, 90, 0], scale: 0.3}
    - {prefab: lit_window, position: [-0.7, 2.98, 1.66], scale: 0.65}
    - {prefab: chimney, position: [1.4, 3.5, 0.2]}
green_house: {prefab: dormer_house, color: "#4f8f80"}
red_house: {prefab: dormer_house, color: tiles}

# Nine cells by four. Its clock has stopped at six.
town_hall:
  children:
    - {prefab: gable_house, position: [0, 0, 0.3], color: tiles}
    - {shape: box, size: [2.3, 0.16, 3.3], position: [3.3, 1.96, -0.2], color: dark_stone,
       texture: slabs, texture_size: 2, mirror: x}
    - {prefab: masonry_block, size: [0.36, 0.36, 0.3], position: [4.28, 2.2, 1.3], color: stone,
       mirror: x, repeat: {count: 5, offset: [0, 0, -0.75]}}
    - {prefab: masonry_block, size: [0.36, 0.36, 0.3], position: [3.6, 2.2, 1.3], color: stone,
       mirror: x, repeat: {count: 2, offset: [-0.68, 0, 0]}}
    - {shape: box, size: [8.6, 1.9, 3.1], position: [0, 0.95, -0.2], color: stone, texture: bricks,
       texture_size: 2}
    - {prefab: flower_window, position: [3.3, 1.1, 1.38], mirror: x}
    - position: [0, 2.85, 2.36]
      children:
        - {shape: cylinder, sides: 12, faceted: true, size: [1.25, 0.14, 1.25],
           rotation: [90, 0, 0], color: brass}
        - {shape: cylinder, sides: 12, size: [1.02, 0.18, 1.02], rotation: [90, 0, 0],
           color: plaster, glow: 0.3}
        - {shape: box, size: [0.07, 0.44, 0.22], position: [0, 0.2, 0], color: dark}
        - {shape: box, size: [0.12, 0.3, 0.22], position: [0, -0.13, 0], color: dark}

barn:
  color: "#8c5a48"
  children:
    - {shape: box, size: [4.4, 2.2, 3.8], position: [0, 1.1, 0], color: "#c0503c", texture: planks,
       texture_size: 2}
    - {prefab: pitched_roof, position: [0, 2.1, 0], rotation: [0, 90, 0], scale: [0.86, 1, 1.12]}
    - {shape: box, size: [2, 1.9, 0.1], position: [0, 0.95, 1.92], color: dark_timber}
    - {shape: box, size: [0.14, 2.6, 0.08], position: [0, 0.95, 1.98], rotation: [0, 0, 45],
       color: plaster, mirror: x}
    - {shape: box, size: [0.16, 2.2, 0.16], position: [1.05, 1.1, 1.94], color: plaster, mirror: x}
    - {shape: box, size: [0.8, 0.7, 0.1], position: [0, 2.8, 1.92], color: dark_timber}

# Five cells across.
noon_mill:
  children:
    - {prefab: masonry_drum, size: [4.5, 0.9, 4.5], taper: 0.06, position: [0, 0.35, 0],
       rotation: [0, 22.5, 0], color: stone, texture: stone, texture_size: 2}
    - {prefab: masonry_drum, size: [4, 2.9, 4], taper: 0.25, position: [0, 2.2, 0],
       rotation: [0, 22.5, 0], color: plaster}
    - {shape: lathe, sides: 8, faceted: true, rotation: [0, 22.5, 0], color: tiles,
       outline: [[1.85, 3.55], [1.6, 4.2], [0.9, 4.8], [0, 5.2]]}
    - {prefab: house_door, position: [0, 0, 2.02], scale: 0.9}
    - position: [0, 3.3, 2.1]
      rotation: [-12, 0, 0]
      scale: 0.42
      children:
        - tag: spin
          rotation: [0, 0, 40]
          children:
            - {prefab: masonry_drum, size: [1.1, 2.4, 1.1], position: [0, 0, -0.8],
               rotation: [90, 0, 0], color: dark_timber}
            - {prefab: windmill_sail, repeat: {count: 4, turn: [0, 0, 90]}}

# Three cells by one, with the awning behind the counter.
market_stall:
  color: "#d9534a"
  children:
    - {shape: box, size: [2.6, 0.75, 0.8], position: [0, 0.38, 0], color: timber, texture: planks,
       texture_size: 2}
    - {prefab: timber_beam, size: [0.1, 2.1, 0.1], position: [1.28, 1.05, -0.3], mirror: x}
    - {shape: extrusion, size: [1, 1, 0.4], position: [-1.2, 2, -0.35], rotation: [0, -90, 0],
       outline: &awning [[-0.6, 0.25], [0.55, -0.05], [0.58, -0.3], [0.63, 0], [-0.6, 0.32]],
       repeat: {count: 4, offset: [0.8, 0, 0]}}
    - {shape: extrusion, size: [1, 1, 0.4], position: [-0.8, 2, -0.35], rotation: [0, -90, 0],
       outline: *awning, color: plaster, repeat: {count: 3, offset: [0.8, 0, 0]}}
bread_stall:
  prefab: market_stall
  children:
    - {prefab: crown, sides: 6, size: [0.3, 0.2, 0.52], position: [-0.95, 0.83, 0.08],
       rotation: [0, 15, 0], color: "#e0a458", repeat: {count: 6, offset: [0.38, 0, 0]}}
herb_stall:
  prefab: market_stall
  color: "#4f9c6c"
  children:
    - {prefab: potion, scale: 0.8, position: [-1, 0.75, 0.15],
       repeat: {count: 2, offset: [0.4, 0, 0]}}
    - {prefab: potion, scale: 0.8, position: [-0.2, 0.75, 0.15], color: "#4f8cf0"}
    - {prefab: cabbages, position: [0.4, 0.75, 0.1], repeat: {count: 2, offset: [0.55, 0, 0]}}

# Two cells by one.
forge:
  children:
    - {shape: box, size: [1.8, 0.8, 1], bevel: 0.05, position: [0, 0.4, 0], color: dark_stone,
       texture: bricks, texture_size: 1.6}
    - {shape: box, size: [1.5, 1.9, 0.5], taper: 0.5, position: [0, 1.7, -0.3], color: dark_stone,
       texture: bricks, texture_size: 1.6}
    - {shape: box, size: [1.2, 0.08, 0.5], position: [0, 0.8, 0.18], color: "#ff6a1a", glow: 1}
    - {prefab: flame, position: [0, 1, 0.2], scale: 1.4}

ruined_wall:
  tag: wild
  children:
    - {prefab: masonry_block, size: [1, 0.55, 0.95], position: [0, 0.22, 0], color: ruin}
    - {prefab: masonry_block, size: [0.66, 0.4, 0.6], position: [0.1, 0.68, 0],
       rotation: [0, 20, 4], color: "#7888a0"}
broken_column:
  tag: wild
  children:
    - {prefab: masonry_block, size: [0.9, 0.26, 0.9], position: [0, 0.1, 0], color: ruin}
    - {prefab: masonry_drum, size: [0.6, 1.4, 0.6], position: [0.05, 0.85, 0], rotation: [0, 0, -6],
       color: ruin}
    - {prefab: crown, sides: 6, size: [0.66, 0.24, 0.66], position: [0.13, 1.56, 0], color: moss}
gravestone:
  children:
    - {shape: extrusion, size: [1, 1, 0.18], bevel: 0.03, rotation: [-10, 8, 6], color: ruin,
       outline: &lancet [[-0.3, -0.1], [0.3, -0.1], [0.3, 0.6], [0.2, 0.82], [0, 0.95],
         [-0.2, 0.82], [-0.3, 0.6]]}
    - {prefab: crown, sides: 6, size: [0.7, 0.2, 0.8], position: [0, 0.02, 0.3], color: moss}

# The east wall, nine cells wide, which leans into the mere.
sunken_chapel:
  children:
    - rotation: [-5, 0, 4]
      color: ruin
      children:
        - {shape: extrusion, size: [1, 1, 0.8], texture: bricks, texture_size: 2.5,
           outline: [[-4.4, -1], [4.4, -1], [4.4, 1], [3.6, 1.3], [3.4, 2.2], [2.4, 2.4],
             [0, 4.4], [-2.4, 2.6], [-3.2, 2.7], [-3.5, 1.9], [-4.4, 1.7]]}
        - {shape: box, size: [0.6, 3, 1.5], taper: 0.3, position: [1.35, 0.9, 0.4],
           color: "#6f7f98", mirror: x}
        - {shape: extrusion, size: [2.2, 1.6, 0.9], outline: *lancet, color: dark}
        - {shape: extrusion, size: [1.1, 1.3, 0.9], position: [2.4, 0.6, 0], outline: *lancet,
           color: "#7fe8d8", glow: 0.8, mirror: x}
        - position: [0, 2.45, 0.42]
          light: {color: "#8fe8e0", range: 8, strength: 0.7, halo: 3}
          children:
            - {prefab: masonry_drum, size: [1.6, 0.12, 1.6], rotation: [90, 0, 0], color: dark}
            - {prefab: clod, size: [0.36, 0.5, 0.16], position: [0, 0.42, 0.06], color: "#7fe8d8",
               glow: 1, repeat: {count: 6, turn: [0, 0, 60]}}
            - {prefab: clod, size: 0.3, position: [0, 0, 0.06], color: "#ff9fd8", glow: 1}

stilt_hut:
  color: "#4f7f78"
  children:
    - {prefab: timber_beam, size: [0.2, 1.4, 0.2], position: [1.3, 0, 1.1], mirror: x,
       repeat: {count: 2, offset: [0, 0, -2.2]}}
    - {shape: box, size: [3.2, 0.14, 2.9], position: [0, 0.55, 0], color: timber, texture: planks}
    - {shape: box, size: [2.6, 1.5, 2.2], position: [0, 1.35, 0], color: "#8c7058", texture: planks,
       texture_size: 2}
    - {prefab: pitched_roof, position: [0, 2, 0], rotation: [0, 90, 3], scale: [0.54, 0.7, 0.7]}
    - {prefab: lit_window, position: [0.6, 1.45, 1.12]}
    - {shape: box, size: [0.75, 1.3, 0.1], position: [-0.6, 1.25, 1.12], color: dark}
    - {position: [0.5, 1.5, 2.2], light: {color: lamplight, range: 6, strength: 0.8}}

tent:
  children:
    - {prefab: gable, size: [2.6, 1.8, 2.6], color: "#c4584c"}
    - {prefab: gable, size: [1.2, 1.25, 2.64], color: dark}
    - {prefab: gable, size: [1.3, 0.8, 2.4], position: [0, 1.12, 0], color: "#f6f1f6"}
    - {prefab: timber_beam, size: [0.1, 2.6, 0.1], position: [0.54, 1.05, 1.33],
       rotation: [0, 0, 36], mirror: x}
