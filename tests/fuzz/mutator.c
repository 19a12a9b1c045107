// Changes a text by its words and lines, so that most results get past the parser to the checks
// and the code behind them. One change in five is libFuzzer's own, by bytes.
#include "fuzz/support/libfuzzer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <troupe/random.h>

enum { TRIES = 200 };

// clang-format off
static const char *const numbers[] = {
    "0", "1", "2", "3", "-1", "0.5", "-0.5", "0.001", "1e-6", "1e-30", "1e-44", "7", "16", "31", "32",
    "33", "64", "99", "100", "127", "255", "256", "360", "500", "999", "1000", "-1000", "4096", "9999",
    "10000", "-10000", "32767", "65536", "86400", "100000", "1000000", "-1000000", "999999999",
    "2147483647", "-2147483648", "4294967295", "9223372036854775807", "1e9", "1e19", "3e38", "-3e38"};
static const char *const oddities[] = {
    "", "\"\"", "[]", "{}", "null", "true", "false", "any", "here", "hero", "%s%n", "{n}", "{{",
    "{key:map}", "{key:none}", "../x", "/", ".", "a/b", "&a", "*a", "中文", "\xf0\x9f\x98\x80",
    "\xff", "\\u0000", "\\n", "1/0", "0/0", "pow(9, 99)", "-level", "level*1e30",
    "a_name_that_is_longer_than_any_that_a_person_would_type_and_than_most_buffers_have_room_for"};
// clang-format on

typedef struct text {
    uint8_t *bytes;
    size_t size, room;
    tr_random random;
} text;

typedef struct span {
    size_t start, length;
} span;

static bool in_word(uint8_t byte) {
    return isalnum(byte) || byte >= 128 || byte == '_' || byte == '.' || byte == '-';
}

static span word_before(const text *self, size_t end) {
    while (end > 0 && !in_word(self->bytes[end - 1])) end--;
    size_t start = end;
    while (start > 0 && in_word(self->bytes[start - 1])) start--;
    return (span){start, end - start};
}

static span any_word(text *self) {
    size_t end = tr_random_index(&self->random, self->size);
    while (end < self->size && in_word(self->bytes[end])) end++;
    return word_before(self, end);
}

static span any_number(text *self) {
    span word = any_word(self);
    for (int i = 0;
         i < TRIES && !(word.length && isdigit(self->bytes[word.start + word.length - 1])); i++)
        word = any_word(self);
    return word;
}

// One that follows the same word, and so is likely to be a value of the same key.
static span any_word_like(text *self, span word) {
    const span key = word_before(self, word.start);
    span other = any_word(self);
    for (int i = 0; i < TRIES; i++, other = any_word(self)) {
        const span its = word_before(self, other.start);
        if (other.start != word.start && its.length == key.length &&
            memcmp(self->bytes + its.start, self->bytes + key.start, key.length) == 0)
            break;
    }
    return other;
}

static span any_line(text *self) {
    size_t start = tr_random_index(&self->random, self->size), end = start;
    while (start > 0 && self->bytes[start - 1] != '\n') start--;
    while (end < self->size && self->bytes[end++] != '\n') continue;
    return (span){start, end - start};
}

static void replace(text *self, span old, const void *bytes, size_t length) {
    if (self->size - old.length + length > self->room) return;
    void *copy = memcpy(malloc(length + 1), bytes, length);
    memmove(self->bytes + old.start + length, self->bytes + old.start + old.length,
            self->size - old.start - old.length);
    memcpy(self->bytes + old.start, copy, length);
    self->size = self->size - old.length + length;
    free(copy);
}

static void put_one_of(text *self, span old, const char *const *words, size_t count) {
    const char *word = words[tr_random_index(&self->random, count)];
    replace(self, old, word, strlen(word));
}

static void copy_over(text *self, span old, span source) {
    replace(self, old, self->bytes + source.start, source.length);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    text self = {data, size, room, tr_random_seeded(seed)};
    const int choice = tr_random_int(&self.random, 0, 14);
    if (size == 0 || choice < 3) return LLVMFuzzerMutate(data, size, room);
    const span word = any_word(&self), line = any_line(&self);
    switch (choice) {
    case 3: put_one_of(&self, word, oddities, sizeof oddities / sizeof *oddities); break;
    case 4: copy_over(&self, word, any_word(&self)); break;
    case 5:
    case 6:
    case 7: copy_over(&self, word, any_word_like(&self, word)); break;
    case 8: replace(&self, line, "", 0); break;
    case 9: copy_over(&self, (span){line.start, 0}, any_line(&self)); break;
    default: put_one_of(&self, any_number(&self), numbers, sizeof numbers / sizeof *numbers);
    }
    return self.size;
}
