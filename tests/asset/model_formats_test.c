// OBJ, FBX and GLB files.
#include "model_desk.h"

#include "asset/model/rest.h"

#include <assimp/cexport.h>
#include <assimp/cimport.h>

// Assimp leaks what it has parsed of a damaged FBX file.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) { return "leak:libassimp"; }

static const char square[] =
    "mtllib my things.mtl\no lid\nusemtl wood\n"
    "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nvt 1 1\nf 1/1 2/1 3/2 4/2\n";

MODEL_TEST(an_obj_has_its_materials) {
    scratch_write(&folder, "in/sub/M.OBJ", square);
    assert_refused("sub/M.OBJ", "needs the file 'my things.mtl'");
    scratch_write(&folder, "in/sub/my things.mtl",
                  "newmtl wood\nKd 0.5 0.5 0.5\nd 0.25\nmap_Kd maps\\old oak.png\n");
    write_image("in/sub/maps/old oak.png");
    const tr_model *model = load("sub/M.OBJ");
    const tr_model_mesh *mesh = node_named(model, "lid")->mesh;
    assert_true(mesh->index_count == 6 && mesh->vertex_count == 4);
    assert_true(mesh->material->texture.image && mesh->material->color.r == 1);
    assert_true(mesh->material->alpha == TR_ALPHA_BLEND && mesh->material->color.a == 0.25f);
    for (int i = 0; i < 4; i++)
        assert_near(mesh->vertices[i].uv.y, 1 - mesh->vertices[i].position.y, 0);
    assert_vec3_near(mesh->vertices[0].normal, tr_v3(0, 0, 1), 0);
}

MODEL_TEST(an_obj_with_no_material_shows_its_vertex_colours) {
    scratch_write(&folder, "in/m.obj", "v 0 0 0 1 0.2 0\nv 1 0 0 1 1 1\nv 0 1 0 1 1 1\nf 1 2 3\n");
    const tr_model_mesh *mesh = load("m.obj")->meshes;
    assert_near(mesh->material->color.g, 1, 0);
    assert_memory_equal(mesh->vertices[0].color, ((uint8_t[]){255, 51, 0, 255}), 4);
}

