# `./dev screenshots`: the bots record a run of each game, and the pictures are taken from replays.
# A moment is a time after an event, so look at the pictures again when a game or its bot changes.

# NAME GAME EVENT SECONDS, and for the launcher's card the part of the picture that it shows.
MOMENTS="
disks    disks round=7       5       780x520+250+90
fruit    fruit round=7       9.35    780x520+250+90
river    river crossings=4   0.9     780x520+250+90
rpg      rpg   map=meadow    260.27  660x440+310+60
village  rpg   map=village   225.47
marsh    rpg   map=marsh     57.9
pass     rpg   map=pass      34.78
cellars  rpg   map=cellars   29.15
"
FILM="rpg map=dial 71-76"

# Each example, and the drive commands that lead up to its picture.
EXAMPLES="
hierarchy  tick 280
actions    key space; tick 46
easing     tick 40
dragging   move 480 400; down; tick 1; move 600 400; tick 30
bodies     tick 240; click 640 520; tick 25
triggers   click 870 420; tick 110
pools      keydown space; tick 200
particles  tick 100; click 1 1; tick 20; click 1 1; tick 92
lights     move 700 480; tick 60
cameras    press rig.1; tick 100
controls   keydown a; keydown w; tick 22; key space; tick 18
paths      click 1050 560; tick 235
crowd      move 300 450; tick 240; move 1000 500; tick 130
states     tick 60
interface  tick 20
sound      key 2; tick 8; key 4; tick 8; key 6; tick 20
prefabs    click 1020 480; tick 200
model      tick 20; key space; tick 37
bot        tick 30
rpg        tick 30; click 696 89; tick 95
"

# photograph FILE GAME EVENT SECONDS [OPTION...]
photograph() {
    file=$1 run=build/demo/$2.recording event=$3 seconds=$4
    shift 4
    build/troupe replay "$run" --screenshot "$file" --after "$event" --at "$seconds" "$@" >/dev/null
}

photograph_tools() {
    printf '%s\n' 'press play' 'tick 60' 'key escape' 'tick 500' 'key f3' 'key f9' 'click 900 200' \
        'tick 20' 'key f6' 'click 640 340' 'screenshot build/demo/inspector.png' |
        build/troupe drive rpg --set story=starter >/dev/null
    build/troupe view content/rpg/hours/prefabs/bosses.yaml warden --clip walk --time 0.2 \
        --screenshot build/demo/viewer.png
    for name in inspector viewer; do
        convert "build/demo/$name.png" -quality 86 "docs/pictures/$name.jpg"
        echo "Wrote docs/pictures/$name.jpg"
    done
}

photograph_examples() {
    build release examples
    mkdir -p build/demo docs/pictures/examples
    echo "$EXAMPLES" | while read -r name commands; do
        [ -n "$name" ] || continue
        program=build/examples/$name
        [ "$name" != rpg ] || program=build/examples/kit/rpg
        echo "$commands; screenshot build/demo/example.png" | sed 's/; /\n/g' | "$program" drive >/dev/null
        convert build/demo/example.png -resize 400x -quality 82 "docs/pictures/examples/$name.jpg"
        echo "Wrote docs/pictures/examples/$name.jpg"
    done
    for project in examples/*/CMakeLists.txt; do
        name=$(basename "$(dirname "$project")")
        "build/examples/$name/$name" autoplay --screenshot build/demo/example.png >/dev/null
        convert build/demo/example.png -resize 400x -quality 82 "docs/pictures/examples/$name.jpg"
        echo "Wrote docs/pictures/examples/$name.jpg"
    done
}

# With the word `examples`, it takes their pictures alone.
screenshots() {
    need $BUILD_PACKAGES imagemagick
    photograph_examples
    [ "${1:-}" != examples ] || return 0
    build release troupe-program
    mkdir -p build/demo
    for each in $GAMES; do
        build/troupe autoplay "$each" --record "build/demo/$each.recording" >/dev/null
    done
    echo "$MOMENTS" | while read -r name game event seconds card; do
        [ -n "$name" ] || continue
        photograph "build/demo/$name.png" "$game" "$event" "$seconds"
        convert "build/demo/$name.png" -quality 86 "docs/pictures/$name.jpg"
        [ -z "$card" ] || convert "build/demo/$name.png" -crop "$card" +repage -resize 600x400 \
            -quality 85 "content/launcher/$name.jpg"
        echo "Wrote docs/pictures/$name.jpg"
    done
    photograph_tools
    rm -f build/demo/film-*.png
    photograph build/demo/film.png $FILM --size 960x540
    convert -delay 5 -loop 0 build/demo/film-*.png -resize 800x -quality 55 docs/pictures/warden.webp
    echo "Wrote docs/pictures/warden.webp"
}
