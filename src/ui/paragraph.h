// A text turned into glyphs, and broken into lines. Lengths are in ems.
#ifndef TR_UI_PARAGRAPH_H
#define TR_UI_PARAGRAPH_H

#include "asset/font.h"
#include "core/arena.h"

#define TR_LINE_HEIGHT 1.3f
#define TR_BASELINE 1.0f // below the top of a line; it centres capitals and Chinese alike

typedef struct tr_letter {
    tr_glyph glyph; // its advance includes the kerning with the next
    bool blank;
    bool may_break, must_break; // after it
} tr_letter;

typedef struct tr_paragraph {
    const tr_letter *letters;
    uint32_t count;
    uint32_t missing; // a character that the font lacks, or 0
    float widest_word;
    float unbroken; // its width on one line; NaN if it must break
} tr_paragraph;

typedef struct tr_text_line {
    uint32_t first, end;
    float width; // without the blanks at its end
} tr_text_line;

// `language` is a code such as "zh". The letters are kept in the arena.
tr_paragraph tr_paragraph_of(const char *text, const char *language, tr_font *font,
                             tr_arena *arena);
// Moves `line`, which starts as all zeros, on to the next line no wider than `width`, or returns
// false. A word that is too wide by itself is split.
bool tr_paragraph_next(const tr_paragraph *paragraph, float width, tr_text_line *line);

#endif
