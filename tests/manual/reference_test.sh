# docs/api is what the headers now make, and its index has every public function.
set -- "${1:-}"
. "$(dirname "$0")/../program/common.sh"
cd "$root"

python3 scripts/reference.py "$scratch/api"
diff -ru docs/api "$scratch/api" || fail "docs/api is stale; run ./dev docs"

# The compiler's own list of declarations.
find include/troupe -name '*.h' -printf '#include <troupe/%P>\n' |
    gcc -Iinclude -fsyntax-only -aux-info "$scratch/declarations" -x c -
grep -oP '\btr_\w+(?= \()' "$scratch/declarations" | sort -u >"$scratch/functions"
missing=$(grep -oP '(?<=^\[`)\w+' docs/api/README.md | sort | comm -13 - "$scratch/functions")
[ -z "$missing" ] || fail "the index lacks $missing"
