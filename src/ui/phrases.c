#include "ui/phrases.h"

enum { SPARE_LETTERS = 4096 };

tr_shaped_text tr_phrases_get(tr_phrases *phrases, const char *text, tr_language language,
                              tr_font *font) {
    const tr_hash key = tr_hash_text(TR_HASH_START, text) + language;
    uint32_t number = tr_map_get(&phrases->numbers, key);
    if (!number || strcmp(phrases->all.items[number - 1].text, text) != 0) {
        const tr_paragraph paragraph =
            tr_paragraph_of(text, tr_language_codes[language], font, &phrases->arena);
        TR_PUSH(phrases->all,
                (tr_shaped_text){key, tr_arena_text(&phrases->arena, text), paragraph});
        tr_map_set(&phrases->numbers, key, number = phrases->all.count);
        phrases->kept += paragraph.count;
    }
    phrases->used += phrases->all.items[number - 1].paragraph.count;
    return phrases->all.items[number - 1];
}

void tr_phrases_begin_frame(tr_phrases *phrases) {
    if (phrases->kept > 2 * phrases->used + SPARE_LETTERS) {
        TR_EACH (each, phrases->all) tr_map_set(&phrases->numbers, each->key, 0);
        tr_arena_reset(&phrases->arena);
        phrases->kept = phrases->all.count = 0;
    }
    phrases->used = 0;
}

void tr_phrases_free(tr_phrases *phrases) {
    tr_arena_free(&phrases->arena);
    tr_map_free(&phrases->numbers);
    free(phrases->all.items);
}
