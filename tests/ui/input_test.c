#include "screen.h"

#include <limits.h>

static const tr_vec2 sky = {900, 100};

static void hud(tr_ui *ui) {
    tr_ui_text(ui, "Score %d", 10);
    tr_ui_strip(ui, &(tr_box){.anchor = TR_BOTTOM});
    tr_ui_button(ui, "go", &(tr_button_def){.text = "Go", .look = TR_PRIMARY});
    tr_ui_button(ui, "undo", &(tr_button_def){.text = "Undo", .key = 'u', .disabled = true});
    tr_ui_button(ui, "level.12", &(tr_button_def){.text = "12", .key = 'l'});
    tr_ui_end(ui);
}

static void settings(tr_ui *ui) {
    hud(ui);
    tr_ui_panel(ui, &(tr_box){.modal = true});
    TR_UI_CHOICE(ui, "mode", 0, "Easy", "Hard");
    tr_ui_stepper(ui, "seats", 2, 2, 6);
    tr_ui_slider(ui, "volume", 50, 0, 100);
    tr_ui_toggle(ui, "shake", true);
    tr_ui_row(ui, NULL);
    button(ui, "back");
    tr_ui_button(ui, "done", &(tr_button_def){.text = "Done", .look = TR_PRIMARY});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void assert_sends(tr_ui_reply reply, const char *command, int value) {
    assert_true(reply.taken && reply.commanded);
    assert_int_equal(reply.command.kind, TR_INPUT_COMMAND);
    assert_string_equal(reply.command.command, command);
    assert_int_equal(reply.command.amount, value);
}

static void assert_swallowed(tr_ui_reply reply) { assert_true(reply.taken && !reply.commanded); }
static void assert_passed_on(tr_ui_reply reply) { assert_false(reply.taken || reply.commanded); }

static tr_ui_reply press(tr_ui *ui, const char *id) { return click(ui, middle_of(ui, id)); }
static tr_ui_reply key(tr_ui *ui, tr_key which) { return tr_ui_key_down(ui, which, false); }

TEST(each_widget_sends_its_command) {
    tr_ui *ui = *fixture;
    show(ui, hud);
    assert_sends(press(ui, "go"), "go", 0);
    assert_sends(press(ui, "level.12"), "level", 12);
    assert_swallowed(press(ui, "undo"));
    show(ui, settings);
    assert_sends(press(ui, "mode.1"), "mode", 1);
    assert_sends(press(ui, "seats.more"), "seats", 3);
    assert_swallowed(press(ui, "seats.less"));
    assert_swallowed(press(ui, "seats"));
    assert_sends(press(ui, "shake"), "shake", 0);
    assert_string_equal(tr_ui_find(ui, "mode")->text, "Easy");
    assert_false(tr_ui_find(ui, "seats.less")->enabled);
}

TEST(panels_and_dimmers_block_but_texts_do_not) {
    tr_ui *ui = *fixture;
    assert_passed_on(click(ui, sky)); // before any frame
    show(ui, hud);
    const tr_rect score = item_at(ui, 0).rect;
    const tr_vec2 go = middle_of(ui, "go"), padding = {rect_of(ui, "go").x - 5, go.y};
    assert_passed_on(click(ui, (tr_vec2){score.x + 5, score.y + 5}));
    assert_swallowed(click(ui, padding));
    assert_swallowed(tr_ui_pointer_down(ui, go, TR_RIGHT));
    assert_swallowed(tr_ui_pointer_up(ui, go, TR_RIGHT));
    assert_false(tr_ui_covers(ui, sky));

    show(ui, settings);
    assert_true(tr_ui_covers(ui, sky));
    assert_swallowed(click(ui, go));
    assert_null(tr_ui_find(ui, "go"));
    assert_passed_on(key(ui, 'l'));
}

TEST(a_press_belongs_to_where_it_began) {
    tr_ui *ui = *fixture;
    show(ui, hud);
    const tr_vec2 go = middle_of(ui, "go");
    assert_swallowed(tr_ui_pointer_down(ui, go, TR_LEFT));
    assert_swallowed(tr_ui_pointer_move(ui, sky));
    assert_swallowed(tr_ui_pointer_up(ui, middle_of(ui, "level.12"), TR_LEFT));

    assert_passed_on(tr_ui_pointer_down(ui, sky, TR_LEFT));
    assert_passed_on(tr_ui_pointer_move(ui, go));
    assert_passed_on(tr_ui_pointer_up(ui, go, TR_LEFT));
    assert_swallowed(tr_ui_pointer_move(ui, go));

    tr_ui_pointer_down(ui, go, TR_LEFT);
    show(ui, hud);
    assert_sends(tr_ui_pointer_up(ui, go, TR_LEFT), "go", 0);
}

TEST(a_press_ends_when_cancelled_or_when_its_widget_goes) {
    tr_ui *ui = *fixture;
    show(ui, hud);
    const tr_vec2 go = middle_of(ui, "go");
    tr_ui_pointer_down(ui, go, TR_LEFT);
    tr_ui_cancel_press(ui);
    assert_false(tr_ui_pointer_up(ui, go, TR_LEFT).commanded);

    tr_ui_pointer_down(ui, go, TR_LEFT);
    show(ui, settings);
    show(ui, hud);
    assert_swallowed(tr_ui_pointer_up(ui, go, TR_LEFT));
}

static void widest_slider(tr_ui *ui) { tr_ui_slider(ui, "any", INT_MAX, INT_MIN, INT_MAX); }

TEST(a_slider_follows_a_drag_and_stops_at_its_ends) {
    tr_ui *ui = *fixture;
    show(ui, settings);
    const tr_vec2 start = {rect_of(ui, "volume").x + 1, middle_of(ui, "volume").y};
    assert_sends(tr_ui_pointer_down(ui, start, TR_LEFT), "volume", 0);
    assert_sends(tr_ui_pointer_move(ui, middle_of(ui, "volume")), "volume", 50);
    assert_sends(tr_ui_pointer_move(ui, (tr_vec2){5000, 0}), "volume", 100);
    assert_swallowed(tr_ui_pointer_up(ui, (tr_vec2){6000, 0}, TR_LEFT));
    assert_swallowed(tr_ui_pointer_move(ui, start));

    show(ui, widest_slider);
    tr_ui_pointer_down(ui, middle_of(ui, "any"), TR_LEFT);
    assert_sends(tr_ui_pointer_up(ui, (tr_vec2){0, 0}, TR_LEFT), "any", INT_MIN);
}

TEST(with_no_menu_the_game_keeps_the_arrows_and_space) {
    tr_ui *ui = *fixture;
    show(ui, hud);
    assert_sends(key(ui, TR_KEY_ENTER), "go", 0);
    assert_sends(key(ui, 'l'), "level", 12);
    assert_swallowed(key(ui, TR_KEY_TAB));
    assert_swallowed(key(ui, TR_KEY_TAB)); // over the disabled button
    const tr_key unused[] = {TR_KEY_SPACE, TR_KEY_LEFT, TR_KEY_UP, TR_KEY_ESCAPE, 'u', TR_KEY_NONE};
    for (size_t i = 0; i < TR_COUNT(unused); i++) assert_passed_on(key(ui, unused[i]));
    assert_sends(key(ui, TR_KEY_ENTER), "level", 12);
    click(ui, sky); // drops the focus
    assert_sends(key(ui, TR_KEY_ENTER), "go", 0);
}

TEST(a_menu_is_worked_by_keys_alone) {
    tr_ui *ui = *fixture;
    show(ui, settings);
    assert_passed_on(key(ui, TR_KEY_SPACE));
    assert_swallowed(key(ui, TR_KEY_DOWN)); // starts at the primary button
    assert_sends(key(ui, TR_KEY_SPACE), "done", 0);
    key(ui, TR_KEY_LEFT);
    assert_sends(key(ui, TR_KEY_ENTER), "back", 0);
    key(ui, TR_KEY_UP);
    assert_sends(key(ui, TR_KEY_ENTER), "shake", 0);
    key(ui, TR_KEY_UP);
    assert_sends(key(ui, TR_KEY_LEFT), "volume", 45);
    key(ui, TR_KEY_UP);
    show(ui, settings);
    assert_swallowed(key(ui, TR_KEY_LEFT));
    assert_sends(key(ui, TR_KEY_RIGHT), "seats", 3);
    tr_ui_key_down(ui, TR_KEY_TAB, true);
    assert_sends(key(ui, TR_KEY_RIGHT), "mode", 1);
    tr_ui_key_down(ui, TR_KEY_TAB, true); // goes round, and not under the dimmer
    assert_sends(key(ui, TR_KEY_SPACE), "done", 0);

    show(ui, hud);
    assert_sends(key(ui, TR_KEY_ENTER), "go", 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UI_TEST(each_widget_sends_its_command),
        UI_TEST(panels_and_dimmers_block_but_texts_do_not),
        UI_TEST(a_press_belongs_to_where_it_began),
        UI_TEST(a_press_ends_when_cancelled_or_when_its_widget_goes),
        UI_TEST(a_slider_follows_a_drag_and_stops_at_its_ends),
        UI_TEST(with_no_menu_the_game_keeps_the_arrows_and_space),
        UI_TEST(a_menu_is_worked_by_keys_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