MODEL_TEST(an_obj_stays_in_its_folder) {
    scratch_write(&folder, "out.mtl", "newmtl wood\n");
    scratch_write(&folder, "in/m.obj", "mtllib ../out.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_refused("m.obj", "outside the content folder");
}

MODEL_TEST(no_other_importer_runs) {
    static const char *const names[] = {"in/m.obj", "in/m.fbx", "in/m.glb", "in/m.gltf"};
    for (size_t i = 0; i < TR_COUNT(names); i++) {
        scratch_write(&folder, names[i],
                      "solid s\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n"
                      "vertex 0 1 0\nendloop\nendfacet\nendsolid s\n");
        assert_refused(names[i] + 3, "export it");
    }
}

// An arm with a turning clip, in a unit of ten centimetres, with z up and -y to the front.
static const char arm_before[] =
    "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
    "GlobalSettings: {\nProperties70: {\n"
    "P: \"UpAxis\", \"int\", \"\", \"\",2\nP: \"FrontAxis\", \"int\", \"\", \"\",1\n"
    "P: \"FrontAxisSign\", \"int\", \"\", \"\",-1\nP: \"UnitScaleFactor\", \"double\", \"\", "
    "\"\",10\n"
    "P: \"TimeMode\", \"enum\", \"\", \"\",6\n}\n}\n"
    "Objects: {\n"
    "Geometry: 1, \"Geometry::g\", \"Mesh\" {\nVertices: *9 {\na: 0,0,0,10,0,0,0,0,20\n}\n"
    "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"
    "Model: 2, \"Model::arm\xe9\", \"Mesh\" {\nVersion: 232\nProperties70: {\n"
    "P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",0,-30,0\n"
    "P: \"PreRotation\", \"Vector3D\", \"\", \"\",0,0,180\n";
static const char arm_after[] =
    "}\n}\n"
    "AnimationStack: 3, \"AnimStack::wave\", \"\" {\n}\nAnimationLayer: 4, \"AnimLayer::l\", \"\" "
    "{\n}\n"
    "AnimationCurveNode: 5, \"AnimCurveNode::R\", \"\" {\n}\n"
    "AnimationCurve: 6, \"AnimCurve::\", \"\" {\nKeyTime: *2 {\na: 0,92372316000\n}\n"
    "KeyValueFloat: *2 {\na: 0,90\n}\n}\n}\n"
    "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",4,3\nC: \"OO\",5,4\n"
    "C: \"OP\",5,2,\"Lcl Rotation\"\nC: \"OP\",6,5,\"d|Z\"\n}\n";

static const tr_model *load_arm(const char *more_properties) {
    char text[4096];
    snprintf(text, sizeof text, "%s%s%s", arm_before, more_properties, arm_after);
    scratch_write(&folder, "in/m.fbx", text);
    return load("m.fbx");
}

// At the end of the first clip.
static tr_model_box bounds_when_played(const tr_model *model) {
    tr_model_node nodes[16];
    assert_in_range(model->node_count, 1, TR_COUNT(nodes));
    memcpy(nodes, model->nodes, model->node_count * sizeof *nodes);
    for (uint32_t i = 0; i < model->clips->channel_count; i++) {
        const tr_channel *channel = &model->clips->channels[i];
        const float *v = channel->values[channel->key_count - 1];
        tr_model_node *node = &nodes[channel->node];
        if (channel->kind == TR_CHANNEL_POSITION) node->position = tr_v3(v[0], v[1], v[2]);
        if (channel->kind == TR_CHANNEL_ROTATION)
            node->rotation = (tr_quat){v[0], v[1], v[2], v[3]};
    }
    return tr_rest_measure(nodes, model->node_count);
}

MODEL_TEST(an_fbx_is_put_in_metres_with_y_up) {
    const tr_model *model = load_arm("");
    assert_vec3_near(model->bounds.min, tr_v3(-1, 0, 3), 1e-5);
    assert_vec3_near(model->bounds.max, tr_v3(0, 2, 3), 1e-5);
    assert_non_null(node_named(model, "arm_")->mesh);
    assert_near(tr_model_find_clip(model, "wave")->seconds, 2, 1e-4);
    assert_vec3_near(bounds_when_played(model).max, tr_v3(0, 2, 4), 1e-5);
}

MODEL_TEST(an_fbx_node_turns_about_its_pivot) {
    const tr_model *model = load_arm("P: \"RotationPivot\", \"Vector3D\", \"\", \"\",10,0,0\n");
    assert_vec3_near(node_named(model, "arm_")->rest.origin, tr_v3(1, 0, 3), 1e-5);
    assert_int_equal(tr_model_find_node(model, "arm__2"), 0);
    assert_vec3_near(model->bounds.max, tr_v3(2, 2, 3), 1e-5);
    assert_vec3_near(bounds_when_played(model).min, tr_v3(1, 0, 2), 1e-5);
}

MODEL_TEST(an_fbx_that_claims_too_much_is_refused) {
    scratch_write(&folder, "in/m.fbx", "Vertices: *4000000000 {\na: 0\n}\n");
    assert_refused("m.fbx", "holds more than");
    char nested[4 * 100 + 1] = "";
    for (size_t i = 0; i + 1 < sizeof nested; i++) nested[i] = "a: {"[i % 4];
    scratch_write(&folder, "in/m.fbx", nested);
    assert_refused("m.fbx", "nests more than");
    static const char binary[] = "Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0\0" // version 7400
                                 "\x36\0\0\0\1\0\0\0\x0d\0\0\0\1V"          // a record
                                 "d\xff\xff\xff\x0f\1\0\0\0\0\0\0\0";       // its array
    scratch_write_bytes(&folder, "in/m.fbx", binary, sizeof binary);
    assert_refused("m.fbx", "holds more than");
}

static void convert_square(const char *format, const char *name) {
    scratch_write(&folder, "m.obj", square);
    scratch_write(&folder, "my things.mtl", "newmtl wood\nKd 1 0.214041 0\n");
    const struct aiScene *scene = aiImportFile(scratch_path(&folder, "m.obj").path, 0);
    assert_int_equal(aiExportScene(scene, format, scratch_path(&folder, name).path, 0), 0);
    aiReleaseImport(scene);
}

MODEL_TEST(exported_files_load_whole_and_not_cut_short) {
    static const char *const formats[][2] = {{"fbxa", "in/m.fbx"}, {"glb2", "in/m.glb"}};
    for (size_t i = 0; i < TR_COUNT(formats); i++) {
        const char *name = formats[i][1];
        convert_square(formats[i][0], name);
        const tr_model *model = load(name + 3);
        assert_int_equal(tr_model_triangles(model), 2);
        assert_near(model->meshes->material->color.g, 0.5, 1e-4);

        const scratch path = scratch_path(&folder, name);
        tr_file file;
        assert_true(tr_file_read(path.path, 1 << 20, &file, &error));
        for (size_t part = 0; part < 45; part++) {
            scratch_write_bytes(&folder, name, file.bytes, file.size * part / 50);
            assert_null(tr_model_load_file(path.path, &error));
            assert_contains(error.text, "export it");
        }
        free(file.bytes);
    }
}

MODEL_TEST(utf16_is_named_as_the_cause) {
    scratch_write_bytes(&folder, "in/a.obj", "\xff\xfev\0 \0", 6);
    assert_refused("a.obj", "'a.obj' is UTF-16; save it as UTF-8");
    scratch_write_bytes(&folder, "in/b.mtl", "\xfe\xff\0#", 4);
    scratch_write(&folder, "in/b.obj", "mtllib b.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_refused("b.obj", "'b.mtl' is UTF-16; save it as UTF-8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obj_has_its_materials),
        cmocka_unit_test(an_obj_with_no_material_shows_its_vertex_colours),
        cmocka_unit_test(an_obj_stays_in_its_folder),
        cmocka_unit_test(no_other_importer_runs),
        cmocka_unit_test(an_fbx_is_put_in_metres_with_y_up),
        cmocka_unit_test(an_fbx_node_turns_about_its_pivot),
        cmocka_unit_test(an_fbx_that_claims_too_much_is_refused),
        cmocka_unit_test(exported_files_load_whole_and_not_cut_short),
        cmocka_unit_test(utf16_is_named_as_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
