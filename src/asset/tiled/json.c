// JSON as the elements that the same file would have in XML.
#include "asset/tiled/element.h"

#include "asset/number.h"
#include "core/require.h"

#include <jansson.h>

enum { LONGEST_SCALAR = 32 };

typedef struct scalar {
    char text[LONGEST_SCALAR];
} scalar;

static void convert(tr_tmx *element, json_t *object);

// "?" stands for what is not a number or a flag, and no reader accepts it.
static scalar spell(const json_t *value) {
    scalar spelled;
    tr_writer writer = tr_writer_on(spelled.text, sizeof spelled.text);
    const double number = json_number_value(value);
    if (json_is_boolean(value))
        tr_write(&writer, "%s", json_is_true(value) ? "true" : "false");
    else if (json_is_number(value) && fabs(number) < 1e15 && number == floor(number))
        tr_write(&writer, "%lld", (long long)number);
    else if (json_is_number(value) && fabs(number) < 1e38)
        tr_write_float(&writer, (float)number);
    else
        tr_write(&writer, "?");
    return spelled;
}

static void set(tr_tmx *element, const char *name, const json_t *value) {
    if (json_is_string(value))
        tr_tmx_set(element, name, json_string_value(value));
    else if (value && !json_is_null(value))
        tr_tmx_set(element, name, spell(value).text);
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static const char *type_of(const json_t *value) {
    if (json_is_boolean(value)) return "bool";
    if (json_is_object(value)) return "class";
    if (json_is_integer(value))
        return fabs(json_number_value(value)) <= INT32_MAX ? "int" : "float";
    return json_is_real(value) ? "float" : "string";
}

static void add_properties(tr_tmx *owner, json_t *properties);

static void add_property(tr_tmx *list, const char *name, const char *type, json_t *value) {
    if (list->forest->failed) return;
    tr_tmx *property = tr_tmx_add(list, "property", 0);
    tr_tmx_set(property, "name", name);
    tr_tmx_set(property, "type", *type ? type : type_of(value));
    if (json_is_object(value))
        add_properties(property, value);
    else
        set(property, "value", value);
}

// An array; or an object with no types, for the members of a class and before Tiled 1.2.
static void add_properties(tr_tmx *owner, json_t *properties) {
    tr_tmx *list = tr_tmx_add(owner, "properties", 0);
    const char *name = NULL;
    size_t index = 0;
    json_t *each = NULL;
    json_object_foreach(properties, name, each) add_property(list, name, "", each);
    json_array_foreach(properties, index, each) add_property(
        list, text_at(each, "name"), text_at(each, "type"), json_object_get(each, "value"));
}

static void add_points(tr_tmx *shape, const json_t *points) {
    if (json_array_size(points) > TR_MAX_ELEMENTS) {
        tr_tmx_fail_too_many(shape);
        return;
    }
    const size_t size = json_array_size(points) * 2 * LONGEST_SCALAR + 1;
    tr_writer writer = tr_writer_on(tr_allocate(size, 1), size);
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        tr_write(&writer, "%s,%s ", spell(json_object_get(point, "x")).text,
                 spell(json_object_get(point, "y")).text);
    }
    tr_tmx_set(shape, "points", writer.text);
    free(writer.text);
}

// An array of ids is CSV once it has lost its brackets.
static void set_cells(tr_tmx *element, const json_t *data) {
    tr_arena *storage = &element->forest->storage;
    if (json_is_string(data)) element->text = tr_arena_text(storage, json_string_value(data));
    if (!json_is_array(data)) return;
    char *list = json_dumps(data, JSON_COMPACT);
    TR_REQUIRE(list, "out of memory");
    list[strlen(list) - 1] = '\0';
    element->text = tr_arena_text(storage, list + 1);
    free(list);
}

static const char *layer_tag(const tr_tmx *parent, const json_t *layer) {
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    tr_guess guess = {.word = text_at(layer, "type")};
    for (size_t i = 0; i < TR_COUNT(types); i++) {
        if (tr_same_word(guess.word, types[i])) return i == 0 ? "layer" : types[i];
        tr_guess_offer(&guess, types[i]);
    }
    tr_tmx_fail(parent, "layer %s has the unknown type %s; %s",
                tr_quoted(text_at(layer, "name")).text, tr_quoted(guess.word).text,
                tr_guess_remedy(&guess).text);
    return "";
}

// A NULL tag stands for layers, which each give their own.
static void add_list(tr_tmx *parent, const json_t *owner, const char *key, const char *tag) {
    const json_t *list = json_object_get(owner, key);
    if (list && !json_is_array(list) && !json_is_null(list))
        tr_tmx_fail(parent, "the %s of %s are not an array; put them in [ ]", key,
                    tr_tmx_label(parent).text);
    for (size_t i = 0; i < json_array_size(list) && !parent->forest->failed; i++) {
        json_t *item = json_array_get(list, i);
        if (!json_is_object(item))
            tr_tmx_fail(parent, "item %zu of the %s of %s is not an object; mend or remove it",
                        i + 1, key, tr_tmx_label(parent).text);
        convert(tr_tmx_add(parent, tag ? tag : layer_tag(parent, item), 0), item);
    }
}

