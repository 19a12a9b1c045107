#include "rpg/target.h"

#include "scene/system.h"

#include <troupe/agent.h>
#include <troupe/controls.h>
#include <troupe/figure.h>
#include <troupe/pick.h>
#include <troupe/rig.h>

#define RADIUS 0.35f
#define HOLD_AFTER (TR_SECOND / 4) // a shorter press is a click
#define DEAD_ZONE 0.45f            // metres from the hero in which a held pointer steers nowhere
#define STRIDE_SPEED 4.5f          // at which the motion "walk" keeps its feet from sliding
#define BERTH 0.75f                // metres that the hero keeps from the middle of a bulky target
#define FORGIVENESS 1.0f           // metres by which a click on an obstacle may miss the ground
#define DEGREES_A_NOTCH 15.0f
#define DEGREES_A_SECOND 130.0f
#define SILHOUETTE ((tr_color){0.25f, 0.68f, 1, 0.85f})

typedef enum intent {
    STAND,
    WALK,     // to `goal`
    APPROACH, // `target`
    STEER,    // by the keys or the held pointer
} intent;

typedef struct hero {
    tr_hero_def def;
    intent intent;
    tr_vec3 goal;
    tr_vec3 heading; // that "up" means for the keys
    tr_vec3 was_at;  // a tick ago
    tr_node target, focus;
    bool holding_ground; // "walk" went down on the ground, and is still down
    tr_time pressed_at, occupied_until, orbiting_until;
    bool locked, fallen;
    bool by_keys; // keys or a gamepad were used more lately than the pointer
} hero;

static tr_vec3 position_of(const tr_world *world, const hero *self) {
    return tr_node_position(world, self->def.node);
}

static void announce(tr_world *world, const hero *self, const char *topic, tr_vec3 place) {
    tr_publish(world, &(tr_event){.topic = topic, .other = self->def.node, .detail = &place});
}

static void refuse(tr_world *world, hero *self, tr_vec3 place) {
    self->intent = STAND;
    announce(world, self, TR_WALK_REFUSED, place);
}

// Where a ray meets the hero's level; for one that never does, far off in its direction.
static tr_vec3 on_hero_level(const tr_world *world, const hero *self, tr_ray ray) {
    const float far = 100, drop = ray.origin.y - position_of(world, self).y;
    tr_vec3 point =
        tr_ray_point(ray, -ray.direction.y * far > drop ? drop / -ray.direction.y : far);
    point.y = position_of(world, self).y;
    return point;
}

// A prop, water, a pillar or the face of a cliff, but not a wall or ground that is cut off.
static bool is_obstacle(const hero *self, tr_vec3 place) {
    const tr_level *level = self->def.level;
    if (!level) return false;
    if (!tr_nav_solid(self->def.nav, place))
        return place.y < tr_nav_height(self->def.nav, place) - 0.05f;
    const tr_level_cell *cell = tr_level_cell_at(level, (int)floorf(place.x / level->cell_size),
                                                 (int)floorf(place.z / level->cell_size));
    return cell->kind != TR_CELL_VOID && (cell->kind != TR_CELL_WALL || cell->form != TR_AS_USUAL);
}

// Moves a place on an obstacle to the ground beside it, for choice on the hero's side.
static bool find_footing(const hero *self, tr_vec3 here, tr_vec3 *place) {
    const tr_vec3 clicked = *place, toward = tr_normalize(tr_level_vector(tr_sub(here, clicked)));
    return is_obstacle(self, clicked) &&
           tr_nav_nearest(self->def.nav, tr_add(clicked, tr_scale(toward, RADIUS / 2)), RADIUS,
                          &here, place) &&
           tr_distance(*place, clicked) <= FORGIVENESS + RADIUS;
}

