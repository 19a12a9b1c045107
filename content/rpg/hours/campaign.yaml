# The Spilled Hours. `troupe check` on this folder lists any faults, with their lines.
#
#   quests.yaml        the main line, then the side quests
#   people/            NPCs and what they say, by where they stand
#   cutscenes.yaml     the scenes on the way
#   endings.yaml       the two endings and their scenes
#   objects.yaml       what stands on the Tiled maps, which regions.yaml lists
#   waystones.yaml     travel
#   dungeons.yaml      the three generated floors, and what stands on them
version: 1

campaign:
  id: hours
  title: {en: The Spilled Hours, zh: 散落的时辰}
  tagline: {en: Time has stopped. The post has not., zh: 时间停了，信还得送。}
  start: lane/start
  on_start: {cutscene: opening}

hero:
  name: {en: Courier, zh: 邮差}
  prefab: courier_with_pockets
  items: {letter: 1, potion: 3}
  gold: 12
