#include "render/gpu.h"

void tr_gpu_init(tr_gpu *gpu) {
    glGenVertexArrays(1, &gpu->vertex_array);
    glBindVertexArray(gpu->vertex_array);
    glGenBuffers(1, &gpu->stream);
    glGenBuffers(1, &gpu->uniforms);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_DITHER);
}

void tr_gpu_free(tr_gpu *gpu) {
    for (int i = 0; i < TR_PROGRAM_COUNT; i++)
        for (int set = 0; set < TR_FEATURE_SETS; set++)
            if (gpu->programs[i][set]) glDeleteProgram(gpu->programs[i][set]);
    glDeleteVertexArrays(1, &gpu->vertex_array);
    glDeleteBuffers(1, &gpu->stream);
    glDeleteBuffers(1, &gpu->uniforms);
}

void tr_gpu_blend_over(void) {
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void tr_gpu_set_uniforms(const tr_gpu *gpu, const void *uniforms, size_t size) {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, gpu->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, uniforms, GL_STREAM_DRAW);
}

void tr_gpu_stream(const tr_gpu *gpu, const void *items, size_t size) {
    glBindBuffer(GL_ARRAY_BUFFER, gpu->stream);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, items, GL_STREAM_DRAW);
}

void tr_gpu_point(tr_gpu *gpu, GLuint first, const tr_attribute *attributes, GLuint count,
                  size_t stride, size_t start, bool per_instance) {
    for (GLuint i = 0; i < count; i++) {
        const tr_attribute *attribute = &attributes[i];
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers
        const void *offset = (const void *)(start + attribute->offset);
        glVertexAttribPointer(first + i, attribute->count, attribute->type,
                              attribute->type != GL_FLOAT, (GLsizei)stride, offset);
        glVertexAttribDivisor(first + i, per_instance);
    }
    while (gpu->attributes_on < first + count) glEnableVertexAttribArray(gpu->attributes_on++);
    while (gpu->attributes_on > first + count) glDisableVertexAttribArray(--gpu->attributes_on);
}

void tr_gpu_draw_strips(tr_gpu *gpu, int corners, size_t count) {
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, corners, (GLsizei)count);
    gpu->stats.draw_calls++;
    gpu->stats.triangles += (size_t)(corners - 2) * count;
}

void tr_gpu_keep_busy(tr_gpu *gpu) {
    if (!gpu->is_software || gpu->stats.triangles - gpu->flushed < TR_FLUSH_TRIANGLES) return;
    gpu->flushed = gpu->stats.triangles;
    glFlush();
}

GLuint tr_gpu_texture(GLenum kind, GLint filter, GLint wrap) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(kind, texture);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void tr_gpu_bind_filtered(GLuint texture, GLint shrunk, GLint enlarged) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrunk);
    if (enlarged) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarged);
}

static GLuint attach(const tr_target_def *def, GLenum attachment) {
    const bool depth = attachment == GL_DEPTH_STENCIL_ATTACHMENT;
    const GLenum format = depth ? GL_DEPTH24_STENCIL8 : GL_RGBA8;
    GLuint name = 0;
    if (def->samples > 0) {
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, def->samples, format, def->width,
                                         def->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
        return name;
    }
    name = tr_gpu_texture(GL_TEXTURE_2D, depth ? GL_NEAREST : GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, def->width, def->height, 0,
                 depth ? GL_DEPTH_STENCIL : GL_RGBA,
                 depth ? GL_UNSIGNED_INT_24_8 : GL_UNSIGNED_BYTE, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name, 0);
    return name;
}

void tr_target_use(tr_target *target, tr_target_def def) {
    const tr_target_def old = target->def;
    if (old.width != def.width || old.height != def.height || old.samples != def.samples) {
        tr_target_free(target);
        target->def = def;
        glGenFramebuffers(1, &target->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        if (def.color) target->color = attach(&def, GL_COLOR_ATTACHMENT0);
        if (def.depth) target->depth = attach(&def, GL_DEPTH_STENCIL_ATTACHMENT);
        if (!def.color) tr_target_without_color();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, def.width, def.height);
}

void tr_target_without_color(void) {
    glDrawBuffers(1, &(GLenum){GL_NONE});
    glReadBuffer(GL_NONE);
}

void tr_target_free(tr_target *target) {
    const GLuint attachments[] = {target->color, target->depth};
    if (target->def.samples > 0)
        glDeleteRenderbuffers(TR_COUNT(attachments), attachments);
    else
        glDeleteTextures(TR_COUNT(attachments), attachments);
    glDeleteFramebuffers(1, &target->framebuffer);
    *target = (tr_target){0};
}

void tr_target_copy(const tr_target *from, GLbitfield buffers, int width, int height) {
    const bool same_size = from->def.width == width && from->def.height == height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBlitFramebuffer(0, 0, from->def.width, from->def.height, 0, 0, width, height, buffers,
                      same_size ? GL_NEAREST : GL_LINEAR);
}
