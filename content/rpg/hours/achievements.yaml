version: 1

achievements:
  first_class:
    name: {en: First Class, zh: 使命必达}
    text: {en: "Reach Dialbrook, and find out who to ask.", zh: 抵达晷溪村，问清收件人的下落。}
    if: {quest: last_letter, stage: done}
  republic:
    name: {en: Squashed, zh: 瓜熟蒂落}
    text: {en: Depose the Harvest King., zh: 推翻丰收之王。}
    if: {kills: harvest_king}
  cough_up:
    name: {en: Cough It Up, zh: 吃了我的吐出来}
    text: {en: Defeat the Mire Mother., zh: 击败泥沼之母。}
    if: {kills: mire_mother}
  clocked:
    name: {en: Clocked Off, zh: 到点下班}
    text: {en: Defeat the Warden., zh: 击败守钟者。}
    if: {kills: warden}
  undamaged:
    name: {en: Arrived Undamaged, zh: 完好无损}
    text: {en: Defeat the Warden without ever having fallen., zh: 一次也没倒下，就击败守钟者。}
    if: [{kills: warden}, {deaths: 0, max: 0}]
  fragile:
    name: {en: Handle with Care, zh: 暴力分拣}
    text: {en: Break 20 pots., zh: 打碎 20 个陶罐。}
    if: {used: pot, count: 20}
    rewards: {gold: 50}
  killing_time:
    name: {en: Killing Time, zh: 消磨时间}
    text: {en: Defeat 150 enemies., zh: 击败 150 个敌人。}
    if: {kills: any, count: 150}
    rewards: {give: big_potion, count: 2}
  practice:
    name: {en: Like Clockwork, zh: 熟能生巧}
    text: {en: Use skills 200 times., zh: 施放 200 次技能。}
    if: {cast: any, count: 200}
  seniority:
    name: {en: Long Service, zh: 十级工龄}
    text: {en: Reach level 10., zh: 升到 10 级。}
    if: {level: 10}
  time_is_money:
    name: {en: Time Is Money, zh: 一寸光阴一寸金}
    text: {en: "Earn 1,500 gold.", zh: 累计获得 1500 金币。}
    if: {earned: 1500}
  handmade:
    name: {en: Some Assembly Required, zh: 自己动手}
    text: {en: Craft three things., zh: 制作三件物品。}
    if: {crafted: any, count: 3}
  midweek:
    name: {en: Midweek, zh: 亡羊补牢}
    text: {en: Bring Wednesday home., zh: 把礼拜三送回家。}
    if: {quest: lamb, stage: done}
  small_talk:
    name: {en: Good Listener, zh: 对羊弹琴}
    text: {en: Talk to the lamb five times., zh: 和小羊聊五次。}
    if: {talked: lamb, count: 5}
  second_opinion:
    name: {en: Second Opinion, zh: 再看一眼}
    text: {en: "Check the sundial three times, just in case.", zh: 不死心，看三次日晷。}
    if: {used: sundial, count: 3}
  forwarded:
    name: {en: Forwarded, zh: 代为转交}
    text: {en: Let Tock read her father's journal., zh: 让小嗒读到爸爸的日记。}
    if: {flag: shared_journal}
  full_round:
    name: {en: The Full Round, zh: 有求必应}
    text: {en: Finish all seven side quests., zh: 完成全部七个支线任务。}
    if:
      - {quest: loaf, stage: done}
      - {quest: lamb, stage: done}
      - {quest: lamps, stage: done}
      - {quest: pelts, stage: done}
      - {quest: starsilver, stage: done}
      - {quest: summit, stage: done}
      - {quest: journal, stage: done}
  as_addressed:
    name: {en: As Addressed, zh: 如约送达}
    text: {en: Give the mainspring to the Clock., zh: 把发条交给大钟。}
    if: {flag: spring_in_clock}
  redirected:
    name: {en: Redirected, zh: 擅改地址}
    text: {en: Put the mainspring somewhere else., zh: 把发条送去了别的地方。}
    if: {flag: spring_in_tock}
