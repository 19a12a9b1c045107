#include <troupe/error.h>

#include "core/require.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Users' text can hold line breaks and terminal codes, and a message must stay one plain line.
static void blank_control_characters(char *text) {
    for (; *text; text++)
        if ((unsigned char)*text < ' ') *text = ' ';
}

TR_PRINTF(2, 0) static void append(tr_error *error, const char *format, va_list arguments) {
    const size_t used = strlen(error->text);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    blank_control_characters(error->text);
}

bool tr_fail(tr_error *error, const char *format, ...) {
    tr_error fresh = {""}; // the arguments may point into `error`
    va_list arguments;
    va_start(arguments, format);
    append(&fresh, format, arguments);
    va_end(arguments);
    *error = fresh;
    return false;
}

bool tr_fail_at(tr_error *error, const char *file, int line, const char *format, ...) {
    tr_error fresh;
    if (line > 0)
        tr_fail(&fresh, "%s:%d: ", file, line);
    else
        tr_fail(&fresh, "%s: ", file);
    va_list arguments;
    va_start(arguments, format);
    append(&fresh, format, arguments);
    va_end(arguments);
    *error = fresh;
    return false;
}

void tr_abort(const char *function, const char *rule) {
    fprintf(stderr, "troupe: %s: %s\n", function, rule);
    abort();
}
