// The overhead and chase views. Three yaws lead one another: `wanted` is the player's choice, or
// behind the hero; `goal` is that, unless scenery has turned it aside; and `yaw` eases to `goal`.
#include "camera/boom.h"
#include "camera/rig.h"
#include "core/require.h"
#include "scene/world.h"

#define CHASE_BACK 3.34f
#define CHASE_RISE 0.6f
#define CHASE_FOV 50.0f
#define LEAP 3.0f         // metres in one tick, which the camera cuts to and does not follow
#define TOP_TURN_RATE 300 // degrees a second
#define STEERED_SWING 55  // degrees a second, at most, while the hero steers by the camera
#define HOLD_SECONDS 0.3f // that it stays pulled in after the way has cleared
#define SPARE_ROOM 0.25f  // metres more that a yaw needs to be turned back to than to be kept
#define FOLLOW_DAMPING 0.15f
#define ZOOM_DAMPING 0.1f
#define TURN_DAMPING 0.1f
#define SWING_DAMPING 0.2f
#define RAISE_DAMPING 0.2f
#define EASE_OUT_DAMPING 0.3f
#define FRAME_DAMPING 0.6f
#define FRAME_MARGIN 4.5f  // metres round the two that are framed
#define WIDEST_FRAME 16.0f // metres between them, past which it favours the hero

static const float zooms[] = {1, 1.5f, 0.5f};

static const struct {
    const char *mode;
    float too_close; // metres from the head
    float patience;  // seconds for which the wanted yaw must be clear before it turns back
} views[] = {
    [TR_OVERHEAD] = {"overhead", 3, 2},
    [TR_CHASE] = {"chase", 1.5f, 0.3f},
};

typedef struct orbit {
    tr_orbit_def def;
    bool turn_first, see_through, steering;
    size_t zoom;
    float swap_seconds;

    tr_vec3 hero, anchor; // the anchor trails the hero
    float behind;         // the yaw that is behind the hero
    float distance;
    float chase; // 0 is the overhead view, and 1 the chase view

    tr_node framed;
    float framed_height;
    tr_vec3 shift;  // of the overhead view, toward what is framed
    float widening; // metres that are added to its distance

    float wanted[TR_COUNT(views)], goal, yaw;
    bool turned_aside;
    float clear_for; // seconds

    float raised;   // toward the vertical, from 0 to 1
    float extent;   // the share of the boom that is out
    float held_for; // seconds since scenery last pressed on it
    tr_vec3 eye;
} orbit;

// It outlives the rig, so that another can take the camera for a while.
static const tr_system_def orbit_system = {.size = sizeof(orbit), .order = TR_ORDER_LATE + 51};

static orbit *orbit_of(tr_world *world) { return tr_system_get(world, &orbit_system); }

// Damps, and arrives exactly.
static float approach(float from, float to, float damping, float seconds) {
    const float left = (to - from) * (1 - tr_damped(damping, seconds));
    return fabsf(left) < 0.001f ? to : to - left;
}

static float turn_toward(float from, float to, float damping, float seconds) {
    const float gap = tr_wrap_degrees(to - from), most = TOP_TURN_RATE * seconds;
    const float turn = tr_clamp(approach(0, gap, damping, seconds), -most, most);
    return tr_wrap_degrees(turn == gap ? to : from + turn);
}

static tr_vec3 approach_point(tr_vec3 from, tr_vec3 to, float damping, float seconds) {
    return tr_v3(approach(from.x, to.x, damping, seconds), approach(from.y, to.y, damping, seconds),
                 approach(from.z, to.z, damping, seconds));
}

// Returns whether the hero leapt.
static bool follow(tr_world *world, orbit *self, float seconds) {
    if (!tr_node_alive(world, self->def.node)) return false;
    const tr_matrix hero = tr_node_matrix(world, self->def.node);
    const bool leapt = tr_distance(hero.origin, self->hero) > LEAP;
    const float time = leapt ? INFINITY : seconds;
    self->hero = hero.origin;
    self->behind = tr_atan2(-hero.z.x, -hero.z.z);
    self->anchor = approach_point(self->anchor, hero.origin, FOLLOW_DAMPING, time);
    return leapt;
}

static void frame(tr_world *world, orbit *self, float seconds) {
    tr_vec3 shift = {0, 0, 0};
    float widening = 0;
    if (tr_node_alive(world, self->framed)) {
        const tr_vec3 top =
            tr_add(tr_node_world_position(world, self->framed), tr_v3(0, self->framed_height, 0));
        const tr_vec3 span = tr_sub(top, self->hero);
        const float half = tr_min(tr_length(span), WIDEST_FRAME) / 2;
        shift = tr_scale(tr_normalize(span), half);
        widening =
            tr_max((half + FRAME_MARGIN) / tr_sin(self->def.fov / 2) - self->def.distance, 0);
    }
    self->shift = approach_point(self->shift, shift, FRAME_DAMPING, seconds);
    self->widening = approach(self->widening, widening, FRAME_DAMPING, seconds);
}

