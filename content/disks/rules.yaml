version: 1

disk: disk
gravity: 5
volley_gap: 0.6
away: [0, 0.75]
wind: [-7, 7]

classes:
  - &clay {name: clay, points: 10, size: [3, 4], pace: 1,
           colors: ["#ff4a1f", "#ff8a12"]}
  - &swift {name: swift, marks: inner_ring, points: 20, size: [2.3, 3], pace: 1.1,
            colors: ["#ff2e88", "#c838f0"]}
  - &ace {name: ace, marks: star, points: 30, size: [2, 2.3], pace: 1.2,
          colors: ["#ffc400", "#ffe81a"]}

trials:
  - pass: 60
    volley: 1
    classes: [*clay]
    traps:
      - &left_lob {from: [-10, 0.8, -2], speed: [10.5, 12], angle: [66, 76]}
      - &right_lob {from: [10, 0.8, -2], speed: [10.5, 12], angle: [66, 76]}
      - &middle_lob {from: [0, 0.8, -6], speed: [10.5, 12], angle: [78, 102]}
  - pass: 60
    volley: [1, 2]
    classes: [*clay, *clay, *swift]
    traps:
      - *left_lob
      - &right_float {from: [15, 10, 5], speed: [6.5, 8.5], angle: [22, 42]}
      - *right_lob
      - &left_float {from: [-15, 10, 5], speed: [6.5, 8.5], angle: [22, 42]}
  - pass: 65
    volley: 2
    classes: [*clay, *swift]
    traps: [*left_lob, *right_float, *middle_lob, *left_float, *right_lob]
  - pass: 70
    volley: 2
    classes: [*clay, *swift, *swift]
    traps:
      - &left_arc {from: [-10, 0.8, -2], speed: [11.5, 13], angle: [50, 64]}
      - &right_cross {from: [15, 10, 5], speed: [9, 12], angle: [12, 32]}
      - &left_cross {from: [-15, 10, 5], speed: [9, 12], angle: [12, 32]}
      - &right_arc {from: [10, 0.8, -2], speed: [11.5, 13], angle: [50, 64]}
  - pass: 70
    volley: [2, 3]
    classes: [*clay, *swift, *swift, *ace]
    traps: [*left_arc, *right_cross, *middle_lob, *left_cross, *right_arc]
  - pass: 75
    volley: 3
    classes: [*clay, *swift, *ace]
    traps: [*left_arc, *right_cross, *middle_lob, *left_cross, *right_arc]
  - pass: 80
    volley: 3
    classes: [*swift, *swift, *ace]
    traps:
      - &left_drive {from: [-15, 10, 5], speed: [12, 15], angle: [6, 22]}
      - *right_arc
      - *left_arc
      - &right_drive {from: [15, 10, 5], speed: [12, 15], angle: [6, 22]}
  - pass: 80
    volley: [3, 4]
    classes: [*swift, *ace]
    traps: [*left_drive, *right_arc, *middle_lob, *left_arc, *right_drive]
  - pass: 85
    volley: [3, 4]
    classes: [*swift, *ace, *ace]
    traps:
      - *left_drive
      - &right_skim {from: [10, 0.8, -2], speed: [12.5, 14.5], angle: [38, 50]}
      - *right_drive
      - &left_skim {from: [-10, 0.8, -2], speed: [12.5, 14.5], angle: [38, 50]}
      - *middle_lob
  - pass: 90
    volley: 4
    classes: [*ace]
    traps: [*left_drive, *right_skim, *right_drive, *left_skim]

sudden_death:
  disk:
    name: clay
    points: 10
    size: [2, 4]
    colors: ["#ffe81a", "#ff8a12", "#ff3b30", "#ff2e88", "#c838f0", "#7a4dff"]
  from: [-15, 10, 5]
  across: [5, 20]
  up: [2.5, 5]
