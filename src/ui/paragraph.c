#include "ui/paragraph.h"

#include <linebreak.h>
#include <linebreakdef.h>
#include <string.h>
#include <troupe/math.h>

#ifndef UNIBREAK_VERSION // older releases have another name for it
#define ub_get_next_char_utf8 lb_get_next_char_utf8
#endif

// Lets a line fit the width that it was measured at, whatever rounding that has been through.
static const float slack = 0.01f;

static uint32_t decode(const char *text, size_t size, utf32_t *characters) {
    uint32_t count = 0;
    size_t at = 0;
    while ((characters[count] = ub_get_next_char_utf8((const utf8_t *)text, size, &at)) != EOS)
        count++;
    return count;
}

static void measure(tr_paragraph *paragraph) {
    float word = 0;
    for (uint32_t i = 0; i < paragraph->count; i++) {
        const tr_letter *letter = &paragraph->letters[i];
        word += letter->glyph.advance;
        if (!letter->blank) paragraph->widest_word = tr_max(paragraph->widest_word, word);
        if (letter->may_break || letter->must_break) word = 0;
    }
    tr_text_line line = {0};
    tr_paragraph_next(paragraph, INFINITY, &line);
    if (line.end == paragraph->count) paragraph->unbroken = line.width;
}

tr_paragraph tr_paragraph_of(const char *text, const char *language, tr_font *font,
                             tr_arena *arena) {
    const size_t size = strlen(text);
    utf32_t *characters = tr_arena_allocate(arena, size + 1, sizeof *characters);
    const uint32_t count = decode(text, size, characters);
    char *breaks = tr_arena_allocate(arena, count, 1);
    set_linebreaks_utf32(characters, count, language, breaks);

    tr_letter *letters = tr_arena_allocate(arena, count, sizeof *letters);
    tr_paragraph paragraph = {.letters = letters, .count = count, .unbroken = NAN};
    for (uint32_t i = 0; i < count; i++) {
        const bool blank = characters[i] <= ' ';
        const tr_glyph glyph = tr_font_glyph(font, blank ? ' ' : characters[i]);
        letters[i] = (tr_letter){
            .glyph = glyph,
            .blank = blank,
            .may_break = breaks[i] == LINEBREAK_ALLOWBREAK,
            .must_break = breaks[i] == LINEBREAK_MUSTBREAK || i + 1 == count,
        };
        if (i > 0)
            letters[i - 1].glyph.advance += tr_font_kerning(font, letters[i - 1].glyph, glyph);
        if (!glyph.index) paragraph.missing = characters[i];
    }
    measure(&paragraph);
    return paragraph;
}

bool tr_paragraph_next(const tr_paragraph *paragraph, float width, tr_text_line *line) {
    if (line->end >= paragraph->count) return false;
    if (line->end == 0 && paragraph->unbroken <= width + slack) {
        *line = (tr_text_line){0, paragraph->count, paragraph->unbroken};
        return true;
    }
    tr_text_line grown = {.first = line->end, .end = line->end};
    tr_text_line at_break = {0};
    float pen = 0;
    for (;;) {
        const tr_letter *letter = &paragraph->letters[grown.end];
        pen += letter->glyph.advance;
        if (!letter->blank && pen > width + slack && grown.end > grown.first) {
            *line = at_break.end ? at_break : grown;
            return true;
        }
        grown.end++;
        if (!letter->blank) grown.width = pen;
        if (letter->may_break) at_break = grown;
        if (letter->must_break) {
            *line = grown;
            return true;
        }
    }
}
