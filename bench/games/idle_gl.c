// libepoxy calls GL through a pointer for each function, and those are what is exchanged.
#include "games/idle_gl.h"

#include <epoxy/gl.h>

typedef void any_function(void);

// It ignores whatever arguments it is called with.
static void do_nothing(void) {}

static void report_success(GLuint name, GLenum question, GLint *answer) {
    (void)name, (void)question;
    *answer = GL_TRUE;
}

#define EXCHANGE(function, stand_in)                              \
    {                                                             \
        static any_function *other = (any_function *)(stand_in);  \
        any_function *const present = (any_function *)(function); \
        (function) = (__typeof__(function))other;                 \
        other = present;                                          \
    }
#define IDLE(function) EXCHANGE(function, do_nothing)

void idle_gl_toggle(void) {
    // clang-format off
    IDLE(glActiveTexture) IDLE(glBindBuffer) IDLE(glBindBufferBase) IDLE(glBindBufferRange)
    IDLE(glBindFramebuffer) IDLE(glBindRenderbuffer) IDLE(glBindTexture) IDLE(glBindVertexArray)
    IDLE(glBlendColor) IDLE(glBlendEquation) IDLE(glBlendFunc) IDLE(glBlitFramebuffer)
    IDLE(glBufferData) IDLE(glBufferSubData) IDLE(glClear) IDLE(glClearColor) IDLE(glCompileShader)
    IDLE(glDepthFunc) IDLE(glDepthMask) IDLE(glDisable) IDLE(glDisableVertexAttribArray)
    IDLE(glDrawArrays) IDLE(glDrawArraysInstanced) IDLE(glDrawBuffers) IDLE(glDrawElements)
    IDLE(glDrawElementsInstanced) IDLE(glEnable) IDLE(glEnableVertexAttribArray)
    IDLE(glFramebufferRenderbuffer) IDLE(glFramebufferTexture2D) IDLE(glFramebufferTextureLayer)
    IDLE(glFrontFace) IDLE(glGenerateMipmap) IDLE(glLinkProgram) IDLE(glPixelStorei)
    IDLE(glPolygonOffset) IDLE(glReadBuffer) IDLE(glRenderbufferStorageMultisample)
    IDLE(glShaderSource) IDLE(glStencilFunc) IDLE(glStencilOp) IDLE(glTexImage2D) IDLE(glTexImage3D)
    IDLE(glTexParameteri) IDLE(glTexSubImage2D) IDLE(glUniform1i) IDLE(glUseProgram)
    IDLE(glVertexAttrib4f) IDLE(glVertexAttribDivisor) IDLE(glVertexAttribPointer) IDLE(glViewport)
    EXCHANGE(glGetShaderiv, report_success) EXCHANGE(glGetProgramiv, report_success)
    // clang-format on
}
