# Texts that every game can use, and can replace with its own.
version: 1

play: {en: Play, zh: 开始游戏}
paused: {en: Paused, zh: 已暂停}
resume: {en: Resume, zh: 继续}
restart: {en: Restart, zh: 重新开始}
