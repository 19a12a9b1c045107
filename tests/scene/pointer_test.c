#include "support/test.h"

#include "scene/pick/pointer.h"
#include "scene/pick/sight.h"

#include <troupe/controls.h>

static const tr_camera camera = {.position = {0, 0, 10}};

// From the camera, through a point of the plane z = 0.
static tr_input at(tr_input_kind kind, float x, float y, float moment) {
    const tr_ray ray = {camera.position, tr_normalize(tr_v3(x, y, -10))};
    return (tr_input){.kind = kind, .ray = ray, .moment = moment};
}

#define FEED(world, ...)                                              \
    tr_world_advance(world, TR_TICK, (const tr_input[]){__VA_ARGS__}, \
                     TR_COUNT(((const tr_input[]){__VA_ARGS__})))

static const tr_input up = {.kind = TR_INPUT_UP};

static tr_node ball_at(tr_world *world, tr_vec3 position, float size) {
    return tr_node_create(world, &(tr_node_def){.shape = TR_SPHERE,
                                                .position = position,
                                                .size = {size, size, size},
                                                .pickable = true});
}

TEST(every_click_in_a_tick_counts_though_it_is_released_in_it) {
    tr_world *world = tr_world_create(NULL);
    const tr_node left = ball_at(world, tr_v3(-2, 0, 0), 1),
                  group = tr_node_create(world, &(tr_node_def){0});
    const tr_node right = ball_at(world, tr_v3(2, 0, 0), 1),
                  top = ball_at(world, tr_v3(0, 2, 0), 1);
    tr_node_set_parent(world, right, group);
    tr_input other_button = at(TR_INPUT_DOWN, 0, 2, 1);
    other_button.button = TR_RIGHT;
    FEED(world, at(TR_INPUT_DOWN, 2, 0, 1), up, at(TR_INPUT_DOWN, 0, 0, 1), up,
         at(TR_INPUT_DOWN, -2, 0, 1), up, other_button);

    size_t count = 0;
    const tr_click *clicks = tr_clicks(world, &count);
    assert_int_equal(count, 4);
    assert_true(tr_node_is(clicks[0].hit.node, right) && !clicks[1].hit.node.slot);
    assert_true(tr_node_is(clicks[2].hit.node, left) && clicks[3].button == TR_RIGHT);
    assert_true(tr_clicked(world, left) && tr_clicked(world, right) && tr_clicked(world, group));
    assert_false(tr_clicked(world, top));

    tr_world_tick(world);
    assert_false(tr_clicked(world, left));
    assert_true(tr_node_is(tr_hovered(world), top));
    FEED(world, {.kind = TR_INPUT_LEAVE});
    assert_int_equal(tr_hovered(world).slot, 0);
    tr_world_destroy(world);
}

static void count_clicks(tr_world *world, void *state) { tr_clicks(world, state); }

TEST(a_click_counts_in_a_world_with_no_colliders) {
    size_t count = 0;
    tr_world *world = tr_world_create(&(tr_world_def){.state = &count, .tick = count_clicks});
    FEED(world, at(TR_INPUT_DOWN, 0, 0, 1));
    assert_int_equal(count, 1);
    tr_world_destroy(world);
}

TEST(the_pointer_finds_a_level_plane_only_ahead_of_it) {
    tr_world *world = tr_world_create(NULL);
    tr_vec3 point = {0};
    assert_false(tr_pointer_at_height(world, -2, &point));
    FEED(world, at(TR_INPUT_MOVE, 3, -1, 1));
    assert_true(tr_pointer_at_height(world, -2, &point));
    assert_false(tr_pointer_at_height(world, 2, &point));
    FEED(world, at(TR_INPUT_MOVE, 3, 0, 1));
    for (int height = -1; height <= 1; height++)
        assert_false(tr_pointer_at_height(world, (float)height, &point));
    assert_vec3_near(point, tr_v3(6, -2, -10), 1e-4);
    tr_world_destroy(world);
}

static void fly_right(tr_world *world, void *state) {
    tr_node_set_position(world, *(tr_node *)state, tr_v3(2 * (float)tr_world_ticks(world), 0, 0));
}

