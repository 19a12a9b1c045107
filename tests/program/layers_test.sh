# Includes point down the layers of docs/architecture.md, and never up.
. "$(dirname "$0")/common.sh"
cd "$root"

declare -A level=([core]=0 [input]=1 [asset]=1 [scene]=2 [action]=3 [camera]=3 [nav]=3 [physics]=3
    [level]=4 [ui]=4 [audio]=4 [rpg]=5 [render]=5 [platform]=6 [app]=7)
declare -A layer_of
public() {
    local layer=$1
    shift
    for header; do layer_of[$header]=$layer; done
}
public core api clock ease error math random
public input input
public asset content model record strings tiled
public scene behaviour camera controls event machine node pick pool prefab scenery shape sky trigger world
public action act action ambient figure
public nav agent crowd nav sight
public physics body particles
public rpg adventure battle campaign fighters goods guide hero inventory load saga save story talk vocabulary
public level level
public rpg hero
public ui popup ui
public audio sound
public render measure
public camera rig
public app best bot director game menus report saves tester troupe

for file in $(find include src -name '*.[ch]'); do
    name=$(basename "$file" .h)
    if [[ $file == src/* ]]; then own=$(cut -d/ -f2 <<<"$file"); else own=${layer_of[$name]:-}; fi
    [ -n "$own" ] || fail "$file is in no layer; add it to this test"
    while read -r target; do
        case $target in
        SDL*) [ "$own" = platform ] || fail "$file includes SDL" ;;
        epoxy/*) [ "$own" = render ] || fail "$file includes GL" ;;
        assimp/*) [[ $file == src/asset/model/assimp/* ]] || fail "$file includes assimp" ;;
        troupe/*) other=${layer_of[$(basename "$target" .h)]} ;;&
        */*)
            [[ $target == troupe/* ]] || other=${target%%/*}
            [ "${level[$other]:-0}" -le "${level[$own]}" ] || fail "$file includes $target, above it"
            ;;
        esac
    done < <(sed -n 's/^#include [<"]\(.*\)[>"].*/\1/p' "$file")
done

for header in include/troupe/*.h; do
    [ "$header" = include/troupe/troupe.h ] || grep -q "<${header#include/}>" include/troupe/troupe.h ||
        fail "troupe.h lacks $header"
done
! grep -rn '#include "\.\./' games tools || fail "a game reaches out of its folder"
