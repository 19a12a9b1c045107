// What web/page.js asks of the program, through platform/browser/bridge.js.
#ifndef TR_APP_BROWSER_EXPORTS_H
#define TR_APP_BROWSER_EXPORTS_H

#include "app/frames.h"

// Returns false, with the session closed, once the game has ended.
bool tr_page_frame(tr_frames *frames);
// There may never be another frame, so the game pauses now, and then has a tick in which to save.
void tr_page_suspend(tr_frames *frames);
void tr_page_lose_context(tr_frames *frames);
bool tr_page_renew_context(tr_frames *frames);
void tr_page_note_fullscreen(tr_frames *frames, bool fullscreen);
void tr_page_note_files(tr_frames *frames);
// Frees the name. One that is no game's leads to the launcher. A link overrules a fade in progress.
void tr_page_launch(tr_frames *frames, char *name);
// Frees the bytes, and returns what tr_shelf_import does.
int tr_page_import_save(tr_frames *frames, char *bytes, size_t size);
// Frees the line, and the caller frees the reply.
char *tr_page_drive(tr_frames *frames, char *line);

#endif
