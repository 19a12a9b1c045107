#include "core/hash.h"
#include "nav/terrain.h"
#include "support/world.h"

#include <troupe/crowd.h>

enum { MOST_MEMBERS = 200, SECOND = TR_TICKS_PER_SECOND };
#define RADIUS 0.35f
#define TARGET_RADIUS 0.4f
#define LEAST_RANGE (RADIUS + TARGET_RADIUS + 0.2f)

typedef struct hunt {
    terrain map;
    tr_nav *nav;
    tr_world *world;
    tr_crowd crowd;
    tr_node target, members[MOST_MEMBERS];
    float radii[MOST_MEMBERS];
    int count;
} hunt;

static hunt begin(terrain map, tr_vec3 target) {
    hunt self = {map, nav_of(&map), .world = tr_world_create(NULL)};
    self.crowd = tr_crowd_create(self.world, self.nav);
    self.target = tr_node_create(self.world, &(tr_node_def){.position = target});
    tr_crowd_set_target(self.world, self.crowd, self.target, TARGET_RADIUS);
    return self;
}

static void finish(const hunt *self) {
    tr_world_destroy(self->world);
    tr_nav_destroy(self->nav);
    terrain_free(&self->map);
}

static tr_node join_as(hunt *self, tr_vec3 position, tr_member_def def) {
    const tr_node node = tr_node_create(self->world, &(tr_node_def){.position = position});
    tr_member_add(self->world, self->crowd, node, &def);
    self->radii[self->count] = def.radius > 0 ? def.radius : RADIUS;
    return self->members[self->count++] = node;
}

static tr_node join(hunt *self, float x, float z) {
    return join_as(self, xz(x, z), (tr_member_def){0});
}

static void join_block(hunt *self, float x, float z, int columns, int rows) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            join(self, x + (float)column, z + (float)row);
}

static tr_vec3 at(const hunt *self, tr_node node) { return tr_node_position(self->world, node); }

static float from_target(const hunt *self, tr_node node) {
    const tr_vec3 line = tr_sub(at(self, node), at(self, self->target));
    return tr_length(xz(line.x, line.z));
}

static int count_in_state(const hunt *self, tr_agent_status status) {
    int count = 0;
    for (int i = 0; i < self->count; i++)
        count += tr_member_state(self->world, self->members[i]) == status;
    return count;
}

static int count_west_of(const hunt *self, float x) {
    int count = 0;
    for (int i = 0; i < self->count; i++) count += at(self, self->members[i]).x < x;
    return count;
}

static float worst_overlap(const hunt *self) {
    float worst = 0;
    for (int i = 0; i < self->count; i++)
        for (int j = 0; j < i; j++)
            worst = tr_max(worst,
                           self->radii[i] + self->radii[j] -
                               tr_distance(at(self, self->members[i]), at(self, self->members[j])));
    return worst;
}

static void assert_at_rest(const hunt *self) {
    for (int tick = 0; tick < SECOND; tick++) {
        tr_world_tick(self->world);
        for (int i = 0; i < self->count; i++)
            assert_near(tr_member_speed(self->world, self->members[i]), 0, 0);
    }
    assert_true(worst_overlap(self) < 0.02f);
}

// Returns how far the node walked until it arrived.
static float walk(const hunt *self, tr_node node, int most_seconds) {
    float length = 0;
    for (int tick = 0; tr_member_state(self->world, node) != TR_AGENT_ARRIVED; tick++) {
        assert_true(tick < most_seconds * SECOND);
        tr_world_tick(self->world);
        length += tr_member_speed(self->world, node) / SECOND;
    }
    return length;
}

// A wall at column 15, with a door at row 10.
static terrain two_rooms(void) {
    const terrain map = open_terrain(36, 21);
    for (int row = 0; row < map.rows; row++) map.solid[row * map.columns + 15] = row != 10;
    return map;
}

TEST(open_ground_is_crossed_in_a_straight_line_at_any_angle) {
    for (int degrees = 0; degrees < 360; degrees += 23) {
        const tr_vec3 center = xz(50.5f, 50.5f),
                      out = xz(tr_cos((float)degrees), tr_sin((float)degrees));
        hunt self = begin(open_terrain(101, 101), center);
        const tr_node node =
            join_as(&self, tr_add(center, tr_scale(out, 45)), (tr_member_def){.speed = 8});
        for (int tick = 0; tick < 7 * SECOND; tick++) {
            tr_world_tick(self.world);
            assert_near(tr_cross(tr_sub(at(&self, node), center), out).y, 0, 0.3);
        }
        assert_int_equal(tr_member_state(self.world, node), TR_AGENT_ARRIVED);
        finish(&self);
    }
}

