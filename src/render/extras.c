// A short cut through the walk in cast.c for extras: lone, plain shapes that throw no shadow in
// this frame, and are either small in it or out of it. Only extras can number hundreds of
// thousands.
#include "render/gather.h"

TR_INLINE bool is_plain(const tr_look *look) {
    return (look->opacity == 1) & (look->glow <= TR_LEAST_BLOOM) & (look->sway <= 0) &
           !(look->hidden | look->is_water | look->highlight | look->silhouette[3]);
}

TR_INLINE bool may_cast(const tr_lens *lens, tr_float4 origin, float distance, float radius) {
    return distance - radius < lens->sky.shadow_distance ||
           (lens->shadow_side > 0 &&
            (tr_all_at_least(tr_depths_in(&lens->shadowing[0], origin), -radius) ||
             tr_all_at_least(tr_depths_in(&lens->shadowing[1], origin), -radius)));
}

TR_INLINE tr_pixel opaque_color_of(const tr_look *look) {
    tr_color color = look->color.a > 0 ? look->color : (tr_color){1, 1, 1, 1};
    color.a = 1;
    return tr_pixel_of(color);
}

// It works on copies, which stay in registers where what they copy would be read again after every
// write. A root is never sheared, so `radius` holds all of its shape.
TR_WIDE uint32_t tr_gather_extras(tr_gatherer *gather, const tr_nodes *shared, uint32_t first) {
    tr_cast *cast = gather->cast;
    const tr_nodes nodes = *shared;
    const tr_lens *lens = gather->lens;
    const tr_volume seen = lens->seen;
    const tr_float4 eye = tr_xyz(lens->uniforms.eye);
    const float moment = gather->frame->moment, coarse_slope = gather->fine_slope / 4;
    const uint32_t end = gather->hovered >= first ? gather->hovered : nodes.end;
    const uint32_t *batch_by_form = cast->batch_by_form.items;
    const tr_batch *batches = cast->batches.items;
    tr_queue *queue = &cast->queues[TR_PASS_OPAQUE];
    const uint32_t before = cast->instances.count;
    TR_RESERVE(cast->instances, before + end - first);
    TR_RESERVE(cast->groups, before + end - first);
    TR_RESERVE(*queue, queue->count + end - first);
    tr_instance *instances = cast->instances.items;
    tr_group *groups = cast->groups.items;
    tr_queued *queued = queue->items + queue->count;
    float lowest = gather->lowest;

    uint32_t slot = first, index = before;
    for (; slot < end; slot++) {
        const tr_look *look = &nodes.looks[slot];
        if (!tr_slot_live(&nodes, slot) || !tr_slot_lone(&nodes, slot) || !is_plain(look)) break;
        const uint32_t number = batch_by_form[look->form];
        const tr_batch *batch = &batches[number];
        if (!batch->has_extras || batch->texture_name != look->texture) break;
        const bool sliding = moment < 1 && tr_pose_sliding(&nodes, slot);
        const tr_axes own = tr_axes_at(shared, slot, NULL, sliding, moment);
        const tr_axes axes = tr_axes_stretched(&own, look->stretch);
        const tr_axes box = tr_axes_stretched(&axes, batch->extent);
        const tr_float4 away = axes.origin - eye;
        const float distance = sqrtf(tr_sum_xyz(away * away)), radius = tr_box_radius(&box);
        if (!look->no_shadow && may_cast(lens, axes.origin, distance, radius)) break;
        const tr_depths in_view = tr_depths_in(&seen, axes.origin);
        if (!tr_all_at_least(in_view, -radius)) continue;
        if (!tr_all_at_least(in_view, 0) || radius > coarse_slope * distance ||
            distance > lens->fog_end)
            break;
        const tr_group group = tr_group_of(number, batch->coarsest, tr_axes_mirror(&axes));
        tr_instance_fill(&instances[index], look, &axes);
        instances[index].color = opaque_color_of(look);
        groups[index] = group;
        *queued++ = (tr_queued){tr_opaque_key(group, distance + radius), index++};
        lowest = tr_min(lowest, axes.origin[1] - radius);
    }
    cast->instances.count = cast->groups.count = index;
    queue->count += index - before;
    gather->drawn += index - before;
    gather->shapes += slot - first;
    gather->lowest = lowest;
    return slot;
}
