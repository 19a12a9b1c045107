// Agents: their orders, and a tick of walking.
#include <troupe/agent.h>

#include "core/require.h"
#include "nav/route.h"
#include "nav/walkers.h"
#include "scene/system.h"

typedef enum order { STAND, STEER, GO, GO_NEAR, PATROL } order;

typedef struct agent {
    tr_node node;
    tr_agent_def def;
    order order;
    tr_agent_status status;
    tr_vec3 aim;             // a goal, or a direction to steer in
    float range;             // of GO_NEAR
    tr_node target;          // that the goal follows, if any
    TR_ARRAY(tr_vec3) stops; // of its last patrol
    uint32_t stop;           // the one that it is making for
    tr_route route;
    tr_vec3 left_at; // where it last put the node
    tr_vec3 facing;  // what it is turning toward; zero once it has
    float true_speed;
} agent;

typedef struct agents {
    TR_ARRAY(agent) all;
    TR_ARRAY(uint32_t) number_of; // for each node's slot, 1 more than an index into `all`, or 0
} agents;

static agent *agent_in(const agents *self, uint32_t slot) {
    const uint32_t number = self && slot < self->number_of.count ? self->number_of.items[slot] : 0;
    return number ? &self->all.items[number - 1] : NULL;
}

static bool is_same_place(tr_vec3 a, tr_vec3 b) { return a.x == b.x && a.z == b.z; }

static void stand(agent *self) {
    self->order = STAND;
    self->status = TR_AGENT_IDLE;
    self->target = (tr_node){0};
}

// Plans again if the goal has moved, or if a door or someone else's hand has spoilt the route.
static void keep_route(tr_world *world, agent *self, tr_vec3 goal, bool is_new) {
    tr_nav *nav = self->def.nav;
    const float radius = self->def.radius;
    tr_vec3 at = tr_node_position(world, self->node);
    const bool spoilt =
        self->route.revision != tr_nav_revision(nav) || !is_same_place(at, self->left_at);
    if (!is_new && !spoilt && is_same_place(goal, self->aim)) return;
    if (!tr_nav_free(nav, at, radius)) {
        at = tr_nav_slide(nav, at, tr_v3(0, 0, 0), radius);
        tr_node_set_position(world, self->node, at);
    }
    const tr_nav_path path = self->order != GO_NEAR
                                 ? tr_nav_find_path(nav, at, goal, radius)
                                 : tr_nav_find_path_near(nav, at, goal, self->range, radius);
    if (is_new || spoilt || !tr_route_bend(&self->route, nav, radius, at, path))
        tr_route_take(&self->route, nav, path);
    self->aim = goal;
    self->left_at = at;
    self->status = !path.count       ? TR_AGENT_BLOCKED
                   : path.length > 0 ? TR_AGENT_MOVING
                                     : TR_AGENT_ARRIVED;
}

static void keep_patrol(tr_world *world, agent *self, bool is_new) {
    if (!is_new && self->status == TR_AGENT_ARRIVED)
        self->stop = (self->stop + 1) % self->stops.count;
    keep_route(world, self, self->stops.items[self->stop], is_new);
}

static void turn(tr_world *world, agent *self) {
    if (is_same_place(self->facing, tr_v3(0, 0, 0))) return;
    const tr_vec3 front = tr_rotate(tr_node_rotation(world, self->node), tr_v3(0, 0, 1));
    const float off = tr_atan2(tr_cross(front, self->facing).y,
                               front.x * self->facing.x + front.z * self->facing.z);
    const float most = self->def.turn_rate * tr_delta(world);
    const float yaw = tr_atan2(front.x, front.z) + tr_clamp(off, -most, most);
    tr_node_set_rotation(world, self->node, tr_quat_euler(tr_v3(0, yaw, 0)));
    if (fabsf(off) <= most) self->facing = tr_v3(0, 0, 0);
}

// Both move `at` by up to `stride`, and return how far it went.
static float steer(agent *self, tr_vec3 *at, float stride) {
    const tr_vec3 from = *at;
    *at = tr_nav_slide(self->def.nav, from, tr_scale(self->aim, stride), self->def.radius);
    self->facing = self->aim;
    return tr_route_distance(from, *at);
}

