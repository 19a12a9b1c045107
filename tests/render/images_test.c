// Textures and skies from files, patterns, and what happens when they are broken.
#include "asset/image/pattern.h"
#include "render/studio.h"
#include "support/scratch.h"

#include <troupe/prefab.h>

static const char *const faces[TR_SKY_FACES] = {"0.png", "1.png", "2.png",
                                                "3.png", "4.png", "5.png"};
static scratch folder;
static tr_content *content;

// Red tells the picture, green its right half, and blue its lower half.
static void write_picture(const char *name, int red, int width, int height) {
    const tr_image image = {calloc((size_t)width * (size_t)height, sizeof(tr_pixel)), width,
                            height};
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = (tr_pixel){(uint8_t)red, i % width < width / 2 ? 0 : 200,
                                     i / width < height / 2 ? 0 : 200, 255};
    tr_error error;
    assert_true(tr_image_save_png(&image, scratch_path(&folder, name).path, &error));
    free(image.pixels);
}

static void assert_picture_upright(int red) {
    assert_vec3_near(pixel(44, 44), rgb(red << 16), 14);
    assert_vec3_near(pixel(84, 44), rgb(red << 16 | 0xc800), 14);
    assert_vec3_near(pixel(44, 84), rgb(red << 16 | 0xc8), 14);
}

// Looking straight up the top of the screen is +z, and straight down it is -z.
static const tr_vec3 directions[TR_SKY_FACES] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                                 {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};

static void set_sky_images(const char *const *names) {
    tr_sky sky = {0};
    memcpy(sky.images, names, sizeof sky.images);
    tr_sky_set(studio.frame.world, &sky);
    studio.frame.content = content;
}

TEST(each_sky_image_lies_its_way_upright_and_unmirrored) {
    for (int face = 0; face < TR_SKY_FACES; face++) {
        new_scene(tr_scale(directions[face], -1));
        set_sky_images(faces);
        shoot(TR_QUALITY_LOW);
        assert_picture_upright(40 * face);
    }
}

TEST(an_image_reads_upright_on_every_side_of_a_box_and_the_front_of_a_ball) {
    for (int face = 0; face <= TR_SKY_FACES; face++) {
        const bool ball = face == TR_SKY_FACES;
        new_scene(tr_scale(directions[ball ? 4 : face], ball ? 1.3f : 2));
        put_out_the_lights();
        studio.frame.content = content;
        ADD(.shape = ball ? TR_SPHERE : TR_BOX, .texture = "2.png", .glow = 1);
        shoot(TR_QUALITY_LOW);
        assert_picture_upright(80);
    }
}

static void assert_reports(const char *part, const char *other_part) {
    tr_error error;
    assert_false(try_to_shoot(&error));
    assert_contains(error.text, part);
    assert_contains(error.text, other_part);
}

TEST(each_bad_texture_is_reported_once_and_its_shape_is_still_drawn) {
    scratch_write(&folder, "broken.png", "\x89PNG\r\n\x1a\nand no more");
    write_picture("wide.png", 0, TR_MAX_IMAGE_SIDE + 1, 1);
    new_scene(tr_v3(0, 0, 3));
    put_out_the_lights();
    studio.frame.content = content;
    const char *const names[] = {"missing.png", "broken.png", "wide.png", "/0.png", "marble"};
    for (size_t i = 0; i < TR_COUNT(names); i++)
        ADD(.shape = TR_BOX, .texture = names[i], .color = TR_RGB(0xc80000), .glow = 1);
    assert_reports("missing.png", "cannot be read");
    assert_vec3_near(pixel(64, 64), rgb(0xc80000), 2);
    assert_reports("broken.png", "not a sound image");
    assert_reports("wide.png", "4097 by 1");
    assert_reports("/0.png", "outside the content folder");
    assert_reports("'marble'", "checker, stripes");
    shoot(TR_QUALITY_LOW);

    studio.frame.content = NULL;
    assert_reports("missing.png", "no content folder");
}

TEST(a_bad_sky_is_reported_once_and_the_generated_one_shown) {
    write_picture("oblong.png", 0, 16, 8);
    const char *const last_faces[] = {"oblong.png", "absent.png", NULL};
    const char *const causes[] = {"oblong.png: is 16 by 8", "absent.png: cannot", "all six"};
    for (size_t i = 0; i < TR_COUNT(causes); i++) {
        new_scene(tr_v3(0, 5, 1));
        set_sky_images(
            (const char *[]){faces[0], faces[1], faces[2], faces[3], faces[4], last_faces[i]});
        assert_reports(causes[i], "; ");
        shoot(TR_QUALITY_LOW);
        assert_vec3_near(pixel(64, 64), rgb(DEFAULT_HORIZON), 2);
    }
}

TEST(a_saved_frame_loads_back_the_same_and_a_bad_path_is_reported) {
    new_scene(tr_v3(0, 0, 3));
    ADD(.shape = TR_TORUS);
    shoot(TR_QUALITY_LOW);
    tr_error error;
    tr_image loaded = {0};
    assert_true(tr_renderer_save_png(studio.renderer, scratch_path(&folder, "f.png").path, &error));
    assert_true(tr_image_load(content, "f.png", &loaded, &error));
    assert_memory_equal(loaded.pixels, studio.image.pixels,
                        sizeof(tr_pixel) * STUDIO_SIDE * STUDIO_SIDE);
    free(loaded.pixels);
    assert_false(
        tr_renderer_save_png(studio.renderer, scratch_path(&folder, "no/f.png").path, &error));
    assert_contains(error.text, "no/f.png: cannot be written");
}

