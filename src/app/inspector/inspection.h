// The inside of an open inspector, shared by the files of this folder.
#ifndef TR_APP_INSPECTOR_INSPECTION_H
#define TR_APP_INSPECTOR_INSPECTION_H

#include "app/inspector/inspector.h"
#include "scene/world.h"

enum { TR_LIST_ROWS = 16, TR_GRAPHED_FRAMES = 100, TR_PANEL_WIDTH = 350 };

#define TR_SCROLL_BAR "inspector.scroll"

typedef enum tr_tab { TR_TAB_NODES, TR_TAB_ACTIONS, TR_TAB_POOLS, TR_TAB_FRAMES } tr_tab;

// A line of the list that the tab shows.
typedef struct tr_listed {
    tr_node node;    // that a click selects
    uint32_t number; // its depth in the tree, its run's strand, or its pool
} tr_listed;

typedef struct tr_frame_time {
    float parts[TR_PART_COUNT], whole; // milliseconds
} tr_frame_time;

typedef struct tr_inspection {
    tr_ui *ui;
    tr_strings *strings;
    tr_outlook outlook;
    tr_world *world; // the outlook's

    bool paused, picking, colliders, paths;
    int steps; // that are owed
    tr_tab tab;

    tr_node selected;
    uint64_t selected_id; // which tells it from a node of another scene
    tr_map unfolded;      // the set of the ids of nodes whose children are listed
    TR_ARRAY(tr_listed) rows;
    int scroll;
    bool revealing; // the list is to scroll to the selected node
    bool scrolling; // its bar is being dragged

    tr_frame_time frames[TR_GRAPHED_FRAMES]; // a ring, whose newest is the one in progress
    uint64_t frame_count;                    // that have ended
    tr_render_stats stats;
    TR_ARRAY(tr_quad) marks;
} tr_inspection;

// Whether the pointer selects things, and so is not the game's.
static inline bool tr_is_picking(const tr_inspection *self) {
    return self->picking || self->paused;
}

// panel.c

void tr_inspection_declare(tr_inspection *self);
// A text cut to about this many letters.
const char *tr_cut_text(tr_ui *ui, const char *text, int letters);
// A name and its value, as two cells of a grid.
void tr_ui_fact(tr_ui *ui, const char *key, const char *value);
// Opens the row of the list at this index.
void tr_open_listed(const tr_inspection *self, int index);

// nodes.c

void tr_list_nodes(tr_inspection *self);
void tr_declare_node_row(const tr_inspection *self, int index);
const char *tr_node_caption(const tr_inspection *self, tr_node node, int letters);
void tr_select(tr_inspection *self, tr_node node); // and unfolds the way to it
void tr_set_unfolded(tr_inspection *self, tr_node node, bool unfolded);
bool tr_is_unfolded(const tr_inspection *self, tr_node node);
void tr_select_at(tr_inspection *self, tr_vec2 pixel);
void tr_walk_tree(tr_inspection *self, tr_key arrow);

// properties.c

void tr_declare_properties(const tr_inspection *self);
const char *tr_prefab_of(const tr_world *world, tr_node node); // the name, or ""
const char *tr_shape_caption(tr_ui *ui, tr_shape shape);

// runs.c

void tr_list_runs(tr_inspection *self);
void tr_declare_run_row(const tr_inspection *self, int index);
void tr_declare_runs_of(const tr_inspection *self, tr_node node); // with their steps

// figures.c

void tr_list_pools(tr_inspection *self);
void tr_declare_pool_row(const tr_inspection *self, int index);
void tr_declare_frames(const tr_inspection *self);

// marks.c

// Replaces `marks` with the lines that lie over the world.
void tr_draw_marks(tr_inspection *self);

#endif
