// Texts, spans, formulas, and the maps of a record's id to a number.
#include "rpg/campaign/format.h"
#include "rpg/campaign/formula.h"

bool tr_read_nested(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                    void *place) {
    return tr_read_record(reader, value, field->key, field->syntax->record, place);
}

static bool check_control(const tr_reader *reader, int line, const char *name) {
    const tr_campaign_def *def = tr_loader_of(reader)->def;
    tr_guess guess = {.word = name};
    for (size_t i = 0; i < def->control_count; i++) {
        if (strcmp(def->controls[i].name, name) == 0) return true;
        tr_guess_offer(&guess, def->controls[i].name);
    }
    return def->control_count == 0 || tr_fault(reader->source, line, "unknown control %s; %s",
                                               tr_quoted(name).text, tr_guess_remedy(&guess).text);
}

static bool read_words(const tr_reader *reader, const tr_yaml *value, const char *key,
                       tr_text *text) {
    if (!tr_read_translations(reader, value, key, text->in)) return false;
    for (size_t i = 0; i < TR_LANGUAGE_COUNT; i++) {
        const tr_yaml *own =
            value->kind == TR_YAML_MAP ? tr_yaml_get(value, tr_language_codes[i]) : value;
        for (tr_key_mark mark = {.end = text->in[i]}; (mark = tr_first_key_mark(mark.end)).start;)
            if (!check_control(reader, own->line, mark.control)) return false;
    }
    return true;
}

static bool read_text(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      void *place) {
    return read_words(reader, value, field->key, place);
}

#define PLAIN_SCHEMA "{'type': ['string', 'number', 'boolean']}"

const tr_syntax tr_text_syntax = {
    "text", "a text, or {en: ..., zh: ...}", read_text,
    .schema = PLAIN_SCHEMA
    ", {'type': 'object', 'required': ['en', 'zh'], 'additionalProperties': false, "
    "'properties': {'en': " PLAIN_SCHEMA ", 'zh': " PLAIN_SCHEMA "}}"};

bool tr_need_placeholder(tr_loader *loader, const tr_yaml *map, tr_text *name,
                         const char *placeholder) {
    if (tr_yaml_get(map, "name"))
        return strstr(name->in[TR_ENGLISH], placeholder) ||
               tr_loader_fault(loader, tr_key_origin(loader, map, "name"),
                               "the name lacks %s; add it, as in \"Keen %s\"", placeholder,
                               placeholder);
    for (size_t i = 0; i < TR_LANGUAGE_COUNT; i++)
        name->in[i] = tr_joined(&loader->store->arena, name->in[i], " ", placeholder);
    return true;
}

static bool read_line(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      void *place) {
    tr_line *line = place;
    if (value->kind != TR_YAML_MAP || value->count != 1) return tr_refuse(reader, value, field);
    const tr_yaml *said = value->items;
    const bool known = tr_find_speaker(tr_loader_of(reader), tr_origin_of(reader, said), said->key,
                                       &line->speaker, &line->narration);
    return read_words(reader, said, said->key, &line->text) && known;
}

const tr_syntax tr_line_syntax = {
    "line", "{SPEAKER: text}, with an NPC's id, 'hero' or 'narrator'", read_line,
    .schema = "{'type': 'object', 'minProperties': 1, 'maxProperties': 1, "
              "'additionalProperties': {'$ref': '#/definitions/text'}}"};

static bool read_whole(const tr_reader *reader, const tr_yaml *value, const char *key, double min,
                       double max, int *number) {
    return tr_read_plain(reader, value,
                         &(tr_field){.key = key, .kind = TR_KIND_INT, .min = min, .max = max},
                         number);
}

static bool read_span(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      void *place) {
    tr_span *span = place;
    const bool pair = value->kind == TR_YAML_LIST;
    if (pair && value->count != 2) return tr_refuse(reader, value, field);
    const tr_yaml *low = pair ? value->items : value, *high = low + pair;
    return read_whole(reader, low, field->key, field->min, field->max, &span->min) &&
           read_whole(reader, high, field->key, field->min, field->max, &span->max) &&
           (span->min <= span->max ||
            tr_fault(reader->source, value->line, "'%s' runs backward; put the %d first",
                     field->key, span->max));
}

const tr_syntax tr_span_syntax = {"span", "a whole number, or [min, max]", read_span,
                                  .schema = "{'type': 'integer'}, {'type': 'array', 'items': "
                                            "{'type': 'integer'}, 'minItems': 2, 'maxItems': 2}"};

static bool compile(const tr_reader *reader, int line, const char *text, bool with_stats,
                    tr_formula *formula) {
    tr_loader *loader = tr_loader_of(reader);
    const tr_names *stats = &loader->store->ids[TR_STATS];
    const char *unknown = NULL;
    tr_error cause;
    if (!tr_formula_compile(text, stats, reader->storage, formula, &unknown, &cause))
        return !tr_key_find(&loader->excused, unknown) &&
               tr_fault(reader->source, line, "%s", cause.text);
    for (size_t i = 0; !with_stats && i < formula->term_count; i++)
        if (formula->terms[i].operation == TR_OP_STAT)
            return tr_fault(
                reader->source, line,
                "this formula cannot use the stat '%s'; use numbers, level, rank and roll",
                stats->texts.items[formula->terms[i].stat]);
    return true;
}

