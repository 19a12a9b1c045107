version: 1

title: {en: Picnic Panic, zh: 野餐大作战}
tagline: {en: Catch it before it falls., zh: 趁美食还没落地，快接住它！}
summary:
  en: "Reach the target in {rounds} rounds of {seconds} seconds."
  zh: 共 {rounds} 轮，每轮 {seconds} 秒，铃响前达标即过关。

input: {en: Mode, zh: 玩法}
click: {en: "Click{on:touch}Tap", zh: 点击}
slice: {en: Slice, zh: 切割}
click_summary: {en: "Click the food to catch it.{on:touch}Tap the food to catch it.", zh: 点击食物就能接住。}
slice_summary: {en: Drag to slice. Mind the bombs!, zh: "按住鼠标划过食物，小心炸弹！{on:touch}用手指划过食物，小心炸弹！"}

banana: {en: Banana, zh: 香蕉}
burger: {en: Burger, zh: 汉堡}
cheese: {en: Cheese, zh: 奶酪}
bomb: {en: Bomb, zh: 炸弹}

rules_target:
  en: Each round starts from 0, and the target rises from {first} to {last}. Your result is the total of all rounds.
  zh: 每轮从 0 分开始，目标分从 {first} 逐轮升到 {last}。最终成绩是各轮得分之和。
rules_click:
  en: "Click to catch. A miss costs nothing, and food is slowest at the top of its flight.{on:touch}Tap to catch. A miss costs nothing, and food is slowest at the top of its flight."
  zh: 点击即可接住，点空不扣分。食物飞到最高处时最慢。
rules_slice:
  en: "Hold the button and swipe. Cut {n} or more in one quick swipe for a combo, which adds a point for each.{on:touch}Cut {n} or more in one quick swipe for a combo, which adds a point for each."
  zh: "按住鼠标划动来切。一刀连切 {n} 个或更多即为连击，每个多得 1 分。{on:touch}一刀连切 {n} 个或更多即为连击，每个多得 1 分。"
rules_keys: {en: Escape pauses., zh: 按 Esc 键暂停。}

goal: {en: "Round {round}: reach {target} points", zh: "第 {round} 轮：目标 {target} 分"}
passed:
  en: Passed with {score}. That makes {total} in all.
  zh: 上一轮得了 {score} 分，累计 {total} 分。
reached: {en: Target reached!, zh: 达标！}
combo: {en: "Combo +{n}", zh: "连击 +{n}"}
time_up: {en: Time's up!, zh: 时间到！}

lost: {en: Game over, zh: 游戏结束}
lost_why:
  en: "In round {round} you scored {score} and needed {target}."
  zh: 第 {round} 轮得 {score} 分，目标 {target} 分。
total: {en: Total score, zh: 总分}
won: {en: What a feast!, zh: 满载而归！}
won_why: {en: "You passed all {round} rounds.", zh: "你通过了全部 {round} 轮。"}
