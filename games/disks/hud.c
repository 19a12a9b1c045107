// Every screen of the disk shooter.
#include "game.h"

static const tr_style muted = {.tone = TR_MUTED};
static const tr_style caption = {.tone = TR_MUTED, .size = TR_TEXT_SMALL};

static void title_screen(tr_ui *ui, const disks_game *game) {
    const disks_options *options = game->options;
    const bool trials = options->mode == DISKS_TRIALS;
    tr_ui_panel(ui, &(tr_box){.anchor = game->reading_rules ? TR_CENTER_LEFT : TR_CENTER,
                              .width = 520,
                              .menu = true});
    tr_ui_banner(ui, tr_ui_say(ui, "title"));
    tr_ui_label(ui, tr_ui_say(ui, "tagline"), NULL);
    tr_ui_label(ui,
                trials ? TR_SAY(ui, "trials_summary",
                                {"rounds", .number = (double)game->data->book.trial_count})
                       : tr_ui_say(ui, "sudden_death_summary"),
                &muted);
    tr_ui_divider(ui);
    tr_ui_grid(ui, 2, NULL);
    tr_ui_option(ui, game->world, "mode");
    tr_ui_option(ui, game->world, "motion");
    if (trials) tr_ui_option(ui, game->world, "disks_per_round");
    tr_ui_end(ui);
    tr_ui_button(ui, "play", &(tr_button_def){.icon = TR_ICON_PLAY, .look = TR_PRIMARY});
    tr_ui_button(ui, "rules", &(tr_button_def){.icon = TR_ICON_QUESTION, .look = TR_QUIET});
    tr_ui_end(ui);
}

static void class_legend(tr_ui *ui, const disks_rulebook *book) {
    tr_ui_grid(ui, 3, NULL);
    for (size_t i = 0; i < book->class_count; i++) {
        const disks_class *kind = &book->classes[i];
        tr_ui_icon(ui, TR_ICON_CIRCLE, &(tr_style){.color = kind->colors[0]});
        tr_ui_label(ui, tr_ui_say(ui, kind->name), NULL);
        tr_ui_label(ui, TR_SAY(ui, "points", {"n", .number = kind->points}), &muted);
    }
    tr_ui_end(ui);
}

static void rules_panel(tr_ui *ui, const disks_game *game) {
    const disks_rulebook *book = &game->data->book;
    const bool beside_title = game->phase.current == DISKS_TITLE;
    tr_ui_panel(ui, &(tr_box){.anchor = beside_title ? TR_CENTER_RIGHT : TR_CENTER, .width = 440});
    tr_ui_title(ui, tr_ui_say(ui, "rules"));
    tr_ui_label(ui, tr_ui_say(ui, "rules_shoot"), NULL);
    if (game->options->mode == DISKS_TRIALS) {
        tr_ui_label(ui,
                    TR_SAY(ui, "rules_trials", {"first", .number = book->trials[0].pass},
                           {"last", .number = book->trials[book->trial_count - 1].pass}),
                    NULL);
        class_legend(ui, book);
    } else {
        const int points = book->sudden_death.disk.points;
        tr_ui_label(ui, TR_SAY(ui, "rules_sudden_death", {"points", .number = points}), NULL);
    }
    if (game->options->motion == DISKS_PHYSICS)
        tr_ui_label(ui, tr_ui_say(ui, "rules_physics"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_keys"), &caption);
    tr_ui_button(ui, "close", &(tr_button_def){.icon = TR_ICON_CHECK, .key = TR_KEY_ESCAPE});
    tr_ui_end(ui);
}

static void scoreboard(tr_ui *ui, const disks_game *game) {
    const disks_referee *referee = &game->referee;
    const int needed = disks_hits_needed(referee);
    tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP_LEFT, .gap = TR_SPACE_LARGE});
    tr_ui_label(ui, TR_SAY(ui, "round", {"n", .number = referee->round}), NULL);
    tr_ui_label(ui, tr_ui_format(ui, "%s %d", tr_ui_say(ui, "score"), referee->score),
                &(tr_style){.tone = TR_ACCENT});
    tr_ui_end(ui);

    tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP, .gap = TR_SPACE_MEDIUM});
    tr_ui_icon(ui, referee->hits >= needed ? TR_ICON_CHECK : TR_ICON_TARGET,
               &(tr_style){.tone = referee->hits >= needed ? TR_GOOD : TR_PLAIN});
    tr_ui_label(ui,
                TR_SAY(ui, "hits", {"hits", .number = referee->hits}, {"needed", .number = needed}),
                NULL);
    tr_ui_label(ui,
                TR_SAY(ui, "left", {"n", .number = disks_in_round(referee) - referee->launched}),
                &caption);
    if (game->options->motion == DISKS_PHYSICS) {
        tr_ui_icon(ui, game->wind < 0 ? TR_ICON_LEFT : TR_ICON_WIND, &muted);
        tr_ui_label(ui, TR_SAY(ui, "wind", {"n", .number = fabsf(game->wind)}), &caption);
        tr_ui_icon(ui, game->wind > 0 ? TR_ICON_RIGHT : TR_ICON_WIND, &muted);
    }
    tr_ui_end(ui);

    tr_ui_row(ui, &(tr_box){.anchor = TR_TOP_RIGHT, .gap = TR_SPACE_SMALL});
    tr_ui_button(ui, "rules", &(tr_button_def){.text = "", .icon = TR_ICON_QUESTION});
    tr_ui_button(ui, "restart", &(tr_button_def){.text = "", .icon = TR_ICON_RESTART});
    tr_ui_button(ui, "pause", &(tr_button_def){.text = "", .icon = TR_ICON_PAUSE});
    tr_ui_end(ui);
}

