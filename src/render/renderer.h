// Draws a world and an interface. It needs a current GL context from creation to destruction.
#ifndef TR_RENDER_RENDERER_H
#define TR_RENDER_RENDERER_H

#include "asset/image/image.h"
#include "render/quality.h"
#include "ui/draw_list.h"

#include <troupe/world.h>

typedef struct tr_renderer tr_renderer;

typedef struct tr_frame {
    tr_world *world;           // NULL draws black
    const tr_content *content; // holds the images that the world names; may be NULL
    float moment;              // within the last tick, from 0 to 1
    int width, height;         // in pixels
    tr_quality quality;
    float render_scale;        // the world is drawn at this part of the size; default 1
    bool hard_edges;           // saves `low` the time that it takes to smooth them
    const tr_draw_list *ui;    // may be NULL
    float fade;                // 1 turns everything black
    const tr_draw_list *tools; // optional: over all that, with an atlas of its own
    bool offscreen;            // draws into a picture of its own, of any size, and not the window
} tr_frame;

typedef struct tr_render_stats {
    size_t drawn, culled;         // shapes in the camera's view, and out of it
    size_t draw_calls, triangles; // in all passes
    size_t cached_bytes;          // of meshes and textures
} tr_render_stats;

tr_renderer *tr_renderer_create(tr_error *error);
void tr_renderer_destroy(tr_renderer *renderer);
bool tr_renderer_is_software(const tr_renderer *renderer);

// Returns false if an image is missing or broken, once for each, and still draws the frame.
// A size that the driver cannot hold also returns false, with nothing drawn.
bool tr_renderer_draw(tr_renderer *renderer, const tr_frame *frame, tr_error *error);

// These tell of the last frame. Read a window's before swapping it.
tr_render_stats tr_renderer_stats(const tr_renderer *renderer);
tr_image tr_renderer_read(const tr_renderer *renderer);
bool tr_renderer_save_png(const tr_renderer *renderer, const char *path, tr_error *error);

#endif
