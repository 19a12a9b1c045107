// Tests that play a game in their own process, with no window, through the path that a real mouse
// and keyboard take. Whatever goes wrong is printed, and ends the program with status 1.
#ifndef TROUPE_TESTER_H
#define TROUPE_TESTER_H

#include <troupe/game.h>

TR_API_BEGIN

typedef struct tr_tester tr_tester;

// Starts the game as `drive` does: on seed 1, in English, and touching no stored files. `options`
// is NULL, or the words of a command line, ending with NULL: {"--seed", "7", NULL}. They must
// outlive the tester.
tr_tester *tr_tester_open(const tr_game_def *game, const char *const *options);
void tr_tester_close(tr_tester *tester);

// Obeys a line of the drive protocol (docs/running.md), such as "press play" or "tick 60".
void tr_tester_do(tr_tester *tester, const char *format, ...) TR_PRINTF(2, 3);
// Clicks a pixel where the node can be hit, and advances one tick.
void tr_tester_click(tr_tester *tester, tr_node node);
// Lets the game's bot play on from here until it is done.
void tr_tester_autoplay(tr_tester *tester);

// Those of the scene that is shown, under any overlay. They last as long as that scene.
tr_world *tr_tester_world(tr_tester *tester);
void *tr_tester_state(tr_tester *tester);
// Whether a label or a widget on the screen holds this text.
bool tr_tester_sees(tr_tester *tester, const char *text);

// Fails the test unless the condition holds. Unlike assert, it is there in every build.
#define TR_EXPECT(condition) \
    ((condition) ? (void)0 : tr_expect_failed(__FILE__, __LINE__, #condition))
__attribute__((noreturn)) void tr_expect_failed(const char *file, int line, const char *condition);

TR_API_END
#endif
