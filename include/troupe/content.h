// A folder of content: prefabs, texts, tables and images. Files are named from the folder, with
// '/' between the parts, and no name can lead out of it.
#ifndef TROUPE_CONTENT_H
#define TROUPE_CONTENT_H

#include <troupe/error.h>

TR_API_BEGIN

typedef struct tr_content tr_content;

// A NULL folder gives content with no files, which can still own the values of options.
tr_content *tr_content_open(const char *folder, tr_error *error);
void tr_content_close(tr_content *content);               // frees all that was loaded from it
const char *tr_content_folder(const tr_content *content); // its absolute path, or NULL

// Whether there is a file or folder of this name.
bool tr_content_has(const tr_content *content, const char *name);
// Of the YAML files and maps loaded so far, in any order. Comments, spacing and line ends do not
// count.
uint64_t tr_content_hash(const tr_content *content);

TR_API_END
#endif
