#!/bin/sh
# Prints the percentage of 200 games in which the human-like bot passes each of the ten rounds.
# usage: scripts/curve.sh GAME [OPTION...], after ./dev build
set -eu
troupe=$(dirname "$0")/../build/troupe

seq 200 | xargs -P "$(nproc)" -I SEED "$troupe" autoplay "$@" --skill human --seed SEED |
    jq --slurp --compact-output '
        map(.game | if .phase == "won" then .round else .round - 1 end) as $passed
        | [range(1; 11) as $round | 100 * ($passed | map(select(. >= $round)) | length) / length]'
