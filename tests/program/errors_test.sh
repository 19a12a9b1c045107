# Each kind of bad input gets one clear message and the right status.
. "$(dirname "$0")/common.sh"

refuses 2 "did you mean '--seed'" "$troupe" drive disks --sead 1
refuses 2 "did you mean 'autoplay'" "$troupe" autopaly disks
refuses 2 "did you mean 'disks'" "$troupe" play discs
refuses 2 "needs a game" "$troupe" drive
refuses 2 "takes a value" "$troupe" drive disks --seed
refuses 2 "not a seed" "$troupe" drive disks --seed -4
refuses 2 "not a size" "$troupe" drive disks --size 0x720
refuses 2 "unknown language" "$troupe" drive disks --lang fr
refuses 2 "does not go with drive" "$troupe" drive disks --watch
refuses 2 "KEY=VALUE" "$troupe" drive disks --set mode
refuses 2 "sudden_death" "$troupe" drive disks --set mode=sudden
refuses 2 "did you mean 'motion'" "$troupe" drive disks --set motoin=physics
refuses 2 "from 1 to" "$troupe" drive disks --set disks_per_round=0
"$troupe" --help | grep -q 'disks_per_round.*default 10' || fail "--help lacks the game's options"

refuses 1 "cannot be written" "$troupe" drive disks --record "$scratch/no/folder"
refuses 1 "cannot be written" "$troupe" autoplay disks --set disks_per_round=1 --record /dev/full
refuses 1 "output cannot be written" sh -c '"$0" --help >/dev/full' "$troupe"
refuses 1 "cannot be read" "$troupe" replay "$scratch/nothing"
"$troupe" autoplay disks --set disks_per_round=1 --record "$scratch/whole" >/dev/null
head -n 100 "$scratch/whole" >"$scratch/cut"
refuses 1 "truncated after tick 99" "$troupe" replay "$scratch/cut"

cp -r "$root/content" "$scratch/内 容"
edited=("--content" "$scratch/内 容")
sed -i 's/^gravity: 5/gravity: 6/' "$scratch/内 容/disks/rules.yaml"
refuses 1 "the likely cause is that it was made with other content" \
    "$troupe" replay "$scratch/whole" "${edited[@]}"
expect_json "$scratch/out" '.tick > 1000'
sed -i 's/marks: star/marks: stra/' "$scratch/内 容/disks/rules.yaml"
refuses 1 "did you mean 'star'" "$troupe" drive disks "${edited[@]}"
printf 'bad:\n  shape: box\n  colour: "#ffffff"\n' >"$scratch/内 容/disks/prefabs/bad.yaml"
refuses 1 "bad.yaml:3: unknown key 'colour'" "$troupe" drive disks "${edited[@]}"

refuses 1 "no display" env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER "$troupe" play disks
no_driver=(env LIBGL_DRIVERS_PATH="$scratch" __EGL_VENDOR_LIBRARY_DIRS="$scratch")
start_display
in_window_without_driver() { # Mesa adds a line of its own, which cannot be turned off
    "${no_driver[@]}" "$troupe" play disks 2>&1 | sed '/^libGL error/d' >&2
}
refuses 1 "install a graphics driver" in_window_without_driver
refuses 1 "install a graphics driver" env LIBGL_DRIVERS_PATH="$scratch" \
    "$troupe" autoplay disks --screenshot "$scratch/a.png"

printf 'bogus\nscreenshot %s\ntick 2' "$scratch/a.png" |
    "${no_driver[@]}" "$troupe" drive disks | jq -s . >"$scratch/replies"
jq -e 'map(.ok) == [false, false, true] and .[2].tick == 2' "$scratch/replies" >/dev/null ||
    fail "the game did not go on after bad lines: $(cat "$scratch/replies")"
