#include "render/ribbons.h"

#include "physics/particles.h"

// As ribbon.glsl reads it.
typedef struct tr_ribbon_corner {
    tr_vec3 position;
    tr_vec2 across; // metres from the middle, and from there to the edge
    tr_color color;
} corner;

static const tr_attribute corner_layout[] = {
    {3, GL_FLOAT, offsetof(corner, position)},
    {2, GL_FLOAT, offsetof(corner, across)},
    {4, GL_FLOAT, offsetof(corner, color)},
};

void tr_ribbons_draw(tr_ribbon_strip *strip, tr_gpu *gpu, const tr_frame *frame, tr_vec3 eye) {
    size_t count = 0;
    const tr_ribbon_point *points = tr_ribbons_at(frame->world, frame->moment, &count);
    if (count == 0) return;
    strip->count = 0;
    for (size_t i = 0; i < count; i++) {
        const tr_ribbon_point *point = &points[i];
        const bool first = !point->joined, last = i + 1 == count || !point[1].joined;
        const tr_vec3 along = tr_sub(points[i + !last].position, points[i - !first].position);
        const tr_vec3 aside = tr_normalize(tr_cross(along, tr_sub(point->position, eye)));
        const float half = point->width / 2;
        const corner left = {
            tr_sub(point->position, tr_scale(aside, half)), {-half, half}, point->color};
        const corner right = {
            tr_add(point->position, tr_scale(aside, half)), {half, half}, point->color};
        // A corner given twice makes the triangles between two ribbons empty.
        if (first) TR_PUSH(*strip, left);
        TR_PUSH(*strip, left);
        TR_PUSH(*strip, right);
        if (last) TR_PUSH(*strip, right);
    }
    tr_gpu_use(gpu, TR_PROGRAM_RIBBON);
    tr_gpu_stream(gpu, strip->items, strip->count * sizeof(corner));
    tr_gpu_point(gpu, 0, corner_layout, TR_COUNT(corner_layout), sizeof(corner), 0, false);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, (GLsizei)strip->count);
    tr_gpu_point(gpu, 0, NULL, 0, 0, 0, false);
    gpu->stats.draw_calls++;
    gpu->stats.triangles += strip->count - 2;
}
