// Nodes: the things in a world. A handle to a node that is gone is harmless: setters do nothing
// with it and getters return zero.
#ifndef TROUPE_NODE_H
#define TROUPE_NODE_H

#include <troupe/shape.h>
#include <troupe/world.h>

TR_API_BEGIN

// All zeros is no node.
typedef struct tr_node {
    uint32_t slot, generation;
} tr_node;

enum { TR_LAYER_COUNT = 32, TR_MAX_PREFAB_DEPTH = 64 };

// What rays, clicks and bodies hit. It moves, turns and scales with its node.
typedef struct tr_collider {
    tr_shape shape; // box, sphere, cylinder or capsule
    tr_vec3 size;   // default 1, 1, 1
    tr_vec3 center;
    bool trigger; // reports what enters it, and stops nothing
} tr_collider;

// Shines every way from its node's origin, unless the node is hidden, and casts no shadows. There
// is one if any of the first three is set. It is no part of the world's hash.
typedef struct tr_light {
    tr_color color; // default: a flame's
    float range;    // metres at which it has faded to nothing; default 8
    float strength; // default 1, which is about the sun's at a third of the range
    float flicker;  // the part of its strength by which it wavers
    float halo;     // metres across the soft glow round it; default none
} tr_light;

typedef struct tr_model tr_model; // see model.h

// A second name for one of a model's clips.
typedef struct tr_motion_alias {
    const char *motion, *clip;
} tr_motion_alias;

// Where a model's origin is put.
typedef enum tr_model_origin { TR_ORIGIN_FILE, TR_ORIGIN_BOTTOM, TR_ORIGIN_CENTER } tr_model_origin;

// How a model is used. It is turned, then scaled, then moved, all inside its node.
typedef struct tr_model_def {
    const tr_model *file;
    tr_vec3 turn; // degrees, to bring its front to +z and its top to +y
    float height; // metres, at rest, of what is not hidden; default: as in the file
    tr_model_origin origin;
    const char *const *hide; // names of its nodes
    size_t hide_count;
    const tr_motion_alias *motions;
    size_t motion_count;
} tr_model_def;

// A node and its children; one that is kept and used again is a prefab. Zero means the default.
// Nothing in it needs to outlive the call that takes it.
typedef struct tr_node_def {
    const struct tr_node_def *prefab; // gives each field left zero here, and the first children
    const char *name, *tag;
    int layer;
    void *user;

    tr_node parent;
    tr_vec3 position;
    tr_vec3 rotation; // degrees, as for tr_quat_euler
    tr_vec3 scale;    // default 1, 1, 1

    tr_shape shape;
    tr_vec3 size; // default 1, 1, 1. Unlike scale, it does not pass to children
    float bevel;  // metres cut from hard edges. Each size of a bevelled shape is its own mesh
    float taper;  // boxes and cylinders: 0.25 makes the top a quarter narrower
    int sides;    // of round shapes; the default looks smooth
    bool faceted; // shades each face flat
    const tr_vec2 *outline;
    size_t outline_count;
    const tr_mesh *mesh;

    tr_color color;      // default: the parent's, or white. Its alpha is unused
    const char *texture; // a generated pattern, or an image in the content folder
    float texture_size;  // metres that one repeat covers; by default it fits the shape
    float gloss;         // 0 is matt, 1 polished
    float glow;          // 1 shows the full colour in the dark; above 0.5 it blooms
    float opacity;       // default 1; multiplies the children's
    float sway;          // degrees that it and its children lean in the wind; only in the picture
    bool no_shadow;      // casts none
    bool hidden;         // neither it nor its children are drawn
    tr_light light;

    tr_collider collider;
    bool pickable; // with no collider given, fits one to the shape or model

    const struct tr_node_def *children;
    size_t child_count;

    tr_model_def model; // its nodes become the first children
    const char *joint;  // puts a child under this node of its parent's model

    // Set by a library of prefabs, so that what is made from a copy still follows live edits.
    const struct tr_node_def *source;
} tr_node_def;

