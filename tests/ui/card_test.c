// Cards, pictures, captions, the cues for sounds, and easing out.
#include "ui/screen.h"

#include <string.h>

static void levels(tr_ui *ui) {
    tr_ui_row(ui, NULL);
    for (int level = 1; level <= 3; level++) {
        tr_ui_card(ui, tr_ui_format(ui, "level.%d", level), &(tr_card_def){.disabled = level == 3});
        tr_ui_picture(ui, "map.png", 120, 40);
        tr_ui_panel(ui, NULL);
        tr_ui_text(ui, "Level %d", level);
        tr_ui_end(ui);
        if (level == 1) tr_ui_pips(ui, TR_ICON_STAR, 1, 3, NULL);
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
}

static void nothing(tr_ui *ui) { (void)ui; }

static tr_rect first_picture(tr_ui *ui) {
    const tr_draw_list list = tr_ui_draw(ui);
    for (size_t i = 0; i < list.count; i++)
        if (list.quads[i].image && strcmp(list.quads[i].image, "map.png") == 0)
            return list.quads[i].rect;
    return (tr_rect){0};
}

TEST(a_card_is_one_button_for_the_pointer_and_the_keys) {
    tr_ui *ui = *fixture;
    show(ui, levels);
    assert_no_faults(ui);
    assert_string_equal(tr_ui_find(ui, "level.2")->text, "Level 2");
    assert_near(rect_of(ui, "level.2").height, rect_of(ui, "level.1").height, 0);
    const tr_ui_reply reply = click(ui, middle_of(ui, "level.2"));
    assert_string_equal(reply.command.command, "level");
    assert_int_equal(reply.command.amount, 2);
    assert_false(click(ui, middle_of(ui, "level.3")).commanded);
    for (int i = 0; i < 3; i++) tr_ui_key_down(ui, TR_KEY_RIGHT, false);
    assert_int_equal(tr_ui_key_down(ui, TR_KEY_ENTER, false).command.amount, 2);
}

TEST(a_card_rises_under_the_pointer_and_sinks_when_pressed) {
    tr_ui *ui = *fixture;
    show(ui, levels);
    const tr_rect resting = first_picture(ui);
    assert_true(resting.width >= 120);
    tr_ui_pointer_move(ui, middle_of(ui, "level.1"));
    assert_true(first_picture(ui).y < resting.y);
    tr_ui_pointer_down(ui, middle_of(ui, "level.1"), TR_LEFT);
    assert_true(first_picture(ui).y > resting.y);
}

TEST(replies_tell_of_arriving_on_a_widget_and_of_pressing_a_disabled_one) {
    tr_ui *ui = *fixture;
    show(ui, levels);
    assert_true(tr_ui_pointer_move(ui, middle_of(ui, "level.1")).arrived);
    show(ui, levels);
    assert_false(tr_ui_pointer_move(ui, middle_of(ui, "level.1")).arrived);
    assert_true(tr_ui_pointer_move(ui, middle_of(ui, "level.2")).arrived);
    assert_false(tr_ui_pointer_move(ui, middle_of(ui, "level.3")).arrived);
    assert_true(tr_ui_pointer_down(ui, middle_of(ui, "level.3"), TR_LEFT).refused);
    assert_false(tr_ui_pointer_up(ui, middle_of(ui, "level.3"), TR_LEFT).refused);
    assert_false(tr_ui_pointer_down(ui, middle_of(ui, "level.2"), TR_LEFT).refused);
}

static void captioned(tr_ui *ui) {
    tr_ui_column(ui, NULL);
    tr_ui_canvas(ui, 400, 200);
    tr_ui_caption(ui, (tr_vec2){0.25f, 1}, "O", NULL);
    tr_ui_end(ui);
}

TEST(a_caption_is_centred_on_its_point) {
    show(*fixture, captioned);
    const tr_draw_list list = tr_ui_draw(*fixture);
    const tr_rect glyph = list.quads[list.count - 1].rect;
    assert_near(glyph.x + glyph.width / 2, 540, 1.5);
    assert_near(glyph.y + glyph.height / 2, 460, 1.5);
}

TEST(a_box_that_has_gone_fades_out_and_takes_no_clicks) {
    tr_ui *ui = *fixture;
    show(ui, levels);
    const tr_vec2 card = middle_of(ui, "level.1");
    float opacity = tr_ui_draw(ui).quads[0].top.a;
    tr_ui_frame frame = frame_of(1280, 720);
    frame.settled = false;
    frame.dt = 0.04f;
    for (int i = 0; i < 3; i++) {
        show_in(ui, frame, nothing);
        assert_true(first_picture(ui).width > 0);
        const float now = tr_ui_draw(ui).quads[0].top.a;
        assert_true(now > 0 && now < opacity);
        opacity = now;
        assert_false(tr_ui_covers(ui, card));
    }
    show_in(ui, frame, nothing);
    assert_int_equal(tr_ui_draw(ui).count, 0);

    show(ui, levels);
    tr_ui_draw(ui);
    show(ui, nothing);
    assert_int_equal(tr_ui_draw(ui).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UI_TEST(a_card_is_one_button_for_the_pointer_and_the_keys),
        UI_TEST(a_card_rises_under_the_pointer_and_sinks_when_pressed),
        UI_TEST(replies_tell_of_arriving_on_a_widget_and_of_pressing_a_disabled_one),
        UI_TEST(a_caption_is_centred_on_its_point),
        UI_TEST(a_box_that_has_gone_fades_out_and_takes_no_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
