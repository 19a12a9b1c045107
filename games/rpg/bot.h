// The bot plays any campaign to an ending. The kit's guide says what to do next; these files do it
// with the pointer and the keys, and keep the hero alive and well equipped.
#ifndef RPG_BOT_H
#define RPG_BOT_H

#include "game.h"

#include <troupe/rpg/guide.h>

enum { RPG_BOT_SHUNNED = 32 };

// What it forgets with each scene.
typedef struct rpg_bot_outing {
    tr_errand errand;
    tr_time errand_ends; // on the saga's clock, as are the other times
    bool clicked;        // on the errand's NPC or object
    int interactions;    // the game's, at that click
    int deeds;           // uses of the errand's object or item, as it began

    tr_node quarry; // the enemy or the spoil that it is after
    float quarry_health;
    tr_time quarry_ends;
    tr_node shunned[RPG_BOT_SHUNNED]; // those that it gave up on
    size_t shunned_count;
    tr_time rest_ends;
} rpg_bot_outing;

typedef struct rpg_bot_memory {
    tr_guide *guide;
    rpg_bot_outing outing;
    tr_time world_time; // when it last looked

    int heading;         // of the keys that are down: 1 to 8, clockwise from up; 0 for none
    tr_vec3 up;          // as the camera had it when they went down
    const char *tapping; // a control to let go of

    size_t progress, ground_seen;
    tr_time progressed_at, checked_at;
    int presses;          // in menus, since the saga last changed
    uint32_t revision;    // of the saga then
    bool idle_in_menus;   // it found nothing to do there
    tr_time menus_resume; // after presses have come to nothing
    tr_time elapsed;      // of the whole run, menus and all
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

// Those that return a bool say whether they have used the turn.

// bot.c
void rpg_bot_forget(void *memory);
// bot_moves.c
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
bool rpg_bot_heals(const tr_item_def *item);
// bot_gear.c
float rpg_bot_gain(const tr_saga *saga, const tr_stack *stack); // above 1, it is worth wearing
const tr_stat_def *rpg_bot_attribute(const tr_saga *saga);      // to raise; or NULL
const tr_skill_def *rpg_bot_skill(const tr_saga *saga);         // to learn; or NULL
int rpg_bot_junk(const rpg_turn *turn);                         // its cheapest pocket; or -1
int rpg_bot_free_pockets(const tr_saga *saga);
// bot_menus.c
bool rpg_bot_use_menus(const rpg_turn *turn);
// bot_errands.c
bool rpg_bot_gather(const rpg_turn *turn);
void rpg_bot_begin_errand(const rpg_turn *turn, tr_errand errand);
bool rpg_bot_run_errand(const rpg_turn *turn); // false once it is over

#endif
