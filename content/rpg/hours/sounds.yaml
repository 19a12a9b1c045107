# Tock's tune opens on the notes 1 3 5, 4 3 2 of its scale. Each region's music bends it.
version: 1

instruments:
  music_box:
    - {attack: 0.001, decay: 1.5}
    - {ratio: 3, volume: 0.14, attack: 0.001, decay: 0.4}
    - {ratio: 6.3, volume: 0.07, attack: 0.001, decay: 0.08}
  reed:
    - {wave: square, volume: 0.55, attack: 0.04, decay: 0.8, sustain: 0.6, release: 0.1,
       vibrato: [5, 0.07], filter: low, cutoff: 1500}
  fiddle:
    - {wave: saw, volume: 0.7, attack: 0.03, decay: 0.5, sustain: 0.6, release: 0.08,
       vibrato: [6, 0.1], filter: low, cutoff: 2300}
  glass:
    - {attack: 0.25, decay: 2, sustain: 0.5, release: 1.2, vibrato: [4, 0.04]}
    - {ratio: 2.003, volume: 0.25, attack: 0.4, decay: 2, sustain: 0.4, release: 1.2}
  tower_bell:
    - {attack: 0.001, decay: 4}
    - {ratio: 0.5, volume: 0.5, attack: 0.001, decay: 5}
    - {ratio: 1.19, volume: 0.4, attack: 0.001, decay: 2.4}
    - {ratio: 2.5, volume: 0.2, attack: 0.001, decay: 1}
  anvil:
    - {attack: 0.001, decay: 0.3}
    - {ratio: 2.76, volume: 0.5, attack: 0.001, decay: 0.16}
    - {wave: noise, volume: 0.6, attack: 0.001, decay: 0.04, filter: high, cutoff: 3000}
  war_drum:
    - {slide: -9, glide: 0.12, attack: 0.001, decay: 0.5}
    - {wave: noise, volume: 0.5, attack: 0.001, decay: 0.07, filter: low, cutoff: 900}
  leaves:
    - {wave: noise, attack: 2, sustain: 1, release: 2.5, filter: band, cutoff: 650, sweep: 6}
  cold_wind:
    - {wave: noise, attack: 1.8, sustain: 1, release: 2.5, filter: band, cutoff: 420, sweep: 10,
       resonance: 5}
  bird:
    - {slide: 4, glide: 0.05, attack: 0.01, decay: 0.09, count: 3, every: 0.12, step: -1, fade: 0.2}
  cicada:
    - {wave: noise, attack: 0.01, decay: 0.06, filter: band, cutoff: 5200, resonance: 7, count: 16,
       every: 0.06, fade: 0.06}
  cricket:
    - {attack: 0.006, decay: 0.045, count: 3, every: 0.06}
  frog:
    - {wave: saw, slide: 3, decay: 0.05, filter: band, cutoff: 650, resonance: 4, count: 5,
       every: 0.04, fade: 0.1}
  drip:
    - {slide: 10, glide: 0.04, decay: 0.13, count: 2, every: 0.37, fade: 0.7}
  hum:
    - {wave: triangle, attack: 1.5, sustain: 1, release: 1.5, filter: low, cutoff: 240}

