// What maps mean: cells, tiles, properties, objects and paths.
#include "asset/tiled_desk.h"

#include <troupe/random.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#define assert_at(point, x_, y_) \
    assert_vec3_near(((tr_vec3){(point).x, (point).y, 0}), ((tr_vec3){x_, y_, 0}), 1e-5)
#define assert_area(area, ...) \
    assert_memory_equal(&(area), (&(tr_tiled_area){__VA_ARGS__}), sizeof(area))

static const tr_tiled_tile *tile_at(const tr_tiled_map *map, size_t layer, int column, int row) {
    const tr_tiled_cell cell = tr_tiled_cell_at(&map->layers[layer], column, row);
    assert_in_range(cell.tile, 1, map->tile_count);
    return &map->tiles[cell.tile - 1];
}

static const char *text_of(const tr_tiled_properties *properties, const char *name) {
    const tr_tiled_property *property = tr_tiled_find(properties, name);
    return property ? property->text : "(none)";
}

enum { MOST_CELLS = 49, ROOM = 4096 };
enum { AS_ELEMENTS, AS_CSV, AS_BASE64, AS_ZLIB, AS_GZIP, AS_ZSTD, FORMAT_COUNT };

static size_t pack(int format, unsigned char *plain, size_t size, unsigned char *packed) {
    if (format == AS_ZSTD) return ZSTD_compress(packed, ROOM, plain, size, 1);
    memcpy(packed, plain, size);
    if (format == AS_BASE64) return size;
    z_stream stream = {.avail_in = (uInt)size, .next_out = packed, .avail_out = ROOM};
    stream.next_in = plain;
    deflateInit2(&stream, 6, Z_DEFLATED, format == AS_GZIP ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return stream.total_out;
}

static void encode(int format, const uint32_t *gids, size_t count, char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; format == AS_ELEMENTS && i < count; i++)
        text += gids[i] ? sprintf(text, "<tile gid='%u'/>\n", gids[i]) : sprintf(text, "<tile/>");
    for (size_t i = 0; format == AS_CSV && i < count; i++)
        text += sprintf(text, "%s%u", i ? ", " : "", gids[i]);
    if (format < AS_BASE64) return;
    unsigned char plain[ROOM], packed[ROOM + 1] = {0};
    for (size_t i = 0; i < count * 4; i++) plain[i] = (unsigned char)(gids[i / 4] >> i % 4 * 8);
    const size_t size = pack(format, plain, count * 4, packed);
    size_t length = 0;
    for (size_t bit = 0; bit < size * 8; bit += 6)
        text[length++] =
            digits[(packed[bit / 8] << 8 | packed[bit / 8 + 1]) >> (10 - bit % 8) & 63];
    while (length % 4) text[length++] = '=';
    text[length] = '\0';
}

static void write_encoded(const desk *d, int format, bool json, int side, const char *cells) {
    static const char *const encodings[] = {"", "csv", "base64", "base64", "base64", "base64"};
    static const char *const compressions[] = {"", "", "", "zlib", "gzip", "zstd"};
    char text[2 * ROOM];
    if (json)
        snprintf(text, sizeof text,
                 JSON_MAP(JSON_SHEET ",'layers':[{'type':'tilelayer','width':%d,'height':%d,"
                                     "'encoding':'%s','compression':'%s','data':%c%s%c}]"),
                 side, side, encodings[format], compressions[format], format == AS_CSV ? '[' : '"',
                 cells, format == AS_CSV ? ']' : '"');
    else
        snprintf(text, sizeof text,
                 MAP(SHEET "<layer width='%d' height='%d'><data encoding='%s' compression='%s'>\n"
                           "  %s\n</data></layer>"),
                 side, side, encodings[format], compressions[format], cells);
    desk_write(d, "map", text);
}

static void check_cells(const tr_tiled_map *map, int side, const uint32_t *gids) {
    size_t filled = 0;
    for (int i = 0; i < side * side; i++) {
        const tr_tiled_cell cell = tr_tiled_cell_at(map->layers, i % side, i / side);
        assert_int_equal(cell.tile ? map->tiles[cell.tile - 1].id + 1 : 0, gids[i] & 0xfffffff);
        assert_int_equal(cell.flips, cell.tile ? gids[i] >> 28 : 0);
        filled += cell.tile != 0;
    }
    assert_int_equal(map->layers->filled, filled);
}