static void walk_to_pointer(tr_world *world, hero *self, tr_ray ray) {
    float distance = 0;
    if (!tr_nav_ray(self->def.nav, ray, &distance)) {
        refuse(world, self, on_hero_level(world, self, ray));
        return;
    }
    // A hair further in, so that the face of a wall counts as the wall.
    tr_vec3 place = tr_ray_point(ray, distance + 0.01f);
    const tr_vec3 here = position_of(world, self);
    if (!tr_nav_reachable(self->def.nav, here, place, RADIUS) &&
        !find_footing(self, here, &place)) {
        refuse(world, self, tr_ray_point(ray, distance));
        return;
    }
    self->intent = WALK;
    self->goal = tr_v3(place.x, tr_nav_height(self->def.nav, place), place.z);
    announce(world, self, TR_WALK_ORDERED, self->goal);
}

static void go_for(hero *self, tr_node target) {
    self->intent = APPROACH;
    self->target = target;
}

static void heed_pointer(tr_world *world, hero *self) {
    size_t count = 0;
    const tr_click *clicks = tr_clicks(world, &count);
    tr_ray ray;
    if (tr_control_presses(world, "walk") > 0 && (count > 0 || tr_pointer(world, &ray))) {
        const tr_node target =
            count ? tr_target_meant(world, self->def.nav, position_of(world, self),
                                    clicks[count - 1].hit.node, clicks[count - 1].ray)
                  : tr_hero_pointed(world);
        self->holding_ground = !target.slot;
        self->pressed_at = tr_world_time(world);
        self->by_keys = false;
        if (target.slot)
            go_for(self, target);
        else if (tr_orbit_current_view(world) == TR_OVERHEAD)
            walk_to_pointer(world, self, count ? clicks[count - 1].ray : ray);
    }
    self->holding_ground &= tr_control_held(world, "walk");
}

// The way that the keys, the stick or a held pointer say to go. False if none is saying.
static bool steering(tr_world *world, hero *self, tr_vec3 *way) {
    const tr_vec2 keys =
        tr_control_vector(world, "move_left", "move_right", "move_down", "move_up");
    // A camera that turns by itself, to see round a wall, must not turn the keys that are held.
    const bool latched = self->intent == STEER && self->by_keys && (keys.x != 0 || keys.y != 0) &&
                         tr_orbit_current_view(world) == TR_OVERHEAD &&
                         tr_world_time(world) >= self->orbiting_until;
    if (!latched) self->heading = tr_orbit_heading(world);
    const tr_vec3 up = self->heading;
    tr_ray ray;
    *way = tr_add(tr_scale(up, keys.y), tr_scale(tr_v3(-up.z, 0, up.x), keys.x));
    if (!tr_is_zero(*way)) return self->by_keys = true;
    if (!self->holding_ground || tr_world_time(world) - self->pressed_at < HOLD_AFTER) return false;
    if (!tr_pointer(world, &ray)) return true;
    const tr_vec3 toward = tr_sub(on_hero_level(world, self, ray), position_of(world, self));
    if (tr_length(toward) > DEAD_ZONE) *way = tr_normalize(toward);
    return true;
}

// Heads for the target itself, round any walls, and stops as soon as it is in reach.
static void approach(tr_world *world, hero *self) {
    const tr_node node = self->def.node, target = self->target;
    const tr_target_def *def = tr_target_def_of(world, target);
    if (!def) {
        self->intent = STAND;
        return;
    }
    const tr_vec3 there = tr_node_world_position(world, target);
    if (tr_target_in_reach(world, self->def.nav, position_of(world, self), target)) {
        const bool held = tr_control_held(world, "walk") || tr_control_held(world, "interact");
        if (!def->hostile || !held) self->intent = STAND;
        tr_agent_face(world, node, there);
        tr_publish(world, &(tr_event){TR_INTERACTION, target, .other = node});
        return;
    }
    const bool solid = tr_nav_solid(self->def.nav, there);
    const bool stuck =
        solid ? !tr_agent_go_near(world, node, there, tr_target_standoff(self->def.nav))
              : !tr_agent_go(world, node, there);
    if (stuck || tr_agent_state(world, node) == TR_AGENT_ARRIVED) refuse(world, self, there);
}

