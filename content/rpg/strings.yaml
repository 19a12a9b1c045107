version: 1

title: {en: Wayfarer, zh: 行路人}
tagline: {en: An action RPG made of YAML and Tiled maps., zh: 用 YAML 和 Tiled 地图做成的动作角色扮演游戏。}

rules_walk:
  en: "{key:walk} to walk there, or to go and talk, fight, open or pick up. Hold it to steer.{on:touch}Tap to walk there, or to go and talk, fight, open or pick up. Hold and drag to steer."
  zh: "{key:walk}：走过去，或上前交谈、战斗、开启、拾取。按住可持续移动。{on:touch}点击：走过去，或上前交谈、战斗、开启、拾取。按住拖动可持续移动。"
rules_keys:
  en: "{key:move_up}, {key:move_left}, {key:move_down} and {key:move_right} also move, and {key:interact} goes for the nearest thing."
  zh: "也可用 {key:move_up}、{key:move_left}、{key:move_down}、{key:move_right} 移动，按{key:interact}与最近的目标互动。"
rules_skills:
  en: "{key:hot_1} to {key:hot_6} use the hot bar. {key:inventory} opens your bag, {key:map} shows the map, and {key:quick_save} saves.{on:touch}Tap the hot bar to use a skill or a potion, even while you steer. Hold a slot or a button to read about it."
  zh: "{key:hot_1} 到 {key:hot_6} 使用快捷栏，{key:inventory} 打开背包，{key:map} 查看地图，{key:quick_save} 保存。{on:touch}点击快捷栏使用技能或药水，移动时也可以。按住格子或按钮可查看说明。"
rules_camera:
  en: "{key:orbit_right} and {key:orbit_left} turn the camera, {key:zoom} zooms, and {key:view} looks over the hero's shoulder.{on:touch}Slide two fingers sideways to turn the camera, and tap with two to zoom."
  zh: "{key:orbit_right}和{key:orbit_left}旋转镜头，{key:zoom}缩放，{key:view} 切换到跟随视角。{on:touch}双指左右滑动旋转镜头，双指点击缩放。"
rules_rebind:
  en: A gamepad works too. Change any of these under Settings.
  zh: 也支持手柄。所有按键都可以在设置中更改。

occlusion: {en: Behind a wall, zh: 被墙遮挡时}
pull_in: {en: Move closer, zh: 拉近镜头}
turn: {en: Turn, zh: 转动镜头}
see_through: {en: See through, zh: 显示轮廓}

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
hot_1: {en: Hot bar 1, zh: 快捷栏 1}
hot_2: {en: Hot bar 2, zh: 快捷栏 2}
hot_3: {en: Hot bar 3, zh: 快捷栏 3}
hot_4: {en: Hot bar 4, zh: 快捷栏 4}
hot_5: {en: Hot bar 5, zh: 快捷栏 5}
hot_6: {en: Hot bar 6, zh: 快捷栏 6}
quick_save: {en: Quick save, zh: 快速存档}

# Screens
play: {en: New game, zh: 新游戏}
restart: {en: New game, zh: 新游戏}
continue: {en: Continue, zh: 继续游戏}
pause: {en: Pause, zh: 暂停}
go_on: {en: Next, zh: 继续}
skip: {en: Skip, zh: 跳过}
died: {en: You have fallen, zh: 你倒下了}
died_toll:
  en: "Rise again at your last checkpoint, for {n}% of your gold."
  zh: "在上一个复活点复活，损失 {n}% 的金币。"
died_free: {en: Rise again at your last checkpoint., zh: 在上一个复活点复活。}
tip_heal:
  en: "You could still have healed: press {button} in time.{on:touch}You could still have healed: tap slot {button} in time."
  zh: "你还有药没用：记得及时按 {button}。"
tip_attributes: {en: "You have points to spend: press {key:character}.", zh: "还有属性点没用：按 {key:character} 分配。"}
tip_skills: {en: "You have a skill to learn: press {key:skills}.", zh: "还有技能点没用：按 {key:skills} 学习。"}
tip_gear: {en: "Better gear is in your bag: press {key:inventory}.", zh: "背包里有更好的装备：按 {key:inventory} 换上。"}
tip_dodge: {en: "Step off red ground before the blow lands, and carry potions.", zh: 地面变红就赶快走开，别忘了带上药水。}
low_health:
  en: "Low health! Press {button} to heal.{on:touch}Low health! Tap slot {button} to heal."
  zh: "生命垂危！按 {button} 回血。"
