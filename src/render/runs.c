#include "render/runs.h"

#include "render/material.h"

// More opaque instances than this outgrow the processor's cache, where putting them in order of
// depth would cost more than all else that is done for them.
enum { MOST_BY_DEPTH = 1 << 16 };

static const tr_attribute corner_layout[] = {
    {3, GL_FLOAT, offsetof(tr_corner, position)},      {3, GL_FLOAT, offsetof(tr_corner, normal)},
    {4, GL_UNSIGNED_BYTE, offsetof(tr_corner, color)}, {2, GL_FLOAT, offsetof(tr_corner, uv)},
    {3, GL_FLOAT, offsetof(tr_corner, u_span)},        {3, GL_FLOAT, offsetof(tr_corner, v_span)},
};

static const tr_attribute vertex_layout[TR_COUNT(corner_layout)] = {
    {3, GL_FLOAT, offsetof(tr_model_vertex, position)},
    {3, GL_FLOAT, offsetof(tr_model_vertex, normal)},
    {4, GL_UNSIGNED_BYTE, offsetof(tr_model_vertex, color)},
    {2, GL_FLOAT, offsetof(tr_model_vertex, uv)},
    {4, GL_UNSIGNED_BYTE, offsetof(tr_model_vertex, joints)},
    {4, GL_UNSIGNED_BYTE, offsetof(tr_model_vertex, weights)},
};

static const tr_attribute instance_layout[] = {
    {3, GL_FLOAT, offsetof(tr_instance, matrix.x)},
    {3, GL_FLOAT, offsetof(tr_instance, matrix.y)},
    {3, GL_FLOAT, offsetof(tr_instance, matrix.z)},
    {3, GL_FLOAT, offsetof(tr_instance, matrix.origin)},
    {4, GL_UNSIGNED_BYTE, offsetof(tr_instance, color)},
    {3, GL_FLOAT, offsetof(tr_instance, gloss)},
};

static tr_program program_for(const tr_batch *batch, tr_pass pass, tr_quality quality) {
    static const tr_program lit[TR_QUALITY_COUNT][2] = {
        {TR_PROGRAM_LOW, TR_PROGRAM_LOW_TEXTURED},
        {TR_PROGRAM_MEDIUM, TR_PROGRAM_MEDIUM_TEXTURED},
        {TR_PROGRAM_HIGH, TR_PROGRAM_HIGH_TEXTURED},
    };
    static const tr_program water[TR_QUALITY_COUNT] = {
        TR_PROGRAM_LOW_WATER, TR_PROGRAM_MEDIUM_WATER, TR_PROGRAM_HIGH_WATER};
    switch (pass) {
    case TR_PASS_NEAR_SHADOW: return TR_PROGRAM_NEAR_SHADOW;
    case TR_PASS_FAR_SHADOW: return TR_PROGRAM_FAR_SHADOW;
    case TR_PASS_WATER: return water[quality];
    case TR_PASS_OUTLINES: return TR_PROGRAM_OUTLINE;
    case TR_PASS_SILHOUETTES: return TR_PROGRAM_SILHOUETTE;
    case TR_PASS_GLOW: return TR_PROGRAM_GLOW;
    case TR_PASS_BLOBS: return TR_PROGRAM_BLOB;
    default:
        return batch->is_puff ? TR_PROGRAM_PUFF
                              : lit[quality][batch->texture && !batch->form->model_mesh];
    }
}

// Only a mesh that is drawn in full can be near enough for the camera to be inside it.
static bool shows_back(const tr_batch *batch, tr_detail detail) {
    const tr_model_mesh *mesh = batch->form->model_mesh;
    return mesh && mesh->material->double_sided && (detail == TR_FINE || !batch->model->is_closed);
}

static void use_batch(tr_gpu *gpu, const tr_batch *batch, bool broad, tr_pass pass,
                      tr_quality quality) {
    const tr_model_mesh *mesh = batch->form->model_mesh;
    tr_gpu_use_with(gpu, program_for(batch, pass, quality),
                    (mesh ? tr_material_bind(batch, pass, quality) : 0) | (broad ? TR_BROAD : 0U));
    if (mesh || !batch->texture || pass == TR_PASS_GLOW) return;
    if (batch->is_gentle && gpu->is_software && quality == TR_QUALITY_LOW)
        tr_gpu_bind_filtered(batch->texture, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
    else
        tr_gpu_bind_filtered(batch->texture, tr_mipmap_filter(quality), GL_LINEAR);
}

static void point_at_mesh(tr_gpu *gpu, const tr_batch *batch, const tr_gpu_mesh_level *level) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, level->indices);
    glBindBuffer(GL_ARRAY_BUFFER, level->corners);
    if (batch->form->model_mesh)
        tr_gpu_point(gpu, 0, vertex_layout, TR_COUNT(vertex_layout), sizeof(tr_model_vertex), 0,
                     false);
    else
        tr_gpu_point(gpu, 0, corner_layout, TR_COUNT(corner_layout), sizeof(tr_corner), 0, false);
    glBindBuffer(GL_ARRAY_BUFFER, gpu->stream);
}

static void point_at_instance(tr_gpu *gpu, uint32_t first) {
    tr_gpu_point(gpu, TR_COUNT(corner_layout), instance_layout, TR_COUNT(instance_layout),
                 sizeof(tr_instance), first * sizeof(tr_instance), true);
}

