// A ribbon keeps a knot for each tick in which its node moved, and is drawn as a curve through
// them.
#include "physics/ribbon.h"

#include "physics/particle.h"
#include "scene/world.h"

enum { MAX_KNOTS = 1024, MAX_STEPS = 12, USUAL_KNOTS = 32 };

static const float shortest = 1e-4f; // metres; a node that moves less stands still

typedef struct knot {
    tr_vec3 position;
    float age, left; // seconds since the node arrived, and since it was last there
    bool joined;     // to the knot before it
} knot;

typedef struct ribbon {
    tr_node node;
    tr_color color, end_color;
    float width, life;
    TR_ARRAY(knot) knots; // oldest first; with none, the ribbon is free to be used again
} ribbon;

typedef struct ribbons {
    TR_ARRAY(ribbon) all;
    uint32_t busy; // so many of the first are known to be in use
    TR_ARRAY(tr_ribbon_point) points;
} ribbons;

static void follow(tr_world *world, ribbon *strip, float seconds) {
    const tr_vec3 last = strip->knots.items[strip->knots.count - 1].position;
    const tr_vec3 from = tr_trail_start(world, strip->node, last);
    const tr_vec3 to = tr_node_world_position(world, strip->node);
    if (!(tr_distance(from, last) < shortest))
        TR_PUSH(strip->knots, (knot){from, seconds, seconds, false});
    const float moved = tr_distance(from, to);
    if (moved < shortest)
        strip->knots.items[strip->knots.count - 1].left = 0;
    else
        TR_PUSH(strip->knots, (knot){to, 0, 0, isfinite(moved)});
}

// A knot stays for as long as the span that follows it can be seen.
static void drop_old_knots(ribbon *strip, bool attached, float seconds) {
    knot *knots = strip->knots.items;
    const uint32_t count = strip->knots.count;
    uint32_t old = count > MAX_KNOTS ? count - MAX_KNOTS : 0;
    while (old + 1 < count && knots[old + 1].age - seconds >= strip->life) old++;
    if (old + 1 == count && !attached) old++;
    strip->knots.count -= old;
    memmove(knots, knots + old, strip->knots.count * sizeof *knots);
}

static void tick(tr_world *world, void *state) {
    ribbons *self = state;
    self->busy = 0;
    const float seconds = tr_delta(world);
    TR_EACH (strip, self->all) {
        if (strip->knots.count == 0) continue;
        TR_EACH (each, strip->knots) {
            each->age += seconds;
            each->left += seconds;
        }
        const bool attached = tr_node_alive(world, strip->node);
        if (attached) follow(world, strip, seconds);
        drop_old_knots(strip, attached, seconds);
    }
}

static void destroy(void *state) {
    ribbons *self = state;
    TR_EACH (strip, self->all) free(strip->knots.items);
    free(self->all.items);
    free(self->points.items);
}

static const tr_system_def ribbon_system = {
    .size = sizeof(ribbons), .order = TR_ORDER_PHYSICS + 91, .tick = tick, .destroy = destroy};

// They are made in doubling batches, so that a growing volley seldom allocates.
static ribbon *free_ribbon(ribbons *self) {
    for (; self->busy < self->all.count; self->busy++)
        if (self->all.items[self->busy].knots.count == 0) return &self->all.items[self->busy];
    const uint32_t first = self->all.count;
    while (self->all.count < 2 * first + 4) {
        ribbon spare = {0};
        TR_RESERVE(spare.knots, USUAL_KNOTS);
        TR_PUSH(self->all, spare);
    }
    return &self->all.items[first];
}

void tr_ribbon_attach(tr_world *world, tr_node node, const tr_particles_def *def) {
    ribbon *strip = free_ribbon(tr_system_get(world, &ribbon_system));
    *strip = (ribbon){node, def->color, def->end_color, def->size.min, def->life.min, strip->knots};
    TR_PUSH(strip->knots, (knot){.position = tr_node_world_position(world, node)});
}

