version: 1

title: {en: Clay Day, zh: 飞碟射击}
tagline:
  en: "Click each disk before it lands.{on:touch}Tap each disk before it lands."
  zh: 在飞碟落地之前点击它。

mode: {en: Mode, zh: 模式}
trials: {en: Trials, zh: 闯关}
sudden_death: {en: Sudden death, zh: 一失即败}
trials_summary:
  en: "Pass {rounds} rounds by hitting enough in each."
  zh: 共 {rounds} 轮，每轮命中足够的飞碟即可晋级。
sudden_death_summary:
  en: One more disk each round. Let none land.
  zh: 每轮多一个飞碟，一个也不能落地。
motion: {en: Flight, zh: 飞行}
kinematic: {en: Steady, zh: 平稳}
physics: {en: Windy, zh: 有风}
disks_per_round: {en: Disks a round, zh: 每轮飞碟}

rules_shoot:
  en: "Point and click to shoot. A miss costs nothing, but a disk that lands is gone.{on:touch}Tap to shoot. A miss costs nothing, but a disk that lands is gone."
  zh: "用鼠标瞄准，点击射击。打空不扣分，但飞碟落地就没有机会了。{on:touch}点击飞碟即可射击。打空不扣分，但飞碟落地就没有机会了。"
rules_trials:
  en: Hit {first}% of the disks to pass the first round, and {last}% to win the last. Smaller, faster disks score more.
  zh: 第一轮需命中 {first}% 的飞碟，最后一轮需命中 {last}%。飞碟越小越快，得分越高。
rules_sudden_death:
  en: Each round launches all its disks at once. A hit scores {points}, and if any disk lands, the game is over.
  zh: 每轮的飞碟同时飞出。命中一个得 {points} 分；只要有飞碟落地，游戏就结束。
rules_physics:
  en: The wind pushes the disks, and they knock each other.
  zh: 风会吹偏飞碟，飞碟之间也会相撞。
rules_keys:
  en: Space starts a round. Escape pauses.
  zh: 空格键开始一轮，Esc 键暂停。
clay: {en: Clay, zh: 陶碟}
swift: {en: Swift, zh: 快碟}
ace: {en: Ace, zh: 王牌}

hits: {en: "Hits {hits} / {needed}", zh: "命中 {hits} / {needed}"}
left: {en: "{n} to come", zh: "还剩 {n} 个"}
wind: {en: "{n} m/s", zh: "{n} 米/秒"}
goal: {en: "Hit {needed} of {count}", zh: "{count} 个飞碟，需命中 {needed} 个"}
start: {en: "Click or press Space to start{on:touch}Tap to start", zh: "点击或按空格键开始{on:touch}点击屏幕开始"}

over: {en: Game over, zh: 游戏结束}
over_why:
  en: In round {round} you hit {hits} and needed {needed}.
  zh: 第 {round} 轮需命中 {needed} 个，你命中了 {hits} 个。
won: {en: Champion!, zh: 神枪手！}
won_why: {en: "You passed all {round} rounds.", zh: "你通过了全部 {round} 轮。"}
