// A converted model. Its checksum is made right first, since anyone can work that out. What is read
// is spawned, animated and measured.
#include "asset/model/converted/converted.h"
#include "fuzz/support/fuzz.h"

#include <troupe/troupe.h>

enum { MOST_CLIPS_PLAYED = 4 };

// The one image that a model can find beside it.
static void add_image(const scratch *folder) {
    static tr_file image;
    tr_error error;
    TR_REQUIRE(image.bytes || tr_file_read(TEST_SOURCE_DIR "/tests/fuzz/texture.png",
                                           TR_MAX_CONTENT_FILE, &image, &error),
               error.text);
    const tr_hash hash = tr_hash_bytes(TR_HASH_START, image.bytes, image.size);
    scratch_write_bytes(folder, tr_converted_image_file(hash).text, image.bytes, image.size);
}

static void use(const tr_model *model) {
    tr_world *world = tr_world_create(NULL);
    const tr_node node = tr_node_create(
        world, &(tr_node_def){.model = {model, .height = 2, .origin = TR_ORIGIN_BOTTOM},
                              .pickable = true});
    for (size_t i = 0; i < MOST_CLIPS_PLAYED && tr_model_clip_name(model, i); i++) {
        (i % 2 ? tr_figure_gesture : tr_figure_play)(world, node, tr_model_clip_name(model, i),
                                                     NULL);
        TR_PLAY(world, node, TR_MOTION(tr_model_clip_name(model, i)));
        for (int step = 0; step < 3; step++) tr_world_advance(world, TR_SECOND / 3, NULL, 0);
    }
    TR_REQUIRE(tr_node_measure(world, node).triangles == tr_model_triangles(model),
               "a node has its model's triangles");
    tr_raycast(world, (tr_ray){{0, 9, 0}, {0, -1, 0}}, INFINITY, NULL, NULL);
    tr_world_destroy(world);
}

void fuzz_one(char *bytes, size_t size) {
    if (size >= sizeof(tr_hash)) {
        const tr_hash check = tr_hash_bytes(TR_HASH_START, bytes, size - sizeof check);
        memcpy(bytes + size - sizeof check, &check, sizeof check);
    }
    const scratch *folder = fuzz_folder();
    add_image(folder);
    scratch_write_bytes(folder, "input.glb", bytes, size);
    tr_error error = {""};
    tr_content *content = tr_content_open(folder->path, &error);
    const tr_model *model =
        tr_model_from(&(tr_model_source){content, "input.glb", .error = &error}, tr_converted_read);
    if (model)
        use(model);
    else
        fuzz_refused(&error);
    tr_model_release(model);
    tr_content_close(content);
}
