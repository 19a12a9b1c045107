// What a command line asks for.
#ifndef TR_APP_REQUEST_H
#define TR_APP_REQUEST_H

#include "app/screen.h"

enum { TR_DONE = 0, TR_BAD_DATA = 1, TR_BAD_USAGE = 2 }; // exit statuses

typedef enum tr_verb { TR_VERB_PLAY, TR_VERB_DRIVE, TR_VERB_AUTOPLAY, TR_VERB_REPLAY } tr_verb;

typedef struct tr_program {
    const char *name;
    const tr_game_def *const *games;
    size_t game_count;
    bool many; // its commands take a game's name
} tr_program;

enum { TR_MAX_SETS = 64 };

// Its texts are those of the command line.
typedef struct tr_request {
    tr_verb verb;
    const tr_game_def *game; // NULL for a replay, whose recording names it
    const char *recording;
    bool help, version, watch;
    bool has_seed;
    uint64_t seed;
    const char *sets[TR_MAX_SETS]; // each KEY=VALUE
    size_t set_count;
    int width, height;
    bool has_language;
    tr_language language;
    tr_quality quality;
    const char *record, *screenshot, *home, *content;
} tr_request;

bool tr_request_parse(tr_request *request, const tr_program *program, int argc, char **argv,
                      tr_error *error);
const tr_game_def *tr_program_game(const tr_program *program, const char *name, tr_error *error);
// With the options of this game, or of all if it is NULL.
void tr_print_help(const tr_program *program, const tr_game_def *game);

#endif
