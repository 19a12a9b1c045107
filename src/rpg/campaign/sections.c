// The sections of a file, and the reading of their records.
#include "rpg/campaign/format.h"

static const tr_section_def flag_section = {.noun = "flag",
                                            .offset = offsetof(tr_campaign, flags),
                                            .record =
                                                &(const tr_record){.size = sizeof(tr_flag_def)}};

const tr_section_def *const tr_sections[TR_SECTION_COUNT] = {
    &flag_section,        &tr_stat_section,      &tr_element_section,  &tr_difficulty_section,
    &tr_slot_section,     &tr_item_type_section, &tr_rarity_section,   &tr_affix_section,
    &tr_set_section,      &tr_item_section,      &tr_loot_section,     &tr_vendor_section,
    &tr_recipe_section,   &tr_skill_section,     &tr_status_section,   &tr_enemy_section,
    &tr_elite_section,    &tr_npc_section,       &tr_object_section,   &tr_map_section,
    &tr_dialogue_section, &tr_quest_section,     &tr_cutscene_section, &tr_achievement_section,
    &tr_ending_section,
};

static const tr_field campaign_fields[] = {
    TR_FIELD(tr_campaign, id, "names its saves; by default, the folder's name"),
    TR_TEXT(tr_campaign, title, "by default, the id"),
    TR_TEXT(tr_campaign, tagline, "under the title"),
    TR_FIELD_IN(tr_campaign, start, tr_place_syntax, "where the hero begins"),
    TR_LIST_IN(tr_campaign, on_start, tr_effect_syntax, "as a new game begins"),
    TR_ID(tr_campaign, difficulty, TR_DIFFICULTIES, "that is offered first"),
};

static const tr_field hero_fields[] = {
    TR_TEXT(tr_hero_sheet, name, "as the player sees it"),
    TR_FIELD_IN(tr_hero_sheet, prefab, tr_prefab_syntax, "the figure"),
    TR_ID(tr_hero_sheet, attack, TR_SKILLS, "with no weapon"),
    TR_FIELD_IN(tr_hero_sheet, items, tr_amounts_syntax, "those that can be worn start so"),
    TR_LIST_IN(tr_hero_sheet, skills, tr_id_of[TR_SKILLS], "known from the start"),
    TR_FIELD(tr_hero_sheet, gold, "at the start", .max = TR_MAX_GOLD),
};

static const tr_field rule_fields[] = {
    TR_FIELD_IN(tr_rules, experience, tr_plain_formula_syntax, "needed to go on from a level"),
    TR_FIELD_IN(tr_rules, mitigation, tr_formula_syntax,
                "the share that the target's armour stops; level is the attacker's"),
    TR_FIELD(tr_rules, damage_spread, "each hit varies by up to this share", .max = 1),
    TR_FIELD(tr_rules, max_resistance, "percent", .max = 100),
    TR_FIELD(tr_rules, max_level, "of the hero", .min = 1, .max = TR_TOP_LEVEL),
    TR_FIELD(tr_rules, attribute_points, "for each level gained", .max = 1000),
    TR_FIELD(tr_rules, skill_points, "for each level gained", .max = 1000),
    TR_FIELD(tr_rules, bag_size, "slots", .min = 1, .max = TR_MAX_BAG),
    TR_FIELD(tr_rules, stash_size, "slots", .max = TR_MAX_BAG),
    TR_FIELD(tr_rules, sell_share, "of the price, that a vendor pays", .max = 1),
    TR_FIELD(tr_rules, death_toll, "the share of gold lost on dying", .max = 1),
    TR_FIELD(tr_rules, camera_distance, "metres, from overhead", .min = 6, .max = 40),
    TR_FIELD(tr_rules, camera_fov, "degrees from top to bottom, from overhead", .min = 20,
             .max = 50),
    TR_FIELD(tr_rules, see_through, "the camera stays put when a wall hides the hero"),
    TR_FIELD_IN(tr_rules, marker, tr_prefab_syntax, "shows where a click leads"),
    TR_FIELD_IN(tr_rules, refusal, tr_prefab_syntax, "shows that there is no way"),
    TR_FIELD_IN(tr_rules, gold, tr_prefab_syntax, "gold on the ground"),
};

const tr_section_def tr_sheets[TR_SHEET_COUNT] = {
    {"campaign", .record = &(const tr_record)TR_RECORD(tr_campaign, campaign_fields)},
    TR_SECTION("hero", NULL, hero, tr_hero_sheet, hero_fields, .finish = NULL),
    TR_SECTION("rules", NULL, rules, tr_rules, rule_fields, .finish = NULL),
};

