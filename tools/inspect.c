#include "commands.h"

#include <jansson.h>
#include <troupe/game.h>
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

int inspect_command(int count, char *const *words, tr_error *error) {
    if (count != 1 || words[0][0] == '-') {
        tr_fail(error, "inspect takes one file and no options; write inspect FILE");
        return TR_BAD_USAGE;
    }
    json_t *description = describe_map(words[0], error);
    if (!description) return TR_BAD_DATA;
    json_dumpf(description, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(description);
    return TR_DONE;
}
