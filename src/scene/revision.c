// A merge of three: the prefab as it was, the prefab as it is, and what the game has made of it.
#include "scene/revision.h"

#include "scene/pose.h"
#include "scene/prefab/prefab.h"

#include <troupe/pick.h>

#define NONE UINT32_MAX

// One prefab's two versions, and which of their parts are the same part.
typedef struct revision {
    tr_blueprint was, is;
    uint32_t *successor;   // for each part of `was`, its index in `is`, or NONE
    uint32_t *predecessor; // and the other way
} revision;

typedef struct reviser {
    tr_world *world;
    const tr_prefabs *edited;
    tr_map by_source;                 // from a definition's address to 1 + its index in the library
    revision *all;                    // by that index; each is worked out when it is first needed
    TR_ARRAY(uint32_t) parts, guests; // slots in the tree at hand: the prefab's, and the game's
} reviser;

static bool same_bytes(const void *a, const void *b, size_t size) { return !memcmp(a, b, size); }

#define SAME(a, b, field) same_bytes(&(a)->field, &(b)->field, sizeof((a)->field))

static void pair(revision *self, uint32_t was, uint32_t is) {
    self->successor[was] = is;
    self->predecessor[is] = was;
}

static void pair_children(revision *self, uint32_t parent, bool in_place) {
    const uint32_t old_parent = self->predecessor[parent];
    for (uint32_t i = parent + 1; i < self->is.parts.count; i++) {
        const tr_blueprint_part *is = &self->is.parts.items[i];
        if (is->parent != parent) continue;
        for (uint32_t k = old_parent + 1; self->predecessor[i] == NONE && k < self->was.parts.count;
             k++) {
            const tr_blueprint_part *was = &self->was.parts.items[k];
            if (self->successor[k] == NONE && was->parent == old_parent &&
                SAME(was, is, label.name) && (!in_place || SAME(was, is, pose[TR_POSITION])))
                pair(self, k, i);
        }
    }
}

// Siblings of one name, or of none, pair up by their positions, and the rest in order.
static void pair_parts(revision *self) {
    self->successor = tr_allocate(self->was.parts.count, sizeof(uint32_t));
    self->predecessor = tr_allocate(self->is.parts.count, sizeof(uint32_t));
    memset(self->successor, 0xff, self->was.parts.count * sizeof(uint32_t));
    memset(self->predecessor, 0xff, self->is.parts.count * sizeof(uint32_t));
    pair(self, 0, 0);
    for (uint32_t i = 0; i < self->is.parts.count; i++) {
        if (self->predecessor[i] == NONE) continue;
        pair_children(self, i, true);
        pair_children(self, i, false);
    }
}

// NULL if the edited files no longer have the prefab.
static revision *revision_of(const reviser *self, const tr_node_def *source) {
    const uint32_t number = source ? tr_map_get(&self->by_source, (uintptr_t)source) : 0;
    if (!number) return NULL;
    revision *found = &self->all[number - 1];
    if (found->successor) return found;
    const char *name = tr_names_text(&self->world->def.prefabs->names, number);
    const tr_tree *edited = tr_prefabs_tree(self->edited, name);
    if (!edited) return NULL;
    tr_blueprint_draw(self->world, &found->was, source);
    tr_blueprint_draw(self->world, &found->is, &edited->def);
    pair_parts(found);
    return found;
}

#define FOLLOW(field) \
    if (SAME(own, was, field)) own->field = is->field

static void follow_look(tr_look *own, const tr_look *was, const tr_look *is) {
    FOLLOW(form);
    FOLLOW(stretch);
    FOLLOW(color);
    FOLLOW(texture);
    FOLLOW(texture_size);
    FOLLOW(gloss);
    FOLLOW(glow);
    FOLLOW(opacity);
    FOLLOW(sway);
    FOLLOW(no_shadow);
    FOLLOW(hidden);
}

