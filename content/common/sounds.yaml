instruments:
  breeze:
    - {wave: noise, attack: 3, sustain: 1, release: 3, filter: low, cutoff: 420, resonance: 1.1}
  gust:
    - {wave: noise, attack: 3.5, decay: 9, filter: band, cutoff: 420, sweep: 11, glide: 4,
       resonance: 2.5}
  leaves:
    - {wave: noise, attack: 2.5, decay: 8, filter: band, cutoff: 3200}
  finch:
    - {attack: 0.012, decay: 0.13, slide: -9, count: 5, every: 0.11, step: -0.4, fade: 0.08}
  warbler:
    - {attack: 0.02, decay: 0.25, slide: 5, vibrato: [38, 1.2], count: 4, every: 0.15, scatter: 3}
  whistler:
    - {attack: 0.05, decay: 0.12, sustain: 0.7, release: 0.09, slide: -1, count: 2, every: 0.42,
       step: -3}

sounds:
  # A step is half a second.
  meadow:
    volume: 0.07
    reverb: 0.35
    tempo: 60
    tracks:
      - {instrument: breeze, pan: -0.7, notes: x - - - - - - - x - - - - - - -}
      - {instrument: breeze, pan: 0.7, notes: x - - - - - - - - - x - - - - - - - - -}
      - instrument: gust
        pan: -0.3
        volume: 2.2
        notes: . . . . x . . . . . . . . . . . . . . . . . . x? . . . . . . . . . . . . . . . .
      - instrument: leaves
        pan: 0.5
        volume: 0.2
        notes: . . . . . . . x . . . . . . . . . . . . . . . . . . . . . . x . . . . . . . . .
      - instrument: finch
        pan: -0.8
        volume: 0.28
        notes: |
          . . . B7 . . . . . . . . . . . . . . . .   | . . . . . . A7? . . . . . . . . . . . . . |
          . . . . . . . . . C8 . . B7? . . . . . . . | . . . . . . . . . . . . . . . . . . . .   |
      - instrument: warbler
        pan: 0.75
        volume: 0.22
        notes: |
          . . . . . . . . . . . F7 . . . . . . . . | . . . . . . . . . . . . . . . G7 . . . .   |
          . . . . . . . . . . . . . . . . . . . .  | . . E7? . . . . . . . . . . . F7 . . . . . |
      - instrument: whistler
        pan: 0.2
        volume: 0.12
        notes: |
          . . . . . . . . . . . . . . . . . . . E7  | . . . . . . . . . . . . . . . . . . . .  |
          . E7? . . . . . . . . . . . . . . . . . . | . . . . . . . . D7 . . . . . . . . . . . |
