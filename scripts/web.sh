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

web() {
    case ${1:-} in '' | --serve) ;; *) usage >&2 && exit 2 ;; esac
    web_site
    echo "Wrote the site in build/web."
    [ $# -eq 0 ] || exec python3 -m http.server --bind 127.0.0.1 --directory build/web "${2:-8000}"
}
