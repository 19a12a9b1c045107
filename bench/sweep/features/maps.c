// Generated Tiled maps.
#include "sweep/features/workshop.h"

#include <stdlib.h>
#include <string.h>
#ifndef __EMSCRIPTEN__
#include <zlib.h>
#include <zstd.h>
#endif

enum { GRASS = 1, ROAD, WATER, CLIFF, TREE, FLOOR, WALL, PIXELS = 16 };

static const char *const tiles[][3][2] = {
    {{"color", "#7fae55"}, {"texture", "grass"}},
    {{"color", "#c9a872"}, {"texture", "noise"}},
    {{"color", "#4f9fd0"}, {"form", "water"}, {"solid", "true"}},
    {{"color", "#8a9a66"}, {"form", "cliff"}, {"solid", "true"}},
    {{"prefab", "oak"}, {"color", "#7fae55"}, {"solid", "true"}},
    {{"color", "#b5aca2"}, {"texture", "slabs"}},
    {{"color", "#9a939c"}, {"solid", "true"}},
};

typedef struct drawing {
    FILE *out;
    map_recipe recipe;
    uint32_t columns, rows;
} drawing;

// Roads run through the country, and halls are rooms of 12 m with a doorway in each wall.
static uint32_t tile_at(land kind, uint32_t x, uint32_t z) {
    if (kind == LAWN) return GRASS;
    if (kind == CORRIDOR) return x % 4 == 3 && z != 1 ? WALL : FLOOR;
    if (kind == HALLS)
        return (x % 12 == 0 && z % 12 != 6) || (z % 12 == 0 && x % 12 != 6) ? WALL : FLOOR;
    if (x % 24 < 2 || z % 24 < 2) return ROAD;
    const float height = tr_sin((float)(x * 17 + z * 5)) + tr_sin((float)(z * 21) - (float)(x * 7));
    if (fabsf(height) > 1.3f) return height > 0 ? CLIFF : WATER;
    return bench_noise(x * 1009 + z, 0) < 0.03f ? TREE : GRASS;
}

// Returns the size, or 0. The web build has no compressors.
static size_t pack(map_format format, const uint32_t *gids, size_t size, uint8_t *packed) {
#ifndef __EMSCRIPTEN__
    uLongf room = 2 * size;
    if (format == ZLIB)
        return compress(packed, &room, (const Bytef *)gids, size) == Z_OK ? room : 0;
    if (format == ZSTD) return ZSTD_compress(packed, room, gids, size, ZSTD_CLEVEL_DEFAULT);
#endif
    memcpy(packed, gids, size);
    return format == BASE64 ? size : 0;
}

static bool write_base64(const drawing *self, const uint32_t *gids, size_t count) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *bytes = bench_allocate(2 * count + 1, sizeof *gids);
    const size_t size = pack(self->recipe.format, gids, count * sizeof *gids, bytes);
    for (size_t bit = 0; bit < size * 8 || bit % 24; bit += 6) {
        const int pair = bytes[bit / 8] << 8 | bytes[bit / 8 + 1];
        fputc(bit < size * 8 ? digits[pair >> (10 - bit % 8) & 63] : '=', self->out);
    }
    free(bytes);
    return size > 0;
}

// Layers above the first hold a few patches of road.
static bool write_layer(const drawing *self, uint32_t layer) {
    static const char *const heads[] = {"encoding='csv'", "encoding='base64'",
                                        "encoding='base64' compression='zlib'",
                                        "encoding='base64' compression='zstd'"};
    const map_format format = self->recipe.format;
    const uint32_t count = self->columns * self->rows;
    uint32_t *gids = bench_allocate(count, sizeof *gids);
    for (uint32_t i = 0; i < count; i++)
        gids[i] = layer ? ROAD * (bench_noise(i + layer * count, 1) < 0.05f)
                        : tile_at(self->recipe.land, i % self->columns, i / self->columns);
    if (format == JSON)
        fprintf(self->out, "{\"type\":\"tilelayer\",\"width\":%u,\"height\":%u,\"data\":[",
                self->columns, self->rows);
    else
        fprintf(self->out, "<layer width='%u' height='%u'><data %s>\n", self->columns, self->rows,
                heads[format]);
    const bool plain = format == CSV || format == JSON;
    for (uint32_t i = 0; plain && i < count; i++)
        fprintf(self->out, "%u%s", gids[i],
                i + 1 == count            ? ""
                : (i + 1) % self->columns ? ","
                                          : ",\n");
    const bool written = plain || write_base64(self, gids, count);
    fputs(format == JSON ? "]},\n" : "</data></layer>\n", self->out);
    free(gids);
    return written;
}

