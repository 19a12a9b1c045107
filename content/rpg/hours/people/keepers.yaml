# Tock and Orrin. An NPC stands in one place, so each has a record for every place they go.
version: 1

npcs:
  tock:
    name: &tock {en: Tock, zh: 小嗒}
    prefab: tock
    present: {any: [{not: {entered: pass}}, {entered: daybreak}]}
    openings:
      - {if: {quest: minute_hand, stage: done}, dialogue: tock_leaving}
      - {if: {quest: minute_hand, stage: back}, dialogue: tock_minute_hand}
      - {if: {quest: minute_hand}, dialogue: tock_lists}
      - {if: {quest: hour_hand, stage: back}, dialogue: tock_hour_hand}
      - {if: {quest: hour_hand}, dialogue: tock_waits}
      - {if: {quest: last_letter, stage: tock}, dialogue: tock_greets}
      - tock_defers
  tock_at_door:
    name: *tock
    prefab: tock
    present: {not: {entered: cellars}}
    openings:
      - {if: {flag: knows_the_cost}, dialogue: tock_after_door}
      - tock_at_door
  tock_at_dial:
    name: *tock
    prefab: tock
    openings:
      - {if: [{quest: mainspring, stage: choose}, {quest: journal, stage: done}], dialogue: tock_reads}
      - {if: {quest: mainspring, stage: choose}, dialogue: tock_wants}
      - {if: {kills: warden}, dialogue: tock_urges}
      - tock_warns
  orrin:
    name: &orrin {en: Orrin, zh: 奥林}
    prefab: orrin_with_pockets
    openings:
      - {if: {quest: mainspring, stage: choose}, dialogue: the_choice}
      - {if: {kills: warden}, dialogue: orrin_signs}
      - orrin_refuses
  orrin_at_home:
    name: *orrin
    prefab: orrin
    present: {entered: daybreak}

