// "The Spilled Hours" has all that a whole campaign should, and a plain flood fill finds that its
// locks hold. tests/program/hours_test.sh plays it.
#include "core/memory.h"
#include "support/campaign.h"
#include "support/test.h"

#include <string.h>

enum { SEEDS = 1000 };

static int load(void **state) {
    *state = (void *)campaign_in(TEST_SOURCE_DIR "/content/rpg/hours");
    return 0;
}

static int release(void **state) {
    campaign_release(*state);
    return 0;
}

static unsigned all_up_to(int last) { return (2U << last) - 1; }

static void it_is_as_large_as_promised(void **state) {
    const tr_campaign *hours = *state;
    int floors = 0, roots = 0, skills = 0, villagers = 0;
    TR_EACH (map, hours->maps) floors += map->dungeon.rooms > 0;
    TR_EACH (skill, hours->skills) {
        skills += skill->max_rank > 0;
        roots += skill->max_rank > 0 && !skill->parent;
    }
    tr_site *village = tr_site_open(hours, campaign_get(hours, TR_MAPS, "village"), 1);
    TR_EACH (each, village->placements) villagers += each->what.npc != NULL;
    tr_site_close(village);
    const tr_enemy_def *warden = campaign_get(hours, TR_ENEMIES, "warden");
    assert_true(warden->boss && warden->phases.count == 2); // after the one in which it starts
    assert_true(floors == 3 && roots == 2 && skills >= 8 && villagers >= 5);
    assert_true(hours->items.count >= 50 && hours->quests.count >= 8 && hours->endings.count == 2);
    assert_true(hours->cutscenes.count >= 3 && hours->achievements.count >= 12);
    const size_t others[] = {hours->flags.count,   hours->affixes.count, hours->sets.count,
                             hours->loot.count,    hours->vendors.count, hours->recipes.count,
                             hours->statuses.count};
    for (size_t i = 0; i < TR_COUNT(others); i++) assert_true(others[i] > 0);
}

static void it_uses_each_kind_of_skill_goal_and_item(void **state) {
    const tr_campaign *hours = *state;
    unsigned skills = 0, goals = 0, types = 0;
    TR_EACH (skill, hours->skills) skills |= skill->max_rank > 0 ? 1U << skill->kind : 0;
    TR_EACH (item, hours->items) types |= 1U << item->type->entry.index;
    TR_EACH (quest, hours->quests)
        TR_EACH (stage, quest->stages)
            TR_EACH (goal, stage->goals) goals |= 1U << goal->kind;
    assert_int_equal(skills, all_up_to(TR_SKILL_PASSIVE));
    assert_int_equal(goals, all_up_to(TR_GOAL_ESCORT));
    assert_int_equal(types, all_up_to((int)hours->item_types.count - 1));
}

static void its_maps_hold_each_kind_of_object_and_enemies_that_fight_differently(void **state) {
    const tr_campaign *hours = *state;
    unsigned objects = 0, elites = 0;
    bool *openers = tr_allocate(hours->skills.count, sizeof *openers), patrols = false;
    TR_EACH (map, hours->maps) {
        tr_site *site = tr_site_open(hours, map, 1);
        TR_EACH (each, site->placements) {
            const tr_population *what = &each->what;
            if (what->object) objects |= 1U << what->object->kind;
            if (what->elite) elites |= 1U << what->elite->entry.index;
            if (what->enemy) openers[what->enemy->skills.items[0]->entry.index] = true;
            patrols |= each->route.count > 0;
        }
        tr_site_close(site);
    }
    int styles = 0;
    for (size_t i = 0; i < hours->skills.count; i++) styles += openers[i];
    free(openers);
    assert_int_equal(objects, all_up_to(TR_OBJECT_TRIGGER));
    assert_int_equal(elites, all_up_to((int)hours->elites.count - 1));
    assert_true(styles >= 8 && patrols);
}

