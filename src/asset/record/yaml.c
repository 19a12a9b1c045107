#include "asset/record/yaml.h"

#include "asset/number.h"
#include "asset/record/slip.h"
#include "core/require.h"

#include <stdarg.h>
#include <stdio.h>
#include <yaml.h>

enum { BYTES_PER_VALUE = 32, FEW_KEYS = 12 };

// A value, and what an alias to it adds to the document.
typedef struct subtree {
    tr_yaml value;
    tr_hash hash;
    size_t weight;
    int height;
} subtree;

typedef struct builder {
    tr_source source;
    tr_faults *faults;
    const char *text;
    size_t size;
    tr_arena *storage;
    yaml_parser_t parser;
    yaml_event_t event;
    int bracket_line;          // where the innermost open [ or { is, or 0
    size_t weight;             // of the document so far
    TR_ARRAY(tr_yaml) pending; // the items of the open lists and maps
    tr_names keys, anchors;
    tr_map key_lines;           // by the number of a map and of a key past its first few
    uint32_t maps;              // begun so far
    TR_ARRAY(subtree) anchored; // by the anchor's number
} builder;

bool tr_fault(tr_source source, int line, const char *format, ...) {
    char text[sizeof source.error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!source.file) return tr_fail(source.error, "%s", text);
    return tr_fail_at(source.error, source.file, line, "%s", text);
}

static int line_of(yaml_mark_t mark) { return (int)mark.line + 1; }

static int line_at(const builder *b, size_t offset) {
    int line = 1;
    for (size_t i = 0; i < offset && i < b->size; i++) line += b->text[i] == '\n';
    return line;
}

// libyaml notices a slip late, so the search for it starts from the last thing that made sense.
static bool fail_to_parse(builder *b, int last_good_line) {
    const yaml_parser_t *parser = &b->parser;
    TR_REQUIRE(parser->error != YAML_MEMORY_ERROR, "out of memory");
    if (parser->error == YAML_READER_ERROR)
        return tr_fault(b->source, line_at(b, parser->problem_offset),
                        "the text is not UTF-8 (%s); save the file as UTF-8", parser->problem);
    const int last = line_of(parser->problem_mark);
    int line = b->bracket_line ? b->bracket_line : last_good_line;
    const char *slip = tr_slip_in_lines(b->text, &line, last);
    if (slip) return tr_fault(b->source, line, "%s", slip);
    if (b->bracket_line)
        return tr_fault(b->source, b->bracket_line,
                        "the bracket opened here goes wrong on line %d (%s); close it, and quote "
                        "any text in it that holds one of : , [ ] { }",
                        last, parser->problem);
    const bool in_token = parser->error == YAML_SCANNER_ERROR && parser->context;
    return tr_fault(b->source, in_token ? line_of(parser->context_mark) : last,
                    "this is not YAML (%s); check the indentation, put a space after each ':', "
                    "and quote text that starts with a symbol or holds ': '",
                    parser->problem);
}

static bool advance(builder *b) {
    const int line = line_of(b->event.start_mark);
    yaml_event_delete(&b->event);
    return yaml_parser_parse(&b->parser, &b->event) || fail_to_parse(b, line);
}

static bool admit(builder *b, int line, size_t weight, int depth) {
    if (depth > TR_MAX_YAML_DEPTH)
        return tr_fault(b->source, line, "lists and maps nest more than %d deep; flatten them",
                        TR_MAX_YAML_DEPTH);
    b->weight += weight;
    return b->weight <= TR_MAX_YAML_VALUES ||
           tr_fault(b->source, line,
                    "there are more than %d values, with aliases expanded; split the file",
                    TR_MAX_YAML_VALUES);
}

static bool build_scalar(builder *b, subtree *tree) {
    const char *text = (const char *)b->event.data.scalar.value;
    const size_t length = b->event.data.scalar.length;
    tr_yaml *value = &tree->value;
    if (strlen(text) != length)
        return tr_fault(b->source, value->line, "the text holds a zero byte; remove the \\0");
    value->quoted = b->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    value->kind = length > 0 || value->quoted ? TR_YAML_TEXT : TR_YAML_EMPTY;
    value->text = tr_arena_text(b->storage, text);
    tree->hash = tr_hash_text(TR_HASH_START, text);
    return admit(b, value->line, length / BYTES_PER_VALUE, 0);
}

static bool build_alias(builder *b, subtree *tree, int depth) {
    const char *name = (const char *)b->event.data.alias.anchor;
    const tr_name anchor = tr_names_find(&b->anchors, name);
    const int line = tree->value.line;
    if (!anchor)
        return tr_fault(b->source, line,
                        "the alias %s has no finished anchor before it; add one, or quote text "
                        "that starts with '*'",
                        tr_quoted(name).text);
    *tree = b->anchored.items[anchor - 1];
    tree->value.line = line;
    return admit(b, line, tree->weight, depth + tree->height);
}

