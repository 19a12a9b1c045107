#include "render/gather.h"

#include "scene/pick/pointer.h"

#define FAINTEST (0.5f / 255)
#define HAZE 0.02f         // the slope below which the sky is close to the fog's colour
#define BROAD_EDGE 0.04f   // of the fog's length: along that, fog strays from linear by 2% at most
#define SMALLEST_FOOT 6.0f // in pixels from its middle
enum { SLOTS_BETWEEN_TRIES = 16 }; // of the short cut for extras, where it has found none

static const tr_form own_forms[TR_OWN_BATCHES] = {
    [TR_SHARD_BATCH] =
        {.hash = 1, .shape = TR_SPHERE, .size = {1, 1, 0.6f}, .sides = 3, .faceted = true},
    [TR_PUFF_BATCH] = {.hash = 2, .shape = TR_PLANE, .size = {1, 1, 1}},
    [TR_BLOB_BATCH] = {.hash = 3, .shape = TR_BOX, .size = {2, 2, 2}},
};

static uint32_t add_batch(tr_gatherer *gather, const tr_look *look) {
    tr_cast *cast = gather->cast;
    const tr_world *world = gather->frame->world;
    const tr_form *form = &world->forms.all.items[look->form - 1];
    tr_batch batch = {
        .model = tr_cache_model(gather->cache, form),
        .form = form,
        .is_square = form->shape == TR_BOX || form->shape == TR_EXTRUSION,
        .texture_name = look->texture,
        .next = cast->batch_by_form.items[look->form],
    };
    batch.has_extras = !form->model_mesh;
    batch.coarsest = batch.model->levels[TR_COARSE].needed;
    batch.extent = tr_add(tr_to_vec3(tr_magnitudes(tr_from_vec3(batch.model->center))),
                          batch.model->half_size);
    if (look->texture) {
        const char *name = tr_names_text(&world->names, look->texture);
        batch.texture = tr_cache_texture(gather->cache, gather->gpu, gather->frame->content, name);
        batch.is_gentle = strcmp(name, "noise") == 0 || strcmp(name, "grass") == 0;
    }
    if (form->model_mesh) {
        const tr_material *material = form->model_mesh->material;
        if (!look->texture)
            batch.texture = tr_cache_paint(gather->cache, gather->gpu, &material->texture);
        batch.emission = tr_cache_paint(gather->cache, gather->gpu, &material->emission_texture);
    }
    TR_PUSH(cast->batches, batch);
    return cast->batch_by_form.items[look->form] = cast->batches.count - 1;
}

TR_INLINE uint32_t batch_of(tr_gatherer *gather, const tr_look *look) {
    const tr_batch *batches = gather->cast->batches.items;
    uint32_t batch = gather->cast->batch_by_form.items[look->form];
    while (batch && batches[batch].texture_name != look->texture) batch = batches[batch].next;
    return batch ? batch : add_batch(gather, look);
}

TR_INLINE tr_detail detail_for(const tr_gatherer *gather, float radius, float distance) {
    const float limit = gather->fine_slope * distance;
    return radius > limit ? TR_FINE : radius > limit / 4 ? TR_ORDINARY : TR_COARSE;
}

// What the fog has wholly covered shows only against the sky, which is the fog's colour low down.
TR_INLINE bool is_lost_in_fog(const tr_lens *lens, const tr_axes *box, float distance,
                              float radius) {
    if (distance - radius <= lens->fog_end || lens->sky.images[0]) return false;
    return (box->origin + tr_box_reach(box))[1] - lens->view.eye.y < HAZE * distance;
}

TR_INLINE bool is_broad(const tr_lens *lens, const tr_gpu_mesh *model, float distance,
                        float radius) {
    const float start = lens->uniforms.fog_and_depth[0],
                steepness = lens->uniforms.fog_and_depth[1];
    return lens->quality == TR_QUALITY_LOW && distance + radius > start &&
           model->longest_edge * radius * steepness > BROAD_EDGE;
}

