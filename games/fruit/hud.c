// Every screen of the fruit game.
#include "game.h"

static const tr_style muted = {.tone = TR_MUTED};
static const tr_style caption = {.tone = TR_MUTED, .size = TR_TEXT_SMALL};

static bool slicing(const fruit_game *game) { return game->options->input == FRUIT_SLICE; }
static const char *best_key(const fruit_game *game) {
    return fruit_input_names[game->options->input];
}
static int kinds_in_play(const fruit_game *game) {
    return slicing(game) ? FRUIT_KINDS : FRUIT_BOMB;
}

static void price_tag(tr_ui *ui, const fruit_kind *kind) {
    tr_ui_label(ui, tr_ui_say(ui, kind->name), NULL);
    tr_ui_label(ui, tr_ui_format(ui, "%+d", kind->points),
                &(tr_style){.tone = kind->points > 0 ? TR_ACCENT : TR_BAD});
}

static const char *summary(tr_ui *ui, const fruit_rulebook *book) {
    return TR_SAY(ui, "summary", {"rounds", .number = (double)book->round_count},
                  {"seconds", .number = book->seconds});
}

static void title_screen(tr_ui *ui, const fruit_game *game) {
    for (int i = 0; i < kinds_in_play(game); i++) {
        const tr_vec3 below = tr_add(game->book->kinds[i].shown_at, tr_v3(0, -1.9f, 0));
        tr_ui_strip(ui,
                    &(tr_box){.point = &below,
                              .gap = TR_SPACE_SMALL,
                              .padding = tr_ui_on_phone(ui) ? TR_SPACE_SMALL : TR_SPACE_DEFAULT});
        price_tag(ui, &game->book->kinds[i]);
        tr_ui_end(ui);
    }
    tr_ui_title_screen(ui, tr_ui_on_phone(ui)
                               ? &(tr_box){.anchor = TR_CENTER_LEFT, .max_width = 460}
                               : &(tr_box){.width = 540, .offset = {-215, -45}});
    tr_ui_label(ui, summary(ui, game->book), &muted);
    tr_ui_divider(ui);
    tr_ui_grid(ui, 2, NULL);
    tr_ui_option(ui, game->world, "input");
    tr_ui_end(ui);
    tr_ui_label(ui, tr_ui_say(ui, slicing(game) ? "slice_summary" : "click_summary"), &caption);
    tr_ui_best(ui, game->world, best_key(game));
    tr_ui_title_screen_end(ui, game->world);
}

void fruit_rules_panel(tr_ui *ui, const void *state) {
    const fruit_game *game = state;
    const fruit_rulebook *book = game->book;
    tr_ui_label(ui, summary(ui, book), NULL);
    tr_ui_label(ui,
                TR_SAY(ui, "rules_target", {"first", .number = book->rounds[0].target},
                       {"last", .number = book->rounds[book->round_count - 1].target}),
                NULL);
    tr_ui_label(ui,
                slicing(game) ? TR_SAY(ui, "rules_slice", {"n", .number = book->combo})
                              : tr_ui_say(ui, "rules_click"),
                NULL);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_LARGE});
    for (int i = 0; i < kinds_in_play(game); i++) {
        tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE});
        tr_ui_portrait(ui, book->kinds[i].name, (tr_color){0}, 64);
        tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
        price_tag(ui, &book->kinds[i]);
        tr_ui_end(ui);
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
    if (!tr_ui_by_touch(ui)) tr_ui_label(ui, tr_ui_say(ui, "rules_keys"), &caption);
}

static void scoreboard(tr_ui *ui, const fruit_game *game) {
    const fruit_referee *referee = &game->referee;
    tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP_LEFT, .gap = TR_SPACE_MEDIUM});
    tr_ui_label(ui, TR_SAY(ui, "round", {"n", .number = referee->round}), NULL);
    const tr_style clock = {.tone = game->time_left <= FRUIT_HURRY ? TR_BAD : TR_ACCENT};
    tr_ui_icon(ui, TR_ICON_CLOCK, &clock);
    tr_ui_label(ui, tr_ui_format(ui, "%02d", (int)ceilf(game->time_left)), &clock);
    tr_ui_end(ui);

    const int target = fruit_target(referee);
    const tr_style score = {.tone = referee->score >= target ? TR_GOOD : TR_ACCENT};
    tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP, .gap = TR_SPACE_MEDIUM, .width = 380});
    tr_ui_icon(ui, referee->score >= target ? TR_ICON_CHECK : TR_ICON_STAR, &score);
    tr_ui_column(ui, &(tr_box){.width = 200});
    tr_ui_progress(ui, tr_clamp((float)referee->score / (float)target, 0, 1), &score);
    tr_ui_end(ui);
    tr_ui_text(ui, "%d / %d", referee->score, target);
    tr_ui_end(ui);

    tr_ui_corner_buttons(ui);
}

static void round_card(tr_ui *ui, const fruit_game *game) {
    const fruit_referee *referee = &game->referee;
    tr_ui_countdown(ui, game->world, &game->phase);
    tr_ui_panel(ui, &(tr_box){.offset = {0, 30}, .gap = TR_SPACE_SMALL});
    tr_ui_title(ui, TR_SAY(ui, "goal", {"round", .number = referee->round},
                           {"target", .number = fruit_target(referee)}));
    tr_ui_pips(ui, TR_ICON_STAR, referee->round - 1, (int)game->book->round_count, NULL);
    if (referee->round > 1)
        tr_ui_label(ui,
                    TR_SAY(ui, "passed", {"score", .number = game->last_score},
                           {"total", .number = referee->total}),
                    &muted);
    else
        tr_ui_label(ui, tr_ui_say(ui, slicing(game) ? "slice_summary" : "click_summary"), &muted);
    tr_ui_end(ui);
}

static void result(tr_ui *ui, const fruit_game *game) {
    const fruit_referee *referee = &game->referee;
    const bool won = game->phase.current == FRUIT_WON;
    tr_ui_result(ui, tr_ui_say(ui, won ? "won" : "lost"),
                 TR_SAY(ui, won ? "won_why" : "lost_why", {"round", .number = referee->round},
                        {"score", .number = referee->score},
                        {"target", .number = fruit_target(referee)}));
    tr_ui_pips(ui, TR_ICON_STAR, referee->round - !won, (int)game->book->round_count, NULL);
    tr_ui_label(ui, tr_ui_say(ui, "total"), &caption);
    tr_ui_score(ui, game->world, referee->total, best_key(game));
    tr_ui_result_end(ui);
}

static void time_up(tr_ui *ui) {
    tr_ui_column(ui, &(tr_box){.offset = {0, -110}});
    tr_ui_banner(ui, tr_ui_say(ui, "time_up"));
    tr_ui_end(ui);
}

void fruit_hud(tr_ui *ui, const void *state) {
    const fruit_game *game = state;
    const fruit_phase phase = (fruit_phase)game->phase.current;
    const bool over = phase == FRUIT_LOST || phase == FRUIT_WON;
    if (phase == FRUIT_TITLE) {
        title_screen(ui, game);
    } else if (over && tr_machine_seconds(game->world, &game->phase) >= FRUIT_RESULT_DELAY) {
        result(ui, game);
    } else {
        scoreboard(ui, game);
        if (phase == FRUIT_COUNTDOWN) round_card(ui, game);
        if (over) time_up(ui);
    }
}
