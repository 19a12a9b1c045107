// Converted models, against the same ones as they were imported.
#include "model_desk.h"

#include "asset/model/assimp/quarantine.h"
#include "asset/model/converted/converted.h"

#include <glob.h>

#define assert_same(a, b) assert_memory_equal(&(a), &(b), sizeof(a))

static void compare_textures(const tr_model_texture *a, const tr_model_texture *b) {
    assert_true(a->wrap_u == b->wrap_u && a->wrap_v == b->wrap_v && a->nearest == b->nearest);
    assert_int_equal(!a->image, !b->image);
    if (!a->image || !b->image) return;
    assert_string_equal(a->image->name, b->image->name);
    assert_true(a->image->hash == b->image->hash && a->image->size == b->image->size);
    assert_memory_equal(a->image->bytes, b->image->bytes, a->image->size);
}

static void compare_materials(const tr_material *a, const tr_material *b) {
    assert_same(a->color, b->color);
    assert_same(a->emission, b->emission);
    assert_same(a->gloss, b->gloss);
    assert_same(a->cutoff, b->cutoff);
    assert_true(a->alpha == b->alpha && a->double_sided == b->double_sided && a->unlit == b->unlit);
    compare_textures(&a->texture, &b->texture);
    compare_textures(&a->emission_texture, &b->emission_texture);
}

static void compare_meshes(const tr_model_mesh *a, const tr_model_mesh *b) {
    assert_true(a->vertex_count == b->vertex_count && a->index_count == b->index_count);
    assert_memory_equal(a->vertices, b->vertices, a->vertex_count * sizeof *a->vertices);
    assert_memory_equal(a->indices, b->indices, a->index_count * sizeof *a->indices);
    assert_same(a->bounds, b->bounds);
    compare_materials(a->material, b->material);
    assert_int_equal(!a->skin, !b->skin);
    if (!a->skin || !b->skin) return;
    assert_int_equal(a->skin->joint_count, b->skin->joint_count);
    assert_memory_equal(a->skin->joints, b->skin->joints,
                        a->skin->joint_count * sizeof(tr_model_joint));
}

static void compare_nodes(const tr_model_node *a, const tr_model_node *b) {
    assert_string_equal(a->name, b->name);
    assert_int_equal(a->parent, b->parent);
    assert_same(a->position, b->position);
    assert_same(a->rotation, b->rotation);
    assert_same(a->scale, b->scale);
    assert_same(a->rest, b->rest);
    assert_same(a->bounds, b->bounds);
}

static void compare_clips(const tr_model_clip *a, const tr_model_clip *b) {
    assert_string_equal(a->name, b->name);
    assert_same(a->seconds, b->seconds);
    assert_int_equal(a->channel_count, b->channel_count);
    for (uint32_t i = 0; i < a->channel_count; i++) {
        const tr_channel *c = &a->channels[i], *d = &b->channels[i];
        assert_true(c->node == d->node && c->kind == d->kind && c->key_count == d->key_count);
        assert_memory_equal(c->times, d->times, c->key_count * sizeof *c->times);
        assert_memory_equal(c->values, d->values, c->key_count * sizeof *c->values);
    }
}

static ptrdiff_t mesh_of(const tr_model *model, uint32_t node) {
    return model->nodes[node].mesh ? model->nodes[node].mesh - model->meshes : -1;
}

static void compare_models(const tr_model *a, const tr_model *b) {
    assert_int_equal(a->hash, b->hash);
    assert_same(a->bounds, b->bounds);
    assert_true(a->node_count == b->node_count && a->mesh_count == b->mesh_count &&
                a->clip_count == b->clip_count && a->ignored_count == b->ignored_count);
    for (uint32_t i = 0; i < a->mesh_count; i++) {
        compare_meshes(&a->meshes[i], &b->meshes[i]);
        for (uint32_t j = 0; j < i; j++)
            assert_int_equal(a->meshes[i].skin == a->meshes[j].skin,
                             b->meshes[i].skin == b->meshes[j].skin);
    }
    for (uint32_t i = 0; i < a->node_count; i++) {
        compare_nodes(&a->nodes[i], &b->nodes[i]);
        assert_int_equal(mesh_of(a, i), mesh_of(b, i));
    }
    for (uint32_t i = 0; i < a->clip_count; i++) compare_clips(&a->clips[i], &b->clips[i]);
    for (uint32_t i = 0; i < a->ignored_count; i++)
        assert_string_equal(a->ignored[i], b->ignored[i]);
}

