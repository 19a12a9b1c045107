// The geometry of one collider, against a plain statement of which points are inside it.
#include "support/test.h"

#include "scene/pick/solid.h"

static const tr_shape shapes[] = {TR_BOX, TR_SPHERE, TR_CYLINDER, TR_CAPSULE};

typedef struct sample {
    tr_collider collider;
    tr_matrix space, inverse;
    tr_solid solid;
} sample;

static tr_vec3 any_vector(tr_random *random, float min, float max) {
    const float x = tr_random_float(random, min, max);
    const float y = tr_random_float(random, min, max);
    return tr_v3(x, y, tr_random_float(random, min, max));
}

// Turned and stretched under a parent that is too, which shears it.
static sample any_sample(tr_random *random) {
    tr_world *world = tr_world_create(NULL);
    tr_node node = {0};
    for (int level = 0; level < 2; level++) {
        tr_node_def def = {.parent = node, .position = any_vector(random, -1, 1)};
        def.rotation = any_vector(random, -180, 180);
        def.scale = any_vector(random, 0.3f, 2);
        if (tr_random_chance(random, 0.2f)) def.scale.x *= -1;
        node = tr_node_create(world, &def);
    }
    sample made = {.collider.shape = shapes[tr_random_int(random, 0, 3)]};
    made.collider.size = any_vector(random, 0.3f, 3);
    made.collider.center = any_vector(random, -1, 1);
    made.space = tr_node_matrix(world, node);
    assert_true(tr_matrix_invert(&made.space, &made.inverse));
    made.solid = tr_solid_of(&made.collider, &made.space);
    tr_world_destroy(world);
    return made;
}

// 1 on the surface, and less inside.
static float level_at(const sample *s, tr_vec3 point) {
    const tr_vec3 p = tr_sub(tr_matrix_point(&s->inverse, point), s->collider.center);
    const tr_vec3 half = tr_scale(s->collider.size, 0.5f);
    const tr_vec3 u = {fabsf(p.x) / half.x, fabsf(p.y) / half.y, fabsf(p.z) / half.z};
    const float end = tr_min(half.x, half.y);
    switch (s->collider.shape) {
    case TR_BOX: return tr_max(tr_max(u.x, u.y), u.z);
    case TR_SPHERE: return tr_length(u);
    case TR_CYLINDER: return tr_max(tr_length(tr_v3(u.x, 0, u.z)), u.y);
    default: return tr_length(tr_v3(u.x, tr_max(fabsf(p.y) - (half.y - end), 0) / end, u.z));
    }
}

static tr_vec3 point_inside(const sample *s, tr_random *random) {
    for (;;) {
        const tr_vec3 local = tr_mul(any_vector(random, -0.5f, 0.5f), s->collider.size);
        const tr_vec3 point = tr_matrix_point(&s->space, tr_add(local, s->collider.center));
        if (level_at(s, point) < 0.999f) return point;
    }
}

static tr_ray ray_near(const sample *s, tr_random *random) {
    const tr_vec3 from = tr_add(s->solid.space.origin, tr_scale(tr_random_direction(random), 15));
    const tr_vec3 to = tr_add(s->solid.space.origin, any_vector(random, -1.2f, 1.2f));
    return (tr_ray){from, tr_normalize(tr_sub(to, from))};
}

// The point is on the surface, and the whole solid lies behind its normal.
static void assert_touches(const sample *s, tr_hit hit, tr_random *random) {
    assert_near(level_at(s, hit.point), 1, 2e-3);
    assert_near(tr_length(hit.normal), 1, 1e-5);
    for (int i = 0; i < 50; i++)
        assert_true(tr_dot(tr_sub(point_inside(s, random), hit.point), hit.normal) < 1e-3f);
}

TEST(a_ray_stops_where_it_first_gets_inside) {
    tr_random random = tr_random_seeded(1);
    int hits = 0;
    for (int trial = 0; trial < 1000; trial++) {
        const sample s = any_sample(&random);
        const tr_ray ray = ray_near(&s, &random);
        tr_hit hit = {.distance = 30};
        if (tr_solid_raycast(&s.solid, ray, INFINITY, &hit)) {
            assert_touches(&s, hit, &random);
            hits++;
        }
        for (int step = 0; step < 500; step++)
            assert_true(level_at(&s, tr_ray_point(ray, hit.distance * (float)step / 500)) > 0.999f);
        const tr_ray outward = {point_inside(&s, &random), ray.direction};
        assert_false(tr_solid_raycast(&s.solid, outward, INFINITY, &hit));
    }
    assert_in_range(hits, 300, 900);
}

