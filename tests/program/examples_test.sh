# Plays each example through the drive protocol, and checks that its idea happens.
. "$(dirname "$0")/common.sh"
built=$(dirname "$troupe")/../examples
played=(whack) # by example_test.sh

# open NAME [OPTION...]
open() {
    example=$1 program=$built/$1
    [ "$1" != rpg ] || program=$built/kit/rpg
    played+=("$1")
    coproc game { "$program" drive "${@:2}" 2>"$scratch/err"; }
    input=${game[1]} output=${game[0]} pid=$!
    say state
    look
}

close() {
    exec {input}>&-
    wait "$pid" && [ ! -s "$scratch/err" ] || fail "$example said: $(cat "$scratch/err")"
}

say() {
    for line; do
        echo "$line" >&"$input"
        reply=$(head -n 1 <&"$output")
        [[ $reply == '{"ok":true'* ]] || fail "$example: $line: $reply $(cat "$scratch/err")"
    done
}

look() { echo "$reply" >"$scratch/before"; }

# at COMMAND X Y Z: moves or clicks where that point of the world is drawn.
at() {
    say "project ${*:2}"
    [[ $reply =~ \[([0-9.]+),([0-9.]+)\] ]] || fail "$example: ${*:2} is off the screen"
    say "$1 ${BASH_REMATCH[1]} ${BASH_REMATCH[2]}"
}

