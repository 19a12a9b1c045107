// The whole simulation of a game: a stack of scenes, stepped by resolved input alone.
#ifndef TR_APP_DIRECTOR_H
#define TR_APP_DIRECTOR_H

#include "app/assets.h"
#include "app/storage/profile.h"
#include "core/memory.h"
#include "input/state.h"

typedef struct tr_scene {
    const tr_scene_def *def;
    tr_world *world;
    void *state;
    float time_scale;
} tr_scene;

typedef struct tr_scene_change {
    bool pending;
    int pops;
    const tr_scene_def *pushes; // or NULL
    const char *launches;       // the name of a game, "" for the launcher, or NULL
    tr_input command;           // has no id if there is none
} tr_scene_change;

typedef struct tr_director {
    const tr_assets *assets;
    tr_loading art, next_art; // at first, that of `assets`
    tr_profile *profile;      // for the interface alone: the simulation never reads it
    tr_scene scenes[TR_MAX_SCENES];
    int depth;
    uint64_t ticks, scenes_made;
    tr_random seeds;
    tr_scene_change change;
    int fade_ticks, darkness; // how long one way takes, and how far out it is
    bool quit, interrupted;
    const char *launching;       // as in a change, once the fade is over; for the session to act on
    tr_input_state input;        // all that the player holds, whichever scene heard of it
    tr_loaded loaded;            // part of the input of the tick in progress
    TR_ARRAY(tr_input) delivery; // for the top scene's next tick
} tr_director;

tr_director *tr_director_of(const tr_world *world);

// The director must not move, and `assets` and `profile` must outlive it.
void tr_director_start(tr_director *director, const tr_assets *assets, tr_profile *profile,
                       uint64_t seed);
void tr_director_stop(tr_director *director);
void tr_director_tick(tr_director *director, const tr_input *input, size_t count);

// Between ticks: stops every scene, exchanges its own `assets` with `edited`, and starts the game's
// first scene with `next_art`. A paused game stays paused.
void tr_director_restart(tr_director *director, tr_assets *assets, tr_assets *edited);

// Ignored while another change is on its way.
void tr_director_change(tr_director *director, tr_scene_change change, const tr_transition *how);

const tr_scene *tr_director_top(const tr_director *director);
// The scene whose world is seen: the highest that is no overlay.
const tr_scene *tr_director_shown(const tr_director *director);
float tr_director_fade(const tr_director *director); // 1 is black
void tr_director_declare_ui(const tr_director *director, tr_ui *ui);
json_t *tr_director_describe(const tr_director *director);
uint64_t tr_director_hash(const tr_director *director);

#endif
