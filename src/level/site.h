// What the files that build a level into a world share.
#ifndef TR_LEVEL_SITE_H
#define TR_LEVEL_SITE_H

#include "level/plan.h"
#include "level/sheet.h"

// The noise in the ground's colour at a corner.
typedef struct tr_mottle {
    float x, z, dry, light;
} tr_mottle;

enum { TR_RECENT_MOTTLES = 32 }; // along a row; more than a chunk has

typedef struct tr_site {
    tr_world *world;
    const tr_level *level;
    tr_plan plan;
    tr_sheets sheets;
    float cover_share;                       // of the cover that is asked for, how much is built
    tr_mottle mottles[2][TR_RECENT_MOTTLES]; // of the last two rows of corners
} tr_site;

// A point on the outline of a cell, as that is drawn.
typedef struct tr_rim_point {
    tr_vec3 at;
    tr_vec3 out; // the way out, which the next rim along a border shares; zero where borders meet
    float foot;  // the height of what lies beyond it
} tr_rim_point;

// A side of a cell, from its left corner to its right. One that is curved has a point between.
typedef struct tr_rim {
    tr_rim_point points[3];
    int count;
    bool drops; // to lower ground
} tr_rim;

// One cell of the plan, while it is being built.
typedef struct tr_block {
    tr_site *site;
    const tr_plot *plot;
    const tr_level_cell *cell;
    int column, row;
    tr_vec3 corners[4];
    tr_rim rims[TR_SIDES];
    tr_random random;
} tr_block;

tr_block tr_block_at(tr_site *site, int column, int row);
// The point of its top that is these parts of the way along x and z.
tr_vec3 tr_block_point(const tr_block *block, float x, float z);

static inline const tr_plot *tr_plot_near(const tr_block *block, int columns, int rows) {
    return tr_plot_at(&block->site->plan, block->column + columns, block->row + rows);
}

static inline const tr_plot *tr_plot_beyond(const tr_block *block, int side) {
    return tr_plot_near(block, tr_sides[side].columns, tr_sides[side].rows);
}

// Each corner is between four plots, which are numbered as corners are.
static inline const tr_plot *tr_plot_round(const tr_block *block, int corner, int which) {
    return tr_plot_near(block, (corner & 1) - 1 + (which & 1), (corner >> 1) - 1 + (which >> 1));
}

// These add to the site's sheets.
void tr_add_ground(const tr_block *block);
void tr_add_cover(tr_block *block);
void tr_add_water(const tr_block *block);
void tr_add_bridge(tr_block *block);
void tr_add_rock_face(const tr_block *block, int side);
void tr_add_boulder(tr_block *block);                 // of the rock round a dungeon
void tr_add_footing(const tr_block *block, int side); // the face of a raised floor that is built
void tr_add_wall(tr_block *block);
void tr_add_pillar(const tr_block *block);

tr_color tr_ground_color(const tr_block *block, int corner);
float tr_cover_share(const tr_site *site);
// Stands a prefab, if the world has it, with a random turn, size and shade. The colour may be zero.
void tr_plant(tr_world *world, const char *name, tr_vec3 at, tr_color color, tr_random *random);

void tr_site_set_water(const tr_site *site);
void tr_site_add_colliders(const tr_site *site, int layer);
void tr_site_add_surroundings(tr_site *site);
void tr_site_add_weather(const tr_site *site);

#endif
