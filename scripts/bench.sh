# Sourced by ./dev.

ANIMEJS_VERSION=4.5.0

install_animejs() {
    command -v node >/dev/null || need nodejs || return
    manifest=build/peers/node_modules/animejs/package.json
    ! grep -qsF "\"version\": \"$ANIMEJS_VERSION\"" $manifest || return 0
    command -v npm >/dev/null || need npm || return
    npm install --prefix build/peers --no-save --ignore-scripts --no-audit --no-fund \
        "animejs@$ANIMEJS_VERSION" >&2
}

install_panda3d() {
    [ ! -x build/peers/panda3d/bin/python ] || return 0
    command -v micromamba >/dev/null || return
    micromamba create -qy -p "$PWD/build/peers/panda3d" --override-channels -c conda-forge panda3d >&2
}

install_peer() {
    case $1 in
    animejs) install_animejs ;;
    detour*) need g++ librecast-dev ;;
    embree) need g++ libembree-dev ;;
    godot3) need godot3-server ;;
    ogre) need g++ libogre-1.12-dev ;;
    panda3d) install_panda3d ;;
    esac
}

# The driver checks the arguments and names the peers, before any of them is installed.
race() {
    build release bench-driver
    comparisons=$(build/release/bench/bench-driver --list "$@")
    case " $* " in *" --list "*) echo "$comparisons" && return ;; esac
    for peer in $(echo "$comparisons" | awk '!seen[$3]++ { print $3 }'); do
        install_peer "$peer" || echo "Could not install $peer, so it is skipped." >&2
    done
    if echo "$comparisons" | grep -Eq '^(frame|startup)'; then need xvfb xauth; fi
    if echo "$comparisons" | grep -Eq '^(frame|startup).*godot3'; then need godot3-runner || true; fi
    command -v c++ >/dev/null && cxx=ON || cxx=OFF
    cmake build/release --log-level=WARNING -DTROUPE_BENCH_PEERS=$cxx >&2
    build release $(echo "$comparisons" | awk '!seen[$1]++ { print $1 "-workers" }')
    build/release/bench/bench-driver "$@"
}

sweep() {
    build release bench-sweep
    build/release/bench/bench-sweep "$@"
}

sweep_web() {
    web_site
    build wasm bench-sweep
    build release bench-sweep
    node --single-threaded --no-liftoff bench/sweep/web.mjs "$@"
}

games() {
    build release bench-games
    build/release/bench/bench-games "$@"
}

bench() {
    need $BUILD_PACKAGES
    case $* in
    sweep | "sweep "*) shift && sweep "$@" ;;
    web | "web "*) shift && sweep_web "$@" ;;
    games | "games "*) shift && games "$@" ;;
    "" | --json | --list) race "$@" && sweep "$@" && games "$@" ;; # `web` only by name
    *) race "$@" ;;
    esac
}
