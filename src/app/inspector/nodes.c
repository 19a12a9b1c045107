// The tree of nodes, and choosing one of them.
#include "app/inspector/inspection.h"

#include "render/measure.h"
#include "scene/pick/query.h"

enum { DEEPEST_INDENT = 8, ROW_LETTERS = 26 };
static const float indent = 14, fold_side = 19;

bool tr_is_unfolded(const tr_inspection *self, tr_node node) {
    return tr_map_get(&self->unfolded, tr_node_id(self->world, node));
}

void tr_set_unfolded(tr_inspection *self, tr_node node, bool unfolded) {
    if (tr_node_alive(self->world, node))
        tr_map_set(&self->unfolded, tr_node_id(self->world, node), unfolded);
}

static void list_tree(tr_inspection *self, uint32_t root) {
    const tr_nodes *nodes = &self->world->nodes;
    for (uint32_t slot = root, depth = 0;;) {
        TR_PUSH(self->rows, (tr_listed){tr_node_at(nodes, slot), depth});
        const uint32_t child = nodes->links[slot].first_child;
        if (child && tr_map_get(&self->unfolded, nodes->labels[slot].id)) {
            slot = child;
            depth++;
            continue;
        }
        for (; depth > 0 && !nodes->links[slot].next_sibling; depth--)
            slot = nodes->links[slot].parent;
        if (depth == 0) return;
        slot = nodes->links[slot].next_sibling;
    }
}

// Named roots come first, and bare shapes, which are mostly scenery, last.
static int rank_of(const tr_label *label) { return label->name ? 0 : label->source ? 1 : 2; }

void tr_list_nodes(tr_inspection *self) {
    const tr_nodes *nodes = &self->world->nodes;
    for (int rank = 0; rank < 3; rank++)
        for (uint32_t slot = 1; slot < nodes->end; slot++)
            if (tr_slot_live(nodes, slot) && !nodes->links[slot].parent &&
                rank_of(&nodes->labels[slot]) == rank)
                list_tree(self, slot);
}

// Its name, or else its tag, its prefab or what it is.
const char *tr_node_caption(const tr_inspection *self, tr_node node, int letters) {
    const tr_world *world = self->world;
    const char *const names[] = {tr_node_name(world, node), tr_node_tag(world, node),
                                 tr_prefab_of(world, node)};
    for (size_t i = 0; i < TR_COUNT(names); i++)
        if (*names[i]) return tr_cut_text(self->ui, names[i], letters);
    const uint32_t form = world->nodes.looks[node.slot].form;
    if (form) return tr_shape_caption(self->ui, world->forms.all.items[form - 1].shape);
    return tr_ui_say(self->ui, world->nodes.links[node.slot].first_child ? "group" : "node");
}

void tr_declare_node_row(const tr_inspection *self, int index) {
    tr_ui *ui = self->ui;
    const tr_node node = self->rows.items[index].node;
    const int depth = (int)tr_min((float)self->rows.items[index].number, DEEPEST_INDENT);
    const bool parent = tr_node_first_child(self->world, node).slot;
    const bool faint = !*tr_node_name(self->world, node) || tr_node_hidden(self->world, node);
    tr_open_listed(self, index);
    tr_ui_column(ui, &(tr_box){.width = (float)depth * indent + (parent ? 0 : fold_side + 14)});
    tr_ui_end(ui);
    if (parent) {
        tr_ui_entry(ui, tr_ui_format(ui, "inspector.fold.%d", index - self->scroll), false, 23);
        tr_ui_icon(ui, tr_is_unfolded(self, node) ? TR_ICON_MINUS : TR_ICON_PLUS,
                   &(tr_style){.tone = TR_MUTED});
        tr_ui_end(ui);
    }
    tr_ui_label(ui, tr_node_caption(self, node, ROW_LETTERS - 2 * depth),
                &(tr_style){.tone = faint ? TR_MUTED : TR_PLAIN});
    tr_ui_spacer(ui, TR_SPACE_NONE);
    tr_ui_label(ui, tr_ui_format(ui, "%u", (unsigned)tr_node_id(self->world, node)),
                &(tr_style){.tone = TR_MUTED});
    tr_ui_end(ui);
}

void tr_select(tr_inspection *self, tr_node node) {
    self->selected_id = tr_node_id(self->world, node);
    self->selected = self->selected_id ? node : (tr_node){0};
    self->revealing = self->tab == TR_TAB_NODES;
    while ((node = tr_node_parent(self->world, node)).slot) tr_set_unfolded(self, node, true);
}

// A click selects the root of what it hits, and each further click goes one level in.
void tr_select_at(tr_inspection *self, tr_vec2 pixel) {
    const tr_world *world = self->world;
    const tr_ray ray = tr_view_ray(&self->outlook.view, pixel);
    const uint32_t selected = tr_slot_of(&world->nodes, self->selected);
    tr_node node = tr_node_drawn_at(self->world, ray);
    const bool innermost = tr_node_is(node, self->selected);
    for (tr_node above; (above = tr_node_parent(world, node)).slot; node = above)
        if (!innermost && tr_slot_within(&world->nodes, selected, above.slot)) break;
    tr_select(self, node);
}

void tr_walk_tree(tr_inspection *self, tr_key arrow) {
    const tr_node node = self->selected;
    if (arrow == TR_KEY_RIGHT || (arrow == TR_KEY_LEFT && tr_is_unfolded(self, node))) {
        tr_set_unfolded(self, node, arrow == TR_KEY_RIGHT);
    } else if (arrow == TR_KEY_LEFT) {
        if (tr_node_parent(self->world, node).slot)
            tr_select(self, tr_node_parent(self->world, node));
    } else {
        uint32_t at = 0;
        while (at < self->rows.count && !tr_node_is(self->rows.items[at].node, node)) at++;
        at = at == self->rows.count ? 0 : arrow == TR_KEY_UP ? at - 1 : at + 1;
        if (at < self->rows.count) tr_select(self, self->rows.items[at].node);
    }
}