choose_tale: {en: Story and difficulty for a new game, zh: 新游戏的故事与难度}
games_are_kept: {en: A new game keeps earlier ones under Saves., zh: 开始新游戏后，旧进度仍在“存档”里。}
continue_before_end:
  en: "Continue returns to your last save, from before this ending."
  zh: “继续游戏”会回到这个结局之前的最近存档。
more_quests: {en: "+{n} more ({key:quests})", zh: "另有 {n} 个（{key:quests}）"}
unread_quest: {en: "New: {name}", zh: "新：{name}"}
respawn: {en: Rise again, zh: 复活}
load_newest: {en: Load the last save, zh: 读取最近存档}
the_end: {en: The end, zh: 剧终}
play_time: {en: Play time, zh: 游戏时间}
end_level: {en: Level, zh: 等级}
kills: {en: Defeated, zh: 击败}
deaths: {en: Deaths, zh: 倒下}
metres: {en: "{n} m", zh: "{n} 米"}
seconds: {en: "{n}s", zh: "{n}秒"}
level_n: {en: "Level {n}", zh: "{n} 级"}
n_gold: {en: "{n} gold", zh: "{n} 金币"}

# Panels
inventory: {en: Inventory, zh: 物品}
character: {en: Character, zh: 角色}
skills: {en: Skills, zh: 技能}
quests: {en: Quests, zh: 任务}
achievements: {en: Achievements, zh: 成就}
map: {en: Map, zh: 地图}
saves: {en: Saves, zh: 存档}
shop: {en: Shop, zh: 商店}
stash: {en: Stash, zh: 储物箱}
crafting: {en: Crafting, zh: 制作}
hint_inventory:
  en: "Right-click to use or wear. Drag outside to drop.{on:touch}Tap an item, and then a button here. Drag outside to drop."
  zh: "右键使用或装备。拖动可移动，拖到窗口外则丢弃。{on:touch}先点物品，再点这里的按钮。拖到窗口外则丢弃。"
hint_character: {en: Under each attribute is what one more point adds., zh: 升级可获得点数。属性下方是每加一点的收益。}
hint_skills:
  en: "To move a skill, select it and then a slot of the hot bar."
  zh: 先选技能，再选快捷栏的格子；也可以直接拖过去。
hint_learn: {en: "Select a skill that has a +, and then press Learn here.", zh: 先选一个带 + 的技能，再点这里的“学习”。}
hint_quests: {en: "Choose a quest, and the pin will show you the way.", zh: 选择一个任务，标记就会为你指路。}
hint_achievements: {en: Achievements are kept with each save., zh: 成就随各个存档保存。}
hint_map: {en: The map fills in as you explore., zh: 地图会随着探索逐渐显现。}
hint_saves:
  en: "Travel, checkpoints and leaving save the game too."
  zh: 切换地图、更新复活点或离开游戏时，游戏会自动保存。
hint_shop:
  en: "Right-click to buy or sell.{on:touch}Tap an item, and then Buy or Sell."
  zh: "右键购买或出售。{on:touch}先点物品，再点购买或出售。"
hint_stash:
  en: "Right-click to move an item across.{on:touch}Tap an item, or drag it across."
  zh: "右键存入或取出。{on:touch}点击或拖动物品，即可存入或取出。"
hint_crafting:
  en: "Point at Craft to see what a recipe takes from your bag.{on:touch}Hold Craft to see what a recipe takes from your bag."
  zh: "制作会消耗背包里的材料。指向“制作”可查看所需材料。{on:touch}制作会消耗背包里的材料。按住“制作”可查看所需材料。"
