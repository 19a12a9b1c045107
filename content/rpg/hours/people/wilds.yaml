# The Post Road, the Noonfields, the Mere and the Pass.
version: 1

npcs:
  carter:
    name: {en: Hob the Carter, zh: 车夫老霍}
    prefab: carter
    openings:
      - {if: {quest: hour_hand, stage: done}, dialogue: carter_later}
      - {if: {talked: carter}, dialogue: carter_again}
      - carter_greets
  farmer:
    name: {en: Farmer Tilth, zh: 农夫老田}
    prefab: farmer
    openings:
      - {if: {quest: lamb, stage: tell}, dialogue: farmer_thanks}
      - {if: {quest: lamb, stage: unstarted}, dialogue: farmer_asks}
      - {if: {quest: lamb, stage: active}, dialogue: farmer_waits}
      - {if: {kills: harvest_king}, dialogue: farmer_free}
      - farmer_king
  lamb:
    name: {en: Wednesday, zh: 礼拜三}
    prefab: lamb
    openings:
      - {if: {quest: lamb, from: home}, dialogue: lamb_remarks}
      - lamb_found
  lamplighter:
    name: {en: Wick the Lamplighter, zh: 点灯人阿芯}
    prefab: lamplighter
    openings:
      - {if: {quest: lamps, stage: tell}, dialogue: lamplighter_thanks}
      - {if: {quest: lamps, stage: done}, dialogue: lamplighter_stars}
      - {if: {quest: lamps}, dialogue: lamplighter_waits}
      - {if: {quest: minute_hand, from: mother}, dialogue: lamplighter_late}
      - lamplighter_asks
  hermit:
    name: {en: The Hermit, zh: 隐士}
    prefab: hermit
    openings:
      - {if: [{quest: pelts, stage: tell}, {item: wolf_pelt}], dialogue: hermit_thanks}
      - {if: {quest: pelts, stage: tell}, dialogue: hermit_makes_do}
      - {if: {quest: pelts, stage: unstarted}, dialogue: hermit_asks}
      - {if: {flag: knows_the_cost}, dialogue: hermit_knows}
      - hermit_chats