static void add_data(tr_tmx *layer, const json_t *object) {
    tr_tmx *data = tr_tmx_add(layer, "data", 0);
    set(data, "encoding", json_object_get(object, "encoding"));
    set(data, "compression", json_object_get(object, "compression"));
    set_cells(data, json_object_get(object, "data"));
    add_list(data, object, "chunks", "chunk");
}

static void add_image(tr_tmx *owner, const json_t *object) {
    tr_tmx *image = tr_tmx_add(owner, "image", 0);
    set(image, "source", json_object_get(object, "image"));
    set(image, "width", json_object_get(object, "imagewidth"));
    set(image, "height", json_object_get(object, "imageheight"));
}

// Before Tiled 1.2 the tiles were an object by id, and their properties were another.
static void add_tiles(tr_tmx *tileset, const json_t *object) {
    json_t *tiles = json_object_get(object, "tiles"), *each = NULL;
    json_t *properties = json_object_get(object, "tileproperties");
    const char *id = NULL;
    if (!json_is_object(tiles)) add_list(tileset, object, "tiles", "tile");
    json_object_foreach(tiles, id, each) {
        if (tileset->forest->failed) return;
        tr_tmx *tile = tr_tmx_add(tileset, "tile", 0);
        tr_tmx_set(tile, "id", id);
        convert(tile, each);
        add_properties(tile, json_object_get(properties, id));
    }
    json_object_foreach(properties, id, each) {
        if (tileset->forest->failed || json_object_get(tiles, id)) continue;
        tr_tmx *tile = tr_tmx_add(tileset, "tile", 0);
        tr_tmx_set(tile, "id", id);
        add_properties(tile, each);
    }
}

static void convert(tr_tmx *element, json_t *object) {
    static const char *const children[] = {"tileset", "object", "tileoffset", "text"};
    static const char *const marks[] = {"ellipse", "point"}, *const lines[] = {"polygon",
                                                                               "polyline"};
    const char *key = NULL;
    json_t *value = NULL;
    if (element->forest->failed) return;
    json_object_foreach(object, key, value) {
        if (strcmp(key, "data") != 0) set(element, key, value);
    }
    if ((value = json_object_get(object, "properties"))) add_properties(element, value);
    for (size_t i = 0; i < TR_COUNT(children); i++)
        if ((value = json_object_get(object, children[i])))
            convert(tr_tmx_add(element, children[i], 0), value);
    for (size_t i = 0; i < TR_COUNT(marks); i++)
        if (tr_tmx_flag(element, marks[i], false)) tr_tmx_add(element, marks[i], 0);
    for (size_t i = 0; i < TR_COUNT(lines); i++)
        if (json_is_array(value = json_object_get(object, lines[i])))
            add_points(tr_tmx_add(element, lines[i], 0), value);
    if (*text_at(object, "image")) add_image(element, object);
    if (tr_tmx_is(element, "layer")) add_data(element, object);
    if (tr_tmx_is(element, "chunk")) set_cells(element, json_object_get(object, "data"));
    if (tr_tmx_is(element, "tileset")) add_tiles(element, object);
    add_list(element, object, "tilesets", "tileset");
    add_list(element, object, "layers", NULL);
    add_list(element, object, "objects", "object");
}

// Old files do not say what they are.
static const char *root_tag(const json_t *root) {
    if (*text_at(root, "type")) return text_at(root, "type");
    if (json_object_get(root, "orientation")) return "map";
    return json_object_get(root, "tilewidth") ? "tileset" : "";
}

// Counted before parsing, because an empty one takes a hundred times its size in memory.
static size_t count_containers(const char *text) {
    size_t count = 0;
    for (; *text; text++) count += *text == '{' || *text == '[';
    return count;
}

void tr_tmx_parse_json(tr_tmx *document, const tr_file *file) {
    const char *text = tr_skip_bom(file->bytes);
    if (count_containers(text) > TR_MAX_ELEMENTS) {
        tr_tmx_fail_too_many(document);
        return;
    }
    tr_tmx_quote_cells(file->bytes);
    json_error_t fault;
    const size_t size = file->size - (size_t)(text - file->bytes);
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &fault);
    if (root) {
        convert(tr_tmx_add(document, root_tag(root), 0), root);
        json_decref(root);
        return;
    }
    document->source.line = fault.line;
    if (json_error_code(&fault) == json_error_premature_end_of_input)
        tr_tmx_fail(document, "is cut short; restore it, or save it again from Tiled");
    else if (json_error_code(&fault) == json_error_null_character)
        tr_tmx_fail(document, "has a null character in a text; remove it");
    else
        tr_tmx_fail(document, "has bad JSON: %s; mend it, or save it again from Tiled", fault.text);
}
