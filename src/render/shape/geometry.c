#include "render/shape/soup.h"

enum { FINE_SIDES = 28, PLAIN_SIDES = 16, COARSE_SIDES = 8, FACETED_SIDES = 10 };

static bool is_prism(tr_shape shape) { return shape == TR_BOX || shape == TR_EXTRUSION; }

static bool is_revolved(tr_shape shape) {
    return !is_prism(shape) && shape != TR_PLANE && shape != TR_MESH;
}

static int sides_at(const tr_form *form, tr_detail detail) {
    if (form->sides || !is_revolved(form->shape)) return form->sides;
    if (form->faceted) return FACETED_SIDES;
    return detail == TR_FINE ? FINE_SIDES : detail == TR_ORDINARY ? PLAIN_SIDES : COARSE_SIDES;
}

// A bevel that is much of the shape is its silhouette, and stays.
static float bevel_at(const tr_form *form, tr_detail detail) {
    const bool slight = form->bevel < 0.08f * tr_length(form->size);
    return detail == TR_COARSE && slight ? 0 : tr_max(form->bevel, 0);
}

tr_detail tr_detail_needed(const tr_form *form, tr_detail detail) {
    for (tr_detail finer = TR_FINE; finer < detail; finer++)
        if (sides_at(form, finer) == sides_at(form, detail) &&
            bevel_at(form, finer) == bevel_at(form, detail))
            return finer;
    return detail;
}

static void add_plane(tr_soup *soup, tr_vec3 size) {
    const float x = fabsf(size.x) / 2, z = fabsf(size.z) / 2;
    const tr_vec3 up = {0, 1, 0};
    tr_soup_quad(soup, tr_corner_at(tr_v3(-x, 0, -z), up), tr_corner_at(tr_v3(-x, 0, z), up),
                 tr_corner_at(tr_v3(x, 0, z), up), tr_corner_at(tr_v3(x, 0, -z), up));
}

// Triangles are shaded smoothly wherever they share a vertex.
static void add_mesh(tr_soup *soup, const tr_mesh *mesh, tr_vec3 size) {
    tr_corner *corners = tr_allocate(mesh->vertex_count, sizeof *corners);
    TR_RESERVE(*soup, mesh->index_count);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const tr_color color = mesh->vertices[i].color;
        corners[i] = tr_corner_at(tr_mul(mesh->vertices[i].position, size), tr_v3(0, 0, 0));
        if (color.r + color.g + color.b + color.a > 0) corners[i].color = tr_pixel_of(color);
        corners[i].color.a = 0; // which tells solid.glsl how to lay a texture
    }
    for (size_t first = 0; first < mesh->index_count; first += 3) {
        const uint32_t *index = &mesh->indices[first];
        const tr_vec3 start = corners[index[0]].position;
        const tr_vec3 facing = tr_cross(tr_sub(corners[index[1]].position, start),
                                        tr_sub(corners[index[2]].position, start));
        for (int i = 0; i < 3; i++)
            corners[index[i]].normal = tr_add(corners[index[i]].normal, facing);
    }
    for (size_t first = 0; first < mesh->index_count; first += 3) {
        const uint32_t *index = &mesh->indices[first];
        tr_soup_triangle(soup, corners[index[0]], corners[index[1]], corners[index[2]]);
    }
    free(corners);
}

tr_geometry tr_geometry_of(const tr_form *form, tr_detail detail) {
    tr_form settled = *form;
    settled.sides = sides_at(form, detail);
    settled.bevel = bevel_at(form, detail);
    tr_soup soup = {0};
    if (is_revolved(form->shape))
        tr_soup_revolved(&soup, &settled);
    else if (is_prism(form->shape))
        tr_soup_prism(&soup, &settled);
    else if (form->shape == TR_PLANE)
        add_plane(&soup, form->size);
    else
        add_mesh(&soup, &form->mesh, form->size);
    return tr_soup_weld(&soup, form->faceted);
}

void tr_geometry_free(tr_geometry *geometry) {
    free(geometry->corners.items);
    free(geometry->indices.items);
}
