version: 1

hop_seconds: 0.36
hop_height: 1.3
crossing_seconds: 1.3

# The river runs along z. The start bank is at -x, and the goal at +x.
bank: 5.7
spacing: [1.3, 1.9]
fov: 42
min_aspect: 1.5
lead: 2.4

boats:
  - {prefab: skiff, mooring: 2.5, seats: [[0.55, -0.45, 0], [-0.55, -0.45, 0]]}
  - {prefab: launch, mooring: 2.1, seats: [[1.02, -0.45, 0], [0, -0.45, 0], [-1.02, -0.45, 0]]}
  - prefab: barge
    mooring: 2
    seats: [[0.28, -0.45, -0.55], [-0.28, -0.45, 0.55], [0.84, -0.45, 0.5], [-0.84, -0.45, -0.5],
            [1.36, -0.45, -0.3], [-1.36, -0.45, 0.3]]

layouts:
  - up_to: 3
    columns: 3
    aisle: 3.6
    title: {position: [-9.3, 5.4, 14], target: [-9.3, 0.6, 0]}
    overview: {position: [0, 7.2, 18.4], target: [0, 2.7, 0]}
    follow: {position: [0, 5.4, 11.6], target: [0, 1.4, 0]}
  - up_to: 6
    columns: 3
    aisle: 3
    title: {position: [-10.2, 7.5, 16], target: [-10.2, 0, 0]}
    overview: {position: [0, 10, 20], target: [0, 2.2, 0]}
    follow: {position: [0, 7.4, 13.6], target: [0, 1, 0]}
  - up_to: 12
    columns: 4
    aisle: 2.4
    title: {position: [-11.5, 11, 19], target: [-11.5, -0.6, 0]}
    overview: {position: [0, 14, 21.6], target: [0, 1.2, 0]}
    follow: {position: [0, 11, 17], target: [0, 0.4, 0]}

# By the fewest crossings, and then by the size of the party.
levels:
  - {name: first_ferry, setup: {priests: 2, devils: 1, seats: 2}}
  - {name: even_odds, setup: {priests: 2, devils: 2, seats: 2}}
  - {name: spare_seat, setup: {priests: 3, devils: 3, seats: 3}}
  - {name: upper_hand, setup: {priests: 3, devils: 2, seats: 2}}
  - {name: the_barge, setup: {priests: 5, devils: 5, seats: 4}}
  - {name: four_by_four, setup: {priests: 4, devils: 4, seats: 3}}
  - {name: old_riddle, setup: {priests: 3, devils: 3, seats: 2}}
  - {name: narrow_way, setup: {priests: 5, devils: 5, seats: 3}}
  - {name: procession, setup: {priests: 8, devils: 8, seats: 4}}
  - {name: vespers, setup: {priests: 5, devils: 4, seats: 2, time_limit: 120}}
  - {name: pilgrimage, setup: {priests: 11, devils: 11, seats: 5, time_limit: 240}}
  - {name: exodus, setup: {priests: 12, devils: 12, seats: 4, time_limit: 240}}
