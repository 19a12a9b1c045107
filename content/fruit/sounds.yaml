instruments:
  pan:
    - {attack: 0.006, decay: 0.9}
    - {ratio: 2.003, volume: 0.55, attack: 0.02, decay: 0.7}
    - {ratio: 3.01, volume: 0.2, attack: 0.01, decay: 0.35}

sounds:
  throw:
    volume: 0.12
    vary: 2
    layers:
      - {pitch: 190, slide: 15, attack: 0.015, decay: 0.3}
      - {wave: noise, attack: 0.04, decay: 0.3, filter: band, cutoff: 500, sweep: 18, resonance: 2}
  catch:
    volume: 0.24
    reverb: 0.12
    vary: 0.7
    layers:
      - {pitch: 420, slide: 14, glide: 0.045, decay: 0.14}
      - {wave: triangle, pitch: 1396.9, volume: 0.5, delay: 0.05, decay: 0.3}
  slice:
    volume: 0.36
    vary: 1.5
    layers:
      - {wave: noise, volume: 1.4, decay: 0.2, filter: band, cutoff: 6500, sweep: -20, resonance: 2.5}
      - {pitch: 620, volume: 0.4, delay: 0.02, slide: -12, decay: 0.09, count: 3, every: 0.025,
         fade: 0.35, scatter: 5}
      - {pitch: 4200, volume: 0.08, decay: 0.3}
  swish:
    volume: 0.45
    vary: 2
    layers:
      - {wave: noise, attack: 0.07, decay: 0.3, filter: band, cutoff: 800, sweep: 20, glide: 0.14,
         resonance: 2}
  splat:
    volume: 0.22
    vary: 2
    layers:
      - {wave: noise, decay: 0.3, filter: low, cutoff: 2000, sweep: -30, glide: 0.15, resonance: 3}
      - {pitch: 180, volume: 0.6, slide: -12, decay: 0.14}
      - {pitch: 500, volume: 0.25, delay: 0.04, slide: 9, decay: 0.06, count: 4, every: 0.035,
         fade: 0.25, scatter: 6}
  combo:
    volume: 0.09
    reverb: 0.3
    vary: 0
    tempo: 240
    steps: 4
    tracks:
      - {instrument: pan, notes: F5 A5 C6 F6 A6!}
  bomb:
    volume: 0.36
    reverb: 0.35
    layers:
      - {wave: noise, volume: 1.3, decay: 1.4, filter: low, cutoff: 1800, sweep: -45, glide: 0.6}
      - {pitch: 110, volume: 0.8, slide: -18, glide: 0.35, decay: 0.9}
      - {wave: noise, volume: 0.3, delay: 0.12, decay: 0.05, filter: band, cutoff: 1700, count: 8,
         every: 0.06, fade: 0.22, scatter: 1}
  tick:
    volume: 0.2
    vary: 0
    layers:
      - {pitch: 1046.5, attack: 0.001, decay: 0.07}
      - {wave: noise, attack: 0.001, decay: 0.025, filter: band, cutoff: 2800, resonance: 3}
  bell:
    volume: 0.11
    reverb: 0.3
    vary: 0
    layers:
      - {pitch: 1046.5, attack: 0.001, decay: 1.8, count: 2, every: 0.2}
      - {pitch: 2532, volume: 0.5, attack: 0.001, decay: 1.1, count: 2, every: 0.2}
      - {pitch: 4290, volume: 0.25, attack: 0.001, decay: 0.5, count: 2, every: 0.2}

  # A market-day calypso in F major.
  fruit:
    volume: 0.056
    reverb: 0.18
    tempo: 124
    tracks:
      - instrument: pan
        notes: |
          A4 C5 . F5 . F5 E5 F5  | D5 . . Bb4 . D5 F5 . |
          E5 G5 . E5 . C5 D5 E5  | F5 . . C5 . A4 . .   |
          A4 C5 . F5 . A5 G5 F5  | G5 . . D5 . Bb4 D5 . |
          C5 E5 . G5 . Bb5 A5 G5 | F5+A5 . . x? . . . . |
          D5 . F5 Bb5 . A5 G5 .  | A5 . F5 C5 . . C5 D5 |
          E5 . G5 Bb5 . G5 E5 .  | F5 G5 A5 . D5 . . .  |
          D5 . F5 Bb5 . C6 D6 .  | C6 . A5 F5 . . G5 A5 |
          Bb5 G5 . E5 . C5 D5 E5 | F5 . C5 F5! . . . .  |
      - instrument: marimba
        volume: 0.36
        pan: 0.45
        notes: |
          . A3+C4+F4 x? . . x . x?  | . Bb3+D4+F4 x? . . x . x? |
          . G3+C4+E4 x? . . x . x?  | . A3+C4+F4 x? . . x . x?  |
          . A3+C4+F4 x? . . x . x?  | . Bb3+D4+G4 x? . . x . x? |
          . Bb3+C4+E4 x? . . x . x? | . A3+C4+F4 x? . . x . x?  |
          . Bb3+D4+F4 x? . . x . x? | . A3+C4+F4 x? . . x . x?  |
          . G3+C4+E4 x? . . x . x?  | . A3+D4+F4 x? . . x . x?  |
          . Bb3+D4+F4 x? . . x . x? | . A3+C4+F4 x? . . x . x?  |
          . Bb3+C4+E4 x? . . x . x? | . A3+C4+F4 x? x . . . .   |
      - instrument: bass
        notes: |
          F2 - . A2 - . C3 .   | Bb2 - . D3 - . Bb2 . | C3 - . G2 - . E2 . | F2 - . C3 - . A2 .  |
          F2 - . A2 - . F2 .   | G2 - . Bb2 - . D3 .  | C3 - . G2 - . E2 . | F2 - . F2 G2 . A2 . |
          Bb2 - . F2 - . Bb2 . | A2 - . F2 - . A2 .   | C3 - . G2 - . C3 . | D3 - . A2 - . D3 .  |
          Bb2 - . F2 - . Bb2 . | C3 - . A2 - . F2 .   | G2 - . C3 - . E2 . | F2 - . F2 . . C2 E2 |
      - {instrument: kick, volume: 0.7, notes: x . . . x? . . .}
      - {instrument: block, volume: 0.3, pan: -0.5, notes: C6 . . x . . x . | . . G5 . x . . .}
      - {instrument: shaker, volume: 0.4, pan: -0.3, notes: x? x x? x!}
