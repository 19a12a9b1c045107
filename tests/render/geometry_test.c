#include "render/shape/geometry.h"
#include "support/test.h"

#include <troupe/random.h>

static tr_vec3 position(const tr_geometry *geometry, uint32_t index) {
    return geometry->corners.items[geometry->indices.items[index]].position;
}

static uint32_t after(uint32_t index) { return index % 3 == 2 ? index - 2 : index + 1; }

static double volume_of(const tr_geometry *geometry) {
    double sum = 0;
    for (uint32_t i = 0; i < geometry->indices.count; i += 3)
        sum += tr_dot(position(geometry, i),
                      tr_cross(position(geometry, i + 1), position(geometry, i + 2)));
    return sum / 6;
}

static tr_hash edge_key(tr_vec3 from, tr_vec3 to) {
    return tr_hash_vec3(tr_hash_vec3(TR_HASH_START, from), to);
}

// Every edge is walked as often one way as the other.
static void assert_closed(const tr_geometry *geometry) {
    tr_map walks = {0};
    for (uint32_t i = 0; i < geometry->indices.count; i++) {
        const tr_hash key = edge_key(position(geometry, i), position(geometry, after(i)));
        tr_map_set(&walks, key, tr_map_get(&walks, key) + 1);
    }
    for (uint32_t i = 0; i < geometry->indices.count; i++) {
        const tr_vec3 from = position(geometry, i), to = position(geometry, after(i));
        assert_int_equal(tr_map_get(&walks, edge_key(from, to)),
                         tr_map_get(&walks, edge_key(to, from)));
    }
    tr_map_free(&walks);
}

// Squashing a round shape changes the angles between normals, so they are compared with it undone.
static void assert_faces_outward(const tr_geometry *geometry, const tr_form *form) {
    const bool round = form->shape != TR_BOX && form->shape != TR_EXTRUSION;
    const float width = tr_min(form->size.x, form->size.z);
    const tr_vec3 oval =
        round ? tr_v3(form->size.x / width, 1, form->size.z / width) : tr_v3(1, 1, 1);
    assert_true(volume_of(geometry) > 0);
    TR_EACH (corner, geometry->corners) assert_near(tr_length(corner->normal), 1, 1e-4);
    for (uint32_t i = 0; i < geometry->indices.count; i += 3) {
        const tr_vec3 start = position(geometry, i);
        const tr_vec3 facing = tr_cross(tr_sub(position(geometry, i + 1), start),
                                        tr_sub(position(geometry, i + 2), start));
        // A bevel's normals are those of the faces beside it, and at a knife edge one looks away.
        float agreement = -INFINITY;
        for (uint32_t j = i; j < i + 3; j++) {
            const tr_vec3 normal = geometry->corners.items[geometry->indices.items[j]].normal;
            agreement = tr_max(agreement, tr_dot(tr_mul(facing, oval), tr_mul(normal, oval)));
        }
        assert_true(agreement > -1e-6f);
    }
}

static tr_form random_form(tr_random *random, tr_shape shape) {
    tr_form form = {.shape = shape};
    form.size.x = tr_random_float(random, 0.3f, 3);
    form.size.y = tr_random_float(random, 0.3f, 3);
    form.size.z = tr_random_float(random, 0.3f, 3);
    if (tr_random_chance(random, 0.6f)) form.bevel = tr_random_float(random, 0, 0.6f);
    if (tr_random_chance(random, 0.4f)) form.taper = tr_random_float(random, 0, 1);
    if (tr_random_chance(random, 0.6f)) form.sides = tr_random_int(random, 3, 20);
    form.faceted = tr_random_chance(random, 0.3f);
    return form;
}

TEST(solids_are_closed_face_outward_and_fit_their_box) {
    static const tr_shape shapes[] = {TR_BOX,  TR_SPHERE,  TR_CYLINDER,
                                      TR_CONE, TR_CAPSULE, TR_TORUS};
    tr_random random = tr_random_seeded(1);
    for (size_t round = 0; round < 600; round++) {
        const tr_form form = random_form(&random, shapes[round % TR_COUNT(shapes)]);
        tr_geometry geometry = tr_geometry_of(&form, (tr_detail)tr_random_int(&random, 0, 2));
        assert_closed(&geometry);
        assert_faces_outward(&geometry, &form);
        TR_EACH (corner, geometry.corners) {
            assert_near(corner->position.x, 0, form.size.x / 2 + 1e-5);
            assert_near(corner->position.y, 0, form.size.y / 2 + 1e-5);
            assert_near(corner->position.z, 0, form.size.z / 2 + 1e-5);
        }
        if (form.bevel == 0 && form.sides == 0 && !form.faceted)
            assert_vec3_near(tr_sub(geometry.max, geometry.min), form.size, 1e-4);
        tr_geometry_free(&geometry);
    }
}

TEST(shapes_have_the_volume_of_the_real_thing_in_few_triangles) {
    const struct {
        tr_form form;
        double volume;
        uint32_t most_triangles;
    } cases[] = {
        {{.shape = TR_BOX, .size = {1, 2, 3}}, 6, 12},
        {{.shape = TR_BOX, .size = {1, 1, 1}, .bevel = 0.1f}, 1 - 0.06 + 0.016 / 3, 44},
        {{.shape = TR_BOX, .size = {1, 1, 1}, .taper = 0.5f}, 1.75 / 3, 12},
        {{.shape = TR_SPHERE, .size = {1, 1, 1}}, TR_PI / 6, 750},
        {{.shape = TR_CYLINDER, .size = {2, 1, 2}, .taper = 0.5f}, TR_PI * 1.75 / 3, 112},
        {{.shape = TR_CONE, .size = {2, 3, 2}}, TR_PI, 56},
        {{.shape = TR_CAPSULE, .size = {2, 5, 2}}, TR_PI * (3 + 4.0 / 3), 800},
        {{.shape = TR_TORUS, .size = {6, 2, 6}}, 4 * TR_PI * TR_PI, 900},
    };
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        tr_geometry geometry = tr_geometry_of(&cases[i].form, TR_FINE);
        assert_near(volume_of(&geometry) / cases[i].volume, 1, 0.04);
        assert_true(geometry.indices.count / 3 <= cases[i].most_triangles);
        tr_geometry_free(&geometry);
    }
}

