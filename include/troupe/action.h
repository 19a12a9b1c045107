// Playing actions. Time that a step leaves over carries into the next, so the result does not
// depend on the length of ticks. Callbacks fire once each, in order of time across all runs, and
// may start, stop or destroy anything.
//
// Runs on one property add up if they are relative. A new run with an absolute step stops every
// older run that would still move that property of the node, shakes and punches excepted.
#ifndef TROUPE_ACTION_H
#define TROUPE_ACTION_H

#include <troupe/act.h>
#include <troupe/error.h>

TR_API_BEGIN

// An action in progress. All zeros is none, and a handle to one that is over is harmless.
typedef struct tr_run {
    uint32_t slot, generation;
} tr_run;

#define TR_MAX_SPEED 1000.0f

typedef struct tr_run_def {
    float delay;      // seconds
    float speed;      // default 1
    uint16_t tag;     // to stop runs by
    tr_node_fn *done; // called if it reaches its end, and not if it is stopped
    void *data;
} tr_run_def;

// These copy the act. A run ends with its node; one that moves no node may have none.
// They return no run if the node that it needs is missing or gone, or if the act is refused, which
// is said on stderr.
tr_run tr_play(tr_world *world, tr_node node, const tr_act *act);
tr_run tr_play_with(tr_world *world, tr_node node, const tr_act *act, const tr_run_def *def);
// Plays steps written in place, as a sequence.
#define TR_PLAY(world, node, ...) tr_play(world, node, &(const tr_act)TR_SEQUENCE(__VA_ARGS__))
// Plays it on every node with this tag under `root`: the joints of a figure, say.
void tr_play_tagged(tr_world *world, tr_node root, const char *tag, const tr_act *act,
                    const tr_run_def *def);
// Whether the act would be accepted, and if not, why.
bool tr_act_check(tr_world *world, const tr_act *act, tr_error *error);

// Stores a copy that many runs can share: they start faster and take less memory.
tr_action tr_action_create(tr_world *world, const tr_act *act);
void tr_action_destroy(tr_world *world, tr_action action); // its runs go on
tr_run tr_play_action(tr_world *world, tr_node node, tr_action action, const tr_run_def *def);
// Plays it on each node, `interval` seconds after the one before. `def` may be NULL, as above.
void tr_play_staggered(tr_world *world, const tr_node *nodes, size_t count, float interval,
                       tr_action action, const tr_run_def *def);

bool tr_running(const tr_world *world, tr_run run); // paused or not
void tr_run_pause(tr_world *world, tr_run run);
void tr_run_resume(tr_world *world, tr_run run);
void tr_run_set_speed(tr_world *world, tr_run run, float speed); // 0 to TR_MAX_SPEED
// Takes back what the run has done, and plays it up to this time at once. It skips the calls and
// TR_DESTROYs before that time, and goes no further than a TR_WAIT_UNTIL.
void tr_run_seek(tr_world *world, tr_run run, float seconds);
// Leaves everything where it is, except that shakes and punches come to rest.
void tr_run_stop(tr_world *world, tr_run run);
// Plays the rest at once, calls included. An endless loop ends with its present pass.
void tr_run_finish(tr_world *world, tr_run run);

// These leave timers alone.
bool tr_node_busy(const tr_world *world, tr_node node); // whether it has a run
void tr_stop_node(tr_world *world, tr_node node);
void tr_stop_tag(tr_world *world, tr_node node, uint16_t tag); // with no node, on every node

// Timers are runs too. One ends with its owner, if it has one.
tr_run tr_after(tr_world *world, tr_node owner, float seconds, tr_node_fn *fn, void *data);
tr_run tr_every(tr_world *world, tr_node owner, float seconds, tr_node_fn *fn, void *data);

TR_API_END
#endif
