// The inside of a prefab library, shared by the files that load one.
#ifndef TR_SCENE_PREFAB_PREFAB_H
#define TR_SCENE_PREFAB_PREFAB_H

#include "asset/record/reader.h"

#include <troupe/prefab.h>

// A tree with nesting, repeats and mirrors all worked out, so its defs name no other prefab.
typedef struct tr_tree {
    tr_node_def def;
    size_t nodes;          // those of its models too
    uint64_t triangles;    // roughly, for its shapes
    int depth;             // each level of children, and each use of another prefab, is one
    tr_prefab_entry entry; // if it is a whole prefab
    tr_prefabs *lender;    // the other library whose storage it points into, or NULL
} tr_tree;

struct tr_prefabs {
    tr_names names;
    TR_ARRAY(tr_tree *) trees;         // item N - 1 goes with name N
    TR_ARRAY(const tr_model *) models; // held
    tr_arena storage;
    uint32_t edition; // goes up whenever a tree is changed in place
    int loans;        // of its trees to other libraries; each one's end is a tr_prefabs_destroy
};

// NULL if the name is unknown. Here and below, the library may be NULL.
const tr_tree *tr_prefabs_tree(const tr_prefabs *prefabs, const char *name);
// For content that can ask for a prefab any number of times: it is as tr_prefab, but gives a plain
// box if the world would then have more than TR_FULL_WORLD nodes.
enum { TR_FULL_WORLD = 1000000 };
const tr_node_def *tr_prefab_or_box(const tr_world *world, const char *name);
// The cause and remedy for an unknown name.
tr_error tr_prefabs_lack(const tr_prefabs *prefabs, const char *name);

typedef struct tr_repeat {
    int count;
    tr_vec3 offset, turn;
} tr_repeat;

typedef struct tr_motion_aliases {
    const tr_motion_alias *items;
    size_t count;
} tr_motion_aliases;

// One node as a file has it.
typedef struct tr_part {
    tr_node_def def; // first, so that one record can hold the fields of both
    const char *prefab;
    const struct tr_part *children;
    size_t child_count;
    int mirror; // 1 for x
    tr_repeat repeat;
    const char *model;
    float height;
    tr_vec3 turn;
    tr_model_origin origin;
    const char **hide;
    size_t hide_count;
    tr_motion_aliases motions;
} tr_part;

extern const tr_record tr_part_record;
extern const tr_syntax tr_motions_syntax;

// Sets each field of `def` that the part's YAML gives, zeros too, and checks the result.
bool tr_part_apply(const tr_reader *reader, const tr_part *part, const tr_yaml *written,
                   tr_node_def *def);
// The same for the keys of its model, which the library then holds.
bool tr_part_apply_model(const tr_reader *reader, const tr_part *part, const tr_yaml *written,
                         tr_prefabs *library, tr_model_def *def);
// Checks that the parent's model has the joint that a child asks for.
bool tr_part_check_joint(tr_source source, const tr_yaml *written, const tr_node_def *def,
                         const tr_node_def *child);

// Copy number `index` of a node, the first being 0.
tr_node_def tr_def_repeated(const tr_node_def *def, const tr_repeat *repeat, int index);
// Reflects a node and its tree in the parent's plane x = 0. Returns the bytes taken from `storage`.
size_t tr_def_mirror(tr_node_def *def, tr_arena *storage);

#endif
