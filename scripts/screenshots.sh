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

screenshots() {
    need $BUILD_PACKAGES imagemagick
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
