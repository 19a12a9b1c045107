# Plays in a real window, with a real pointer and keys, and then checks the recording of it.
. "$(dirname "$0")/common.sh"
start_display

options=(disks --seed 3 --size 640x480 --lang en --set mode=sudden_death)
drive() { printf '%s\n' "$@" | "$troupe" drive "${options[@]}" | tail -n 1; }
play_at=$(drive state | jq -r '.ui[] | select(.id == "play").rect |
    "\(.[0] + .[2] / 2 | floor) \(.[1] + .[3] / 2 | floor)"')

# The first disk flies the same way whenever the round starts.
path=$(for ticks in 215 230 245 260; do
    drive 'press play' 'key space' "tick $ticks" state |
        jq -r '.nodes[] | select(.name == "disk").screen // empty | "\(.[0]) \(.[1])"'
done)

# The recording is the window's only voice: it tells what the game has heard, and when.
await() {
    for _ in $(seq 1200); do
        grep -qs "$1" "$scratch/recording" && return
        sleep 0.05
    done
    fail "the game never recorded $1"
}

# Starts a game, and shoots along the first disk's path until its flight is over.
play_a_game() {
    rm -f "$scratch/recording"
    "$troupe" play "${options[@]}" --quality low --record "$scratch/recording" &
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name 'Clay Day')
    await '^\[1,'
    xdotool mousemove --window "$window" $play_at click 1
    await '"command","play"'
    xdotool key space
    await '"keydown","space"'

    started=$(grep -m 1 '"keydown","space"' "$scratch/recording" | jq '.[0]')
    until [ "$(wc -l <"$scratch/recording")" -gt $((started + 420)) ]; do
        kill -0 $game || fail "the game has ended"
        while read -r pixel; do xdotool mousemove --window "$window" $pixel click 1; done <<<"$path"
    done
    kill -TERM $game
    wait $game || fail "the game ended with status $?"
    "$troupe" replay "$scratch/recording" >"$scratch/state" || fail "the window's recording diverges"
}

# The disk flies in real time, so on a busy machine every shot of a game can be late.
for _ in 1 2 3; do
    play_a_game
    jq -e '.game.score > 0' "$scratch/state" >/dev/null && break
done
expect_json "$scratch/state" '.game.score >= 10 and .game.round >= 2'

# Closing the RPG's window saves. SDL reports this signal as it does the window's close button.
rm -f "$scratch/recording"
rpg=(rpg --size 640x480 --quality low --home "$scratch/home" --set "campaign=$root/tests/rpg/campaigns/depths")
"$troupe" play "${rpg[@]}" --record "$scratch/recording" &
game=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name Wayfarer)
await '^\[1,'
xdotool mousemove --window "$window" 600 20 key Return
await '"command","play"'
kill -TERM $game
wait $game || fail "the RPG ended with status $?"
printf 'press continue\nstate\n' | "$troupe" drive "${rpg[@]}" | tail -n 1 >"$scratch/state"
expect_json "$scratch/state" '.game.phase == "playing"'
