#include "screen.h"

#include <troupe/random.h>

static const char long_text[] = "Ferry everyone across the river. The boat holds two, and devils "
                                "must never outnumber the priests on either bank.";
static const char chinese_text[] = "把所有人送到对岸。船上最多坐两人，魔鬼不能多于牧师。";

static void nine_buttons(tr_ui *ui) {
    for (int anchor = TR_CENTER; anchor <= TR_BOTTOM_RIGHT; anchor++) {
        tr_ui_row(ui, &(tr_box){.anchor = (tr_anchor)anchor});
        tr_ui_button(ui, tr_ui_format(ui, "%d", anchor), &(tr_button_def){.text = ""});
        tr_ui_end(ui);
    }
}

TEST(anchors_hold_and_sizes_follow_the_window) {
    tr_ui *ui = *fixture;
    const float across[] = {640, 47, 640, 1233, 47, 1233, 47, 640, 1233};
    const float down[] = {360, 47, 47, 47, 360, 360, 673, 673, 673};
    for (int zoom = 1; zoom <= 3; zoom++) {
        show_in(ui, frame_of(1280 * zoom, 720 * zoom), nine_buttons);
        for (char id[] = "0"; id[0] < '9'; id[0]++) {
            assert_near(middle_of(ui, id).x, across[id[0] - '0'] * (float)zoom, 0.5);
            assert_near(middle_of(ui, id).y, down[id[0] - '0'] * (float)zoom, 0.5);
            assert_near(rect_of(ui, id).height, 54 * zoom, 0.01);
        }
    }
}

