#include "app/overlays.h"

#include "app/options.h"

#include <string.h>
#include <troupe/controls.h>
#include <troupe/menus.h>

const tr_transition tr_menu_fade = {.fade = 0.36f};

void tr_overlay_start(tr_world *world, void *state) {
    *(tr_director **)state = tr_director_of(world);
}
static const tr_director *director_in(const void *state) { return *(tr_director *const *)state; }

void tr_overlay_close_on_escape(tr_world *world, void *state) {
    (void)state;
    if (tr_command(world, "close") || tr_key_pressed(world, TR_KEY_ESCAPE))
        tr_scene_pop(world, NULL);
}

void tr_overlay_bot(tr_bot *bot, const void *state) {
    (void)state;
    tr_bot_key(bot, TR_KEY_ESCAPE);
}

#define OVERLAY(tick_fn, ui_fn)                                                                 \
    {                                                                                           \
        sizeof(tr_director *), tr_overlay_start, tick_fn, .ui = (ui_fn), .bot = tr_overlay_bot, \
                                                          .overlay = true                       \
    }

static void settings_panel(tr_ui *ui, const void *state) {
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 640});
    tr_ui_title(ui, tr_ui_say(ui, "settings"));
    tr_ui_grid(ui, 2, NULL);
    for (size_t i = 0; i < tr_settings_record.field_count; i++)
        tr_ui_field(ui, &tr_settings_record.fields[i], &director_in(state)->profile->settings);
    const tr_game_def *game = director_in(state)->assets->game;
    for (size_t i = 0; i < TR_COUNT(game->preferences) && game->preferences[i]; i++)
        tr_ui_option(ui, tr_director_top(director_in(state))->world, game->preferences[i]);
    tr_ui_end(ui);
    tr_ui_divider(ui);
    if (game->control_count > 0 && !tr_ui_by_touch(ui)) tr_ui_button(ui, "bindings", NULL);
    tr_ui_button(ui, "close", &(tr_button_def){.icon = TR_ICON_CHECK, .look = TR_PRIMARY});
    tr_ui_end(ui);
}

static void in_settings(tr_world *world, void *state) {
    tr_options_apply(world);
    if (tr_command(world, "bindings") && director_in(state)->depth < TR_MAX_SCENES)
        tr_scene_push(world, &tr_bindings_scene, NULL);
    tr_overlay_close_on_escape(world, state);
}

const tr_scene_def tr_settings_scene = OVERLAY(in_settings, settings_panel);

// The button that opened the rules closes them.
static void rules_panel(tr_ui *ui, const void *state) {
    const tr_scene *game = tr_director_shown(director_in(state));
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 620});
    tr_ui_title(ui, tr_ui_say(ui, "rules"));
    game->def->rules(ui, game->state);
    tr_ui_button(ui, "rules",
                 &(tr_button_def){tr_ui_say(ui, "got_it"), TR_ICON_CHECK, .look = TR_PRIMARY});
    tr_ui_end(ui);
}

static const tr_scene_def rules_scene = OVERLAY(tr_overlay_close_on_escape, rules_panel);

static bool pause_key(const tr_world *world) {
    const bool plain_keys = tr_director_of(world)->assets->game->control_count == 0;
    return tr_key_pressed(world, TR_KEY_ESCAPE) || (plain_keys && tr_key_pressed(world, 'p'));
}

static void paused(tr_world *world, void *state) {
    const tr_scene *game = tr_director_shown(director_in(state));
    if (game->def->paused) game->def->paused(world, game->state);
    if (tr_command(world, "restart")) tr_scene_pop(world, &(tr_transition){.command = "restart"});
    if (tr_command(world, "resume") || pause_key(world)) tr_scene_pop(world, NULL);
}

static void pause_panel(tr_ui *ui, const void *state) {
    const bool has_launcher = director_in(state)->assets->has_launcher;
    const tr_scene *game = tr_director_shown(director_in(state));
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 360});
    tr_ui_title(ui, tr_ui_say(ui, "paused"));
    tr_ui_button(ui, "resume", &(tr_button_def){.icon = TR_ICON_PLAY, .look = TR_PRIMARY});
    if (game->def->pause_ui) game->def->pause_ui(ui, game->state);
    tr_ui_button(ui, "restart", &(tr_button_def){.icon = TR_ICON_RESTART});
    tr_ui_button(ui, "settings", &(tr_button_def){.icon = TR_ICON_GEAR});
    tr_ui_button(ui, "menu", &(tr_button_def){.icon = TR_ICON_LEFT});
    if (has_launcher) tr_ui_button(ui, "home", &(tr_button_def){.icon = TR_ICON_HOME});
    tr_ui_end(ui);
}

const tr_scene_def tr_pause_scene = OVERLAY(paused, pause_panel);

void tr_allow_pause(tr_world *world) {
    if (pause_key(world) || tr_command(world, "pause")) tr_scene_push(world, &tr_pause_scene, NULL);
}

void tr_menus_obey(tr_director *director, const char *command) {
    const tr_scene_def *top = tr_director_top(director)->def;
    const bool room = director->depth < TR_MAX_SCENES && top != &tr_settings_scene;
    if (strcmp(command, "rules") == 0 && top == &rules_scene)
        tr_director_change(director, (tr_scene_change){.pops = 1}, NULL);
    else if (strcmp(command, "rules") == 0 && room && tr_director_shown(director)->def->rules)
        tr_director_change(director, (tr_scene_change){.pushes = &rules_scene}, NULL);
    else if (strcmp(command, "settings") == 0 && room)
        tr_director_change(director, (tr_scene_change){.pushes = &tr_settings_scene}, NULL);
    else if (strcmp(command, "menu") == 0)
        tr_director_change(
            director,
            (tr_scene_change){.pops = director->depth, .pushes = &director->assets->game->scene},
            &tr_menu_fade);
    else if (strcmp(command, "home") == 0)
        tr_director_change(director, (tr_scene_change){.launches = ""}, &tr_menu_fade);
    else if (strcmp(command, "quit") == 0)
        tr_director_change(director, (tr_scene_change){.pops = director->depth}, NULL);
}
