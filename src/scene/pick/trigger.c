// Each tick lists who is in which trigger, and reports how that differs from the last list.
#include <troupe/trigger.h>

#include "scene/pick/query.h"

typedef struct visit {
    tr_node trigger, other;
    uint64_t trigger_id, other_id;
} visit;

typedef TR_ARRAY(visit) visit_list; // in order of ids

typedef struct triggers {
    tr_ranking watched; // slots that have had a trigger, with their ids; may hold repeats
    visit_list now, before;
    uint64_t revision; // of the colliders, when `now` was listed
} triggers;

static void drop_former_triggers(const tr_nodes *nodes, const tr_colliders *colliders,
                                 tr_ranking *watched) {
    tr_ranking_sort(watched);
    uint32_t kept = 0;
    uint64_t last_id = 0;
    TR_EACH (entry, *watched) {
        const tr_collider *collider = tr_collider_at(colliders, entry->item);
        if (collider && collider->trigger && nodes->labels[entry->item].id == entry->id &&
            entry->id != last_id)
            watched->items[kept++] = *entry;
        last_id = entry->id;
    }
    watched->count = kept;
}

static void list_visits(tr_world *world, const tr_colliders *colliders, uint32_t slot,
                        visit_list *visits) {
    const tr_nodes *nodes = &world->nodes;
    const tr_node trigger = tr_node_at(nodes, slot);
    const tr_solid zone = tr_solid_at(nodes, colliders, slot);
    const tr_ranking *near = tr_near_box(world, zone.space.origin, tr_solid_extent(&zone),
                                         &(tr_sieve){.filter.ignore = trigger});
    TR_EACH (other, *near) {
        const tr_solid solid = tr_solid_at(nodes, colliders, other->item);
        if (!tr_slot_within(nodes, slot, other->item) && tr_solid_gap(&zone, &solid) == 0)
            TR_PUSH(*visits, (visit){trigger, tr_node_at(nodes, other->item),
                                     nodes->labels[slot].id, other->id});
    }
}

static bool precedes(const visit *a, const visit *b) {
    return a->trigger_id != b->trigger_id ? a->trigger_id < b->trigger_id
                                          : a->other_id < b->other_id;
}

// Publishes the visits that are not among `except`.
static void publish(tr_world *world, const char *topic, const visit_list *visits,
                    const visit_list *except) {
    uint32_t at = 0;
    TR_EACH (next, *visits) {
        while (at < except->count && precedes(&except->items[at], next)) at++;
        if (at == except->count || precedes(next, &except->items[at]))
            tr_publish(world,
                       &(tr_event){.topic = topic, .node = next->trigger, .other = next->other});
    }
}

static void tick(tr_world *world, void *state) {
    triggers *self = state;
    const tr_colliders *colliders = tr_colliders_of(world);
    if (self->revision == colliders->revision) return;
    self->revision = colliders->revision;

    const visit_list spare = self->before;
    self->before = self->now;
    self->now = spare;
    self->now.count = 0;
    drop_former_triggers(&world->nodes, colliders, &self->watched);
    TR_EACH (entry, self->watched) list_visits(world, colliders, entry->item, &self->now);
    TR_RESERVE(self->before, self->now.count);
    publish(world, TR_TRIGGER_EXIT, &self->before, &self->now);
    publish(world, TR_TRIGGER_ENTER, &self->now, &self->before);
}

static tr_hash fold(const tr_world *world, const void *state, tr_hash hash) {
    (void)world;
    const triggers *self = state;
    TR_EACH (next, self->now)
        hash = tr_hash_int(tr_hash_int(hash, next->trigger_id), next->other_id);
    return hash;
}

static void destroy(void *state) {
    triggers *self = state;
    free(self->watched.items);
    free(self->now.items);
    free(self->before.items);
}

static const tr_system_def trigger_system = {.size = sizeof(triggers),
                                             .order = TR_ORDER_PHYSICS + 50,
                                             .tick = tick,
                                             .hash = fold,
                                             .destroy = destroy};

void tr_trigger_watch(tr_world *world, tr_node trigger) {
    triggers *self = tr_system_get(world, &trigger_system);
    TR_PUSH(self->watched, (tr_ranked){.item = trigger.slot, .id = tr_node_id(world, trigger)});
}

bool tr_trigger_holds(const tr_world *world, tr_node trigger, tr_node other) {
    const triggers *self = tr_system_find(world, &trigger_system);
    if (!self || !tr_node_alive(world, trigger) || !tr_node_alive(world, other)) return false;
    TR_EACH (next, self->now)
        if (tr_node_is(next->trigger, trigger) && tr_node_is(next->other, other)) return true;
    return false;
}
