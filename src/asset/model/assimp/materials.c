// Materials, their textures, and the images of those.
#include "asset/image/image.h"
#include "asset/model/assimp/importer.h"

#include <assimp/GltfMaterial.h>

enum { GLTF_NEAREST = 9728 };

float tr_srgb_of(float linear) {
    linear = tr_clamp(linear, 0, 1);
    if (linear == 1) return 1;
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * tr_pow(linear, 1 / 2.4f) - 0.055f;
}

// Each of assimp's keys stands for these three arguments.
static float number_of(const tr_importer *self, const struct aiMaterial *from, const char *key,
                       unsigned type, unsigned index, float fallback) {
    float number = 0;
    const bool found = self->assimp.aiGetMaterialFloatArray(from, key, type, index, &number,
                                                            &(unsigned){1}) == aiReturn_SUCCESS;
    return found && isfinite(number) ? number : fallback;
}

static int integer_of(const tr_importer *self, const struct aiMaterial *from, const char *key,
                      unsigned type, unsigned index) {
    int integer = 0;
    self->assimp.aiGetMaterialIntegerArray(from, key, type, index, &integer, &(unsigned){1});
    return integer;
}

static tr_color color_of(const tr_importer *self, const struct aiMaterial *from, const char *key,
                         unsigned type, unsigned index, float grey) {
    struct aiColor4D color;
    if (self->assimp.aiGetMaterialColor(from, key, type, index, &color) != aiReturn_SUCCESS)
        return (tr_color){grey, grey, grey, 1};
    return (tr_color){tr_srgb_of(color.r), tr_srgb_of(color.g), tr_srgb_of(color.b),
                      tr_clamp(color.a, 0, 1)};
}

static bool find_image(tr_importer *self, const char **name, tr_bytes *bytes) {
    if (self->format == TR_FORMAT_GLTF) return tr_gltf_image(&self->gltf, name, bytes);
    for (unsigned i = 0; i < self->scene->mNumTextures; i++) {
        const struct aiTexture *packed = self->scene->mTextures[i];
        const bool meant =
            **name == '*' ? strtoul(*name + 1, NULL, 10) == i
                          : strcmp(tr_last_part(packed->mFilename.data), tr_last_part(*name)) == 0;
        *bytes = (tr_bytes){(const uint8_t *)packed->pcData, packed->mWidth};
        if (meant && packed->mHeight == 0) return true;
    }
    return tr_model_source_find(self->source, *name, bytes);
}

static const tr_model_image *import_image(tr_importer *self, const char *path) {
    const tr_name known = tr_names_find(&self->image_paths, path);
    if (known) return self->images.items[known - 1];
    const char *name = path;
    tr_bytes bytes;
    if (!find_image(self, &name, &bytes)) return NULL;
    tr_image decoded;
    tr_error cause;
    if (!tr_image_decode(tr_quoted(tr_last_part(name)).text, bytes.data, bytes.size, &decoded,
                         &cause)) {
        tr_fail_at(self->source->error, self->source->file.path, 0, "its image %s", cause.text);
        return NULL;
    }
    free(decoded.pixels);
    tr_arena *storage = &self->model->storage;
    tr_model_image *image = tr_arena_allocate(storage, 1, sizeof *image);
    *image = (tr_model_image){tr_arena_text(storage, name),
                              tr_arena_copy(storage, bytes.data, bytes.size, 1), bytes.size,
                              tr_hash_bytes(TR_HASH_START, bytes.data, bytes.size)};
    tr_names_add(&self->image_paths, path);
    TR_PUSH(self->images, image);
    return image;
}

static tr_texture_wrap wrap_of(int mode) {
    if (mode == aiTextureMapMode_Mirror) return TR_WRAP_MIRROR;
    return mode == aiTextureMapMode_Wrap ? TR_WRAP_REPEAT : TR_WRAP_CLAMP;
}

static bool import_texture(tr_importer *self, const struct aiMaterial *from, unsigned type,
                           tr_model_texture *texture) {
    struct aiString path;
    if (self->assimp.aiGetMaterialString(from, AI_MATKEY_TEXTURE(type, 0), &path) !=
            aiReturn_SUCCESS ||
        !path.data[0])
        return true;
    *texture = (tr_model_texture){
        .image = import_image(self, path.data),
        .wrap_u = wrap_of(integer_of(self, from, AI_MATKEY_MAPPINGMODE_U(type, 0))),
        .wrap_v = wrap_of(integer_of(self, from, AI_MATKEY_MAPPINGMODE_V(type, 0))),
        .nearest =
            integer_of(self, from, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0)) == GLTF_NEAREST,
    };
    return texture->image != NULL;
}

