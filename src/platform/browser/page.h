// What the program asks of the page that it runs in. bridge.js hands each call on to web/.
#ifndef TR_PLATFORM_BROWSER_PAGE_H
#define TR_PLATFORM_BROWSER_PAGE_H

#include "platform/audio.h"

bool tr_page_open_canvas(void); // makes its WebGL 2 context current; false if there is none
int tr_page_width(void);        // of the canvas, in pixels
int tr_page_height(void);
float tr_page_density(void); // its pixels to one of CSS
void tr_page_set_title(const char *title);
void tr_page_set_fullscreen(bool fullscreen); // at the next gesture, if there has been none
bool tr_page_prefers_language(const char *code);

enum { TR_PAGE_WORD_SIZE = 16 };

// Takes the oldest event: its kind and key by name, and its x, y, and amount or finger. False if
// there is none.
bool tr_page_take_event(char kind[TR_PAGE_WORD_SIZE], char key[TR_PAGE_WORD_SIZE],
                        float numbers[3]);
void tr_page_watch_gamepads(bool watching);

// The page renders the audio through tr_page_mix, between frames. NULL stops that.
void tr_page_play_sound(tr_audio *audio, int rate);
const tr_stereo *tr_page_mix(tr_audio *audio); // the next block

// Fills the folder with the files that the browser keeps for it.
void tr_page_open_storage(const char *folder);

void tr_page_add_link(const char *game, const char *title);
// The game is "" for the launcher.
void tr_page_show_game(const char *game, bool has_saves);
// Hands over the frames, for the functions of app/browser/exports.h.
void tr_page_run(void *frames);

#endif
