#include "render/cast.h"

#include "physics/particles.h"
#include "scene/pick/pointer.h"
#include "scene/pose.h"

#define FAINTEST (0.5f / 255)
#define SMALLEST_BLOB 2.0f // in pixels from its middle

// The batches that every frame starts with.
enum { SHARD_BATCH, PUFF_BATCH, BLOB_BATCH, OWN_BATCHES };

static const tr_form own_forms[OWN_BATCHES] = {
    [SHARD_BATCH] =
        {.hash = 1, .shape = TR_SPHERE, .size = {1, 1, 0.6f}, .sides = 3, .faceted = true},
    [PUFF_BATCH] = {.hash = 2, .shape = TR_PLANE, .size = {1, 1, 1}},
    [BLOB_BATCH] = {.hash = 3, .shape = TR_BOX, .size = {2, 2, 2}},
};

typedef struct gatherer {
    tr_cast *cast;
    const tr_frame *frame;
    const tr_lens *lens;
    tr_cache *cache;
    tr_gpu *gpu;
    float pixels_per_slope;
    float lowest;     // height that any shape reaches
    uint32_t hovered; // the slot that the pointer highlights, or 0
    uint32_t root;    // of the tree being walked
} gatherer;

static uint32_t add_batch(gatherer *gather, const tr_look *look) {
    tr_cast *cast = gather->cast;
    const tr_world *world = gather->frame->world;
    tr_batch batch = {
        .model = tr_cache_model(gather->cache, &world->forms.all.items[look->form - 1]),
        .texture_name = look->texture,
        .next = cast->batch_by_form.items[look->form],
    };
    if (look->texture)
        batch.texture = tr_cache_texture(gather->cache, gather->gpu, gather->frame->content,
                                         tr_names_text(&world->names, look->texture));
    TR_PUSH(cast->batches, batch);
    return cast->batch_by_form.items[look->form] = cast->batches.count - 1;
}

TR_INLINE uint32_t batch_of(gatherer *gather, const tr_look *look) {
    const tr_batch *batches = gather->cast->batches.items;
    uint32_t batch = gather->cast->batch_by_form.items[look->form];
    while (batch && batches[batch].texture_name != look->texture) batch = batches[batch].next;
    return batch ? batch : add_batch(gather, look);
}

TR_INLINE uint32_t add_instance(tr_cast *cast, const tr_instance *instance, tr_group group) {
    TR_PUSH(cast->instances, *instance);
    TR_PUSH(cast->groups, group);
    return cast->instances.count - 1;
}

TR_INLINE void enqueue(tr_cast *cast, tr_pass pass, uint32_t key, uint32_t instance) {
    TR_PUSH(cast->queues[pass], (tr_queued){key, instance});
}

// Opaque things go by their far side, which puts the ground after what stands on it.
TR_INLINE void enqueue_seen(tr_cast *cast, uint32_t instance, float distance, float radius) {
    if (cast->instances.items[instance].color.a < 255) {
        enqueue(cast, TR_PASS_TRANSLUCENT, ~tr_distance_key(distance), instance);
        return;
    }
    const uint32_t far_side = tr_distance_key(tr_clamp(distance + radius, 1, 60000));
    const uint32_t band = (far_side - tr_distance_key(1)) >> 19; // 16 to each doubling
    enqueue(cast, TR_PASS_OPAQUE, cast->groups.items[instance] << 8 | band, instance);
}

TR_INLINE tr_detail detail_for(const gatherer *gather, float radius, float distance) {
    static const float plain_below[TR_QUALITY_COUNT] = {90, 60, 40}; // pixels from the middle
    const float limit = plain_below[gather->lens->quality] * distance;
    const float size = radius * gather->pixels_per_slope;
    return size > limit ? TR_FINE : size > limit / 4 ? TR_PLAIN : TR_COARSE;
}

