// An adventure's life and phases.
#include "rpg/adventure/adventure.h"

#include "scene/system.h"

#include <troupe/ambient.h>
#include <troupe/rig.h>
#include <troupe/sound.h>

#define WIDEST_RADIUS 1.0f

static const tr_system_def link_system = {.size = sizeof(tr_adventure *),
                                          .order = TR_ORDER_PASSIVE + 95};

tr_adventure *tr_adventure_of(const tr_world *world) {
    return *(tr_adventure **)tr_system_find(world, &link_system);
}

static void on_interaction(tr_world *world, const tr_event *event, void *data) {
    (void)world;
    tr_adventure *self = data;
    const tr_fixture *fixture = tr_adventure_fixture(self, event->node);
    if (self->phase != TR_EXPLORING) return;
    if (!fixture)
        tr_spoil_pick_up(self, event->node);
    else if (fixture->placement->what.npc)
        tr_npc_greet(self, fixture);
    else
        tr_object_use(self, &self->fixtures.items[fixture - self->fixtures.items]);
    tr_adventure_catch_up(self);
}

static void note_whereabouts(const tr_adventure *self) {
    const tr_vec3 ahead = tr_rotate(tr_node_rotation(self->world, self->hero), tr_v3(0, 0, 1));
    self->saga->where =
        (tr_whereabouts){self->site->map, .placed = true, .position = tr_hero_position(self),
                         .facing = tr_atan2(ahead.x, ahead.z)};
}

// A saved position may be in a wall, if the map has been edited since.
static void create_hero(tr_adventure *self) {
    const tr_whereabouts *where = &self->saga->where;
    const tr_placement *place = where->place ? tr_site_place(self->site, where->place) : NULL;
    const tr_level *level = self->site->level;
    tr_vec3 position = place ? place->position : where->placed ? where->position : level->start;
    const float facing = place           ? place->facing
                         : where->placed ? where->facing
                                         : level->start_facing;
    if (!tr_nav_free(self->nav, position, TR_WALKER_RADIUS - 0.01f))
        tr_nav_nearest(self->nav, position, TR_WALKER_RADIUS, NULL, &position);
    position.y = tr_nav_height(self->nav, position);

    const tr_campaign *campaign = self->saga->campaign;
    self->hero = tr_node_create(
        self->world, &(tr_node_def){tr_prefab(self->world, campaign->hero.prefab), "hero",
                                    .position = position, .rotation = {0, facing, 0}});
    tr_figure_attach(self->world, self->hero, campaign->motions);
    tr_hero_start(self->world,
                  &(tr_hero_def){self->hero, .nav = self->nav,
                                 .camera_distance = campaign->rules.camera_distance,
                                 .camera_fov = campaign->rules.camera_fov, .level = level});
    if (where->place || !where->placed) note_whereabouts(self);
}

static void enter_map(tr_adventure *self) {
    const tr_map_def *map = self->site->map;
    tr_music(self->world, map->music);
    tr_ambience(self->world, map->ambience);
    if (tr_present_map(self)->entered) return;
    tr_present_map(self)->entered = true;
    tr_saga_note(self->saga, TR_DEED_ENTER, map->entry.id, 1);
    tr_adventure_apply(self, map->on_first_entry, tr_hero_position(self));
}

tr_adventure *tr_adventure_start(tr_world *world, tr_saga *saga) {
    tr_adventure *self = TR_NEW(tr_adventure);
    *self = (tr_adventure){.world = world, .saga = saga, .store = TR_NEW(tr_adventure_store)};
    *(tr_adventure **)tr_system_get(world, &link_system) = self;
    self->site = tr_site_open(saga->campaign, saga->where.map, saga->seed);
    const float widest = tr_clamp(self->site->level->cell_size, TR_WALKER_RADIUS, WIDEST_RADIUS);
    self->nav = tr_level_nav(self->site->level, widest);
    tr_level_build(world, self->site->level, TR_SCENERY_LAYER);
    tr_fixtures_place(self);
    tr_ambient_start(world);
    create_hero(self);
    self->store->source = tr_hero_position(self);
    self->battle =
        tr_battle_start(world, &(tr_battle_def){saga, self->nav, widest, self->hero, self,
                                                tr_adventure_on_skill_effect, tr_enemies_on_death});
    self->store->was_exploring = true;
    tr_enemies_place(self);
    tr_spoils_place(self);
    tr_explore_start(self);
    tr_subscribe(world, self->hero, TR_INTERACTION, on_interaction, self);
    enter_map(self);
    return self;
}

