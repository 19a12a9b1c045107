#include "render/stage.h"

enum { SAMPLES = 4, MOST_STARS = 2500, MOST_CLOUDS = 56 };

static void draw_pass(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens, tr_pass pass) {
    tr_runs_draw(&stage->runs, gpu, &stage->cast, pass, lens);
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

static bool has(const tr_stage *stage, tr_pass pass) { return stage->cast.queues[pass].count > 0; }

// Blobs and the bloom read the depth, and no texture may be read while it is drawn into.
static void copy_depth(tr_stage *stage) {
    const tr_target_def size = stage->picture.def;
    tr_target_use(&stage->depth_copy,
                  (tr_target_def){.width = size.width, .height = size.height, .depth = true});
    tr_target_copy(&stage->picture, GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, size.width,
                   size.height);
    tr_target_use(&stage->picture, size);
}

static void draw_blobs(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens) {
    glBindTexture(GL_TEXTURE_2D, stage->depth_copy.depth);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
    glBlendFunc(GL_DST_ALPHA, GL_ONE);
    draw_pass(stage, gpu, lens, TR_PASS_BLOBS);
}

// A bit of the stencil lets each pixel be drawn once.
static void draw_once(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens, tr_pass pass, GLuint bit) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, (GLint)bit, bit);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_pass(stage, gpu, lens, pass);
    glDisable(GL_STENCIL_TEST);
}

// They come before their own shapes, which therefore do not count as hiding them.
static void draw_silhouettes(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens) {
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_GREATER);
    tr_gpu_blend_over();
    draw_once(stage, gpu, lens, TR_PASS_SILHOUETTES, 1);
    glDisable(GL_BLEND);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
}

// The offset is for the first ring, which must pass the depth test against its own shape.
static void draw_outlines(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens) {
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    draw_once(stage, gpu, lens, TR_PASS_OUTLINES, 2);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

static void draw_bloom(tr_stage *stage, tr_gpu *gpu, const tr_lens *lens) {
    tr_bloom_begin(&stage->bloom, &stage->resolved);
    glBindTexture(GL_TEXTURE_2D, stage->depth_copy.depth);
    draw_pass(stage, gpu, lens, TR_PASS_GLOW);
    tr_bloom_shine_on(&stage->bloom, gpu, &stage->resolved);
    glDisable(GL_BLEND);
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

// A camera that looks well down sees only what the picture was cleared to.
static bool sees_sky(const tr_lens *lens) {
    const tr_view *view = &lens->view;
    return has_images(&lens->sky) || view->forward.y + view->up.y * view->slope.y > -0.1f;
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
    tr_bones_upload(&stage->cast.bones, &stage->bone_texture);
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
    draw_silhouettes(stage, gpu, &lens);
    draw_pass(stage, gpu, &lens, TR_PASS_MARKED);
    glDepthMask(GL_FALSE);
    if (sees_sky(&lens)) draw_sky(stage, gpu, &lens.sky, frame->content);
    if (has(stage, TR_PASS_BLOBS) || has(stage, TR_PASS_GLOW)) copy_depth(stage);
    if (has(stage, TR_PASS_BLOBS)) draw_blobs(stage, gpu, &lens);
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
    if (has(stage, TR_PASS_GLOW)) draw_bloom(stage, gpu, &lens);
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
    tr_bloom_free(&stage->bloom);
    glDeleteTextures(1, &stage->shadow_map);
    glDeleteTextures(1, &stage->bone_texture);
    glDeleteFramebuffers(1, &stage->shadow_framebuffer);
}
