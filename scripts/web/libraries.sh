#!/bin/sh
# Builds the parts of its libraries that Troupe uses to WebAssembly, from Debian's source packages,
# and prints the folder that has their include/, libraries.a and licences/. It is built once for
# each version of this script, of Emscripten and of the libraries' installed packages.
set -eu

# Each is a source package, and a function below. Debian's libstb-dev is all source already.
SOURCES="libsdl2 libyaml jansson expat zlib libzstd libunibreak meshoptimizer libogg libvorbis
    libjpeg-turbo"
INSTALLED="emscripten libsdl2-dev libyaml-dev libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev
    libunibreak-dev libmeshoptimizer-dev libogg-dev libvorbis-dev libjpeg-dev libstb-dev"
# Line breaks follow Unicode 15 in the libunibreak of this release, and Unicode 6 in Debian 12's.
UNIBREAK_RELEASE=trixie

# compile OPTION... FILE...: the objects land in the current folder.
compile() { emcc -c -Os -DNDEBUG -ffp-contract=off -w "$@"; }

# Each of these is given the unpacked source, and adds its headers to $include.
libsdl2() { # only to read WAV files
    cp "$1"/include/*.h "$include"
    set -- "$1/src"
    compile -I"$include" "$1"/audio/SDL_wave.c "$1"/audio/SDL_audio*cvt.c "$1/audio/SDL_audio.c" \
        "$1/file/SDL_rwops.c" "$1/cpuinfo/SDL_cpuinfo.c" "$1/thread/SDL_thread.c" \
        "$1/thread/generic/SDL_sysmutex.c" "$1"/atomic/*.c "$1/stdlib/SDL_getenv.c" \
        "$1/stdlib/SDL_malloc.c" "$1/stdlib/SDL_stdlib.c" "$1/stdlib/SDL_string.c" \
        "$1/SDL_dataqueue.c" "$1/SDL_error.c" "$1/SDL_hints.c" "$1/SDL_log.c" "$1/SDL_assert.c" \
        "$1/SDL_utils.c"
}

libyaml() {
    cp "$1/include/yaml.h" "$include"
    compile -I"$include" -DYAML_VERSION_STRING='""' -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=0 \
        -DYAML_VERSION_PATCH=0 "$1"/src/api.c "$1"/src/parser.c "$1"/src/reader.c "$1"/src/scanner.c
}

jansson() {
    cp "$1/src/jansson.h" "$1/android/jansson_config.h" "$include"
    printf '#define %s 1\n' HAVE_STDINT_H HAVE_UNISTD_H >jansson_private_config.h
    compile -I"$include" -I. -DHAVE_CONFIG_H "$1"/src/*.c
}

expat() {
    from=$1/expat/lib
    cp "$from/expat.h" "$from/expat_external.h" "$include"
    printf '#define %s\n' 'BYTEORDER 1234' 'XML_DTD 1' XML_NS 'XML_GE 1' 'XML_CONTEXT_BYTES 1024' \
        XML_DEV_URANDOM >expat_config.h
    compile -I. -DHAVE_EXPAT_CONFIG_H "$from/xmlparse.c" "$from/xmlrole.c" "$from/xmltok.c"
}

zlib() {
    cp "$1/zlib.h" "$1/zconf.h" "$include"
    compile -DZ_TESTN=1 "$1/adler32.c" "$1/crc32.c" "$1"/inffast.c "$1/inflate.c" "$1/inftrees.c" \
        "$1/zutil.c"
}

libzstd() {
    cp "$1/lib/zstd.h" "$1/lib/zstd_errors.h" "$include"
    compile -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT -DZSTD_NO_INLINE \
        -DZSTD_STRIP_ERROR_STRINGS "$1"/lib/common/*.c "$1"/lib/decompress/*.c
}

libunibreak() {
    cp "$1"/src/linebreak.h "$1"/src/linebreakdef.h "$1"/src/unibreak*.h "$include"
    compile "$1"/src/linebreak*.c "$1"/src/unibreak*.c "$1/src/eastasianwidthdef.c"
}

meshoptimizer() {
    cp "$1/src/meshoptimizer.h" "$include"
    compile -fno-exceptions "$1/src/simplifier.cpp" "$1/src/vcacheoptimizer.cpp"
}

libogg() {
    mkdir "$include/ogg"
    cp "$1/include/ogg/ogg.h" "$1/include/ogg/os_types.h" /usr/include/ogg/config_types.h "$include/ogg"
    compile -I"$include" "$1/src/bitwise.c" "$1/src/framing.c"
}

libvorbis() {
    mkdir "$include/vorbis"
    cp "$1"/include/vorbis/*.h "$include/vorbis"
    compile -I"$include" -DHAVE_ALLOCA_H $(ls "$1"/lib/*.c | grep -Ev '/(barkmel|psytune|tone|vorbisenc)\.c')
}

libjpeg_turbo() { # only to decode
    cp "$1/jpeglib.h" "$1/jmorecfg.h" "$1/jerror.h" "$include"
    grep -v WITH_SIMD /usr/include/*/jconfig.h >"$include/jconfig.h"
    printf '#define %s\n' 'BUILD ""' 'VERSION ""' 'PACKAGE_NAME ""' 'INLINE inline' THREAD_LOCAL \
        'SIZEOF_SIZE_T 4' FALLTHROUGH >jconfigint.h
    cp "$1/jversion.h.in" jversion.h
    compile -I"$include" -I. $(ls "$1"/jd*.c "$1"/jidct*.c "$1"/jquant*.c | grep -Ev '(ext|565)\.c') \
        "$1/jaricom.c" "$1/jcomapi.c" "$1/jerror.c" "$1/jmemmgr.c" "$1/jmemnobs.c" \
        "$1/jsimd_none.c" "$1/jutils.c"
}

