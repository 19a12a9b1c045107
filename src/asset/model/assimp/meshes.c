// Triangles, with the vertices that they use, each once.
#include "asset/model/assimp/importer.h"
#include "asset/model/rest.h"

static uint8_t byte_of(float part) { return (uint8_t)(tr_clamp(part, 0, 1) * 255 + 0.5f); }

static tr_model_vertex vertex_of(const tr_importer *self, const struct aiMesh *mesh,
                                 const tr_surface *surface, unsigned index) {
    tr_model_vertex vertex = {.position = tr_vec3_of(mesh->mVertices[index]),
                              .color = {255, 255, 255, 255}};
    if (mesh->mNormals) vertex.normal = tr_normalize(tr_vec3_of(mesh->mNormals[index]));
    const struct aiVector3D *uvs = mesh->mTextureCoords[surface->uv_set];
    if (!uvs) uvs = mesh->mTextureCoords[0];
    if (uvs && isfinite(uvs[index].x + uvs[index].y)) {
        const float u = uvs[index].x, v = 1 - uvs[index].y; // assimp's v runs upward
        vertex.uv = (tr_vec2){surface->u.x * u + surface->v.x * v + surface->offset.x,
                              surface->u.y * u + surface->v.y * v + surface->offset.y};
    }
    if (mesh->mColors[0]) {
        const struct aiColor4D color = mesh->mColors[0][index];
        const float parts[3] = {color.r, color.g, color.b};
        for (int i = 0; i < 3; i++)
            vertex.color[i] =
                byte_of(self->format == TR_FORMAT_GLTF ? tr_srgb_of(parts[i]) : parts[i]);
        vertex.color[3] = byte_of(color.a);
    }
    return vertex;
}

typedef struct weld {
    TR_ARRAY(tr_model_vertex) vertices;
    TR_ARRAY(uint32_t) indices;
    tr_map by_hash;
} weld;

static bool is_direction(tr_vec3 v) { return fabsf(tr_dot(v, v) - 1) < 0.01f; }

// A corner with no sound normal is shaded flat.
static bool add_triangle(weld *self, const tr_model_vertex *all, unsigned count,
                         const unsigned corners[3]) {
    for (int i = 0; i < 3; i++)
        if (corners[i] >= count || !tr_is_finite(all[corners[i]].position)) return false;
    const tr_vec3 a = all[corners[0]].position;
    const tr_vec3 flat = tr_normalize(
        tr_cross(tr_sub(all[corners[1]].position, a), tr_sub(all[corners[2]].position, a)));
    for (int i = 0; i < 3; i++) {
        tr_model_vertex vertex = all[corners[i]];
        if (!is_direction(vertex.normal))
            vertex.normal = is_direction(flat) ? flat : tr_v3(0, 1, 0);
        const tr_hash hash = tr_hash_bytes(TR_HASH_START, &vertex, sizeof vertex);
        uint32_t number = tr_map_get(&self->by_hash, hash);
        if (!number) {
            TR_PUSH(self->vertices, vertex);
            number = self->vertices.count;
            tr_map_set(&self->by_hash, hash, number);
        }
        TR_PUSH(self->indices, number - 1);
    }
    return true;
}

static bool add_triangles(tr_importer *self, const struct aiMesh *from, const tr_model_vertex *all,
                          tr_model_mesh *mesh) {
    weld welded = {0};
    bool sound = true;
    for (unsigned i = 0; sound && i < from->mNumFaces; i++)
        if (from->mFaces[i].mNumIndices == 3)
            sound = add_triangle(&welded, all, from->mNumVertices, from->mFaces[i].mIndices);
    tr_arena *storage = &self->model->storage;
    mesh->vertex_count = welded.vertices.count;
    mesh->vertices = tr_arena_copy(storage, welded.vertices.items, mesh->vertex_count, sizeof *all);
    mesh->index_count = welded.indices.count;
    mesh->indices =
        tr_arena_copy(storage, welded.indices.items, mesh->index_count, sizeof(uint32_t));
    mesh->bounds = TR_EMPTY_BOX;
    TR_EACH (vertex, welded.vertices) tr_model_box_add(&mesh->bounds, vertex->position);
    free(welded.vertices.items);
    free(welded.indices.items);
    tr_map_free(&welded.by_hash);
    return sound || TR_REFUSE_MODEL(
                        self->source,
                        "its mesh %s has corners that are missing or at infinity; export it again",
                        tr_quoted(from->mName.data).text);
}

static bool import_mesh(tr_importer *self, uint32_t node, tr_model_mesh *mesh) {
    const struct aiMesh *from = self->node_meshes.items[node];
    const tr_surface *surface = tr_import_surface(self, from->mMaterialIndex);
    if (!surface) return false;
    mesh->material = surface->material;
    if (from->mNumAnimMeshes) tr_names_add(&self->ignored, "morph targets");
    tr_model_vertex *all = tr_allocate(from->mNumVertices, sizeof *all);
    for (unsigned i = 0; i < from->mNumVertices; i++) all[i] = vertex_of(self, from, surface, i);
    if (from->mNumBones) mesh->skin = tr_import_skin(self, from, node, all);
    const bool imported = (mesh->skin || !from->mNumBones) && add_triangles(self, from, all, mesh);
    free(all);
    return imported;
}

bool tr_import_meshes(tr_importer *self) {
    size_t faces = 0, used = 0;
    TR_EACH (mesh, self->node_meshes) {
        if (!*mesh) continue;
        faces += (*mesh)->mNumFaces;
        used++;
    }
    if (faces == 0) return tr_refuse_empty_model(self->source);
    if (faces > TR_MAX_MODEL_TRIANGLES)
        return TR_REFUSE_MODEL(self->source, "has %zu triangles, past the limit of %d; simplify it",
                               faces, TR_MAX_MODEL_TRIANGLES);
    tr_model *model = self->model;
    tr_model_mesh *meshes = tr_arena_allocate(&model->storage, used, sizeof *meshes);
    model->meshes = meshes;
    for (uint32_t i = 0; i < self->nodes.count; i++) {
        if (!self->node_meshes.items[i]) continue;
        uint32_t first = 0;
        while (self->node_meshes.items[first] != self->node_meshes.items[i]) first++;
        if (first == i && !import_mesh(self, i, &meshes[model->mesh_count++])) return false;
        self->nodes.items[i].mesh =
            first == i ? &meshes[model->mesh_count - 1] : self->nodes.items[first].mesh;
    }
    return true;
}
