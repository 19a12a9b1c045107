// Texts from the string tables, with their placeholders filled.
#include "ui/tree.h"

#include <stdarg.h>
#include <stdio.h>

static const char name_characters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

TR_PRINTF(2, 0) static const char *print(tr_ui *ui, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    const int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length < 0) return "";
    char *text = tr_arena_allocate(&ui->arena, (size_t)length + 1, 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

const char *tr_ui_format(tr_ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = print(ui, format, arguments);
    va_end(arguments);
    return text;
}

void tr_ui_text(tr_ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_ui_label(ui, print(ui, format, arguments), NULL);
    va_end(arguments);
}

void tr_ui_hint(tr_ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_ui_strip(ui, &(tr_box){.anchor = TR_BOTTOM, .passive = true});
    tr_ui_label(ui, print(ui, format, arguments), NULL);
    tr_ui_end(ui);
    va_end(arguments);
}

// A stretch of a pattern, and what it turns into.
typedef struct piece {
    size_t consumed;
    const char *text;
    size_t length;
    bool unfilled;
} piece;

static piece piece_at(const char *pattern, const tr_argument *arguments, size_t count) {
    if (pattern[0] != '{') {
        const size_t plain = strcspn(pattern, "{");
        return (piece){plain, pattern, plain, false};
    }
    if (pattern[1] == '{') return (piece){2, pattern, 1, false};
    const char *name = pattern + 1;
    const size_t length = strspn(name, name_characters);
    if (length == 0 || name[length] != '}') return (piece){1, pattern, 1, false};
    for (size_t i = 0; i < count; i++)
        if (strncmp(arguments[i].name, name, length) == 0 && !arguments[i].name[length])
            return (piece){length + 2, arguments[i].text, strlen(arguments[i].text), false};
    return (piece){length + 2, pattern, length + 2, true};
}

// Every argument has a text by now.
static const char *fill(tr_ui *ui, const char *pattern, const tr_argument *arguments,
                        size_t count) {
    size_t size = 1;
    bool unfilled = false;
    piece next;
    for (const char *at = pattern; *at; at += next.consumed) {
        next = piece_at(at, arguments, count);
        size += next.length;
        unfilled |= next.unfilled;
    }
    if (unfilled) tr_ui_fault(ui, "a placeholder has no argument in", pattern, "pass it to TR_SAY");

    char *text = tr_arena_allocate(&ui->arena, size, 1);
    char *end = text;
    for (const char *at = pattern; *at; at += next.consumed) {
        next = piece_at(at, arguments, count);
        memcpy(end, next.text, next.length);
        end += next.length;
    }
    return text;
}

static const char *for_this_screen(tr_ui *ui, const char *text) {
    const char *mark = tr_first_touch_mark(text);
    if (!mark) return text;
    return tr_ui_by_touch(ui) ? mark + strlen(TR_TOUCH_MARK)
                              : tr_ui_format(ui, "%.*s", (int)(mark - text), text);
}

const char *tr_ui_with_keys(tr_ui *ui, const char *text) {
    text = for_this_screen(ui, text);
    const char *done = "";
    for (tr_key_mark mark; ui->frame.key_of && (mark = tr_first_key_mark(text)).start;) {
        const char *key = ui->frame.key_of(ui, ui->frame.player, mark.control);
        if (!key) tr_ui_fault(ui, "no control has the name", mark.control, "use one of the game's");
        done = tr_ui_format(ui, "%s%.*s%s", done, (int)((key ? mark.start : mark.end) - text), text,
                            key ? key : "");
        text = mark.end;
    }
    return *done ? tr_ui_format(ui, "%s%s", done, text) : text;
}

const char *tr_ui_say_with(tr_ui *ui, const char *key, const tr_argument *arguments, size_t count) {
    const char *pattern = NULL;
    for (size_t i = 0; i < TR_COUNT(ui->frame.strings) && !pattern; i++)
        pattern = tr_strings_get(ui->frame.strings[i], ui->frame.language, key);
    if (!pattern) {
        tr_ui_fault(ui, "no text has the key", key, "add it to the string table");
        return tr_arena_text(&ui->arena, key);
    }
    tr_argument *worded = tr_arena_copy(&ui->arena, arguments, count, sizeof *arguments);
    for (size_t i = 0; i < count; i++)
        if (!worded[i].text)
            worded[i].text = tr_ui_format(ui, "%.*f", worded[i].decimals, worded[i].number);
    return fill(ui, tr_ui_with_keys(ui, pattern), worded, count);
}

const char *tr_ui_say(tr_ui *ui, const char *key) { return tr_ui_say_with(ui, key, NULL, 0); }
