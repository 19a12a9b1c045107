// The viewer's scene: what it shows, and how the pointer turns it.
#include "viewer.h"

#include <stdio.h>

static const float turn_speed = 14; // degrees a second
static const float drag_gain = 520; // degrees to a unit of slope
static const float least_tilt = -60, most_tilt = 89, least_zoom = 0.25f, most_zoom = 12;

// The subject is built afresh, so that each clip starts from its rest.
static void show(tr_world *world, viewer *self, int subject, const char *clip) {
    const tr_node_def *def = view_subject(world, self->data, (size_t)subject);
    tr_node_destroy(world, self->stage.root);
    self->stage = view_stage_build(world, def);
    const tr_node node = self->stage.subject;
    self->subject = subject;
    self->subject_page = subject / VIEW_PAGE;
    self->clip_count = view_list_clips(world, self->data, (size_t)subject, node, self->clips);
    self->clip = view_find(self->clips, self->clip_count, clip);
    self->clip_page = (self->clip + 1) / VIEW_PAGE;
    view_stage_film(world, &self->stage, self->orbit.angle, self->orbit.tilt, self->shown_zoom);
    const tr_camera camera = tr_camera_get(world);
    tr_camera_cut(world, &camera);
    if (self->clip < 0) return;
    if (!def->model.file) tr_figure_attach(world, node, self->data->motions);
    tr_figure_play(
        world, node, self->clips[self->clip],
        &(tr_figure_pace){.fade = 0.001f, .end = self->options->still ? TR_DEFAULT_END : TR_LOOP});
}

static void start(tr_world *world, void *state) {
    viewer *self = state;
    self->options = tr_game_options(world);
    self->data = tr_game_data(world);
    self->orbit = self->data->first_orbit;
    self->shown_zoom = self->orbit.zoom;
    show(world, self, (int)self->data->first_subject, self->data->first_clip);
}

static const char *clip_name(const viewer *self) {
    return self->clip < 0 ? NULL : self->clips[self->clip];
}

static bool hand_over(tr_world *world, void *loaded, tr_error *error) {
    (void)error;
    const viewer *self = tr_world_state(world);
    view_data *data = loaded;
    const int subject =
        view_find(data->subjects, (int)data->subject_count, self->data->subjects[self->subject]);
    data->first_subject = subject < 0 ? 0 : (size_t)subject;
    data->first_orbit = self->orbit;
    snprintf(data->first_clip, sizeof data->first_clip, "%s",
             self->clip < 0 ? "" : clip_name(self));
    return true;
}

// A ray starts at the camera that it was aimed through, which may have moved since.
static tr_vec2 slope_of(tr_ray ray, tr_vec3 target) {
    const tr_view view = tr_view_of(&(tr_camera){ray.origin, .target = target}, 1, 1);
    const float ahead = tr_max(tr_dot(ray.direction, view.forward), 0.01f);
    return (tr_vec2){tr_dot(ray.direction, view.right) / ahead,
                     tr_dot(ray.direction, view.up) / ahead};
}

static void follow_drag(const tr_world *world, viewer *self) {
    size_t count = 0;
    for (const tr_input *event = tr_inputs(world, &count); count > 0; event++, count--) {
        if (event->kind == TR_INPUT_UP) self->dragging = false;
        if (event->kind != TR_INPUT_DOWN && event->kind != TR_INPUT_MOVE) continue;
        const tr_vec2 grip = slope_of(event->ray, self->stage.middle);
        if (self->dragging) {
            self->orbit.angle -= (grip.x - self->grip.x) * drag_gain;
            self->orbit.tilt -= (grip.y - self->grip.y) * drag_gain;
            self->orbit.turning = false;
        }
        self->dragging |= event->kind == TR_INPUT_DOWN;
        self->grip = grip;
    }
}

