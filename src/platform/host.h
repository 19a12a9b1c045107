// The machine that the program runs on.
#ifndef TR_PLATFORM_HOST_H
#define TR_PLATFORM_HOST_H

#include <troupe/api.h>

double tr_host_seconds(void); // from some fixed moment; it never goes back
void tr_host_sleep(double seconds);
// Writes the folder that holds the program, with a closing '/', or "" if it cannot be told.
void tr_host_program_folder(char *path, size_t size);
// The same for where an installed program's files would be: PREFIX/share/NAME for PREFIX/bin/NAME.
void tr_host_shared_folder(char *path, size_t size);
// The same for the folder in which a program of this name keeps the user's files. It makes it.
void tr_host_data_folder(const char *name, char *path, size_t size);
bool tr_host_prefers_language(const char *code);

#endif
