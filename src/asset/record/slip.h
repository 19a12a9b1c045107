// Recognises the slips that people make in typing YAML, so that a message can name the cause.
#ifndef TR_ASSET_RECORD_SLIP_H
#define TR_ASSET_RECORD_SLIP_H

#include "asset/record/yaml.h"

// Each returns "cause; remedy", or NULL if it sees no slip.
// In a key, or in a value that was not meant to be free text.
const char *tr_slip_in_word(const char *word);
// In the lines of a file from `*line` to `last`. Leaves `*line` at the slip.
const char *tr_slip_in_lines(const char *text, int *line, int last);
// In a list of numbers that has come out too long.
const char *tr_slip_in_numbers(const tr_yaml *list);

extern const char tr_bare_color_slip[], tr_decimal_comma_slip[];

#endif