TR_INLINE tr_matrix stretched(const tr_matrix *matrix, tr_vec3 by) {
    return (tr_matrix){tr_scale(matrix->x, by.x), tr_scale(matrix->y, by.y),
                       tr_scale(matrix->z, by.z), matrix->origin};
}

TR_INLINE tr_bounds bounds_of(const tr_model *model, const tr_matrix *matrix) {
    tr_bounds bounds = stretched(matrix, model->half_size);
    const tr_matrix shift = stretched(matrix, model->center);
    bounds.origin = tr_add(tr_add(shift.x, shift.y), tr_add(shift.z, matrix->origin));
    return bounds;
}

// A pixel takes the first ring that reaches it. The first is the shape itself, unseen, and each of
// the others is some copies of it, moved across the screen.
static void add_highlight(gatherer *gather, uint32_t index, float amount) {
    static const struct {
        int copies;
        float reach; // in 720ths of the picture's height
        tr_color color;
    } rings[] = {{1, 0, {0, 0, 0, 0}},
                 {6, 3, {1, 0.99f, 0.93f, 1}},
                 {6, 4.6f, {0.07f, 0.08f, 0.17f, 0.55f}}};
    tr_cast *cast = gather->cast;
    const tr_group group = cast->groups.items[index];
    tr_instance copy = cast->instances.items[index];
    const float opacity = amount * (float)copy.color.a / 255;
    cast->instances.items[index].glow += 0.4f * amount;
    for (uint32_t ring = 0; ring < TR_COUNT(rings); ring++) {
        copy.color = tr_pixel_of(rings[ring].color);
        copy.color.a = (uint8_t)((float)copy.color.a * opacity);
        copy.texture_size = rings[ring].reach * tr_max(gather->lens->view.size.y / 720, 0.5f);
        for (int i = 0; i < rings[ring].copies; i++) {
            copy.gloss = (float)i / (float)rings[ring].copies;
            enqueue(cast, TR_PASS_OUTLINES, ring << 28 | group, add_instance(cast, &copy, group));
        }
    }
}

TR_INLINE void add_shape(gatherer *gather, const tr_look *look, const tr_heritage *own) {
    tr_cast *cast = gather->cast;
    const tr_lens *lens = gather->lens;
    const uint32_t batch = batch_of(gather, look);
    const tr_model *model = cast->batches.items[batch].model;
    const tr_matrix matrix = stretched(&own->matrix, look->stretch);
    const tr_bounds bounds = bounds_of(model, &matrix);
    const float distance = tr_distance(bounds.origin, lens->view.eye);

    const bool seen = tr_volume_touches(&lens->seen, &bounds);
    const bool casts = !look->no_shadow && own->color.a >= 0.5f;
    const bool mapped = casts && lens->shadow_side > 0;
    const bool near = mapped && tr_volume_touches(&lens->shadowing[0], &bounds);
    const bool far = mapped && tr_volume_touches(&lens->shadowing[1], &bounds);
    if (casts && !mapped && distance < lens->sky.shadow_distance)
        tr_figures_add(&cast->figures, bounds, gather->root);
    gather->gpu->stats.drawn += seen;
    gather->gpu->stats.culled += !seen;
    if (!seen && !near && !far) return;

    const float radius =
        sqrtf(tr_dot(bounds.x, bounds.x) + tr_dot(bounds.y, bounds.y) + tr_dot(bounds.z, bounds.z));
    const tr_group group =
        tr_group_of(batch, model->levels[detail_for(gather, radius, distance)].needed,
                    tr_dot(matrix.x, tr_cross(matrix.y, matrix.z)) < 0);
    const tr_instance instance = {matrix, tr_pixel_of(own->color), look->gloss, look->glow,
                                  look->texture_size};
    const uint32_t index = add_instance(cast, &instance, group);
    const float half_height = fabsf(bounds.x.y) + fabsf(bounds.y.y) + fabsf(bounds.z.y);
    gather->lowest = tr_min(gather->lowest, bounds.origin.y - half_height);
    if (seen && look->is_water) enqueue(cast, TR_PASS_WATER, group, index);
    if (seen && !look->is_water) enqueue_seen(cast, index, distance, radius);
    if (seen && own->highlight) add_highlight(gather, index, (float)own->highlight / 255);
    if (near) enqueue(cast, TR_PASS_NEAR_SHADOW, group, index);
    if (far) enqueue(cast, TR_PASS_FAR_SHADOW, group, index);
}

