// What the disk shooter's files share.
#ifndef DISKS_GAME_H
#define DISKS_GAME_H

#include "rules.h"

#include <troupe/troupe.h>

typedef enum disks_motion { DISKS_KINEMATIC, DISKS_PHYSICS } disks_motion;

typedef struct disks_options {
    disks_mode mode;
    disks_motion motion;
    int disks_per_round;
} disks_options;

enum { DISKS_MOST_PER_ROUND = 1000 };

#define DISKS_DRAG 0.12f // of a disk that is a body

typedef struct disks_data {
    disks_rulebook book;
    tr_scenery range;
} disks_data;

typedef enum disks_phase {
    DISKS_TITLE,
    DISKS_WAITING,
    DISKS_COUNTDOWN,
    DISKS_PLAYING,
    DISKS_OVER,
    DISKS_VICTORY,
} disks_phase;

typedef struct disks_game {
    tr_world *world;
    disks_options *options;
    const disks_data *data;
    tr_machine phase;
    disks_referee referee;
    tr_pool pool;
    tr_run next_volley;
    float wind;
} disks_game;

// game.c
typedef struct disks_best_key {
    char text[48];
} disks_best_key;

disks_best_key disks_best_key_of(const disks_options *options);
// scene.c
void disks_start(tr_world *world, void *state);
void disks_tick(tr_world *world, void *state);
// disk.c
void disks_throw(disks_game *game, const disks_launch *launch);
void disks_shoot(disks_game *game, const tr_click *shot);
// hud.c and bot.c
void disks_hud(tr_ui *ui, const void *state);
void disks_rules_panel(tr_ui *ui, const void *state);
void disks_bot(tr_bot *bot, const void *state);

#endif
