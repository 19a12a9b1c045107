#include "render/stage.h"

enum { SAMPLES = 4, MOST_STARS = 2500, MOST_CLOUDS = 56 };

static void draw_pass(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens, tr_pass pass) {
    tr_runs_draw(&stage->runs, gpu, &stage->cast, pass, lens->quality);
}

static void make_shadow_map(tr_stage *stage, int side) {
    stage->shadow_side = side;
    glDeleteTextures(1, &stage->shadow_map);
    glActiveTexture(GL_TEXTURE0 + TR_SHADOW_UNIT);
    stage->shadow_map = tr_gpu_texture(GL_TEXTURE_2D_ARRAY, GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, side, side, TR_CASCADES, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glActiveTexture(GL_TEXTURE0 + TR_PICTURE_UNIT);
    if (!stage->shadow_framebuffer) glGenFramebuffers(1, &stage->shadow_framebuffer);
}

static void draw_shadow_maps(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens) {
    if (stage->shadow_side != lens->shadow_side) make_shadow_map(stage, lens->shadow_side);
    glBindFramebuffer(GL_FRAMEBUFFER, stage->shadow_framebuffer);
    tr_target_without_color();
    glViewport(0, 0, lens->shadow_side, lens->shadow_side);
    for (int cascade = 0; cascade < TR_CASCADES; cascade++) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, stage->shadow_map, 0,
                                  cascade);
        glClear(GL_DEPTH_BUFFER_BIT);
        draw_pass(stage, gpu, lens, cascade == 0 ? TR_PASS_NEAR_SHADOW : TR_PASS_FAR_SHADOW);
    }
}

// Blobs find the ground by its depth, and no texture may be read while it is drawn into.
static void draw_blobs(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens) {
    if (stage->cast.queues[TR_PASS_BLOBS].count == 0) return;
    const tr_target_def size = stage->picture.def;
    tr_target_use(&stage->depth_copy,
                  (tr_target_def){.width = size.width, .height = size.height, .depth = true});
    tr_target_copy(&stage->picture, GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, size.width,
                   size.height);
    tr_target_use(&stage->picture, size);
    glBindTexture(GL_TEXTURE_2D, stage->depth_copy.depth);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
    glBlendFunc(GL_DST_ALPHA, GL_ONE);
    draw_pass(stage, gpu, lens, TR_PASS_BLOBS);
}

// The stencil lets each pixel be drawn once. The offset is for the first ring, which must pass the
// depth test against its own shape.
static void draw_outlines(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    draw_pass(stage, gpu, lens, TR_PASS_OUTLINES);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_STENCIL_TEST);
}

static void draw_sprites(tr_gpu *gpu, tr_program program, float amount, int most) {
    const size_t count = (size_t)ceilf(tr_clamp(amount, 0, 1) * (float)most);
    if (count == 0) return;
    tr_gpu_use(gpu, program);
    tr_gpu_draw_squares(gpu, count);
}

static bool has_images(const tr_sky *sky) {
    for (int face = 0; face < TR_SKY_FACES; face++)
        if (sky->images[face]) return true;
    return false;
}

// It is drawn after what is opaque, so that only the pixels left for it are shaded.
static void draw_sky(tr_stage *stage, tr_gpu *gpu, const tr_sky *sky, const tr_content *content) {
    const GLuint box =
        has_images(sky) ? tr_cache_skybox(&stage->cache, gpu, content, sky->images) : 0;
    glBindTexture(GL_TEXTURE_CUBE_MAP, box);
    tr_gpu_use(gpu, box ? TR_PROGRAM_SKYBOX : TR_PROGRAM_SKY);
    tr_gpu_draw_squares(gpu, 1);
    if (box) return;
    tr_gpu_blend_over();
    draw_sprites(gpu, TR_PROGRAM_STARS, sky->stars, MOST_STARS);
    draw_sprites(gpu, TR_PROGRAM_CLOUDS, sky->clouds, MOST_CLOUDS);
}

static int scaled(int pixels, float scale) {
    return (int)ceilf((float)pixels * (scale > 0 ? tr_min(scale, 1) : 1));
}

const tr_target *tr_stage_draw(tr_stage *stage, tr_gpu *gpu, const tr_frame *frame) {
    const int width = scaled(frame->width, frame->render_scale);
    const int height = scaled(frame->height, frame->render_scale);
    const int samples = frame->quality == TR_QUALITY_LOW ? 0 : SAMPLES;
    tr_lens lens = tr_lens_of(frame->world, frame->moment, frame->quality, width, height);
    tr_cast_gather(&stage->cast, frame, &lens, &stage->cache, gpu);
    gpu->has_lamps = lens.lamp_count > 0;
    tr_gpu_set_uniforms(gpu, &lens.uniforms, sizeof lens.uniforms);

    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    if (lens.shadow_side > 0) draw_shadow_maps(stage, gpu, &lens);
    tr_target_use(&stage->picture, (tr_target_def){width, height, samples, true, true});
    glClearColor(lens.sky.horizon.r, lens.sky.horizon.g, lens.sky.horizon.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    draw_pass(stage, gpu, &lens, TR_PASS_WATER);
    draw_pass(stage, gpu, &lens, TR_PASS_OPAQUE);
    glDepthMask(GL_FALSE);
    draw_sky(stage, gpu, &lens.sky, frame->content);
    draw_blobs(stage, gpu, &lens);
    tr_gpu_blend_over();
    tr_ribbons_draw(&stage->ribbons, gpu, frame, lens.view.eye);
    draw_pass(stage, gpu, &lens, TR_PASS_TRANSLUCENT);
    draw_outlines(stage, gpu, &lens);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);

    if (samples == 0) return &stage->picture;
    tr_target_use(&stage->resolved,
                  (tr_target_def){.width = width, .height = height, .color = true});
    tr_target_copy(&stage->picture, GL_COLOR_BUFFER_BIT, width, height);
    return &stage->resolved;
}

void tr_stage_free(tr_stage *stage) {
    tr_cache_free(&stage->cache);
    tr_cast_free(&stage->cast);
    tr_runs_free(&stage->runs);
    free(stage->ribbons.items);
    tr_target_free(&stage->picture);
    tr_target_free(&stage->resolved);
    tr_target_free(&stage->depth_copy);
    glDeleteTextures(1, &stage->shadow_map);
    glDeleteFramebuffers(1, &stage->shadow_framebuffer);
}
