// Chests, doors and the rest: how they look in each state, and what using them does.
#include "rpg/adventure/adventure.h"
#include "scene/prefab/prefab.h"

#include <troupe/particles.h>
#include <troupe/pick.h>
#include <troupe/sound.h>

#define DELIBERATE_STEP 0.75f // metres toward a portal that show that the hero means to take it

static const tr_object_def *def_of(const tr_fixture *fixture) {
    return fixture->placement->what.object;
}

static tr_vec3 cell_middle(const tr_adventure *self, tr_vec3 point) {
    const float cell = self->site->level->cell_size;
    return tr_v3((floorf(point.x / cell) + 0.5f) * cell, point.y,
                 (floorf(point.z / cell) + 0.5f) * cell);
}

static bool level_is_solid(const tr_adventure *self, tr_vec3 point) {
    const tr_level *level = self->site->level;
    return tr_cell_is_solid(tr_level_cell_at(level, (int)floorf(point.x / level->cell_size),
                                             (int)floorf(point.z / level->cell_size)));
}

void tr_object_block(const tr_adventure *self, const tr_fixture *fixture, bool solid) {
    const tr_object_def *def = def_of(fixture);
    const tr_vec3 point = fixture->placement->position;
    const bool blocks = def->kind == TR_OBJECT_DOOR || (def->solid && !level_is_solid(self, point));
    if (blocks && tr_nav_solid(self->nav, point) != solid)
        tr_nav_set_solid(self->nav, point, solid);
}

static tr_collider collider_of(const tr_object_def *def, bool open) {
    const tr_vec3 size = def->size;
    // Only the leaf of an open door takes clicks, so that the way through it can be clicked.
    if (def->kind == TR_OBJECT_DOOR && open)
        return (tr_collider){TR_BOX, {0.3f, size.y, 1}, .center = {-0.5f, size.y / 2, -0.5f}};
    return (tr_collider){TR_BOX, size, .center = {0, size.y / 2, 0}};
}

// Puts a jointed part at an angle: at once, or with a swing.
static void swing(const tr_adventure *self, const tr_fixture *fixture, float seconds) {
    static const struct {
        const char *tag;
        tr_vec3 degrees;
    } parts[] = {{"leaf", {0, 100, 0}}, {"lid", {-105, 0, 0}}, {"handle", {70, 0, 0}}};
    for (size_t i = 0; i < TR_COUNT(parts); i++)
        tr_play_tagged(self->world, fixture->node, parts[i].tag,
                       &(tr_act)TR_TURN_TO(seconds,
                                           tr_scale(parts[i].degrees, fixture->open ? 1 : 0),
                                           .ease = TR_BACK_OUT),
                       NULL);
}

tr_node tr_object_create(tr_adventure *self, tr_fixture *fixture) {
    const tr_placement *placement = fixture->placement;
    const tr_object_def *def = def_of(fixture);
    tr_node_def node = {def->prefab ? tr_prefab_or_box(self->world, def->prefab) : NULL,
                        placement->name,
                        "event",
                        TR_TARGET_LAYER,
                        .position = placement->position,
                        .rotation = {0, placement->facing, 0},
                        .color = def->color};
    if (def->kind == TR_OBJECT_DOOR) { // it fills its cell, along the wall that it is in
        const tr_vec3 along = {0, 0, self->site->level->cell_size};
        node.position = cell_middle(self, node.position);
        node.scale = tr_v3(along.z, 1, 1);
        if (level_is_solid(self, tr_add(node.position, along)) &&
            level_is_solid(self, tr_sub(node.position, along)))
            node.rotation.y = 90;
    }
    fixture->node = tr_node_create(self->world, &node);
    const tr_fate *fate = tr_fixture_fate(self, fixture);
    fixture->open = fate->open;
    if (fixture->open) swing(self, fixture, 0);
    return fixture->node;
}

static bool unlocked(const tr_adventure *self, const tr_fixture *fixture) {
    return tr_fixture_fate(self, fixture)->unlocked ||
           self->saga->opened[def_of(fixture)->entry.index];
}