static void move(tr_world *world, hero *self, tr_vec3 way) {
    const tr_node node = self->def.node;
    const bool occupied = tr_world_time(world) < self->occupied_until;
    if (self->intent == APPROACH && !occupied) approach(world, self);
    if (self->intent == STEER && tr_is_zero(way)) self->intent = STAND;
    if (self->intent == WALK && !occupied &&
        (!tr_agent_go(world, node, self->goal) || tr_agent_state(world, node) == TR_AGENT_ARRIVED))
        self->intent = STAND;
    const bool steered = self->intent == STEER && !occupied && !tr_is_zero(way);
    if (steered) {
        tr_agent_steer(world, node, way);
        tr_orbit_note_steering(world);
    }
    const bool walking =
        steered || (!occupied && (self->intent == WALK || self->intent == APPROACH));
    const tr_agent_status status = tr_agent_state(world, node);
    if (!walking && (status == TR_AGENT_MOVING || status == TR_AGENT_BLOCKED))
        tr_agent_stop(world, node);
}

// It is only ever moved sideways, so someone who stands in a doorway cannot shut it.
static void sidestep(tr_world *world, hero *self) {
    const tr_vec3 here = position_of(world, self);
    const tr_vec3 ahead = tr_normalize(tr_level_vector(tr_sub(here, self->was_at)));
    const float stride = tr_agent_speed(world, self->def.node) * tr_delta(world);
    self->was_at = here;
    if (self->intent == STAND || stride == 0) return;
    const tr_node other = tr_target_in_the_way(world, here, 2 * BERTH);
    if (!other.slot || (self->intent == APPROACH && tr_node_is(other, self->target))) return;
    const tr_vec3 there = tr_node_world_position(world, other), right = {-ahead.z, 0, ahead.x};
    const tr_vec3 goal =
        self->intent == APPROACH ? tr_node_world_position(world, self->target) : self->goal;
    const float before = tr_dot(tr_sub(there, here), ahead),
                beside = tr_dot(tr_sub(there, here), right);
    if (self->intent == WALK && tr_distance(goal, there) < BERTH) {
        if (tr_distance(here, there) < BERTH + stride) self->intent = STAND;
        return;
    }
    const bool stops_short = self->intent != STEER && tr_distance(goal, here) < before + stride;
    if (before <= 0 || fabsf(beside) >= BERTH || stops_short) return;
    const float push = tr_min(BERTH - fabsf(beside), stride) * (beside > 0 ? -1.0f : 1.0f);
    self->was_at = tr_nav_slide(self->def.nav, here, tr_scale(right, push), RADIUS);
    tr_node_set_position(world, self->def.node, self->was_at);
}

static float orbit_degrees(const tr_world *world, const char *control) {
    if (tr_control_amount(world, control) > 0)
        return tr_control_amount(world, control) * DEGREES_A_SECOND * tr_delta(world);
    return (float)tr_control_presses(world, control) * DEGREES_A_NOTCH;
}

static void heed_camera_controls(tr_world *world, hero *self) {
    const float degrees = orbit_degrees(world, "orbit_right") - orbit_degrees(world, "orbit_left");
    if (degrees != 0) {
        tr_orbit_turn(world, degrees);
        self->orbiting_until = tr_world_time(world) + TR_SECOND / 2;
    }
    for (int left = tr_control_presses(world, "zoom"); left > 0; left--) tr_orbit_step_zoom(world);
    if (tr_control_presses(world, "view") % 2) tr_orbit_swap_view(world, 0.5f);
}

static void set_focus(tr_world *world, hero *self) {
    tr_node focus = tr_hero_pointed(world);
    if (!focus.slot && self->by_keys)
        focus = tr_target_likeliest(world, self->def.nav, self->def.node);
    if (!focus.slot && self->intent == APPROACH) focus = self->target;
    tr_node_set_highlight(world, self->focus, 0);
    self->focus = self->locked ? (tr_node){0} : focus;
    tr_node_set_highlight(world, self->focus, 1);
}

static void heed_player(tr_world *world, hero *self, tr_vec3 *way) {
    heed_camera_controls(world, self);
    heed_pointer(world, self);
    const bool fighting = self->intent == APPROACH && tr_control_held(world, "interact");
    if (tr_control_presses(world, "interact") > 0) {
        const tr_node target = tr_target_likeliest(world, self->def.nav, self->def.node);
        if (target.slot) go_for(self, target);
        self->by_keys = true;
    } else if (steering(world, self, way) && !fighting) {
        self->intent = STEER;
    }
}

