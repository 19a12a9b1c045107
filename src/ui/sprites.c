#include "ui/sprites.h"

#include "core/hash.h"
#include "ui/icons.h"

enum { SIDE = TR_ATLAS_MAX_SIDE, FIRST_HEIGHT = 128, SHELF_STEP = 8, LANES = 8 };
enum { LEAST_WORK = 500 }; // what a sprite costs whatever its size, in texels' worth

// The system supplies the texels' pages only as they are first touched.
void tr_sprites_clear(tr_sprites *sprites) {
    free(sprites->texels);
    sprites->texels = tr_allocate(SIDE, SIDE);
    sprites->height = FIRST_HEIGHT;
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
    free(sprites->inks.items);
    tr_map_free(&sprites->numbers);
}

// A shelf with room for the sprite, or NULL. Sprites of about one height share shelves.
static tr_sprite_shelf *shelf_for(tr_sprites *sprites, int width, int height) {
    height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    int bottom = 0;
    TR_EACH (shelf, sprites->shelves) {
        const bool suits = shelf->height >= height && shelf->height <= height + height / 4;
        if (suits && shelf->used + width <= SIDE) return shelf;
        bottom = shelf->y + shelf->height;
    }
    if (width > SIDE || bottom + height > SIDE) return NULL;
    while (sprites->height < bottom + height) sprites->height *= 2;
    TR_PUSH(sprites->shelves, (tr_sprite_shelf){.y = bottom, .height = height});
    return &sprites->shelves.items[sprites->shelves.count - 1];
}

// The ink round a pixel that a shape's edge crosses, before that pixel's own coverage is added: the
// more of it is covered, the farther out the edge lies.
typedef struct disc {
    int16_t *inks;
    int reach, stride; // whose padding is too faint to leave a mark
} disc;

static void fill_disc(const disc *nib, float spread) {
    int16_t *ink = nib->inks;
    for (int y = -nib->reach; y <= nib->reach; y++)
        for (int x = -nib->reach; x < nib->stride - nib->reach; x++)
            *ink++ = (int16_t)(255 * tr_clamp(spread - sqrtf((float)(x * x + y * y)), -1, 1));
}

static void darken(int16_t *restrict inks, const int16_t *restrict nib, int16_t coverage) {
    for (int i = 0; i < LANES; i++) {
        const int16_t ink = (int16_t)(nib[i] + coverage);
        inks[i] = (int16_t)(ink > inks[i] ? ink : inks[i]);
    }
}

static void stamp(int16_t *center, ptrdiff_t stride, const disc *nib, int16_t coverage) {
    const int16_t *from = nib->inks;
    for (int y = -nib->reach; y <= nib->reach; y++)
        for (int x = 0; x < nib->stride; x += LANES, from += LANES)
            darken(&center[y * stride + x - nib->reach], from, coverage);
}

// Spreads a shape's edges outward. It must have a blank border wider than that.
static void spread_out(tr_sprites *sprites, uint8_t *shape, int width, int height, float spread) {
    const int reach = (int)ceilf(spread), stride = (2 * reach / LANES + 1) * LANES;
    const size_t area = (size_t)width * (size_t)height;
    TR_RESERVE(sprites->inks, area + LANES + (size_t)stride * (size_t)(2 * reach + 1));
    int16_t *inks = memset(sprites->inks.items, 0, (area + LANES) * sizeof *inks);
    const disc nib = {inks + area + LANES, reach, stride};
    fill_disc(&nib, spread);
    for (const uint8_t *at = shape; at < shape + area; at++)
        if (*at && (at[-1] & at[1] & at[-width] & at[width]) != 255)
            stamp(&inks[at - shape], width, &nib, *at);
    for (size_t i = 0; i < area; i++) {
        const uint8_t ink = (uint8_t)(inks[i] < 255 ? inks[i] : 255);
        shape[i] = ink > shape[i] ? ink : shape[i];
    }
}

static tr_sprite rasterize(tr_sprites *sprites, const tr_font *font, tr_sprite_def def) {
    const tr_extent extent = def.icon ? (tr_extent){0, 0, (int)def.size, (int)def.size}
                                      : tr_font_extent(font, def.glyph, def.size, def.shift);
    if (extent.width <= 0 || extent.height <= 0) return (tr_sprite){0};
    const float spread = def.outline + (def.icon ? 0 : tr_font_thickening(def.glyph) * def.size);
    const int border = (int)ceilf(spread) + 1;
    const int width = extent.width + 2 * border, height = extent.height + 2 * border;
    tr_sprite_shelf *shelf = shelf_for(sprites, width, height);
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
    if (spread > 0) spread_out(sprites, shape, width, height, spread);
    for (ptrdiff_t row = 0; row < height; row++)
        memcpy(&sprites->texels[(shelf->y + row) * SIDE + x], &shape[row * width], (size_t)width);
    sprites->allowance -= (float)(area + LEAST_WORK);
    sprites->revision++;
    return (tr_sprite){.source = {(float)x, (float)shelf->y, (float)width, (float)height},
                       .offset = {(float)(extent.x - border), (float)(extent.y - border)}};
}

static uint64_t bits_of(float high, float low) {
    uint32_t bits[2];
    memcpy(&bits[0], &high, sizeof high);
    memcpy(&bits[1], &low, sizeof low);
    return (uint64_t)bits[0] << 32 | bits[1];
}

tr_sprite tr_sprites_get(tr_sprites *sprites, const tr_font *font, const tr_sprite_def *def) {
    if (!(def->size < TR_ATLAS_MAX_SIDE)) return (tr_sprite){0};
    tr_hash key = tr_hash_int(TR_HASH_START, bits_of(def->outline, def->degrees + 0)); // not -0
    key = tr_hash_int(key, bits_of(def->size, def->shift));
    key ^= (uint64_t)def->icon << 32 | (uint64_t)def->glyph.face << 16 | def->glyph.index;
    const uint32_t number = tr_map_get(&sprites->numbers, key);
    if (number) return sprites->all.items[number - 1];
    if (sprites->may_wait && sprites->allowance <= 0) {
        sprites->put_off++;
        return (tr_sprite){0};
    }
    const tr_sprite sprite = rasterize(sprites, font, *def);
    TR_PUSH(sprites->all, sprite);
    tr_map_set(&sprites->numbers, key, sprites->all.count);
    return sprite;
}
