sounds:
  whistle:
    volume: 0.12
    layers:
      - {pitch: 2100, vibrato: [30, 1], attack: 0.02, decay: 0.5, count: 2, every: 0.13}
  leap:
    volume: 0.25
    layers:
      - {wave: noise, attack: 0.04, decay: 0.35, filter: band, cutoff: 700, sweep: 20}
  tiptoe:
    volume: 0.07
    reverb: 0.3
    tempo: 104
    tracks:
      - {instrument: pluck, notes: D4 . F4 . A4 . G#4 A4 | . . F4 . D4 . . . | E4 . G4 . Bb4 . A4 G4 | . . E4 . C#4 . . .}
      - {instrument: bass, notes: D2 . . . A2 . . . | D2 . . . A2 . . . | G2 . . . E2 . . . | A2 . . . A2 . . .}
  chase:
    volume: 0.07
    tempo: 168
    tracks:
      - {instrument: marimba, notes: D5 A4 F5 A4 E5 A4 D5 A4 | Bb4 D5 G5 D5 A4 C#5 E5 C#5}
      - {instrument: bass, notes: D2 . x x D2 . x x | G2 . x x A2 . x x}
      - {instrument: shaker, notes: x! x? x x?}
