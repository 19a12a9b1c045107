// Every screen of the disk shooter.
#include "game.h"

static const tr_style muted = {.tone = TR_MUTED};
static const tr_style caption = {.tone = TR_MUTED, .size = TR_TEXT_SMALL};

static void class_legend(tr_ui *ui, const disks_rulebook *book) {
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_LARGE});
    for (size_t i = 0; i < book->class_count; i++) {
        const disks_class *kind = &book->classes[i];
        tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
        tr_ui_portrait(ui, tr_ui_format(ui, "%s_icon", kind->name), kind->colors[0], 52);
        tr_ui_label(ui, tr_ui_say(ui, kind->name), NULL);
        tr_ui_label(ui, tr_ui_format(ui, "%+d", kind->points), &(tr_style){.tone = TR_ACCENT});
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
}

static void title_screen(tr_ui *ui, const disks_game *game) {
    const disks_options *options = game->options;
    const bool trials = options->mode == DISKS_TRIALS;
    tr_ui_title_screen(ui, NULL);
    tr_ui_label(ui,
                trials ? TR_SAY(ui, "trials_summary",
                                {"rounds", .number = (double)game->data->book.trial_count})
                       : tr_ui_say(ui, "sudden_death_summary"),
                &muted);
    if (trials) class_legend(ui, &game->data->book);
    tr_ui_divider(ui);
    tr_ui_grid(ui, 2, NULL);
    tr_ui_option(ui, game->world, "mode");
    tr_ui_option(ui, game->world, "motion");
    if (trials) tr_ui_option(ui, game->world, "disks_per_round");
    tr_ui_end(ui);
    tr_ui_best(ui, game->world, disks_best_key_of(options).text);
    tr_ui_title_screen_end(ui, game->world);
}

void disks_rules_panel(tr_ui *ui, const void *state) {
    const disks_game *game = state;
    const disks_rulebook *book = &game->data->book;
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
    if (!tr_ui_by_touch(ui)) tr_ui_label(ui, tr_ui_say(ui, "rules_keys"), &caption);
}

static void scoreboard(tr_ui *ui, const disks_game *game) {
    const disks_referee *referee = &game->referee;
    const int needed = disks_hits_needed(referee);
    tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP_LEFT, .gap = TR_SPACE_LARGE});
    tr_ui_label(ui, TR_SAY(ui, "round", {"n", .number = referee->round}), NULL);
    tr_ui_label(ui, TR_SAY(ui, "score", {"n", .number = referee->score}),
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

    tr_ui_corner_buttons(ui);
}

static void rounds_passed(tr_ui *ui, const disks_referee *referee, int passed) {
    if (referee->mode == DISKS_TRIALS)
        tr_ui_pips(ui, TR_ICON_STAR, passed, (int)referee->book->trial_count, NULL);
}

// A click anywhere starts the round, on the card too.
static void round_card(tr_ui *ui, const disks_referee *referee) {
    tr_ui_column(ui, &(tr_box){.offset = {0, tr_ui_on_phone(ui) ? 0 : -90}, .passive = true});
    tr_ui_banner(ui, TR_SAY(ui, "round", {"n", .number = referee->round}));
    tr_ui_panel(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    tr_ui_title(ui, TR_SAY(ui, "goal", {"needed", .number = disks_hits_needed(referee)},
                           {"count", .number = disks_in_round(referee)}));
    rounds_passed(ui, referee, referee->round - 1);
    tr_ui_label(ui, tr_ui_say(ui, "start"), &muted);
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void result_panel(tr_ui *ui, const disks_game *game, bool won) {
    const disks_referee *referee = &game->referee;
    tr_ui_result(ui, tr_ui_say(ui, won ? "won" : "over"),
                 TR_SAY(ui, won ? "won_why" : "over_why", {"round", .number = referee->round},
                        {"hits", .number = referee->hits},
                        {"needed", .number = disks_hits_needed(referee)}));
    rounds_passed(ui, referee, referee->round - !won);
    tr_ui_score(ui, game->world, referee->score, disks_best_key_of(game->options).text);
    tr_ui_result_end(ui);
}

void disks_hud(tr_ui *ui, const void *state) {
    const disks_game *game = state;
    const disks_phase phase = (disks_phase)game->phase.current;
    if (phase == DISKS_TITLE)
        title_screen(ui, game);
    else if (phase == DISKS_OVER || phase == DISKS_VICTORY)
        result_panel(ui, game, phase == DISKS_VICTORY);
    else
        scoreboard(ui, game);
    if (phase == DISKS_WAITING) round_card(ui, &game->referee);
    if (phase == DISKS_COUNTDOWN) tr_ui_countdown(ui, game->world, &game->phase);
}
