// A campaign: all that a designer wrote, checked and linked. It never changes once it is loaded.
// docs/campaigns.md describes the files.
#ifndef TROUPE_RPG_CAMPAIGN_H
#define TROUPE_RPG_CAMPAIGN_H

#include <troupe/figure.h>
#include <troupe/rpg/story.h>

TR_API_BEGIN

enum { TR_HOT_BAR_SLOTS = 6, TR_MAX_BAG = 120 };
enum { TR_MAX_POPULATION = 10000 }; // of a map: its enemies and other things. `spawn` adds no more

typedef struct tr_hero_sheet {
    tr_text name;
    const char *prefab;
    const tr_skill_def *attack; // with no weapon
    tr_amounts items;           // they start worn, or on the hot bar, if they can be
    TR_ITEMS(const tr_skill_def *const) skills;
    int gold;
} tr_hero_sheet;

// The game master's rules.
typedef struct tr_rules {
    tr_formula experience; // needed to go on from `level`
    tr_formula
        mitigation; // the share of damage that the target's armour stops; `level` is the attacker's
    float damage_spread;                           // each hit varies by up to this share
    float max_resistance;                          // percent
    int max_level, attribute_points, skill_points; // the points are for each level gained
    int bag_size, stash_size;
    float sell_share;                  // of the price, that a vendor pays
    float death_toll;                  // the share of gold lost on dying
    float camera_distance, camera_fov; // of the overhead view
    bool
        see_through; // it stays put when a wall hides the hero, unless the player chooses otherwise
    const char *marker, *refusal, *gold; // prefabs
} tr_rules;

struct tr_campaign {
    const char *id; // names its saves
    tr_text title, tagline;
    tr_place start;
    tr_effects on_start;
    tr_hero_sheet hero;
    tr_rules rules;
    const tr_difficulty_def *difficulty; // by default
    tr_origin origin;

    TR_ITEMS(const tr_flag_def) flags;
    TR_ITEMS(const tr_stat_def) stats;                 // tr_core_stat's come first
    TR_ITEMS(const tr_stat_def *const) stats_in_order; // each after those that its formula uses
    TR_ITEMS(const tr_element_def) elements;
    TR_ITEMS(const tr_difficulty_def) difficulties;
    TR_ITEMS(const tr_slot_def) slots;
    TR_ITEMS(const tr_item_type_def) item_types;
    TR_ITEMS(const tr_rarity_def) rarities;
    TR_ITEMS(const tr_affix_def) affixes;
    TR_ITEMS(const tr_set_def) sets;
    TR_ITEMS(const tr_item_def) items;
    TR_ITEMS(const tr_loot_def) loot;
    TR_ITEMS(const tr_vendor_def) vendors;
    TR_ITEMS(const tr_recipe_def) recipes;
    TR_ITEMS(const tr_skill_def) skills;
    TR_ITEMS(const tr_status_def) statuses;
    TR_ITEMS(const tr_enemy_def) enemies;
    TR_ITEMS(const tr_elite_def) elites;
    TR_ITEMS(const tr_npc_def) npcs;
    TR_ITEMS(const tr_object_def) objects;
    TR_ITEMS(const tr_map_def) maps;
    TR_ITEMS(const tr_dialogue_def) dialogues;
    TR_ITEMS(const tr_quest_def) quests;
    TR_ITEMS(const tr_cutscene_def) cutscenes;
    TR_ITEMS(const tr_achievement_def) achievements;
    TR_ITEMS(const tr_ending_def) endings;

    const tr_prefabs *prefabs;
    const tr_repertoire *motions;
    bool lone_map;                   // it is only a map to walk, whose objects get default records
    struct tr_campaign_store *store; // the loader's own
};

// The records of one kind: tr_campaign's lists, in their order.
typedef enum tr_section {
    TR_FLAGS,
    TR_STATS,
    TR_ELEMENTS,
    TR_DIFFICULTIES,
    TR_SLOTS,
    TR_ITEM_TYPES,
    TR_RARITIES,
    TR_AFFIXES,
    TR_SETS,
    TR_ITEM_DEFS,
    TR_LOOT,
    TR_VENDORS,
    TR_RECIPES,
    TR_SKILLS,
    TR_STATUSES,
    TR_ENEMIES,
    TR_ELITES,
    TR_NPCS,
    TR_OBJECTS,
    TR_MAPS,
    TR_DIALOGUES,
    TR_QUESTS,
    TR_CUTSCENES,
    TR_ACHIEVEMENTS,
    TR_ENDINGS,
    TR_SECTION_COUNT
} tr_section;

// The record with this id in any letter case, or NULL, in constant time.
const void *tr_campaign_find(const tr_campaign *campaign, tr_section section, const char *id);

// Something where it stands on a map: a place, if `what` names nothing.
typedef struct tr_placement {
    const char *key;  // tells it from the rest of its map in saves, and outlasts edits to them
    const char *name; // of a place, in lower case; otherwise as scripts see it
    tr_population what;
    tr_vec3 position;
    tr_vec2 size; // of a trigger's area
    float facing;
    TR_ITEMS(const tr_vec3) route; // that an enemy patrols
} tr_placement;

static inline bool tr_placement_is_place(const tr_placement *placement) {
    const tr_population *what = &placement->what;
    return !what->npc && !what->enemy && !what->item && !what->object;
}

// A map made ready to play.
typedef struct tr_site {
    const tr_map_def *map;
    const tr_level *level;
    TR_ITEMS(const tr_placement) placements;
} tr_site;

// It cannot fail for a campaign that has loaded. The seed matters only to a dungeon.
tr_site *tr_site_open(const tr_campaign *campaign, const tr_map_def *map, uint64_t seed);
void tr_site_close(tr_site *site);                                        // NULL is harmless
const tr_placement *tr_site_place(const tr_site *site, const char *name); // or NULL

TR_API_END
#endif