TEST(every_encoding_gives_back_its_cells_and_refuses_a_wrong_count) {
    desk d = desk_open();
    tr_random random = tr_random_seeded(7);
    for (int round = 0; round < 20 * FORMAT_COUNT; round++) {
        const int format = round % FORMAT_COUNT, side = tr_random_int(&random, 2, 7);
        const bool json = format != AS_ELEMENTS && round / FORMAT_COUNT % 2;
        const size_t count = (size_t)side * (size_t)side;
        uint32_t gids[MOST_CELLS + 1];
        for (size_t i = 0; i < TR_COUNT(gids); i++) {
            gids[i] = (uint32_t)tr_random_int(&random, 0, 8);
            gids[i] |= (uint32_t)tr_random_int(&random, 0, 15) << 28;
        }
        for (size_t written = count - 1; written <= count + 1; written++) {
            char cells[ROOM];
            encode(format, gids, written, cells);
            write_encoded(&d, format, json, side, cells);
            if (written == count) {
                check_cells(desk_load_named(&d, "map"), side, gids);
            } else {
                assert_null(desk_try(&d, "map"));
                assert_contains(d.error.text, written < count ? "is cut short" : "holds more than");
            }
        }
    }
    desk_close(&d);
}

TEST(chunks_lie_anywhere) {
    desk d = desk_open();
    const tr_tiled_map *map =
        desk_load(&d, INFINITE_MAP(SHEET CSV(
                          "<chunk x='-4' y='-2' width='2' height='2'>0,3,0,0</chunk>"
                          "<chunk x='2' y='0' width='2' height='2'>0,0,5,0</chunk>") CSV("\n")));
    assert_area(map->layers[0].area, -4, -2, 8, 4);
    assert_area(map->area, -3, -2, 6, 4);
    assert_int_equal(tile_at(map, 0, -3, -2)->id, 2);
    assert_int_equal(tile_at(map, 0, 2, 1)->id, 4);
    assert_int_equal(map->layers[0].filled, 2);
    assert_int_equal(tr_tiled_cell_at(&map->layers[0], INT32_MIN, INT32_MAX).tile, 0);
    assert_int_equal(tr_tiled_cell_at(&map->layers[1], 0, 0).tile, 0);
    desk_close(&d);
}

TEST(groups_pass_on_visibility_and_offsets) {
    desk d = desk_open();
    const tr_tiled_map *map = desk_load(
        &d, MAP(SHEET "<group name='outer' visible='0' offsetx='16'><group offsety='8'>\n" CSV(
                "1,0,0,0") "\n<objectgroup offsetx='16'><object x='16' y='16'/></objectgroup>"
                           "</group></group>" CSV("0,0,0,0")));
    assert_int_equal(map->layer_count, 2);
    assert_true(!map->layers[0].visible && !map->objects->visible && map->layers[1].visible);
    assert_string_equal(map->layers[0].group->group->name, "outer");
    assert_at(map->layers[0].offset, 1, 0.5F);
    assert_at(map->objects->center, 3, 1.5F);
    assert_int_equal(map->layers[0].source.line, 3);
    assert_int_equal(map->objects->source.line, 4);
    assert_contains(map->objects->source.file, "/map");
    desk_close(&d);
}

TEST(tiles_know_their_pixels) {
    desk d = desk_open();
    desk_write(&d, "art/a.png", "");
    desk_write(&d, "art/sheet.tsx",
               "<tileset tilewidth='16' tileheight='8' margin='1' spacing='2'>"
               "<image source='a.png' width='54' height='20'/></tileset>");
    desk_write(&d, "things.tsj",
               "{'type':'tileset','tilecount':2,'tiles':[{'id':0,'image':'b.png','imagewidth':5,"
               "'imageheight':6},{'id':40,'image':'c.png','x':1,'y':2,'width':3,'height':4}]}");
    const tr_tiled_map *map =
        desk_load(&d, MAP("<tileset firstgid='7' source='things.tsj'/>"
                          "<tileset firstgid='1' source='art/sheet.tsx'/>" CSV("6,7,47,6")));
    assert_int_equal(map->tile_count, 3);
    const tr_tiled_area pixels[] = {{37, 11, 16, 8}, {0, 0, 5, 6}, {1, 2, 3, 4}};
    for (int i = 0; i < 3; i++) {
        const tr_tiled_tile *tile = tile_at(map, 0, i % 2, i / 2);
        assert_area(pixels[i], tile->x, tile->y, tile->width, tile->height);
    }
    assert_contains(map->tiles[0].image_path, "/art/a.png");
    assert_string_equal(map->tiles[1].image, "b.png");
    assert_null(map->tiles[1].image_path);
    desk_close(&d);
}

