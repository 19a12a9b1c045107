// The front door: a card for each game, over an evening landscape.
#include "games.h"

#include <troupe/troupe.h>

static const tr_game_def *const games[] = {&disks_def, &fruit_def, &river_def, &rpg_def};

static void start(tr_world *world, void *state) {
    (void)state;
    tr_music(world, "launcher");
    const tr_node dolly = tr_node_create(world, &(tr_node_def){.position = {-2, 0, 0}});
    TR_PLAY(world, dolly,
            TR_REPEAT(TR_FOREVER, TR_YOYO(TR_MOVE_BY(30, {4, 0, 0}, .ease = TR_SINE_IN_OUT))));
    tr_rig_follow(world, &(tr_follow_def){dolly, .camera = {{0, 6, 30}, .target = {0, 7.5f, 0}}},
                  0);
}

static void tick(tr_world *world, void *state) {
    (void)state;
    for (size_t i = 0; i < TR_COUNT(games); i++)
        if (tr_command(world, games[i]->name)) tr_launch(world, games[i]->name);
}

static void card(tr_ui *ui, const char *game, tr_key shortcut) {
    tr_ui_card(ui, game,
               &(tr_card_def){{.width = 280, .gap = TR_SPACE_SMALL, .padding = TR_SPACE_MEDIUM},
                              .key = shortcut});
    tr_ui_picture(ui, tr_ui_format(ui, "launcher/%s.jpg", game), 256, 180);
    tr_ui_label(ui, tr_ui_say(ui, game), &(tr_style){.tone = TR_ACCENT});
    tr_ui_label(ui, tr_ui_say(ui, tr_ui_format(ui, "%s_blurb", game)),
                &(tr_style){.size = TR_TEXT_SMALL});
    tr_ui_end(ui);
}

static void menu(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_LARGE, .align = TR_ALIGN_CENTER});
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE});
    tr_ui_banner(ui, tr_ui_say(ui, "title"));
    tr_ui_label(ui, tr_ui_say(ui, "tagline"), NULL);
    tr_ui_end(ui);
    const tr_vec2 window = tr_ui_view(ui)->size;
    tr_ui_grid(ui, window.x < window.y ? 2 : TR_COUNT(games), &(tr_box){.gap = TR_SPACE_MEDIUM});
    for (size_t i = 0; i < TR_COUNT(games); i++) card(ui, games[i]->name, (tr_key)('1' + i));
    tr_ui_end(ui);
    tr_ui_row(ui, NULL);
    tr_ui_button(ui, "settings", &(tr_button_def){.icon = TR_ICON_GEAR});
    tr_ui_button(ui, "quit", &(tr_button_def){.icon = TR_ICON_POWER});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void describe(tr_report *report, const void *state) {
    (void)state;
    tr_report_text(report, "phase", "launcher");
}

static const tr_game_def launcher = {
    .name = "launcher",
    .title = "Troupe",
    .folders = {"common", "launcher"},
    .scenery = "launcher/scenery.yaml",
    .scene = {.start = start, .tick = tick, .ui = menu, .describe = describe},
};

const tr_suite_def troupe_suite = {"troupe", games, TR_COUNT(games), .launcher = &launcher};
