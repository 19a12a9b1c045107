# The instruments and sounds that every game has. A game's own sounds.yaml can replace any of them.
instruments:
  bell:
    - {decay: 1.8}
    - {ratio: 2, volume: 0.3, decay: 1}
    - {ratio: 4.02, volume: 0.1, decay: 0.35}
  marimba:
    - {decay: 0.8}
    - {ratio: 4, volume: 0.22, decay: 0.16}
  pluck:
    - {wave: saw, decay: 1.1, filter: low, cutoff: 2600, sweep: -26, glide: 0.22}
  harp:
    - {wave: triangle, attack: 0.005, decay: 2}
    - {ratio: 2, volume: 0.2, decay: 0.7}
  flute:
    - {attack: 0.05, decay: 1.2, sustain: 0.65, release: 0.14, vibrato: [5, 0.08]}
    - {wave: triangle, ratio: 2, volume: 0.16, attack: 0.07, decay: 0.6, sustain: 0.5}
  horn:
    - {wave: saw, attack: 0.025, decay: 0.6, sustain: 0.6, release: 0.16, vibrato: [5.5, 0.06],
       filter: low, cutoff: 900, sweep: 12, glide: 0.07}
  pad:
    - {wave: saw, volume: 0.5, attack: 0.5, sustain: 1, release: 0.7, filter: low, cutoff: 750}
    - {wave: triangle, ratio: 1.004, attack: 0.6, sustain: 1, release: 0.7}
  bass:
    - {wave: triangle, attack: 0.008, decay: 1.2, sustain: 0.4, release: 0.07}
    - {ratio: 2, volume: 0.35, attack: 0.008, decay: 0.8, sustain: 0.2, release: 0.07}
  kick:
    - {pitch: 140, slide: -17, glide: 0.07, decay: 0.25}
  brush:
    - {wave: noise, decay: 0.2, filter: band, cutoff: 2400}
  shaker:
    - {wave: noise, attack: 0.01, decay: 0.09, filter: band, cutoff: 7000, resonance: 1.5}
  block:
    - {decay: 0.09}
    - {ratio: 2.6, volume: 0.3, decay: 0.04}

sounds:
  ui_hover:
    volume: 0.06
    layers:
      - {pitch: 1320, decay: 0.06}
  ui_press:
    volume: 0.18
    layers:
      - {wave: triangle, pitch: 520, slide: 7, glide: 0.03, decay: 0.13}
      - {pitch: 1560, volume: 0.25, delay: 0.025, decay: 0.1}
  ui_denied:
    volume: 0.11
    layers:
      - {wave: square, pitch: 196, decay: 0.05, sustain: 0.6, release: 0.03, filter: low,
         cutoff: 800, count: 2, every: 0.11, step: -2}
  count:
    volume: 0.17
    vary: 0
    reverb: 0.1
    layers:
      - {wave: triangle, pitch: 587.3, decay: 0.1, sustain: 0.7, release: 0.07}
  go:
    volume: 0.15
    vary: 0
    reverb: 0.2
    layers:
      - {wave: triangle, pitch: 1174.7, decay: 0.22, sustain: 0.6, release: 0.25}
      - {wave: triangle, pitch: 587.3, volume: 0.6, decay: 0.22, sustain: 0.6, release: 0.25}
  star:
    volume: 0.13
    vary: 0
    reverb: 0.35
    layers:
      - {pitch: 1318.5, decay: 0.7, count: 2, every: 0.06, step: 7}
      - {pitch: 3951, volume: 0.2, delay: 0.1, decay: 0.25, count: 3, every: 0.07, fade: 0.45}
  pass:
    volume: 0.1
    vary: 0
    reverb: 0.25
    tempo: 150
    steps: 4
    tracks:
      - {instrument: marimba, notes: G4 C5 E5 G5 . E5+C6! - -}
      - {instrument: bass, volume: 0.5, notes: . . . . . C3 - -}
  win:
    volume: 0.12
    vary: 0
    reverb: 0.3
    tempo: 132
    steps: 3
    tracks:
      - {instrument: horn, notes: G4 C5 E5 G5 - E5 F5 - A5 G5 - B5 C6 - - - - -}
      - {instrument: horn, volume: 0.4, pan: -0.3,
         notes: . . . C4+E4 - - C4+F4 - - D4+G4 - - E4+G4+C5 - - - - -}
      - {instrument: bass, volume: 0.8, notes: . . . C3 - - F2 - - G2 - - C3 - - - - -}
      - {instrument: bell, volume: 0.4, pan: 0.4, notes: . . . . . . . . . . . . C6 E6 G6 C7 . .}
  lose:
    volume: 0.12
    vary: 0
    reverb: 0.3
    tempo: 104
    tracks:
      - {instrument: flute, notes: G4 F4 Eb4 D4 C4 - - -}
      - {instrument: harp, volume: 0.6, notes: C3+Eb4 . Ab2+C4 G2+B3 C3+G3 . . .}
  best:
    volume: 0.075
    vary: 0
    reverb: 0.4
    tempo: 170
    steps: 4
    tracks:
      - {instrument: bell, pan: -0.25, notes: D5 . A5 . E6 . . A5 . D6+F#6 . .}
      - {instrument: bell, pan: 0.25, notes: . F#5 . D6 . F#6 . . . A6? . D7?}
