// A folder of content: prefabs, texts, tables and images.
#ifndef TROUPE_CONTENT_H
#define TROUPE_CONTENT_H

#include <troupe/error.h>

TR_API_BEGIN

typedef struct tr_content tr_content;

tr_content *tr_content_open(const char *folder, tr_error *error);
void tr_content_close(tr_content *content); // frees all that was loaded from it

TR_API_END
#endif
