#include "render/cache.h"

#include "asset/image/pattern.h"
#include "render/shape/simplify.h"

#include <troupe/sky.h>

// What is idle may take this much, or as much as what is in use. Nothing counts as less than
// SMALLEST, which stands for the driver's own bookkeeping.
enum { IDLE_ALLOWANCE = 16 << 20, SMALLEST = 8 << 10 };
enum { FEW_TRIANGLES = 48 };     // in a model's mesh, which is then never simplified
enum { MOST_PREPARED = 600000 }; // indices

typedef struct tr_cached {
    tr_hash key;
    uint64_t last_frame;
    size_t bytes; // 0 for an image that failed, which is kept so as to be reported only once
    tr_gpu_mesh model;
    GLuint texture;
} cached;

static cached *find(tr_cache *cache, tr_hash key) {
    const uint32_t number = tr_map_get(&cache->by_key, key);
    if (!number) return NULL;
    cached *entry = cache->all.items[number - 1];
    entry->last_frame = cache->frame;
    return entry;
}

static cached *add(tr_cache *cache, tr_hash key) {
    cached *entry = TR_NEW(cached);
    *entry = (cached){.key = key, .last_frame = cache->frame};
    TR_PUSH(cache->all, entry);
    tr_map_set(&cache->by_key, key, cache->all.count);
    return entry;
}

static GLuint upload(tr_gpu_mesh *model, GLenum kind, const void *items, size_t size) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(kind, buffer);
    glBufferData(kind, (GLsizeiptr)size, items, GL_STATIC_DRAW);
    model->bytes += size;
    return buffer;
}

static void set_bounds(tr_gpu_mesh *model, tr_vec3 min, tr_vec3 max) {
    model->center = tr_mix(min, max, 0.5f);
    model->half_size = tr_sub(max, model->center);
    model->longest_edge = 2;
}

static void make_level(tr_gpu_mesh *model, const tr_model_mesh *mesh, tr_detail detail) {
    tr_gpu_mesh_level *level = &model->levels[detail];
    uint32_t *indices = tr_allocate(mesh->index_count, sizeof *indices);
    level->corners = model->levels[TR_FINE].corners;
    level->index_count = tr_simplify(mesh, detail, indices);
    level->indices =
        upload(model, GL_ELEMENT_ARRAY_BUFFER, indices, level->index_count * sizeof *indices);
    free(indices);
}

static void take_in(tr_gpu_mesh *model, const tr_model_mesh *mesh) {
    tr_model_vertex *vertices = tr_skin_vertices(mesh, &model->limbs);
    model->levels[TR_FINE].corners =
        upload(model, GL_ARRAY_BUFFER, vertices, mesh->vertex_count * sizeof *vertices);
    free(vertices);
    model->is_closed = mesh->material->alpha == TR_ALPHA_OPAQUE && tr_is_closed(mesh);
    set_bounds(model, mesh->bounds.min, mesh->bounds.max);
    for (tr_detail detail = TR_FINE; detail < TR_DETAIL_COUNT; detail++)
        model->levels[detail].needed = mesh->index_count / 3 > FEW_TRIANGLES ? detail : TR_FINE;
}

const tr_gpu_mesh_level *tr_gpu_mesh_level_of(tr_gpu_mesh *model, const tr_form *form,
                                              tr_detail detail) {
    tr_gpu_mesh_level *level = &model->levels[detail];
    if (!level->indices && form->model_mesh) make_level(model, form->model_mesh, detail);
    if (level->indices) return level;
    tr_geometry geometry = tr_geometry_of(form, detail);
    level->corners = upload(model, GL_ARRAY_BUFFER, geometry.corners.items,
                            geometry.corners.count * sizeof(tr_corner));
    level->indices = upload(model, GL_ELEMENT_ARRAY_BUFFER, geometry.indices.items,
                            geometry.indices.count * sizeof(uint32_t));
    level->index_count = geometry.indices.count;
    if (form->shape == TR_MESH) // which has been measured already
        level->pieces = tr_pieces_of(&geometry);
    else if (detail == TR_FINE)
        set_bounds(model, geometry.min, geometry.max);
    tr_geometry_free(&geometry);
    return level;
}

