// How a map looks: its sky, weather and surroundings, and the words for textures and cover.
#include "asset/image/pattern.h"
#include "rpg/campaign/format.h"

// Keeps the word, which is one of `words`.
static bool read_word(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      const char *const *words, const char **place) {
    const tr_field choice = {
        .key = field->key, .size = sizeof(unsigned), .kind = TR_KIND_ENUM, .names = words};
    unsigned index = 0;
    if (!tr_read_plain(reader, value, &choice, &index)) return false;
    *place = words[index];
    return true;
}

static bool read_pattern(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                         void *place) {
    return read_word(reader, value, field, tr_pattern_names, place);
}

static bool read_cover(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                       void *place) {
    return read_word(reader, value, field, tr_cover_names, place);
}

const tr_syntax tr_pattern_syntax = {"pattern", "the name of a generated texture", read_pattern,
                                     .schema = "{'type': 'string'}"};
const tr_syntax tr_cover_syntax = {"cover", "a kind of ground cover, such as rubble", read_cover,
                                   .schema = "{'type': 'string'}"};
const tr_syntax tr_sky_syntax = {"sky", "a map such as {clouds: 0.5}", tr_read_nested,
                                 .record = &tr_sky_record};

static const char *const weathers[] = {"leaves", "pollen", "fireflies", "snow",
                                       "embers", "dust",   NULL};
static const tr_field weather_fields[] = {
    TR_FIELD(tr_weather, kind, "what drifts", .names = weathers, .required = true),
    TR_FIELD(tr_weather, color, "by default, the kind's own"),
    TR_FIELD(tr_weather, amount, "times the usual", .min = 0.01, .max = 8, .fallback = "1"),
    TR_FIELD(tr_weather, size, "times the usual", .min = 0.1, .max = 8, .fallback = "1"),
    TR_FIELD(tr_weather, wind, "metres a second, in x and z; by default, the kind's own",
             .min = -20, .max = 20),
};
const tr_syntax tr_weather_syntax =
    TR_NESTED("weather", "a map such as {kind: snow}", tr_weather, weather_fields);

static const tr_field surroundings_fields[] = {
    TR_FIELD(tr_surroundings, color, "of the ground; round a dungeon, `rock` is used",
             .fallback = "#5f864c"),
    TR_FIELD_IN(tr_surroundings, texture, tr_pattern_syntax, "of the ground", .fallback = "grass"),
    TR_LIST_IN(tr_surroundings, low, tr_prefab_syntax, "that stand by the edge"),
    TR_LIST_IN(tr_surroundings, tall, tr_prefab_syntax, "that stand from 8 m out"),
    TR_LIST_IN(tr_surroundings, far, tr_prefab_syntax,
               "that stand from 26 m out; keep them simple"),
    TR_FIELD(tr_surroundings, hills, "their height in metres", .max = 100, .fallback = "6"),
    TR_FIELD(tr_surroundings, water, "the colour of water that makes the level an island"),
    TR_FIELD(tr_surroundings, drop, "metres that they lie below the level", .max = 100),
};
const tr_syntax tr_surroundings_syntax =
    TR_NESTED("surroundings", "a map such as {tall: [pine]}", tr_surroundings, surroundings_fields);