# on COMMAND NAME: moves or clicks on the first node of that name.
on() {
    say state
    say "$1 $(jq -r "first(.nodes[] | select(.name == \"$2\")).screen | join(\" \")" <<<"$reply")"
}

# expect FILTER: true of the state now. In it, $before is the state at the last `expect` or `open`.
expect() {
    say state
    jq -e --slurpfile earlier "$scratch/before" '
        def each($name): [.nodes[] | select(.name == $name)];
        def pos($name): each($name)[0].pos;
        def apart($a; $b): [$a, $b] | transpose | map(.[0] - .[1] | . * .) | add | sqrt;
        def near($a; $b): apart($a; $b) < 0.05;
        def shown($word): first(.ui[].text | capture($word + ": (?<n>[0-9]+)").n) | tonumber;
        $earlier[0] as $before | '"$1" <<<"$reply" >/dev/null || fail "$example: not true: $1"
    look
}

open hierarchy
say 'tick 130'
expect 'apart(pos("ocean"); $before | pos("ocean")) > 2 and
        near([apart(pos("moon"); pos("ocean"))]; [1])'
on click violet
say 'tick 60'
expect 'near([apart(pos("moon"); pos("violet"))]; [1])'
close

open actions
say 'key space' 'tick 30'
expect 'each("dancer") | .[0].pos[1] > 2 and .[6].pos[1] == 0'
say 'tick 120'
expect 'shown("Leaps") == 7 and all(each("dancer")[]; near(.scale + [.pos[1]]; [1, 1, 1, 0]))'
close

open easing
say 'tick 45'
expect 'near([pos("linear", "quad in", "expo out")[1]]; [2.9, 1.9, 4.78])'
say 'keydown space' 'tick 41'
expect 'near([pos("linear")[1]]; [3.3])'
close

open dragging
on move pawn
say down 'tick 1'
at move 1.3 1.4 2.4
say 'tick 30'
expect 'near(pos("pawn"); [1.3, 0.7, 2.4])'
say up 'tick 50'
expect 'near(pos("pawn"); [1.5, 0.1, 2.5]) and each("pawn")[1:] == ($before | each("pawn")[1:])'
close

open bodies
say 'tick 360'
expect 'shown("knocks") >= 40 and all(each("ball")[].pos; .[1] > 0.2 and .[1] < 2)'
at click 0 -1 0
say 'tick 20'
expect 'any(each("ball")[].pos; .[1] > 2) and all(each("ball")[].pos; apart(.; [0, .[1], 0]) < 5)'
close

open triggers
at click 4.5 0 0
say 'tick 60'
expect 'shown("lit") == 1 and ([each("pad")[].color] | unique | length) == 2'
at click 0 0 0
say 'tick 160'
expect 'shown("lit") == 0 and ([each("pad")[].color] | unique | length) == 1'
close

open pools
say 'tick 600'
expect 'shown("Thrown") == 150 and shown("made") < 40'
say 'keydown space' 'tick 200'
expect 'shown("Thrown") == 350 and shown("made") == 100'
close

open particles
say 'click 9 9' 'tick 30'
expect 'pos("rocket")[1] > 5 and shown("Particles") > 10 and shown("Particles") < 100'
say 'tick 40'
expect 'shown("Particles") > 300'
close

open lights
at move 3 1 2
say 'wheel 4' 'tick 1'
expect 'near(pos("lamp"); [3, 1, 2]) and shown("range") == 10'
close

open cameras
say 'tick 30'
expect '.camera == $before.camera and .camera.mode == "fixed"'
for rig in '1 follow 9' '2 overhead 11' '3 chase 5'; do
    read -r index mode metres <<<"$rig"
    say "press rig.$index" 'tick 90'
    expect ".camera.mode == \"$mode\" and apart(.camera.pos; pos(\"hen\")) < $metres"
done
close

open controls
say 'keydown d' 'tick 30' 'keyup d' 'axis stick_down 100' 'tick 30' 'axis stick_down 0' 'tick 1'
expect 'near(pos("hen"); [3, 0, 3]) and any(.ui[].text; test("Space") | not)'
say 'key pad_a' 'tick 20'
expect 'pos("hen")[1] > 1.5'
close

open paths
at click 0 0 -2
say 'tick 50'
expect 'pos("hen")[2] > 2' # the long way, round the hedge
say 'tick 200'
expect 'near(pos("hen"); [0, 0, -2])'
close

open crowd
at move -7 0 -7
say 'tick 360'
expect 'def spread: pos("hen") as $hen | [each("chick")[] | apart(.pos; $hen)];
        near(pos("hen"); [-7, 0, -7]) and (spread | length == 200 and min > 0.7 and add / 200 < 6)'
close

open states
expect '[.ui[].text] | index("pecking") and index("strolling") and (index("fleeing") | not)'
say 'key space'
expect '[.ui[] | select(.text == "fleeing")] | length == 5'
say 'tick 70'
expect '[.ui[] | select(.text == "strolling")] | length == 5'
close

open interface
say 'press size.more' 'press hue' 'press hop' 'tick 15'
expect 'each("chick")[0] | near(.scale; [1.8, 1.8, 1.8]) and .pos[1] > 1 and
        .color != ($before | each("chick")[0].color)'
close

open prefabs
at click 6 0 2
say 'tick 30'
expect 'near(pos("cottage"); [6, 0, 2]) and near(pos("chimney"); [-5, 3.1, 0])'
close

open model
say 'tick 20' 'key space' 'tick 40'
expect 'pos("passenger")[0] > 0.15' # it leans as it waves
at click 2 0 -1
say 'tick 150'
expect 'apart(pos("passenger"); [2, 2, -1]) < 0.5'
close

open rpg
say 'tick 30'
on click wishing_stone
say 'tick 120'
expect '(each("gold") | length) * 5 + shown("Gold") == 40 and ($before | each("gold")) == []'
close

open bot
say 'tick 300'
expect '.game.hits == 0'
close
"$built/bot" autoplay >"$scratch/state"
expect_json "$scratch/state" '.game.hits == 10'

# The top bar has an overtone at 4,186 Hz, where the tune has next to nothing.
open sound --record "$scratch/tune"
say 'key 8' 'tick 20'
close
start_display
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/mix.f32 \
    "$built/sound" replay "$scratch/tune" --watch --size 64x64 --quality low >/dev/null
level=$(sox -r 48000 -c 2 "$scratch/mix.f32" -n sinc -t 50 4100-4270 stats 2>&1 |
    awk '/^Pk lev/ { printf "%d", $4 == "-inf" ? -200 : $4 }')
[ "$level" -gt -42 ] || fail "the chime was not heard: its band reaches only $level dB"

for source in "$root"/examples/*.c; do
    name=$(basename "$source" .c)
    [ "$(wc -l <"$source")" -lt 100 ] || fail "$name.c has 100 lines or more"
    [[ " ${played[*]} " == *" $name "* ]] || fail "$name.c is not played; add it to this test"
    grep -qF "examples/$name.c" "$root/docs/examples.md" || fail "docs/examples.md lacks $name.c"
done
