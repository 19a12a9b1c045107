# Laid over the built-in motions: Tock's, the crank of the Clock, and two bodies of the valley's own.
motions:
  # She jerks, sags, and her key stops.
  - name: wind_down
    seconds: 5
    hold: true
    joints:
      - {tag: hips, keys: [{at: 0.5}, {at: 0.85, move: &sunk [0, -0.05, 0]}]}
      - tag: chest
        keys:
          - {}
          - {at: 0.2, turn: [8, 0, 3], ease: back_out}
          - {at: 0.45, turn: [14, 0, -2], ease: expo_in}
          - {at: 0.9, turn: &slumped [26, 0, 5], ease: bounce_out}
      - {tag: head, keys: [{}, {at: 0.35, turn: [-26, 0, 0]}, {at: 0.6, turn: [-28, 0, 0]},
                           {at: 1, turn: &drooped [14, 0, 14]}]}
      - {tag: eyes, keys: [{at: 0.55}, {at: 0.9, scale: &closed [1.1, 0.1, 1]}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 16]}, {at: 0.35, turn: [-95, 0, 12]},
                               {at: 0.6, turn: [-88, 0, 12]},
                               {at: 1, turn: &limp [-26, 0, 4], ease: bounce_out}]}
      - {tag: arm_right, keys: [{turn: [-22, -12, -16]}, {at: 0.8, turn: [-26, 0, -8]}]}
      - {tag: gear, keys: [{}, {at: 0.95, turn: [0, 0, 200], ease: cubic_out}]}
      - {tag: flame, keys: [{at: 0.4}, {at: 0.95, scale: 0.01}]}
      - {tag: hair, keys: [{}]}

  - name: wind_up
    seconds: 2.4
    joints:
      - {tag: hips, keys: [{at: 0.55, move: *sunk}, {at: 0.72, move: [0, 0.2, 0], ease: quad_out},
                           {at: 0.9, ease: quad_in}]}
      - {tag: chest, keys: [{at: 0.2, turn: *slumped}, {at: 0.35, turn: [16, 0, 0], ease: back_out},
                            {at: 0.5, turn: [16, 0, 0]}, {at: 0.7, turn: [-10, 0, 0], ease: back_out},
                            {at: 1}]}
      - {tag: head, keys: [{at: 0.4, turn: *drooped}, {at: 0.7, turn: [-16, 0, 0], ease: back_out},
                           {at: 1}]}
      - {tag: eyes, keys: [{at: 0.5, scale: *closed}, {at: 0.6, scale: 1.2}, {at: 1}]}
      - {tag: arm_left, keys: [{at: 0.5, turn: *limp}, {at: 0.72, turn: [0, 0, 80]},
                               {at: 1, turn: [0, 0, 16]}]}
      - {tag: arm_right, keys: [{at: 0.5, turn: [-26, 0, -8]}, {at: 0.72, turn: [0, 0, -80]},
                                {at: 1, turn: [-22, -12, -16]}]}
      - {tag: gear, keys: [{turn: [0, 0, 200]}, {at: 1, turn: [0, 0, 1440]}]}
      - {tag: flame, keys: [{at: 0.2, scale: 0.01}, {at: 0.6, scale: 1.6}, {at: 1}]}

  # Holds a letter up, and bends over it.
  - name: read
    seconds: 1
    hold: true
    joints:
      - {tag: letter, keys: [{}, {at: 0.7, move: [0.05, 0.08, 0.56], turn: [35, 0, 0], scale: 4}]}
      - {tag: arm_left, keys: [{}, {at: 0.7, turn: [-75, 0, -8]}]}
      - {tag: head, keys: [{}, {at: 1, turn: [12, 0, 0]}]}

  # Lifts the spring to the light, and presses it home.
  - name: fit
    seconds: 4
    joints:
      - tag: spring
        keys:
          - {}
          - {at: 0.15, move: &lifted [0.1, 0.45, 0.65], turn: [0, 70, 0], scale: 5}
          - {at: 0.55, move: *lifted, turn: [0, 110, 0], scale: 5}
          - {at: 0.8, move: &home [0, 0, 0.95], turn: [0, 90, 0], scale: 3}
          - {at: 0.85, move: *home, scale: 0.01}
          - {at: 1, scale: 0.01}
      - tag: arm_left
        keys: [{}, {at: 0.15, turn: [-115, 0, -10]}, {at: 0.55, turn: [-115, 0, -10]},
               {at: 0.8, turn: [-85, 0, -10]}, {at: 1}]
      - {tag: chest, keys: [{at: 0.55}, {at: 0.8, turn: [12, 0, 0]}, {at: 1}]}

  # Three heavy turns, with both hands.
  - name: crank
    seconds: 3
    joints:
      - tag: chest
        keys:
          - {}
          - {at: 0.17, turn: &push [30, 0, 0]}
          - {at: 0.33, turn: &pull [-4, 0, 0]}
          - {at: 0.5, turn: *push}
          - {at: 0.67, turn: *pull}
          - {at: 0.84, turn: *push}
          - {at: 1}
      - tag: arm_left
        keys: &heave
          - {}
          - {at: 0.1, turn: &high [-135, 0, 0]}
          - {at: 0.26, turn: &low [-55, 0, 0]}
          - {at: 0.43, turn: *high}
          - {at: 0.59, turn: *low}
          - {at: 0.76, turn: *high}
          - {at: 1, turn: [-20, 0, 0]}
      - {tag: arm_right, keys: *heave}

  # A scarecrow has a person's joints above the waist, and one pole below.
  - name: idle
    body: pole
    seconds: 2.6
    loop: true
    joints:
      - {tag: pole, keys: [{turn: [0, 0, -4]}, {at: 0.5, turn: [2, 0, 4]}]}
      - {tag: head, lag: 0.15, keys: [{turn: [-10, 8, -12]}, {at: 0.5, turn: [-10, -8, 10]}]}
      - {tag: arm_left, lag: 0.2, keys: [{turn: [0, -10, 68]}, {at: 0.5, turn: [0, -10, 82]}]}
      - {tag: arm_right, lag: 0.2, keys: [{turn: [0, 10, -82]}, {at: 0.5, turn: [0, 10, -68]}]}
      - {tag: cape, keys: [{turn: [8, 0, 4]}, {at: 0.5, turn: [20, 0, -4]}]}
      - &flicker {tag: flame, keys: [{}, {at: 0.3, scale: [0.9, 1.3, 0.9]}, {at: 0.55, scale: 0.95},
                                     {at: 0.75, scale: [0.92, 1.2, 0.92]}]}
  - name: walk
    body: pole
    seconds: 0.36
    loop: true
    joints:
      - {tag: pole, keys: [{turn: [4, 0, 0], scale: [1.08, 0.88, 1.08], ease: quad_in},
                           {at: 0.5, turn: [12, 0, 0], move: [0, 0.3, 0], ease: quad_out}]}
      - {tag: head, lag: 0.15, keys: [{turn: [2, 0, 5]}, {at: 0.5, turn: [-24, 0, -5]}]}
      - {tag: arm_left, lag: 0.15, keys: [{turn: [0, 0, 55]}, {at: 0.5, turn: [0, 0, 100]}]}
      - {tag: arm_right, lag: 0.15, keys: [{turn: [0, 0, -55]}, {at: 0.5, turn: [0, 0, -100]}]}
      - {tag: cape, lag: 0.2, keys: [{turn: [14, 0, 0]}, {at: 0.5, turn: [44, 0, 0]}]}
      - *flicker

  # A turret scans, and its barrel draws in and kicks.
  - name: idle
    body: turret
    seconds: 3
    loop: true
    joints: &scan
      - {tag: turret, keys: [{turn: [0, -16, 0]}, {at: 0.3, turn: [0, -16, 0]},
                             {at: 0.5, turn: [0, 16, 0], ease: back_out}, {at: 0.8, turn: [0, 16, 0]}]}
      - {tag: gear, keys: [{}, {at: 1, turn: [0, 0, 180], ease: linear}]}
  - {name: walk, body: turret, seconds: 3, loop: true, joints: *scan}
  - name: cast
    body: turret
    seconds: 0.9
    joints: &fire
      - tag: turret
        keys:
          - {}
          - {at: 0.43, move: [0, -0.08, 0], scale: [1.12, 0.92, 0.94]}
          - {at: 0.5, turn: [-16, 0, 0], move: [0, 0.08, -0.2], ease: cubic_out}
          - {at: 1, ease: back_out}
      - {tag: barrel, keys: [{}, {at: 0.43, move: [0, 0, -0.22], turn: [0, 0, 180]},
                             {at: 0.48, move: [0, 0, 0.16], turn: [0, 0, 180]},
                             {at: 1, turn: [0, 0, 360]}]}
  - {name: attack, body: turret, seconds: 0.9, joints: *fire}
  - {name: throw, body: turret, seconds: 0.9, joints: *fire}
  - name: hit
    body: turret
    seconds: 0.4
    joints:
      - {tag: turret, keys: [{}, {at: 0.15, turn: [-12, 25, 10]}, {at: 1, ease: elastic_out}]}
  - name: death
    body: turret
    seconds: 1
    joints:
      - tag: turret
        keys:
          - {}
          - {at: 0.3, turn: [-30, 120, 20], move: [0.2, 0.6, 0], ease: quad_out}
          - {at: 0.9, turn: [10, 250, 80], move: [0.75, -0.6, 0.2], ease: bounce_out}
