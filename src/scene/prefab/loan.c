// One library can hold another's trees. Their storage then lasts until the last is replaced.
#include "scene/prefab/prefab.h"
#include "scene/revision.h"

static void borrow(tr_prefabs *prefabs, const char *key, tr_prefabs *from, const tr_tree *tree) {
    const tr_name name = tr_names_add(&prefabs->names, key);
    if (name > prefabs->trees.count)
        TR_PUSH(prefabs->trees, tr_arena_allocate(&prefabs->storage, 1, sizeof(tr_tree)));
    tr_tree *own = prefabs->trees.items[name - 1];
    tr_prefabs *earlier = own->lender;
    prefabs->edition++;
    *own = *tree;
    own->def.source = &own->def;
    if (!own->lender) own->lender = from;
    own->lender->loans++;
    tr_prefabs_destroy(earlier);
}

void tr_prefabs_revise(tr_prefabs *prefabs, tr_prefabs *edited) {
    for (uint32_t i = 0; i < edited->trees.count; i++)
        borrow(prefabs, edited->names.texts.items[i], edited, edited->trees.items[i]);
}

void tr_prefabs_inherit(tr_prefabs *prefabs, tr_prefabs *older) {
    for (uint32_t i = 0; i < older->trees.count; i++) {
        const char *key = older->names.texts.items[i];
        if (!tr_prefabs_tree(prefabs, key)) borrow(prefabs, key, older, older->trees.items[i]);
    }
}