hint_move: {en: Choose where to put it., zh: 请选择要放入的位置。}
bag: {en: Bag, zh: 背包}
stock: {en: For sale, zh: 出售中}
sold: {en: Sold, zh: 售罄}
sale: {en: Buy back, zh: 回购}
recipes: {en: Recipes, zh: 配方}
no_recipes: {en: You know no recipes yet., zh: 还没有学会任何配方。}
owed: {en: "Items waiting for room in your bag: {n}", zh: "等待背包空位的物品：{n}"}
attributes: {en: Attributes, zh: 属性}
stats: {en: Stats, zh: 能力}
points: {en: "Points to spend: {n}", zh: "可用点数：{n}"}
experience: {en: "Experience {n} / {of}", zh: "经验 {n} / {of}"}
skill_tree: {en: Skill tree, zh: 技能树}
no_skills: {en: There are no skills to learn., zh: 没有可学的技能。}
choose_skill: {en: Select a skill to read about it., zh: 选择一个技能以查看说明。}
choose_to_learn: {en: "Select a skill that has a +, and press Learn.", zh: 选一个带 + 的技能学习。}
rewards: {en: Rewards, zh: 奖励}
n_experience: {en: "{n} experience", zh: "{n} 点经验"}
no_quests: {en: No quests yet., zh: 还没有任务。}
quest_done: {en: Quest complete, zh: 任务完成}
achieved: {en: "{n} of {of} earned", zh: "已达成 {n} / {of}"}
legend_hero: {en: You, zh: 你}
legend_lead: {en: Next goal, zh: 下一个目标}
legend_npc: {en: People, zh: 人物}
legend_quest: {en: Quests, zh: 任务}
north: {en: "N", zh: 北}
legend_enemy: {en: Enemies, zh: 敌人}
legend_portal: {en: Ways out, zh: 出口}
legend_object: {en: Things to use, zh: 可互动}

# Buttons for what is selected
buy: {en: Buy, zh: 购买}
buy_back: {en: Buy back, zh: 回购}
sell: {en: Sell, zh: 出售}
sell_one: {en: Sell one, zh: 出售一个}
store: {en: Store, zh: 存入}
retrieve: {en: Take, zh: 取出}
use: {en: Use, zh: 使用}
wear: {en: Wear, zh: 装备}
take_off: {en: Take off, zh: 卸下}
learn: {en: Learn, zh: 学习}
unassign: {en: Clear, zh: 清除}
split: {en: Split, zh: 拆分}
move: {en: Move, zh: 移动}
drop: {en: Drop, zh: 丢弃}
sort: {en: Sort, zh: 整理}
craft: {en: Craft, zh: 制作}

# Tooltips
rank: {en: "Rank {n} of {of}", zh: "等级 {n} / {of}"}
passive_rank: {en: "Passive · Rank {n} of {of}", zh: "被动 · 等级 {n} / {of}"}
skill_damage: {en: "{n} damage", zh: "{n} 点伤害"}
next_damage: {en: "Next rank: {n} damage", zh: "下一级：{n} 点伤害"}
mana_cost: {en: "Costs {n} mana", zh: "消耗 {n} 点法力"}
cooldown: {en: "Cooldown {n}s", zh: "冷却 {n} 秒"}
status_damage: {en: "{n} damage a second", zh: "每秒受到 {n} 点伤害"}
status_healing: {en: "+{n} health a second", zh: "每秒恢复 {n} 点生命"}
status_shield: {en: "Absorbs {n} damage", zh: "吸收 {n} 点伤害"}
heals: {en: "Restores {n} health", zh: "恢复 {n} 点生命"}
restores: {en: "Restores {n} mana", zh: "恢复 {n} 点法力"}
needs: {en: "Needs {what}", zh: "需要 {what}"}
set_tier: {en: "{set} ({n}/{of} worn)", zh: "{set}（已装备 {n}/{of}）"}
compared_with: {en: "Compared with {name}:", zh: "与{name}相比："}
same_as: {en: "The same as {name}", zh: "与{name}相同"}
costs: {en: "Costs {n}", zh: "价格 {n}"}
sells_for: {en: "Sells for {n}", zh: "可卖 {n}"}

