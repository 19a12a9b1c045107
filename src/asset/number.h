// Decimal numbers as text, the same in every locale.
#ifndef TR_ASSET_NUMBER_H
#define TR_ASSET_NUMBER_H

#include "asset/phrase.h"

bool tr_all_digits(const char *text); // and there is at least one
// Each takes the whole text, and refuses what the type cannot hold.
bool tr_parse_int(const char *text, int *number);
bool tr_parse_unsigned(const char *text, int base, uint64_t *number);
bool tr_parse_float(const char *text, float *number);
// With as few digits as parse back to the same number.
void tr_write_float(tr_writer *writer, float number);

#endif
