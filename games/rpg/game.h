// What the RPG's files share. docs/rpg.md lists its controls and widgets.
#ifndef RPG_GAME_H
#define RPG_GAME_H

#include <troupe/rpg/adventure.h>
#include <troupe/rpg/battle.h>
#include <troupe/rpg/guide.h>
#include <troupe/troupe.h>

typedef enum rpg_occlusion {
    RPG_PULL_IN,
    RPG_TURN,
    RPG_SEE_THROUGH,
    RPG_AS_THE_RULES_SAY
} rpg_occlusion;

typedef enum rpg_story { RPG_STARTER, RPG_HOURS } rpg_story;

// The folders of the built-in campaigns, and then NULL.
extern const char *const rpg_story_names[];

typedef struct rpg_options {
    const char *map;
    rpg_occlusion occlusion;
    rpg_story story;
    const char *campaign, *difficulty;
    const char *bot_build, *bot_ending, *bot_clicks_from;
    int bot_reloads;
} rpg_options;

typedef enum rpg_phase {
    RPG_TITLE,
    RPG_PLAYING, // also while the scene fades out, when the adventure's phase is TR_LEAVING
    RPG_DIALOGUE,
    RPG_CUTSCENE,
    RPG_MENU,
    RPG_DEAD,
    RPG_ENDED,
} rpg_phase;

// Those before RPG_SHOP are tabs of one window; the rest are opened by effects.
typedef enum rpg_panel {
    RPG_NO_PANEL,
    RPG_INVENTORY,
    RPG_CHARACTER,
    RPG_SKILLS,
    RPG_QUESTS,
    RPG_ACHIEVEMENTS,
    RPG_MAP,
    RPG_SAVES,
    RPG_SHOP,
    RPG_STASH,
    RPG_CRAFTING,
    RPG_PANEL_COUNT
} rpg_panel;

// The id of each one's button, the name of its control and the key of its title.
extern const char *const rpg_panel_names[RPG_PANEL_COUNT];

// The kinds of slot on the screen. The first three are in tr_holder's order.
typedef enum rpg_shelf {
    RPG_NO_SHELF,
    RPG_ON_BAG,
    RPG_ON_WORN,
    RPG_ON_STASH,
    RPG_ON_STOCK,
    RPG_ON_SALE, // to buy back
    RPG_ON_SKILL,
    RPG_ON_HOT,
    RPG_SHELF_COUNT
} rpg_shelf;

extern const char *const rpg_shelf_names[RPG_SHELF_COUNT];

// A slot. Its widget's id is its shelf's name, a dot and the index.
typedef struct rpg_spot {
    rpg_shelf shelf;
    int index;
} rpg_spot;

// How many a page shows.
enum { RPG_PAGE_POCKETS = 40, RPG_PAGE_STOCK = 16, RPG_PAGE_SKILLS = 12, RPG_PAGE_ROWS = 5 };
// The slots after these hold what other playthroughs had in them.
enum { RPG_AUTOSAVE, RPG_QUICK_SAVE, RPG_SAVE_SLOTS = 5 };
enum {
    RPG_MAX_TOASTS = 16,
    RPG_BANNER_TICKS = 3 * TR_TICKS_PER_SECOND,
    RPG_TOAST_TICKS = 5 * TR_TICKS_PER_SECOND
};

typedef struct rpg_toast {
    tr_news news;
    int ticks_left;
} rpg_toast;

// A line of the interface's own, such as a refusal.
typedef struct rpg_notice {
    const char *key; // NULL if there is none
    bool bad;
    int ticks_left;
} rpg_notice;

// A campaign, with the art that it has laid its own over.
typedef struct rpg_tale {
    tr_campaign *campaign;
    tr_loading art;
    tr_loading *opened; // to close; NULL if the art is the game's own
} rpg_tale;

enum { RPG_MAX_TALES = 2, RPG_MAX_TURNS = 64 };

// Where the player is being pointed.
typedef struct rpg_lead {
    bool exists;
    tr_node node; // or none, for a bare place
    tr_vec3 position;
    float height;
    const tr_text *name;          // or NULL
    tr_vec3 turns[RPG_MAX_TURNS]; // on the way there, which is the last
    size_t turn_count;
    tr_vec3 found_from; // where the hero was when the way was searched for
} rpg_lead;

// All that outlasts a scene.
typedef struct rpg_data {
    rpg_tale tales[RPG_MAX_TALES]; // that the title screen offers
    size_t tale_count, tale;
    const tr_campaign *campaign;         // that tale's
    const tr_difficulty_def *difficulty; // of the next new game
    tr_saga *saga;                       // that is being played, or waits behind the title screen
    tr_saga *next;                       // for the next scene; with none, that is the title screen
    bool loaded_backup;
    int load_report_ticks; // for which the player is still told what was amiss with the save
    bool autosave_due, quick_save_due;
    unsigned unwritten_slots;         // in a new game, a bit for each that it has not yet saved to
    rpg_toast toasts[RPG_MAX_TOASTS]; // oldest first
    size_t toast_count;
    rpg_notice notice;

    tr_guide *guide;             // of the saga; NULL on a lone map
    const tr_quest_def *picked;  // in the log, to be tracked; or NULL
    const tr_quest_def *unread;  // the latest to start since the log was open; or NULL
    const tr_map_def *announced; // by the last banner
} rpg_data;

