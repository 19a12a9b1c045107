#include "render/overlay.h"

#include "render/lens.h"

#define LARGE_BOX 3000.0f    // in pixels
enum { FRAME_CORNERS = 10 }; // as in ui.glsl

static const tr_attribute quad_layout[] = {
    {4, GL_FLOAT, offsetof(tr_quad, rect)},   {4, GL_FLOAT, offsetof(tr_quad, source)},
    {4, GL_FLOAT, offsetof(tr_quad, top)},    {4, GL_FLOAT, offsetof(tr_quad, bottom)},
    {4, GL_FLOAT, offsetof(tr_quad, radius)},
};

static void update_atlas(tr_overlay *overlay, const tr_atlas *atlas) {
    const tr_atlas *held = &overlay->atlas;
    if (!atlas->texels || (atlas->texels == held->texels && atlas->revision == held->revision &&
                           atlas->width == held->width && atlas->height == held->height))
        return;
    overlay->atlas = *atlas;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlas->width, atlas->height, 0, GL_RED, GL_UNSIGNED_BYTE,
                 atlas->texels);
}

static void draw_quads(tr_gpu *gpu, tr_program program, const tr_quad *quads, size_t count) {
    if (count == 0) return;
    tr_gpu_use(gpu, program);
    tr_gpu_stream(gpu, quads, count * sizeof *quads);
    tr_gpu_point(gpu, 0, quad_layout, TR_COUNT(quad_layout), sizeof *quads, 0, true);
    tr_gpu_draw_strips(gpu, program == TR_PROGRAM_UI_BOXES ? FRAME_CORNERS : 4, count);
    tr_gpu_point(gpu, 0, NULL, 0, 0, 0, false);
}

static bool is_large_box(const tr_quad *quad) {
    const float margin = 2 * quad->blur;
    return quad->source.width <= 0 &&
           (quad->rect.width + margin) * (quad->rect.height + margin) > LARGE_BOX;
}

// Software takes both sides of a branch, so large boxes have a program that knows of no glyphs.
static void draw_plain_quads(tr_gpu *gpu, const tr_quad *quads, size_t count) {
    for (size_t start = 0, end = 0; start < count; start = end) {
        const bool boxes = is_large_box(&quads[start]);
        while (++end < count && (boxes ? quads[end].source.width <= 0 : !is_large_box(&quads[end])))
            continue;
        draw_quads(gpu, boxes ? TR_PROGRAM_UI_BOXES : TR_PROGRAM_UI, &quads[start], end - start);
    }
}

// Each picture and portrait takes a call of its own. One that cannot be had is left out.
static void draw_list(tr_overlay *overlay, tr_gpu *gpu, tr_cache *cache, const tr_frame *frame) {
    const tr_quad *quads = frame->ui->quads;
    size_t start = 0;
    for (size_t i = 0; i < frame->ui->count; i++) {
        if (!quads[i].image && !quads[i].prefab) continue;
        draw_plain_quads(gpu, &quads[start], i - start);
        tr_quad quad = quads[i];
        const GLuint picture = quad.prefab
                                   ? tr_gallery_find(&overlay->gallery, frame, &quad)
                                   : tr_cache_texture(cache, gpu, frame->content, quad.image);
        glBindTexture(GL_TEXTURE_2D, picture);
        if (picture) draw_quads(gpu, TR_PROGRAM_UI_PICTURE, &quad, 1);
        glBindTexture(GL_TEXTURE_2D, overlay->texture);
        start = i + 1;
    }
    draw_plain_quads(gpu, &quads[start], frame->ui->count - start);
}

void tr_overlay_draw(tr_overlay *overlay, tr_gpu *gpu, tr_cache *cache, const tr_frame *frame) {
    const float width = (float)frame->width, height = (float)frame->height;
    const tr_uniforms uniforms = {.screen = {width, height}};
    tr_gpu_set_uniforms(gpu, &uniforms, sizeof uniforms);
    if (!overlay->texture) // its texels land on pixels, so a filter would add only rounding
        overlay->texture = tr_gpu_texture(GL_TEXTURE_2D, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, overlay->texture);
    tr_gpu_blend_over();
    if (frame->ui && frame->ui->count > 0) {
        update_atlas(overlay, &frame->ui->atlas);
        tr_gallery_begin_frame(&overlay->gallery, &frame->ui->atlas);
        draw_list(overlay, gpu, cache, frame);
    }
    const tr_color black = {.a = tr_min(frame->fade, 1)};
    const tr_quad curtain = {.rect = {0, 0, width, height}, .top = black, .bottom = black};
    if (frame->fade > 0) draw_quads(gpu, TR_PROGRAM_UI_BOXES, &curtain, 1);
    glDisable(GL_BLEND);
}

void tr_overlay_free(tr_overlay *overlay) {
    glDeleteTextures(1, &overlay->texture);
    tr_gallery_free(&overlay->gallery);
}
