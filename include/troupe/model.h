// Models from glTF, GLB, FBX and OBJ files. Put one in a tr_node_def, or name it in a prefab: its
// parts and bones then become ordinary nodes, and figure.h plays its clips. See docs/models.md.
#ifndef TROUPE_MODEL_H
#define TROUPE_MODEL_H

#include <troupe/content.h>
#include <troupe/math.h>

TR_API_BEGIN

// It never changes, and all the nodes that are made from it share its meshes and images. A world or
// a prefab library that has used one keeps it for as long as it needs it.
typedef struct tr_model tr_model;

// Returns NULL on failure. The content owns the result, and reads each file once.
const tr_model *tr_model_load(tr_content *content, const char *name, tr_error *error);
// The same from a path that the user has named, so its images may lie in any folder. Release it.
const tr_model *tr_model_load_file(const char *path, tr_error *error);
void tr_model_release(const tr_model *model);
// Whether the name ends in .gltf, .glb, .fbx or .obj, in any letter case.
bool tr_is_model_file(const char *name);

tr_vec3 tr_model_size(const tr_model *model); // metres, at rest
size_t tr_model_triangles(const tr_model *model);
// Each counts from 0, and gives NULL past the last.
const char *tr_model_node_name(const tr_model *model, size_t index); // "" if it has none
const char *tr_model_clip_name(const tr_model *model, size_t index);
const char *tr_model_ignored(const tr_model *model, size_t index); // what the file has in vain

TR_API_END
#endif
