# Every text that the player sees. {n} is filled in by the code, and {key:...} is a control's key.
title: {en: Hedge Hare, zh: 迷宫小兔}
tagline: {en: Shake off the guards. Find the burrow!, zh: 甩掉守卫，找到兔子洞！}
how:
  en: "{key:up} {key:left} {key:down} {key:right} or click to run, {key:leap} to leap"
  zh: "{key:up} {key:left} {key:down} {key:right} 或点击移动，{key:leap} 飞跃"
rules_guards:
  en: A guard sees what its light falls on. Run round a corner, or leap over it with {key:leap}.
  zh: 灯光照到的地方，守卫都看得见。绕过拐角甩掉他，或按 {key:leap} 从他头上跃过。
rules_score:
  en: Each guard that you shake off scores once. The burrow scores double, and leads to a harder maze.
  zh: 每甩掉一名守卫可得分一次。兔子洞得分加倍，并通往更难的迷宫。

maze: {en: "Maze {n}", zh: "第 {n} 关"}
points: {en: "Score: {n}", zh: "得分：{n}"}
shaken_off: {en: "Shaken off! +{n}", zh: "甩掉了！+{n}"}
caught: {en: Caught!, zh: 被抓住啦！}
reached: {en: "You reached maze {n}", zh: "你闯到了第 {n} 关"}

# The controls, as the settings list them.
left: {en: Left, zh: 向左}
right: {en: Right, zh: 向右}
up: {en: Up, zh: 向上}
down: {en: Down, zh: 向下}
run_to: {en: Run to the pointer, zh: 跑向指针}
leap: {en: Leap, zh: 飞跃}
