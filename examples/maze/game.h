// What the rules, the screens, the bot and the tests share.
#ifndef GAME_H
#define GAME_H

#include <troupe/troupe.h>

enum { MAX_SIDE = 21, MAX_GUARDS = 10, STOPS = 3 };
enum { SHAKE_POINTS = 50, EXIT_POINTS = 100 }; // each times the level

#define CELL 2.0f         // metres across a path or a hedge
#define RADIUS 0.4f       // of the hare and of a guard
#define LEAP_REST 2.5f    // seconds from one leap to the next
#define RESULT_DELAY 1.2f // seconds from being caught to the result screen

enum { TITLE, PLAYING, ESCAPED, CAUGHT }; // the game's phases
enum { PATROL, STARTLED, CHASE, SEARCH }; // a guard's moods

// What tr_game_data returns.
typedef struct game_data {
    const tr_repertoire *motions;
} game_data;

// A square of cells. Every other one, each way, is a room, which is never a hedge.
typedef struct garden {
    int side, room_count;            // the first room is the start, and the last the exit
    bool hedge[MAX_SIDE * MAX_SIDE]; // row by row
    tr_node node;
    tr_nav *nav;
    tr_vec3 exit;
} garden;

typedef struct hare {
    tr_node node;
    tr_run leap;
    float rest; // seconds until it can leap again
} hare;

typedef struct guard {
    tr_node node, cone, prey;
    tr_machine mood;
    tr_sight sight;
    tr_vec3 route[STOPS], last_seen;
    float chase_speed;
    tr_run look_round;
    bool fooled; // each guard scores once
} guard;

typedef struct game_state {
    tr_machine phase;
    int level, score;
    garden garden;
    hare hare;
    guard guards[MAX_GUARDS];
    int guard_count;
} game_state;

extern const tr_game_def game_def;

void garden_grow(tr_world *world, garden *self, int level);
tr_vec3 garden_room(const garden *self, int room);

// Spawns a figure that walks the garden, and whose legs keep pace.
tr_node walker_spawn(tr_world *world, const char *prefab, tr_vec3 at, const tr_agent_def *agent);

void hare_tick(tr_world *world, hare *self, const tr_nav *nav);

void guard_post(tr_world *world, guard *self, const game_state *game);
int guards_alerted(const game_state *game);

void game_hud(tr_ui *ui, const void *state);
void game_rules(tr_ui *ui, const void *state);
void game_bot(tr_bot *bot, const void *state);

#endif
