# For the joints in prefabs/hero.yaml. A turn about +x leans a body forward, and swings a hanging
# limb back; one about +y turns to the figure's left. `attack`, `cast`, `hit` and `interact` leave
# the legs alone, so that they can be gestures over a walk. The blow, the spell and the touch all
# land at 0.45.
motions:
  - name: idle
    seconds: 2.4
    loop: true
    joints:
      - {tag: chest, keys: [{move: [0, -0.02, 0], turn: [2, 0, 0]},
                            {at: 0.5, move: [0, 0.01, 0], turn: [-2, 0, 0]}]}
      - {tag: head, lag: 0.1, keys: [{turn: [-3, 3, 0]}, {at: 0.5, turn: [-7, -3, 0]}]}
      - {tag: eyes, keys: [{at: 0.7}, {at: 0.73, scale: [1, 0.1, 1]}, {at: 0.77}]}
      - {tag: hair, lag: 0.2, keys: [{turn: [-4, 0, 5]}, {at: 0.5, turn: [6, 0, -5]}]}
      - {tag: arm_left, lag: 0.08, keys: [{turn: [-2, 0, 14]}, {at: 0.5, turn: [-6, 0, 20]}]}
      - {tag: arm_right, lag: 0.08, keys: [{turn: [-22, -12, -16]},
                                           {at: 0.5, turn: [-26, -12, -21]}]}
      - {tag: hand_right, keys: [{turn: [0, -5, 0]}]}
      - {tag: leg_left, keys: [{turn: [-3, 12, 4]}]}
      - {tag: leg_right, keys: [{turn: [3, -12, -4]}]}
      - {tag: cape, lag: 0.15, keys: [{turn: [9, 0, 1]}, {at: 0.5, turn: [15, 0, -1]}]}
      - {tag: cape_hem, lag: 0.3, keys: [{turn: [-2, 0, 0]}, {at: 0.5, turn: [5, 0, 0]}]}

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
