// Prefabs written in YAML, and found by name in any letter case. docs/content.md has the format.
#ifndef TROUPE_PREFAB_H
#define TROUPE_PREFAB_H

#include <troupe/content.h>
#include <troupe/node.h>

TR_API_BEGIN

// In one prefab, with its models and all that it nests and repeats.
enum { TR_MAX_PREFAB_NODES = 10000, TR_MAX_PREFAB_TRIANGLES = 10000000 };

// A library of prefabs, for tr_world_def. It keeps its own copy of what is loaded into it.
tr_prefabs *tr_prefabs_create(void);
void tr_prefabs_destroy(tr_prefabs *prefabs);

// Both add all their prefabs, or add none and fail. A prefab may use any other in the same load
// or an earlier one. One with the name of an earlier load's replaces it from then on.
bool tr_prefabs_load(tr_prefabs *prefabs, tr_content *content, const char *name, tr_error *error);
// Loads every .yaml and .yml file in a subfolder of the content. A missing folder adds nothing.
bool tr_prefabs_load_folder(tr_prefabs *prefabs, tr_content *content, const char *folder,
                            tr_error *error);

typedef struct tr_prefab_entry {
    const char *name;
    const char *file; // the absolute path of the one that it was last loaded from
} tr_prefab_entry;

// Lists a library, in the order of loading.
size_t tr_prefabs_count(const tr_prefabs *prefabs);
tr_prefab_entry tr_prefabs_entry(const tr_prefabs *prefabs, size_t index);

// From the world's library. An unknown name is misuse. The pointer lasts as long as the library,
// but what the definition points to lasts only until its file is edited: keep no copy of it.
const tr_node_def *tr_prefab(const tr_world *world, const char *name);
const tr_node_def *tr_prefab_find(const tr_world *world, const char *name); // NULL if unknown
// Creates a prefab at `position`, which replaces the prefab's own.
tr_node tr_spawn(tr_world *world, const char *name, tr_vec3 position);
// The same, as a child of `parent`, and in its space.
tr_node tr_spawn_in(tr_world *world, tr_node parent, const char *name, tr_vec3 position);

TR_API_END
#endif
