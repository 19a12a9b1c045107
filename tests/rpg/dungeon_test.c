// Generated dungeons, over many seeds and rules, against a plain flood fill.
#include "core/memory.h"
#include "rpg/dungeon/dungeon.h"
#include "support/test.h"

#include <string.h>

enum { SEEDS = 150 };

static const tr_item_def keys[] = {{.entry.id = "iron_key"}, {.entry.id = "gold_key"}};
static const tr_object_def iron = {{.id = "iron"}, .kind = TR_OBJECT_DOOR, .key = &keys[0]};
static const tr_object_def bars = {{.id = "bars"}, .kind = TR_OBJECT_DOOR, .sealed = true};
static const tr_object_def gold = {{.id = "gold"}, .kind = TR_OBJECT_DOOR, .key = &keys[1]};
static const tr_object_def *const locks[] = {&iron, &bars, &gold};
static const tr_effect_def lift_bars = {TR_DO_OPEN, .object = &bars};
static const tr_object_def lever = {
    {.id = "lever"}, .kind = TR_OBJECT_LEVER, .solid = true, .effects = {&lift_bars, 1}};
static const tr_object_def chest = {{.id = "chest"}, .kind = TR_OBJECT_CHEST, .solid = true};
static const tr_object_def stairs = {{.id = "stairs"}, .kind = TR_OBJECT_PORTAL};
static const tr_enemy_def rat = {.entry.id = "rat"};
static const tr_population scattered[] = {{.object = &chest, .count = 1, .times = 9},
                                          {.enemy = &rat, .count = 3, .times = 7},
                                          {.object = &lever, .count = 1, .times = 1},
                                          {.enemy = &rat, .count = 1, .times = 2}};
static const tr_population ends[] = {{.object = &stairs, .count = 1, .times = 1},
                                     {.object = &chest, .count = 1, .times = 2}};
static const char *const props[] = {"barrel", "crate"};

static tr_map_def map_for(uint64_t seed) {
    tr_random random = tr_random_seeded(seed);
    tr_map_def map = {.entry.id = "crypt"};
    map.dungeon = (tr_dungeon){.at_start = {ends, 1},
                               .scattered = {scattered, TR_COUNT(scattered)},
                               .at_end = {ends, 2},
                               .locks = {locks, seed % 4},
                               .props = {props, 2}};
    map.dungeon.rooms = tr_random_int(&random, 1, 16);
    map.dungeon.room_size.min = tr_random_int(&random, 3, 9);
    map.dungeon.room_size.max = map.dungeon.room_size.min + tr_random_int(&random, 0, 6);
    return map;
}

typedef struct dungeon {
    tr_map_def map;
    tr_arena arena;
    tr_dungeon_layout layout;
    int columns, cells;
    bool *solid, *reached;
} dungeon;

static int cell_of(const dungeon *self, const tr_placement *placement) {
    return (int)placement->position.z * self->columns + (int)placement->position.x;
}

static dungeon make(tr_map_def map, uint64_t seed) {
    dungeon self = {.map = map};
    assert_true(tr_dungeon_lay_out(&map, seed, &self.arena, &self.layout));
    self.columns = self.layout.level.area.columns;
    self.cells = self.columns * self.layout.level.area.rows;
    self.solid = tr_arena_allocate(&self.arena, (size_t)self.cells, 1);
    self.reached = tr_arena_allocate(&self.arena, (size_t)self.cells, 1);
    for (int i = 0; i < self.cells; i++)
        self.solid[i] = tr_cell_is_solid(&self.layout.level.cells[i]);
    TR_EACH (each, self.layout.placements) {
        const tr_object_def *object = each->what.object;
        assert_false(self.solid[cell_of(&self, each)]);
        self.solid[cell_of(&self, each)] =
            object && (object->solid || object->kind == TR_OBJECT_DOOR);
    }
    return self;
}

static const tr_placement *find(const dungeon *self, const char *key) {
    TR_EACH (each, self->layout.placements) {
        if (strcmp(each->key, key) == 0) return each;
    }
    fail_msg("no placement has the key %s", key);
    return self->layout.placements.items;
}

static void flood_from(dungeon *self, int start) {
    TR_ARRAY(int) queue = {0};
    TR_PUSH(queue, start);
    while (queue.count > 0) {
        const int cell = queue.items[--queue.count];
        if (self->solid[cell] || self->reached[cell]) continue;
        self->reached[cell] = true;
        const int next[] = {cell - 1, cell + 1, cell - self->columns, cell + self->columns};
        for (int i = 0; i < 4; i++) TR_PUSH(queue, next[i]);
    }
    free(queue.items);
}

