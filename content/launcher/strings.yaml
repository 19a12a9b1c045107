version: 1

title: Troupe
tagline: {en: Pick a game, zh: 选一个游戏吧}

disks: {en: Clay Day, zh: 飞碟射击}
disks_blurb:
  en: Shoot every clay disk out of the sky before it lands.
  zh: "瞄准空中的飞碟，\n别让它们落地。"
fruit: {en: Picnic Panic, zh: 野餐大作战}
fruit_blurb:
  en: Catch or slice the flying picnic before the bell rings.
  zh: "赶在铃响之前，\n接住满天飞舞的美食。"
river: {en: Priests & Devils, zh: 牧师与魔鬼}
river_blurb:
  en: Ferry everyone across the river, in twelve puzzles.
  zh: "把所有人送过河，\n解开十二道谜题。"
rpg: {en: Wayfarer, zh: 行路人}
rpg_blurb:
  en: The Great Clock has stopped, and you have one letter left.
  zh: "大钟停了，\n而你还剩一封信要送。"
