// Plays a game through the drive protocol, in the test's own process.
#ifndef TEST_SUPPORT_PLAYER_H
#define TEST_SUPPORT_PLAYER_H

#include "app/drive.h"
#include "support/test.h"

typedef struct player {
    tr_session session;
    tr_program program;
    const tr_game_def *game;
    char arguments[512];
    json_t *reply; // the last
} player;

// `options` are those of a command line, split at spaces. Content comes from the source tree.
player *player_open(const tr_game_def *game, const char *options, ...) TR_PRINTF(2, 3);
player *player_open_suite(const tr_suite_def *suite, const char *arguments);
void player_close(player *self);

// Sends a line, and returns the reply, which lasts until the next. `say` fails the test if the
// reply is an error; `try_saying` does not.
json_t *say(player *self, const char *format, ...) TR_PRINTF(2, 3);
json_t *try_saying(player *self, const char *line);

// The value at a path such as "game.pool.active" or "nodes.0.pos", or NULL.
json_t *at(const json_t *value, const char *path);
int int_at(const json_t *value, const char *path);
float float_at(const json_t *value, const char *path);
const char *text_at(const json_t *value, const char *path);
tr_vec3 vec3_at(const json_t *value, const char *path);

// The game's own fields now, without the cost of a whole `state`. They last until the next reply.
json_t *game_of(player *self);
bool in_phase(player *self, const char *phase);
// Ticks until the game is in this phase, and fails if that takes longer.
void await_phase(player *self, const char *phase, float seconds);
// Clicks a node of a `state` reply, and returns false if it has no pixel.
bool click_node(player *self, const json_t *node);
// The top scene's own state, for a test that must set up what would take long to play to.
void *state_of(player *self);
// Lets the bot play a game of rounds to its end, and returns how many it passed.
int rounds_passed_by_bot(player *self);
// Replays a recording that was made with seed 1, and fails if it diverges.
void assert_replays(const tr_game_def *game, const char *path);
// Fails if any text on the screen is missing, clipped or overlapping.
void assert_screen_is_sound(player *self);

#endif
