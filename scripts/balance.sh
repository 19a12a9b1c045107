#!/bin/sh
# The bot plays "The Spilled Hours" once for each seed, with its two builds in turn. Prints each
# build's figures as least / mean / most, and ends with status 1 if any run did not end.
# usage: scripts/balance.sh [SEEDS [OPTION...]], after ./dev build
set -eu
cd "$(dirname "$0")/.."
seeds=${1:-50}
[ $# -eq 0 ] || shift
case $seeds in
*[!0-9]* | 0*) echo "usage: ./dev balance [SEEDS [OPTION...]]" >&2 && exit 2 ;;
esac

play='
    seed=$0 build=cleave
    [ $((seed % 2)) -eq 1 ] || build=noon_bolt
    if end=$(build/troupe autoplay rpg --set campaign=content/rpg/hours --set bot_build=$build \
        --seed "$seed" "$@"); then :; else echo "That was seed $seed, with $build." >&2; fi
    printf "%s\n" "${end:-null}" | jq -c --arg build $build ".game + {tick, \$build}"'

seq "$seeds" | xargs -P "$(nproc)" -I SEED sh -c "$play" SEED "$@" | jq --slurp --raw-output '
    def spread(figure): map(figure) | "\(min | round) / \(add / length * 10 | round / 10) / \(max | round)";
    def row: map(tostring | (. + " " * 18)[:18]) | add | sub(" +$"; "");
    (group_by(.build) | map(map(select(.phase == "ended")) as $ended | [
        .[0].build, "\($ended | length) of \(length)",
        ($ended | select(length > 0) |
            spread(.tick / 3600), spread(.deaths), spread(.potions), spread(.hero.level),
            spread(.kills), spread([.quests[] | select(. == "done")] | length))
    ]) | [["build", "ended", "minutes", "deaths", "potions", "level", "kills", "quests done"]] + .
       | transpose[] | row),
    (select(any(.phase != "ended")) | "Some runs did not end.\n" | halt_error(1))'
