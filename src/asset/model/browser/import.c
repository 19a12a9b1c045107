// A browser has no assimp. Its models have been converted, and have kept their names.
#include "asset/model/converted/converted.h"

bool tr_model_import(tr_model_source *source, tr_model *model) {
    return tr_converted_read(source, model);
}
