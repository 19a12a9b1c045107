// What the renderer uses of libepoxy. In a browser there is only WebGL 2, which is OpenGL ES 3.0.
#ifndef TR_PLATFORM_BROWSER_EPOXY_GL_H
#define TR_PLATFORM_BROWSER_EPOXY_GL_H

#include <GLES3/gl3.h>
#include <stdbool.h>

static inline bool epoxy_is_desktop_gl(void) { return false; }
static inline int epoxy_gl_version(void) { return 30; }

#endif
