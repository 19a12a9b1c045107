// Slots, tooltips, pagers and labels that keep apart.
#include "ui/screen.h"

#include <string.h>

static void tip(tr_ui *ui, const char *text) {
    if (!tr_ui_tooltip(ui, NULL)) return;
    tr_ui_label(ui, text, NULL);
    tr_ui_end(ui);
}

static void bag(tr_ui *ui) {
    tr_ui_panel(ui, &(tr_box){.modal = true});
    tr_ui_row(ui, NULL);
    tr_ui_slot(ui, "bag.0", &(tr_ui_slot_def){.prefab = "potion", .amount = "3", .number = 7});
    tip(ui, "A potion");
    tr_ui_slot(ui, "bag.1", &(tr_ui_slot_def){.number = TR_MAX_SLOT_NUMBER});
    tip(ui, "Nothing");
    tr_ui_slot(ui, "bag.2", &(tr_ui_slot_def){.icon = TR_ICON_SWORD});
    tr_ui_end(ui);
    tr_ui_pager(ui, "page", 0, 3);
    tr_ui_pager(ui, "lone", 0, 1);
    tr_ui_end(ui);
}

static bool shows(tr_ui *ui, const char *text) {
    show(ui, bag);
    assert_no_faults(ui);
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(ui, &count);
    while (count > 0 && strcmp(items[count - 1].text, text) != 0) count--;
    return count > 0;
}

static tr_ui_reply drag(tr_ui *ui, const char *id, tr_vec2 to) {
    assert_false(tr_ui_pointer_down(ui, middle_of(ui, id), TR_LEFT).commanded);
    assert_false(tr_ui_pointer_move(ui, to).commanded);
    show(ui, bag);
    return tr_ui_pointer_up(ui, to, TR_LEFT);
}

TEST(a_slot_is_pressed_and_right_clicked) {
    tr_ui *ui = *fixture;
    show(ui, bag);
    tr_ui_reply reply = click(ui, middle_of(ui, "bag.1"));
    assert_string_equal(reply.command.command, "bag");
    assert_int_equal(reply.command.amount, 1);
    reply = tr_ui_pointer_down(ui, middle_of(ui, "bag.0"), TR_RIGHT);
    assert_string_equal(reply.command.command, TR_SLOT_CLICKED);
    assert_int_equal(reply.command.amount, 7);
    assert_false(tr_ui_pointer_up(ui, middle_of(ui, "bag.0"), TR_RIGHT).commanded);
    assert_false(tr_ui_pointer_down(ui, middle_of(ui, "bag.2"), TR_RIGHT).commanded);
}

TEST(a_drag_sends_one_command_with_both_ends) {
    tr_ui *ui = *fixture;
    show(ui, bag);
    tr_ui_reply reply = drag(ui, "bag.0", middle_of(ui, "bag.1"));
    assert_string_equal(reply.command.command, TR_SLOT_DRAGGED);
    assert_int_equal(tr_dragged_from(reply.command.amount), 7);
    assert_int_equal(tr_dragged_to(reply.command.amount), TR_MAX_SLOT_NUMBER);
    reply = drag(ui, "bag.0", (tr_vec2){5, 5});
    assert_true(reply.commanded && tr_dragged_to(reply.command.amount) == 0);

    assert_false(drag(ui, "bag.0", middle_of(ui, "page")).commanded);
    assert_false(drag(ui, "bag.0", middle_of(ui, "bag.2")).commanded);
    assert_false(drag(ui, "bag.1", middle_of(ui, "bag.0")).commanded); // it is empty
}

static int portraits_drawn(tr_ui *ui) {
    const tr_draw_list list = tr_ui_draw(ui);
    int count = 0;
    for (size_t i = 0; i < list.count; i++) count += list.quads[i].prefab != NULL;
    return count;
}

TEST(what_is_dragged_follows_the_pointer_until_the_press_is_cancelled) {
    tr_ui *ui = *fixture;
    show(ui, bag);
    tr_ui_pointer_down(ui, middle_of(ui, "bag.0"), TR_LEFT);
    assert_int_equal(portraits_drawn(ui), 1);
    tr_ui_pointer_move(ui, (tr_vec2){100, 100});
    assert_int_equal(portraits_drawn(ui), 2);
    tr_ui_cancel_press(ui);
    assert_int_equal(portraits_drawn(ui), 1);
    assert_false(tr_ui_pointer_up(ui, (tr_vec2){100, 100}, TR_LEFT).commanded);
}

