# For the joints in prefabs/hero.yaml. A turn about +x leans a body forward, and swings a hanging
# limb back; one about +y turns to the figure's left. `attack`, `cast`, `hit` and `interact` leave
# the legs alone, so that they can be gestures over a walk. The blow, the spell and the touch all
# land at 0.45. Versions for other bodies come last.
motions:
  - name: idle
    seconds: 2.4
    loop: true
    joints:
      - {tag: chest, keys: [{move: [0, -0.02, 0], turn: [2, 0, 0]},
                            {at: 0.5, move: [0, 0.01, 0], turn: [-2, 0, 0]}]}
      - {tag: head, lag: 0.1, keys: [{turn: [-3, 3, 0]}, {at: 0.5, turn: [-7, -3, 0]}]}
      - &blink {tag: eyes, keys: [{at: 0.7}, {at: 0.73, scale: [1, 0.1, 1]}, {at: 0.77}]}
      - {tag: hair, lag: 0.2, keys: [{turn: [-4, 0, 5]}, {at: 0.5, turn: [6, 0, -5]}]}
      - {tag: arm_left, lag: 0.08, keys: [{turn: [-2, 0, 14]}, {at: 0.5, turn: [-6, 0, 20]}]}
      - {tag: arm_right, lag: 0.08, keys: [{turn: [-22, -12, -16]},
                                           {at: 0.5, turn: [-26, -12, -21]}]}
      - {tag: hand_right, keys: [{turn: [0, -5, 0]}]}
      - {tag: leg_left, keys: [{turn: [-3, 12, 4]}]}
      - {tag: leg_right, keys: [{turn: [3, -12, -4]}]}
      - {tag: cape, lag: 0.15, keys: [{turn: [9, 0, 1]}, {at: 0.5, turn: [15, 0, -1]}]}
      - {tag: cape_hem, lag: 0.3, keys: [{turn: [-2, 0, 0]}, {at: 0.5, turn: [5, 0, 0]}]}
      - &gear {tag: gear, keys: [{}, {at: 1, turn: [0, 0, 180], ease: linear}]}
      - &pendulum {tag: pendulum, keys: [{turn: [0, 0, -20]}, {at: 0.5, turn: [0, 0, 20]}]}
      - &flicker
        tag: flame
        keys:
          - {scale: [0.92, 1.15, 0.92], turn: [0, 0, 5]}
          - {at: 0.2, scale: [1.08, 0.9, 1.08]}
          - {at: 0.45, scale: [0.9, 1.25, 0.9], turn: [0, 0, -6]}
          - {at: 0.7, scale: [1.05, 0.94, 1.05]}

  # A run, for 4.5 m/s.
  - name: walk
    seconds: 0.54
    loop: true
    joints:
      - tag: hips
        keys:
          - {at: 0.2, move: [0, -0.03, 0], turn: [7, 0, 2], ease: sine_in}
          - {at: 0.45, move: [0, 0.07, 0], turn: [7, 6, 0], ease: sine_out}
          - {at: 0.7, move: [0, -0.03, 0], turn: [7, 0, -2], ease: sine_in}
          - {at: 0.95, move: [0, 0.07, 0], turn: [7, -6, 0], ease: sine_out}
      - {tag: chest, keys: [{turn: [7, 17, 0]}, {at: 0.5, turn: [7, -17, 0]}]}
      - {tag: head, keys: [{turn: [-15, -8, 0]}, {at: 0.5, turn: [-15, 8, 0]}]}
      - {tag: leg_left, keys: &stride [{turn: [-62, 0, 0]}, {at: 0.5, turn: [42, 0, 0]}]}
      - {tag: leg_right, lag: 0.5, keys: *stride}
      - tag: shin_left
        keys: &knee
          - {at: 0.08, turn: [12, 0, 0]}
          - {at: 0.38, turn: [14, 0, 0]}
          - {at: 0.74, turn: [100, 0, 0]}
      - {tag: shin_right, lag: 0.5, keys: *knee}
      - {tag: arm_left, keys: [{turn: [42, 0, 22]}, {at: 0.5, turn: [-68, 0, 14]}]}
      - {tag: arm_right, keys: [{turn: [-48, -14, -20]}, {at: 0.5, turn: [18, -8, -26]}]}
      - {tag: hand_right, lag: 0.06, keys: [{turn: [6, 0, 0]}, {at: 0.5, turn: [-38, 0, 0]}]}
      - tag: cape
        keys:
          - {at: 0.1, turn: [42, -8, 4]}
          - {at: 0.35, turn: [28, 0, 0]}
          - {at: 0.6, turn: [42, 8, -4]}
          - {at: 0.85, turn: [28, 0, 0]}
      - tag: cape_hem
        keys: &flutter
          - {at: 0.22, turn: [24, 0, 0]}
          - {at: 0.47, turn: [-4, 0, 0]}
          - {at: 0.72, turn: [24, 0, 0]}
          - {at: 0.97, turn: [-4, 0, 0]}
      - {tag: hair, lag: 0.45, keys: *flutter}
      - *gear
      - *pendulum
      - *flicker

  # A wide cut from right to left, which reads from above.
  - name: attack
    seconds: 0.55
    joints:
      - tag: chest
        keys:
          - {turn: [0, -10, 0]}
          - {at: 0.3, turn: [-8, -48, 0], move: [0, 0, -0.03], ease: quad_out}
          - {at: 0.45, turn: [12, 12, 0], move: [0, -0.03, 0.06], ease: quad_in}
          - {at: 0.65, turn: [14, 46, 0], move: [0, -0.04, 0.07], ease: cubic_out}
          - {at: 1, turn: [2, 8, 0]}
      - tag: head
        keys:
          - {}
          - {at: 0.3, turn: [2, 32, 0]}
          - {at: 0.62, turn: [-12, -30, 0]}
          - {at: 1, turn: [-4, -4, 0]}
      - tag: arm_right
        keys:
          - {turn: [-50, -30, -10]}
          - {at: 0.3, turn: [-118, -82, 0], ease: quad_out}
          - {at: 0.45, turn: [-98, -5, 0], move: [0, 0, 0.08], ease: quad_in}
          - {at: 0.65, turn: [-80, 30, 0], move: [0.05, 0, 0.12], ease: cubic_out}
          - {at: 1, turn: [-35, -5, -12]}
      - tag: hand_right
        keys:
          - {}
          - {at: 0.3, turn: [55, 0, 60], ease: quad_out}
          - {at: 0.45, turn: [88, 0, 80], scale: 1.2, ease: quad_in}
          - {at: 0.65, turn: [85, 0, 80], scale: 1.05}
          - {at: 1, turn: [15, 0, 10]}
      - tag: arm_left
        keys:
          - {turn: [-5, 0, 18]}
          - {at: 0.3, turn: [-55, 0, 30]}
          - {at: 0.62, turn: [40, 0, 40]}
          - {at: 1, turn: [0, 0, 18]}
      - tag: cape
        keys:
          - {turn: [14, 0, 0]}
          - {at: 0.36, turn: [26, 0, -12]}
          - {at: 0.66, turn: [40, 0, 22]}
          - {at: 1, turn: [16, 0, 0]}

  # Gathers with both arms up, then throws the free hand forward.
  - name: cast
    seconds: 0.7
    joints:
      - tag: chest
        keys:
          - {}
          - {at: 0.32, turn: [-14, 26, 0], move: [0, 0.03, -0.02], ease: quad_out}
          - {at: 0.45, turn: [14, -30, 0], move: [0, -0.03, 0.06], ease: quad_in}
          - {at: 0.72, turn: [11, -34, 0], move: [0, -0.03, 0.05], ease: quad_out}
          - {at: 1}
      - tag: head
        keys:
          - {}
          - {at: 0.32, turn: [-6, -14, 8]}
          - {at: 0.48, turn: [-14, 26, 0]}
          - {at: 0.72, turn: [-12, 28, 0]}
          - {at: 1, turn: [-4, 0, 0]}
      - tag: arm_left
        keys:
          - {turn: [-20, 0, 20]}
          - {at: 0.32, turn: [-165, 0, 42], scale: 1.1, ease: quad_out}
          - {at: 0.45, turn: [-108, 24, 4], move: [0, 0, 0.1], scale: 1.25, ease: quad_in}
          - {at: 0.72, turn: [-102, 28, 4], move: [0, 0, 0.08], scale: 1.15}
          - {at: 1, turn: [-15, 0, 16]}
      - tag: arm_right
        keys:
          - {turn: [-22, -12, -18]}
          - {at: 0.32, turn: [-50, -35, -45]}
          - {at: 0.5, turn: [10, -30, -42]}
          - {at: 1, turn: [-22, -12, -18]}
      - tag: cape
        keys:
          - {turn: [14, 0, 0]}
          - {at: 0.36, turn: [28, 0, 0]}
          - {at: 0.58, turn: [52, 0, -10], ease: quad_out}
          - {at: 1, turn: [14, 0, 0]}

  - name: hit
    seconds: 0.32
    joints:
      - tag: chest
        keys:
          - {}
          - {at: 0.22, turn: [-22, 10, 4], move: [0, -0.03, -0.04], scale: [1.08, 0.92, 1.08],
             ease: cubic_out}
          - {at: 1}
      - {tag: head, keys: [{turn: [12, 0, 0]}, {at: 0.36, turn: [-14, 8, -8]}, {at: 1}]}
      - {tag: eyes, keys: [{at: 0.7, scale: [1.1, 0.2, 1]}, {at: 1}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 18]}, {at: 0.3, turn: [-35, 0, 55], ease: quad_out},
                               {at: 1, turn: [0, 0, 18]}]}
      - {tag: arm_right, keys: [{turn: [-22, -12, -18]},
                                {at: 0.3, turn: [-40, -25, -50], ease: quad_out},
                                {at: 1, turn: [-22, -12, -18]}]}
      - {tag: cape, keys: [{turn: [14, 0, 0]}, {at: 0.3, turn: [34, 0, 0]},
                           {at: 1, turn: [12, 0, 0]}]}

  # Reels, falls flat on its back, and bounces once.
  - name: death
    seconds: 1.1
    joints:
      - tag: hips
        keys:
          - {}
          - {at: 0.28, turn: [-24, 0, 0], move: [0, 0.12, -0.08], ease: quad_out}
          - {at: 0.55, turn: [-88, 12, 0], move: [0, -0.34, -0.2], ease: quad_in}
          - {at: 0.68, turn: [-82, 14, 0], move: [0, -0.24, -0.24], ease: quad_out}
          - {at: 0.8, turn: [-86, 14, 0], move: [0, -0.34, -0.26], ease: quad_in}
      - {tag: chest, keys: [{}, {at: 0.2, turn: [-18, 0, 0]}, {at: 0.5, turn: [12, 0, 0]},
                            {at: 0.62}]}
      - {tag: head, keys: [{}, {at: 0.22, turn: [-20, 0, 0]}, {at: 0.52, turn: [20, 0, 0]},
                           {at: 0.7, turn: [4, 0, 0]}, {at: 1, turn: [0, 30, 6]}]}
      - {tag: eyes, keys: [{}, {at: 0.15, scale: [1.15, 0.15, 1]}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 18]}, {at: 0.45, turn: [-75, 0, 55]},
                               {at: 0.85, turn: [14, 0, 100], ease: bounce_out}]}
      - {tag: arm_right, keys: [{turn: [-22, -12, -18]}, {at: 0.45, turn: [-70, 0, -50]},
                                {at: 0.9, turn: [14, 0, -62], ease: bounce_out}]}
      - {tag: hand_right, keys: [{at: 0.45}, {at: 0.85, turn: [0, -88, 0]}]}
      - {tag: leg_left, keys: [{}, {at: 0.6, turn: [-42, 0, 12]},
                               {at: 0.95, turn: [2, 18, 16], ease: bounce_out}]}
      - {tag: leg_right, keys: [{}, {at: 0.64, turn: [-30, 0, -8]},
                                {at: 1, turn: [2, -22, -12], ease: bounce_out}]}
      - {tag: cape, keys: [{turn: [14, 0, 0]}, {at: 0.3, turn: [22, 0, 0]},
                           {at: 0.55, turn: [-4, 0, 0], move: [0, 0, 0.02], scale: [1.5, 1, 0.5]}]}

  # Stoops and reaches with the free hand.
  - name: interact
    seconds: 0.6
    joints:
      - tag: chest
        keys:
          - {}
          - {at: 0.45, turn: [30, -22, 0], move: [0, -0.04, 0.03], ease: back_out}
          - {at: 0.6, turn: [28, -22, 0], move: [0, -0.04, 0.03]}
          - {at: 1}
      - {tag: head, keys: [{}, {at: 0.45, turn: [-16, 16, 0]}, {at: 1, turn: [-4, 0, 0]}]}
      - tag: arm_left
        keys:
          - {turn: [-5, 0, 16]}
          - {at: 0.45, turn: [-98, 8, 0], move: [0, 0, 0.08], ease: back_out}
          - {at: 0.72, turn: [-70, -10, 0]}
          - {at: 1, turn: [-8, 0, 16]}
      - {tag: arm_right, keys: [{turn: [-22, -12, -18]}, {at: 0.45, turn: [-25, -20, -34]},
                                {at: 1, turn: [-22, -12, -18]}]}

  # Coils, then turns twice with its arms out.
  - name: spin
    seconds: 0.8
    joints:
      - tag: hips
        keys: &twirl
          - {}
          - {at: 0.3, turn: [0, -60, 0], move: [0, -0.06, 0], ease: quad_out}
          - {at: 0.45, turn: [0, 120, 0], move: [0, 0.08, 0], ease: quad_in}
          - {at: 1, turn: [0, 720, 0], ease: sine_out}
      - {tag: beast, keys: *twirl}
      - {tag: flier, keys: *twirl}
      - {tag: hopper, keys: *twirl}
      - {tag: arm_right, keys: [{turn: [-30, -20, -18]}, {at: 0.3, turn: [-95, -80, 0]}]}
      - {tag: hand_right, keys: [{}, {at: 0.35, turn: [88, 0, 80], scale: 1.15}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 18]}, {at: 0.3, turn: [-70, -30, 0]},
                               {at: 0.5, turn: [0, 0, 80]}]}
      - {tag: cape, keys: [{at: 0.3, turn: [14, 0, 0]}, {at: 0.5, turn: [75, 0, -20]}]}

  # Rears with both arms overhead, and brings them down.
  - name: slam
    seconds: 1
    joints:
      - tag: hips
        keys:
          - {}
          - {at: 0.12, move: [0, -0.06, 0]}
          - {at: 0.38, move: [0, 0.14, -0.04], ease: quad_out}
          - {at: 0.45, move: [0, -0.1, 0.1], ease: quad_in}
          - {at: 0.7, move: [0, -0.08, 0.1]}
          - {at: 1}
      - tag: chest
        keys:
          - {}
          - {at: 0.38, turn: [-24, 0, 0], scale: [0.96, 1.08, 0.96], ease: quad_out}
          - {at: 0.45, turn: [42, 0, 0], scale: [1.06, 0.94, 1.06], ease: quad_in}
          - {at: 0.7, turn: [36, 0, 0]}
          - {at: 1}
      - {tag: head, keys: [{}, {at: 0.38, turn: [8, 0, 0]}, {at: 0.5, turn: [-30, 0, 0]}, {at: 1}]}
      - tag: arm_right
        keys:
          - {turn: [-22, -12, -18]}
          - {at: 0.38, turn: [-172, 0, -14], ease: quad_out}
          - {at: 0.45, turn: [-84, 0, 14], ease: quad_in}
          - {at: 0.7, turn: [-78, 0, 14]}
          - {at: 1, turn: [-22, -12, -18]}
      - tag: arm_left
        keys:
          - {turn: [0, 0, 18]}
          - {at: 0.38, turn: [-172, 0, 14], ease: quad_out}
          - {at: 0.45, turn: [-84, 0, -14], ease: quad_in}
          - {at: 0.7, turn: [-78, 0, -14]}
          - {at: 1, turn: [0, 0, 18]}
      - {tag: hand_right, keys: [{}, {at: 0.38, turn: [40, 0, 0]}, {at: 0.45, turn: [50, 0, 0]},
                                 {at: 0.7, turn: [52, 0, 0]}, {at: 1}]}
      - &gape {tag: jaw, keys: [{}, {at: 0.38, turn: [35, 0, 0]}, {at: 0.46}]}

  # Draws back, then leans in behind its point for as long as a dash lasts.
  - name: lunge
    seconds: 0.6
    hold: true
    joints:
      - {tag: hips, keys: [{}, {at: 0.38, turn: [-8, -25, 0], move: [0, -0.08, -0.14]},
                           {at: 0.5, turn: [30, 20, 0], move: [0, -0.04, 0.15], ease: cubic_out}]}
      - {tag: head, keys: [{}, {at: 0.38, turn: [6, 25, 0]}, {at: 0.5, turn: [-28, -20, 0]}]}
      - {tag: arm_right, keys: [{turn: [-22, -12, -18]}, {at: 0.38, turn: [45, 10, -30]},
                                {at: 0.5, turn: [-118, -16, 0], move: [0, 0, 0.1]}]}
      - {tag: hand_right, keys: [{}, {at: 0.38, turn: [-40, 0, 0]}, {at: 0.5, turn: [88, 0, 0]}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 18]}, {at: 0.38, turn: [-75, 0, 10]},
                               {at: 0.5, turn: [50, 0, 35]}]}
      - {tag: leg_right, keys: [{at: 0.38, turn: [20, 0, -8]}, {at: 0.5, turn: [-85, 0, 0]}]}
      - {tag: shin_right, keys: [{at: 0.38}, {at: 0.5, turn: [60, 0, 0]}]}
      - {tag: leg_left, keys: [{at: 0.38, turn: [-25, 0, 8]}, {at: 0.5, turn: [30, 0, 0]}]}
      - {tag: cape, keys: [{at: 0.4, turn: [14, 0, 0]}, {at: 0.55, turn: [65, 0, 0]}]}

  # Lifts a wand, and flicks it at the foe.
  - name: point
    seconds: 0.55
    joints:
      - {tag: chest, keys: [{}, {at: 0.3, turn: [-10, -28, 0], ease: quad_out},
                            {at: 0.45, turn: [10, 28, 0], ease: quad_in},
                            {at: 0.75, turn: [8, 30, 0]}, {at: 1}]}
      - {tag: head, keys: [{}, {at: 0.3, turn: [4, 20, 0]}, {at: 0.5, turn: [-12, -24, 0]}, {at: 1}]}
      - tag: arm_right
        keys:
          - {turn: [-22, -12, -18]}
          - {at: 0.3, turn: [-135, -20, -25], ease: quad_out}
          - {at: 0.45, turn: [-98, -24, 0], move: [0, 0, 0.08], ease: quad_in}
          - {at: 0.75, turn: [-104, -26, 0]}
          - {at: 1, turn: [-30, -12, -18]}
      - {tag: hand_right, keys: [{at: 0.3, turn: [20, 0, 0]}, {at: 0.45, turn: [80, 0, 0]},
                                 {at: 0.75, turn: [76, 0, 0]}, {at: 1}]}

  # Overarm, with the free hand.
  - name: throw
    seconds: 0.7
    joints:
      - tag: chest
        keys:
          - {}
          - {at: 0.34, turn: [-18, 48, -8], ease: quad_out}
          - {at: 0.45, turn: [16, -20, 0], ease: quad_in}
          - {at: 0.65, turn: [24, -38, 0], ease: quad_out}
          - {at: 1}
      - {tag: head, keys: [{}, {at: 0.34, turn: [8, -38, 0]}, {at: 0.6, turn: [-20, 30, 0]}, {at: 1}]}
      - tag: arm_left
        keys:
          - {turn: [0, 0, 18]}
          - {at: 0.34, turn: [-205, 0, 30], ease: quad_out}
          - {at: 0.45, turn: [-125, 15, 8], scale: 1.15, ease: quad_in}
          - {at: 0.65, turn: [-55, 0, -5], ease: quad_out}
          - {at: 1, turn: [0, 0, 18]}

  # Hunches, then throws out its chest and arms.
  - name: roar
    seconds: 1.1
    joints:
      - tag: chest
        keys:
          - {}
          - {at: 0.34, turn: [26, 0, 0], move: [0, -0.07, 0], scale: [1.04, 0.92, 1.04]}
          - {at: 0.45, turn: [-22, 0, 0], move: [0, 0.05, 0], scale: 1.08, ease: back_out}
          - {at: 0.6, turn: [-20, 7, 0], move: [0, 0.05, 0], scale: 1.05}
          - {at: 0.75, turn: [-20, -7, 0], move: [0, 0.05, 0], scale: 1.05}
          - {at: 1}
      - {tag: head, keys: [{}, {at: 0.34, turn: [14, 0, 0]}, {at: 0.48, turn: [-16, 0, 0]}, {at: 1}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 18]}, {at: 0.34, turn: [-60, 0, -25]},
                               {at: 0.45, turn: [-20, 0, 125], ease: back_out},
                               {at: 0.78, turn: [-20, 0, 115]}, {at: 1, turn: [0, 0, 18]}]}
      - {tag: arm_right, keys: [{turn: [-22, -12, -18]}, {at: 0.34, turn: [-60, 0, 25]},
                                {at: 0.45, turn: [-20, 0, -125], ease: back_out},
                                {at: 0.78, turn: [-20, 0, -115]}, {at: 1, turn: [-22, -12, -18]}]}
      - &bellow {tag: jaw, keys: [{at: 0.34}, {at: 0.45, turn: [38, 0, 0]},
                                  {at: 0.8, turn: [32, 0, 0]}, {at: 1}]}

  # Rattles and grows until it is fit to burst.
  - name: swell
    seconds: 1.6
    joints:
      - tag: hips
        keys: &fuse
          - {}
          - {at: 0.08, turn: [0, 0, 10], scale: 1.12}
          - {at: 0.16, turn: [0, 0, -12], scale: 1.04}
          - {at: 0.23, turn: [0, 0, 14], scale: 1.26}
          - {at: 0.29, turn: [0, 0, -16], scale: 1.16}
          - {at: 0.34, turn: [0, 0, 16], scale: 1.42}
          - {at: 0.39, turn: [0, 0, -16], scale: 1.32}
          - {at: 0.44, scale: 1.65}
          - {at: 0.5, scale: 0.8}
          - {at: 0.7}
      - {tag: beast, keys: *fuse}
      - {tag: flier, keys: *fuse}
      - {tag: hopper, keys: *fuse}

  - name: wave
    seconds: 1.5
    joints:
      - {tag: chest, keys: [{}, {at: 0.2, turn: [-3, 0, 7]}, {at: 0.8, turn: [-3, 0, 7]}, {at: 1}]}
      - {tag: head, keys: [{}, {at: 0.25, turn: [-10, 0, 9]}, {at: 0.8, turn: [-10, 0, 9]}, {at: 1}]}
      - tag: arm_left
        keys:
          - {turn: [0, 0, 16]}
          - {at: 0.2, turn: [15, 0, 150], move: &reach [0.07, 0.06, 0.04], scale: 1.15}
          - {at: 0.35, turn: [15, 0, 112], move: *reach, scale: 1.15}
          - {at: 0.5, turn: [15, 0, 150], move: *reach, scale: 1.15}
          - {at: 0.65, turn: [15, 0, 112], move: *reach, scale: 1.15}
          - {at: 0.8, turn: [15, 0, 150], move: *reach, scale: 1.15}
          - {at: 1, turn: [0, 0, 16]}

  - name: cheer
    seconds: 1.2
    joints:
      - tag: hips
        keys: &jumps
          - {}
          - {at: 0.12, move: [0, -0.06, 0], scale: [1.08, 0.88, 1.08]}
          - {at: 0.32, move: [0, 0.38, 0], scale: [0.96, 1.06, 0.96], ease: quad_out}
          - {at: 0.5, move: [0, -0.05, 0], scale: [1.06, 0.9, 1.06], ease: quad_in}
          - {at: 0.68, move: [0, 0.28, 0], ease: quad_out}
          - {at: 0.85, move: [0, -0.03, 0], scale: [1.04, 0.94, 1.04], ease: quad_in}
          - {at: 1}
      - {tag: beast, keys: *jumps}
      - {tag: head, keys: [{}, {at: 0.3, turn: [-20, 0, 0]}, {at: 0.8, turn: [-16, 0, 0]}, {at: 1}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 16]}, {at: 0.3, turn: [0, 0, 142], ease: back_out},
                               {at: 0.5, turn: [0, 0, 105]}, {at: 0.7, turn: [0, 0, 142]},
                               {at: 1, turn: [0, 0, 16]}]}
      - {tag: arm_right, keys: [{turn: [0, 0, -16]}, {at: 0.3, turn: [0, 0, -142], ease: back_out},
                                {at: 0.5, turn: [0, 0, -105]}, {at: 0.7, turn: [0, 0, -142]},
                                {at: 1, turn: [-22, -12, -16]}]}

  - name: nod
    seconds: 0.9
    joints:
      - {tag: head, keys: [{}, {at: 0.25, turn: [20, 0, 0]}, {at: 0.5, turn: [-6, 0, 0]},
                           {at: 0.72, turn: [14, 0, 0]}, {at: 1, turn: [-4, 0, 0]}]}

  - name: bow
    seconds: 1.5
    joints:
      - {tag: chest, keys: [{}, {at: 0.35, turn: [42, 0, 0]}, {at: 0.65, turn: [44, 0, 0]}, {at: 1}]}
      - {tag: head, keys: [{}, {at: 0.45, turn: [12, 0, 0]}, {at: 1}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 16]}, {at: 0.35, turn: [-70, -50, 0]},
                               {at: 0.65, turn: [-70, -50, 0]}, {at: 1, turn: [0, 0, 16]}]}

  - name: kneel
    seconds: 0.9
    hold: true
    joints:
      - {tag: hips, keys: [{}, {at: 0.7, move: [0, -0.2, 0]}]}
      - {tag: chest, keys: [{}, {at: 0.8, turn: [16, 0, 0]}]}
      - {tag: head, keys: [{at: 0.3}, {at: 1, turn: [14, 0, 0]}]}
      - {tag: leg_left, keys: [{}, {at: 0.6, turn: [-84, 10, 0]}]}
      - {tag: shin_left, keys: [{}, {at: 0.6, turn: [84, 0, 0]}]}
      - {tag: leg_right, keys: [{}, {at: 0.7, turn: [8, 0, 0]}]}
      - {tag: shin_right, keys: [{}, {at: 0.7, turn: [80, 0, 0]}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 16]}, {at: 0.8, turn: [-52, 0, 0]}]}

  # A giant has a person's joints, and any node tagged `giant`. It rolls from foot to foot.
  - name: walk
    body: giant
    seconds: 0.5
    loop: true
    joints:
      - tag: hips
        keys:
          - {move: [0, -0.04, 0], turn: [4, -7, 0], ease: quad_in}
          - {at: 0.28, move: [0.04, 0.03, 0], turn: [4, 0, -6], ease: quad_out}
          - {at: 0.5, move: [0, -0.04, 0], turn: [4, 7, 0], ease: quad_in}
          - {at: 0.78, move: [-0.04, 0.03, 0], turn: [4, 0, 6], ease: quad_out}
      - {tag: chest, keys: [{turn: [3, 15, 0]}, {at: 0.5, turn: [3, -15, 0]}]}
      - {tag: head, keys: [{turn: [-8, -7, 0]}, {at: 0.5, turn: [-8, 7, 0]}]}
      - {tag: leg_left, keys: &tread [{turn: [-36, 0, 0]}, {at: 0.5, turn: [26, 0, 0]}]}
      - {tag: leg_right, lag: 0.5, keys: *tread}
      - {tag: shin_left, keys: &lift [{turn: [16, 0, 0]}, {at: 0.45}, {at: 0.76, turn: [55, 0, 0]}]}
      - {tag: shin_right, lag: 0.5, keys: *lift}
      - {tag: arm_left, lag: 0.08, keys: [{turn: [20, 0, 16]}, {at: 0.5, turn: [-34, 0, 14]}]}
      - {tag: arm_right, lag: 0.08, keys: [{turn: [-38, -12, -16]}, {at: 0.5, turn: [-8, -12, -18]}]}
      - {tag: cape, keys: [{turn: [20, 0, 6]}, {at: 0.5, turn: [20, 0, -6]}]}
      - *gear
      - *pendulum
      - *flicker

  # Low, to reach those who stand at its knee.
  - name: attack
    body: giant
    seconds: 1
    joints:
      - tag: chest
        keys:
          - {}
          - {at: 0.36, turn: [-8, -62, 0], ease: quad_out}
          - {at: 0.45, turn: [18, 8, 0], move: [0, -0.08, 0], ease: quad_in}
          - {at: 0.6, turn: [14, 58, 0], move: [0, -0.06, 0], ease: cubic_out}
          - {at: 1}
      - {tag: head, keys: [{}, {at: 0.36, turn: [6, 48, 0]}, {at: 0.6, turn: [-12, -36, 0]}, {at: 1}]}
      - tag: arm_right
        keys:
          - {turn: [-22, -12, -18]}
          - {at: 0.36, turn: [-105, -75, 0], ease: quad_out}
          - {at: 0.45, turn: [-62, 0, 0], ease: quad_in}
          - {at: 0.6, turn: [-72, 28, 0], ease: cubic_out}
          - {at: 1, turn: [-22, -12, -18]}
      - {tag: hand_right, keys: [{}, {at: 0.36, turn: [60, 0, 0]}, {at: 0.6, turn: [60, 0, 0]}, {at: 1}]}
      - {tag: arm_left, keys: [{turn: [0, 0, 18]}, {at: 0.36, turn: [-55, 0, 30]},
                               {at: 0.6, turn: [35, 0, 35]}, {at: 1, turn: [0, 0, 18]}]}
      - *gape

  # A beast hangs from a joint `beast`, 0.5 m up. Its legs go in diagonal pairs.
  - name: idle
    body: beast
    seconds: 1.8
    loop: true
    joints:
      - {tag: beast, keys: [{move: [0, -0.015, 0]}, {at: 0.5, scale: [1.03, 1.03, 1]}]}
      - {tag: head, lag: 0.1, keys: [{turn: [2, 9, 0]}, {at: 0.5, turn: [-8, -9, 0]}]}
      - {tag: jaw, keys: [{turn: [3, 0, 0]}, {at: 0.5, turn: [12, 0, 0]}]}
      - {tag: tail, keys: [{turn: [0, -20, 0]}, {at: 0.25, turn: [0, 20, 0]},
                                {at: 0.5, turn: [0, -20, 0]}, {at: 0.75, turn: [0, 20, 0]}]}
      - *blink
      - *gear
      - *flicker
  - name: walk
    body: beast
    seconds: 0.34
    loop: true
    joints:
      - tag: beast
        keys:
          - {move: [0, -0.02, 0], turn: [3, 3, 3], ease: sine_in}
          - {at: 0.25, move: [0, 0.06, 0], turn: [-2, 0, 0], ease: sine_out}
          - {at: 0.5, move: [0, -0.02, 0], turn: [3, -3, -3], ease: sine_in}
          - {at: 0.75, move: [0, 0.06, 0], turn: [-2, 0, 0], ease: sine_out}
      - {tag: head, lag: 0.1, keys: [{turn: [7, -4, 0]}, {at: 0.5, turn: [0, 4, 0]}]}
      - {tag: leg_left, keys: &trot [{turn: [-42, 0, 0]}, {at: 0.5, turn: [42, 0, 0]}]}
      - {tag: leg_right, lag: 0.5, keys: *trot}
      - {tag: tail, keys: [{turn: [-8, -12, 0]}, {at: 0.5, turn: [4, 12, 0]}]}
      - *gear
      - *flicker
  - name: attack
    body: beast
    seconds: 0.6
    joints: &bite
      - tag: beast
        keys:
          - {}
          - {at: 0.35, turn: [-16, 0, 0], move: [0, 0.02, -0.24], scale: [1.08, 1, 0.86],
             ease: quad_out}
          - {at: 0.45, turn: [10, 0, 0], move: [0, 0.1, 0.45], scale: [0.94, 0.96, 1.16],
             ease: quad_in}
          - {at: 0.6, turn: [5, 0, 0], move: [0, 0, 0.36]}
          - {at: 1}
      - {tag: head, keys: [{}, {at: 0.36, turn: [-18, 0, 0]}, {at: 0.46, turn: [14, 0, 0]},
                           {at: 0.62, turn: [0, 14, 16]}, {at: 1}]}
      - *gape
  - name: cast
    body: beast
    seconds: 1.1
    joints: &howl
      - tag: beast
        keys:
          - {}
          - {at: 0.25, turn: [8, 0, 0], move: [0, -0.07, 0]}
          - {at: 0.45, turn: [-30, 0, 0], move: [0, 0.1, -0.08], ease: back_out}
          - {at: 0.8, turn: [-27, 0, 0], move: [0, 0.09, -0.08]}
          - {at: 1}
      - {tag: head, keys: [{}, {at: 0.25, turn: [18, 0, 0]}, {at: 0.48, turn: [-36, 0, 0]},
                           {at: 0.8, turn: [-40, 0, 0]}, {at: 1}]}
      - *bellow
  - {name: roar, body: beast, seconds: 1.1, joints: *howl}
  - {name: throw, body: beast, seconds: 0.6, joints: *bite}
  - {name: slam, body: beast, seconds: 0.6, joints: *bite}
  # Paws the ground with its head down, then bounds.
  - name: lunge
    body: beast
    seconds: 1.2
    hold: true
    joints:
      - {tag: beast, keys: [{}, {at: 0.4, turn: [13, 0, 0], move: [0, -0.03, -0.3]},
                            {at: 0.48, turn: [5, 0, 0], move: [0, 0.1, 0.2], scale: [0.95, 0.95, 1.15]}]}
      - {tag: head, keys: [{}, {at: 0.2, turn: [16, 0, 0]}]}
      - tag: leg_left
        keys: &paw
          - {}
          - {at: 0.1, turn: [-40, 0, 0]}
          - {at: 0.18, turn: [40, 0, 0]}
          - {at: 0.3, turn: [-40, 0, 0]}
          - {at: 0.38, turn: [40, 0, 0]}
          - {at: 0.48, turn: [-55, 0, 0]}
          - {at: 0.56, turn: [55, 0, 0]}
          - {at: 0.64, turn: [-55, 0, 0]}
          - {at: 0.72, turn: [55, 0, 0]}
      - {tag: leg_right, lag: 0.08, keys: *paw}
      - {tag: tail, keys: [{}, {at: 0.3, turn: [40, 0, 0]}]}
  - name: hit
    body: beast
    seconds: 0.32
    joints:
      - tag: beast
        keys: &flinch
          - {}
          - {at: 0.22, turn: [-14, 12, 8], move: [0, 0.04, -0.16], scale: [1.1, 0.92, 0.9],
             ease: cubic_out}
          - {at: 1}
      - &wince {tag: eyes, keys: [{at: 0.7, scale: [1.1, 0.2, 1]}, {at: 1}]}
  - name: death
    body: beast
    seconds: 0.9
    joints:
      - tag: beast
        keys:
          - {}
          - {at: 0.3, turn: [-20, 0, 60], move: [0, 0.4, -0.15], ease: quad_out}
          - {at: 0.8, turn: [0, 20, 108], move: [0, -0.18, -0.3], ease: bounce_out}
      - {tag: leg_left, keys: &twitch [{at: 0.5}, {at: 0.7, turn: [-35, 0, 0]},
                                       {at: 0.8, turn: [20, 0, 0]}, {at: 0.9, turn: [-20, 0, 0]}]}
      - {tag: leg_right, lag: 0.1, keys: *twitch}
      - {tag: jaw, keys: [{}, {at: 0.4, turn: [28, 0, 0]}]}
      - &shut {tag: eyes, keys: [{}, {at: 0.15, scale: [1.15, 0.15, 1]}]}

  # A flier hangs from a joint `flier`, 1.1 m up.
  - name: idle
    body: flier
    seconds: 0.9
    loop: true
    joints:
      - {tag: flier, keys: [{move: [0, -0.07, 0], turn: [0, 0, 3]},
                            {at: 0.5, move: [0, 0.07, 0], turn: [-4, 0, -3]}]}
      - &left_wing
        tag: wing_left
        keys:
          - {turn: &up [0, 0, 38]}
          - {at: 0.1, turn: &down [0, 0, -18]}
          - {at: 0.2, turn: *up}
          - {at: 0.3, turn: *down}
          - {at: 0.4, turn: *up}
          - {at: 0.5, turn: *down}
          - {at: 0.6, turn: *up}
          - {at: 0.7, turn: *down}
          - {at: 0.8, turn: *up}
          - {at: 0.9, turn: *down}
      - &right_wing
        tag: wing_right
        keys:
          - {turn: &right_up [0, 0, -38]}
          - {at: 0.1, turn: &right_down [0, 0, 18]}
          - {at: 0.2, turn: *right_up}
          - {at: 0.3, turn: *right_down}
          - {at: 0.4, turn: *right_up}
          - {at: 0.5, turn: *right_down}
          - {at: 0.6, turn: *right_up}
          - {at: 0.7, turn: *right_down}
          - {at: 0.8, turn: *right_up}
          - {at: 0.9, turn: *right_down}
      - &rotor {tag: rotor, keys: [{}, {at: 1, turn: [0, 720, 0], ease: linear}]}
      - &orbit {tag: orbit, keys: [{}, {at: 1, turn: [0, 120, 0], ease: linear}]}
      - {tag: tail, lag: 0.2, keys: [{turn: [-10, 0, 0]}, {at: 0.5, turn: [8, 0, 0]}]}
      - {tag: arm_left, lag: 0.2, keys: &dangle [{turn: [-14, 0, 0]}, {at: 0.5, turn: [6, 0, 0]}]}
      - {tag: arm_right, lag: 0.4, keys: *dangle}
      - *gear
      - *flicker
  - name: walk
    body: flier
    seconds: 0.6
    loop: true
    joints:
      - {tag: flier, keys: [{move: [0, -0.04, 0], turn: [18, 0, 7]},
                            {at: 0.5, move: [0, 0.05, 0], turn: [14, 0, -7]}]}
      - {tag: tail, keys: [{turn: [10, 8, 0]}, {at: 0.5, turn: [14, -8, 0]}]}
      - *left_wing
      - *right_wing
      - *rotor
      - *orbit
      - *gear
      - *flicker
  # Climbs, then stoops with its tail curled under.
  - name: attack
    body: flier
    seconds: 0.6
    joints: &stoop
      - tag: flier
        keys:
          - {}
          - {at: 0.35, turn: [14, 0, 0], move: [0, 0.4, -0.35], ease: quad_out}
          - {at: 0.45, turn: [-42, 0, 0], move: [0, -0.1, 0.55], ease: quad_in}
          - {at: 0.6, turn: [-36, 0, 0], move: [0, -0.1, 0.45]}
          - {at: 1}
      - {tag: tail, keys: [{}, {at: 0.35, turn: [35, 0, 0]}, {at: 0.45, turn: [-85, 0, 0]}, {at: 1}]}
  - name: cast
    body: flier
    seconds: 0.8
    joints: &flare
      - tag: flier
        keys:
          - {}
          - {at: 0.36, turn: [-18, 0, 0], move: [0, 0.3, -0.15], scale: 0.78, ease: quad_out}
          - {at: 0.47, turn: [14, 0, 0], move: [0, 0, 0.15], scale: 1.35, ease: cubic_out}
          - {at: 1}
      - {tag: arm_left, keys: &offer [{}, {at: 0.36, turn: [30, 0, 0]},
                                      {at: 0.5, turn: [-85, 0, 0]}, {at: 1}]}
      - {tag: arm_right, keys: *offer}
  - {name: roar, body: flier, seconds: 0.8, joints: *flare}
  - {name: throw, body: flier, seconds: 0.8, joints: *flare}
  - {name: slam, body: flier, seconds: 0.6, joints: *stoop}
  - {name: lunge, body: flier, seconds: 0.6, joints: *stoop}
  - {name: hit, body: flier, seconds: 0.32, joints: [{tag: flier, keys: *flinch}, *wince]}
  - name: death
    body: flier
    seconds: 0.9
    joints:
      - tag: flier
        keys:
          - {}
          - {at: 0.2, turn: [-25, 60, 20], move: [0, 0.25, -0.1], ease: quad_out}
          - {at: 0.9, turn: [0, 300, 100], move: [0, -0.88, -0.3], scale: 0.85, ease: bounce_out}
      - &gutter {tag: flame, keys: [{}, {at: 0.5, scale: 0.01}]}
      - {tag: orbit, keys: [{}, {at: 0.3, scale: 1.8}, {at: 0.5, scale: 0.01}]}
      - *shut

  # A hopper stands on a joint `hopper`, on the ground.
  - name: idle
    body: hopper
    seconds: 1.8
    loop: true
    joints:
      - {tag: hopper, keys: [{scale: [1.03, 0.96, 1.02]}, {at: 0.5, scale: [0.99, 1.03, 1]}]}
      - {tag: throat, keys: [{at: 0.1}, {at: 0.22, scale: 1.3}, {at: 0.34}, {at: 0.46, scale: 1.3},
                             {at: 0.6}]}
      - *blink
      - *flicker
  - name: walk
    body: hopper
    seconds: 0.42
    loop: true
    joints:
      - tag: hopper
        keys:
          - {scale: [1.14, 0.8, 1.08], ease: quad_out}
          - {at: 0.2, turn: [-18, 0, 0], move: [0, 0.14, 0], scale: [0.92, 1.14, 1], ease: quad_in}
          - {at: 0.5, turn: [-2, 0, 0], move: [0, 0.36, 0.05], ease: quad_out}
          - {at: 0.84, turn: [12, 0, 0], move: [0, 0.03, 0.08], ease: quad_in}
      - {tag: leg_left, keys: &kick [{}, {at: 0.35, turn: [80, 0, 0]}, {at: 0.85}]}
      - {tag: leg_right, keys: *kick}
      - *flicker
  - name: attack
    body: hopper
    seconds: 0.7
    joints:
      - tag: hopper
        keys: &retch
          - {}
          - {at: 0.36, turn: [-20, 0, 0], move: [0, 0.06, -0.1], scale: [1.1, 1.1, 0.92],
             ease: quad_out}
          - {at: 0.45, turn: [8, 0, 0], move: [0, 0.03, 0.2], scale: [0.94, 0.92, 1.16], ease: quad_in}
          - {at: 1}
      - &yawn {tag: head, keys: [{at: 0.34}, {at: 0.44, turn: [-32, 0, 0]},
                                 {at: 0.62, turn: [-26, 0, 0]}, {at: 0.8}]}
      - {tag: tongue, keys: [{at: 0.38}, {at: 0.47, scale: [1, 1, 4.5], ease: quad_out}, {at: 0.72}]}
  - name: cast
    body: hopper
    seconds: 0.8
    joints: &spit
      - {tag: hopper, keys: *retch}
      - {tag: throat, keys: [{}, {at: 0.38, scale: 1.9}, {at: 0.48, scale: 0.8}, {at: 0.8}]}
      - *yawn
  - {name: roar, body: hopper, seconds: 0.8, joints: *spit}
  - {name: throw, body: hopper, seconds: 0.8, joints: *spit}
  - name: slam
    body: hopper
    seconds: 1.2
    joints:
      - tag: hopper
        keys:
          - {}
          - {at: 0.2, scale: [1.2, 0.68, 1.15], ease: quad_out}
          - {at: 0.36, turn: [-12, 0, 0], move: [0, 0.85, 0], scale: [0.92, 1.15, 0.95],
             ease: quad_out}
          - {at: 0.45, ease: quad_in}
          - {at: 0.5, scale: [1.3, 0.62, 1.25], ease: quad_out}
          - {at: 1, ease: elastic_out}
      - {tag: leg_left, keys: &spring [{at: 0.2}, {at: 0.34, turn: [80, 0, 0]}, {at: 0.45}]}
      - {tag: leg_right, keys: *spring}
  - name: lunge
    body: hopper
    seconds: 1
    joints:
      - tag: hopper
        keys:
          - {}
          - {at: 0.42, move: [0, 0, -0.12], scale: [1.2, 0.68, 1.1], ease: quad_out}
          - {at: 0.6, turn: [-14, 0, 0], move: [0, 0.6, 0], scale: [0.92, 1.05, 1.15], ease: quad_out}
          - {at: 0.8, turn: [10, 0, 0], ease: quad_in}
          - {at: 1}
      - {tag: leg_left, lag: 0.27, keys: *spring}
      - {tag: leg_right, lag: 0.27, keys: *spring}
  - {name: hit, body: hopper, seconds: 0.32, joints: [{tag: hopper, keys: *flinch}, *wince]}
  - name: death
    body: hopper
    seconds: 1
    joints:
      - tag: hopper
        keys:
          - {}
          - {at: 0.28, turn: [-18, 0, 0], move: [0, 0.2, 0], scale: 1.25, ease: quad_out}
          - {at: 0.8, turn: [0, 14, 0], scale: [1.28, 0.42, 1.2], ease: bounce_out}
      - {tag: tongue, keys: [{at: 0.4}, {at: 0.7, turn: [10, 25, 0], scale: [1, 1, 2.4]}]}
      - {tag: leg_left, keys: &sprawl [{at: 0.3}, {at: 0.6, turn: [95, 0, 0]}]}
      - {tag: leg_right, keys: *sprawl}
      - *shut
      - *gutter

  # A model plays the first clip that has one of `clips` in its name, or as an alias. With none, it
  # moves as a whole.
  - {name: idle, body: whole_model, seconds: 2.4, loop: true, clips: [idle, survey, breath, stand, fly],
     joints: [{tag: whole_model, keys: [{}, {at: 0.5, scale: [1.01, 0.98, 1.01]}]}]}
  - {name: walk, body: whole_model, seconds: 0.3, loop: true, clips: [run, sprint, walk, jog, fly, move],
     joints: [{tag: whole_model, keys: [{}, {at: 0.5, move: [0, 0.12, 0], ease: quad_out}]}]}
  - name: attack
    body: whole_model
    seconds: 0.5
    clips: [attack_slice_diagonal, attack-melee-right, attack, slash, punch, bite, strike]
    joints: &pounce
      - {tag: whole_model, keys: [{}, {at: 0.3, move: [0, 0, -0.2]},
                            {at: 0.45, move: [0, 0.1, 0.6], ease: quad_in}, {at: 1}]}
  - name: cast
    body: whole_model
    seconds: 0.6
    clips: [spellcast_shoot, spell, cast, magic, shoot, attack]
    joints: &leap
      - {tag: whole_model, keys: [{}, {at: 0.25, scale: [1.08, 0.85, 1.08]},
                            {at: 0.45, move: [0, 0.3, 0], ease: quad_out}, {at: 1}]}
  - {name: hit, body: whole_model, seconds: 0.3, clips: [hit, hurt, damage],
     joints: [{tag: whole_model, keys: [{}, {at: 0.25, move: [0, 0, -0.2], ease: quad_out}, {at: 1}]}]}
  - {name: death, body: whole_model, seconds: 0.6, clips: [death, die, dead, dying],
     joints: [{tag: whole_model, keys: [{}, {at: 1, turn: [0, 0, 90], move: [0, 0.15, 0], ease: bounce_out}]}]}
  - name: interact
    body: whole_model
    seconds: 0.5
    clips: [interact-right, interact, pick, use]
    joints: &dip [{tag: whole_model, keys: [{}, {at: 0.45, scale: [1.03, 0.9, 1.03]}, {at: 1}]}]
  - {name: spin, body: whole_model, seconds: 0.5, clips: [attack_spinning, attack_spin],
     joints: [{tag: whole_model, keys: [{}, {at: 1, turn: [0, 360, 0]}]}]}
  - {name: slam, body: whole_model, seconds: 0.6, clips: [slam, chop, attack], joints: *pounce}
  - {name: lunge, body: whole_model, seconds: 0.5, clips: [lunge, stab, dash, attack], joints: *pounce}
  - {name: throw, body: whole_model, seconds: 0.6, clips: [throw, cast, attack], joints: *pounce}
  - {name: point, body: whole_model, seconds: 0.6, clips: [point, shoot, cast], joints: *dip}
  - {name: roar, body: whole_model, seconds: 1, clips: [roar, taunt, cheer], joints: *leap}
  - {name: swell, body: whole_model, seconds: 0.8, clips: [spellcast_raise, cast], joints: *leap}
  - {name: cheer, body: whole_model, seconds: 1, clips: [cheer, victory, dance, emote-yes], joints: *leap}
  - {name: wave, body: whole_model, seconds: 1, clips: [wave, hello, interact], joints: *dip}
  - {name: nod, body: whole_model, seconds: 0.6, clips: [nod, yes], joints: *dip}
  - {name: bow, body: whole_model, seconds: 1, clips: [pickup, pick-up], joints: *dip}
  - {name: kneel, body: whole_model, seconds: 0.6, hold: true, clips: [kneel, crouch, sit_floor_down],
     joints: [{tag: whole_model, keys: [{}, {at: 1, scale: [1.03, 0.85, 1.03]}]}]}
