#include "nav/crowd/flow.h"

#include "core/memory.h"
#include "nav/crowd/flat.h"

enum { INNER_SPOTS = 1024, OUTER_SPOTS_PER_TICK = 2048 };
// In cells.
#define SIGHT_TOLERANCE 0.05f // a way that is no longer than the straight line by this is straight
#define FUNNEL_LENGTH 1.5f
#define STRIDE 0.5f

tr_flow *tr_flow_create(const tr_nav *nav, float radius) {
    const tr_lattice *lattice = tr_lattice_for(nav, radius);
    tr_flow *flow = TR_NEW(tr_flow);
    flow->inner = tr_way_field_make(nav, lattice);
    flow->outer = tr_way_field_make(nav, lattice);
    flow->radius = radius;
    return flow;
}

void tr_flow_destroy(tr_flow *flow) {
    if (!flow) return;
    tr_way_field_free(&flow->inner);
    tr_way_field_free(&flow->outer);
    free(flow);
}

static int spot_at(const tr_way_field *field, tr_vec3 point) {
    return tr_lattice_spot(field->nav, field->lattice, tr_grid_from_world(field->nav, point));
}

static bool outdated(const tr_way_field *field, int source) {
    return field->source != source || field->revision != field->nav->revision;
}

void tr_flow_update(tr_flow *flow, tr_vec3 target) {
    tr_way_field *inner = &flow->inner, *outer = &flow->outer;
    flow->goal = target;
    flow->has_goal = spot_at(inner, target) ||
                     tr_nav_nearest(inner->nav, target, flow->radius, NULL, &flow->goal);
    if (!flow->has_goal) return;

    const int source = spot_at(inner, flow->goal);
    flow->changed = outdated(inner, source);
    if (flow->changed) {
        tr_way_field_restart(inner, source);
        tr_way_field_spread(inner, INNER_SPOTS);
    }
    // A sweep that someone is waiting for goes on, or the farthest would never hear of the target.
    const bool awaited = flow->outgrown && outer->queued > 0;
    if (!awaited && outdated(outer, source)) tr_way_field_restart(outer, source);
    if (flow->outgrown) tr_way_field_spread(outer, OUTER_SPOTS_PER_TICK);
    flow->outgrown = false;
}

static bool sees_source(const tr_way_field *field, int spot) {
    const tr_vec2 line = tr_sub2(tr_lattice_center(field->nav, field->lattice, field->source),
                                 tr_lattice_center(field->nav, field->lattice, spot));
    return field->spots[spot].distance < tr_length2(line) + SIGHT_TOLERANCE;
}

static tr_vec2 toward(tr_vec2 point, tr_vec2 from) {
    const tr_vec2 line = tr_sub2(point, from);
    return tr_scale2(line, 1 / tr_max(tr_length2(line), STRIDE));
}

tr_lead tr_flow_lead(tr_flow *flow, tr_vec2 from) {
    const tr_nav *nav = flow->inner.nav;
    const tr_lattice *lattice = flow->inner.lattice;
    const tr_vec2 here = tr_grid_from_world(nav, tr_unflat(from));
    const int spot = tr_lattice_spot(nav, lattice, here);
    if (!spot || !flow->has_goal) return (tr_lead){0};

    const bool inside = tr_way_field_swept(&flow->inner, spot);
    if (!inside && !tr_way_field_swept(&flow->outer, spot)) flow->outgrown = true;
    const tr_way_spot *found = &(inside ? &flow->inner : &flow->outer)->spots[spot];
    tr_lead lead = {found->way, found->distance * nav->cell_size};
    // The way holds for the spot's centre. Beside a wall, a walker is drawn to that line.
    const bool by_wall = lattice->moves[spot] != UINT8_MAX;
    if (inside && (!by_wall || found->distance < FUNNEL_LENGTH) &&
        sees_source(&flow->inner, spot)) {
        lead.way = toward(tr_grid_from_world(nav, flow->goal), here);
    } else if (by_wall && found->distance > 0) {
        const tr_vec2 center = tr_lattice_center(nav, lattice, spot);
        lead.way = toward(tr_add2(center, tr_scale2(found->way, FUNNEL_LENGTH)), here);
    }
    return lead;
}

static tr_hash hash_field(const tr_way_field *field, tr_hash hash) {
    hash = tr_hash_int(hash, (uint64_t)field->sweep << 32 | (uint32_t)field->source);
    return tr_hash_int(hash, (uint64_t)field->level << 32 | field->queued);
}

tr_hash tr_flow_hash(const tr_flow *flow, tr_hash hash) {
    return hash_field(&flow->outer, hash_field(&flow->inner, tr_hash_int(hash, flow->outgrown)));
}
