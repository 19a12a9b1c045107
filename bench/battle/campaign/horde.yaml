# Enemies that do not die, and a hero that hits all round it without a pause.
version: 1
campaign: {title: Horde, start: pit}
maps: {pit: {dungeon: {rooms: 3}}}
hero: {attack: storm}
statuses:
  chill: {duration: 1, damage: 1, bonuses: {move_speed: -20%}}
skills:
  storm: {kind: area, damage: 1, range: 0, radius: 5, knockback: 0.3, on_hit: {status: chill}}
  bite: {kind: strike, damage: 0.01, range: 1.5, windup: 0.5, recovery: 0.5}
  arrow: {kind: projectile, damage: 0.01, range: 12, speed: 15, windup: 0.6, recovery: 0.6}
enemies:
  grunt: {prefab: skeleton, sight: 25, leash: 99, skills: [bite], stats: {max_health: 999999}}
  archer:
    {prefab: skeleton, sight: 25, leash: 99, keep_away: 5, skills: [arrow], stats: {max_health: 999999}}