TR_INLINE tr_heritage inherit(const tr_nodes *nodes, uint32_t slot, const tr_heritage *parent,
                              float moment) {
    const tr_look *look = &nodes->looks[slot];
    tr_heritage own;
    own.color = look->color.a > 0 ? look->color : parent ? parent->color : (tr_color){1, 1, 1, 1};
    own.color.a = look->opacity * (parent ? parent->color.a : 1);
    own.highlight =
        parent && parent->highlight > look->highlight ? parent->highlight : look->highlight;
    own.sliding = moment < 1 && ((parent && parent->sliding) || tr_pose_sliding(nodes, slot));
    own.matrix = own.sliding ? tr_pose_under(nodes, slot, parent ? &parent->matrix : NULL, moment)
                             : tr_matrix_from(&nodes->basis[slot], nodes->origin[slot]);
    return own;
}

TR_INLINE void add_tree(gatherer *gather, const tr_nodes *nodes, uint32_t slot) {
    tr_cast *cast = gather->cast;
    const tr_links *links = nodes->links;
    for (gather->root = slot;;) {
        const uint32_t depth = cast->ancestors.count;
        const tr_look *look = &nodes->looks[slot];
        tr_heritage own = inherit(nodes, slot, depth ? &cast->ancestors.items[depth - 1] : NULL,
                                  gather->frame->moment);
        if (slot == gather->hovered) own.highlight = UINT8_MAX;
        const bool shown = !look->hidden && own.color.a > FAINTEST;
        if (shown && look->form) add_shape(gather, look, &own);
        if (shown && links[slot].first_child) {
            TR_PUSH(cast->ancestors, own);
            slot = links[slot].first_child;
            continue;
        }
        for (; slot != gather->root && !links[slot].next_sibling; slot = links[slot].parent)
            cast->ancestors.count--;
        if (slot == gather->root) return;
        slot = links[slot].next_sibling;
    }
}

TR_WIDE static void add_nodes(gatherer *gather, const tr_nodes *nodes) {
    for (uint32_t slot = 1; slot < nodes->end; slot++)
        if (tr_slot_live(nodes, slot) && !nodes->links[slot].parent) add_tree(gather, nodes, slot);
}

// A puff tips over as it nears water, and lies on it, so that the surface never cuts through it.
static void float_on(tr_matrix *axes, const tr_water *water, float size) {
    const float height = (axes->origin.y - water->level) / (size / 2);
    if (!(fabsf(height) < 1)) return;
    const float rise = tr_clamp(height, 0, fabsf(axes->z.y));
    const tr_vec3 toward = tr_cross(axes->x, tr_v3(0, 1, 0));
    axes->z = tr_add(tr_scale(toward, sqrtf(1 - rise * rise)), tr_v3(0, -rise, 0));
    axes->y = tr_cross(axes->z, axes->x);
    axes->origin.y = tr_max(axes->origin.y, water->level) + 0.01f;
}