void tr_object_refresh(tr_adventure *self, tr_fixture *fixture) {
    const tr_object_def *def = def_of(fixture);
    const bool door = def->kind == TR_OBJECT_DOOR, opened_by_effect = unlocked(self, fixture);
    tr_fate *fate = tr_fixture_fate(self, fixture);
    if (door && opened_by_effect && !fate->unlocked) fate->unlocked = fate->open = true;
    const bool ready =
        !(fate->used && tr_object_is_single_use(def)) && self->saga->clock >= fate->ready_at;
    const bool swung = fixture->open != fate->open, changed = swung || fixture->ready != ready;
    fixture->open = fate->open;
    fixture->ready = ready;
    tr_object_block(self, fixture, !door || !fixture->open);
    if (swung) swing(self, fixture, 0.35f);
    if (swung)
        tr_sound(self->world, "creak", &(tr_sound_def){.position = fixture->placement->position});
    if (def->kind == TR_OBJECT_HARVEST && (changed || !ready))
        TR_PLAY(
            self->world, fixture->node,
            TR_SCALE_TO(0.3f, tr_scale(tr_v3(1, 1, 1), ready ? 1 : 0.35f), .ease = TR_BACK_OUT));
    if (!changed || tr_object_is_stepped_on(def)) return;

    const tr_collider collider = collider_of(def, fixture->open);
    tr_collider_set(self->world, fixture->node, ready ? &collider : NULL);
    if (ready)
        tr_target_add(self->world, fixture->node,
                      &(tr_target_def){.range = 0.6f + self->site->level->cell_size});
    else
        tr_target_remove(self->world, fixture->node);
}

static bool may_use(const tr_adventure *self, const tr_fixture *fixture) {
    const tr_object_def *def = def_of(fixture);
    const bool has_key =
        !def->sealed && (!def->key || tr_saga_item_count(self->saga, def->key) > 0);
    const bool free_door = def->kind == TR_OBJECT_DOOR && unlocked(self, fixture);
    return free_door ||
           ((has_key || unlocked(self, fixture)) && tr_holds(self->saga, &def->usable));
}

static void refuse(tr_adventure *self, const tr_fixture *fixture) {
    const tr_text *refusal = &def_of(fixture)->refusal;
    tr_sound(self->world, "ui_denied", NULL);
    TR_PLAY(self->world, fixture->node, TR_SHAKE(0.25f, {0.04f, 0, 0.04f}));
    if (*refusal->in[TR_ENGLISH])
        tr_saga_tell(self->saga, (tr_news){TR_NEWS_MESSAGE, .text = refusal});
    else
        tr_publish(self->world, &(tr_event){TR_CANNOT_USE, .node = fixture->node});
}

static void show_use(const tr_adventure *self, const tr_fixture *fixture) {
    const tr_object_def *def = def_of(fixture);
    const tr_vec3 middle = tr_add(fixture->placement->position, tr_v3(0, def->size.y / 2, 0));
    const bool broken = def->kind == TR_OBJECT_BREAKABLE;
    if (def->kind == TR_OBJECT_TRIGGER) return;
    if (def->kind == TR_OBJECT_TRAP)
        tr_play_tagged(self->world, fixture->node, "spikes",
                       &(tr_act)TR_YOYO(TR_MOVE_BY(0.08f, {0, 0.45f, 0}), TR_WAIT(0.2f)), NULL);
    else
        tr_figure_gesture(self->world, self->hero, broken ? "attack" : "interact", NULL);
    if (def->kind == TR_OBJECT_DOOR || def->kind == TR_OBJECT_LEVER) return;
    tr_sound(self->world, broken || tr_object_is_stepped_on(def) ? "clash" : "star",
             &(tr_sound_def){.position = middle});
    tr_burst(self->world, middle,
             &(tr_particles_def){broken ? TR_SHARDS : TR_SPARKS, .count = 18,
                                 .color = broken ? (tr_color)TR_RGB(0x9a6a3c)
                                                 : (tr_color)TR_RGB(0xffd98a),
                                 .size = {0.07f, 0.2f}, .life = {0.4f, 0.8f}, .speed = {1, 4},
                                 .gravity = broken ? 12 : 0});
}

static void hand_out_loot(tr_adventure *self, const tr_fixture *fixture) {
    const tr_object_def *def = def_of(fixture);
    const int level = self->site->map->level;
    if (def->kind != TR_OBJECT_HARVEST || !def->loot) {
        tr_spoils_drop(self, def->loot, level, 1, fixture->placement->position);
        return;
    }
    tr_haul haul = {.count = 0};
    tr_loot_roll(self->saga, def->loot, level, 1, &haul);
    for (size_t i = 0; i < haul.count; i++) tr_saga_give(self->saga, haul.items[i]);
}

