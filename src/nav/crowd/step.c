// A crowd's tick. Every member decides from where all were when the step began, so the order in
// which they move does not matter.
#include "nav/crowd/flat.h"
#include "nav/crowd/horde.h"
#include "scene/world.h"

#define LONGEST_STEP (2 * TR_TICK)
#define NOTICE 0.4f        // metres between discs at which members heed each other, at least
#define DRIVE_SECONDS 0.1f // to get most of the way to a new velocity
#define TURN_SECONDS 0.08f // likewise for facing
#define CREEP_SHARE 0.15f  // a member that is hindered to less of its pace waits
#define STUCK_SHARE 0.02f  // one that gains less than this against a wall stays put
// In metres a second.
#define CREEP 0.2f       // a member stands rather than go slower
#define SIDESTEP 3.0f    // the slowest of them can get out of the way this fast
#define TELEPORTED 50.0f // a target that seems faster has jumped

// Fills the throng, and returns the greatest speed in it.
static float gather(const tr_world *world, tr_horde *horde) {
    tr_throng *throng = &horde->throng;
    const tr_float4 *positions = world->nodes.pose[TR_POSITION].now;
    const uint32_t count = horde->members.count;
    float fastest = 0;
    TR_RESERVE(throng->added, count + 1);
    throng->added.count = count;
    for (uint32_t i = 0; i < count; i++) {
        tr_member *member = &horde->members.items[i];
        const tr_vec2 position = tr_flat(tr_to_vec3(positions[member->node.slot]));
        const bool held = member->order == TR_MEMBER_HOLD;
        if (held) member->drive = member->velocity = (tr_vec2){0, 0};
        const tr_vec2 way = tr_member_intend(member, horde, position, world->ticks);
        const bool chasing = member->order == TR_MEMBER_CHASE;
        throng->added.items[i] = (tr_presence){.position = position,
                                               .radius = member->def.radius,
                                               .number = i,
                                               .velocity = member->velocity,
                                               .way = way,
                                               .chasing = chasing,
                                               .fixed = held,
                                               .polite = chasing && member->detour.under_way,
                                               .settled = held || member->settled};
        fastest = tr_max(fastest, member->def.speed);
    }
    if (horde->target.slot)
        TR_PUSH(throng->added, (tr_presence){tr_flat(horde->target_position), horde->target_radius,
                                             count, horde->target_velocity, .target = true,
                                             .fixed = true, .settled = true});
    return fastest;
}

static tr_vec2 at_most(tr_vec2 v, float length) {
    return tr_dot2(v, v) > length * length ? tr_scale2(v, length / tr_length2(v)) : v;
}

static bool slower(tr_vec2 velocity, float speed) {
    return tr_dot2(velocity, velocity) < speed * speed;
}

static tr_vec2 choose_velocity(tr_member *member, const tr_surroundings *around, tr_vec2 way,
                               float seconds) {
    const tr_vec2 still = {0, 0};
    const bool walking = member->status == TR_AGENT_MOVING && member->pace > 0;
    const float creep = walking ? member->pace * CREEP_SHARE : CREEP;
    const tr_vec2 wish = tr_scale2(tr_member_detour(member, around, way, seconds), member->pace);
    const tr_vec2 possible = tr_avoid_velocity(around, wish);
    const bool stopping = slower(possible, creep);
    const tr_vec2 change = tr_sub2(stopping ? still : possible, member->drive);
    member->drive = tr_add2(member->drive, tr_scale2(change, seconds / DRIVE_SECONDS));
    if (stopping && slower(member->drive, creep)) member->drive = still;

    const tr_vec2 push = slower(around->push, CREEP) ? still : around->push;
    const tr_vec2 velocity =
        at_most(tr_add2(member->drive, push), tr_max(member->def.speed, SIDESTEP));
    const float share = tr_avoid_safe_share(around, velocity);
    member->drive = tr_scale2(member->drive, share);
    return tr_scale2(velocity, share);
}

// Whether the disc stays within a block of nine cells that has no wall or cliff.
static bool in_the_open(const tr_nav *nav, tr_vec2 position, tr_vec2 motion, float radius) {
    const int cell = tr_grid_cell(nav, tr_grid_from_world(nav, tr_unflat(position)));
    return radius + tr_max(fabsf(motion.x), fabsf(motion.y)) < nav->cell_size &&
           nav->lattices[0].moves[cell] == UINT8_MAX;
}

static tr_vec3 travel(const tr_nav *nav, const tr_presence *walker, const tr_surroundings *around,
                      tr_vec2 velocity, float seconds) {
    const tr_vec2 motion = tr_scale2(velocity, seconds);
    if (in_the_open(nav, walker->position, motion, walker->radius)) {
        tr_vec3 end = tr_unflat(tr_add2(walker->position, motion));
        if (nav->floors) end.y = tr_nav_height(nav, end);
        return end;
    }
    // A wall may turn the step into someone.
    const tr_vec3 start = tr_unflat(walker->position);
    const tr_vec3 end = tr_nav_slide(nav, start, tr_unflat(motion), walker->radius);
    const tr_vec2 slid = tr_scale2(tr_sub2(tr_flat(end), walker->position), 1 / seconds);
    const float share = tr_avoid_safe_share(around, slid);
    return share > 0.99f
               ? end
               : tr_nav_slide(nav, start, tr_unflat(tr_scale2(motion, share)), walker->radius);
}

