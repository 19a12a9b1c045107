// Agents and crowds.
#include "fuzz/api/calls.h"

static bool is_root(const tr_world *world, tr_node node) {
    return !tr_node_alive(world, tr_node_parent(world, node));
}

void call_agents(caller *self, const arguments *with) {
    tr_world *world = self->world;
    const tr_node node = with->node;
    const tr_vec3 stops[] = {with->a, with->b};
    const tr_sight sight = {self->nav, with->amount, .angle = (float)with->number};
    const float radius = (float)with->number / 255;
    switch (with->call % 16) {
    case 0: tr_agent_remove(world, node); break;
    case 1: tr_agent_set_speed(world, node, with->amount); break;
    case 2: tr_agent_go(world, node, with->a); break;
    case 3: tr_agent_go_near(world, node, with->a, with->amount); break;
    case 4: tr_agent_follow(world, node, with->other, with->amount); break;
    case 5: tr_agent_patrol(world, node, stops, 1U + with->flag); break;
    case 6: (with->flag ? tr_agent_steer : tr_agent_drive)(world, node, with->a); break;
    case 7: tr_agent_face(world, node, with->a); break;
    case 8: tr_agent_stop(world, node); break;
    case 9: tr_nav_set_solid(self->nav, with->a, with->flag); break;
    case 10: tr_nav_set_all_solid(self->nav, stops, TR_COUNT(stops), with->flag); break;
    case 11: tr_nav_slide(self->nav, with->a, with->b, radius); break;
    case 12: tr_sees(world, node, with->other, &sight); break;
    case 13: self->nodes[with->other_place] = tr_sight_show(world, node, &sight); break;
    default:
        if (is_root(world, node))
            tr_agent_add(world, node, &(tr_agent_def){self->nav, radius, .speed = with->amount});
    }
}

void call_crowds(caller *self, const arguments *with) {
    tr_world *world = self->world;
    const tr_node node = with->node;
    tr_crowd *crowd = &self->crowds[with->other_place % 2];
    const tr_member_def member = {(float)with->number / 255, .range = with->seconds};
    switch (with->call % 12) {
    case 0: *crowd = tr_crowd_create(world, self->nav); break;
    case 1: tr_crowd_destroy(world, *crowd); break;
    case 2:
        tr_member_remove(world, node);
        tr_crowd_set_target(world, *crowd, node, with->seconds);
        break;
    case 3: tr_member_remove(world, node); break;
    case 4: tr_member_set_speed(world, node, with->amount); break;
    case 5: tr_member_chase(world, node); break;
    case 6: tr_member_hold(world, node); break;
    case 7: tr_member_steer(world, node, with->a); break;
    default:
        if (is_root(world, node)) tr_member_add(world, *crowd, node, &member);
    }
}
