sounds:
  shot:
    volume: 0.24
    reverb: 0.3
    vary: 0.8
    layers:
      - {wave: noise, attack: 0.001, decay: 0.35, filter: low, cutoff: 3200, sweep: -36, glide: 0.18}
      - {pitch: 170, slide: -20, glide: 0.1, attack: 0.001, decay: 0.25, volume: 0.8}
      - {wave: noise, volume: 0.4, delay: 0.16, attack: 0.02, decay: 0.5, filter: low, cutoff: 600}
  hit:
    volume: 0.36
    reverb: 0.2
    vary: 1
    layers:
      - {wave: noise, attack: 0.001, decay: 0.16, filter: band, cutoff: 3600, resonance: 1.2}
      - {wave: triangle, pitch: 880, slide: -4, attack: 0.001, decay: 0.12, volume: 0.6}
      - {pitch: 3100, volume: 0.45, attack: 0.001, decay: 0.13, count: 9, every: 0.035, fade: 0.15,
         scatter: 6}
      - {pitch: 5200, volume: 0.22, attack: 0.001, decay: 0.08, count: 7, every: 0.05, fade: 0.2,
         scatter: 4}
  launch:
    volume: 0.24
    vary: 1
    layers:
      - {wave: triangle, pitch: 150, slide: 9, vibrato: [32, 1.5], decay: 0.25, volume: 0.7}
      - {wave: noise, volume: 2, attack: 0.06, decay: 0.6, filter: band, cutoff: 600, sweep: 26,
         glide: 0.35, resonance: 2.5}
  land:
    volume: 0.18
    vary: 1.5
    layers:
      - {pitch: 130, slide: -9, decay: 0.2, count: 2, every: 0.13, step: 2, fade: 0.65}
      - {wave: noise, decay: 0.25, filter: low, cutoff: 900, sweep: -12}
  knock:
    volume: 0.16
    reverb: 0.15
    vary: 2
    layers:
      - {pitch: 720, attack: 0.001, decay: 0.11}
      - {pitch: 1710, volume: 0.5, attack: 0.001, decay: 0.06}

  # A fairground stroll in G major.
  disks:
    volume: 0.055
    reverb: 0.2
    tempo: 112
    swing: 0.12
    tracks:
      - instrument: flute
        volume: 0.8
        notes: |
          D5 - B4 D5 G5 - - .    | E5 G5 E5 C5 E5 - - .  |
          D5 - B4 G4 B4 D5 G5 B4 | A4 - - - - . F#4 A4   |
          B4 - D5 B4 G5 - F#5 G5 | A5 - G5 E5 C5 - E5 .  |
          D5 G5 D5 B4 A4 - F#5 - | G5 - - - - . . .      |
          E5 - - F#5 G5 - B5 -   | A5 G5 E5 - - . C5 E5  |
          D5 - - E5 D5 - B4 -    | A4 B4 C5 - D5 - - .   |
          E5 - G5 - B5 - A5 G5   | E5 - C5 E5 A5 - G5 E5 |
          D5 - B4 D5 C5 - A4 F#4 | G4 - - - . . B4? C5?  |
      - instrument: pluck
        volume: 0.42
        pan: -0.4
        notes: |
          . B3+D4+G4 . x? . x . x?         | . C4+E4+G4 . x? . x . x?   |
          . B3+D4+G4 . x? . x . x?         | . A3+D4+F#4 . x? . x . x?  |
          . B3+D4+G4 . x? . x . x?         | . C4+E4+A4 . x? . x . x?   |
          . B3+D4+G4 . x? . A3+D4+F#4 . x? | . B3+D4+G4 . x? . x . x?   |
          B3 E4 G4 E4 B4 G4 E4 G4          | C4 E4 G4 E4 C5 G4 E4 G4    |
          B3 D4 G4 D4 B4 G4 D4 G4          | A3 D4 F#4 D4 A4 F#4 D4 F#4 |
          B3 E4 G4 E4 B4 G4 E4 G4          | A3 C4 E4 C4 A4 E4 C4 E4    |
          . B3+D4+G4 . x? . A3+D4+F#4 . x? | . B3+D4+G4 . x? . x . .    |
      - instrument: bass
        notes: |
          G2 - . . D3 - . . | C3 - . . G2 - . . | G2 - . . D3 - B2 . | D3 - . . A2 - F#2 . |
          G2 - . . B2 - . . | A2 - . . C3 - . . | D3 - . . D2 - . .  | G2 - . . G2 - F#2 - |
          E2 - - . B2 - . . | C3 - - . G2 - . . | G2 - - . B2 - . .  | D3 - - . D2 - . .   |
          E2 - - . G2 - . . | A2 - - . C3 - . . | D3 - . . D2 - . .  | G2 - . . D2 - F#2 - |
      - {instrument: brush, volume: 0.5, pan: 0.2, notes: . . x . . . x . | . . x . . . x x?}
      - {instrument: shaker, volume: 0.3, pan: 0.5, notes: x x?}
