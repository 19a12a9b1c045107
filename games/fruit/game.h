// What the fruit game's files share.
#ifndef FRUIT_GAME_H
#define FRUIT_GAME_H

#include "rules.h"

#include <troupe/troupe.h>

typedef struct fruit_options {
    fruit_input input;
} fruit_options;

extern const char *const fruit_input_names[]; // best results are kept under these too

typedef struct fruit_data {
    fruit_rulebook book;
    tr_scenery market;
} fruit_data;

typedef enum fruit_phase {
    FRUIT_TITLE,
    FRUIT_COUNTDOWN,
    FRUIT_PLAYING,
    FRUIT_LOST,
    FRUIT_WON
} fruit_phase;

#define FRUIT_HURRY 5.0f // the last seconds of a round, which tick
// Seconds from the last bell to the result, so that a late click cannot land on its buttons.
#define FRUIT_RESULT_DELAY 1.2f

typedef struct fruit_blade {
    tr_node node;    // trails the ribbon
    tr_ray from, to; // where the pointer was pressed, and where it is now
    tr_vec3 heading;
    bool held, sharp;
    tr_time last_cut;
} fruit_blade;

typedef struct fruit_game {
    tr_world *world;
    const fruit_options *options;
    const fruit_rulebook *book;
    tr_machine phase;
    fruit_referee referee;
    fruit_plan plan;
    int thrown;      // of the plan
    int last_score;  // of the round before
    float time_left; // seconds
    tr_pool pools[FRUIT_KINDS];
    tr_node basket, display[FRUIT_KINDS];
    fruit_blade blade;
} fruit_game;

// scene.c
void fruit_start(tr_world *world, void *state);
void fruit_tick(tr_world *world, void *state);
// fruit.c. Catching and cutting ignore a node that is not in flight.
void fruit_throw(fruit_game *game, const fruit_toss *toss);
void fruit_catch(fruit_game *game, tr_node node);
bool fruit_cut(fruit_game *game, tr_node node, tr_vec3 heading);
void fruit_clear_sky(fruit_game *game);
// blade.c
void fruit_blade_start(fruit_game *game);
void fruit_blade_tick(fruit_game *game);
// hud.c and bot.c
void fruit_hud(tr_ui *ui, const void *state);
void fruit_rules_panel(tr_ui *ui, const void *state);
void fruit_bot(tr_bot *bot, const void *state);

#endif
