#include "render/portrait/portrait.h"

#include "asset/image/pattern.h"
#include "asset/model/rest.h"
#include "render/portrait/sitter.h"
#include "render/portrait/sketch.h"
#include "render/shape/geometry.h"

#include <string.h>

static const float slender = 1.9f;    // what is this much longer than it is wide lies aslant
static const float bust_share = 0.6f; // of a figure's height

typedef struct texture {
    const char *name;
    const tr_model_image *file; // in place of a name
    tr_image image;
} texture;

typedef struct model {
    const tr_content *content;
    TR_ARRAY(texture) textures;
    TR_ARRAY(tr_sketch_corner) vertices; // three to a triangle; y is up until it is framed
    tr_forms forms;
} model;

static tr_matrix placed(const tr_matrix *parent, const tr_node_def *def) {
    const tr_quat turn = tr_quat_euler(def->rotation);
    const tr_vec3 scale = tr_is_zero(def->scale) ? tr_v3(1, 1, 1) : def->scale;
    return (tr_matrix){tr_matrix_vector(parent, tr_rotate(turn, tr_v3(scale.x, 0, 0))),
                       tr_matrix_vector(parent, tr_rotate(turn, tr_v3(0, scale.y, 0))),
                       tr_matrix_vector(parent, tr_rotate(turn, tr_v3(0, 0, scale.z))),
                       tr_matrix_point(parent, def->position)};
}

// Normals go by the inverse's transpose, so that stretching leaves them square to the surface.
static tr_vec3 normal_under(const tr_matrix *inverse, tr_vec3 normal) {
    return tr_normalize(
        tr_v3(tr_dot(inverse->x, normal), tr_dot(inverse->y, normal), tr_dot(inverse->z, normal)));
}

// A warm lamp above the viewer's left shoulder, and a cool sky.
static tr_vec3 lit(const tr_node_def *def, tr_vec3 color, tr_vec3 normal) {
    const float sun = tr_max(tr_dot(normal, tr_v3(-0.42f, 0.66f, 0.62f)), 0);
    const float mirrored = tr_max(tr_dot(normal, tr_v3(-0.23f, 0.37f, 0.9f)), 0);
    const float squared = mirrored * mirrored, eighth = squared * squared * squared * squared;
    const float shine = (0.1f + 0.45f * def->gloss) * eighth * eighth * eighth;
    const tr_vec3 light = tr_add(tr_scale(tr_v3(0.56f, 0.58f, 0.68f), 1 + 0.15f * normal.y),
                                 tr_scale(tr_v3(0.6f, 0.55f, 0.42f), sun));
    const tr_vec3 glowing = tr_mix(light, tr_v3(1.15f, 1.15f, 1.15f), 0.7f * tr_min(def->glow, 1));
    return tr_add(tr_mul(color, glowing), tr_v3(shine, shine, shine));
}

static tr_image texture_named(model *self, const char *name) {
    if (!name) return (tr_image){0};
    for (uint32_t i = 0; i < self->textures.count; i++)
        if (self->textures.items[i].name && strcmp(self->textures.items[i].name, name) == 0)
            return self->textures.items[i].image;
    tr_image image;
    tr_error error;
    if (!(tr_texture_is_file(name)
              ? self->content && tr_image_load(self->content, name, &image, &error)
              : tr_pattern_draw(name, &image, &error)))
        return (tr_image){0};
    TR_PUSH(self->textures, (texture){name, .image = image});
    return image;
}

static tr_image texture_from(model *self, const tr_model_image *file) {
    for (uint32_t i = 0; file && i < self->textures.count; i++)
        if (self->textures.items[i].file == file) return self->textures.items[i].image;
    tr_image image;
    tr_error error;
    if (!file || !tr_image_decode(file->name, file->bytes, file->size, &image, &error))
        return (tr_image){0};
    TR_PUSH(self->textures, (texture){.file = file, .image = image});
    return image;
}

static tr_vec2 texture_place(const tr_corner *corner, const tr_matrix *matrix, float size) {
    if (size <= 0) return corner->uv;
    return (tr_vec2){corner->uv.x * tr_length(tr_matrix_vector(matrix, corner->u_span)) / size,
                     corner->uv.y * tr_length(tr_matrix_vector(matrix, corner->v_span)) / size};
}

