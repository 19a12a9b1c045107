#include "scene/prefab/prefab.h"

#include "core/require.h"
#include "scene/world.h"

#include <troupe/model.h>

tr_prefabs *tr_prefabs_create(void) { return TR_NEW(tr_prefabs); }

void tr_prefabs_destroy(tr_prefabs *prefabs) {
    if (!prefabs || prefabs->loans-- > 0) return;
    TR_EACH (tree, prefabs->trees) tr_prefabs_destroy((*tree)->lender);
    tr_names_free(&prefabs->names);
    free(prefabs->trees.items);
    TR_EACH (model, prefabs->models) tr_model_release(*model);
    free(prefabs->models.items);
    tr_arena_free(&prefabs->storage);
    free(prefabs);
}

size_t tr_prefabs_count(const tr_prefabs *prefabs) { return prefabs->trees.count; }

tr_prefab_entry tr_prefabs_entry(const tr_prefabs *prefabs, size_t index) {
    TR_REQUIRE(index < prefabs->trees.count, "the library has fewer prefabs than that");
    return prefabs->trees.items[index]->entry;
}

const tr_tree *tr_prefabs_tree(const tr_prefabs *prefabs, const char *name) {
    const tr_name found = prefabs ? tr_key_find(&prefabs->names, name) : 0;
    return found ? prefabs->trees.items[found - 1] : NULL;
}

const tr_node_def *tr_prefab_find(const tr_world *world, const char *name) {
    const tr_tree *tree = tr_prefabs_tree(world->def.prefabs, name);
    return tree ? &tree->def : NULL;
}

tr_error tr_prefabs_lack(const tr_prefabs *prefabs, const char *name) {
    return tr_lack_of_prefab(prefabs ? &prefabs->names : NULL, name);
}

const tr_node_def *tr_prefab(const tr_world *world, const char *name) {
    const tr_node_def *def = tr_prefab_find(world, name);
    TR_REQUIRE(def, tr_prefabs_lack(world->def.prefabs, name).text);
    return def;
}

const tr_node_def *tr_prefab_or_box(const tr_world *world, const char *name) {
    static const tr_node_def box = {.shape = TR_BOX};
    const tr_node_def *def = tr_prefab(world, name);
    const size_t nodes = tr_prefabs_tree(world->def.prefabs, name)->nodes;
    return tr_node_count(world) + nodes <= TR_FULL_WORLD ? def : &box;
}
