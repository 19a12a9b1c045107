// The cone that is shown is a fan of wedges, each as long as a ray down its middle.
#include <troupe/sight.h>

#include "core/require.h"

#include <troupe/behaviour.h>

static const float widest_wedge = 2; // degrees
static const float lift = 0.05f;     // of the fan over the ground

static tr_sight with_defaults(tr_sight sight) {
    TR_REQUIRE(sight.range >= 0 && sight.height >= 0, "range and height cannot be negative");
    TR_REQUIRE(sight.angle >= 0 && sight.angle <= 360, "an angle of sight is from 0 to 360");
    if (sight.range == 0) sight.range = 8;
    if (sight.angle == 0) sight.angle = 90;
    if (sight.height == 0) sight.height = 1;
    return sight;
}

static tr_vec3 level(tr_vec3 v) { return tr_v3(v.x, 0, v.z); }

// The share of a line from the watcher's eye that comes before any wall.
static float open_share(const tr_sight *sight, tr_vec3 watcher, tr_vec3 line) {
    if (!sight->nav || tr_is_zero(line)) return 1;
    const tr_ray ray = {tr_add(watcher, tr_v3(0, sight->height, 0)), tr_normalize(line)};
    float distance;
    return tr_nav_ray(sight->nav, ray, &distance) ? tr_min(distance / tr_length(line), 1) : 1;
}

bool tr_sees(tr_world *world, tr_node watcher, tr_node target, const tr_sight *sight) {
    const tr_sight cone = with_defaults(*sight);
    if (!tr_node_alive(world, watcher) || !tr_node_alive(world, target)) return false;
    const tr_matrix eye = tr_node_matrix(world, watcher);
    const tr_vec3 line = tr_sub(tr_node_world_position(world, target), eye.origin);
    if (tr_length(level(line)) > cone.range) return false;
    const float off = tr_atan2(tr_cross(eye.z, line).y, tr_dot(eye.z, level(line)));
    return fabsf(off) <= cone.angle / 2 && open_share(&cone, eye.origin, line) == 1;
}

static void fit_wedges(tr_world *world, tr_node fan, void *data) {
    const tr_sight *sight = data;
    const tr_matrix space = tr_node_matrix(world, fan);
    const tr_vec3 watcher = tr_node_world_position(world, tr_node_parent(world, fan));
    for (tr_node wedge = tr_node_first_child(world, fan); tr_node_alive(world, wedge);
         wedge = tr_node_next_sibling(world, wedge)) {
        const tr_vec3 way = tr_rotate(tr_node_rotation(world, wedge), tr_v3(0, 0, 1));
        const tr_vec3 unit = level(tr_matrix_vector(&space, way)); // the watcher may be scaled
        if (tr_is_zero(unit)) continue;
        const float full = sight->range / tr_length(unit);
        const float length = full * tr_max(open_share(sight, watcher, tr_scale(unit, full)), 1e-3f);
        tr_node_set_scale(world, wedge, tr_v3(length, 1, length));
    }
}

static const tr_behaviour fitting = {sizeof(tr_sight), .late_tick = fit_wedges};

tr_node tr_sight_show(tr_world *world, tr_node watcher, const tr_sight *sight) {
    const tr_sight cone = with_defaults(*sight);
    if (!tr_node_alive(world, watcher)) return (tr_node){0};
    const tr_node fan = tr_node_create(world, &(tr_node_def){.parent = watcher,
                                                             .position.y = lift,
                                                             .color = TR_RGB(0xffe08a),
                                                             .opacity = 0.4f});
    const int count = (int)ceilf(cone.angle / widest_wedge);
    const float step = cone.angle / (float)count;
    const tr_color white = {1, 1, 1, 1};
    const tr_vertex corners[] = {{{0, 0, 0}, white},
                                 {tr_on_circle(-step / 2, 1), white},
                                 {tr_on_circle(step / 2, 1), white}};
    const tr_mesh mesh = {corners, 3, (const uint32_t[]){0, 1, 2}, 3};
    tr_node_def wedge = {
        .parent = fan, .shape = TR_MESH, .mesh = &mesh, .glow = 0.5f, .no_shadow = true};
    for (int i = 0; i < count; i++) {
        wedge.rotation.y = ((float)i + 0.5f) * step - cone.angle / 2;
        tr_node_create(world, &wedge);
    }
    tr_sight *kept = tr_attach(world, fan, &fitting);
    *kept = cone;
    fit_wedges(world, fan, kept);
    return fan;
}
