// Loads prefab files in two passes: each file is read into parts, and then the parts of them all
// are built into trees, so that a prefab can use one that comes later.
#include "asset/model/model.h"
#include "scene/prefab/prefab.h"

#include <stdio.h>

enum { VERSION = 1, MAX_EXPANSION = 64 << 20 }; // bytes of trees in one load

typedef struct draft {
    tr_source source;
    const tr_yaml *written;
    tr_part part;
    bool begun;
    tr_tree *tree; // once built
} draft;

typedef struct loader {
    tr_prefabs *library;
    tr_reader reader; // whose source is the file being read or built from
    tr_arena scratch;
    tr_names names;
    TR_ARRAY(draft) drafts; // item N - 1 goes with name N
    size_t expansion;
} loader;

static bool read_palette(const tr_reader *reader, const tr_yaml *map, tr_palette *palette) {
    if (map->kind != TR_YAML_MAP)
        return tr_fault(reader->source, map->line,
                        "'palette' is not a map; write lines such as sky: \"#4f93dd\" under it");
    for (uint32_t i = 0; i < map->count; i++) {
        const tr_yaml *entry = &map->items[i];
        const tr_field field = {.key = entry->key, .kind = TR_KIND_COLOR, .size = sizeof(tr_color)};
        tr_color color;
        if (!tr_read_plain(reader, entry, &field, &color)) return false;
        tr_names_add(&palette->names, entry->key);
        TR_PUSH(palette->colors, color);
    }
    return true;
}

static bool read_draft(loader *load, const tr_reader *reader, const tr_yaml *entry) {
    const tr_name earlier = tr_names_find(&load->names, entry->key);
    if (earlier) {
        const draft *other = &load->drafts.items[earlier - 1];
        return tr_fault(reader->source, entry->line,
                        "the prefab '%s' is already at %s:%d; remove or rename one", entry->key,
                        other->source.file, other->written->line);
    }
    draft added = {.source = reader->source, .written = entry};
    if (!tr_read_record(reader, entry, entry->key, &tr_part_record, &added.part)) return false;
    if (added.part.mirror || added.part.repeat.count) {
        const tr_yaml *copying = tr_yaml_get(entry, added.part.mirror ? "mirror" : "repeat");
        return tr_fault(reader->source, copying->line,
                        "a prefab has one root, so '%s' cannot copy it; put it on a child",
                        copying->key);
    }
    tr_names_add(&load->names, entry->key);
    TR_PUSH(load->drafts, added);
    return true;
}

static bool read_file(loader *load, const char *name) {
    tr_palette palette = {0};
    tr_reader reader = load->reader;
    reader.palette = &palette;
    tr_yaml map;
    if (!tr_file_load(&reader, name, VERSION, &load->scratch, &map)) return false;
    const tr_yaml *colors = tr_yaml_get(&map, "palette");
    bool read = !colors || read_palette(&reader, colors, &palette);
    for (uint32_t i = 0; read && i < map.count; i++)
        read = &map.items[i] == colors || read_draft(load, &reader, &map.items[i]);
    tr_names_free(&palette.names);
    free(palette.colors.items);
    return read;
}

static bool within_limits(const loader *load, int line, size_t nodes, int depth) {
    const tr_source source = load->reader.source;
    if (depth > TR_MAX_PREFAB_DEPTH)
        return tr_fault(source, line, "children and prefabs nest more than %d deep; flatten them",
                        TR_MAX_PREFAB_DEPTH);
    if (nodes > TR_MAX_PREFAB_NODES)
        return tr_fault(source, line, "the prefab expands to more than %d nodes; split it",
                        TR_MAX_PREFAB_NODES);
    return load->expansion <= MAX_EXPANSION ||
           tr_fault(source, line, "the prefabs expand to more than %d MiB; repeat and mirror less",
                    MAX_EXPANSION >> 20);
}

static size_t own_nodes(const tr_node_def *def) {
    return 1 + (def->model.file ? def->model.file->node_count : 0);
}