void tr_adventure_stop(tr_adventure *adventure) {
    if (!adventure) return;
    tr_nav_destroy(adventure->nav);
    tr_site_close(adventure->site);
    free(adventure->fixtures.items);
    free(adventure->spoil_nodes.items);
    tr_map_free(&adventure->store->far_places);
    free(adventure->store->far_positions.items);
    free(adventure->store);
    free(adventure);
}

static void record_people(tr_adventure *self, bool healed) {
    tr_enemies_record(self, healed);
    for (size_t i = 0; i < self->fixtures.count; i++)
        if (self->fixtures.items[i].placement->what.npc)
            tr_npc_record(self, &self->fixtures.items[i]);
}

void tr_adventure_travel(tr_adventure *self, tr_place place) {
    const tr_map_def *map = place.map ? place.map : self->site->map;
    record_people(self, false);
    self->saga->where = (tr_whereabouts){
        map, .place = place.name ? tr_saga_keep_text(self->saga, place.name) : NULL};
    self->phase = TR_LEAVING;
}

bool tr_adventure_record(tr_adventure *adventure) {
    const bool at_rest = adventure->phase == TR_EXPLORING || adventure->phase == TR_IN_MENU;
    const tr_saga *saga = adventure->saga;
    if (!at_rest || saga->pending.count > 0 || adventure->store->travel || saga->health <= 0)
        return false;
    note_whereabouts(adventure);
    record_people(adventure, false);
    return true;
}

static void explore(tr_adventure *self) {
    self->saga->clock += tr_from_seconds(tr_delta(self->world));
    note_whereabouts(self);
    self->store->source = tr_hero_position(self);
    for (size_t i = 0; i < self->fixtures.count; i++)
        if (self->fixtures.items[i].placement->what.object)
            tr_object_tick(self, &self->fixtures.items[i]);
    tr_explore_tick(self);
    const tr_actor *boss = tr_enemies_fighting(self, true);
    tr_orbit_frame(self->world, boss ? boss->node : (tr_node){0}, boss ? boss->height : 0);
}

void tr_adventure_tick(tr_adventure *adventure) {
    tr_adventure_catch_up(adventure);
    if (adventure->phase == TR_EXPLORING) explore(adventure);
    tr_adventure_catch_up(adventure);
    if (adventure->phase == TR_EXPLORING && adventure->saga->ending) adventure->phase = TR_ENDED;
    if (adventure->phase == TR_EXPLORING && adventure->saga->health <= 0)
        adventure->phase = TR_FALLEN;
    for (size_t i = 0; i < adventure->fixtures.count; i++)
        if (adventure->fixtures.items[i].placement->what.npc)
            tr_npc_tick(adventure, &adventure->fixtures.items[i]);
    tr_spoils_tick(adventure);

    // The key that closed a dialogue must not also reach the hero.
    const bool exploring = adventure->phase == TR_EXPLORING;
    tr_hero_lock(adventure->world, !exploring || !adventure->store->was_exploring);
    tr_battle_freeze(adventure->battle, !exploring);
    adventure->store->was_exploring = exploring;
}

void tr_adventure_open_menu(tr_adventure *adventure) {
    if (adventure->phase == TR_EXPLORING) adventure->phase = TR_IN_MENU;
}

static void after_talking(tr_adventure *self) {
    if (!self->talk.dialogue) self->phase = TR_EXPLORING;
    tr_adventure_catch_up(self);
}

void tr_adventure_go_on(tr_adventure *adventure) {
    if (adventure->phase == TR_WATCHING && adventure->line)
        tr_run_set_speed(adventure->world, adventure->store->cutscene, TR_MAX_SPEED);
    if (adventure->phase == TR_TALKING && tr_talk_next(adventure->saga, &adventure->talk))
        after_talking(adventure);
}

void tr_adventure_choose(tr_adventure *adventure, size_t offer) {
    if (adventure->phase == TR_TALKING && tr_talk_choose(adventure->saga, &adventure->talk, offer))
        after_talking(adventure);
}

void tr_adventure_dismiss(tr_adventure *adventure) {
    if (adventure->phase == TR_WATCHING) {
        tr_run_finish(adventure->world, adventure->store->cutscene);
    } else if (adventure->phase == TR_TALKING || adventure->phase == TR_IN_MENU) {
        tr_talk_close(&adventure->talk);
        adventure->service = TR_NO_SERVICE;
        adventure->vendor = NULL;
        adventure->phase = TR_EXPLORING;
    }
}

void tr_adventure_respawn(tr_adventure *adventure) {
    if (adventure->phase != TR_FALLEN) return;
    record_people(adventure, true);
    tr_saga_respawn(adventure->saga);
    adventure->phase = TR_LEAVING;
}
