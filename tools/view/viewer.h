// The viewer of `troupe view`: a game, on the public headers alone, with one thing on its stage.
#ifndef TOOLS_VIEW_VIEWER_H
#define TOOLS_VIEW_VIEWER_H

#include <troupe/rpg/load.h>
#include <troupe/troupe.h>

enum { VIEW_MAX_CLIPS = 256, VIEW_PAGE = 12, VIEW_MAX_NAME = 256, VIEW_MAX_PATH = 4096 };

typedef struct view_options {
    const char *file;     // its absolute path
    const char *campaign; // the folder of the one that it belongs to, or NULL
    const char *prefab, *clip;
    float angle, tilt, zoom;
    float time; // of the clip, in a picture
    bool still;
} view_options;

typedef struct view_orbit {
    float angle, tilt, zoom;
    bool turning; // by itself
} view_orbit;

typedef struct view_data {
    tr_campaign *campaign;
    const tr_repertoire *motions; // or NULL
    tr_node_def model;            // if the file is one
    const char **subjects;        // the names of the file's prefabs, or else its own
    size_t subject_count;
    // How the scene starts: as the options say, or as it was before an edit.
    size_t first_subject;
    char first_clip[VIEW_MAX_NAME];
    view_orbit first_orbit;
} view_data;

typedef struct view_stage {
    tr_node root, subject;
    tr_measure measure; // in the subject's own metres
    float scale;        // from those to the world's
    int cells;          // from the grid's middle to its rim
    float cell;         // of the grid, in the subject's metres
    tr_vec3 middle;     // the rest is in the world
    float radius;
} view_stage;

typedef struct viewer {
    const view_options *options;
    const view_data *data;
    view_stage stage;
    int subject, subject_page;
    const char *clips[VIEW_MAX_CLIPS];
    int clip_count, clip, clip_page; // a `clip` of -1 is the rest pose
    view_orbit orbit;
    float shown_zoom; // eases toward the orbit's
    bool dragging;
    tr_vec2 grip; // where the drag last was, in slopes from the middle of the picture
} viewer;

extern const tr_game_def viewer_def;

// load.c
bool view_load(const tr_loading *loading, tr_error *error);
void view_unload(void *loaded);
const tr_node_def *view_subject(const tr_world *world, const view_data *data, size_t index);
// Those of a subject, given the node that was made from it.
int view_list_clips(const tr_world *world, const view_data *data, size_t index, tr_node node,
                    const char *clips[VIEW_MAX_CLIPS]);
int view_find(const char *const *names, int count, const char *name); // in any letter case; or -1
view_orbit view_orbit_of(const view_options *options);

// stage.c
view_stage view_stage_build(tr_world *world, const tr_node_def *subject);
// Points the camera at it, and lights it from over the camera's shoulder.
void view_stage_film(tr_world *world, const view_stage *stage, float angle, float tilt, float zoom);

// hud.c
void view_hud(tr_ui *ui, const void *state);

#endif
