# Dialbrook. Each NPC's openings run from the latest in the story to the earliest.
version: 1

npcs:
  mayor:
    name: {en: Mayor Dally, zh: 达利村长}
    prefab: mayor
    openings:
      - {if: {flag: knows_the_cost}, dialogue: mayor_knows}
      - {if: {quest: minute_hand, stage: done}, dialogue: mayor_statue}
      - {if: {quest: hour_hand, stage: done}, dialogue: mayor_key}
      - {if: {quest: last_letter, from: tock}, dialogue: mayor_taxes}
      - mayor_greets
  smith:
    name: {en: Bram the Smith, zh: 铁匠老闷}
    prefab: smith
    openings:
      - {if: [{quest: starsilver, stage: bring}, {item: starsilver, count: 3}], dialogue: smith_forges}
      - {if: [{quest: starsilver, stage: done}, {not: {flag: smith_paid}}], dialogue: smith_offers}
      - {if: [{quest: minute_hand, stage: done}, {quest: starsilver, stage: unstarted}], dialogue: smith_asks}
      - {if: {flag: knows_the_cost}, dialogue: smith_knows}
      - {if: {quest: hour_hand, stage: done}, dialogue: smith_king}
      - smith_greets
  baker:
    name: {en: Crumb the Baker, zh: 面包师阿麦}
    prefab: baker
    openings:
      - {if: {quest: loaf, stage: tell}, dialogue: baker_rejoices}
      - {if: {quest: loaf, stage: unstarted}, dialogue: baker_asks}
      - {if: {quest: loaf, stage: active}, dialogue: baker_waits}
      - {if: {flag: knows_the_cost}, dialogue: baker_knows}
      - baker_content
  herbalist:
    name: {en: Granny Sorrel, zh: 艾婆婆}
    prefab: herbalist
    openings:
      - {if: {flag: knows_the_cost}, dialogue: herbalist_knows}
      - {if: {quest: minute_hand, stage: done}, dialogue: herbalist_pass}
      - {if: {quest: hour_hand, stage: done}, dialogue: herbalist_mere}
      - herbalist_greets
  child:
    name: {en: Posy, zh: 豆豆}
    prefab: child
    openings:
      - {if: {quest: summit, stage: tell}, dialogue: child_hears}
      - {if: [{quest: minute_hand, stage: done}, {quest: summit, stage: unstarted}], dialogue: child_asks}
      - {if: {flag: knows_the_cost}, dialogue: child_invites}
      - {if: {quest: hour_hand, stage: done}, dialogue: child_tired}
      - child_greets
  watchman:
    name: {en: Noll the Watchman, zh: 更夫老诺}
    prefab: watchman
    openings:
      - {if: {flag: knows_the_cost}, dialogue: watchman_knows}
      - {if: {quest: minute_hand, stage: done}, dialogue: watchman_practises}
      - {if: {quest: hour_hand, stage: done}, dialogue: watchman_hopes}
      - watchman_greets

