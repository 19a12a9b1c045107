// A GL driver that does nothing, so that the renderer's own work can be timed alone.
#ifndef BENCH_GAMES_IDLE_GL_H
#define BENCH_GAMES_IDLE_GL_H

// Puts it in the real driver's place, or if it is there, puts the real one back. What only makes
// or deletes a name is always left to the real one.
void idle_gl_toggle(void);

#endif
