version: 1

hero: hero
marker: walk_marker
refusal: refusal_marker

kinds:
  - {class_name: npc, prefab: villager, tag: npc, range: 2}
  - {class_name: enemy, prefab: skeleton, tag: enemy, hostile: true}
  - {class_name: item, prefab: potion, tag: item, range: 3, size: [0.7, 0.7, 0.7]}
  - {class_name: harvest, prefab: herb, size: [0.8, 0.7, 0.8]}
  - {class_name: chest, prefab: chest, size: [1, 0.9, 0.9], solid: true}
  - {class_name: door, prefab: door, size: [1, 2.4, 0.5], solid: true}
  - {class_name: portal, prefab: portal, size: [1.6, 2.4, 0.8]}
  - {class_name: trigger, prefab: shrine, size: [1, 1.6, 1]}
