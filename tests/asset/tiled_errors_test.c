// Each bad map gets one message, with its place and its cause.
#include "asset/tiled_desk.h"

#include <troupe/random.h>
#include <unistd.h>

#define BASE64(compression, text) LAYER("encoding='base64' compression='" compression "'", text)
#define CHUNK(x, y) "<chunk x='" x "' y='" y "' width='1' height='1'>1</chunk>"
#define BIG_LAYER(side) "<layer width='" side "' height='" side "'><data/></layer>"
#define JSON_CELLS(cells) \
    JSON_MAP(JSON_SHEET   \
             ",'layers':[{'type':'tilelayer','name':'L','width':2,'height':2,'data':" cells "}]")

static void refuses(desk *d, const char *text, const char *message) {
    desk_write(d, "map", text);
    if (desk_try(d, "map")) fail_msg("loaded, in spite of: %s", message);
    assert_contains(d->error.text, message);
    assert_contains(d->error.text, "; ");
}

static const struct {
    const char *text, *message;
} faults[] = {
    {" \n", "map: is empty"},
    {"\x89PNG\r\n", "map: is neither XML nor UTF-8 JSON"},
    {"<html/>", "map:1: is not a Tiled map"},
    {"[1]", "map: is not a Tiled map"},
    {"{'type':'tileset'}", "map: is a tileset, not a map"},
    {"<map>\n<layer>", "map:2: is cut short"},
    {"{\n'layers':[", "map:2: is cut short"},
    {"<map>\n</pam>", "map:2: has bad XML: mismatched tag"},
    {"{\n'a':1,'a':2}", "map:2: has bad JSON: duplicate"},
    {"{'data':[1,\n2,\n3],\n'a':}", "map:4: has bad JSON"},
    {"{'data':[1,\n02]}", "map:2: has bad JSON"},
    {"{'data':[1,\n2,]}", "map:2: has bad JSON"},
    {"{'data':[1\n2]}", "map:2: has bad JSON"},
    {"{'a':'\\u0000'}", "map:1: has a null character"},
    {"<?xml version='1.0' encoding='GBK'?><map/>", "save it as UTF-8"},
    {"<!DOCTYPE map [<!ENTITY a 'b'>]>" MAP("&a;"), "map:1: has XML entities"},
    {"<!DOCTYPE map SYSTEM 'map.dtd'>" MAP("&a;"), "map:2: has XML entities"},
    {MAP_WITH("orientation='hexagonal' " GRID, ""), "map:1: 'hexagonal' maps are not supported"},
    {"{'type':'map','orientation':'staggered'}", "map: 'staggered' maps are not supported"},
    {"<map/>", "map:1: the map has no tilewidth"},
    {"<map tilewidth='0'/>", "the tilewidth of the map is '0'; write a whole number from 1"},
    {MAP("<tileset firstgid='1' source='no.tsx'/>"), "map:2: needs the tileset "},
    {MAP("<tileset firstgid='1' source='.'/>"), "is not a plain file"},
    {MAP("<tileset firstgid='1' source='map'/>"), "is a map, not a tileset"},
    {MAP("<tileset firstgid='1' source='bad.tsx'/>"), "bad.tsx:2: the tile has no id"},
    {MAP("<tileset source='bad.tsx'/>"), "map:2: the tileset has no firstgid"},
    {MAP(OBJECTS("\n<object template='no.tx'/>")), "map:3: needs the template "},
    {MAP(OBJECTS("<object template='bare.tx'/>")), "bare.tx:1: holds no object"},
    {MAP("<layer name='L'/>"), "map:2: layer 'L' has no data"},
    {MAP(SHEET CSV("1,2,3")), "map:2: layer 'L' is cut short: it holds 3 of its 4 cells"},
    {MAP(SHEET CSV("1,2,3,4,5")), "map:2: layer 'L' holds more than the 4 cells"},
    {MAP(SHEET CSV("\n1,2,\n-3,4")), "map:4: layer 'L' has something other than a tile id"},
    {MAP(SHEET CSV("1,2\n3,4")), "a comma for cell 2"},
    {MAP(SHEET CSV("1,2,3,4294967296")), "a comma for cell 4"},
    {JSON_CELLS("[1,2.5,3,4]"), "map: layer 'L' has something other than a tile id"},
    {JSON_CELLS("[1,2.05,3,4]"), "a comma for cell 2"},
    {JSON_CELLS("[1,2,3,9]"),
     "map: layer 'L' has tile 9 at column 1, row 1, which is in no tileset"},
    {MAP(CSV("1,0,0,0")), "map:2: layer 'L' has tile 1 at column 0, row 0"},
    {MAP("<tileset firstgid='1' tilecount='2'><tile id='5'><image/></tile></tileset>" CSV(
         "6,1,0,0")),
     "has tile 1 at column 1"},
    {MAP(LAYER("encoding='hex'", "")), "layer 'L' has the unknown encoding 'hex'"},
    {MAP(BASE64("lzma", "")), "layer 'L' has the unknown compression 'lzma'"},
    {MAP(BASE64("", "\nAA*A")), "map:3: layer 'L' has bad base64"},
    {MAP(BASE64("", "AA==AA")), "has bad base64"},
    {MAP(BASE64("gzip", "AAAAAAAA")), "map:2: layer 'L' has damaged compressed data"},
    {MAP(BASE64("zlib", "eJxjYEAFAAAQ")), "has damaged compressed data"}, // its sum is cut short
    {MAP(BASE64("zstd", "AAAAAAAA")), "has damaged compressed data"},
    {INFINITE_MAP(SHEET CSV("\n<chunk x='0' y='0' width='2' height='1'>1</chunk>")),
     "map:3: a chunk of layer 'L' is cut short"},
    {MAP(OBJECTS("<object id='7' gid='2147483649'/>")),
     "object 7 has tile 1, which is in no tileset"},
    {MAP(OBJECTS("<object gid='-1'/>")), "the gid of the object is '-1'"},
    {MAP(OBJECTS("<object name='a' x='1,5'/>")), "map:2: the x of object 'a' is '1,5'"},
    {MAP(OBJECTS("<object width='1e30'/>")), "within 1e9"},
    {MAP(OBJECTS("<object visible='maybe'/>")), "write true or false"},
    {MAP(OBJECTS("<object id='3'><polygon points='0,0 1'/></object>")), "point 2 of object 3"},
    {MAP(PROPERTIES("<property name='n' type='int' value='1.5'/>")),
     "value of property 'n' is '1.5'"},
    {MAP(PROPERTIES("<property name='n' type='float' value='nan'/>")), "write a number"},
    {MAP(PROPERTIES("<property name='n' type='flaot'/>")), "did you mean 'float'"},
    {JSON_MAP("'layers':[{'name':'L','type':'tilelayr'}]"), "did you mean 'tilelayer'"},
    {JSON_MAP("'layers':{}"), "the layers of the map are not an array"},
    {JSON_MAP("'tilesets':[3]"), "item 1 of the tilesets of the map is not an object"},
    {"<map width='4097' height='4096' tilewidth='1' tileheight='1'/>", "more than 16777216 cells"},
    {MAP(BIG_LAYER("1000000")), "past 16777216 cells in all; shrink"},
    {INFINITE_MAP(SHEET CSV(CHUNK("-900000", "0") CHUNK("900000", "900000"))), "far from the rest"},
    {INFINITE_MAP(SHEET CSV(CHUNK("0", "0")) CSV(CHUNK("9000", "9000"))), "spreads the map over"},
    {INFINITE_MAP(SHEET CSV(CHUNK("2147483647", "0"))), "from -1000000 to 1000000"},
};