// The carrier is at x = 8 after four ticks, so it was drawn at 6 + 2 * moment.
static bool hits_moving_ball(float x, float moment) {
    tr_node carrier;
    tr_world *world = tr_world_create(&(tr_world_def){.state = &carrier, .tick = fly_right});
    carrier = tr_node_create(world, &(tr_node_def){0});
    tr_node_set_parent(world, ball_at(world, tr_v3(0, 0, 0), 0.5f), carrier);
    for (int i = 0; i < 4; i++) tr_world_tick(world);
    FEED(world, at(TR_INPUT_DOWN, x, 0, moment));
    const bool clicked = tr_clicked(world, carrier);
    tr_world_destroy(world);
    return clicked;
}

TEST(a_click_on_a_moving_thing_hits_what_was_on_the_screen) {
    const float moments[] = {1, 0.5f, 0, -2.5f};
    for (size_t seen = 0; seen < TR_COUNT(moments); seen++)
        for (size_t given = 0; given < TR_COUNT(moments); given++)
            assert_int_equal(hits_moving_ball(6 + 2 * moments[seen], moments[given]),
                             seen == given);
}

TEST(the_pointer_passes_through_what_was_not_drawn) {
    tr_world *world = tr_world_create(NULL);
    const tr_node old = ball_at(world, tr_v3(0, 0, 0), 1);
    for (int i = 0; i < 5; i++) tr_world_tick(world);
    const tr_node fresh = ball_at(world, tr_v3(0, 0, 2), 1);
    FEED(world, at(TR_INPUT_DOWN, 0, 0, -0.5f), up);
    assert_true(tr_clicked(world, old));
    FEED(world, at(TR_INPUT_DOWN, 0, 0, -0.5f), up);
    assert_true(tr_clicked(world, fresh));

    tr_node_set_parent(world, fresh, tr_node_create(world, &(tr_node_def){.hidden = true}));
    FEED(world, at(TR_INPUT_DOWN, 0, 0, 1), up);
    assert_true(tr_clicked(world, old) && !tr_clicked(world, fresh));
    tr_world_destroy(world);
}

TEST(a_small_target_gets_a_least_size_but_a_true_hit_wins) {
    tr_world *world = tr_world_create(NULL);
    const tr_node speck = ball_at(world, tr_v3(0, 0, 0), 0.01f);
    const tr_node wall = ball_at(world, tr_v3(1.1f, 0, -1), 2);
    tr_pointer_set(world, &(tr_pointer_def){.min_angle = 2}); // 0.175 m to each side
    FEED(world, at(TR_INPUT_DOWN, -0.17f, 0, 1), up);
    assert_true(tr_clicked(world, speck));
    FEED(world, at(TR_INPUT_DOWN, -0.18f, 0, 1), up);
    assert_false(tr_clicked(world, speck));
    FEED(world, at(TR_INPUT_DOWN, 0.15f, 0, 1), up);
    assert_true(tr_clicked(world, wall) && !tr_clicked(world, speck));
    tr_world_destroy(world);
}

static size_t swiped_count(const tr_world *world) {
    size_t count = 0;
    tr_swiped(world, &count);
    return count;
}

TEST(a_swipe_cuts_all_that_it_crosses_however_fast) {
    tr_world *world = tr_world_create(NULL);
    const tr_node last = ball_at(world, tr_v3(40, 0, -50), 0.1f);
    const tr_node first = ball_at(world, tr_v3(-5, 0.2f, 0), 0.5f);
    const tr_node middle = ball_at(world, tr_v3(0, 0, 3), 0.02f);
    ball_at(world, tr_v3(1, 0.3f, 0), 0.5f); // just above
    ball_at(world, tr_v3(10, 0, 0), 0.5f);   // past the end
    ball_at(world, tr_v3(0, 0, 12), 0.5f);   // behind the eye
    FEED(world, at(TR_INPUT_MOVE, 9, 0, 1), at(TR_INPUT_MOVE, -9, 0, 1),
         at(TR_INPUT_DOWN, -9, 0, 1));
    assert_int_equal(swiped_count(world), 0);

    FEED(world, at(TR_INPUT_MOVE, 9, 0, 1), at(TR_INPUT_MOVE, -9, 0, 1));
    size_t count = 0;
    const tr_node *swiped = tr_swiped(world, &count);
    assert_int_equal(count, 3);
    assert_true(tr_node_is(swiped[0], first) && tr_node_is(swiped[1], middle) &&
                tr_node_is(swiped[2], last));

    FEED(world, {.kind = TR_INPUT_LEAVE}, at(TR_INPUT_MOVE, 9, 0, 1), up,
         at(TR_INPUT_MOVE, -9, 0, 1));
    assert_int_equal(swiped_count(world), 0);
    FEED(world, at(TR_INPUT_DOWN, -5, 0.2f, 1), up);
    assert_int_equal(swiped_count(world), 1);
    tr_world_destroy(world);
}