static bool hero_in_doorway(const tr_adventure *self, const tr_fixture *fixture) {
    const tr_vec3 gap =
        tr_sub(tr_hero_position(self), cell_middle(self, fixture->placement->position));
    return tr_max(fabsf(gap.x), fabsf(gap.z)) <
           self->site->level->cell_size / 2 + TR_WALKER_RADIUS - 0.02f;
}

void tr_object_use(tr_adventure *self, tr_fixture *fixture) {
    const tr_object_def *def = def_of(fixture);
    const bool door = def->kind == TR_OBJECT_DOOR;
    if (!fixture->ready || (door && fixture->open && hero_in_doorway(self, fixture))) return;
    if (!may_use(self, fixture)) {
        refuse(self, fixture);
        return;
    }
    show_use(self, fixture);
    tr_fate *fate = tr_fixture_fate(self, fixture);
    const bool only_swings = door && fate->used;
    fate->used = true;
    fate->unlocked |= door;
    fate->gone = def->kind == TR_OBJECT_BREAKABLE;
    fate->open = door ? !fate->open : def->kind == TR_OBJECT_CHEST || def->kind == TR_OBJECT_LEVER;
    fate->ready_at = door ? 0 : self->saga->clock + tr_from_seconds(def->recharge);
    const tr_vec3 place = fixture->placement->position;
    tr_fixtures_refresh(self);
    if (only_swings) return;
    hand_out_loot(self, fixture);
    if (def->kind == TR_OBJECT_PORTAL && (def->to.map || def->to.name))
        self->store->travel = &def->to;
    tr_adventure_apply(self, def->effects, place);
    tr_saga_note(self->saga, TR_DEED_USE, def->entry.id, 1);
}

static bool hero_within(const tr_adventure *self, const tr_placement *placement) {
    const tr_vec3 offset = tr_rotate(tr_quat_euler(tr_v3(0, -placement->facing, 0)),
                                     tr_sub(tr_hero_position(self), placement->position));
    const float least = placement->what.object->kind == TR_OBJECT_TRAP ? 1.2f : 2;
    return fabsf(offset.x) <= tr_max(placement->size.x, least) / 2 &&
           fabsf(offset.z) <= tr_max(placement->size.y, least) / 2;
}

// The threshold shrinks before a hero who arrives within it, or is busy with something else.
static void watch_threshold(tr_adventure *self, tr_fixture *fixture) {
    const tr_vec3 hero = tr_hero_position(self), place = fixture->placement->position;
    const float distance = tr_level_distance(hero, place), range = def_of(fixture)->walk_in;
    const float ahead = tr_min(range, distance - DELIBERATE_STEP);
    const bool busy = tr_enemies_fighting(self, false) || tr_hero_quarry(self->world).slot;
    fixture->threshold = busy ? ahead : tr_max(fixture->threshold, ahead);
    fixture->stood_on &= distance < range; // one that is shut refuses once for each visit
    if (fixture->stood_on || distance >= fixture->threshold || !tr_in_sight(self->nav, hero, place))
        return;
    fixture->stood_on = true;
    tr_object_use(self, fixture);
}

void tr_object_tick(tr_adventure *self, tr_fixture *fixture) {
    const tr_object_def *def = def_of(fixture);
    if (!fixture->node.slot) return;
    if (!fixture->ready && def->recharge > 0 && !tr_object_is_single_use(def) &&
        self->saga->clock >= tr_fixture_fate(self, fixture)->ready_at)
        tr_object_refresh(self, fixture);
    if (def->walk_in > 0) watch_threshold(self, fixture);
    if (!tr_object_is_stepped_on(def)) return;
    // It goes off once for each visit, or a trap as often as it recharges.
    fixture->stood_on &= hero_within(self, fixture->placement) &&
                         !(def->kind == TR_OBJECT_TRAP && def->recharge > 0);
    if (fixture->stood_on || !fixture->ready || !hero_within(self, fixture->placement) ||
        !may_use(self, fixture))
        return;
    fixture->stood_on = true;
    tr_object_use(self, fixture);
}