static bool same_collider(const tr_collider *a, const tr_collider *b) {
    return SAME(a, b, shape) && SAME(a, b, size) && SAME(a, b, center) && SAME(a, b, trigger);
}

static void follow(tr_blueprint_part *own, const tr_blueprint_part *was,
                   const tr_blueprint_part *is) {
    if (own->label.part) FOLLOW(pose[TR_POSITION]); // a root's place is always the game's
    FOLLOW(pose[TR_ROTATION]);
    FOLLOW(pose[TR_SCALE]);
    FOLLOW(label.name);
    FOLLOW(label.tag);
    FOLLOW(label.layer);
    FOLLOW(light);
    if (same_collider(&own->collider, &was->collider)) own->collider = is->collider;
    follow_look(&own->look, &was->look, &is->look);
}

static tr_blueprint_part merged(tr_blueprint_part own, const revision *change, uint32_t index) {
    const tr_blueprint_part was = tr_blueprint_settled(change->was.parts.items[index]);
    const tr_blueprint_part is =
        tr_blueprint_settled(change->is.parts.items[change->successor[index]]);
    own = tr_blueprint_settled(own);
    follow(&own, &was, &is);
    own.label.part = change->successor[index];
    return own;
}

static void revise_node(tr_world *world, uint32_t slot, const revision *change) {
    tr_nodes *nodes = &world->nodes;
    const tr_node node = tr_node_at(nodes, slot);
    tr_blueprint_part before = {.label = nodes->labels[slot],
                                .look = nodes->looks[slot],
                                .collider = tr_collider_get(world, node),
                                .light = tr_node_light(world, node)};
    for (int i = 0; i < TR_POSE_PARTS; i++) before.pose[i] = nodes->pose[i].now[slot];
    const tr_blueprint_part after = merged(before, change, before.label.part);
    tr_nodes_forget_name(nodes, slot);
    nodes->labels[slot] = after.label;
    tr_nodes_count_name(nodes, slot);
    nodes->looks[slot] = after.look;
    for (int i = 0; i < TR_POSE_PARTS; i++)
        if (!SAME(&before, &after, pose[i]))
            nodes->pose[i].before[slot] = nodes->pose[i].now[slot] = after.pose[i];
    tr_pose_invalidate(nodes, slot, TR_STALE_BASIS);
    if (!SAME(&before, &after, light)) tr_node_set_light(world, node, &after.light);
    if (!same_collider(&before.collider, &after.collider) || !SAME(&before, &after, label.layer))
        tr_collider_set(world, node, &after.collider);
}

static void sort_tree(reviser *self, uint32_t root, const revision *change) {
    const tr_nodes *nodes = &self->world->nodes;
    self->parts.count = self->guests.count = 0;
    TR_PUSH(self->parts, root);
    for (uint32_t i = 0; i < self->parts.count; i++)
        for (uint32_t slot = nodes->links[self->parts.items[i]].first_child; slot;
             slot = nodes->links[slot].next_sibling) {
            const uint32_t part = nodes->labels[slot].part;
            if (part > 0 && part < change->was.parts.count)
                TR_PUSH(self->parts, slot);
            else
                TR_PUSH(self->guests, slot);
        }
}

static uint32_t surviving_parent(const tr_nodes *nodes, uint32_t slot, const revision *change) {
    do slot = nodes->links[slot].parent;
    while (change->successor[nodes->labels[slot].part] == NONE);
    return slot;
}

