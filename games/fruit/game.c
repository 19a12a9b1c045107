// The fruit game as tr_main sees it: its options, its content and its one scene.
#include "game.h"

#include "games.h"

const char *const fruit_input_names[] = {"click", "slice", NULL};

static const tr_field option_fields[] = {
    TR_FIELD(fruit_options, input, "how fruit is taken", .names = fruit_input_names,
             .fallback = "click"),
};
static const tr_record option_record = TR_RECORD(fruit_options, option_fields);

static bool load(const tr_loading *loading, tr_error *error) {
    fruit_data *data = loading->data;
    return tr_content_read(loading->content, "fruit/rules.yaml", &fruit_rulebook_record,
                           &data->book, error) &&
           tr_scenery_read(loading->content, "fruit/scenery.yaml", loading->prefabs, &data->market,
                           error);
}

static void describe(tr_report *report, const void *state) {
    const fruit_game *game = state;
    int created = 0, active = 0;
    for (int kind = 0; kind < FRUIT_KINDS; kind++) {
        created += tr_pool_created(game->world, game->pools[kind]);
        active += tr_pool_active(game->world, game->pools[kind]);
    }
    tr_report_text(report, "phase", tr_machine_name(&game->phase));
    tr_report_int(report, "round", game->referee.round);
    tr_report_int(report, "score", game->referee.score);
    tr_report_int(report, "target", fruit_target(&game->referee));
    tr_report_float(report, "time_left", game->time_left);
    tr_report_object(report, "pool");
    tr_report_int(report, "created", created);
    tr_report_int(report, "active", active);
    tr_report_end(report);
    tr_report_text(report, "input", fruit_input_names[game->options->input]);
    tr_report_int(report, "total", game->referee.total);
    tr_report_int(report, "cuts", game->referee.cuts);
}

const tr_game_def fruit_def = {
    .name = "fruit",
    .title = "Picnic Panic",
    .wide = true,
    .options = &option_record,
    .folders = {"common", "fruit"},
    .data_size = sizeof(fruit_data),
    .load = load,
    .scene = {.state_size = sizeof(fruit_game),
              .start = fruit_start,
              .tick = fruit_tick,
              .ui = fruit_hud,
              .rules = fruit_rules_panel,
              .describe = describe,
              .bot = fruit_bot},
};