static bool click_hits(tr_world *world, const tr_view *view, tr_vec2 pixel, tr_node node) {
    FEED(world, {.kind = TR_INPUT_DOWN, .ray = tr_view_ray(view, pixel), .moment = 1}, up);
    return tr_clicked(world, node);
}

TEST(aim_finds_a_pixel_whenever_there_is_one) {
    const tr_view view = tr_view_of(&camera, 64, 48);
    tr_random random = tr_random_seeded(1);
    tr_world *world = tr_world_create(NULL);
    tr_node balls[60];
    for (size_t i = 0; i < TR_COUNT(balls); i++) {
        const tr_vec3 place = tr_mul(tr_random_direction(&random), tr_v3(7, 5, 6));
        balls[i] = ball_at(world, place, tr_random_float(&random, 0.3f, 4));
    }
    bool shows[TR_COUNT(balls) + 1] = {0};
    for (int y = 0; y < 48; y++)
        for (int x = 0; x < 64; x++) {
            tr_hit hit;
            tr_raycast(world, tr_view_ray(&view, (tr_vec2){(float)x, (float)y}), 99, NULL, &hit);
            shows[tr_node_id(world, hit.node)] = true;
        }
    int found = 0;
    for (size_t i = 0; i < TR_COUNT(balls); i++) {
        tr_vec2 pixel;
        assert_int_equal(tr_aim(world, &view, balls[i], &pixel), shows[i + 1]);
        if (!shows[i + 1]) continue;
        assert_true(pixel.x == floorf(pixel.x) && pixel.y == floorf(pixel.y));
        assert_true(click_hits(world, &view, pixel, balls[i]));
        found++;
    }
    assert_in_range(found, 10, 55);
    tr_world_destroy(world);
}

static bool left_of(const void *edge, tr_vec2 pixel) { return pixel.x < *(const float *)edge; }

static bool aim_right_of(float edge, tr_world *world, const tr_view *view, tr_node node,
                         tr_vec2 *pixel) {
    const tr_aimer aimer = {.world = world, .view = view, .covered = left_of, .data = &edge};
    return tr_aimer_find(&aimer, node, pixel);
}

TEST(aim_takes_the_centre_unless_the_interface_covers_it) {
    const tr_view view = tr_view_of(&camera, 1280, 720);
    tr_world *world = tr_world_create(NULL);
    const tr_node group = tr_node_create(world, &(tr_node_def){.position = {50, 0, 0}});
    tr_node_set_parent(world, ball_at(world, tr_v3(0, 0, 0), 2), group);
    tr_vec2 pixel;
    assert_true(tr_aim(world, &view, group, &pixel) && pixel.x == 640 && pixel.y == 360);
    assert_true(aim_right_of(710, world, &view, group, &pixel));
    assert_true(pixel.x >= 710 && click_hits(world, &view, pixel, group));
    assert_false(aim_right_of(730, world, &view, group, &pixel));
    tr_node_destroy(world, group);
    assert_false(tr_aim(world, &view, group, &pixel));
    tr_world_destroy(world);
}

static bool count_try(const void *counter, tr_vec2 pixel) {
    (void)pixel;
    ++**(int *const *)counter;
    return false;
}