// How much two lines of pixels differ in all.
static int step_between(const tr_image *image, int first, int second, int stride) {
    int sum = 0;
    for (int i = 0; i < image->width; i++)
        sum += abs(image->pixels[first + i * stride].r - image->pixels[second + i * stride].r);
    return sum;
}

TEST(patterns_have_detail_and_no_seam_sharper_than_their_own_lines) {
    for (const char *const *name = tr_pattern_names; *name; name++) {
        tr_error error;
        tr_image image = {0};
        assert_true(tr_pattern_draw(*name, &image, &error));
        const int side = image.width;
        int sharpest = 0;
        for (int i = 1; i < side; i++) {
            const int across = step_between(&image, i - 1, i, side);
            const int down = step_between(&image, (i - 1) * side, i * side, 1);
            if (across > sharpest) sharpest = across;
            if (down > sharpest) sharpest = down;
        }
        assert_true(sharpest > 0);
        assert_true(step_between(&image, 0, side - 1, side) <= sharpest);
        assert_true(step_between(&image, 0, (side - 1) * side, 1) <= sharpest);
        free(image.pixels);
    }
    assert_false(tr_pattern_draw("marble", &(tr_image){0}, &(tr_error){""}));
}

static int set_up(void **fixture) {
    tr_error error;
    folder = scratch_create();
    content = tr_content_open(folder.path, &error);
    for (int face = 0; face < TR_SKY_FACES; face++) write_picture(faces[face], 40 * face, 32, 32);
    return open_es_studio(fixture);
}

static int tear_down(void **fixture) {
    tr_content_close(content);
    scratch_remove(&folder);
    return close_studio(fixture);
}

TEST(a_picture_in_the_interface_is_upright_cropped_and_rounded) {
    write_picture("tall.png", 120, 32, 256);
    const tr_color white = {1, 1, 1, 1}, blue = {0, 0, 1, 1};
    tr_quad quads[] = {
        {{24, 24, 80, 80}, .top = white, .bottom = white, .radius = 20, .image = "tall.png"},
        {{60, 90, 8, 8}, .top = blue, .bottom = blue}};
    new_scene(tr_v3(0, 9, 1));
    studio.frame.content = content;
    studio.frame.ui = &(tr_draw_list){.quads = quads, .count = TR_COUNT(quads)};
    shoot(TR_QUALITY_LOW);
    assert_picture_upright(120);
    assert_in_range((int)pixel(44, 64).z, 110, 170); // a texel is 2.5 pixels tall, and blended
    assert_vec3_near(pixel(25, 25), rgb(DEFAULT_HORIZON), 2);
    assert_vec3_near(pixel(24, 50), rgb(120 << 16), 2);
    assert_vec3_near(pixel(64, 94), rgb(0x0000ff), 0);

    quads[0].image = "absent.png";
    assert_reports("absent.png", "");
    assert_vec3_near(pixel(44, 44), rgb(DEFAULT_HORIZON), 2);
    assert_vec3_near(pixel(64, 94), rgb(0x0000ff), 0);
}

TEST(new_portraits_all_come_at_once_or_if_they_may_lag_within_a_few_frames) {
    const tr_color white = {1, 1, 1, 1};
    tr_prefabs *prefabs = tr_prefabs_create();
    tr_error error;
    scratch_write(&folder, "ball.yaml", "ball: {shape: sphere}\n");
    if (!tr_prefabs_load(prefabs, content, "ball.yaml", &error)) fail_msg("%s", error.text);
    new_scene(tr_v3(0, 9, 1));
    tr_world_destroy(studio.frame.world);
    studio.frame.world = tr_world_create(&(tr_world_def){.prefabs = prefabs});
    for (int lag = 0; lag < 2; lag++) {
        const tr_color red = {1, 0, (float)lag / 100, 1};
        const tr_quad quads[] = {{{0, 0, 128, 128},
                                  .top = white,
                                  .bottom = white,
                                  .prefab = "ball",
                                  .prefab_color = {(float)lag / 2, 1, 1, 1}},
                                 {{34, 34, 60, 60},
                                  .top = white,
                                  .bottom = white,
                                  .prefab = "ball",
                                  .prefab_color = red}};
        studio.frame.ui = &(tr_draw_list){quads, TR_COUNT(quads), .may_lag = lag};
        int frames = 0;
        do shoot(TR_QUALITY_LOW);
        while (++frames < 9 && pixel(64, 64).y > 80);
        assert_in_range(frames, lag ? 2 : 1, lag ? 8 : 1);
        studio.frame.ui = NULL;
    }
    new_scene(tr_v3(0, 9, 1));
    tr_prefabs_destroy(prefabs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_portraits_all_come_at_once_or_if_they_may_lag_within_a_few_frames),
        cmocka_unit_test(each_sky_image_lies_its_way_upright_and_unmirrored),
        cmocka_unit_test(an_image_reads_upright_on_every_side_of_a_box_and_the_front_of_a_ball),
        cmocka_unit_test(each_bad_texture_is_reported_once_and_its_shape_is_still_drawn),
        cmocka_unit_test(a_bad_sky_is_reported_once_and_the_generated_one_shown),
        cmocka_unit_test(a_saved_frame_loads_back_the_same_and_a_bad_path_is_reported),
        cmocka_unit_test(patterns_have_detail_and_no_seam_sharper_than_their_own_lines),
        cmocka_unit_test(a_picture_in_the_interface_is_upright_cropped_and_rounded),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
