# The game in docs/tutorial.md builds and runs after each step, and the last is played to its end.
# COMPILE and LIBRARIES come from tests/CMakeLists.txt.
. "$(dirname "$0")/../program/common.sh"
follow="python3 $root/tests/manual/tutorial.py"
knight=${TROUPE_TEST_DATA:-}/gltf/kaykit/Knight.glb

cd "$scratch"
"$troupe" new game siege >/dev/null
cd siege
rm -r content/*

# build PROGRAM MAIN_FILE: of the sources that the starter's CMakeLists.txt lists.
build() {
    for source in game.c hud.c bot.c "$2"; do
        if [ ! -f "$source.o" ] || [ "$source" -nt "$source.o" ] || [ game.h -nt "$source.o" ]; then
            $COMPILE -O0 -g0 $(warnings) -Wno-unused-parameter -c "$source" -o "$source.o"
        fi
    done
    $COMPILE -s -o "$1" {game.c,hud.c,bot.c,"$2"}.o $LIBRARIES
}

for step in $($follow); do
    echo "Step $step"
    [ ! -f content/prefabs/hero.yaml ] || cp content/prefabs/hero.yaml plain-hero.yaml
    $follow "$step"
    if grep -q Knight.glb content/prefabs/hero.yaml; then
        if [ -f "$knight" ]; then
            cp "$knight" content/
        else
            echo "TROUPE_TEST_DATA has no Knight, so the hero stays as it was."
            cp plain-hero.yaml content/prefabs/hero.yaml
        fi
    fi
    build test test.c
    ./test 2>complaints || fail "step $step does not run: $(cat complaints)"
    [ ! -s complaints ] || fail "step $step complains: $(cat complaints)"
done

build game main.c
./game autoplay --lang zh >played
expect_json played '.game.lives == 0 and .game.score >= 100 and any(.ui[]; .text == "防线失守！")'
