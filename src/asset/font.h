// The typeface: a Latin font, and a Chinese one for what that lacks. Lengths are in ems.
#ifndef TR_ASSET_FONT_H
#define TR_ASSET_FONT_H

#include <troupe/error.h>

typedef struct tr_font tr_font;

// Takes the bytes of two font files, which must be trusted, and must outlive it.
tr_font *tr_font_open(const unsigned char *latin, const unsigned char *chinese, tr_error *error);
void tr_font_close(tr_font *font);

typedef struct tr_glyph {
    uint16_t face;
    uint16_t index; // 0 if neither font has the character; it is then drawn as a box
    float advance;
} tr_glyph;

tr_glyph tr_font_glyph(tr_font *font, uint32_t character);
float tr_font_kerning(tr_font *font, tr_glyph left, tr_glyph right);
// How far to spread the glyph's edges, so that both fonts look equally bold.
float tr_font_thickening(tr_glyph glyph);

// Whole pixels, counted right and down from the pen on the baseline.
typedef struct tr_extent {
    int x, y, width, height;
} tr_extent;

// `size` is pixels to the em, and `shift` moves the glyph right by a part of a pixel.
tr_extent tr_font_extent(const tr_font *font, tr_glyph glyph, float size, float shift);
// Writes a byte of coverage for each pixel of that extent, in rows `stride` bytes apart.
void tr_font_rasterize(const tr_font *font, tr_glyph glyph, float size, float shift,
                       uint8_t *coverage, int stride);

#endif
