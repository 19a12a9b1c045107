# For sound.c. Nothing here is a recording: the mixer makes each sound as it plays.
sounds:
  chime:
    volume: 0.25
    reverb: 0.4
    vary: 0
    layers:
      - {pitch: 523.25, decay: 1.4}
      - {pitch: 523.25, ratio: 4, volume: 0.25, decay: 0.3}
  backing:
    volume: 0.05
    reverb: 0.3
    tempo: 96
    tracks:
      - {instrument: harp, notes: C4 G4 E4 G4 C4 G4 E4 G4 | A3 E4 C4 E4 F3 C4 G3 D4}
      - {instrument: bass, notes: C3 - - . C3 - . . | A2 - - . F2 - G2 -}
