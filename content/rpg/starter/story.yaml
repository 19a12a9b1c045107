# yaml-language-server: $schema=campaign.schema.json
version: 1

quests:
  # A quest goes through its stages in order. A stage ends when all its goals are met, and its `do`
  # then happens. Write each `text` so that the player knows what to do next.
  flame:
    name: {en: The Borrowed Flame, zh: 借来的火}
    starts: always
    stages:
      ask:
        text: {en: Click Elder Alder to talk to him., zh: 点击桤木长老，和他说话。}
        goals: {talk: alder}
      rats:
        text: {en: Follow the path east to the garden. Click a rat to attack., zh: 沿小路往东去菜园。点击老鼠即可攻击。}
        goals: [{kill: rat, count: 3}, {talk: pip}]
      escort:
        text: {en: Lead Pip west to the square. Hold the button to steer., zh: 带皮皮往西回广场。按住鼠标可以一直走。}
        goals: {escort: pip, to: village/square, text: {en: Bring Pip to the beacon, zh: 把皮皮带到火台旁}}
        do: {talk: reunion}
      gate:
        text: {en: "Go north, and pull the lever by the mine's gate.", zh: 往北走，拉下矿洞栅门旁的拉杆。}
        goals: [{use: gate_lever}, {reach: mine, text: {en: Enter the Old Mine, zh: 进入老矿洞}}]
      ogre:
        text: {en: "Find the key to the iron door, and the thief behind it.", zh: 找到铁门的钥匙，揪出门后的小偷。}
        goals: {kill: ogre}
      mercy:
        text: {en: Grum has had enough. Hear him out., zh: 咕噜姆认输了。听听他怎么说。}
        goals: {collect: flame}
      home:
        text: {en: "Take the portal home, and light the beacon.", zh: 从传送门回村，点燃火台。}
        goals: {use: beacon}
    rewards: [{take: flame}, {cutscene: homecoming}]

  # With no `starts`, a quest waits for an effect such as {quest: brew}. See people.yaml.
  brew:
    name: {en: Something for the Road, zh: 有备无患}
    stages:
      gather:
        text: {en: Pick moonleaf under the trees west of the square., zh: 去广场西边的树下采月叶草。}
        goals: {collect: moonleaf, count: 2}
      mix:
        text: {en: Use the workbench beside Odo's stall., zh: 使用奥多货摊旁的工作台。}
        goals: {if: {crafted: tonic}, text: {en: Make a barkskin tonic, zh: 调制一瓶树皮药剂}}
    rewards: [{give: miners_helmet}, {experience: 15}]

cutscenes:
  # Beats play one after another; `with_last` starts one together with the beat before it.
  cold_beacon:
    beats:
      - {camera: village/beacon, offset: [3, 4, 9]}
      - {camera: village/beacon, offset: [-2, 5, 10], seconds: 5}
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