TEST(a_lone_member_of_any_width_takes_nearly_the_shortest_way) {
    tr_random random = tr_random_seeded(1);
    int walked = 0;
    for (int round = 0; round < 120; round++) {
        const float radius = (float[]){0.2f, 0.5f, 0.9f, 1.4f}[round % 4];
        const terrain map = round % 3 ? rugged(&random, 40, 40, radius < 0.6f ? 0.2f : 0.02f)
                                      : maze(&random, 30, radius < 0.6f ? 1 : 3);
        hunt self = begin(map, xz(0, 0));
        tr_vec3 start, goal;
        assert_true(tr_nav_nearest(self.nav, any_point(&random, &map), radius, NULL, &start));
        assert_true(tr_nav_nearest(self.nav, any_point(&random, &map), radius, &start, &goal));
        tr_node_set_position(self.world, self.target, goal);
        const float shortest = tr_nav_find_path(self.nav, start, goal, radius).length;
        const tr_node node = join_as(&self, start, (tr_member_def){.radius = radius});
        assert_true(walk(&self, node, (int)(shortest / 2) + 2) < shortest * 1.3f + 1);
        walked += shortest > 10;
        finish(&self);
    }
    assert_true(walked > 60);
}

TEST(no_one_enters_a_wall_or_crosses_a_cliff) {
    tr_random random = tr_random_seeded(2);
    for (int round = 0; round < 6; round++) {
        hunt self = begin(rugged(&random, 20, 20, 0.2f), xz(0, 0));
        for (int i = 0; i < 40; i++) {
            tr_vec3 start;
            assert_true(
                tr_nav_nearest(self.nav, any_point(&random, &self.map), 0.5f, NULL, &start));
            join_as(&self, start,
                    (tr_member_def){.radius = 0.2f + 0.1f * (float)(i % 4),
                                    .speed = (float)(1 + i % 15)});
        }
        for (int tick = 0; tick < 4 * SECOND; tick++) {
            if (tick % 40 == 0)
                tr_node_set_position(self.world, self.target, any_point(&random, &self.map));
            tr_vec3 before[MOST_MEMBERS];
            for (int i = 0; i < self.count; i++) before[i] = at(&self, self.members[i]);
            tr_world_tick(self.world);
            for (int i = 0; i < self.count; i++) {
                const tr_vec3 now = at(&self, self.members[i]);
                assert_true(clearance(&self.map, now) > self.radii[i] - 0.01f);
                assert_false(touches_wall(&self.map, before[i], now));
                assert_true(fabsf(now.y - before[i].y) < 0.5f);
                assert_near(now.y, tr_nav_height(self.nav, now), 1e-5);
            }
        }
        finish(&self);
    }
}

TEST(walls_that_touch_at_corners_let_no_one_through) {
    const terrain map = open_terrain(12, 12);
    for (int i = 0; i < 12; i++) map.solid[i * 12 + i] = true;
    hunt self = begin(map, xz(9, 2));
    for (int i = 0; i < 10; i++) {
        const tr_node node = join_as(&self, xz(2, 6 + 0.5f * (float)i),
                                     (tr_member_def){.radius = 0.05f, .speed = 20});
        if (i % 2) tr_member_steer(self.world, node, xz(1, -1));
    }
    run_ticks(self.world, 2 * SECOND);
    for (int i = 0; i < 10; i++)
        assert_true(at(&self, self.members[i]).x < at(&self, self.members[i]).z);
    assert_int_equal(count_in_state(&self, TR_AGENT_ARRIVED), 0);
    finish(&self);
}

TEST(a_horde_surrounds_the_target_without_jitter_and_comes_to_rest) {
    hunt self = begin(open_terrain(40, 30), xz(28.3f, 15.2f));
    join_block(&self, 3, 12, 8, 6);
    int moves = 0, reversals = 0;
    tr_vec3 last_moves[MOST_MEMBERS] = {{0}};
    for (int tick = 0; tick < 25 * SECOND; tick++) {
        tr_vec3 before[MOST_MEMBERS];
        for (int i = 0; i < self.count; i++) before[i] = at(&self, self.members[i]);
        tr_world_tick(self.world);
        for (int i = 0; i < self.count; i++) {
            const tr_vec3 move = tr_sub(at(&self, self.members[i]), before[i]);
            moves += !tr_is_zero(move);
            reversals += tr_dot(move, last_moves[i]) < 0;
            last_moves[i] = move;
        }
        if (tick % 10 == 0) assert_true(worst_overlap(&self) < 0.2f);
    }
    assert_true(reversals < moves / 100);
    assert_at_rest(&self);
    assert_true(count_in_state(&self, TR_AGENT_ARRIVED) >= 5);
    unsigned quarters = 0;
    for (int i = 0; i < self.count; i++) {
        const tr_vec3 line = tr_sub(at(&self, self.members[i]), at(&self, self.target));
        assert_true(tr_length(line) > RADIUS + TARGET_RADIUS);
        if (tr_length(line) < 2) quarters |= 1U << ((line.x > 0) + 2 * (line.z > 0));
    }
    assert_int_equal(quarters, 15);
    finish(&self);
}