static uint64_t own_triangles(const tr_node_def *def) {
    enum { USUAL_SIDES = 24, PER_EDGE = 8 };
    const uint64_t sides = def->sides ? (uint64_t)def->sides : USUAL_SIDES;
    const uint64_t modelled = def->model.file ? tr_model_triangles(def->model.file) : 0;
    switch (def->shape) {
    case TR_NO_SHAPE: return modelled;
    case TR_SPHERE:
    case TR_CAPSULE:
    case TR_TORUS: return modelled + sides * sides;
    case TR_LATHE: return modelled + 2 * sides * def->outline_count;
    case TR_EXTRUSION: return modelled + PER_EDGE * def->outline_count;
    default: return modelled + PER_EDGE * sides;
    }
}

// In these three, `above` is the depth of all that is waiting for the result.
static bool build_tree(loader *load, const tr_part *part, const tr_yaml *written, int above,
                       tr_tree *tree);

static const tr_tree *build_draft(loader *load, draft *wanted, int above) {
    if (wanted->tree) return wanted->tree;
    const tr_source outer = load->reader.source;
    tr_tree *tree = tr_arena_allocate(&load->library->storage, 1, sizeof *tree);
    load->reader.source = wanted->source;
    wanted->begun = true;
    if (build_tree(load, &wanted->part, wanted->written, above, tree)) wanted->tree = tree;
    tree->entry = (tr_prefab_entry){tr_arena_text(&load->library->storage, wanted->written->key),
                                    tr_arena_text(&load->library->storage, wanted->source.file)};
    load->reader.source = outer;
    return wanted->tree;
}

static const tr_tree *find_base(loader *load, const tr_yaml *name, int above) {
    const tr_name drafted = tr_key_find(&load->names, name->text);
    if (drafted) {
        draft *base = &load->drafts.items[drafted - 1];
        if (base->tree || !base->begun) return build_draft(load, base, above);
        tr_fault(load->reader.source, name->line,
                 "the prefab '%s' would hold itself; use another here", base->written->key);
        return NULL;
    }
    const tr_name loaded = tr_key_find(&load->library->names, name->text);
    if (loaded) return load->library->trees.items[loaded - 1];
    tr_guess guess = {.word = name->text};
    TR_EACH (known, load->names.texts) tr_guess_offer(&guess, *known);
    TR_EACH (known, load->library->names.texts) tr_guess_offer(&guess, *known);
    tr_fault(load->reader.source, name->line, "there is no prefab %s; %s",
             tr_quoted(name->text).text, tr_guess_remedy(&guess).text);
    return NULL;
}

static int repeats_of(const tr_part *part) { return part->repeat.count ? part->repeat.count : 1; }
static size_t copies_of(const tr_part *part) {
    return (size_t)repeats_of(part) * (part->mirror ? 2 : 1);
}

static const char *mirrored_name(loader *load, const char *name) {
    if (!name || !*name) return name;
    const size_t size = strlen(name) + sizeof "_mirror";
    char *longer = tr_arena_allocate(&load->library->storage, size, 1);
    snprintf(longer, size, "%s_mirror", name);
    return longer;
}

static void place_copies(loader *load, const tr_part *part, const tr_node_def *def,
                         tr_node_def *copies) {
    const int repeats = repeats_of(part);
    for (int i = 0; i < repeats; i++) copies[i] = tr_def_repeated(def, &part->repeat, i);
    if (!part->mirror) return;
    tr_node_def *twins = memcpy(copies + repeats, copies, (size_t)repeats * sizeof *copies);
    const char *name = mirrored_name(load, def->name);
    for (int i = 0; i < repeats; i++) {
        twins[i].name = name;
        load->expansion += tr_def_mirror(&twins[i], &load->library->storage);
    }
}