TEST(aiming_at_a_hidden_crowd_tries_no_pixel_twice) {
    const tr_view view = tr_view_of(&camera, 64, 48);
    tr_world *world = tr_world_create(NULL);
    const tr_node cover = ball_at(world, tr_v3(0, 0, 0), 6);
    tr_node hidden[200];
    for (size_t i = 0; i < TR_COUNT(hidden); i++) hidden[i] = ball_at(world, tr_v3(0, 0, 0), 5);
    int tries = 0;
    int *const counter = &tries;
    tr_map struck = {0};
    const tr_aimer aimer = {
        .world = world, .view = &view, .covered = count_try, .data = &counter, .struck = &struck};
    tr_vec2 pixel;
    for (size_t i = 0; i < TR_COUNT(hidden); i++)
        assert_false(tr_aimer_find(&aimer, hidden[i], &pixel));
    assert_true(tr_aimer_find(&aimer, cover, &pixel) && click_hits(world, &view, pixel, cover));
    assert_in_range(tries, 100, 64 * 48);
    tr_map_free(&struck);
    tr_world_destroy(world);
}

// In the second world the balls have a parent that never rests, so none can be ruled out unseen.
TEST(culling_hides_nothing_that_a_look_at_every_collider_would_find) {
    tr_world *worlds[2] = {tr_world_create(NULL), tr_world_create(NULL)};
    const tr_node root = tr_node_create(worlds[1], &(tr_node_def){0});
    tr_node_create(worlds[0], &(tr_node_def){0});
    tr_random random = tr_random_seeded(1);
    tr_node balls[300]; // the same in both
    for (size_t i = 0; i < TR_COUNT(balls); i++) {
        const tr_vec3 place = tr_scale(tr_random_direction(&random), 8);
        for (int w = 0; w < 2; w++) balls[i] = ball_at(worlds[w], place, 0.5f);
        tr_node_set_parent(worlds[1], balls[i], root);
    }
    tr_ranking crossed[2] = {0};
    uint32_t found = 0;
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 6; i++) tr_world_tick(worlds[i % 2]);
        tr_node_set_position(worlds[1], root, tr_v3(0, 0, 0));
        for (size_t i = 0; i < (round % 5 ? 15 : TR_COUNT(balls)); i++) {
            const tr_vec3 place = tr_add(tr_scale(tr_node_position(worlds[0], balls[i]), 0.99f),
                                         tr_random_direction(&random));
            for (int w = 0; w < 2; w++) tr_node_set_position(worlds[w], balls[i], place);
        }
        const float x = tr_random_float(&random, -6, 6), y = tr_random_float(&random, -6, 6);
        const float moment = tr_random_float(&random, -1, 0.9f);
        tr_ray from = at(TR_INPUT_MOVE, x + (float)(round % 7), y, 1).ray;
        from.origin.x += (float)(round % 3) / 4;
        const tr_ray to = at(TR_INPUT_MOVE, x, y, 1).ray;
        tr_node hits[2];
        for (int w = 0; w < 2; w++) {
            const tr_pointer_def def = {.min_angle = round % 2 ? 5 : 0};
            const tr_sight sight = tr_sight_at(worlds[w], &def, moment);
            hits[w] = tr_sight_pick(&sight, to).node;
            tr_sight_sweep(&sight, from, to, &crossed[w]);
        }
        assert_true(tr_node_is(hits[0], hits[1]));
        assert_int_equal(crossed[0].count, crossed[1].count);
        found += crossed[0].count + (hits[0].slot != 0);
    }
    assert_true(found > 200);
    for (int w = 0; w < 2; w++) {
        free(crossed[w].items);
        tr_world_destroy(worlds[w]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_click_in_a_tick_counts_though_it_is_released_in_it),
        cmocka_unit_test(a_click_counts_in_a_world_with_no_colliders),
        cmocka_unit_test(the_pointer_finds_a_level_plane_only_ahead_of_it),
        cmocka_unit_test(a_click_on_a_moving_thing_hits_what_was_on_the_screen),
        cmocka_unit_test(the_pointer_passes_through_what_was_not_drawn),
        cmocka_unit_test(a_small_target_gets_a_least_size_but_a_true_hit_wins),
        cmocka_unit_test(a_swipe_cuts_all_that_it_crosses_however_fast),
        cmocka_unit_test(aim_finds_a_pixel_whenever_there_is_one),
        cmocka_unit_test(aim_takes_the_centre_unless_the_interface_covers_it),
        cmocka_unit_test(aiming_at_a_hidden_crowd_tries_no_pixel_twice),
        cmocka_unit_test(culling_hides_nothing_that_a_look_at_every_collider_would_find),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
