#include "model_desk.h"

#include "asset/model/rest.h"

#include <unistd.h>

#define GLTF(...) WRITE_GLTF(&folder, "in/m.gltf", __VA_ARGS__)
#define PRIMITIVE(members) \
    "'meshes': [{'primitives': [{'material': 0, 'attributes': {'POSITION': 0" members "}}]}],"
#define TEXTURED(uri)                                                              \
    PRIMITIVE("")                                                                  \
    "'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}]," \
    "'textures': [{'source': 0}], 'images': [{'uri': '" uri "'}]"
#define CLIP(path, interpolation)                                               \
    "{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': '" path "'}}]," \
    "'samplers': [{'input': 1, 'output': 2, 'interpolation': '" interpolation "'}]}"

MODEL_TEST(nodes_keep_their_poses_and_share_meshes) {
    GLTF("'scene': 1, 'scenes': [{'nodes': [3]}, {'nodes': [0]}], 'materials': [{}],"
         "'nodes': [{'name': 'a', 'translation': [1, 0, 0], 'scale': [-2, 1, 1], 'children': [1, "
         "2]},"
         "  {'name': 'a', 'mesh': 0, 'matrix': [0,1,0,0, -1,0,0,0, 0,0,1,0, 0,0,5,1]},"
         "  {'name': '盖', 'mesh': 0}, {'name': 'elsewhere', 'mesh': 0}],"
         "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}},"
         "  {'attributes': {'POSITION': 0}, 'material': 0}, {'attributes': {'POSITION': 0}, "
         "'mode': 3}]}]",
         TRIANGLE);
    const tr_model *model = load("m.gltf");
    assert_int_equal(tr_model_triangles(model), 4);
    assert_int_equal(model->mesh_count, 2);
    assert_int_equal(tr_model_find_node(model, "elsewhere"), 0);
    assert_vec3_near(node_named(model, "a")->scale, tr_v3(-2, 1, 1), 0);
    assert_ptr_equal(node_named(model, "a_2")->mesh, node_named(model, "盖")->mesh);
    assert_vec3_near(node_named(model, "a_2")->bounds.max, tr_v3(5, 1, 5), 1e-5);
    assert_vec3_near(tr_model_size(model), tr_v3(6, 2, 5), 1e-5);
    assert_vec3_near(model->meshes[0].vertices[0].normal, tr_v3(0, 0, 1), 0);
    assert_string_equal(tr_model_ignored(model, 0), "points and lines");
    assert_ptr_equal(load("m.gltf"), model);
}

MODEL_TEST(colours_become_srgb) {
    GLTF(PRIMITIVE(", 'COLOR_0': 1") "'materials': [{'pbrMetallicRoughness': {'baseColorFactor': "
                                     "[1, 0.214041, 0, 0.5],"
                                     "  'roughnessFactor': 0.25}, 'emissiveFactor': [0, 0, "
                                     "0.214041], 'alphaMode': 'MASK',"
                                     "  'alphaCutoff': 0.3, 'doubleSided': true, 'extensions': "
                                     "{'KHR_materials_unlit': {}}}],"
                                     "'extensionsUsed': ['KHR_materials_unlit']",
         TRIANGLE, NUMBERS("VEC3", 3, 5123, uint16_t, 65535, 14147, 0, 0, 0, 0, 0, 0, 0));
    const tr_model_mesh *mesh = load("m.gltf")->meshes;
    const tr_material *material = mesh->material;
    assert_vec3_near(tr_v3(material->color.r, material->color.g, material->color.a),
                     tr_v3(1, 0.5f, 0.5f), 1e-4);
    assert_vec3_near(tr_v3(material->emission.b, material->gloss, material->cutoff),
                     tr_v3(0.5f, 0.75f, 0.3f), 1e-4);
    assert_true(material->alpha == TR_ALPHA_MASK && material->double_sided && material->unlit);
    assert_memory_equal(mesh->vertices[0].color, ((uint8_t[]){255, 128, 0, 255}), 4);
}

