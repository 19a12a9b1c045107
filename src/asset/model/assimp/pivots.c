// An FBX node's pose has many parts: pivots, offsets and fixed turns. For all but the plainest,
// assimp makes a chain of helper nodes above it, each called NODE_$AssimpFbx$_PART. Yet where the
// only extra parts are fixed turns, its clips give the node itself the whole pose, so that chain
// must be folded into the node.
#include "asset/model/assimp/importer.h"

#include <assimp/cimport.h>

static const char mark[] = "_$AssimpFbx$_";

// NULL if it is no helper.
static const char *part_of(const struct aiNode *node) {
    const char *found = strstr(node->mName.data, mark);
    return found ? found + strlen(mark) : NULL;
}

void tr_pivots_note_moved(tr_importer *self) {
    for (unsigned i = 0; i < self->scene->mNumAnimations; i++) {
        const struct aiAnimation *clip = self->scene->mAnimations[i];
        for (unsigned j = 0; j < clip->mNumChannels; j++)
            tr_names_add(&self->moved, clip->mChannels[j]->mNodeName.data);
    }
}

const struct aiNode *tr_pivots_fold(const tr_importer *self, const struct aiNode *first,
                                    struct aiMatrix4x4 *matrix) {
    struct aiMatrix4x4 product = *matrix = first->mTransformation;
    const struct aiNode *node = first;
    for (const char *part = NULL; (part = part_of(node));) {
        if (node->mNumChildren != 1 || strstr(part, "Pivot") || strstr(part, "Geometric") ||
            tr_names_find(&self->moved, node->mName.data))
            return first;
        node = node->mChildren[0];
        self->assimp.aiMultiplyMatrix4(&product, &node->mTransformation);
    }
    *matrix = product;
    return node;
}

const char *tr_pivots_name(tr_importer *self, const struct aiNode *node) {
    const char *part = part_of(node);
    if (part) {
        if (strcmp(part, "RotationPivot") != 0) return "";
        char *name = tr_arena_text(&self->scratch, node->mName.data);
        *strstr(name, mark) = 0;
        return name;
    }
    for (const struct aiNode *above = node->mParent; above && part_of(above);
         above = above->mParent)
        if (strcmp(part_of(above), "RotationPivot") == 0) return "";
    return node->mParent ? node->mName.data : "";
}