static float walk(agent *self, tr_vec3 *at, float stride) {
    const float gone = tr_route_walk(&self->route, at, stride, &self->facing);
    at->y = tr_nav_height(self->def.nav, *at);
    if (tr_route_is_done(&self->route)) self->status = TR_AGENT_ARRIVED;
    return gone;
}

static void move(tr_world *world, agent *self) {
    if (self->target.generation && !tr_node_alive(world, self->target)) stand(self);
    if (self->target.generation)
        keep_route(world, self, tr_node_world_position(world, self->target), false);
    else if (self->order == PATROL)
        keep_patrol(world, self, false);
    else if (self->order >= GO && self->status != TR_AGENT_ARRIVED)
        keep_route(world, self, self->aim, false);
    self->true_speed = 0;
    if (self->status != TR_AGENT_MOVING) return;
    const float seconds = tr_delta(world), stride = self->def.speed * seconds;
    tr_vec3 at = tr_node_position(world, self->node);
    self->true_speed = (self->order == STEER ? steer : walk)(self, &at, stride) / seconds;
    tr_node_set_position(world, self->node, at);
    self->left_at = at;
}

static void tick(tr_world *world, void *state) {
    agents *self = state;
    if (tr_delta(world) == 0) return;
    TR_EACH (each, self->all) {
        move(world, each);
        turn(world, each);
    }
}

static void free_agent(agent *self) {
    free(self->route.points.items);
    free(self->stops.items);
}

static void released(tr_world *world, void *state, uint32_t slot) {
    (void)world;
    agents *self = state;
    agent *gone = agent_in(self, slot);
    if (!gone) return;
    free_agent(gone);
    *gone = self->all.items[--self->all.count];
    self->number_of.items[gone->node.slot] = self->number_of.items[slot];
    self->number_of.items[slot] = 0;
}

static tr_hash fold(const tr_world *world, const void *state, tr_hash hash) {
    const agents *self = state;
    TR_EACH (each, self->all) {
        hash = tr_hash_int(hash, tr_node_id(world, each->node));
        hash = tr_hash_int(hash, tr_node_id(world, each->target));
        hash = tr_hash_int(hash, (uint64_t)each->order << 8 | each->status);
        hash = tr_hash_vec3(hash, tr_v3(each->def.radius, each->def.speed, each->def.turn_rate));
        hash = tr_hash_vec3(tr_hash_vec3(hash, each->aim), each->facing);
        hash = tr_hash_float(tr_hash_float(hash, each->range), each->true_speed);
        TR_EACH (stop, each->stops) hash = tr_hash_vec3(tr_hash_int(hash, each->stop), *stop);
        for (uint32_t i = each->route.next; i < each->route.points.count; i++)
            hash = tr_hash_vec3(hash, each->route.points.items[i]);
    }
    return hash;
}

static void destroy(void *state) {
    agents *self = state;
    TR_EACH (each, self->all) free_agent(each);
    free(self->all.items);
    free(self->number_of.items);
}

static const tr_system_def agent_system = {.size = sizeof(agents),
                                           .order = TR_ORDER_MOTION + 10,
                                           .tick = tick,
                                           .released = released,
                                           .hash = fold,
                                           .destroy = destroy};

static agent *agent_of(const tr_world *world, tr_node node) {
    agent *found = agent_in(tr_system_find(world, &agent_system), node.slot);
    return found && tr_node_is(found->node, node) ? found : NULL;
}

void tr_agent_add(tr_world *world, tr_node node, const tr_agent_def *def) {
    TR_REQUIRE(def->nav, "an agent needs a nav");
    TR_REQUIRE(def->radius >= 0 && def->speed >= 0 && def->turn_rate >= 0,
               "radius, speed and turn_rate cannot be negative");
    TR_REQUIRE(!tr_node_alive(world, tr_node_parent(world, node)),
               "an agent's node must be a root");
    if (!tr_node_alive(world, node)) return;
    agent added = {.node = node, .def = *def};
    if (def->radius == 0) added.def.radius = 0.35f;
    if (def->speed == 0) added.def.speed = 4;
    if (def->turn_rate == 0) added.def.turn_rate = 720;
    agents *self = tr_system_get(world, &agent_system);
    released(world, self, node.slot);
    TR_PUSH(self->all, added);
    while (self->number_of.count <= node.slot) TR_PUSH(self->number_of, 0);
    self->number_of.items[node.slot] = self->all.count;
}