// Returns whether any of it may be solid.
static bool show_material(tr_cast *cast, const tr_material *material, uint32_t index,
                          float distance) {
    tr_instance *instance = &cast->instances.items[index];
    instance->gloss = tr_max(instance->gloss, material->gloss);
    if (material->alpha != TR_ALPHA_BLEND || instance->color.a < UINT8_MAX) return true;
    tr_cast_enqueue(cast, TR_PASS_TRANSLUCENT, ~tr_distance_key(distance), index);
    return material->color.a >= 1;
}

TR_INLINE void show(tr_gatherer *gather, const tr_look *look, const tr_heritage *own,
                    const tr_model_mesh *mesh, uint32_t index, float distance, float radius) {
    tr_cast *cast = gather->cast;
    const tr_group group = cast->groups.items[index];
    const bool solid = !mesh || show_material(cast, mesh->material, index, distance);
    if (TR_RARELY(look->is_water))
        tr_cast_enqueue(cast, TR_PASS_WATER, group, index);
    else if (TR_RARELY(own->marked) && solid && cast->instances.items[index].color.a == UINT8_MAX)
        tr_gather_marked(gather, own->marked, index);
    else if (solid)
        tr_cast_enqueue_seen(cast, index, distance, radius);
    if (TR_RARELY(look->glow > TR_LEAST_BLOOM) && gather->lens->quality != TR_QUALITY_LOW)
        tr_cast_enqueue(cast, TR_PASS_GLOW, group, index);
    if (TR_RARELY(own->highlight)) tr_gather_highlight(gather, index, (float)own->highlight / 255);
}

// Where a mesh is drawn. A skin has its first bone in the place of the first number of `axes`.
typedef struct placing {
    tr_axes axes, box;
    bool mirrored;
} placing;

// Returns whether any pass draws it.
TR_INLINE bool add_mesh(tr_gatherer *gather, const tr_look *look, const tr_heritage *own,
                        uint32_t number, placing at) {
    tr_cast *cast = gather->cast;
    const tr_lens *lens = gather->lens;
    const tr_batch *batch = &cast->batches.items[number];
    const tr_float4 away = at.box.origin - lens->uniforms.eye;
    const float distance = sqrtf(tr_sum_xyz(away * away)), radius = tr_box_radius(&at.box);

    const bool seen = tr_volume_touches(&lens->seen, &at.box, radius) &&
                      !is_lost_in_fog(lens, &at.box, distance, radius);
    const bool casts = !look->no_shadow && own->color.a >= 0.5f;
    const bool mapped = casts && lens->shadow_side > 0;
    const bool near = mapped && tr_volume_touches(&lens->shadowing[0], &at.box, radius);
    const bool far = mapped && tr_volume_touches(&lens->shadowing[1], &at.box, radius);
    const bool has_blobs = casts && !look->no_blobs;
    if (has_blobs && !mapped && distance < lens->sky.shadow_distance &&
        cast->figures.count < TR_MAX_FIGURES)
        tr_figures_add(&cast->figures, tr_axes_matrix(&at.box), gather->root);
    gather->drawn += seen;
    gather->shapes++;
    if (!seen && !near && !far) return false;

    const tr_detail detail = batch->model->levels[detail_for(gather, radius, distance)].needed;
    const tr_group group = tr_group_of(number, detail, at.mirrored) |
                           (is_broad(lens, batch->model, distance, radius) ? TR_BROAD_GROUP : 0);
    const uint32_t index = tr_cast_extend(cast, group);
    tr_instance *instance = &cast->instances.items[index];
    if (TR_RARELY(own->swaying) && !batch->model->limbs.count) {
        tr_axes leaning = at.axes;
        tr_gather_sway(gather, own->swaying, &leaning);
        at.axes = leaning;
    }
    tr_instance_fill(instance, look, &at.axes);
    instance->color = tr_pixel_of(own->color);
    const float sole = (at.box.origin - tr_box_reach(&at.box))[1];
    gather->lowest = tr_min(gather->lowest, sole);
    if (seen && has_blobs && gather->wants_feet &&
        radius * gather->pixels_per_slope > SMALLEST_FOOT * distance)
        TR_PUSH(cast->feet, (tr_foot){tr_axes_matrix(&at.box), sole, batch->is_square});
    if (seen) show(gather, look, own, batch->form->model_mesh, index, distance, radius);
    if (near) tr_cast_enqueue(cast, TR_PASS_NEAR_SHADOW, group, index);
    if (far) tr_cast_enqueue(cast, TR_PASS_FAR_SHADOW, group, index);
    return true;
}

