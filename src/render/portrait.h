// A small picture of a prefab, for an icon. It is drawn by the processor, with no GL.
#ifndef TR_RENDER_PORTRAIT_H
#define TR_RENDER_PORTRAIT_H

#include "asset/image.h"

#include <troupe/node.h>

// A square with a clear background, which the prefab fills as seen from the front and above.
// A `bust` shows only the top of what is taller than it is wide. `color`, if it is set, is for the
// root. The prefab's nodes name no other prefab. `content` holds its images, and may be NULL; one
// that cannot be read is left out. Free the pixels.
tr_image tr_portrait_of(const tr_content *content, const tr_node_def *prefab, tr_color color,
                        int side, bool bust);

#endif
