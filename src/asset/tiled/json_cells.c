// jansson allocates for each number, which would be most of the time that a map takes to load. So a
// layer's array of ids is first rewritten, in place, as the text that it would be in XML.
#include "asset/tiled/element.h"

static char *past_blanks(char *at) {
    while (tr_is_blank(*at)) at++;
    return at;
}

// The bracket that closes an array, if all its items are plain ids; or else NULL.
static char *end_of_ids(char *at) {
    enum { MOST_DIGITS = 10 };
    do {
        const char *first = at = past_blanks(at + 1);
        while (*at >= '0' && *at <= '9') at++;
        if (at == first || at - first > (*first == '0' ? 1 : MOST_DIGITS)) return NULL;
        at = past_blanks(at);
    } while (*at == ',');
    return *at == ']' ? at : NULL;
}

// Its line ends move to after the text, so that later errors keep their lines.
static void quote(char *open, char *close) {
    size_t lines = 0;
    char *out = open;
    *out++ = '"';
    for (const char *in = open + 1; in < close; in++) {
        lines += *in == '\n';
        if (!tr_is_blank(*in)) *out++ = *in;
    }
    *out++ = '"';
    memset(out, ' ', (size_t)(close + 1 - out));
    memset(out, '\n', lines);
}

void tr_tmx_quote_cells(char *json) {
    static const char key[] = "\"data\"";
    for (char *at = json; (at = strchr(at, '"'));) {
        const bool is_key = strncmp(at, key, sizeof key - 1) == 0;
        for (at++; *at && *at != '"'; at++) at += at[0] == '\\' && at[1];
        if (!*at) return;
        at = past_blanks(at + 1);
        if (!is_key || *at != ':') continue;
        at = past_blanks(at + 1);
        char *close = *at == '[' ? end_of_ids(at) : NULL;
        if (!close) continue;
        quote(at, close);
        at = close + 1;
    }
}
