// A folder for each test's models, and ways to load them from it.
#ifndef TEST_ASSET_MODEL_DESK_H
#define TEST_ASSET_MODEL_DESK_H

#include "gltf_writer.h"

#include "asset/image/image.h"
#include "asset/model/model.h"

static scratch folder;
static tr_content *content;
static tr_error error;

// Defines a test whose content is the folder "in" of an empty `folder`.
#define MODEL_TEST(name)                                                     \
    static void name##_in(void);                                             \
    TEST(name) {                                                             \
        folder = scratch_create();                                           \
        scratch_write(&folder, "in/.keep", "");                              \
        content = tr_content_open(scratch_path(&folder, "in").path, &error); \
        name##_in();                                                         \
        tr_content_close(content);                                           \
        scratch_remove(&folder);                                             \
    }                                                                        \
    static void name##_in(void)

static inline const tr_model *load(const char *name) {
    const tr_model *model = tr_model_load(content, name, &error);
    if (!model) fail_msg("%s", error.text);
    return model;
}

static inline void assert_refused(const char *name, const char *message) {
    if (tr_model_load(content, name, &error)) fail_msg("accepted, despite: %s", message);
    assert_contains(error.text, message);
}

static inline void write_image(const char *name) {
    scratch_write(&folder, name, "");
    const tr_image image = {&(tr_pixel){255, 0, 0, 255}, 1, 1};
    assert_true(tr_image_save_png(&image, scratch_path(&folder, name).path, &error));
}

static inline const tr_model_node *node_named(const tr_model *model, const char *name) {
    const uint32_t index = tr_model_find_node(model, name);
    assert_true(index > 0);
    return &model->nodes[index];
}

#endif
