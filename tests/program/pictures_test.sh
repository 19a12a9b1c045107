# Takes pictures of a replay, and compares them with those of the same moments as they were played.
. "$(dirname "$0")/common.sh"

small=(--size 160x90 --quality low)
printf '%s\n' 'tick 30' 'press play' 'key space' 'tick 29' "screenshot $scratch/played-0000.png" \
    'tick 3' "screenshot $scratch/played-0001.png" 'tick 26' "screenshot $scratch/end.png" |
    "$troupe" drive disks "${small[@]}" --record "$scratch/run" >/dev/null
replay() { "$troupe" replay "$scratch/run" "${small[@]}" "$@" >/dev/null; }

replay --screenshot "$scratch/a.png"
cmp "$scratch/a.png" "$scratch/end.png"
replay --screenshot "$scratch/b.png" --at 1.07
cmp "$scratch/b.png" "$scratch/played-0001.png"
replay --screenshot "$scratch/film.png" --after phase=waiting --at 0.5-0.6
cmp "$scratch/film-0000.png" "$scratch/played-0000.png"
cmp "$scratch/film-0001.png" "$scratch/played-0001.png"
[ -e "$scratch/film-0002.png" ] && [ ! -e "$scratch/film-0003.png" ] || fail "0.1 s is not 3 frames"
! cmp -s "$scratch/film-0000.png" "$scratch/film-0001.png" || fail "the film stands still"

refuses 1 "never has 'round=9'" replay --screenshot "$scratch/c.png" --after round=9
refuses 1 "ends 1.5 seconds on" replay --screenshot "$scratch/c.png" --at 60
refuses 2 "not a time" replay --screenshot "$scratch/c.png" --at 3-1
refuses 2 "add --screenshot" replay --at 3
