#include <troupe/menus.h>

#include "app/director.h"
#include "ui/keyboard.h"
#include "ui/ui.h"

#include <troupe/best.h>
#include <troupe/ease.h>
#include <troupe/particles.h>
#include <troupe/sound.h>

enum { COUNTDOWN_SECONDS = 3 };

static const tr_style muted = {.tone = TR_MUTED};

const tr_world *tr_ui_world(const tr_ui *ui) { return tr_director_shown(tr_ui_player(ui))->world; }

void tr_ui_title_screen(tr_ui *ui, const tr_box *box) {
    tr_box panel = box ? *box : (tr_box){.width = 560};
    panel.menu = true;
    tr_ui_panel(ui, &panel);
    tr_ui_banner(ui, tr_ui_say(ui, "title"));
    tr_ui_label(ui, tr_ui_say(ui, "tagline"), NULL);
}

void tr_ui_title_screen_end(tr_ui *ui, const tr_world *world) {
    const tr_director *director = tr_director_of(world);
    const tr_button_look look = tr_ui_has_primary(ui) ? TR_NORMAL : TR_PRIMARY;
    tr_ui_button(ui, "play", &(tr_button_def){.icon = TR_ICON_PLAY, .look = look});
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_NONE});
    if (tr_director_shown(director)->def->rules)
        tr_ui_button(ui, "rules", &(tr_button_def){.icon = TR_ICON_QUESTION, .look = TR_QUIET});
    tr_ui_button(ui, "settings", &(tr_button_def){.icon = TR_ICON_GEAR, .look = TR_QUIET});
    if (director->assets->has_launcher)
        tr_ui_button(ui, "home", &(tr_button_def){.icon = TR_ICON_HOME, .look = TR_QUIET});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

void tr_ui_corner_buttons(tr_ui *ui) {
    tr_ui_row(ui, &(tr_box){.anchor = TR_TOP_RIGHT, .gap = TR_SPACE_SMALL});
    if (tr_director_shown(tr_ui_player(ui))->def->rules)
        tr_ui_button(ui, "rules", &(tr_button_def){.text = "", .icon = TR_ICON_QUESTION});
    tr_ui_button(ui, "restart", &(tr_button_def){.text = "", .icon = TR_ICON_RESTART});
    tr_ui_button(ui, "pause", &(tr_button_def){.text = "", .icon = TR_ICON_PAUSE});
    tr_ui_end(ui);
}

bool tr_count_down(tr_world *world, const tr_machine *machine) {
    const float gone = tr_machine_seconds(world, machine), before = gone - tr_delta(world) * 1.5f;
    const bool over = gone >= COUNTDOWN_SECONDS;
    if (over)
        tr_sound(world, "go", NULL);
    else if (floorf(before) != floorf(before + tr_delta(world)))
        tr_sound(world, "count", NULL);
    return over;
}

void tr_ui_countdown(tr_ui *ui, const tr_world *world, const tr_machine *machine) {
    const float gone = tr_machine_seconds(world, machine);
    tr_ui_column(
        ui, &(tr_box){.offset = {0, -110}, .fade = tr_eased(TR_QUINT_IN, gone - floorf(gone))});
    tr_ui_banner(ui, tr_ui_format(ui, "%d", COUNTDOWN_SECONDS - (int)gone));
    tr_ui_end(ui);
}

void tr_ui_result(tr_ui *ui, const char *heading, const char *reason) {
    tr_ui_panel(ui, &(tr_box){.width = 520});
    tr_ui_title(ui, heading);
    tr_ui_label(ui, reason, &muted);
}

void tr_ui_result_end(tr_ui *ui) {
    tr_ui_button(ui, "restart",
                 &(tr_button_def){tr_ui_say(ui, "again"), TR_ICON_RESTART, .look = TR_PRIMARY});
    tr_ui_button(ui, "menu", &(tr_button_def){.icon = TR_ICON_LEFT});
    tr_ui_end(ui);
}

static void trophy_line(tr_ui *ui, const char *text, tr_tone tone) {
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    tr_ui_icon(ui, TR_ICON_TROPHY, &(tr_style){.tone = tone});
    tr_ui_label(ui, text, &(tr_style){.tone = tone});
    tr_ui_end(ui);
}

void tr_ui_best(tr_ui *ui, const tr_world *world, const char *key) {
    const tr_best best = tr_best_of(world, key);
    if (best.exists) trophy_line(ui, TR_SAY(ui, "best", {"n", .number = best.value}), TR_ACCENT);
}

void tr_ui_score(tr_ui *ui, const tr_world *world, int score, const char *best_key) {
    tr_ui_label(ui, tr_ui_format(ui, "%d", score),
                &(tr_style){.size = TR_TEXT_BANNER, .tone = TR_ACCENT});
    if (tr_best_of(world, best_key).fresh && score > 0)
        trophy_line(ui, tr_ui_say(ui, "new_best"), TR_GOOD);
    else
        tr_ui_best(ui, world, best_key);
}

void tr_celebrate(tr_world *world) {
    static const tr_color colors[] = {TR_RGB(0xff5a3c), TR_RGB(0xffc93c), TR_RGB(0xff5fa8),
                                      TR_RGB(0x4cd3ff), TR_RGB(0x7be06a)};
    const tr_camera camera = tr_camera_get(world);
    const tr_view view = tr_view_of(&camera, 4, 3);
    const float distance = tr_distance(camera.position, camera.target) / 2;
    const float height = 2 * distance * view.slope.y; // of the view there
    for (size_t i = 0; i < 2 * TR_COUNT(colors); i++) {
        const float side = i % 2 ? 1 : -1;
        tr_burst(
            world, tr_ray_point(tr_view_ray(&view, (tr_vec2){2 + 2 * side, 2.4f}), distance),
            &(tr_particles_def){.count = 40,
                                .color = colors[i / 2],
                                .size = {height / 100, height / 50},
                                .life = {2.5f, 4},
                                .speed = {height * 0.6f, height * 2},
                                .direction = tr_sub(view.up, tr_scale(view.right, side * 0.4f)),
                                .spread = 28,
                                .gravity = height / 2,
                                .drag = 2});
    }
}