TEST(members_added_in_one_place_spread_out) {
    hunt self = begin(open_terrain(20, 20), xz(0, 0));
    tr_node_destroy(self.world, self.target);
    for (int i = 0; i < 30; i++) join(&self, 10, 10);
    run_ticks(self.world, 5 * SECOND);
    assert_at_rest(&self);
    assert_int_equal(count_in_state(&self, TR_AGENT_IDLE), 30);
    finish(&self);
}

TEST(a_range_is_kept_but_not_through_a_wall) {
    hunt self = begin(two_rooms(), xz(17, 3));
    const tr_node archer = join_as(&self, xz(14, 3), (tr_member_def){.range = 5});
    assert_true(walk(&self, archer, 10) > 9);
    run_ticks(self.world, SECOND);
    assert_true(at(&self, archer).x > 16);
    assert_near(from_target(&self, archer), 4.8, 0.2);
    finish(&self);
}

TEST(a_horde_files_through_a_door_of_one_cell) {
    for (int round = 0; round < 3; round++) {
        hunt self = begin(two_rooms(), xz(30, 10.5f));
        const tr_member_def def = {.radius = (float[]){0.25f, 0.4f, 0.5f}[round]};
        for (int i = 0; i < 40; i++)
            join_as(&self, xz((float)(8 + i % 7), 1 + 0.47f * (float)i), def);
        run_ticks(self.world, 30 * SECOND);
        assert_int_equal(count_west_of(&self, 16), 0);
        finish(&self);
    }
}

TEST(a_shut_door_stops_them_and_an_open_one_lets_them_on) {
    hunt self = begin(two_rooms(), xz(30, 10.5f));
    join_block(&self, 2, 9, 2, 3);
    run_ticks(self.world, SECOND);
    tr_nav_set_solid(self.nav, xz(15.5f, 10.5f), true);
    run_ticks(self.world, SECOND);
    assert_int_equal(count_in_state(&self, TR_AGENT_BLOCKED), 6);
    assert_at_rest(&self);
    tr_nav_set_solid(self.nav, xz(15.5f, 10.5f), false);
    run_ticks(self.world, 10 * SECOND);
    assert_int_equal(count_west_of(&self, 25), 0);
    finish(&self);
}

TEST(they_turn_to_another_door_when_one_shuts) {
    hunt self = begin(two_rooms(), xz(34, 10.5f));
    const tr_node node = join(&self, 2, 10.5f);
    tr_nav_set_solid(self.nav, xz(15.5f, 1.5f), false);
    run_ticks(self.world, 2 * SECOND);
    tr_nav_set_solid(self.nav, xz(15.5f, 10.5f), true);
    assert_near(walk(&self, node, 12), 31, 2);
    finish(&self);
}

TEST(a_door_that_shuts_on_a_member_puts_it_out) {
    hunt self = begin(two_rooms(), xz(30, 10.5f));
    const tr_node node = join(&self, 15.4f, 10.5f);
    tr_nav_set_solid(self.nav, at(&self, node), true);
    run_ticks(self.world, 2);
    assert_true(tr_nav_free(self.nav, at(&self, node), RADIUS));
    finish(&self);
}

TEST(the_others_flow_round_those_that_hold) {
    hunt self = begin(open_terrain(40, 30), xz(33, 15));
    for (int i = 0; i < 7; i++)
        tr_member_hold(self.world, join(&self, 20, 12.75f + 0.75f * (float)i));
    join_block(&self, 10, 13.5f, 3, 4);
    run_ticks(self.world, 20 * SECOND);
    assert_int_equal(count_west_of(&self, 28), 7);
    for (int i = 0; i < 7; i++)
        assert_at(self.world, self.members[i], 20, 0, 12.75f + 0.75f * (float)i);
    assert_int_equal(count_in_state(&self, TR_AGENT_IDLE), 7);
    finish(&self);
}