TEST(a_tooltip_follows_the_pointer_or_the_focus_and_takes_no_clicks) {
    tr_ui *ui = *fixture;
    assert_false(shows(ui, "A potion"));
    const tr_rect page = rect_of(ui, "page");
    tr_ui_pointer_move(ui, middle_of(ui, "bag.0"));
    assert_true(shows(ui, "A potion") && !shows(ui, "Nothing"));
    assert_near(rect_of(ui, "page").y, page.y, 0);
    assert_int_equal(click(ui, middle_of(ui, "bag.1")).command.amount, 1); // under the tooltip
    tr_ui_pointer_leave(ui);
    assert_false(shows(ui, "A potion"));
    tr_ui_key_down(ui, TR_KEY_RIGHT, false);
    tr_ui_key_down(ui, TR_KEY_RIGHT, false);
    assert_true(shows(ui, "Nothing") && !shows(ui, "A potion"));
}

TEST(a_pager_turns_by_its_arrows_and_by_the_wheel_over_its_box) {
    tr_ui *ui = *fixture;
    show(ui, bag);
    assert_null(tr_ui_find(ui, "lone"));
    assert_string_equal(tr_ui_find(ui, "page")->text, "1 / 3");
    assert_int_equal(click(ui, middle_of(ui, "page.more")).command.amount, 1);
    assert_int_equal(tr_ui_wheel(ui, middle_of(ui, "bag.0"), -1).command.amount, 1);
    assert_false(tr_ui_wheel(ui, middle_of(ui, "bag.0"), 1).commanded);
    assert_false(tr_ui_wheel(ui, (tr_vec2){5, 5}, -1).commanded);
}

enum { LABELS = 40 };

static void heap(tr_ui *ui) {
    for (int i = 0; i < LABELS; i++) {
        const tr_vec2 pixel = {600 + 9 * (float)(i % 5), 400 + 7 * (float)(i % 3)};
        tr_ui_column(ui, &(tr_box){.pixel = &pixel, .anchor = TR_TOP, .apart = true});
        tr_ui_button(ui, tr_ui_format(ui, "loot.%d", i),
                     &(tr_button_def){"Old sword", .look = TR_TAG});
        tr_ui_end(ui);
    }
}

TEST(labels_that_keep_apart_can_each_be_clicked_and_never_take_the_focus) {
    tr_ui *ui = *fixture;
    show(ui, heap);
    assert_no_faults(ui);
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(ui, &count);
    assert_in_range(count, 10, LABELS - 1); // the rest would leave the window
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(click(ui, middle_of(ui, items[i].id)).command.amount, i);
        if (i > 0) assert_true(items[i].rect.y + items[i].rect.height <= items[i - 1].rect.y);
    }
    assert_false(tr_ui_key_down(ui, TR_KEY_TAB, false).taken);
}

static void patches(tr_ui *ui) {
    tr_ui_curtain(ui, 0.5f, 1);
    tr_ui_canvas(ui, 100, 100);
    for (int i = 0; i < 7; i++)
        tr_ui_patch(ui, (tr_vec2){(float)i / 7, 0}, (tr_vec2){(float)(i + 1) / 7, 1}, NULL);
}

TEST(patches_meet_on_whole_pixels_over_the_curtain) {
    tr_ui *ui = *fixture;
    show(ui, patches);
    const tr_draw_list list = tr_ui_draw(ui);
    assert_int_equal(list.count, 3 + 7);
    assert_near(list.quads[0].top.a, 0.5, 0);
    assert_near(list.quads[2].rect.y + list.quads[2].rect.height, 720, 0);
    for (size_t i = 4; i < list.count; i++)
        assert_near(list.quads[i].rect.x, list.quads[i - 1].rect.x + list.quads[i - 1].rect.width,
                    0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UI_TEST(a_slot_is_pressed_and_right_clicked),
        UI_TEST(a_drag_sends_one_command_with_both_ends),
        UI_TEST(what_is_dragged_follows_the_pointer_until_the_press_is_cancelled),
        UI_TEST(a_tooltip_follows_the_pointer_or_the_focus_and_takes_no_clicks),
        UI_TEST(a_pager_turns_by_its_arrows_and_by_the_wheel_over_its_box),
        UI_TEST(labels_that_keep_apart_can_each_be_clicked_and_never_take_the_focus),
        UI_TEST(patches_meet_on_whole_pixels_over_the_curtain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
