// What the fuzz targets share. Each NAME_fuzz.c defines fuzz_one; docs/testing.md has the rest.
#ifndef TEST_FUZZ_SUPPORT_FUZZ_H
#define TEST_FUZZ_SUPPORT_FUZZ_H

#include "app/session.h"
#include "core/require.h"
#include "support/scratch.h"

// `bytes` has a zero after it, and may be altered.
void fuzz_one(char *bytes, size_t size);

// An empty folder, which lasts until the next call.
const scratch *fuzz_folder(void);
// The same with the files of a bundle, in which a line "@@ NAME" starts each. Returns the first's
// name, or NULL.
const char *fuzz_unbundle(char *bytes, size_t size, const scratch **folder);

// Opens the troupe program's session for a command line of these words, which end with NULL. A
// recording gives the game and its start. Returns NULL if the program would refuse.
tr_session *fuzz_open(const char *const *words, const tr_recording *start);
void fuzz_close(tr_session *session);
// Does all that a frame and a `state` would, short of GL.
void fuzz_look(tr_session *session);
// Lets the bot play for so long, and looks now and then.
void fuzz_autoplay(tr_session *session, int ticks);

// A refusal must be one line that is not empty.
void fuzz_refused(const tr_error *error);

#endif