TEST(a_concave_extrusion_of_either_winding_has_the_area_of_its_outline) {
    tr_random random = tr_random_seeded(2);
    for (int round = 0; round < 300; round++) {
        tr_vec2 outline[24];
        tr_form form = random_form(&random, TR_EXTRUSION);
        form.outline = outline;
        form.outline_count = (size_t)tr_random_int(&random, 3, TR_COUNT(outline));
        const float step = (round % 2 ? 360.0f : -360.0f) / (float)form.outline_count;
        for (size_t i = 0; i < form.outline_count; i++) {
            const float radius = tr_random_float(&random, 0.2f, 1), angle = step * (float)i;
            outline[i] = (tr_vec2){radius * tr_cos(angle), radius * tr_sin(angle)};
        }
        double area = 0;
        for (size_t i = 0, j = form.outline_count - 1; i < form.outline_count; j = i++)
            area += (outline[j].x * outline[i].y - outline[i].x * outline[j].y) / 2;
        const double volume = fabs(area) * form.size.x * form.size.y * form.size.z;

        tr_geometry geometry = tr_geometry_of(&form, TR_FINE);
        assert_closed(&geometry);
        assert_faces_outward(&geometry, &form);
        if (form.bevel == 0) assert_near(volume_of(&geometry), volume, 1e-4);
        tr_geometry_free(&geometry);
    }
}

TEST(outlines_with_repeats_straights_and_crossings_still_close) {
    static const tr_vec2 outlines[][7] = {
        {{0, 0}, {1, 0}, {2, 0}, {2, 0}, {2, 1}, {0, 1}, {0, 0}},
        {{0, 0}, {2, 2}, {2, 0}, {0, 2}, {1, 3}, {1, -1}, {0, -1}},
        {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}, {6, 0}},
        {{1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}},
    };
    for (size_t i = 0; i < 4 * TR_COUNT(outlines); i++) {
        const tr_form form = {.shape = i % 2 ? TR_LATHE : TR_EXTRUSION,
                              .size = {1, 1, 1},
                              .bevel = i / 2 % 2 ? 0.1f : 0,
                              .outline = outlines[i / 4],
                              .outline_count = 7};
        tr_geometry geometry = tr_geometry_of(&form, TR_FINE);
        assert_closed(&geometry);
        tr_geometry_free(&geometry);
    }
}

// How many different normals the front of the shape has at a height.
static int normals_at(const tr_geometry *geometry, float y) {
    int count = 0;
    tr_vec3 last = {0};
    TR_EACH (corner, geometry->corners) {
        const tr_vec3 at = corner->position;
        if (at.y != y || at.x != 0 || at.z <= 0 || tr_distance(corner->normal, last) < 1e-4f)
            continue;
        last = corner->normal;
        count++;
    }
    return count;
}

TEST(a_lathe_is_capped_and_creased_only_at_sharp_corners) {
    static const tr_vec2 upward[] = {{1, 0}, {1.2f, 1}, {1, 2}, {3, 2.1f}};
    static const tr_vec2 downward[] = {{3, 2.1f}, {1, 2}, {1.2f, 1}, {1, 0}};
    for (int way = 0; way < 2; way++) {
        const tr_form form = {.shape = TR_LATHE,
                              .size = {1, 1, 1},
                              .outline = way ? upward : downward,
                              .outline_count = 4};
        tr_geometry geometry = tr_geometry_of(&form, TR_FINE);
        assert_closed(&geometry);
        assert_faces_outward(&geometry, &form);
        assert_int_equal(normals_at(&geometry, 1), 1);
        assert_int_equal(normals_at(&geometry, 2), 2);
        tr_geometry_free(&geometry);
    }
}

TEST(a_mesh_is_smooth_across_shared_vertices_unless_faceted) {
    static const tr_vertex roof[] = {{.position = {0, 1, 1}},
                                     {.position = {0, 1, -1}},
                                     {.position = {-1, 0, 0}},
                                     {.position = {1, 0, 0}}};
    static const uint32_t indices[] = {0, 1, 2, 1, 0, 3};
    for (int faceted = 0; faceted < 2; faceted++) {
        const tr_form form = {
            .shape = TR_MESH, .size = {1, 1, 1}, .faceted = faceted, .mesh = {roof, 4, indices, 6}};
        tr_geometry geometry = tr_geometry_of(&form, TR_FINE);
        assert_vec3_near(geometry.corners.items[0].normal,
                         tr_normalize(tr_v3(faceted ? -1 : 0, 1, 0)), 1e-5);
        tr_geometry_free(&geometry);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_are_closed_face_outward_and_fit_their_box),
        cmocka_unit_test(shapes_have_the_volume_of_the_real_thing_in_few_triangles),
        cmocka_unit_test(a_concave_extrusion_of_either_winding_has_the_area_of_its_outline),
        cmocka_unit_test(outlines_with_repeats_straights_and_crossings_still_close),
        cmocka_unit_test(a_lathe_is_capped_and_creased_only_at_sharp_corners),
        cmocka_unit_test(a_mesh_is_smooth_across_shared_vertices_unless_faceted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
