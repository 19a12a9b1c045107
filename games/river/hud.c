// Every screen of Priests and Devils.
#include "game.h"

static const tr_style caption = {.tone = TR_MUTED, .size = TR_TEXT_SMALL};

static void say_fewest(tr_ui *ui, const river_referee *referee) {
    const int fewest = river_fewest(referee);
    if (fewest == RIVER_NO_WAY)
        tr_ui_label(ui, tr_ui_say(ui, "no_solution"), &(tr_style){TR_TEXT_SMALL, .tone = TR_BAD});
    else
        tr_ui_label(ui, TR_SAY(ui, "fewest", {"n", .number = fewest}), &caption);
}

static void level_cards(tr_ui *ui, const river_game *game) {
    const tr_vec2 window = tr_ui_view(ui)->size;
    tr_ui_panel(ui, &(tr_box){.anchor = TR_BOTTOM_RIGHT,
                              .padding = TR_SPACE_MEDIUM,
                              .gap = TR_SPACE_SMALL,
                              .menu = true});
    tr_ui_label(ui, tr_ui_say(ui, "levels"), NULL);
    tr_ui_grid(ui, window.x > 1.6f * window.y ? 6 : 4, &(tr_box){.gap = TR_SPACE_SMALL});
    for (size_t i = 0; i < game->book->level_count; i++) {
        const int stars = tr_best_of(game->world, game->book->levels[i].name).value;
        tr_ui_card(ui, tr_ui_format(ui, "level.%zu", i + 1),
                   &(tr_card_def){.box = {.padding = TR_SPACE_SMALL, .gap = TR_SPACE_NONE}});
        tr_ui_text(ui, "%zu", i + 1);
        tr_ui_pips(ui, TR_ICON_STAR, stars, RIVER_MOST_STARS,
                   &(tr_style){TR_TEXT_SMALL, .tone = TR_ACCENT});
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void title_screen(tr_ui *ui, const river_game *game) {
    const int limit = game->options->time_limit;
    tr_ui_title_screen(ui,
                       &(tr_box){.anchor = TR_CENTER_LEFT, .width = 460, .gap = TR_SPACE_SMALL});
    tr_ui_divider(ui);
    tr_ui_grid(ui, 2, &(tr_box){.gap = TR_SPACE_SMALL});
    tr_ui_option(ui, game->world, "priests");
    tr_ui_option(ui, game->world, "devils");
    tr_ui_option(ui, game->world, "seats");
    tr_ui_option(ui, game->world, "hop");
    tr_ui_column(ui, &(tr_box){.width = 140, .align = TR_ALIGN_START}); // so the slider keeps still
    tr_ui_label(ui, TR_SAY(ui, limit ? "time_limit" : "no_time_limit", {"n", .number = limit}),
                NULL);
    tr_ui_end(ui);
    tr_ui_slider(ui, "time_limit", limit, 0, limit > 300 ? RIVER_LONGEST_LIMIT : 300);
    tr_ui_end(ui);
    tr_ui_row(ui, NULL);
    say_fewest(ui, &game->referee);
    tr_ui_best(ui, game->world, river_best_key_of(&game->referee.setup).text);
    tr_ui_end(ui);
    tr_ui_title_screen_end(ui, game->world);
    level_cards(ui, game);
}

void river_rules_panel(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_label(ui, tr_ui_say(ui, "rules_cross"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_danger"), &(tr_style){.tone = TR_ACCENT});
    tr_ui_label(ui, tr_ui_say(ui, "rules_stars"), NULL);
    if (!tr_ui_by_touch(ui)) tr_ui_label(ui, tr_ui_say(ui, "rules_keys"), &caption);
}

static void scoreboard(tr_ui *ui, const river_game *game) {
    const river_referee *referee = &game->referee;
    tr_ui_panel(ui, &(tr_box){.anchor = TR_TOP_LEFT,
                              .padding = TR_SPACE_MEDIUM,
                              .gap = TR_SPACE_NONE,
                              .width = 210});
    if (game->level) {
        const char *name = tr_ui_say(ui, game->book->levels[game->level - 1].name);
        tr_ui_label(ui, tr_ui_format(ui, "%d · %s", game->level, name),
                    &(tr_style){TR_TEXT_SMALL, .tone = TR_ACCENT});
    }
    tr_ui_label(ui, TR_SAY(ui, "crossings", {"n", .number = referee->crossings}), NULL);
    say_fewest(ui, referee);
    tr_ui_label(ui, TR_SAY(ui, "seat_count", {"n", .number = referee->setup.seats}), &caption);
    if (referee->setup.time_limit) {
        const int left = (int)ceilf(river_seconds_left(referee));
        const tr_style clock = {.tone = left <= 10 ? TR_BAD : TR_PLAIN};
        tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
        tr_ui_icon(ui, TR_ICON_CLOCK, &clock);
        tr_ui_label(ui, tr_ui_format(ui, "%d:%02d", left / 60, left % 60), &clock);
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
}

// Counts those who stand on each bank, once they are too many to count at a glance.
static void tallies(tr_ui *ui, const river_game *game) {
    const river_referee *referee = &game->referee;
    if (river_people(referee) <= 8) return;
    int counts[RIVER_BOAT + 1][2] = {0};
    for (int person = 0; person < river_people(referee); person++)
        counts[river_place_of(referee, person)][river_is_priest(referee, person)]++;
    for (river_place bank = RIVER_START; bank <= RIVER_GOAL; bank++) {
        const tr_vec3 point = river_front_of(game, bank);
        tr_ui_column(ui, &(tr_box){.point = &point});
        tr_ui_label(ui,
                    TR_SAY(ui, "tally", {"priests", .number = counts[bank][true]},
                           {"devils", .number = counts[bank][false]}),
                    NULL);
        tr_ui_end(ui);
    }
}

static const char *count_of(tr_ui *ui, int count, const char *one, const char *many) {
    return TR_SAY(ui, count == 1 ? one : many, {"n", .number = count});
}

static const char *hint_text(tr_ui *ui, const river_referee *referee) {
    river_party load;
    if (!river_hint(referee, &load))
        return tr_ui_say(ui, river_fewest(referee) == RIVER_NO_WAY ? "hint_none" : "hint_undo");
    const char *priests = count_of(ui, load.priests, "one_priest", "many_priests");
    const char *devils = count_of(ui, load.devils, "one_devil", "many_devils");
    const char *crew = !load.devils    ? priests
                       : !load.priests ? devils
                                       : TR_SAY(ui, "both", {"priests", .text = priests},
                                                {"devils", .text = devils});
    return TR_SAY(ui, referee->boat == RIVER_START ? "hint_over" : "hint_back",
                  {"crew", .text = crew});
}

// NULL when there is nothing to say.
static const char *advice(tr_ui *ui, const river_game *game) {
    const river_referee *referee = &game->referee;
    if (game->solving) return tr_ui_say(ui, "solving");
    if (river_all_ferried(referee) && river_winnable(referee)) return tr_ui_say(ui, "go_ashore");
    if (game->advising) return hint_text(ui, referee);
    if (referee->crossings > 0) return NULL;
    return tr_ui_say(ui,
                     river_may_cross(referee) == RIVER_ALLOWED ? "first_crossing" : "first_click");
}

static void controls(tr_ui *ui, const river_game *game) {
    const river_referee *referee = &game->referee;
    const bool can_go = !river_busy(game) && river_may_cross(referee) == RIVER_ALLOWED;
    const char *words = advice(ui, game);
    tr_ui_panel(ui, &(tr_box){.anchor = TR_BOTTOM,
                              .max_width = 580,
                              .padding = TR_SPACE_MEDIUM,
                              .gap = TR_SPACE_SMALL});
    if (words) tr_ui_label(ui, words, &(tr_style){.tone = game->advising ? TR_ACCENT : TR_PLAIN});
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    tr_ui_button(
        ui, "undo",
        &(tr_button_def){.icon = TR_ICON_UNDO, .key = 'u', .disabled = !river_may_undo(referee)});
    tr_ui_button(ui, "hint",
                 &(tr_button_def){.icon = TR_ICON_BULB, .key = 'h', .disabled = game->solving});
    tr_ui_button(
        ui, "go",
        &(tr_button_def){
            .icon = TR_ICON_BOAT, .look = TR_PRIMARY, .key = TR_KEY_SPACE, .disabled = !can_go});
    tr_ui_button(ui, "solve",
                 &(tr_button_def){tr_ui_say(ui, game->solving ? "stop" : "solve"),
                                  game->solving ? TR_ICON_PAUSE : TR_ICON_FAST_FORWARD,
                                  .key = 's'});
    tr_ui_end(ui);
    tr_ui_end(ui);

    tr_ui_column(ui, &(tr_box){.anchor = TR_BOTTOM_RIGHT, .gap = TR_SPACE_SMALL});
    tr_ui_button(ui, "graph", &(tr_button_def){.icon = TR_ICON_GRAPH});
    tr_ui_button(ui, "camera", &(tr_button_def){.icon = TR_ICON_CAMERA});
    tr_ui_end(ui);
    tr_ui_corner_buttons(ui);
}

// A result keeps to an edge of the window, so that the banks stay in view.
static void result(tr_ui *ui, const river_game *game, tr_anchor anchor, const char *heading) {
    const float fade =
        1 - tr_smoothstep(-0.1f, 0.3f, tr_machine_seconds(game->world, &game->phase));
    tr_ui_panel(ui, &(tr_box){.anchor = anchor,
                              .padding = TR_SPACE_MEDIUM,
                              .gap = TR_SPACE_SMALL,
                              .fade = fade,
                              .menu = true});
    tr_ui_title(ui, tr_ui_say(ui, heading));
}

static void result_end(tr_ui *ui, tr_button_look restart_look) {
    tr_ui_button(ui, "restart", &(tr_button_def){.icon = TR_ICON_RESTART, .look = restart_look});
    tr_ui_button(ui, "menu", &(tr_button_def){.icon = TR_ICON_LEFT});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void loss_panel(tr_ui *ui, const river_game *game) {
    const bool late = river_judge(&game->referee) == RIVER_OUT_OF_TIME;
    result(ui, game, TR_BOTTOM, late ? "late" : "lost");
    tr_ui_label(ui, tr_ui_say(ui, late ? "late_why" : "lost_why"), &caption);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    tr_ui_button(ui, "undo",
                 &(tr_button_def){.icon = TR_ICON_UNDO, .look = TR_PRIMARY, .key = 'u'});
    result_end(ui, TR_NORMAL);
}

static void merit(tr_ui *ui, bool earned, const char *text) {
    tr_ui_icon(ui, earned ? TR_ICON_CHECK : TR_ICON_CROSS,
               &(tr_style){TR_TEXT_SMALL, .tone = earned ? TR_GOOD : TR_MUTED});
    tr_ui_label(ui, text, &(tr_style){TR_TEXT_SMALL, .tone = earned ? TR_PLAIN : TR_MUTED});
}

static void win_panel(tr_ui *ui, const river_game *game) {
    const river_referee *referee = &game->referee;
    const bool has_next = game->level && (size_t)game->level < game->book->level_count;
    result(ui, game, TR_TOP, "won");
    tr_ui_pips(ui, TR_ICON_STAR, game->stars_shown, RIVER_MOST_STARS,
               &(tr_style){TR_TEXT_TITLE, .tone = TR_ACCENT});
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    if (referee->solved) {
        tr_ui_label(ui, tr_ui_say(ui, "won_by_solver"), &caption);
    } else {
        merit(ui, true, tr_ui_say(ui, "merit_finish"));
        merit(ui, referee->crossings == river_fewest(referee), tr_ui_say(ui, "merit_fewest"));
        merit(ui, !referee->helped, tr_ui_say(ui, "merit_unaided"));
    }
    tr_ui_end(ui);
    if (!game->level) tr_ui_best(ui, game->world, river_best_key_of(&referee->setup).text);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    if (has_next)
        tr_ui_button(ui, tr_ui_format(ui, "level.%d", game->level + 1),
                     &(tr_button_def){tr_ui_say(ui, "next"), TR_ICON_PLAY, .look = TR_PRIMARY});
    result_end(ui, has_next ? TR_NORMAL : TR_PRIMARY);
}

void river_hud(tr_ui *ui, const void *state) {
    const river_game *game = state;
    const river_phase phase = (river_phase)game->phase.current;
    if (phase == RIVER_PLAYING) tallies(ui, game);
    if (phase != RIVER_TITLE) scoreboard(ui, game);
    if (game->graph_open && phase != RIVER_WON) river_graph_panel(ui, &game->referee);
    switch (phase) {
    case RIVER_TITLE: title_screen(ui, game); break;
    case RIVER_PLAYING: controls(ui, game); break;
    case RIVER_LOST: loss_panel(ui, game); break;
    case RIVER_WON: win_panel(ui, game); break;
    }
}
