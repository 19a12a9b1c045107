// The syntaxes and the tables of fields that make up a campaign's files.
#ifndef TR_RPG_CAMPAIGN_FORMAT_H
#define TR_RPG_CAMPAIGN_FORMAT_H

#include "rpg/campaign/loader.h"

enum { TR_MOST = 1000000 }; // of anything that has no limit of its own
enum { TR_MAX_PACK = 500, TR_SECONDS_A_DAY = 86400 };

#define TR_NO_TEXT \
    {              \
        { "", "" } \
    }

extern const char *const tr_object_kinds[];        // by tr_object_kind, and then NULL
extern const tr_syntax tr_id_of[TR_SECTION_COUNT]; // a pointer to the record
extern const tr_syntax tr_text_syntax, tr_span_syntax, tr_formula_syntax, tr_plain_formula_syntax,
    tr_bonuses_syntax, tr_requirements_syntax, tr_amounts_syntax, tr_stock_syntax, tr_place_syntax,
    tr_prefab_syntax, tr_sound_syntax, tr_motion_syntax, tr_behaviour_syntax, tr_condition_syntax,
    tr_effect_syntax, tr_line_syntax, tr_who_syntax, tr_flag_syntax, tr_pattern_syntax,
    tr_cover_syntax, tr_sky_syntax, tr_weather_syntax, tr_surroundings_syntax;

extern const tr_section_def tr_stat_section, tr_element_section, tr_difficulty_section,
    tr_slot_section, tr_item_type_section, tr_rarity_section, tr_affix_section, tr_set_section,
    tr_item_section, tr_loot_section, tr_vendor_section, tr_recipe_section, tr_skill_section,
    tr_status_section, tr_enemy_section, tr_elite_section, tr_npc_section, tr_object_section,
    tr_map_section, tr_dialogue_section, tr_quest_section, tr_cutscene_section,
    tr_achievement_section, tr_ending_section;

// Reads the syntax's `record`.
bool tr_read_nested(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                    void *place);
// "hero", an NPC's id or, if `narration` is not NULL, "narrator".
bool tr_find_speaker(tr_loader *loader, tr_origin origin, const char *name, const tr_npc_def **npc,
                     bool *narration);
// Gives a name that was left out the placeholder, and checks that any other has it.
bool tr_need_placeholder(tr_loader *loader, const tr_yaml *map, tr_text *name,
                         const char *placeholder);

// clang-format off
#define TR_ID(type, member, section, ...) TR_FIELD_IN(type, member, tr_id_of[section], __VA_ARGS__)
#define TR_TEXT(type, member, help) TR_FIELD_IN(type, member, tr_text_syntax, help, .fallback = "")
#define TR_NAME(type) TR_TEXT(type, name, "as the player sees it; by default, the id")
#define TR_IF(type, member, help) TR_KEY_IN("if", type, member, tr_condition_syntax, help)
#define TR_DO(type, member, help) TR_KEY_LIST("do", type, member, tr_effect_syntax, help)
#define TR_SECTION(name, one, list, type, fields, ...)                                         \
    {.key = (name), .noun = (one), .offset = offsetof(tr_campaign, list),                      \
     .record = &(const tr_record)TR_RECORD(type, fields), __VA_ARGS__}
#define TR_NESTED(noun, words, type, fields)                                                   \
    {(noun), (words), tr_read_nested, .record = &(const tr_record)TR_RECORD(type, fields)}
// clang-format on

#endif
