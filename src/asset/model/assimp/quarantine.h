// assimp can crash, hang or exhaust memory on a damaged file, so it runs in a process of its own.
#ifndef TR_ASSET_MODEL_ASSIMP_QUARANTINE_H
#define TR_ASSET_MODEL_ASSIMP_QUARANTINE_H

#include "asset/model/source.h"

enum { TR_IMPORT_SECONDS = 20, TR_IMPORT_GIB = 4 };

tr_model_filler tr_assimp_import; // in the caller's own process

// Runs `fill` in a child process, for so many seconds of processor time, and checks the model that
// comes back as it would a converted one. If the child dies, the model is refused.
bool tr_model_quarantine(tr_model_source *source, tr_model *model, tr_model_filler *fill,
                         unsigned seconds);

#endif
