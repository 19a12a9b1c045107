// What the files that build a level into a world share.
#ifndef TR_LEVEL_SITE_H
#define TR_LEVEL_SITE_H

#include "core/memory.h"
#include "level/grid.h"

#define TR_LEDGE 0.7f // how far a level stands above its surroundings

// The triangles of a chunk that have one texture, and cast a shadow or not.
typedef struct tr_sheet {
    const char *texture; // may be NULL
    bool casts;
    TR_ARRAY(tr_vertex) vertices;
    TR_ARRAY(uint32_t) indices;
} tr_sheet;

typedef struct tr_site {
    tr_world *world;
    const tr_level *level;
    float lowest; // of its floors
    TR_ARRAY(tr_sheet) sheets;
} tr_site;

// Valid until the next call.
tr_sheet *tr_site_sheet(tr_site *site, const char *texture, bool casts);
// Creates a node for each sheet, and empties them.
void tr_site_end_chunk(tr_site *site);
void tr_site_free(tr_site *site);

// Corners go anticlockwise. tr_sheet_join makes a quad of vertices that the sheet has.
void tr_sheet_polygon(tr_sheet *sheet, const tr_vertex *corners, uint32_t count);
void tr_sheet_join(tr_sheet *sheet, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

// The heights of what is seen from above in a cell: a floor, a wall's top or the surroundings.
tr_nav_floor tr_site_top(const tr_site *site, int column, int row);
// Numbers that belong to a place, whatever else the level holds.
tr_random tr_random_at(int column, int row);

static inline tr_color tr_shaded(tr_color color, float by) {
    return (tr_color){color.r * by, color.g * by, color.b * by, 1};
}

void tr_site_add_cell(tr_site *site, int column, int row); // its floor or wall, to the sheets
void tr_site_add_colliders(const tr_site *site, int layer);
void tr_site_add_surroundings(tr_site *site);

#endif
