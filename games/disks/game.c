// The disk shooter as tr_main sees it: its options, its content and its one scene.
#include "game.h"

#include "games.h"

#include <stdio.h>

static const char *const modes[] = {"trials", "sudden_death", NULL};
static const char *const motions[] = {"kinematic", "physics", NULL};

static const tr_field option_fields[] = {
    TR_FIELD(disks_options, mode, "the rules", .names = modes, .fallback = "trials"),
    TR_FIELD(disks_options, motion, "what flies the disks", .names = motions,
             .fallback = "kinematic"),
    TR_FIELD(disks_options, disks_per_round, "in trials", .min = 1, .max = DISKS_MOST_PER_ROUND,
             .fallback = "10"),
};
static const tr_record option_record = TR_RECORD(disks_options, option_fields);

// Scores are comparable only under the same options.
disks_best_key disks_best_key_of(const disks_options *options) {
    disks_best_key key;
    snprintf(key.text, sizeof key.text, "%s.%s.%d", modes[options->mode], motions[options->motion],
             options->mode == DISKS_TRIALS ? options->disks_per_round : 0);
    return key;
}

static bool load(const tr_loading *loading, tr_error *error) {
    disks_data *data = loading->data;
    return tr_content_read(loading->content, "disks/rules.yaml", &disks_rulebook_record,
                           &data->book, error) &&
           tr_scenery_read(loading->content, "disks/scenery.yaml", loading->prefabs, &data->range,
                           error);
}

static void describe(tr_report *report, const void *state) {
    const disks_game *game = state;
    tr_report_text(report, "phase", tr_machine_name(&game->phase));
    tr_report_int(report, "round", game->referee.round);
    tr_report_int(report, "score", game->referee.score);
    tr_report_object(report, "pool");
    tr_report_int(report, "created", tr_pool_created(game->world, game->pool));
    tr_report_int(report, "active", tr_pool_active(game->world, game->pool));
    tr_report_end(report);
    tr_report_text(report, "mode", modes[game->options->mode]);
    tr_report_text(report, "motion", motions[game->options->motion]);
    tr_report_int(report, "launched", game->referee.launched);
    tr_report_int(report, "hits", game->referee.hits);
    tr_report_int(report, "needed", disks_hits_needed(&game->referee));
}

const tr_game_def disks_def = {
    .name = "disks",
    .title = "Clay Day",
    .wide = true,
    .options = &option_record,
    .folders = {"common", "disks"},
    .data_size = sizeof(disks_data),
    .load = load,
    .scene = {.state_size = sizeof(disks_game),
              .start = disks_start,
              .tick = disks_tick,
              .ui = disks_hud,
              .rules = disks_rules_panel,
              .describe = describe,
              .bot = disks_bot},
};
