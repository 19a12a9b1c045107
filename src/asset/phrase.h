// The parts that messages about content are made of.
#ifndef TR_ASSET_PHRASE_H
#define TR_ASSET_PHRASE_H

#include <troupe/error.h>

// Appends to a buffer as snprintf would: `length` counts on past what fits.
typedef struct tr_writer {
    char *text;
    size_t size, length;
} tr_writer;

tr_writer tr_writer_on(char *text, size_t size);
void tr_write(tr_writer *writer, const char *format, ...) TR_PRINTF(2, 3);

// A few words, returned by value so that they can be passed straight to a format.
typedef struct tr_phrase {
    char text[384];
} tr_phrase;

// The text in quotes, cut short between two characters if it is long.
tr_phrase tr_quoted(const char *text);

// Finds what an unknown word was meant to be. Set `word`, and offer it each known one.
typedef struct tr_guess {
    const char *word;
    const char *nearest;
    size_t distance, offered;
    tr_phrase known;
    bool cut_short; // that list has no room for more
} tr_guess;

void tr_guess_offer(tr_guess *guess, const char *known);
bool tr_guess_is_near(const tr_guess *guess);
// Names the nearest word if one is near, and lists the known ones if not.
tr_phrase tr_guess_remedy(const tr_guess *guess);
// Fails with "unknown NOUN 'word'", and that remedy.
bool tr_fail_unknown(tr_error *error, const char *noun, const tr_guess *guess);

// Letter case is ASCII's alone, whatever the locale.
static inline char tr_lower(char c) { return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c; }
bool tr_same_word(const char *a, const char *b);

#endif