// Converted models go to the top of `folder`.
static bool convert(const tr_content *from, const char *name) {
    return tr_converted_write(&(tr_model_source){from, name, .error = &error}, folder.path);
}

static const tr_model *read_back(const char *name) {
    return tr_model_from(
        &(tr_model_source){.name = scratch_path(&folder, name).path, .error = &error},
        tr_converted_read);
}

static void check_round_trip(tr_content *from, const char *name) {
    const tr_model *imported =
        tr_model_from(&(tr_model_source){from, name, .error = &error}, tr_assimp_import);
    assert_int_equal(convert(from, name), imported != NULL);
    if (!imported) {
        assert_contains(error.text, "has no triangles");
        return;
    }
    const tr_model *converted = read_back(name);
    if (converted)
        compare_models(imported, converted);
    else
        fail_msg("%s", error.text);
    tr_model_release(converted);
    compare_models(imported, tr_model_load(from, name, &error));
    tr_model_release(imported);
}

// It has an image, a skin, and a clip whose two channels have the same times.
static void write_small(const char *name) {
    write_image("in/skin.png");
    WRITE_GLTF(&folder, name,
               "'scenes': [{'nodes': [0, 1]}], 'skins': [{'joints': [1]}],"
               "'nodes': [{'name': 'body', 'mesh': 0, 'skin': 0}, {'name': 'bone'}],"
               "'meshes': [{'primitives': [{'material': 0, 'attributes':"
               "    {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}}]}],"
               "'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}},"
               "    'normalTexture': {'index': 0}}],"
               "'textures': [{'source': 0}], 'images': [{'uri': 'skin.png'}],"
               "'animations': [{'name': 'wave', 'samplers':"
               "    [{'input': 3, 'output': 4}, {'input': 3, 'output': 5}], 'channels':"
               "    [{'sampler': 0, 'target': {'node': 1, 'path': 'translation'}},"
               "     {'sampler': 1, 'target': {'node': 1, 'path': 'rotation'}}]}]",
               TRIANGLE, NUMBERS("VEC4", 3, 5121, uint8_t, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
               FLOATS("VEC4", 3, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0), FLOATS("SCALAR", 2, 0, 1),
               FLOATS("VEC3", 2, 0, 0, 0, 1, 2, 3), FLOATS("VEC4", 2, 0, 0, 0, 1, 0, 1, 0, 0));
}

static tr_file small_file(void) {
    write_small("in/a.gltf");
    assert_true(convert(content, "a.gltf"));
    tr_file file;
    assert_true(tr_file_read(scratch_path(&folder, "a.gltf").path, 4096, &file, &error));
    return file;
}

// With `sealed`, the last bytes become a true check of the others, so the reader goes on to those.
static const tr_model *read_bytes(const char *bytes, size_t size, bool sealed) {
    char copy[4096];
    memcpy(copy, bytes, size);
    if (sealed && size >= sizeof(tr_hash)) {
        const tr_hash check = tr_hash_bytes(TR_HASH_START, copy, size - sizeof check);
        memcpy(copy + size - sizeof check, &check, sizeof check);
    }
    remove(scratch_path(&folder, "b.gltf").path);
    scratch_write_bytes(&folder, "b.gltf", copy, size);
    error.text[0] = 0;
    const tr_model *model = read_back("b.gltf");
    if (!model) assert_contains(error.text, "b.gltf: ");
    return model;
}

// Follows each index that the model holds.
static void use(const tr_model *model) {
    for (const tr_model_mesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count;
         mesh++) {
        for (uint32_t i = 0; i < mesh->index_count; i++)
            assert_true(mesh->indices[i] < mesh->vertex_count);
        for (uint32_t i = 0; mesh->skin && i < mesh->skin->joint_count; i++)
            assert_true(mesh->skin->joints[i].node < model->node_count);
        for (uint32_t i = 0; mesh->skin && i < mesh->vertex_count * TR_VERTEX_JOINTS; i++)
            assert_true(mesh->vertices[i / TR_VERTEX_JOINTS].joints[i % TR_VERTEX_JOINTS] <
                        mesh->skin->joint_count);
    }
    for (uint32_t i = 1; i < model->node_count; i++) assert_true(model->nodes[i].parent < i);
    for (uint32_t i = 0; i < model->clip_count; i++)
        for (uint32_t j = 0; j < model->clips[i].channel_count; j++)
            assert_in_range(model->clips[i].channels[j].node, 1, model->node_count - 1);
    compare_models(model, model);
}

MODEL_TEST(models_come_back_the_same_and_share_their_images) {
    write_small("in/a.gltf");
    write_small("in/b.gltf");
    check_round_trip(content, "a.gltf");
    check_round_trip(content, "b.gltf");
    glob_t found = {0};
    glob(scratch_path(&folder, "*.image").path, 0, NULL, &found);
    assert_int_equal(found.gl_pathc, 1);
    globfree(&found);
}

MODEL_TEST(a_mesh_too_large_for_short_indices_comes_back_the_same) {
    FILE *obj = fopen(scratch_path(&folder, "in/a.obj").path, "w");
    assert_non_null(obj);
    for (int i = 0; i < 22000; i++)
        fprintf(obj, "v %d 0 0\nv %d 1 0\nv %d 0 1\nf -1 -2 -3\n", i, i, i);
    fclose(obj);
    assert_true(load("a.obj")->meshes[0].vertex_count > 65536);
    check_round_trip(content, "a.obj");
}

MODEL_TEST(check_samples) {
    const char *data = getenv("TROUPE_TEST_DATA");
    tr_content *samples = data ? tr_content_open(data, &error) : NULL;
    size_t checked = 0;
    for (int depth = 1; samples && depth <= 4; depth++) {
        char pattern[TR_MAX_PATH];
        snprintf(pattern, sizeof pattern, "%s/gltf/%.*s.gl[bt]*", data, 2 * depth - 1, "*/*/*/*");
        glob_t found = {0};
        glob(pattern, 0, NULL, &found);
        for (size_t i = 0; i < found.gl_pathc; i++, checked++)
            check_round_trip(samples, found.gl_pathv[i] + strlen(data) + 1);
        globfree(&found);
    }
    tr_content_close(samples);
    assert_true(checked > 0);
}

MODEL_TEST(a_file_cut_short_anywhere_is_refused) {
    const tr_file file = small_file();
    for (size_t size = 0; size < file.size; size++) {
        assert_null(read_bytes(file.bytes, size, false));
        assert_contains(error.text, "is damaged");
        assert_null(read_bytes(file.bytes, size, true));
    }
    free(file.bytes);
}

MODEL_TEST(a_file_changed_anywhere_is_refused_or_is_still_sound) {
    const tr_file file = small_file();
    uint8_t *bytes = (uint8_t *)file.bytes;
    static const uint8_t flips[] = {0x01, 0x02, 0x40, 0x80, 0xff};
    for (size_t at = 0; at < file.size; at++)
        for (size_t i = 0; i < TR_COUNT(flips); i++) {
            bytes[at] ^= flips[i];
            assert_null(read_bytes(file.bytes, file.size, false));
            const tr_model *model = read_bytes(file.bytes, file.size, true);
            if (model) use(model);
            tr_model_release(model);
            bytes[at] ^= flips[i];
        }
    free(file.bytes);
}

MODEL_TEST(each_refusal_gives_its_cause) {
    const tr_file file = small_file();
    assert_null(read_back("in/a.gltf"));
    assert_contains(error.text, "is not a converted model");

    const tr_phrase image =
        tr_converted_image_file(load("a.gltf")->meshes[0].material->texture.image->hash);
    scratch_write(&folder, image.text, "other");
    assert_null(read_back("a.gltf"));
    assert_contains(error.text, "one of its images has changed");
    remove(scratch_path(&folder, image.text).path);
    assert_null(read_back("a.gltf"));
    assert_contains(error.text, image.text);

    file.bytes[strlen(TR_CONVERTED_MARK)] = 9;
    assert_null(read_bytes(file.bytes, file.size, true));
    assert_contains(error.text, "of version 9, not 1");
    free(file.bytes);
}

TEST(samples_come_back_the_same) {
    if (!getenv("TROUPE_TEST_DATA")) skip();
    check_samples(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(models_come_back_the_same_and_share_their_images),
        cmocka_unit_test(a_mesh_too_large_for_short_indices_comes_back_the_same),
        cmocka_unit_test(a_file_cut_short_anywhere_is_refused),
        cmocka_unit_test(a_file_changed_anywhere_is_refused_or_is_still_sound),
        cmocka_unit_test(each_refusal_gives_its_cause),
        cmocka_unit_test(samples_come_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