// A hero who steers by the camera keeps the same angle to it however far it swings. So the swing is
// then a steady turn for a slanting course, and none for a course to the side or toward the camera.
static void swing_behind(orbit *self, float seconds) {
    float *wanted = &self->wanted[TR_CHASE];
    const float off = tr_wrap_degrees(self->behind - self->yaw);
    if (!self->steering || isinf(seconds))
        *wanted = turn_toward(*wanted, self->behind, SWING_DAMPING, seconds);
    else if (fabsf(off) < 90)
        *wanted = tr_wrap_degrees(*wanted + STEERED_SWING * tr_sin(2 * off) * seconds);
    self->steering = false;
}

static tr_boom boom_of(tr_world *world, const orbit *self, float chase) {
    const float side = self->distance * sqrtf(0.5f);
    return (tr_boom){
        .world = world,
        .scenery = {.layers = self->def.scenery, .ignore = self->def.node},
        .head = tr_add(self->hero, tr_v3(0, self->def.head, 0)),
        .back = chase < 1 ? tr_lerp(side, CHASE_BACK, chase) : CHASE_BACK,
        .rise = tr_lerp(side - self->def.head, CHASE_RISE, chase),
    };
}

// The room below which it turns instead of pulling in.
static float room_needed(const orbit *self) {
    return self->turn_first ? INFINITY : views[self->def.view].too_close;
}

// Whether scenery may stay between the head and a camera at `end`.
static bool looks_through(const orbit *self, const tr_boom *boom, tr_vec3 end) {
    return self->see_through && self->def.view == TR_OVERHEAD && tr_boom_can_rest(boom, end);
}

// A goal is kept for as long as it will do, so the camera never wavers between two. Returns whether
// there is one that will.
static bool choose_goal(tr_world *world, orbit *self, float seconds) {
    const tr_boom boom = boom_of(world, self, self->def.view == TR_CHASE);
    const float wanted = self->wanted[self->def.view];
    if (looks_through(self, &boom, tr_boom_end(&boom, wanted))) {
        self->goal = wanted;
        self->turned_aside = false;
        return true;
    }
    if (self->turned_aside) {
        const bool clear = tr_boom_is_roomy(&boom, wanted, room_needed(self) + SPARE_ROOM);
        self->clear_for = clear ? self->clear_for + seconds : 0;
        self->turned_aside = self->clear_for < views[self->def.view].patience;
    }
    if (!self->turned_aside) self->goal = wanted;
    if (tr_boom_room(&boom, tr_boom_end(&boom, self->goal)) >= room_needed(self)) return true;

    const float clear = tr_boom_nearest_clear(&boom, self->goal);
    if (clear == self->goal) return false;
    if (!self->turned_aside) self->clear_for = 0;
    self->turned_aside = true;
    self->goal = clear;
    return true;
}

// With no clear yaw it looks from above, if that is clear, as into a pit.
static tr_boom raise_boom(orbit *self, const tr_boom *boom, bool has_goal, float seconds) {
    const tr_boom upright = tr_boom_raised(boom, 1);
    const bool better = !has_goal && isinf(tr_boom_room(boom, tr_boom_end(&upright, self->yaw)));
    self->raised = approach(self->raised, better, RAISE_DAMPING, seconds);
    return tr_boom_raised(boom, self->raised);
}

// It may not pause inside what it looks through, so there it jumps the rest of the way.
static void ease_out(orbit *self, const tr_boom *boom, tr_vec3 end, float seconds) {
    self->extent = approach(self->extent, 1, EASE_OUT_DAMPING, seconds);
    if (!tr_boom_can_rest(boom, tr_mix(boom->head, end, self->extent))) self->extent = 1;
}

// While it is turning to a clear view it need not pull in, unless it would strike the scenery.
static void pull_in(orbit *self, const tr_boom *boom, tr_vec3 end, bool turning, float seconds) {
    const float room = tr_boom_room(boom, end);
    if (turning && room < room_needed(self) &&
        tr_boom_can_slide(boom, self->eye, tr_mix(boom->head, end, self->extent)))
        return;
    // An eye that is right at the head would look nowhere.
    const float limit = tr_clamp(room / tr_distance(boom->head, end), 0.001f, 1);
    self->held_for = limit < 1 && limit <= self->extent ? 0 : self->held_for + seconds;
    if (limit < self->extent)
        self->extent = limit;
    else if (self->held_for > HOLD_SECONDS)
        self->extent = approach(self->extent, limit, EASE_OUT_DAMPING, seconds);
}

static void change_view(orbit *self, float seconds) {
    const float step = self->swap_seconds > 0 ? seconds / self->swap_seconds : 1;
    self->chase = tr_clamp(self->chase + (self->def.view == TR_CHASE ? step : -step), 0, 1);
    self->distance =
        approach(self->distance, zooms[self->zoom] * (self->def.distance + self->widening),
                 ZOOM_DAMPING, seconds);
}

