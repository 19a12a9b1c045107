#include "commands.h"

#include <jansson.h>
#include <troupe/game.h>
#include <troupe/model.h>
#include <troupe/tiled.h>

static json_t *describe_map(const char *path, tr_error *error) {
    tr_tiled_map *map = tr_tiled_load_file(NULL, path, error);
    if (!map) return NULL;
    json_t *layers = json_array(), *objects = json_array();
    for (size_t i = 0; i < map->layer_count; i++)
        json_array_append_new(layers, json_pack("{ss sI}", "name", map->layers[i].name, "tiles",
                                                (json_int_t)map->layers[i].filled));
    for (size_t i = 0; i < map->object_count; i++)
        json_array_append_new(objects, json_pack("{ss ss}", "name", map->objects[i].name, "class",
                                                 map->objects[i].class_name));
    tr_tiled_free(map);
    return json_pack("{ss so so}", "kind", "map", "layers", layers, "objects", objects);
}

static json_t *names_of(const tr_model *model, const char *(*name_at)(const tr_model *, size_t)) {
    json_t *names = json_array();
    for (size_t i = 0; name_at(model, i); i++)
        if (*name_at(model, i)) json_array_append_new(names, json_string(name_at(model, i)));
    return names;
}

static json_t *describe_model(const char *path, tr_error *error) {
    const tr_model *model = tr_model_load_file(path, error);
    if (!model) return NULL;
    const tr_vec3 size = tr_model_size(model);
    json_t *description = json_pack("{ss sI so s[fff] so so}", "kind", "model", "triangles",
                                    (json_int_t)tr_model_triangles(model), "clips",
                                    names_of(model, tr_model_clip_name), "size", size.x, size.y,
                                    size.z, "nodes", names_of(model, tr_model_node_name), "ignored",
                                    names_of(model, tr_model_ignored));
    tr_model_release(model);
    return description;
}

int inspect_command(int count, char *const *words, tr_error *error) {
    if (count != 1 || words[0][0] == '-') {
        tr_fail(error, "inspect takes one file and no options; write inspect FILE");
        return TR_BAD_USAGE;
    }
    json_t *description =
        (tr_is_model_file(words[0]) ? describe_model : describe_map)(words[0], error);
    if (!description) return TR_BAD_DATA;
    json_dumpf(description, stdout, JSON_COMPACT | JSON_REAL_PRECISION(4));
    putchar('\n');
    json_decref(description);
    return TR_DONE;
}