static void add_shape(model *self, const tr_node_def *def, tr_matrix matrix, tr_color color) {
    tr_vec3 stretch;
    const uint32_t form = tr_forms_add(&self->forms, def, &stretch);
    matrix = placed(&matrix, &(tr_node_def){.scale = stretch});
    tr_matrix inverse;
    if (!form || !tr_matrix_invert(&matrix, &inverse)) return;
    tr_geometry geometry = tr_geometry_of(&self->forms.all.items[form - 1], TR_ORDINARY);
    const tr_image paint = texture_named(self, def->texture);
    tr_sketch_corner *shared = tr_allocate(geometry.corners.count, sizeof *shared);
    for (uint32_t i = 0; i < geometry.corners.count; i++) {
        const tr_corner *corner = &geometry.corners.items[i];
        const tr_vec3 own = tr_mul(tr_v3(corner->color.r, corner->color.g, corner->color.b),
                                   tr_scale(tr_v3(color.r, color.g, color.b), 1.0f / 255));
        shared[i] =
            (tr_sketch_corner){tr_matrix_point(&matrix, corner->position),
                               lit(def, own, normal_under(&inverse, corner->normal)),
                               texture_place(corner, &matrix, def->texture_size), paint, false};
    }
    TR_EACH (index, geometry.indices) TR_PUSH(self->vertices, shared[*index]);
    free(shared);
    tr_geometry_free(&geometry);
}

static void add_model_mesh(model *self, const tr_node_def *def, const tr_model_node *nodes,
                           const tr_model_node *node, tr_color color) {
    const tr_model_mesh *mesh = node->mesh;
    const tr_material *material = mesh->material;
    const tr_image paint = def->texture ? texture_named(self, def->texture)
                                        : texture_from(self, material->texture.image);
    const tr_vec3 dye = tr_mul(tr_v3(color.r, color.g, color.b),
                               tr_v3(material->color.r, material->color.g, material->color.b));
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        const tr_model_vertex *each = &mesh->vertices[mesh->indices[i]];
        tr_model_vertex tip = *each;
        tip.position = tr_add(each->position, each->normal);
        const tr_vec3 at = tr_rest_point(nodes, node, each);
        const tr_vec3 normal = tr_normalize(tr_sub(tr_rest_point(nodes, node, &tip), at));
        const tr_vec3 own = tr_mul(tr_v3(each->color[0], each->color[1], each->color[2]),
                                   tr_scale(dye, 1.0f / 255));
        TR_PUSH(self->vertices, (tr_sketch_corner){at, lit(def, own, normal), each->uv, paint,
                                                   material->alpha != TR_ALPHA_OPAQUE});
    }
}

// Faint parts, such as a halo, are left out, as is all after a million triangles. The rest are
// solid.
static void add_node(model *self, const tr_node_def *def, const tr_matrix *parent, tr_color color) {
    if (def->hidden || (def->opacity > 0 && def->opacity < 0.4f) || self->vertices.count > 3000000)
        return;
    const tr_matrix matrix = placed(parent, def);
    if (def->color.a > 0) color = def->color;
    add_shape(self, def, matrix, color);
    tr_model_node *nodes = def->model.file ? tr_sitter_nodes(&def->model, &matrix) : NULL;
    for (uint32_t i = 0; nodes && i < def->model.file->node_count; i++)
        if (nodes[i].mesh) add_model_mesh(self, def, nodes, &nodes[i], color);
    for (size_t i = 0; i < def->child_count; i++) {
        const tr_node_def *child = &def->children[i];
        const tr_matrix above = nodes && child->joint && *child->joint
                                    ? tr_sitter_socket(&def->model, nodes, child->joint)
                                    : matrix;
        add_node(self, child, &above, color);
    }
    free(nodes);
}

