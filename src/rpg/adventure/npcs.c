// NPCs stand where they were left, turn to talk, and follow the hero while they are escorted.
#include "rpg/adventure/adventure.h"
#include "scene/prefab/prefab.h"

#include <troupe/agent.h>
#include <troupe/pick.h>

#define TALKING_RANGE 2.2f
#define ESCORT_SPEED 4.4f

static const tr_collider body = {TR_BOX, {1, 1.9f, 1}, .center = {0, 0.95f, 0}};

tr_node tr_npc_create(tr_adventure *self, tr_fixture *fixture) {
    const tr_placement *placement = fixture->placement;
    const tr_npc_def *npc = placement->what.npc;
    const tr_fate *fate = tr_fixture_fate(self, fixture);
    const tr_node node = tr_node_create(
        self->world, &(tr_node_def){tr_prefab_or_box(self->world, npc->prefab), placement->name,
                                    "npc", TR_TARGET_LAYER,
                                    .position = fate->moved ? fate->position : placement->position,
                                    .rotation = {0, placement->facing, 0}, .color = npc->color,
                                    .collider = body});
    tr_target_add(self->world, node, &(tr_target_def){.range = TALKING_RANGE, .bulky = true});
    tr_figure_attach(self->world, node, self->saga->campaign->motions);
    tr_figure_play(self->world, node, "idle", NULL);
    tr_agent_add(self->world, node,
                 &(tr_agent_def){self->nav, TR_WALKER_RADIUS, .speed = ESCORT_SPEED});
    return node;
}

void tr_npc_record(tr_adventure *self, const tr_fixture *fixture) {
    if (!fixture->node.slot) return;
    const tr_vec3 position = tr_node_position(self->world, fixture->node);
    tr_fate *fate = tr_fixture_fate(self, fixture);
    fate->moved = tr_level_distance(position, fixture->placement->position) > 0.5f;
    fate->position = fate->moved ? position : tr_v3(0, 0, 0);
}

void tr_npc_greet(tr_adventure *self, const tr_fixture *fixture) {
    tr_agent_face(self->world, fixture->node, tr_hero_position(self));
    self->store->source = tr_node_position(self->world, fixture->node);
    self->talk = tr_talk_to(self->saga, fixture->placement->what.npc);
    if (self->talk.dialogue) self->phase = TR_TALKING;
}

void tr_npc_tick(tr_adventure *self, const tr_fixture *fixture) {
    tr_world *world = self->world;
    const tr_node node = fixture->node;
    const tr_npc_def *npc = fixture->placement->what.npc;
    if (!node.slot) return;
    const tr_goal *escort = self->phase == TR_EXPLORING ? tr_saga_escort(self->saga, npc) : NULL;
    if (!escort && tr_agent_state(world, node) != TR_AGENT_IDLE) tr_agent_stop(world, node);
    // One who trails the hero into a fight must not take the clicks.
    const bool pickable = !escort || !tr_enemies_fighting(self, false);
    if (pickable != (tr_collider_get(world, node).shape == body.shape))
        tr_collider_set(world, node, pickable ? &body : NULL);
    if (self->phase == TR_WATCHING) return;
    tr_figure_play(world, node, tr_agent_speed(world, node) > 0.5f ? "walk" : "idle", NULL);
    if (!escort) return;
    const tr_vec3 goal = tr_adventure_locate(self, (tr_place){NULL, escort->place.name});
    if (tr_level_distance(tr_node_position(world, node), goal) <= TR_ARRIVAL_RANGE)
        tr_saga_escorted(self->saga, npc);
    else
        tr_agent_follow(world, node, self->hero, TALKING_RANGE);
}