sounds:
  # Effects
  bell:
    volume: 0.13
    vary: 0
    reverb: 0.5
    tempo: 60
    tracks: [{instrument: tower_bell, notes: D4}]
  zap:
    volume: 0.2
    vary: 2
    reverb: 0.15
    layers:
      - {wave: saw, pitch: 1500, volume: 0.5, slide: -20, decay: 0.07, count: 4, every: 0.04,
         scatter: 5, fade: 0.2}
      - {wave: noise, volume: 0.6, attack: 0.001, decay: 0.22, filter: high, cutoff: 4200}
  splash:
    volume: 0.26
    vary: 2
    layers:
      - {wave: noise, attack: 0.008, decay: 0.4, filter: band, cutoff: 1700, sweep: -14}
      - {pitch: 260, volume: 0.5, delay: 0.04, slide: 12, decay: 0.09, count: 4, every: 0.07,
         scatter: 5, fade: 0.2}
  croak:
    volume: 0.42
    vary: 2
    layers:
      - {wave: saw, pitch: 105, slide: 4, decay: 0.07, filter: band, cutoff: 520, resonance: 3,
         count: 7, every: 0.04, step: 0.5}
  buzz:
    volume: 0.2
    vary: 2
    layers:
      - {wave: saw, pitch: 190, slide: 5, attack: 0.05, decay: 0.5, vibrato: [28, 0.7],
         filter: band, cutoff: 1300}
  growl:
    volume: 0.26
    vary: 2
    layers:
      - {wave: saw, pitch: 78, slide: -4, attack: 0.05, decay: 0.7, vibrato: [24, 1.6], filter: low,
         cutoff: 620, resonance: 2}
      - {wave: noise, volume: 0.6, attack: 0.05, decay: 0.5, filter: band, cutoff: 380}
  howl:
    volume: 0.12
    vary: 1
    reverb: 0.55
    layers:
      - {wave: triangle, pitch: 330, slide: 7, glide: 0.3, attack: 0.15, decay: 1.4, vibrato: [5, 0.2]}
      - {wave: triangle, pitch: 494, volume: 0.6, delay: 0.5, slide: -5, attack: 0.15, decay: 1.3}
  slam:
    volume: 0.3
    vary: 1.5
    reverb: 0.3
    layers:
      - {pitch: 105, slide: -16, glide: 0.2, attack: 0.001, decay: 0.65}
      - {wave: noise, volume: 1.2, attack: 0.001, decay: 0.45, filter: low, cutoff: 1100, sweep: -24}
  burst:
    volume: 0.26
    vary: 2
    reverb: 0.25
    layers:
      - {wave: noise, volume: 1.2, attack: 0.001, decay: 0.5, filter: low, cutoff: 3600, sweep: -34}
      - {pitch: 140, volume: 0.8, slide: -14, attack: 0.001, decay: 0.3}
      - {pitch: 2400, volume: 0.18, delay: 0.1, attack: 0.001, decay: 0.1, count: 5, every: 0.07,
         scatter: 6, fade: 0.2}
  bolt:
    volume: 0.2
    vary: 1.5
    layers:
      - {wave: saw, pitch: 170, volume: 0.7, slide: -3, attack: 0.001, decay: 0.22, filter: low,
         cutoff: 2400, sweep: -24}
      - {wave: noise, delay: 0.02, decay: 0.16, filter: band, cutoff: 3400, sweep: -10, resonance: 3}
  mend:
    volume: 0.11
    reverb: 0.35
    layers:
      - {pitch: 880, attack: 0.001, decay: 0.35, count: 4, every: 0.08, step: 4}
      - {wave: noise, volume: 0.7, decay: 0.025, filter: band, cutoff: 3000, count: 4, every: 0.08}
  gears:
    volume: 0.3
    vary: 1
    reverb: 0.25
    layers:
      - {wave: noise, attack: 0.001, decay: 0.04, filter: band, cutoff: 1700, resonance: 4,
         count: 10, every: 0.075}
      - {wave: saw, pitch: 62, volume: 0.35, slide: 5, attack: 0.1, decay: 1, filter: low, cutoff: 420}
      - {wave: triangle, pitch: 130, volume: 0.7, delay: 0.78, slide: -6, attack: 0.001, decay: 0.25}
  drum:
    volume: 0.22
    vary: 0.5
    reverb: 0.3
    tempo: 190
    tracks: [{instrument: war_drum, notes: A2 . A2? A2 E2!}]
  whoosh:
    volume: 0.26
    vary: 1.5
    layers:
      - {wave: noise, attack: 0.08, decay: 0.22, filter: band, cutoff: 480, sweep: 22, resonance: 2,
         count: 2, every: 0.15}
  summon:
    volume: 0.13
    reverb: 0.35
    layers:
      - {wave: noise, volume: 1.6, attack: 0.001, decay: 0.03, filter: band, cutoff: 2400,
         resonance: 3, count: 6, every: 0.05}
      - {wave: triangle, pitch: 392, delay: 0.28, decay: 0.5, count: 3, every: 0.07, step: 6}

  # A walking tune in F.
  road:
    volume: 0.058
    reverb: 0.3
    tempo: 92
    swing: 0.18
    tracks:
      - instrument: flute
        volume: 0.75
        notes: |
          F4 - A4 - C5 - - .   | Bb4 - A4 - G4 - - .  | A4 - F4 - D5 - C5 A4  | G4 - - - . . C4 E4 |
          F4 - A4 - C5 - F5 -  | D5 - C5 Bb4 A4 - F4 - | G4 - Bb4 D5 C5 - E4 - | F4 - - - - - . . |
          D5 - - E5 F5 - D5 -  | C5 - A4 - F4 - A4 C5 | Bb4 - - C5 D5 - Bb4 - | G4 - - A4 G4 - . . |
          . . . . . . . .      | . . . . . . . .      | . . . . . . . .       | . . . . . . . . |
      - instrument: music_box
        volume: 0.5
        pan: 0.3
        notes: |
          . . . . . . . .     | . . . . . . . .      | . . . . . . . .     | . . . . . . . . |
          . . . . . . . .     | . . . . . . . .      | . . . . . . . .     | . . . . C6? A5? F5? . |
          . . . . . . . .     | . . . . . . . .      | . . . . . . . .     | . . . . . . . . |
          F5 . A5 . C6 . . .  | Bb5 . A5 . G5 . F5 . | G5 . D6 . C6 . E5 . | F5 . . . . . . . |
      - instrument: pluck
        volume: 0.4
        pan: -0.35
        notes: |
          F3 . A3+C4? . C3 . A3+C4? .   | G3 . Bb3+D4? . C3 . G3+E4? . |
          F3 . A3+C4? . D3 . A3+F4? .   | C3 . G3+E4? . G3 . C4+E4? . |
          F3 . A3+C4? . C3 . A3+C4? .   | Bb2 . Bb3+D4? . F3 . A3+C4? . |
          G3 . Bb3+D4? . C3 . G3+E4? .  | F3 . A3+C4? . F3 . . . |
          Bb2 . Bb3+D4? . F3 . Bb3+D4? . | F3 . A3+C4? . C3 . A3+C4? . |
          G3 . Bb3+D4? . D3 . Bb3+D4? . | C3 . G3+E4? . G3 . C4+E4? . |
          F3 . A3+C4? . C3 . A3+C4? .   | Bb2 . Bb3+D4? . F3 . Bb3+D4? . |
          G3 . Bb3+D4? . C3 . G3+E4? .  | F3 . A3+C4? . F3 . . . |
      - {instrument: brush, volume: 0.16, pan: 0.4, notes: . . x . . . x x?}

  # The tune whole, as an evening waltz in D.
  dialbrook:
    volume: 0.075
    reverb: 0.35
    tempo: 108
    tracks:
      - instrument: reed
        volume: 0.7
        notes: &tune |
          D5 - F#5 - A5 -  | G5 - - F#5 E5 - | F#5 - D5 - B4 -  | A4 - - - . . |
          B4 - D5 - G5 -   | F#5 - - E5 D5 - | E5 - G5 - F#5 -  | E5 - - - . . |
          D5 - F#5 - A5 -  | B5 - - A5 G5 -  | A5 - F#5 - D5 -  | B4 - - - . . |
          G5 - F#5 - E5 -  | F#5 - - D5 A4 - | B4 - E5 - C#5 -  | D5 - - - . . |
          B4 - - C#5 D5 -  | F#5 - - - C#5 - | D5 - - E5 G5 -   | F#5 - - - . . |
          G5 - - A5 B5 -   | A5 - F#5 - D5 - | E5 - - F#5 G#5 - | A5 - - - . . |
      - instrument: harp
        volume: 0.32
        pan: -0.4
        notes: &waltz |
          . . A3+F#4 . x? . | . . A3+E4 . x? .  | . . B3+F#4 . x? . | . . A3+C#4 . x? . |
          . . B3+G4 . x? .  | . . A3+F#4 . x? . | . . B3+G4 . x? .  | . . C#4+E4 . x? . |
          . . A3+F#4 . x? . | . . B3+G4 . x? .  | . . A3+F#4 . x? . | . . B3+F#4 . x? . |
          . . B3+G4 . x? .  | . . A3+F#4 . x? . | . . B3+G4 . A3+G4? . | . . A3+F#4 . . . |
          . . B3+F#4 . x? . | . . A3+F#4 . x? . | . . B3+G4 . x? .  | . . A3+F#4 . x? . |
          . . B3+G4 . x? .  | . . A3+F#4 . x? . | . . B3+G#4 . x? . | . . C#4+E4 . C#4+G4? . |
      - instrument: bass
        volume: 0.7
        notes: &waltz_bass |
          D2 - - . . . | C#2 - - . . . | B1 - - . . . | F#2 - - . . . |
          G2 - - . . . | D2 - - . . .  | E2 - - . . . | A2 - - . . . |
          D2 - - . . . | G2 - - . . .  | F#2 - - . . . | B1 - - . . . |
          E2 - - . . . | A2 - - . . .  | E2 - - . A2 - | D2 - - - . . |
          B1 - - . . . | F#2 - - . . . | G2 - - . . . | D2 - - . . . |
          E2 - - . . . | F#2 - - . . . | E2 - - . . . | A2 - - . A1 - |

  # A jig in A, with a flat seventh.
  meadow:
    volume: 0.085
    reverb: 0.22
    tempo: 104
    steps: 3
    tracks:
      - instrument: fiddle
        volume: 0.7
        notes: |
          A4 C#5 E5 D5 C#5 B4 | C#5 - A4 A4 - E4  | G4 B4 D5 G5 - D5   | B4 - G4 B4 C#5 D5 |
          A4 C#5 E5 A5 - E5   | F#5 - D5 F#5 G5 A5 | G5 - D5 B4 A4 G4  | A4 - - - . . |
          . . . . . .         | . . . . . .       | . . . . . .        | . . . . . . |
          . . . . . .         | . . . . . .       | . . . . . .        | . . . . . E5 |
          F#5 - A5 F#5 E5 D5  | E5 - C#5 A4 - C#5 | D5 - G5 D5 C#5 B4  | C#5 - E5 A5 - G5 |
          F#5 - A5 F#5 E5 D5  | E5 - A5 E5 - C#5  | D5 B4 G4 B4 - D5   | A4 - - - . . |
      - instrument: flute
        volume: 0.6
        pan: 0.3
        notes: |
          . . . . . .        | . . . . . .       | . . . . . .      | . . . . . . |
          . . . . . .        | . . . . . .       | . . . . . .      | . . . . . . |
          A5 - - E5 - -      | C#6 - B5 A5 - -   | B5 - - G5 - -    | D5 - G5 B5 - - |
          A5 - - C#6 - -     | D6 - A5 F#5 - -   | G5 - B5 D6 - B5  | A5 - - - . . |
          . . . . . .        | . . . . . .       | . . . . . .      | . . . . . . |
          A5? - - - - -      | C#6? - - - - -    | B5? - - G5? - -  | E5? - - - . . |
      - instrument: pluck
        volume: 0.42
        pan: -0.4
        notes: |
          A2 . A3+E4? E3 . x? | A2 . A3+E4? E3 . x?  | G2 . G3+D4? D3 . x? | G2 . G3+D4? D3 . x? |
          A2 . A3+E4? E3 . x? | D3 . A3+F#4? A2 . x? | G2 . G3+D4? D3 . x? | A2 . A3+E4? A2 . . |
          A2 . A3+E4? E3 . x? | A2 . A3+E4? E3 . x?  | G2 . G3+D4? D3 . x? | G2 . G3+D4? D3 . x? |
          A2 . A3+E4? E3 . x? | D3 . A3+F#4? A2 . x? | G2 . G3+D4? D3 . x? | A2 . A3+E4? A2 . . |
          D3 . A3+F#4? A2 . x? | A2 . A3+E4? E3 . x? | G2 . G3+D4? D3 . x? | A2 . A3+E4? E3 . x? |
          D3 . A3+F#4? A2 . x? | A2 . A3+E4? E3 . x? | G2 . G3+D4? D3 . x? | A2 . A3+E4? A2 . . |
      - {instrument: kick, volume: 0.4, notes: x . . x? . .}
      - {instrument: shaker, volume: 0.2, pan: 0.5, notes: . . x? x . x?}

  # On tiptoe, in D minor.
  marsh:
    volume: 0.065
    reverb: 0.55
    tempo: 72
    swing: 0.28
    tracks:
      - instrument: marimba
        volume: 0.7
        pan: 0.25
        notes: |
          D4 . F4 . A4 . . G#4 | G4 . . F4 E4 . . .   | F4 . D4 . Bb3 . D4 F4 | E4 . . C#4 A3 . . . |
          D4 . F4 . A4 . D5 .  | Bb4 . . A4 G4 . . .  | A4 . F4 . E4 . C#4 .  | D4 . . . . . . . |
          . . . . . . . .      | . . . . Bb4? . G4? . | . . . . . . . .       | . . . . E4? . C#4? . |
          . . . . . . . .      | . . . . G4? . D4? .  | . . . . . . . .       | . . A3? . D4? . . . |
      - instrument: glass
        volume: 0.4
        pan: -0.3
        notes: |
          . . . . . . . .      | . . . . . . . .     | . . . . . . . .      | . . . . . . . . |
          . . . . . . . .      | . . . . . . . .     | . . . . . . . .      | . . . . . . . . |
          A5 - - - F5 - - -    | G5 - - - - - . .    | F5 - - - D5 - - -    | E5 - - - - - . . |
          F5 - - - A5 - - -    | Bb5 - - - - - . .   | A5 - - - C#5 - - -   | D5 - - - - - . . |
      - instrument: pad
        volume: 0.2
        notes: |
          F3+A3 - - - - - - - | G3+Bb3 - - - - - - - | F3+Bb3 - - - - - - - | E3+A3 - - - - - - - |
          F3+A3 - - - - - - - | G3+Bb3 - - - - - - - | F3+A3 - - - E3+A3 - - - | F3+A3 - - - - - - - |
      - instrument: bass
        volume: 0.8
        notes: |
          D2 . . D2? A2 . . . | G2 . . G2? D2 . . . | Bb1 . . Bb1? F2 . . . | A1 . . A1? E2 . . . |
          D2 . . D2? A2 . . . | G2 . . G2? D2 . . . | A2 . . . A1 . . .     | D2 . . . . . A1? . |

  # Thin air, in E with a raised fourth.
  pass:
    volume: 0.06
    reverb: 0.65
    tempo: 66
    tracks:
      - instrument: flute
        volume: 0.6
        notes: |
          E5 - G#5 - B5 - - -  | A#5 - - G#5 F#5 - - - | G#5 - - - E5 - C#5 - | B4 - - - - - . . |
          C#5 - E5 - A5 - - -  | G#5 - - F#5 E5 - B4 - | C#5 - - - F#5 - - -  | D#5 - - - - - . . |
          . . . . . . . .      | . . . . . . . .       | . . . . . . . .      | . . . . . . . . |
          E5 - - - C#6 - - -   | B5 - - - G#5 - - -    | F#5 - - - A5 - - -   | F#5 - - - - - . . |
      - instrument: music_box
        volume: 0.4
        pan: 0.45
        notes: |
          . . . B5 . E6? . G#6? | . . . C#6 . F#6? . . | . . . G#5 . C#6? . E6? | . . . D#6 . B5? . . |
          . . . A5 . C#6? . E6? | . . . B5 . G#6? . .  | . . . A5 . C#6? . F#6? | . . . B5 . F#6? . . |
      - instrument: harp
        volume: 0.4
        pan: -0.4
        notes: |
          E3 B3? E4? G#4? . . . . | E3 A#3? C#4? F#4? . . . . | C#3 G#3? C#4? E4? . . . . |
          G#2 D#3? G#3? B3? . . . . | A2 E3? A3? C#4? . . . . | E3 B3? E4? G#4? . . . . |
          F#3 C#4? F#4? A4? . . . . | B2 F#3? B3? D#4? . . . . |
      - instrument: glass
        volume: 0.2
        notes: |
          B3+G#4 - - - - - - - | A#3+F#4 - - - - - - - | G#3+E4 - - - - - - - | B3+D#4 - - - - - - - |
          A3+E4 - - - - - - -  | B3+G#4 - - - - - - -  | A3+F#4 - - - - - - - | B3+F#4 - - - - - - - |

  # Heavy weights on long chains, in C minor.
  vault:
    volume: 0.065
    reverb: 0.6
    tempo: 70
    tracks:
      - instrument: horn
        volume: 0.42
        pan: 0.2
        notes: |
          C4 - - - Eb4 - G4 - | F4 - - Eb4 D4 - - . | Eb4 - - - C4 - Ab3 - | G3 - - - - - . . |
          . . . . . . . .     | . . . . . . . .     | . . . . . . . .      | . . . . . . . . |
          G4 - - - C5 - - -   | Bb4 - - - F4 - - .  | Ab4 - - G4 Eb4 - C4 - | D4 - - - B3 - - . |
          . . . . . . . .     | . . . . . . . .     | . . . . . . . .      | . . . . . . . . |
      - instrument: harp
        volume: 0.4
        pan: -0.4
        notes: |
          . . G3? . . . Eb4? . | . . F3? . . . D4? .  | . . Eb3? . . . C4? . | . . D3? . . . B3? . |
          C4 . G4? . Eb5 . . . | D5 . Bb4? . F4 . . . | C5 . Ab4? . Eb4 . . . | D4 . G4? . B4 . . . |
      - instrument: bass
        volume: 0.85
        notes: C2 - - . G2? - - . | Bb1 - - . F2? - - . | Ab1 - - . Eb2? - - . | G1 - - . D2? - - .
      - {instrument: war_drum, volume: 0.4, notes: C2 . . . . . . C2?}

  # Drops that fall five to a bar, in B minor.
  cistern:
    volume: 0.085
    reverb: 0.7
    tempo: 84
    tracks:
      - instrument: marimba
        volume: 0.55
        pan: -0.35
        notes: |
          B3 F#4? D5? F#4? C#5 F#4? B4? . F#4? . | A3 E4? C#5? E4? B4 E4? A4? . E4? . |
          G3 D4? B4? D4? A4 D4? G4? . D4? .      | F#3 C#4? A#4? C#4? B4 C#4? F#4? . C#4? . |
      - instrument: glass
        volume: 0.45
        pan: 0.3
        notes: |
          . . . . . . . . . .        | . . . . . . . . . .          | . . . . . . . . . .        | . . . . . . . . . . |
          B4 - - - D5 - F#5 - - -    | E5 - - - - D5 C#5 - - -      | D5 - - - B4 - G4 - - -     | F#4 - - - - - - - . . |
          F#5 - - - B5 - - - - -     | A5 - - - E5 - - - - -        | G5 - - - F#5 - D5 - - -    | C#5 - - - - - - - . . |
      - instrument: bass
        volume: 0.7
        notes: B1 - - - - - . . . . | A1 - - - - - . . . . | G1 - - - - - . . . . | F#1 - - - - - . . . .

  # A machine at work, in G minor.
  works:
    volume: 0.075
    reverb: 0.35
    tempo: 100
    steps: 4
    tracks:
      - instrument: pluck
        volume: 0.45
        pan: -0.35
        notes: |
          G3 . D4? G3? Bb3 . D4? . G3 . D4? G3? Bb3 . A3? .  | F3 . C4? F3? A3 . C4? . F3 . C4? F3? A3 . G3? . |
          Eb3 . Bb3? Eb3? G3 . Bb3? . Eb3 . Bb3? Eb3? G3 . F3? . | D3 . A3? D3? F#3 . A3? . D3 . A3? D3? C4 . A3? . |
      - instrument: reed
        volume: 0.5
        pan: 0.25
        notes: |
          . . . . . . . . . . . . . . . .         | . . . . . . . . . . . . . . . . |
          . . . . . . . . . . . . . . . .         | . . . . . . . . . . . . . . . . |
          G4 - . . Bb4 - . . D5 - - - - - . .     | C5 - - - - - Bb4 . A4 - - - - - . . |
          Bb4 - . . G4 - . . Eb4 - - - G4 - . .   | F#4 - - - - - - - D4 - - - . . . . |
          G5 - . . D5 - . . Bb4 - D5 - G5 - . .   | F5 - - - - - C5 . A4 - - - C5 - . . |
          Eb5 - - - D5 - . . Bb4 - - - G4 - . .   | A4 - - - - - - - D5 - - - . . . . |
      - instrument: bass
        volume: 0.8
        notes: |
          G2 - . . . . G2? . G1 - . . . . . .    | F2 - . . . . F2? . F1 - . . . . . . |
          Eb2 - . . . . Eb2? . Bb1 - . . . . . . | D2 - . . . . D2? . A1 - . . D2? . . . |
      - {instrument: block, volume: 0.3, pan: 0.5, notes: D6 . . . G5 . . .}
      - {instrument: anvil, volume: 0.16, pan: -0.5, notes: . . . . . . . . . . . . D6 . . D6?}

  # The tune as a march, in D minor, under the tower's bell.
  warden:
    volume: 0.058
    reverb: 0.35
    tempo: 138
    tracks:
      - instrument: horn
        volume: 0.7
        notes: |
          D4! - F4 - A4 - - -   | G4 - - F4 E4 - C4 -  | F4 - D4 - Bb3 - D4 F4 | E4 - - - A3 - - . |
          D4! - F4 - A4 - D5 -  | C5 - - Bb4 G4 - E4 - | F4 - Bb4 - D5 - F5 -  | E5 - - - C#5 - - . |
          D5! - - A4 D5 - F5 -  | E5 - - C5 G4 - C5 -  | D5 - - Bb4 F4 - Bb4 - | A4 - C#5 - E5 - - . |
          F5! - E5 D5 A4 - F4 - | G4 - C5 - E5 - G5 -  | F5 - D5 - Bb4 - G4 -  | A4 - - - - - . . |
      - instrument: fiddle
        volume: 0.3
        pan: -0.4
        notes: |
          D3 A3? D4? A3? D3 A3? F4? A3?  | C3 G3? C4? G3? C3 G3? E4? G3? |
          Bb2 F3? Bb3? F3? Bb2 F3? D4? F3? | A2 E3? A3? E3? A2 E3? C#4? E3? |
      - instrument: bass
        volume: 0.8
        notes: D2 . D2? D2 . D2? D2 . | C2 . C2? C2 . C2? C2 . | Bb1 . Bb1? Bb1 . Bb1? Bb1 . | A1 . A1? A1 . A1? E2 .
      - instrument: tower_bell
        volume: 0.3
        pan: 0.3
        notes: D5 . . . . . . . | . . . . . . . . | . . . . . . . . | A4 . . . . . . .
      - {instrument: war_drum, volume: 0.55, notes: D2! . . D2? D2 . A2? A2?}
      - {instrument: brush, volume: 0.25, pan: 0.4, notes: . . x . . . x x?}

  # The tune whole again, on Tock's own music box.
  finale:
    volume: 0.07
    reverb: 0.5
    tempo: 84
    tracks:
      - {instrument: music_box, volume: 0.8, notes: *tune}
      - {instrument: flute, volume: 0.25, pan: 0.3, transpose: -12, notes: *tune}
      - {instrument: harp, volume: 0.25, pan: -0.4, notes: *waltz}
      - {instrument: bass, volume: 0.5, notes: *waltz_bass}

  # Ambience. A step is half a second, and tracks of unequal lengths keep it from sounding looped.
  breeze:
    volume: 0.065
    reverb: 0.3
    tempo: 60
    tracks:
      - {instrument: leaves, pan: -0.5, notes: x - - - - - - - - - - - x? - - - - - - - - - - -}
      - {instrument: leaves, pan: 0.5, notes: x? - - - - - - x - - - - - - - - x? - - - - - - -}
      - {instrument: bird, volume: 0.3, pan: 0.6,
         notes: ". . . G7 . . . . . . . . . . D7? . E7 . . . . . . . . . . . . . . A7? . . . . . . . . F7 . . . . . . ."}
  cicadas:
    volume: 0.1
    reverb: 0.2
    tempo: 60
    tracks:
      - {instrument: leaves, volume: 0.6, notes: x - - - - - - - - - - - x? - - - - - - - - - - -}
      - {instrument: cicada, pan: -0.7, notes: x . x . x? . . . . . . . x? . x . . . . . . . . .}
      - {instrument: cicada, volume: 0.7, pan: 0.7, notes: . . . . . . . x . x? . . . . . . . . x . x . x? .}
  frogs:
    volume: 0.16
    reverb: 0.5
    tempo: 60
    tracks:
      - {instrument: leaves, volume: 0.4, notes: x - - - - - - - - - - - x? - - - - - - - - - - -}
      - {instrument: cricket, volume: 0.14, pan: 0.6, notes: C8 . x . x? . . . x . x? .}
      - {instrument: frog, volume: 1.6, pan: -0.6, notes: . A2 . x? . . . . . . . . . . F2 . . . . . . . . .}
      - {instrument: frog, volume: 1.2, pan: 0.4, notes: . . . . . . D3 . . . . . . . . . . . C3? C3 . . . .}
  gale:
    volume: 0.13
    reverb: 0.4
    tempo: 60
    tracks:
      - {instrument: cold_wind, pan: -0.7, notes: x - - - - - - - - x? - - - - - x! - - - - - - - -}
      - {instrument: cold_wind, pan: 0.7, notes: x? - - - - x - - - - - - - - - - - - x? - - - - -}
      - {instrument: leaves, volume: 0.3, notes: x - - - - - - - - - - -}
  drips:
    volume: 0.08
    reverb: 0.8
    tempo: 60
    tracks:
      - {instrument: hum, volume: 0.25, notes: B1 - - - - - - - - - - -}
      - {instrument: drip, volume: 0.5, pan: -0.6, notes: . F#6 . . . . B5? . . . . . . D6 . . . . . E6? . . . .}
      - {instrument: drip, volume: 0.4, pan: 0.6, notes: . . . . A5 . . . . . B6? . . . . . C#6 . . . . . G5 .}
  ticking:
    volume: 0.08
    reverb: 0.6
    tempo: 60
    tracks:
      - {instrument: hum, volume: 0.3, notes: D2 - - - - - - - - - - - - - - - - - - - - - - -}
      - {instrument: block, volume: 0.5, pan: -0.5, notes: D5 . . .}
      - {instrument: block, volume: 0.5, pan: 0.5, notes: . . A4 .}
