# What players and designers stored in version 1 of each format opens whole. The files under
# stored/ never change: a new version of a format gets a new folder.
. "$(dirname "$0")/common.sh"
cp -r "$root/tests/program/stored/1/." "$scratch"
cd "$scratch"

"$troupe" check depths
printf 'press continue\nstate\n' |
    "$troupe" drive rpg --set campaign=depths --home home 2>err | tail -n 1 >state
[ ! -s err ] || fail "the player's files gave $(cat err)"
expect_json state '.game | .map == "top" and .quests == {hunt: "report"} and
    (.hero | .level == 3 and .gold == 6) and [.worn[].item] == ["blade", "rag"] and
    [.inventory[] | .item, .count] == ["potion", 5, "tail", 4, "rag", 1, "key", 1, "tusk", 1]'
# A save holds a dungeon's seed, which must lay it out as it did.
expect_json state '[.nodes[] | select(.tag == "event") | [.name, .pos[0], .pos[2]]] | sort ==
    [["box", 4.5, 3.5], ["down", 22.5, 19.5], ["gate", 12.5, 21.5]]'
expect_json state 'any(.ui[]; .text == "3 级")'

"$troupe" autoplay disks --home home >/dev/null
expect_json home/records.json '.best.river["3.3.2.0"] == 11 and .best.disks != null'

# A recording plays, though other content or another release may make it diverge.
"$troupe" replay disks.recording >state 2>err || grep -q "likely cause" err || fail "$(cat err)"
"$troupe" replay rpg.recording >state 2>err || grep -q "likely cause" err || fail "$(cat err)"
expect_json state '.game | .campaign == "starter" and .quests.flame == "rats"'
