# Texts that every game can use, and can replace with its own.
version: 1

play: {en: Play, zh: 开始游戏}
paused: {en: Paused, zh: 已暂停}
resume: {en: Resume, zh: 继续}
restart: {en: Restart, zh: 重新开始}
again: {en: Play again, zh: 再玩一次}
menu: {en: Title screen, zh: 返回标题}
home: {en: All games, zh: 全部游戏}
quit: {en: Quit, zh: 退出}
rules: {en: Rules, zh: 规则}
got_it: {en: Got it, zh: 知道了}
close: {en: Done, zh: 完成}
round: {en: "Round {n}", zh: "第 {n} 轮"}
score: {en: "Score {n}", zh: "得分 {n}"}
best: {en: "Best {n}", zh: "最佳 {n}"}
new_best: {en: New best!, zh: 新纪录！}

settings: {en: Settings, zh: 设置}
language: {en: Language, zh: 语言}
system: {en: System, zh: 跟随系统}
en: English
zh: 中文
volume: {en: Volume, zh: 总音量}
music: {en: Music, zh: 音乐}
effects: {en: Effects, zh: 音效}
quality: {en: Quality, zh: 画质}
low: {en: Low, zh: 低}
medium: {en: Medium, zh: 中}
high: {en: High, zh: 高}
auto: {en: Auto, zh: 自动}
fullscreen: {en: Full screen, zh: 全屏}
shake: {en: Camera shake, zh: 镜头震动}

notice_damaged:
  en: "A damaged file was set aside as {file}."
  zh: "有文件损坏，已另存为 {file}。"
notice_newer:
  en: "{file} is from a newer release, so changes will not be saved."
  zh: "{file} 来自更新的版本，改动不会被保存。"
notice_unreadable:
  en: "{file} cannot be read, so changes will not be saved."
  zh: "无法读取 {file}，改动不会被保存。"
notice_unsaved:
  en: "{file} could not be saved. Is the disk full?"
  zh: "无法保存 {file}，请检查磁盘空间。"
notice_unstarted:
  en: "{file} could not start. The terminal says why."
  zh: "{file} 无法启动，原因见终端输出。"
