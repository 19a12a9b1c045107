#include "level/tiles.h"

#include "asset/image/pattern.h"
#include "core/memory.h"
#include "level/grid.h"
#include "level/properties.h"
#include "scene/prefab/prefab.h"

enum { PALETTE = 8, MOST_SAMPLES = 32 };            // of a tile's pixels, each way
enum { MOST_IMAGES = 4096, MOST_PIXELS = 1 << 28 }; // that are read for one map

static const tr_color meadow[PALETTE] = {TR_RGB(0x86a955), TR_RGB(0xc4a673), TR_RGB(0xb3ac9d),
                                         TR_RGB(0x759d52), TR_RGB(0xd0b984), TR_RGB(0x97b05a),
                                         TR_RGB(0xa5a39e), TR_RGB(0x6c9557)};
static const tr_color vault[PALETTE] = {TR_RGB(0x928e8a), TR_RGB(0xa3998a), TR_RGB(0x80858f),
                                        TR_RGB(0x9a8163), TR_RGB(0x84907f), TR_RGB(0xa8a398),
                                        TR_RGB(0x8f8183), TR_RGB(0x7a7a7e)};
static const tr_color masonry[] = {TR_RGB(0xc4b69f), TR_RGB(0xb0aca6), TR_RGB(0xc2a58a),
                                   TR_RGB(0xa9ad9f)};

static const tr_color *floors_for(tr_lighting lighting) {
    return lighting == TR_DUNGEON ? vault : meadow;
}

tr_color tr_bare_color(tr_lighting lighting) { return floors_for(lighting)[0]; }

// Pixel art is darker and louder than a lit surface can be.
static tr_color toned(tr_color color) {
    const float grey = 0.3f * color.r + 0.55f * color.g + 0.15f * color.b;
    const float lift = tr_lerp(0.25f, 0.8f, grey) - grey;
    const tr_color calm = tr_color_mix(color, (tr_color){grey, grey, grey, color.a}, 0.2f);
    return (tr_color){tr_clamp(calm.r + lift, 0, 1), tr_clamp(calm.g + lift, 0, 1),
                      tr_clamp(calm.b + lift, 0, 1), color.a};
}

static void sample(const tr_image *image, const tr_tiled_tile *tile, tr_tile_traits *traits) {
    const int width = tile->width ? tile->width : image->width;
    const int height = tile->height ? tile->height : image->height;
    traits->has_picture = tile->x >= 0 && tile->y >= 0 && width > 0 && height > 0 &&
                          width <= image->width - tile->x && height <= image->height - tile->y;
    if (!traits->has_picture) return;
    tr_vec3 sum = {0};
    float cover = 0, count = 0;
    for (int y = 0; y < height; y += 1 + height / MOST_SAMPLES)
        for (int x = 0; x < width; x += 1 + width / MOST_SAMPLES) {
            const tr_pixel pixel = image->pixels[(tile->y + y) * image->width + tile->x + x];
            sum = tr_add(sum, tr_scale(tr_v3(pixel.r, pixel.g, pixel.b), (float)pixel.a / 255));
            cover += pixel.a;
            count += 255;
        }
    if (cover > 0)
        traits->picture =
            toned((tr_color){sum.x / cover, sum.y / cover, sum.z / cover, cover / count});
}

// Each image is read once. One that is broken, or past the limits, is treated as missing.
static void read_pictures(const tr_tiled_map *map, tr_tile_traits *traits) {
    bool *done = tr_allocate(map->tile_count, sizeof *done);
    int images = 0, pixels = 0;
    for (size_t first = 0; first < map->tile_count && images < MOST_IMAGES && pixels < MOST_PIXELS;
         first++) {
        const char *path = map->tiles[first].image_path;
        if (done[first] || !path) continue;
        tr_image image = {0};
        tr_error unused;
        const bool sound = tr_image_load_file(path, &image, &unused);
        images++;
        pixels += image.width * image.height;
        for (size_t i = first; i < map->tile_count; i++) {
            if (!map->tiles[i].image_path || strcmp(map->tiles[i].image_path, path) != 0) continue;
            done[i] = true;
            if (sound) sample(&image, &map->tiles[i], &traits[i]);
        }
        free(image.pixels);
    }
    free(done);
}