static bool read_formula(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                         void *place) {
    if (value->kind != TR_YAML_TEXT) return tr_refuse(reader, value, field);
    return compile(reader, value->line, value->text, field->syntax->detail, place);
}

#define FORMULA_SCHEMA "{'type': ['string', 'number']}"

const tr_syntax tr_formula_syntax = {"formula", "a formula, such as 5 + 2 * level", read_formula,
                                     true, .schema = FORMULA_SCHEMA};
const tr_syntax tr_plain_formula_syntax = {"formula", "a formula with no stats in it", read_formula,
                                           false, .schema = FORMULA_SCHEMA};

// Each item starts with a pointer to a record, whose id is its key.
typedef struct id_map {
    tr_section section;
    size_t size;
    bool (*read)(const tr_reader *reader, const tr_yaml *value, void *item);
    const char
        *listed; // if there is one, a list of ids may stand for a map with this value for each
} id_map;

static bool read_bonus(const tr_reader *reader, const tr_yaml *value, void *item) {
    tr_bonus *bonus = item;
    if (value->kind != TR_YAML_TEXT)
        return tr_fault(reader->source, value->line,
                        "'%s' has no amount; write one such as 3 or 10%%", value->key);
    char *text = tr_arena_text(&tr_loader_of(reader)->trees, value->text),
         *sign = strrchr(text, '%');
    bonus->percent = sign && !sign[1];
    if (bonus->percent) *sign = '\0';
    return compile(reader, value->line, text, false, &bonus->amount);
}

static bool read_requirement(const tr_reader *reader, const tr_yaml *value, void *item) {
    return read_whole(reader, value, value->key, 1, TR_MOST, &((tr_requirement *)item)->least);
}

static bool read_amount(const tr_reader *reader, const tr_yaml *value, void *item) {
    return read_whole(reader, value, value->key, 1, TR_MAX_STACK, &((tr_amount *)item)->count);
}

static bool read_stock(const tr_reader *reader, const tr_yaml *value, void *item) {
    return read_whole(reader, value, value->key, 0, TR_MAX_STACK, &((tr_amount *)item)->count);
}

enum { BONUSES, REQUIREMENTS, AMOUNTS, STOCK };

static const id_map id_maps[] = {
    [BONUSES] = {TR_STATS, sizeof(tr_bonus), read_bonus, NULL},
    [REQUIREMENTS] = {TR_STATS, sizeof(tr_requirement), read_requirement, NULL},
    [AMOUNTS] = {TR_ITEM_DEFS, sizeof(tr_amount), read_amount, "1"},
    [STOCK] = {TR_ITEM_DEFS, sizeof(tr_amount), read_stock, "0"},
};

static bool read_id_map(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                        void *place) {
    tr_loader *loader = tr_loader_of(reader);
    const id_map *map = &id_maps[field->syntax->detail];
    const bool lone = value->kind == TR_YAML_TEXT, listed = lone || value->kind == TR_YAML_LIST;
    if (listed ? !map->listed : value->kind != TR_YAML_MAP) return tr_refuse(reader, value, field);
    const size_t count = lone ? 1 : value->count;
    char *items = tr_arena_allocate(reader->storage, count, map->size);
    tr_map seen = {0};
    bool sound = true;
    for (size_t i = 0; i < count; i++) {
        tr_yaml entry = lone ? *value : value->items[i];
        if (listed) entry = (tr_yaml){TR_YAML_TEXT, entry.line, entry.text, .text = map->listed};
        const tr_origin origin = tr_origin_of(reader, &entry);
        const tr_name found = tr_loader_find(loader, origin, map->section, entry.key);
        const void *record = found ? tr_record_at(loader->campaign, map->section, found - 1) : NULL;
        memcpy(items + i * map->size, &record, sizeof record);
        if (found && tr_map_get(&seen, found))
            sound = tr_loader_fault(loader, origin, "'%s' is listed twice; write {%s: 2}",
                                    entry.key, entry.key);
        tr_map_set(&seen, found, 1);
        sound &= map->read(reader, &entry, items + i * map->size) && found;
        tr_carry_on(reader);
    }
    tr_map_free(&seen);
    memcpy(place, &(TR_ITEMS(char)){items, count}, sizeof(tr_amounts));
    return sound;
}

#define COUNTS_SCHEMA \
    "{'type': 'object', 'additionalProperties': {'type': 'integer', 'minimum': 0}}"
#define AMOUNTS_SCHEMA COUNTS_SCHEMA ", {'type': ['array', 'string'], 'items': {'type': 'string'}}"

const tr_syntax tr_bonuses_syntax = {
    "bonuses", "a map such as {strength: 3, damage: 10%}", read_id_map, BONUSES,
    .schema = "{'type': 'object', 'additionalProperties': " FORMULA_SCHEMA "}"};
const tr_syntax tr_requirements_syntax = {"requirements", "a map such as {strength: 12}",
                                          read_id_map, REQUIREMENTS, .schema = COUNTS_SCHEMA};
const tr_syntax tr_amounts_syntax = {"amounts", "a map such as {potion: 3}, or a list of items",
                                     read_id_map, AMOUNTS, .schema = AMOUNTS_SCHEMA};
const tr_syntax tr_stock_syntax = {"amounts", "a map such as {potion: 3}, or a list of items",
                                   read_id_map, STOCK, .schema = AMOUNTS_SCHEMA};