tr_node tr_node_create(tr_world *world, const tr_node_def *def);
// Ends its children too, and the actions, timers, bodies and subscriptions of them all.
// A node that came from a pool goes back to it.
void tr_node_destroy(tr_world *world, tr_node node);
bool tr_node_alive(const tr_world *world, tr_node node);
static inline bool tr_node_is(tr_node a, tr_node b) {
    return a.slot == b.slot && a.generation == b.generation;
}

uint64_t tr_node_id(const tr_world *world, tr_node node);      // counts up, and is never used twice
const char *tr_node_name(const tr_world *world, tr_node node); // never NULL
const char *tr_node_tag(const tr_world *world, tr_node node);  // never NULL
int tr_node_layer(const tr_world *world, tr_node node);
void *tr_node_user(const tr_world *world, tr_node node); // a pointer of the game's own
void tr_node_set_name(tr_world *world, tr_node node, const char *name);
void tr_node_set_tag(tr_world *world, tr_node node, const char *tag);
void tr_node_set_user(tr_world *world, tr_node node, void *user);

size_t tr_node_count(const tr_world *world);
// Steps through every node: start from no node, and stop when the result is not alive.
tr_node tr_node_next(const tr_world *world, tr_node after);
// A node with this name under `root`, or anywhere if that is no node.
tr_node tr_node_find(const tr_world *world, tr_node root, const char *name);

tr_node tr_node_parent(const tr_world *world, tr_node node);
tr_node tr_node_first_child(const tr_world *world, tr_node node);
tr_node tr_node_next_sibling(const tr_world *world, tr_node node);
// Keeps the node where it is in the world; no parent makes it a root. Returns false, and does
// nothing, if either is gone or the node would come under itself.
bool tr_node_set_parent(tr_world *world, tr_node node, tr_node parent);

// Position, rotation and scale are relative to the parent.
tr_vec3 tr_node_position(const tr_world *world, tr_node node);
tr_quat tr_node_rotation(const tr_world *world, tr_node node);
tr_vec3 tr_node_scale(const tr_world *world, tr_node node);
void tr_node_set_position(tr_world *world, tr_node node, tr_vec3 position);
void tr_node_set_rotation(tr_world *world, tr_node node, tr_quat rotation);
void tr_node_set_scale(tr_world *world, tr_node node, tr_vec3 scale);
// Sets the position, and is drawn there at once instead of sliding over the tick.
void tr_node_teleport(tr_world *world, tr_node node, tr_vec3 position);

// World space is worked out when it is first asked for, so these may write to the world.
tr_matrix tr_node_matrix(tr_world *world, tr_node node);
tr_vec3 tr_node_world_position(tr_world *world, tr_node node);
void tr_node_set_world_position(tr_world *world, tr_node node, tr_vec3 position);

tr_color tr_node_color(const tr_world *world, tr_node node); // its own, or the one it inherits
float tr_node_opacity(const tr_world *world, tr_node node);  // its own
bool tr_node_hidden(const tr_world *world, tr_node node);    // its own
void tr_node_set_color(tr_world *world, tr_node node, tr_color color);
void tr_node_set_opacity(tr_world *world, tr_node node, float opacity);
void tr_node_set_glow(tr_world *world, tr_node node, float glow);
// Brightens and outlines the node and its children, by 0 to 1. It is no part of the world's hash.
void tr_node_set_highlight(tr_world *world, tr_node node, float amount);
// Wherever something hides the node or its children, shows their shape through it in this colour,
// as strongly as its alpha says; zero ends that. It is no part of the world's hash.
void tr_node_set_silhouette(tr_world *world, tr_node node, tr_color color);
void tr_node_set_hidden(tr_world *world, tr_node node, bool hidden);
tr_light tr_node_light(const tr_world *world, tr_node node); // with the defaults filled in
void tr_node_set_light(tr_world *world, tr_node node, const tr_light *light); // NULL removes it

TR_API_END
#endif
