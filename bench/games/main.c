// Times every frame of a bot's whole run of each game, in each language, to find hitches.
#include "games.h"
#include "games/report.h"

#include <string.h>
#include <troupe/troupe.h>

enum { GL_SAMPLES = 100 };

typedef struct options {
    const char *name; // with which those of the cases to run begin, or NULL
    bool json, list, without_gl;
    unsigned long long seed, runs;
} options;

static bool time_frames(const char *name, const script *moves, const tr_request *request,
                        const options *chosen, tr_error *error) {
    const uint32_t count = moves->ticks.count;
    frame_cost *costs = tr_allocate(count, sizeof *costs);
    bool played = true;
    for (unsigned long long run = 0; played && run < chosen->runs; run++)
        played = play_without_gl(moves, request, costs, error);
    if (played && !chosen->without_gl)
        played = play_with_gl(moves, request, count / GL_SAMPLES + 1, costs, error);
    if (played) (chosen->json ? report_json : report_rows)(name, costs, count);
    if (played && !chosen->json) report_hitches(costs, count);
    free(costs);
    return played;
}

static bool run_case(const char *name, const tr_game_def *game, tr_language language,
                     const options *chosen) {
    if (chosen->list) return printf("%-8s %-21s budget\n", "games", name) > 0;
    const tr_request request = {.program = &(tr_program){"troupe", troupe_suite},
                                .verb = TR_VERB_AUTOPLAY,
                                .game = game,
                                .has_seed = true,
                                .seed = chosen->seed,
                                .width = 1280,
                                .height = 720,
                                .language = (tr_language_choice)(TR_FIRST_LANGUAGE + language),
                                .content = CONTENT};
    script moves;
    tr_error error;
    const bool timed = script_write(&moves, &request, &error) &&
                       time_frames(name, &moves, &request, chosen, &error);
    script_free(&moves);
    if (!timed) fprintf(stderr, "FAILED: %s: %s\n", name, error.text);
    return timed;
}

static bool read_number(const char *text, unsigned long long *number) {
    char *end = NULL;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && !*end;
}

static bool parse(int argc, char **argv, options *chosen) {
    for (int i = 1; i < argc; i++) {
        const bool seed = strcmp(argv[i], "--seed") == 0, runs = strcmp(argv[i], "--runs") == 0;
        if (strcmp(argv[i], "--json") == 0)
            chosen->json = true;
        else if (strcmp(argv[i], "--list") == 0)
            chosen->list = true;
        else if (strcmp(argv[i], "--no-gl") == 0)
            chosen->without_gl = true;
        else if (strcmp(argv[i], "--case") == 0 && i + 1 < argc)
            chosen->name = argv[++i];
        else if (!(seed || runs) || ++i == argc ||
                 !read_number(argv[i], seed ? &chosen->seed : &chosen->runs))
            return false;
    }
    return chosen->runs > 0;
}

int main(int argc, char **argv) {
    options chosen = {.seed = 1, .runs = 3};
    const bool understood = parse(argc, argv, &chosen);
    bool any = false, sound = true;
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; understood && i < troupe_suite.game_count; i++)
        for (tr_language language = 0; language < TR_LANGUAGE_COUNT; language++) {
            const tr_game_def *game = troupe_suite.games[i];
            char name[64];
            snprintf(name, sizeof name, "%s-%s", game->name, tr_language_codes[language]);
            if (chosen.name && strncmp(name, chosen.name, strlen(chosen.name)) != 0) continue;
            if (!any && !chosen.json && !chosen.list) report_head();
            any = true;
            sound &= run_case(name, game, language, &chosen);
        }
    if (!any)
        fputs("usage: ./dev bench games [--case PREFIX] [--seed N] [--runs N] [--no-gl] [--json] "
              "[--list]\n",
              stderr);
    return !any ? 2 : !sound;
}
