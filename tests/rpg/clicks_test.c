// Clicks on the maps of "The Spilled Hours", from anywhere that the hero can stand.
#include "rpg/target.h"
#include "support/campaign.h"
#include "support/test.h"

#include <troupe/agent.h>
#include <troupe/pick.h>
#include <troupe/random.h>
#include <troupe/rpg/adventure.h>
#include <troupe/rpg/battle.h>

enum { CLICKS = 150, MOST_TICKS = 600 };
#define RADIUS 0.35f

// The adventure is never ticked, so no trigger, trap or portal interrupts a walk.
typedef struct stroll {
    tr_world *world;
    tr_adventure *on;
    tr_random random;
    int refusals;
} stroll;

static void count_refusal(tr_world *world, const tr_event *event, void *data) {
    (void)world, (void)event;
    ((stroll *)data)->refusals++;
}

static tr_vec3 near(stroll *self, tr_vec3 middle, float reach) {
    tr_vec3 point = middle;
    point.x += tr_random_float(&self->random, -reach, reach);
    point.z += tr_random_float(&self->random, -reach, reach);
    point.y = tr_nav_height(self->on->nav, point);
    return point;
}

// Often against a wall or in a corner.
static tr_vec3 stand_somewhere(stroll *self) {
    tr_vec3 place = tr_node_position(self->world, self->on->hero);
    assert_true(tr_nav_nearest(self->on->nav, near(self, place, 25), RADIUS, NULL, &place));
    tr_node_teleport(self->world, self->on->hero, place);
    tr_world_tick(self->world);
    return place;
}

// Returns where the hero comes to rest.
static tr_vec3 click(stroll *self, tr_ray ray) {
    const tr_input press[] = {{TR_INPUT_DOWN, .button = TR_LEFT, .ray = ray, .moment = 1},
                              {TR_INPUT_CONTROL, .amount = TR_FULLY_DOWN, .command = "walk"},
                              {TR_INPUT_UP, .button = TR_LEFT},
                              {TR_INPUT_CONTROL, .command = "walk"}};
    tr_agent_set_speed(self->world, self->on->hero, 15);
    tr_world_advance(self->world, TR_TICK, press, TR_COUNT(press));
    for (int ticks = 0; tr_agent_speed(self->world, self->on->hero) > 0; ticks++) {
        assert_true(ticks < MOST_TICKS);
        tr_world_tick(self->world);
    }
    return tr_node_position(self->world, self->on->hero);
}

// Whether a plain search finds ground within 0.8 m that the hero can reach.
static bool has_footing(const stroll *self, tr_vec3 from, tr_vec3 point) {
    const tr_nav *nav = self->on->nav;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        tr_vec3 beside =
            tr_add(point, tr_scale(tr_v3(tr_sin((float)degrees), 0, tr_cos((float)degrees)), 0.8f));
        beside.y = tr_nav_height(nav, beside);
        if (tr_distance(beside, point) < 0.85f && tr_nav_free(nav, beside, RADIUS) &&
            tr_nav_reachable(nav, from, beside, RADIUS))
            return true;
    }
    return false;
}

// Returns false if the point is hidden, or is neither open ground nor an obstacle beside it.
static bool try_click(stroll *self, tr_vec3 from, tr_vec3 point) {
    const tr_nav *nav = self->on->nav;
    const tr_level *level = self->on->site->level;
    const tr_ray ray = {tr_add(point, tr_v3(0, 10, 10)), tr_normalize(tr_v3(0, -1, -1))};
    const tr_level_cell *cell = tr_level_cell_at(level, (int)floorf(point.x / level->cell_size),
                                                 (int)floorf(point.z / level->cell_size));
    const bool open = tr_nav_reachable(nav, from, point, RADIUS);
    float distance = 0;
    if (!tr_nav_ray(nav, ray, &distance) ||
        tr_distance(tr_ray_point(ray, distance), point) > 0.01f ||
        !(open || (cell->kind == TR_CELL_BLOCKED && has_footing(self, from, point))))
        return false;
    const float miss = tr_length(tr_level_vector(tr_sub(click(self, ray), point)));
    if (self->refusals > 0 || miss > (open ? 0.51f : 1.36f))
        fail_msg("on %s, from (%g, %g), a click at (%g, %g) missed by %g m",
                 self->on->site->map->entry.id, from.x, from.z, point.x, point.z, miss);
    return true;
}

static void stroll_round(const tr_campaign *hours, const tr_map_def *map) {
    tr_saga *saga = tr_saga_create(hours, NULL, 7);
    saga->where = (tr_whereabouts){.map = map};
    saga->pending.count = 0;
    saga->maps[map->entry.index].entered = true;
    stroll self = {tr_world_create(&(tr_world_def){1, .prefabs = hours->prefabs}),
                   .random = tr_random_seeded(map->entry.index)};
    self.on = tr_adventure_start(self.world, saga);
    for (tr_actor *enemy;
         (enemy = tr_battle_next(self.on->battle, tr_battle_hero(self.on->battle)));)
        tr_battle_remove(self.on->battle, enemy);
    tr_pointer_set(self.world, &(tr_pointer_def){.layers = TR_LAYER_BIT(31)}); // it picks nothing
    for (size_t i = 0; i < self.on->fixtures.count; i++)
        tr_target_remove(self.world, self.on->fixtures.items[i].node);
    tr_subscribe(self.world, (tr_node){0}, TR_WALK_REFUSED, count_refusal, &self);
    int made = 0;
    for (int i = 0; i < CLICKS; i++) {
        const tr_vec3 from = stand_somewhere(&self);
        made += try_click(&self, from, near(&self, from, 6));
    }
    assert_true(made > CLICKS / 10);
    tr_adventure_stop(self.on);
    tr_world_destroy(self.world);
    tr_saga_destroy(saga);
}

TEST(a_click_on_connected_ground_or_on_an_obstacle_beside_it_gets_the_hero_there) {
    const tr_campaign *hours = campaign_in(TEST_SOURCE_DIR "/content/rpg/hours");
    for (size_t i = 0; i < hours->maps.count; i++) stroll_round(hours, &hours->maps.items[i]);
    campaign_release(hours);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_click_on_connected_ground_or_on_an_obstacle_beside_it_gets_the_hero_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
