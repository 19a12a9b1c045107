// The instances that are not nodes: outlines, silhouettes, particles, halos and blobs. Also wind.
#include "render/gather.h"

#include "physics/particles.h"
#include "scene/world.h"

#define SMALLEST_BLOB 2.0f // in pixels from its middle

// A pixel takes the first ring that reaches it. The first is the shape itself, unseen, and each of
// the others is some copies of it, moved across the screen.
void tr_gather_highlight(tr_gatherer *gather, uint32_t index, float amount) {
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
    cast->instances.items[index].glow += 0.5f * amount;
    for (uint32_t ring = 0; ring < TR_COUNT(rings); ring++) {
        copy.color = tr_pixel_of(rings[ring].color);
        copy.color.a = (uint8_t)((float)copy.color.a * opacity);
        copy.texture_size = rings[ring].reach * tr_max(gather->lens->view.size.y / 720, 0.66f);
        for (int i = 0; i < rings[ring].copies; i++) {
            copy.gloss = (float)i / (float)rings[ring].copies;
            tr_cast_enqueue(cast, TR_PASS_OUTLINES, ring << 28 | group,
                            tr_cast_add(cast, &copy, group));
        }
    }
}

void tr_gather_marked(tr_gatherer *gather, uint32_t slot, uint32_t index) {
    tr_cast *cast = gather->cast;
    const tr_group group = cast->groups.items[index];
    const uint8_t *color = gather->frame->world->nodes.looks[slot].silhouette;
    tr_instance copy = cast->instances.items[index];
    copy.color = (tr_pixel){color[0], color[1], color[2], color[3]};
    const uint32_t batch = tr_group_batch(group);
    const tr_group coarse =
        cast->batches.items[batch].form->model_mesh
            ? group
            : tr_group_of(batch, cast->batches.items[batch].model->levels[TR_COARSE].needed,
                          tr_group_mirrored(group));
    tr_cast_enqueue(cast, TR_PASS_SILHOUETTES, coarse, tr_cast_add(cast, &copy, coarse));
    tr_cast_enqueue(cast, TR_PASS_MARKED, group, index);
}

// Nearly a cosine.
static float wave(float turns) {
    const float saw = fabsf(2 * (turns - floorf(turns)) - 1);
    return saw * saw * (6 - 4 * saw) - 1;
}

// A shear, so what is level with the node's origin stays still. Gusts roll along x, and a quicker
// flutter keeps neighbours out of step.
void tr_gather_sway(const tr_gatherer *gather, uint32_t slot, tr_axes *axes) {
    const tr_nodes *nodes = &gather->frame->world->nodes;
    const tr_vec3 foot = tr_to_vec3(nodes->origin[slot]);
    const float seconds = gather->lens->uniforms.eye[3], slope = nodes->looks[slot].sway / 57.3f;
    const float gust = wave(0.23f * seconds - 0.05f * foot.x - 0.02f * foot.z);
    const float flutter = wave(0.57f * seconds + 0.31f * foot.x + 0.43f * foot.z);
    const tr_float4 lean = (tr_float4){0.7f * gust + 0.3f * flutter, 0, 0.3f * flutter, 0} * slope;
    axes->x += lean * axes->x[1];
    axes->y += lean * axes->y[1];
    axes->z += lean * axes->z[1];
    axes->origin += lean * (axes->origin[1] - foot.y);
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

static void add_speck(tr_gatherer *gather, const tr_speck *speck) {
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
        .matrix = {tr_scale(axes.x, speck->size), tr_scale(axes.y, speck->size),
                   tr_scale(axes.z, speck->size), axes.origin},
        .color = tr_pixel_of(speck->color),
        .glow = speck->kind == TR_SPECK_SPARK,
    };
    if (!tr_lens_sees(gather->lens, &instance.matrix)) return;
    const tr_group group = tr_group_of(solid ? TR_SHARD_BATCH : TR_PUFF_BATCH, TR_FINE, false);
    const uint32_t index = tr_cast_add(gather->cast, &instance, group);
    const float distance = tr_distance(speck->position, view->eye);
    if (solid)
        tr_cast_enqueue_seen(gather->cast, index, distance, 0);
    else
        tr_cast_enqueue(gather->cast, TR_PASS_TRANSLUCENT, ~tr_distance_key(distance), index);
}

void tr_gather_specks(tr_gatherer *gather) {
    size_t count = 0;
    const tr_speck *specks = tr_specks_at(gather->frame->world, gather->frame->moment, &count);
    for (size_t i = 0; i < count; i++) add_speck(gather, &specks[i]);
}

// A halo is a wide, faint spark and a small, bright one. They stand in front of the flame, so that
// the wall behind it does not cut them.
void tr_gather_halos(tr_gatherer *gather) {
    static const struct { float size, opacity; } sparks[] = {{1, 0.17f}, {0.42f, 0.3f}};
    const tr_vec3 eye = gather->lens->view.eye;
    TR_EACH (lamp, gather->cast->lamps) {
        const float distance = tr_distance(lamp->position, eye), halo = lamp->light.halo;
        if (halo <= 0 || distance <= halo / 2 || distance > gather->lens->fog_end) continue;
        for (size_t i = 0; i < TR_COUNT(sparks); i++) {
            tr_speck spark = {.kind = TR_SPECK_SPARK,
                              .position = tr_mix(lamp->position, eye, halo / 4 / distance),
                              .size = sparks[i].size * halo,
                              .color = lamp->light.color};
            spark.color.a =
                sparks[i].opacity * lamp->flame * tr_smoothstep(halo / 2, halo, distance);
            add_speck(gather, &spark);
        }
    }
}

static void add_blob(tr_gatherer *gather, tr_blob blob) {
    const tr_lens *lens = gather->lens;
    const tr_bounds *column = &blob.column;
    const float distance = tr_distance(tr_add(column->origin, column->y), lens->view.eye);
    const float width =
        tr_min(tr_length(column->x), tr_length(column->z)) * gather->pixels_per_slope;
    const float nearness = tr_smoothstep(1, 0.8f, distance / lens->sky.shadow_distance);
    if (width < SMALLEST_BLOB * distance || nearness <= 0 || !tr_lens_sees(lens, column)) return;
    const tr_instance instance = {
        {*column},
        tr_pixel_of((tr_color){.r = blob.square, .a = blob.strength * nearness}),
        blob.soft,
        blob.reach,
        blob.rise};
    const tr_group group = tr_group_of(TR_BLOB_BATCH, TR_FINE, false);
    tr_cast_enqueue(gather->cast, TR_PASS_BLOBS, 0, tr_cast_add(gather->cast, &instance, group));
}

void tr_gather_blobs(tr_gatherer *gather) {
    TR_EACH (figure, gather->cast->figures)
        add_blob(gather, tr_blob_under(figure, gather->lens->sky.sun, gather->lowest));
    TR_EACH (foot, gather->cast->feet) add_blob(gather, tr_blob_around(foot));
}
