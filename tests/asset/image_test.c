#include "asset/image.h"

#include "support/test.h"

#include <unistd.h>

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
    assert_true(tr_image_read(path, &read, &error));
    unlink(path);
    assert_true(read.width == WIDTH && read.height == HEIGHT);
    assert_memory_equal(read.pixels, pixels, sizeof pixels);
    free(read.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halving_keeps_a_gradient_in_place_at_every_size),
        cmocka_unit_test(a_saved_png_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
