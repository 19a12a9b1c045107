# Each ending has a scene on the Dial, and then one in the village under a new sky.
version: 1

maps:
  daybreak:
    name: {en: "Dialbrook, Wednesday", zh: 晷溪村，礼拜三}
    file: maps/village.tmx
    music: finale
    ambience: breeze
    sky: {zenith: "#6f9cec", horizon: "#ffc0a0", ground: "#a08c88", sunlight: "#ffc088",
          sun: [0.96, 0.17, -0.06], sun_strength: 1.15, ambient: 1.2, clouds: 0.45, stars: 0,
          fog: [30, 110]}
    rock: "#a89484"
    current: [0, 0.4]
    surroundings: {color: "#78a452", texture: grass, low: [thicket, boulder], hills: 2}
    on_first_entry:
      - {if: {flag: spring_in_clock}, do: {cutscene: morning}}
      - {if: {flag: spring_in_tock}, do: {cutscene: by_hand}}

objects:
  day_crank:
    name: {en: The crank, zh: 摇柄}
    kind: shrine
    prefab: day_crank
    present: {flag: spring_in_tock}

cutscenes:
  clock_wound:
    beats:
      - {walk: hero, to: dial/heart, seconds: 0.01}
      - {face: hero, to: dial/socket, seconds: 0.01}
      - {face: orrin, to: dial/heart, seconds: 0.01, with_last: true}
      - {face: tock_at_dial, to: dial/heart, seconds: 0.01, with_last: true}
      - {camera: dial/heart, offset: [-4, 2, 0.8], height: 1.3}
      - {motion: fit}
      - line: {en: It goes in with a very small click., zh: 发条装了进去，只轻轻响了一声。}
        with_last: true
      - {do: [{set_flag: clock_running}, {sound: gears}, {sound: bell}]}
      - {camera: dial/centre, offset: [0, 22, 19], seconds: 3}
      - line:
          en: All over the valley, the hours get up and go home.
          zh: 满山谷的时辰纷纷起身，各回各家。
        with_last: true
      - {face: orrin, to: dial/tock_at_dial}
      - {face: tock_at_dial, to: dial/orrin, with_last: true}
      - {camera: tock_at_dial, offset: [-1, 1.7, 4.5]}
      - line: {en: "Get your coat, Tock. We are going out.", zh: 小嗒，穿上外套。咱们出门。}
        who: orrin
      - {fade: 1, seconds: 1.2}
      - {do: {teleport: daybreak/mark_a}}
  morning:
    beats:
      - {do: {sound: bell}}
      - {camera: daybreak/sundial, offset: [-3, 8, 11]}
      - {camera: daybreak/mark_d, offset: [-5, 4, 4], height: 2, seconds: 5}
      - {walk: tock, to: daybreak/mark_d, seconds: 4, with_last: true}
      - {walk: child, to: daybreak/mark_c, seconds: 3, with_last: true}
      - {walk: mayor, to: daybreak/mark_b, seconds: 5, with_last: true}
      - line:
          en: Five in the morning! FIVE! And all's... oh, look at that.
          zh: 早上五点——！五点啦！平安无……哎呀，你们快看。
        who: watchman
        with_last: true
      - {face: tock, to: daybreak/from_meadow}
      - {face: orrin_at_home, to: daybreak/from_meadow, with_last: true}
      - {face: child, to: daybreak/from_meadow, with_last: true}
      - {face: mayor, to: daybreak/from_meadow, with_last: true}
      - {face: hero, to: daybreak/from_meadow, with_last: true}
      - {camera: tock, offset: [-5, 1.6, -0.6], height: 1.9}
      - {camera: tock, offset: [-3.6, 1.3, -0.5], height: 1.7, seconds: 3.5}
      - {camera: tock, offset: [3.7, 1.6, -0.1], height: 1.2}
      - line: {en: "Oh. It does all that? Every day?", zh: 啊……太阳每天都这样升起来吗？}
        who: tock
      - line: {en: Every day. I never looked either., zh: 每一天。我也从来没看过。}
        who: orrin_at_home
      - line:
          en: Then it was a good bell to ring. Happy birthday, Posy.
          zh: 那我的钟没有白敲。豆豆，生日快乐。
        who: tock
      - line:
          en: Father, put it on my list. Above the ducks.
          zh: 爸爸，帮我记到清单上。排在鸭子前……面……
        who: tock
      - {motion: wind_down, who: tock}
      - {face: orrin_at_home, to: daybreak/mark_d, with_last: true}
      - {face: child, to: daybreak/mark_d, with_last: true}
      - {motion: kneel, who: orrin_at_home}
      - {camera: tock, offset: [4, 8, 4], seconds: 6}
      - line: {en: It is very quiet. Then the birds begin., zh: 四下静极了。然后，鸟叫了起来。}
        seconds: 6
        with_last: true
      - {fade: 1, seconds: 1.5}
      - {do: {end: morning}}

  tock_wound:
    beats:
      - {walk: hero, to: dial/north, seconds: 0.01}
      - {face: hero, to: dial/bench, seconds: 0.01}
      - {face: tock_at_dial, to: dial/orrin, seconds: 0.01, with_last: true}
      - {camera: tock_at_dial, offset: [-0.6, 1.7, 4], height: 1.1}
      - {wait: 0.6}
      - {face: tock_at_dial, to: dial/wings, seconds: 0.8}
      - {walk: orrin, to: dial/bench, seconds: 0.8, with_last: true}
      - {motion: fit, who: orrin}
      - line:
          en: Orrin's hands have shaken for nine days. They do not shake now.
          zh: 奥林的手抖了九天。这一刻，一点也不抖。
        with_last: true
      - {do: {sound: mend}}
      - {motion: wind_up, who: tock_at_dial}
      - {face: tock_at_dial, to: dial/north}
      - {face: orrin, to: dial/east, with_last: true}
      - line:
          en: That was wrongly delivered. I am very cross. I expect to be cross for centuries.
          zh: 你送错地方了。我很生气。我估计要气上好几百年。
        who: tock_at_dial
      - {camera: dial/audience, offset: [3, 6, 10], seconds: 4}
      - line:
          en: Good. Now, somebody has to tell the village.
          zh: 好，好，慢慢气。现在，得有人去跟村里交代了。
        who: orrin
        with_last: true
      - {fade: 1, seconds: 1.2}
      - {do: {teleport: daybreak/square}}
  by_hand:
    beats:
      - {do: {sound: gears}}
      - {walk: orrin_at_home, to: daybreak/mark_a, seconds: 0.01}
      - {face: orrin_at_home, to: daybreak/from_pass, seconds: 0.01}
      - {camera: daybreak/mark_a, offset: [3, 2, 1], height: 1.3}
      - {motion: crank, who: orrin_at_home}
      - {walk: child, to: daybreak/mark_c, seconds: 2, with_last: true}
      - {camera: daybreak/from_meadow, offset: [-12, 2.5, 1.5], height: 3}
      - {camera: daybreak/from_meadow, offset: [-12, 2.5, 1.5], height: 5, seconds: 5}
      - {walk: smith, to: daybreak/mark_b, seconds: 0.01, with_last: true}
      - {walk: mayor, to: daybreak/mark_d, seconds: 0.01, with_last: true}
      - line:
          en: The sun comes up in jerks, like a bucket from a well.
          zh: 太阳一顿一顿地升了上来，像从井里往上提一桶水。
        with_last: true
      - {face: tock, to: daybreak/from_meadow}
      - {face: child, to: daybreak/from_meadow, with_last: true}
      - {face: smith, to: daybreak/from_meadow, with_last: true}
      - {face: mayor, to: daybreak/from_meadow, with_last: true}
      - {face: hero, to: daybreak/from_meadow, with_last: true}
      - {camera: daybreak/mark_c, offset: [4.2, 2.1, -3.8]}
      - {line: {en: Nine-ish! And all's roughly well!, zh: 九点来钟——大致平安！}, who: watchman}
      - line:
          en: For ever, you say. Nobody consulted the council.
          zh: 永远，是吧。这事可没上过会。
        who: mayor
      - {line: {en: I'll take Mondays., zh: 礼拜一归我。}, who: smith}
      - {camera: child, offset: [2.2, 1.3, 1.7]}
      - line:
          en: I was going to be a sailor. But I can do Saturdays.
          zh: 我本来想去当水手的。不过礼拜六可以归我。
        who: child
      - {camera: tock, offset: [3, 1.5, 0.2], height: 1.2}
      - line:
          en: It is crooked, and it is late, and it cost too much.
          zh: 升得歪歪扭扭，又迟了，还把大家累成这样。
        who: tock
      - {wait: 0.8}
      - {line: {en: "May I see it again tomorrow?", zh: ……明天，我还能再看一次吗？}, who: tock}
      - {camera: tock, offset: [4, 7, 7], seconds: 5}
      - {motion: crank, who: orrin_at_home, with_last: true}
      - line: {en: I'll see to it myself., zh: 能。我给你摇。}
        who: orrin_at_home
        with_last: true
      - {fade: 1, seconds: 1.5}
      - {do: {end: by_hand}}

endings:
  morning:
    name: {en: Morning, zh: 早晨}
    text:
      en: The days run true again. Tock stands by the sundial, facing east, and Posy keeps the rain off her. Orrin comes down every dawn with his breakfast, and eats all of it. Once a week he hands you a letter with no address. You have never lost one.
      zh: 日子又走得分毫不差了。小嗒面朝东方，站在日晷旁，下雨时有豆豆给她打伞。奥林每天天不亮就带着早饭下山，吃得一口不剩。每个礼拜，他都交给你一封没有地址的信。你一封也没有弄丢过。
  by_hand:
    name: {en: By Hand, zh: 手摇的日子}
    text:
      en: Mondays are brisk now, and the mayor's Fridays go on for ever. Orrin takes the nights, and his back will not last many more. Posy never does see the sea. So Tock writes to everyone who has, and reads her the answers at the crank. Your bag has never been heavier.
      zh: 如今礼拜一过得飞快，村长摇的礼拜五却没完没了。奥林包下了所有的夜班，他的腰撑不了几年了。豆豆到底没能去看海。小嗒就给每个见过海的人写信，再到摇柄旁把回信念给她听。你的邮包，从没这么沉过。
