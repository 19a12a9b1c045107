// assimp's functions. It is loaded with the first model, since linking it slows every start.
#ifndef TR_ASSET_MODEL_ASSIMP_LIBRARY_H
#define TR_ASSET_MODEL_ASSIMP_LIBRARY_H

#include "asset/model/source.h"

#include <assimp/cimport.h>
#include <assimp/material.h>

#define TR_ASSIMP_FUNCTIONS(EACH)      \
    EACH(aiCreatePropertyStore)        \
    EACH(aiDecomposeMatrix)            \
    EACH(aiGetErrorString)             \
    EACH(aiGetMaterialColor)           \
    EACH(aiGetMaterialFloatArray)      \
    EACH(aiGetMaterialIntegerArray)    \
    EACH(aiGetMaterialString)          \
    EACH(aiGetMaterialTextureCount)    \
    EACH(aiImportFileExWithProperties) \
    EACH(aiMultiplyMatrix4)            \
    EACH(aiReleaseImport)              \
    EACH(aiReleasePropertyStore)       \
    EACH(aiSetImportPropertyInteger)

typedef struct tr_assimp {
#define TR_ASSIMP_MEMBER(name) __typeof__(name) *(name);
    TR_ASSIMP_FUNCTIONS(TR_ASSIMP_MEMBER)
} tr_assimp;

// Refuses the model if assimp is not installed. Once loaded, it stays until the program ends.
bool tr_assimp_load(tr_assimp *assimp, const tr_model_source *source);

#endif
