humanoid:
  children:
    - {tag: hips, shape: capsule, size: [0.6, 1.8, 0.6], position: [0, 0.9, 0]}
hero: {prefab: humanoid, color: "#3f7fc4"}
villager: {prefab: humanoid, color: "#b9763c"}
skeleton: {prefab: humanoid, color: "#6b4a86"}
