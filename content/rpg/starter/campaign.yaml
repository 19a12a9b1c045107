# yaml-language-server: $schema=campaign.schema.json
# Start reading here. A campaign is every .yaml file in this folder; their names are up to you.
# After each change, `troupe check` on the folder lists any faults, with their lines.
#
#   story.yaml    quests, cutscenes, achievements, endings
#   people.yaml   NPCs and what they say
#   places.yaml   maps and the objects on them
#   items.yaml    items, loot, the shop and recipes
#   skills.yaml   the hero's skills, and statuses
#   enemies.yaml  enemies and their attacks
#   rules.yaml    stats, elements, slots and the like
#   prefabs/      this story's own art
version: 1

campaign:
  id: starter # names its saves, so keep it once people have played
  # A text is one string, or one for each language.
  title: {en: The Borrowed Flame, zh: 借来的火}
  tagline: {en: Someone has walked off with the village fire., zh: 村里的长明火被人端走了。}
  start: village/start # the map `village`, at its spawn point named `start`
  on_start: {cutscene: cold_beacon}

hero:
  name: {en: Wren, zh: 小鹪}
  prefab: wren
  items: {old_sword: 1, potion: 3}
  gold: 15