static void steer(tr_world *world, viewer *self) {
    const float seconds = tr_delta(world);
    const int keys = tr_key_held(world, TR_KEY_LEFT) - tr_key_held(world, TR_KEY_RIGHT);
    if (tr_command(world, "turn")) self->orbit.turning = !self->orbit.turning;
    if (tr_command(world, "reset")) self->orbit = view_orbit_of(self->options);
    follow_drag(world, self);
    const float speed = keys ? 120 * (float)keys : self->orbit.turning ? turn_speed : 0;
    self->orbit.angle = tr_wrap_degrees(self->orbit.angle + speed * seconds);
    self->orbit.tilt = tr_clamp(self->orbit.tilt, least_tilt, most_tilt);
    self->orbit.zoom =
        tr_clamp(self->orbit.zoom * tr_pow(1.15f, tr_clamp((float)tr_wheel(world), -50, 50)),
                 least_zoom, most_zoom);
    self->shown_zoom += (self->orbit.zoom - self->shown_zoom) * (1 - tr_exp(-14 * seconds));
    view_stage_film(world, &self->stage, self->orbit.angle, self->orbit.tilt, self->shown_zoom);
}

static void choose(tr_world *world, viewer *self) {
    const int count = (int)self->data->subject_count;
    const int step = tr_key_pressed(world, TR_KEY_DOWN) - tr_key_pressed(world, TR_KEY_UP);
    int subject = (self->subject + step + count) % count, clip = 0;
    tr_command_value(world, "prefab", &subject);
    tr_command_value(world, "prefabs", &self->subject_page);
    tr_command_value(world, "clips", &self->clip_page);
    if (subject != self->subject && subject >= 0 && subject < count)
        show(world, self, subject, clip_name(self));
    if (tr_command_value(world, "clip", &clip) && clip >= 0 && clip <= self->clip_count)
        show(world, self, self->subject, clip ? self->clips[clip - 1] : NULL);
}

static void tick(tr_world *world, void *state) {
    choose(world, state);
    steer(world, state);
    if (tr_key_pressed(world, TR_KEY_ESCAPE)) tr_scene_pop(world, NULL);
}

static void describe(tr_report *report, const void *state) {
    const viewer *self = state;
    const tr_measure *measure = &self->stage.measure;
    tr_report_text(report, "subject", self->data->subjects[self->subject]);
    tr_report_text(report, "clip", clip_name(self));
    tr_report_int(report, "triangles", (int64_t)measure->triangles);
    tr_report_vec3(report, "size", tr_sub(measure->max, measure->min));
    tr_report_float(report, "angle", self->orbit.angle);
    tr_report_float(report, "tilt", self->orbit.tilt);
    tr_report_float(report, "zoom", self->orbit.zoom);
}

// For --screenshot, which is taken as the bot ends.
static void wait_for_picture(tr_bot *bot, const void *state) {
    const viewer *self = state;
    bool *waited = tr_bot_memory(bot);
    if (*waited) tr_bot_done(bot);
    tr_bot_wait(bot, self->options->time);
    *waited = true;
}

static const tr_field option_fields[] = {
    TR_FIELD(view_options, file, "the absolute path of what to show"),
    TR_FIELD(view_options, campaign, "the folder of the campaign that it belongs to"),
    TR_FIELD(view_options, prefab, "the one to show first"),
    TR_FIELD(view_options, clip, "the clip or motion to play"),
    TR_FIELD(view_options, angle, "degrees round from its front", .min = -360, .max = 360,
             .fallback = "30"),
    TR_FIELD(view_options, tilt, "degrees above it", .min = -60, .max = 89, .fallback = "18"),
    TR_FIELD(view_options, zoom, "1 fits it", .min = 0.25, .max = 12, .fallback = "1"),
    TR_FIELD(view_options, time, "seconds into the clip, for a picture", .min = 0, .max = 3600),
    TR_FIELD(view_options, still, "whether it is for a picture, and so does not turn"),
};
static const tr_record option_record = TR_RECORD(view_options, option_fields);

static const tr_theme theme = {
    .panel = TR_RGB(0x2d374e),
    .button = TR_RGB(0x52618a),
    .ink = TR_RGB(0x11151e),
    .radius = 16,
    .spacing = 10,
    .text_sizes = {19, 15, 28, 56},
};

const tr_game_def viewer_def = {
    .name = "view",
    .theme = &theme,
    .options = &option_record,
    .data_size = sizeof(view_data),
    .load = view_load,
    .unload = view_unload,
    .hand_over = hand_over,
    .bot_state_size = sizeof(bool),
    .scene = {.state_size = sizeof(viewer),
              .start = start,
              .tick = tick,
              .ui = view_hud,
              .describe = describe,
              .bot = wait_for_picture},
};