static bool is_beside(const dungeon *self, const char *key) {
    const int cell = cell_of(self, find(self, key));
    const bool *at = self->reached + cell;
    return *at ||
           (self->solid[cell] && (at[-1] || at[1] || at[-self->columns] || at[self->columns]));
}

TEST(each_lock_bars_the_way_and_what_opens_it_lies_before_it) {
    static const char *const doors[] = {"lock.iron.1", "lock.bars.1", "lock.gold.1"};
    static const char *const openers[] = {"key.iron_key.1", "scattered.lever.1", "key.gold_key.1"};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        dungeon self = make(map_for(seed), seed);
        flood_from(&self, cell_of(&self, find(&self, "start")));
        for (size_t i = 0; i < seed % 4; i++) {
            assert_true(is_beside(&self, openers[i]) && is_beside(&self, doors[i]));
            assert_false(is_beside(&self, "end"));
            if (i + 1 < seed % 4) assert_false(is_beside(&self, doors[i + 1]));
            const int door = cell_of(&self, find(&self, doors[i]));
            self.solid[door] = false;
            flood_from(&self, door);
        }
        TR_EACH (each, self.layout.placements) assert_true(is_beside(&self, each->key));
        for (int i = 0; i < self.cells; i++) assert_true(self.solid[i] || self.reached[i]);
        tr_arena_free(&self.arena);
    }
}

TEST(walls_close_it_in_and_only_doors_are_one_cell_wide) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        dungeon self = make(map_for(seed), seed);
        const tr_level_cell *cells = self.layout.level.cells;
        const int row = self.columns;
        size_t narrows = 0;
        for (int i = 0; i < self.cells; i++) {
            if (cells[i].kind != TR_CELL_FLOOR) continue;
            for (int k = 0; k < 9; k++)
                assert_int_not_equal(cells[i + (k / 3 - 1) * row + k % 3 - 1].kind, TR_CELL_VOID);
            const bool across =
                cells[i - 1].kind == TR_CELL_WALL && cells[i + 1].kind == TR_CELL_WALL;
            const bool down =
                cells[i - row].kind == TR_CELL_WALL && cells[i + row].kind == TR_CELL_WALL;
            narrows += across != down;
        }
        assert_int_equal(narrows, self.map.dungeon.locks.count);
        tr_arena_free(&self.arena);
    }
}

TEST(traps_fill_one_cell_and_no_danger_is_scattered_at_the_start_or_by_the_boss) {
    static const tr_object_def spikes = {{.id = "spikes"}, .kind = TR_OBJECT_TRAP};
    static const tr_population dangers[] = {{.object = &spikes, .count = 1, .times = 12},
                                            {.enemy = &rat, .count = 1, .times = 12}};
    const tr_map_def map = {
        {.id = "den"},
        .dungeon = {6, .room_size = {9, 9}, .scattered = {dangers, 2},
                    .at_end = {&(tr_population){.enemy = &rat, .count = 1, .times = 1}, 1}}};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        dungeon self = make(map, seed);
        TR_EACH (each, self.layout.placements) {
            if (each->key != strstr(each->key, "scattered.")) continue;
            assert_true(tr_length(tr_sub(each->position, find(&self, "start")->position)) > 4);
            assert_true(tr_length(tr_sub(each->position, find(&self, "end")->position)) > 4);
            assert_true(!each->what.object || each->size.x == 1);
        }
        tr_arena_free(&self.arena);
    }
}

TEST(nothing_is_scattered_in_a_bare_start) {
    const tr_population chests = {.object = &chest, .count = 1, .times = 18};
    const tr_map_def map = {
        {.id = "den"},
        .dungeon = {6, .room_size = {9, 9}, .scattered = {&chests, 1}, .bare_start = true}};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        dungeon self = make(map, seed);
        const tr_vec3 start = find(&self, "start")->position;
        int count = 0;
        TR_EACH (each, self.layout.placements) {
            if (each->what.object != &chest) continue;
            assert_true(tr_length(tr_sub(each->position, start)) > 4);
            count++;
        }
        assert_int_equal(count, chests.times);
        tr_arena_free(&self.arena);
    }
}

TEST(nothing_solid_stands_next_to_the_stairs) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        tr_map_def map = map_for(seed);
        map.dungeon.bare_start = true;
        dungeon self = make(map, seed);
        const tr_vec3 way_in = find(&self, "at_start.stairs.1")->position;
        TR_EACH (each, self.layout.placements) {
            if (each->what.object == &chest || each->what.object == &lever)
                assert_true(tr_length(tr_sub(each->position, way_in)) > 1.5f);
        }
        tr_arena_free(&self.arena);
    }
}

