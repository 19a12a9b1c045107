# A camera beat with no `seconds` is a cut. One with them drifts while the lines beside it play.
# A walk of 0.01 seconds puts an actor on a mark, from wherever the player left them.
version: 1

cutscenes:
  opening:
    beats:
      - {camera: lane/mount_gnomon, offset: [-2, 15, 20], height: 17}
      - {camera: lane/mount_gnomon, offset: [0, 16, 10], height: 17, seconds: 5}
      - line:
          en: Nine days ago, the Great Clock of Mount Gnomon stopped.
          zh: 九天前，晷针山的大钟停了。
        with_last: true
      - {camera: lane/vista, offset: [-6, 7, 13]}
      - {camera: hero, offset: [6, 5, 9], seconds: 5}
      - line:
          en: Its hours spilled over the valley, and lie where they fell.
          zh: 时辰洒了满山谷，落在哪儿，就停在哪儿。
        with_last: true
      - {camera: hero, offset: [3.5, 1.8, 3], seconds: 4.5}
      - line:
          en: Everything has been put off until tomorrow. Except the post.
          zh: 天大的事都只好等明天再说。除了送信。
        with_last: true
      - {motion: interact}
      - line:
          en: One left. “Orrin, the Clockkeeper. Urgent.”
          zh: 就剩一封了。“钟匠奥林亲启，急。”
        who: hero
        with_last: true

  dialbrook:
    beats:
      - {do: {quest: last_letter, stage: mayor}}
      - {camera: village/sundial, offset: [-9, 10, 15]}
      - {camera: village/sundial, offset: [3, 5, 11], seconds: 5}
      - line:
          en: Dialbrook got the evening. It was lovely, for the first few days.
          zh: 晷溪村摊上的是黄昏。头几天，大家还觉得挺美。
        with_last: true
      - {camera: watchman, offset: [-2, 1.3, 4.4], height: 1.3}
      - {line: {en: "Six o'clock, and all's well!", zh: 六点整——平安无事！}, who: watchman}
      - {wait: 0.6}
      - {camera: watchman, offset: [-0.8, 1.6, 2.6], height: 1.5}
      - {line: {en: Still six o'clock!, zh: 还是六点整——！}, who: watchman}

  mill_opens:
    beats:
      - {camera: meadow/mill_gate, offset: [2, 6, 8], seconds: 1.2}
      - {do: {open: mill_gate}}
      - {wait: 1.2}
      - {camera: meadow/throne, offset: [1.5, 2.4, 7], height: 2.2, seconds: 1.2}
      - {motion: roar, enemy: harvest_king}
      - line:
          en: “WHO PULLED THE ROYAL LEVER? Approach, and be harvested!”
          zh: “谁动了朕的拉杆？上前来，让朕收割！”
        with_last: true

  lamb_home:
    beats:
      - {camera: meadow/fold, offset: [0, 7, 8], seconds: 1}
      - {walk: lamb, to: meadow/fold, with_last: true}
      - {face: lamb, to: meadow/start}
      - {line: {en: Baa., zh: 咩。}, who: lamb}

  chapel_opens:
    beats:
      - {camera: marsh/chapel_gate, offset: [2, 6, 8]}
      - {wait: 0.6}
      - {do: {open: chapel_gate}}
      - line: {en: "Across the water, a gate groans open.", zh: 水那边，一扇门吱呀开了。}
      - {camera: marsh/throne, offset: [-1.5, 2.8, 8], height: 2.1, seconds: 1.2}
      - {do: {sound: croak}}
      - {motion: roar, enemy: mire_mother}
      - line:
          en: “Who lit those? Mother has eaten something pointy, and is NOT at home. Hic.”
          zh: “谁点的灯？老娘吞了个扎嘴的东西，今儿不见客。嗝。”
        with_last: true

  summit:
    beats:
      - {walk: hero, to: pass/summit, seconds: 0.6}
      - {camera: hero, offset: [2, 2, 4], seconds: 1.5}
      - {face: hero, to: pass/door, with_last: true}
      - {camera: hero, offset: [-5, 3.2, -1], height: 2.8, seconds: 5}
      - line:
          en: Behind the last ridge lies a thin pink line, holding its breath.
          zh: 最远的山脊背后，有一线粉红，正屏着气。
        with_last: true
      - {camera: hero, offset: [3, 1.6, 2], height: 1.3}
      - {line: {en: So that's where Wednesday got to., zh: 原来礼拜三在这儿等着呢。}, who: hero}

  clock_door:
    beats:
      - {do: [{take: hour_hand}, {take: minute_hand}, {set_flag: knows_the_cost}]}
      - {camera: pass/clock_door, offset: [3, 4, 12], height: 2, seconds: 1.5}
      - {walk: hero, to: pass/door, with_last: true}
      - {face: hero, to: pass/clock_door}
      - {face: tock_at_door, to: pass/clock_door, with_last: true}
      - {motion: interact, who: tock_at_door}
      - {do: [{open: clock_door}, {sound: gears}]}
      - {camera: pass/clock_door, offset: [1, 2.5, 9], height: 2, seconds: 4}
      - line:
          en: The hands find their places. The mountain clears its throat.
          zh: 两根指针各归各位。大山清了清嗓子。
        with_last: true
      - {face: tock_at_door, to: pass/start}
      - {face: hero, to: pass/tock_at_door, with_last: true}
      - {camera: tock_at_door, offset: [-1.4, 2, 5]}
      - {camera: tock_at_door, offset: [-1, 1.6, 4], seconds: 5.5}
      - line:
          en: I should declare the contents. My spring was made to last four thousand sunrises.
          zh: 寄件要申报内容，我还没报。我的发条，一共能走四千个日出。
        who: tock_at_door
        with_last: true
      - {line: {en: "How many have you had?", zh: 已经走了多少个？}, who: hero}
      - {camera: tock_at_door, offset: [0.3, 1.4, 2.8], height: 1.2}
      - line:
          en: Three thousand, nine hundred and ninety-nine. That is why he stopped it.
          zh: 三千九百九十九个。所以他才把钟停了。
        who: tock_at_door
      - {wait: 0.8}
      - {camera: hero, offset: [1, 1.6, 2.8], height: 1.3}
      - {line: {en: Then if I deliver this..., zh: 那我要是把信送到……}, who: hero}
      - {camera: tock_at_door, offset: [0.3, 1.4, 2.8], height: 1.2}
      - line:
          en: I rang the bell for every one, from indoors. I would like to see what it was for.
          zh: 每一个日出，都是我在山里敲的钟。我想看一眼，我敲的到底是什么。
        who: tock_at_door
      - {face: tock_at_door, to: pass/door}
      - {camera: pass/door, offset: [1, 4, 8], seconds: 3}
      - line: {en: And I did pay for the stamp., zh: 再说，邮票钱我都付了。}
        who: tock_at_door
        with_last: true

  first_alarm:
    beats:
      - {do: {sound: bell}}
      - {camera: hero, offset: [0, 8, 6], seconds: 0.6}
      - line: {en: An alarm clock goes off. It has legs., zh: 闹钟响了——还是长腿的！}
        with_last: true
      - line: {en: "And a fuse. When they swell, run.", zh: 还带引信。它们一鼓起来，就得跑。}
        who: hero

  warden_wakes:
    beats:
      - {walk: hero, to: dial/threshold, seconds: 0.8}
      - {face: hero, to: dial/centre}
      - {face: orrin, to: dial/centre, with_last: true}
      - {face: tock_at_dial, to: dial/centre, with_last: true}
      - {camera: dial/centre, offset: [0, 16, 20], seconds: 2.5}
      - {camera: orrin, offset: [1, 2, 5.5]}
      - line: {en: "Father, there is someone at the door.", zh: 爸爸，有人来了。}
        who: tock_at_dial
      - line:
          en: I know what they want. They want it to be tomorrow.
          zh: 我知道他们要什么。他们要明天。
        who: orrin
      - {camera: orrin, offset: [-0.8, 1.5, 3.4], height: 1.3, seconds: 4}
      - line:
          en: They have had thousands. She has one. They can wait.
          zh: 他们的明天多的是，她只剩一个。让他们等着。
        who: orrin
        with_last: true
      - {camera: dial/centre, offset: [1, 2.6, 4.5], height: 2.6}
      - {camera: dial/centre, offset: [-2.5, 1.2, 8], height: 2.4, seconds: 4.5}
      - line:
          en: I gave it the Clock's own heart. Warden! Return to sender.
          zh: 我把大钟的心都给了它。守钟者！查无此人，原路退回！
        who: orrin
        with_last: true
      - {do: [{sound: slam}, {music: warden}]}
      - {motion: roar, enemy: warden}

  warden_falls:
    beats:
      - {do: {sound: bell}}
      - {camera: hero, offset: [0, 9, 12], height: 1.5, seconds: 1.5}
      - line:
          en: The Warden strikes thirteen, and is sorry for the inconvenience.
          zh: 守钟者敲了十三下，并对给您带来的不便深表歉意。
        with_last: true
      - {walk: hero, to: dial/north, seconds: 0.01}
      - {face: hero, to: dial/centre, seconds: 0.01}
      - {face: orrin, to: dial/north, seconds: 0.01, with_last: true}
      - {face: tock_at_dial, to: dial/north, seconds: 0.01, with_last: true}
      - {camera: dial/north, offset: [-2.2, 1.8, 3.6], height: 1.3}
      - {motion: fit}
      - line: {en: Its heart is still warm. You put it in the bag., zh: 它的心还是温的。你把它收进了邮包。}
        with_last: true
      - {camera: dial/bench, offset: [0.2, 1.7, 4.4], height: 1.2}
      - {line: {en: That was my second-best work., zh: 那可是我第二得意的作品。}, who: orrin}
      - line: {en: "Father, it is the post. You have to sign.", zh: 爸爸，是送信的。你得签收。}
        who: tock_at_dial
      - {face: hero, to: dial/orrin}

  the_letter:
    beats:
      - {walk: hero, to: dial/audience, seconds: 0.01}
      - {face: hero, to: dial/orrin, seconds: 0.01}
      - {face: orrin, to: dial/audience, seconds: 0.01, with_last: true}
      - {face: tock_at_dial, to: dial/orrin, seconds: 0.01, with_last: true}
      - {camera: orrin, offset: [-4.5, 2.6, 5]}
      - {motion: interact}
      - {face: orrin, to: dial/west}
      - {face: tock_at_dial, to: dial/east, with_last: true}
      - {camera: orrin, offset: [-2.2, 1.7, 2.6], height: 1.2}
      - {motion: read, who: orrin}
      - {camera: orrin, offset: [-1.8, 1.5, 2.2], height: 1.2, seconds: 5, with_last: true}
      - line:
          en: “Dear Father. You stopped the Clock so that I would not have a last day.”
          zh: “亲爱的爸爸：你把钟停了，是不想让我过最后一天。”
        who: orrin
        with_last: true
      - line:
          en: “But now I am not having any. Please may I have it?”
          zh: “可是这样，我就一天也没有了。把那一天还给我，好不好？”
        who: orrin
      - line:
          en: “I would like you to be there. Also, you forget to eat. Love, Tock.”
          zh: “那一天，我想让你陪着我。还有，你又忘了吃饭。爱你的，小嗒。”
        who: orrin
      - {motion: nod, who: orrin}
      - {face: orrin, to: dial/tock_at_dial, with_last: true}
      - {face: tock_at_dial, to: dial/orrin, with_last: true}
      - {camera: dial/audience, offset: [0, 2, -6]}
      - {wait: 1.2}
      - {line: {en: You might have said., zh: 你怎么不早说。}, who: orrin}
      - {line: {en: I did., zh: 我说过的。}, who: tock_at_dial}
      - {wait: 1}
      - {camera: dial/audience, offset: [1.2, 2.6, -6.8], height: 0.7, seconds: 6}
      - line:
          en: That is the only mainspring in the valley. It would fit the Clock. It would fit her, too.
          zh: 全山谷只有那一根发条。装得进大钟，也……装得进她。
        who: orrin
        with_last: true
      - line:
          en: Then every day would have to be cranked by hand. By somebody. For ever.
          zh: 那样的话，每一天都得靠人摇出来。总得有人摇，永远不能停。
        who: tock_at_dial
      - {camera: orrin, offset: [-3, 3, 6]}
      - {face: orrin, to: dial/audience}
      - {face: tock_at_dial, to: dial/audience, with_last: true}
