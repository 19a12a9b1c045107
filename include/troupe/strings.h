// The texts that players read, in each language. A YAML file maps each key to its texts:
//
//     round: {en: "Round {round}", zh: "第 {round} 轮"}
//     title: Troupe   # the same in every language
//
// A placeholder is a name of letters, digits and '_' in braces, and "{{" stands for a brace.
// "{key:jump}" stands for what the control "jump" is bound to. "{on:touch}" parts a text in
// two: what follows it takes the place of what precedes it on a touch screen.
#ifndef TROUPE_STRINGS_H
#define TROUPE_STRINGS_H

#include <troupe/content.h>

TR_API_BEGIN

typedef enum tr_language { TR_ENGLISH, TR_CHINESE, TR_LANGUAGE_COUNT } tr_language;

// "en", "zh" and NULL, so that it can be a field's `names`.
extern const char *const tr_language_codes[TR_LANGUAGE_COUNT + 1];

typedef struct tr_strings tr_strings;

tr_strings *tr_strings_create(void);
void tr_strings_destroy(tr_strings *strings);

// Both copy in a file's texts, which replace earlier ones of the same key, or add none and fail.
bool tr_strings_load(tr_strings *strings, tr_content *content, const char *name, tr_error *error);
// For a file held in memory; `name` is for messages.
bool tr_strings_add(tr_strings *strings, const char *name, const char *yaml, tr_error *error);

// The text with its placeholders unfilled, or NULL if the key, in any letter case, has none.
// `strings` may be NULL. The text lasts as long as the table.
const char *tr_strings_get(const tr_strings *strings, tr_language language, const char *key);

typedef struct tr_key_mark {
    const char *start, *end; // of "{key:CONTROL}"; NULL if there is none
    char control[64];        // cut to fit
} tr_key_mark;

tr_key_mark tr_first_key_mark(const char *text);

#define TR_TOUCH_MARK "{on:touch}"
const char *tr_first_touch_mark(const char *text); // NULL if there is none

TR_API_END
#endif
