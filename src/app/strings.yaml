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
turn_phone: {en: Turn your phone on its side to play., zh: 请把手机横过来玩。}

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
  en: "{file} could not be saved. Is the disk full, or its folder read-only?"
  zh: "无法保存 {file}，请检查磁盘空间和文件夹权限。"
notice_other_copy:
  en: "Another copy of the game saved here. Its save is now {file}."
  zh: "另一个游戏窗口也保存到了这里，它的存档已另存为 {file}。"
notice_recording_ended:
  en: "The content was edited, so the recording {file} ends here."
  zh: "内容已修改，录像 {file} 到此结束。"
notice_unstarted:
  en: "{file} could not start. The terminal says why."
  zh: "{file} 无法启动，原因见终端输出。"

bindings: {en: Controls, zh: 按键设置}
bindings_help:
  en: Choose one to change it. The last column is for a gamepad.
  zh: 选择一项即可更改，最右一列是手柄按键。
bindings_listening:
  en: Press the new key or button. Escape cancels, and Delete clears it.
  zh: 请按下新的按键。Esc 取消，Delete 清除。
bindings_pages: {en: "{n} pages", zh: "共 {n} 页"}
defaults: {en: Defaults, zh: 恢复默认}
key_space: {en: Space, zh: 空格}
key_left: "←"
key_right: "→"
key_up: "↑"
key_down: "↓"
key_mouse_left: {en: Left click, zh: 鼠标左键}
key_mouse_right: {en: Right click, zh: 鼠标右键}
key_mouse_middle: {en: Middle click, zh: 鼠标中键}
key_wheel_up: {en: Wheel up, zh: 滚轮向上}
key_wheel_down: {en: Wheel down, zh: 滚轮向下}
key_pad_left: {en: D-pad ←, zh: 十字键 ←}
key_pad_right: {en: D-pad →, zh: 十字键 →}
key_pad_up: {en: D-pad ↑, zh: 十字键 ↑}
key_pad_down: {en: D-pad ↓, zh: 十字键 ↓}
key_stick_left: {en: Left stick ←, zh: 左摇杆 ←}
key_stick_right: {en: Left stick →, zh: 左摇杆 →}
key_stick_up: {en: Left stick ↑, zh: 左摇杆 ↑}
key_stick_down: {en: Left stick ↓, zh: 左摇杆 ↓}
key_stick2_left: {en: Right stick ←, zh: 右摇杆 ←}
key_stick2_right: {en: Right stick →, zh: 右摇杆 →}
key_stick2_up: {en: Right stick ↑, zh: 右摇杆 ↑}
key_stick2_down: {en: Right stick ↓, zh: 右摇杆 ↓}
