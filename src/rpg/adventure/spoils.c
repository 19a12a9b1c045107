// Items and gold on the ground. The saga holds them, and each has a node here at the same index.
#include "rpg/adventure/adventure.h"
#include "scene/prefab/prefab.h"

#include <string.h>
#include <troupe/pick.h>
#include <troupe/sound.h>

#define PICKING_RANGE 3.0f
#define GOLD_RANGE 1.3f

static tr_node create_node(const tr_adventure *self, const tr_spoil *spoil) {
    const tr_item_def *item = spoil->stack.item;
    const char *prefab = item ? item->prefab : self->saga->campaign->rules.gold;
    const tr_node node = tr_node_create(
        self->world,
        &(tr_node_def){.name = item ? item->entry.id : "gold",
                       "item",
                       TR_TARGET_LAYER,
                       .position = spoil->position,
                       .collider = {TR_BOX, {0.7f, 0.7f, 0.7f}, .center = {0, 0.35f, 0}}});
    tr_node_create(self->world,
                   &(tr_node_def){tr_prefab_or_box(self->world, prefab), .parent = node,
                                  .color = item ? item->color : (tr_color){0}});
    tr_target_add(self->world, node, &(tr_target_def){.range = PICKING_RANGE});
    return node;
}

static void show_new_spoils(tr_adventure *self, bool tossed) {
    const tr_map_state *map = tr_present_map(self);
    while (self->spoil_nodes.count < map->spoils.count &&
           self->spoil_nodes.count < TR_MAX_POPULATION) {
        const tr_node node = create_node(self, &map->spoils.items[self->spoil_nodes.count]);
        TR_PUSH(self->spoil_nodes, node);
        if (tossed)
            TR_PLAY(self->world, tr_node_first_child(self->world, node),
                    TR_PARALLEL(TR_JUMP_BY(0.45f, {0, 0, 0}, .height = 1.3f),
                                TR_TURN_BY(0.45f, {0, 360, 0})));
    }
}

// An item that a map holds becomes a spoil when it is first seen.
void tr_spoils_place(tr_adventure *self) {
    const tr_site *site = self->site;
    for (size_t i = 0; i < site->placements.count; i++) {
        const tr_placement *placement = &site->placements.items[i];
        const tr_population *what = &placement->what;
        tr_fate *fate = what->item ? tr_saga_fate(self->saga, site->map, placement->key) : NULL;
        if (!fate || fate->gone) continue;
        fate->gone = true;
        tr_saga_spill(self->saga, site->map,
                      tr_stack_of(what->item, what->count > 0 ? what->count : 1),
                      placement->position);
    }
    show_new_spoils(self, false);
}

// It lands where the hero can get to it, even if what dropped it is across a cliff.
void tr_adventure_spill(tr_adventure *adventure, tr_stack stack, tr_vec3 near) {
    const tr_vec3 hero = tr_hero_position(adventure);
    if (!tr_nav_nearest(adventure->nav, near, TR_WALKER_RADIUS, &hero, &near)) near = hero;
    const float angle = tr_random_float(&adventure->saga->random, 0, 360);
    const float reach = tr_random_float(&adventure->saga->random, 0.4f, 1.2f);
    const tr_vec3 toss = {reach * tr_sin(angle), 0, reach * tr_cos(angle)};
    tr_saga_spill(adventure->saga, adventure->site->map, stack,
                  tr_nav_slide(adventure->nav, near, toss, TR_WALKER_RADIUS));
    show_new_spoils(adventure, true);
}

void tr_spoils_drop(tr_adventure *self, const tr_loot_def *loot, int level, float times,
                    tr_vec3 near) {
    if (!loot) return;
    tr_haul haul = {.count = 0};
    tr_loot_roll(self->saga, loot, level, times, &haul);
    for (size_t i = 0; i < haul.count; i++) tr_adventure_spill(self, haul.items[i], near);
}

const tr_spoil *tr_adventure_spoil(const tr_adventure *adventure, tr_node node) {
    for (uint32_t i = 0; i < adventure->spoil_nodes.count; i++)
        if (tr_node_is(adventure->spoil_nodes.items[i], node))
            return &tr_present_map(adventure)->spoils.items[i];
    return NULL;
}

static bool take(tr_adventure *self, uint32_t index) {
    tr_node *place = &self->spoil_nodes.items[index];
    const tr_node node = *place;
    const bool gold = !tr_present_map(self)->spoils.items[index].stack.item;
    if (tr_deal_make(self->saga, &(tr_deal){TR_DEAL_PICK_UP, .index = (int)index}) != TR_ALLOWED)
        return false;
    memmove(place, place + 1, (--self->spoil_nodes.count - index) * sizeof *place);
    tr_sound(self->world, gold ? "coins" : "pick_up", NULL);

    // Its look flies to the hero alone, so that scripts no longer see an item.
    const tr_node look = tr_node_first_child(self->world, node);
    tr_node_set_parent(self->world, look, (tr_node){0});
    tr_node_destroy(self->world, node);
    TR_PLAY(self->world, look,
            TR_PARALLEL(
                TR_JUMP_TO(0.3f, tr_add(tr_hero_position(self), tr_v3(0, 0.8f, 0)), .height = 0.9f),
                TR_SCALE_TO(0.3f, {0.2f, 0.2f, 0.2f}, .ease = TR_QUAD_IN)),
            TR_DESTROY());
    return true;
}

void tr_spoil_pick_up(tr_adventure *self, tr_node node) {
    const tr_spoil *spoil = tr_adventure_spoil(self, node);
    if (spoil && !take(self, (uint32_t)(spoil - tr_present_map(self)->spoils.items)))
        tr_publish(self->world, &(tr_event){TR_BAG_FULL, .node = node});
}

void tr_spoils_tick(tr_adventure *self) {
    show_new_spoils(self, true);
    const tr_vec3 hero = tr_hero_position(self);
    for (uint32_t i = self->spoil_nodes.count; i > 0 && self->phase == TR_EXPLORING; i--) {
        const tr_spoil *spoil = &tr_present_map(self)->spoils.items[i - 1];
        if (spoil->stack.item || tr_distance(spoil->position, hero) > GOLD_RANGE) continue;
        const bool landed = !tr_node_busy(
            self->world, tr_node_first_child(self->world, self->spoil_nodes.items[i - 1]));
        if (landed) take(self, i - 1);
    }
}
