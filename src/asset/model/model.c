#include "asset/model/source.h"
#include "asset/phrase.h"

bool tr_is_model_file(const char *name) {
    static const char *const endings[] = {".gltf", ".glb", ".fbx", ".obj"};
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < TR_COUNT(endings); i++)
        if (tr_same_word(dot, endings[i])) return true;
    return false;
}

const tr_model *tr_model_from(tr_model_source *source, tr_model_filler *fill) {
    if (!tr_is_model_file(source->name)) {
        tr_fail_at(source->error, source->name, 0,
                   "is not a .gltf, .glb, .fbx or .obj file; export it as a .glb");
        return NULL;
    }
    tr_model *model = TR_NEW(tr_model);
    model->holders = 1;
    const bool read = tr_model_source_open(source) && fill(source, model);
    model->hash = source->hash;
    tr_model_source_close(source);
    if (read) return model;
    tr_model_release(model);
    return NULL;
}

static const tr_model *read_model(const tr_content *content, const char *name, tr_error *error) {
    tr_model_source source = {.content = content, .name = name, .error = error};
    return tr_model_from(&source, tr_model_import);
}

const tr_model *tr_model_load_file(const char *path, tr_error *error) {
    return read_model(NULL, path, error);
}

const tr_model *tr_model_load(tr_content *content, const char *name, tr_error *error) {
    const tr_name known = tr_names_find(&content->model_names, name);
    if (known) return content->models.items[known - 1];
    const bool hidden = content->over && tr_content_has(content->over, name);
    const tr_model *model = read_model(hidden ? content->over : content, name, error);
    if (!model) return NULL;
    if (!tr_ration_spend(content->ration, TR_COST_TRIANGLES, tr_model_triangles(model), name,
                         error)) {
        tr_model_release(model);
        return NULL;
    }
    tr_names_add(&content->model_names, name);
    TR_PUSH(content->models, model);
    tr_content_note(content, name, model->hash);
    return model;
}

// Models are const everywhere else, as the count of holders is all that changes.
void tr_model_hold(const tr_model *model) { ((tr_model *)model)->holders++; }

void tr_model_release(const tr_model *model) {
    tr_model *held = (tr_model *)model;
    if (!held || --held->holders > 0) return;
    tr_arena_free(&held->storage);
    free(held);
}

tr_vec3 tr_model_size(const tr_model *model) {
    return tr_sub(model->bounds.max, model->bounds.min);
}

size_t tr_model_triangles(const tr_model *model) {
    size_t triangles = 0;
    for (uint32_t i = 0; i < model->node_count; i++)
        if (model->nodes[i].mesh) triangles += model->nodes[i].mesh->index_count / 3;
    return triangles;
}

const char *tr_model_node_name(const tr_model *model, size_t index) {
    return index < model->node_count ? model->nodes[index].name : NULL;
}

const char *tr_model_clip_name(const tr_model *model, size_t index) {
    return index < model->clip_count ? model->clips[index].name : NULL;
}

const char *tr_model_ignored(const tr_model *model, size_t index) {
    return index < model->ignored_count ? model->ignored[index] : NULL;
}

uint32_t tr_model_find_node(const tr_model *model, const char *name) {
    for (uint32_t i = 1; *name && i < model->node_count; i++)
        if (strcmp(model->nodes[i].name, name) == 0) return i;
    return 0;
}

const tr_model_clip *tr_model_find_clip(const tr_model *model, const char *name) {
    for (uint32_t i = 0; i < model->clip_count; i++)
        if (strcmp(model->clips[i].name, name) == 0) return &model->clips[i];
    return NULL;
}