static void tick(tr_world *world, void *system) {
    hero *self = system;
    if (!tr_node_alive(world, self->def.node)) return;
    tr_vec3 way = {0, 0, 0};
    if (!self->locked && !self->fallen) heed_player(world, self, &way);
    sidestep(world, self);
    move(world, self, way);
    set_focus(world, self);
    if (self->locked || self->fallen) return; // its figure is someone else's to play meanwhile
    const float pace = tr_agent_speed(world, self->def.node) / STRIDE_SPEED;
    if (pace > 0.08f)
        tr_figure_play(world, self->def.node, "walk",
                       &(tr_figure_pace){.speed = tr_max(pace, 0.4f)});
    else
        tr_figure_play(world, self->def.node, "idle", NULL);
}

static tr_hash hash_hero(const tr_world *world, const void *system, tr_hash hash) {
    const hero *self = system;
    hash =
        tr_hash_int(hash, tr_node_id(world, self->target) << 3 | self->intent << 1 | self->locked);
    return tr_hash_vec3(hash, self->goal);
}

static const tr_system_def hero_system = {
    .size = sizeof(hero), .order = TR_ORDER_LOGIC + 10, .tick = tick, .hash = hash_hero};

void tr_hero_start(tr_world *world, const tr_hero_def *def) {
    hero *self = tr_system_get(world, &hero_system);
    *self = (hero){.def = *def};
    tr_agent_add(
        world, def->node,
        &(tr_agent_def){def->nav, RADIUS, .speed = def->speed > 0 ? def->speed : STRIDE_SPEED});
    tr_pointer_set(world, &(tr_pointer_def){TR_LAYER_BIT(TR_TARGET_LAYER), .min_angle = 3});
    tr_rig_orbit(world,
                 &(tr_orbit_def){def->node, .scenery = TR_LAYER_BIT(TR_SCENERY_LAYER),
                                 .distance = def->camera_distance, .fov = def->camera_fov},
                 0);
    tr_node_set_silhouette(world, def->node, SILHOUETTE);
}

static void drop_orders(hero *self) {
    self->intent = STAND;
    self->holding_ground = false;
}

void tr_hero_lock(tr_world *world, bool locked) {
    hero *self = tr_system_get(world, &hero_system);
    if (locked && !self->locked && !self->fallen && tr_figure_ended(world, self->def.node))
        tr_figure_play(world, self->def.node, "idle", NULL);
    self->locked = locked;
    // In a cutscene's close-up it would show through whoever is in front.
    tr_node_set_silhouette(world, self->def.node, locked ? (tr_color){0} : SILHOUETTE);
    if (locked) drop_orders(self);
}

void tr_hero_set_fallen(tr_world *world, bool fallen) {
    hero *self = tr_system_get(world, &hero_system);
    self->fallen = fallen;
    if (fallen) drop_orders(self);
}

void tr_hero_occupy(tr_world *world, float seconds) {
    hero *self = tr_system_get(world, &hero_system);
    const tr_time until = tr_world_time(world) + tr_from_seconds(seconds);
    if (until > self->occupied_until) self->occupied_until = until;
}

void tr_hero_go_for(tr_world *world, tr_node target) {
    hero *self = tr_system_get(world, &hero_system);
    if (!self->locked) go_for(self, target);
}

tr_node tr_hero_pointed(tr_world *world) {
    const hero *self = tr_system_find(world, &hero_system);
    tr_ray ray;
    if (!self || !tr_pointer(world, &ray)) return (tr_node){0};
    return tr_target_meant(world, self->def.nav, position_of(world, self), tr_hovered(world), ray);
}

tr_node tr_hero_focus(const tr_world *world) {
    const hero *self = tr_system_find(world, &hero_system);
    return self && tr_node_alive(world, self->focus) ? self->focus : (tr_node){0};
}

tr_node tr_hero_quarry(const tr_world *world) {
    const hero *self = tr_system_find(world, &hero_system);
    return self->intent == APPROACH ? self->target : (tr_node){0};
}