TR_INLINE void add_shape(tr_gatherer *gather, const tr_look *look, const tr_heritage *own,
                         uint32_t slot) {
    const uint32_t batch = batch_of(gather, look);
    const tr_gpu_mesh *model = gather->cast->batches.items[batch].model;
    if (TR_RARELY(model->limbs.count > 0)) {
        TR_PUSH(gather->cast->skins, (tr_waiting_skin){*own, slot});
        return;
    }
    const tr_axes axes = tr_axes_stretched(&own->axes, look->stretch);
    add_mesh(gather, look, own, batch,
             (placing){axes, tr_box_under(&axes, model->center, model->half_size),
                       tr_axes_mirror(&axes)});
}

static void add_skins(tr_gatherer *gather, const tr_nodes *nodes) {
    tr_cast *cast = gather->cast;
    TR_EACH (skin, cast->skins) {
        const tr_look *look = &nodes->looks[skin->slot];
        const uint32_t batch = batch_of(gather, look), first = cast->bones.count;
        placing at = {.axes.x = {(float)first}};
        if (!tr_gather_bones(gather, skin, &cast->batches.items[batch].model->limbs, &at.box,
                             &at.mirrored) ||
            !add_mesh(gather, look, &skin->own, batch, at))
            cast->bones.count = first;
    }
    cast->skins.count = 0;
}

TR_INLINE tr_heritage inherit(const tr_nodes *nodes, uint32_t slot, const tr_heritage *parent,
                              float moment) {
    const tr_look *look = &nodes->looks[slot];
    tr_heritage own;
    own.color = look->color.a > 0 ? look->color : parent ? parent->color : (tr_color){1, 1, 1, 1};
    own.color.a = look->opacity * (parent ? parent->color.a : 1);
    own.highlight =
        parent && parent->highlight > look->highlight ? parent->highlight : look->highlight;
    own.swaying = look->sway > 0 ? slot : parent ? parent->swaying : 0;
    own.marked = look->silhouette[3] ? slot : parent ? parent->marked : 0;
    own.sliding = moment < 1 && ((parent && parent->sliding) || tr_pose_sliding(nodes, slot));
    own.axes = tr_axes_at(nodes, slot, parent, own.sliding, moment);
    return own;
}

// Returns whether the walk goes on to its children, having kept what they inherit.
TR_INLINE bool add_node(tr_gatherer *gather, const tr_nodes *nodes, uint32_t slot,
                        const tr_heritage *parent) {
    tr_cast *cast = gather->cast;
    const tr_look *look = &nodes->looks[slot];
    tr_heritage own = inherit(nodes, slot, parent, gather->frame->moment);
    if (slot == gather->hovered) own.highlight = UINT8_MAX;
    if (slot < cast->sightings.count)
        cast->sightings.items[slot] = (tr_sighting){own.axes, cast->frame};
    if (look->hidden || !(own.color.a > FAINTEST)) return false;
    if (look->form) add_shape(gather, look, &own, slot);
    if (!nodes->links[slot].first_child) return false;
    TR_PUSH(cast->ancestors, own);
    return true;
}

TR_WIDE static void add_descendants(tr_gatherer *gather, const tr_nodes *nodes) {
    tr_cast *cast = gather->cast;
    const tr_links *links = nodes->links;
    for (uint32_t slot = links[gather->root].first_child;;) {
        if (add_node(gather, nodes, slot, &cast->ancestors.items[cast->ancestors.count - 1])) {
            slot = links[slot].first_child;
            continue;
        }
        for (; slot != gather->root && !links[slot].next_sibling; slot = links[slot].parent)
            cast->ancestors.count--;
        if (slot == gather->root) return;
        slot = links[slot].next_sibling;
    }
}

