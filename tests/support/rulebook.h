// A game's rules, as they ship.
#ifndef TEST_SUPPORT_RULEBOOK_H
#define TEST_SUPPORT_RULEBOOK_H

#include <troupe/prefab.h>
#include <troupe/record.h>

// Fills `book` from a file of the content, which may use the colours of `prefab_file`. Returns the
// content, which holds the book's lists, or NULL if either file is at fault.
tr_content *rulebook_read(const char *prefab_file, const char *rules_file, const tr_record *record,
                          void *book);

#endif
