version: 1

title: {en: Wayfarer, zh: 行路人}
tagline: {en: Walk any Tiled map in 3D., zh: 把任何 Tiled 地图变成 3D 世界。}

rules_walk:
  en: "{walk} to walk there, or to go and talk, fight, open or pick up. Hold it to steer."
  zh: "{walk}：走过去，或上前交谈、战斗、开启、拾取。按住可持续移动。"
rules_keys:
  en: "{move_up}, {move_left}, {move_down} and {move_right} also move, and {interact} goes for the nearest thing."
  zh: "也可用 {move_up}、{move_left}、{move_down}、{move_right} 移动，按{interact}与最近的目标互动。"
rules_camera:
  en: "{orbit_right} and {orbit_left} turn the camera, {zoom} zooms, and {view} looks over the hero's shoulder."
  zh: "{orbit_right}和{orbit_left}旋转镜头，{zoom}缩放，{view} 切换到跟随视角。"
rules_rebind:
  en: A gamepad works too. Change any of these under Settings.
  zh: 也支持手柄。所有按键都可以在设置中更改。

visited: {en: "Found {n} of {of}", zh: "已发现 {n} / {of}"}
greeting: {en: "Well met, traveller.", zh: 你好，旅人。}
leave: {en: Goodbye, zh: 再见}

npc: {en: Villager, zh: 村民}
enemy: {en: Skeleton, zh: 骷髅}
item: {en: Potion, zh: 药水}
harvest: {en: Herb, zh: 药草}
chest: {en: Chest, zh: 宝箱}
door: {en: Door, zh: 门}
portal: {en: Portal, zh: 传送门}
trigger: {en: Shrine, zh: 神龛}

occlusion: {en: Behind a wall, zh: 被墙遮挡时}
pull_in: {en: Move closer, zh: 拉近镜头}
turn: {en: Turn, zh: 转动镜头}

walk: {en: Walk or use, zh: 行走 / 使用}
interact: {en: Use the nearest, zh: 就近互动}
move_up: {en: Move up, zh: 向上移动}
move_down: {en: Move down, zh: 向下移动}
move_left: {en: Move left, zh: 向左移动}
move_right: {en: Move right, zh: 向右移动}
orbit_left: {en: Turn camera left, zh: 镜头左转}
orbit_right: {en: Turn camera right, zh: 镜头右转}
zoom: {en: Zoom, zh: 缩放}
view: {en: Swap view, zh: 切换视角}
