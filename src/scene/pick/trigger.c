// Each tick lists who is in which trigger, and reports how that differs from the last list. A
// trigger that nothing has stirred near keeps its part of that list.
#include <troupe/trigger.h>

#include "scene/pick/query.h"

typedef struct visit {
    tr_node trigger, other;
    uint64_t trigger_id, other_id;
    tr_hash solids; // of the two, which need not be measured again while this stays the same
} visit;

typedef TR_ARRAY(visit) visit_list; // in order of ids

typedef struct zone {
    uint32_t first, end; // its visits, in the latest list
    bool disturbed;
} zone;

typedef struct triggers {
    tr_ranking watched;   // slots that have had a trigger, with their ids; may hold repeats
    uint32_t sorted;      // how many of them are known to be in order
    TR_ARRAY(zone) zones; // by slot
    visit_list now, before;
    uint64_t revision; // of the colliders, when `now` was listed
} triggers;

static void drop_former_triggers(const tr_nodes *nodes, const tr_colliders *colliders,
                                 triggers *self) {
    tr_ranking *watched = &self->watched;
    if (self->sorted < watched->count) tr_ranking_sort(watched);
    uint32_t kept = 0;
    uint64_t last_id = 0;
    TR_EACH (entry, *watched) {
        const tr_collider *collider = tr_collider_at(colliders, entry->item);
        if (collider && collider->trigger && nodes->labels[entry->item].id == entry->id &&
            entry->id != last_id)
            watched->items[kept++] = *entry;
        else if (entry->id != last_id && entry->item < self->zones.count)
            self->zones.items[entry->item].first = self->zones.items[entry->item].end = 0;
        last_id = entry->id;
    }
    self->sorted = watched->count = kept;
}

// The trigger's last visits lie from `at` to `end` of the old list.
static void list_visits(tr_world *world, const tr_colliders *colliders, triggers *self,
                        uint32_t slot, uint32_t at, uint32_t end) {
    const tr_nodes *nodes = &world->nodes;
    const tr_node trigger = tr_node_at(nodes, slot);
    const tr_solid own = tr_solid_at(nodes, colliders, slot);
    const tr_hash own_hash = tr_hash_bytes(TR_HASH_START, &own, sizeof own);
    const tr_ranking *near = tr_near_box(world, own.space.origin, tr_solid_extent(&own),
                                         &(tr_sieve){.filter.ignore = trigger});
    TR_EACH (other, *near) {
        if (tr_slot_within(nodes, slot, other->item)) continue;
        const tr_solid solid = tr_solid_at(nodes, colliders, other->item);
        const tr_hash solids = tr_hash_bytes(own_hash, &solid, sizeof solid);
        while (at < end && self->before.items[at].other_id < other->id) at++;
        if ((at < end && self->before.items[at].solids == solids) ||
            tr_solids_within(&own, &solid, 0))
            TR_PUSH(self->now, (visit){trigger, tr_node_at(nodes, other->item),
                                       nodes->labels[slot].id, other->id, solids});
    }
}

// Marks each trigger that a changed collider is, was in, or is near.
static void mark_disturbed(const tr_nodes *nodes, tr_colliders *colliders, triggers *self) {
    const tr_stirred *stirred = &colliders->stirred;
    zone *zones = self->zones.items;
    TR_EACH (old, self->before)
        zones[old->trigger.slot].disturbed |= tr_stirred_lists(stirred, old->other.slot);
    TR_EACH (slot, stirred->slots) {
        const tr_collider *collider = tr_collider_at(colliders, *slot);
        zones[*slot].disturbed = true;
        if (!collider || collider->trigger) continue;
        const tr_solid solid = tr_solid_at(nodes, colliders, *slot);
        const tr_sweep box = {.ray.origin = solid.space.origin, .extent = tr_solid_extent(&solid)};
        const tr_ranking *near = tr_tree_search(&colliders->tree, nodes->origin, &box);
        TR_EACH (each, *near) zones[each->item].disturbed = true;
    }
}

static void list_all_visits(tr_world *world, tr_colliders *colliders, triggers *self) {
    const tr_stirred *stirred = &colliders->stirred;
    const bool all = tr_stirred_all(stirred) || stirred->slots.count > self->watched.count;
    while (self->zones.count < colliders->by_slot.count) TR_PUSH(self->zones, (zone){0});
    if (!all) mark_disturbed(&world->nodes, colliders, self);
    const visit *old = self->before.items;
    TR_EACH (entry, self->watched) {
        zone *own = &self->zones.items[entry->item];
        const uint32_t first = self->now.count;
        if (all || own->disturbed)
            list_visits(world, colliders, self, entry->item, own->first, own->end);
        else
            for (uint32_t i = own->first; i < own->end; i++) TR_PUSH(self->now, old[i]);
        *own = (zone){first, self->now.count, .disturbed = false};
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
    tr_colliders *colliders = tr_colliders_of(world);
    if (self->revision == colliders->revision) return;
    self->revision = colliders->revision;

    const visit_list spare = self->before;
    self->before = self->now;
    self->now = spare;
    self->now.count = 0;
    drop_former_triggers(&world->nodes, colliders, self);
    list_all_visits(world, colliders, self);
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
    free(self->zones.items);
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
    const zone own = trigger.slot < self->zones.count ? self->zones.items[trigger.slot] : (zone){0};
    const uint64_t id = world->nodes.labels[other.slot].id;
    uint32_t low = own.first;
    for (uint32_t high = own.end; high - low > 1;) {
        const uint32_t middle = (low + high) / 2;
        *(self->now.items[middle].other_id <= id ? &low : &high) = middle;
    }
    return low < own.end && self->now.items[low].other_id == id &&
           tr_node_is(self->now.items[low].trigger, trigger);
}
