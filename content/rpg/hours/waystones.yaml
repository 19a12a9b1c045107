# Waystones heal, and lead to the others on maps that the hero has entered.
version: 1

objects:
  waystone:
    name: &waystone {en: Waystone, zh: 路石}
    kind: shrine
    prefab: waystone
    size: [1.2, 2.2, 1.2]
    solid: true
    do:
      - {heal: max_health}
      - {restore_mana: max_mana}
      - checkpoint
      - {if: {entered: meadow}, do: {talk: from_village}, else: {talk: lone_waystone}}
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
    do: [{heal: max_health}, {restore_mana: max_mana}, checkpoint, {talk: from_cellars}]
  cistern_waystone:
    name: *waystone
    kind: shrine
    prefab: waystone
    size: [1.2, 2.2, 1.2]
    solid: true
    do: [{heal: max_health}, {restore_mana: max_mana}, checkpoint, {talk: from_cistern}]
  works_waystone:
    name: *waystone
    kind: shrine
    prefab: waystone
    size: [1.2, 2.2, 1.2]
    solid: true
    do: [{heal: max_health}, {restore_mana: max_mana}, checkpoint, {talk: from_works}]

dialogues:
  lone_waystone:
    lines:
      - narrator:
          en: The stone is warm, and your aches go. If you fall, you will wake beside it.
          zh: 石头是温的，一摸就不疼了。要是在外面倒下，你会在它旁边醒来。
      - narrator:
          en: Every road out of Dialbrook has another. Once you have been there, this one will take you.
          zh: 村外每个地方都有这样一块路石。只要去过一次，它就能送你过去。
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
  which_floor:
    lines:
      narrator: {en: "To the start of which floor?", zh: 去哪一层的入口？}
    choices:
      - *stay
      - &cellars {text: {en: The Weight Cellars, zh: 重锤窖}, do: {teleport: cellars}}
      - &cistern
        text: {en: The Water Clock, zh: 滴漏池}
        if: {entered: cistern}
        do: {teleport: cistern}
      - &works {text: {en: The Escapement, zh: 擒纵室}, if: {entered: works}, do: {teleport: works}}
      - &dial {text: {en: The Great Dial, zh: 大表盘}, if: {entered: dial}, do: {teleport: dial}}
  from_cellars:
    lines: *hum
    choices:
      - *stay
      - *village
      - &outside {text: {en: Out in the valley..., zh: 山谷里……}, next: which_road}
      - *cistern
      - *works
      - *dial
  from_cistern: {lines: *hum, choices: [*stay, *village, *outside, *cellars, *works, *dial]}
  from_works: {lines: *hum, choices: [*stay, *village, *outside, *cellars, *cistern, *dial]}
  which_road:
    lines:
      narrator: {en: "To which waystone?", zh: 去哪一块路石？}
    choices: [*stay, *meadow, *marsh, *pass]
