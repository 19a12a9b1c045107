// Easing: the same rise in the same time, by seven different curves.
#include <troupe/troupe.h>

static const struct {
    const char *name;
    tr_ease ease;
} curves[] = {
    {"linear", TR_LINEAR},           {"quad in", TR_QUAD_IN},   {"expo out", TR_EXPO_OUT},
    {"sine in-out", TR_SINE_IN_OUT}, {"back out", TR_BACK_OUT}, {"elastic out", TR_ELASTIC_OUT},
    {"bounce out", TR_BOUNCE_OUT},
};

static tr_vec3 foot_of(size_t lane) { return tr_v3(2.2f * ((float)lane - 3), 0.2f, 0); }
static tr_color color_of(size_t lane) { return tr_color_hsv(48 * (float)lane, 0.6f, 1); }

static void start(tr_world *world, void *state) {
    (void)state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 4, 13}, .target = {0, 1.6f, 0}});
    for (size_t i = 0; i < TR_COUNT(curves); i++) {
        const tr_node_def ball = {
            .parent = tr_spawn(world, "plinth", foot_of(i)),
            .name = curves[i].name,
            .position = {0, 0.7f, 0},
            .shape = TR_SPHERE,
            .color = color_of(i),
            .gloss = 0.6f,
        };
        TR_PLAY(world, tr_node_create(world, &ball),
                TR_REPEAT(TR_FOREVER, TR_MOVE_BY(1.5f, {0, 4, 0}, .ease = curves[i].ease),
                          TR_WAIT(0.5f), TR_MOVE_BY(1.5f, {0, -4, 0}, .ease = curves[i].ease),
                          TR_WAIT(0.5f)));
    }
}

static void tick(tr_world *world, void *state) {
    (void)state;
    tr_time_scale_set(world, tr_key_held(world, TR_KEY_SPACE) ? 0.2f : 1);
}

// A curve is a plain function too. A canvas has y downward, and this leaves room to overshoot.
static tr_vec2 plot(tr_ease ease, int step) {
    const float t = (float)step / 40;
    return (tr_vec2){t, 1 - 0.7f * tr_eased(ease, t)};
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    for (size_t i = 0; i < TR_COUNT(curves); i++) {
        const tr_vec3 foot = foot_of(i);
        tr_ui_panel(ui, &(tr_box){.point = &foot,
                                  .anchor = TR_BOTTOM,
                                  .offset = {0, 30},
                                  .padding = TR_SPACE_SMALL});
        tr_ui_canvas(ui, 90, 60);
        for (int step = 0; step < 40; step++)
            tr_ui_line(ui, plot(curves[i].ease, step), plot(curves[i].ease, step + 1), 3,
                       &(tr_style){.color = color_of(i)});
        tr_ui_label(ui, curves[i].name, &(tr_style){.size = TR_TEXT_SMALL});
        tr_ui_end(ui);
    }
    tr_ui_hint(ui, "Hold Space for slow motion");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Easing",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {.start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
