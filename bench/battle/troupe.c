// Whole ticks of a world in which animated enemies fight the hero ("fight"), or are too far off to
// notice it ("sleep"). It is run from the top of the source tree.
#include "audio/bank.h"
#include "worker/worker.h"

#include <stdio.h>
#include <string.h>
#include <troupe/prefab.h>
#include <troupe/rpg/battle.h>
#include <troupe/rpg/hero.h>
#include <troupe/rpg/load.h>

static void spawn_horde(tr_battle *battle, const tr_campaign *campaign, bench_job job) {
    const float west = strcmp(job.work, "sleep") == 0 ? 40 : -12;
    for (uint32_t i = 0; i < job.count; i++) {
        const uint32_t column = i % 25, row = i / 25;
        const tr_enemy_def *def =
            tr_campaign_find(campaign, TR_ENEMIES, i % 5 ? "grunt" : "archer");
        tr_battle_spawn(battle, &(tr_enemy_spawn){
                                    def, .position = {west + (float)column, 0, (float)row - 9.5f}});
    }
}

static void race(const tr_campaign *campaign, bench_job job) {
    tr_saga *saga = tr_saga_create(campaign, campaign->difficulty, 1);
    tr_nav *nav = tr_nav_create(&(tr_nav_def){140, 140, .origin = {-70, -70}});
    tr_world *world = tr_world_create(&(tr_world_def){.prefabs = campaign->prefabs});
    const tr_node hero = tr_spawn(world, "hero", tr_v3(0, 0, 0));
    tr_hero_start(world, &(tr_hero_def){hero, .nav = nav});
    tr_battle *battle = tr_battle_start(world, &(tr_battle_def){saga, nav, .hero = hero});
    spawn_horde(battle, campaign, job);
    while (bench_next_round()) {
        const double start = bench_cpu_ns();
        for (uint32_t frame = 0; frame < job.frames; frame++) {
            saga->clock += TR_TICK;
            saga->health = saga->stats.of[TR_MAX_HEALTH];
            tr_battle_use(battle, tr_battle_hero(battle), campaign->hero.attack, NULL, NULL);
            tr_world_tick(world);
        }
        bench_reply(bench_cpu_ns() - start, (double)tr_node_count(world));
    }
    tr_world_destroy(world);
    tr_nav_destroy(nav);
    tr_saga_destroy(saga);
}

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    tr_error error;
    tr_campaign_def def = {tr_content_open("content", &error), tr_prefabs_create(),
                           tr_bank_create(NULL), .folder = "bench/battle/campaign",
                           .unproven = true};
    const bool has_art =
        def.content && tr_prefabs_load_folder(def.prefabs, def.content, "rpg/prefabs", &error);
    tr_campaign *campaign = has_art ? tr_campaign_load(&def, &error) : NULL;
    if (campaign)
        race(campaign, job);
    else
        (void)fprintf(stderr, "%s\n", error.text);
    const int status = campaign ? 0 : 1;
    tr_campaign_free(campaign);
    tr_bank_release(def.sounds);
    tr_prefabs_destroy(def.prefabs);
    tr_content_close(def.content);
    return status;
}
