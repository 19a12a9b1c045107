// How statuses look. Each dyes its bearer, and has a mark whose shape tells what it does.
#include "rpg/battle/show.h"

#include <troupe/action.h>

enum { STARS = 1, BUBBLE = 2, HOOPS = 4 }; // for a stun, a shield, and bonuses

static const tr_act circling = TR_REPEAT(TR_FOREVER, TR_TURN_BY(1, {0, 300, 0}));

static unsigned mark_of(const tr_actor *actor, const tr_affliction *affliction) {
    if (affliction->status->stun) return actor->stunned ? STARS : 0;
    if (affliction->shield > 0) return BUBBLE;
    return affliction->status->bonuses.count > 0 ? HOOPS : 0;
}

static void add_mark(tr_world *world, tr_node marks, const tr_actor *actor, unsigned mark,
                     tr_color color) {
    static const tr_vec2 star[] = {{0, 1},  {0.3f, 0.3f},   {1, 0},  {0.3f, -0.3f},
                                   {0, -1}, {-0.3f, -0.3f}, {-1, 0}, {-0.3f, 0.3f}};
    const tr_node_def lit = {.color = color, .glow = 1, .no_shadow = true};
    const float width = 2 * actor->radius + 0.8f;
    if (mark == HOOPS) tr_decal_swirl(world, marks, 0.15f, width / 2, color);
    if (mark == BUBBLE)
        tr_node_create(world, &(tr_node_def){&lit, .parent = marks, .shape = TR_SPHERE,
                                             .faceted = true, .opacity = 0.22f,
                                             .size = {width, actor->height + 0.6f, width},
                                             .position = {0, actor->height / 2, 0}});
    for (int yaw = 0; mark == STARS && yaw < 360; yaw += 120)
        tr_node_create(
            world, &(tr_node_def){&lit, .parent = marks, .shape = TR_EXTRUSION, .outline = star,
                                  .outline_count = TR_COUNT(star), .size = {0.2f, 0.2f, 0.06f},
                                  .rotation = {90, 0, 0},
                                  .position =
                                      tr_yawed(tr_v3(0, actor->height + 0.2f, 0.42f), (float)yaw)});
}

// One of each shape at most, in the colour of the first status that has it.
static void make_marks(tr_world *world, tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    const tr_vec3 scale = self->guise.scale;
    self->guise.marks =
        tr_node_create(world, &(tr_node_def){.tag = "marks",
                                             .parent = actor->node,
                                             .scale = {1 / scale.x, 1 / scale.y, 1 / scale.z}});
    tr_play(world, self->guise.marks, &circling);
    unsigned made = 0;
    for (size_t i = 0; i < actor->affliction_count; i++) {
        const tr_affliction *each = &actor->afflictions[i];
        const unsigned mark = mark_of(actor, each) & ~made;
        add_mark(world, self->guise.marks, actor, mark,
                 tr_color_or(each->status->color, TR_SHOW_GOLD));
        made |= mark;
    }
}

void tr_show_statuses(tr_battle *battle, tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    tr_hash marked = 0;
    for (size_t i = 0; i < actor->affliction_count; i++)
        if (mark_of(actor, &actor->afflictions[i]))
            marked = tr_hash_int(marked, actor->afflictions[i].status->entry.index + 1);
    if (marked != self->guise.marked) {
        self->guise.marked = marked;
        tr_node_destroy(battle->world, self->guise.marks);
        if (marked) make_marks(battle->world, self);
    }
    for (size_t i = 0; i < actor->affliction_count && tr_fighter_turn(battle, self, 6); i++) {
        const tr_affliction *each = &actor->afflictions[i];
        if (each->damage == 0 && mark_of(actor, each)) continue;
        const tr_vec3 aside =
            tr_yawed(tr_v3(0, 0, actor->radius + 0.1f), tr_show_degrees(battle->world, 23));
        tr_burst(battle->world, tr_add(tr_chest_of(actor), aside),
                 &(tr_particles_def){TR_PUFFS, 2,
                                     .color = tr_color_or(each->status->color, TR_SHOW_GOLD),
                                     .size = {0.25f, 0.45f}, .life = {0.6f, 0.8f}, .growth = -0.7f,
                                     .radius = 0.2f, .gravity = -5});
    }
}
