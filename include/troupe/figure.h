// Figures: nodes with joints that keyframed motions move. A joint is a node under the figure, found
// by its tag. docs/figures.md has the format. A node with a model is a figure as it is, and its
// motions are the model's clips, by their names in any letter case or by their aliases.
#ifndef TROUPE_FIGURE_H
#define TROUPE_FIGURE_H

#include <troupe/content.h>
#include <troupe/node.h>

TR_API_BEGIN

enum { TR_MAX_JOINTS = 32 }; // that move, in one figure

// A set of named motions, which any number of figures share.
typedef struct tr_repertoire tr_repertoire;

// Returns NULL on failure. The content owns the result, and must outlive its figures.
const tr_repertoire *tr_repertoire_load(tr_content *content, const char *name, tr_error *error);
// The length of a motion at speed 1, or 0 if there is none of that name. Where bodies have versions
// of their own, it is that of the one for any body, or else the first.
float tr_repertoire_seconds(const tr_repertoire *repertoire, const char *motion);
// Writes up to `capacity` names of the motions that would move this node, and returns how many.
size_t tr_repertoire_list(const tr_repertoire *repertoire, const tr_world *world, tr_node node,
                          const char **names, size_t capacity);

// Makes the node a figure until it ends. Its joints are at rest as they stand now; those that it
// lacks are skipped. The calls below do nothing to any other node, or with an unknown motion.
void tr_figure_attach(tr_world *world, tr_node node, const tr_repertoire *repertoire);
// Puts its joints back at rest; a model's bones stay as they are. It then costs nothing in a tick.
void tr_figure_detach(tr_world *world, tr_node node);

// The length of one of its motions at speed 1, or 0 if it has none of that name.
float tr_figure_seconds(const tr_world *world, tr_node node, const char *motion);

// What a motion does at its end. By default the repertoire says, and a clip that it does not know
// loops as the main motion and ends as a gesture.
typedef enum tr_figure_end { TR_DEFAULT_END, TR_LOOP, TR_HOLD } tr_figure_end;

// NULL, like all zeros, gives the defaults.
typedef struct tr_figure_pace {
    float fade;    // seconds of cross-fade; default 0.12
    float speed;   // default 1
    float seconds; // stretches one pass to this long, in place of `speed`
    tr_figure_end end;
} tr_figure_pace;

// Sets the main motion. If it is that already, only the speed changes, so call it in every tick if
// you like. One that does not loop ends any gesture, and holds its last pose.
void tr_figure_play(tr_world *world, tr_node node, const char *motion, const tr_figure_pace *pace);
// Plays a motion once from its start, over the main one, on the joints that it names. One with
// `hold` keeps its last pose until the next gesture, or a change of the main motion.
void tr_figure_gesture(tr_world *world, tr_node node, const char *motion,
                       const tr_figure_pace *pace);
void tr_figure_stop_gesture(tr_world *world, tr_node node); // fades it out
// Keeps it as it stands for so long, as for a hit-stop. Its motions then go on from there.
void tr_figure_pause(tr_world *world, tr_node node, float seconds);
// False while a gesture, or a main motion that does not loop, has yet to reach its end.
bool tr_figure_ended(const tr_world *world, tr_node node);

TR_API_END
#endif
