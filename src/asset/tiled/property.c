#include "asset/tiled/loader.h"

#include "asset/number.h"

#include <stdio.h>

typedef TR_ARRAY(tr_tiled_property) property_list;

static const char *const type_names[] = {
    [TR_TILED_STRING] = "string", [TR_TILED_BOOL] = "bool",   [TR_TILED_INT] = "int",
    [TR_TILED_FLOAT] = "float",   [TR_TILED_COLOR] = "color", [TR_TILED_FILE] = "file",
    [TR_TILED_OBJECT] = "object",
};

static tr_tiled_type find_type(const tr_tmx *element, const char *name) {
    tr_guess guess = {.word = name};
    for (size_t i = 0; i < TR_COUNT(type_names); i++)
        if (tr_same_word(name, type_names[i])) return (tr_tiled_type)i;
    for (size_t i = 0; i < TR_COUNT(type_names); i++) tr_guess_offer(&guess, type_names[i]);
    tr_tmx_fail(element, "%s has the unknown type %s; %s", tr_tmx_label(element).text,
                tr_quoted(name).text, tr_guess_remedy(&guess).text);
    return TR_TILED_STRING;
}

// Numbers and flags are spelled afresh, so that their text does not depend on the file's format.
static void read_value(tr_tiled_loader *loader, const tr_tmx *element,
                       tr_tiled_property *property) {
    const char *text = tr_tmx_text(element, "value", element->text);
    char spelled[32];
    tr_writer writer = tr_writer_on(spelled, sizeof spelled);
    if (property->type == TR_TILED_BOOL) {
        const bool flag = tr_tmx_flag(element, "value", false);
        property->number = flag;
        tr_write(&writer, "%s", flag ? "true" : "false");
    } else if (property->type == TR_TILED_INT || property->type == TR_TILED_OBJECT) {
        const int whole = tr_tmx_int(element, "value", INT32_MIN, INT32_MAX, 0);
        property->number = (float)whole;
        tr_write(&writer, "%d", whole);
    } else if (property->type == TR_TILED_FLOAT) {
        if (*text && !tr_parse_float(text, &property->number))
            tr_tmx_fail(element, "the value of %s is %s; write a number such as 1.5",
                        tr_tmx_label(element).text, tr_quoted(text).text);
        tr_write_float(&writer, property->number);
    }
    property->text = tr_tiled_keep(loader, writer.length ? spelled : text);
}

static void gather(tr_tiled_loader *loader, const tr_tmx *owner, const char *prefix,
                   property_list *list) {
    const tr_tmx *properties = tr_tmx_child(owner, "properties");
    if (!properties) return;
    TR_EACH_CHILD(element, properties, "property") {
        const char *type = tr_tmx_text(element, "type", "string");
        char name[TR_TILED_MAX_PROPERTY_NAME + 1];
        if (snprintf(name, sizeof name, "%s%s%s", prefix, *prefix ? "." : "",
                     tr_tmx_text(element, "name", "")) > TR_TILED_MAX_PROPERTY_NAME)
            tr_tmx_fail(element, "the property name %s is over %d bytes long; shorten it",
                        tr_quoted(name).text, TR_TILED_MAX_PROPERTY_NAME);
        if (tr_same_word(type, "class")) {
            gather(loader, element, name, list);
        } else if (!tr_same_word(type, "list")) {
            tr_tiled_property property = {.name = tr_tiled_keep(loader, name),
                                          .type = find_type(element, type),
                                          .source = element->source};
            read_value(loader, element, &property);
            TR_PUSH(*list, property);
        }
    }
}

tr_tiled_properties tr_tiled_read_properties(tr_tiled_loader *loader, const tr_tmx *owner) {
    property_list list = {0};
    gather(loader, owner, "", &list);
    if (list.count > TR_TILED_MAX_PROPERTIES)
        tr_tmx_fail(owner, "%s has more than %d properties; remove some", tr_tmx_label(owner).text,
                    TR_TILED_MAX_PROPERTIES);
    const tr_tiled_properties properties = {
        .items = tr_arena_copy(loader->kept, list.items, list.count, sizeof *list.items),
        .count = list.count};
    free(list.items);
    return properties;
}

const tr_tiled_property *tr_tiled_find(const tr_tiled_properties *properties, const char *name) {
    for (; properties; properties = properties->inherited)
        for (size_t i = 0; i < properties->count; i++)
            if (tr_same_word(properties->items[i].name, name)) return &properties->items[i];
    return NULL;
}
