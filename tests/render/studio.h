// An offscreen renderer, a world to draw in it, and assertions on the pixels.
#ifndef TEST_RENDER_STUDIO_H
#define TEST_RENDER_STUDIO_H

#include "platform/window.h"
#include "render/renderer.h"
#include "support/test.h"

#include <epoxy/gl.h>
#include <stdlib.h>
#include <troupe/camera.h>
#include <troupe/node.h>
#include <troupe/sky.h>

enum { STUDIO_SIDE = 128 };

static struct {
    tr_window *window;
    tr_renderer *renderer;
    tr_frame frame;
    tr_image image;
} studio;

static inline int open_studio_as(bool es) {
    tr_error error;
    studio.window = tr_window_open(
        &(tr_window_def){.width = STUDIO_SIDE, .height = STUDIO_SIDE, .offscreen = true, .es = es},
        &error);
    studio.renderer = studio.window ? tr_renderer_create(&error) : NULL;
    if (!studio.renderer) print_error("%s\n", error.text);
    return !studio.renderer;
}

static inline int open_gl_studio(void **fixture __attribute__((unused))) {
    return open_studio_as(false);
}

static inline int open_es_studio(void **fixture __attribute__((unused))) {
    return open_studio_as(true) || epoxy_is_desktop_gl();
}

static inline int close_studio(void **fixture __attribute__((unused))) {
    if (studio.frame.world) tr_world_destroy(studio.frame.world);
    free(studio.image.pixels);
    tr_renderer_destroy(studio.renderer);
    tr_window_close(studio.window);
    memset(&studio, 0, sizeof studio);
    return 0;
}

// Replaces the last world with an empty one, whose origin is seen from `eye`.
static inline tr_world *new_scene(tr_vec3 eye) {
    if (studio.frame.world) tr_world_destroy(studio.frame.world);
    studio.frame = (tr_frame){.world = tr_world_create(NULL),
                              .moment = 1,
                              .width = STUDIO_SIDE,
                              .height = STUDIO_SIDE,
                              .offscreen = true};
    tr_camera_cut(studio.frame.world, &(tr_camera){.position = eye, .min_aspect = 1});
    return studio.frame.world;
}

#define ADD(...) tr_node_create(studio.frame.world, &(tr_node_def){__VA_ARGS__})
#define EACH_QUALITY(quality) \
    for (tr_quality quality = TR_QUALITY_LOW; (quality) < TR_QUALITY_COUNT; (quality)++)

static inline bool try_to_shoot(tr_error *error) {
    const bool drawn = tr_renderer_draw(studio.renderer, &studio.frame, error);
    free(studio.image.pixels);
    studio.image = tr_renderer_read(studio.renderer);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return drawn;
}

static inline tr_render_stats shoot(tr_quality quality) {
    tr_error error;
    studio.frame.quality = quality;
    if (!try_to_shoot(&error)) fail_msg("%s", error.text);
    return tr_renderer_stats(studio.renderer);
}

// Red, green and blue, from 0 to 255.
static inline tr_vec3 pixel(int x, int y) {
    const tr_pixel found = studio.image.pixels[y * studio.image.width + x];
    return tr_v3(found.r, found.g, found.b);
}

static inline tr_vec3 seen_at(float x, float y, float z) {
    const tr_camera camera = tr_camera_get(studio.frame.world);
    const tr_view view = tr_view_of(&camera, studio.image.width, studio.image.height);
    tr_vec2 at = {0};
    assert_true(tr_view_project(&view, tr_v3(x, y, z), &at));
    return pixel((int)at.x, (int)at.y);
}

static inline tr_vec3 rgb(int hex) {
    return tr_v3((float)(hex >> 16), (float)(hex >> 8 & 255), (float)(hex & 255));
}

enum { DEFAULT_HORIZON = 0xd3e8f0 };

// With no light, a glow of 1 shows any colour below the filmic knee exactly.
static inline void put_out_the_lights(void) {
    tr_sky_set(studio.frame.world, &(tr_sky){.sun_strength = 1e-6f, .ambient = 1e-6f});
}

#endif
