// What is seen of the hero's growth: the weapon in its hand, and each new level.
#include "rpg/battle/show.h"

#include <string.h>
#include <troupe/prefab.h>

#define WEAPON_SCALE 1.25f // items are made small, to lie on the ground

// The last node tagged "grip" under this one, or no node.
static tr_node grip_of(const tr_world *world, tr_node node) {
    tr_node last = {0};
    for (tr_node child = tr_node_first_child(world, node); child.slot;
         child = tr_node_next_sibling(world, child)) {
        const bool is_grip = strcmp(tr_node_tag(world, child), "grip") == 0;
        const tr_node found = is_grip ? child : grip_of(world, child);
        if (found.slot) last = found;
    }
    return last;
}

// Hangs an item from its own grip, and that from the hand's. No node if the item has no grip.
static tr_node put_in(tr_world *world, tr_node hand, const tr_item_def *item) {
    const tr_node model = tr_node_create(
        world, &(tr_node_def){tr_prefab(world, item->prefab), .tag = "held", .color = item->color});
    const tr_node grip = grip_of(world, model);
    if (!tr_node_set_parent(world, grip, (tr_node){0})) {
        tr_node_destroy(world, model);
        return grip;
    }
    tr_node_set_parent(world, model, grip);
    tr_node_set_parent(world, grip, hand);
    tr_node_set_rotation(world, grip, tr_quat_facing(tr_v3(0, 0, 1)));
    tr_node_set_scale(world, grip, tr_v3(WEAPON_SCALE, WEAPON_SCALE, WEAPON_SCALE));
    tr_node_teleport(world, grip, tr_v3(0, 0, 0));
    return grip;
}

// What the hand's prefab holds is shown while nothing takes its place.
static void wield(tr_world *world, tr_fighter *hero, const tr_item_def *item) {
    tr_guise *guise = &hero->guise;
    const tr_node hand = grip_of(world, hero->actor.node);
    tr_node_destroy(world, guise->held);
    guise->weapon = item;
    guise->held = item && hand.slot ? put_in(world, hand, item) : (tr_node){0};
    for (tr_node each = tr_node_first_child(world, hand); each.slot;
         each = tr_node_next_sibling(world, each))
        tr_node_set_hidden(world, each, guise->held.slot && !tr_node_is(each, guise->held));
}

static void celebrate(tr_world *world, const tr_actor *hero) {
    const tr_footprint disc = tr_disc_footprint(hero->position, 3);
    tr_decal_wave(world, &disc, TR_SHOW_GOLD);
    tr_flourish_column(world, hero->position, TR_SHOW_GOLD, 6);
    tr_flourish_light(world, tr_raised(hero->position, 2.5f), TR_SHOW_GOLD, 8);
    tr_burst(world, tr_raised(hero->position, hero->height),
             &(tr_particles_def){TR_SHARDS, 30, .color = TR_SHOW_GOLD, .life = {1, 1.5f},
                                 .speed = {4, 7}, .direction = {0, 1, 0}, .spread = 40,
                                 .gravity = 10, .drag = 1, .has_floor = true,
                                 .floor = hero->position.y});
    if (hero->alive && !hero->cast.skill) tr_figure_gesture(world, hero->node, "cheer", NULL);
}

void tr_show_hero(tr_battle *battle) {
    tr_fighter *hero = battle->hero;
    const tr_item_def *weapon = tr_saga_weapon(battle->def.saga);
    if (weapon != hero->guise.weapon) wield(battle->world, hero, weapon);
    // In a cutscene's close-ups, a large one would cover the face.
    tr_node_set_hidden(battle->world, hero->guise.held, battle->frozen);
    if (hero->guise.level > 0 && hero->actor.level > hero->guise.level)
        celebrate(battle->world, &hero->actor);
    hero->guise.level = hero->actor.level;
}
