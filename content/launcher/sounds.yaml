sounds:
  # A music-box waltz in C major, before the curtain rises.
  launcher:
    volume: 0.062
    reverb: 0.4
    tempo: 88
    tracks:
      - instrument: bell
        notes: |
          E5 . G5 . B5 .  | A5 . . G5 E5 .  | F5 . A5 . C6 B5 | G5 . . . . .  |
          E5 . G5 . D6 .  | C6 . . B5 A5 .  | F5 E5 D5 . A5 . | G5 . . . D5 . |
          A5 . C6 . E6 .  | D6 . . B5 G5 .  | B5 . G5 . E5 G5 | A5 . . . . G5 |
          F5 . A5 . D6 C6 | Ab5 . . G5 F5 . | E5 . G5 . D5 .  | C5 . . . . .  |
      - instrument: harp
        volume: 0.3
        pan: -0.4
        notes: |
          . . G3+C4+E4 . x? .        | . . A3+C4+E4 . x? .  |
          . . A3+C4+F4 . x? .        | . . B3+D4+G4 . x? .  |
          . . B3+E4+G4 . x? .        | . . C4+E4+A4 . x? .  |
          . . A3+D4+F4 . x? .        | . . B3+D4+F4 . x? .  |
          . . A3+C4+F4 . x? .        | . . B3+D4+G4 . x? .  |
          . . B3+E4+G4 . x? .        | . . A3+C4+E4 . x? .  |
          . . A3+D4+F4 . x? .        | . . Ab3+C4+F4 . x? . |
          . . G3+C4+E4 . G3+B3+F4? . | . . G3+C4+E4 . x? .  |
      - instrument: pad
        volume: 0.2
        pan: 0.45
        notes: |
          G4 - - - - - | A4 - - - - -  | C5 - - - - - | B4 - - - - - |
          G4 - - - - - | E4 - - - - -  | F4 - - - - - | G4 - - - - - |
          A4 - - - - - | B4 - - - - -  | G4 - - - - - | C5 - - - - - |
          A4 - - - - - | Ab4 - - - - - | G4 - - - - - | E4 - - - - - |
      - instrument: bass
        volume: 0.8
        notes: |
          C3 - - - . . | A2 - - - . . | F2 - - - . .  | G2 - - - F2? - |
          E2 - - - . . | A2 - - - . . | D2 - - - . .  | G2 - - - . .   |
          F2 - - - . . | G2 - - - . . | E2 - - - . .  | A2 - - - . .   |
          D2 - - - . . | F2 - - - . . | G2 - - - G2 - | C2 - - - G2? - |
