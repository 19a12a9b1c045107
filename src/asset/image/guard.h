// What is checked of an image's file before stb_image sees it.
#ifndef TR_ASSET_IMAGE_GUARD_H
#define TR_ASSET_IMAGE_GUARD_H

#include <stddef.h>
#include <stdint.h>

// The cause for which it must not be decoded, or NULL.
const char *tr_image_hazard(const uint8_t *bytes, size_t size);

#endif
