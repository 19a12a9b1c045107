// What the river game's files share.
#ifndef RIVER_GAME_H
#define RIVER_GAME_H

#include "rulebook.h"
#include "rules.h"

#include <troupe/troupe.h>

typedef enum river_hop { RIVER_ARC, RIVER_STEP } river_hop;

typedef struct river_options {
    int priests, devils, seats, time_limit;
    river_hop hop;
} river_options;

typedef struct river_data {
    river_rulebook book;
    tr_scenery valley;
} river_data;

typedef enum river_phase { RIVER_TITLE, RIVER_PLAYING, RIVER_LOST, RIVER_WON } river_phase;
typedef enum river_mood { RIVER_CALM, RIVER_GLAD, RIVER_FIERCE, RIVER_AFRAID } river_mood;

// The nodes of one game.
typedef struct river_cast {
    tr_node boat;
    tr_node focus; // what the follow camera watches
    tr_node people[RIVER_MOST_PEOPLE], markers[RIVER_MOST_PEOPLE];
    tr_run wake;
    const river_vessel *vessel;
    const river_layout *layout;
} river_cast;

typedef struct river_game {
    tr_world *world;
    river_options *options;
    const river_rulebook *book;
    tr_machine phase;
    river_referee referee;
    river_cast cast;
    tr_pool ripples;
    int level; // from 1, or 0 for the player's own set-up
    bool advising, solving, following, graph_open;
    int stars_shown;
} river_game;

// game.c
typedef struct river_best_key {
    char text[48];
} river_best_key;

river_best_key river_best_key_of(const river_setup *setup);
// scene.c
void river_start(tr_world *world, void *state);
void river_tick(tr_world *world, void *state);
bool river_busy(const river_game *game);
// stage.c
void river_set_stage(river_game *game);
void river_catch_up(river_game *game); // moves everything to where the referee has it
bool river_moving(const river_game *game);
tr_vec3 river_front_of(const river_game *game, river_place bank); // the ground before its crowd
void river_aim_camera(river_game *game, float blend);
void river_pounce(river_game *game, river_place bank);
// flourish.c
void river_act_idling(tr_world *world, tr_node root);
void river_act_mood(tr_world *world, tr_node person, river_mood mood);
void river_act_take_off(tr_world *world, tr_node person, const char *sound);
tr_node_fn river_act_landing, river_act_strike;
void river_act_refusal(tr_world *world, tr_node node, const char *reason); // a text's key, or NULL
void river_act_rowing(river_game *game, float delay);
// hud.c, graph.c and bot.c
void river_hud(tr_ui *ui, const void *state);
void river_rules_panel(tr_ui *ui, const void *state);
void river_graph_panel(tr_ui *ui, const river_referee *referee);
void river_bot(tr_bot *bot, const void *state);

#endif
