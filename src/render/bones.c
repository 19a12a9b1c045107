// The bones of a frame's skinned meshes, from where the walk of the nodes found their joints.
#include "render/gather.h"

#include "scene/model.h"
#include "scene/pose.h"

// The walk does not go below what is hidden, and has yet to reach some other trees.
static tr_axes axes_of(const tr_gatherer *gather, uint32_t slot) {
    const tr_sighting *sighting = &gather->cast->sightings.items[slot];
    if (sighting->frame == gather->cast->frame) return sighting->axes;
    const tr_matrix matrix = tr_pose_at(&gather->frame->world->nodes, slot, gather->frame->moment);
    return tr_axes_of(&matrix);
}

// A vertex is a mean of where its bones would each put it, so a box round their boxes holds it.
bool tr_gather_bones(tr_gatherer *gather, const tr_waiting_skin *skin, const tr_limbs *limbs,
                     tr_axes *bounds, bool *mirrored) {
    const tr_world *world = gather->frame->world;
    const tr_instance_of_model *instance = tr_model_at(world, skin->slot);
    tr_vec3 min = {INFINITY, INFINITY, INFINITY}, max = tr_scale(min, -1);
    TR_EACH (limb, *limbs) {
        const uint32_t slot =
            instance ? tr_slot_of(&world->nodes, instance->nodes.items[limb->joint.node]) : 0;
        if (!slot) return false;
        const tr_axes joint = axes_of(gather, slot);
        const tr_matrix *bind = &limb->joint.inverse_bind;
        tr_axes bone = {tr_axes_turn(&joint, bind->x), tr_axes_turn(&joint, bind->y),
                        tr_axes_turn(&joint, bind->z),
                        tr_axes_turn(&joint, bind->origin) + joint.origin};
        if (skin->own.swaying) tr_gather_sway(gather, skin->own.swaying, &bone);
        const tr_matrix matrix = tr_axes_matrix(&bone);
        TR_PUSH(gather->cast->bones, tr_bone_of(&matrix));
        if (limb == limbs->items) *mirrored = tr_axes_mirror(&bone);

        const tr_axes box = tr_box_under(&bone, limb->center, limb->half_size);
        const tr_float4 half = tr_box_reach(&box);
        min = tr_least(min, tr_to_vec3(box.origin - half));
        max = tr_greatest(max, tr_to_vec3(box.origin + half));
    }
    const tr_vec3 center = tr_mix(min, max, 0.5f), half = tr_sub(max, center);
    *bounds =
        (tr_axes){{half.x, 0, 0, 0}, {0, half.y, 0, 0}, {0, 0, half.z, 0}, tr_from_vec3(center)};
    return true;
}