static bool build_value(builder *b, subtree *tree, int depth);

static bool fold_key(const char *word, char key[TR_MAX_KEY + 1]) {
    const size_t length = strnlen(word, TR_MAX_KEY + 1);
    if (length > TR_MAX_KEY) return false;
    for (size_t i = 0; i <= length; i++) key[i] = tr_lower(word[i]);
    return true;
}

typedef struct open_map {
    uint32_t number, first; // of its entries among the pending ones
} open_map;

// The line on which the map already has the key, or 0. Most maps are too small to need a table.
static uint32_t meet_key(builder *b, open_map map, const char *key, int line) {
    const uint32_t count = b->pending.count - map.first;
    for (uint32_t i = 0; i < count && i < FEW_KEYS; i++) {
        const tr_yaml *entry = &b->pending.items[map.first + i];
        if (*entry->key == *key && strcmp(entry->key, key) == 0) return (uint32_t)entry->line;
    }
    if (count < FEW_KEYS) return 0;
    const uint64_t place = (uint64_t)map.number << 32 | tr_names_add(&b->keys, key);
    const uint32_t earlier = tr_map_get(&b->key_lines, place);
    if (!earlier) tr_map_set(&b->key_lines, place, (uint32_t)line);
    return earlier;
}

// Leaves the key empty if it is a repeat to be passed over.
static bool check_key(builder *b, const tr_yaml *written, open_map map, char key[TR_MAX_KEY + 1]) {
    const int line = written->line;
    const char *slip = tr_slip_in_word(written->text);
    if (slip) return tr_fault(b->source, line, "in %s, %s", tr_quoted(written->text).text, slip);
    if (!*written->text || !fold_key(written->text, key))
        return tr_fault(b->source, line,
                        "a key must be a name of 1 to %d bytes; quote text that starts with '{'",
                        TR_MAX_KEY);
    if (strcmp(key, "<<") == 0)
        return tr_fault(b->source, line, "'<<' merges are not supported; write the keys out");
    const uint32_t earlier = meet_key(b, map, key, line);
    if (!earlier) return true;
    tr_fault(b->source, line, "'%s' is already given on line %u; remove or rename one", key,
             earlier);
    key[0] = '\0';
    return tr_faults_take(b->faults, b->source.error);
}

static bool build_entry(builder *b, subtree *entry, open_map map, int depth) {
    subtree written;
    char key[TR_MAX_KEY + 1];
    if (!build_value(b, &written, depth) || !check_key(b, &written.value, map, key) ||
        !advance(b) || !build_value(b, entry, depth))
        return false;
    const int line = entry->value.line = written.value.line;
    entry->value.key = tr_arena_text(b->storage, key);
    entry->hash = tr_hash_text(entry->hash, key);
    // Between braces, what follows a stray comma becomes a key with no value.
    if (!b->bracket_line || entry->value.kind != TR_YAML_EMPTY) return true;
    if (tr_all_digits(key)) return tr_fault(b->source, line, "%s", tr_decimal_comma_slip);
    return tr_fault(b->source, line,
                    "%s has no value; write 'key: value' with a space, and quote text that holds "
                    "a comma or starts with '{'",
                    tr_quoted(written.value.text).text);
}

static bool build_items(builder *b, subtree *tree, tr_yaml_kind kind, bool bracketed, int depth) {
    const int outer_bracket = b->bracket_line;
    const uint32_t first = b->pending.count;
    const open_map map = {b->maps++, first};
    if (bracketed) b->bracket_line = tree->value.line;
    tree->hash = tr_hash_int(TR_HASH_START, kind);
    for (;;) {
        const size_t last_end = b->event.end_mark.index;
        if (!advance(b)) return false;
        if (b->event.type == YAML_SEQUENCE_END_EVENT || b->event.type == YAML_MAPPING_END_EVENT)
            break;
        const bool tight = bracketed && b->event.start_mark.index == last_end + 1;
        subtree item;
        if (!(kind == TR_YAML_MAP ? build_entry(b, &item, map, depth + 1)
                                  : build_value(b, &item, depth + 1)))
            return false;
        if (kind == TR_YAML_MAP && !*item.value.key) continue;
        item.value.tight = tight;
        TR_PUSH(b->pending, item.value);
        tree->hash = tr_hash_int(tree->hash, item.hash);
        if (item.height >= tree->height) tree->height = item.height + 1;
    }
    const uint32_t count = b->pending.count - first;
    tree->value.kind = kind;
    tree->value.count = count;
    if (count > 0)
        tree->value.items =
            tr_arena_copy(b->storage, &b->pending.items[first], count, sizeof(tr_yaml));
    b->pending.count = first;
    b->bracket_line = outer_bracket;
    return true;
}