// Yaws by the tangent of half the angle, which needs no trigonometry.
static void face(tr_world *world, const tr_member *member, tr_vec2 direction, float seconds) {
    const tr_float4 rotation = world->nodes.pose[TR_ROTATION].now[member->node.slot];
    const float y = rotation[1], w = rotation[3];
    const tr_vec2 front = {2 * y * w, w * w - y * y};
    const float length = tr_length2(direction), sine = tr_cross2(direction, front);
    const float one_plus_cosine = length + tr_dot2(direction, front);
    if (length == 0 || fabsf(sine) < 1e-3f * (one_plus_cosine - length)) return;

    const float limit = member->def.turn_rate * (float)(TR_PI / 360) * seconds;
    const float turn =
        one_plus_cosine > 1e-3f * length
            ? tr_clamp(sine / one_plus_cosine * (seconds / TURN_SECONDS), -limit, limit)
            : limit;
    const tr_vec2 yaw = {y + w * turn, w - y * turn};
    const float size = tr_length2(yaw);
    tr_node_set_rotation(world, member->node,
                         size > 0 ? (tr_quat){0, yaw.x / size, 0, yaw.y / size}
                                  : (tr_quat){.w = 1});
}

static void move(tr_world *world, tr_horde *horde, const tr_presence *walker, float seconds) {
    tr_member *member = &horde->members.items[walker->number];
    tr_surroundings around;
    tr_avoid_survey(&horde->throng, walker, &around);
    const bool dozing = tr_member_doze(member, &around, walker->position, seconds);
    const tr_vec2 velocity =
        choose_velocity(member, &around, dozing ? (tr_vec2){0, 0} : walker->way, seconds);
    tr_vec3 end = travel(horde->nav, walker, &around, velocity, seconds);
    const tr_vec2 moved = tr_sub2(tr_flat(end), walker->position);
    const bool stayed = moved.x == 0 && moved.y == 0;
    const bool still = stayed || slower(moved, member->pace * STUCK_SHARE * seconds);
    if (still && !stayed) {
        end = tr_unflat(walker->position);
        end.y = tr_nav_height(horde->nav, end);
    }
    const tr_vec3 start = tr_to_vec3(world->nodes.pose[TR_POSITION].now[member->node.slot]);
    if (!tr_is_zero(tr_sub(end, start))) tr_node_set_position(world, member->node, end);

    member->velocity = tr_scale2(moved, still ? 0 : 1 / seconds);
    member->settled =
        still && (member->status != TR_AGENT_MOVING || around.behind_settled || dozing);
    if (still && member->status == TR_AGENT_MOVING) member->status = TR_AGENT_BLOCKED;
    // Jostling barely turns it, and one that is pushed back does not turn round.
    const float resolve =
        tr_max(member->def.speed / 2, -2 * tr_dot2(member->velocity, walker->way));
    if (walker->way.x != 0 || walker->way.y != 0)
        face(world, member, tr_add2(member->velocity, tr_scale2(walker->way, resolve)), seconds);
}

static void step(tr_world *world, tr_horde *horde, float seconds) {
    if (horde->target.slot)
        for (int i = 0; i < TR_NAV_MAX_WIDTH; i++)
            if (horde->flows[i]) tr_flow_update(horde->flows[i], horde->target_position);
    const float fastest = gather(world, horde);
    tr_throng_sort(&horde->throng, tr_max(NOTICE, 3 * fastest * seconds));
    TR_EACH (walker, horde->throng.sorted)
        if (!walker->fixed) move(world, horde, walker, seconds);
}

static void watch_target(tr_world *world, tr_horde *horde) {
    if (!tr_node_alive(world, horde->target)) {
        horde->target = (tr_node){0};
        return;
    }
    const tr_vec3 position = tr_node_world_position(world, horde->target);
    const tr_vec2 moved = tr_flat(tr_sub(position, horde->target_position));
    const tr_vec2 velocity = tr_scale2(moved, 1 / tr_delta(world));
    horde->target_velocity = tr_length2(velocity) < TELEPORTED ? velocity : (tr_vec2){0, 0};
    horde->target_position = position;
}

void tr_horde_tick(tr_world *world, tr_horde *horde) {
    if (world->delta == 0) return;
    watch_target(world, horde);
    if (horde->members.count == 0) return;
    const tr_time steps = (world->delta + LONGEST_STEP - 1) / LONGEST_STEP;
    for (tr_time i = 0; i < steps; i++) step(world, horde, tr_delta(world) / (float)steps);
}
