#include "ui/sprites.h"

#include "core/hash.h"
#include "ui/icons.h"

enum { FIRST_SIDE = 512, SHELF_STEP = 8 };

void tr_sprites_make_room(tr_sprites *sprites) {
    if (sprites->side < TR_ATLAS_MAX_SIDE)
        sprites->side = sprites->side ? 2 * sprites->side : FIRST_SIDE;
    free(sprites->texels);
    sprites->texels = tr_allocate((size_t)sprites->side, (size_t)sprites->side);
    sprites->revision++;
    sprites->full = false;
    sprites->shelves.count = sprites->all.count = 0;
    tr_map_free(&sprites->numbers);
}

void tr_sprites_free(tr_sprites *sprites) {
    free(sprites->texels);
    free(sprites->shelves.items);
    free(sprites->all.items);
    free(sprites->scratch.items);
    tr_map_free(&sprites->numbers);
}

// A shelf with room for the sprite, or NULL. Sprites of about one height share shelves.
static tr_shelf *shelf_for(tr_sprites *sprites, int width, int height) {
    height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    int bottom = 0;
    TR_EACH (shelf, sprites->shelves) {
        const bool suits = shelf->height >= height && shelf->height <= height + height / 4;
        if (suits && shelf->used + width <= sprites->side) return shelf;
        bottom = shelf->y + shelf->height;
    }
    if (width > sprites->side || bottom + height > sprites->side) return NULL;
    TR_PUSH(sprites->shelves, (tr_shelf){.y = bottom, .height = height});
    return &sprites->shelves.items[sprites->shelves.count - 1];
}

// Inks a disc round a pixel that the shape's edge crosses. The more of that pixel is covered,
// the farther out the edge lies.
static void stamp(uint8_t *center, ptrdiff_t stride, uint8_t coverage, float spread) {
    const int reach = (int)ceilf(spread);
    const float radius = spread + (float)coverage / 255;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++) {
            const float ink = 255 * tr_clamp(radius - sqrtf((float)(x * x + y * y)), 0, 1);
            uint8_t *texel = &center[y * stride + x];
            if ((uint8_t)ink > *texel) *texel = (uint8_t)ink;
        }
}

// Copies a shape with its edges spread outward. It must have a blank border wider than that.
static void copy_spread(const uint8_t *from, int width, int height, uint8_t *to, ptrdiff_t stride,
                        float spread) {
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, from++) {
            if (!*from) continue;
            uint8_t *texel = &to[y * stride + x];
            if (*from > *texel) *texel = *from;
            const bool interior = (from[-1] & from[1] & from[-width] & from[width]) == 255;
            if (spread > 0 && !interior) stamp(texel, stride, *from, spread);
        }
}

static tr_sprite rasterize(tr_sprites *sprites, const tr_font *font, tr_sprite_def def) {
    const tr_extent extent = def.icon ? (tr_extent){0, 0, (int)def.size, (int)def.size}
                                      : tr_font_extent(font, def.glyph, def.size, def.shift);
    if (extent.width <= 0 || extent.height <= 0) return (tr_sprite){0};
    const float spread = def.outline + (def.icon ? 0 : tr_font_thickening(def.glyph) * def.size);
    const int border = (int)ceilf(spread) + 1;
    const int width = extent.width + 2 * border, height = extent.height + 2 * border;
    tr_shelf *shelf = shelf_for(sprites, width, height);
    if (!shelf) {
        sprites->full = true;
        return (tr_sprite){0};
    }

    const size_t area = (size_t)width * (size_t)height;
    TR_RESERVE(sprites->scratch, area);
    uint8_t *shape = memset(sprites->scratch.items, 0, area);
    uint8_t *inner = &shape[border * width + border];
    if (def.icon)
        tr_icon_rasterize(def.icon, extent.width, def.degrees, inner, width);
    else
        tr_font_rasterize(font, def.glyph, def.size, def.shift, inner, width);

    const int x = shelf->used;
    shelf->used += width;
    copy_spread(shape, width, height, &sprites->texels[shelf->y * sprites->side + x], sprites->side,
                spread);
    sprites->revision++;
    return (tr_sprite){.source = {(float)x, (float)shelf->y, (float)width, (float)height},
                       .offset = {(float)(extent.x - border), (float)(extent.y - border)}};
}

tr_sprite tr_sprites_get(tr_sprites *sprites, const tr_font *font, tr_sprite_def def) {
    if (!(def.size < TR_ATLAS_MAX_SIDE)) return (tr_sprite){0};
    tr_hash key = tr_hash_int(TR_HASH_START, (uint64_t)def.icon << 32 |
                                                 (uint64_t)def.glyph.face << 16 | def.glyph.index);
    key = tr_hash_float(tr_hash_vec3(key, tr_v3(def.size, def.shift, def.outline)), def.degrees);
    const uint32_t number = tr_map_get(&sprites->numbers, key);
    if (number) return sprites->all.items[number - 1];
    const tr_sprite sprite = rasterize(sprites, font, def);
    TR_PUSH(sprites->all, sprite);
    tr_map_set(&sprites->numbers, key, sprites->all.count);
    return sprite;
}
