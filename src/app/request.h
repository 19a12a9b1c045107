// What a command line asks for.
#ifndef TR_APP_REQUEST_H
#define TR_APP_REQUEST_H

#include "app/screen.h"

typedef enum tr_verb { TR_VERB_PLAY, TR_VERB_DRIVE, TR_VERB_AUTOPLAY, TR_VERB_REPLAY } tr_verb;

// A single game is a suite of one with no launcher, whose commands take no game's name.
typedef struct tr_program {
    const char *command; // as it was run
    tr_suite_def suite;
} tr_program;

typedef enum tr_bot_skill { TR_EXPERT, TR_HUMAN } tr_bot_skill;

enum { TR_MAX_SETS = 64 };

// Its texts are those of the command line.
typedef struct tr_request {
    const tr_program *program;
    const tr_tool_def *tool; // if there is one, the rest of the command line is its own
    tr_verb verb;
    const tr_game_def *game; // NULL for a replay, whose recording names it
    const char *recording;
    bool help, version, watch;
    bool has_seed;
    uint64_t seed;
    const char *sets[TR_MAX_SETS]; // each KEY=VALUE
    size_t set_count;
    int width, height;
    tr_language_choice language; // the system's, if none was given
    bool has_quality;
    tr_quality quality;
    tr_bot_skill skill;
    bool has_moment;
    tr_range moment;   // seconds, for a replay's pictures
    const char *after; // KEY=VALUE, from which they count
    const char *record, *screenshot, *home, *content;
} tr_request;

bool tr_request_parse(tr_request *request, const tr_program *program, int argc, char **argv,
                      tr_error *error);
const tr_game_def *tr_program_game(const tr_program *program, const char *name, tr_error *error);
// With the options of this game, or of all if it is NULL.
void tr_print_help(const tr_program *program, const tr_game_def *game);

#endif
