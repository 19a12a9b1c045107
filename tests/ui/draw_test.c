#include "screen.h"

#include "ui/icons.h"
#include "ui/tree.h"

static void menu(tr_ui *ui) {
    tr_ui_panel(ui, NULL);
    tr_ui_title(ui, "Paused 暂停");
    button(ui, "resume");
    tr_ui_slider(ui, "volume", 3, 0, 10);
    tr_ui_toggle(ui, "shake", true);
    tr_ui_end(ui);
}

static tr_hash picture(tr_ui *ui) {
    const tr_draw_list list = tr_ui_draw(ui);
    return tr_hash_bytes(TR_HASH_START, list.quads, list.count * sizeof(tr_quad));
}

TEST(only_drawing_rasterises_and_a_steady_frame_allocates_nothing) {
    tr_ui *ui = *fixture;
    for (int i = 0; i < 4; i++) show(ui, menu);
    assert_null(ui->sprites.texels);
    const uint64_t revision = tr_ui_draw(ui).atlas.revision;
    const size_t before = allocation_count();
    for (int i = 0; i < 20; i++) {
        show(ui, menu);
        click(ui, middle_of(ui, "resume"));
        assert_int_equal(tr_ui_draw(ui).atlas.revision, revision);
    }
    assert_int_equal(allocation_count(), before);
}

TEST(a_panel_eases_in_but_is_hit_where_it_will_settle) {
    tr_ui *ui = *fixture;
    tr_ui_frame frame = frame_of(1280, 720);
    frame.settled = false;
    frame.dt = 0.05f;
    show_in(ui, frame, menu);
    const tr_vec2 early_place = middle_of(ui, "resume");
    const tr_quad early = tr_ui_draw(ui).quads[1];
    for (int i = 0; i < 5; i++) show_in(ui, frame, menu);
    const tr_quad late = tr_ui_draw(ui).quads[1];
    assert_true(early.top.a < late.top.a && early.rect.y > late.rect.y);
    assert_near(middle_of(ui, "resume").y, early_place.y, 0);

    const tr_hash eased = picture(ui);
    show(ui, menu);
    assert_int_equal(picture(ui), eased);
}

TEST(hover_press_and_focus_each_look_different) {
    tr_ui *ui = *fixture;
    show(ui, menu);
    const char *ids[] = {"resume", "volume", "shake"};
    for (size_t i = 0; i < TR_COUNT(ids); i++) {
        tr_hash looks[4] = {picture(ui)};
        tr_ui_pointer_move(ui, middle_of(ui, ids[i]));
        looks[1] = picture(ui);
        tr_ui_pointer_down(ui, middle_of(ui, ids[i]), TR_LEFT);
        looks[2] = picture(ui);
        tr_ui_cancel_press(ui);
        tr_ui_pointer_leave(ui);
        assert_int_equal(picture(ui), looks[0]);
        for (size_t tabs = 0; tabs <= i; tabs++) tr_ui_key_down(ui, TR_KEY_TAB, false);
        looks[3] = picture(ui);
        click(ui, (tr_vec2){0, 0});
        for (int a = 0; a < 4; a++)
            for (int b = 0; b < a; b++) assert_int_not_equal(looks[a], looks[b]);
    }
}

TEST(a_theme_replaces_only_what_it_sets) {
    tr_ui *ui = *fixture;
    tr_ui_frame frame = frame_of(1280, 720);
    frame.theme = &(tr_theme){.panel = {1, 0, 0, 1}};
    show_in(ui, frame, menu);
    const tr_quad panel = tr_ui_draw(ui).quads[1];
    assert_true(panel.bottom.r == 1 && panel.bottom.g == 0);
    assert_near(panel.radius, 22, 0);
}

static int ink_of(const tr_atlas *atlas, tr_rect source) {
    assert_true(source.x + source.width <= (float)atlas->width);
    assert_true(source.y + source.height <= (float)atlas->height);
    int ink = 0;
    for (int y = (int)source.y; y < (int)(source.y + source.height); y++)
        for (int x = (int)source.x; x < (int)(source.x + source.width); x++)
            ink += atlas->texels[y * atlas->width + x];
    return ink;
}

static void banner(tr_ui *ui) {
    tr_ui_panel(ui, NULL);
    tr_ui_banner(ui, "牧师与魔鬼 Ab");
    tr_ui_end(ui);
}

