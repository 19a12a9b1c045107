# Sourced by ./dev.

WEB_PACKAGES="emscripten cmake ninja-build python3 dpkg-dev bzip2 libstb-dev libharfbuzz-bin
    fonts-quicksand fonts-wqy-microhei"
WEB_TIDY_OPTIONS="--extra-arg=--target=wasm32-unknown-emscripten
    --extra-arg=--sysroot=/usr/share/emscripten/cache/sysroot
    --extra-arg=-isystem/usr/share/emscripten/cache/sysroot/include/compat"

web_configure() {
    need $WEB_PACKAGES
    # Debian's Emscripten runs on Debian's Python, and on Debian's modules for Node.js.
    export EMSDK_PYTHON=/usr/bin/python3 NODE_PATH=/usr/share/nodejs
    scripts/web/libraries.sh >/dev/null
    [ -f build/wasm/build.ninja ] || cmake --preset wasm >/dev/null
}

web_site() {
    web_configure
    build wasm troupe-program
    scripts/web/site.py build/wasm/tools/game.js content build/web --text games
}

# own_site DIR OUT. TROUPE_PROGRAM may name a desktop build of this checkout, to save making one.
own_site() {
    [ -d "$1" ] || { echo "$1 is not a folder; name a game or a campaign" >&2 && exit 1; }
    need python3-yaml
    [ -n "${TROUPE_PROGRAM:-}" ] || { need $BUILD_PACKAGES && build release troupe-program; }
    web_configure
    build wasm troupe troupe-rpg
    scripts/web/own.py "${TROUPE_PROGRAM:-$PWD/build/troupe}" "$1" "$2"
}

web() {
    own= site=build/web
    case ${1:--} in -*) ;; *) own=$(from_caller "$1") site=$own/build/web && shift ;; esac
    case ${1:--} in -*) ;; *) site=$(from_caller "$1") && shift ;; esac
    case $#:${1:-} in 0: | [12]:--serve) ;; *) usage >&2 && exit 2 ;; esac
    if [ -n "$own" ]; then own_site "$own" "$site"; else web_site; fi
    printf 'Wrote the site in %s\n' "$site"
    [ $# -eq 0 ] || exec python3 -m http.server --bind 127.0.0.1 --directory "$site" "${2:-8000}"
}
