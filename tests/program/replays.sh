# Sourced after common.sh.

# replays_alike PROGRAM...: each replays the first one's recordings to the same hash, tick by tick.
replays_alike() {
    local recorder=$1 others=("${@:2}")
    same_everywhere disks --seed 7 --set disks_per_round=3
    same_everywhere disks --seed 8 --set mode=sudden_death --set motion=physics
    same_everywhere river --set priests=4 --set devils=4 --set seats=3
    same_everywhere fruit --seed 9 --set input=slice --skill human
    same_everywhere rpg --set "campaign=$root/content/rpg/starter"
}

same_everywhere() {
    local other
    "$recorder" autoplay "$@" --record "$scratch/recording" >"$scratch/recorded"
    expect_json "$scratch/recorded" '.tick > 500'
    for other in "${others[@]}"; do
        "$other" replay "$scratch/recording" >"$scratch/replayed" || fail "$other diverges on $*"
        expect_json "$scratch/replayed" ".hash == $(jq .hash "$scratch/recorded")"
    done
}
