// Triangles, gathered into a few meshes for each chunk of a level.
#ifndef TR_LEVEL_SHEET_H
#define TR_LEVEL_SHEET_H

#include "core/memory.h"

#include <troupe/node.h>

typedef enum tr_sheet_kind { TR_LYING, TR_STANDING, TR_FLOWING } tr_sheet_kind;

// Only one that is standing casts a shadow. One that is flowing is drawn as water.
typedef struct tr_sheet {
    const char *texture; // may be NULL
    tr_sheet_kind kind;
    TR_ARRAY(tr_vertex) vertices;
    TR_ARRAY(uint32_t) indices;
} tr_sheet;

typedef TR_ARRAY(tr_sheet) tr_sheets;

// Valid until the next call.
tr_sheet *tr_sheet_for(tr_sheets *sheets, const char *texture, tr_sheet_kind kind);
// Creates a node for each sheet, and empties them.
void tr_sheets_flush(tr_sheets *sheets, tr_world *world);
void tr_sheets_free(tr_sheets *sheets);

// Corners go anticlockwise.
void tr_sheet_polygon(tr_sheet *sheet, const tr_vertex *corners, uint32_t count);
void tr_sheet_fan(tr_sheet *sheet, tr_vertex middle, const tr_vertex *corners, uint32_t count);
// Joins the last `count` vertices to as many before them. Seen from the front, both lines run from
// left to right, and the later is above.
void tr_sheet_join(tr_sheet *sheet, uint32_t count);
// A face, and the four sides that lead to it from a darker base.
void tr_sheet_lump(tr_sheet *sheet, const tr_vec3 base[4], const tr_vec3 face[4], tr_color color);

typedef struct tr_cuboid {
    tr_vec3 foot, size;
    float taper, turn; // as in tr_node_def
    tr_color color;
} tr_cuboid;

void tr_sheet_cuboid(tr_sheet *sheet, const tr_cuboid *cuboid); // with no bottom

#endif
