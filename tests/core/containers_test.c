#include "support/test.h"

#include "core/names.h"

#include <stdio.h>
#include <troupe/error.h>
#include <troupe/random.h>

TEST(a_map_behaves_like_an_array) {
    enum { KEYS = 300 };
    uint32_t expected[KEYS] = {0};
    tr_map map = {0};
    tr_random random = tr_random_seeded(3);
    for (int i = 0; i < 20000; i++) {
        const int key = tr_random_int(&random, 0, KEYS - 1);
        expected[key] = (uint32_t)tr_random_int(&random, 0, 2);
        tr_map_set(&map, (uint64_t)key << 20, expected[key]);
        const int probe = tr_random_int(&random, 0, KEYS - 1);
        assert_int_equal(tr_map_get(&map, (uint64_t)probe << 20), expected[probe]);
    }
    tr_map_free(&map);
}

TEST(names_are_numbered_once_and_copied) {
    tr_names names = {0};
    for (int pass = 0; pass < 2; pass++)
        for (uint32_t i = 1; i <= 1000; i++) {
            char text[16];
            snprintf(text, sizeof text, "名%u", i);
            assert_int_equal(tr_names_add(&names, text), i);
        }
    assert_string_equal(tr_names_text(&names, 7), "名7");
    assert_int_equal(tr_names_find(&names, "other"), 0);
    assert_int_equal(tr_names_add(&names, ""), 0);
    tr_names_free(&names);
}

TEST(a_reset_arena_soon_stops_allocating) {
    tr_arena arena = {0};
    size_t before = 0;
    for (int pass = 0; pass < 4; pass++) {
        before = allocation_count();
        tr_arena_reset(&arena);
        for (int i = 0; i < 1000; i++) {
            char *room = tr_arena_allocate(&arena, 100, 1);
            assert_int_equal(room[99], 0);
            room[99] = 1;
        }
        if (pass == 0) assert_true(allocation_count() > before);
    }
    assert_int_equal(allocation_count(), before);
    tr_arena_free(&arena);
}

TEST(an_error_is_one_line_and_can_quote_itself) {
    tr_error error;
    assert_false(tr_fail(&error, "no '%s'; fix it", "a\nb%n"));
    assert_false(tr_fail_at(&error, "x.yaml", 3, "%s", error.text));
    assert_string_equal(error.text, "x.yaml:3: no 'a b%n'; fix it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_behaves_like_an_array),
        cmocka_unit_test(names_are_numbered_once_and_copied),
        cmocka_unit_test(a_reset_arena_soon_stops_allocating),
        cmocka_unit_test(an_error_is_one_line_and_can_quote_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
