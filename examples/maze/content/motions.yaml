# The hare and the guards share these. Each moves the parts that have the tags it names.
motions:
  - name: idle
    seconds: 2.6
    loop: true
    joints:
      - {tag: head, keys: [{turn: [0, -14, 3]}, {at: 0.5, turn: [0, 14, -3]}]}
      - {tag: ears, keys: [{turn: [-8, 0, 0]}, {at: 0.4, turn: [10, 0, 0]}]}
      - {tag: eyes, keys: [{at: 0.88}, {at: 0.92, scale: [1, 0.1, 1]}, {at: 0.97}]}
  - name: walk
    seconds: 0.45
    loop: true
    joints:
      - {tag: body, keys: [{}, {at: 0.25, move: [0, 0.14, 0], turn: [6, 0, 4]}, {at: 0.5},
                           {at: 0.75, move: [0, 0.14, 0], turn: [6, 0, -4]}]}
      - {tag: foot_left, keys: &stride [{move: [0, 0, -0.25]}, {at: 0.5, move: [0, 0.08, 0.25]}]}
      - {tag: foot_right, keys: *stride, lag: 0.5}
      - {tag: ears, keys: [{turn: [-35, 0, 0]}, {at: 0.5, turn: [-10, 0, 0]}]}
  - name: startle
    seconds: 0.45
    joints:
      - {tag: body, keys: [{}, {at: 0.4, move: [0, 0.6, 0]}, {at: 1}]}
      - {tag: hat, keys: [{}, {at: 0.5, move: [0, 0.5, 0]}, {at: 1}]}
      - {tag: eyes, keys: [{}, {at: 0.3, scale: 1.6}, {at: 1}]}
      - {tag: mouth, keys: [{}, {at: 0.3, scale: [1.3, 4, 1]}, {at: 1}]}
  - name: droop
    seconds: 0.6
    hold: true
    joints:
      - {tag: ears, keys: [{}, {at: 1, turn: [-85, 0, 0]}]}
      - {tag: eyes, keys: [{}, {at: 1, scale: [1, 0.35, 1]}]}
      - {tag: mouth, keys: [{}, {at: 1, scale: [1, 2.5, 1]}]}