TR_WIDE static void add_nodes(tr_gatherer *gather, const tr_nodes *nodes) {
    tr_feet *feet = &gather->cast->feet;
    for (uint32_t slot = 1, next_try = 0; slot < nodes->end; slot++) {
        if (!tr_slot_live(nodes, slot) || nodes->links[slot].parent) continue;
        if (slot >= next_try && tr_slot_lone(nodes, slot)) {
            const uint32_t after = tr_gather_extras(gather, nodes, slot);
            next_try = after + (after > slot ? 1 : SLOTS_BETWEEN_TRIES);
            slot = after - 1;
            continue;
        }
        const uint32_t first = feet->count;
        gather->root = slot;
        gather->wants_feet = first < TR_MAX_FEET;
        if (add_node(gather, nodes, slot, NULL)) add_descendants(gather, nodes);
        if (gather->cast->skins.count > 0) add_skins(gather, nodes);
        if (feet->count > first) tr_feet_sift(feet, first, nodes->origin[slot][1]);
    }
}

static void start_afresh(tr_cast *cast, tr_cache *cache, const tr_world *world) {
    const uint32_t form_count = world->forms.all.count;
    cast->instances.count = cast->groups.count = cast->batches.count = 0;
    cast->figures.count = cast->feet.count = cast->bones.count = 0;
    cast->frame++;
    if (world->forms.models.count == 0)
        cast->sightings.count = 0;
    else
        while (cast->sightings.count < world->nodes.end) TR_PUSH(cast->sightings, (tr_sighting){0});
    for (int pass = 0; pass < TR_PASS_COUNT; pass++) cast->queues[pass].count = 0;
    TR_RESERVE(cast->batch_by_form, form_count + 1);
    memset(cast->batch_by_form.items, 0, (form_count + 1) * sizeof(uint32_t));
    for (int batch = 0; batch < TR_OWN_BATCHES; batch++)
        TR_PUSH(cast->batches, (tr_batch){.model = tr_cache_model(cache, &own_forms[batch]),
                                          .form = &own_forms[batch],
                                          .is_puff = batch == TR_PUFF_BATCH});
}

void tr_cast_gather(tr_cast *cast, const tr_frame *frame, tr_lens *lens, tr_cache *cache,
                    tr_gpu *gpu) {
    static const float plain_below[TR_QUALITY_COUNT] = {90, 60, 40}; // pixels from the middle
    const float pixels_per_slope = lens->view.size.y / 2 / lens->view.slope.y;
    tr_world *world = frame->world;
    tr_gatherer gather = {
        .cast = cast,
        .frame = frame,
        .lens = lens,
        .cache = cache,
        .gpu = gpu,
        .pixels_per_slope = pixels_per_slope,
        .fine_slope = plain_below[lens->quality] / pixels_per_slope,
        .lowest = INFINITY,
        .hovered = tr_pointer_get(world).highlight ? tr_hovered(world).slot : 0,
    };
    start_afresh(cast, cache, world);
    tr_poses_refresh(world);
    add_nodes(&gather, &world->nodes);
    gpu->stats.drawn += gather.drawn;
    gpu->stats.culled += gather.shapes - gather.drawn;
    tr_gather_blobs(&gather);
    tr_gather_specks(&gather);
    tr_lamps_gather(&cast->lamps, world, frame->moment, lens);
    tr_gather_halos(&gather);
}

void tr_cast_free(tr_cast *cast) {
    for (int pass = 0; pass < TR_PASS_COUNT; pass++) free(cast->queues[pass].items);
    free(cast->instances.items);
    free(cast->groups.items);
    free(cast->batches.items);
    free(cast->batch_by_form.items);
    free(cast->ancestors.items);
    free(cast->bones.items);
    free(cast->skins.items);
    free(cast->sightings.items);
    free(cast->figures.items);
    free(cast->feet.items);
    free(cast->lamps.items);
}
