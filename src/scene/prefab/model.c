// The keys of a prefab that concern its model.
#include "asset/record/syntax.h"
#include "scene/model_fit.h"
#include "scene/prefab/prefab.h"

static bool read_motions(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                         void *place) {
    if (value->kind != TR_YAML_MAP) return tr_refuse(reader, value, field);
    tr_motion_alias *items = tr_arena_allocate(reader->storage, value->count, sizeof *items);
    for (uint32_t i = 0; i < value->count; i++) {
        const tr_yaml *entry = &value->items[i];
        if (entry->kind != TR_YAML_TEXT) return tr_refuse(reader, entry, field);
        items[i] = (tr_motion_alias){tr_arena_text(reader->storage, entry->key),
                                     tr_arena_text(reader->storage, entry->text)};
    }
    *(tr_motion_aliases *)place = (tr_motion_aliases){items, value->count};
    return true;
}

const tr_syntax tr_motions_syntax = {
    .name = "motions",
    .allowed = "a map of motions to clips, such as {walk: Running_A}",
    .read = read_motions,
    .schema = "{'type': 'object', 'additionalProperties': {'type': 'string'}}",
};

static bool load_model(const tr_reader *reader, const tr_yaml *name, tr_prefabs *library,
                       tr_model_def *def) {
    if (!*name->text) {
        *def = (tr_model_def){0};
        return true;
    }
    tr_error cause;
    def->file = tr_model_load(reader->content, name->text, &cause);
    if (!def->file) return tr_fault(reader->source, name->line, "the model %s", cause.text);
    tr_model_hold(def->file);
    TR_PUSH(library->models, def->file);
    return true;
}

// Of an item of the key's value, or of the model if the value was inherited.
static int line_of(const tr_yaml *written, const char *key, size_t index) {
    const tr_yaml *value = tr_yaml_get(written, key);
    if (!value) value = tr_yaml_get(written, "model");
    if (!value) return written->line;
    return index < value->count ? value->items[index].line : value->line;
}

static bool check_names(tr_source source, const tr_yaml *written, const tr_model_def *def) {
    for (size_t i = 0; i < def->hide_count; i++)
        if (!tr_model_find_node(def->file, def->hide[i]))
            return tr_fault(source, line_of(written, "hide", i), "%s",
                            tr_model_lack_of_node(def->file, def->hide[i]).text);
    for (size_t i = 0; i < def->motion_count; i++)
        if (!tr_model_find_clip(def->file, def->motions[i].clip))
            return tr_fault(source, line_of(written, "motions", i), "%s",
                            tr_model_lack_of_clip(def->file, def->motions[i].clip).text);
    return true;
}

bool tr_part_apply_model(const tr_reader *reader, const tr_part *part, const tr_yaml *written,
                         tr_prefabs *library, tr_model_def *def) {
    static const char *const keys[] = {"height", "turn", "origin", "hide", "motions"};
    const tr_yaml *name = tr_yaml_get(written, "model");
    if (name && !load_model(reader, name, library, def)) return false;
    for (size_t i = 0; !def->file && i < TR_COUNT(keys); i++) {
        const tr_yaml *value = tr_yaml_get(written, keys[i]);
        if (value)
            return tr_fault(reader->source, value->line,
                            "'%s' does nothing without a 'model'; add one, or remove it", keys[i]);
    }
    if (!def->file) return true;
    if (tr_yaml_get(written, "size") && !part->def.shape)
        return tr_fault(reader->source, line_of(written, "size", 0),
                        "'size' does nothing to a model; use 'height' or 'scale'");
    if (tr_yaml_get(written, "height")) def->height = part->height;
    if (tr_yaml_get(written, "turn")) def->turn = part->turn;
    if (tr_yaml_get(written, "origin")) def->origin = part->origin;
    if (tr_yaml_get(written, "hide")) {
        def->hide = part->hide;
        def->hide_count = part->hide_count;
    }
    if (tr_yaml_get(written, "motions")) {
        def->motions = part->motions.items;
        def->motion_count = part->motions.count;
    }
    return check_names(reader->source, written, def) &&
           (def->height == 0 || !tr_model_fit_of(def).flat ||
            tr_fault(reader->source, line_of(written, "height", 0),
                     "the model is flat, so it has no height to set; use 'scale'"));
}

bool tr_part_check_joint(tr_source source, const tr_yaml *written, const tr_node_def *def,
                         const tr_node_def *child) {
    if (!child->joint || !*child->joint) return true;
    const int line = line_of(written, "joint", 0);
    if (!def->model.file)
        return tr_fault(source, line,
                        "'joint' needs a parent that has a 'model'; make this a child of one");
    return tr_model_find_node(def->model.file, child->joint) ||
           tr_fault(source, line, "%s", tr_model_lack_of_node(def->model.file, child->joint).text);
}
