// A small picture of a prefab, for an icon. It is drawn by the processor, with no GL.
#ifndef TR_RENDER_PORTRAIT_PORTRAIT_H
#define TR_RENDER_PORTRAIT_PORTRAIT_H

#include "asset/image/image.h"

#include <troupe/node.h>

// A square with a clear background, which the prefab fills as seen from the front and above.
// A `bust` shows only the top of what is taller than it is wide. `color`, if it is set, is for the
// root. The prefab's nodes name no other prefab. `content` holds its images, and may be NULL; one
// that cannot be read is left out. Free the pixels.
tr_image tr_portrait_of(const tr_content *content, const tr_node_def *prefab, tr_color color,
                        int side, bool bust);

// The same, a few rows at a time. An easel needs neither the content nor the prefab once it is up.
typedef struct tr_easel tr_easel;
tr_easel *tr_easel_set_up(const tr_content *content, const tr_node_def *prefab, tr_color color,
                          int side, bool bust);
int tr_easel_triangles(const tr_easel *easel);
int tr_easel_rows_left(const tr_easel *easel);
void tr_easel_paint(tr_easel *easel, int rows); // no more than are left
tr_image tr_easel_put_away(tr_easel *easel);    // NULL is harmless

#endif
