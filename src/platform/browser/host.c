// The program's content is preloaded at /content, and the player's files are mirrored under /data.
#include "platform/host.h"

#include "platform/browser/page.h"

#include <emscripten.h>
#include <stdio.h>

double tr_host_seconds(void) { return emscripten_get_now() / 1000; }

void tr_host_program_folder(char *path, size_t size) { snprintf(path, size, "/"); }
void tr_host_shared_folder(char *path, size_t size) { snprintf(path, size, "/"); }

void tr_host_data_folder(const char *name, char *path, size_t size) {
    snprintf(path, size, "/data/%s/", name);
    tr_page_open_storage(path);
}

bool tr_host_prefers_language(const char *code) { return tr_page_prefers_language(code); }
