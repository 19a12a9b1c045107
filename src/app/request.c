#include "app/request.h"

#include "asset/number.h"

#include <string.h>

enum { SMALLEST_SIDE = 64, LARGEST_SIDE = 8192 };

static const char *const verbs[] = {"play", "drive", "autoplay", "replay", NULL};
static const char *const skills[] = {"expert", "human", NULL};

static bool choose(const char *noun, const char *word, const char *const *names, int *index,
                   tr_error *error) {
    tr_guess guess = {.word = word};
    for (*index = 0; names[*index]; ++*index) {
        if (tr_same_word(names[*index], word)) return true;
        tr_guess_offer(&guess, names[*index]);
    }
    return tr_fail_unknown(error, noun, &guess);
}

const tr_game_def *tr_program_game(const tr_program *program, const char *name, tr_error *error) {
    const tr_suite_def *suite = &program->suite;
    tr_guess guess = {.word = name};
    for (size_t i = 0; i < suite->game_count; i++) {
        if (tr_same_word(tr_game_name(suite->games[i]), name)) return suite->games[i];
        tr_guess_offer(&guess, tr_game_name(suite->games[i]));
    }
    if (suite->launcher && tr_same_word(tr_game_name(suite->launcher), name))
        return suite->launcher;
    tr_fail_unknown(error, "game", &guess);
    return NULL;
}

static bool take_seed(tr_request *request, const char *value, tr_error *error) {
    request->has_seed = true;
    return tr_parse_unsigned(value, 10, &request->seed) ||
           tr_fail(error, "--seed %s is not a seed; use a whole number, 0 or more",
                   tr_quoted(value).text);
}

static bool take_set(tr_request *request, const char *value, tr_error *error) {
    if (!strchr(value, '='))
        return tr_fail(error, "--set %s has no value; write --set KEY=VALUE",
                       tr_quoted(value).text);
    if (request->set_count == TR_MAX_SETS)
        return tr_fail(error, "there are more than %d of --set; give each key once", TR_MAX_SETS);
    request->sets[request->set_count++] = value;
    return true;
}

static bool parse_side(const char *text, size_t length, int *side) {
    char digits[8];
    return snprintf(digits, sizeof digits, "%.*s", (int)length, text) < (int)sizeof digits &&
           tr_parse_int(digits, side) && *side >= SMALLEST_SIDE && *side <= LARGEST_SIDE;
}

static bool take_size(tr_request *request, const char *value, tr_error *error) {
    const char *cross = strpbrk(value, "xX");
    return (cross && parse_side(value, (size_t)(cross - value), &request->width) &&
            parse_side(cross + 1, strlen(cross + 1), &request->height)) ||
           tr_fail(error, "--size %s is not a size; write one like 1280x720, from %d to %d a side",
                   tr_quoted(value).text, SMALLEST_SIDE, LARGEST_SIDE);
}

static bool take_language(tr_request *request, const char *value, tr_error *error) {
    int index = 0;
    const bool known = choose("language", value, tr_language_codes, &index, error);
    request->language = (tr_language_choice)(TR_FIRST_LANGUAGE + index);
    return known;
}

static bool take_quality(tr_request *request, const char *value, tr_error *error) {
    int index = 0;
    request->has_quality = choose("quality", value, tr_quality_names, &index, error);
    request->quality = (tr_quality)index;
    return request->has_quality;
}

static bool take_skill(tr_request *request, const char *value, tr_error *error) {
    int index = 0;
    const bool known = choose("skill", value, skills, &index, error);
    request->skill = (tr_bot_skill)index;
    return known;
}

static bool parse_seconds(const char *text, size_t length, float *seconds) {
    char digits[16];
    return snprintf(digits, sizeof digits, "%.*s", (int)length, text) < (int)sizeof digits &&
           tr_parse_float(digits, seconds) && *seconds >= 0 && *seconds <= TR_MAX_SECONDS;
}

static bool take_moment(tr_request *request, const char *value, tr_error *error) {
    const size_t first = strcspn(value, "-");
    const char *last = value[first] ? value + first + 1 : value;
    tr_range *moment = &request->moment;
    request->has_moment = true;
    return (parse_seconds(value, first, &moment->min) &&
            parse_seconds(last, strlen(last), &moment->max) && moment->min <= moment->max) ||
           tr_fail(error, "--at %s is not a time; write seconds like 12.5, or a span like 12-15",
                   tr_quoted(value).text);
}