// A part that the game has destroyed, or given another parent, is not made again.
static void revise_tree(reviser *self, uint32_t root, revision *change) {
    tr_world *world = self->world;
    const tr_nodes *nodes = &world->nodes;
    sort_tree(self, root, change);
    TR_EACH (guest, self->guests)
        tr_node_set_parent(world, tr_node_at(nodes, *guest),
                           tr_node_at(nodes, surviving_parent(nodes, *guest, change)));
    tr_blueprint_part *parts = change->is.parts.items;
    TR_EACH (part, change->is.parts) part->slot = 0;
    TR_EACH (slot, self->parts) tr_model_forget(world, *slot);
    TR_EACH (slot, self->parts) {
        if (!tr_slot_live(nodes, *slot)) continue;
        const uint32_t successor = change->successor[nodes->labels[*slot].part];
        if (successor == NONE) {
            tr_node_destroy(world, tr_node_at(nodes, *slot));
        } else {
            revise_node(world, *slot, change);
            parts[successor].slot = *slot;
        }
    }
    for (uint32_t i = 1; i < change->is.parts.count; i++)
        if (change->predecessor[i] == NONE && parts[parts[i].parent].slot)
            tr_blueprint_build_part(world, &change->is, i);
    tr_blueprint_build_models(world, &change->is);
}

static void append(tr_blueprint *blueprint, const tr_blueprint *from, tr_blueprint_part part) {
    for (uint32_t i = 0; i < part.alias_count; i++)
        TR_PUSH(blueprint->aliases, from->aliases.items[part.first_alias + i]);
    part.first_alias = blueprint->aliases.count - part.alias_count;
    TR_PUSH(blueprint->parts, part);
}

// Puts the new parts in the place of the old, after the root at `at`.
static void splice(tr_blueprint *blueprint, uint32_t at, const revision *change) {
    tr_blueprint old = *blueprint;
    uint32_t end = at + 1;
    while (end < old.parts.count && old.parts.items[end].label.part == end - at) end++;
    *blueprint = (tr_blueprint){.parent = old.parent};
    for (uint32_t i = 0; i < at; i++) append(blueprint, &old, old.parts.items[i]);
    tr_blueprint_part root = merged(old.parts.items[at], change, 0);
    root.model = change->is.parts.items[0].model;
    root.first_alias = 0;
    root.alias_count = change->is.parts.items[0].alias_count;
    append(blueprint, &change->is, root);
    for (uint32_t i = 1; i < change->is.parts.count; i++) {
        tr_blueprint_part part = change->is.parts.items[i];
        part.parent += at;
        append(blueprint, &change->is, part);
    }
    const uint32_t new_end = blueprint->parts.count;
    for (uint32_t i = end; i < old.parts.count; i++) {
        tr_blueprint_part part = old.parts.items[i];
        if (part.parent >= end) {
            part.parent = part.parent - end + new_end;
        } else if (part.parent > at) {
            const uint32_t successor = change->successor[part.parent - at];
            part.parent = successor == NONE ? at : at + successor;
        }
        append(blueprint, &old, part);
    }
    tr_blueprint_free(&old);
}

static void revise_pools(const reviser *self) {
    tr_blueprint *blueprint = NULL;
    for (uint32_t pool = 0; (blueprint = tr_pool_blueprint(self->world, pool)); pool++)
        for (uint32_t i = 0; i < blueprint->parts.count; i++) {
            const revision *change = revision_of(self, blueprint->parts.items[i].label.source);
            if (change) splice(blueprint, i, change);
        }
}

void tr_world_revise(tr_world *world, const tr_prefabs *edited) {
    const tr_prefabs *library = world->def.prefabs;
    reviser self = {world, edited, .all = tr_allocate(library->trees.count, sizeof(revision))};
    for (uint32_t i = 0; i < library->trees.count; i++)
        tr_map_set(&self.by_source, (uintptr_t)&library->trees.items[i]->def, i + 1);
    for (tr_node node = {0}; (node = tr_node_next(world, node)).slot;) {
        revision *change = revision_of(&self, world->nodes.labels[node.slot].source);
        if (change) revise_tree(&self, node.slot, change);
    }
    revise_pools(&self);
    for (revision *each = self.all; each < self.all + library->trees.count; each++) {
        tr_blueprint_free(&each->was);
        tr_blueprint_free(&each->is);
        free(each->successor);
        free(each->predecessor);
    }
    free(self.all);
    free(self.parts.items);
    free(self.guests.items);
    tr_map_free(&self.by_source);
}