dialogues:
  mayor_greets:
    do: {quest: last_letter, stage: tock}
    lines:
      - mayor:
          en: Good evening! I have now said that eleven hundred times.
          zh: 晚上好！这话我已经连着说了一千一百遍了。
      - hero: {en: "Letter for Orrin, the Clockkeeper.", zh: 有钟匠奥林的一封信。}
      - mayor:
          en: Ah. He stopped the Clock, threw its hands off the mountain and locked himself in.
          zh: 他呀。他把大钟一停，把指针往山下一扔，就把自己反锁在里头了。
      - mayor:
          en: But the council has acted! We meet about it first thing tomorrow.
          zh: 不过村里高度重视！已经定了，明天一早就开会研究。
      - hero: {en: "Is there anyone else I could ask?", zh: ……还有别人可以问吗？}
      - mayor:
          en: His daughter, by the sundial. Follow the ticking.
          zh: 他闺女，就在日晷那儿。顺着嘀嗒声找。
  mayor_taxes:
    lines:
      mayor:
        en: Taxes are due on Friday. Some people are being very brave about all this.
        zh: 礼拜五就该交税了。我看有些人，一点儿都不着急。
  mayor_key:
    lines:
      mayor:
        en: You haven't seen a key? No matter. I shall form a committee.
        zh: 你瞧见一把钥匙没有？算了，我成立个找钥匙小组。
  mayor_statue:
    lines:
      mayor:
        en: Both hands! There will be a statue. Of me, thanking you.
        zh: 两根都找着了！这得立座雕像，就雕我感谢你的样子。
  mayor_knows:
    lines:
      - mayor:
          en: Every evening she asked me to hurry things up. And she knew.
          zh: 她天天催我快想办法。原来她早就知道。
      - mayor: {en: I have no remarks prepared., zh: 这个……我没准备讲话稿。}

  smith_greets:
    lines:
      smith: {en: I close at half past six. So. Open., zh: 我六点半打烊。所以，还开着。}
    choices: &forge
      - {text: {en: Show me your wares., zh: 看看你的货。}, do: {shop: smith}}
      - {text: {en: Goodbye., zh: 回见。}}
  smith_king:
    lines:
      smith: {en: Heard you fought a pumpkin. Won't ask., zh: 听说你跟南瓜打了一架。我不问。}
    choices: *forge
  smith_asks:
    do: {quest: starsilver}
    lines:
      - smith:
          en: Going up the Pass? Starsilver there. Falls at night, melts at sunrise.
          zh: 要上山？山上有星银。夜里落，日出化。
      - smith: {en: No sunrise. Bring three., zh: 如今没日出。带三块来。}
    choices: *forge
  smith_forges:
    lines:
      - smith: {en: Thirty years I've wanted to hit this stuff., zh: 这玩意儿，我想捶它想了三十年。}
      - smith: {en: Not crying. It's the smoke., zh: 没哭。烟熏的。}
    next: smith_offers
  smith_offers:
    lines:
      smith: {en: Enough for one. Pick., zh: 料只够打一件。挑。}
    choices:
      - text: {en: A blade. (20 Strength), zh: 打把剑。（需要 20 力量）}
        do: [{set_flag: smith_paid}, {give: starsilver_blade}]
      - text: {en: A staff. (20 Intellect), zh: 打根法杖。（需要 20 智力）}
        do: [{set_flag: smith_paid}, {give: starsilver_staff}]
  smith_knows:
    lines:
      smith:
        en: Tried to make her a spring. Forty times. Buy something.
        zh: 给她打过发条。四十回，都不成。……买点什么吧。
    choices: *forge

  baker_asks:
    lines:
      - baker:
          en: “Leave to rise for one hour,” says the recipe. ONE HOUR! Where am I to get one?
          zh: 方子上写着“醒面一个钟头”。一个钟头！我上哪儿弄去啊？
      - baker:
          en: But the Noonfields are soaked in time. With their wheat and honey, and a sweetroot...
          zh: 不过正午田里晒足了时辰。要是有那儿的麦子和蜂蜜，再来根甜根……
    choices:
      - {text: {en: I'll see what I can raise., zh: 包在我身上。}, do: {quest: loaf}}
      - {text: {en: "Have you tried flatbread?", zh: 要不改卖烙饼？}, next: baker_insulted}
  baker_insulted:
    do: {quest: loaf}
    lines:
      baker:
        en: I shall pretend that was the oven creaking. Wheat. Honey. Sweetroot. Go.
        zh: 我就当刚才是炉门响。麦子，蜂蜜，甜根。快去。
  baker_waits:
    lines:
      baker:
        en: Two wheat, two honeycombs, one sweetroot, then Bram's anvil. My oven has lost heart.
        zh: 两把麦子，两块蜂巢蜜，一根甜根，拿到老闷的铁砧上去做。我的炉子已经灰心了。
  baker_rejoices:
    lines:
      - baker:
          en: It rose? It ROSE! Did it suffer? Did it ask for me?
          zh: 发了？真发了！它受罪没有？它问起我没有？
      - baker:
          en: Take my mitts. They were my mother's. She's fine, she just has new ones.
          zh: 这副手套你拿着，是我娘留下的。她好着呢，就是换新的了。
  baker_content:
    lines:
      baker:
        en: "One mercy: nine days, and nothing has gone stale."
        zh: 也有一样好：九天了，我这儿没有一个隔夜面包。
  baker_knows:
    lines:
      baker:
        en: She can't eat, you know. She comes in to be told how it tastes.
        zh: 她其实吃不了东西。她来店里，是想听人说说是什么味儿。

  herbalist_greets:
    lines:
      herbalist:
        en: The doctor gave me a week to live, dear. That was nine days ago. Potion?
        zh: 大夫说我活不过这礼拜。你瞧，这礼拜它过不去了。来瓶药？
    choices: &stall
      - {text: {en: Show me your remedies., zh: 看看你的药。}, do: {shop: herbalist}}
      - {text: {en: Goodbye., zh: 回见。}}
  herbalist_mere:
    lines:
      herbalist:
        en: Off to the Mere? Don't lick the toads. Well. Not the big one.
        zh: 要去沼泽呀？可别舔蛤蟆。起码别舔那只大的。
    choices: *stall
  herbalist_pass:
    lines:
      - hero:
          en: If I start the Clock, your week runs out.
          zh: 大钟要是走起来，您这个礼拜可就到头了。
      - herbalist:
          en: I've buried three doctors, dear. Get on with it.
          zh: 孩子，我都送走三个大夫了。忙你的去。
    choices: *stall
  herbalist_knows:
    lines:
      herbalist:
        en: She asked me if it hurts, running down. I said I'd been meaning to ask her.
        zh: 她问我，走到头的时候疼不疼。我说，我还想问你呢。
    choices: *stall

  child_greets:
    lines:
      - child:
          en: Bedtime's at seven. It's NEVER seven. This is the best thing that's ever happened.
          zh: 七点就得睡觉，可是永远到不了七点！天底下还有这种好事！
      - child: {en: And tomorrow I'm six!, zh: 而且明天我就六岁啦！}
  child_tired:
    lines:
      - child:
          en: I've been thinking. If it's never bedtime, it's never my birthday.
          zh: 我想了想。要是一直不睡觉，是不是就一直不过生日了？
      - child:
          en: I'm not tired. I'm just lying down with my face.
          zh: 我不困。是我的眼皮自己想歇会儿。
  child_asks:
    do: {quest: summit}
    lines:
      - child:
          en: You're going up the mountain? Go right to the top, and look if tomorrow's coming.
          zh: 你要上山吗？那你爬到最顶上，帮我看看明天来了没有。
      - child:
          en: It might be stuck. It's got a cake in it.
          zh: 它可能卡住了。它里面还有个蛋糕呢。
  child_hears:
    lines:
      - child:
          en: You went to the TOP? Did you see tomorrow? My birthday's in it.
          zh: 你到山顶啦？看见明天没有？我的生日在里面呢。
      - hero: {en: Just behind the ridge. It's pink., zh: 就在山背后，粉红色的。}
      - child:
          en: I ASKED for pink! Here, this is my best treasure. I only swallowed it once.
          zh: 我要的就是粉红色！给，这是我最好的宝贝，我只吞下去过一回。
  child_invites:
    lines:
      child:
        en: Tock's coming to my party. She said she'd love to. That means yes, doesn't it?
        zh: 我请小嗒来吃蛋糕了。她说她很想来。很想来就是会来，对吧？

  watchman_greets:
    lines:
      - watchman:
          en: Six o'clock, and all's well! My shift ends at five past.
          zh: 六点整——平安无事！我六点零五下班。
      - watchman:
          en: Touch a waystone if you're hurt. It'll take you to any other you've been near.
          zh: 受了伤就摸摸路石。去过的地方，它都能送你去。
  watchman_hopes:
    lines:
      watchman:
        en: Six o'clock! I thought it was one minute past just now, but it was a moth.
        zh: 六点整——！刚才我还当过了一分钟呢，原来是只蛾子。
  watchman_practises:
    lines:
      watchman:
        en: North gate's open. I've been practising “seven”, in case. Sev-en. Odd word.
        zh: 北门开了。我正练着喊“七点”呢，有备无患。七——点——。怪生分的。
  watchman_knows:
    lines:
      watchman:
        en: Six o'clock. I could stand it a while longer, you know. If that helped her.
        zh: 六点整。其实……要是对那孩子有好处，我再多站会儿也行。
