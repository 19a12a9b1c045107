#include "render/bloom.h"

#define FIRST_SIDE 360.0f // the shorter, whatever the picture's size, so that its reach is too
#define SPREAD 0.68f      // the share of each level that comes from the wider ones

static void use_level(tr_bloom *bloom, int level, const tr_target *picture) {
    const float width = (float)picture->def.width, height = (float)picture->def.height;
    const float scale = tr_min(FIRST_SIDE / tr_min(width, height), 1) / (float)(1 << level);
    tr_target_use(&bloom->levels[level], (tr_target_def){.width = (int)ceilf(width * scale),
                                                         .height = (int)ceilf(height * scale),
                                                         .color = true});
}

void tr_bloom_begin(tr_bloom *bloom, const tr_target *picture) {
    use_level(bloom, 0, picture);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
}

static void draw_level(const tr_bloom *bloom, tr_gpu *gpu, int level, tr_program program) {
    glBindTexture(GL_TEXTURE_2D, bloom->levels[level].color);
    tr_gpu_use(gpu, program);
    tr_gpu_draw_squares(gpu, 1);
}

void tr_bloom_shine_on(tr_bloom *bloom, tr_gpu *gpu, tr_target *picture) {
    glDisable(GL_BLEND);
    for (int level = 1; level < TR_BLOOM_LEVELS; level++) {
        use_level(bloom, level, picture);
        draw_level(bloom, gpu, level - 1, TR_PROGRAM_BLOOM_BLUR);
    }
    tr_gpu_blend_over();
    glBlendColor(0, 0, 0, SPREAD);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (int level = TR_BLOOM_LEVELS - 2; level > 0; level--) {
        use_level(bloom, level, picture);
        draw_level(bloom, gpu, level + 1, TR_PROGRAM_BLOOM_BLUR);
    }
    // The brighter a pixel is already, the less it gains, so nothing clips.
    tr_target_use(picture, picture->def);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    draw_level(bloom, gpu, 1, TR_PROGRAM_BLOOM_SHINE);
}

void tr_bloom_free(tr_bloom *bloom) {
    for (int level = 0; level < TR_BLOOM_LEVELS; level++) tr_target_free(&bloom->levels[level]);
}
