# Troupe as a user gets it, outside the checkout: from the .deb, and from a git URL.
. "$(dirname "$0")/../program/common.sh"
. "$root/tests/program/replays.sh"
cd "$scratch"
unset CMAKE_PREFIX_PATH PKG_CONFIG_PATH LD_LIBRARY_PATH
export CMAKE_GENERATOR=Ninja CC=gcc

quietly() { "$@" >"$scratch/log" 2>&1 || fail "$*: $(cat "$scratch/log")"; }
links_shared() { [[ $(readelf -d "$1") == *libtroupe.so* ]]; }

# The hash with which a starter game's bot ends.
last_hash() { "$@" autoplay | jq -r .hash; }

# build_and_test SOURCE BUILD [CMAKE_OPTION...]
build_and_test() {
    quietly cmake -S "$1" -B "$2" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:3}"
    quietly cmake --build "$2"
    quietly ctest --test-dir "$2" --no-tests=error --output-on-failure
    local flags
    flags=$(jq -r '.[] | select(.file | endswith("/hud.c")) | .command' "$2/compile_commands.json")
    [[ $flags == *"-ffp-contract=off -mno-fma -mno-avx512f"* || $(uname -m) != x86_64 ]] ||
        fail "a game lacks the flags for equal hashes: $flags"
    [[ ! $flags =~ \ -(W|std|fvisibility|fPIC|D_XOPEN) ]] || fail "our flags reach a game: $flags"
}

unpack_the_deb() {
    quietly cpack --config "$root/build/clang/CPackConfig.cmake" -G DEB -B "$scratch/dist"
    dpkg-deb -x dist/*.deb unpacked
    prefix="$scratch/moved 前缀"
    mv unpacked/usr "$prefix"
    local depends module file package
    depends=$(dpkg-deb -f dist/*.deb Depends)
    for module in $(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --print-requires troupe-static); do
        file=$(pkg-config --path "$module")
        package=$(dpkg -S "$(realpath "$file")" | cut -d: -f1)
        [[ $depends == *"$package"* ]] || fail "the .deb does not depend on $package"
    done
    ! grep -rF "$root" "$prefix"/lib/{cmake,pkgconfig} || fail "the package names the checkout"
}

the_program_plays() {
    "$prefix/bin/troupe" autoplay river --lang zh --size 320x180 --quality low \
        --screenshot river.png >state
    expect_json state '.game.phase == "won"'
    [ -s river.png ] || fail "there is no picture"
    local term
    zcat "$prefix/share/man/man1/troupe.1.gz" | sed 's/\\-/-/g' >page
    for term in $("$prefix/bin/troupe" --help | awk '/^  / { print $1 }'); do
        grep -qF -- "\\fB\\&$term" page || fail "the man page lacks $term"
    done
}

the_libraries_export_what_the_headers_declare() {
    local headers=("$prefix"/include/troupe/{,rpg/}*.h)
    printf '#include "%s"\n' "${headers[@]}" |
        gcc -I"$prefix/include" -fsyntax-only -aux-info prototypes -xc -
    {
        sed -nE '/\/include\/troupe\//s/^.*\*\/ extern [^(]*\b(\w+) \(.*/\1/p' prototypes
        grep -h '^extern' "${headers[@]}" | sed 's/;.*//' | grep -oP '\w+(?=(\[.*\])?(,|$))'
    } | sort -u >declared
    nm -Dj --defined-only "$prefix/lib/libtroupe.so" | sort | diff declared - ||
        fail "the shared library's names (>) are not the headers' (<)"
    nm -gj --defined-only "$prefix/lib/libtroupe.a" | grep -Ev '^$|:$' | sort | diff declared - ||
        fail "the static library's names (>) are not the headers' (<)"
}

each_header_compiles_alone() {
    local flags=(-I"$prefix/include" -Wall -Wextra -Werror -fsyntax-only)
    gcc -std=c11 -Wpedantic "${flags[@]}" -xc "$prefix"/include/troupe/{,rpg/}*.h
    # C++'s <math.h> takes far longer than all of ours, so it is compiled once.
    echo '#include <math.h>' >standard.hpp
    g++ -std=c++17 standard.hpp
    g++ -std=c++17 -include standard.hpp "${flags[@]}" -xc++ "$prefix"/include/troupe/{,rpg/}*.h
}

the_starter_finds_the_prefix_that_made_it() {
    game="$scratch/Bo's 游戏 %s"
    quietly "$prefix/bin/troupe" new game "$game"
    refuses 1 "is not empty" "$prefix/bin/troupe" new game "$game"
    [[ $("$prefix/bin/troupe" new game 'a "b"') == *"rename the folder"* && -f 'a "b"/game.c' ]] ||
        fail "a name that CMake cannot take is not pointed out"
    build_and_test "$game" static -DCMAKE_C_FLAGS=-march=native
    ! links_shared static/game || fail "the default is not static"
    hash=$(last_hash static/game)

    quietly cmake --install static --prefix installed
    mv installed elsewhere
    cp "$game/content/prefabs/game.yaml" prefabs.yaml
    sed -i 's/, trigger: true//' "$game/content/prefabs/game.yaml"
    refuses 1 "expected" static/game-test
    [ "$(last_hash elsewhere/bin/game)" = "$hash" ] || fail "the installed game differs"
    cp prefabs.yaml "$game/content/prefabs/game.yaml"

    build_and_test "$game" shared -DTROUPE_SHARED=ON
    links_shared shared/game || fail "TROUPE_SHARED does nothing"
}

# with_package NAME COMMAND...: adds pkg-config's flags, which escape the spaces in a path.
with_package() {
    PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs "$1" | xargs "${@:2}"
}

pkg_config_links_both_ways() {
    mkdir plain
    cp -r "$game/content" plain
    with_package troupe-static clang -O2 -march=native "$game"/{main,game,hud,bot}.c -o plain/static
    with_package troupe gcc "$game"/{main,game,hud,bot}.c -o plain/shared
    links_shared plain/shared && ! links_shared plain/static || fail "a game links the wrong library"
    [ "$(last_hash plain/static)" = "$hash" ] || fail "the static game differs"
    [ "$(LD_LIBRARY_PATH=$prefix/lib last_hash plain/shared)" = "$hash" ] ||
        fail "the shared game differs"
    with_package troupe-rpg g++ -std=c++17 -Wall -Werror "$root/tests/package/user.cpp" -o plain/cpp
    LD_LIBRARY_PATH=$prefix/lib plain/cpp
}

# This is also the unoptimised build of the replay check.
a_git_url_serves_as_well() {
    mkdir origin
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" -c --null --ignore-failed-read -T - | tar -C origin -x
    git -C origin init -q
    git -C origin add -A
    git -C origin -c user.name=Test -c user.email=test@example.invalid commit -qm Troupe
    build_and_test "$game" fetched -DTROUPE_GIT_URL="file://$scratch/origin" -DCMAKE_BUILD_TYPE=None
    [ "$(last_hash fetched/game)" = "$hash" ] || fail "the fetched game differs"
    ! grep -E '/troupe-src/(games|tools|examples|bench|tests)/' fetched/compile_commands.json ||
        fail "more than the libraries is built"

    quietly cmake fetched -DTROUPE_PROGRAM=ON
    quietly cmake --build fetched --target troupe-program
    replays_alike "$prefix/bin/troupe" fetched/_deps/troupe-build/tools/troupe
}

unpack_the_deb
the_program_plays
the_libraries_export_what_the_headers_declare
each_header_compiles_alone
the_starter_finds_the_prefix_that_made_it
pkg_config_links_both_ways
a_git_url_serves_as_well
