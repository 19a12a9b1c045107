#include "render/renderer.h"

#include "core/require.h"
#include "render/overlay.h"
#include "render/stage.h"
#include "scene/world.h"

struct tr_renderer {
    tr_gpu gpu;
    tr_stage stage;
    tr_overlay overlay, tools;
    tr_target offscreen;
    GLint largest_side;

    // The last frame's.
    GLuint framebuffer;
    int width, height;
};

static bool names_software(const char *driver) {
    static const char *const marks[] = {"llvmpipe", "softpipe", "SwiftShader", "Software"};
    for (size_t i = 0; driver && i < TR_COUNT(marks); i++)
        if (strstr(driver, marks[i])) return true;
    return false;
}

tr_renderer *tr_renderer_create(tr_error *error) {
    if (epoxy_gl_version() < (epoxy_is_desktop_gl() ? 33 : 30)) {
        tr_fail(error, "the graphics driver lacks OpenGL 3.3 and ES 3.0; install a newer one");
        return NULL;
    }
    tr_renderer *renderer = TR_NEW(tr_renderer);
    renderer->gpu.is_software = names_software((const char *)glGetString(GL_RENDERER));
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &renderer->largest_side);
    tr_gpu_init(&renderer->gpu);
    return renderer;
}

void tr_renderer_destroy(tr_renderer *renderer) {
    if (!renderer) return;
    tr_stage_free(&renderer->stage);
    tr_overlay_free(&renderer->overlay);
    tr_overlay_free(&renderer->tools);
    tr_target_free(&renderer->offscreen);
    tr_gpu_free(&renderer->gpu);
    free(renderer);
}

bool tr_renderer_is_software(const tr_renderer *renderer) { return renderer->gpu.is_software; }

static void use_output(tr_renderer *renderer, const tr_frame *frame) {
    const int width = renderer->width = frame->width, height = renderer->height = frame->height;
    if (frame->offscreen)
        tr_target_use(&renderer->offscreen,
                      (tr_target_def){.width = width, .height = height, .color = true});
    renderer->framebuffer = frame->offscreen ? renderer->offscreen.framebuffer : 0;
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->framebuffer);
    glViewport(0, 0, width, height);
}

// The place for effects on the whole picture.
static void present(tr_gpu *gpu, const tr_target *picture, const tr_frame *frame) {
    if (!picture) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    } else if (frame->quality == TR_QUALITY_LOW && !frame->hard_edges &&
               picture->def.width == frame->width && picture->def.height == frame->height) {
        tr_gpu_bind_filtered(picture->color, GL_NEAREST, GL_NEAREST);
        tr_gpu_use(gpu, TR_PROGRAM_SMOOTH_EDGES);
        tr_gpu_draw_squares(gpu, 1);
    } else {
        tr_target_copy(picture, GL_COLOR_BUFFER_BIT, frame->width, frame->height);
    }
}

bool tr_renderer_draw(tr_renderer *renderer, const tr_frame *frame, tr_error *error) {
    TR_REQUIRE((unsigned)frame->quality < TR_QUALITY_COUNT, "no such quality");
    TR_REQUIRE(frame->width > 0 && frame->height > 0, "a frame needs a width and a height");
    if (frame->width > renderer->largest_side || frame->height > renderer->largest_side)
        return tr_fail(error, "cannot draw %d by %d pixels; keep each side to %d", frame->width,
                       frame->height, renderer->largest_side);
    tr_gpu *gpu = &renderer->gpu;
    gpu->stats = (tr_render_stats){0};
    gpu->flushed = 0;
    gpu->trouble.text[0] = 0;
    const bool opens_run = renderer->width == 0 && frame->ui && frame->ui->may_lag;
    if (frame->world && (frame->fade >= 1 || opens_run)) // no one sees such a frame take longer
        tr_cache_prepare(&renderer->stage.cache, &frame->world->forms);

    const tr_target *picture = frame->world ? tr_stage_draw(&renderer->stage, gpu, frame) : NULL;
    use_output(renderer, frame);
    present(gpu, picture, frame);
    tr_overlay_draw(&renderer->overlay, gpu, &renderer->stage.cache, frame);
    if (frame->tools)
        tr_overlay_draw(
            &renderer->tools, gpu, &renderer->stage.cache,
            &(tr_frame){.width = frame->width, .height = frame->height, .ui = frame->tools});
    gpu->stats.cached_bytes = tr_cache_sweep(&renderer->stage.cache);
    if (tr_gpu_troubled(gpu)) *error = gpu->trouble;
    return !tr_gpu_troubled(gpu);
}

tr_render_stats tr_renderer_stats(const tr_renderer *renderer) { return renderer->gpu.stats; }

// GL's rows run upward, and a frame's alpha means nothing.
static void make_upright_and_opaque(const tr_image *image) {
    const size_t width = (size_t)image->width, height = (size_t)image->height;
    for (size_t row = 0; row < (height + 1) / 2; row++)
        for (size_t x = 0; x < width; x++) {
            tr_pixel *upper = &image->pixels[row * width + x];
            tr_pixel *lower = &image->pixels[(height - 1 - row) * width + x];
            const tr_pixel kept = *upper;
            *upper = *lower;
            *lower = kept;
            upper->a = lower->a = 255;
        }
}

tr_image tr_renderer_read(const tr_renderer *renderer) {
    TR_REQUIRE(renderer->width > 0, "no frame has been drawn");
    const size_t count = (size_t)renderer->width * (size_t)renderer->height;
    const tr_image image = {tr_allocate(count, sizeof(tr_pixel)), renderer->width,
                            renderer->height};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->framebuffer);
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    make_upright_and_opaque(&image);
    return image;
}

bool tr_renderer_save_png(const tr_renderer *renderer, const char *path, tr_error *error) {
    const tr_image image = tr_renderer_read(renderer);
    const bool saved = tr_image_save_png(&image, path, error);
    free(image.pixels);
    return saved;
}
