// A model made in memory: a strip that faces +z, 0.4 m wide, from a "shoulder" at the origin past
// an "elbow" 1 m up to 2 m. Its top edge follows the elbow, its bottom edge the shoulder, and its
// middle both. A test may change the material before it first draws it.
//
// "Bend" turns the elbow 90° about z in 1 s. "Slide" moves the shoulder 4 m along x in 2 s. "Hops"
// puts the shoulder at x = 0, from 0.1 s at 1, and then takes it to 3 by 1 s.
#ifndef TEST_SUPPORT_PUPPET_H
#define TEST_SUPPORT_PUPPET_H

#include "asset/model/rest.h"

#include <troupe/node.h>

typedef struct puppet {
    tr_model model;
    tr_model_node nodes[4];
    tr_model_mesh mesh;
    tr_material material;
    tr_model_vertex vertices[6];
} puppet;

static inline void add_puppet_clips(tr_model *model) {
    static const float second[] = {0, 1}, two[] = {0, 2}, uneven[] = {0, 0.1f, 0.1f, 1};
    static const float bend[][4] = {{0, 0, 0, 1}, {0, 0, 0.70710678f, 0.70710678f}};
    static const float slide[][4] = {{0}, {4}}, hops[][4] = {{0}, {0}, {1}, {3}};
    static const tr_channel channels[] = {{2, TR_CHANNEL_ROTATION, 2, second, bend},
                                          {1, TR_CHANNEL_POSITION, 2, two, slide},
                                          {1, TR_CHANNEL_POSITION, 4, uneven, hops}};
    static const tr_model_clip clips[] = {
        {"Bend", 1, &channels[0], 1}, {"Slide", 2, &channels[1], 1}, {"Hops", 1, &channels[2], 1}};
    model->clips = clips;
    model->clip_count = TR_COUNT(clips);
}

// Renderers know it by `hash`. It must outlive the worlds that use it.
static inline void make_puppet(puppet *self, tr_hash hash) {
    static const uint32_t indices[] = {0, 1, 3, 0, 3, 2, 2, 3, 5, 2, 5, 4};
    static const tr_model_joint joints[] = {{1, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}},
                                            {2, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, -1, 0}}}};
    static const tr_model_skin skin = {joints, 2};
    static const uint8_t heaviest[] = {255, 128, 255};
    *self = (puppet){.model = {.hash = hash,
                               .nodes = self->nodes,
                               .meshes = &self->mesh,
                               .node_count = 4,
                               .mesh_count = 1,
                               .holders = 1},
                     .nodes = {{.name = ""},
                               {.name = "shoulder"},
                               {"elbow", 1, .position = {0, 1, 0}},
                               {"strip", .mesh = &self->mesh}},
                     .mesh = {self->vertices,
                              indices,
                              6,
                              TR_COUNT(indices),
                              &self->material,
                              &skin,
                              {{-0.2f, 0, 0}, {0.2f, 2, 0}}},
                     .material = {.color = {0.6f, 0.2f, 0.2f, 1}, .unlit = true}};
    for (int i = 0; i < 4; i++) {
        self->nodes[i].rotation = (tr_quat){0, 0, 0, 1};
        self->nodes[i].scale = tr_v3(1, 1, 1);
    }
    for (int i = 0; i < 6; i++) {
        const int row = i / 2;
        self->vertices[i] = (tr_model_vertex){{i % 2 ? 0.2f : -0.2f, (float)row, 0},
                                              {0, 0, 1},
                                              {0.5f, 1 - (float)row / 2},
                                              {255, 255, 255, 255},
                                              {row > 0, row == 0},
                                              {heaviest[row], (uint8_t)(255 - heaviest[row])}};
    }
    self->model.bounds = tr_rest_measure(self->nodes, 4);
    add_puppet_clips(&self->model);
}

#endif
