// What the interface's tests share.
#ifndef TEST_UI_SCREEN_H
#define TEST_UI_SCREEN_H

#include "support/test.h"
#include "ui/ui.h"

// Each test gets a fresh interface as `*fixture`.
#define UI_TEST(name) cmocka_unit_test_setup_teardown(name, create_ui, destroy_ui)

static inline int create_ui(void **fixture) {
    tr_error error;
    *fixture = tr_ui_create(&error);
    return *fixture ? 0 : -1;
}

static inline int destroy_ui(void **fixture) {
    tr_ui_destroy(*fixture);
    return 0;
}

// The camera is at the origin and looks along -z.
static inline tr_ui_frame frame_of(int width, int height) {
    return (tr_ui_frame){.view = tr_view_of(&(tr_camera){.fov = 50}, width, height),
                         .settled = true};
}

static inline void show_in(tr_ui *ui, tr_ui_frame frame, void (*declare)(tr_ui *ui)) {
    tr_ui_begin_frame(ui, &frame);
    declare(ui);
    tr_ui_end_frame(ui);
}

static inline void show(tr_ui *ui, void (*declare)(tr_ui *ui)) {
    show_in(ui, frame_of(1280, 720), declare);
}

static inline void button(tr_ui *ui, const char *id) {
    tr_ui_button(ui, id, &(tr_button_def){.text = id});
}

static inline tr_rect rect_of(const tr_ui *ui, const char *id) {
    const tr_ui_item *item = tr_ui_find(ui, id);
    assert_non_null(item);
    return item ? item->rect : (tr_rect){0};
}

static inline tr_vec2 middle_of(const tr_ui *ui, const char *id) {
    const tr_rect rect = rect_of(ui, id);
    return (tr_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline tr_ui_item item_at(const tr_ui *ui, size_t index) {
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(ui, &count);
    assert_true(index < count);
    return items[index];
}

static inline tr_ui_reply click(tr_ui *ui, tr_vec2 pixel) {
    const bool taken = tr_ui_pointer_down(ui, pixel, TR_LEFT).taken;
    const tr_ui_reply reply = tr_ui_pointer_up(ui, pixel, TR_LEFT);
    assert_int_equal(reply.taken, taken);
    return reply;
}

static inline void assert_no_faults(const tr_ui *ui) {
    tr_error fault;
    if (tr_ui_audit(ui, &fault) > 0) fail_msg("%s", fault.text);
}

#endif
