# Sourced by ./dev.

WEB_PACKAGES="emscripten python3 dpkg-dev bzip2 libharfbuzz-bin"

web_possible() {
    grep -qsx ID=debian /etc/os-release && return
    echo "The web build needs Debian's source packages, so it is left out here." \
        "Use a container of Debian 12: see docs/web.md." >&2
    return 1
}

web_configure() {
    web_possible
    need $BUILD_PACKAGES $WEB_PACKAGES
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

web_prepare_tests() {
    web_possible || return 0
    need chromium
    command -v npm >/dev/null || need npm
    web_site
}

# own_site DIR OUT. TROUPE_PROGRAM may name a desktop build of this checkout, to save making one.
own_site() {
    [ -d "$1" ] || { echo "$1 is not a folder; name a game or a campaign" >&2 && exit 1; }
    web_configure
    need python3-yaml
    [ -n "${TROUPE_PROGRAM:-}" ] || build release troupe-program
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
