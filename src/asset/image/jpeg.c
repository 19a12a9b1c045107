#include "asset/image/jpeg.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h> // which needs stdio.h

#include <jerror.h>

// An encoder writes about 10, and one of a few bytes makes the decoder visit every pixel.
enum { MOST_SCANS = 200 };

typedef struct decoder {
    struct jpeg_decompress_struct jpeg; // first, so that the callbacks can find the rest
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf way_out;
    tr_error *error;
} decoder;

static void give_up(j_common_ptr jpeg) {
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    tr_fail(((decoder *)jpeg)->error, "%s", cause);
    longjmp(((decoder *)jpeg)->way_out, 1);
}

static void heed_warning(j_common_ptr jpeg, int level) {
    if (level < 0 && jpeg->err->msg_code == JWRN_JPEG_EOF) give_up(jpeg);
}

static void count_scans(j_common_ptr jpeg) {
    decoder *self = (decoder *)jpeg;
    if (self->jpeg.input_scan_number <= MOST_SCANS) return;
    tr_fail(self->error, "it has more than %d scans", MOST_SCANS);
    longjmp(self->way_out, 1);
}

// Print shops' files hold each ink's absence, and libjpeg leaves them so.
static void lift_inks(tr_pixel *row, int width) {
    for (tr_pixel *ink = row; ink < row + width; ink++)
        *ink = (tr_pixel){(uint8_t)(ink->r * ink->a / 255), (uint8_t)(ink->g * ink->a / 255),
                          (uint8_t)(ink->b * ink->a / 255), 255};
}

static void read_pixels(struct jpeg_decompress_struct *jpeg, tr_image *image) {
    jpeg_read_header(jpeg, TRUE);
    image->width = (int)jpeg->image_width;
    image->height = (int)jpeg->image_height;
    if (image->width > TR_MAX_IMAGE_SIDE || image->height > TR_MAX_IMAGE_SIDE) return;
    if (jpeg->out_color_space != JCS_CMYK) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    image->pixels = tr_allocate((size_t)image->width * (size_t)image->height, sizeof(tr_pixel));
    for (tr_pixel *row = image->pixels; jpeg->output_scanline < jpeg->output_height;
         row += image->width) {
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
        if (jpeg->out_color_space == JCS_CMYK) lift_inks(row, image->width);
    }
}

void tr_jpeg_decode(const uint8_t *bytes, size_t size, tr_image *image, tr_error *error) {
    decoder *self = TR_NEW(decoder);
    self->error = error;
    self->jpeg.err = jpeg_std_error(&self->errors);
    self->errors.error_exit = give_up;
    self->errors.emit_message = heed_warning;
    self->progress.progress_monitor = count_scans;
    if (setjmp(self->way_out) == 0) {
        jpeg_create_decompress(&self->jpeg);
        self->jpeg.progress = &self->progress;
        jpeg_mem_src(&self->jpeg, bytes, size);
        read_pixels(&self->jpeg, image);
    } else {
        free(image->pixels);
        image->pixels = NULL;
    }
    jpeg_destroy_decompress(&self->jpeg);
    free(self);
}