static void draw_range(tr_gpu *gpu, tr_index_range range, uint32_t instances) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers
    const void *offset = (const void *)(range.first * sizeof(uint32_t));
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)range.count, GL_UNSIGNED_INT, offset,
                            (GLsizei)instances);
    gpu->stats.draw_calls++;
    gpu->stats.triangles += (size_t)range.count / 3 * instances;
    tr_gpu_keep_busy(gpu);
}

// In software a long run is cut up, so that there can be flushes within it.
static void draw_whole(tr_gpu *gpu, uint32_t index_count, tr_draw_run run) {
    const uint32_t most =
        gpu->is_software ? 3 * TR_FLUSH_TRIANGLES / (index_count + 1) + 1 : run.count;
    for (uint32_t done = 0; done < run.count; done += most) {
        point_at_instance(gpu, run.start + done);
        draw_range(gpu, (tr_index_range){0, index_count},
                   run.count - done < most ? run.count - done : most);
    }
}

// What a pass can show, or NULL if its shader moves vertices.
static const tr_volume *volume_of(const tr_lens *lens, tr_pass pass) {
    switch (pass) {
    case TR_PASS_NEAR_SHADOW: return &lens->shadowing[0];
    case TR_PASS_FAR_SHADOW: return &lens->shadowing[1];
    case TR_PASS_OPAQUE: return &lens->seen;
    default: return NULL;
    }
}

static uint32_t run_length(const tr_cast *cast, const tr_queue *queue, uint32_t start) {
    const tr_group *groups = cast->groups.items;
    uint32_t end = start + 1;
    while (end < queue->count && groups[queue->items[end].item] == groups[queue->items[start].item])
        end++;
    return end - start;
}

// Opaque runs are drawn in the order of their nearest instances, and the rest as they come.
static void find_runs(tr_runs *runs, const tr_cast *cast, tr_pass pass) {
    const tr_queue *queue = &cast->queues[pass];
    runs->order.count = runs->all.count = 0;
    for (uint32_t start = 0; start < queue->count;) {
        const tr_draw_run run = {start, run_length(cast, queue, start)};
        const uint32_t nearness = pass == TR_PASS_OPAQUE ? queue->items[start].key & 255 : 0;
        TR_PUSH(runs->order, (tr_queued){nearness, runs->all.count});
        TR_PUSH(runs->all, run);
        start += run.count;
    }
    tr_queue_sort(&runs->order, &runs->spare, 0);
}

static bool is_consecutive(const tr_queue *queue) {
    uint32_t astray = 0;
    for (uint32_t i = 1; i < queue->count; i++)
        astray |= queue->items[i].item ^ (queue->items[0].item + i);
    return queue->count > 0 && !astray;
}

const tr_instance *tr_runs_plan(tr_runs *runs, tr_cast *cast, tr_pass pass) {
    tr_queue *queue = &cast->queues[pass];
    const bool by_group_alone = pass == TR_PASS_OPAQUE && queue->count > MOST_BY_DEPTH;
    tr_queue_sort(queue, &runs->spare, by_group_alone ? 8 : 0);
    find_runs(runs, cast, pass);
    if (is_consecutive(queue)) return &cast->instances.items[queue->items[0].item];
    TR_RESERVE(runs->sorted, queue->count);
    for (uint32_t i = 0; i < queue->count; i++)
        runs->sorted.items[i] = cast->instances.items[queue->items[i].item];
    return runs->sorted.items;
}

void tr_runs_draw(tr_runs *runs, tr_gpu *gpu, tr_cast *cast, tr_pass pass, const tr_lens *lens) {
    const tr_queue *queue = &cast->queues[pass];
    if (queue->count == 0) return;
    const tr_instance *instances = tr_runs_plan(runs, cast, pass);
    const tr_volume *volume = gpu->is_software ? volume_of(lens, pass) : NULL;
    tr_gpu_stream(gpu, instances, queue->count * sizeof(tr_instance));
    TR_EACH (next, runs->order) {
        const tr_draw_run run = runs->all.items[next->item];
        const tr_group group = cast->groups.items[queue->items[run.start].item];
        const tr_batch *batch = &cast->batches.items[tr_group_batch(group)];
        use_batch(gpu, batch, group & TR_BROAD_GROUP, pass, lens->quality);
        if (shows_back(batch, tr_group_detail(group)))
            glDisable(GL_CULL_FACE);
        else
            glEnable(GL_CULL_FACE);
        glFrontFace(tr_group_mirrored(group) ? GL_CW : GL_CCW);
        const tr_gpu_mesh_level *level =
            tr_gpu_mesh_level_of(batch->model, batch->form, tr_group_detail(group));
        point_at_mesh(gpu, batch, level);
        if (volume && level->pieces.count > 0 && run.count == 1) {
            tr_pieces_within(&level->pieces, &instances[run.start].matrix, volume, &runs->ranges);
            point_at_instance(gpu, run.start);
            TR_EACH (range, runs->ranges) draw_range(gpu, *range, 1);
        } else {
            draw_whole(gpu, level->index_count, run);
        }
    }
    glDisable(GL_CULL_FACE);
    tr_gpu_point(gpu, 0, NULL, 0, 0, 0, false);
}

void tr_runs_free(tr_runs *runs) {
    free(runs->sorted.items);
    free(runs->all.items);
    free(runs->order.items);
    free(runs->spare.items);
    free(runs->ranges.items);
}
