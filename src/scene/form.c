#include "scene/form.h"

#include "asset/model/model.h"
#include "core/require.h"

static void require_sound_mesh(const tr_mesh *mesh) {
    TR_REQUIRE(mesh && mesh->index_count % 3 == 0, "a mesh shape needs a mesh of whole triangles");
    for (size_t i = 0; i < mesh->index_count; i++)
        TR_REQUIRE(mesh->indices[i] < mesh->vertex_count, "a mesh index is past its vertices");
}

static tr_form form_of(const tr_node_def *def) {
    TR_REQUIRE((unsigned)def->shape < TR_SHAPE_COUNT, "no such shape");
    TR_REQUIRE(def->sides == 0 || (def->sides >= 3 && def->sides <= TR_MAX_SIDES),
               "sides must be from 3 to TR_MAX_SIDES");
    tr_form form = {
        .shape = def->shape,
        .size = {1, 1, 1},
        .bevel = def->bevel,
        .taper = def->taper,
        .sides = def->sides,
        .faceted = def->faceted,
    };
    if (def->shape == TR_LATHE || def->shape == TR_EXTRUSION) {
        const size_t fewest = def->shape == TR_LATHE ? 2 : 3;
        TR_REQUIRE(def->outline_count >= fewest && def->outline_count <= TR_MAX_OUTLINE,
                   "a lathe needs 2 outline points or more, and an extrusion 3");
        form.outline = def->outline;
        form.outline_count = def->outline_count;
    } else if (def->shape == TR_MESH) {
        require_sound_mesh(def->mesh);
        form.mesh = *def->mesh;
    }
    return form;
}

static tr_hash hash_of(const tr_form *form) {
    tr_hash hash = tr_hash_int(TR_HASH_START, form->shape);
    hash = tr_hash_int(hash, (uint64_t)form->sides << 1 | form->faceted);
    hash = tr_hash_float(tr_hash_float(tr_hash_vec3(hash, form->size), form->bevel), form->taper);
    hash = tr_hash_bytes(hash, form->outline, form->outline_count * sizeof(tr_vec2));
    hash = tr_hash_bytes(hash, form->mesh.vertices, form->mesh.vertex_count * sizeof(tr_vertex));
    return tr_hash_bytes(hash, form->mesh.indices, form->mesh.index_count * sizeof(uint32_t));
}

uint32_t tr_forms_add(tr_forms *forms, const tr_node_def *def, tr_vec3 *stretch) {
    *stretch = tr_is_zero(def->size) ? tr_v3(1, 1, 1) : def->size;
    if (def->shape == TR_NO_SHAPE) return 0;
    if (def->shape == TR_PLANE) stretch->y = 1;

    tr_form form = form_of(def);
    if (form.bevel > 0 || form.shape == TR_CAPSULE || form.shape == TR_TORUS) {
        form.size = *stretch;
        *stretch = tr_v3(1, 1, 1);
    }
    form.hash = hash_of(&form);
    const uint32_t known = tr_map_get(&forms->by_hash, form.hash);
    if (known) return known;

    tr_arena *storage = &forms->storage;
    tr_mesh *mesh = &form.mesh;
    form.outline = tr_arena_copy(storage, form.outline, form.outline_count, sizeof(tr_vec2));
    mesh->vertices = tr_arena_copy(storage, mesh->vertices, mesh->vertex_count, sizeof(tr_vertex));
    mesh->indices = tr_arena_copy(storage, mesh->indices, mesh->index_count, sizeof(uint32_t));
    TR_PUSH(forms->all, form);
    tr_map_set(&forms->by_hash, form.hash, forms->all.count);
    return forms->all.count;
}

uint32_t tr_forms_add_model(tr_forms *forms, const tr_model *model) {
    TR_EACH (known, forms->models)
        if (known->model == model) return known->first;
    const uint32_t first = forms->all.count + 1;
    tr_model_hold(model);
    TR_PUSH(forms->models, (tr_model_forms){model, first});
    for (uint32_t i = 0; i < model->mesh_count; i++)
        TR_PUSH(forms->all, (tr_form){.hash = tr_hash_int(model->hash, i),
                                      .shape = TR_MESH,
                                      .size = {1, 1, 1},
                                      .model_mesh = &model->meshes[i]});
    return first;
}

void tr_forms_free(tr_forms *forms) {
    TR_EACH (held, forms->models) tr_model_release(held->model);
    free(forms->models.items);
    free(forms->all.items);
    tr_map_free(&forms->by_hash);
    tr_arena_free(&forms->storage);
}
