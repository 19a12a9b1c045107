#include "platform/host.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

double tr_host_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void tr_host_sleep(double seconds) {
    if (seconds > 0) SDL_Delay((Uint32)(seconds * 1000));
}

static void hand_over(char *folder, char *path, size_t size) {
    SDL_strlcpy(path, folder ? folder : "", size);
    SDL_free(folder);
}

void tr_host_program_folder(char *path, size_t size) { hand_over(SDL_GetBasePath(), path, size); }

void tr_host_shared_folder(char *path, size_t size) {
    char *program = realpath("/proc/self/exe", NULL);
    *path = 0;
    if (!program) return;
    const char *name = strrchr(program, '/');
    SDL_snprintf(path, size, "%.*s/../share%s/", (int)(name - program), program, name);
    free(program);
}

void tr_host_data_folder(const char *name, char *path, size_t size) {
    hand_over(SDL_GetPrefPath("", name), path, size);
}

bool tr_host_prefers_language(const char *code) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const bool first = locales && locales->language && SDL_strcmp(locales->language, code) == 0;
    SDL_free(locales);
    return first;
}
