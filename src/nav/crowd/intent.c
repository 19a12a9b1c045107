// What a member wants to do, before others get in its way.
#include "nav/crowd/flat.h"
#include "nav/crowd/horde.h"

// In metres.
#define LEAST_GAP 0.2f   // between a chaser that has arrived and the target
#define OVERSHOOT 0.06f  // it aims this far inside its range, so as to get there
#define PATIENCE 8.0f    // it tries to get round others for this far, and then waits
#define SETBACK 1.5f     // or until it is this much farther from the target
#define NEAR_ENOUGH 3.0f // to the target, for it not to try again
#define PROGRESS 2.0f    // getting this much nearer renews its patience

#define STALL_SECONDS 0.25f
#define DOZE_SECONDS 1.0f
#define REST_SECONDS 0.5f
enum { MOST_RETRIES = 3, TICKS_BETWEEN_CHECKS = 16 };

static void renew_patience(tr_detour *detour) {
    detour->spent = 0;
    detour->retries = 0;
}

// Slows down within reach of the target, and keeps pace with one that moves off.
static tr_vec2 close_in(tr_member *member, const tr_horde *horde, tr_vec2 position, tr_vec2 way) {
    const float range =
        tr_max(member->def.range, member->def.radius + horde->target_radius + LEAST_GAP);
    const float reach = range + member->def.speed * TR_REACTION_SECONDS;
    const tr_vec2 line = tr_sub2(tr_flat(horde->target_position), position);
    if (tr_dot2(line, line) > reach * reach ||
        !tr_nav_clear(horde->nav, tr_unflat(position), horde->target_position, 0))
        return way;

    const float distance = tr_length2(line);
    const tr_vec2 straight = tr_scale2(line, 1 / tr_max(distance, OVERSHOOT));
    const float pace = (distance - range + OVERSHOOT) / TR_REACTION_SECONDS +
                       tr_dot2(horde->target_velocity, straight);
    member->pace = tr_clamp(pace, 0, member->def.speed);
    if (distance > range) return way;
    member->status = TR_AGENT_ARRIVED;
    return straight;
}

static tr_vec2 chase(tr_member *member, const tr_horde *horde, tr_vec2 position, uint64_t tick) {
    tr_flow *flow = member->flow;
    // A field never unlearns a way, so it is the nav that tells of a door that has shut.
    if ((tick + member->node.slot) % TICKS_BETWEEN_CHECKS == 0)
        member->cut_off =
            !tr_nav_reachable(horde->nav, tr_unflat(position), flow->goal, member->def.radius);
    const tr_lead lead = member->cut_off ? (tr_lead){0} : tr_flow_lead(flow, position);
    const bool led = lead.way.x != 0 || lead.way.y != 0;
    member->status = led ? TR_AGENT_MOVING : TR_AGENT_BLOCKED;
    member->pace = led ? member->def.speed : 0;
    member->distance = lead.distance;
    if (flow->changed || lead.distance < member->detour.from - PROGRESS)
        renew_patience(&member->detour);
    return close_in(member, horde, position, lead.way);
}

tr_vec2 tr_member_intend(tr_member *member, const tr_horde *horde, tr_vec2 position,
                         uint64_t tick) {
    if (member->order == TR_MEMBER_CHASE && horde->target.slot)
        return chase(member, horde, position, tick);

    const float share = member->order == TR_MEMBER_STEER ? tr_length2(member->steering) : 0;
    member->status = share > 0 ? TR_AGENT_MOVING : TR_AGENT_IDLE;
    member->pace = member->def.speed * tr_min(share, 1);
    renew_patience(&member->detour);
    return share > 0 ? tr_scale2(member->steering, 1 / share) : (tr_vec2){0, 0};
}

bool tr_member_doze(tr_member *member, const tr_surroundings *around, tr_vec2 position,
                    float seconds) {
    tr_rut *rut = &member->rut;
    const tr_vec2 moved = tr_sub2(position, rut->place);
    const float stride = member->def.speed * TR_REACTION_SECONDS;
    if (member->order != TR_MEMBER_CHASE || member->flow->changed || member->detour.under_way ||
        around->neighbour_count == 0 || around->neighbour_count != rut->neighbour_count ||
        tr_dot2(moved, moved) > stride * stride)
        *rut = (tr_rut){position, around->neighbour_count, 0};
    rut->seconds = tr_min(rut->seconds + seconds, DOZE_SECONDS);
    return rut->seconds == DOZE_SECONDS && member->status == TR_AGENT_MOVING;
}

// One that has given up tries again after a rest, in case it was only in a queue.
static void rest(tr_detour *detour) {
    if (detour->stalled < REST_SECONDS || detour->retries == MOST_RETRIES) return;
    detour->retries++;
    detour->spent = detour->stalled = 0;
}

tr_vec2 tr_member_detour(tr_member *member, const tr_surroundings *around, tr_vec2 way,
                         float seconds) {
    tr_detour *detour = &member->detour;
    detour->stalled = member->settled ? tr_min(detour->stalled + seconds, REST_SECONDS) : 0;
    if (detour->spent >= PATIENCE && member->distance > NEAR_ENOUGH) rest(detour);
    // Two that meet head on must choose afresh, or they may mirror each other for ever.
    if (!around->behind_settled) detour->side = 0;
    detour->under_way = around->obstacle_count > 0 && member->status == TR_AGENT_MOVING &&
                        detour->spent < PATIENCE && tr_avoid_swerve(around, &way, &detour->side);
    if (!detour->under_way) return way;

    if (detour->spent == 0 && detour->retries == 0) detour->from = member->distance;
    detour->spent += member->def.speed * seconds;
    if (member->distance > detour->from + SETBACK) detour->spent = PATIENCE;
    if (detour->stalled > STALL_SECONDS) { // a dead end: try the other side
        detour->side = -detour->side;
        detour->stalled = 0;
        detour->spent += PATIENCE / 2;
    }
    return way;
}