TEST(properties_have_types) {
    desk d = desk_open();
    const char *const texts[] = {
        MAP(PROPERTIES("<property name='Solid' type='bool' value='true'/>"
                       "<property name='n' type='int' value='-16777217'/>"
                       "<property name='f' type='float' value='0.50'/>"
                       "<property name='say'>a &amp;\n门</property>"
                       "<property name='hp' type='class'>" PROPERTIES(
                           "<property name='max' type='int' value='9'/>") "</property>")),
        JSON_MAP("'version':1.4,'properties':[{'name':'Solid','type':'bool','value':true},"
                 "{'name':'n','type':'int','value':-16777217},{'name':'f','type':'float','value':"
                 "0.5},{'name':'say','value':'a &\\n门'},"
                 "{'name':'hp','type':'class','value':{'max':9}}]"),
        JSON_MAP("'version':1,'properties':{'Solid':true,'n':-16777217,'f':0.5,'say':'a &\\n门',"
                 "'hp':{'max':9}}")};
    for (size_t i = 0; i < TR_COUNT(texts); i++) {
        const tr_tiled_properties *properties = &desk_load(&d, texts[i])->properties;
        assert_int_equal(properties->count, 5);
        assert_int_equal(tr_tiled_find(properties, "solid")->type, TR_TILED_BOOL);
        assert_near(tr_tiled_find(properties, "solid")->number, 1, 0);
        assert_near(tr_tiled_find(properties, "f")->number, 0.5, 0);
        assert_int_equal(tr_tiled_find(properties, "hp.max")->type, TR_TILED_INT);
        assert_string_equal(text_of(properties, "f"), "0.5");
        assert_string_equal(text_of(properties, "n"), "-16777217");
        assert_string_equal(text_of(properties, "say"), "a &\n门");
        assert_null(tr_tiled_find(properties, "hp"));
    }
    desk_close(&d);
}

TEST(json_from_old_releases_and_from_scripts_loads) {
    desk d = desk_open();
    const tr_tiled_map *map = desk_load(
        &d, JSON_MAP("'version':1,'tilesets':[{'firstgid':1,'image':'a.png','tiles':{'0':{'type':"
                     "'wall'}},'tileproperties':{'0':{'height':2},'1':{'solid':true}}}],'layers':["
                     "{'type':'TileLayer','width':2.0,'height':2,'data':[1.0,2147483650.0,0,0]}]"));
    assert_string_equal(map->layers->class_name, "");
    assert_string_equal(tile_at(map, 0, 0, 0)->class_name, "wall");
    assert_string_equal(text_of(&tile_at(map, 0, 0, 0)->properties, "height"), "2");
    assert_string_equal(text_of(&tile_at(map, 0, 1, 0)->properties, "solid"), "true");
    assert_int_equal(tr_tiled_cell_at(map->layers, 1, 0).flips, TR_TILED_FLIP_X);
    desk_close(&d);
}

TEST(objects_inherit_from_their_template_and_then_their_tile) {
    desk d = desk_open();
    desk_write(&d, "set.tsx",
               "<tileset " SHEET_BODY "<tile id='1' class='prop'><properties><property name='a' "
               "value='tile'/><property name='b' value='tile'/><property name='c' value='tile'/>"
               "</properties></tile></tileset>");
    desk_write(&d, "kit/box.tj",
               "{'type':'template','tileset':{'firstgid':1,'source':'../set.tsx'},'object':{'name':"
               "'box','gid':2,'width':32,'height':32,'rotation':90,'properties':["
               "{'name':'b','value':'template'},{'name':'c','value':'template'}]}}");
    const tr_tiled_map *map = desk_load(
        &d, MAP(SHEET "<tileset firstgid='9' source='set.tsx'/><objectgroup>"
                      "<object template='kit/box.tj'><properties><property name='C' value='own'/>"
                      "</properties></object>"
                      "<object template='kit/box.tj' name='own' type='chest' gid='4026531850' "
                      "rotation='0' width='16' height='16'/>"
                      "<object class='npc'/></objectgroup>"));
    const tr_tiled_object *plain = &map->objects[0], *changed = &map->objects[1];
    assert_string_equal(plain->name, "box");
    assert_string_equal(plain->class_name, "prop");
    assert_string_equal(text_of(&plain->properties, "a"), "tile");
    assert_string_equal(text_of(&plain->properties, "b"), "template");
    assert_string_equal(text_of(&plain->properties, "c"), "own");
    assert_contains(tr_tiled_find(&plain->properties, "b")->source.file, "box.tj");
    assert_at(plain->center, 1, 1);
    assert_string_equal(changed->name, "own");
    assert_string_equal(changed->class_name, "chest");
    assert_at(changed->center, 0.5F, -0.5F);
    assert_int_equal(changed->flips, 15);
    assert_ptr_equal(changed->tile, plain->tile);
    assert_string_equal(map->objects[2].class_name, "npc");
    desk_close(&d);
}