// Builds the value that starts at the current event, and leaves its last event current.
static bool build_value(builder *b, subtree *tree, int depth) {
    const yaml_event_t *event = &b->event;
    const size_t weight_before = b->weight;
    *tree = (subtree){.value = {.line = line_of(event->start_mark), .text = ""}};
    if (event->type == YAML_ALIAS_EVENT) return build_alias(b, tree, depth);
    if (!admit(b, tree->value.line, 1, depth)) return false;

    // The events of scalars, sequences and mappings all start with an anchor and a tag.
    const char *anchor = (const char *)event->data.scalar.anchor;
    if (event->data.scalar.tag)
        return tr_fault(b->source, tree->value.line,
                        "tags are not supported; quote text that starts with '!'");
    if (anchor) anchor = tr_arena_text(b->storage, anchor);

    bool built = false;
    if (event->type == YAML_SCALAR_EVENT)
        built = build_scalar(b, tree);
    else if (event->type == YAML_SEQUENCE_START_EVENT)
        built = build_items(b, tree, TR_YAML_LIST,
                            event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE, depth);
    else
        built = build_items(b, tree, TR_YAML_MAP,
                            event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE, depth);
    tree->weight = b->weight - weight_before;
    if (built && anchor) {
        const tr_name number = tr_names_add(&b->anchors, anchor);
        if (number > b->anchored.count) TR_PUSH(b->anchored, *tree);
        b->anchored.items[number - 1] = *tree;
    }
    return built;
}

// libyaml takes quadratic time over %TAG lines, before it reports any event.
static bool refuse_tag_lines(builder *b) {
    for (size_t i = 0; i < b->size; i++)
        if ((i == 0 || (signed char)b->text[i - 1] < ' ') && strncmp(b->text + i, "%TAG", 4) == 0)
            return tr_fault(b->source, line_at(b, i), "tags are not supported; remove the line");
    return true;
}

static bool build_document(builder *b, tr_document *document) {
    subtree root = {.value = {.line = 1, .text = ""}};
    if (!advance(b)) return false; // to the start of the stream
    if (!advance(b)) return false;
    if (b->event.type == YAML_DOCUMENT_START_EVENT) {
        if (!advance(b) || !build_value(b, &root, 0) || !advance(b)) return false;
        if (!advance(b)) return false;
    }
    if (b->event.type != YAML_STREAM_END_EVENT)
        return tr_fault(b->source, line_of(b->event.start_mark),
                        "a second document starts here; remove the '---', or split the file");
    *document = (tr_document){root.value, root.hash, b->weight};
    return true;
}

bool tr_yaml_parse(tr_source source, const char *text, size_t size, tr_arena *storage,
                   tr_document *document) {
    return tr_yaml_parse_past(source, NULL, text, size, storage, document);
}

bool tr_yaml_parse_past(tr_source source, tr_faults *faults, const char *text, size_t size,
                        tr_arena *storage, tr_document *document) {
    if (size > TR_MAX_YAML_SIZE)
        return tr_fault(source, 0, "is larger than the limit of %d MiB; split it",
                        TR_MAX_YAML_SIZE >> 20);
    builder b = {
        .source = source, .faults = faults, .text = text, .size = size, .storage = storage};
    TR_REQUIRE(yaml_parser_initialize(&b.parser), "out of memory");
    const size_t mark = strncmp(text, "\ufeff", 3) == 0 ? 3 : 0;
    b.text += mark;
    b.size -= mark;
    yaml_parser_set_encoding(&b.parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&b.parser, (const unsigned char *)b.text, b.size);
    const bool built = refuse_tag_lines(&b) && build_document(&b, document);
    yaml_event_delete(&b.event);
    yaml_parser_delete(&b.parser);
    free(b.pending.items);
    free(b.anchored.items);
    tr_names_free(&b.keys);
    tr_names_free(&b.anchors);
    tr_map_free(&b.key_lines);
    return built;
}

const tr_yaml *tr_yaml_get(const tr_yaml *map, const char *key) {
    for (uint32_t i = 0; map->kind == TR_YAML_MAP && i < map->count; i++)
        if (tr_same_word(map->items[i].key, key)) return &map->items[i];
    return NULL;
}

tr_name tr_key_find(const tr_names *keys, const char *word) {
    char key[TR_MAX_KEY + 1];
    return word && fold_key(word, key) ? tr_names_find(keys, key) : 0;
}
