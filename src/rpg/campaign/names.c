// Values that name something: a record, a place, a speaker, or a piece of art.
#include "action/repertoire.h"
#include "audio/bank.h"
#include "rpg/campaign/format.h"
#include "scene/prefab/prefab.h"

static bool is_name(const tr_reader *reader, const tr_yaml *value, const tr_field *field) {
    return (value->kind == TR_YAML_TEXT && *value->text) || tr_refuse(reader, value, field);
}

static bool read_id(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                    void *place) {
    tr_loader *loader = tr_loader_of(reader);
    const tr_section section = (tr_section)field->syntax->detail;
    if (!is_name(reader, value, field)) return false;
    const tr_name found = tr_loader_find(loader, tr_origin_of(reader, value), section, value->text);
    const void *record = found ? tr_record_at(loader->campaign, section, found - 1) : NULL;
    memcpy(place, &record, sizeof record);
    return found;
}

#define NAME_SCHEMA "{'type': ['string', 'integer']}"
// clang-format off
#define ID(section, noun) \
    [section] = {noun " id", "the id of one " noun, read_id, section, .schema = NAME_SCHEMA}
// clang-format on

const tr_syntax tr_id_of[TR_SECTION_COUNT] = {
    ID(TR_STATS, "stat"),         ID(TR_ELEMENTS, "element"),     ID(TR_DIFFICULTIES, "difficulty"),
    ID(TR_SLOTS, "slot"),         ID(TR_ITEM_TYPES, "item type"), ID(TR_RARITIES, "rarity"),
    ID(TR_SETS, "set"),           ID(TR_ITEM_DEFS, "item"),       ID(TR_LOOT, "loot table"),
    ID(TR_VENDORS, "vendor"),     ID(TR_RECIPES, "recipe"),       ID(TR_SKILLS, "skill"),
    ID(TR_STATUSES, "status"),    ID(TR_ENEMIES, "enemy"),        ID(TR_ELITES, "elite"),
    ID(TR_NPCS, "NPC"),           ID(TR_OBJECTS, "object"),       ID(TR_MAPS, "map"),
    ID(TR_DIALOGUES, "dialogue"), ID(TR_QUESTS, "quest"),         ID(TR_CUTSCENES, "cutscene"),
    ID(TR_ENDINGS, "ending"),
};

static bool read_flag(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      void *place) {
    tr_loader *loader = tr_loader_of(reader);
    tr_campaign *campaign = loader->campaign;
    if (!is_name(reader, value, field)) return false;
    if (strlen(value->text) > TR_MAX_KEY)
        return tr_fault(reader->source, value->line,
                        "the flag's name is longer than %d bytes; shorten it", TR_MAX_KEY);
    tr_names *ids = &loader->store->ids[TR_FLAGS];
    const tr_name name = tr_names_add(ids, tr_lower_copy(&loader->trees, value->text));
    tr_flag_def *flag = tr_record_at(campaign, TR_FLAGS, name - 1);
    if (name > campaign->flags.count)
        flag->entry = (tr_entry){tr_names_text(ids, name), campaign->flags.count++,
                                 tr_origin_of(reader, value)};
    *(const tr_flag_def **)place = flag;
    return true;
}

const tr_syntax tr_flag_syntax = {"flag", "the name of a flag", read_flag, .schema = NAME_SCHEMA};

static bool read_place(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                       void *member) {
    tr_loader *loader = tr_loader_of(reader);
    const tr_origin origin = tr_origin_of(reader, value);
    if (!is_name(reader, value, field)) return false;
    char *map = tr_lower_copy(reader->storage, value->text), *slash = strchr(map, '/');
    if (slash && (slash == map || !slash[1])) return tr_refuse(reader, value, field);
    if (slash) *slash = '\0';
    tr_place *place = member;
    *place = (tr_place){.name = slash ? slash + 1 : NULL};
    if (!slash || strcmp(map, "here") != 0) {
        const tr_name found = tr_loader_find(loader, origin, TR_MAPS, map);
        if (!found) return false;
        place->map = tr_record_at(loader->campaign, TR_MAPS, found - 1);
    }
    if (slash) TR_PUSH(loader->place_uses, (tr_place_use){*place, origin});
    return true;
}

