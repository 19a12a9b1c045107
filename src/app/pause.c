// The pause menu: a scene like any other, so pauses are recorded and replayed.
#include <troupe/controls.h>
#include <troupe/director.h>

static bool pause_key(const tr_world *world) {
    return tr_key_pressed(world, TR_KEY_ESCAPE) || tr_key_pressed(world, 'p');
}

static void tick(tr_world *world, void *state) {
    (void)state;
    if (tr_command(world, "restart")) tr_scene_pop(world, &(tr_transition){.command = "restart"});
    if (tr_command(world, "resume") || pause_key(world)) tr_scene_pop(world, NULL);
}

static void menu(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 340});
    tr_ui_title(ui, tr_ui_say(ui, "paused"));
    tr_ui_button(ui, "resume", &(tr_button_def){.icon = TR_ICON_PLAY, .look = TR_PRIMARY});
    tr_ui_button(ui, "restart", &(tr_button_def){.icon = TR_ICON_RESTART});
    tr_ui_end(ui);
}

static void bot(tr_bot *player, const void *state) {
    (void)state;
    tr_bot_press(player, "resume");
}

void tr_allow_pause(tr_world *world) {
    static const tr_scene_def scene = {.tick = tick, .ui = menu, .bot = bot, .overlay = true};
    if (pause_key(world) || tr_command(world, "pause")) tr_scene_push(world, &scene, NULL);
}