TEST(each_fault_is_named) {
    desk d = desk_open();
    desk_write(&d, "bad.tsx", "<tileset>\n<tile/></tileset>");
    desk_write(&d, "bare.tx", "<template/>");
    assert_null(desk_try(&d, "nothing.tmx"));
    assert_contains(d.error.text, "nothing.tmx: cannot be read");
    for (size_t i = 0; i < TR_COUNT(faults); i++) refuses(&d, faults[i].text, faults[i].message);
    desk_close(&d);
}

// `frame` with its '@' replaced by copies of `part`. Release it with free.
static char *repeated(const char *frame, const char *part, size_t count) {
    const char *mark = strchr(frame, '@');
    char *text = malloc(strlen(frame) + strlen(part) * count);
    char *end = text + sprintf(text, "%.*s", (int)(mark - frame), frame);
    for (size_t i = 0; i < count; i++) end = stpcpy(end, part);
    stpcpy(end, mark + 1);
    return text;
}

TEST(limits_hold) {
    static const struct {
        const char *frame, *part;
        size_t count;
        const char *message;
    } excesses[] = {
        {MAP("@"), "<group>", 100000, "nested more than 100 deep"},
        {"{'a':@}", "[", 100000, "has bad JSON"},
        {MAP("@"), "<a/>", 1000000, "more than 1000000 elements"},
        {"{'a':[@0]}", "{},", 1000000, "more than 1000000 elements"},
        {"{'properties':[@0]}", "0,", 1000000, "more than 1000000 elements"},
        {"{'polygon':[@0]}", "0,", 1000000, "more than 1000000 elements"},
        {MAP("@"), "<group/>", 1001, "more than 1000 layers"},
        {MAP("@"), "<tileset firstgid='1'/>", 1001, "more than 1000 tilesets"},
        {MAP(OBJECTS("@")), "<object/>", 100001, "more than 100000 objects"},
        {MAP(OBJECTS("@")), "<object template='long.tx'/>", 1001, "or 1000000 points"},
        {MAP(PROPERTIES("<property name='@'/>")), "a", 256, "over 255 bytes long"},
        {MAP("<tileset firstgid='1' source='@'/>"), "a/", 3000, "is too long"},
        {INFINITE_MAP(CSV("@")), "<chunk x='0' y='0' width='4000' height='4000'/>", 2,
         "cells in all"},
    };
    desk d = desk_open();
    char *text =
        repeated("<template><object><polygon points='@'/></object></template>", "1,1 ", 1000);
    desk_write(&d, "long.tx", text);
    free(text);
    for (size_t i = 0; i < TR_COUNT(excesses); i++) {
        text = repeated(excesses[i].frame, excesses[i].part, excesses[i].count);
        refuses(&d, text, excesses[i].message);
        free(text);
    }
    desk_write(&d, "big.tsx", "");
    assert_int_equal(truncate(scratch_path(&d.folder, "big.tsx").path, 32 << 20), 0);
    refuses(&d, MAP("<tileset firstgid='1' source='big.tsx'/>"), "takes the map past 32 MiB");
    assert_int_equal(truncate(scratch_path(&d.folder, "map").path, (32 << 20) + 1), 0);
    assert_null(desk_try(&d, "map"));
    assert_contains(d.error.text, "larger than the limit of 32 MiB");
    desk_close(&d);
}

