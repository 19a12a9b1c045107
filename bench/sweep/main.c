// Times each feature at three sizes, to find what is slow or grows faster than its job.
#include "sweep/timing.h"

#include <stdio.h>
#include <string.h>

#define MOST_GROWTH 12 // at ten times the size

static const sweep_feature *const groups[] = {
    sweep_actions, sweep_nodes,   sweep_logic, sweep_physics, sweep_navigation, sweep_interface,
    sweep_models,  sweep_content, sweep_rpg,   sweep_program, sweep_assets};

typedef struct options {
    const char *prefix; // of the names to run
    bool json, list;
} options;

static void print_head(void) {
    printf("%-28s %7s %-10s %10s %10s %10s %10s %9s %7s\n", "sweep", "size", "of", "tenth us",
           "usual us", "10x us", "ns each", "among 10", "growth");
}

static void print_row(const sweep_feature *feature, const double ns[SIZES]) {
    const double growth = ns[LARGE] / ns[USUAL];
    printf("%-28s %7u %-10s %10.2f %10.2f %10.2f %10.1f %9.1f %7.1f  %s\n", feature->name,
           feature->usual, feature->item, ns[SMALL] / 1e3, ns[USUAL] / 1e3, ns[LARGE] / 1e3,
           ns[USUAL] / feature->usual, ns[LARGE] / ns[AMONG_TEN], growth,
           growth <= MOST_GROWTH ? "met" : "missed");
}

// Ours is ten times the usual size, and theirs is what that may cost.
static void print_json(const sweep_feature *feature, const double ns[SIZES]) {
    printf("{\"bench\":\"sweep\",\"case\":\"%s\",\"peer\":\"budget\",\"unit\":\"us\",\"ours\":%.5g,"
           "\"theirs\":%.5g,\"size\":%u,\"tenth\":%.5g,\"usual\":%.5g,\"among_ten\":%.5g}\n",
           feature->name, ns[LARGE] / 1e3, MOST_GROWTH * ns[USUAL] / 1e3, feature->usual,
           ns[SMALL] / 1e3, ns[USUAL] / 1e3, ns[AMONG_TEN] / 1e3);
}

static bool sweep(const sweep_feature *feature, const options *chosen) {
    if (chosen->list) return printf("%-8s %-21s budget\n", "sweep", feature->name) > 0;
    double ns[SIZES];
    const sweep_outcome outcome = sweep_time(feature, ns);
    if (outcome == SWEEP_TIMED) (chosen->json ? print_json : print_row)(feature, ns);
    if (outcome == SWEEP_NO_DATA) fprintf(stderr, "Skipped %s: it has no data.\n", feature->name);
    if (outcome == SWEEP_DID_NOTHING) fprintf(stderr, "FAILED: %s did nothing\n", feature->name);
    return outcome != SWEEP_DID_NOTHING;
}

static bool parse(int argc, char **argv, options *chosen) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0)
            chosen->json = true;
        else if (strcmp(argv[i], "--list") == 0)
            chosen->list = true;
        else if (strcmp(argv[i], "--case") == 0 && i + 1 < argc)
            chosen->prefix = argv[++i];
        else
            return false;
    }
    return true;
}

int main(int argc, char **argv) {
    options chosen = {.prefix = ""};
    const bool understood = parse(argc, argv, &chosen);
    bool any = false, sound = true;
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; understood && i < TR_COUNT(groups); i++)
        for (const sweep_feature *feature = groups[i]; feature->name; feature++) {
            if (strncmp(feature->name, chosen.prefix, strlen(chosen.prefix)) != 0) continue;
            if (!any && !chosen.json && !chosen.list) print_head();
            any = true;
            sound &= sweep(feature, &chosen);
        }
    if (!any) fputs("usage: ./dev bench sweep [--case PREFIX] [--json] [--list]\n", stderr);
    return !any ? 2 : !sound;
}
