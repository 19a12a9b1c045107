version: 1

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
