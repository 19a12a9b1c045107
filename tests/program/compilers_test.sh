# A recording replays to the same hash, tick by tick, under every compiler and optimisation.
. "$(dirname "$0")/common.sh"

same_everywhere() {
    "$troupe" autoplay "$@" --record "$scratch/recording" >"$scratch/recorded"
    expect_json "$scratch/recorded" '.tick > 500'
    for preset in gcc-plain gcc-native clang; do
        "$root/build/$preset/tools/troupe" replay "$scratch/recording" >"$scratch/replayed" ||
            fail "$preset diverges on $*"
        expect_json "$scratch/replayed" ".hash == $(jq .hash "$scratch/recorded")"
    done
}

same_everywhere disks --seed 7 --set disks_per_round=3
same_everywhere disks --seed 8 --set mode=sudden_death --set motion=physics
same_everywhere river --set priests=4 --set devils=4 --set seats=3
same_everywhere fruit --seed 9 --set input=slice --skill human
same_everywhere rpg --set "campaign=$root/content/rpg/starter"
