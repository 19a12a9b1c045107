#include "games.h"

#include <troupe/troupe.h>

static const tr_game_def *const games[] = {&disks_def};

static void tick(tr_world *world, void *state) {
    (void)state;
    for (size_t i = 0; i < TR_COUNT(games); i++)
        if (tr_command(world, games[i]->name)) tr_launch(world, games[i]->name);
}

static void menu(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_panel(ui, NULL);
    for (size_t i = 0; i < TR_COUNT(games); i++)
        tr_ui_button(ui, games[i]->name, &(tr_button_def){.text = games[i]->title});
    tr_ui_end(ui);
}

static const tr_game_def launcher = {
    .name = "launcher", .title = "Troupe", .scene = {.tick = tick, .ui = menu}};

const tr_suite_def troupe_suite = {"troupe", games, TR_COUNT(games), &launcher};