TEST(the_atlas_stays_bounded_and_whole_while_the_window_is_resized) {
    tr_ui *ui = *fixture;
    size_t glyphs_drawn = 0;
    for (int height = 2000; height < 2160; height += 8) {
        show_in(ui, frame_of(3840, height), banner);
        const tr_draw_list list = tr_ui_draw(ui);
        assert_true(list.atlas.width <= TR_ATLAS_MAX_SIDE);
        int glyphs = 0;
        for (const tr_quad *quad = list.quads; quad < list.quads + list.count; quad++) {
            if (quad->source.width == 0) continue;
            glyphs++;
            assert_true(ink_of(&list.atlas, quad->source) > 0);
            assert_true(quad->rect.x == floorf(quad->rect.x)); // a texel to a pixel
            assert_true(quad->rect.width == quad->source.width);
        }
        assert_int_equal(glyphs, 7);
        glyphs_drawn += 7;
    }
    assert_true(ui->sprites.all.count < glyphs_drawn / 2); // so it was emptied on the way
}

static void banners(tr_ui *ui) {
    tr_ui_column(ui, NULL);
    tr_ui_banner(ui, "牧师");
    tr_ui_banner(ui, "魔鬼");
    tr_ui_end(ui);
}

TEST(new_texts_come_whole_and_in_turn_while_their_layer_eases_in) {
    enum { COATED = 2 * 3 }; // the quads of either banner
    tr_ui_frame frame = frame_of(1280, 720);
    frame.settled = false;
    frame.dt = 1.0f / 60;
    bool seen[3] = {false};
    for (int i = 0; i < 12; i++) {
        show_in(*fixture, frame, banners);
        const size_t count = tr_ui_draw(*fixture).count;
        assert_true(count % COATED == 0 && count / COATED < 3);
        seen[count / COATED] = true;
    }
    assert_true(seen[0] && seen[1] && seen[2]);
}

// The outline is as far from a disc's middle in every direction.
TEST(an_outline_spreads_evenly) {
    tr_ui *ui = *fixture;
    tr_sprites_clear(&ui->sprites);
    for (int i = 0; i < 7; i++) {
        const float outline = 0.75f + 1.5f * (float)i;
        const tr_sprite_def def = {TR_ICON_CIRCLE, .size = 48, .outline = outline};
        const tr_rect at = tr_sprites_get(&ui->sprites, ui->font, &def).source;
        for (int y = 0; y < (int)at.height; y++)
            for (int x = 0; x < (int)at.width; x++) {
                const float beyond =
                    hypotf((float)x + 0.5f - at.width / 2, (float)y + 0.5f - at.height / 2) - 17;
                const int ink =
                    ui->sprites.texels[((int)at.y + y) * TR_ATLAS_MAX_SIDE + (int)at.x + x];
                if (fabsf(beyond - outline) > 1) assert_int_equal(ink, beyond < outline ? 255 : 0);
            }
    }
}

TEST(every_icon_has_its_own_picture) {
    enum { SIDE = 24 };
    uint8_t pictures[TR_ICON_COUNT][SIDE * SIDE];
    for (int icon = TR_ICON_NONE; icon < TR_ICON_COUNT; icon++) {
        tr_icon_rasterize((tr_icon)icon, SIDE, 0, pictures[icon], SIDE);
        for (int other = 0; other < icon; other++)
            assert_memory_not_equal(pictures[icon], pictures[other], sizeof pictures[0]);
    }
}

static void graph(tr_ui *ui) {
    tr_ui_canvas(ui, 200, 100);
    tr_ui_line(ui, (tr_vec2){0, 0}, (tr_vec2){1, 1}, 2, NULL);
    tr_ui_dot(ui, (tr_vec2){0.5f, 0.5f}, 10, NULL);
}

TEST(a_canvas_draws_along_its_lines) {
    show(*fixture, graph);
    const tr_draw_list list = tr_ui_draw(*fixture);
    assert_int_equal(list.count, 2);
    assert_near(tanf(list.quads[0].turn), 0.5, 0.001);
    assert_near(list.quads[0].rect.width, hypotf(200, 100) + 2, 0.01);
    assert_near(list.quads[0].rect.height, 2, 0.01);
    for (size_t i = 0; i < list.count; i++) {
        const tr_vec2 middle = tr_rect_middle(list.quads[i].rect);
        assert_near(middle.y - 20, (middle.x - 20) / 2, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UI_TEST(only_drawing_rasterises_and_a_steady_frame_allocates_nothing),
        UI_TEST(a_panel_eases_in_but_is_hit_where_it_will_settle),
        UI_TEST(hover_press_and_focus_each_look_different),
        UI_TEST(a_theme_replaces_only_what_it_sets),
        UI_TEST(the_atlas_stays_bounded_and_whole_while_the_window_is_resized),
        UI_TEST(new_texts_come_whole_and_in_turn_while_their_layer_eases_in),
        UI_TEST(an_outline_spreads_evenly),
        cmocka_unit_test(every_icon_has_its_own_picture),
        UI_TEST(a_canvas_draws_along_its_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
