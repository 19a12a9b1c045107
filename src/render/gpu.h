// What every pass shares: shader programs, framebuffers and the stream of instances.
#ifndef TR_RENDER_GPU_H
#define TR_RENDER_GPU_H

#include "render/renderer.h"

#include <epoxy/gl.h>

typedef enum tr_program {
    TR_PROGRAM_LOW,
    TR_PROGRAM_LOW_TEXTURED,
    TR_PROGRAM_MEDIUM,
    TR_PROGRAM_MEDIUM_TEXTURED,
    TR_PROGRAM_HIGH,
    TR_PROGRAM_HIGH_TEXTURED,
    TR_PROGRAM_LOW_WATER,
    TR_PROGRAM_MEDIUM_WATER,
    TR_PROGRAM_HIGH_WATER,
    TR_PROGRAM_NEAR_SHADOW,
    TR_PROGRAM_FAR_SHADOW,
    TR_PROGRAM_BLOB,
    TR_PROGRAM_PUFF,
    TR_PROGRAM_RIBBON,
    TR_PROGRAM_OUTLINE,
    TR_PROGRAM_SILHOUETTE,
    TR_PROGRAM_GLOW,
    TR_PROGRAM_BLOOM_BLUR,
    TR_PROGRAM_BLOOM_SHINE,
    TR_PROGRAM_SKY,
    TR_PROGRAM_SKYBOX,
    TR_PROGRAM_STARS,
    TR_PROGRAM_CLOUDS,
    TR_PROGRAM_SMOOTH_EDGES,
    TR_PROGRAM_UI,
    TR_PROGRAM_UI_BOXES,
    TR_PROGRAM_UI_PICTURE,
    TR_PROGRAM_COUNT
} tr_program;

// What a program may be built with, each as a macro of that name. The first two are for any mesh,
// and the rest for models.
typedef enum tr_feature {
    TR_LAMPS = 1 << 0,
    TR_BROAD = 1 << 1,
    TR_SKINNED = 1 << 2,
    TR_PAINTED = 1 << 3,
    TR_CUT_OUT = 1 << 4,
    TR_BLENDED = 1 << 5,
    TR_TWO_SIDED = 1 << 6,
    TR_UNLIT = 1 << 7,
    TR_EMISSIVE = 1 << 8,
    TR_EMISSION_MAPPED = 1 << 9,
    TR_FEATURE_SETS = 1 << 10
} tr_feature;

// Where shaders read `picture`, `shadow_map`, `paint_map`, `emission_map` and `bones`.
enum { TR_PICTURE_UNIT, TR_SHADOW_UNIT, TR_PAINT_UNIT, TR_EMISSION_UNIT, TR_BONE_UNIT };

// Floats, or bytes that stand for 0 to 1.
typedef struct tr_attribute {
    GLint count;
    GLenum type;
    size_t offset;
} tr_attribute;

typedef struct tr_gpu {
    GLuint programs[TR_PROGRAM_COUNT][TR_FEATURE_SETS]; // built when first used
    bool has_lamps;                                     // this frame
    bool is_software;
    size_t flushed; // triangles of this frame
    GLuint vertex_array, stream, uniforms;
    GLuint attributes_on; // locations below this are enabled
    tr_render_stats stats;
    tr_error trouble; // the first of the frame, or empty
} tr_gpu;

void tr_gpu_init(tr_gpu *gpu);
void tr_gpu_free(tr_gpu *gpu);
static inline bool tr_gpu_troubled(const tr_gpu *gpu) { return gpu->trouble.text[0] != 0; }

void tr_gpu_use_with(tr_gpu *gpu, tr_program program, unsigned features);
static inline void tr_gpu_use(tr_gpu *gpu, tr_program program) { tr_gpu_use_with(gpu, program, 0); }
void tr_gpu_blend_over(void); // premultiplied, as the shaders' pixels are
void tr_gpu_set_uniforms(const tr_gpu *gpu, const void *uniforms, size_t size);
void tr_gpu_stream(const tr_gpu *gpu, const void *items, size_t size);
// Reads the locations from `first` out of the bound array buffer, and turns off those above.
void tr_gpu_point(tr_gpu *gpu, GLuint first, const tr_attribute *attributes, GLuint count,
                  size_t stride, size_t start, bool per_instance);
// Strips of triangles, whose corners the vertex shader places.
void tr_gpu_draw_strips(tr_gpu *gpu, int corners, size_t count);
static inline void tr_gpu_draw_squares(tr_gpu *gpu, size_t count) {
    tr_gpu_draw_strips(gpu, 4, count);
}
// A software driver shades vertices on the caller's thread, and its own threads wait for a flush
// before they fill in pixels. Flushing after this many triangles keeps both at work.
enum { TR_FLUSH_TRIANGLES = 8192 };
void tr_gpu_keep_busy(tr_gpu *gpu);

// A new texture, left bound.
GLuint tr_gpu_texture(GLenum kind, GLint filter, GLint wrap);
// With 0 for `enlarged`, the texture keeps that filter.
void tr_gpu_bind_filtered(GLuint texture, GLint shrunk, GLint enlarged);

// Blending two mipmaps doubles what a texture costs a software renderer.
static inline GLint tr_mipmap_filter(tr_quality quality) {
    return quality == TR_QUALITY_LOW ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
}

typedef struct tr_target_def {
    int width, height;
    int samples;       // above 0, it cannot be read as textures
    bool color, depth; // depth comes with a stencil
} tr_target_def;

typedef struct tr_target {
    tr_target_def def;
    GLuint framebuffer, color, depth;
} tr_target;

// Makes the target anew if it differs from the definition, and draws into it from now on.
void tr_target_use(tr_target *target, tr_target_def def);
void tr_target_free(tr_target *target);
// Tells GL that the bound framebuffer holds only depth.
void tr_target_without_color(void);
// Copies buffers into the framebuffer that is drawn into, which has this size.
void tr_target_copy(const tr_target *from, GLbitfield buffers, int width, int height);

#endif
