#include "audio/notation.h"

#include "asset/phrase.h"

#include <string.h>

#define SPACES " \t\r\n"
#define LOUD 1.4f
#define SOFT 0.55f

typedef struct parser {
    tr_part *part;
    tr_chord last;
    uint32_t bars, bar_began, bar_steps; // the first bar sets the length of all
    tr_error *error;
} parser;

// Reads a note such as "Bb3", and returns what follows it, or NULL.
static const char *parse_key(const char *at, int *key) {
    static const int from_a[] = {0, 2, -9, -7, -5, -4, -2};
    const char letter = tr_lower(*at++);
    if (letter < 'a' || letter > 'g') return NULL;
    *key = from_a[letter - 'a'];
    if (*at == '#' || *at == 'b') *key += *at++ == '#' ? 1 : -1;
    if (*at < '0' || *at > '8') return NULL;
    *key += 12 * (*at - '4');
    return at + 1;
}

// For an "x", leaves the keys as they were.
static bool parse_chord(const char *at, tr_chord *chord) {
    if (tr_lower(*at) == 'x') {
        at++;
    } else {
        for (chord->key_count = 0;; at++) {
            if (chord->key_count == TR_MAX_CHORD) return false;
            at = parse_key(at, &chord->keys[chord->key_count++]);
            if (!at) return false;
            if (*at != '+') break;
        }
    }
    chord->volume = *at == '!' ? LOUD : *at == '?' ? SOFT : 1;
    return !at[*at == '!' || *at == '?'];
}

static bool add_step(parser *self, const char *word) {
    tr_part *part = self->part;
    const uint32_t step = part->steps++;
    if (step == TR_MAX_STEPS)
        return tr_fail(self->error, "the track has more than %d steps; shorten it", TR_MAX_STEPS);
    if (strcmp(word, ".") == 0) return true;
    if (strcmp(word, "-") == 0) {
        if (part->chords.count == 0 || self->last.step + self->last.steps != step)
            return tr_fail(self->error, "a '-' in bar %u has no note to hold; write '.' for a rest",
                           self->bars + 1);
        part->chords.items[part->chords.count - 1].steps = ++self->last.steps;
        return true;
    }
    if (!parse_chord(word, &self->last))
        return tr_fail(self->error,
                       "%s in bar %u is not a note; write one such as C4, F#5 or Bb2, up to %d "
                       "joined by '+', or 'x', '-' or '.', with spaces between",
                       tr_quoted(word).text, self->bars + 1, TR_MAX_CHORD);
    self->last.step = step;
    self->last.steps = 1;
    TR_PUSH(part->chords, self->last);
    return true;
}

static bool end_bar(parser *self) {
    const uint32_t steps = self->part->steps - self->bar_began;
    if (steps == 0) return true;
    self->bar_began = self->part->steps;
    if (self->bars++ == 0) self->bar_steps = steps;
    return steps == self->bar_steps ||
           tr_fail(self->error, "bar %u has %u steps, and the first has %u; make them equal",
                   self->bars, steps, self->bar_steps);
}

bool tr_part_parse(const char *text, tr_part *part, tr_error *error) {
    parser self = {.part = part, .last.key_count = 1, .error = error};
    while (*(text += strspn(text, SPACES))) {
        char word[64] = "";
        const size_t length = *text == '|' ? 1 : strcspn(text, SPACES "|");
        strncat(word, text, length < sizeof word ? length : sizeof word - 1);
        if (!(*text == '|' ? end_bar(&self) : add_step(&self, word))) return false;
        text += length;
    }
    return end_bar(&self) && (part->steps > 0 || tr_fail(error, "there are no notes; write some"));
}
