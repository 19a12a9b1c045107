// Pictures in memory and in files.
#ifndef TR_ASSET_IMAGE_IMAGE_H
#define TR_ASSET_IMAGE_IMAGE_H

#include "asset/content.h"

enum { TR_MAX_IMAGE_SIDE = 4096 };

typedef struct tr_pixel {
    uint8_t r, g, b, a; // sRGB
} tr_pixel;

typedef struct tr_image {
    tr_pixel *pixels; // row by row from the top; release with free
    int width, height;
} tr_image;

// Reads a PNG or JPEG from the content folder.
bool tr_image_load(const tr_content *content, const char *name, tr_image *image, tr_error *error);
// The same from a path that the user has named, or that is known to be in the folder.
bool tr_image_load_file(const char *path, tr_image *image, tr_error *error);
// The same from a file's bytes, which messages call `name`.
bool tr_image_decode(const char *name, const void *bytes, size_t size, tr_image *image,
                     tr_error *error);
// Makes it its next mipmap, in place: each side is halved, rounding down, but stays at least 1.
void tr_image_halve(tr_image *image);
bool tr_image_save_png(const tr_image *image, const char *path, tr_error *error);

#endif
