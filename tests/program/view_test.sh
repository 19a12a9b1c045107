# `troupe view`, through its command line, its pointer and its keys.
. "$(dirname "$0")/common.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
cd "$scratch"

mkdir -p content/common/prefabs content/farm/prefabs
cp "$root/content/rpg/maps/tiles.png" content/farm/
echo 'post: {shape: box, size: [1, 2, 3], texture: farm/tiles.png}' >content/common/prefabs/parts.yaml
cat >content/farm/prefabs/things.yaml <<'END'
gate: {children: [{prefab: post, tag: bar}]}
flea: {shape: box, size: [0.001, 0.002, 0.003], position: [5, 5, 5]}
moon: {shape: box, size: [1000, 2000, 3000]}
END
cat >content/farm/motions.yaml <<'END'
motions:
  - {name: wag, seconds: 1, joints: [{tag: tail, keys: [{turn: [9, 0, 0]}]}]}
  - {name: lift, seconds: 1, joints: [{tag: bar, keys: [{}, {at: 1, move: [0, 1, 0]}]}]}
END
things=content/farm/prefabs/things.yaml

# drive WORDS LINE...: leaves the last state in the file `state`.
drive() {
    local words=$1
    shift
    printf '%s\n' "$@" state | "$troupe" view $words --drive >replies
    ! grep '"ok":false' replies || fail "a line was refused"
    tail -n 1 replies >state
}

# It lists the file's own prefabs, and the motions that suit each.
drive $things 'press clip.1' 'tick 60'
expect_json state '.game | .subject == "gate" and .clip == "lift" and .triangles == 12 and .size == [1, 2, 3]'
expect_json state '[.ui[] | select(.id | test("^(prefab|clip)[.]")).text] == ["gate", "flea", "moon", "At rest", "lift"]'
expect_json state '.game.angle > 40 and any(.ui[]; .text == "1 × 2 × 3 m")'

# A drag turns it and stops its own turning, and the wheel zooms.
drive "$things MOON --lang zh" 'move 600 300' down 'move 700 340' up 'wheel 2' 'tick 60' 'key up'
expect_json state '.game | .subject == "flea" and (.angle + 11 | fabs) < 3 and .tilt > 30 and .zoom > 1.3'
expect_json state 'any(.ui[]; .text == "0.001 × 0.002 × 0.003 米")'

# Whatever its size, a subject fills the same part of the picture.
for name in flea moon; do
    drive "$things $name"
    jq '(.camera.pos[1] - .camera.target[1]) / .camera.target[1]' state >"$name"
done
jq -es '.[0] > 0 and (.[0] / .[1] - 1 | fabs) < 0.01' flea moon >/dev/null ||
    fail "framed unlike: $(cat flea moon)"

printf 'v 0 0 0\nv 4 0 0\nv 0 5 0\nf 1 2 3\n' >'a sail.obj'
echo state | "$troupe" view 'a sail.obj' --drive >state
expect_json state '.game | .subject == "a sail.obj" and .triangles == 1 and .size == [4, 5, 0]'
drive "$root/content/rpg/starter/prefabs/village.yaml"
expect_json state '.game.triangles > 0'

# An edit shows at once, and the subject, the clip and the view stay.
coproc live { "$troupe" view $things moon --drive; }
send() {
    echo "$1" >&"${live[1]}"
    read -r reply <&"${live[0]}"
    echo "$reply" >state
}
for line in 'press prefab.0' 'press clip.1' 'move 600 300' 'wheel 1' 'tick 1'; do send "$line"; done
sed -i 's/1, 2, 3/4, 5, 6/' content/common/prefabs/parts.yaml
send state
expect_json state '.game | .subject == "gate" and .clip == "lift" and .zoom > 1.1 and .size == [4, 5, 6]'

picture() { "$troupe" view $things --size 160x120 --quality low --screenshot "$@"; }
[ -z "$(picture rest.png)" ] || fail "a picture's run prints something"
picture lifted.png --clip=lift --time 1
! cmp -s rest.png lifted.png || fail "the clip does not show in the picture"

echo 'odd: {shape: blob}' >odd.yaml
echo 'nothing' >odd.glb
refuses 1 'there is no display' "$troupe" view $things
refuses 1 'odd.yaml:1:' "$troupe" view odd.yaml
refuses 1 'odd.glb' "$troupe" view odd.glb
refuses 1 'gone.yaml: cannot be read' "$troupe" view gone.yaml
refuses 1 "has no prefab 'post'" "$troupe" view $things post
refuses 1 "has no clip 'wag'; name one such as 'lift'" "$troupe" view $things --clip wag
refuses 1 'is outside' "$troupe" view odd.yaml --content content
refuses 2 'view takes a file' "$troupe" view
refuses 2 "no option '--spin'" "$troupe" view $things --spin 3
refuses 2 'tilt' "$troupe" view $things --tilt 200