# Goals that have no text of their own
goal_kill: {en: "Defeat {name}", zh: "击败{name}"}
goal_collect: {en: "Collect {name}", zh: "收集{name}"}
goal_reach: {en: "Explore {name}", zh: "探索{name}"}
goal_use: {en: "Use {name}", zh: "使用{name}"}
goal_talk: {en: "Talk to {name}", zh: "与{name}交谈"}
goal_escort: {en: "Escort {name}", zh: "护送{name}"}
goal_other: {en: See it through, zh: 完成目标}

# News
news_gained: {en: "+ {name}", zh: "+ {name}"}
news_lost: {en: "– {name}", zh: "– {name}"}
news_owed: {en: "{name} is waiting for room in your bag", zh: "{name}正等待背包空位"}
news_level: {en: You grow stronger, zh: 升级了}
news_quest: {en: New quest, zh: 新任务}
news_achievement: {en: Achievement, zh: 达成成就}
crafted: {en: Crafted. It is in your bag., zh: 制作完成，已放入背包。}
news_checkpoint: {en: Checkpoint reached, zh: 复活点已更新}

# Saves
autosave: {en: Autosave, zh: 自动存档}
slot_n: {en: "Slot {n}", zh: "存档 {n}"}
slot_kept: {en: Earlier game, zh: 早先的游戏}
save_slots: {en: Slots, zh: 存档位}
saves_kept: {en: Kept when another game took their slots, zh: 被其他游戏替换的存档}
slot_empty: {en: Empty, zh: 空}
slot_newer: {en: From a newer release, zh: 来自更新的版本}
slot_summary: {en: "{map} · Level {level} · {minutes} min", zh: "{map} · {level} 级 · {minutes} 分钟"}
newest: {en: Newest, zh: 最新}
save: {en: Save, zh: 保存}
replace: {en: Replace, zh: 覆盖}
replace_it: {en: "Replace this save?", zh: 要覆盖这个存档吗？}
cancel: {en: Cancel, zh: 取消}
load: {en: Load, zh: 读取}
saved: {en: Saved, zh: 已保存}
not_saved: {en: Not saved, zh: 未保存}
loaded: {en: Loaded, zh: 已读取}
load_failed: {en: That save does not fit this campaign., zh: 该存档与本战役不符。}
load_backup:
  en: "The newest save was damaged, so an earlier one was loaded."
  zh: 最新的存档已损坏，已读取较早的存档。
load_missing:
  en: "The campaign no longer has these, so the save keeps them aside: {names}"
  zh: "战役中已没有以下内容，存档会替你保留：{names}"

# Refusals
bag_full: {en: Your bag is full., zh: 背包已满。}
cannot_use: {en: You cannot use that yet., zh: 现在还不能使用。}
none_left: {en: You have none left., zh: 已经用完了。}
no_mana: {en: Not enough mana., zh: 法力不足。}
refused_nothing: {en: There is nothing there., zh: 那里没有东西。}
refused_no_room: {en: There is no room for it., zh: 没有空位了。}
refused_wrong_slot: {en: That cannot be worn there., zh: 不能装备在那里。}
refused_level: {en: Your level is too low., zh: 等级不够。}
refused_stat: {en: You do not meet its requirements., zh: 未达到属性要求。}
refused_no_use: {en: That cannot be used., zh: 这件物品无法使用。}
refused_not_now: {en: You cannot do that now., zh: 现在无法使用。}
refused_cooldown: {en: It is not ready yet., zh: 还在冷却中。}
refused_bound: {en: You need that for the story., zh: 这是剧情物品，必须随身携带。}
refused_gold: {en: Not enough gold., zh: 金币不足。}
refused_purse_full: {en: You cannot carry more gold., zh: 金币已达上限。}
refused_sold_out: {en: That is sold out., zh: 已经卖完了。}
refused_unknown_recipe: {en: You do not know that recipe., zh: 还没学会这个配方。}
refused_ingredients: {en: You lack some ingredients., zh: 材料不足。}
refused_needless: {en: It would do you no good now., zh: 现在用它没有效果。}
refused_points: {en: You have no skill points., zh: 没有可用的技能点。}
refused_parent: {en: Learn the skill above it first., zh: 请先学习前置技能。}
refused_hot_bar:
  en: "Only a usable item or a learnt, active skill goes there."
  zh: 只能放入可使用的物品或已学会的主动技能。