static void table(tr_ui *ui) {
    tr_ui_column(ui, &(tr_box){.anchor = TR_TOP_LEFT, .width = 600, .padding = TR_SPACE_LARGE});
    button(ui, "wide");
    tr_ui_row(ui, NULL);
    button(ui, "left");
    tr_ui_spacer(ui, TR_SPACE_NONE);
    button(ui, "right");
    tr_ui_end(ui);
    tr_ui_row(ui, &(tr_box){.align = TR_ALIGN_END});
    button(ui, "end");
    tr_ui_end(ui);
    tr_ui_grid(ui, 2, &(tr_box){.gap = TR_SPACE_SMALL});
    button(ui, "a");
    button(ui, "b");
    button(ui, "a longer one");
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static float right_of(const tr_ui *ui, const char *id) {
    return rect_of(ui, id).x + rect_of(ui, id).width;
}

TEST(boxes_stretch_grow_align_and_form_grids) {
    tr_ui *ui = *fixture;
    show(ui, table);
    assert_near(rect_of(ui, "wide").x, 44, 0.01);
    assert_near(rect_of(ui, "left").x, 44, 0.01);
    assert_near(rect_of(ui, "left").y, 44 + 54 + 12, 0.01);
    const char *flush_right[] = {"wide", "right", "end", "b"};
    for (size_t i = 0; i < TR_COUNT(flush_right); i++)
        assert_near(right_of(ui, flush_right[i]), 596, 0.01);
    assert_near(right_of(ui, "a"), right_of(ui, "a longer one"), 0.01);
    assert_near(rect_of(ui, "b").x, right_of(ui, "a") + 6, 0.01);
    assert_near(rect_of(ui, "a longer one").y, rect_of(ui, "a").y + 54 + 6, 0.01);
    assert_no_faults(ui);
}

static void narrow_note(tr_ui *ui) {
    tr_ui_column(ui, &(tr_box){.max_width = 300});
    tr_ui_label(ui, long_text, NULL);
    tr_ui_end(ui);
}

TEST(a_text_wraps_alike_at_every_size) {
    tr_ui *ui = *fixture;
    show(ui, narrow_note);
    const tr_rect rect = item_at(ui, 0).rect;
    assert_true(rect.width > 250 && rect.width <= 300.5f);
    assert_true(rect.height > 100);
    show_in(ui, frame_of(640, 480), narrow_note);
    assert_near(item_at(ui, 0).rect.height, rect.height * 0.625f, 0.01);
}

static void tall_menu(tr_ui *ui) {
    tr_ui_panel(ui, NULL);
    for (int i = 0; i < 16; i++) button(ui, tr_ui_format(ui, "%d", i));
    tr_ui_end(ui);
}

TEST(a_panel_too_tall_for_the_window_shrinks) {
    tr_ui *ui = *fixture;
    show(ui, tall_menu);
    assert_true(rect_of(ui, "0").y > 20);
    assert_true(rect_of(ui, "15").y + rect_of(ui, "15").height < 700);
    assert_no_faults(ui);
}

static void floating_labels(tr_ui *ui) {
    const tr_vec3 points[] = {{0, 0, 5}, {0, 0, -5}, {100, 0, -5}};
    for (int i = 0; i < 3; i++) {
        tr_ui_row(ui, &(tr_box){.point = &points[i], .anchor = TR_TOP, .offset = {0, -10}});
        tr_ui_text(ui, "+%d", i);
        tr_ui_end(ui);
    }
    tr_ui_strip(ui, &(tr_box){.pixel = &(tr_vec2){1279, 719}, .anchor = TR_BOTTOM_RIGHT});
    tr_ui_text(ui, "pushed back into the window");
    tr_ui_end(ui);
}

TEST(a_label_floats_over_its_point_while_that_is_in_view) {
    tr_ui *ui = *fixture;
    show(ui, floating_labels);
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(ui, &count);
    assert_int_equal(count, 2);
    assert_string_equal(items[0].text, "+1");
    assert_near(items[0].rect.x + items[0].rect.width / 2, 640, 0.5);
    assert_near(items[0].rect.y + items[0].rect.height, 350, 0.5);
    assert_no_faults(ui);
}

static void random_leaf(tr_ui *ui, tr_random *random, const char *id) {
    const char *texts[] = {"", "Go", "Two words", long_text, chinese_text, "a\nb"};
    const char *text = texts[tr_random_int(random, 0, TR_COUNT(texts) - 1)];
    tr_style style = {.size = (tr_text_size)tr_random_int(random, 0, TR_TEXT_BANNER)};
    style.align = (tr_align)tr_random_int(random, 0, TR_ALIGN_END);
    switch (tr_random_int(random, 0, 10)) {
    case 0: tr_ui_button(ui, id, &(tr_button_def){.text = text, .icon = TR_ICON_STAR}); break;
    case 1: TR_UI_CHOICE(ui, id, 1, "One", text); break;
    case 2: tr_ui_stepper(ui, id, 12345, 0, 99999); break;
    case 3: tr_ui_slider(ui, id, 1, 0, 100); break;
    case 4: tr_ui_toggle(ui, id, true); break;
    case 5: tr_ui_progress(ui, 0.5f, &style); break;
    case 6: tr_ui_pips(ui, TR_ICON_STAR, 1, tr_random_int(random, 0, 4), &style); break;
    case 7: tr_ui_spacer(ui, TR_SPACE_LARGE); break;
    case 8: tr_ui_divider(ui); break;
    default: tr_ui_label(ui, text, &style); break;
    }
}

static void random_box(tr_ui *ui, tr_random *random, int depth, int *serial) {
    tr_box box = {.anchor = (tr_anchor)tr_random_int(random, 0, TR_BOTTOM_RIGHT)};
    box.align = (tr_align)tr_random_int(random, 0, TR_ALIGN_END);
    box.gap = (tr_space)tr_random_int(random, 0, TR_SPACE_HUGE);
    box.padding = (tr_space)tr_random_int(random, 0, TR_SPACE_HUGE);
    box.grow = tr_random_chance(random, 0.3f);
    if (tr_random_chance(random, 0.2f)) box.width = tr_random_float(random, 1, 1500);
    if (tr_random_chance(random, 0.2f)) box.max_width = tr_random_float(random, 1, 900);
    void (*const kinds[])(tr_ui *, const tr_box *) = {tr_ui_row, tr_ui_column, tr_ui_panel,
                                                      tr_ui_strip};
    if (tr_random_chance(random, 0.2f))
        tr_ui_grid(ui, tr_random_int(random, 1, 3), &box);
    else
        kinds[tr_random_int(random, 0, 3)](ui, &box);
    for (int left = tr_random_int(random, 0, 5); left > 0; left--) {
        if (depth < 3 && tr_random_chance(random, 0.3f))
            random_box(ui, random, depth + 1, serial);
        else
            random_leaf(ui, random, tr_ui_format(ui, "w%d", (*serial)++));
    }
    tr_ui_end(ui);
}

TEST(random_trees_never_clip_or_overlap_and_every_widget_can_be_hit) {
    tr_ui *ui = *fixture;
    tr_random random = tr_random_seeded(7);
    int judged = 0;
    for (int round = 0; round < 1500; round++) {
        const int height = tr_random_int(&random, 480, 2160);
        const int width = tr_random_int(&random, height * 4 / 3, height * 21 / 9);
        const tr_ui_frame frame = frame_of(width, height);
        tr_ui_begin_frame(ui, &frame);
        random_box(ui, &random, 0, &(int){0});
        tr_ui_end_frame(ui);

        size_t count = 0;
        const tr_ui_item *items = tr_ui_items(ui, &count);
        for (size_t i = 0; i < count; i++) {
            const tr_rect rect = items[i].rect;
            assert_true(rect.x >= -0.5f && rect.x + rect.width <= (float)width + 0.5f);
            assert_true(rect.y >= -0.5f && rect.y + rect.height <= (float)height + 0.5f);
            if (items[i].enabled) assert_true(click(ui, middle_of(ui, items[i].id)).taken);
        }
        // A huge tree shrinks past reading, which is a fault but not the layout's.
        tr_error fault;
        if (tr_ui_audit(ui, &fault) > 0)
            assert_contains(fault.text, "too small to read");
        else
            judged++;
    }
    assert_true(judged > 1200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UI_TEST(anchors_hold_and_sizes_follow_the_window),
        UI_TEST(boxes_stretch_grow_align_and_form_grids),
        UI_TEST(a_text_wraps_alike_at_every_size),
        UI_TEST(a_panel_too_tall_for_the_window_shrinks),
        UI_TEST(a_label_floats_over_its_point_while_that_is_in_view),
        UI_TEST(random_trees_never_clip_or_overlap_and_every_widget_can_be_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
