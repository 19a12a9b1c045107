// Times Troupe beside its peers. `./dev bench` builds this and the workers, and runs it.
#include "driver/race.h"
#include "driver/report.h"
#include "worker/worker.h"

#include <signal.h>
#include <string.h>

typedef struct options {
    const char *bench, *name, *peer; // NULL picks all
    bool json;
    bool list; // print the chosen comparisons and run nothing
} options;

static bool parse(int argc, char **argv, options *chosen) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0)
            chosen->json = true;
        else if (strcmp(argv[i], "--list") == 0)
            chosen->list = true;
        else if (strcmp(argv[i], "--case") == 0 && i + 1 < argc)
            chosen->name = argv[++i];
        else if (strcmp(argv[i], "--peer") == 0 && i + 1 < argc)
            chosen->peer = argv[++i];
        else if (argv[i][0] != '-' && !chosen->bench)
            chosen->bench = argv[i];
        else
            return false;
    }
    return true;
}

static bool matches(const char *wanted, const char *name) {
    return name && (!wanted || strcmp(wanted, name) == 0);
}

// The chosen ways and peers of one case.
typedef struct entries {
    const bench_way *ways[MAX_WAYS];
    const bench_peer *peers[MAX_PEERS];
    size_t way_count, peer_count;
} entries;

// Returns false if no comparison of this case is chosen.
static bool enter(const bench_case *subject, const options *chosen, entries *entered) {
    *entered = (entries){0};
    for (const bench_way *way = subject->ways; way < subject->ways + MAX_WAYS; way++)
        if (matches(chosen->name, way->name)) entered->ways[entered->way_count++] = way;
    for (const bench_peer *peer = subject->peers; peer < subject->peers + MAX_PEERS; peer++)
        if (matches(chosen->peer, peer->name)) entered->peers[entered->peer_count++] = peer;
    return matches(chosen->bench, subject->bench) && entered->way_count && entered->peer_count;
}

// Prints the chosen comparisons, unless `out` is NULL. Returns whether there are any.
static bool list(const options *chosen, FILE *out) {
    bool any = false;
    for (size_t i = 0; i < bench_case_count; i++) {
        entries entered;
        if (!enter(&bench_cases[i], chosen, &entered)) continue;
        any = true;
        for (size_t w = 0; out && w < entered.way_count; w++)
            for (size_t p = 0; p < entered.peer_count; p++)
                fprintf(out, "%-8s %-21s %s\n", bench_cases[i].bench, entered.ways[w]->name,
                        entered.peers[p]->name);
    }
    return any;
}

// Prints one row, unless a worker failed or the two disagree.
static bool compare(const bench_case *subject, const bench_peer *peer, const bench_runner *ours,
                    const bench_runner *theirs, bool json) {
    if (ours->status == STATUS_NO_DATA) {
        fprintf(stderr, "Skipped %s: set TROUPE_TEST_DATA to the folder of maps.\n", ours->name);
        return true;
    }
    if (!race_finished(ours)) return false;
    bench_row row = {.bench = subject->bench,
                     .name = ours->name,
                     .peer = peer->name,
                     .unit = subject->unit,
                     .ours = race_figure(subject, ours),
                     .theirs = peer->figure,
                     .target = peer->target,
                     .skipped = theirs->status == STATUS_NOT_INSTALLED};
    if (peer->command && !row.skipped) {
        if (!race_finished(theirs) || !race_agree(subject, ours, theirs)) return false;
        row.theirs = race_figure(subject, theirs);
    }
    (json ? report_json_row : report_table_row)(&row);
    return true;
}

static bool run(const bench_case *subject, const entries *entered, bool json) {
    bench_runner runners[MAX_WAYS + MAX_PEERS] = {0};
    bench_runner *ours = runners, *theirs = runners + entered->way_count;
    for (size_t w = 0; w < entered->way_count; w++)
        ours[w] = (bench_runner){entered->ways[w]->name, .command = entered->ways[w]->command};
    for (size_t p = 0; p < entered->peer_count; p++)
        theirs[p] = (bench_runner){entered->peers[p]->name, .command = entered->peers[p]->command};
    race_run(subject, runners, entered->way_count + entered->peer_count);

    bool sound = true;
    for (size_t w = 0; w < entered->way_count; w++)
        for (size_t p = 0; p < entered->peer_count; p++)
            sound &= compare(subject, entered->peers[p], &ours[w], &theirs[p], json);
    return sound;
}

int main(int argc, char **argv) {
    options chosen = {0};
    if (!parse(argc, argv, &chosen) || !list(&chosen, chosen.list ? stdout : NULL)) {
        fputs("usage: ./dev bench [NAME] [--case CASE] [--peer PEER] [--json] [--list]\n"
              "The names, cases and peers are:\n",
              stderr);
        list(&(options){0}, stderr);
        return 2;
    }
    if (chosen.list) return 0;

    signal(SIGPIPE, SIG_IGN); // a worker that has ended is reported, not fatal
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (!chosen.json) report_table_head();
    bool sound = true;
    for (size_t i = 0; i < bench_case_count; i++) {
        entries entered;
        if (enter(&bench_cases[i], &chosen, &entered))
            sound &= run(&bench_cases[i], &entered, chosen.json);
    }
    return sound ? 0 : 1;
}
