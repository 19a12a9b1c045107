// A page takes no screenshots, and so need not download a compressor.
#include "asset/image/image.h"

bool tr_image_save_png(const tr_image *image, const char *path, tr_error *error) {
    (void)image;
    return tr_fail_at(error, path, 0, "cannot be written in a browser; use the desktop's program");
}