static void measure_mesh(tr_gpu_mesh *model, const tr_form *form) {
    const tr_mesh *mesh = &form->mesh;
    tr_vec3 min = {0}, max = {0};
    float longest = 0;
    for (size_t i = 0; i < mesh->index_count; i++) {
        const tr_vec3 at = tr_mul(mesh->vertices[mesh->indices[i]].position, form->size);
        min = i ? tr_least(min, at) : at;
        max = i ? tr_greatest(max, at) : at;
        const tr_vec3 next = mesh->vertices[mesh->indices[i % 3 == 2 ? i - 2 : i + 1]].position;
        longest = tr_max(longest, tr_distance(at, tr_mul(next, form->size)));
    }
    set_bounds(model, min, max);
    if (longest > 0) model->longest_edge = longest / tr_length(model->half_size);
}

tr_gpu_mesh *tr_cache_model(tr_cache *cache, const tr_form *form) {
    cached *entry = find(cache, form->hash);
    if (entry) return &entry->model;
    entry = add(cache, form->hash);
    entry->bytes = SMALLEST;
    tr_gpu_mesh *model = &entry->model;
    if (form->model_mesh) {
        take_in(model, form->model_mesh);
        return model;
    }
    for (tr_detail detail = TR_FINE; detail < TR_DETAIL_COUNT; detail++) {
        model->levels[detail].needed = tr_detail_needed(form, detail);
        if (form->shape != TR_MESH) tr_gpu_mesh_level_of(model, form, model->levels[detail].needed);
    }
    if (form->shape == TR_MESH) measure_mesh(model, form);
    return model;
}

void tr_cache_prepare(tr_cache *cache, const tr_forms *forms) {
    size_t indices = 0;
    TR_EACH (form, forms->all) {
        if (form->shape != TR_MESH || form->model_mesh) continue;
        indices += form->mesh.index_count;
        if (indices > MOST_PREPARED) return;
        tr_gpu_mesh_level_of(tr_cache_model(cache, form), form, TR_FINE);
    }
}

static bool load(const tr_content *content, const char *name, tr_image *image, tr_error *error) {
    if (content) return tr_image_load(content, name, image, error);
    return tr_fail_at(error, name, 0, "cannot be read with no content folder; give the game one");
}

static void upload_image(cached *entry, GLenum kind, const tr_image *image) {
    glTexImage2D(kind, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image->pixels);
    entry->bytes += SMALLEST + (size_t)image->width * (size_t)image->height * sizeof(tr_pixel);
}

// Frees the image, and leaves the texture bound.
static GLuint add_texture(tr_cache *cache, tr_hash key, tr_image image) {
    cached *entry = add(cache, key);
    entry->texture = tr_gpu_texture(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT);
    upload_image(entry, GL_TEXTURE_2D, &image);
    // For glGenerateMipmap, a software driver compiles shaders that it does not keep between runs.
    for (GLint level = 1; image.width > 1 || image.height > 1; level++) {
        tr_image_halve(&image);
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image.width, image.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, image.pixels);
    }
    free(image.pixels);
    return entry->texture;
}

// A frame tells of one trouble, so a second waits for the next frame.
static GLuint give_up(tr_cache *cache, tr_gpu *gpu, tr_hash key, const tr_error *error) {
    if (tr_gpu_troubled(gpu)) return 0;
    gpu->trouble = *error;
    return add(cache, key)->texture;
}

static tr_hash folder_key(const tr_content *content) {
    if (!content) return TR_HASH_START;
    return tr_hash_text(tr_hash_int(folder_key(content->over), (uint64_t)content->edition),
                        content->root);
}

GLuint tr_cache_texture(tr_cache *cache, tr_gpu *gpu, const tr_content *content, const char *name) {
    const tr_hash key = tr_hash_text(folder_key(content), name);
    cached *entry = find(cache, key);
    if (entry) return entry->texture;

    tr_image image = {0};
    tr_error error;
    if (!(tr_texture_is_file(name) ? load(content, name, &image, &error)
                                   : tr_pattern_draw(name, &image, &error)))
        return give_up(cache, gpu, key, &error);
    return add_texture(cache, key, image);
}

