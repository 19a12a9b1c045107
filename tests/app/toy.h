// A small game that uses each part of tr_main: a mole that runs past, and scenes on top of it.
#ifndef TEST_APP_TOY_H
#define TEST_APP_TOY_H

#include <troupe/troupe.h>

typedef struct toy {
    tr_world *world;
    tr_node mole;
    int level, hits, misses, wheel, result;
} toy;

static inline void toy_start(tr_world *world, void *state) {
    toy *game = state;
    game->world = world;
    game->level = ++*(int *)tr_game_data(world);
    game->mole = tr_node_create(
        world,
        &(tr_node_def){.name = "mole", .position = {-3, 1, 0}, .shape = TR_BOX, .pickable = true});
    TR_PLAY(world, game->mole, TR_REPEAT(TR_FOREVER, TR_YOYO(TR_MOVE_BY(0.25f, {6, 0, 0}))));
}

static inline void toy_ui(tr_ui *ui, const void *state) {
    tr_ui_text(ui, "Hits: %d", ((const toy *)state)->hits);
    tr_ui_button(ui, "slow", &(tr_button_def){.text = "Slow"});
}

static inline void toy_describe(tr_report *report, const void *state) {
    const toy *game = state;
    tr_report_int(report, "level", game->level);
    tr_report_int(report, "hits", game->hits);
    tr_report_int(report, "misses", game->misses);
    tr_report_int(report, "wheel", game->wheel);
    tr_report_int(report, "result", game->result);
    tr_report_float(report, "seconds", tr_to_seconds(tr_world_time(game->world)));
    tr_report_bool(report, "holding", tr_key_held(game->world, 'h'));
    tr_report_list(report, "odd");
    tr_report_text(report, NULL, "%s%n\xff");
    tr_report_float(report, NULL, NAN);
    tr_report_end(report);
}

static inline void toy_tick(tr_world *world, void *state);

static const tr_game_def toy_def = {
    .title = "Toy",
    .data_size = sizeof(int),
    .scene = {sizeof(toy), toy_start, toy_tick, .ui = toy_ui, .describe = toy_describe},
};

static inline void toy_tick(tr_world *world, void *state) {
    toy *game = state;
    game->hits += tr_clicked(world, game->mole);
    game->misses += tr_button_pressed(world, TR_LEFT) && !tr_clicked(world, game->mole);
    game->wheel += tr_wheel(world);
    tr_command_value(world, "result", &game->result);
    if (tr_command(world, "slow")) tr_time_scale_set(world, 0.25f);
    if (tr_key_pressed(world, 'n')) tr_scene_push(world, &toy_def.scene, NULL);
    if (tr_key_pressed(world, 'r'))
        tr_scene_replace(world, &toy_def.scene, &(tr_transition){.fade = 1});
    if (tr_key_pressed(world, 'b')) tr_scene_pop(world, &(tr_transition){0, "result", game->level});
    tr_allow_pause(world);
}

#endif
