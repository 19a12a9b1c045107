# The RPG's bot finishes campaigns that it has no script for, and says so when it cannot.
. "$(dirname "$0")/common.sh"
campaigns=$root/tests/rpg/campaigns

# finishes FOLDER SEED FILTER
finishes() {
    "$troupe" autoplay rpg --set "campaign=$1" --seed "$2" >"$scratch/end.json"
    expect_json "$scratch/end.json" ".game.phase == \"ended\" and ($3)"
}

finishes "$campaigns/chores" 1 '.game.quests.cure == "done"'
finishes "$campaigns/riddle" 2 '.game.map == "dream"'
finishes "$campaigns/depths" 3 '.game.quests.hunt == "done" and .game.hero.level > 1'
finishes "$root/content/rpg/starter" 4 'all(.game.quests[]; . == "done")'

"$troupe" check "$campaigns/spent" >/dev/null
refuses 1 "its goal is the stage 'throw' of the quest 'wish'" \
    "$troupe" autoplay rpg --set "campaign=$campaigns/spent"
grep -q "on the map 'cave' at [0-9]" "$scratch/err" || fail "it does not say where it is stuck"

starter=(autoplay rpg --set "campaign=$root/content/rpg/starter")
refuses 1 "no tree of skills begins with 'rush'" "$troupe" "${starter[@]}" --set bot_build=rush
refuses 1 "has no ending 'doom'" "$troupe" "${starter[@]}" --set bot_ending=doom
refuses 1 "has no map 'moon'" "$troupe" "${starter[@]}" --set bot_clicks_from=moon

# A recording holds the choice of a built-in campaign, and a load from the other.
play() { printf '%s\n' "$@" 'tick 60' 'key escape' 'key f5' 'click 800 360' 'tick 60' state; }
for steps in 'press campaign.1,press play' 'press continue'; do
    (IFS=,; play $steps) | "$troupe" drive rpg --home "$scratch/home" --record "$scratch/recording" |
        tail -n 1 >"$scratch/played.json"
    "$troupe" replay "$scratch/recording" >"$scratch/end.json"
    expect_json "$scratch/end.json" ".game.campaign == \"starter\" and .hash == $(jq .hash "$scratch/played.json")"
done
