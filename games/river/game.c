// Priests and Devils as tr_main sees it: its options, its content and its one scene.
#include "game.h"

#include "games.h"

#include <stdio.h>

static const char *const hops[] = {"arc", "step", NULL};
static const char *const places[] = {"start", "goal", "boat"};

static const tr_field option_fields[] = {
    TR_FIELD(river_options, priests, "how many", .min = 1, .max = RIVER_MOST_OF_A_KIND,
             .fallback = "3"),
    TR_FIELD(river_options, devils, "how many", .min = 1, .max = RIVER_MOST_OF_A_KIND,
             .fallback = "3"),
    TR_FIELD(river_options, seats, "in the boat", .min = 2, .max = RIVER_MOST_SEATS,
             .fallback = "2"),
    TR_FIELD(river_options, time_limit, "seconds, or 0 for none", .max = RIVER_LONGEST_LIMIT),
    TR_FIELD(river_options, hop, "how people board and land", .names = hops, .fallback = "arc"),
};
static const tr_record option_record = TR_RECORD(river_options, option_fields);

river_best_key river_best_key_of(const river_setup *setup) {
    river_best_key key;
    snprintf(key.text, sizeof key.text, "%d.%d.%d.%d", setup->priests, setup->devils, setup->seats,
             setup->time_limit);
    return key;
}

static bool load(const tr_loading *loading, tr_error *error) {
    river_data *data = loading->data;
    return tr_content_read(loading->content, "river/rules.yaml", &river_rulebook_record,
                           &data->book, error) &&
           tr_scenery_read(loading->content, "river/scenery.yaml", loading->prefabs, &data->valley,
                           error);
}

static void describe_solution(tr_report *report, const river_referee *referee) {
    if (river_fewest(referee) == RIVER_NO_WAY)
        tr_report_text(report, "best", NULL);
    else
        tr_report_int(report, "best", river_fewest(referee));
    river_party load;
    if (!river_hint(referee, &load)) {
        tr_report_text(report, "hint", NULL);
        return;
    }
    tr_report_object(report, "hint");
    tr_report_int(report, "priests", load.priests);
    tr_report_int(report, "devils", load.devils);
    tr_report_end(report);
}

static void describe(tr_report *report, const void *state) {
    const river_game *game = state;
    const river_referee *referee = &game->referee;
    tr_report_text(report, "phase", tr_machine_name(&game->phase));
    tr_report_bool(report, "busy", river_busy(game));
    tr_report_text(report, "boat", places[referee->boat]);
    tr_report_int(report, "crossings", referee->crossings);
    describe_solution(report, referee);
    tr_report_list(report, "people");
    for (int person = 0; person < river_people(referee); person++) {
        tr_report_object(report, NULL);
        tr_report_int(report, "node", (int64_t)tr_node_id(game->world, game->cast.people[person]));
        tr_report_text(report, "kind", river_is_priest(referee, person) ? "priest" : "devil");
        tr_report_text(report, "place", places[river_place_of(referee, person)]);
        tr_report_bool(report, "marked", !tr_node_hidden(game->world, game->cast.markers[person]));
        tr_report_end(report);
    }
    tr_report_end(report);
    tr_report_int(report, "seats", referee->setup.seats);
    tr_report_float(report, "time_left", river_seconds_left(referee));
    tr_report_int(report, "level", game->level);
    tr_report_int(report, "stars", game->phase.current == RIVER_WON ? river_stars(referee) : 0);
    tr_report_bool(report, "solving", game->solving);
}

const tr_game_def river_def = {
    .name = "river",
    .title = "Priests & Devils",
    .wide = true,
    .theme = &(const tr_theme){.text_sizes[TR_TEXT_BANNER] = 50},
    .options = &option_record,
    .folders = {"common", "river"},
    .data_size = sizeof(river_data),
    .load = load,
    .scene = {.state_size = sizeof(river_game),
              .start = river_start,
              .tick = river_tick,
              .ui = river_hud,
              .rules = river_rules_panel,
              .describe = describe,
              .bot = river_bot},
};