static void round_card(tr_ui *ui, const disks_referee *referee) {
    tr_ui_column(ui, &(tr_box){.offset = {0, -110}});
    tr_ui_banner(ui, TR_SAY(ui, "round", {"n", .number = referee->round}));
    tr_ui_title(ui, TR_SAY(ui, "goal", {"needed", .number = disks_hits_needed(referee)},
                           {"count", .number = disks_in_round(referee)}));
    tr_ui_label(ui, tr_ui_say(ui, "start"), NULL);
    tr_ui_end(ui);
}

static void countdown(tr_ui *ui, float seconds_gone) {
    tr_ui_column(ui, &(tr_box){.offset = {0, -110},
                               .fade = tr_eased(TR_QUINT_IN, seconds_gone - floorf(seconds_gone))});
    tr_ui_banner(ui, tr_ui_format(ui, "%d", DISKS_COUNTDOWN_SECONDS - (int)seconds_gone));
    tr_ui_end(ui);
}

static void result_panel(tr_ui *ui, const disks_referee *referee, bool won) {
    tr_ui_panel(ui, &(tr_box){.width = 440});
    tr_ui_title(ui, tr_ui_say(ui, won ? "won" : "over"));
    tr_ui_label(ui,
                TR_SAY(ui, won ? "won_why" : "over_why", {"round", .number = referee->round},
                       {"hits", .number = referee->hits},
                       {"needed", .number = disks_hits_needed(referee)}),
                &muted);
    tr_ui_label(ui, tr_ui_say(ui, "score"), &caption);
    tr_ui_label(ui, tr_ui_format(ui, "%d", referee->score),
                &(tr_style){.size = TR_TEXT_BANNER, .tone = TR_ACCENT});
    tr_ui_button(ui, "restart",
                 &(tr_button_def){tr_ui_say(ui, "again"), TR_ICON_RESTART, .look = TR_PRIMARY});
    tr_ui_button(ui, "menu", &(tr_button_def){.icon = TR_ICON_HOME});
    tr_ui_end(ui);
}

void disks_hud(tr_ui *ui, const void *state) {
    const disks_game *game = state;
    const disks_phase phase = (disks_phase)game->phase.current;
    if (phase == DISKS_TITLE)
        title_screen(ui, game);
    else if (phase == DISKS_OVER || phase == DISKS_VICTORY)
        result_panel(ui, &game->referee, phase == DISKS_VICTORY);
    else
        scoreboard(ui, game);

    if (game->reading_rules)
        rules_panel(ui, game);
    else if (phase == DISKS_WAITING)
        round_card(ui, &game->referee);
    else if (phase == DISKS_COUNTDOWN)
        countdown(ui, tr_machine_seconds(game->world, &game->phase));
}
