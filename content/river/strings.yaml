version: 1

title: {en: Priests & Devils, zh: 牧师与魔鬼}
tagline:
  en: Ferry everyone across, and never let the devils outnumber the priests.
  zh: 把所有人送到对岸，别让魔鬼多过牧师。

priests: {en: Priests, zh: 牧师}
devils: {en: Devils, zh: 魔鬼}
seats: {en: Seats, zh: 座位}
hop: {en: Hop, zh: 上船方式}
arc: {en: Arc, zh: 跳跃}
step: {en: Step, zh: 迈步}
time_limit: {en: "Time {n} s", zh: "限时 {n} 秒"}
no_time_limit: {en: No time limit, zh: 不限时间}
best: {en: "Your best: {n}", zh: "最佳：{n} 次"}

levels: {en: Levels, zh: 关卡}
first_ferry: {en: First ferry, zh: 初次摆渡}
even_odds: {en: Even odds, zh: 势均力敌}
spare_seat: {en: A spare seat, zh: 多个座位}
upper_hand: {en: Upper hand, zh: 略占上风}
the_barge: {en: The barge, zh: 大船启航}
four_by_four: {en: Four by four, zh: 四对四}
old_riddle: {en: The old riddle, zh: 古老谜题}
narrow_way: {en: Narrow way, zh: 一线生机}
procession: {en: Procession, zh: 浩浩荡荡}
vespers: {en: Vespers, zh: 晚钟将至}
pilgrimage: {en: Pilgrimage, zh: 朝圣之路}
exodus: {en: Exodus, zh: 大迁徙}

rules_cross:
  en: "Get everyone to the chapel's bank. Click a person to board or land, and click the boat to cross. It needs someone aboard to row.{on:touch}Get everyone to the chapel's bank. Tap a person to board or land, and tap the boat to cross. It needs someone aboard to row."
  zh: 把所有人送到教堂所在的对岸。点击人物上船或下船，点击小船过河。船上有人才能开船。
rules_danger:
  en: When the boat arrives, you lose if devils outnumber the priests on either bank. Passengers count with the bank where the boat lies.
  zh: 船靠岸时，只要任何一岸有牧师且魔鬼比牧师多，你就输了。船上的人算在船停靠的那一岸。
rules_stars:
  en: Earn a star for finishing, one for the fewest crossings, and one for taking no hint or extra time. Undo is free. Solve earns no stars.
  zh: 过关得一星，渡河次数最少得一星，不用提示和加时再得一星。撤销不扣星，自动求解不得星。
rules_keys:
  en: "1 priest aboard · 2 devil aboard · 3 ashore · Space cross\nU undo · H hint · S solve · G graph · V camera · R restart"
  zh: "1 牧师上船 · 2 魔鬼上船 · 3 下船 · 空格 开船\nU 撤销 · H 提示 · S 求解 · G 状态图 · V 视角 · R 重来"

go: {en: Go, zh: 开船}
undo: {en: Undo, zh: 撤销}
hint: {en: Hint, zh: 提示}
solve: {en: Solve, zh: 求解}
stop: {en: Stop, zh: 停止}
graph: {en: Graph, zh: 状态图}
camera: {en: View, zh: 视角}
next: {en: Next, zh: 下一关}

crossings: {en: "Crossings {n}", zh: "渡河 {n} 次"}
fewest: {en: "Fewest crossings: {n}", zh: "最少渡河 {n} 次"}
seat_count: {en: "{n} seats", zh: "{n} 个座位"}
tally:
  en: "Priests {priests} · Devils {devils}"
  zh: "牧师 {priests} · 魔鬼 {devils}"
no_solution: {en: No solution, zh: 此局无解}
graph_key:
  en: "Priests·devils left: {now}. Green: boat across. Gold: your way."
  zh: "未过河的牧师·魔鬼：{now}。绿色：船在对岸。金色：你的路线。"

first_click:
  en: "Click a priest or a devil to put them aboard.{on:touch}Tap a priest or a devil to put them aboard."
  zh: 点击牧师或魔鬼，让他上船。
first_crossing: {en: "Click the boat to cross.{on:touch}Tap the boat to cross.", zh: 点击小船即可过河。}
go_ashore: {en: Everyone is across. Step ashore!, zh: 大家都过河了，快上岸吧！}
solving: {en: The solver has the oars., zh: 正在自动求解。}
far_bank: {en: Wrong bank, zh: 船在对岸}
boat_full: {en: The boat is full, zh: 船已坐满}
boat_empty: {en: Someone must row, zh: 没有人划船}

hint_over: {en: "Take just {crew} across.", zh: "只带 {crew}过河。"}
hint_back: {en: "Bring just {crew} back.", zh: "只带 {crew}回来。"}
hint_none:
  en: "This set-up has no solution. Try fewer devils or more seats."
  zh: 此局无解，试试减少魔鬼或增加座位。
hint_undo: {en: There is no way on from here. Undo!, zh: 这样走不通，撤销吧！}
both: {en: "{priests} and {devils}", zh: "{priests}和 {devils}"}
one_priest: {en: "{n} priest", zh: "{n} 名牧师"}
many_priests: {en: "{n} priests", zh: "{n} 名牧师"}
one_devil: {en: "{n} devil", zh: "{n} 个魔鬼"}
many_devils: {en: "{n} devils", zh: "{n} 个魔鬼"}

lost: {en: The devils pounce!, zh: 魔鬼扑上来了！}
lost_why:
  en: They outnumbered the priests on one bank.
  zh: 有一岸的魔鬼比牧师多。
late: {en: Out of time, zh: 时间到}
late_why:
  en: Undo winds the clock again, at the cost of a star.
  zh: 撤销可以重新计时，但会少得一颗星。
won: {en: Safe across!, zh: 平安过河！}
won_by_solver: {en: "The solver rowed, so no stars. Your turn!", zh: 自动求解不得星，自己试试吧！}
merit_finish: {en: Finished, zh: 过关}
merit_fewest: {en: Fewest crossings, zh: 次数最少}
merit_unaided: {en: No help, zh: 独立完成}
