sun_bolt: {prefab: fireball}
spark: {prefab: ice_shard}
pumpkin: {prefab: fireball}
spit: {prefab: fireball}
brass_bolt: {prefab: arrow}
snowball: {prefab: ice_shard}