MODEL_TEST(a_texture_has_its_sampler_set_and_transform) {
    write_image("in/a 图.png");
    GLTF(PRIMITIVE(
             ", 'TEXCOORD_0': 1, 'TEXCOORD_1': 2") "'materials': [{'alphaMode': 'BLEND', "
                                                   "'pbrMetallicRoughness': {'baseColorTexture': "
                                                   "{'index': 0, 'texCoord': 1,"
                                                   "  'extensions': {'KHR_texture_transform': "
                                                   "{'offset': [0.1, 0.2], 'scale': [2, 3], "
                                                   "'rotation': 1.5707963}}}}}],"
                                                   "'extensionsUsed': ['KHR_texture_transform'], "
                                                   "'images': [{'uri': 'a%20%E5%9B%BE.png'}],"
                                                   "'textures': [{'source': 0, 'sampler': 0}],"
                                                   "'samplers': [{'magFilter': 9728, 'wrapS': "
                                                   "33071, 'wrapT': 33648}]",
         TRIANGLE, FLOATS("VEC2", 3, 9, 9, 9, 9, 9, 9),
         NUMBERS("VEC2", 3, 5123, uint16_t, 0, 0, 65535, 0, 0, 65535));
    const tr_model_mesh *mesh = load("m.gltf")->meshes;
    const tr_model_texture *texture = &mesh->material->texture;
    assert_true(texture->image && texture->nearest && mesh->material->alpha == TR_ALPHA_BLEND);
    assert_true(texture->wrap_u == TR_WRAP_CLAMP && texture->wrap_v == TR_WRAP_MIRROR);
    assert_false(mesh->material->double_sided || mesh->material->unlit);
    const tr_vec3 expected[] = {{0.1f, 0.2f, 0}, {0.1f, -1.8f, 0}, {3.1f, 0.2f, 0}};
    for (int i = 0; i < 3; i++)
        assert_vec3_near(tr_v3(mesh->vertices[i].uv.x, mesh->vertices[i].uv.y, 0), expected[i],
                         1e-5);
}

MODEL_TEST(an_image_is_found_near_the_model) {
    GLTF(TEXTURED("C:\\\\Users\\\\me\\\\Skin.PNG"), TRIANGLE);
    assert_refused("m.gltf", "put 'Skin.PNG' beside it");
    scratch_write(&folder, "in/textures/skin.png", "no picture");
    assert_refused("m.gltf", "its image 'Skin.PNG': is not a sound image");
    write_image("in/textures/skin.png");
    assert_non_null(load("m.gltf")->meshes->material->texture.image);
}

MODEL_TEST(only_a_lone_model_reads_outside_its_folder) {
    write_image("out.png");
    GLTF(TEXTURED("../out.png"), TRIANGLE);
    assert_refused("m.gltf", "outside the content folder");
    const tr_model *lone = tr_model_load_file(scratch_path(&folder, "in/m.gltf").path, &error);
    assert_non_null(lone);
    tr_model_release(lone);
    assert_int_equal(symlink("../out.png", scratch_path(&folder, "in/out.png").path), 0);
    assert_refused("m.gltf", "outside the content folder");
    WRITE_GLTF(&folder, "m.gltf", "", TRIANGLE);
    assert_refused("../m.gltf", "outside the content folder");
}

static float x_at(const tr_channel *channel, float time) {
    uint32_t i = 0;
    while (i + 2 < channel->key_count && channel->times[i + 1] <= time) i++;
    const float part = (time - channel->times[i]) / (channel->times[i + 1] - channel->times[i]);
    return tr_lerp(channel->values[i][0], channel->values[i + 1][0], part);
}

MODEL_TEST(steps_and_curves_become_linear_keys) {
    GLTF("'animations': [" CLIP("translation", "LINEAR") "," CLIP("scale", "STEP") "," CLIP(
             "translation", "CUBICSPLINE") "]",
         TRIANGLE, FLOATS("SCALAR", 2, 0, 2),
         FLOATS("VEC3", 6, 7, 0, 0, 1, 0, 0, 4, 0, 0, -2, 0, 0, 3, 0, 0, 9, 0, 0));
    const tr_model *model = load("m.gltf");
    assert_string_equal(tr_model_clip_name(model, 2), "clip_3");
    assert_null(tr_model_clip_name(model, 3));
    const tr_model_clip *clips = model->clips;
    assert_true(clips[0].seconds == 2 && clips[1].channels->kind == TR_CHANNEL_SCALE);
    assert_near(x_at(clips[0].channels, 0.5f), 5.5, 1e-6);
    assert_near(x_at(clips[1].channels, 1.99f), 7, 0);
    for (int i = 0; i < 20; i++) { // the cubic through (0, 1) and (2, 3), with slopes of 4 and -2
        const float t = (float)i * 0.097f;
        assert_near(x_at(clips[2].channels, t), 1 + 4 * t - 1.5f * t * t, 1e-3);
    }
}

MODEL_TEST(rotations_take_the_short_way) {
    GLTF("'animations': [" CLIP("rotation", "LINEAR") "]", TRIANGLE, FLOATS("SCALAR", 2, 0, 1),
         FLOATS("VEC4", 2, 0, 0, 0, 2, 0, -0.6f, 0, -0.8f));
    const tr_channel *channel = load("m.gltf")->clips->channels;
    assert_near(channel->values[0][3], 1, 1e-6);
    assert_near(channel->values[1][1], 0.6, 1e-6);
}

static void write_skinned(void) {
    GLTF(PRIMITIVE(
             ", 'JOINTS_0': 1, 'WEIGHTS_0': 2") "'materials': [{}], 'scenes': [{'nodes': [0, 1]}],"
                                                "'nodes': [{'name': 'body', 'mesh': 0, 'skin': 0, "
                                                "'translation': [0, 0, 9]},"
                                                "  {'name': 'bone', 'children': [2]}, {'name': "
                                                "'bone', 'translation': [0, 0, 4]}],"
                                                "'skins': [{'joints': [2, 1]}]",
         TRIANGLE, NUMBERS("VEC4", 3, 5121, uint8_t, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0),
         NUMBERS("VEC4", 3, 5123, uint16_t, 16384, 49151, 0, 0, 65535, 0, 0, 0, 0, 0, 0, 0));
}

