// Reads the values that have no fields of their own: numbers, names, texts and colours.
#include "asset/image/image.h"
#include "asset/number.h"
#include "asset/record/field.h"
#include "asset/record/reader.h"
#include "asset/record/slip.h"

#include <stdio.h>

static tr_phrase shown(const tr_yaml *value) {
    tr_phrase phrase = {"a map"};
    if (value->kind == TR_YAML_EMPTY) return (tr_phrase){"empty"};
    if (value->kind == TR_YAML_TEXT) return tr_quoted(value->text);
    if (value->kind == TR_YAML_LIST)
        snprintf(phrase.text, sizeof phrase.text, "a list of %u", value->count);
    return phrase;
}

static const char *slip_in(const tr_yaml *value, const tr_field *field) {
    if (value->kind == TR_YAML_EMPTY)
        return field->kind == TR_KIND_COLOR ? tr_bare_color_slip : NULL;
    if (value->kind != TR_YAML_LIST) return tr_slip_in_word(value->text);
    for (uint32_t i = 0; i < value->count; i++) {
        const char *slip = tr_slip_in_word(value->items[i].text);
        if (slip) return slip;
    }
    const bool too_long = field->list ? field->max_count && value->count > field->max_count
                                      : value->count > field->size / sizeof(float);
    return too_long ? tr_slip_in_numbers(value) : NULL;
}

bool tr_refuse(const tr_reader *reader, const tr_yaml *value, const tr_field *field) {
    const char *slip = slip_in(value, field);
    tr_phrase allowed;
    tr_field_describe(field, allowed.text, sizeof allowed.text);
    if (slip)
        return tr_fault(reader->source, value->line, "'%s' is %s, not %s: %s", field->key,
                        shown(value).text, allowed.text, slip);
    return tr_fault(reader->source, value->line, "'%s' cannot be %s; write %s", field->key,
                    shown(value).text, allowed.text);
}

static bool parse_bool(const char *text, bool *flag) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < TR_COUNT(words); i++) {
        if (!tr_same_word(text, words[i])) continue;
        *flag = i % 2;
        return true;
    }
    return false;
}

static bool parse_int(const char *text, const tr_field *field, int *number) {
    return tr_parse_int(text, number) && *number >= tr_field_least(field) &&
           *number <= tr_field_most(field);
}

static bool parse_float(const char *text, const tr_field *field, float *number) {
    return tr_parse_float(text, number) && *number >= (float)tr_field_least(field) &&
           *number <= (float)tr_field_most(field);
}

static bool read_floats(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                        float *numbers) {
    const size_t count = field->size / sizeof(float);
    const bool listed = value->kind == TR_YAML_LIST, range = field->kind == TR_KIND_RANGE;
    if (listed ? value->count != count : !field->uniform && !range)
        return tr_refuse(reader, value, field);
    for (size_t i = 0; i < count; i++) {
        const tr_yaml *part = listed ? &value->items[i] : value;
        if (parse_float(part->text, field, &numbers[i])) continue;
        if (!listed) return tr_refuse(reader, value, field);
        return tr_refuse(
            reader, part,
            &(tr_field){
                .key = field->key, .kind = TR_KIND_FLOAT, .min = field->min, .max = field->max});
    }
    if (range && numbers[0] > numbers[1])
        return tr_fault(reader->source, value->line, "'%s' runs backward; put the %s first",
                        field->key, value->items[1].text);
    return true;
}

static bool read_enum(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      int *number) {
    if (!*value->text || tr_slip_in_word(value->text)) return tr_refuse(reader, value, field);
    for (*number = 0; field->names[*number]; ++*number)
        if (tr_same_word(value->text, field->names[*number])) return true;
    tr_guess guess = {.word = value->text};
    for (const char *const *name = field->names; *name; name++)
        if (**name) tr_guess_offer(&guess, *name);
    return tr_fault(reader->source, value->line, "'%s' cannot be %s; %s", field->key,
                    shown(value).text, tr_guess_remedy(&guess).text);
}

static float channel(const char *hex) {
    const char pair[] = {hex[0], hex[1], '\0'};
    return (float)strtol(pair, NULL, 16) / 255;
}

static bool read_color(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                       tr_color *color) {
    const char *text = value->text;
    if (text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6 && !text[7]) {
        *color = (tr_color){channel(text + 1), channel(text + 3), channel(text + 5), 1};
        return true;
    }
    const tr_palette *palette = reader->palette;
    if (!palette || !palette->colors.count) return tr_refuse(reader, value, field);
    const tr_name name = tr_key_find(&palette->names, text);
    if (name) {
        *color = palette->colors.items[name - 1];
        return true;
    }
    if (!*text || *text == '#' || tr_slip_in_word(text)) return tr_refuse(reader, value, field);
    tr_guess guess = {.word = text};
    TR_EACH (known, palette->names.texts) tr_guess_offer(&guess, *known);
    return tr_fault(reader->source, value->line,
                    "%s is neither \"#rrggbb\" nor in this file's palette; %s", shown(value).text,
                    tr_guess_remedy(&guess).text);
}

bool tr_read_image(const tr_reader *reader, int line, const char *name) {
    tr_content *content = reader->content;
    if (!content || tr_names_find(&content->images, name)) return true;
    tr_image image;
    tr_error cause;
    if (!tr_image_load(content, name, &image, &cause))
        return tr_fault(reader->source, line, "the image %s", cause.text);
    free(image.pixels);
    tr_names_add(&content->images, name);
    return true;
}

tr_error tr_lack_of_prefab(const tr_names *known, const char *name) {
    tr_guess guess = {.word = name ? name : ""};
    if (known)
        TR_EACH (each, known->texts) tr_guess_offer(&guess, *each);
    tr_error error;
    tr_fail(&error, "there is no prefab %s; %s", tr_quoted(guess.word).text,
            tr_guess_remedy(&guess).text);
    return error;
}

static bool read_text(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      const char **text) {
    if (value->kind != TR_YAML_TEXT)
        return tr_fault(reader->source, value->line,
                        "'%s' cannot be %s; write a text, in quotes if it starts with a symbol",
                        field->key, shown(value).text);
    *text = tr_arena_text(reader->storage, value->text);
    if (field->prefab && reader->content && !tr_key_find(&reader->content->prefabs, *text))
        return tr_fault(reader->source, value->line, "%s",
                        tr_lack_of_prefab(&reader->content->prefabs, *text).text);
    return !field->image || tr_read_image(reader, value->line, *text);
}

bool tr_read_plain(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                   void *place) {
    bool parsed = false;
    switch (tr_field_kind_of(field)) {
    case TR_KIND_BOOL: parsed = parse_bool(value->text, place); break;
    case TR_KIND_INT: parsed = parse_int(value->text, field, place); break;
    case TR_KIND_FLOAT: parsed = parse_float(value->text, field, place); break;
    case TR_KIND_TEXT: return read_text(reader, value, field, place);
    case TR_KIND_ENUM: return read_enum(reader, value, field, place);
    case TR_KIND_VEC2:
    case TR_KIND_VEC3:
    case TR_KIND_RANGE: return read_floats(reader, value, field, place);
    case TR_KIND_COLOR: return read_color(reader, value, field, place);
    case TR_KIND_RECORD: break;
    }
    return parsed || tr_refuse(reader, value, field);
}
