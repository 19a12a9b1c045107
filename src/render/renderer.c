#include "render/renderer.h"

#include "core/memory.h"

#include <epoxy/gl.h>
#include <troupe/sky.h>

struct tr_renderer {
    int width, height;
};

tr_renderer *tr_renderer_create(tr_error *error) {
    if (epoxy_gl_version() >= 30) return TR_NEW(tr_renderer);
    tr_fail(error, "OpenGL is too old; install a newer graphics driver");
    return NULL;
}

void tr_renderer_destroy(tr_renderer *renderer) { free(renderer); }

bool tr_renderer_is_software(const tr_renderer *renderer) {
    return renderer && strstr((const char *)glGetString(GL_RENDERER), "llvmpipe");
}

bool tr_renderer_draw(tr_renderer *renderer, const tr_frame *frame, tr_error *error) {
    *renderer = (tr_renderer){frame->width, frame->height};
    const tr_color color = frame->world ? tr_sky_get(frame->world).horizon : (tr_color){0};
    glClearColor(color.r, color.g, color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return glGetError() == GL_NO_ERROR || tr_fail(error, "OpenGL failed; update its driver");
}

tr_render_stats tr_renderer_stats(const tr_renderer *renderer) {
    (void)renderer;
    return (tr_render_stats){0};
}

tr_image tr_renderer_read(const tr_renderer *renderer) {
    const size_t count = (size_t)renderer->width * (size_t)renderer->height;
    tr_image image = {tr_allocate(count, sizeof(tr_pixel)), renderer->width, renderer->height};
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    return image;
}

bool tr_renderer_save_png(const tr_renderer *renderer, const char *path, tr_error *error) {
    const tr_image image = tr_renderer_read(renderer);
    const bool saved = tr_image_save_png(&image, path, error);
    free(image.pixels);
    return saved;
}
