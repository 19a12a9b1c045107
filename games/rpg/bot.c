// What the bot does in each phase, and when it gives up.
#include "bot.h"

#include <stdio.h>

enum { PATIENCE = 300 }; // seconds in which the story must come to some new state
enum { DEFEATS = 3 };    // by one enemy, after which a bot that only clicks gives up

static void describe_goal(const rpg_turn *turn, char *text, size_t size) {
    const tr_errand *errand = &turn->memory->outing.errand;
    const tr_campaign *campaign = turn->saga->campaign;
    const tr_quest_def *quest = errand->quest;
    for (size_t i = 0; !quest && i < campaign->quests.count; i++)
        if (tr_saga_stage(turn->saga, &campaign->quests.items[i]))
            quest = &campaign->quests.items[i];
    const tr_quest_stage *stage = quest ? tr_saga_stage(turn->saga, quest) : NULL;
    if (stage)
        snprintf(text, size, "the stage '%s' of the quest '%s'", stage->id, quest->entry.id);
    else if (quest)
        snprintf(text, size, "to start the quest '%s'", quest->entry.id);
    else if (errand->ending)
        snprintf(text, size, "the ending '%s'", errand->ending->entry.id);
    else
        snprintf(text, size, "any ending");
}

static size_t ground_seen(const tr_saga *saga) {
    size_t count = 0;
    for (const tr_map_state *map = saga->maps; map < saga->maps + saga->campaign->maps.count; map++)
        for (int i = 0; map->seen && i < map->fog_columns * map->fog_rows; i++)
            count += map->seen[i] != 0;
    return count;
}

static bool has_lost_patience(const rpg_turn *turn) {
    rpg_bot_memory *memory = turn->memory;
    if (memory->elapsed - memory->checked_at < TR_SECOND) return false;
    memory->checked_at = memory->elapsed;
    const size_t progress = tr_guide_progress(memory->guide, turn->saga);
    if (progress > memory->progress) memory->progressed_at = memory->elapsed;
    memory->progress = progress;
    if (memory->elapsed - memory->progressed_at < PATIENCE * TR_SECOND) return false;
    const size_t seen = ground_seen(turn->saga);
    if (seen > memory->ground_seen) { // it may be on a long walk
        memory->ground_seen = seen;
        memory->progressed_at = memory->elapsed;
        return false;
    }
    char goal[256];
    describe_goal(turn, goal, sizeof goal);
    tr_bot_stuck(turn->bot,
                 "it has made no progress for %d seconds, on the map '%s' at %.1f, %.1f, and has "
                 "died %d times; its goal is %s",
                 PATIENCE, turn->adventure->site->map->entry.id, (double)turn->hero.x,
                 (double)turn->hero.z, tr_saga_deeds(turn->saga, TR_DEED_DIE, NULL), goal);
    return true;
}

static void explore(const rpg_turn *turn) {
    rpg_bot_outing *outing = &turn->memory->outing;
    const bool arriving = outing->clicked; // the hero is walking the last few steps by itself
    if (!arriving && (rpg_bot_defend(turn) || rpg_bot_use_menus(turn) || rpg_bot_gather(turn)))
        return;
    if (rpg_bot_run_errand(turn)) return;
    rpg_bot_stand(turn);
    rpg_bot_begin_errand(turn, rpg_bot_next_errand(turn));
    if (outing->errand.kind != TR_ERRAND_NONE) return;
    if (turn->saga->campaign->lone_map) tr_bot_done(turn->bot);
    rpg_bot_wait(turn, 1);
}

static void converse(const rpg_turn *turn) {
    const tr_talk *talk = &turn->adventure->talk;
    char id[32] = "go_on";
    if (tr_talk_choice_count(turn->saga, talk) > 0)
        snprintf(id, sizeof id, "choice.%zu",
                 tr_guide_choose(turn->memory->guide, turn->saga, turn->hero, talk));
    if (!tr_bot_press(turn->bot, id)) tr_bot_press(turn->bot, "leave");
    rpg_bot_wait(turn, 0.3f);
}

static void rise_or_give_up(const rpg_turn *turn) {
    rpg_bot_nemesis *nemesis = &turn->memory->nemesis;
    const tr_enemy_def *killer = nemesis->latest;
    if (!tr_bot_press(turn->bot, "respawn") || !killer) return;
    const int kills = tr_saga_deeds(turn->saga, TR_DEED_KILL, killer->entry.id);
    const bool again = killer == nemesis->killer && kills == nemesis->kills;
    *nemesis = (rpg_bot_nemesis){NULL, killer, again ? nemesis->wins + 1 : 1, kills};
    if (turn->memory->only_clicks && nemesis->wins == DEFEATS)
        tr_bot_stuck(turn->bot, "the enemy '%s' has killed it %d times in a row, on the map '%s'",
                     killer->entry.id, DEFEATS, turn->adventure->site->map->entry.id);
}

// A new scene has a new world, whose time starts again and which knows of no keys that are down.
static void keep_time(const rpg_turn *turn) {
    rpg_bot_memory *memory = turn->memory;
    const tr_time now = tr_world_time(turn->game->world);
    if (now < memory->world_time) {
        rpg_bot_stand(turn);
        const tr_errand errand = memory->outing.errand;
        memory->outing = (rpg_bot_outing){0};
        if (memory->reload.stage == RPG_BOT_LOADED) rpg_bot_begin_errand(turn, errand);
        memory->nemesis.latest = NULL;
        memory->world_time = 0;
        memory->idle_in_menus = false;
    }
    memory->elapsed += now > memory->world_time ? now - memory->world_time : TR_TICK;
    memory->world_time = now;
}

static void play(const rpg_turn *turn) {
    const tr_adventure_phase phase = turn->adventure->phase;
    if (phase != TR_EXPLORING) rpg_bot_stand(turn);
    if (turn->game->data->next || rpg_bot_reload_if_due(turn)) return;
    switch (phase) {
    case TR_EXPLORING: explore(turn); break;
    case TR_TALKING: converse(turn); break;
    case TR_IN_MENU: rpg_bot_use_menus(turn); break;
    case TR_FALLEN: rise_or_give_up(turn); break;
    case TR_ENDED: tr_bot_done(turn->bot); break;
    case TR_WATCHING: rpg_bot_wait(turn, 0.2f); break;
    case TR_LEAVING: break;
    }
}

void rpg_bot(tr_bot *bot, const void *state) {
    const rpg_game *game = state;
    if (rpg_phase_of(game) == RPG_TITLE) {
        tr_bot_press(bot, "play");
        return;
    }
    rpg_bot_memory *memory = tr_bot_memory(bot);
    const tr_vec3 hero = tr_node_position(game->world, game->adventure->hero);
    const rpg_turn turn = {bot, memory, game, game->adventure, game->saga, hero};
    rpg_bot_heed_options(&turn);
    keep_time(&turn);
    tr_bot_withdraw(bot);
    if (memory->tapping) {
        tr_bot_control(bot, memory->tapping, false);
        memory->tapping = NULL;
    } else if (memory->elapsed >= memory->wakes_at && !has_lost_patience(&turn)) {
        play(&turn);
    }
}

void rpg_bot_forget(void *memory) { tr_guide_destroy(((rpg_bot_memory *)memory)->guide); }
