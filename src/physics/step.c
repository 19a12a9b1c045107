// One tick of the bodies. All are moved before any node is, so each meets the same scenery.
#include "physics/bodies.h"

#include "physics/flight.h"

enum { MAX_BOUNCES = 4 }; // in one tick; then it slides

static const tr_vec3 earth_gravity = {0, -9.81f, 0};
static const float rest_distance = 0.01f, rest_seconds = 0.5f;

static float fitted_radius(tr_world *world, tr_node node) {
    const tr_look *look = &world->nodes.looks[node.slot];
    const tr_collider collider = tr_collider_get(world, node);
    tr_vec3 size = collider.shape ? collider.size : look->stretch;
    if (!collider.shape && look->form)
        size = tr_mul(size, world->forms.all.items[look->form - 1].size);
    const tr_matrix space = tr_node_matrix(world, node);
    size = tr_mul(size, tr_v3(tr_length(space.x), tr_length(space.y), tr_length(space.z)));
    return tr_max(tr_max(size.x, size.y), size.z) / 2;
}

static void prepare(tr_world *world, const tr_bodies *bodies, tr_body *body, float seconds) {
    const tr_body_def *def = &body->def;
    const tr_vec3 gravity = bodies->has_gravity ? bodies->gravity : earth_gravity;
    body->position = tr_node_world_position(world, body->node);
    body->pull = tr_add(tr_scale(gravity, !def->weightless), tr_scale(bodies->wind, def->drag));
    body->radius = def->radius > 0 || def->ghost ? def->radius : fitted_radius(world, body->node);
    body->gentle = 0.05f + 3 * tr_length(body->pull) * seconds;
    body->shove = tr_v3(0, 0, 0);
    body->neighbours = 0;
}

// What moves with a body is met as that body's sphere instead.
static bool is_scenery(const tr_world *world, uint32_t slot) {
    while (slot && !tr_body_at(world, slot)) slot = world->nodes.links[slot].parent;
    return slot == 0;
}

// A body sleeps while it, what pulls it and what it touches stay exactly as they were.
static void doze(tr_body *body, tr_mover *mover, float seconds) {
    if (tr_distance(body->position, body->anchor) > rest_distance || !tr_is_zero(body->def.spin)) {
        body->anchor = body->position;
        tr_body_wake(body);
    }
    body->rested = tr_min(body->rested + seconds, rest_seconds);
    if (body->rested < rest_seconds) return;
    const tr_hash touching =
        tr_mover_surroundings(mover, TR_TOUCH_MARGIN, &body->surroundings) + body->neighbours;
    const tr_hash bed = tr_hash_vec3(tr_hash_vec3(touching, body->position), body->pull);
    if (!touching || (body->asleep && bed != body->bed)) {
        tr_body_wake(body);
        return;
    }
    body->asleep = true;
    body->bed = bed;
    body->def.velocity = tr_v3(0, 0, 0);
}

static void strike(tr_bodies *bodies, tr_body *body, const tr_hit *hit, float bounce) {
    tr_body_def *def = &body->def;
    const float speed = -tr_dot(def->velocity, hit->normal);
    if (!(speed > 0)) return;
    if (speed > body->gentle)
        TR_PUSH(bodies->impacts,
                (tr_impact){body->node, hit->node, {hit->point, hit->normal, speed}});
    if (speed * bounce <= body->gentle) bounce = 0;
    def->velocity =
        tr_add(def->velocity, tr_rebound(def->velocity, hit->normal, bounce, def->friction));

    const float spin = tr_length(def->spin);
    const float braking = def->friction * speed / body->radius * (float)(180 / TR_PI);
    if (def->friction > 0) def->spin = tr_scale(def->spin, spin > braking ? 1 - braking / spin : 0);
}

