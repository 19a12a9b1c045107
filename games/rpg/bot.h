// The bot plays any campaign to an ending. The kit's guide says what to do next; these files do it
// with the pointer and the keys, and keep the hero alive and well equipped.
#ifndef RPG_BOT_H
#define RPG_BOT_H

#include "game.h"

#include <troupe/rpg/guide.h>

enum { RPG_BOT_SHUNNED = 32 };

// What it forgets with each scene. Times are on the saga's clock.
typedef struct rpg_bot_outing {
    tr_errand errand;
    tr_time errand_ends;
    bool clicked;     // on the errand's NPC or object
    int interactions; // the game's, at that click
    int deeds;        // uses of the errand's object or item, as it began

    tr_node quarry; // the enemy or the spoil that it is after
    float quarry_health;
    tr_time quarry_ends;
    tr_node shunned[RPG_BOT_SHUNNED]; // those that it gave up on
    size_t shunned_count;
    tr_time rest_ends;
    tr_time lasts_until[TR_HOT_BAR_SLOTS]; // each aura
    tr_vec3 refuge;                        // to which it is stepping aside
    tr_time refuge_ends;

    size_t next_shop; // the index of a vendor, or one past them for crafting
    tr_time shops_reopen;
} rpg_bot_outing;

// What has been killing the hero.
typedef struct rpg_bot_nemesis {
    const tr_enemy_def *latest; // that it fought
    const tr_enemy_def *killer;
    int wins;  // of the killer's, in a row
    int kills; // of its kind by the hero, before those
} rpg_bot_nemesis;

// For the option `bot_reloads`.
typedef struct rpg_bot_reload {
    enum { RPG_BOT_PLAYING, RPG_BOT_SAVED, RPG_BOT_LOADED } stage;
    int moment;            // the kind at which it saved
    tr_time due;           // on the saga's clock
    const tr_map_def *map; // of the latest
    unsigned moments;      // a bit for each kind at which it has reloaded there
} rpg_bot_reload;

typedef struct rpg_bot_memory {
    tr_guide *guide;
    const tr_skill_def *build; // the root of its tree of skills; or NULL
    bool only_clicks;
    rpg_bot_outing outing;
    rpg_bot_nemesis nemesis;
    rpg_bot_reload reload;

    int heading;         // of the keys that are down: 1 to 8, clockwise from up; 0 for none
    tr_vec3 up;          // as the camera had it when they went down
    const char *tapping; // a control to let go of

    tr_time world_time;                          // when it last looked
    tr_time elapsed;                             // of the whole run, menus and all
    tr_time wakes_at, checked_at, progressed_at; // by that
    size_t progress, ground_seen;

    int presses;          // in menus, since the saga last changed
    uint32_t revision;    // of the saga then
    bool idle_in_menus;   // it found nothing to do there
    tr_time menus_resume; // after presses have come to nothing
} rpg_bot_memory;

// One look at the game.
typedef struct rpg_turn {
    tr_bot *bot;
    rpg_bot_memory *memory;
    const rpg_game *game;
    const tr_adventure *adventure;
    const tr_saga *saga;
    tr_vec3 hero;
} rpg_turn;

// Those that take a turn and do something return whether they have used it.

// bot.c
void rpg_bot_forget(void *memory);

// bot_options.c
bool rpg_bot_check_options(const tr_campaign *campaign, const rpg_options *options,
                           tr_error *error);
void rpg_bot_heed_options(const rpg_turn *turn);
bool rpg_bot_reload_if_due(const rpg_turn *turn);

// bot_moves.c
void rpg_bot_wait(const rpg_turn *turn, float seconds);
void rpg_bot_stand(const rpg_turn *turn);
void rpg_bot_head(const rpg_turn *turn, tr_vec3 toward);
float rpg_bot_distance(const rpg_turn *turn, tr_vec3 to); // on foot; INFINITY if there is no way
bool rpg_bot_walk(const rpg_turn *turn, tr_vec3 to);
// Walks until the node is near and in sight, and then clicks it. True if it has clicked.
bool rpg_bot_go_and_click(const rpg_turn *turn, tr_node node, float within);
void rpg_bot_tap(const rpg_turn *turn, const char *control);
// Notes what it is after. False, shunning it, if its `health` has not fallen for too long.
bool rpg_bot_persist(const rpg_turn *turn, tr_node quarry, float health);
bool rpg_bot_shuns(const rpg_turn *turn, tr_node node);

// bot_fight.c
bool rpg_bot_defend(const rpg_turn *turn);
void rpg_bot_attack(const rpg_turn *turn, const tr_actor *foe);

// bot_footwork.c
bool rpg_bot_dodge(const rpg_turn *turn);
bool rpg_bot_kite(const rpg_turn *turn);

// bot_build.c
bool rpg_bot_is_root(const tr_skill_def *skill);                 // of a tree that makes a build
bool rpg_bot_is_ranged(const tr_skill_def *skill);               // false for NULL
float rpg_bot_gain(const rpg_turn *turn, const tr_stack *stack); // above 1, it is worth wearing
const tr_stat_def *rpg_bot_attribute(const rpg_turn *turn);      // to raise; or NULL
const tr_skill_def *rpg_bot_skill(const rpg_turn *turn);         // to learn; or NULL

// bot_goods.c. A `remedy` is TR_DO_HEAL or TR_DO_RESTORE_MANA.
float rpg_bot_relief(const tr_saga *saga, tr_effects effects, tr_effect_kind remedy);
bool rpg_bot_is_potion(const tr_saga *saga, const tr_item_def *item);
// The strongest in the bag that no quest is waiting for; or NULL.
const tr_item_def *rpg_bot_potion(const tr_saga *saga, tr_effect_kind remedy);
int rpg_bot_junk(const rpg_turn *turn); // its cheapest pocket; or -1
int rpg_bot_free_pockets(const tr_saga *saga);
int rpg_bot_purchase(const rpg_turn *turn, const tr_vendor_def *vendor); // of its stock; or -1
const tr_recipe_def *rpg_bot_recipe(const rpg_turn *turn);               // to craft; or NULL

// bot_menus.c
bool rpg_bot_use_menus(const rpg_turn *turn);
bool rpg_bot_arrange_hot_bar(const rpg_turn *turn);

// bot_errands.c
bool rpg_bot_gather(const rpg_turn *turn);
tr_errand rpg_bot_next_errand(const rpg_turn *turn);
void rpg_bot_begin_errand(const rpg_turn *turn, tr_errand errand);
bool rpg_bot_run_errand(const rpg_turn *turn); // false once it is over

#endif