MODEL_TEST(a_skin_follows_its_joints) {
    write_skinned();
    const tr_model *model = load("m.gltf");
    const tr_model_node *body = node_named(model, "body");
    const tr_model_vertex *vertices = body->mesh->vertices;
    assert_memory_equal(vertices[0].weights, ((uint8_t[]){191, 64, 0, 0}), 4);
    assert_vec3_near(tr_rest_point(model->nodes, body, &vertices[0]), tr_v3(0, 0, 1), 0.01);
    assert_vec3_near(tr_rest_point(model->nodes, body, &vertices[1]), tr_v3(1, 0, 0), 1e-6);
    assert_vec3_near(tr_rest_point(model->nodes, body, &vertices[2]), tr_v3(0, 2, 9), 1e-6);
}

MODEL_TEST(what_cannot_be_drawn_is_refused) {
    static const char *const cases[][2] = {
        {"'extensionsRequired': ['KHR_draco_mesh_compression']", "uses Draco compression"},
        {"'extensionsRequired': ['KHR_texture_basisu']", "uses KTX images"},
        {"'asset': {'version': '1.0'}", "not of glTF version 2"},
        {"'nodes': [{}]", "has no triangles"},
        {"'scenes': []", "has no triangles"},
        {"'nodes': [{'mesh': 0, 'children': [0]}]", "its tree of nodes"},
        {"'nodes': [{'mesh': 0, 'scale': [1e99, 1, 1]}]", "infinity"},
        {"'buffers': [{'uri': 'lost.bin'}]", "needs the file 'lost.bin'"},
        {"'buffers': [{'uri': 'data:;base64,AAAA'}]", "damaged or cut short"},
        {"'accessors': [{'type': 'VEC3', 'componentType': 5126, 'count': 2000000000}]",
         "holds more than"},
        {"'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}]", "indices"},
        {"'animations': [" CLIP("scale", "LINEAR") "]", "damaged"},
    };
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        GLTF(cases[i][0], TRIANGLE, NUMBERS("SCALAR", 3, 5121, uint8_t, 0, 1, 3));
        assert_refused("m.gltf", cases[i][1]);
    }
    scratch_write(&folder, "in/m.gltf", "{\n\"asset\":\n");
    assert_refused("m.gltf", "m.gltf:3: is not glTF");
    assert_refused("m.blend", "is not a .gltf, .glb, .fbx or .obj file");
    assert_refused("lost.glb", "cannot be read");
}

MODEL_TEST(wrong_numbers_are_survived) {
    write_skinned();
    const scratch path = scratch_path(&folder, "in/m.gltf");
    tr_file file;
    assert_true(tr_file_read(path.path, 4096, &file, &error));
    int refused = 0, tried = 0;
    for (char *digit = file.bytes; (digit = strpbrk(digit, "0123456789")); digit++) {
        const char was = *digit;
        for (const char *other = "029"; *other; other++, tried++) {
            *digit = *other;
            scratch_write(&folder, "in/m.gltf", file.bytes);
            const tr_model *model = tr_model_load_file(path.path, &error);
            refused += !model;
            assert_true(model ? tr_model_triangles(model) > 0 : strstr(error.text, "; ") != NULL);
            tr_model_release(model);
        }
        *digit = was;
    }
    free(file.bytes);
    assert_in_range(refused, 1, tried - 1);
}

MODEL_TEST(every_file_counts_toward_the_hash) {
    GLTF("", TRIANGLE);
    load("m.gltf");
    GLTF("", FLOATS("VEC3", 3, 0, 0, 0, 1, 0, 0, 0, 3, 0));
    tr_content *other = tr_content_open(tr_content_folder(content), &error);
    assert_non_null(tr_model_load(other, "m.gltf", &error));
    assert_true(tr_content_hash(other) != tr_content_hash(content));
    tr_content_close(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_keep_their_poses_and_share_meshes),
        cmocka_unit_test(colours_become_srgb),
        cmocka_unit_test(a_texture_has_its_sampler_set_and_transform),
        cmocka_unit_test(an_image_is_found_near_the_model),
        cmocka_unit_test(only_a_lone_model_reads_outside_its_folder),
        cmocka_unit_test(steps_and_curves_become_linear_keys),
        cmocka_unit_test(rotations_take_the_short_way),
        cmocka_unit_test(a_skin_follows_its_joints),
        cmocka_unit_test(what_cannot_be_drawn_is_refused),
        cmocka_unit_test(wrong_numbers_are_survived),
        cmocka_unit_test(every_file_counts_toward_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