static void write_tileset(FILE *out, bool json) {
    fputs(json ? "\"tilesets\":[{\"firstgid\":1,\"name\":\"tiles\",\"tilewidth\":16,"
                 "\"tileheight\":16,\"tilecount\":7,\"columns\":7,\"tiles\":["
               : "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='7' "
                 "columns='7'>",
          out);
    for (size_t i = 0; i < TR_COUNT(tiles); i++) {
        fprintf(out, json ? "%s{\"id\":%zu,\"properties\":[" : "%s<tile id='%zu'><properties>",
                json && i ? "," : "", i);
        for (size_t k = 0; k < TR_COUNT(tiles[i]) && tiles[i][k][0]; k++)
            fprintf(out,
                    json ? "%s{\"name\":\"%s\",\"value\":\"%s\"}"
                         : "%s<property name='%s' value='%s'/>",
                    json && k ? "," : "", tiles[i][k][0], tiles[i][k][1]);
        fputs(json ? "]}" : "</properties></tile>\n", out);
    }
    fputs(json ? "]}],\"layers\":[\n" : "</tileset>\n", out);
}

// In a corridor, the first kind of object stands in the doorways, and the rest before them.
static tr_vec2 place_for(const drawing *self, uint32_t id, uint32_t turn, uint32_t kind) {
    if (self->recipe.land == CORRIDOR) return (tr_vec2){(float)(4 * turn + 3 - kind), 1};
    for (uint32_t attempt = id;; attempt += 100003) {
        const uint32_t x = (uint32_t)(bench_noise(attempt, 2) * (float)self->columns);
        const uint32_t z = (uint32_t)(bench_noise(attempt, 3) * (float)self->rows);
        const uint32_t tile = tile_at(self->recipe.land, x, z);
        if (self->recipe.land == COUNTRY ? tile == ROAD : tile != WALL)
            return (tr_vec2){(float)x, (float)z};
    }
}

static void write_object(const drawing *self, uint32_t id, const char *kind, const char *name,
                         tr_vec2 cell) {
    fprintf(self->out,
            self->recipe.format == JSON
                ? "%s{\"id\":%u,\"type\":\"%s\",\"name\":\"%s\",\"x\":%g,\"y\":%g,\"point\":true,"
                  "\"properties\":[{\"name\":\"count\",\"type\":\"int\",\"value\":1}]}\n"
                : "%s<object id='%u' type='%s' name='%s' x='%g' y='%g'><properties><property "
                  "name='count' type='int' value='1'/></properties><point/></object>\n",
            self->recipe.format == JSON && id > 1 ? "," : "", id, kind, name,
            (cell.x + 0.5) * PIXELS, (cell.y + 0.5) * PIXELS);
}

static void write_objects(const drawing *self) {
    const map_recipe *recipe = &self->recipe;
    uint32_t id = 1;
    write_object(self, id, "spawn", "start", (tr_vec2){1, 1});
    for (uint32_t turn = 0; turn < recipe->count; turn++)
        for (uint32_t kind = 0; kind < TR_COUNT(recipe->objects) && recipe->objects[kind][0];
             kind++) {
            const char *stem = recipe->objects[kind][1];
            const int length = (int)strcspn(stem, "@");
            char name[64];
            snprintf(name, sizeof name, stem[length] ? "%.*s%u" : "%.*s", length, stem, turn);
            id++;
            write_object(self, id, recipe->objects[kind][0], name, place_for(self, id, turn, kind));
        }
}

bool write_map(const workshop *shop, map_recipe recipe) {
    const uint32_t rows = recipe.land == CORRIDOR ? 3 : (uint32_t)(sqrt(recipe.cells) + 0.5);
    const drawing self = {workshop_create(shop, "map"), recipe, recipe.cells / rows, rows};
    const bool json = recipe.format == JSON;
    fprintf(self.out,
            json ? "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":%u,\"height\":%u,"
                   "\"tilewidth\":16,\"tileheight\":16,"
                 : "<map orientation='orthogonal' width='%u' height='%u' tilewidth='16' "
                   "tileheight='16'>",
            self.columns, self.rows);
    write_tileset(self.out, json);
    bool written = true;
    for (uint32_t i = 0; i <= recipe.more_layers; i++) written &= write_layer(&self, i);
    fputs(json ? "{\"type\":\"objectgroup\",\"objects\":[" : "<objectgroup>", self.out);
    write_objects(&self);
    fputs(json ? "]}]}" : "</objectgroup></map>", self.out);
    return fclose(self.out) == 0 && written;
}
