instruments:
  current:
    - {wave: noise, attack: 2, sustain: 1, release: 2, filter: low, cutoff: 700, resonance: 1.1}
    - {wave: noise, volume: 0.1, attack: 2, sustain: 1, release: 2, filter: band, cutoff: 2800}
  bubbles:
    - {attack: 0.004, decay: 0.07, slide: 8, count: 9, every: 0.11, scatter: 8}
    - {ratio: 2, volume: 0.4, decay: 0.04, slide: 6, count: 14, every: 0.07, scatter: 7}

sounds:
  hop:
    volume: 0.16
    vary: 1.2
    layers:
      - {wave: triangle, pitch: 280, slide: 13, glide: 0.12, attack: 0.01, decay: 0.35}
  step:
    volume: 0.18
    vary: 2
    layers:
      - {wave: noise, volume: 1.3, decay: 0.1, filter: band, cutoff: 1100, sweep: -10}
      - {pitch: 150, volume: 0.7, slide: -6, decay: 0.09}
  board:
    volume: 0.2
    vary: 1
    layers:
      - {pitch: 196, slide: -2, decay: 0.2, count: 2, every: 0.085, step: 2, fade: 0.5}
      - {pitch: 470, volume: 0.45, attack: 0.001, decay: 0.09, count: 2, every: 0.085, fade: 0.5}
      - {wave: noise, volume: 0.5, delay: 0.06, attack: 0.06, decay: 0.4, filter: band, cutoff: 700}
  row:
    volume: 0.42
    vary: 1
    layers:
      - {wave: saw, pitch: 70, volume: 0.6, slide: 6, attack: 0.06, decay: 0.35, filter: band,
         cutoff: 800, resonance: 5}
      - {wave: noise, volume: 1.6, delay: 0.08, attack: 0.18, decay: 0.8, filter: band, cutoff: 450,
         sweep: 16, resonance: 1.6}
      - {pitch: 800, volume: 0.12, delay: 0.3, slide: 8, decay: 0.06, count: 4, every: 0.09,
         scatter: 6}
  dock:
    volume: 0.22
    reverb: 0.12
    layers:
      - {wave: triangle, pitch: 110, slide: -4, decay: 0.35, count: 2, every: 0.19, fade: 0.65}
      - {pitch: 305, volume: 0.45, attack: 0.001, decay: 0.14}
      - {wave: noise, volume: 0.7, attack: 0.03, decay: 0.6, filter: low, cutoff: 800, sweep: -10}
  splash:
    volume: 0.24
    reverb: 0.2
    vary: 1.5
    layers:
      - {pitch: 170, volume: 0.6, slide: 15, decay: 0.2}
      - {wave: noise, volume: 1.2, attack: 0.025, decay: 1, filter: band, cutoff: 2600, sweep: -16}
      - {pitch: 1000, volume: 0.22, delay: 0.12, slide: 9, decay: 0.07, count: 10, every: 0.055,
         fade: 0.12, scatter: 8}
  refuse:
    volume: 0.16
    layers:
      - {wave: saw, pitch: 233, slide: -2, attack: 0.015, decay: 0.06, sustain: 0.7, release: 0.06,
         filter: low, cutoff: 650, resonance: 1.5, count: 2, every: 0.16, step: -4}
  hint:
    volume: 0.12
    reverb: 0.45
    vary: 0
    layers:
      - {pitch: 880, attack: 0.01, decay: 0.9, count: 3, every: 0.09, step: 5, fade: 0.15}
  undo:
    volume: 0.12
    layers:
      - {wave: triangle, pitch: 740, slide: -7, attack: 0.07, decay: 0.06, count: 2, every: 0.1,
         step: -5}
  devil:
    volume: 0.36
    reverb: 0.3
    vary: 1.5
    layers:
      - {wave: saw, pitch: 370, slide: -4, vibrato: [34, 0.7], attack: 0.02, decay: 0.22, count: 6,
         every: 0.125, step: -0.9, fade: 0.08, filter: band, cutoff: 750, resonance: 3}
      - {wave: saw, pitch: 370, slide: -4, vibrato: [34, 0.7], attack: 0.02, decay: 0.22, count: 6,
         every: 0.125, step: -0.9, fade: 0.08, filter: band, cutoff: 1900, resonance: 5, volume: 1.3}
      - {wave: noise, volume: 0.3, attack: 0.01, decay: 0.07, count: 6, every: 0.125, fade: 0.08,
         filter: band, cutoff: 1700, resonance: 2}

  # A step is half a second.
  stream:
    volume: 0.06
    reverb: 0.2
    tempo: 60
    tracks:
      - {instrument: current, pan: -0.7, notes: x - - - - - - - x - - - - - - -}
      - {instrument: current, pan: 0.7, notes: x - - - - - x - - - - - - - - -}
      - instrument: bubbles
        pan: -0.5
        volume: 0.6
        notes: E5 . G5? . D5 . . A5 . F5? . C5 . G5 . . | F5? . D5 . . B5? . E5 . A4 . G5? . . E5 .
      - instrument: bubbles
        pan: 0.5
        volume: 0.5
        notes: . A5 . . C5? . F5 . G5? . B4 . . D5? . A5 | . . G5 . C6? . D5 . . F5 . B4? . E5 . .

  # A barcarolle in D Dorian, in six-eight.
  river:
    volume: 0.056
    reverb: 0.4
    tempo: 52
    steps: 3
    tracks:
      - instrument: flute
        volume: 0.8
        notes: |
          A4 - D5 E5 - F5  | E5 - - C5 - G4  | B4 - D5 G5 - E5  | D5 - - - - .  |
          A4 - C5 F5 - G5  | E5 - G5 E5 - C5 | D5 - F5 D5 - Bb4 | A4 - - - - .  |
          F5 - G5 A5 - -   | G5 - E5 C5 - -  | D5 - E5 F5 - A5  | G5 - - B4 - . |
          D5 - F5 Bb5 - A5 | G5 - E5 C5 - E5 | F5 - D5 E5 - C5  | D5 - - - . .  |
      - instrument: harp
        volume: 0.5
        pan: -0.4
        notes: |
          D3 A3? D4? F4 D4? A3?   | C3 G3? C4? E4 C4? G3? |
          G3 B3? D4? G4 D4? B3?   | D3 A3? D4? F4 E4? D4? |
          F3 A3? C4? F4 C4? A3?   | C3 G3? C4? E4 C4? G3? |
          F3 Bb3? D4? F4 D4? Bb3? | E3 A3? C4? E4 C4? A3? |
          F3 C4? F4? A4 F4? C4?   | E3 G3? C4? E4 C4? G3? |
          D3 A3? D4? F4 D4? A3?   | G3 B3? D4? G4 D4? B3? |
          F3 Bb3? D4? F4 D4? Bb3? | E3 G3? C4? E4 C4? G3? |
          F3 Bb3? D4? E3 A3? C4?  | D3 A3? D4? F4 A4? D5? |
      - instrument: pad
        volume: 0.16
        pan: 0.45
        notes: |
          F4+A4 - - - - -  | E4+G4 - - - - - | D4+G4 - - - - -     | F4+A4 - - - - - |
          F4+A4 - - - - -  | E4+G4 - - - - - | D4+F4 - - - - -     | C4+E4 - - - - - |
          F4+A4 - - - - -  | E4+G4 - - - - - | F4+A4 - - - - -     | D4+G4 - - - - - |
          F4+Bb4 - - - - - | E4+G4 - - - - - | D4+F4 - - C4+E4 - - | D4+F4 - - - - - |
      - instrument: bass
        volume: 0.75
        notes: |
          D2 - - - - A2? | C2 - - - - E2? | G2 - - - - .   | D2 - - - - E2? |
          F2 - - - - .   | C3 - - - - .   | Bb2 - - - - .  | A2 - - - - G2? |
          F2 - - - - .   | C2 - - - - .   | D2 - - - - F2? | G2 - - - - A2? |
          Bb2 - - - - .  | C3 - - - - .   | Bb2 - - A2 - - | D2 - - - - .   |
