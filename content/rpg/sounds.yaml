version: 1

instruments:
  cave_wind:
    - {wave: noise, attack: 2, sustain: 1, release: 2.5, filter: band, cutoff: 190, sweep: 7,
       resonance: 3}
  cave_drip:
    - {slide: 9, glide: 0.04, decay: 0.14, count: 3, every: 0.31, fade: 0.65}

sounds:
  creak:
    volume: 0.3
    vary: 2
    reverb: 0.15
    layers:
      - {wave: saw, pitch: 95, volume: 0.5, slide: 7, attack: 0.05, decay: 0.35, filter: band,
         cutoff: 950, resonance: 6}
      - {wave: triangle, pitch: 120, delay: 0.28, slide: -4, decay: 0.18}
  clash:
    volume: 0.3
    vary: 1.5
    reverb: 0.12
    layers:
      - {wave: noise, volume: 1.1, decay: 0.14, filter: band, cutoff: 3800, sweep: -14, resonance: 2}
      - {wave: triangle, pitch: 190, delay: 0.03, slide: -9, attack: 0.001, decay: 0.14}
      - {pitch: 1870, volume: 0.2, delay: 0.03, attack: 0.001, decay: 0.25}

  # Fighting
  swing:
    volume: 0.22
    vary: 2
    layers:
      - {wave: noise, attack: 0.05, decay: 0.2, filter: band, cutoff: 700, sweep: 20, resonance: 1.8}
  hit:
    volume: 0.28
    vary: 2
    layers:
      - {wave: triangle, pitch: 210, slide: -14, glide: 0.08, attack: 0.001, decay: 0.16}
      - {wave: noise, volume: 0.9, attack: 0.001, decay: 0.09, filter: band, cutoff: 1900, sweep: -12}
  crit:
    volume: 0.28
    vary: 1
    reverb: 0.2
    layers:
      - {wave: triangle, pitch: 170, slide: -17, glide: 0.12, attack: 0.001, decay: 0.28}
      - {wave: noise, attack: 0.001, decay: 0.15, filter: band, cutoff: 3200, sweep: -18}
      - {pitch: 1568, volume: 0.3, attack: 0.001, decay: 0.35, count: 2, every: 0.04, step: 7}
  hurt:
    volume: 0.26
    vary: 1.5
    layers:
      - {wave: saw, pitch: 240, volume: 0.6, slide: -8, decay: 0.26, filter: low, cutoff: 1100,
         sweep: -12, resonance: 2}
      - {pitch: 110, slide: -10, attack: 0.001, decay: 0.2}
  die:
    volume: 0.24
    vary: 2
    reverb: 0.2
    layers:
      - {wave: square, pitch: 260, volume: 0.4, slide: -19, decay: 0.55, vibrato: [18, 0.6],
         filter: low, cutoff: 900}
      - {wave: noise, volume: 0.8, delay: 0.2, decay: 0.1, filter: band, cutoff: 900, count: 3,
         every: 0.09, fade: 0.35}
      - {pitch: 95, delay: 0.2, slide: -8, decay: 0.25}
  fire:
    volume: 0.28
    vary: 1.5
    reverb: 0.15
    layers:
      - {wave: noise, volume: 1.4, attack: 0.03, decay: 0.6, filter: low, cutoff: 1900, sweep: -22,
         resonance: 1.5}
      - {wave: triangle, pitch: 110, volume: 0.5, slide: 10, attack: 0.02, decay: 0.35}
      - {wave: noise, volume: 0.4, delay: 0.06, decay: 0.02, filter: high, cutoff: 3500, count: 5,
         every: 0.06, fade: 0.2, scatter: 2}
  frost:
    volume: 0.15
    vary: 1
    reverb: 0.4
    layers:
      - {pitch: 2637, decay: 0.3, count: 6, every: 0.035, step: -1.5, fade: 0.12, scatter: 3}
      - {wave: noise, volume: 0.5, attack: 0.02, decay: 0.45, filter: high, cutoff: 5500}

  # Gains
  coins:
    volume: 0.12
    vary: 1
    reverb: 0.15
    layers:
      - {pitch: 2093, attack: 0.001, decay: 0.22, count: 3, every: 0.055, step: 2, scatter: 1}
      - {pitch: 5200, volume: 0.3, attack: 0.001, decay: 0.08, count: 3, every: 0.055}
  pick_up:
    volume: 0.18
    layers:
      - {wave: triangle, pitch: 523.3, decay: 0.16, count: 2, every: 0.07, step: 7}
      - {wave: noise, volume: 0.35, decay: 0.06, filter: band, cutoff: 2200}
  drink:
    volume: 0.22
    reverb: 0.1
    layers:
      - {pitch: 230, slide: 11, attack: 0.015, decay: 0.13, count: 3, every: 0.12, step: 2}
      - {pitch: 1318.5, volume: 0.25, delay: 0.38, decay: 0.5}
  quest:
    volume: 0.13
    vary: 0
    reverb: 0.35
    tempo: 220
    tracks:
      - {instrument: harp, notes: G4 D5 G5+B5! - - .}
  level_up:
    volume: 0.11
    vary: 0
    reverb: 0.4
    tempo: 300
    tracks:
      - {instrument: horn, notes: G4 B4 D5 G5 - D5 B4+G5! - - - - .}
      - {instrument: bell, volume: 0.6, notes: . . . . . . G6 B6? D7? . . .}

  # A country dance in G.
  village:
    volume: 0.055
    reverb: 0.3
    tempo: 96
    swing: 0.12
    tracks:
      - instrument: flute
        volume: 0.8
        notes: |
          B4 - D5 B4 G5 - D5 - | E5 - G5 E5 D5 - B4 - | C5 - E5 C5 B4 - G4 B4 | A4 - - B4 A4 - . . |
          B4 - D5 B4 G5 - A5 - | B5 - G5 E5 D5 - B4 - | C5 E5 D5 C5 A4 - F#4 A4 | G4 - - - - - . . |
          E5 - - F#5 G5 - E5 - | D5 - B4 - G4 - B4 D5 | E5 - - G5 C6 - B5 G5 | A5 - - - F#5 - . . |
          G5 - D5 - E5 - B4 -  | C5 - E5 G5 D5 - B4 - | A4 C5 E5 C5 D5 - F#5 - | G5 - - - - - . . |
      - instrument: pluck
        volume: 0.4
        pan: -0.4
        notes: |
          G3 D4? B3 D4? G3 D4? B3 D4? | G3 E4? C4 E4? G3 D4? B3 D4? |
          A3 E4? C4 E4? G3 E4? B3 E4? | F#3 D4? A3 D4? F#3 D4? A3 C4? |
          G3 D4? B3 D4? G3 D4? B3 D4? | G3 E4? B3 E4? G3 D4? B3 D4? |
          A3 E4? C4 E4? F#3 D4? A3 D4? | G3 D4? B3 D4? G4 D4? B3 . |
          G3 E4? C4 E4? G3 E4? C4 E4? | G3 D4? B3 D4? G3 D4? B3 D4? |
          G3 E4? C4 E4? G3 E4? C4 E4? | F#3 D4? A3 D4? F#3 D4? A3 C4? |
          G3 D4? B3 D4? G3 E4? B3 E4? | G3 E4? C4 E4? G3 D4? B3 D4? |
          A3 E4? C4 E4? F#3 D4? A3 D4? | G3 D4? B3 D4? G4 D4? B3 . |
      - instrument: bass
        volume: 0.7
        notes: |
          G2 - - . D2 - - . | C2 - - . G2 - - . | A2 - - . E2 - - . | D2 - - . F#2 - - . |
          G2 - - . D2 - - . | E2 - - . G2 - - . | A2 - - . D2 - - . | G2 - - - - - . . |
          C2 - - . G2 - - . | G2 - - . D2 - - . | C2 - - . E2 - - . | D2 - - . F#2 - - . |
          G2 - - . E2 - - . | C2 - - . G2 - - . | A2 - - . D2 - - . | G2 - - - - - . . |
      - {instrument: shaker, volume: 0.2, pan: 0.5, notes: . . x x? . . x .}

  # Slow steps in E minor.
  dungeon:
    volume: 0.06
    reverb: 0.6
    tempo: 66
    tracks:
      - instrument: bell
        volume: 0.55
        pan: 0.3
        notes: |
          E5 . . B4 . . G4 .  | F#4 . . G4 B4 . . . | C5 . . E5 . . G5 .  | F#5 . . . D#5 . . . |
          E5 . . G5 . . B5 .  | A5 . . E5 C5 . . .  | F5 . . C5 . . A4 .  | B4 . . . D#5? . . . |
      - instrument: pad
        volume: 0.28
        pan: -0.3
        notes: |
          G3+B3 - - - - - - - | G3+B3 - - - - - - - | G3+C4 - - - - - - - | F#3+B3 - - - - - - - |
          G3+B3 - - - - - - - | A3+C4 - - - - - - - | A3+C4 - - - - - - - | F#3+B3 - - - - - - - |
      - instrument: bass
        volume: 0.8
        notes: |
          E2 - . E2? . . B2? . | E2 - . E2? . . D2? . | C2 - . C2? . . G2? . | B1 - . B1? . . F#2? . |
          E2 - . E2? . . B2? . | A2 - . A2? . . E2? . | F2 - . F2? . . C2? . | B1 - . B1? . . D#2? . |
      - {instrument: kick, volume: 0.45, notes: x x? . . . . . .}

  # Wind and dripping water. A step is half a second.
  cave:
    volume: 0.07
    reverb: 0.7
    tempo: 60
    tracks:
      - {instrument: cave_wind, pan: -0.6, notes: x - - - - - - - - - - - x - - - - - - - - - - -}
      - {instrument: cave_wind, pan: 0.6, notes: x - - - - - - x - - - - - - - - x - - - - - - -}
      - {instrument: cave_drip, volume: 0.4, pan: 0.4,
         notes: . . E6 . . . . . . B5? . . . . G6? . . . . D6 . . . .}
