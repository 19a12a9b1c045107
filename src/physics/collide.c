// Bodies against each other, as spheres. Nothing is moved here: a bounce part way through the tick
// becomes a new velocity, and a shove that makes up for the time before it. So all of a body's
// motion is swept against the scenery, and one body cannot push another through a wall.
#include "physics/bodies.h"

#include "physics/flight.h"

#include <float.h>

static const float parting = 0.8f; // the share of an overlap that one tick undoes

static tr_vec3 motion_of(const tr_body *body, float seconds) {
    if (body->asleep) return tr_v3(0, 0, 0);
    const tr_flight flight = tr_fly(body->def.velocity, body->pull, body->def.drag, seconds);
    return tr_add(flight.offset, body->shove);
}

static bool takes(const tr_world *world, const tr_body *body, const tr_body *other) {
    const uint32_t layers = body->def.layers;
    return (!layers || layers & TR_LAYER_BIT(tr_node_layer(world, other->node))) &&
           !tr_slot_within(&world->nodes, other->node.slot, body->node.slot);
}

// The share of the motion after which a point at `apart` is within `reach` of zero; above 1 or NaN
// if it never is.
static float meeting(tr_vec3 apart, tr_vec3 motion, float reach) {
    if (tr_length(apart) <= reach) return 0;
    const float pace = tr_dot(motion, motion), middle = -tr_dot(apart, motion) / pace;
    const tr_vec3 nearest = tr_add(apart, tr_scale(motion, middle));
    const float room = reach * reach - tr_dot(nearest, nearest);
    return middle > 0 && room >= 0 ? tr_max(middle - sqrtf(room / pace), 0) : INFINITY;
}

static void knock(tr_body *body, tr_vec3 change, tr_vec3 parted, float share, float delay) {
    body->def.velocity = tr_add(body->def.velocity, tr_scale(change, share));
    body->shove = tr_add(body->shove, tr_scale(tr_sub(parted, tr_scale(change, delay)), share));
}

static void collide(const tr_world *world, tr_bodies *bodies, tr_body *a, tr_body *b,
                    float seconds) {
    const tr_vec3 apart = tr_sub(a->position, b->position);
    const float reach = a->radius + b->radius, gap = tr_length(apart) - reach;
    if (gap <= TR_TOUCH_MARGIN) {
        a->neighbours += tr_hash_int(TR_HASH_START, tr_node_id(world, b->node));
        b->neighbours += tr_hash_int(TR_HASH_START, tr_node_id(world, a->node));
    }
    if (a->asleep && b->asleep) return;
    const tr_vec3 motion = tr_sub(motion_of(a, seconds), motion_of(b, seconds));
    const float when = meeting(apart, motion, reach);
    if (!(when <= 1)) return;

    tr_vec3 normal = tr_normalize(tr_add(apart, tr_scale(motion, when)));
    if (tr_is_zero(normal)) normal = tr_v3(0, 1, 0);
    const tr_vec3 velocity = tr_sub(a->def.velocity, b->def.velocity);
    const float speed = -tr_dot(velocity, normal);
    float bounce = 0;
    if (speed > tr_max(a->gentle, b->gentle)) {
        bounce = tr_max(a->def.bounce, b->def.bounce);
        tr_body_wake(a);
        tr_body_wake(b);
        const tr_vec3 center = tr_add(a->position, tr_scale(motion_of(a, seconds), when));
        const tr_contact contact = {tr_sub(center, tr_scale(normal, a->radius)), normal, speed};
        TR_PUSH(bodies->impacts, (tr_impact){a->node, b->node, contact});
    }
    const float friction = tr_max(a->def.friction, b->def.friction);
    const tr_vec3 change =
        speed > 0 ? tr_rebound(velocity, normal, bounce, friction) : tr_v3(0, 0, 0);
    const tr_vec3 parted = tr_scale(normal, tr_max(-gap, 0) * parting);
    // A sleeper that is only leant on does not give way.
    const float share = a->asleep ? 0 : b->asleep ? 1 : b->def.mass / (a->def.mass + b->def.mass);
    knock(a, change, parted, share, when * seconds);
    knock(b, change, parted, share - 1, when * seconds);
}

