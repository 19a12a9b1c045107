#include "nav/crowd/avoid.h"

#include "core/simd.h"
#include "nav/crowd/flat.h"

// In metres.
#define ELBOW_ROOM 0.05f // that walkers try to leave between them
#define BERTH 0.08f      // that they give when going round
#define TINY 1e-4f
#define TIE_BREAK 0.01f // the lead that the earlier of two is given

#define PUSH_SECONDS 0.05f // to undo an overlap
#define CRUSHED 0.7f       // at this share of their proper distance, both of a pair are pushed
#define GRAZE 0.01f        // metres a second toward a neighbour that count as passing it
#define FORESIGHT 0.5f // the share of a neighbour's approach that is passed on; more would shake
#define ONCOMING_COSINE (-0.8f)
#define BOXED_IN_COSINE (-0.75f) // no way round turns farther than this
enum { SWERVE_PASSES = 4 };

// For two in the very same place: a direction of the pair's own, opposite for each of them.
static TR_APART tr_vec2 parting(const tr_presence *walker, const tr_presence *other) {
    const float degrees = (float)((walker->number + other->number) * 137 % 360);
    const float length = other->number < walker->number ? TINY : -TINY;
    return (tr_vec2){tr_cos(degrees) * length, tr_sin(degrees) * length};
}

void tr_avoid_survey(const tr_throng *throng, const tr_presence *walker, tr_surroundings *around) {
    const tr_presence *neighbours[TR_MAX_NEIGHBOURS];
    const uint32_t count = tr_throng_neighbours(throng, walker, neighbours);
    uint32_t limit_count = 0, obstacle_count = 0;
    tr_vec2 push = {0, 0};
    bool waiting = false;
    for (uint32_t i = 0; i < count; i++) {
        const tr_presence *other = neighbours[i];
        tr_vec2 apart = tr_sub2(other->position, walker->position);
        if (TR_RARELY(tr_dot2(apart, apart) < TINY * TINY)) apart = parting(walker, other);
        const float lead = tr_dot2(tr_add2(walker->way, other->way), apart);
        const bool yields =
            other->fixed | (lead > (other->number < walker->number ? -TIE_BREAK : TIE_BREAK));
        const bool oncoming = tr_dot2(walker->way, other->way) < ONCOMING_COSINE;

        const float distance = tr_length2(apart), touching = walker->radius + other->radius;
        const tr_vec2 normal = tr_scale2(apart, 1 / distance);
        const float leaving = tr_dot2(other->velocity, normal);
        const float utmost = (distance - touching) * (1 / TR_REACTION_SECONDS) + tr_max(leaving, 0);
        const float speed = utmost - ELBOW_ROOM / TR_REACTION_SECONDS;
        // As in the search for neighbours, each entry is written and then kept or not.
        around->limits[limit_count] =
            (tr_contact_limit){normal, tr_max(speed, 0), tr_max(utmost, 0), other->fixed};
        limit_count += (uint32_t)(yields | walker->polite);
        around->obstacles[obstacle_count] =
            (tr_obstacle){normal, tr_min((touching + BERTH) / distance, 1)};
        obstacle_count +=
            (uint32_t)((other->settled | oncoming) & !(other->target & walker->chasing));
        waiting |= yields & other->settled;

        const float depth = touching * ((yields | walker->settled) ? 1 : CRUSHED) - distance;
        const float foresight = other->fixed ? 1 : FORESIGHT;
        const float shove = depth * (1 / PUSH_SECONDS) - foresight * tr_min(leaving, 0);
        push = tr_sub2(push, tr_scale2(normal, tr_max(shove, 0)));
    }
    around->neighbour_count = count;
    around->limit_count = limit_count;
    around->obstacle_count = obstacle_count;
    around->push = push;
    around->behind_settled = waiting;
}

static bool hides(const tr_obstacle *obstacle, tr_vec2 direction) {
    const float tolerance = 1e-3f; // so that its own edge is clear
    return tr_dot2(obstacle->normal, direction) > tolerance &&
           fabsf(tr_cross2(obstacle->normal, direction)) < obstacle->sine - tolerance;
}

bool tr_avoid_swerve(const tr_surroundings *around, tr_vec2 *direction, int *side) {
    tr_vec2 turned = *direction;
    for (int pass = 0; pass < SWERVE_PASSES; pass++) {
        bool clear = true;
        for (uint32_t i = 0; i < around->obstacle_count; i++) {
            if (!hides(&around->obstacles[i], turned)) continue;
            const tr_vec2 normal = around->obstacles[i].normal;
            if (*side == 0) *side = tr_cross2(normal, turned) < 0 ? -1 : 1;
            const float sine = around->obstacles[i].sine * (float)*side;
            const float cosine = sqrtf(1 - sine * sine);
            turned =
                (tr_vec2){normal.x * cosine - normal.y * sine, normal.y * cosine + normal.x * sine};
            if (tr_dot2(turned, *direction) < BOXED_IN_COSINE) return true;
            clear = false;
        }
        if (clear) {
            *direction = turned;
            return pass > 0;
        }
    }
    return true;
}

// Each limit is a half-plane of velocities. When the best so far breaks one, the new best lies on
// its edge, within the stretch that the earlier ones allow. Standing still suits them all.
tr_vec2 tr_avoid_velocity(const tr_surroundings *around, tr_vec2 wanted) {
    tr_vec2 best = wanted;
    for (uint32_t i = 0; i < around->limit_count; i++) {
        const tr_contact_limit limit = around->limits[i];
        if (tr_dot2(best, limit.normal) <= limit.speed) continue;
        const tr_vec2 foot = tr_scale2(limit.normal, limit.speed);
        const tr_vec2 edge = {-limit.normal.y, limit.normal.x};
        float least = -INFINITY, most = INFINITY;
        for (const tr_contact_limit *earlier = around->limits; earlier < &around->limits[i];
             earlier++) {
            const float slope = tr_dot2(edge, earlier->normal);
            const float bound = (earlier->speed - tr_dot2(foot, earlier->normal)) / slope;
            most = tr_min(most, slope > TINY ? bound : INFINITY);
            least = tr_max(least, slope < -TINY ? bound : -INFINITY);
        }
        best = tr_add2(foot, tr_scale2(edge, tr_clamp(tr_dot2(wanted, edge), least, most)));
    }
    return best;
}

float tr_avoid_safe_share(const tr_surroundings *around, tr_vec2 velocity) {
    float share = 1;
    for (uint32_t i = 0; i < around->limit_count; i++) {
        const tr_contact_limit *limit = &around->limits[i];
        const float approach = tr_dot2(velocity, limit->normal);
        const float pushed = limit->fixed ? 0 : tr_max(tr_dot2(around->push, limit->normal), 0);
        const float allowed = limit->utmost + pushed + GRAZE;
        if (approach * share > allowed) share = allowed / approach;
    }
    return share;
}
