#include "screen.h"

static void assert_fault(tr_ui *ui, void (*declare)(tr_ui *ui), const char *part) {
    show(ui, declare);
    tr_error fault;
    assert_true(tr_ui_audit(ui, &fault) > 0);
    assert_contains(fault.text, part);
}

static void unknown_key(tr_ui *ui) { tr_ui_title(ui, tr_ui_say(ui, "nowhere")); }
static void unknown_glyph(tr_ui *ui) { tr_ui_title(ui, "Fruit \U0001F34C"); }

TEST(missing_keys_and_glyphs_are_faults) {
    assert_fault(*fixture, unknown_key, "no text has the key 'nowhere'");
    assert_string_equal(item_at(*fixture, 0).text, "nowhere");
    assert_fault(*fixture, unknown_glyph, "U+1F34C");
}

static void twins(tr_ui *ui) {
    button(ui, "twin");
    button(ui, "twin");
}

static void crowd(tr_ui *ui) {
    for (int i = 0; i < 60; i++) tr_ui_text(ui, "line %d", i);
}

TEST(repeated_ids_and_tiny_texts_are_faults) {
    assert_fault(*fixture, twins, "two widgets have the id 'twin'");
    assert_fault(*fixture, crowd, "too small to read: 'line 0'");
}

static void cover_score(tr_ui *ui, bool modal) {
    tr_ui_text(ui, "Score");
    button(ui, "restart");
    tr_ui_panel(ui, &(tr_box){.anchor = TR_TOP_LEFT, .modal = modal});
    button(ui, modal ? "restart" : "cover");
    tr_ui_end(ui);
}

static void covered_score(tr_ui *ui) { cover_score(ui, false); }
static void dimmed_score(tr_ui *ui) { cover_score(ui, true); }

TEST(only_a_modal_box_may_cover_a_text) {
    assert_fault(*fixture, covered_score, "'cover' overlaps 'Score'");
    show(*fixture, dimmed_score);
    assert_no_faults(*fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UI_TEST(missing_keys_and_glyphs_are_faults),
        UI_TEST(repeated_ids_and_tiny_texts_are_faults),
        UI_TEST(only_a_modal_box_may_cover_a_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
