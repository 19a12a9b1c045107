version: 1

slots:
  hand: {name: {en: Hand, zh: 手持}}
  body: {name: {en: Body, zh: 身体}}
  head: {name: {en: Head, zh: 头部}}
  neck: {name: {en: Neck, zh: 颈部}}
  charm: {name: {en: Charm, zh: 护符}}

item_types:
  weapon: {name: {en: Weapon, zh: 武器}, slot: hand}
  armor: {name: {en: Armour, zh: 护甲}, slot: body}
  helmet: {name: {en: Helmet, zh: 头盔}, slot: head}
  accessory: {name: {en: Accessory, zh: 首饰}, slot: neck}
  trinket: {name: {en: Trinket, zh: 饰品}, slot: charm}
  consumable: {name: {en: Consumable, zh: 消耗品}, use: once, stack: 20}
  reusable: {name: {en: Tool, zh: 道具}, use: again}
  story: {name: {en: Story item, zh: 剧情物品}, bound: true, stack: 99}
  material: {name: {en: Material, zh: 材料}, stack: 99}

rarities:
  common: {name: {en: Common, zh: 普通}, color: "#e8e4da", weight: 70}
  magic: {name: {en: Magic, zh: 魔法}, color: "#7fa8ff", affixes: 1, weight: 24, price: 2}
  rare: {name: {en: Rare, zh: 稀有}, color: "#ffd84f", affixes: 2, weight: 6, price: 4}
  unique: {name: {en: Unique, zh: 传奇}, color: "#ff9440"}
