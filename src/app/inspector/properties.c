// The panel of the selected node. What is at its default is left out.
#include "app/inspector/inspection.h"

#include "render/shape/geometry.h"
#include "scene/prefab/prefab.h"

#include <troupe/agent.h>
#include <troupe/pick.h>

enum { VALUE_LETTERS = 24 };

const char *tr_shape_caption(tr_ui *ui, tr_shape shape) {
    static const char *const keys[TR_SHAPE_COUNT] = {"node",  "box",       "sphere", "cylinder",
                                                     "cone",  "capsule",   "plane",  "torus",
                                                     "lathe", "extrusion", "mesh"};
    return tr_ui_say(ui, keys[shape] ? keys[shape] : "mesh");
}

const char *tr_prefab_of(const tr_world *world, tr_node node) {
    const tr_node_def *source = world->nodes.labels[node.slot].source;
    const tr_prefabs *library = world->def.prefabs;
    for (uint32_t i = 0; source && library && i < library->trees.count; i++)
        if (&library->trees.items[i]->def == source) return library->trees.items[i]->entry.name;
    return "";
}

static const char *number(tr_ui *ui, float value) {
    const double rounded = round((double)value * 100) / 100;
    return tr_ui_format(ui, "%.6g", rounded == 0 ? 0 : rounded);
}

static const char *triple(tr_ui *ui, tr_vec3 v) {
    return tr_ui_format(ui, "%s,  %s,  %s", number(ui, v.x), number(ui, v.y), number(ui, v.z));
}

// The inverse of tr_quat_euler.
static tr_vec3 euler_of(tr_quat rotation) {
    const tr_vec3 front = tr_rotate(rotation, tr_v3(0, 0, 1));
    const float level = tr_length(tr_v3(front.x, 0, front.z));
    const tr_vec3 aim = {tr_atan2(-front.y, level), tr_atan2(front.x, front.z), 0};
    const tr_quat roll = tr_quat_mul(tr_quat_inverse(tr_quat_euler(aim)), rotation);
    const tr_vec3 side = tr_rotate(roll, tr_v3(1, 0, 0));
    return tr_v3(aim.x, aim.y, tr_atan2(side.y, side.x));
}

static void pose(tr_ui *ui, tr_world *world, tr_node node) {
    tr_ui_fact(ui, "position", triple(ui, tr_node_position(world, node)));
    if (tr_node_parent(world, node).slot)
        tr_ui_fact(ui, "in_world", triple(ui, tr_node_world_position(world, node)));
    tr_ui_fact(ui, "rotation", triple(ui, euler_of(tr_node_rotation(world, node))));
    tr_ui_fact(ui, "scale", triple(ui, tr_node_scale(world, node)));
}

static void swatch(tr_ui *ui, tr_color color) {
    const tr_pixel bytes = tr_pixel_of(color);
    tr_ui_label(ui, tr_ui_say(ui, "color"), &(tr_style){.tone = TR_MUTED});
    tr_ui_row(ui, &(tr_box){.align = TR_ALIGN_START});
    tr_ui_canvas(ui, 15, 15);
    tr_ui_dot(ui, (tr_vec2){0.5f, 0.5f}, 15, &(tr_style){.color = {color.r, color.g, color.b, 1}});
    tr_ui_text(ui, "%d, %d, %d", bytes.r, bytes.g, bytes.b);
    tr_ui_end(ui);
}

static void look(tr_ui *ui, const tr_world *world, tr_node node) {
    const tr_look *own = &world->nodes.looks[node.slot];
    if (own->form) {
        const tr_form *form = &world->forms.all.items[own->form - 1];
        tr_ui_fact(ui, "shape", tr_shape_caption(ui, form->shape));
        if (form->shape != TR_MESH)
            tr_ui_fact(ui, "size", triple(ui, tr_mul(form->size, own->stretch)));
    }
    if (own->form || own->color.a > 0) swatch(ui, tr_node_color(world, node));
    if (own->texture)
        tr_ui_fact(ui, "texture",
                   tr_cut_text(ui, tr_names_text(&world->names, own->texture), VALUE_LETTERS));
    if (own->opacity < 1) tr_ui_fact(ui, "opacity", number(ui, own->opacity));
    if (own->glow > 0) tr_ui_fact(ui, "glow", number(ui, own->glow));
    if (own->hidden) tr_ui_fact(ui, "hidden", tr_ui_say(ui, "yes"));
    const tr_light light = tr_node_light(world, node);
    if (light.range > 0) tr_ui_fact(ui, "light", number(ui, light.range));
}

static void body(tr_ui *ui, const tr_world *world, tr_node node) {
    static const char *const states[] = {"", "moving", "arrived", "blocked"};
    const tr_collider collider = tr_collider_get(world, node);
    if (collider.shape)
        tr_ui_fact(ui, collider.trigger ? "trigger" : "collider",
                   tr_ui_format(ui, "%s  %s", tr_shape_caption(ui, collider.shape),
                                triple(ui, collider.size)));
    const tr_agent_status status = tr_agent_state(world, node);
    if (status == TR_AGENT_IDLE) return;
    tr_ui_fact(ui, "agent", tr_ui_say(ui, states[status]));
    tr_ui_fact(ui, "speed", number(ui, tr_agent_speed(world, node)));
}

static void identity(tr_ui *ui, const tr_world *world, tr_node node) {
    size_t children = 0;
    for (tr_node child = tr_node_first_child(world, node); child.slot;
         child = tr_node_next_sibling(world, child))
        children++;
    const char *tag = tr_node_tag(world, node), *prefab = tr_prefab_of(world, node);
    tr_ui_fact(ui, "id", tr_ui_format(ui, "%llu", (unsigned long long)tr_node_id(world, node)));
    if (*prefab) tr_ui_fact(ui, "prefab", tr_cut_text(ui, prefab, VALUE_LETTERS));
    if (*tag) tr_ui_fact(ui, "tag", tr_cut_text(ui, tag, VALUE_LETTERS));
    if (tr_node_layer(world, node))
        tr_ui_fact(ui, "layer", tr_ui_format(ui, "%d", tr_node_layer(world, node)));
    if (children) tr_ui_fact(ui, "children", tr_ui_format(ui, "%zu", children));
}

void tr_declare_properties(const tr_inspection *self) {
    tr_ui *ui = self->ui;
    const tr_node node = self->selected;
    tr_ui_panel(ui, &(tr_box){.anchor = TR_TOP_RIGHT,
                              .width = TR_PANEL_WIDTH - 30,
                              .padding = TR_SPACE_MEDIUM,
                              .gap = TR_SPACE_SMALL});
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_NONE});
    tr_ui_label(ui, tr_node_caption(self, node, 20), &(tr_style){TR_TEXT_TITLE, .tone = TR_ACCENT});
    tr_ui_spacer(ui, TR_SPACE_NONE);
    if (tr_node_parent(self->world, node).slot)
        tr_ui_button(ui, "inspector.parent",
                     &(tr_button_def){"", TR_ICON_UNDO, TR_QUIET, .small = true});
    tr_ui_button(ui, "inspector.deselect",
                 &(tr_button_def){"", TR_ICON_CLOSE, TR_QUIET, .small = true});
    tr_ui_end(ui);
    tr_ui_grid(ui, 2, &(tr_box){.gap = TR_SPACE_SMALL});
    identity(ui, self->world, node);
    pose(ui, self->world, node);
    look(ui, self->world, node);
    body(ui, self->world, node);
    tr_ui_end(ui);
    tr_declare_runs_of(self, node);
    tr_ui_end(ui);
}
