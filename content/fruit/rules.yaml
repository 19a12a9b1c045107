version: 1

seconds: 25
gravity: 9.81
floor: -6
combo: 3
combo_gap: 0.5

arm:
  x: [-8, 6]
  y: -3.6
  z: [3, 4]
  speed: 10
  angle: [68, 82]
  lift: 1.25
  lift_rounds: 15
  stagger: 0.25
  last_call: 22

# The highest cheese peaks at y = 8.1 in the first round and 21.1 in the last. Each view keeps all
# of it under the scoreboard, with the counter along the bottom.
first_view: {position: [0, 1.5, 23], target: [0, 2.6, 3.5]}
last_view: {position: [0, 4, 38], target: [0, 8.8, 3.5]}

kinds:
  - {name: banana, half: banana_half, points: 1, pace: 1, size: [2.7, 3.1],
     pale: "#ffe838", deep: "#ffd21a", juice: "#fff2a0", shown_at: [3.3, 6.3, 7]}
  - {name: burger, half: burger_half, points: 2, pace: 1.08, size: [2.2, 2.6],
     pale: "#f0a040", deep: "#dc8028", juice: "#f03a28", shown_at: [7.3, 6.3, 7]}
  - {name: cheese, half: cheese_half, points: 3, pace: 1.16, size: [2.1, 2.4],
     pale: "#ffd040", deep: "#ffbc24", juice: "#ffb81f", shown_at: [3.3, 1.5, 7]}
  - {name: bomb, points: -10, pace: 1.05, size: [2.3, 2.5],
     pale: "#3c3850", deep: "#2a2738", juice: "#ff7a1f", shown_at: [7.3, 1.5, 7]}

rounds:
  - {target: 24, offer: 2, scale: 1, volley: [1, 3], odds: [5, 3, 2], bombs: 2}
  - {target: 32, offer: 1.9, scale: 1, volley: [1, 4], odds: [5, 3, 2], bombs: 3}
  - {target: 40, offer: 1.7, scale: 1, volley: [2, 5], odds: [5, 3, 2], bombs: 4}
  - {target: 48, offer: 1.6, scale: 1, volley: [3, 6], odds: [5, 3, 2], bombs: 6}
  - {target: 56, offer: 1.5, scale: 0.95, volley: [3, 6], odds: [5, 3, 2], bombs: 8}
  - {target: 64, offer: 1.5, scale: 0.88, volley: [2, 6], odds: [6, 3, 2], bombs: 11}
  - {target: 72, offer: 1.5, scale: 0.82, volley: [2, 5], odds: [6, 3, 2], bombs: 15}
  - {target: 80, offer: 1.5, scale: 0.78, volley: [2, 5], odds: [6, 3, 2], bombs: 19}
  - {target: 88, offer: 1.5, scale: 0.76, volley: [2, 5], odds: [6, 3, 2], bombs: 22}
  - {target: 96, offer: 1.5, scale: 0.74, volley: [2, 4], odds: [6, 3, 2], bombs: 26}
