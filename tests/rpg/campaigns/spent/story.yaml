# It cannot be finished, for a reason that `troupe check` cannot see: the toll takes the only coin,
# which the well needs too.
version: 1
campaign: {title: Spent, start: cave}
hero: {items: {coin: 1}}
maps:
  cave:
    dungeon: {rooms: 2, at_start: {object: toll}, locks: bars, at_end: {object: well}}
items:
  coin: {type: story}
objects:
  toll: {kind: lever, key: coin, do: [{take: coin}, {open: bars}]}
  bars: {kind: door, sealed: true}
  well: {kind: shrine, key: coin}
quests:
  wish: {starts: always, stages: {throw: {goals: {use: well}}}, rewards: {end: granted}}
endings:
  granted: {name: Granted}