void tr_agent_remove(tr_world *world, tr_node node) {
    if (agent_of(world, node)) released(world, tr_system_get(world, &agent_system), node.slot);
}

void tr_agent_set_speed(tr_world *world, tr_node node, float speed) {
    TR_REQUIRE(speed >= 0, "a speed cannot be negative");
    agent *self = agent_of(world, node);
    if (self) self->def.speed = speed;
}

static bool send(tr_world *world, tr_node node, order kind, tr_vec3 goal, float range,
                 tr_node target) {
    agent *self = agent_of(world, node);
    if (!self) return false;
    const bool is_new = self->order != kind || self->range != range;
    self->order = kind;
    self->range = range;
    self->target = target;
    keep_route(world, self, goal, is_new);
    return self->status != TR_AGENT_BLOCKED;
}

bool tr_agent_go(tr_world *world, tr_node node, tr_vec3 goal) {
    return send(world, node, GO, goal, 0, (tr_node){0});
}

bool tr_agent_go_near(tr_world *world, tr_node node, tr_vec3 goal, float range) {
    return send(world, node, GO_NEAR, goal, range, (tr_node){0});
}

bool tr_agent_follow(tr_world *world, tr_node node, tr_node target, float range) {
    if (tr_node_alive(world, target))
        return send(world, node, GO_NEAR, tr_node_world_position(world, target), range, target);
    tr_agent_stop(world, node);
    return false;
}

bool tr_agent_patrol(tr_world *world, tr_node node, const tr_vec3 *stops, size_t count) {
    TR_REQUIRE(count > 0, "a patrol needs a stop");
    agent *self = agent_of(world, node);
    if (!self) return false;
    bool same = count == self->stops.count;
    for (size_t i = 0; same && i < count; i++) same = is_same_place(stops[i], self->stops.items[i]);
    if (!same) {
        self->stop = self->stops.count = 0;
        for (size_t i = 0; i < count; i++) TR_PUSH(self->stops, stops[i]);
    }
    if (!same || self->order != PATROL) {
        stand(self);
        self->order = PATROL;
        keep_patrol(world, self, true);
    }
    return self->status != TR_AGENT_BLOCKED;
}

void tr_agent_steer(tr_world *world, tr_node node, tr_vec3 direction) {
    agent *self = agent_of(world, node);
    if (!self) return;
    stand(self);
    direction.y = 0;
    if (tr_is_zero(direction)) return;
    self->order = STEER;
    self->status = TR_AGENT_MOVING;
    self->aim = tr_length(direction) > 1 ? tr_normalize(direction) : direction;
}

void tr_agent_drive(tr_world *world, tr_node node, tr_vec3 direction) {
    const agent *self = agent_of(world, node);
    if (self && (self->order == STEER || !is_same_place(direction, tr_v3(0, 0, 0))))
        tr_agent_steer(world, node, direction);
}

void tr_agent_face(tr_world *world, tr_node node, tr_vec3 point) {
    agent *self = agent_of(world, node);
    if (!self) return;
    stand(self);
    self->facing = tr_sub(point, tr_node_position(world, node));
}

void tr_agent_stop(tr_world *world, tr_node node) {
    tr_agent_face(world, node, tr_node_position(world, node));
}

tr_agent_status tr_agent_state(const tr_world *world, tr_node node) {
    const agent *self = agent_of(world, node);
    return self ? self->status : TR_AGENT_IDLE;
}

float tr_agent_speed(const tr_world *world, tr_node node) {
    const agent *self = agent_of(world, node);
    return self ? self->true_speed : 0;
}

void tr_visit_agents(const tr_world *world, tr_walking_fn *visit, void *user) {
    const agents *self = tr_system_find(world, &agent_system);
    if (!self) return;
    TR_EACH (each, self->all) {
        tr_walking walker = {each->node, each->def.nav, each->def.radius, .status = each->status};
        if (each->order >= GO && each->status == TR_AGENT_MOVING &&
            !tr_route_is_done(&each->route)) {
            walker.points = &each->route.points.items[each->route.next];
            walker.point_count = each->route.points.count - each->route.next;
        }
        visit(&walker, user);
    }
}
