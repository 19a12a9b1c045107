// Errors in data. A function that can meet bad data takes a tr_error last, and fills it when it
// returns false or NULL. Misuse of the API is not an error: it stops the program with a message.
#ifndef TROUPE_ERROR_H
#define TROUPE_ERROR_H

#include <troupe/api.h>

TR_API_BEGIN

typedef struct tr_error {
    char text[1024]; // one line: "file:line: cause; remedy"
} tr_error;

// Both fill `error` from a "cause; remedy" format and return false. Line 0 means the whole file.
bool tr_fail(tr_error *error, const char *format, ...) TR_PRINTF(2, 3);
bool tr_fail_at(tr_error *error, const char *file, int line, const char *format, ...)
    TR_PRINTF(4, 5);

TR_API_END
#endif