// One map's scene.
typedef struct rpg_game {
    tr_world *world;
    rpg_data *data;
    tr_saga *saga;
    tr_adventure *adventure; // never NULL
    tr_node marker;          // of the last click on the ground
    bool at_title;
    tr_time suspended_at; // by the saga's clock, when a hidden page last saved it
    bool saved_on_pause;  // and nothing has happened since

    rpg_panel panel;
    rpg_spot selected;
    bool moving;        // the next pocket that is pressed receives the selected one
    int page, bag_page; // from 0; the first is of the panel's own list
    int quest;          // that the log shows, or -1
    int replacing;      // the slot whose save the player is being asked about, or 0

    // For the interface alone: nothing else reads them.
    rpg_lead lead;
    bool better[TR_MAX_BAG]; // than what is worn, by pocket
    int64_t *tallies;        // by quest: 0 unless it is active, and rising as its goals are met
    bool news_held;          // by a dialogue, in the last tick
    uint32_t seen_revision;  // of the saga, when these were worked out
    float danger;            // eases to 1 while an enemy fights, and back to 0
    int region_ticks;        // for which the banner still shows

    bool armed[TR_HOT_BAR_SLOTS]; // its control went down during play, and is still down
    float letterbox;              // from 0 to 1

    // What the hero has walked up to on this map.
    int interactions;
    const char *reached; // the last one's name, or NULL
    TR_GROWING(tr_node) visited;
} rpg_game;

static inline bool rpg_given(const char *option) { return option && *option; }
static inline int rpg_goal_count(const tr_goal *goal) { return goal->count > 1 ? goal->count : 1; }

// scene.c
void rpg_start(tr_world *world, void *state);
void rpg_tick(tr_world *world, void *state);
void rpg_stop(tr_world *world, void *state);
rpg_phase rpg_phase_of(const rpg_game *game);
// tales.c
bool rpg_load_tales(const tr_loading *loading, tr_error *error);
void rpg_unload_tales(rpg_data *data);
void rpg_choose_tale(tr_world *world, rpg_data *data, size_t index); // for the next scene
// editing.c
bool rpg_hand_over(tr_world *world, void *fresh, tr_error *error);
// guidance.c
void rpg_guidance_start(rpg_game *game);
void rpg_guidance_tick(rpg_game *game);
const tr_quest_def *rpg_tracked(const rpg_game *game); // NULL if no quest is active
float rpg_tag_height(const tr_world *world, tr_node fixture);
// saving.c
tr_save_sorter rpg_campaign_of_save;
void rpg_load_if_asked(rpg_game *game);
void rpg_save_if_due(rpg_game *game);
void rpg_save_on_leaving(const rpg_game *game);
void rpg_save_while_paused(const tr_world *menu, void *state);
// news.c
void rpg_notify(const rpg_game *game, const char *key, bool bad);
bool rpg_is_banner(tr_news_kind kind); // these show one at a time, after the region's
void rpg_take_news(rpg_game *game);
// hot_bar.c
extern const char *const rpg_hot_controls[TR_HOT_BAR_SLOTS];
void rpg_obey_hot_bar(rpg_game *game);

// handling.c: what the panels' widgets do.

// What a button does with the selected slot. A right click does the first that suits, up to
// RPG_UNASSIGN.
typedef enum rpg_action {
    RPG_BUY,
    RPG_BUY_BACK,
    RPG_SELL,
    RPG_STORE,
    RPG_RETRIEVE,
    RPG_USE,
    RPG_WEAR,
    RPG_TAKE_OFF,
    RPG_LEARN,
    RPG_UNASSIGN,
    RPG_SELL_ONE,
    RPG_SPLIT,
    RPG_MOVE,
    RPG_DROP,
    RPG_ACTION_COUNT
} rpg_action;

extern const char *const rpg_action_names[RPG_ACTION_COUNT];
extern const char *const rpg_refusal_keys[TR_REFUSAL_COUNT];

bool rpg_action_suits(const rpg_game *game, rpg_action action, rpg_spot spot);
tr_stack rpg_stack_at(const rpg_game *game, rpg_spot spot);            // empty if it has no item
const tr_skill_def *rpg_skill_at(const rpg_game *game, rpg_spot spot); // or NULL
int rpg_spot_number(rpg_spot spot);                                    // for dragging
bool rpg_deal(const rpg_game *game, tr_deal deal);                     // or words the refusal
void rpg_obey_panel(rpg_game *game);

// hud.c, screens.c and bot.c
void rpg_hud(tr_ui *ui, const void *state);
void rpg_rules_panel(tr_ui *ui, const void *state);
void rpg_pause_items(tr_ui *ui, const void *state);
void rpg_bot(tr_bot *bot, const void *state);

// What that one of the adventure's `spoil_nodes` stands for.
static inline const tr_spoil *rpg_spoil_at(const tr_adventure *adventure, uint32_t index) {
    return &adventure->saga->maps[adventure->site->map->entry.index].spoils.items[index];
}

#endif
