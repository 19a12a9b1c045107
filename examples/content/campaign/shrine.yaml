# For rpg.c, which adds the word `shower`.
campaign: {id: shrine, title: The Shrine, start: court}

maps:
  court:
    dungeon:
      rooms: 1
      room_size: 13
      lighting: dusk
      floor: "#d8c4a0"
      wall: "#a898b0"
      props: [shrub, barrel]
      at_start: [{object: wishing_stone}]

objects:
  wishing_stone:
    kind: shrine
    solid: true
    recharge: 2
    do: {shower: coins, number: 8}
