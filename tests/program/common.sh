# Sourced by each test, whose first argument is the program.
set -euo pipefail
troupe=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
export XDG_DATA_HOME=$scratch/data SDL_AUDIODRIVER=dummy

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Starts an X server of the test's own, and points DISPLAY at it.
start_display() {
    local number
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1024x768x24 3>"$scratch/display" 2>/dev/null &
    read -r number <"$scratch/display"
    export DISPLAY=:$number
    unset WAYLAND_DISPLAY SDL_VIDEODRIVER
}

# expect_json FILE FILTER: the jq filter must be true of the file.
expect_json() {
    jq -e "$2" "$1" >/dev/null || fail "not true: $2, of $(jq -c 'del(.ui, .nodes)' "$1")"
}

# refuses STATUS TEXT COMMAND...: it must end with that status, and one line that holds that text.
refuses() {
    local wanted=$1 text=$2 status=0
    shift 2
    "$@" </dev/null >"$scratch/out" 2>"$scratch/err" || status=$?
    [ "$status" -eq "$wanted" ] || fail "$* ended with $status, not $wanted: $(cat "$scratch/err")"
    [ "$(wc -l <"$scratch/err")" -eq 1 ] && grep -qF -- "$text" "$scratch/err" ||
        fail "$* did not say just '$text': $(cat "$scratch/err")"
}

# The project's warnings for C, as errors.
warnings() {
    grep -o -- '-W[a-z=0-9-]*' "$root/cmake/strict.cmake"
}
