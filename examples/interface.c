// The interface: it is declared from the state, and sends commands that the next tick obeys.
#include <troupe/troupe.h>

typedef struct salon {
    tr_node stand, chick;
    tr_run spin;
    int hue, size, spinning;
} salon;

static void start(tr_world *world, void *state) {
    salon *game = state;
    *game = (salon){.hue = 45, .size = 3, .spinning = true};
    tr_camera_cut(world, &(tr_camera){.position = {1.2f, 1.9f, 4.6f}, .target = {1.2f, 1, 0}});
    game->stand = tr_spawn(world, "plinth", tr_v3(0, 0.2f, 0));
    const tr_node_def chick = {
        .prefab = tr_prefab(world, "chick"),
        .name = "chick",
        .parent = game->stand,
        .position = {0, 0.2f, 0},
    };
    game->chick = tr_node_create(world, &chick);
    game->spin = TR_PLAY(world, game->stand, TR_REPEAT(TR_FOREVER, TR_TURN_BY(9, {0, 360, 0})));
}

static void tick(tr_world *world, void *state) {
    salon *game = state;
    tr_command_value(world, "hue", &game->hue);
    tr_command_value(world, "size", &game->size);
    tr_command_value(world, "spin", &game->spinning);
    if (tr_command(world, "hop"))
        TR_PLAY(world, game->chick, TR_JUMP_TO(0.5f, {0, 0.2f, 0}, .height = 0.8f));

    const float scale = 0.6f + 0.3f * (float)game->size;
    tr_node_set_scale(world, game->chick, tr_v3(scale, scale, scale));
    tr_node_set_color(world, game->chick, tr_color_hsv((float)game->hue, 0.6f, 1));
    tr_run_set_speed(world, game->spin, game->spinning ? 1 : 0);
}

static void hud(tr_ui *ui, const void *state) {
    const salon *game = state;
    tr_ui_panel(ui, &(tr_box){.anchor = TR_CENTER_RIGHT, .offset = {-60, 0}, .menu = true});
    tr_ui_title(ui, "Your chick");

    tr_ui_grid(ui, 2, NULL);
    tr_ui_text(ui, "Colour");
    tr_ui_slider(ui, "hue", game->hue, 0, 360);
    tr_ui_text(ui, "Size");
    tr_ui_stepper(ui, "size", game->size, 1, 5);
    tr_ui_text(ui, "Turn");
    tr_ui_toggle(ui, "spin", game->spinning);
    tr_ui_end(ui);

    tr_ui_button(ui, "hop", &(tr_button_def){"Hop", .icon = TR_ICON_PLAY, .look = TR_PRIMARY});
    if (tr_ui_tooltip(ui, NULL)) {
        tr_ui_text(ui, "Enter presses this too");
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
    tr_ui_hint(ui, "Use the pointer, the arrow keys or a gamepad");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Interface",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(salon), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