// The palette is turned so that the bottom layer's commonest tile gets its first colour.
static int commonest_id(const tr_tiled_map *map) {
    if (map->layer_count == 0) return 0;
    int counts[PALETTE] = {0}, best = 0;
    const tr_tiled_layer *layer = &map->layers[0];
    for (int i = 0; i < tr_cell_count(layer->area); i++)
        if (layer->cells[i].tile) counts[map->tiles[layer->cells[i].tile - 1].id % PALETTE]++;
    for (int id = 1; id < PALETTE; id++)
        if (counts[id] > counts[best]) best = id;
    return best;
}

static bool read_cover(const tr_holder *holder, const tr_prefabs *prefabs, tr_cover *cover) {
    const tr_tiled_property *written = tr_tiled_find(holder->properties, "cover");
    int kind = -1;
    const bool spelt = tr_property_word(holder, "cover", tr_cover_names, &kind);
    if (kind >= 0)
        cover->name = tr_cover_names[kind];
    else if (written && tr_prefabs_tree(prefabs, written->text))
        cover->name = written->text;
    else
        return spelt;
    if (!tr_property_number(holder, "cover_density", (tr_range){0, TR_MAX_COVER}, &cover->density))
        return false;
    if (cover->density == 0 && tr_tiled_find(holder->properties, "cover_density"))
        cover->name = NULL;
    return tr_property_color(holder, "cover_color", &cover->color);
}

static bool read_form(const tr_holder *holder, tr_tile_traits *traits) {
    static const char *const forms[] = {"water", "bridge", "cliff", "pillar", NULL};
    int form = -1;
    if (!tr_property_word(holder, "form", forms, &form)) return false;
    traits->form = (tr_cell_form)(form + 1);
    if (traits->form == TR_AS_WATER && isnan(traits->height)) traits->height = -TR_FREEBOARD;
    if (traits->form == TR_AS_BRIDGE && isnan(traits->height)) traits->height = 0;
    return true;
}

static bool read_properties(const tr_tiled_tile *tile, const tr_prefabs *prefabs,
                            tr_tile_traits *traits, tr_error *error) {
    tr_holder holder = {.properties = &tile->properties, .error = error};
    tr_writer name = tr_writer_on(holder.name.text, sizeof holder.name.text);
    tr_write(&name, "tile %d of the tileset %s", tile->id, tr_quoted(tile->tileset).text);
    const tr_tiled_property *ramp = tr_tiled_find(&tile->properties, "ramp");
    traits->ramp = ramp && tr_same_word(ramp->text, "true");
    traits->height = NAN;
    int pattern = -1;
    const tr_range heights = {-TR_MAX_LEVEL_HEIGHT, TR_MAX_LEVEL_HEIGHT};
    if (!tr_property_flag(&holder, "solid", &traits->solid) ||
        !tr_property_number(&holder, "height", heights, &traits->height) ||
        !tr_property_prefab(&holder, prefabs, &traits->prefab) ||
        !tr_property_color(&holder, "color", &traits->color) || !read_form(&holder, traits) ||
        !read_cover(&holder, prefabs, &traits->cover) ||
        !tr_property_word(&holder, "texture", tr_pattern_names, &pattern))
        return false;
    if (pattern >= 0) traits->texture = tr_pattern_names[pattern];
    return true;
}

bool tr_tile_traits_read(const tr_tiled_map *map, const tr_prefabs *prefabs, tr_lighting lighting,
                         tr_tile_traits *traits, tr_error *error) {
    const int turn = PALETTE - commonest_id(map);
    for (size_t i = 0; i < map->tile_count; i++) {
        const tr_tiled_tile *tile = &map->tiles[i];
        if (!read_properties(tile, prefabs, &traits[i], error)) return false;
        traits[i].as_floor = floors_for(lighting)[(tile->id % PALETTE + turn) % PALETTE];
        traits[i].as_wall = masonry[(size_t)tile->id % TR_COUNT(masonry)];
    }
    read_pictures(map, traits);
    return true;
}
