#include "asset/tiled/element.h"

#include "asset/number.h"

#include <stdarg.h>
#include <stdio.h>

tr_tmx *tr_tmx_add(tr_tmx *parent, const char *tag, int line) {
    tr_forest *forest = parent->forest;
    tr_tmx *element = tr_arena_allocate(&forest->storage, 1, sizeof *element);
    *element = (tr_tmx){.forest = forest,
                        .tag = tr_arena_text(&forest->storage, tag),
                        .text = "",
                        .parent = parent,
                        .depth = parent->depth + 1,
                        .source = {parent->source.file, line}};
    *(parent->last ? &parent->last->next : &parent->first) = element;
    parent->last = element;
    if (++forest->element_count > TR_MAX_ELEMENTS) tr_tmx_fail_too_many(element);
    if (element->depth > TR_MAX_ELEMENT_DEPTH)
        tr_tmx_fail(element, "is nested more than %d deep; flatten its groups and classes",
                    TR_MAX_ELEMENT_DEPTH);
    return element;
}

void tr_tmx_set(tr_tmx *element, const char *name, const char *value) {
    tr_arena *storage = &element->forest->storage;
    tr_attribute attribute = {.name = tr_arena_text(storage, name), .next = element->attributes};
    attribute.value = tr_arena_text(storage, value);
    element->attributes = tr_arena_copy(storage, &attribute, 1, sizeof attribute);
}

bool tr_tmx_fail(const tr_tmx *element, const char *format, ...) {
    tr_forest *forest = element->forest;
    if (forest->failed) return false;
    forest->failed = true;
    tr_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return tr_fail_at(forest->error, element->source.file, element->source.line, "%s", cause.text);
}

bool tr_tmx_fail_too_many(const tr_tmx *element) {
    return tr_tmx_fail(element, "has more than %d elements; split the map", TR_MAX_ELEMENTS);
}

tr_phrase tr_tmx_label(const tr_tmx *element) {
    const char *name = tr_tmx_text(element, "name", "");
    const char *id = tr_tmx_text(element, "id", "");
    tr_phrase label;
    tr_writer writer = tr_writer_on(label.text, sizeof label.text);
    if (*name)
        tr_write(&writer, "%s %s", element->tag, tr_quoted(name).text);
    else if (tr_all_digits(id))
        tr_write(&writer, "%s %.10s", element->tag, id);
    else
        tr_write(&writer, "the %s", element->tag);
    return label;
}

const tr_tmx *tr_tmx_seek(const tr_tmx *element, const char *tag) {
    while (element && !tr_tmx_is(element, tag)) element = element->next;
    return element;
}

const char *tr_tmx_text(const tr_tmx *element, const char *name, const char *fallback) {
    for (const tr_attribute *each = element->attributes; each; each = each->next)
        if (strcmp(each->name, name) == 0) return each->value;
    return fallback;
}

static void fail_value(const tr_tmx *element, const char *name, const char *wanted) {
    tr_tmx_fail(element, "the %s of %s is %s; write %s", name, tr_tmx_label(element).text,
                tr_quoted(tr_tmx_text(element, name, "")).text, wanted);
}

bool tr_tmx_flag(const tr_tmx *element, const char *name, bool fallback) {
    const char *text = tr_tmx_text(element, name, NULL);
    if (!text) return fallback;
    if (tr_same_word(text, "true") || tr_same_word(text, "1")) return true;
    if (!tr_same_word(text, "false") && !tr_same_word(text, "0"))
        fail_value(element, name, "true or false");
    return false;
}

bool tr_parse_measure(const char *text, float *number) {
    return tr_parse_float(text, number) && fabsf(*number) <= 1e9F;
}

float tr_tmx_float(const tr_tmx *element, const char *name, float fallback) {
    const char *text = tr_tmx_text(element, name, NULL);
    float number = 0;
    if (!text) return fallback;
    if (tr_parse_measure(text, &number)) return number;
    fail_value(element, name, "a number such as 1.5, within 1e9 of 0");
    return fallback;
}

int tr_tmx_int(const tr_tmx *element, const char *name, int min, int max, int fallback) {
    const char *text = tr_tmx_text(element, name, NULL);
    int number = 0;
    if (!text) return fallback;
    if (tr_parse_int(text, &number) && number >= min && number <= max) return number;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a whole number from %d to %d", min, max);
    fail_value(element, name, wanted);
    return fallback;
}

int tr_tmx_needed_int(const tr_tmx *element, const char *name, int min, int max) {
    if (!tr_tmx_text(element, name, NULL))
        tr_tmx_fail(element, "%s has no %s; add one, or save the file again from Tiled",
                    tr_tmx_label(element).text, name);
    return tr_tmx_int(element, name, min, max, min);
}

// Objects and tiles call theirs "type", except in Tiled 1.9. In JSON, the type of anything else is
// what kind of thing it is.
const char *tr_tmx_class(const tr_tmx *element) {
    const char *name = tr_tmx_text(element, "class", "");
    const bool typed = tr_tmx_is(element, "object") || tr_tmx_is(element, "tile");
    return !*name && typed ? tr_tmx_text(element, "type", "") : name;
}

tr_hash tr_tmx_hash(tr_hash hash, const tr_tmx *element) {
    tr_hash attributes = 0; // a sum, so that their order does not count
    for (const tr_attribute *each = element->attributes; each; each = each->next)
        attributes += tr_hash_text(tr_hash_text(TR_HASH_START, each->name), each->value);
    hash = tr_hash_int(tr_hash_text(hash, element->tag), attributes);
    const bool is_value = tr_tmx_is(element, "property");
    for (const char *c = element->text; *c; c++)
        if (is_value || !tr_is_blank(*c)) hash = tr_hash_int(hash, (unsigned char)*c);
    for (const tr_tmx *child = element->first; child; child = child->next)
        hash = tr_tmx_hash(hash, child);
    return tr_hash_int(hash, (uint64_t)element->depth);
}
