// A map's enemies, between the saga's fates and the battle's actors. An actor's `user` is the key
// of its fate.
#include "rpg/adventure/adventure.h"

#include <stdio.h>

// Members of a pack stand round its middle like the seeds of a sunflower.
static tr_vec3 in_pack(const tr_nav *nav, tr_vec3 middle, int member) {
    const float angle = 137.5f * (float)member, radius = 1.1f * sqrtf((float)member);
    const tr_vec3 offset = {radius * tr_sin(angle), 0, radius * tr_cos(angle)};
    return nav ? tr_nav_slide(nav, middle, offset, TR_WALKER_RADIUS) : middle;
}

static void spawn(tr_adventure *self, const tr_fate *fate, tr_enemy_spawn how) {
    const tr_vec3 home = how.position;
    how.home = &home;
    how.level = self->site->map->level;
    how.user = (char *)fate->key;
    if (fate->moved) {
        how.position = fate->position;
        how.wounds = fate->wounds;
    }
    tr_battle_spawn(self->battle, &how);
}

static void place_pack(tr_adventure *self, const tr_placement *placement) {
    const tr_population *what = &placement->what;
    const int pack = ++self->store->packs;
    for (int member = 0; member < what->count || member == 0; member++) {
        const tr_fate *fate =
            tr_saga_fate(self->saga, self->site->map, tr_member_key_of(placement, member).text);
        if (fate->gone) continue;
        spawn(self, fate,
              (tr_enemy_spawn){what->enemy, member == 0 ? what->elite : NULL, .pack = pack,
                               .position = in_pack(self->nav, placement->position, member),
                               .facing = placement->facing,
                               .route = {placement->route.items, placement->route.count}});
    }
}

void tr_enemies_place(tr_adventure *self) {
    const tr_map_state *map = tr_present_map(self);
    for (size_t i = 0; i < self->site->placements.count; i++)
        if (self->site->placements.items[i].what.enemy)
            place_pack(self, &self->site->placements.items[i]);
    int room = TR_MAX_POPULATION; // a save may list any number
    TR_EACH (fate, map->fates)
        if (fate->spawned && !fate->gone && room-- > 0)
            spawn(self, fate, (tr_enemy_spawn){fate->spawned, .position = fate->position});
}

// One that a spawned enemy has left by dying, or else a new one; NULL if the map is full.
static tr_fate *spare_fate(const tr_adventure *self, const tr_map_def *map) {
    const tr_map_state *state = &self->saga->maps[map->entry.index];
    TR_EACH (fate, state->fates)
        if (fate->spawned && fate->gone) return fate;
    if (state->fates.count >= TR_MAX_POPULATION) return NULL;
    char key[32];
    uint32_t number = state->fates.count;
    do snprintf(key, sizeof key, "spawned %u", number++);
    while (tr_saga_find_fate(self->saga, map, key));
    return tr_saga_fate(self->saga, map, key);
}

void tr_enemies_summon(tr_adventure *self, const tr_effect_def *effect) {
    const tr_place place = effect->place;
    const tr_map_def *map = place.map ? place.map : self->site->map;
    const bool here = map == self->site->map, beside = !place.map && !place.name;
    const tr_vec3 middle = beside ? self->store->source : tr_adventure_locate(self, place);
    const int pack = ++self->store->packs;
    for (int member = 0; member < effect->count; member++) {
        tr_fate *fate = here && tr_battle_is_full(self->battle) ? NULL : spare_fate(self, map);
        if (!fate) return;
        *fate =
            (tr_fate){fate->key, effect->enemy, .moved = true,
                      .position = in_pack(here ? self->nav : NULL, middle, member + 2 * beside)};
        if (here)
            spawn(self, fate,
                  (tr_enemy_spawn){effect->enemy, .pack = pack, .position = fate->position});
    }
}

void tr_enemies_record(tr_adventure *self, bool healed) {
    for (const tr_actor *actor = NULL; (actor = tr_battle_next(self->battle, actor));) {
        if (!actor->user) continue;
        tr_fate *fate = tr_saga_fate(self->saga, self->site->map, actor->user);
        fate->moved = !healed || fate->spawned;
        fate->position = healed ? actor->home : actor->position;
        fate->wounds = healed ? 0 : 1 - actor->health / actor->stats.of[TR_MAX_HEALTH];
    }
}

void tr_enemies_on_death(void *adventure, tr_actor *dead, tr_actor *killer) {
    (void)killer;
    tr_adventure *self = adventure;
    tr_saga *saga = self->saga;
    if (dead->side != TR_ENEMY_SIDE) return;
    const tr_enemy_def *def = dead->def;
    const tr_vec3 place = dead->position;
    if (dead->user) { // a summoned one leaves nothing, or there would be no end to its gifts
        const float reward = dead->elite ? dead->elite->reward : 1;
        const float experience =
            tr_formula_value(&def->experience, &(tr_scope){&dead->stats, .level = dead->level});
        tr_saga_fate(saga, self->site->map, dead->user)->gone = true;
        tr_spoils_drop(self, def->loot, dead->level, reward, place);
        tr_saga_gain_experience(
            saga,
            (int)tr_clamp(experience * reward * saga->difficulty->experience + 0.5f, 0, 1e9f));
    }
    tr_saga_note(saga, TR_DEED_KILL, def->entry.id, 1);
    tr_adventure_apply(self, def->on_death, place);
}

const tr_actor *tr_enemies_fighting(const tr_adventure *self, bool boss) {
    for (const tr_actor *each = NULL; (each = tr_battle_next(self->battle, each));)
        if (each->side == TR_ENEMY_SIDE && each->mood == TR_MOOD_FIGHTING &&
            (!boss || each->def->boss))
            return each;
    return NULL;
}
