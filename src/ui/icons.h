#ifndef TR_UI_ICONS_H
#define TR_UI_ICONS_H

#include <troupe/ui.h>

// Writes a byte of coverage for each pixel of a square, in rows `stride` bytes apart. The icon
// is turned clockwise.
void tr_icon_rasterize(tr_icon icon, int side, float degrees, uint8_t *coverage, int stride);

#endif