static bool take_after(tr_request *request, const char *value, tr_error *error) {
    request->after = value;
    return strchr(value, '=') || tr_fail(error, "--after %s has no value; write --after KEY=VALUE",
                                         tr_quoted(value).text);
}

#define ANY_VERB 0xfU
#define NOT_REPLAY (ANY_VERB & ~(1U << TR_VERB_REPLAY))
#define AT(member) offsetof(tr_request, member)

// With no `take`, the option fills the text or, if it has no value, the flag at `offset`.
typedef struct option {
    const char *name, *value, *help;
    unsigned verbs;
    bool (*take)(tr_request *request, const char *value, tr_error *error);
    size_t offset;
} option;

static const option options[] = {
    {"--seed", "N", "default: the time for play, and 1 otherwise", NOT_REPLAY, take_seed, 0},
    {"--set", "KEY=VALUE", "one of the game's own options", NOT_REPLAY, take_set, 0},
    {"--size", "WxH", "of the window; default 1280x720", ANY_VERB, take_size, 0},
    {"--lang", "en|zh", "instead of the setting", ANY_VERB, take_language, 0},
    {"--quality", "TIER", "instead of the setting: low, medium, high or auto", ANY_VERB,
     take_quality, 0},
    {"--record", "FILE", "writes a recording", NOT_REPLAY, NULL, AT(record)},
    {"--watch", NULL, "shows autoplay or replay in a window",
     1U << TR_VERB_AUTOPLAY | 1U << TR_VERB_REPLAY, NULL, AT(watch)},
    {"--screenshot", "FILE", "a PNG of a good moment of autoplay, or of a replay's end",
     1U << TR_VERB_AUTOPLAY | 1U << TR_VERB_REPLAY, NULL, AT(screenshot)},
    {"--at", "SECONDS", "of a replay's PNG instead; FROM-TO writes 20 a second",
     1U << TR_VERB_REPLAY, take_moment, 0},
    {"--after", "KEY=VALUE", "counts --at from when the game's state first has this",
     1U << TR_VERB_REPLAY, take_after, 0},
    {"--skill", "SKILL", "of the bot: expert, the default, or human", 1U << TR_VERB_AUTOPLAY,
     take_skill, 0},
    {"--home", "DIR", "the folder for settings, records and saves", ANY_VERB, NULL, AT(home)},
    {"--content", "DIR", "default: 'content' beside the program, or the installed one", ANY_VERB,
     NULL, AT(content)},
    {"--help", NULL, "prints this", ANY_VERB, NULL, AT(help)},
    {"--version", NULL, "prints the release", ANY_VERB, NULL, AT(version)},
};

// Takes the option at argv[*at], as "--name VALUE" or "--name=VALUE".
static const option *take_option(tr_request *request, int argc, char **argv, int *at,
                                 tr_error *error) {
    const char *argument = strcmp(argv[*at], "-h") == 0 ? "--help" : argv[*at];
    const size_t length = strcspn(argument, "=");
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)length, argument);
    tr_guess guess = {.word = name};
    for (const option *each = options; each < options + TR_COUNT(options); each++) {
        tr_guess_offer(&guess, each->name);
        if (strcmp(each->name, name) != 0) continue;
        const char *value = argument[length] ? argument + length + 1 : NULL;
        if (each->value && !value && *at + 1 < argc && strncmp(argv[*at + 1], "--", 2) != 0)
            value = argv[++*at];
        void *place = (char *)request + each->offset;
        if (each->value ? !value || !*value : value != NULL) {
            tr_fail(error, "%s takes %s value; write %s %s", name, each->value ? "a" : "no", name,
                    each->value ? each->value : "alone");
            return NULL;
        }
        if (each->take) return each->take(request, value, error) ? each : NULL;
        if (value)
            *(const char **)place = value;
        else
            *(bool *)place = true;
        return each;
    }
    tr_fail_unknown(error, "option", &guess);
    return NULL;
}

static bool take_command(tr_request *request, const tr_suite_def *suite, const char *word,
                         tr_error *error) {
    tr_guess guess = {.word = word};
    for (request->verb = 0; verbs[request->verb]; request->verb++) {
        if (tr_same_word(verbs[request->verb], word)) return true;
        tr_guess_offer(&guess, verbs[request->verb]);
    }
    for (size_t i = 0; i < suite->tool_count; i++) {
        request->tool = &suite->tools[i];
        if (tr_same_word(request->tool->name, word)) return true;
        tr_guess_offer(&guess, request->tool->name);
    }
    return tr_fail_unknown(error, "command", &guess);
}

