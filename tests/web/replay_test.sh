# What the desktop records, the site's own game.wasm replays to the same hash, tick by tick.
. "$(dirname "$0")/../program/common.sh"
. "$root/tests/program/replays.sh"
[ -d "$root/build/web" ] || exit 77
desktop=$root/build/gcc-native/tools/troupe
wasm=$root/tests/web/headless.js

replays_alike "$desktop" "$wasm"

# The first eight minutes of The Spilled Hours, with loads of saves that the desktop wrote.
last=28800
"$desktop" autoplay rpg --set bot_reloads=60 --home "$scratch/home" --record /dev/stdout \
    2>/dev/null | sed "/^\[$last,/q" >"$scratch/hours" || true
hash=$(tail -n 1 "$scratch/hours" | jq '.[1]')
echo "{\"end\":$last}" >>"$scratch/hours"
grep -q '^{"load"' "$scratch/hours" || fail "the bot loaded no save"
"$wasm" replay "$scratch/hours" >"$scratch/replayed"
expect_json "$scratch/replayed" ".tick == $last and .hash == $hash"

sed -E '100s/"[0-9a-f]{16}"/"0000000000000000"/' "$scratch/recording" >"$scratch/altered"
refuses 1 "the replay diverges at tick 99" "$wasm" replay "$scratch/altered"
