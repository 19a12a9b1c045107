# The tracker lists quests in this order, so the main line comes first.
version: 1

quests:
  # The tutorial. Whoever hurries past a lesson is moved on by the carter, the trigger lane_skill,
  # the bridge's lever or the road to the village.
  last_letter:
    name: {en: One Letter Left, zh: 最后一封信}
    starts: always
    stages:
      walk:
        text: {en: This road leads to Dialbrook., zh: 顺着这条路，就到晷溪村。}
        goals:
          reach: lane/first_steps
          text:
            en: "Click the road ahead to walk{on:touch}Tap the road ahead to walk"
            zh: 点击前方的路面，走过去
      sword:
        text: {en: Somebody has dropped something., zh: 有人落下了东西。}
        goals:
          collect: worn_sword
          text:
            en: "Click the sword to pick it up{on:touch}Tap the sword to pick it up"
            zh: 点击路上的剑，把它捡起来
      wear:
        text: {en: It is little use in the bag., zh: 放在包里可砍不了东西。}
        goals:
          if: {worn: any}
          text:
            en: "Press {key:inventory}, and right-click the sword{on:touch}Open your bag, tap the sword, and wear it"
            zh: "按 {key:inventory} 打开背包，右键点击剑来装备{on:touch}打开背包，点击剑，再点装备"
      crates:
        text: {en: They are marked FRAGILE., zh: 箱子上写着“小心轻放”。}
        goals: {use: crate, text: {en: "Click a crate to break it{on:touch}Tap a crate to break it", zh: 点击木箱，把它砸开}}
      fight:
        text: {en: "Not a dog, for once.", zh: 难得，这回拦路的不是狗。}
        goals:
          kill: beetle
          text:
            en: "Follow the road, and click the beetle{on:touch}Follow the road, and tap the beetle"
            zh: 沿路往前走，点击甲虫发起攻击
      dodge:
        text: {en: Red ground shows where a blow will land., zh: 地面变红的地方，马上就要挨打。}
        goals:
          kill: beetle
          count: 4
          text: {en: "Step off the red, then hit back", zh: 先躲开红圈，再还手}
      carter:
        text:
          en: A cart has broken down round the bend.
          zh: 拐过弯，有辆马车坏在了路上。
        goals: {talk: carter, text: {en: "Click the carter to talk{on:touch}Tap the carter to talk", zh: 点击车夫，和他聊聊}}
      chest:
        text: {en: It is post office property. So are you., zh: 箱子是邮局的，你也是。}
        goals: {use: post_chest, text: {en: Open the chest by the cart, zh: 打开马车旁的邮箱}}
      potion:
        text:
          en: Take the wand and coat for your trouble.
          zh: 魔杖和外套别忘了捡，算工伤补贴。
        goals:
          if: {any: [{consumed: any}, {learnt: any}]}
          text:
            en: "Press {key:hot_6} to drink a potion{on:touch}Tap the potion on the hot bar"
            zh: "按 {key:hot_6} 喝一瓶药水{on:touch}点击快捷栏上的药水"
      learn:
        text:
          en: Level 2! Blade or Hours? Cleave suits the sword, Noon bolt the wand.
          zh: 升级了！练剑就学横斩；想驾驭时辰，就拿魔杖学正午之矢。
        goals:
          if: {learnt: any}
          text:
            en: "Press {key:skills}, and learn a skill{on:touch}Tap the lightning button, and learn a skill"
            zh: "按 {key:skills} 学习一个技能{on:touch}点击闪电按钮，学习一个技能"
      cast:
        text: {en: Four volunteers wait down the road., zh: 前面路上有四位自愿陪练的。}
        goals:
          if: {cast: any}
          text:
            en: "Point at a beetle, and press {key:hot_1}{on:touch}Near a beetle, tap the skill on the hot bar"
            zh: "指向甲虫，按 {key:hot_1} 施放技能{on:touch}走近甲虫，点击快捷栏上的技能"
      steer:
        text:
          en: "Hold the left mouse button, and you follow the pointer.{on:touch}Keep a finger down, and you follow it."
          zh: "按住鼠标左键不放，就能跟着指针一直走。{on:touch}按住屏幕不放，就能跟着手指一直走。"
        goals:
          use: bridge_lever
          text: {en: "Steer to the bridge, and pull its lever", zh: 走到桥头，拉下拉杆}
      road:
        text:
          en: "Each level brings points ({key:character}): Strength for blades, Intellect for wands."
          zh: 每次升级都有属性点（{key:character}）：用剑加力量，用魔杖加智力。
        goals:
          reach: village
          text: {en: "Cross the bridge, and go on to Dialbrook", zh: 过桥，前往晷溪村}
        do: checkpoint
      mayor:
        text: {en: Someone here must know where Orrin lives., zh: 村里总有人知道奥林住在哪儿。}
        goals:
          talk: mayor
          text: {en: "Ask the mayor, in Dialbrook's square", zh: 到晷溪村广场问问村长}
      tock:
        text: {en: Orrin has a daughter. She ticks., zh: 奥林有个女儿，会嘀嗒响。}
        goals: {talk: tock, text: {en: "Talk to Tock, by the sundial", zh: 和日晷旁的小嗒谈谈}}
    rewards:
      - {give: homing_watch}
      - {experience: 60}
      - say:
          en: "To come home from anywhere, press {key:inventory} and right-click the watch.{on:touch}To come home from anywhere, open your bag and use the watch."
          zh: "想回村时，按 {key:inventory} 打开背包，右键点击怀表。{on:touch}想回村时，打开背包，使用怀表。"

  hour_hand:
    name: {en: The Hour Hand, zh: 时针}
    starts: {quest: last_letter, stage: done}
    stages:
      go:
        text:
          en: "Orrin's door needs both of the Clock's hands. Map: {key:map}. Quest log: {key:quests}.{on:touch}Orrin's door needs both of the Clock's hands."
          zh: "集齐大钟的两根指针，才能打开奥林的门。按 {key:map} 看地图，按 {key:quests} 看任务。{on:touch}集齐大钟的两根指针，才能打开奥林的门。"
        goals:
          reach: meadow
          text: {en: Take the road from Dialbrook to the Noonfields, zh: 从晷溪村前往正午田}
        do: checkpoint
      mill:
        text: {en: The scarecrow holds court at the windmill., zh: 稻草人在风车底下上朝。}
        goals:
          use: mill_lever
          text:
            en: Pull the lever near the Noonfields' windmill
            zh: 拉下正午田风车附近的拉杆
      king:
        text: {en: He is using it as a scythe., zh: 他拿时针当镰刀使。}
        goals:
          kill: harvest_king
          text: {en: "Depose the Harvest King, at the Noonfields' mill", zh: 推翻正午田磨坊的丰收之王}
      back:
        text:
          en: His reign lasted one noon. The portal in the yard leads home.
          zh: 他的王朝历时一个中午。院里的传送门直通村子。
        goals:
          talk: tock
          text: {en: "Show it to Tock, by Dialbrook's sundial", zh: 回晷溪村，拿给日晷旁的小嗒看}
    rewards: [{give: mere_key}, {experience: 250}, {gold: 60}]

  minute_hand:
    name: {en: The Minute Hand, zh: 分针}
    starts: {quest: hour_hand, stage: done}
    stages:
      go:
        text:
          en: It fell in the Mere, and something swallowed it.
          zh: 分针掉进了沼泽，被什么东西一口吞了。
        goals:
          reach: marsh
          text: {en: Take Dialbrook's west gate to Midnight Mere, zh: 出晷溪村西门，前往子夜泽}
        do: checkpoint
      lamps:
        text: {en: The chapel opens when its three lamps burn., zh: 三盏灯都亮了，礼拜堂才会开门。}
        goals:
          - {use: lamp_a, text: {en: Light the Mere's south-west lamp, zh: 点亮子夜泽西南角的灯}}
          - {use: lamp_b, text: {en: Light the Mere's north-east lamp, zh: 点亮子夜泽东北角的灯}}
          - {use: lamp_c, text: {en: Light the Mere's north-west lamp, zh: 点亮子夜泽西北角的灯}}
        do: {cutscene: chapel_opens}
      mother:
        text: {en: She hiccups once a minute., zh: 她每分钟打一个嗝，分秒不差。}
        goals:
          kill: mire_mother
          text:
            en: Defeat the Mire Mother, in the Mere's chapel
            zh: 击败子夜泽礼拜堂里的泥沼之母
      back:
        text:
          en: Don't think about where it has been. The chapel's portal leads home.
          zh: 别去想分针刚才待在哪儿。礼拜堂里的传送门直通村子。
        goals:
          talk: tock
          text: {en: "Show it to Tock, by Dialbrook's sundial", zh: 回晷溪村，拿给日晷旁的小嗒看}
    rewards: [{open: pass_gate}, {experience: 450}, {gold: 120}]

  the_clock:
    name: {en: The Great Clock, zh: 大钟}
    starts: {quest: minute_hand, stage: done}
    stages:
      go:
        text:
          en: The smith and Posy may want a word first.
          zh: 动身之前，铁匠和豆豆好像有话要说。
        goals:
          reach: pass
          text: {en: Take Dialbrook's north gate to Dawnfrost Pass, zh: 出晷溪村北门，前往晓霜岭}
        do: checkpoint
      door:
        text: {en: Tock has gone ahead. Wolves dislike brass., zh: 小嗒先走一步。狼不爱啃黄铜。}
        goals:
          talk: tock_at_door
          text:
            en: Meet Tock at the great door, high on the Pass
            zh: 在晓霜岭高处的大门前与小嗒会合
        do: [{experience: 500}, checkpoint, {cutscene: clock_door}]
      enter:
        text: {en: She still wants it delivered., zh: 这封信，她还是要送。}
        goals:
          reach: cellars
          text: {en: Take the stairs behind the great door, zh: 走下大门后的台阶}
      cellar_key:
        text: {en: Some of the barrels tick., zh: 有些木桶在嘀嗒响。}
        goals:
          collect: cellar_key
          text: {en: Search the cellars' side rooms for a key, zh: 在重锤窖的侧室里找到钥匙}
      cellar_door:
        text: {en: It is a very heavy key., zh: 这把钥匙可真沉。}
        goals: {use: cellar_door, text: {en: Unlock the cellars' oak door, zh: 打开重锤窖的橡木门}}
      cellar_stairs:
        text: {en: Orrin lives three floors in., zh: 奥林在地下三层。}
        goals:
          reach: cistern
          text: {en: Find the stairs to the Water Clock, zh: 找到通往滴漏池的台阶}
        do: {experience: 350}
      sluice:
        text:
          en: Menders heal what you break. Break them first.
          zh: 修补匠会给同伴回血，先打它。
        goals:
          use: sluice_wheel
          text: {en: Turn the Water Clock's sluice wheel, zh: 转动滴漏池的水闸绞盘}
      cistern_key:
        text: {en: The basins still hold a few good minutes., zh: 水盆里还存着几分钟好时光。}
        goals:
          collect: cistern_key
          text: {en: Search beyond the sluice for a key, zh: 到水闸后面找钥匙}
      cistern_door:
        text: {en: The key is dripping on the letter., zh: 钥匙滴的水，快把信洇湿了。}
        goals:
          use: cistern_door
          text: {en: Unlock the Water Clock's copper door, zh: 打开滴漏池的铜门}
      cistern_stairs:
        text: {en: It is warmer below., zh: 越往下越暖和。}
        goals:
          reach: works
          text: {en: Find the stairs to the Escapement, zh: 找到通往擒纵室的台阶}
        do: {experience: 350}
      brakes:
        text:
          en: Orrin jammed the works. Each brake has an alarm.
          zh: 奥林卡死了机芯，每根制动杆都连着闹铃。
        goals:
          use: brake
          count: 3
          text: {en: Release the Escapement's brakes, zh: 松开擒纵室的制动杆}
      works_key:
        text: {en: Keep off the glowing vents., zh: 别踩发红的炉口。}
        goals:
          collect: works_key
          text: {en: Search beyond the gear gate for a key, zh: 到齿轮闸后面找钥匙}
      works_door:
        text: {en: He has run out of doors after this one., zh: 过了这一道，他就没门了。}
        goals:
          use: works_door
          text: {en: Unlock the Escapement's brass door, zh: 打开擒纵室的黄铜门}
      works_stairs:
        text: {en: Nearly at the right address., zh: 收件地址就快到了。}
        goals:
          reach: dial
          text: {en: Find the stairs to the Great Dial, zh: 找到通往大表盘的台阶}
    rewards: [{experience: 350}, checkpoint]

  mainspring:
    name: {en: The Mainspring, zh: 发条}
    starts: {quest: the_clock, stage: done}
    stages:
      warden:
        text:
          en: Orrin is not at home to callers.
          zh: 奥林谢绝来访。
        goals:
          kill: warden
          text: {en: "Defeat the Warden, on the Great Dial", zh: 击败大表盘上的守钟者}
        do: [{music: finale}, checkpoint, {cutscene: warden_falls}]
      deliver:
        text:
          en: You have the Warden's heart, and one letter.
          zh: 主发条到手了，还剩一封信没送。
        goals:
          talk: orrin
          text: {en: "Deliver the letter to Orrin, above the XII", zh: 把信交给十二点方向的奥林}
        do: [{take: letter}, {cutscene: the_letter}, {talk: the_choice}]
      choose:
        text:
          en: "One spring: for the Clock, or for Tock."
          zh: 发条只有一根：给大钟，还是给小嗒。
        goals:
          if: {any: [{flag: spring_in_clock}, {flag: spring_in_tock}]}
          text: {en: Tell Orrin where it goes, zh: 把你的决定告诉奥林}
    rewards:
      - {take: mainspring}
      - {if: {flag: spring_in_clock}, do: {cutscene: clock_wound}}
      - {if: {flag: spring_in_tock}, do: {cutscene: tock_wound}}

  # Side quests. None can be lost by selling things: what they ask for grows back, or is counted in
  # kills.
  loaf:
    name: {en: A Rising Concern, zh: 发不起来的面}
    stages:
      gather:
        text:
          en: Noon-ripened wheat may remember how to rise.
          zh: 正午晒熟的麦子，也许还记得怎么发。
        goals:
          - collect: sweetroot
            text: {en: Dig sweetroot in Dialbrook's garden, zh: 在晷溪村的菜园挖甜根}
          - collect: wheat
            count: 2
            text: {en: Cut wheat in the Noonfields, zh: 在正午田割小麦}
          - collect: honeycomb
            count: 2
            text: {en: Take honeycomb from the Noonfields' hives, zh: 从正午田的蜂箱取蜂巢蜜}
      bake:
        text: {en: The baker cannot bear to watch., zh: 面包师不忍心看。}
        goals:
          if: {crafted: honey_loaf}
          text:
            en: Craft a honey loaf at the anvil by Dialbrook's forge
            zh: 用晷溪村铁匠铺的铁砧做一个蜂蜜面包
      tell:
        text: {en: It rose!, zh: 发起来了！}
        goals:
          talk: baker
          text: {en: "Tell the baker, in Dialbrook's square", zh: 回晷溪村广场找面包师}
    rewards: [{give: bakers_mitts}, {experience: 150}, {gold: 30}]

  lamb:
    name: {en: Looking for Wednesday, zh: 寻找礼拜三}
    stages:
      find:
        text: {en: Wednesday is a lamb., zh: 礼拜三是一只小羊。}
        goals:
          talk: lamb
          text: {en: "Find the lamb, in the Noonfields' far north-east", zh: 到正午田的东北角找小羊}
      home:
        text:
          en: She follows you, as long as you go on foot.
          zh: 只要你不传送，她就会一直跟着。
        goals:
          escort: lamb
          to: meadow/fold
          text: {en: Lead the lamb to the fold by the red barn, zh: 把小羊带回红谷仓旁的羊圈}
        do: {cutscene: lamb_home}
      tell:
        text: {en: Wednesday has come at last., zh: 礼拜三总算来了。}
        goals: {talk: farmer, text: {en: "Tell the farmer, by the fold", zh: 告诉羊圈旁的农夫}}
    rewards: [{give: shepherds_charm}, {experience: 200}, {gold: 40}]

  lamps:
    name: {en: Not Afraid of the Dark, zh: 我才不怕黑}
    stages:
      light:
        text: {en: The wisps blow out Wick's lamps for fun., zh: 鬼火专吹阿芯的灯，图个好玩。}
        goals:
          - kill: wisp
            count: 5
            text: {en: "Snuff wisps, out on the Mere", zh: 在子夜泽里扑灭鬼火}
          - if: {quest: minute_hand, from: mother}
            text: {en: Light all three lamps, zh: 把三盏灯都点亮}
      tell:
        text: {en: It is safe to open his eyes., zh: 他可以睁眼了。}
        goals:
          talk: lamplighter
          text: {en: "Tell Wick, by the Mere's waystone", zh: 回子夜泽的路石旁找阿芯}
    rewards: [{give: lamplighters_hood}, {experience: 300}, {gold: 70}]

  pelts:
    name: {en: Dressed for Summer, zh: 穿少了}
    stages:
      hunt:
        text: {en: The hermit packed for July., zh: 隐士上山时，带的全是夏装。}
        goals:
          kill: frost_wolf
          count: 8
          text: {en: "Hunt frost wolves for pelts, along the Pass", zh: 在晓霜岭沿途猎霜狼，取狼皮}
      tell:
        text: {en: He is turning blue., zh: 他已经冻得发青了。}
        goals:
          talk: hermit
          text: {en: "See the hermit, at his fire on the Pass", zh: 回晓霜岭的篝火旁找隐士}
    rewards: [{take: wolf_pelt, count: 5}, {give: pelt_cloak}, {experience: 400}]

  starsilver:
    name: {en: What the Night Left, zh: 夜落星银}
    stages:
      mine:
        text:
          en: It melts at sunrise, so there has never been so much.
          zh: 星银见了太阳就化，所以从没攒下过这么多。
        goals:
          collect: starsilver
          count: 3
          text: {en: Mine starsilver on Dawnfrost Pass, zh: 在晓霜岭采星银}
      bring:
        text:
          en: A waystone or Tock's watch will take you home.
          zh: 用路石或小嗒的怀表，都能回村。
        goals:
          - collect: starsilver
            count: 3
            hand_in: true
            text: {en: Carry the starsilver, zh: 带上星银}
          - {talk: smith, text: {en: "See Bram, at Dialbrook's forge", zh: 去晷溪村的铁匠铺找老闷}}
    rewards: {experience: 400}

  summit:
    name: {en: "Is Tomorrow Coming?", zh: 明天还来吗}
    starts: {reached: pass/summit}
    stages:
      climb:
        text: {en: Posy thinks you could see it from the top., zh: 豆豆说，站在山顶就能望见明天。}
        goals:
          reach: pass/summit
          text: {en: "Climb to the summit, in the Pass's north-west", zh: 登上晓霜岭西北的山顶}
        do: {cutscene: summit}
      tell:
        text: {en: Somebody small would like to know., zh: 有个小家伙很想知道。}
        goals:
          talk: child
          text: {en: "Tell Posy, in Dialbrook's square", zh: 回晷溪村广场告诉豆豆}
    rewards: [{give: summit_ring}, {experience: 400}]

  # The pages are alike, so they are read in order whichever is found first.
  journal:
    name: {en: The Keeper's Journal, zh: 钟匠日记}
    starts: {entered: cellars}
    stages:
      first:
        text:
          en: Orrin has torn out three pages, one to a floor.
          zh: 奥林撕掉了三页日记，每层一页。
        goals:
          collect: journal_page
          text: {en: Find a torn page in the Weight Cellars, zh: 在重锤窖里找一页日记}
        do: {talk: first_page}
      second:
        text:
          en: It is not addressed to you. You read it anyway.
          zh: 这不是写给你的。可你还是看了。
        goals:
          if: {item: journal_page, count: 2}
          text: {en: "Find a second page: one lies on each floor", zh: 找到第二页日记，每层各有一页}
        do: {talk: second_page}
      third:
        text: {en: The handwriting is getting worse., zh: 字迹越来越乱了。}
        goals:
          if: {item: journal_page, count: 3}
          text: {en: "Find the last page: one lies on each floor", zh: 找到最后一页，每层各有一页}
        do: {talk: third_page}
    rewards: [{give: keepers_loupe}, {experience: 600}]