static tr_camera aim(tr_world *world, void *state, float seconds) {
    (void)state;
    orbit *self = orbit_of(world);
    const bool swapping = self->chase != (float)(self->def.view == TR_CHASE);
    if (follow(world, self, seconds) || (swapping && self->swap_seconds == 0)) seconds = INFINITY;
    const bool cut = isinf(seconds);
    frame(world, self, seconds);
    change_view(self, seconds);
    swing_behind(self, seconds);
    const bool has_goal = choose_goal(world, self, seconds);
    self->yaw = turn_toward(self->yaw, self->goal, TURN_DAMPING, seconds);

    const float chase = tr_smoothstep(0, 1, self->chase);
    const tr_boom level = boom_of(world, self, chase);
    const tr_boom boom = raise_boom(self, &level, has_goal, seconds);
    const tr_vec3 middle = tr_add(self->anchor, self->shift);
    const tr_vec3 lag = tr_scale(tr_sub(middle, self->hero), 1 - chase);
    const tr_vec3 end = tr_add(tr_boom_end(&boom, self->yaw), lag);
    const tr_vec3 target = tr_mix(middle, boom.head, chase);
    if (looks_through(self, &boom, end))
        ease_out(self, &boom, end, seconds);
    else
        pull_in(self, &boom, end, has_goal && !cut, seconds);

    // Pulling in shrinks the whole view toward the head, which keeps its pitch.
    const tr_camera camera = {.position = tr_mix(end, boom.head, 1 - self->extent),
                              .target = tr_mix(target, boom.head, 1 - self->extent),
                              .fov = tr_lerp(self->def.fov, CHASE_FOV, chase),
                              .mode = views[self->def.view].mode};
    if (cut || !tr_boom_can_slide(&boom, self->eye, camera.position)) tr_rig_jump(world);
    self->eye = camera.position;
    return camera;
}

void tr_rig_orbit(tr_world *world, const tr_orbit_def *def, float blend) {
    TR_REQUIRE(def->view < TR_COUNT(views), "the view must be TR_OVERHEAD or TR_CHASE");
    TR_REQUIRE(def->head >= 0, "the head cannot be below the node");
    TR_REQUIRE(def->distance >= 0 && def->fov >= 0, "a distance or a field cannot be negative");
    orbit *self = orbit_of(world);
    *self = (orbit){.def = *def, .turn_first = self->turn_first, .see_through = self->see_through};
    if (def->distance == 0) self->def.distance = 10;
    if (def->fov == 0) self->def.fov = CHASE_FOV;
    if (def->head == 0) self->def.head = 1.5f;
    tr_rig_resume_orbit(world, blend);
}

void tr_rig_resume_orbit(tr_world *world, float blend) {
    TR_REQUIRE(orbit_of(world)->def.head > 0, "call tr_rig_orbit first");
    tr_rig_start(world, aim, NULL, 0, blend);
}

void tr_orbit_step_zoom(tr_world *world) {
    orbit *self = orbit_of(world);
    self->zoom = (self->zoom + 1) % TR_COUNT(zooms);
}

// A turn away from a wall starts from what the player sees. Turns toward it add up, so that enough
// of them come out on its far side.
void tr_orbit_turn(tr_world *world, float degrees) {
    TR_REQUIRE(isfinite(degrees), "a turn must be a finite number of degrees");
    if (degrees == 0) return;
    orbit *self = orbit_of(world);
    float *wanted = &self->wanted[self->def.view];
    if (self->turned_aside && tr_wrap_degrees(self->goal - *wanted) * degrees > 0)
        *wanted = self->goal;
    *wanted = tr_wrap_degrees(*wanted + degrees);
    self->turned_aside = false;
}

void tr_orbit_frame(tr_world *world, tr_node other, float height) {
    TR_REQUIRE(isfinite(height), "a height must be a finite number of metres");
    orbit *self = orbit_of(world);
    self->framed = other;
    self->framed_height = height;
}

void tr_orbit_swap_view(tr_world *world, float blend) {
    TR_REQUIRE(blend >= 0 && blend <= TR_MAX_SECONDS, "a blend takes 0 seconds or more");
    orbit *self = orbit_of(world);
    self->def.view = self->def.view == TR_CHASE ? TR_OVERHEAD : TR_CHASE;
    self->swap_seconds = blend;
    self->wanted[TR_CHASE] = self->behind;
    self->turned_aside = false;
}

tr_orbit_view tr_orbit_current_view(tr_world *world) { return orbit_of(world)->def.view; }

void tr_orbit_set_turn_first(tr_world *world, bool turn_first) {
    orbit_of(world)->turn_first = turn_first;
}

void tr_orbit_set_see_through(tr_world *world, bool see_through) {
    orbit_of(world)->see_through = see_through;
}

tr_vec3 tr_orbit_heading(tr_world *world) {
    const float yaw = orbit_of(world)->yaw;
    return tr_v3(-tr_sin(yaw), 0, -tr_cos(yaw));
}

void tr_orbit_note_steering(tr_world *world) { orbit_of(world)->steering = true; }