// A model with a skin is taken to have one.
static bool has_head(const tr_node_def *def) {
    for (size_t i = 0; i < def->child_count; i++)
        if (has_head(&def->children[i])) return true;
    for (uint32_t i = 0; def->model.file && i < def->model.file->mesh_count; i++)
        if (def->model.file->meshes[i].skin) return true;
    return def->tag && strcmp(def->tag, "head") == 0;
}

// Returns the size of the box round it.
static tr_vec2 measure(const model *self, tr_vec2 *middle) {
    tr_vec2 min = {INFINITY, INFINITY}, max = {-INFINITY, -INFINITY};
    TR_EACH (each, self->vertices) {
        min = (tr_vec2){tr_min(min.x, each->position.x), tr_min(min.y, each->position.y)};
        max = (tr_vec2){tr_max(max.x, each->position.x), tr_max(max.y, each->position.y)};
    }
    *middle = (tr_vec2){(min.x + max.x) / 2, (min.y + max.y) / 2};
    return (tr_vec2){max.x - min.x, max.y - min.y};
}

// Into samples, with y down. It leaves room for the outline.
static void frame(model *self, int width, bool bust, bool figure) {
    tr_vec2 middle;
    tr_vec2 size = measure(self, &middle);
    if (bust && size.y > size.x) {
        middle = (tr_vec2){0, middle.y + size.y * (1 - bust_share) / 2};
        size = (tr_vec2){0, size.y * bust_share};
    } else if (!figure && (size.y > slender * size.x || size.x > slender * size.y)) {
        const tr_quat roll = tr_quat_euler(tr_v3(0, 0, size.y > size.x ? -40 : 35));
        TR_EACH (each, self->vertices) each->position = tr_rotate(roll, each->position);
        size = measure(self, &middle);
    }
    const float half = (float)width / 2;
    const float zoom = 0.88f * (float)width / tr_max(tr_max(size.x, size.y), 1e-6f);
    TR_EACH (each, self->vertices)
        each->position = tr_v3(half + (each->position.x - middle.x) * zoom,
                               half - (each->position.y - middle.y) * zoom, each->position.z);
}

struct tr_easel {
    model sitter;
    tr_image image;
    int rows_done;
};

tr_easel *tr_easel_set_up(const tr_content *content, const tr_node_def *prefab, tr_color color,
                          int side, bool bust) {
    const tr_matrix upright = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    const tr_matrix tilted = placed(&upright, &(tr_node_def){.rotation = {bust ? 6 : 24, 0, 0}});
    const tr_matrix view = placed(&tilted, &(tr_node_def){.rotation = {0, -24, 0}});
    tr_node_def root = *prefab;
    if (color.a > 0) root.color = color;
    model self = {.content = content};
    add_node(&self, &root, &view, (tr_color){1, 1, 1, 1});

    frame(&self, side * TR_SKETCH_SAMPLES, bust, has_head(prefab));
    tr_forms_free(&self.forms);
    tr_easel *easel = TR_NEW(tr_easel);
    easel->sitter = self;
    easel->image =
        (tr_image){tr_allocate((size_t)side * (size_t)side, sizeof(tr_pixel)), side, side};
    return easel;
}

int tr_easel_triangles(const tr_easel *easel) { return (int)(easel->sitter.vertices.count / 3); }
int tr_easel_rows_left(const tr_easel *easel) { return easel->image.height - easel->rows_done; }

void tr_easel_paint(tr_easel *easel, int rows) {
    const model *sitter = &easel->sitter;
    tr_sketch(sitter->vertices.items, sitter->vertices.count, &easel->image, easel->rows_done,
              easel->rows_done + rows);
    easel->rows_done += rows;
}

tr_image tr_easel_put_away(tr_easel *easel) {
    if (!easel) return (tr_image){0};
    const tr_image image = easel->image;
    free(easel->sitter.vertices.items);
    TR_EACH (each, easel->sitter.textures) free(each->image.pixels);
    free(easel->sitter.textures.items);
    free(easel);
    return image;
}

tr_image tr_portrait_of(const tr_content *content, const tr_node_def *prefab, tr_color color,
                        int side, bool bust) {
    tr_easel *easel = tr_easel_set_up(content, prefab, color, side, bust);
    tr_easel_paint(easel, side);
    return tr_easel_put_away(easel);
}
