#include "platform/window.h"
#include "support/test.h"

#include <stdlib.h>

static void assert_only_offscreen_opens(void) {
    tr_error error;
    assert_null(tr_window_open(&(tr_window_def){.title = "Test"}, &error));
    assert_contains(error.text, "no display");

    tr_window *window = tr_window_open(&(tr_window_def){.offscreen = true}, &error);
    assert_non_null(window);
    assert_int_equal(tr_window_pixels(window).width, 1280);
    assert_int_equal(tr_window_points(window).height, 720);
    tr_window_close(window);
}

TEST(with_no_display_a_window_is_refused_and_not_left_invisible) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    assert_only_offscreen_opens();
    setenv("DISPLAY", "not a display", true);
    assert_only_offscreen_opens();
    setenv("SDL_VIDEODRIVER", "dummy", true);
    assert_only_offscreen_opens();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_display_a_window_is_refused_and_not_left_invisible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