// Writes the map: a start, each number up to `count` between two texts, and an end.
static void write_counting(const desk *d, const char *const parts[4], int count) {
    FILE *file = fopen(scratch_path(&d->folder, "map").path, "w");
    fputs(parts[0], file);
    for (int i = 1; i <= count; i++) fprintf(file, "%s%d%s", parts[1], i, parts[2]);
    fputs(parts[3], file);
    fclose(file);
}

TEST(files_and_different_tiles_are_counted) {
    static const char *const templates[] = {"<map " GRID "><objectgroup>", "<object template='",
                                            "'/>", "</objectgroup></map>"};
    static const char *const tiles[] = {
        "<map " GRID
        "><tileset firstgid='1'><image/></tileset><layer width='100001' height='1'><data>",
        "", ",", "</data></layer></map>"};
    desk d = desk_open();
    for (int i = 1; i <= 1000; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        desk_write(&d, name, "<template><object/></template>");
    }
    write_counting(&d, templates, 999);
    assert_int_equal(desk_load_named(&d, "map")->object_count, 999);
    write_counting(&d, templates, 1000);
    assert_null(desk_try(&d, "map"));
    assert_contains(d.error.text, "1000 files in all");
    write_counting(&d, tiles, 100001);
    assert_null(desk_try(&d, "map"));
    assert_contains(d.error.text, "more than 100000 different tiles");
    desk_close(&d);
}

TEST(a_damaged_map_loads_or_is_refused_by_name) {
    static const char *const texts[] = {
        INFINITE_MAP(SHEET CSV(CHUNK("-1", "2")) BASE64("zlib", "eJxjYEAFAAAQAAE=") OBJECTS(
            "<object gid='3' x='1' rotation='5'/><object><polygon points='0,0 1,2'/>" PROPERTIES(
                "<property name='a' type='int' value='1'/>") "</object>")),
        JSON_MAP(JSON_SHEET ",'layers':[{'type':'tilelayer','width':1,'height':2,'data':[1,2]},"
                            "{'type':'objectgroup','objects':[{'gid':1,'properties':[{'name':'a',"
                            "'value':{'b':1}}]},{'polygon':[{'x':1,'y':2}]}]}]")};
    desk d = desk_open();
    tr_random random = tr_random_seeded(3);
    for (size_t i = 0; i < TR_COUNT(texts); i++) desk_load(&d, texts[i]);
    for (int round = 0; round < 2000; round++) {
        char *text = strdup(texts[round % 2]);
        const int at = tr_random_int(&random, 0, (int)strlen(text) - 1);
        text[at] = "09-.ex '{}[]<>/"[tr_random_int(&random, 0, 15)];
        desk_write(&d, "map", text);
        if (!desk_try(&d, "map")) assert_contains(d.error.text, "/map:");
        free(text);
    }
    desk_close(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(limits_hold),
        cmocka_unit_test(files_and_different_tiles_are_counted),
        cmocka_unit_test(a_damaged_map_loads_or_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
