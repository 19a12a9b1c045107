// Loading, checking and proving a generated campaign of CHAPTERS chapters, per chapter. It is run
// from the top of the source tree, with the arguments CHAPTERS WORK COUNT FRAMES.
#include "audio/bank.h"
#include "worker/worker.h"

#include <stdio.h>
#include <stdlib.h>
#include <troupe/prefab.h>
#include <troupe/rpg/load.h>
#include <unistd.h>

enum { MAPS = 5, QUESTS = 8, ITEMS = 50, CUTSCENES = 3, ACHIEVEMENTS = 12 }; // in a chapter

// Each leads to the next, and has an NPC and its share of the enemies.
static void write_maps(FILE *out, int count, int enemies) {
    (void)fputs("maps:\n", out);
    for (int i = 0; i < count; i++) {
        (void)fprintf(out, "  m%d:\n    dungeon:\n      rooms: 8\n      at_start: {npc: n%d}\n", i,
                      i);
        (void)fprintf(out, "      at_end: {object: p%d}\n      scattered:\n", i);
        for (int enemy = i; enemy < enemies; enemy += count)
            (void)fprintf(out, "        - {enemy: e%d, count: 3, times: 4}\n", enemy);
    }
    (void)fputs("objects:\n", out);
    for (int i = 0; i < count; i++)
        (void)fprintf(out, "  p%d: {kind: portal, to: m%d}\n", i, (i + 1) % count);
    (void)fputs("npcs:\n", out);
    for (int i = 0; i < count; i++) (void)fprintf(out, "  n%d: {openings: d%d}\n", i, i);
    (void)fputs("dialogues:\n", out);
    for (int i = 0; i < count; i++) (void)fprintf(out, "  d%d: {lines: {n%d: Hello}}\n", i, i);
}

// Each quest has an enemy with a skill and a drop of its own, and starts when the last is done.
static void write_quests(FILE *out, int count, int npcs, int cutscenes) {
    (void)fputs("skills:\n", out);
    for (int i = 0; i < count; i++)
        (void)fprintf(out, "  s%d: {kind: strike, damage: damage + 2 * level}\n", i);
    (void)fputs("enemies:\n", out);
    for (int i = 0; i < count; i++)
        (void)fprintf(out, "  e%d: {skills: s%d, on_death: {give: i%d}}\n", i, i, i);
    (void)fputs("quests:\n", out);
    for (int i = 0; i < count; i++) {
        (void)fprintf(
            out,
            "  q%d:\n    stages:\n      hunt: {goals: [{kill: e%d, count: 5}, {collect: i%d}]}\n",
            i, i, i);
        (void)fprintf(out, "      tell: {goals: {talk: n%d}, do: {cutscene: c%d}}\n", i % npcs,
                      i % cutscenes);
        if (i + 1 < count)
            (void)fprintf(out, "    rewards: {quest: q%d}\n", i + 1);
        else
            (void)fputs("    rewards: {end: peace}\n", out);
    }
}

static bool write_campaign(const char *path, int chapters) {
    FILE *out = fopen(path, "w");
    if (!out) return false;
    (void)fputs("version: 1\ncampaign: {start: m0, on_start: {quest: q0}}\nendings: {peace: {}}\n",
                out);
    write_maps(out, MAPS * chapters, QUESTS * chapters);
    write_quests(out, QUESTS * chapters, MAPS * chapters, CUTSCENES * chapters);
    (void)fputs("items:\n", out);
    for (int i = 0; i < ITEMS * chapters; i++)
        (void)fprintf(out, "  i%d: {type: weapon, price: 20, bonuses: {damage: 3}}\n", i);
    (void)fputs("cutscenes:\n", out);
    for (int i = 0; i < CUTSCENES * chapters; i++)
        (void)fprintf(out, "  c%d: {beats: [{line: At last}, {do: {gold: 5}}]}\n", i);
    (void)fputs("achievements:\n", out);
    for (int i = 0; i < ACHIEVEMENTS * chapters; i++)
        (void)fprintf(out, "  a%d: {if: {kills: e%d}}\n", i, i % (QUESTS * chapters));
    return fclose(out) == 0;
}

// A campaign takes over the art that it is given, so each round loads that afresh, untimed.
static bool run_round(const char *folder, int chapters) {
    tr_error error;
    const tr_campaign_def def = {tr_content_open("content", &error), tr_prefabs_create(),
                                 tr_bank_create(NULL), .folder = folder};
    const bool has_art =
        def.content && tr_prefabs_load_folder(def.prefabs, def.content, "rpg/prefabs", &error);
    const double start = bench_cpu_ns();
    tr_campaign *campaign = has_art ? tr_campaign_load(&def, &error) : NULL;
    const bool loaded = campaign;
    if (loaded)
        bench_reply((bench_cpu_ns() - start) / chapters, (double)campaign->quests.count / chapters);
    else
        (void)fprintf(stderr, "%s\n", error.text);
    tr_campaign_free(campaign);
    tr_bank_release(def.sounds);
    tr_prefabs_destroy(def.prefabs);
    tr_content_close(def.content);
    return loaded;
}

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    const int chapters = (int)strtol(argv[1], NULL, 10);
    char folder[] = "build/campaign-XXXXXX", path[64];
    if (chapters < 1 || !mkdtemp(folder)) return 2;
    (void)snprintf(path, sizeof path, "%s/campaign.yaml", folder);
    bool sound = write_campaign(path, chapters);
    while (sound && bench_next_round()) sound = run_round(folder, chapters);
    (void)remove(path);
    rmdir(folder);
    return sound ? 0 : 1;
}
