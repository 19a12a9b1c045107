# Sourced by ./dev. Each target starts from its kept inputs, from seeds that are made of the
# project's content, and from what its earlier runs found.

SEEDS=build/fuzz/seeds

# bundle FOLDER FILE...: the form in which a target takes several files.
bundle() {
    from=$1
    shift
    for file; do printf '@@ %s\n' "$file" && cat "$from/$file" && echo; done
}

seed_content() {
    for file in $(find content -path '*/prefabs/*' -size -16k) content/*/sounds.yaml content/*/strings.yaml; do
        case $file in */prefabs/*) name=prefabs/${file##*/} ;; *) name=${file##*/} ;; esac
        bundle "${file%/$name}" "$name" >"$SEEDS/content/$(echo "$file" | tr / -)"
    done
}

seed_campaign() {
    for folder in tests/rpg/campaigns/* content/rpg/starter; do
        bundle "$folder" $(cd "$folder" && find * -type f ! -name '*.png') >"$SEEDS/campaign/${folder##*/}"
    done
}

seed_tiled() {
    find content tests/rpg/campaigns ${TROUPE_TEST_DATA:+"$TROUPE_TEST_DATA/tiled"} -size -16k \
        \( -name '*.tm[xj]' -o -name 'map*.json' \) | while read -r map; do
        bundle "${map%/*}" "${map##*/}" $(ls "${map%/*}" | grep -E '\.(ts[xj]|t[xj])$|^t.*\.json$') \
            >"$SEEDS/tiled/$(echo "$map" | cksum | tr -d ' ')"
    done
}

seed_save() {
    for story in starter hours; do
        build/troupe autoplay rpg --set story=$story --home "$SEEDS/home" >/dev/null
        for save in "$SEEDS"/home/saves/rpg/$story/*; do cp "$save" "$SEEDS/save/$story-${save##*/}"; done
    done
}

seed_recording() {
    for script in tests/fuzz/inputs/drive/play-*; do
        game=$(head -n 1 "$script")
        [ "$game" = rpg ] && options="--set story=starter" || options=
        tail -n +2 "$script" |
            build/troupe drive "$game" $options --record "$SEEDS/recording/${script##*/}" >/dev/null
    done
}

seed_model() {
    build/troupe convert tests/fuzz "$SEEDS/model/own" skinned.gltf >/dev/null
    [ -z "${TROUPE_TEST_DATA:-}" ] || build/troupe convert "$TROUPE_TEST_DATA/gltf/khronos" \
        "$SEEDS/model/converted" Box.glb box_animated.gltf RiggedFigure/RiggedFigure.gltf >/dev/null
}

# fuzz_one NAME SECONDS: the input of a finding goes to build/fuzz/findings.
fuzz_one() {
    log=build/fuzz/$1.log
    mkdir -p "build/fuzz/corpus/$1" build/fuzz/findings
    UBSAN_OPTIONS=print_stacktrace=1 "build/fuzz/tests/fuzz/fuzz.$1" -max_total_time="$2" -timeout=30 -rss_limit_mb=4096 \
        -mutate_depth=3 -len_control=0 -entropic_scale_per_exec_time=1 -close_fd_mask=1 \
        -print_final_stats=1 -artifact_prefix="build/fuzz/findings/$1-" \
        "build/fuzz/corpus/$1" "tests/fuzz/inputs/$1" "$SEEDS/$1" 2>"$log" &&
        result=clean || result="FAILED; see $log"
    echo "$1: $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") runs, $result"
    [ "$result" = clean ]
}

fuzz() {
    seconds=600
    case ${1:-none} in *[!0-9]*) ;; *) seconds=$1 && shift ;; esac
    [ $# -gt 0 ] || set -- $(ls tests/fuzz/inputs)
    for name; do
        [ -d "tests/fuzz/inputs/$name" ] ||
            { echo "There is no fuzz target '$name'; use one of:" $(ls tests/fuzz/inputs) >&2 && exit 2; }
    done
    need $BUILD_PACKAGES libcmocka-dev lld clang libclang-rt-dev llvm
    build release troupe-program
    build fuzz $(printf 'fuzz.%s ' "$@")
    for name; do
        rm -rf "${SEEDS:?}/$name" "$SEEDS/home" && mkdir -p "$SEEDS/$name"
        if command -v "seed_$name" >/dev/null; then "seed_$name"; fi
    done
    printf '%s\n' "$@" | xargs -P "$(nproc)" -I {} sh -c ". scripts/fuzz.sh && fuzz_one {} $seconds"
}
