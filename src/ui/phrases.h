// The texts that have been shown lately, with their glyphs and breaks, since most are shown again
// in the next frame. All zeros is empty.
#ifndef TR_UI_PHRASES_H
#define TR_UI_PHRASES_H

#include "core/hash.h"
#include "core/map.h"
#include "core/memory.h"
#include "ui/paragraph.h"

#include <troupe/strings.h>

typedef struct tr_shaped_text {
    tr_hash key;
    const char *text;
    tr_paragraph paragraph;
} tr_shaped_text;

typedef struct tr_phrases {
    tr_arena arena;
    TR_ARRAY(tr_shaped_text) all;
    tr_map numbers;    // from a key to its place in `all`, counting from 1
    size_t kept, used; // letters: in all, and in this frame
} tr_phrases;

// What it points to lasts until the next frame begins.
tr_shaped_text tr_phrases_get(tr_phrases *phrases, const char *text, tr_language language,
                              tr_font *font);
// Forgets them all if most are no longer shown.
void tr_phrases_begin_frame(tr_phrases *phrases);
void tr_phrases_free(tr_phrases *phrases);

#endif