static bool add_children(loader *load, const tr_part *part, const tr_yaml *list, int above,
                         tr_tree *tree) {
    size_t count = tree->def.child_count, total = count;
    for (size_t i = 0; i < part->child_count && total <= TR_MAX_PREFAB_NODES; i++)
        total += copies_of(&part->children[i]);
    load->expansion += total * sizeof(tr_node_def);
    if (!within_limits(load, list->line, total, 0)) return false;
    tr_node_def *children = tr_arena_allocate(&load->library->storage, total, sizeof *children);
    if (count > 0) memcpy(children, tree->def.children, count * sizeof *children);

    for (size_t i = 0; i < part->child_count; i++) {
        const tr_part *child = &part->children[i];
        tr_tree branch;
        if (!build_tree(load, child, &list->items[i], above, &branch) ||
            !tr_part_check_joint(load->reader.source, &list->items[i], &tree->def, &branch.def))
            return false;
        tree->nodes += branch.nodes * copies_of(child);
        tree->triangles += branch.triangles * copies_of(child);
        if (branch.depth >= tree->depth) tree->depth = branch.depth + 1;
        if (!within_limits(load, list->items[i].line, tree->nodes, 0)) return false;
        place_copies(load, child, &branch.def, children + count);
        count += copies_of(child);
    }
    tree->def.children = children;
    tree->def.child_count = total;
    return true;
}

static bool build_tree(loader *load, const tr_part *part, const tr_yaml *written, int above,
                       tr_tree *tree) {
    if (!within_limits(load, written->line, 0, above + 1)) return false;
    *tree = (tr_tree){0}; // its counts leave out its root until that is settled
    if (part->prefab) {
        const tr_tree *base = find_base(load, tr_yaml_get(written, "prefab"), above + 1);
        if (!base) return false;
        *tree = (tr_tree){base->def, .nodes = base->nodes - own_nodes(&base->def),
                          .triangles = base->triangles - own_triangles(&base->def),
                          .depth = base->depth};
        tree->def.source = NULL;
    }
    tree->depth++;
    if (!tr_part_apply_model(&load->reader, part, written, load->library, &tree->def.model))
        return false;
    for (size_t i = 0; i < tree->def.child_count; i++) // inherited, perhaps with another model
        if (!tr_part_check_joint(load->reader.source, written, &tree->def, &tree->def.children[i]))
            return false;
    if (!tr_part_apply(&load->reader, part, written, &tree->def)) return false;
    tree->nodes += own_nodes(&tree->def);
    tree->triangles += own_triangles(&tree->def);
    return (!part->child_count ||
            add_children(load, part, tr_yaml_get(written, "children"), above + 1, tree)) &&
           within_limits(load, written->line, tree->nodes, tree->depth) &&
           (tree->triangles <= TR_MAX_PREFAB_TRIANGLES ||
            tr_fault(
                load->reader.source, written->line,
                "the prefab comes to more than %d triangles; repeat less, or use fewer 'sides'",
                TR_MAX_PREFAB_TRIANGLES));
}

static void add_to_library(tr_prefabs *library, tr_content *content, const draft *built) {
    tr_names_add(&content->prefabs, built->written->key);
    const tr_name name = tr_names_add(&library->names, built->written->key);
    if (name > library->trees.count) TR_PUSH(library->trees, built->tree);
    library->trees.items[name - 1] = built->tree;
    built->tree->def.source = &built->tree->def;
}

static bool load_files(tr_prefabs *prefabs, tr_content *content, const char *const *names,
                       size_t count, tr_error *error) {
    loader load = {
        .library = prefabs,
        .reader = {.source.error = error, .content = content, .storage = &prefabs->storage},
    };
    bool loaded = true;
    for (size_t i = 0; loaded && i < count; i++) loaded = read_file(&load, names[i]);
    TR_EACH (each, load.drafts) loaded = loaded && build_draft(&load, each, 0);
    if (loaded)
        TR_EACH (each, load.drafts) add_to_library(prefabs, content, each);
    free(load.drafts.items);
    tr_names_free(&load.names);
    tr_arena_free(&load.scratch);
    return loaded;
}

bool tr_prefabs_load(tr_prefabs *prefabs, tr_content *content, const char *name, tr_error *error) {
    return load_files(prefabs, content, &name, 1, error);
}

bool tr_prefabs_load_folder(tr_prefabs *prefabs, tr_content *content, const char *folder,
                            tr_error *error) {
    if (!tr_content_has(content, folder)) return true;
    tr_file_names files = {0};
    const bool loaded = tr_content_list_yaml(content, folder, &files, error) &&
                        load_files(prefabs, content, files.items, files.count, error);
    free(files.items);
    return loaded;
}
