// The bones of a frame's skinned meshes, from where the walk of the nodes found their joints.
#include "render/gather.h"

#include "scene/model.h"
#include "scene/pose.h"

// The walk does not go below what is hidden, and has yet to reach some other trees.
static tr_matrix matrix_of(const tr_gatherer *gather, uint32_t slot) {
    const tr_sighting *sighting = &gather->cast->sightings.items[slot];
    if (sighting->frame == gather->cast->frame) return sighting->matrix;
    return tr_pose_at(&gather->frame->world->nodes, slot, gather->frame->moment);
}

static tr_vec3 turned(const tr_matrix *matrix, tr_vec3 v) {
    const tr_matrix parts = tr_stretched(matrix, v);
    return tr_add(tr_add(parts.x, parts.y), parts.z);
}

static float reach(float x, float y, float z) { return fabsf(x) + fabsf(y) + fabsf(z); }

// A vertex is a mean of where its bones would each put it, so a box round their boxes holds it.
bool tr_gather_bones(tr_gatherer *gather, const tr_waiting_skin *skin, const tr_limbs *limbs,
                     tr_bounds *bounds, bool *mirrored) {
    const tr_world *world = gather->frame->world;
    const tr_instance_of_model *instance = tr_model_at(world, skin->slot);
    tr_vec3 min = {INFINITY, INFINITY, INFINITY}, max = tr_scale(min, -1);
    TR_EACH (limb, *limbs) {
        const uint32_t slot =
            instance ? tr_slot_of(&world->nodes, instance->nodes.items[limb->joint.node]) : 0;
        if (!slot) return false;
        const tr_matrix joint = matrix_of(gather, slot), *bind = &limb->joint.inverse_bind;
        tr_matrix bone = {turned(&joint, bind->x), turned(&joint, bind->y), turned(&joint, bind->z),
                          tr_add(turned(&joint, bind->origin), joint.origin)};
        if (skin->own.swaying) tr_gather_sway(gather, skin->own.swaying, &bone);
        TR_PUSH(gather->cast->bones, tr_bone_of(&bone));
        if (limb == limbs->items) *mirrored = tr_is_mirror(&bone);

        const tr_bounds box = tr_box_under(&bone, limb->center, limb->half_size);
        const tr_vec3 half = {reach(box.x.x, box.y.x, box.z.x), reach(box.x.y, box.y.y, box.z.y),
                              reach(box.x.z, box.y.z, box.z.z)};
        min = tr_least(min, tr_sub(box.origin, half));
        max = tr_greatest(max, tr_add(box.origin, half));
    }
    const tr_vec3 center = tr_mix(min, max, 0.5f), half = tr_sub(max, center);
    *bounds = (tr_bounds){{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}, center};
    return true;
}
