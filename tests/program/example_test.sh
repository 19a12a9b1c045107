# A user's game gets the same commands from tr_main, and the README shows this one as it is.
. "$(dirname "$0")/common.sh"
whack=$(dirname "$troupe")/../examples/whack

pixel=$(echo 'project 0 0 0' | "$whack" drive | jq -r '.screen | join(" ")')
printf 'click %s\nstate\n' "$pixel" | "$whack" drive --record "$scratch/recording" |
    tail -n 1 >"$scratch/state"
expect_json "$scratch/state" '.ui[0].text == "Hits: 1"'
"$whack" replay "$scratch/recording" >"$scratch/replayed"
cmp "$scratch/state" "$scratch/replayed" || fail "the replay ends in another state"
refuses 1 "no bot" "$whack" autoplay
refuses 2 "no options" "$whack" drive --set speed=2
refuses 1 "unknown game 'Whack'" "$troupe" replay "$scratch/recording"

sed -n '/^```c$/,/^```$/{/^```/!p}' "$root/README.md" | diff - "$root/examples/whack.c" ||
    fail "the README's example is not examples/whack.c"
