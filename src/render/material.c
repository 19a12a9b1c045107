#include "render/material.h"

enum { COATING_LOCATION = 12 }; // as in instance.glsl
#define SOLID 0.995f            // of alpha

static void bind(GLenum unit, GLuint texture, tr_quality quality) {
    glActiveTexture(GL_TEXTURE0 + unit);
    tr_gpu_bind_filtered(texture, tr_mipmap_filter(quality), 0);
    glActiveTexture(GL_TEXTURE0 + TR_PICTURE_UNIT);
}

// What is solid in a blended mesh is also drawn with what is opaque, so that it hides the rest.
static float cutoff_in(const tr_material *material, tr_pass pass) {
    if (material->alpha == TR_ALPHA_MASK) return material->cutoff;
    switch (pass) {
    case TR_PASS_OPAQUE:
    case TR_PASS_MARKED: return SOLID;
    case TR_PASS_TRANSLUCENT:
    case TR_PASS_OUTLINES: return 1 - SOLID;
    default: return 0.5f;
    }
}

static unsigned lit_features(const tr_batch *batch, tr_pass pass, tr_quality quality) {
    const tr_material *material = batch->form->model_mesh->material;
    const tr_color emission = material->emission;
    unsigned features = material->unlit ? TR_UNLIT : material->double_sided ? TR_TWO_SIDED : 0;
    if (material->alpha == TR_ALPHA_BLEND && pass == TR_PASS_TRANSLUCENT) features |= TR_BLENDED;
    if (emission.r + emission.g + emission.b <= 0) return features;
    if (!batch->emission) return features | TR_EMISSIVE;
    bind(TR_EMISSION_UNIT, batch->emission, quality);
    return features | TR_EMISSIVE | TR_EMISSION_MAPPED;
}

unsigned tr_material_bind(const tr_batch *batch, tr_pass pass, tr_quality quality) {
    const tr_model_mesh *mesh = batch->form->model_mesh;
    const tr_material *material = mesh->material;
    const bool lit =
        pass == TR_PASS_OPAQUE || pass == TR_PASS_MARKED || pass == TR_PASS_TRANSLUCENT;
    const bool cut = material->alpha != TR_ALPHA_OPAQUE;
    unsigned features = (mesh->skin ? TR_SKINNED : 0U) | (cut ? TR_CUT_OUT : 0U);
    if (lit) features |= lit_features(batch, pass, quality);
    if (batch->texture && (lit || cut || pass == TR_PASS_GLOW)) {
        bind(TR_PAINT_UNIT, batch->texture, quality);
        features |= TR_PAINTED;
    }
    glVertexAttrib4f(COATING_LOCATION, material->emission.r, material->emission.g,
                     material->emission.b, cutoff_in(material, pass));
    return features;
}
