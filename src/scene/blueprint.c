#include "scene/blueprint.h"

#include "core/require.h"
#include "scene/lights.h"
#include "scene/pick/colliders.h"

static bool all_zero(const void *field, size_t size) {
    const unsigned char *bytes = field;
    while (size > 0)
        if (bytes[--size]) return false;
    return true;
}

#define INHERIT(field) \
    if (all_zero(&def->field, sizeof def->field)) def->field = prefab->field

static void inherit(tr_node_def *def, const tr_node_def *prefab) {
    INHERIT(name);
    INHERIT(tag);
    INHERIT(layer);
    INHERIT(user);
    INHERIT(parent);
    INHERIT(position);
    INHERIT(rotation);
    INHERIT(scale);
    INHERIT(shape);
    INHERIT(size);
    INHERIT(bevel);
    INHERIT(taper);
    INHERIT(sides);
    INHERIT(faceted);
    INHERIT(outline);
    INHERIT(outline_count);
    INHERIT(mesh);
    INHERIT(color);
    INHERIT(texture);
    INHERIT(texture_size);
    INHERIT(gloss);
    INHERIT(glow);
    INHERIT(opacity);
    INHERIT(sway);
    INHERIT(no_shadow);
    INHERIT(hidden);
    INHERIT(pickable);
    if (!tr_light_is_set(&def->light)) def->light = prefab->light;
    if (!def->collider.shape) def->collider = prefab->collider;
}

static tr_vec3 or_ones(tr_vec3 v) { return tr_is_zero(v) ? tr_v3(1, 1, 1) : v; }

static tr_blueprint_part part_of(tr_world *world, const tr_node_def *def) {
    TR_REQUIRE(def->layer >= 0 && def->layer < TR_LAYER_COUNT, "a layer is from 0 to 31");
    tr_blueprint_part part = {
        .pose = {tr_from_vec3(def->position), tr_from_quat(tr_quat_euler(def->rotation)),
                 tr_from_vec3(or_ones(def->scale))},
        .label = {.user = def->user, .layer = def->layer},
        .look = {.color = def->color,
                 .texture_size = def->texture_size,
                 .gloss = def->gloss,
                 .glow = def->glow,
                 .opacity = def->opacity > 0 ? tr_min(def->opacity, 1) : 1,
                 .sway = def->sway,
                 .no_shadow = def->no_shadow,
                 .hidden = def->hidden},
        .light = def->light,
    };
    if (!all_zero(&def->color, sizeof def->color)) part.look.color.a = 1;
    part.label.name = tr_names_add(&world->names, def->name);
    part.label.tag = tr_names_add(&world->names, def->tag);
    part.look.texture = tr_names_add(&world->names, def->texture);
    part.look.form = tr_forms_add(&world->forms, def, &part.look.stretch);
    part.collider = tr_collider_for(def);
    return part;
}

static void draw_tree(tr_world *world, tr_blueprint *blueprint, const tr_node_def *def,
                      uint32_t parent, int depth) {
    const tr_node_def *chain[TR_MAX_PREFAB_DEPTH];
    int links = 0;
    tr_node_def merged = *def;
    for (const tr_node_def *link = def; link; link = link->prefab) {
        TR_REQUIRE(depth + links < TR_MAX_PREFAB_DEPTH,
                   "a prefab holds itself, or nests deeper than TR_MAX_PREFAB_DEPTH");
        if (links > 0) inherit(&merged, link);
        chain[links++] = link;
    }
    const uint32_t index = blueprint->parts.count;
    if (index == 0) blueprint->parent = merged.parent;
    TR_PUSH(blueprint->parts, part_of(world, &merged));
    blueprint->parts.items[index].parent = parent;
    while (links > 0) {
        const tr_node_def *link = chain[--links];
        for (size_t i = 0; i < link->child_count; i++)
            draw_tree(world, blueprint, &link->children[i], index, depth + 1);
    }
}

void tr_blueprint_draw(tr_world *world, tr_blueprint *blueprint, const tr_node_def *def) {
    blueprint->parts.count = 0;
    draw_tree(world, blueprint, def, 0, 0);
}

static void build_part(tr_world *world, const tr_blueprint_part *part, uint32_t parent) {
    tr_nodes *nodes = &world->nodes;
    const uint32_t slot = part->slot;
    nodes->generation[slot]++;
    nodes->live_count++;
    nodes->placed[slot] = nodes->tick;
    for (int i = 0; i < TR_POSE_PARTS; i++) {
        nodes->pose[i].now[slot] = nodes->pose[i].before[slot] = part->pose[i];
        nodes->pose[i].written[slot] = nodes->tick;
    }
    tr_pose_invalidate(nodes, slot, TR_STALE_BASIS);
    nodes->looks[slot] = part->look;
    nodes->labels[slot] = part->label;
    nodes->labels[slot].id = ++nodes->last_id;
    tr_nodes_link(nodes, slot, parent);
    if (part->collider.shape) tr_collider_set(world, tr_node_at(nodes, slot), &part->collider);
    if (tr_light_is_set(&part->light))
        tr_node_set_light(world, tr_node_at(nodes, slot), &part->light);
}

tr_node tr_blueprint_build(tr_world *world, tr_blueprint *blueprint, uint32_t slot) {
    tr_blueprint_part *parts = blueprint->parts.items;
    parts[0].slot = slot;
    build_part(world, &parts[0], tr_slot_of(&world->nodes, blueprint->parent));
    for (uint32_t i = 1; i < blueprint->parts.count; i++) {
        parts[i].slot = tr_nodes_take_slot(&world->nodes);
        build_part(world, &parts[i], parts[parts[i].parent].slot);
    }
    return tr_node_at(&world->nodes, slot);
}

// One blueprint serves every call of tr_node_create, so that a steady tick allocates nothing.
static void free_drafts(void *self) { free(((tr_blueprint *)self)->parts.items); }

static const tr_system_def drafts = {
    .size = sizeof(tr_blueprint), .order = TR_ORDER_PASSIVE, .destroy = free_drafts};

tr_node tr_node_create(tr_world *world, const tr_node_def *def) {
    TR_REQUIRE(def, "the definition is NULL");
    tr_blueprint *draft = tr_system_get(world, &drafts);
    tr_blueprint_draw(world, draft, def);
    if (draft->parent.slot && !tr_node_alive(world, draft->parent)) return (tr_node){0};
    return tr_blueprint_build(world, draft, tr_nodes_take_slot(&world->nodes));
}
