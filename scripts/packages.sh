# Sourced by ./dev.

# need PACKAGE...: installs those that Debian or Ubuntu lacks; elsewhere, lists them all.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's versions of these Debian packages:" "$@" >&2
        return 0
    fi
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing" >&2
    as_root apt-get update -qq >&2 &&
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $missing >&2
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: apt-get install$missing" >&2
        return 1
    fi
}
