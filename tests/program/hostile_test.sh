# Campaigns that are meant to do harm are refused with their cause in ten seconds, or else play in
# thirty, in 1 GiB. The sanitizers cannot run under such caps, so this uses an optimised build.
. "$(dirname "$0")/common.sh"
cd "$scratch"

# capped SECONDS ARGUMENT...
capped() { (ulimit -v $((1 << 20)) -t "$1" && exec "$root/build/gcc-native/tools/troupe" "${@:2}" --content "$root/content"); }

mkdir all
/usr/bin/python3 "$root/tests/program/hostile.py" all >expected
while IFS=$'\t' read -r name says; do
    status=0
    capped 10 check "all/$name" >out 2>&1 || status=$?
    if [ -n "$says" ]; then
        [ $status = 1 ] && grep -qF -- "$says" out || fail "$name ended with $status: $(head -c 500 out)"
        continue
    fi
    [ $status -le 1 ] || fail "checking $name ended with $status"
    printf '%s\n' 'press play' 'tick 60' 'key escape' 'key k' 'tick 5' state |
        capped 30 drive rpg --set "campaign=all/$name" 2>out | tail -n 1 >state || fail "$name does not play: $(head -c 500 out)"
    expect_json state '.game.phase != "title"'
done <expected

# Wherever a name is shown, it is as it was typed.
mkdir typed
cat >typed/story.yaml <<'END'
campaign: {title: "T%s%n", start: cave, on_start: {talk: hello}}
hero: {name: "H%s%n", items: {"i%s%n": 1}}
maps: {cave: {name: "M%s%n", dungeon: {rooms: 2}}}
items: {"i%s%n": {name: "I%s%n<b>", type: story}}
dialogues: {hello: {lines: {hero: "L%s%n"}}}
quests: {wish: {name: "Q%s%n", starts: always, stages: {a: {goals: {collect: "i%s%n", count: 2}}}}}
END
printf '%s\n' state 'press play' 'tick 200' state 'key escape' 'tick 5' state 'key i' 'press bag.0' state \
    'key j' 'key f5' state | "$troupe" drive rpg --set campaign=typed --home 'home %s%n' | jq -r '.ui[]?.text' >shown
for name in {T,H,M,L,Q}%s%n 'I%s%n<b>'; do grep -qF "$name" shown || fail "$name is not shown as typed"; done
