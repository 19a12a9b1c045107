# Waystones heal, and lead to the others on maps that the hero has entered.
version: 1

objects:
  waystone:
    name: &waystone {en: Waystone, zh: 路石}
    kind: shrine
    prefab: waystone
    size: [1.2, 2.2, 1.2]
    solid: true
    do: [{heal: max_health}, {restore_mana: max_mana}, checkpoint, {talk: from_village}]
  meadow_waystone:
    name: *waystone
    kind: shrine
    prefab: waystone
    size: [1.2, 2.2, 1.2]
    solid: true
    do: [{heal: max_health}, {restore_mana: max_mana}, checkpoint, {talk: from_meadow}]
  marsh_waystone:
    name: *waystone
    kind: shrine
    prefab: waystone
    size: [1.2, 2.2, 1.2]
    solid: true
    do: [{heal: max_health}, {restore_mana: max_mana}, checkpoint, {talk: from_marsh}]
  pass_waystone:
    name: *waystone
    kind: shrine
    prefab: waystone
    size: [1.2, 2.2, 1.2]
    solid: true
    do: [{heal: max_health}, {restore_mana: max_mana}, checkpoint, {talk: from_pass}]
  clock_waystone:
    name: *waystone
    kind: shrine
    prefab: waystone
    size: [1.2, 2.2, 1.2]
    solid: true
    do: [{heal: max_health}, {restore_mana: max_mana}, checkpoint, {talk: from_clock}]

dialogues:
  from_village:
    lines: &hum
      narrator:
        en: The stone is warm. With time in pieces, nowhere takes long to reach.
        zh: 石头是温的。时间都碎了，去哪儿也花不了工夫。
    choices:
      - &stay {text: {en: Stay here, zh: 留在这里}}
      - &meadow
        text: {en: The Noonfields, zh: 正午田}
        if: {entered: meadow}
        do: {teleport: meadow/waystone}
      - &marsh
        text: {en: Midnight Mere, zh: 子夜泽}
        if: {entered: marsh}
        do: {teleport: marsh/waystone}
      - &pass
        text: {en: Dawnfrost Pass, zh: 晓霜岭}
        if: {entered: pass}
        do: {teleport: pass/waystone}
      - &clock
        text: {en: Inside the Clock..., zh: 大钟里面……}
        if: {entered: cellars}
        next: which_floor
  from_meadow:
    lines: *hum
    choices:
      - *stay
      - &village {text: {en: Dialbrook, zh: 晷溪村}, do: {teleport: village/waystone}}
      - *marsh
      - *pass
      - *clock
  from_marsh: {lines: *hum, choices: [*stay, *village, *meadow, *pass, *clock]}
  from_pass: {lines: *hum, choices: [*stay, *village, *meadow, *marsh, *clock]}
  from_clock: {lines: *hum, choices: [*stay, *village, *meadow, *marsh, *pass, *clock]}
  which_floor:
    lines:
      narrator: {en: "To the start of which floor?", zh: 去哪一层的入口？}
    choices:
      - *stay
      - {text: {en: The Weight Cellars, zh: 重锤窖}, do: {teleport: cellars}}
      - {text: {en: The Water Clock, zh: 滴漏池}, if: {entered: cistern}, do: {teleport: cistern}}
      - {text: {en: The Escapement, zh: 擒纵室}, if: {entered: works}, do: {teleport: works}}
      - {text: {en: The Great Dial, zh: 大表盘}, if: {entered: dial}, do: {teleport: dial}}
