// Making crowds, and adding, ordering and removing their members.
#include "core/require.h"
#include "nav/crowd/flat.h"
#include "nav/crowd/horde.h"
#include "nav/walkers.h"
#include "scene/world.h"

typedef struct membership {
    uint32_t crowd; // its slot, or 0
    uint32_t index; // among its members
} membership;

typedef struct crowds {
    TR_ARRAY(tr_horde) hordes;        // by a crowd's slot, less one
    TR_ARRAY(membership) memberships; // by a node's slot
} crowds;

static tr_member *member_in(const crowds *self, uint32_t slot) {
    if (!self || slot >= self->memberships.count) return NULL;
    const membership place = self->memberships.items[slot];
    return place.crowd ? &self->hordes.items[place.crowd - 1].members.items[place.index] : NULL;
}

static void released(tr_world *world, void *state, uint32_t slot) {
    (void)world;
    crowds *self = state;
    tr_member *member = member_in(self, slot);
    if (!member) return;
    membership *memberships = self->memberships.items;
    tr_horde *horde = &self->hordes.items[memberships[slot].crowd - 1];
    *member = horde->members.items[--horde->members.count];
    memberships[member->node.slot] = memberships[slot];
    memberships[slot] = (membership){0};
}

static void tick(tr_world *world, void *state) {
    crowds *self = state;
    TR_EACH (horde, self->hordes) tr_horde_tick(world, horde);
}

static tr_hash fold_member(const tr_member *member, tr_hash hash) {
    const tr_member_def *def = &member->def;
    const tr_detour *detour = &member->detour;
    hash = tr_hash_vec3(hash, tr_v3(def->radius, def->speed, def->turn_rate));
    hash = tr_hash_vec3(hash, tr_v3(def->range, member->steering.x, member->steering.y));
    hash = tr_hash_vec3(tr_hash_vec3(hash, tr_unflat(member->drive)), tr_unflat(member->velocity));
    hash = tr_hash_vec3(hash, tr_v3(detour->spent, detour->stalled, detour->from));
    hash = tr_hash_vec3(hash, tr_v3(member->rut.place.x, member->rut.place.y, member->rut.seconds));
    hash = tr_hash_int(hash, member->rut.neighbour_count);
    hash = tr_hash_int(hash, (uint64_t)detour->side << 8 | (uint64_t)detour->retries << 1 |
                                 detour->under_way);
    return tr_hash_int(hash, (uint64_t)member->order << 4 | (uint64_t)member->status << 2 |
                                 (uint64_t)member->cut_off << 1 | member->settled);
}

static tr_hash fold(const tr_world *world, const void *state, tr_hash hash) {
    const crowds *self = state;
    TR_EACH (horde, self->hordes) {
        if (!horde->nav) continue;
        hash = tr_hash_int(hash, tr_node_id(world, horde->target));
        hash = tr_hash_float(tr_hash_vec3(hash, horde->target_position), horde->target_radius);
        for (int i = 0; i < TR_NAV_MAX_WIDTH; i++)
            if (horde->flows[i]) hash = tr_flow_hash(horde->flows[i], hash);
        TR_EACH (member, horde->members)
            hash = fold_member(member, tr_hash_int(hash, tr_node_id(world, member->node)));
    }
    return hash;
}

static void vacate(tr_horde *horde) {
    for (int i = 0; i < TR_NAV_MAX_WIDTH; i++) tr_flow_destroy(horde->flows[i]);
    tr_throng_free(&horde->throng);
    free(horde->members.items);
    *horde = (tr_horde){.generation = horde->generation + 1};
}

static void destroy(void *state) {
    crowds *self = state;
    TR_EACH (horde, self->hordes) vacate(horde);
    free(self->hordes.items);
    free(self->memberships.items);
}

static const tr_system_def crowd_system = {.size = sizeof(crowds),
                                           .order = TR_ORDER_MOTION + 70,
                                           .tick = tick,
                                           .released = released,
                                           .hash = fold,
                                           .destroy = destroy};

static tr_horde *horde_of(const tr_world *world, tr_crowd crowd) {
    const crowds *self = tr_system_find(world, &crowd_system);
    if (!self || crowd.slot == 0 || crowd.slot > self->hordes.count) return NULL;
    tr_horde *horde = &self->hordes.items[crowd.slot - 1];
    return horde->nav && horde->generation == crowd.generation ? horde : NULL;
}

static tr_member *member_of(const tr_world *world, tr_node node) {
    return member_in(tr_system_find(world, &crowd_system), tr_slot_of(&world->nodes, node));
}

