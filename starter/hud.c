// The screens, declared afresh for each frame. Texts are keys in strings.yaml.
#include "game.h"

static void title_screen(tr_ui *ui, const game_state *game) {
    tr_ui_title_screen(ui, NULL);
    tr_ui_label(ui, tr_ui_say(ui, "how"), &(tr_style){.tone = TR_MUTED});
    tr_ui_best(ui, game->world, "stars");
    tr_ui_title_screen_end(ui, game->world);
}

static void scoreboard(tr_ui *ui, const game_state *game) {
    const tr_style gold = {.tone = TR_ACCENT};
    tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP, .gap = TR_SPACE_LARGE});
    tr_ui_label(ui, TR_SAY(ui, "stars", {"n", .number = game->score}), &gold);
    tr_ui_pips(ui, TR_ICON_SHIELD, game->lives, LIVES, &(tr_style){.tone = TR_GOOD});
    tr_ui_label(ui, TR_SAY(ui, "seconds", {"n", .number = ceilf(game->time_left)}), NULL);
    tr_ui_end(ui);
}

static void result(tr_ui *ui, const game_state *game) {
    tr_ui_result(ui, tr_ui_say(ui, game->lives > 0 ? "won" : "lost"), tr_ui_say(ui, "gathered"));
    tr_ui_score(ui, game->world, game->score, "stars");
    tr_ui_result_end(ui);
}

void game_hud(tr_ui *ui, const void *state) {
    const game_state *game = state;
    switch (game->phase) {
    case TITLE: title_screen(ui, game); break;
    case PLAYING: scoreboard(ui, game); break;
    case OVER: result(ui, game); break;
    }
}
