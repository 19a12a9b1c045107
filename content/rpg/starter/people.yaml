# yaml-language-server: $schema=campaign.schema.json
version: 1

# An NPC stands wherever a map has an object of the class `npc` with its id as the name. A click
# opens the first of its `openings` whose `if` holds, so put the latest in the story first.
npcs:
  alder:
    name: {en: Elder Alder, zh: 桤木长老}
    prefab: elder
    openings:
      - {if: {item: flame}, dialogue: alder_glad}
      - {if: {quest: flame, from: gate}, dialogue: alder_waits}
      - alder_asks
  pip:
    name: {en: Pip, zh: 皮皮}
    prefab: child
    openings:
      - {if: {quest: flame, from: gate}, dialogue: pip_safe}
      - pip_found
  odo:
    name: {en: Odo the Pedlar, zh: 货郎奥多}
    prefab: merchant
    openings: odo_greets
  grum:
    name: {en: Grum, zh: 咕噜姆}
    prefab: sorry_ogre
    present: {kills: ogre}
    openings:
      - {if: {flag: shared_flame}, dialogue: grum_glad}
      - {if: {item: flame}, dialogue: grum_sad}
      - grum_explains

# A dialogue does its `do`, shows its `lines`, and then offers its `choices` or goes to `next`.
dialogues:
  alder_asks:
    lines:
      - alder: {en: "Someone has carried off our flame, and frost is on the way.", zh: 有人把咱们的火端走了，眼看就要下霜。}
      - alder: {en: "Pip saw who it was, but the rats have her cornered in the garden, east of here.", zh: 皮皮看见是谁干的了，可她被老鼠堵在东边的菜园里。}
      - hero: {en: "I'll fetch her.", zh: 我去接她。}
  pip_found:
    lines:
      - pip: {en: "I wasn't hiding. I was guarding the cabbages.", zh: 我才没躲呢，我是在保护卷心菜。}
      - pip: {en: "Once the rats are gone, will you walk me home?", zh: 等老鼠都没了，你送我回去好不好？}
  reunion:
    do: [{learn: spark}, {experience: 10}, checkpoint]
    lines:
      - pip: {en: "It was an ogre! He took it north, to the mine. He was crying.", zh: 是个食人魔！他端着火往北边的矿洞去了，还一边走一边哭。}
      - alder: {en: "Then take the last spark from the ashes, Wren. It bites.", zh: 那就带上灰里最后这点火星吧，小鹪。它可烫人。}
      - narrator:
          en: "You have learnt Spark. Point at an enemy and press {key:hot_1} to throw it.{on:touch}You have learnt Spark. Tap it on the hot bar to throw it."
          zh: "你学会了“火星”。指向敌人，按 {key:hot_1} 投出。{on:touch}你学会了“火星”。点击快捷栏上的它即可投出。"
  alder_waits:
    lines:
      alder: {en: "The mine is up the north path. If the ground turns red, step off it.", zh: 矿洞在北边小路的尽头。脚下一变红，就赶紧躲开。}
  alder_glad:
    lines:
      alder: {en: "You have it! Quickly, into the beacon.", zh: 拿回来了！快，放到火台上去。}
  pip_safe:
    lines:
      pip: {en: Do you think ogres get scared too?, zh: 你说，食人魔也会害怕吗？}

  odo_greets:
    lines:
      odo: {en: "Cold night, warm prices. What will it be?", zh: 夜里冷，价钱暖。来点什么？}
    choices:
      - {text: {en: Show me your wares., zh: 看看你的货。}, do: {shop: odo}}
      - {text: {en: Anything for free?, zh: 有不要钱的吗？}, if: {quest: brew, stage: unstarted}, next: odo_teaches}
      - {text: {en: Goodbye., zh: 再见。}}
  odo_teaches:
    do: {quest: brew}
    lines:
      - odo: {en: "Advice! Two moonleaves make a tonic that turns a club aside.", zh: 忠告不要钱！两片月叶草就能调一瓶药，连大棒都挡得住。}
      - odo: {en: "Mix one at my bench, and I'll throw in a helmet.", zh: 用我的工作台调一瓶，我再送你一顶头盔。}

  grum_explains:
    lines:
      - grum: {en: "Ow. Grum only borrowed it. Grum's candle went out.", zh: 好疼。咕噜姆只是借一下。咕噜姆的蜡烛灭了。}
      - grum: {en: "It is very dark down here, and the bones walk about.", zh: 这下面好黑，骨头还到处乱走。}
    choices:
      # A flag remembers the choice. story.yaml reads it to pick the ending.
      - text: {en: Hold out your candle. There is enough for two., zh: 把蜡烛拿过来，这火够两家用。}
        do: [{set_flag: shared_flame}, {give: flame}]
        next: grum_glad
      - text: {en: It belongs to the village. Hand it over., zh: 这是村里的火，交出来。}
        do: [{give: flame}, {gold: 50}]
        next: grum_sad
  grum_glad:
    lines:
      grum: {en: "It makes another one? And yours is no smaller? Oh!", zh: 还能变出一个来？你的也没变小？哇！}
  grum_sad:
    lines:
      grum: {en: Take the shiny coins too. Grum cannot see them now., zh: 亮晶晶的钱也拿走吧，反正咕噜姆看不见了。}