// Flies from bounce to bounce, and slides for the rest of the tick once it no longer rebounds.
static void travel(tr_bodies *bodies, tr_body *body, tr_mover *mover, float seconds) {
    tr_body_def *def = &body->def;
    tr_vec3 shove = body->shove;
    for (int bounces = 0; bounces < MAX_BOUNCES; bounces++) {
        const tr_flight flight = tr_fly(def->velocity, body->pull, def->drag, seconds);
        tr_hit hit;
        const float share = tr_mover_advance(mover, tr_add(flight.offset, shove), &hit);
        const tr_vec3 arrival =
            tr_fly(def->velocity, body->pull, def->drag, seconds * share).velocity;
        const bool rebounds = -tr_dot(arrival, hit.normal) * def->bounce > body->gentle;
        def->velocity = rebounds ? arrival : flight.velocity;
        if (!hit.node.slot) return;
        strike(bodies, body, &hit, rebounds ? def->bounce : 0);
        seconds *= 1 - share;
        shove = tr_scale(shove, 1 - share);
        if (!rebounds) break;
    }
    const tr_slides slides = tr_mover_slide(mover, tr_add(tr_scale(def->velocity, seconds), shove));
    for (int i = 0; i < slides.count; i++) strike(bodies, body, &slides.hits[i], def->bounce);
}

static void move(tr_world *world, tr_bodies *bodies, tr_body *body, float seconds) {
    tr_body_def *def = &body->def;
    if (def->ghost) {
        const tr_flight flight = tr_fly(def->velocity, body->pull, def->drag, seconds);
        body->position = tr_add(body->position, flight.offset);
        def->velocity = flight.velocity;
        return;
    }
    tr_mover mover = {.world = world,
                      .position = body->position,
                      .radius = body->radius,
                      .sieve = {.filter.layers = def->layers, .admits = is_scenery},
                      .planes = bodies->planes.items,
                      .plane_count = bodies->planes.count,
                      .travel = body->sweep - body->radius};
    doze(body, &mover, seconds);
    if (body->asleep) return;
    tr_mover_surface(&mover);
    travel(bodies, body, &mover, seconds);
    body->position = mover.position;
}

static void place(tr_world *world, const tr_body *body, float seconds) {
    tr_node_set_world_position(world, body->node, body->position);
    if (tr_is_zero(body->def.spin)) return;
    tr_vec3 turn = tr_scale(body->def.spin, seconds);
    const tr_node parent = tr_node_parent(world, body->node);
    if (parent.slot) {
        const tr_matrix space = tr_node_matrix(world, parent);
        turn = tr_v3(tr_dot(turn, tr_normalize(space.x)), tr_dot(turn, tr_normalize(space.y)),
                     tr_dot(turn, tr_normalize(space.z)));
    }
    const tr_quat turned = tr_quat_mul(tr_quat_turn(turn), tr_node_rotation(world, body->node));
    tr_node_set_rotation(world, body->node, tr_quat_normalize(turned));
}

void tr_bodies_tick(tr_world *world, void *state) {
    tr_bodies *bodies = state;
    const float seconds = tr_delta(world);
    if (seconds == 0) return;
    TR_EACH (plane, bodies->planes) {
        const tr_matrix space = tr_node_matrix(world, plane->node);
        const tr_vec3 normal = tr_normalize(tr_cross(space.z, space.x));
        plane->origin = space.origin;
        plane->normal = tr_dot(normal, space.y) < 0 ? tr_scale(normal, -1) : normal;
    }
    bodies->impacts.count = 0;
    TR_EACH (body, bodies->all) prepare(world, bodies, body, seconds);
    tr_bodies_collide(world, bodies, seconds);
    TR_EACH (body, bodies->all) move(world, bodies, body, seconds);
    TR_EACH (body, bodies->all)
        if (!body->asleep) place(world, body, seconds);

    TR_EACH (impact, bodies->impacts)
        if (tr_node_alive(world, impact->node) && tr_node_alive(world, impact->other))
            tr_publish(world, &(tr_event){.topic = TR_CONTACT,
                                          .node = impact->node,
                                          .other = impact->other,
                                          .detail = &impact->contact});
}
