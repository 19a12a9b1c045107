// What the RPG's files share. docs/rpg.md lists its controls and widgets.
#ifndef RPG_GAME_H
#define RPG_GAME_H

#include <troupe/rpg/adventure.h>
#include <troupe/rpg/battle.h>
#include <troupe/rpg/inventory.h>
#include <troupe/troupe.h>

typedef enum rpg_occlusion { RPG_PULL_IN, RPG_TURN, RPG_SEE_THROUGH } rpg_occlusion;

typedef struct rpg_options {
    const char *map;
    rpg_occlusion occlusion;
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
enum { RPG_MAX_TOASTS = 12 };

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

// All that outlasts a scene.
typedef struct rpg_data {
    tr_campaign *campaign;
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
} rpg_data;

// One map's scene.
typedef struct rpg_game {
    tr_world *world;
    rpg_data *data;
    tr_saga *saga;
    tr_adventure *adventure; // never NULL
    tr_node marker;          // of the last click on the ground
    bool at_title;

    rpg_panel panel;
    rpg_spot selected;
    bool moving;        // the next pocket that is pressed receives the selected one
    int page, bag_page; // from 0; the first is of the panel's own list
    int quest;          // that the log shows, or -1

    bool armed[TR_HOT_BAR_SLOTS]; // its control went down during play, and is still down
    float letterbox;              // from 0 to 1

    // What the hero has walked up to on this map.
    int interactions;
    const char *reached; // the last one's name, or NULL
    TR_GROWING(tr_node) visited;
} rpg_game;

// scene.c
void rpg_start(tr_world *world, void *state);
void rpg_tick(tr_world *world, void *state);
void rpg_stop(tr_world *world, void *state);
rpg_phase rpg_phase_of(const rpg_game *game);
// saving.c
void rpg_load_if_asked(rpg_game *game);
void rpg_save_if_due(rpg_game *game);
void rpg_save_on_leaving(const rpg_game *game);
// news.c
void rpg_notify(const rpg_game *game, const char *key, bool bad);
void rpg_take_news(const rpg_game *game);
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
void rpg_bot(tr_bot *bot, const void *state);

#endif
