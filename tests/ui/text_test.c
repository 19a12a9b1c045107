#include "asset/typefaces.h"
#include "screen.h"

#include "ui/tree.h"

#include <troupe/random.h>

static tr_paragraph paragraph_of(tr_ui *ui, const char *text, const char *language) {
    return tr_paragraph_of(text, language, ui->font, &ui->arena);
}

static bool is(tr_ui *ui, tr_letter letter, uint32_t character) {
    const tr_glyph glyph = tr_font_glyph(ui->font, character);
    return letter.glyph.face == glyph.face && letter.glyph.index == glyph.index;
}

TEST(english_breaks_between_words) {
    const tr_paragraph text = paragraph_of(*fixture, "The boat holds two, and no more.", "en");
    for (int tenths = 30; tenths < 200; tenths++) {
        const float width = (float)tenths / 10;
        tr_text_line line = {0};
        while (tr_paragraph_next(&text, width, &line)) {
            assert_true(line.width <= width + 0.011f);
            assert_true(line.end == text.count || text.letters[line.end - 1].blank);
        }
        assert_int_equal(line.end, text.count);
    }
}

TEST(no_chinese_line_starts_with_a_stop_or_ends_with_an_opening_bracket) {
    tr_ui *ui = *fixture;
    const tr_paragraph text =
        paragraph_of(ui, "把人送到对岸。船上（最多）坐两人，魔鬼不能多于牧师！明白吗？", "zh");
    assert_int_equal(text.missing, 0);
    for (int width = 3; width < 25; width++) {
        int lines = 0;
        for (tr_text_line line = {0}; tr_paragraph_next(&text, (float)width, &line); lines++) {
            assert_true(line.width <= (float)width + 0.011f);
            for (const uint32_t *stop = U"。，！？）"; *stop; stop++)
                assert_false(is(ui, text.letters[line.first], *stop));
            assert_false(is(ui, text.letters[line.end - 1], U'（'));
        }
        assert_in_range(lines, 2, 30 / (width - 2) + 1);
    }
}

TEST(newlines_break_and_an_endless_word_is_split) {
    const tr_paragraph text = paragraph_of(*fixture, "a\n\nmmmmmmmm", "en");
    const uint32_t ends[] = {2, 3, 6, 9, 11};
    const float width = 3.1f * text.letters[3].glyph.advance;
    tr_text_line line = {0};
    for (size_t i = 0; i < TR_COUNT(ends); i++) {
        assert_true(tr_paragraph_next(&text, width, &line));
        assert_int_equal(line.end, ends[i]);
    }
    assert_false(tr_paragraph_next(&text, width, &line));
}

TEST(random_bytes_are_laid_out_and_drawn_inside_the_window) {
    tr_ui *ui = *fixture;
    tr_random random = tr_random_seeded(5);
    const tr_ui_frame frame = frame_of(640, 480);
    for (int round = 0; round < 200; round++) {
        char bytes[24] = "";
        for (int i = tr_random_int(&random, 0, 22); i >= 0; i--)
            bytes[i] = (char)tr_random_int(&random, 1, 255);
        tr_ui_begin_frame(ui, &frame);
        tr_ui_label(ui, bytes, NULL);
        tr_ui_end_frame(ui);
        assert_string_equal(item_at(ui, 0).text, bytes);
        const tr_draw_list list = tr_ui_draw(ui);
        for (size_t i = 0; i < list.count; i++) assert_true(list.quads[i].rect.x < 640);
    }
}

static tr_strings *strings_of(const char *yaml) {
    tr_strings *strings = tr_strings_create();
    tr_error error;
    if (!tr_strings_add(strings, "texts.yaml", yaml, &error)) fail_msg("%s", error.text);
    return strings;
}

TEST(placeholders_are_filled_by_name_and_never_read_as_formats) {
    tr_ui *ui = *fixture;
    tr_strings *game = strings_of("hit: {en: '{who} hit {n}', zh: '{n} 分：{who}'}\n"
                                  "odd: '100%s {{n} {n}{n}'\n"
                                  "play: Begin\n");
    tr_strings *engine = strings_of("play: Play\nquit: Quit\n");
    tr_ui_frame frame = frame_of(1280, 720);
    frame.strings[0] = game;
    frame.strings[1] = engine;
    frame.language = TR_CHINESE;
    tr_ui_begin_frame(ui, &frame);
    assert_string_equal(TR_SAY(ui, "hit", {"who", .text = "%n{n}"}, {"n", .number = 7}),
                        "7 分：%n{n}");
    assert_string_equal(TR_SAY(ui, "odd", {"n", .number = 1.5, .decimals = 2}),
                        "100%s {n} 1.501.50");
    tr_ui_button(ui, "play", NULL);
    tr_ui_button(ui, "quit", NULL);
    tr_ui_end_frame(ui);
    assert_string_equal(item_at(ui, 0).text, "Begin");
    assert_string_equal(item_at(ui, 1).text, "Quit");
    assert_no_faults(ui);

    tr_ui_begin_frame(ui, &frame);
    assert_string_equal(TR_SAY(ui, "hit", {"name", .number = 7}), "{n} 分：{who}");
    tr_ui_end_frame(ui);
    tr_error fault;
    assert_int_equal(tr_ui_audit(ui, &fault), 1);
    assert_contains(fault.text, "a placeholder has no argument");
    tr_strings_destroy(game);
    tr_strings_destroy(engine);
}

TEST(a_file_that_is_no_font_is_an_error_that_names_its_setting) {
    tr_error error;
    const unsigned char no_font[64] = "This is not a font.";
    assert_null(tr_font_open(no_font, tr_chinese_typeface(), &error));
    assert_contains(error.text, "TROUPE_FONT_LATIN is not a TrueType font");
    assert_null(tr_font_open(tr_latin_typeface(), no_font, &error));
    assert_contains(error.text, "TROUPE_FONT_CHINESE is not a TrueType font");
}

static void texts_stay_right_as_old_ones_are_forgotten(void **fixture) {
    tr_ui *ui = *fixture;
    const tr_ui_frame frame = frame_of(1280, 720);
    size_t allocations = 0;
    float width = 0;
    for (int i = 0; i < 2000; i++) {
        if (i == 1500) allocations = allocation_count();
        tr_ui_begin_frame(ui, &frame);
        tr_ui_text(ui, "Always here");
        tr_ui_text(ui, "Seconds gone: %04d", i);
        tr_ui_end_frame(ui);
        if (i == 0) width = item_at(ui, 0).rect.width;
        assert_near(item_at(ui, 0).rect.width, width, 0);
        assert_string_equal(item_at(ui, 1).text, tr_ui_format(ui, "Seconds gone: %04d", i));
    }
    assert_int_equal(allocation_count(), allocations);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UI_TEST(english_breaks_between_words),
        UI_TEST(no_chinese_line_starts_with_a_stop_or_ends_with_an_opening_bracket),
        UI_TEST(newlines_break_and_an_endless_word_is_split),
        UI_TEST(random_bytes_are_laid_out_and_drawn_inside_the_window),
        UI_TEST(placeholders_are_filled_by_name_and_never_read_as_formats),
        cmocka_unit_test(a_file_that_is_no_font_is_an_error_that_names_its_setting),
        UI_TEST(texts_stay_right_as_old_ones_are_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
