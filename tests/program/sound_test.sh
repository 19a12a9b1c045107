# Watches recordings in a real window, and listens to what the audio device is given.
. "$(dirname "$0")/common.sh"
start_display

options=(disks --seed 3)
opening=('press play' 'key space' 'tick 250')
disk=$(printf '%s\n' "${opening[@]}" state | "$troupe" drive "${options[@]}" | tail -n 1 |
    jq -r 'first(.nodes[] | select(.name == "disk").screen | values) | "\(.[0]) \(.[1])"')

# record NAME PIXEL HITS: one shot at that pixel, which must make that many hits.
record() {
    printf '%s\n' "${opening[@]}" "click $2" 'tick 50' |
        "$troupe" drive "${options[@]}" --record "$scratch/$1" >/dev/null
    "$troupe" replay "$scratch/$1" >"$scratch/state"
    expect_json "$scratch/state" ".game.hits == $3"
}
record hit "$disk" 1
record miss '200 400' 0

# watch NAME: it must reach the recording's end, and complain of nothing.
watch() {
    "$troupe" replay "$scratch/$1" --watch --size 320x240 --quality low \
        >"$scratch/state" 2>"$scratch/err" || fail "watching $1 failed: $(cat "$scratch/err")"
    [ ! -s "$scratch/err" ] || fail "watching $1 said: $(cat "$scratch/err")"
}

# level NAME STATISTIC [EFFECT...]: in whole decibels from full scale, over both channels.
level() {
    sox -r 48000 -c 2 "$scratch/$1.f32" -n "${@:3}" stats 2>&1 |
        awk -v line="^$2" '$0 ~ line { printf "%d", $4 == "-inf" ? -200 : $4 }'
}

for name in hit miss; do
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/$name.f32 watch $name
    peak=$(level $name 'Pk lev')
    [ "$peak" -le -1 ] && [ "$peak" -ge -30 ] || fail "the mix of the $name peaks at $peak dB"
done

# Shattering clay rings in a band where the shot, the music and the birds are all faint.
hit=$(level hit 'RMS Pk' sinc 4500-7000)
miss=$(level miss 'RMS Pk' sinc 4500-7000)
[ "$hit" -gt -42 ] || fail "a hit was not heard: its band reaches only $hit dB"
[ "$miss" -lt -42 ] || fail "a hit was heard after a miss: its band reaches $miss dB"

SDL_AUDIODRIVER=alsa AUDIODEV=no_such_device watch hit
expect_json "$scratch/state" '.game.hits == 1'
