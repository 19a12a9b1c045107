#include "scene/blueprint.h"

#include "core/require.h"
#include "scene/lights.h"
#include "scene/pick/colliders.h"

TR_INLINE bool all_zero(const void *field, size_t size) {
    static const tr_node_def zeros;
    return memcmp(field, &zeros, size) == 0;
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
    INHERIT(joint);
    if (!def->model.file) def->model.file = prefab->model.file;
    INHERIT(model.turn);
    INHERIT(model.height);
    INHERIT(model.origin);
    if (!def->model.hide) def->model.hide_count = prefab->model.hide_count;
    if (!def->model.motions) def->model.motion_count = prefab->model.motion_count;
    if (!def->model.hide) def->model.hide = prefab->model.hide;
    if (!def->model.motions) def->model.motions = prefab->model.motions;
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

static void draw_aliases(tr_world *world, tr_blueprint *blueprint, const tr_model_def *def) {
    for (size_t i = 0; i < def->motion_count; i++) {
        const tr_motion_alias *alias = &def->motions[i];
        const tr_model_clip *clip = tr_model_find_clip(def->file, alias->clip);
        TR_REQUIRE(clip, tr_model_lack_of_clip(def->file, alias->clip).text);
        TR_PUSH(blueprint->aliases, (tr_clip_alias){tr_names_add(&world->names, alias->motion),
                                                    (uint32_t)(clip - def->file->clips)});
    }
}

// Gives the last part a model, whose meshes take the part's layer and finish.
static void draw_model(tr_world *world, tr_blueprint *blueprint, const tr_model_def *def) {
    const tr_model *model = def->file;
    const uint32_t first = blueprint->parts.count, forms = tr_forms_add_model(&world->forms, model);
    TR_RESERVE(blueprint->parts, first + model->node_count);
    tr_blueprint_part *root = &blueprint->parts.items[first - 1], *parts = root + 1;
    root->model = model;
    root->first_alias = blueprint->aliases.count;
    root->alias_count = (uint32_t)def->motion_count;
    draw_aliases(world, blueprint, def);
    for (uint32_t i = 0; i < model->node_count; i++) {
        const tr_model_node *node = &model->nodes[i];
        parts[i] = (tr_blueprint_part){
            .parent = i > 0 ? first + node->parent : first - 1,
            .pose = {tr_from_vec3(node->position), tr_from_quat(node->rotation),
                     tr_from_vec3(node->scale)},
            .label = {.name = tr_names_add(&world->names, node->name), .layer = root->label.layer},
            .look = {.form = node->mesh ? forms + (uint32_t)(node->mesh - model->meshes) : 0,
                     .stretch = {1, 1, 1},
                     .texture = root->look.texture,
                     .gloss = root->look.gloss,
                     .glow = root->look.glow,
                     .opacity = 1,
                     .no_shadow = root->look.no_shadow},
        };
    }
    blueprint->parts.count += model->node_count;
    const tr_model_fit fit = tr_model_fit_of(def);
    parts[0].pose[TR_POSITION] = tr_from_vec3(fit.position);
    parts[0].pose[TR_ROTATION] = tr_from_quat(fit.rotation);
    parts[0].pose[TR_SCALE] *= fit.scale;
    for (size_t i = 0; i < def->hide_count; i++)
        parts[tr_model_find_node(model, def->hide[i])].look.hidden = true;
}

// A node between the joint and what it holds undoes the model's scale, so that metres stay metres.
static uint32_t draw_socket(tr_blueprint *blueprint, uint32_t root, const char *name) {
    const tr_model *model = blueprint->parts.items[root].model;
    TR_REQUIRE(model, "a child with a joint needs a parent with a model");
    const uint32_t joint = tr_model_find_node(model, name);
    TR_REQUIRE(joint, tr_model_lack_of_node(model, name).text);
    const float grown =
        tr_length(model->nodes[joint].rest.y) * blueprint->parts.items[root + 1].pose[TR_SCALE][0];
    const float shrink = grown > 0 ? 1 / grown : 1;
    TR_PUSH(blueprint->parts, (tr_blueprint_part){
                                  .parent = root + 1 + joint,
                                  .pose = {{0}, {0, 0, 0, 1}, {shrink, shrink, shrink}},
                                  .look.opacity = 1,
                              });
    return blueprint->parts.count - 1;
}

// The parts after `root` have all come from `def`, which is a library's prefab or a copy of one.
static void note_source(tr_blueprint *blueprint, uint32_t root, const tr_node_def *def) {
    tr_blueprint_part *parts = blueprint->parts.items;
    const tr_node_def *source = def->source;
    if (def->children != source->children || def->child_count != source->child_count ||
        parts[root].model != source->model.file)
        return;
    parts[root].label.source = source;
    for (uint32_t i = root + 1; i < blueprint->parts.count; i++) parts[i].label.part = i - root;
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
    if (depth > 0 && merged.joint && *merged.joint)
        parent = draw_socket(blueprint, parent, merged.joint);
    const uint32_t index = blueprint->parts.count;
    if (index == 0) blueprint->parent = merged.parent;
    TR_PUSH(blueprint->parts, part_of(world, &merged));
    blueprint->parts.items[index].parent = parent;
    if (merged.model.file) draw_model(world, blueprint, &merged.model);
    while (links > 0) {
        const tr_node_def *link = chain[--links];
        for (size_t i = 0; i < link->child_count; i++)
            draw_tree(world, blueprint, &link->children[i], index, depth + 1);
        if (link->source && !link->prefab) note_source(blueprint, index, link);
    }
}

void tr_blueprint_draw(tr_world *world, tr_blueprint *blueprint, const tr_node_def *def) {
    blueprint->parts.count = blueprint->aliases.count = 0;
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
    if (part->label.name) tr_nodes_count_name(nodes, slot);
    nodes->labels[slot].id = ++nodes->last_id;
    tr_nodes_link(nodes, slot, parent);
    if (part->collider.shape) tr_collider_set(world, tr_node_at(nodes, slot), &part->collider);
    if (tr_light_is_set(&part->light))
        tr_node_set_light(world, tr_node_at(nodes, slot), &part->light);
}

static void build_model(tr_world *world, const tr_blueprint *blueprint,
                        const tr_blueprint_part *part) {
    const tr_node root = tr_node_at(&world->nodes, part->slot);
    tr_instance_of_model *instance = tr_model_begin(world, root, part->model);
    for (uint32_t i = 0; i < part->alias_count; i++)
        TR_PUSH(instance->aliases, blueprint->aliases.items[part->first_alias + i]);
    for (uint32_t i = 1; i <= part->model->node_count; i++)
        tr_model_add_node(world, root, tr_node_at(&world->nodes, part[i].slot));
}

void tr_blueprint_build_models(tr_world *world, const tr_blueprint *blueprint) {
    TR_EACH (part, blueprint->parts)
        if (part->model && part->slot) build_model(world, blueprint, part);
}

tr_blueprint_part tr_blueprint_settled(tr_blueprint_part part) {
    part.light = tr_light_is_set(&part.light) ? tr_light_completed(part.light) : (tr_light){0};
    part.collider = part.collider.shape ? tr_collider_completed(part.collider) : (tr_collider){0};
    return part;
}

void tr_blueprint_build_part(tr_world *world, tr_blueprint *blueprint, uint32_t index) {
    tr_blueprint_part *parts = blueprint->parts.items;
    parts[index].slot = tr_nodes_take_slot(&world->nodes);
    build_part(world, &parts[index], parts[parts[index].parent].slot);
}

tr_node tr_blueprint_build(tr_world *world, tr_blueprint *blueprint, uint32_t slot) {
    tr_blueprint_part *parts = blueprint->parts.items;
    parts[0].slot = slot;
    build_part(world, &parts[0], tr_slot_of(&world->nodes, blueprint->parent));
    for (uint32_t i = 1; i < blueprint->parts.count; i++)
        tr_blueprint_build_part(world, blueprint, i);
    tr_blueprint_build_models(world, blueprint);
    return tr_node_at(&world->nodes, slot);
}

void tr_blueprint_free(tr_blueprint *blueprint) {
    free(blueprint->parts.items);
    free(blueprint->aliases.items);
}

// One blueprint serves every call of tr_node_create, so that a steady tick allocates nothing.
static void free_drafts(void *self) { tr_blueprint_free(self); }

static const tr_system_def drafts = {
    .size = sizeof(tr_blueprint), .order = TR_ORDER_PASSIVE, .destroy = free_drafts};

tr_node tr_node_create(tr_world *world, const tr_node_def *def) {
    TR_REQUIRE(def, "the definition is NULL");
    tr_blueprint *draft = tr_system_get(world, &drafts);
    tr_blueprint_draw(world, draft, def);
    if (draft->parent.slot && !tr_node_alive(world, draft->parent)) return (tr_node){0};
    return tr_blueprint_build(world, draft, tr_nodes_take_slot(&world->nodes));
}
