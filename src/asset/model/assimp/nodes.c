// The hierarchy, flattened.
#include "asset/model/assimp/importer.h"

#include <assimp/cimport.h>
#include <stdio.h>

uint32_t tr_imported_node(const tr_importer *self, const char *key) {
    return tr_map_get(&self->node_by_key, tr_hash_text(TR_HASH_START, key));
}

const char *tr_import_name(tr_importer *self, tr_names *taken, const char *name) {
    char text[TR_MAX_MODEL_NAME + 16];
    snprintf(text, TR_MAX_MODEL_NAME + 1, "%s", name);
    const size_t length = strlen(text);
    json_t *sound = json_string(text);
    for (size_t i = 0; !sound && i < length; i++)
        if (text[i] & 0x80) text[i] = '_';
    json_decref(sound);
    // Starting from the count keeps thousands of namesakes from taking millions of tries.
    for (uint32_t n = 2; tr_names_find(taken, text); n = n == 99 ? n + taken->texts.count : n + 1)
        snprintf(text + length, sizeof text - length, "_%u", n);
    tr_names_add(taken, text);
    return tr_arena_text(&self->model->storage, text);
}

static double setting(const struct aiScene *scene, const char *key, double fallback) {
    const struct aiMetadata *all = scene->mMetaData;
    for (unsigned i = 0; all && i < all->mNumProperties; i++) {
        if (strcmp(all->mKeys[i].data, key) != 0) continue;
        const struct aiMetadataEntry *entry = &all->mValues[i];
        if (entry->mType == AI_INT32) return *(const int32_t *)entry->mData;
        if (entry->mType == AI_FLOAT) return *(const float *)entry->mData;
        if (entry->mType == AI_DOUBLE) return *(const double *)entry->mData;
    }
    return fallback;
}

// From an FBX file's own axes, and its unit, which it gives in centimetres.
static struct aiMatrix4x4 fbx_space(const struct aiScene *scene) {
    static const char *const keys[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    const double unit = setting(scene, "UnitScaleFactor", 1) / 100;
    float rows[4][4] = {[3][3] = 1};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (setting(scene, keys[row][0], row) == column)
                rows[row][column] = (float)(setting(scene, keys[row][1], 1) < 0 ? -unit : unit);
    struct aiMatrix4x4 space;
    memcpy(&space, rows, sizeof space);
    return space;
}

static bool add_node(tr_importer *self, tr_model_node node) {
    if (self->nodes.count == TR_MAX_MODEL_NODES) return tr_refuse_crowded_model(self->source);
    if (!tr_is_finite(node.position) || !tr_is_finite(node.scale) ||
        !isfinite(node.rotation.x + node.rotation.y + node.rotation.z + node.rotation.w))
        return TR_REFUSE_MODEL(self->source, "its node %s lies at infinity; export it again",
                               tr_quoted(node.name).text);
    TR_PUSH(self->nodes, node);
    TR_PUSH(self->node_meshes, NULL);
    return true;
}

static tr_model_node plain_node(uint32_t parent) {
    return (tr_model_node){.name = "", .parent = parent, .rotation.w = 1, .scale = {1, 1, 1}};
}

static bool has_triangles(tr_importer *self, const struct aiMesh *mesh) {
    bool found = false;
    if (mesh->mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE))
        tr_names_add(&self->ignored, "points and lines");
    for (unsigned i = 0; !found && i < mesh->mNumFaces; i++)
        found = mesh->mFaces[i].mNumIndices == 3;
    return found && mesh->mVertices;
}

static tr_model_node node_of(tr_importer *self, const struct aiNode *from,
                             const struct aiMatrix4x4 *matrix, uint32_t parent) {
    tr_model_node node = plain_node(parent);
    struct aiVector3D scale, position;
    struct aiQuaternion turn;
    self->assimp.aiDecomposeMatrix(matrix, &scale, &turn, &position);
    node.position = tr_vec3_of(position);
    node.rotation = tr_quat_normalize((tr_quat){turn.x, turn.y, turn.z, turn.w});
    node.scale = tr_vec3_of(scale);
    if (self->format == TR_FORMAT_GLTF)
        tr_gltf_describe_node(&self->gltf, from->mName.data, &node);
    else
        node.name = tr_pivots_name(self, from);
    node.name = tr_import_name(self, &self->node_names, node.name);
    return node;
}

static bool add_tree(tr_importer *self, const struct aiNode *from, uint32_t parent) {
    const uint32_t index = self->nodes.count;
    struct aiMatrix4x4 matrix;
    from = tr_pivots_fold(self, from, &matrix);
    if (self->format == TR_FORMAT_FBX && !from->mParent) matrix = fbx_space(self->scene);
    if (!add_node(self, node_of(self, from, &matrix, parent))) return false;
    if (!tr_imported_node(self, from->mName.data))
        tr_map_set(&self->node_by_key, tr_hash_text(TR_HASH_START, from->mName.data), index);
    for (unsigned i = 0; i < from->mNumMeshes; i++) {
        if (from->mMeshes[i] >= self->scene->mNumMeshes) continue;
        const struct aiMesh *mesh = self->scene->mMeshes[from->mMeshes[i]];
        if (!has_triangles(self, mesh)) continue;
        if (self->node_meshes.items[index] && !add_node(self, plain_node(index))) return false;
        self->node_meshes.items[self->nodes.count - 1] = mesh;
    }
    for (unsigned i = 0; i < from->mNumChildren; i++)
        if (!add_tree(self, from->mChildren[i], index)) return false;
    return true;
}

bool tr_import_nodes(tr_importer *self) {
    tr_pivots_note_moved(self);
    return add_node(self, plain_node(0)) && add_tree(self, self->scene->mRootNode, 0);
}
