// What the rules, the screens, the bot and the tests share.
#ifndef GAME_H
#define GAME_H

#include <troupe/troupe.h>

enum { LIVES = 3, ROUND_SECONDS = 60 };

#define RUN_SPEED 6.0f    // metres a second
#define INNER_RADIUS 1.8f // the hero keeps between these distances from the middle
#define OUTER_RADIUS 7.0f

typedef enum game_phase { TITLE, PLAYING, OVER } game_phase;

// The scene's state. Troupe allocates it, as zeros, and passes it to each function below.
typedef struct game_state {
    tr_world *world;
    game_phase phase;
    tr_node hero, body; // the hero runs on the ground, and its child, the body, jumps
    tr_node beam, star;
    tr_run jump, recovery; // actions in progress
    float beam_angle;      // degrees
    float time_left;
    int score, lives;
} game_state;

extern const tr_game_def game_def;

float beam_speed(const game_state *game); // degrees a second
void game_hud(tr_ui *ui, const void *state);
void game_bot(tr_bot *bot, const void *state);

#endif