// Where a hero can walk on a site, whose doors are all shut at first.
typedef struct flood {
    tr_site *site;
    int columns, rows;
    bool *solid, *reached;
} flood;

static int cell_at(const flood *self, tr_vec3 point) {
    const tr_level *level = self->site->level;
    const int column = (int)floorf(point.x / level->cell_size) - level->area.column;
    return ((int)floorf(point.z / level->cell_size) - level->area.row) * self->columns + column;
}

static bool is_door(const tr_placement *placement) {
    return placement->what.object && placement->what.object->kind == TR_OBJECT_DOOR;
}

static flood flood_open(const tr_campaign *hours, const tr_map_def *map, uint64_t seed) {
    flood self = {.site = tr_site_open(hours, map, seed)};
    self.columns = self.site->level->area.columns;
    self.rows = self.site->level->area.rows;
    const size_t cells = (size_t)self.columns * (size_t)self.rows;
    self.solid = tr_allocate(cells, sizeof(bool));
    self.reached = tr_allocate(cells, sizeof(bool));
    for (size_t i = 0; i < cells; i++)
        self.solid[i] = tr_cell_is_solid(&self.site->level->cells[i]);
    TR_EACH (each, self.site->placements) {
        const tr_object_def *object = each->what.object;
        if (is_door(each) || (object && object->solid && object->kind != TR_OBJECT_BREAKABLE))
            self.solid[cell_at(&self, each->position)] = true;
    }
    return self;
}

static void flood_close(flood *self) {
    tr_site_close(self->site);
    free(self->solid);
    free(self->reached);
}

// The cell on one of four sides, or -1 if the map ends or there is a cliff between.
static int beside(const flood *self, int cell, int side) {
    static const int across[] = {1, -1, 0, 0}, down[] = {0, 0, 1, -1};
    static const int corners[4][2] = {{1, 3}, {0, 2}, {2, 3}, {0, 1}}; // of the edge on that side
    const int column = cell % self->columns + across[side], row = cell / self->columns + down[side];
    if (column < 0 || column >= self->columns || row < 0 || row >= self->rows) return -1;
    const int next = row * self->columns + column;
    const tr_nav_floor *floors = self->site->level->floors;
    for (int i = 0; i < 2; i++) {
        const float ours = floors[cell].corners[corners[side][i]];
        if (fabsf(ours - floors[next].corners[corners[side ^ 1][i]]) <= 0.5f) return next;
    }
    return -1;
}

static void spread_from(flood *self, int start) {
    TR_ARRAY(int) stack = {0};
    TR_PUSH(stack, start);
    while (stack.count > 0) {
        const int cell = stack.items[--stack.count];
        if (cell < 0 || self->solid[cell] || self->reached[cell]) continue;
        self->reached[cell] = true;
        for (int side = 0; side < 4; side++) TR_PUSH(stack, beside(self, cell, side));
    }
    free(stack.items);
}

static bool touches(const flood *self, const tr_placement *placement) {
    const int cell = cell_at(self, placement->position);
    for (int side = 0; self->solid[cell] && side < 4; side++) {
        const int next = beside(self, cell, side);
        if (next >= 0 && self->reached[next]) return true;
    }
    return self->reached[cell];
}

static void open_door(flood *self, const tr_placement *door) {
    const bool near = touches(self, door);
    self->solid[cell_at(self, door->position)] = false;
    if (near) spread_from(self, cell_at(self, door->position));
}

static const char *id_of(const tr_placement *placement) {
    const tr_population *what = &placement->what;
    return what->object  ? what->object->entry.id
           : what->item  ? what->item->entry.id
           : what->enemy ? what->enemy->entry.id
                         : placement->name;
}