// The words after a tool's name are its own, unless one asks for help.
static bool leave_to_tool(tr_request *request, int argc, char **argv, int at, tr_error *error) {
    for (int i = at + 1; i < argc; i++)
        request->help |= strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0;
    return at == 1 || request->help ||
           tr_fail(error, "%s does not go before %s; start with the command",
                   tr_quoted(argv[1]).text, request->tool->name);
}

static bool take_word(tr_request *request, const tr_program *program, int index, const char *word,
                      tr_error *error) {
    if (index == 0) return take_command(request, &program->suite, word, error);
    if (index > 1 || (request->verb != TR_VERB_REPLAY && !program->suite.launcher))
        return tr_fail(error, "%s is one word too many; see --help", tr_quoted(word).text);
    if (request->verb == TR_VERB_REPLAY)
        request->recording = word;
    else
        request->game = tr_program_game(program, word, error);
    return request->recording || request->game;
}

bool tr_request_parse(tr_request *request, const tr_program *program, int argc, char **argv,
                      tr_error *error) {
    *request = (tr_request){.program = program, .width = 1280, .height = 720};
    bool given[TR_COUNT(options)] = {false};
    int words = 0;
    for (int at = 1; at < argc; at++) {
        if (argv[at][0] != '-') {
            if (!take_word(request, program, words++, argv[at], error)) return false;
            if (request->tool) return leave_to_tool(request, argc, argv, at, error);
            continue;
        }
        const option *taken = take_option(request, argc, argv, &at, error);
        if (!taken) return false;
        given[taken - options] = true;
    }
    if (request->help || request->version) return true;
    const char *verb = verbs[request->verb];
    for (size_t i = 0; i < TR_COUNT(options); i++)
        if (given[i] && !(options[i].verbs >> request->verb & 1))
            return tr_fail(error, "%s does not go with %s; leave it out", options[i].name, verb);
    if ((request->has_moment || request->after) && !request->screenshot)
        return tr_fail(error, "--at and --after time a picture; add --screenshot FILE");
    if (request->verb == TR_VERB_REPLAY)
        return request->recording || tr_fail(error, "replay needs a recording; write replay FILE");
    const tr_suite_def *suite = &program->suite;
    if (!suite->launcher) request->game = suite->games[0];
    if (!request->game && words == 0 && !request->record) request->game = suite->launcher;
    return request->game || tr_fail(error, "%s needs a game; write, for one, %s %s",
                                    words ? verb : "--record", verb, tr_game_name(suite->games[0]));
}

static void print_game_options(const tr_game_def *game) {
    printf("\n%s%s\n", tr_game_name(game), game->options ? ", with --set:" : " has no options.");
    for (size_t i = 0; game->options && i < game->options->field_count; i++) {
        const tr_field *field = &game->options->fields[i];
        char allowed[256];
        tr_field_describe(field, allowed, sizeof allowed);
        printf("  %-18s %s: %s", field->key, field->help, allowed);
        if (field->fallback) printf("; default %s", field->fallback);
        putchar('\n');
    }
}

void tr_print_help(const tr_program *program, const tr_game_def *game) {
    const char *which = program->suite.launcher ? "GAME" : "";
    printf("usage: %s [COMMAND] [OPTION...]\n\n", program->command);
    printf("  play %-13s plays in a window\n", which);
    printf("  drive %-12s takes commands on standard input, and replies in JSON\n", which);
    printf("  autoplay %-9s lets the bot play to the end, and prints the last state\n", which);
    printf("  replay %-11s checks a recording, and prints the last state\n", "FILE");
    for (size_t i = 0; i < program->suite.tool_count; i++) {
        const tr_tool_def *tool = &program->suite.tools[i];
        printf("  %s %-*s %s\n", tool->name, 17 - (int)strlen(tool->name), tool->arguments,
               tool->help);
    }
    putchar('\n');
    for (const option *each = options; each < options + TR_COUNT(options); each++)
        printf("  %s %-*s %s\n", each->name, 17 - (int)strlen(each->name),
               each->value ? each->value : "", each->help);
    for (size_t i = 0; i < program->suite.game_count; i++)
        if (!game || game == program->suite.games[i]) print_game_options(program->suite.games[i]);
}