TEST(orthogonal_objects_lie_where_tiled_shows_them) {
    desk d = desk_open();
    const tr_tiled_object *objects =
        desk_load(&d, MAP_WITH("width='9' height='9' tilewidth='16' tileheight='8'", SHEET
                               "<tileset firstgid='9' objectalignment='center' " SHEET_BODY
                               "<tileoffset x='8' y='0'/></tileset><objectgroup>"
                               "<object x='16' y='16' width='32' height='8'/>"
                               "<object x='16' y='16' width='32' height='16' rotation='90'>"
                               "<ellipse/></object><object x='8' y='8'><point/></object>"
                               "<object x='16' y='16' gid='1'/><object x='16' y='16' gid='9'/>"
                               "<object x='16' y='8' rotation='180'>"
                               "<polyline points='0,0 32,-8 -16,8'/></object></objectgroup>"))
            ->objects;
    static const struct {
        tr_tiled_shape shape;
        tr_vec2 center, size;
    } wanted[] = {{TR_TILED_RECTANGLE, {2, 2.5F}, {2, 1}}, {TR_TILED_ELLIPSE, {0.5F, 4}, {2, 2}},
                  {TR_TILED_POINT, {0.5F, 1}, {0, 0}},     {TR_TILED_TILE, {1.5F, 1}, {1, 2}},
                  {TR_TILED_TILE, {1.5F, 2}, {1, 2}},      {TR_TILED_POLYLINE, {0.5F, 1}, {3, 2}}};
    for (size_t i = 0; i < TR_COUNT(wanted); i++) {
        assert_int_equal(objects[i].shape, wanted[i].shape);
        assert_at(objects[i].center, wanted[i].center.x, wanted[i].center.y);
        assert_at(objects[i].size, wanted[i].size.x, wanted[i].size.y);
    }
    assert_int_equal(objects[5].point_count, 3);
    assert_at(objects[5].points[1], -1, 2);
    desk_close(&d);
}

TEST(isometric_objects_count_in_tile_heights) {
    desk d = desk_open();
    const tr_tiled_object *objects =
        desk_load(&d, MAP_WITH("orientation='isometric' width='9' height='9' tilewidth='32' "
                               "tileheight='16'",
                               SHEET "<objectgroup><object x='32' y='16' width='32' height='16'/>"
                                     "<object x='48' y='32' width='32' height='64' gid='1'/>"
                                     "<object rotation='90'><polygon points='16,16'/></object>"
                                     "</objectgroup><objectgroup offsetx='16' offsety='8'>"
                                     "<object/></objectgroup>"))
            ->objects;
    assert_at(objects[0].center, 3, 1.5F);
    assert_at(objects[0].size, 2, 1);
    assert_at(objects[1].center, 2.5F, 1.5F); // a tall picture stands on one cell
    assert_at(objects[1].size, 1, 1);
    assert_at(objects[2].points[0], -0.5F, 0.5F); // 16 pixels down the screen turn to the left
    assert_at(objects[3].center, 1, 0);
    desk_close(&d);
}

TEST(marks_line_ends_names_and_utf16_do_not_matter) {
    desk d = desk_open();
    desk_write(&d, "共 用/set.TSX", "\xef\xbb\xbf<tileset " SHEET_BODY "\r\n</tileset>");
    desk_write(&d, "我的 地图/A.TMJ",
               "\xef\xbb\xbf\r\n" JSON_MAP(
                   "'tilesets':[{'firstgid':1,'source':'../共 用/set.TSX'}],\r\n'layers':[{'type':"
                   "'objectgroup','objects':[{'gid':3}]}]"));
    assert_int_equal(desk_load_named(&d, "我的 地图/A.TMJ")->objects->tile->id, 2);

    static const uint16_t wide[] =
        u"\ufeff<?xml version='1.0' encoding='UTF-16'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n" MAP(
            SHEET CSV("1,2,\r\n3,4\r\n") OBJECTS("<object name='门'/>"));
    scratch_write_bytes(&d.folder, "wide.tmx", wide, sizeof wide - sizeof *wide);
    const tr_tiled_map *map = desk_load_named(&d, "wide.tmx");
    assert_int_equal(map->layers->filled, 4);
    assert_string_equal(map->objects->name, "门");
    assert_int_equal(map->objects->source.line, 6);
    desk_close(&d);
}