typedef TR_ITEMS(char) any_list;

void *tr_record_at(const tr_campaign *campaign, tr_section section, size_t index) {
    any_list list;
    memcpy(&list, (const char *)campaign + tr_sections[section]->offset, sizeof list);
    return list.items + index * tr_sections[section]->record->size;
}

const void *tr_campaign_find(const tr_campaign *campaign, tr_section section, const char *id) {
    const tr_name found = tr_key_find(&campaign->store->ids[section], id);
    return found ? tr_record_at(campaign, section, found - 1) : NULL;
}

// Flags are declared as they are read, and must not move, so they get room for every mention.
static size_t mentions_of_flags(const tr_yaml *value) {
    size_t count = 0;
    for (uint32_t i = 0; value && i < value->count; i++) {
        const tr_yaml *item = &value->items[i];
        count += (item->key && strstr(item->key, "flag")) + mentions_of_flags(item);
    }
    return count;
}

static void make_room(tr_loader *loader) {
    size_t flags = mentions_of_flags(loader->sheets[TR_CAMPAIGN_SHEET][1].yaml);
    for (int section = TR_SECTION_COUNT - 1; section >= 0; section--) {
        const tr_section_def *def = tr_sections[section];
        const size_t count = loader->written[section].count;
        TR_EACH (each, loader->written[section]) flags += mentions_of_flags(each->yaml);
        const any_list list = {tr_arena_allocate(&loader->store->arena,
                                                 section == TR_FLAGS ? flags : count,
                                                 def->record->size),
                               count};
        memcpy((char *)loader->campaign + def->offset, &list, sizeof list);
    }
}

static void name_by_id(const tr_record *record, tr_entry *entry) {
    if (strcmp(record->fields[0].key, "name") != 0) return;
    tr_text *name = (tr_text *)((char *)entry + record->fields[0].offset);
    for (size_t i = 0; i < TR_LANGUAGE_COUNT; i++)
        if (!*name->in[i]) name->in[i] = entry->id;
}

static void read_record(tr_loader *loader, tr_section section, uint32_t index) {
    const tr_section_def *def = tr_sections[section];
    tr_written *written = &loader->written[section].items[index];
    tr_entry *entry = tr_record_at(loader->campaign, section, index);
    const char *id = tr_names_text(&loader->store->ids[section], index + 1);
    loader->reader.source.file = written->file;
    const bool read = tr_read_record(&loader->reader, written->yaml, id, def->record, entry);
    tr_carry_on(&loader->reader);
    *entry = (tr_entry){id, index, {written->file, written->yaml->line}};
    if (read) name_by_id(def->record, entry);
    written->sound = read && (!def->finish || def->finish(loader, written->yaml, entry));
}

static void read_sheet(tr_loader *loader, const tr_section_def *def, tr_written *written) {
    if (!written->yaml) return;
    loader->reader.source.file = written->file;
    written->sound = tr_read_keys(&loader->reader, written->yaml, def->key, def->record,
                                  (char *)loader->campaign + def->offset);
    tr_carry_on(&loader->reader);
}

static void finish_campaign(tr_loader *loader) {
    tr_campaign *campaign = loader->campaign;
    const tr_written *sheet = &loader->sheets[TR_CAMPAIGN_SHEET][1];
    const char *root = loader->store->own->root;
    if (!campaign->id || !*campaign->id) campaign->id = root ? strrchr(root, '/') + 1 : "map";
    for (size_t i = 0; i < TR_LANGUAGE_COUNT; i++) {
        if (!campaign->title.in[i]) campaign->title.in[i] = campaign->id;
        if (!campaign->tagline.in[i]) campaign->tagline.in[i] = "";
    }
    if (!sheet->yaml) return;
    campaign->origin = (tr_origin){sheet->file, sheet->yaml->line};
    if (sheet->sound && !campaign->start.map)
        tr_loader_fault(loader, campaign->origin,
                        "the campaign has no map to start on; add 'start: map/name'");
}

void tr_read_sections(tr_loader *loader) {
    make_room(loader);
    for (tr_section section = 0; section < TR_SECTION_COUNT; section++)
        for (uint32_t i = 0; i < loader->written[section].count; i++)
            read_record(loader, section, i);
    for (size_t sheet = 0; sheet < TR_SHEET_COUNT; sheet++)
        for (size_t layer = 0; layer < TR_COUNT(loader->sheets[sheet]); layer++)
            read_sheet(loader, &tr_sheets[sheet], &loader->sheets[sheet][layer]);
    finish_campaign(loader);
}
