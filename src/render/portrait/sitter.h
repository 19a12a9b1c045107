// A model as it sits for its portrait: at the start of its idle clip, or else at rest.
#ifndef TR_RENDER_PORTRAIT_SITTER_H
#define TR_RENDER_PORTRAIT_SITTER_H

#include "scene/model_fit.h"

// A copy of the model's nodes, for the caller to free. Each one's `rest` is its matrix under
// `parent`, and those that are hidden have no mesh.
tr_model_node *tr_sitter_nodes(const tr_model_def *def, const tr_matrix *parent);
// The matrix of what hangs from the joint of this name, in which metres are the definition's.
tr_matrix tr_sitter_socket(const tr_model_def *def, const tr_model_node *nodes, const char *joint);

#endif
