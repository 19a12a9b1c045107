#include "asset/image/image.h"

#include "support/test.h"

#include <stdio.h>
#include <unistd.h>

#include <jpeglib.h> // which needs stdio.h

// Red rises to the right and green downward, so a new pixel's colour tells where its middle was.
TEST(halving_keeps_a_gradient_in_place_at_every_size) {
    enum { MOST = 9, STEP = 24 };
    for (int i = 0; i < MOST * MOST; i++) {
        const int width = 1 + i % MOST, height = 1 + i / MOST;
        tr_pixel pixels[MOST * MOST];
        for (int at = 0; at < width * height; at++)
            pixels[at] = (tr_pixel){(uint8_t)(at % width * STEP + STEP / 2),
                                    (uint8_t)(at / width * STEP + STEP / 2), 7, 255};
        tr_image image = {pixels, width, height};
        tr_image_halve(&image);
        assert_int_equal(image.width, width > 1 ? width / 2 : 1);
        assert_int_equal(image.height, height > 1 ? height / 2 : 1);
        for (int at = 0; at < image.width * image.height; at++) {
            const int red = (2 * (at % image.width) + 1) * STEP * width / (2 * image.width);
            const int green = (2 * (at / image.width) + 1) * STEP * height / (2 * image.height);
            assert_true(abs(pixels[at].r - red) <= 1 && abs(pixels[at].g - green) <= 1);
            assert_true(pixels[at].b == 7 && pixels[at].a == 255);
        }
    }
}

TEST(a_saved_png_reads_back_the_same) {
    enum { WIDTH = 37, HEIGHT = 5 };
    tr_pixel pixels[WIDTH * HEIGHT];
    for (size_t i = 0; i < sizeof pixels; i++) ((uint8_t *)pixels)[i] = (uint8_t)(i * i / 7);
    char path[] = "/tmp/troupe-image-XXXXXX";
    close(mkstemp(path));
    tr_error error;
    tr_image read;
    assert_true(tr_image_save_png(&(tr_image){pixels, WIDTH, HEIGHT}, path, &error));
    assert_true(tr_image_load_file(path, &read, &error));
    unlink(path);
    assert_true(read.width == WIDTH && read.height == HEIGHT);
    assert_memory_equal(read.pixels, pixels, sizeof pixels);
    free(read.pixels);
}

// Writes an image of one colour, given in that space.
static tr_file jpeg_of(J_COLOR_SPACE space, int parts, const uint8_t *color) {
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&(struct jpeg_error_mgr){0})};
    jpeg_create_compress(&jpeg);
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = 1, jpeg.image_height = 3;
    jpeg.input_components = parts, jpeg.in_color_space = space;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    for (int row = 0; row < 3; row++) jpeg_write_scanlines(&jpeg, &(JSAMPROW){(JSAMPROW)color}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return (tr_file){.bytes = (char *)bytes, .size = size};
}

TEST(a_jpeg_in_grey_colour_or_inks_reads_as_its_colour) {
    static const struct {
        J_COLOR_SPACE space;
        int parts;
        uint8_t written[4], read[3];
    } cases[] = {{JCS_GRAYSCALE, 1, {90}, {90, 90, 90}},
                 {JCS_RGB, 3, {200, 100, 30}, {200, 100, 30}},
                 {JCS_CMYK, 4, {200, 100, 30, 128}, {100, 50, 15}}};
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        const tr_file file = jpeg_of(cases[i].space, cases[i].parts, cases[i].written);
        tr_image image;
        tr_error error;
        assert_true(tr_image_decode("a.jpg", file.bytes, file.size, &image, &error));
        const tr_pixel last = image.pixels[2];
        const uint8_t *read = cases[i].read;
        assert_vec3_near(tr_v3(last.r, last.g, last.b), tr_v3(read[0], read[1], read[2]), 4);
        assert_true(image.width == 1 && image.height == 3 && last.a == 255);
        free(image.pixels);
        assert_false(tr_image_decode("a.jpg", file.bytes, file.size / 2, &image, &error));
        free(file.bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halving_keeps_a_gradient_in_place_at_every_size),
        cmocka_unit_test(a_saved_png_reads_back_the_same),
        cmocka_unit_test(a_jpeg_in_grey_colour_or_inks_reads_as_its_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
