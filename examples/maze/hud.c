// The screens, declared afresh for each frame. Texts are keys in strings.yaml.
#include "game.h"

static const tr_style gold = {.tone = TR_ACCENT}, green = {.tone = TR_GOOD}, red = {.tone = TR_BAD};
static const tr_style leafy = {.color = TR_RGB(0x3f7a5a)};

static void title_screen(tr_ui *ui) {
    tr_ui_title_screen(ui, &(tr_box){.anchor = TR_CENTER_LEFT, .offset = {40, 0}});
    tr_ui_label(ui, tr_ui_say(ui, "how"), &(tr_style){.tone = TR_MUTED});
    tr_ui_best(ui, tr_ui_world(ui), "score");
    tr_ui_title_screen_end(ui, tr_ui_world(ui));
}

static tr_vec2 on_map(const garden *maze, tr_vec3 at) {
    const float width = (float)maze->side * CELL;
    return (tr_vec2){at.x / width, at.z / width};
}

static void map(tr_ui *ui, const game_state *game) {
    const tr_world *world = tr_ui_world(ui);
    const garden *maze = &game->garden;
    const float step = 1 / (float)maze->side;
    tr_ui_panel(ui,
                &(tr_box){.anchor = TR_BOTTOM_RIGHT, .padding = TR_SPACE_MEDIUM, .passive = true});
    tr_ui_canvas(ui, 150, 150);
    for (int i = 0; i < maze->side * maze->side; i++) {
        const int column = i % maze->side, row = i / maze->side;
        const tr_vec2 from = {(float)column * step, (float)row * step};
        if (maze->hedge[i]) tr_ui_patch(ui, from, (tr_vec2){from.x + step, from.y + step}, &leafy);
    }
    tr_ui_stamp(ui, on_map(maze, maze->exit), TR_ICON_HOME, 18, 0, &green);
    for (int i = 0; i < game->guard_count; i++)
        tr_ui_dot(ui, on_map(maze, tr_node_position(world, game->guards[i].node)), 7,
                  game->guards[i].mood.current == PATROL ? &gold : &red);
    tr_ui_dot(ui, on_map(maze, tr_node_position(world, game->hare.node)), 9, NULL);
    tr_ui_end(ui);
}

static void mark(tr_ui *ui, const guard *who) {
    if (who->mood.current == PATROL) return;
    const bool puzzled = who->mood.current == SEARCH;
    const tr_vec3 over = tr_add(tr_node_position(tr_ui_world(ui), who->node), tr_v3(0, 4.6f, 0));
    tr_ui_row(ui, &(tr_box){.point = &over, .passive = true});
    tr_ui_label(ui, puzzled ? "?" : "!",
                &(tr_style){TR_TEXT_TITLE, .tone = puzzled ? TR_ACCENT : TR_BAD});
    tr_ui_end(ui);
}

static void scoreboard(tr_ui *ui, const game_state *game) {
    for (int i = 0; i < game->guard_count; i++) mark(ui, &game->guards[i]);
    tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP, .gap = TR_SPACE_LARGE});
    tr_ui_label(ui, TR_SAY(ui, "maze", {"n", .number = game->level}), NULL);
    tr_ui_label(ui, TR_SAY(ui, "points", {"n", .number = game->score}), &gold);
    tr_ui_icon(ui, TR_ICON_BOLT, game->hare.rest > 0 ? NULL : &green);
    tr_ui_progress(ui, 1 - game->hare.rest / LEAP_REST, &green);
    tr_ui_end(ui);
    map(ui, game);
    tr_ui_corner_buttons(ui);
}

static void result(tr_ui *ui, const game_state *game) {
    if (tr_machine_seconds(tr_ui_world(ui), &game->phase) < RESULT_DELAY) return;
    tr_ui_result(ui, tr_ui_say(ui, "caught"), TR_SAY(ui, "reached", {"n", .number = game->level}));
    tr_ui_score(ui, tr_ui_world(ui), game->score, "score");
    tr_ui_result_end(ui);
}

void game_rules(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_label(ui, tr_ui_say(ui, "rules_guards"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_score"), NULL);
}

void game_hud(tr_ui *ui, const void *state) {
    const game_state *game = state;
    if (game->phase.current == TITLE)
        title_screen(ui);
    else if (game->phase.current == CAUGHT)
        result(ui, game);
    else
        scoreboard(ui, game);
}