static bool are_alike(const dungeon *a, const dungeon *b) {
    if (a->cells != b->cells || a->layout.placements.count != b->layout.placements.count)
        return false;
    TR_EACH (each, a->layout.placements) {
        if (cell_of(a, each) != cell_of(b, find(b, each->key))) return false;
    }
    return memcmp(a->solid, b->solid, (size_t)a->cells) == 0;
}

TEST(a_seed_always_gives_the_same_and_another_gives_the_same_keys) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        dungeon first = make(map_for(seed), seed), again = make(map_for(seed), seed);
        dungeon other = make(map_for(seed), seed + 1);
        assert_true(are_alike(&first, &again));
        assert_false(are_alike(&first, &other));
        assert_int_equal(first.layout.placements.count, other.layout.placements.count);
        TR_EACH (each, first.layout.placements) {
            assert_ptr_equal(find(&first, each->key), each);
            assert_memory_equal(&find(&other, each->key)->what.enemy, &each->what.enemy,
                                sizeof(void *));
        }
        tr_arena_free(&first.arena);
        tr_arena_free(&again.arena);
        tr_arena_free(&other.arena);
    }
}

TEST(keys_outlast_the_removal_of_another_entry) {
    tr_map_def map = map_for(0);
    map.dungeon.scattered = (tr_populations){scattered + 1, 3};
    dungeon self = make(map, 1);
    assert_int_equal(find(&self, "scattered.rat.7")->what.count, 3);
    assert_int_equal(find(&self, "scattered.rat.9")->what.count, 1);
    tr_arena_free(&self.arena);
}

TEST(rooms_grow_to_hold_a_crowd) {
    const tr_population hoard = {.object = &chest, .count = 1, .times = 60};
    dungeon self =
        make((tr_map_def){{.id = "vault"}, .dungeon = {2, {5, 5}, .at_end = {&hoard, 1}}}, 3);
    flood_from(&self, cell_of(&self, find(&self, "start")));
    assert_int_equal(self.layout.placements.count, 62);
    TR_EACH (each, self.layout.placements) assert_true(is_beside(&self, each->key));
    tr_arena_free(&self.arena);
}

TEST(one_with_too_many_cells_is_refused) {
    const tr_map_def map = {{.id = "vast"}, .dungeon = {200, .room_size = {100, 100}}};
    tr_arena arena = {0};
    tr_dungeon_layout layout;
    assert_false(tr_dungeon_lay_out(&map, 1, &arena, &layout));
    tr_arena_free(&arena);
}

TEST(a_theme_moves_nothing_and_walls_in_front_of_floors_are_low) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        tr_map_def map = map_for(seed);
        dungeon plain = make(map, seed);
        map.dungeon.light = "lamp";
        map.dungeon.floor_texture = "plates";
        map.dungeon.cover.name = "grass";
        dungeon themed = make(map, seed);
        assert_int_equal(themed.cells, plain.cells);
        assert_memory_equal(themed.solid, plain.solid, (size_t)plain.cells);
        const tr_level_def *level = &themed.layout.level;
        for (size_t i = 0; i < level->object_count; i++)
            if (tr_level_object_is(&level->objects[i], "light"))
                assert_string_equal(level->objects[i].prefab, "lamp");
        for (int i = themed.columns; i < themed.cells; i++)
            if (level->cells[i].form != TR_AS_PILLAR &&
                !tr_cell_is_solid(&level->cells[i - themed.columns]))
                assert_true(level->cells[i].wall_height < 1);
        tr_arena_free(&plain.arena);
        tr_arena_free(&themed.arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lock_bars_the_way_and_what_opens_it_lies_before_it),
        cmocka_unit_test(walls_close_it_in_and_only_doors_are_one_cell_wide),
        cmocka_unit_test(
            traps_fill_one_cell_and_no_danger_is_scattered_at_the_start_or_by_the_boss),
        cmocka_unit_test(nothing_is_scattered_in_a_bare_start),
        cmocka_unit_test(nothing_solid_stands_next_to_the_stairs),
        cmocka_unit_test(a_seed_always_gives_the_same_and_another_gives_the_same_keys),
        cmocka_unit_test(keys_outlast_the_removal_of_another_entry),
        cmocka_unit_test(rooms_grow_to_hold_a_crowd),
        cmocka_unit_test(one_with_too_many_cells_is_refused),
        cmocka_unit_test(a_theme_moves_nothing_and_walls_in_front_of_floors_are_low),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
