#include "render/skin.h"

#include <string.h>

enum { BONES_ACROSS = 256 }; // the texture, as in instance.glsl

static uint8_t dyed(uint8_t own, float dye) {
    return (uint8_t)((float)own * tr_clamp(dye, 0, 1) + 0.5f);
}

static void find_limbs(const tr_model_mesh *mesh, tr_model_vertex *vertices, tr_limbs *limbs) {
    uint32_t numbers[TR_MAX_SKIN_JOINTS] = {0}; // of each joint's limb, counting from 1
    tr_model_box boxes[TR_MAX_SKIN_JOINTS];
    for (tr_model_vertex *each = vertices; each < vertices + mesh->vertex_count; each++) {
        for (int i = 0; i < TR_VERTEX_JOINTS && each->weights[i]; i++) {
            const uint8_t joint = each->joints[i];
            if (!numbers[joint]) {
                TR_PUSH(*limbs, (tr_limb){.joint = mesh->skin->joints[joint]});
                numbers[joint] = limbs->count;
                boxes[joint] = (tr_model_box){each->position, each->position};
            }
            boxes[joint].min = tr_least(boxes[joint].min, each->position);
            boxes[joint].max = tr_greatest(boxes[joint].max, each->position);
            each->joints[i] = (uint8_t)(numbers[joint] - 1);
        }
    }
    for (uint32_t joint = 0; joint < TR_MAX_SKIN_JOINTS; joint++) {
        if (!numbers[joint]) continue;
        tr_limb *limb = &limbs->items[numbers[joint] - 1];
        limb->center = tr_mix(boxes[joint].min, boxes[joint].max, 0.5f);
        limb->half_size = tr_sub(boxes[joint].max, limb->center);
    }
}

tr_model_vertex *tr_skin_vertices(const tr_model_mesh *mesh, tr_limbs *limbs) {
    tr_model_vertex *vertices = tr_allocate(mesh->vertex_count, sizeof *vertices);
    memcpy(vertices, mesh->vertices, mesh->vertex_count * sizeof *vertices);
    const tr_color color = mesh->material->color;
    const float dye[4] = {color.r, color.g, color.b, color.a};
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        for (int part = 0; part < 4; part++)
            vertices[i].color[part] = dyed(vertices[i].color[part], dye[part]);
    limbs->count = 0;
    if (mesh->skin) find_limbs(mesh, vertices, limbs);
    return vertices;
}

static tr_hash hash_of_edge(tr_vec3 from, tr_vec3 to) {
    const tr_vec3 ends[] = {from, to};
    return tr_hash_bytes(TR_HASH_START, ends, sizeof ends);
}

// Each edge of a closed surface is also met going the other way, so their hashes cancel.
bool tr_is_closed(const tr_model_mesh *mesh) {
    tr_hash unmatched = 0;
    double volume = 0;
    for (uint32_t first = 0; first < mesh->index_count; first += 3) {
        tr_vec3 corners[3];
        for (uint32_t i = 0; i < 3; i++)
            corners[i] = mesh->vertices[mesh->indices[first + i]].position;
        for (int i = 0; i < 3; i++)
            unmatched += hash_of_edge(corners[i], corners[(i + 1) % 3]) -
                         hash_of_edge(corners[(i + 1) % 3], corners[i]);
        volume += tr_dot(corners[0], tr_cross(corners[1], corners[2]));
    }
    return unmatched == 0 && volume > 0;
}

void tr_bones_upload(tr_bones *bones, GLuint *texture) {
    if (bones->count == 0) return;
    while (bones->count % BONES_ACROSS) TR_PUSH(*bones, (tr_bone){0});
    glActiveTexture(GL_TEXTURE0 + TR_BONE_UNIT);
    if (!*texture) *texture = tr_gpu_texture(GL_TEXTURE_2D, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 3 * BONES_ACROSS,
                 (GLsizei)(bones->count / BONES_ACROSS), 0, GL_RGBA, GL_FLOAT, bones->items);
    glActiveTexture(GL_TEXTURE0 + TR_PICTURE_UNIT);
}