GLuint tr_cache_paint(tr_cache *cache, tr_gpu *gpu, const tr_model_texture *paint) {
    static const GLint wraps[] = {[TR_WRAP_REPEAT] = GL_REPEAT,
                                  [TR_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [TR_WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    const tr_model_image *file = paint->image;
    if (!file) return 0;
    const tr_hash key =
        tr_hash_int(file->hash, paint->wrap_u << 4 | paint->wrap_v << 1 | paint->nearest);
    const cached *entry = find(cache, key);
    if (entry) return entry->texture;

    tr_image image;
    tr_error error;
    if (!tr_image_decode(file->name, file->bytes, file->size, &image, &error))
        return give_up(cache, gpu, key, &error);
    const GLuint texture = add_texture(cache, key, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[paint->wrap_u]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[paint->wrap_v]);
    if (paint->nearest) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

static bool load_faces(const tr_content *content, const char *const *faces, tr_image *images,
                       tr_error *error) {
    for (int face = 0; face < TR_SKY_FACES; face++) {
        if (!faces[face])
            return tr_fail(error, "the sky has no image number %d; give all six", face + 1);
        if (!load(content, faces[face], &images[face], error)) return false;
        if (images[face].width != images[0].width || images[face].height != images[0].width)
            return tr_fail_at(error, faces[face], 0,
                              "is %d by %d pixels; make the sky's six images squares of one size",
                              images[face].width, images[face].height);
    }
    return true;
}

GLuint tr_cache_skybox(tr_cache *cache, tr_gpu *gpu, const tr_content *content,
                       const char *const *faces) {
    // GL's cube is left-handed, so its z faces change places, and sky.glsl turns z round.
    static const GLenum places[TR_SKY_FACES] = {
        GL_TEXTURE_CUBE_MAP_POSITIVE_X, GL_TEXTURE_CUBE_MAP_NEGATIVE_X,
        GL_TEXTURE_CUBE_MAP_POSITIVE_Y, GL_TEXTURE_CUBE_MAP_NEGATIVE_Y,
        GL_TEXTURE_CUBE_MAP_NEGATIVE_Z, GL_TEXTURE_CUBE_MAP_POSITIVE_Z};
    tr_hash key = folder_key(content);
    for (int face = 0; face < TR_SKY_FACES; face++) key = tr_hash_text(key, faces[face]);
    cached *entry = find(cache, key);
    if (entry) return entry->texture;

    tr_image images[TR_SKY_FACES] = {{0}};
    tr_error error;
    if (load_faces(content, faces, images, &error)) {
        entry = add(cache, key);
        entry->texture = tr_gpu_texture(GL_TEXTURE_CUBE_MAP, GL_LINEAR, GL_CLAMP_TO_EDGE);
        for (int i = 0; i < TR_SKY_FACES; i++) upload_image(entry, places[i], &images[i]);
    }
    for (int face = 0; face < TR_SKY_FACES; face++) free(images[face].pixels);
    return entry ? entry->texture : give_up(cache, gpu, key, &error);
}

static void release(cached *entry) {
    for (int detail = 0; detail < TR_DETAIL_COUNT; detail++) {
        glDeleteBuffers(1, &entry->model.levels[detail].corners);
        glDeleteBuffers(1, &entry->model.levels[detail].indices);
        free(entry->model.levels[detail].pieces.items);
    }
    glDeleteTextures(1, &entry->texture);
    free(entry->model.limbs.items);
    free(entry);
}

static void drop_idle(tr_cache *cache) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < cache->all.count; i++) {
        cached *entry = cache->all.items[i];
        const bool keep = entry->last_frame == cache->frame || entry->bytes == 0;
        if (keep) cache->all.items[kept++] = entry;
        tr_map_set(&cache->by_key, entry->key, keep ? kept : 0);
        if (!keep) release(entry);
    }
    cache->all.count = kept;
}

size_t tr_cache_sweep(tr_cache *cache) {
    size_t used = 0, idle = 0;
    TR_EACH (entry, cache->all)
        *((*entry)->last_frame == cache->frame ? &used : &idle) +=
            (*entry)->bytes + (*entry)->model.bytes;
    if (idle > IDLE_ALLOWANCE && idle > used) {
        drop_idle(cache);
        idle = 0;
    }
    cache->frame++;
    return used + idle;
}

void tr_cache_free(tr_cache *cache) {
    TR_EACH (entry, cache->all) release(*entry);
    free(cache->all.items);
    tr_map_free(&cache->by_key);
}
