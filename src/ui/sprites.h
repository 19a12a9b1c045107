// Glyphs and icons, each rasterised into the atlas at the exact size that it is drawn.
// All zeros is an empty atlas.
#ifndef TR_UI_SPRITES_H
#define TR_UI_SPRITES_H

#include "asset/font.h"
#include "core/map.h"
#include "core/memory.h"
#include "ui/draw_list.h"

#include <troupe/ui.h>

enum { TR_ATLAS_MAX_SIDE = 2048 };

typedef struct tr_sprite_def {
    tr_icon icon; // or else:
    tr_glyph glyph;
    float size;    // pixels to the em, or across the icon
    float shift;   // a part of a pixel, to the right
    float outline; // pixels to spread by
    float degrees; // that an icon is turned by
} tr_sprite_def;

typedef struct tr_sprite {
    tr_rect source; // empty if there is nothing to draw, or no room for it
    tr_vec2 offset; // from a glyph's pen, or an icon's top left
} tr_sprite;

typedef struct tr_sprite_shelf {
    int y, height, used;
} tr_sprite_shelf;

typedef struct tr_sprites {
    uint8_t *texels; // TR_ATLAS_MAX_SIDE each way
    int height;      // that holds every shelf
    uint64_t revision;
    bool full; // a sprite has found no room
    TR_ARRAY(tr_sprite_shelf) shelves;
    TR_ARRAY(tr_sprite) all;
    tr_map numbers; // from the hash of a definition to its place in `all`, counting from 1
    TR_ARRAY(uint8_t) scratch;
    TR_ARRAY(int16_t) inks;

    float allowance;  // of texels, which each new sprite draws on
    bool may_wait;    // once that is spent, a new sprite comes back empty,
    uint32_t put_off; // and is counted here
} tr_sprites;

tr_sprite tr_sprites_get(tr_sprites *sprites, const tr_font *font, const tr_sprite_def *def);
void tr_sprites_clear(tr_sprites *sprites);
void tr_sprites_free(tr_sprites *sprites);

#endif
