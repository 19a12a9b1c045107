// Importers that fail in the ways that assimp can.
#include "asset/model/assimp/quarantine.h"
#include "model_desk.h"

#include <signal.h>

static bool crash(tr_model_source *source, tr_model *model) {
    (void)source, (void)model;
    return raise(SIGSEGV) == 0;
}

static bool spin(tr_model_source *source, tr_model *model) {
    for (volatile bool going = true; going;) continue;
    return tr_assimp_import(source, model);
}

static bool hoard(tr_model_source *source, tr_model *model) {
    void *volatile room = tr_allocate(TR_IMPORT_GIB + 1, 1 << 30);
    free(room);
    return tr_assimp_import(source, model);
}

static bool corrupt(tr_model_source *source, tr_model *model) {
    if (!tr_assimp_import(source, model)) return false;
    *(uint32_t *)model->meshes[0].indices = 3;
    return true;
}

static bool imports_with(tr_model_filler *fill) {
    tr_model_source source = {content, "a.obj", .error = &error};
    tr_model model = {0};
    assert_true(tr_model_source_open(&source));
    const bool filled = tr_model_quarantine(&source, &model, fill, 1);
    tr_model_source_close(&source);
    tr_arena_free(&model.storage);
    return filled;
}

MODEL_TEST(an_importer_that_fails_takes_only_its_model_with_it) {
    scratch_write(&folder, "in/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    tr_model_filler *const deadly[] = {crash, spin, hoard};
    for (size_t i = 0; i < TR_COUNT(deadly); i++) {
        assert_false(imports_with(deadly[i]));
        assert_contains(error.text, "a.obj: is damaged: its importer crashed, or needed over");
    }
    assert_false(imports_with(corrupt));
    assert_contains(error.text, "a triangle's corner is not there");
    assert_true(imports_with(tr_assimp_import));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_importer_that_fails_takes_only_its_model_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