void tr_ribbons_detach(tr_world *world, tr_node node) {
    const ribbons *self = tr_system_find(world, &ribbon_system);
    if (!self) return;
    TR_EACH (strip, self->all)
        if (tr_node_is(strip->node, node)) strip->node = (tr_node){0};
}

// Of length 1: halfway between the spans that meet at the knot.
static tr_vec3 heading_at(const ribbon *strip, uint32_t index) {
    const knot *at = &strip->knots.items[index];
    tr_vec3 sum = {0};
    if (index > 0 && at->joined) sum = tr_normalize(tr_sub(at->position, at[-1].position));
    if (index + 1 < strip->knots.count && at[1].joined)
        sum = tr_add(sum, tr_normalize(tr_sub(at[1].position, at->position)));
    return tr_normalize(sum);
}

// Adds what is alive, `rewind` seconds ago, of the span that ends at a knot. It is a Bezier curve.
static void add_span(ribbons *self, const ribbon *strip, uint32_t end, float rewind, bool *joined) {
    const knot *from = &strip->knots.items[end - 1], *to = from + 1;
    const float older = from->left - rewind, newer = to->age - rewind;
    if (newer >= strip->life || older < 0) return;
    const float first = older > strip->life ? (older - strip->life) / (older - newer) : 0;
    const float last = newer < 0 ? older / (older - newer) : 1;

    const float length = tr_distance(from->position, to->position);
    const tr_vec3 out = tr_add(from->position, tr_scale(heading_at(strip, end - 1), length / 3));
    const tr_vec3 in = tr_sub(to->position, tr_scale(heading_at(strip, end), length / 3));
    const int steps = (int)tr_clamp(ceilf(3 * length / strip->width), 1, MAX_STEPS);
    for (int step = *joined; step <= steps; step++) {
        const float t = tr_lerp(first, last, (float)step / (float)steps);
        const tr_vec3 middle = tr_mix(out, in, t);
        const tr_vec3 at = tr_mix(tr_mix(tr_mix(from->position, out, t), middle, t),
                                  tr_mix(middle, tr_mix(in, to->position, t), t), t);
        const float spent = tr_clamp(tr_lerp(older, newer, t) / strip->life, 0, 1);
        const tr_color color = tr_color_mix(strip->color, strip->end_color, spent * spent);
        TR_PUSH(self->points,
                (tr_ribbon_point){at, strip->width * sqrtf(1 - spent), color, *joined});
        *joined = true;
    }
}

// Gives the points from `first` on, which are one unbroken strip, a sharp tail and a round head.
static void taper(ribbons *self, uint32_t first, float width) {
    tr_ribbon_point *points = self->points.items;
    float length = 0, along = 0;
    for (uint32_t i = first + 1; i < self->points.count; i++)
        length += tr_distance(points[i - 1].position, points[i].position);
    for (uint32_t i = first; i < self->points.count; i++) {
        if (i > first) along += tr_distance(points[i - 1].position, points[i].position);
        const float part = along / tr_max(length, shortest);
        const float head = tr_clamp((length - along) / width, 0, 1);
        points[i].width *= sqrtf(part * head * (2 - head));
    }
}

static void add_ribbon(ribbons *self, const ribbon *strip, float rewind) {
    for (uint32_t end = 1; end < strip->knots.count; end++) {
        const uint32_t first = self->points.count;
        for (bool joined = false; end < strip->knots.count && strip->knots.items[end].joined; end++)
            add_span(self, strip, end, rewind, &joined);
        taper(self, first, strip->width);
    }
}

const tr_ribbon_point *tr_ribbons_at(tr_world *world, float moment, size_t *count) {
    ribbons *self = tr_system_get(world, &ribbon_system);
    self->points.count = 0;
    TR_EACH (strip, self->all) add_ribbon(self, strip, (1 - moment) * tr_delta(world));
    *count = self->points.count;
    return self->points.items;
}
