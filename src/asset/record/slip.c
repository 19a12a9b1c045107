#include "asset/record/slip.h"

#include "asset/number.h"

const char tr_bare_color_slip[] = "'#' starts a comment; put a colour in quotes, as in \"#ff8800\"";
const char tr_decimal_comma_slip[] =
    "a number seems to have a decimal comma; write 1.5 for 1,5, and a space after other commas";
static const char tab_slip[] = "the line is indented with a tab; indent with spaces";
static const char wide_slip[] =
    "there is full-width text or curly punctuation; type keys, numbers and : , [ ] { } \" in ASCII";
static const char space_slip[] = "there is a full-width or no-break space; use plain spaces";

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// U+FF10 to U+FF5D: full-width digits, letters, colon and brackets.
static bool is_full_width(const char *text) {
    return strncmp(text, "０", strlen("０")) >= 0 && strncmp(text, "｝", strlen("｝")) <= 0;
}

static const char *lookalike_at(const char *text) {
    static const char *const marks[] = {"，", "、", "。", "．", "【", "】", "“", "”",
                                        "‘",  "’",  "＂", "＃", "－", "−",  "–"};
    if ((unsigned char)*text < 0x80) return NULL;
    if (starts_with(text, "\u3000") || starts_with(text, "\u00a0")) return space_slip;
    for (size_t i = 0; i < TR_COUNT(marks); i++)
        if (starts_with(text, marks[i])) return wide_slip;
    return is_full_width(text) ? wide_slip : NULL;
}

const char *tr_slip_in_word(const char *word) {
    for (const char *at = word; *at; at++) {
        const char *slip = lookalike_at(at);
        if (slip) return slip;
    }
    const char *comma = word + strspn(word, "+-0123456789");
    if (comma > word && *comma == ',' && tr_all_digits(comma + 1)) return tr_decimal_comma_slip;
    return NULL;
}

// Wide punctuation is fair in quotes, and in the plain text after a key.
static const char *slip_in_line(const char *line) {
    const char *start = line + strspn(line, " ");
    if (*start == '\t') return tab_slip;
    if (starts_with(start, "```")) return "the line is a Markdown fence; remove it";
    bool in_text = false, in_brackets = false;
    char quote = 0;
    for (const char *at = start; *at && *at != '\n'; at++) {
        const bool starts_word = at == start || strchr(" \t[{,", at[-1]);
        if (quote) {
            if (*at == quote) quote = 0;
        } else if (starts_word && (*at == '"' || *at == '\'')) {
            quote = *at;
        } else if (starts_word && *at == '#') {
            return strspn(at + 1, "0123456789abcdefABCDEF") == 6 ? tr_bare_color_slip : NULL;
        } else if ((in_brackets || !in_text) && lookalike_at(at)) {
            return lookalike_at(at);
        } else {
            in_brackets |= starts_word && (*at == '[' || *at == '{');
            in_text |= at[0] == ':' && at[1] == ' ';
        }
    }
    return NULL;
}

const char *tr_slip_in_lines(const char *text, int *line, int last) {
    for (int at = 1; text && at <= last; at++) {
        const char *slip = at >= *line ? slip_in_line(text) : NULL;
        if (slip) {
            *line = at;
            return slip;
        }
        text = strchr(text, '\n');
        if (text) text++;
    }
    return NULL;
}

const char *tr_slip_in_numbers(const tr_yaml *list) {
    int whole = 0;
    for (uint32_t i = 1; i < list->count; i++) {
        const tr_yaml *item = &list->items[i];
        if (item->tight && tr_all_digits(item->text) && tr_parse_int(item[-1].text, &whole))
            return tr_decimal_comma_slip;
    }
    return NULL;
}