TEST(one_that_holds_a_door_bars_it_until_it_goes_on) {
    hunt self = begin(two_rooms(), xz(30, 10.5f));
    const tr_node guard = join(&self, 15.5f, 10.5f);
    tr_member_hold(self.world, guard);
    join_block(&self, 8, 9, 3, 4);
    run_ticks(self.world, 25 * SECOND);
    assert_int_equal(count_west_of(&self, 15.4f), 12);
    assert_at_rest(&self);
    tr_member_chase(self.world, guard);
    run_ticks(self.world, 12 * SECOND);
    assert_int_equal(count_west_of(&self, 20), 0);
    finish(&self);
}

TEST(steered_members_pass_each_other_and_the_target) {
    hunt self = begin(open_terrain(40, 20), xz(28, 10));
    const tr_node east = join(&self, 10, 10), west = join(&self, 20, 10);
    tr_member_steer(self.world, east, xz(3, 0));
    tr_member_steer(self.world, west, xz(-0.5f, 0));
    for (int tick = 0; tick < 6 * SECOND; tick++) {
        tr_world_tick(self.world);
        assert_true(worst_overlap(&self) < 0.05f);
        assert_true(from_target(&self, east) > RADIUS + TARGET_RADIUS - 0.01f);
    }
    assert_true(at(&self, east).x > 31 && at(&self, west).x < 10);
    assert_near(tr_member_speed(self.world, east), 4, 0.01);
    assert_near(tr_member_speed(self.world, west), 2, 0.01);
    run_ticks(self.world, 6 * SECOND);
    assert_near(tr_member_speed(self.world, east), 0, 0.01); // against the edge
    tr_member_set_speed(self.world, west, 9);
    tr_member_chase(self.world, west);
    run_ticks(self.world, SECOND);
    assert_near(tr_member_speed(self.world, west), 9, 0.01);
    finish(&self);
}

TEST(a_member_turns_no_faster_than_its_rate_and_faces_its_way) {
    hunt self = begin(open_terrain(20, 20), xz(10.5f, 2.5f));
    const tr_node node = join_as(&self, xz(10.5f, 18), (tr_member_def){.turn_rate = 120});
    tr_vec3 front = xz(0, 1);
    for (int tick = 0; tick < 6 * SECOND; tick++) {
        tr_world_tick(self.world);
        const tr_vec3 now = tr_rotate(tr_node_rotation(self.world, node), xz(0, 1));
        assert_true(tr_dot(front, now) > tr_cos(2.01f));
        front = now;
    }
    assert_vec3_near(front, xz(0, -1), 0.01);
    finish(&self);
}

TEST(a_chaser_stays_in_range_of_a_slower_target) {
    hunt self = begin(open_terrain(60, 10), xz(5, 5));
    const tr_node node = join(&self, 2, 5);
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        tr_node_set_position(self.world, self.target, xz(5 + 2.5f * (float)tick / SECOND, 5));
        tr_world_tick(self.world);
        if (tick < 4 * SECOND) continue;
        assert_int_equal(tr_member_state(self.world, node), TR_AGENT_ARRIVED);
        assert_near(tr_member_speed(self.world, node), 2.5, 0.05);
    }
    assert_true(from_target(&self, node) <= LEAST_RANGE);
    finish(&self);
}

TEST(a_moving_target_is_found_from_across_a_large_map) {
    tr_random random = tr_random_seeded(3);
    hunt self = begin(scattered(&random, 600, 600, 0.02f), xz(0, 0));
    const tr_node node = join_as(&self, xz(5.5f, 5.5f), (tr_member_def){.speed = 30});
    for (int tick = 0; tr_member_state(self.world, node) != TR_AGENT_ARRIVED; tick++) {
        assert_true(tick < 45 * SECOND);
        const float degrees = 0.1f * (float)tick;
        tr_node_set_position(self.world, self.target,
                             xz(550 + 30 * tr_cos(degrees), 550 + 30 * tr_sin(degrees)));
        tr_world_tick(self.world);
    }
    finish(&self);
}

TEST(a_tick_of_any_length_covers_its_ground) {
    hunt self = begin(two_rooms(), xz(30, 3));
    const tr_node node = join(&self, 3, 3);
    advance(self.world, 0);
    assert_at(self.world, node, 3, 0, 3);
    advance(self.world, 12);
    assert_int_equal(tr_member_state(self.world, node), TR_AGENT_ARRIVED);
    finish(&self);
}