static float sweep_of(const tr_body *body, float seconds) {
    return body->radius + tr_length(motion_of(body, seconds)) + TR_TOUCH_MARGIN;
}

// The list is kept from tick to tick, so it is nearly in order already. Ghosts go to its end.
// Returns how many are not ghosts.
static uint32_t order_by_left_edge(const tr_world *world, tr_bodies *bodies, float seconds) {
    tr_ranking *order = &bodies->by_left_edge;
    uint32_t kept = 0, solid = 0;
    TR_EACH (entry, *order)
        if (entry->item < bodies->all.count) order->items[kept++] = *entry;
    for (order->count = kept; kept < bodies->all.count; kept++)
        TR_PUSH(*order, (tr_ranked){.item = kept});
    TR_EACH (entry, *order) {
        tr_body *body = &bodies->all.items[entry->item];
        body->sweep = body->def.ghost ? 0 : sweep_of(body, seconds);
        entry->score = body->def.ghost ? INFINITY : tr_min(body->position.x - body->sweep, FLT_MAX);
        entry->id = world->nodes.labels[body->node.slot].id;
        solid += !body->def.ghost;
    }
    tr_ranking_sort(order);
    return solid;
}

// Deals the first `count` of that list into lanes that run along x, side by side along y or z. They
// are so wide that a body can meet only those in its own lane and the two beside it.
static void deal_into_lanes(tr_bodies *bodies, uint32_t count) {
    const tr_ranked *order = bodies->by_left_edge.items;
    tr_float4 low = tr_splat4(INFINITY), high = -low;
    float widest = 0;
    for (uint32_t rank = 0; rank < count; rank++) {
        const tr_body *body = &bodies->all.items[order[rank].item];
        low = tr_min4(tr_from_vec3(body->position), low);
        high = tr_max4(tr_from_vec3(body->position), high);
        widest = tr_max(body->sweep, widest);
    }
    const int axis = high[1] - low[1] > high[2] - low[2] ? 1 : 2;
    const float width = tr_max(2.1f * widest, (high[axis] - low[axis]) / (float)count);

    TR_RESERVE(bodies->lane_heads, count + 3); // with an empty one on each side
    TR_RESERVE(bodies->runners, count);
    for (uint32_t lane = 0; lane < count + 3; lane++) bodies->lane_heads.items[lane] = count;
    for (uint32_t rank = count; rank-- > 0;) {
        const tr_vec3 position = bodies->all.items[order[rank].item].position;
        const float across = (tr_from_vec3(position)[axis] - low[axis]) / width;
        const uint32_t lane = 1 + (uint32_t)tr_min(across, (float)count);
        bodies->runners.items[rank] = (tr_runner){lane, bodies->lane_heads.items[lane]};
        bodies->lane_heads.items[lane] = rank;
    }
}

// Pairs are met in the order of their left edges, whatever lanes they are in.
void tr_bodies_collide(const tr_world *world, tr_bodies *bodies, float seconds) {
    const uint32_t count = order_by_left_edge(world, bodies, seconds);
    if (count < 2) return;
    deal_into_lanes(bodies, count);
    const tr_ranked *order = bodies->by_left_edge.items;
    const tr_runner *runners = bodies->runners.items;
    for (uint32_t rank = 0; rank < count; rank++) {
        tr_body *a = &bodies->all.items[order[rank].item];
        const float right_edge = a->position.x + a->sweep;
        uint32_t *heads = &bodies->lane_heads.items[runners[rank].lane - 1];
        heads[1] = runners[rank].next;
        for (uint32_t ahead[3] = {heads[0], heads[1], heads[2]};;) {
            const int nearer = ahead[1] < ahead[0], lane = ahead[2] < ahead[nearer] ? 2 : nearer;
            const uint32_t other = ahead[lane];
            if (other == count || !(order[other].score <= right_edge)) break;
            ahead[lane] = runners[other].next;
            tr_body *b = &bodies->all.items[order[other].item];
            if (tr_distance(a->position, b->position) <= a->sweep + b->sweep &&
                takes(world, a, b) && takes(world, b, a))
                collide(world, bodies, a, b, seconds);
        }
    }
}
