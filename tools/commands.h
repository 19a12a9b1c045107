// The commands that the troupe program has beside those of every game: see tr_tool_def.
#ifndef TOOLS_COMMANDS_H
#define TOOLS_COMMANDS_H

#include <troupe/error.h>

int check_command(int count, char *const *words, tr_error *error);
int convert_command(int count, char *const *words, tr_error *error);
int new_command(int count, char *const *words, tr_error *error);
int schema_command(int count, char *const *words, tr_error *error);
int inspect_command(int count, char *const *words, tr_error *error);
int view_command(int count, char *const *words, tr_error *error);

// Takes "--content DIR" off the end of the words, and returns DIR, or NULL if it is not there.
const char *take_content(int *count, char *const *words);

#endif