stb() {
    for name in image truetype; do cp "/usr/include/stb/stb_$name.h" "$include"; done
    printf '#include <stb_%s.h>\n' image truetype >stb.c
    compile -I"$include" -DSTB_IMAGE_IMPLEMENTATION \
        -DSTB_TRUETYPE_IMPLEMENTATION -DSTBI_ONLY_PNG -DSTBI_ONLY_TGA \
        -DSTBI_ONLY_BMP stb.c
}

# Fetches from the mirror that the system uses, through lists of its own: no root is needed.
fetch() {
    release=$(. /etc/os-release && echo "$VERSION_CODENAME")
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $release" 'Origin: Debian' | head -n 1)
    [ -n "$mirror" ] || { echo "apt has no list from a Debian mirror; run apt-get update" >&2 && exit 1; }
    mkdir -p apt/lists/partial apt/parts
    printf "deb-src %s %s main\n" "$mirror" "$release" "$mirror" $UNIBREAK_RELEASE | uniq >apt/list
    set -- -qq -o Dir::Etc::SourceList="$PWD/apt/list" -o Dir::Etc::SourceParts="$PWD/apt/parts" \
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User="$(id -un)"
    apt-get "$@" update
    for name in $SOURCES; do
        [ $name = libunibreak ] && from=$UNIBREAK_RELEASE || from=$release
        set -- "$@" "$name/$from"
    done
    apt-get source "$@" >/dev/null
}

build_one() {
    mkdir -p "objects/$1"
    (cd "objects/$1" && "$(echo "$1" | tr - _)" "$work/$1"-*/)
}

build_all() {
    work=$(mktemp -d "$1.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    cd "$work"
    include=$work/done/include
    mkdir -p "$include" done/licences
    fetch
    for name in $SOURCES stb; do build_one $name; done
    emar qc done/libraries.a objects/*/*.o
    for name in $SOURCES; do cp $name-*/debian/copyright done/licences/$name.txt; done
    cp /usr/share/doc/libstb-dev/copyright done/licences/stb.txt
    mv -T done "$1"
}

if ! grep -qsx 'ID=debian' /etc/os-release; then
    echo "The web build takes its libraries from Debian's source packages." \
        "Run it on Debian 12, or in a container of it: see docs/web.md." >&2
    exit 1
fi
version=$({ cat "$0" && dpkg-query -W $INSTALLED; } | cksum | cut -d ' ' -f 1)
folder=${XDG_CACHE_HOME:-$HOME/.cache}/troupe/web-libraries-$version
if [ ! -d "$folder" ]; then
    echo "Building the libraries for the web, once, in $folder" >&2
    mkdir -p "${folder%/*}"
    build_all "$folder" >&2
fi
echo "$folder"