TEST(the_nearest_point_is_on_the_surface_and_square_to_it) {
    tr_random random = tr_random_seeded(2);
    for (int trial = 0; trial < 2000; trial++) {
        const sample s = any_sample(&random);
        const tr_vec3 point = tr_add(s.solid.space.origin, any_vector(&random, -2, 2));
        const tr_hit near = tr_solid_nearest(&s.solid, point);
        assert_vec3_near(tr_add(near.point, tr_scale(near.normal, near.distance)), point, 1e-5);
        if (level_at(&s, point) > 1.001f) assert_touches(&s, near, &random);
        if (level_at(&s, point) < 0.999f) assert_true(near.distance < 0);
        assert_true(level_at(&s, near.point) > 0.998f);
    }
}

TEST(a_sphere_stops_where_it_first_touches) {
    tr_random random = tr_random_seeded(3);
    int hits = 0;
    for (int trial = 0; trial < 400; trial++) {
        const sample s = any_sample(&random);
        const tr_ray ray = ray_near(&s, &random);
        const float radius = tr_random_float(&random, 0.02f, 0.6f);
        tr_hit hit;
        if (tr_solid_spherecast(&s.solid, ray, radius, INFINITY, &hit)) {
            const tr_vec3 center = tr_add(hit.point, tr_scale(hit.normal, radius));
            assert_touches(&s, hit, &random);
            assert_vec3_near(center, tr_ray_point(ray, hit.distance), 1e-3);
            assert_true(tr_dot(hit.normal, ray.direction) < 0);
            hits++;
            continue;
        }
        for (int step = 100; step < 200; step++) {
            const tr_vec3 center = tr_ray_point(ray, (float)step / 10);
            assert_true(tr_solid_nearest(&s.solid, center).distance > radius - 2e-3f);
        }
    }
    assert_in_range(hits, 150, 380);
}

TEST(solids_that_share_a_point_have_no_gap_and_fit_their_boxes) {
    tr_random random = tr_random_seeded(4);
    for (int trial = 0; trial < 2000; trial++) {
        const sample a = any_sample(&random), b = any_sample(&random);
        const float gap = tr_solid_gap(&a.solid, &b.solid);
        const tr_vec3 extent = tr_solid_extent(&a.solid);
        for (int i = 0; i < 20; i++) {
            const tr_vec3 point = point_inside(&a, &random);
            const tr_vec3 off = tr_sub(point, a.solid.space.origin);
            if (level_at(&b, point) < 0.999f) assert_true(gap == 0);
            assert_true(gap <= tr_distance(point, point_inside(&b, &random)));
            assert_true(fabsf(off.x) < extent.x && fabsf(off.y) < extent.y &&
                        fabsf(off.z) < extent.z);
        }
    }
}

TEST(the_quick_tests_agree_with_the_exact_distance) {
    tr_random random = tr_random_seeded(9);
    int ruled_out = 0;
    for (int i = 0; i < 1000; i++) {
        const sample s = any_sample(&random);
        const tr_vec3 point = any_vector(&random, -6, 6);
        const tr_solid probe = tr_solid_point(point);
        const float gap = tr_solid_gap(&s.solid, &probe);
        assert_true(tr_solids_within(&s.solid, &probe, gap));
        assert_int_equal(tr_solids_within(&s.solid, &probe, gap * 0.999f), gap == 0);
        const sample other = any_sample(&random);
        assert_int_equal(tr_solids_within(&s.solid, &other.solid, 0),
                         tr_solid_gap(&s.solid, &other.solid) == 0);
        assert_false(tr_solid_surely_beyond(&s.solid, point, gap));
        ruled_out += tr_solid_surely_beyond(&s.solid, point, gap / 2);
    }
    assert_true(ruled_out > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_stops_where_it_first_gets_inside),
        cmocka_unit_test(the_nearest_point_is_on_the_surface_and_square_to_it),
        cmocka_unit_test(a_sphere_stops_where_it_first_touches),
        cmocka_unit_test(solids_that_share_a_point_have_no_gap_and_fit_their_boxes),
        cmocka_unit_test(the_quick_tests_agree_with_the_exact_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