static void add_speck(gatherer *gather, const tr_speck *speck) {
    const tr_view *view = &gather->lens->view;
    const bool solid = speck->kind == TR_SPECK_SHARD;
    tr_matrix axes = {view->right, tr_scale(view->forward, -1), tr_scale(view->up, -1),
                      speck->position};
    if (solid)
        axes = (tr_matrix){tr_rotate(speck->rotation, tr_v3(1, 0, 0)),
                           tr_rotate(speck->rotation, tr_v3(0, 1, 0)),
                           tr_rotate(speck->rotation, tr_v3(0, 0, 1)), speck->position};
    else if (gather->lens->water)
        float_on(&axes, gather->lens->water, speck->size);
    const tr_instance instance = {
        .matrix = stretched(&axes, tr_v3(speck->size, speck->size, speck->size)),
        .color = tr_pixel_of(speck->color),
        .glow = speck->kind == TR_SPECK_SPARK,
    };
    if (!tr_volume_touches(&gather->lens->seen, &instance.matrix)) return;
    const tr_group group = tr_group_of(solid ? SHARD_BATCH : PUFF_BATCH, TR_FINE, false);
    const uint32_t index = add_instance(gather->cast, &instance, group);
    const float distance = tr_distance(speck->position, view->eye);
    if (solid)
        enqueue_seen(gather->cast, index, distance, 0);
    else
        enqueue(gather->cast, TR_PASS_TRANSLUCENT, ~tr_distance_key(distance), index);
}

static void add_blob(gatherer *gather, const tr_figure *figure) {
    const tr_lens *lens = gather->lens;
    const tr_blob blob = tr_blob_of(figure, lens->sky.sun, gather->lowest);
    const float distance = tr_distance(figure->min, lens->view.eye);
    const float width = tr_min(blob.column.x.x, blob.column.z.z) * gather->pixels_per_slope;
    if (width < SMALLEST_BLOB * distance || !tr_volume_touches(&lens->seen, &blob.column)) return;
    const float nearness = tr_smoothstep(1, 0.8f, distance / lens->sky.shadow_distance);
    const tr_instance instance = {
        .matrix = blob.column,
        .color = tr_pixel_of((tr_color){.a = blob.strength * nearness}),
        .texture_size = blob.rise,
    };
    const tr_group group = tr_group_of(BLOB_BATCH, TR_FINE, false);
    enqueue(gather->cast, TR_PASS_BLOBS, 0, add_instance(gather->cast, &instance, group));
}

static void start_afresh(tr_cast *cast, tr_cache *cache, uint32_t form_count) {
    cast->instances.count = cast->groups.count = cast->batches.count = cast->figures.count = 0;
    for (int pass = 0; pass < TR_PASS_COUNT; pass++) cast->queues[pass].count = 0;
    TR_RESERVE(cast->batch_by_form, form_count + 1);
    memset(cast->batch_by_form.items, 0, (form_count + 1) * sizeof(uint32_t));
    for (int batch = 0; batch < OWN_BATCHES; batch++)
        TR_PUSH(cast->batches, (tr_batch){.model = tr_cache_model(cache, &own_forms[batch]),
                                          .is_puff = batch == PUFF_BATCH});
}

void tr_cast_gather(tr_cast *cast, const tr_frame *frame, const tr_lens *lens, tr_cache *cache,
                    tr_gpu *gpu) {
    tr_world *world = frame->world;
    gatherer gather = {
        .cast = cast,
        .frame = frame,
        .lens = lens,
        .cache = cache,
        .gpu = gpu,
        .pixels_per_slope = lens->view.size.y / 2 / lens->view.slope.y,
        .lowest = INFINITY,
        .hovered = tr_pointer_get(world).highlight ? tr_hovered(world).slot : 0,
    };
    start_afresh(cast, cache, world->forms.all.count);
    tr_poses_refresh(world);
    add_nodes(&gather, &world->nodes);
    TR_EACH (figure, cast->figures) add_blob(&gather, figure);

    size_t speck_count = 0;
    const tr_speck *specks = tr_specks_at(world, frame->moment, &speck_count);
    for (size_t i = 0; i < speck_count; i++) add_speck(&gather, &specks[i]);
}

void tr_cast_free(tr_cast *cast) {
    for (int pass = 0; pass < TR_PASS_COUNT; pass++) free(cast->queues[pass].items);
    free(cast->instances.items);
    free(cast->groups.items);
    free(cast->batches.items);
    free(cast->batch_by_form.items);
    free(cast->ancestors.items);
    free(cast->figures.items);
}
