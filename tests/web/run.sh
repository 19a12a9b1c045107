#!/bin/sh
# run.sh [FILE...]: runs the browser tests, or those files of them, on the site in build/web.
set -eu
cd "$(dirname "$0")"
[ node_modules -nt package-lock.json ] || npm ci --no-audit --no-fund >&2
[ $# -gt 0 ] || set -- *_test.js
exec node --test --test-reporter=spec "$@"