// There must be at least one with that id, and all must be alike in this.
static void expect(const flood *self, uint64_t seed, const char *id, bool reached) {
    const char *map = self->site->map->entry.id;
    int count = 0;
    TR_EACH (each, self->site->placements) {
        if (strcmp(id_of(each), id) != 0) continue;
        count++;
        if (touches(self, each) != reached)
            fail_msg("on %s, with the seed %d, %s is %s", map, (int)seed, id,
                     reached ? "out of reach" : "reached too soon");
    }
    if (count == 0) fail_msg("%s has no %s", map, id);
}

typedef struct lock {
    const char *door;
    const char *opener; // NULL if nothing on its map is
    const char *beyond;
} lock;

// Opens the locks in turn. Then everything must be within reach, and so must a dungeon's every
// cell.
static void assert_locks_hold(const tr_campaign *hours, const char *map, uint64_t seed,
                              const lock *locks, size_t count) {
    flood self = flood_open(hours, campaign_get(hours, TR_MAPS, map), seed);
    const tr_placement *start = tr_site_place(self.site, "start");
    spread_from(&self, cell_at(&self, start->position));
    for (const lock *next = locks; next < locks + count; next++) {
        expect(&self, seed, next->door, true);
        if (next->opener) expect(&self, seed, next->opener, true);
        for (const lock *later = next; later < locks + count; later++)
            expect(&self, seed, later->beyond, false);
        TR_EACH (each, self.site->placements)
            if (strcmp(id_of(each), next->door) == 0) open_door(&self, each);
    }
    TR_EACH (each, self.site->placements) {
        if (is_door(each)) assert_false(self.solid[cell_at(&self, each->position)]);
        const bool place =
            !each->what.object && !each->what.item && !each->what.enemy && !each->what.npc;
        if (!place && !touches(&self, each))
            fail_msg("on %s, with the seed %d, %s is out of reach", map, (int)seed, each->key);
    }
    for (int i = 0; self.site->map->dungeon.rooms && i < self.columns * self.rows; i++)
        assert_true(self.solid[i] || self.reached[i]);
    flood_close(&self);
}

#define ASSERT_LOCKS_HOLD(map, seed, ...)                             \
    do {                                                              \
        const lock locks[] = {__VA_ARGS__};                           \
        assert_locks_hold(*state, map, seed, locks, TR_COUNT(locks)); \
    } while (0)

static void every_floor_is_connected_and_each_key_lies_before_a_door_that_holds(void **state) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        ASSERT_LOCKS_HOLD("cellars", seed, {"cellar_door", "cellar_key", "cellars_down"});
        ASSERT_LOCKS_HOLD("cistern", seed, {"sluice", "sluice_wheel", "cistern_door"},
                          {"cistern_door", "cistern_key", "cistern_down"});
        ASSERT_LOCKS_HOLD("works", seed, {"gear_gate", "brake", "works_door"},
                          {"works_door", "works_key", "works_out"});
    }
}

static void no_gate_can_be_walked_round(void **state) {
    ASSERT_LOCKS_HOLD("lane", 1, {"toll_gate", "bridge_lever", "to_village"});
    ASSERT_LOCKS_HOLD("village", 1, {"mere_gate", NULL, "to_marsh"},
                      {"pass_gate", NULL, "to_pass"});
    ASSERT_LOCKS_HOLD("meadow", 1, {"mill_gate", "mill_lever", "harvest_king"});
    ASSERT_LOCKS_HOLD("marsh", 1, {"chapel_gate", "lamp_c", "mire_mother"});
    ASSERT_LOCKS_HOLD("pass", 1, {"clock_door", "tock_at_door", "to_cellars"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_as_large_as_promised),
        cmocka_unit_test(it_uses_each_kind_of_skill_goal_and_item),
        cmocka_unit_test(its_maps_hold_each_kind_of_object_and_enemies_that_fight_differently),
        cmocka_unit_test(every_floor_is_connected_and_each_key_lies_before_a_door_that_holds),
        cmocka_unit_test(no_gate_can_be_walked_round),
    };
    return cmocka_run_group_tests(tests, load, release);
}