const tr_syntax tr_place_syntax = {"place", "a place, as map/name", read_place,
                                   .schema = NAME_SCHEMA};

bool tr_find_speaker(tr_loader *loader, tr_origin origin, const char *name, const tr_npc_def **npc,
                     bool *narration) {
    if (narration) *narration = tr_same_word(name, "narrator");
    if (tr_same_word(name, "hero") || (narration && *narration)) return true;
    const tr_name found = tr_key_find(&loader->store->ids[TR_NPCS], name);
    if (found) {
        *npc = tr_record_at(loader->campaign, TR_NPCS, found - 1);
        return true;
    }
    tr_names known = {0};
    tr_names_add(&known, "hero");
    if (narration) tr_names_add(&known, "narrator");
    TR_EACH (id, loader->store->ids[TR_NPCS].texts) tr_names_add(&known, *id);
    tr_loader_unknown(loader, origin, "NPC", name, &known);
    tr_names_free(&known);
    return false;
}

static bool read_who(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                     void *place) {
    return is_name(reader, value, field) &&
           tr_find_speaker(tr_loader_of(reader), tr_origin_of(reader, value), value->text, place,
                           NULL);
}

const tr_syntax tr_who_syntax = {"who", "'hero' or the id of an NPC", read_who,
                                 .schema = NAME_SCHEMA};

static bool read_among(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                       const tr_names *known, const char **name) {
    if (!is_name(reader, value, field)) return false;
    *name = tr_lower_copy(reader->storage, value->text);
    return tr_names_find(known, *name) ||
           tr_loader_unknown(tr_loader_of(reader), tr_origin_of(reader, value), field->syntax->name,
                             value->text, known);
}

static bool read_prefab(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                        void *place) {
    return read_among(reader, value, field, &tr_loader_of(reader)->def->prefabs->names, place);
}

static bool read_sound(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                       void *place) {
    return read_among(reader, value, field, tr_bank_names(tr_loader_of(reader)->def->sounds),
                      place);
}

static bool read_motion(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                        void *place) {
    const tr_repertoire *all = tr_loader_of(reader)->campaign->motions;
    tr_names known = {0};
    for (size_t i = 0; i < all->motion_count; i++) {
        if (!tr_same_word(all->motions[i].name, value->text)) continue;
        *(const char **)place = all->motions[i].name;
        return true;
    }
    for (size_t i = 0; i < all->motion_count; i++) tr_names_add(&known, all->motions[i].name);
    const bool read = read_among(reader, value, field, &known, place);
    tr_names_free(&known);
    return read;
}

static bool read_behaviour(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                           void *place) {
    const tr_campaign_def *def = tr_loader_of(reader)->def;
    tr_guess guess = {.word = value->text};
    if (!is_name(reader, value, field)) return false;
    for (size_t i = 0; i < def->extension_count; i++) {
        if (!def->extensions[i].think) continue;
        *(const tr_extension **)place = &def->extensions[i];
        if (tr_same_word(def->extensions[i].name, value->text)) return true;
        tr_guess_offer(&guess, def->extensions[i].name);
    }
    return tr_fault(reader->source, value->line, "this program has no behaviour %s; %s",
                    tr_quoted(value->text).text, tr_guess_remedy(&guess).text);
}

const tr_syntax tr_prefab_syntax = {"prefab", "the name of a prefab", read_prefab,
                                    .schema = NAME_SCHEMA};
const tr_syntax tr_sound_syntax = {"sound", "the name of a sound", read_sound,
                                   .schema = NAME_SCHEMA};
const tr_syntax tr_motion_syntax = {"motion", "the name of a motion", read_motion,
                                    .schema = NAME_SCHEMA};
const tr_syntax tr_behaviour_syntax = {"behaviour", "the name of a C program's own behaviour",
                                       read_behaviour, .schema = NAME_SCHEMA};
