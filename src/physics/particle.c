#include "physics/particle.h"

#include "core/require.h"
#include "physics/flight.h"
#include "scene/pose.h"

static const float floor_bounce = 0.35f, floor_grip = 0.6f; // the shares of speed that are kept
static const float shrinking_from = 0.7f;                   // of a shard's life

static tr_range range_or(tr_range range, tr_range fallback) {
    if (range.max == 0) range.max = range.min;
    return range.min == 0 && range.max == 0 ? fallback : range;
}

static bool is_unset(tr_color c) { return c.r == 0 && c.g == 0 && c.b == 0 && c.a == 0; }

tr_particles_def tr_particles_completed(const tr_particles_def *def) {
    TR_REQUIRE(def && (unsigned)def->kind <= TR_RIBBON, "no such kind of particle");
    TR_REQUIRE(def->count >= 0 && def->rate >= 0 && def->spacing >= 0 && def->drag >= 0,
               "count, rate, spacing and drag cannot be negative");
    tr_particles_def full = *def;
    full.size = range_or(def->size, (tr_range){0.1f, 0.2f});
    full.life = range_or(def->life, (tr_range){0.5f, 1});
    full.speed = range_or(def->speed, (tr_range){0, 0});
    full.direction = tr_normalize(def->direction);
    if (full.count == 0) full.count = 24;
    if (full.rate == 0) full.rate = 30;
    if (full.spacing == 0) full.spacing = tr_max(full.size.min / 4, 0.005f);
    if (is_unset(full.color)) full.color = (tr_color){1, 1, 1, 1};
    if (is_unset(full.end_color))
        full.end_color = (tr_color){full.color.r, full.color.g, full.color.b, 0};
    if (!full.has_floor) full.floor = -INFINITY;
    return full;
}

// Uniform over the cone.
static tr_vec3 heading(const tr_particles_def *def, tr_random *random) {
    const tr_vec3 any = tr_random_direction(random), axis = def->direction;
    if (tr_is_zero(axis)) return any;
    const tr_vec3 aside = tr_normalize(tr_cross(axis, any));
    const float along = tr_random_float(random, tr_cos(tr_min(def->spread, 180)), 1);
    return tr_add(tr_scale(axis, along), tr_scale(aside, sqrtf(tr_max(1 - along * along, 0))));
}

tr_particle tr_particle_born(const tr_particles_def *def, tr_vec3 position, tr_random *random) {
    tr_particle born = {.gravity = def->gravity,
                        .drag = def->drag,
                        .floor = def->floor,
                        .settled = INFINITY,
                        .growth = def->growth,
                        .color = def->color,
                        .end_color = def->end_color,
                        .kind = def->kind};
    if (def->radius > 0) {
        const float depth = tr_pow(tr_random_float(random, 0, 1), 1.0f / 3);
        position = tr_add(position, tr_scale(tr_random_direction(random), def->radius * depth));
    }
    born.position = born.before = position;
    const float speed = tr_random_in(random, def->speed);
    born.velocity = tr_add(def->velocity, tr_scale(heading(def, random), speed));
    born.life = tr_random_in(random, def->life);
    born.size = tr_random_in(random, def->size);
    if (def->kind == TR_SHARDS) {
        const float rate = tr_random_float(random, 180, 720);
        born.tumble = tr_scale(tr_random_direction(random), rate);
    }
    return born;
}

void tr_particle_advance(tr_particle *particle, float seconds) {
    const tr_flight flight =
        tr_fly(particle->velocity, tr_v3(0, -particle->gravity, 0), particle->drag, seconds);
    particle->before = particle->position;
    particle->position = tr_add(particle->position, flight.offset);
    particle->velocity = flight.velocity;
    particle->age += seconds;
    if (particle->position.y >= particle->floor) return;

    particle->position.y = particle->floor;
    particle->velocity = tr_scale(flight.velocity, floor_grip);
    particle->velocity.y = fabsf(flight.velocity.y) * floor_bounce;
    if (particle->velocity.y > particle->gravity * seconds) return;
    particle->velocity.y = 0;
    particle->settled = tr_min(particle->settled, particle->age);
}

tr_speck tr_particle_speck(const tr_particle *particle, float moment, float seconds) {
    const float rewind = (1 - moment) * seconds;
    const float spent = (particle->age - rewind) / particle->life;
    tr_speck speck = {
        .kind = particle->kind == TR_PUFFS ? TR_SPECK_PUFF : TR_SPECK_SPARK,
        .position = tr_mix(particle->before, particle->position, moment),
        .rotation = {0, 0, 0, 1},
        .size = particle->size * tr_max(1 + particle->growth * spent, 0),
        .color = tr_color_mix(particle->color, particle->end_color, spent),
    };
    if (particle->kind != TR_SHARDS) return speck;
    speck.kind = TR_SPECK_SHARD;
    const float turning = tr_min(particle->age - rewind, particle->settled);
    speck.rotation = tr_quat_turn(tr_scale(particle->tumble, 1 + turning));
    speck.size *= 1 - tr_smoothstep(shrinking_from, 1, spent);
    speck.color.a = 1;
    return speck;
}

tr_vec3 tr_trail_start(tr_world *world, tr_node node, tr_vec3 last) {
    tr_nodes *nodes = &world->nodes;
    for (uint32_t slot = node.slot; slot; slot = nodes->links[slot].parent) {
        if (nodes->tick - nodes->placed[slot] > 1) continue;
        tr_poses_refresh(world);
        return tr_pose_at(nodes, node.slot, 0).origin;
    }
    return last;
}
