#include "asset/model/assimp/library.h"

#include <dlfcn.h>

static void *find(void *library, const char *name, bool *whole) {
    void *function = *whole ? dlsym(library, name) : NULL;
    *whole = function != NULL;
    return function;
}

bool tr_assimp_load(tr_assimp *assimp, const tr_model_source *source) {
    void *library = dlopen(TR_ASSIMP_NAME, RTLD_LAZY);
    if (!library) library = dlopen(TR_ASSIMP_FOLDER "/" TR_ASSIMP_NAME, RTLD_LAZY);
    bool whole = library != NULL;
#define FIND(name) assimp->name = (__typeof__(name) *)find(library, #name, &whole);
    TR_ASSIMP_FUNCTIONS(FIND)
    return whole || TR_REFUSE_MODEL(source, "cannot be read without assimp (%s); install %s",
                                    dlerror(), TR_ASSIMP_NAME);
}
