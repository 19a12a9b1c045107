// The particles of a world, and the emitters and trails that make them.
#include "physics/particle.h"

#include "core/require.h"
#include "physics/ribbon.h"
#include "scene/world.h"

typedef struct emitter {
    tr_node node; // once it is gone, the next tick drops the emitter
    tr_particles_def def;
    bool trail;
    tr_vec3 position;
    float owed; // the part of a particle that is carried into the next tick
} emitter;

typedef struct particles {
    TR_ARRAY(tr_particle) live; // oldest first
    TR_ARRAY(emitter) emitters;
    TR_ARRAY(tr_speck) specks;
    tr_random random;
    bool seeded;
} particles;

// The new particle, or NULL at the cap.
static tr_particle *spawn(particles *self, const tr_particles_def *def, tr_vec3 position) {
    if (self->live.count == TR_MAX_PARTICLES) return NULL;
    TR_PUSH(self->live, tr_particle_born(def, position, &self->random));
    return &self->live.items[self->live.count - 1];
}

// Each particle is born at its own place and time within the tick, so none bunch together.
static void run_emitter(tr_world *world, particles *self, emitter *source, float seconds) {
    const tr_vec3 to = tr_node_world_position(world, source->node);
    const tr_vec3 from = tr_trail_start(world, source->node, source->position);
    tr_particles_def def = source->def;
    const float due = source->trail ? tr_distance(from, to) / def.spacing : def.rate * seconds;
    source->position = to;
    if (!isfinite(due)) return;
    if (seconds > 0)
        def.velocity = tr_add(def.velocity, tr_scale(tr_sub(to, from), def.inherit / seconds));

    const float total = source->owed + due;
    for (int i = 1; (float)i <= total; i++) {
        const float moment = tr_min(((float)i - source->owed) / due, 1);
        tr_particle *born = spawn(self, &def, tr_mix(from, to, moment));
        if (!born) break;
        tr_particle_advance(born, (1 - moment) * seconds);
        born->before = tr_sub(born->position, tr_scale(born->velocity, seconds));
    }
    source->owed = total - floorf(total);
}

static void tick(tr_world *world, void *state) {
    particles *self = state;
    const float seconds = tr_delta(world);
    uint32_t kept = 0;
    TR_EACH (particle, self->live) {
        tr_particle_advance(particle, seconds);
        if (particle->age < particle->life) self->live.items[kept++] = *particle;
    }
    self->live.count = kept;

    kept = 0;
    TR_EACH (source, self->emitters) {
        if (!tr_node_alive(world, source->node)) continue;
        run_emitter(world, self, source, seconds);
        self->emitters.items[kept++] = *source;
    }
    self->emitters.count = kept;
}

static tr_hash fold(const tr_world *world, const void *state, tr_hash hash) {
    const particles *self = state;
    TR_EACH (particle, self->live)
        hash = tr_hash_float(tr_hash_vec3(hash, particle->position), particle->age);
    TR_EACH (source, self->emitters)
        if (tr_node_alive(world, source->node))
            hash = tr_hash_float(tr_hash_int(hash, tr_node_id(world, source->node)), source->owed);
    return hash;
}

static void destroy(void *state) {
    particles *self = state;
    free(self->live.items);
    free(self->emitters.items);
    free(self->specks.items);
}

static const tr_system_def particle_system = {.size = sizeof(particles),
                                              .order = TR_ORDER_PHYSICS + 90,
                                              .tick = tick,
                                              .hash = fold,
                                              .destroy = destroy};

static particles *particles_of(tr_world *world) {
    particles *self = tr_system_get(world, &particle_system);
    if (!self->seeded) self->random = tr_random_seeded(~world->def.seed);
    self->seeded = true;
    return self;
}

void tr_burst(tr_world *world, tr_vec3 position, const tr_particles_def *def) {
    particles *self = particles_of(world);
    const tr_particles_def full = tr_particles_completed(def);
    TR_REQUIRE(full.kind != TR_RIBBON, "only a trail can be a ribbon");
    for (int i = 0; i < full.count; i++)
        if (!spawn(self, &full, position)) return;
}

static void attach(tr_world *world, tr_node node, const tr_particles_def *def, bool trail) {
    if (!tr_node_alive(world, node)) return;
    const tr_particles_def full = tr_particles_completed(def);
    if (full.kind == TR_RIBBON) {
        TR_REQUIRE(trail, "only a trail can be a ribbon");
        tr_ribbon_attach(world, node, &full);
        return;
    }
    particles *self = particles_of(world);
    TR_PUSH(self->emitters, (emitter){.node = node,
                                      .def = full,
                                      .trail = trail,
                                      .position = tr_node_world_position(world, node)});
}

void tr_emit(tr_world *world, tr_node node, const tr_particles_def *def) {
    attach(world, node, def, false);
}

void tr_trail(tr_world *world, tr_node node, const tr_particles_def *def) {
    attach(world, node, def, true);
}

void tr_emit_stop(tr_world *world, tr_node node) {
    const particles *self = particles_of(world);
    TR_EACH (source, self->emitters)
        if (tr_node_is(source->node, node)) source->node = (tr_node){0};
    tr_ribbons_detach(world, node);
}

size_t tr_particle_count(const tr_world *world) {
    const particles *self = tr_system_find(world, &particle_system);
    return self ? self->live.count : 0;
}

const tr_speck *tr_specks_at(tr_world *world, float moment, size_t *count) {
    particles *self = particles_of(world);
    const float seconds = tr_delta(world);
    self->specks.count = 0;
    TR_RESERVE(self->specks, self->live.capacity);
    TR_EACH (particle, self->live) {
        const float age = particle->age - (1 - moment) * seconds;
        if (age >= 0 && age < particle->life)
            TR_PUSH(self->specks, tr_particle_speck(particle, moment, seconds));
    }
    *count = self->specks.count;
    return self->specks.items;
}