tr_crowd tr_crowd_create(tr_world *world, const tr_nav *nav) {
    TR_REQUIRE(nav, "a crowd needs a nav");
    crowds *self = tr_system_get(world, &crowd_system);
    uint32_t index = 0;
    while (index < self->hordes.count && self->hordes.items[index].nav) index++;
    if (index == self->hordes.count) TR_PUSH(self->hordes, (tr_horde){0});
    self->hordes.items[index].nav = nav;
    return (tr_crowd){index + 1, self->hordes.items[index].generation};
}

void tr_crowd_destroy(tr_world *world, tr_crowd crowd) {
    tr_horde *horde = horde_of(world, crowd);
    if (!horde) return;
    while (horde->members.count > 0) tr_member_remove(world, horde->members.items[0].node);
    vacate(horde);
}

void tr_crowd_set_target(tr_world *world, tr_crowd crowd, tr_node target, float radius) {
    TR_REQUIRE(radius >= 0 && radius < INFINITY, "a target's radius must be 0 or more, and finite");
    tr_horde *horde = horde_of(world, crowd);
    if (!horde) return;
    if (!tr_node_is(target, horde->target))
        horde->target_position = tr_node_world_position(world, target);
    horde->target = target;
    horde->target_radius = radius;
}

static tr_flow *flow_for(tr_horde *horde, float radius) {
    tr_flow **flow = &horde->flows[tr_lattice_for(horde->nav, radius)->width - 1];
    if (!*flow) *flow = tr_flow_create(horde->nav, radius);
    return *flow;
}

static void require_speed(float speed) {
    TR_REQUIRE(speed >= 0 && speed < INFINITY, "a member's speed must be 0 or more, and finite");
}

void tr_member_add(tr_world *world, tr_crowd crowd, tr_node node, const tr_member_def *def) {
    tr_member member = {.node = node, .def = def ? *def : (tr_member_def){0}};
    require_speed(member.def.speed);
    TR_REQUIRE(member.def.radius >= 0 && member.def.turn_rate >= 0 && member.def.range >= 0,
               "radius, turn rate and range cannot be negative");
    tr_horde *horde = horde_of(world, crowd);
    if (!horde || !tr_node_alive(world, node)) return;
    TR_REQUIRE(!tr_node_parent(world, node).slot, "a member's node must be a root");
    if (member.def.radius == 0) member.def.radius = 0.35f;
    if (member.def.speed == 0) member.def.speed = 4;
    if (member.def.turn_rate == 0) member.def.turn_rate = 720;
    member.flow = flow_for(horde, member.def.radius);

    crowds *self = tr_system_get(world, &crowd_system);
    released(world, self, node.slot);
    while (self->memberships.count <= node.slot) TR_PUSH(self->memberships, (membership){0});
    self->memberships.items[node.slot] = (membership){crowd.slot, horde->members.count};
    TR_PUSH(horde->members, member);
}

void tr_member_remove(tr_world *world, tr_node node) {
    released(world, tr_system_find(world, &crowd_system), tr_slot_of(&world->nodes, node));
}

void tr_member_set_speed(tr_world *world, tr_node node, float speed) {
    require_speed(speed);
    tr_member *member = member_of(world, node);
    if (member) member->def.speed = speed;
}

static void give_order(tr_world *world, tr_node node, tr_member_order order, tr_vec2 steering) {
    tr_member *member = member_of(world, node);
    if (!member) return;
    member->order = order;
    member->steering = steering;
}

void tr_member_chase(tr_world *world, tr_node node) {
    give_order(world, node, TR_MEMBER_CHASE, (tr_vec2){0, 0});
}

void tr_member_hold(tr_world *world, tr_node node) {
    give_order(world, node, TR_MEMBER_HOLD, (tr_vec2){0, 0});
}

void tr_member_steer(tr_world *world, tr_node node, tr_vec3 direction) {
    TR_REQUIRE(isfinite(direction.x) && isfinite(direction.z), "a direction must be finite");
    give_order(world, node, TR_MEMBER_STEER, tr_flat(direction));
}

tr_agent_status tr_member_state(const tr_world *world, tr_node node) {
    const tr_member *member = member_of(world, node);
    return member ? member->status : TR_AGENT_IDLE;
}

float tr_member_speed(const tr_world *world, tr_node node) {
    const tr_member *member = member_of(world, node);
    return member ? tr_length2(member->velocity) : 0;
}

void tr_visit_members(const tr_world *world, tr_walking_fn *visit, void *user) {
    const crowds *self = tr_system_find(world, &crowd_system);
    if (!self) return;
    TR_EACH (horde, self->hordes)
        TR_EACH (member, horde->members)
            visit(&(tr_walking){member->node, horde->nav, member->def.radius, member->status,
                                .velocity = {member->velocity.x, 0, member->velocity.y}},
                  user);
}
