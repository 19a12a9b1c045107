# "The Spilled Hours" can be finished, in either way and with either build, takes more than clicks,
# and survives saving and loading. All but one of the runs use an optimised build.
. "$(dirname "$0")/common.sh"
optimised=$root/build/gcc-native/tools/troupe
hours=(autoplay rpg --set "campaign=$root/content/rpg/hours")

# finishes PROGRAM FILTER OPTION...
finishes() {
    "$1" "${hours[@]}" "${@:3}" >"$scratch/end.json" 2>"$scratch/log" ||
        fail "${*:3}: $(tail -1 "$scratch/log")"
    expect_json "$scratch/end.json" ".game | .phase == \"ended\" and .deaths <= 3 and ($2)"
}

all_quests='(.quests | length >= 8) and all(.quests[]; . == "done")'
seed=0
for build in cleave noon_bolt; do
    for ending in morning by_hand; do
        finishes "$optimised" ".ending == \"$ending\" and $all_quests" \
            --seed $((seed += 1)) --set bot_build=$build --set bot_ending=$ending
    done

    refuses 1 "the enemy 'warden' has killed it" "$optimised" "${hours[@]}" \
        --seed $((seed += 1)) --set bot_build=$build --set bot_clicks_from=dial

    finishes "$optimised" "$all_quests" --seed $((seed += 1)) --set bot_build=$build \
        --set bot_reloads=20 --home "$scratch/$build"
    for moment in "'meadow', on an escort" "'cellars', in a fight" "'cistern', in a fight" \
        "'works', in a fight" "'dial', in a boss's first" "'dial', in a boss's second" \
        "'dial', in a boss's later" "'dial', after a boss"; do
        grep -qF "$moment" "$scratch/log" || fail "$build never reloaded on $moment"
    done
done

finishes "$troupe" "$all_quests" --seed 9 --set bot_reloads=300
