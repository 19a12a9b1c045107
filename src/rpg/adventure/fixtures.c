// What NPCs and objects share: their nodes come and go with their `present` conditions.
#include "rpg/adventure/adventure.h"

#include <troupe/ambient.h>

tr_fate *tr_fixture_fate(const tr_adventure *self, const tr_fixture *fixture) {
    return tr_saga_fate(self->saga, self->site->map, fixture->placement->key);
}

static void refresh(tr_adventure *self, tr_fixture *fixture) {
    const tr_population *what = &fixture->placement->what;
    const bool present =
        !tr_fixture_fate(self, fixture)->gone &&
        tr_holds(self->saga, what->npc ? &what->npc->present : &what->object->present);
    if (present && !fixture->node.slot) {
        fixture->node = what->npc ? tr_npc_create(self, fixture) : tr_object_create(self, fixture);
        // Those that are placed with the map, before its battle, start with its scenery.
        if (self->battle) tr_ambient_start_under(self->world, fixture->node);
    } else if (!present && fixture->node.slot) {
        if (what->npc)
            tr_npc_record(self, fixture);
        else
            tr_object_block(self, fixture, false);
        tr_node_destroy(self->world, fixture->node);
        *fixture = (tr_fixture){.placement = fixture->placement};
    }
    if (present && what->object) tr_object_refresh(self, fixture);
}

void tr_fixtures_refresh(tr_adventure *self) {
    self->store->seen_revision = self->saga->revision;
    for (size_t i = 0; i < self->fixtures.count; i++) refresh(self, &self->fixtures.items[i]);
}

void tr_fixtures_place(tr_adventure *self) {
    const tr_site *site = self->site;
    self->fixtures.items = tr_allocate(site->placements.count, sizeof(tr_fixture));
    for (size_t i = 0; i < site->placements.count; i++) {
        const tr_placement *placement = &site->placements.items[i];
        if (placement->what.npc || placement->what.object)
            self->fixtures.items[self->fixtures.count++].placement = placement;
    }
    tr_fixtures_refresh(self);
}

const tr_fixture *tr_adventure_fixture(const tr_adventure *adventure, tr_node node) {
    for (size_t i = 0; node.slot && i < adventure->fixtures.count; i++)
        if (tr_node_is(adventure->fixtures.items[i].node, node))
            return &adventure->fixtures.items[i];
    return NULL;
}
