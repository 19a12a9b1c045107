// Adding, changing and removing bodies and planes.
#include "physics/bodies.h"

#include "core/require.h"

static tr_body *body_in(const tr_bodies *self, uint32_t slot) {
    const uint32_t number = self && slot < self->number_of.count ? self->number_of.items[slot] : 0;
    return number ? &self->all.items[number - 1] : NULL;
}

static void remove_body(tr_bodies *self, uint32_t slot) {
    tr_body *body = body_in(self, slot);
    if (!body) return;
    *body = self->all.items[--self->all.count];
    self->number_of.items[body->node.slot] = self->number_of.items[slot];
    self->number_of.items[slot] = 0;
}

static void remove_plane(tr_bodies *self, uint32_t slot) {
    TR_EACH (plane, self->planes)
        if (plane->node.slot == slot) *plane = self->planes.items[--self->planes.count];
}

static void released(tr_world *world, void *self, uint32_t slot) {
    (void)world;
    remove_body(self, slot);
    remove_plane(self, slot);
}

static tr_hash fold(const tr_world *world, const void *state, tr_hash hash) {
    const tr_bodies *self = state;
    if (self->has_gravity) hash = tr_hash_vec3(hash, self->gravity);
    if (!tr_is_zero(self->wind)) hash = tr_hash_vec3(hash, self->wind);
    TR_EACH (plane, self->planes) hash = tr_hash_int(hash, tr_node_id(world, plane->node));
    TR_EACH (body, self->all) {
        const tr_body_def *def = &body->def;
        hash = tr_hash_int(hash, tr_node_id(world, body->node));
        hash = tr_hash_int(hash, (uint64_t)def->layers << 3 | (uint64_t)def->weightless << 2 |
                                     (uint64_t)def->ghost << 1 | body->asleep);
        hash = tr_hash_vec3(tr_hash_vec3(hash, def->velocity), def->spin);
        hash = tr_hash_vec3(hash, tr_v3(def->mass, def->drag, def->radius));
        hash = tr_hash_vec3(hash, tr_v3(def->bounce, def->friction, body->rested));
    }
    return hash;
}

static void destroy(void *state) {
    tr_bodies *self = state;
    free(self->all.items);
    free(self->number_of.items);
    free(self->planes.items);
    free(self->impacts.items);
    free(self->by_left_edge.items);
    free(self->runners.items);
    free(self->lane_heads.items);
}

static const tr_system_def body_system = {.size = sizeof(tr_bodies),
                                          .order = TR_ORDER_PHYSICS + 10,
                                          .tick = tr_bodies_tick,
                                          .released = released,
                                          .hash = fold,
                                          .destroy = destroy};

static tr_bodies *bodies_of(tr_world *world) { return tr_system_get(world, &body_system); }

tr_body *tr_body_at(const tr_world *world, uint32_t slot) {
    return body_in(tr_system_find(world, &body_system), slot);
}

static tr_body *body_of(const tr_world *world, tr_node node) {
    return tr_body_at(world, tr_slot_of(&world->nodes, node));
}

void tr_gravity_set(tr_world *world, tr_vec3 acceleration) {
    tr_bodies *self = bodies_of(world);
    self->gravity = acceleration;
    self->has_gravity = true;
}

void tr_wind_set(tr_world *world, tr_vec3 velocity) { bodies_of(world)->wind = velocity; }

void tr_body_add(tr_world *world, tr_node node, const tr_body_def *def) {
    tr_body body = {.node = node, .def = def ? *def : (tr_body_def){.mass = 1}};
    TR_REQUIRE(body.def.mass >= 0 && body.def.drag >= 0 && body.def.bounce >= 0 &&
                   body.def.friction >= 0 && body.def.radius >= 0,
               "mass, drag, bounce, friction and radius cannot be negative");
    if (!tr_node_alive(world, node)) return;
    if (body.def.mass == 0) body.def.mass = 1;
    tr_bodies *self = bodies_of(world);
    remove_body(self, node.slot);
    TR_PUSH(self->all, body);
    while (self->number_of.count <= node.slot) TR_PUSH(self->number_of, 0);
    self->number_of.items[node.slot] = self->all.count;
}

void tr_body_remove(tr_world *world, tr_node node) {
    remove_body(bodies_of(world), tr_slot_of(&world->nodes, node));
}

tr_vec3 tr_body_velocity(const tr_world *world, tr_node node) {
    const tr_body *body = body_of(world, node);
    return body ? body->def.velocity : tr_v3(0, 0, 0);
}

tr_vec3 tr_body_spin(const tr_world *world, tr_node node) {
    const tr_body *body = body_of(world, node);
    return body ? body->def.spin : tr_v3(0, 0, 0);
}

void tr_body_set_velocity(tr_world *world, tr_node node, tr_vec3 velocity) {
    tr_body *body = body_of(world, node);
    if (!body) return;
    body->def.velocity = velocity;
    tr_body_wake(body);
}

void tr_body_set_spin(tr_world *world, tr_node node, tr_vec3 spin) {
    tr_body *body = body_of(world, node);
    if (!body) return;
    body->def.spin = spin;
    tr_body_wake(body);
}

void tr_body_push(tr_world *world, tr_node node, tr_vec3 impulse) {
    const tr_body *body = body_of(world, node);
    if (!body) return;
    const tr_vec3 gain = tr_scale(impulse, 1 / body->def.mass);
    tr_body_set_velocity(world, node, tr_add(body->def.velocity, gain));
}

bool tr_body_asleep(const tr_world *world, tr_node node) {
    const tr_body *body = body_of(world, node);
    return body && body->asleep;
}

void tr_plane_add(tr_world *world, tr_node node) {
    if (!tr_node_alive(world, node)) return;
    tr_bodies *self = bodies_of(world);
    remove_plane(self, node.slot);
    TR_PUSH(self->planes, (tr_plane){.node = node});
}

void tr_plane_remove(tr_world *world, tr_node node) {
    remove_plane(bodies_of(world), tr_slot_of(&world->nodes, node));
}