dialogues:
  tock_defers:
    lines:
      tock:
        en: Please start with the mayor, who likes to be first. I am good at waiting.
        zh: 请先去见村长，村长喜欢排第一。我很擅长等。
  tock_greets:
    lines:
      - tock:
          en: Hello. I am Tock. Father built me, and then he brought me up, which took longer.
          zh: 你好，我是小嗒。爸爸先把我造出来，再把我养大。后一件比较费时间。
      - hero: {en: "Is there a Tick?", zh: 那有没有小嘀？}
      - tock: {en: Tick is the kettle., zh: 小嘀是家里的水壶。}
      - tock:
          en: Father's door opens for the Clock's two hands. The hour hand fell east, in the Noonfields.
          zh: 爸爸的门，要大钟的两根指针才能开。时针掉在东边的正午田。
      - tock: {en: A scarecrow found it. He is now the king., zh: 一个稻草人捡到了。他现在是大王。}
      - hero: {en: I only need a signature., zh: 我只是来要个签收。}
      - tock:
          en: "Yes. It is behind the door. Take my watch: it cannot tell the time, but it knows the way home."
          zh: 对，签收在门里面。这块怀表给你。它不认识时间，但是认识回来的路。
      - tock:
          en: Use it from your bag, anywhere, and you will be back here. It does not mind how often.
          zh: 不管走到哪儿，从包里拿出来一用，你就回村了。用多少回它都不嫌烦。
  tock_waits:
    lines:
      - tock:
          en: Look for the windmill. I would come, but wheat gets in my knees.
          zh: 找那架风车就对了。我也想去，可是麦芒会卡进膝盖。
      - tock:
          en: You have not bent the letter? Good. No reason.
          zh: 信没有折坏吧？那就好。随便问问。
  tock_hour_hand:
    lines:
      - tock:
          en: That is it! I used to sit on it. It was a very slow ride.
          zh: 就是它！我小时候常骑在上面，半天才转一圈。
      - hero:
          en: This envelope smells of clock oil. It's from you, isn't it?
          zh: 这信封上有股钟油味儿。是你写的吧？
      - tock:
          en: Yes. It went forty miles to the sorting office and back. He lived upstairs.
          zh: 是。它去了四十里外的邮局，又被你带回来。当时他就住在我楼上。
      - hero: {en: You could have just told him., zh: 当面说不就行了？}
      - tock:
          en: When I talk, he listens to my spring. He does not hear the words. But he always reads his post.
          zh: 我一开口，他就只顾听我的发条，听不见我说什么。可是信，他每封都看。
      - tock:
          en: The minute hand is west, in the Mere. Here is the gate key. The mayor will approve it tomorrow.
          zh: 分针在西边的子夜泽。这是西门的钥匙，村长明天会批准的。
  tock_lists:
    lines:
      - tock:
          en: "I had never been outside before. I am making a list. So far: ducks."
          zh: 我以前没出过门。我在记一张“喜欢的东西”清单。目前有：鸭子。
      - narrator:
          en: Her ticking skips, and catches. She talks a little louder over it.
          zh: 她的嘀嗒声漏了一拍，又续上了。她把嗓门抬高了一点。
  tock_minute_hand:
    lines:
      - tock: {en: "Both hands! Why is this one wet?", zh: 两根都齐了！这根为什么是湿的？}
      - hero: {en: Don't ask., zh: 别问。}
      - tock:
          en: My list is longer. Ducks. Smoke. Posy. The noise bread makes when you press it.
          zh: 我的清单变长了。鸭子，炊烟，豆豆，还有捏面包的声音。
      - tock:
          en: I did not expect it to get so long. It is inconvenient.
          zh: 没想到会有这么长。这就有点麻烦了。
      - hero: {en: "Why?", zh: 麻烦什么？}
      - tock:
          en: The north gate is open. I will meet you at the top of the Pass.
          zh: 北门开了。我在晓霜岭上等你。
  tock_leaving:
    lines:
      tock:
        en: Go on up. I will overtake you. I am only looking at everything once more.
        zh: 你先上山，我追得上。我只是想把这里再看一遍。
  tock_at_door:
    lines:
      tock:
        en: You took eleven thousand ticks. That is not a complaint. Hands, please.
        zh: 你走了一万一千个嘀嗒。不是嫌你慢。请把指针给我。
  tock_after_door:
    lines:
      - tock:
          en: Please do not make that face. It is still an ordinary letter.
          zh: 请不要摆那种表情。它还是一封平信。
      - tock:
          en: Three floors down, then up. I will take the dumbwaiter. You would not fit.
          zh: 先下三层，再往上。我坐送菜的升降机，你塞不进去。

  first_page:
    lines:
      - narrator: {en: "A page in a small, exact hand.", zh: 一页纸，字又小又工整。}
      - orrin:
          en: “Built an assistant, to ring the morning bell. Spring good for four thousand days. Ample.”
          zh: “造了个帮手，专管敲晨钟。发条能走四千天，绰绰有余。”
      - orrin:
          en: “It asked me what the bell is for. Must look into this fault.”
          zh: “它问我，敲钟是为了什么。这个毛病得修。”
  second_page:
    lines:
      - orrin:
          en: “Day 2,000. She has named the kettle. I notice I have written ‘she’.”
          zh: “第两千天。她给水壶起了名字。我发现自己写的是‘她’。”
      - orrin:
          en: "“She wants to see outside. Told her: when I have made a better spring. There is plenty of time.”"
          zh: “她想出去看看。我说，等我做出更好的发条。日子还长。”
  third_page:
    lines:
      - orrin:
          en: “Day 3,999. Six hundred springs, and all of them snap. I spent her whole life in the workshop.”
          zh: “第三千九百九十九天。六百根发条，根根都断。她这一辈子，我全耗在了作坊里。”
      - orrin:
          en: “She said good night, see you in the morning. No. I don't think we shall have one.”
          zh: “她说，晚安，明早见。不。不会有明早了。”
      - narrator:
          en: His loupe is folded in the page. He has not needed to look closely since.
          zh: 纸里包着他的放大镜。从那以后，他什么都不敢细看了。

  orrin_refuses:
    lines:
      orrin:
        en: No post today. No today, if I can help it. Warden!
        zh: 今天不收信。连今天我都不收。守钟者！
  tock_warns:
    lines:
      tock:
        en: I am glad to see you too, but it is behind you.
        zh: 见到你我也很高兴，不过它就在你背后。
  tock_urges:
    lines:
      tock:
        en: Give him the letter now, please. I will look somewhere else.
        zh: 请把信给他吧。我看别处。
  orrin_signs:
    lines:
      - orrin:
          en: Well? You have broken everything I own. What do you want?
          zh: 好了，我的家当全让你砸了。你到底要什么？
      - hero: {en: "Sign here, please.", zh: 麻烦在这儿签个字。}
  tock_wants:
    lines:
      - hero: {en: "What do you want, Tock?", zh: 小嗒，你自己想要哪样？}
      - tock:
          en: I want everyone to have their mornings. And I want to go to the party.
          zh: 我想让大家都有早晨。我也想去吃豆豆的蛋糕。
      - tock:
          en: I have checked it several times. It does not add up.
          zh: 我算了好几遍，怎么都算不到一块儿。
  tock_reads:
    do: {set_flag: shared_journal}
    lines:
      - narrator:
          en: You hand her the three pages. She reads them twice.
          zh: 你把三页日记递给她。她读了两遍。
      - tock:
          en: He thinks he missed it. But I was under the bench the whole time. It was warm there.
          zh: 他以为他错过了。可我一直就在工作台底下呀。那里很暖和。
    next: tock_wants

  # Nothing is settled until the second time of asking.
  the_choice:
    lines:
      orrin:
        en: I can't be trusted with it. You carry things where they belong, courier. Where does this go?
        zh: 我做不了这个主。邮差，东西该送到哪儿，你最清楚。这一件，送哪儿？
    choices:
      - text:
          en: To the Clock. True days return, and Tock runs down.
          zh: 给大钟。日子回到正轨，小嗒就此停下。
        next: choose_clock
      - text:
          en: To Tock. She lives, and the valley cranks for ever.
          zh: 给小嗒。她活下去，全村世世代代摇钟。
        next: choose_tock
      - {text: {en: Give me a moment., zh: 让我再想想。}}
  choose_clock:
    lines:
      - orrin: {en: She is eleven years old., zh: 她才十一岁。}
      - tock_at_dial:
          en: It is what I asked for. I am only a little frightened.
          zh: 是我自己选的。我只是有一点点怕。
    choices:
      - {text: {en: Wind the Clock., zh: 给大钟上弦。}, do: {set_flag: spring_in_clock}}
      - {text: {en: Wait., zh: 等等。}, next: the_choice}
  choose_tock:
    lines:
      - tock_at_dial:
          en: It will wear Father out. Then Posy will turn it, and her children. None of them can ever leave.
          zh: 爸爸会累垮的。然后轮到豆豆，再轮到豆豆的孩子。他们谁也走不出这座山谷了。
      - tock_at_dial:
          en: Nobody has asked them. And it is not what I wrote.
          zh: 可谁也没问过他们愿不愿意。我信里也不是这么写的。
    choices:
      - text: {en: "I know. Turn round, Tock.", zh: 我知道。转过身去，小嗒。}
        do: {set_flag: spring_in_tock}
      - {text: {en: Wait., zh: 等等。}, next: the_choice}
