# What stands on the Tiled maps. Every refusal says how to get past it.
version: 1

objects:
  # On many maps
  rest:
    name: {en: A quiet minute, zh: 歇脚神龛}
    kind: shrine
    prefab: rest_shrine
    size: [1.2, 1.8, 1.2]
    solid: true
    recharge: 5
    do:
      - {heal: max_health}
      - {restore_mana: max_mana}
      - {status: blessed}
      - &spare_potions # one who has lost to a boss would only lose faster with none
        if: [{deaths: 1}, {item: potion, max: 2}]
        do:
          - {give: potion, count: 6}
          - say: {en: Someone has left potions on the step., zh: 有人在台阶上留了几瓶药水。}
      - checkpoint
  pot: {name: {en: Pot, zh: 陶罐}, kind: breakable, loot: pot}
  sweetroot:
    name: {en: Sweetroot, zh: 甜根}
    kind: harvest
    prefab: sweetroot_patch
    size: 1.1
    loot: sweetroot

  # The Post Road
  crate:
    name: {en: Crate, zh: 木箱}
    kind: breakable
    prefab: crate
    size: 1
    solid: true
    loot: pot
  lane_fight:
    kind: trigger
    usable: {not: {worn: any}}
    once: true
    do:
      say:
        en: Beetles ahead. They are best met with a sword in hand.
        zh: 前面有甲虫。手里有把剑，比较好说话。
  post_chest:
    name: {en: Post chest, zh: 邮箱}
    kind: chest
    loot: post_chest
    do:
      - {experience: 75}
      - {heal: max_health} # so that the trap cannot kill
      - {damage: max_health / 2}
      - say:
          en: SNAP! Post office security is a mousetrap.
          zh: 啪！邮局的防盗措施，是一只老鼠夹。
  lane_skill:
    kind: trigger
    usable: {used: post_chest}
    once: true
    do: [{quest: last_letter, stage: learn}, checkpoint]
  bridge_lever:
    name: {en: Toll lever, zh: 桥头拉杆}
    kind: lever
    solid: true
    do: [{open: toll_gate}, {quest: last_letter, stage: road}]
  toll_gate:
    name: {en: Toll gate, zh: 收费栅门}
    kind: door
    prefab: gate
    size: &gate [1.4, 2, 0.6]
    sealed: true
    refusal: {en: The lever beside the bridge opens it., zh: 拉下桥头的拉杆，门就开了。}
  to_village:
    name: &home {en: To Dialbrook, zh: 前往晷溪村}
    kind: portal
    prefab: signpost
    walk_in: 2.5
    to: village

  # Dialbrook
  workbench:
    name: {en: Crafting anvil, zh: 铁砧（制作）}
    kind: shrine
    prefab: anvil
    size: 1
    solid: true
    do: craft
  stash:
    name: {en: Left luggage, zh: 寄存箱}
    kind: shrine
    prefab: stash
    size: 1
    solid: true
    do: stash
  sundial:
    name: {en: Sundial, zh: 日晷}
    kind: shrine
    prefab: sundial
    size: [3, 1.4, 1.4]
    do:
      if: {used: sundial}
      do: {say: {en: Still six., zh: 还是六点。}}
      else:
        say:
          en: Six o'clock. The shadow has worn a groove.
          zh: 六点。影子已经在石头上磨出了一道槽。
  back_to_lane:
    name: {en: To the Post Road, zh: 前往驿路}
    kind: portal
    prefab: signpost
    walk_in: 2.5
    to: lane/from_village
  to_meadow:
    name: {en: To the Noonfields, zh: 前往正午田}
    kind: portal
    prefab: signpost
    walk_in: 2.5
    to: meadow
  to_marsh:
    name: {en: To Midnight Mere, zh: 前往子夜泽}
    kind: portal
    prefab: signpost
    walk_in: 2.5
    to: marsh
  to_pass:
    name: {en: To Dawnfrost Pass, zh: 前往晓霜岭}
    kind: portal
    prefab: signpost
    walk_in: 2.5
    to: pass
  mere_gate:
    name: {en: West gate, zh: 西门}
    kind: door
    prefab: gate
    size: *gate
    key: mere_key
    do: {take: mere_key}
    refusal:
      en: Locked. Bring Tock the hour hand from the Noonfields, and she will find the key.
      zh: 锁着。去正午田取回时针交给小嗒，她有办法弄到钥匙。
  pass_gate:
    name: {en: North gate, zh: 北门}
    kind: door
    prefab: gate
    size: *gate
    sealed: true
    refusal:
      en: Barred until you have shown Tock both of the Clock's hands.
      zh: 门闩着。把两根指针都拿给小嗒看过，才能上山。

  # The Noonfields
  meadow_to_village:
    name: *home
    kind: portal
    prefab: signpost
    walk_in: 2.5
    to: village/from_meadow
  hive: {name: {en: Beehive, zh: 蜂箱}, kind: harvest, prefab: hive, size: [1, 1.3, 1], loot: hive}
  wheat:
    name: {en: Ripe wheat, zh: 熟麦}
    kind: harvest
    prefab: wheat_sheaf
    size: [1, 1.3, 1]
    loot: wheat
  meadow_chest: {name: {en: Farmhand's chest, zh: 长工的箱子}, kind: chest, loot: meadow_chest}
  snare:
    name: {en: Snare, zh: 捕兽夹}
    kind: trap
    prefab: snare
    recharge: 8
    do: [{damage: 8}, {status: snared}]
  mill_lever:
    name: {en: Mill lever, zh: 磨坊拉杆}
    kind: lever
    solid: true
    do: {cutscene: mill_opens}
  mill_gate:
    name: {en: Mill gate, zh: 磨坊院门}
    kind: door
    prefab: gate
    size: *gate
    sealed: true
    refusal:
      en: “NO AUDIENCES. DO NOT PULL THE LEVER EAST OF HERE. By order, the King.”
      zh: “本王概不见客。严禁拉动东边的拉杆。钦此。”
  mill_home: {name: *home, kind: portal, to: village/waystone, present: {kills: harvest_king}}

  # Midnight Mere. A lit lamp takes the place of each cold one.
  marsh_to_village:
    name: *home
    kind: portal
    prefab: signpost
    walk_in: 2.5
    to: village/from_marsh
  lamp_a:
    name: &cold {en: Cold lamp, zh: 熄灭的灯}
    kind: shrine
    prefab: cold_lamp
    size: &lamp [1, 2.6, 1]
    present: {not: {used: lamp_a}}
  lamp_b: {name: *cold, kind: shrine, prefab: cold_lamp, size: *lamp, present: {not: {used: lamp_b}}}
  lamp_c: {name: *cold, kind: shrine, prefab: cold_lamp, size: *lamp, present: {not: {used: lamp_c}}}
  lit_lamp_a:
    name: &lit {en: Lamp, zh: 长明灯}
    kind: shrine
    prefab: lit_lamp
    size: *lamp
    present: {used: lamp_a}
    do: &warmth [{heal: max_health}, checkpoint]
  lit_lamp_b: {name: *lit, kind: shrine, prefab: lit_lamp, size: *lamp, present: {used: lamp_b}, do: *warmth}
  lit_lamp_c: {name: *lit, kind: shrine, prefab: lit_lamp, size: *lamp, present: {used: lamp_c}, do: *warmth}
  glowcap:
    name: {en: Glowcap, zh: 夜光菇}
    kind: harvest
    prefab: glowcap_patch
    size: 1.1
    loot: glowcap
  marsh_chest: {name: {en: Sodden chest, zh: 泡胀的箱子}, kind: chest, loot: marsh_chest}
  bog_gas:
    name: {en: Bog gas, zh: 沼气}
    kind: trap
    prefab: bog_gas
    recharge: 3
    do: {status: poisoned}
  chapel_gate:
    name: {en: Chapel gate, zh: 礼拜堂的门}
    kind: door
    prefab: gate
    size: *gate
    sealed: true
    refusal:
      en: It opens when all three lamps on the Mere are lit.
      zh: 点亮子夜泽里的三盏灯，门才会开。
  chapel_home: {name: *home, kind: portal, to: village/waystone, present: {kills: mire_mother}}

  # Dawnfrost Pass
  pass_to_village:
    name: *home
    kind: portal
    prefab: signpost
    walk_in: 2.5
    to: village/from_pass
  starsilver:
    name: {en: Starsilver, zh: 星银矿}
    kind: harvest
    prefab: starsilver_vein
    size: 1.1
    loot: starsilver
  pass_chest: {name: {en: Frozen chest, zh: 冻住的箱子}, kind: chest, loot: pass_chest}
  clock_door:
    name: {en: The Clock's door, zh: 大钟之门}
    kind: door
    prefab: clock_door
    size: [2.4, 3, 0.8]
    sealed: true
    refusal:
      en: A dial with no hands. Give both to Tock, here by the door.
      zh: 门上的表盘没有指针。把两根都交给门边的小嗒。
  to_cellars:
    name: {en: To the Weight Cellars, zh: 前往重锤窖}
    kind: portal
    prefab: stairs_down
    size: 1.6
    to: cellars

  # The Great Dial
  dial_to_works:
    name: {en: To the Escapement, zh: 前往擒纵室}
    kind: portal
    prefab: stairs_down
    size: 1.6
    to: works/end
  dial_entry:
    kind: trigger
    usable: {not: {kills: warden}}
    do:
      - {if: {used: dial_entry}, do: {music: warden}, else: {cutscene: warden_wakes}}
      - *spare_potions
