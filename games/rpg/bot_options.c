// The options that steer the bot, and the saving and loading that one of them asks for.
#include "bot.h"

#include <stdio.h>

static const void *named(const tr_campaign *campaign, tr_section section, const char *id) {
    return rpg_given(id) ? tr_campaign_find(campaign, section, id) : NULL;
}

bool rpg_bot_check_options(const tr_campaign *campaign, const rpg_options *options,
                           tr_error *error) {
    const tr_skill_def *build = named(campaign, TR_SKILLS, options->bot_build);
    if (rpg_given(options->bot_build) && !(build && rpg_bot_is_root(build)))
        return tr_fail(error,
                       "no tree of skills begins with '%s'; name an active skill that has "
                       "a `max_rank` and no `parent`",
                       options->bot_build);
    if (rpg_given(options->bot_ending) && !named(campaign, TR_ENDINGS, options->bot_ending))
        return tr_fail(error, "the campaign has no ending '%s'; use one of its own",
                       options->bot_ending);
    if (rpg_given(options->bot_clicks_from) && !named(campaign, TR_MAPS, options->bot_clicks_from))
        return tr_fail(error, "the campaign has no map '%s'; use one of its own",
                       options->bot_clicks_from);
    return true;
}

static const tr_skill_def *any_build(const tr_campaign *campaign, tr_random *random) {
    const tr_skill_def *chosen = NULL;
    int seen = 0;
    for (size_t i = 0; i < campaign->skills.count; i++) {
        const tr_skill_def *skill = &campaign->skills.items[i];
        if (rpg_bot_is_root(skill) && tr_random_int(random, 0, seen++) == 0) chosen = skill;
    }
    return chosen;
}

static void make_plans(const rpg_turn *turn, const rpg_options *options) {
    rpg_bot_memory *memory = turn->memory;
    const tr_campaign *campaign = turn->saga->campaign;
    tr_random *random = tr_bot_random(turn->bot);
    memory->build = named(campaign, TR_SKILLS, options->bot_build);
    if (!memory->build) memory->build = any_build(campaign, random);
    const tr_ending_def *ending = named(campaign, TR_ENDINGS, options->bot_ending);
    if (!ending && campaign->endings.count > 0)
        ending =
            &campaign->endings.items[tr_random_int(random, 0, (int)campaign->endings.count - 1)];
    memory->guide = tr_guide_create(campaign, turn->saga->seed);
    tr_guide_seek(memory->guide, ending);
}

void rpg_bot_heed_options(const rpg_turn *turn) {
    const rpg_options *options = tr_game_options(turn->game->world);
    if (!turn->memory->guide) make_plans(turn, options);
    turn->memory->only_clicks |= turn->adventure->site->map ==
                                 named(turn->saga->campaign, TR_MAPS, options->bot_clicks_from);
}

// The kinds of moment that a save must survive.
enum { AT_EASE, IN_A_FIGHT, ON_AN_ESCORT, AFTER_A_BOSS, IN_PHASE_1, IN_PHASE_2, IN_PHASE_3 };
static const char *const moment_names[] = {"at ease",
                                           "in a fight",
                                           "on an escort",
                                           "after a boss",
                                           "in a boss's first phase",
                                           "in a boss's second phase",
                                           "in a boss's later phase"};

static int moment_of(const rpg_turn *turn) {
    int moment = AT_EASE;
    for (const tr_actor *each = NULL; (each = tr_battle_next(turn->adventure->battle, each));) {
        if (each->side != TR_ENEMY_SIDE || !each->hurt_at || !each->prey) continue;
        if (each->def->boss) return each->phase < 2 ? IN_PHASE_1 + (int)each->phase : IN_PHASE_3;
        moment = IN_A_FIGHT;
    }
    const tr_enemy_def *latest = turn->memory->nemesis.latest;
    if (latest && latest->boss && tr_saga_deeds(turn->saga, TR_DEED_KILL, latest->entry.id) > 0)
        return AFTER_A_BOSS;
    return turn->memory->outing.errand.kind == TR_ERRAND_ESCORT ? ON_AN_ESCORT : moment;
}

// It reloads at random, and also soon after each kind of moment first comes on a map.
static bool is_due(const rpg_turn *turn, int interval) {
    rpg_bot_reload *reload = &turn->memory->reload;
    tr_random *random = tr_bot_random(turn->bot);
    if (reload->map != turn->adventure->site->map) reload->moments = 0;
    reload->map = turn->adventure->site->map;
    const int moment = moment_of(turn);
    const bool new = !(reload->moments & 1U << moment);
    const bool eager = moment == AFTER_A_BOSS || tr_random_int(random, 0, 20) == 0;
    if (turn->saga->clock < reload->due && !(new &&eager)) return false;
    reload->moments |= 1U << moment;
    reload->due = turn->saga->clock + tr_random_int(random, 1, 2 * interval) * TR_SECOND;
    reload->moment = moment;
    return true;
}

// It presses F5, opens the list of saves and loads that slot.
bool rpg_bot_reload_if_due(const rpg_turn *turn) {
    const rpg_options *options = tr_game_options(turn->game->world);
    rpg_bot_reload *reload = &turn->memory->reload;
    const bool exploring = turn->adventure->phase == TR_EXPLORING;
    switch (reload->stage) {
    case RPG_BOT_PLAYING:
        if (!options->bot_reloads || !exploring || !is_due(turn, options->bot_reloads))
            return false;
        rpg_bot_stand(turn);
        rpg_bot_tap(turn, "quick_save");
        reload->stage = RPG_BOT_SAVED;
        break;
    case RPG_BOT_SAVED:
        if (exploring) return tr_bot_press(turn->bot, rpg_panel_names[RPG_SAVES]);
        if (turn->game->panel != RPG_SAVES) return false;
        tr_bot_press(turn->bot, "load.1");
        reload->stage = RPG_BOT_LOADED;
        break;
    case RPG_BOT_LOADED:
        if (turn->game->panel == RPG_SAVES)
            tr_bot_stuck(turn->bot, "it cannot load the game that it has just saved");
        else
            fprintf(stderr, "The bot has reloaded on the map '%s', %s\n", reload->map->entry.id,
                    moment_names[reload->moment]);
        reload->stage = RPG_BOT_PLAYING;
        break;
    }
    return true;
}