TEST(membership_ends_with_the_node_or_the_crowd) {
    hunt self = begin(open_terrain(30, 10), xz(28, 5));
    const tr_node gone = join(&self, 2, 2), removed = join(&self, 2, 5), kept = join(&self, 2, 8);
    tr_node_destroy(self.world, gone);
    const tr_node heir = plain_node(self.world);
    tr_member_remove(self.world, removed);
    tr_member_steer(self.world, gone, xz(1, 0));
    run_ticks(self.world, SECOND);
    assert_at(self.world, heir, 0, 0, 0);
    assert_at(self.world, removed, 2, 0, 5);
    assert_int_equal(tr_member_state(self.world, kept), TR_AGENT_MOVING);

    const tr_vec3 left_at = at(&self, kept);
    tr_crowd_destroy(self.world, self.crowd);
    const tr_crowd next = tr_crowd_create(self.world, self.nav);
    tr_crowd_set_target(self.world, next, self.target, 0);
    tr_member_add(self.world, self.crowd, kept, NULL);
    tr_member_add(self.world, next, removed, NULL);
    tr_crowd_destroy(self.world, self.crowd);
    run_ticks(self.world, SECOND);
    assert_vec3_near(at(&self, kept), left_at, 0);
    assert_near(tr_member_speed(self.world, kept), 0, 0);
    assert_near(tr_member_speed(self.world, removed), 4, 0.01);
    finish(&self);
}

static void run_in_circles(const hunt *self, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        const float degrees = (float)tick;
        tr_node_set_position(self->world, self->target,
                             xz(24 + 4 * tr_cos(degrees), 10 + 4 * tr_sin(degrees)));
        tr_world_tick(self->world);
    }
}

TEST(a_steady_tick_allocates_nothing) {
    hunt self = begin(two_rooms(), xz(28, 10));
    join_block(&self, 2, 2, 10, 15);
    tr_world_tick(self.world);
    const size_t before = allocation_count();
    run_in_circles(&self, 5 * SECOND);
    assert_int_equal(allocation_count(), before);
    finish(&self);
}

TEST(poses_are_the_same_everywhere_and_orders_are_in_the_hash) {
    hunt self = begin(two_rooms(), xz(28, 10));
    join_block(&self, 6, 7, 6, 6);
    run_in_circles(&self, 8 * SECOND);
    tr_hash poses = TR_HASH_START;
    for (int i = 0; i < self.count; i++)
        poses = tr_hash_float(tr_hash_vec3(poses, at(&self, self.members[i])),
                              tr_node_rotation(self.world, self.members[i]).y);
    assert_int_equal(poses, 0xe895bbc4ebf25a15U);
    const uint64_t hash = tr_world_hash(self.world);
    tr_member_hold(self.world, self.members[0]);
    assert_int_not_equal(tr_world_hash(self.world), hash);
    finish(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_is_crossed_in_a_straight_line_at_any_angle),
        cmocka_unit_test(a_lone_member_of_any_width_takes_nearly_the_shortest_way),
        cmocka_unit_test(no_one_enters_a_wall_or_crosses_a_cliff),
        cmocka_unit_test(walls_that_touch_at_corners_let_no_one_through),
        cmocka_unit_test(a_horde_surrounds_the_target_without_jitter_and_comes_to_rest),
        cmocka_unit_test(members_added_in_one_place_spread_out),
        cmocka_unit_test(a_range_is_kept_but_not_through_a_wall),
        cmocka_unit_test(a_horde_files_through_a_door_of_one_cell),
        cmocka_unit_test(a_shut_door_stops_them_and_an_open_one_lets_them_on),
        cmocka_unit_test(they_turn_to_another_door_when_one_shuts),
        cmocka_unit_test(a_door_that_shuts_on_a_member_puts_it_out),
        cmocka_unit_test(the_others_flow_round_those_that_hold),
        cmocka_unit_test(one_that_holds_a_door_bars_it_until_it_goes_on),
        cmocka_unit_test(steered_members_pass_each_other_and_the_target),
        cmocka_unit_test(a_member_turns_no_faster_than_its_rate_and_faces_its_way),
        cmocka_unit_test(a_chaser_stays_in_range_of_a_slower_target),
        cmocka_unit_test(a_moving_target_is_found_from_across_a_large_map),
        cmocka_unit_test(a_tick_of_any_length_covers_its_ground),
        cmocka_unit_test(membership_ends_with_the_node_or_the_crowd),
        cmocka_unit_test(a_steady_tick_allocates_nothing),
        cmocka_unit_test(poses_are_the_same_everywhere_and_orders_are_in_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
