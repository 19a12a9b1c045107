// The collider that `pickable` fits to a node's shape or model.
#include "scene/model_fit.h"
#include "scene/pick/colliders.h"

static const float plane_depth = 0.02f; // metres

typedef struct bounds {
    tr_vec3 low, high;
} bounds;

static void include(bounds *box, tr_vec3 p) {
    box->low = tr_v3(tr_min(box->low.x, p.x), tr_min(box->low.y, p.y), tr_min(box->low.z, p.z));
    box->high = tr_v3(tr_max(box->high.x, p.x), tr_max(box->high.y, p.y), tr_max(box->high.z, p.z));
}

// Before `size` multiplies them.
static bounds bounds_of(const tr_node_def *def) {
    bounds box = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    if (def->shape == TR_LATHE || def->shape == TR_EXTRUSION) {
        for (size_t i = 0; i < def->outline_count; i++) {
            const tr_vec2 p = def->outline[i];
            const bool spun = def->shape == TR_LATHE;
            include(&box, tr_v3(p.x, p.y, spun ? p.x : 0.5f));
            include(&box, spun ? tr_v3(-p.x, p.y, -p.x) : tr_v3(p.x, p.y, -0.5f));
        }
    } else if (def->shape == TR_MESH && def->mesh->vertex_count > 0) {
        for (size_t i = 0; i < def->mesh->vertex_count; i++)
            include(&box, def->mesh->vertices[i].position);
    } else {
        box = (bounds){{-0.5f, -0.5f, -0.5f}, {0.5f, 0.5f, 0.5f}};
    }
    return box;
}

static tr_shape closest_shape(tr_shape shape) {
    if (shape == TR_SPHERE || shape == TR_CYLINDER || shape == TR_CAPSULE) return shape;
    return shape == TR_CONE || shape == TR_TORUS || shape == TR_LATHE ? TR_CYLINDER : TR_BOX;
}

static tr_collider fitted_to_model(const tr_node_def *def) {
    const tr_model_fit fit = tr_model_fit_of(&def->model);
    const float least = tr_length(fit.size) / 100; // a collider cannot be flat
    return (tr_collider){
        .shape = TR_BOX,
        .size = {tr_max(fit.size.x, least), tr_max(fit.size.y, least), tr_max(fit.size.z, least)},
        .center = fit.center,
        .trigger = def->collider.trigger};
}

tr_collider tr_collider_for(const tr_node_def *def) {
    if (def->collider.shape || !def->pickable) return def->collider;
    if (def->model.file) return fitted_to_model(def);
    const tr_vec3 size = tr_is_zero(def->size) ? tr_v3(1, 1, 1) : def->size;
    const bounds box = bounds_of(def);
    tr_collider fitted = {.shape = closest_shape(def->shape),
                          .size = tr_mul(tr_sub(box.high, box.low), size),
                          .center = tr_mul(tr_mix(box.low, box.high, 0.5f), size),
                          .trigger = def->collider.trigger};
    if (def->shape == TR_PLANE) {
        fitted.size.y = plane_depth;
        fitted.center.y = -plane_depth / 2;
    }
    return fitted;
}