static void place_texture(const tr_importer *self, const struct aiMaterial *from, unsigned type,
                          tr_surface *surface) {
    const unsigned set = (unsigned)integer_of(self, from, AI_MATKEY_UVWSRC(type, 0));
    surface->uv_set = set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? set : 0;
    float transform[5] = {0, 0, 1, 1, 0}; // as in aiUVTransform
    self->assimp.aiGetMaterialFloatArray(from, AI_MATKEY_UVTRANSFORM(type, 0), transform,
                                         &(unsigned){5});
    const tr_vec2 scale = {transform[2], transform[3]};
    const float degrees = -transform[4] * (float)(180 / TR_PI);
    const float sine = tr_sin(degrees), cosine = tr_cos(degrees);
    surface->u = (tr_vec2){scale.x * cosine, -scale.x * sine};
    surface->v = (tr_vec2){scale.y * sine, scale.y * cosine};
    surface->offset = (tr_vec2){transform[0], 1 - scale.y - transform[1]};
    if (self->format != TR_FORMAT_GLTF) return;
    // Assimp has shifted the offset, to turn about the image's middle rather than its corner.
    surface->offset.x -= scale.x / 2 * (sine - cosine + 1);
    surface->offset.y += scale.y / 2 * (sine + cosine - 1);
}

static void finish_gltf(const tr_importer *self, const struct aiMaterial *from,
                        tr_material *material) {
    struct aiString mode = {0};
    self->assimp.aiGetMaterialString(from, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    if (strcmp(mode.data, "MASK") == 0) material->alpha = TR_ALPHA_MASK;
    if (strcmp(mode.data, "BLEND") == 0) material->alpha = TR_ALPHA_BLEND;
    if (material->alpha == TR_ALPHA_OPAQUE) material->color.a = 1;
    material->gloss = 1 - tr_clamp(number_of(self, from, AI_MATKEY_ROUGHNESS_FACTOR, 1), 0, 1);
    material->double_sided = integer_of(self, from, AI_MATKEY_TWOSIDED) & 0xff;
    material->unlit = integer_of(self, from, AI_MATKEY_SHADING_MODEL) == aiShadingMode_Unlit;
}

// In FBX and OBJ a texture takes the place of its colour. Some exporters write an opacity of 0 for
// what is solid.
static void finish_phong(const tr_importer *self, const struct aiMaterial *from,
                         tr_material *material) {
    const tr_color white = {1, 1, 1, 1};
    struct aiString name = {0};
    self->assimp.aiGetMaterialString(from, AI_MATKEY_NAME, &name);
    const bool made_up = strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) == 0; // assimp's is grey
    if (material->texture.image || made_up) material->color = white;
    if (material->emission_texture.image) material->emission = white;
    const float opacity = number_of(self, from, AI_MATKEY_OPACITY, 1);
    material->color.a = opacity > 0 && opacity < 1 ? opacity : 1;
    if (self->assimp.aiGetMaterialTextureCount(from, aiTextureType_OPACITY))
        material->alpha = TR_ALPHA_MASK;
    if (material->color.a < 1) material->alpha = TR_ALPHA_BLEND;
}

static void note_unused_maps(tr_importer *self, const struct aiMaterial *from) {
    static const struct {
        enum aiTextureType type;
        const char *name;
    } maps[] = {
        {aiTextureType_NORMALS, "normal maps"},
        {aiTextureType_HEIGHT, "bump maps"},
        {aiTextureType_METALNESS, "metalness maps"},
        {aiTextureType_DIFFUSE_ROUGHNESS, "roughness maps"},
        {aiTextureType_SPECULAR, "specular maps"},
        {aiTextureType_LIGHTMAP, "occlusion maps"},
    };
    for (size_t i = 0; i < TR_COUNT(maps); i++)
        if (self->assimp.aiGetMaterialTextureCount(from, maps[i].type))
            tr_names_add(&self->ignored, maps[i].name);
}

const tr_surface *tr_import_surface(tr_importer *self, unsigned index) {
    const struct aiScene *scene = self->scene;
    if (!self->surfaces)
        self->surfaces =
            tr_arena_allocate(&self->scratch, scene->mNumMaterials, sizeof(tr_surface));
    if (index >= scene->mNumMaterials) index = 0; // assimp always makes one
    tr_surface *surface = &self->surfaces[index];
    if (surface->material) return surface;

    const struct aiMaterial *from = scene->mMaterials[index];
    tr_material *material = tr_arena_allocate(&self->model->storage, 1, sizeof *material);
    *material = (tr_material){.color = color_of(self, from, AI_MATKEY_COLOR_DIFFUSE, 1),
                              .emission = color_of(self, from, AI_MATKEY_COLOR_EMISSIVE, 0),
                              .cutoff = number_of(self, from, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f),
                              .double_sided = self->format == TR_FORMAT_OBJ};
    const unsigned base = self->assimp.aiGetMaterialTextureCount(from, aiTextureType_DIFFUSE)
                              ? aiTextureType_DIFFUSE
                              : aiTextureType_BASE_COLOR;
    if (!import_texture(self, from, base, &material->texture) ||
        !import_texture(self, from, aiTextureType_EMISSIVE, &material->emission_texture))
        return NULL;
    place_texture(self, from, material->texture.image ? base : aiTextureType_EMISSIVE, surface);
    (self->format == TR_FORMAT_GLTF ? finish_gltf : finish_phong)(self, from, material);
    note_unused_maps(self, from);
    surface->material = material;
    return surface;
}
