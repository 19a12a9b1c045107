// One set of shaders serves GL and ES. Each file holds both stages, told apart by VERTEX.
#include "render/gpu.h"

static const char common[] = {
#include "render/shaders/common.glsl.inc"
};
static const char instance[] = {
#include "render/shaders/instance.glsl.inc"
};
static const char light[] = {
#include "render/shaders/light.glsl.inc"
};
static const char water[] = {
#include "render/shaders/water.glsl.inc"
};
static const char outline[] = {
#include "render/shaders/outline.glsl.inc"
};
static const char silhouette[] = {
#include "render/shaders/silhouette.glsl.inc"
};
static const char glow[] = {
#include "render/shaders/glow.glsl.inc"
};
static const char bloom[] = {
#include "render/shaders/bloom.glsl.inc"
};
static const char ribbon[] = {
#include "render/shaders/ribbon.glsl.inc"
};
static const char solid[] = {
#include "render/shaders/solid.glsl.inc"
};
static const char shadow[] = {
#include "render/shaders/shadow.glsl.inc"
};
static const char blob[] = {
#include "render/shaders/blob.glsl.inc"
};
static const char puff[] = {
#include "render/shaders/puff.glsl.inc"
};
static const char sky[] = {
#include "render/shaders/sky.glsl.inc"
};
static const char stars[] = {
#include "render/shaders/stars.glsl.inc"
};
static const char clouds[] = {
#include "render/shaders/clouds.glsl.inc"
};
static const char smooth_edges[] = {
#include "render/shaders/smooth_edges.glsl.inc"
};
static const char ui[] = {
#include "render/shaders/ui.glsl.inc"
};

typedef struct recipe {
    const char *defines, *files[3];
} recipe;

static const recipe recipes[TR_PROGRAM_COUNT] = {
    [TR_PROGRAM_LOW] = {"#define TAPS 0\n", {instance, light, solid}},
    [TR_PROGRAM_LOW_TEXTURED] = {"#define TAPS 0\n#define TEXTURED\n", {instance, light, solid}},
    [TR_PROGRAM_MEDIUM] = {"#define TAPS 1\n", {instance, light, solid}},
    [TR_PROGRAM_MEDIUM_TEXTURED] = {"#define TAPS 1\n#define TEXTURED\n", {instance, light, solid}},
    [TR_PROGRAM_HIGH] = {"#define TAPS 10\n", {instance, light, solid}},
    [TR_PROGRAM_HIGH_TEXTURED] = {"#define TAPS 10\n#define TEXTURED\n", {instance, light, solid}},
    [TR_PROGRAM_LOW_WATER] = {"#define TAPS 0\n", {instance, light, water}},
    [TR_PROGRAM_MEDIUM_WATER] = {"#define TAPS 1\n", {instance, light, water}},
    [TR_PROGRAM_HIGH_WATER] = {"#define TAPS 10\n", {instance, light, water}},
    [TR_PROGRAM_NEAR_SHADOW] = {"#define CASCADE 0\n", {instance, shadow}},
    [TR_PROGRAM_FAR_SHADOW] = {"#define CASCADE 1\n", {instance, shadow}},
    [TR_PROGRAM_BLOB] = {"", {instance, blob}},
    [TR_PROGRAM_PUFF] = {"", {instance, puff}},
    [TR_PROGRAM_RIBBON] = {"", {ribbon}},
    [TR_PROGRAM_OUTLINE] = {"", {instance, outline}},
    [TR_PROGRAM_SILHOUETTE] = {"", {instance, silhouette}},
    [TR_PROGRAM_GLOW] = {"", {instance, glow}},
    [TR_PROGRAM_BLOOM_BLUR] = {"#define BLUR\n", {bloom}},
    [TR_PROGRAM_BLOOM_SHINE] = {"", {bloom}},
    [TR_PROGRAM_SKY] = {"", {sky}},
    [TR_PROGRAM_SKYBOX] = {"#define TEXTURED\n", {sky}},
    [TR_PROGRAM_STARS] = {"", {stars}},
    [TR_PROGRAM_CLOUDS] = {"", {clouds}},
    [TR_PROGRAM_SMOOTH_EDGES] = {"", {smooth_edges}},
    [TR_PROGRAM_UI] = {"", {ui}},
    [TR_PROGRAM_UI_BOXES] = {"#define BOXES\n", {ui}},
    [TR_PROGRAM_UI_PICTURE] = {"#define TEXTURED\n", {ui}},
};

static void complain(tr_gpu *gpu, const char *log) {
    if (!tr_gpu_troubled(gpu))
        tr_fail(&gpu->trouble, "the graphics driver refused a shader (%s); update the driver", log);
}

static GLuint add_stage(tr_gpu *gpu, GLuint program, GLenum stage, const recipe *from,
                        unsigned features) {
    const char *const parts[] = {
        epoxy_is_desktop_gl() ? "#version 330 core\n" : "#version 300 es\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
        features & TR_LAMPS ? "#define LAMPS\n" : "",
        features & TR_BROAD ? "#define BROAD\n" : "",
        features & TR_SKINNED ? "#define SKINNED\n" : "",
        features & TR_PAINTED ? "#define PAINTED\n" : "",
        features & TR_CUT_OUT ? "#define CUT_OUT\n" : "",
        features & TR_BLENDED ? "#define BLENDED\n" : "",
        features & TR_TWO_SIDED ? "#define TWO_SIDED\n" : "",
        features & TR_UNLIT ? "#define UNLIT\n" : "",
        features & TR_EMISSIVE ? "#define EMISSIVE\n" : "",
        features & TR_EMISSION_MAPPED ? "#define EMISSION_MAPPED\n" : "",
        from->defines,
        common,
        from->files[0],
        from->files[1] ? from->files[1] : "",
        from->files[2] ? from->files[2] : "",
    };
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, TR_COUNT(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[512] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        complain(gpu, log);
    }
    glAttachShader(program, shader);
    return shader;
}

// Frees what the compiler made of it. WebGL cannot detach one that has been deleted.
static void drop_stage(GLuint program, GLuint shader) {
    glDetachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint build(tr_gpu *gpu, const recipe *from, unsigned features) {
    const GLuint program = glCreateProgram();
    const GLuint vertex = add_stage(gpu, program, GL_VERTEX_SHADER, from, features);
    const GLuint fragment = add_stage(gpu, program, GL_FRAGMENT_SHADER, from, features);
    glLinkProgram(program);
    drop_stage(program, vertex);
    drop_stage(program, fragment);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[512] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        complain(gpu, log);
        return program;
    }
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), TR_SHADOW_UNIT);
    glUniform1i(glGetUniformLocation(program, "paint_map"), TR_PAINT_UNIT);
    glUniform1i(glGetUniformLocation(program, "emission_map"), TR_EMISSION_UNIT);
    glUniform1i(glGetUniformLocation(program, "bones"), TR_BONE_UNIT);
    return program;
}

void tr_gpu_use_with(tr_gpu *gpu, tr_program program, unsigned features) {
    const recipe *from = &recipes[program];
    if (gpu->has_lamps && from->files[1] == light) features |= TR_LAMPS;
    if (from->files[2] != solid) features &= ~(unsigned)TR_BROAD;
    GLuint *built = &gpu->programs[program][features];
    if (!*built) *built = build(gpu, from, features);
    glUseProgram(*built);
}
