// Decodes JPEG, through libjpeg.
#ifndef TR_ASSET_IMAGE_JPEG_H
#define TR_ASSET_IMAGE_JPEG_H

#include "asset/image/image.h"

// Sets the size once it is known, and decodes no image with a side over TR_MAX_IMAGE_SIDE. The
// pixels are left NULL on failure, and the error is a cause alone.
void tr_jpeg_decode(const uint8_t *bytes, size_t size, tr_image *image, tr_error *error);

#endif
