# The site is small, complete in itself, and has a glyph for each character of its texts.
. "$(dirname "$0")/../program/common.sh"
[ -d "$root/build/web" ] || exit 77
cd "$root/build/web"

# File by file, as a server would send them.
size=$(find . -type f -exec gzip --stdout --no-name {} + | wc -c)
echo "The site is $size bytes, gzipped."
[ "$size" -le 2000000 ] || fail "the site is past 2 MB"

# The names of XML's namespaces are never fetched, nor are the addresses in the licences' texts.
addresses='[a-z]+://[a-z0-9][a-z0-9./-]*|["'\''(=]//[a-z0-9-]+\.[a-z]{2,}'
namespaces='http://www\.w3\.org/(2000/svg|2000/xmlns/|XML/1998/namespace)$'
if LC_ALL=C grep -raioE "$addresses" --exclude=notices.txt . | grep -vE "$namespaces"; then
    fail "the site names another host"
fi

for work in Troupe fonts-quicksand fonts-wqy-microhei emscripten libsdl2 libyaml jansson expat \
    zlib libzstd libunibreak meshoptimizer libogg libvorbis libjpeg-turbo stb; do
    grep -qx "==== $work ====" notices.txt || fail "notices.txt lacks $work"
done

# The Chinese font is the last file in game.data.
tail -c "$(head -n 1 game.data | jq 'last | select(.[0] == "/fonts/chinese.ttf") | .[1]')" \
    game.data >"$scratch/chinese.ttf"
LC_ALL=C.UTF-8 grep -rIohP '\p{Han}' "$root"/{content,games,src} | LC_ALL=C sort -u >"$scratch/han"
[ "$(wc -l <"$scratch/han")" -gt 1000 ] || fail "the texts were not found"
LC_ALL=C.UTF-8 hb-shape "$scratch/chinese.ttf" --text-file "$scratch/han" --no-glyph-names \
    --no-positions --no-clusters >"$scratch/glyphs"
if grep -qxF '[0]' "$scratch/glyphs"; then fail "the font lacks a character of the texts"; fi
