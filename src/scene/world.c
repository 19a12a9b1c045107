#include "scene/world.h"

#include "core/require.h"

tr_world *tr_world_create(const tr_world_def *def) {
    tr_world *world = TR_NEW(tr_world);
    if (def) world->def = *def;
    world->random = tr_random_seeded(world->def.seed);
    tr_nodes_init(&world->nodes);
    tr_camera_cut(world, &(tr_camera){.position = {0, 4, 10}, .target = {0, 1, 0}});
    tr_sky_set(world, &(tr_sky){.clouds = 0.4f});
    return world;
}

void tr_world_destroy(tr_world *world) {
    if (!world) return;
    TR_REQUIRE(!world->advancing, "a world cannot be destroyed during its own tick");
    while (world->systems) {
        tr_system *system = world->systems;
        world->systems = system->next;
        if (system->def->destroy) system->def->destroy(system->self);
        free(system->self);
        free(system);
    }
    tr_nodes_free(&world->nodes);
    tr_names_free(&world->names);
    tr_forms_free(&world->forms);
    free(world);
}

void *tr_system_find(const tr_world *world, const tr_system_def *def) {
    for (const tr_system *system = world->systems; system; system = system->next)
        if (system->def == def) return system->self;
    return NULL;
}

void *tr_system_get(tr_world *world, const tr_system_def *def) {
    tr_system **place = &world->systems;
    while (*place && (*place)->def->order < def->order) place = &(*place)->next;
    if (*place && (*place)->def == def) return (*place)->self;
    TR_REQUIRE(!*place || (*place)->def->order != def->order, "two systems share an order");
    tr_system *added = TR_NEW(tr_system);
    *added = (tr_system){.def = def, .self = tr_allocate(1, def->size), .next = *place};
    *place = added;
    return added->self;
}

void tr_world_advance(tr_world *world, tr_time duration, const tr_input *input,
                      size_t input_count) {
    TR_REQUIRE(duration >= 0, "time cannot run backward");
    TR_REQUIRE(!world->advancing, "a world cannot be advanced during its own tick");
    world->advancing = true;
    tr_input_apply(&world->input, input, input_count);
    for (const tr_system *system = world->systems; system; system = system->next)
        if (system->def->before_tick) system->def->before_tick(world, system->self);

    world->nodes.tick = (uint32_t)++world->ticks;
    world->delta = duration;
    world->time += duration;
    world->camera_before = world->camera;
    world->stage = TR_ORDER_PASSIVE;
    if (world->def.tick) world->def.tick(world, world->def.state);
    for (const tr_system *system = world->systems; system; system = system->next) {
        world->stage = system->def->order;
        if (system->def->tick) system->def->tick(world, system->self);
    }
    world->advancing = false;
}

void tr_world_tick(tr_world *world) { tr_world_advance(world, TR_TICK, NULL, 0); }

void *tr_world_state(const tr_world *world) { return world->def.state; }
tr_random *tr_world_random(tr_world *world) { return &world->random; }
uint64_t tr_world_ticks(const tr_world *world) { return world->ticks; }
tr_time tr_world_time(const tr_world *world) { return world->time; }
float tr_delta(const tr_world *world) { return tr_to_seconds(world->delta); }

static tr_hash hash_node(const tr_nodes *nodes, uint32_t slot) {
    const tr_label *label = &nodes->labels[slot];
    const tr_look *look = &nodes->looks[slot];
    tr_hash hash = tr_hash_int(TR_HASH_START, label->id);
    hash = tr_hash_int(hash, nodes->labels[nodes->links[slot].parent].id);
    hash = tr_hash_int(hash, (uint64_t)label->name << 32 | label->tag);
    hash = tr_hash_int(hash, (uint64_t)look->form << 1 | look->hidden);
    for (int part = 0; part < TR_POSE_PARTS; part++)
        hash = tr_hash_vec3(hash, tr_to_vec3(nodes->pose[part].now[slot]));
    hash = tr_hash_float(hash, nodes->pose[TR_ROTATION].now[slot][3]);
    hash = tr_hash_vec3(hash, tr_v3(look->color.r, look->color.g, look->color.b));
    return tr_hash_float(tr_hash_float(hash, look->opacity), look->glow);
}

uint64_t tr_world_hash(const tr_world *world) {
    tr_hash hash = tr_hash_int(tr_hash_int(TR_HASH_START, world->ticks), (uint64_t)world->time);
    hash = tr_hash_int(hash, world->random.state);
    hash = tr_hash_vec3(tr_hash_vec3(hash, world->camera.position), world->camera.target);
    for (uint32_t slot = 1; slot < world->nodes.end; slot++)
        if (tr_slot_live(&world->nodes, slot))
            hash = tr_hash_int(hash, hash_node(&world->nodes, slot));
    for (const tr_system *system = world->systems; system; system = system->next)
        if (system->def->hash) hash = system->def->hash(world, system->self, hash);
    return hash;
}