TEST(no_path_leads_out_of_a_content_folder) {
    desk d = desk_open();
    desk_write(&d, "out.tsx", "<tileset " SHEET_BODY "</tileset>");
    desk_write(&d, "out.tx", "<template><object/></template>");
    desk_write(&d, "out.png", "");
    desk_write(&d, "in/set.tsx", "<tileset><image source='../out.png'/></tileset>");
    assert_int_equal(symlink("../out.tsx", scratch_path(&d.folder, "in/link.tsx").path), 0);
    tr_content *content = tr_content_open(scratch_path(&d.folder, "in").path, &d.error);
    char absolute[512];
    snprintf(absolute, sizeof absolute, MAP("<tileset firstgid='1' source='%s/out.tsx'/>"),
             d.folder.path);
    const char *const escapes[] = {absolute, MAP("<tileset firstgid='1' source='../../out.tsx'/>"),
                                   MAP("<tileset firstgid='1' source='../link.tsx'/>"),
                                   MAP(OBJECTS("<object template='../../out.tx'/>"))};
    for (size_t i = 0; i < TR_COUNT(escapes); i++) {
        desk_write(&d, "in/maps/a.tmx", escapes[i]);
        assert_null(tr_tiled_load(content, "maps/a.tmx", &d.error));
        assert_contains(d.error.text, "a.tmx:2: needs the");
        assert_contains(d.error.text, "is outside the content folder");
        desk_load_named(&d, "in/maps/a.tmx");
    }
    assert_int_equal(tr_content_hash(content), 0);

    desk_write(&d, "in/maps/a.tmx",
               MAP("<tileset firstgid='1' source='../set.tsx'/>" CSV("1,0,0,0")));
    tr_tiled_map *map = tr_tiled_load(content, "maps/a.tmx", &d.error);
    assert_null(map->tiles->image_path);
    assert_non_null(desk_load_named(&d, "in/maps/a.tmx")->tiles->image_path);
    tr_tiled_free(map);
    tr_content_close(content);
    desk_close(&d);
}

static uint64_t hash_of(const char *map, const char *tileset, bool lone) {
    desk d = desk_open();
    desk_write(&d, "a.tmx", map);
    desk_write(&d, "set.tsx", tileset);
    tr_content *content = tr_content_open(d.folder.path, &d.error);
    d.map = lone ? tr_tiled_load_file(content, scratch_path(&d.folder, "a.tmx").path, &d.error)
                 : tr_tiled_load(content, "a.tmx", &d.error);
    assert_non_null(d.map);
    const uint64_t hash = tr_content_hash(content);
    tr_content_close(content);
    desk_close(&d);
    return hash;
}

TEST(the_hash_follows_what_the_files_say_and_not_where_they_are) {
#define USING(cells) MAP("<tileset firstgid='1' source='set.tsx'/>" CSV(cells))
    const char *set = "<tileset " SHEET_BODY "</tileset>";
    for (int lone = 0; lone < 2; lone++) {
        const uint64_t hash = hash_of(USING("1,2,3,4"), set, lone);
        assert_int_equal(hash, hash_of(USING("\r\n1, 2,\r\n3, 4") "<!-- a note -->", set, lone));
        assert_int_not_equal(hash, hash_of(USING("1,2,4,3"), set, lone));
        assert_int_not_equal(
            hash,
            hash_of(USING("1,2,3,4"), "<tileset " SHEET_BODY "<tile id='0'/></tileset>", lone));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_back_its_cells_and_refuses_a_wrong_count),
        cmocka_unit_test(chunks_lie_anywhere),
        cmocka_unit_test(groups_pass_on_visibility_and_offsets),
        cmocka_unit_test(tiles_know_their_pixels),
        cmocka_unit_test(properties_have_types),
        cmocka_unit_test(json_from_old_releases_and_from_scripts_loads),
        cmocka_unit_test(objects_inherit_from_their_template_and_then_their_tile),
        cmocka_unit_test(orthogonal_objects_lie_where_tiled_shows_them),
        cmocka_unit_test(isometric_objects_count_in_tile_heights),
        cmocka_unit_test(marks_line_ends_names_and_utf16_do_not_matter),
        cmocka_unit_test(no_path_leads_out_of_a_content_folder),
        cmocka_unit_test(the_hash_follows_what_the_files_say_and_not_where_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
