#include "asset/font.h"

#include "core/memory.h"

#include <stb_truetype.h>

enum { LATIN, CHINESE, FACE_COUNT };
enum { CACHE_SIZE = 1021 };

typedef struct face {
    stbtt_fontinfo info;
    float unit; // in ems
} face;

// Searching a font's tables is slow and texts are measured every frame, so answers are kept. A new
// one replaces whichever shares its slot. No key is 0.
struct tr_font {
    face faces[FACE_COUNT];
    struct known_glyph {
        uint32_t key;
        tr_glyph glyph;
    } glyphs[CACHE_SIZE];
    struct known_pair {
        uint32_t key;
        float kerning;
    } pairs[CACHE_SIZE];
};

static bool open_face(face *into, const unsigned char *bytes, const char *setting,
                      tr_error *error) {
    const int start = stbtt_GetFontOffsetForIndex(bytes, 0);
    if (start < 0 || !stbtt_InitFont(&into->info, bytes, start))
        return tr_fail(error, "%s is not a TrueType font; build Troupe with one", setting);
    into->unit = stbtt_ScaleForMappingEmToPixels(&into->info, 1);
    return true;
}

tr_font *tr_font_open(const unsigned char *latin, const unsigned char *chinese, tr_error *error) {
    tr_font *font = TR_NEW(tr_font);
    if (open_face(&font->faces[LATIN], latin, "TROUPE_FONT_LATIN", error) &&
        open_face(&font->faces[CHINESE], chinese, "TROUPE_FONT_CHINESE", error))
        return font;
    tr_font_close(font);
    return NULL;
}

void tr_font_close(tr_font *font) { free(font); }

static tr_glyph find_glyph(const tr_font *font, int character) {
    tr_glyph glyph = {.face = LATIN};
    glyph.index = (uint16_t)stbtt_FindGlyphIndex(&font->faces[LATIN].info, character);
    if (!glyph.index) {
        glyph.face = CHINESE;
        glyph.index = (uint16_t)stbtt_FindGlyphIndex(&font->faces[CHINESE].info, character);
    }
    const face *from = &font->faces[glyph.face];
    int advance = 0;
    stbtt_GetGlyphHMetrics(&from->info, glyph.index, &advance, NULL);
    glyph.advance = (float)advance * from->unit;
    return glyph;
}

tr_glyph tr_font_glyph(tr_font *font, uint32_t character) {
    const uint32_t key = character + 1;
    struct known_glyph *known = &font->glyphs[key % CACHE_SIZE];
    if (known->key != key) *known = (struct known_glyph){key, find_glyph(font, (int)character)};
    return known->glyph;
}

float tr_font_kerning(tr_font *font, tr_glyph left, tr_glyph right) {
    if (left.face != LATIN || right.face != LATIN || !left.index) return 0;
    const uint32_t key = (uint32_t)left.index << 16 | right.index;
    struct known_pair *known = &font->pairs[key % CACHE_SIZE];
    if (known->key != key) {
        const face *latin = &font->faces[LATIN];
        const int kerning = stbtt_GetGlyphKernAdvance(&latin->info, left.index, right.index);
        *known = (struct known_pair){key, (float)kerning * latin->unit};
    }
    return known->kerning;
}

float tr_font_thickening(tr_glyph glyph) { return glyph.face == CHINESE ? 0.012f : 0; }

tr_extent tr_font_extent(const tr_font *font, tr_glyph glyph, float size, float shift) {
    const face *from = &font->faces[glyph.face];
    const float scale = size * from->unit;
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(&from->info, glyph.index, scale, scale, shift, 0, &left, &top,
                                    &right, &bottom);
    return (tr_extent){left, top, right - left, bottom - top};
}

void tr_font_rasterize(const tr_font *font, tr_glyph glyph, float size, float shift,
                       uint8_t *coverage, int stride) {
    const face *from = &font->faces[glyph.face];
    const float scale = size * from->unit;
    const tr_extent extent = tr_font_extent(font, glyph, size, shift);
    stbtt_MakeGlyphBitmapSubpixel(&from->info, coverage, extent.width, extent.height, stride, scale,
                                  scale, shift, 0, glyph.index);
}
