// Generated textures: grey detail that multiplies a node's colour, and repeats with no seam.
#ifndef TR_ASSET_IMAGE_PATTERN_H
#define TR_ASSET_IMAGE_PATTERN_H

#include "asset/image/image.h"

// For messages, and closed by NULL.
extern const char *const tr_pattern_names[];

// A texture's name is a file's if it has a dot in it, and otherwise a pattern's.
static inline bool tr_texture_is_file(const char *name) { return strchr(name, '.') != NULL; }

bool tr_pattern_draw(const char *name, tr_image *image, tr_error *error);

#endif
