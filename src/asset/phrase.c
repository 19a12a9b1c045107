#include "asset/phrase.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_WORD = 64, MOST_LISTED = 300 };

tr_writer tr_writer_on(char *text, size_t size) {
    if (size > 0) text[0] = '\0';
    return (tr_writer){text, size, 0};
}

void tr_write(tr_writer *writer, const char *format, ...) {
    const size_t room = writer->length < writer->size ? writer->size - writer->length : 0;
    char *end = room ? writer->text + writer->length : NULL;
    va_list arguments;
    va_start(arguments, format);
    writer->length += (size_t)vsnprintf(end, room, format, arguments);
    va_end(arguments);
}

tr_phrase tr_quoted(const char *text) {
    size_t length = strnlen(text, LONGEST_WORD);
    while (length > 0 && (text[length] & 0xc0) == 0x80) length--;
    tr_phrase quoted;
    snprintf(quoted.text, sizeof quoted.text, "'%.*s%s'", (int)length, text,
             text[length] ? "..." : "");
    return quoted;
}

bool tr_same_word(const char *a, const char *b) {
    for (; tr_lower(*a) == tr_lower(*b); a++, b++)
        if (!*a) return true;
    return false;
}

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

// A bit for each letter that a word has. Some letters share one.
static uint64_t letters_of(const char *word, size_t length) {
    uint64_t letters = 0;
    for (size_t i = 0; i < length; i++) letters |= (uint64_t)1 << (tr_lower(word[i]) & 63);
    return letters;
}

// How many bytes must be added, dropped, changed or swapped with the next to turn `a` into `b`; or
// any number from `enough` up, if it is not fewer.
static size_t edit_distance(const char *a, const char *b, size_t enough) {
    size_t rows = strnlen(a, LONGEST_WORD), columns = strnlen(b, LONGEST_WORD);
    if (rows >= columns + enough || columns >= rows + enough) return enough;
    for (; rows && columns && *a == *b; rows--, columns--) a++, b++;
    uint64_t lacking = letters_of(a, rows) & ~letters_of(b, columns); // each takes an edit
    for (size_t edits = 1; lacking; lacking &= lacking - 1)
        if (edits++ >= enough) return enough;
    uint8_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t j = 0; j <= columns; j++) cost[0][j] = (uint8_t)j;
    for (size_t i = 1; i <= rows; i++) {
        size_t best = cost[i][0] = (uint8_t)i;
        for (size_t j = 1; j <= columns; j++) {
            const size_t changed =
                cost[i - 1][j - 1] + (size_t)(tr_lower(a[i - 1]) != tr_lower(b[j - 1]));
            size_t here = least(changed, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                here = least(here, cost[i - 2][j - 2] + 1U);
            cost[i][j] = (uint8_t)here;
            best = least(best, here);
        }
        if (best >= enough) return enough;
    }
    return cost[rows][columns];
}

void tr_guess_offer(tr_guess *guess, const char *known) {
    const size_t enough = guess->offered++ ? guess->distance : LONGEST_WORD + 1;
    const size_t distance = edit_distance(guess->word, known, enough);
    if (distance < enough) {
        guess->nearest = known;
        guess->distance = distance;
    }
    if (guess->cut_short) return;
    tr_writer list = {guess->known.text, sizeof guess->known.text, strlen(guess->known.text)};
    guess->cut_short = list.length + strlen(known) >= MOST_LISTED;
    tr_write(&list, "%s%s", list.length && !guess->cut_short ? ", " : "",
             guess->cut_short ? "..." : known);
}

bool tr_guess_is_near(const tr_guess *guess) {
    return guess->offered && guess->distance <= (strnlen(guess->word, LONGEST_WORD) + 2) / 3;
}

tr_phrase tr_guess_remedy(const tr_guess *guess) {
    tr_phrase remedy;
    tr_writer writer = tr_writer_on(remedy.text, sizeof remedy.text);
    if (guess->offered == 0)
        tr_write(&writer, "there are none to choose from");
    else if (tr_guess_is_near(guess))
        tr_write(&writer, "did you mean %s?", tr_quoted(guess->nearest).text);
    else
        tr_write(&writer, "use one of: %s", guess->known.text);
    return remedy;
}

bool tr_fail_unknown(tr_error *error, const char *noun, const tr_guess *guess) {
    return tr_fail(error, "unknown %s %s; %s", noun, tr_quoted(guess->word).text,
                   tr_guess_remedy(guess).text);
}
