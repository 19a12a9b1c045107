# yaml-language-server: $schema=campaign.schema.json
version: 1

quests:
  # A quest goes through its stages in order. A stage ends when all its goals are met, and its `do`
  # then happens. A stage's `text` is in the quest log; a goal's is always on the screen.
  flame:
    name: {en: The Borrowed Flame, zh: 借来的火}
    starts: always
    stages:
      ask:
        text: {en: The beacon is out. Elder Alder will know why., zh: 火台熄了。桤木长老应该知道原因。}
        goals: {talk: alder, text: {en: "Click Elder Alder to talk{on:touch}Tap Elder Alder to talk", zh: 点击桤木长老，和他说话}}
      rats:
        text: {en: "Pip saw the thief. She is in the garden, past Odo's stall.", zh: 皮皮看见了小偷。她在菜园里，过了奥多的货摊就是。}
        goals:
          - {kill: rat, count: 3, text: {en: "Go east, and click the rats{on:touch}Go east, and tap the rats", zh: 往东走，点击老鼠攻击}}
          - {talk: pip} # with no `text`, the game words it
      escort:
        text: {en: Pip follows you. Hold the button to steer., zh: 皮皮会跟着你。按住鼠标可以一直走。}
        goals: {escort: pip, to: village/square, text: {en: Lead Pip to the beacon, zh: 把皮皮带到火台旁}}
        do: {talk: reunion}
      gate:
        text: {en: An ogre took the flame into the Old Mine., zh: 食人魔把火端进了老矿洞。}
        goals:
          - {use: gate_lever, text: {en: "Go north, and pull the lever", zh: 往北走，拉下拉杆}}
          - {reach: mine, text: {en: Enter the Old Mine, zh: 进入老矿洞}}
      key:
        text: {en: The thief has locked himself in., zh: 小偷把自己锁在了里面。}
        goals:
          - {collect: iron_key, text: {en: Search the mine for a key, zh: 在矿洞里找到钥匙}}
          - {use: iron_door, text: {en: Open the iron door, zh: 打开铁门}}
      ogre:
        text: {en: "When the ground turns red, step off it.", zh: 脚下一变红，就赶紧躲开。}
        goals: {kill: ogre}
      mercy:
        text: {en: Grum has had enough., zh: 咕噜姆认输了。}
        goals: {collect: flame, text: {en: Ask Grum for the flame, zh: 向咕噜姆要回火种}}
      home:
        text: {en: The village is waiting., zh: 村里人都在等你。}
        goals: {use: beacon, text: {en: "Go home, and light the beacon", zh: 回村点燃火台}}
    rewards: [{take: flame}, {cutscene: homecoming}]

  # With no `starts`, a quest waits for an effect such as {quest: brew}. See people.yaml.
  brew:
    name: {en: Something for the Road, zh: 有备无患}
    stages:
      gather:
        text: {en: Moonleaf has blue flowers. It grows west of the square., zh: 月叶草开蓝花，长在广场西边。}
        goals: {collect: moonleaf, count: 2, text: {en: Pick moonleaf by the pond, zh: 在池塘边采月叶草}}
      mix:
        text: {en: Use the workbench beside Odo's stall., zh: 使用奥多货摊旁的工作台。}
        goals: {if: {crafted: tonic}, text: {en: Mix a tonic at the workbench, zh: 在工作台调制药剂}}
    rewards: [{give: miners_helmet}, {experience: 15}]

cutscenes:
  # Beats play one after another; `with_last` starts one together with the beat before it.
  cold_beacon:
    beats:
      - {camera: village/beacon, offset: [4, 6, 11]}
      - {camera: village/beacon, offset: [-2, 7, 12], seconds: 5}
      - line: {en: For a hundred years the beacon of Tallow Hill never went out. Until tonight., zh: 烛丘村的火台一百年没有熄过。直到今晚。}
        with_last: true
      - {face: alder, to: village/start}
      - {line: {en: "Wren! Over here, quickly!", zh: 小鹪！快过来！}, who: alder}
  homecoming:
    beats:
      - {camera: village/beacon, offset: [0, 5, 11], seconds: 1}
      - {walk: hero, to: village/hearth, with_last: true}
      - {face: hero, to: village/beacon}
      - {motion: cast, who: hero}
      - {do: {set_flag: beacon_lit}} # places.yaml swaps the cold beacon for a burning one
      - {wait: 1}
      - {line: {en: "It's even brighter than before!", zh: 比以前还亮呢！}, who: pip}
      - {line: {en: A flame is the better for a walk., zh: 火嘛，出去走走才旺。}, who: alder}
      - {fade: 1, seconds: 1}
      - {do: {if: {flag: shared_flame}, do: {end: two_lights}, else: {end: one_light}}}

endings:
  two_lights:
    name: {en: Two Lights, zh: 两盏灯}
    text:
      en: Now two lights burn on Tallow Hill, one in the square and one deep in the mine. Every Sunday a sack of coal appears at the gate.
      zh: 如今烛丘村亮着两盏灯：一盏在广场，一盏在矿洞深处。每逢周日，栅门口总会多出一袋煤。
  one_light:
    name: {en: One Light, zh: 一盏灯}
    text:
      en: The beacon burns again. On dark nights something large sits at the edge of its glow, and Pip has started leaving out candles.
      zh: 火台重新燃起。没有月亮的夜里，总有个大块头坐在火光的边上。皮皮开始悄悄往那儿放蜡烛。

achievements:
  potter:
    name: {en: Butterfingers, zh: 碎碎平安}
    text: {en: Break five pots., zh: 打碎五个陶罐。}
    if: {used: pot, count: 5}
    rewards: {gold: 20}
  kind:
    name: {en: Night Light, zh: 小夜灯}
    text: {en: Share the flame., zh: 把火分给别人。}
    if: {flag: shared_flame}
