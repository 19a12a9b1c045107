// A campaign's people, objects, maps, dialogue, quests and cutscenes.
#ifndef TROUPE_RPG_STORY_H
#define TROUPE_RPG_STORY_H

#include <troupe/level.h>
#include <troupe/rpg/fighters.h>

TR_API_BEGIN

// A whole number that starts at 0. Using a flag's name declares it.
struct tr_flag_def {
    tr_entry entry;
};

typedef struct tr_line {
    const tr_npc_def *speaker; // NULL for the hero, or for narration
    bool narration;
    tr_text text;
} tr_line;

typedef struct tr_choice {
    tr_text text;
    tr_condition condition; // on which it is offered
    tr_effects effects;
    const tr_dialogue_def *next; // NULL ends the talk
    tr_origin origin;
} tr_choice;

// One exchange: its effects happen as it opens, then come its lines, and then its choices or
// `next`.
struct tr_dialogue_def {
    tr_entry entry;
    tr_effects effects;
    TR_ITEMS(const tr_line) lines; // one or more
    TR_ITEMS(const tr_choice) choices;
    const tr_dialogue_def *next;
};

typedef struct tr_opening {
    tr_condition condition;
    const tr_dialogue_def *dialogue;
} tr_opening;

// NPCs cannot be harmed.
struct tr_npc_def {
    tr_entry entry;
    tr_text name;
    const char *prefab;
    tr_color color;
    tr_condition present;
    TR_ITEMS(const tr_opening) openings; // the first whose condition holds
};

typedef enum tr_object_kind {
    TR_OBJECT_CHEST,     // used once: opens, and drops its loot
    TR_OBJECT_DOOR,      // blocks its cell until opened; once unlocked, it opens and shuts freely
    TR_OBJECT_LEVER,     // used once
    TR_OBJECT_TRAP,      // stepped on; its effects act on the hero
    TR_OBJECT_BREAKABLE, // struck once: drops its loot
    TR_OBJECT_SHRINE,    // used again and again: for healing, a checkpoint, the stash, crafting
    TR_OBJECT_PORTAL,    // used, to go to `to`
    TR_OBJECT_HARVEST,   // used: gives its loot, and grows back
    TR_OBJECT_TRIGGER,   // unseen; set off by walking into its area
} tr_object_kind;

struct tr_object_def {
    tr_entry entry;
    tr_text name;
    tr_object_kind kind;
    const char *prefab; // NULL for none; each kind but a trigger has a default
    tr_color color;
    tr_vec3 size; // of the box that a click hits
    bool solid;
    tr_condition present, usable;
    const tr_item_def *key; // is needed, and kept; or NULL
    bool sealed;            // only TR_DO_OPEN opens it
    tr_text refusal;        // said when it cannot be used
    bool once;
    float recharge; // seconds of play before it can be used again
    tr_effects effects;
    const tr_loot_def *loot; // or NULL
    tr_place to;
    float walk_in; // metres from which a portal is taken with no click; or 0
};

// Something to stand on a map: one of the four.
typedef struct tr_population {
    const tr_npc_def *npc;
    const tr_enemy_def *enemy;
    const tr_item_def *item;
    const tr_object_def *object;
    int count;                 // of a pack, or of a stack
    const tr_elite_def *elite; // of a pack's leader; or NULL
    int times;                 // in a dungeon, how often it is placed
    tr_origin origin;
} tr_population;

typedef TR_ITEMS(const tr_population) tr_populations;

// Rooms and corridors, made from the saga's seed.
typedef struct tr_dungeon {
    int rooms; // 0 if the map is from a file
    tr_span room_size;
    tr_color floor, wall, trim;
    tr_cover cover;
    const char *floor_texture, *wall_texture;
    const char *light, *sconce; // prefabs
    tr_lighting lighting;
    tr_populations at_start, scattered, at_end; // the end is the farthest room
    bool bare_start;                            // nothing is scattered in the first room
    TR_ITEMS(const tr_object_def *const)
    locks;                             // doors on the way to it; each one's key lies before it
    TR_ITEMS(const char *const) props; // prefabs
} tr_dungeon;

struct tr_map_def {
    tr_entry entry;
    tr_text name;
    const char *file; // or NULL
    const tr_tiled_map *tiled;
    tr_dungeon dungeon;
    tr_level_look look;
    int level;                    // of its enemies and loot
    const char *music, *ambience; // or NULL
    tr_effects on_first_entry;
};

typedef enum tr_goal_kind {
    // What was done before the stage began counts toward these.
    TR_GOAL_KILL,    // `count` of `enemy`
    TR_GOAL_COLLECT, // have `count` of `item`
    TR_GOAL_REACH,   // `place`; with no name, anywhere on its map
    TR_GOAL_USE,     // `object`, `count` times
    TR_GOAL_CONDITION,
    // These must happen during it.
    TR_GOAL_TALK,   // to `npc`
    TR_GOAL_ESCORT, // `npc`, who follows the hero meanwhile, to `place` on the NPC's own map
} tr_goal_kind;

enum { TR_MAX_GOALS = 16 };

typedef struct tr_goal {
    tr_goal_kind kind;
    tr_text text; // "" has the interface word it
    int count;
    const tr_enemy_def *enemy;
    const tr_item_def *item;
    bool hand_in; // the items are taken as the stage ends
    const tr_object_def *object;
    const tr_npc_def *npc;
    tr_place place;
    tr_condition condition;
    tr_origin origin;
} tr_goal;

// It ends when all its goals are met at once; with none, only an effect ends it.
typedef struct tr_quest_stage {
    const char *id;
    tr_text text;
    TR_ITEMS(const tr_goal) goals;
    tr_effects effects; // as its goals end it
    tr_origin origin;
} tr_quest_stage;

struct tr_quest_def {
    tr_entry entry;
    tr_text name;
    bool automatic; // it starts once `starts` holds
    tr_condition starts;
    TR_ITEMS(const tr_quest_stage) stages; // one or more
    tr_effects rewards;                    // once, however it is finished
};

typedef enum tr_beat_kind {
    TR_BEAT_CAMERA, // eases to look `amount` above `place`, or else `who`, from `offset`
    TR_BEAT_WALK,   // `who` to `place`
    TR_BEAT_FACE,   // `who` toward `place`
    TR_BEAT_MOTION, // the first `enemy` on the map, or with none named `who`, plays `motion`
    TR_BEAT_LINE,
    TR_BEAT_FADE, // to the darkness `amount`, from 0 to 1
    TR_BEAT_WAIT,
    TR_BEAT_DO,
} tr_beat_kind;

typedef struct tr_beat {
    tr_beat_kind kind;
    bool with_last;        // starts with the beat before it
    float seconds;         // 0 lets a line or a walk take the time that it needs
    const tr_npc_def *who; // NULL for the hero
    const tr_enemy_def *enemy;
    tr_place place;
    tr_vec3 offset;
    const char *motion;
    tr_line line;
    float amount;
    tr_effects effects;
    tr_origin origin;
} tr_beat;

struct tr_cutscene_def {
    tr_entry entry;
    TR_ITEMS(const tr_beat) beats;
};

typedef struct tr_achievement_def {
    tr_entry entry;
    tr_text name, text;
    tr_condition condition; // a count of deeds is shown as progress
    tr_effects rewards;
} tr_achievement_def;

struct tr_ending_def {
    tr_entry entry;
    tr_text name, text;
};

TR_API_END
#endif
