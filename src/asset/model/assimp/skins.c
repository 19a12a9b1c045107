// Assimp lists each bone's vertices; a model lists each vertex's heaviest bones.
#include "asset/model/assimp/importer.h"

typedef struct pull {
    float weights[TR_VERTEX_JOINTS]; // heaviest first
} pull;

static void offer(tr_model_vertex *vertex, pull *own, uint8_t joint, float weight) {
    int at = TR_VERTEX_JOINTS;
    for (; at > 0 && own->weights[at - 1] < weight; at--) {
        if (at == TR_VERTEX_JOINTS) continue;
        own->weights[at] = own->weights[at - 1];
        vertex->joints[at] = vertex->joints[at - 1];
    }
    if (at == TR_VERTEX_JOINTS) return;
    own->weights[at] = weight;
    vertex->joints[at] = joint;
}

// Returns false if no bone pulls it. What rounding leaves over goes to the heaviest.
static bool share_out(tr_model_vertex *vertex, const pull *own) {
    float sum = 0;
    for (int i = 0; i < TR_VERTEX_JOINTS; i++) sum += own->weights[i];
    vertex->weights[0] = 255;
    for (int i = 1; sum > 0 && i < TR_VERTEX_JOINTS; i++) {
        vertex->weights[i] = (uint8_t)(own->weights[i] / sum * 255 + 0.5f);
        vertex->weights[0] -= vertex->weights[i];
    }
    return sum > 0;
}

// Vertices that no bone pulls get one more joint, after the bones. Returns whether there are any.
static bool weigh(const struct aiMesh *mesh, tr_model_vertex *vertices) {
    pull *pulls = tr_allocate(mesh->mNumVertices, sizeof *pulls);
    for (unsigned joint = 0; joint < mesh->mNumBones; joint++) {
        const struct aiBone *bone = mesh->mBones[joint];
        for (unsigned i = 0; bone->mWeights && i < bone->mNumWeights; i++) {
            const struct aiVertexWeight weight = bone->mWeights[i];
            if (weight.mVertexId < mesh->mNumVertices)
                offer(&vertices[weight.mVertexId], &pulls[weight.mVertexId], (uint8_t)joint,
                      tr_min(tr_max(weight.mWeight, 0), 1e6f));
        }
    }
    bool loose = false;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        if (share_out(&vertices[i], &pulls[i])) continue;
        vertices[i].joints[0] = (uint8_t)mesh->mNumBones;
        loose = true;
    }
    free(pulls);
    return loose;
}

static const tr_model_skin *shared_skin(tr_importer *self, const tr_model_joint *joints,
                                        uint32_t count) {
    TR_EACH (known, self->skins)
        if ((*known)->joint_count == count &&
            memcmp((const void *)(*known)->joints, joints, count * sizeof *joints) == 0)
            return *known;
    tr_arena *storage = &self->model->storage;
    const tr_model_skin skin = {tr_arena_copy(storage, joints, count, sizeof *joints), count};
    const tr_model_skin *added = tr_arena_copy(storage, &skin, 1, sizeof skin);
    TR_PUSH(self->skins, added);
    return added;
}

static bool find_joints(tr_importer *self, const struct aiMesh *mesh, tr_model_joint *joints) {
    if (mesh->mNumBones >= TR_MAX_SKIN_JOINTS)
        return TR_REFUSE_MODEL(
            self->source,
            "has a mesh with %u bones, past the limit of %d; export only those that deform it",
            mesh->mNumBones, TR_MAX_SKIN_JOINTS - 1);
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        const tr_matrix bind = tr_matrix_of(&bone->mOffsetMatrix);
        joints[i] = (tr_model_joint){tr_imported_node(self, bone->mName.data), bind};
        if (!joints[i].node ||
            !tr_is_finite(tr_add(tr_add(bind.x, bind.y), tr_add(bind.z, bind.origin))))
            return TR_REFUSE_MODEL(self->source, "has a bone that is damaged or not in its scene; "
                                                 "export it again with its skeleton");
    }
    return true;
}

const tr_model_skin *tr_import_skin(tr_importer *self, const struct aiMesh *mesh, uint32_t node,
                                    tr_model_vertex *vertices) {
    tr_model_joint joints[TR_MAX_SKIN_JOINTS];
    if (!find_joints(self, mesh, joints)) return NULL;
    uint32_t count = mesh->mNumBones;
    if (weigh(mesh, vertices))
        joints[count++] = (tr_model_joint){node, {.x.x = 1, .y.y = 1, .z.z = 1}};
    return shared_skin(self, joints, count);
}
