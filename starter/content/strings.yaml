# Every text that the player sees. {n} is filled in by hud.c, and {key:...} is a control's key.
title: {en: Star Hop, zh: 跳跳摘星}
tagline: {en: Gather the stars. Mind the beam!, zh: 收集星星，小心横杆！}
how:
  en: "{key:up} {key:left} {key:down} {key:right} to run, {key:jump} to jump"
  zh: "{key:up} {key:left} {key:down} {key:right} 移动，{key:jump} 跳跃"

stars: {en: "Stars: {n}", zh: "星星：{n}"}
seconds: {en: "{n} s", zh: "{n} 秒"}
won: {en: You lasted the minute!, zh: 坚持到了最后！}
lost: {en: Swept away!, zh: 被扫倒啦！}
gathered: {en: Stars gathered, zh: 收集到的星星}

# The controls, as the settings list them.
left: {en: Left, zh: 向左}
right: {en: Right, zh: 向右}
up: {en: Up, zh: 向上}
down: {en: Down, zh: 向下}
jump: {en: Jump, zh: 跳跃}