dialogues:
  carter_greets:
    do: {quest: last_letter, stage: chest}
    lines:
      - carter: {en: Mind the wheel. It came off on Tuesday., zh: 留神那轮子。礼拜二掉的。}
      - hero: {en: "And what's today?", zh: 那今天礼拜几？}
      - carter: {en: Tuesday., zh: 礼拜二。}
      - carter:
          en: It's evening in the village, noon in the fields and winter up top. Wear layers.
          zh: 前头村里是傍晚，地里是晌午，山上是腊月。衣裳多带几件。
      - carter:
          en: That post chest fell off the back. Help yourself, you've the hat for it.
          zh: 那口邮箱是车上颠下来的。你开吧，你戴着那帽子呢。
  carter_again:
    lines:
      carter:
        en: Lever by the bridge lifts the gate. Toll's a penny a day, so it's free.
        zh: 桥头的拉杆管开门。过路费按天算，所以不要钱。
  carter_later:
    lines:
      carter:
        en: Wheelwright says he'll come Wednesday. Said that before all this, mind.
        zh: 修车的说礼拜三准来。不过钟没停那会儿，他也这么说。

  farmer_asks:
    do: {quest: lamb}
    lines:
      - farmer:
          en: Nine days of lunch. I never want to see another pickle.
          zh: 一顿晌午饭吃了九天。我这辈子都不想再看见咸菜了。
      - farmer: {en: And now I've lost Wednesday., zh: 这下可好，礼拜三也没了。}
      - hero: {en: Everyone has., zh: 大家的都没了。}
      - farmer:
          en: The lamb. I've seven, it saves thinking. She ran off north-east.
          zh: 我说的是羊。一共七只，这么起名省事。她往东北跑了。
  farmer_waits:
    lines:
      farmer:
        en: Small, white, comes after Tuesday. Usually.
        zh: 小个儿，白毛，平常总跟在礼拜二后头。
  farmer_thanks:
    lines:
      - farmer:
          en: Wednesday! There's my girl. Thursday's been beside himself.
          zh: 礼拜三！我的乖乖。你不来，礼拜四都不知道往哪儿站。
      - farmer:
          en: Have this charm. It stops things wandering off. I should have put it on the lamb.
          zh: 这个护身符给你，戴上就丢不了。早知道该给羊戴的。
  farmer_king:
    lines:
      farmer:
        en: That king up at the mill is wearing my trousers. I stuffed him myself.
        zh: 磨坊那个大王，穿的还是我的裤子。肚里的草都是我塞的。
  farmer_free:
    lines:
      farmer:
        en: So we're a republic. Good. There's pumpkin for lunch.
        zh: 大王没啦？好哇。晌午饭总算能添个南瓜了。
  lamb_found:
    do: {quest: lamb, stage: home}
    lines:
      - lamb: {en: Baa., zh: 咩。}
      - hero:
          en: No stamp, no address. Come on, I'll take you anyway.
          zh: 没邮票，没地址。算了，跟我走吧，照送。
  lamb_remarks:
    lines:
      - lamb: {en: Baa., zh: 咩。}
      - narrator: {en: She has nothing to add., zh: 她没有别的要补充。}

  lamplighter_asks:
    do: {quest: lamps}
    lines:
      - lamplighter:
          en: Who's there? I'm not afraid of the dark. I took this job to be rid of it.
          zh: 谁、谁在那儿？我可不怕黑。我干这行，就是为了消灭它。
      - lamplighter:
          en: The wisps blew out my three lamps, and the chapel won't open without them.
          zh: 鬼火把我那三盏灯全吹了。灯不亮，礼拜堂就不开门。
      - lamplighter:
          en: You go. I'll guard this spot. With my eyes shut, to hear better.
          zh: 你去吧，我守着这儿。闭着眼守，听得清楚。
  lamplighter_late:
    do: {quest: lamps}
    lines:
      lamplighter:
        en: You lit my lamps? I was just about to. Are the wisps gone? Tell me when they're gone.
        zh: 灯是你点的？我、我正要去呢。鬼火没了吗？没了再来叫我。
  lamplighter_waits:
    lines:
      lamplighter:
        en: Is that you? Say it's you. Don't say it in a frog's voice.
        zh: 是你吗？是你就吱一声。别、别用蛤蟆的声儿吱。
  lamplighter_thanks:
    lines:
      - hero: {en: You can open your eyes., zh: 可以睁眼了。}
      - lamplighter:
          en: Oh. It's rather pretty, isn't it? Take my hood. I'd been wearing it backwards.
          zh: 咦，还挺好看的。这兜帽送你吧，我一直是反着戴的。
  lamplighter_stars:
    lines:
      lamplighter:
        en: Did you know about stars? Somebody has to light all those.
        zh: 你知道天上有星星吗？那么多，得多少人点啊。

  hermit_asks:
    do: {quest: pelts}
    lines:
      - hermit:
          en: A visitor! I've kept a vow of silence for twenty years, and I can't recommend it enough.
          zh: 来客人啦！我在这儿修了二十年闭口禅，这里头的好处，我能跟你说上三天。
      - hermit:
          en: It was July when I sat down. Might some wolves be parted from their coats?
          zh: 我坐下的时候还是七月呢。你看，能不能请那些狼把皮袄让一让？
    choices: &fire
      - {text: {en: "What are you selling?", zh: 你这儿卖什么？}, do: {shop: hermit}}
      - {text: {en: Goodbye., zh: 回见。}}
  hermit_chats:
    lines:
      hermit:
        en: I have renounced all worldly goods. They're over here, with the prices on.
        zh: 身外之物，我都放下了。就放在这边，标着价呢。
    choices: *fire
  hermit_thanks:
    lines:
      hermit:
        en: Warmth! I'm speechless. Utterly. Words fail me. Here, I've made you one too.
        zh: 暖和！我都说不出话来了。真的，一句都说不出。来，给你也缝了一件。
    choices: *fire
  hermit_makes_do:
    lines:
      hermit:
        en: All those wolves, and no pelts? True detachment! Have my spare cloak. Yes, I had a spare.
        zh: 打了那么多狼，一张皮没留？这才叫放下！我这件备用的给你。对，我有备用的。
    choices: *fire
  hermit_knows:
    lines:
      - hero: {en: "Any wisdom?", zh: 有什么要开导我的吗？}
      - narrator:
          en: For the first time in twenty years, he says nothing.
          zh: 二十年来头一回，他一句话也没说。
    choices: *fire
