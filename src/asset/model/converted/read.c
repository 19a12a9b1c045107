// After the first fault every number reads as 0, so lists are empty and the reading runs out.
#include "asset/model/converted/converted.h"

#include "asset/image/image.h"
#include "asset/model/rest.h"

#include <jansson.h>

typedef struct unpacker {
    tr_model_source *source;
    tr_model *model;
    tr_bytes left;
    bool holds_images; // which the importer has found sound
    bool failed;
    tr_model_image *images;
    tr_material *materials;
    tr_model_skin *skins;
    tr_model_node *nodes;
    uint32_t image_count, material_count, skin_count;
    uint32_t last_joint; // the highest node that a skin names
    uint32_t keys;
    const tr_channel *timed; // the last channel that had several times
} unpacker;

static bool expect(unpacker *self, bool sound, const char *fault) {
    if (!sound && !self->failed)
        self->failed = !TR_REFUSE_MODEL(self->source, "is damaged: %s; %s", fault,
                                        self->holds_images ? "export it again, as a .glb"
                                                           : "build the site again");
    return !self->failed;
}

static void take(unpacker *self, void *to, size_t size) {
    if (!expect(self, size <= self->left.size, "it ends too soon") || size == 0) return;
    memcpy(to, self->left.data, size);
    self->left = (tr_bytes){self->left.data + size, self->left.size - size};
}

static uint32_t take_up_to(unpacker *self, uint32_t most, const char *fault) {
    uint32_t number = 0;
    take(self, &number, sizeof number);
    return expect(self, number <= most, fault) ? number : 0;
}

static uint32_t take_choice(unpacker *self, uint32_t last) {
    return take_up_to(self, last, "a setting has an unknown value");
}

static uint32_t take_reference(unpacker *self, uint32_t count) {
    return take_up_to(self, count, "a part refers to one that is not there");
}

// Each item takes `least` bytes or more, so a small file cannot ask for much memory.
static uint32_t take_count(unpacker *self, uint32_t most, size_t least) {
    const uint32_t count = take_up_to(self, most, "a list is past its limit");
    return expect(self, count <= self->left.size / least, "a list is longer than the file") ? count
                                                                                            : 0;
}

static void *room(unpacker *self, size_t count, size_t size) {
    return tr_arena_allocate(&self->model->storage, count, size);
}

static void take_floats(unpacker *self, void *to, size_t size) {
    take(self, to, size);
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float number = 0;
        memcpy(&number, (const char *)to + at, sizeof number);
        expect(self, isfinite(number), "a number is not finite");
    }
}

#define TAKE_FLOATS(self, value) take_floats(self, &(value), sizeof(value))

static const char *take_text(unpacker *self) {
    const uint32_t length = take_count(self, UINT32_MAX, 1);
    char *text = room(self, length + 1, 1);
    take(self, text, length);
    expect(self, strlen(text) == length, "a text holds a zero");
    return text;
}

static const char *take_name(unpacker *self, tr_names *taken) {
    const char *name = take_text(self);
    json_t *utf8 = json_string(name);
    expect(self, utf8 && !tr_names_find(taken, name), "a name is used twice, or is not UTF-8");
    json_decref(utf8);
    tr_names_add(taken, name);
    return name;
}

static void expect_unit(unpacker *self, float x, float y, float z, float w) {
    expect(self, fabsf(x * x + y * y + z * z + w * w - 1) < 0.02f,
           "a normal or a rotation is not of length 1");
}

static void take_image_beside(unpacker *self, tr_model_image *image) {
    const tr_phrase file = tr_converted_image_file(image->hash);
    tr_bytes bytes = {0};
    self->failed = self->failed || !tr_model_source_find(self->source, file.text, &bytes);
    tr_image decoded = {0};
    expect(self,
           !self->failed && tr_hash_bytes(TR_HASH_START, bytes.data, bytes.size) == image->hash &&
               tr_image_decode(file.text, bytes.data, bytes.size, &decoded, &(tr_error){""}),
           "one of its images has changed");
    free(decoded.pixels);
    image->bytes = tr_arena_copy(&self->model->storage, bytes.data, bytes.size, 1);
    image->size = bytes.size;
}

static void take_image(unpacker *self, tr_model_image *image) {
    image->name = take_text(self);
    take(self, &image->hash, sizeof image->hash);
    if (!self->holds_images) {
        take_image_beside(self, image);
        return;
    }
    image->size = take_count(self, TR_MAX_CONTENT_FILE, 1);
    uint8_t *bytes = room(self, image->size, 1);
    take(self, bytes, image->size);
    image->bytes = bytes;
}

static void take_texture(unpacker *self, tr_model_texture *texture) {
    const uint32_t image = take_reference(self, self->image_count);
    texture->image = image ? &self->images[image - 1] : NULL;
    texture->wrap_u = (tr_texture_wrap)take_choice(self, TR_WRAP_MIRROR);
    texture->wrap_v = (tr_texture_wrap)take_choice(self, TR_WRAP_MIRROR);
    texture->nearest = take_choice(self, true);
}

static void take_material(unpacker *self, tr_material *material) {
    TAKE_FLOATS(self, material->color);
    take_texture(self, &material->texture);
    TAKE_FLOATS(self, material->emission);
    take_texture(self, &material->emission_texture);
    TAKE_FLOATS(self, material->gloss);
    material->alpha = (tr_alpha)take_choice(self, TR_ALPHA_BLEND);
    TAKE_FLOATS(self, material->cutoff);
    material->double_sided = take_choice(self, true);
    material->unlit = take_choice(self, true);
}

static void take_skin(unpacker *self, tr_model_skin *skin) {
    skin->joint_count = take_count(self, TR_MAX_SKIN_JOINTS, sizeof(tr_model_joint));
    tr_model_joint *joints = room(self, skin->joint_count, sizeof *joints);
    for (uint32_t i = 0; i < skin->joint_count; i++) {
        joints[i].node = take_reference(self, TR_MAX_MODEL_NODES);
        if (joints[i].node > self->last_joint) self->last_joint = joints[i].node;
        TAKE_FLOATS(self, joints[i].inverse_bind);
    }
    skin->joints = joints;
}

static void take_shared(unpacker *self) {
    self->image_count = take_count(self, 2 * TR_MAX_MODEL_NODES, 1);
    self->images = room(self, self->image_count, sizeof *self->images);
    for (uint32_t i = 0; i < self->image_count; i++) take_image(self, &self->images[i]);
    self->material_count = take_count(self, TR_MAX_MODEL_NODES, 1);
    self->materials = room(self, self->material_count, sizeof *self->materials);
    for (uint32_t i = 0; i < self->material_count; i++) take_material(self, &self->materials[i]);
    self->skin_count = take_count(self, TR_MAX_MODEL_NODES, 1);
    self->skins = room(self, self->skin_count, sizeof *self->skins);
    for (uint32_t i = 0; i < self->skin_count; i++) take_skin(self, &self->skins[i]);
}

static void take_vertex(unpacker *self, tr_model_vertex *vertex, const tr_model_skin *skin) {
    const size_t floats = offsetof(tr_model_vertex, color);
    take_floats(self, vertex, floats);
    take(self, (char *)vertex + floats, sizeof *vertex - floats);
    expect_unit(self, vertex->normal.x, vertex->normal.y, vertex->normal.z, 0);
    int weight = 0;
    for (int i = 0; i < TR_VERTEX_JOINTS; i++) {
        expect(self, vertex->joints[i] < (skin ? skin->joint_count : 1),
               "a vertex follows a bone that is not there");
        weight += vertex->weights[i];
    }
    expect(self, skin ? weight == 255 && vertex->weights[0] : weight == 0,
           "a vertex's weights do not add up");
}

static void take_mesh(unpacker *self, tr_model_mesh *mesh) {
    const uint32_t material = take_reference(self, self->material_count),
                   skin = take_reference(self, self->skin_count);
    if (!expect(self, material > 0, "a mesh has no material")) return;
    mesh->material = &self->materials[material - 1];
    mesh->skin = skin ? &self->skins[skin - 1] : NULL;
    mesh->vertex_count = take_count(self, 3 * TR_MAX_MODEL_TRIANGLES, sizeof(tr_model_vertex));
    tr_model_vertex *vertices = room(self, mesh->vertex_count, sizeof *vertices);
    mesh->vertices = vertices;
    mesh->bounds = TR_EMPTY_BOX;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        take_vertex(self, &vertices[i], mesh->skin);
        tr_model_box_add(&mesh->bounds, vertices[i].position);
    }
    const size_t size = tr_index_size(mesh->vertex_count);
    const uint32_t count = mesh->index_count = take_count(self, 3 * TR_MAX_MODEL_TRIANGLES, size);
    expect(self, count > 0 && count % 3 == 0 && count >= mesh->vertex_count,
           "a mesh is not made of whole triangles");
    uint32_t *indices = room(self, count, sizeof *indices);
    mesh->indices = indices;
    for (uint32_t i = 0; i < count; i++) {
        take(self, &indices[i], size);
        expect(self, indices[i] < mesh->vertex_count, "a triangle's corner is not there");
    }
}

static void take_nodes(unpacker *self) {
    tr_model *model = self->model;
    model->node_count = take_count(self, TR_MAX_MODEL_NODES, 1);
    model->nodes = self->nodes = room(self, model->node_count, sizeof *self->nodes);
    expect(self, self->last_joint < model->node_count, "it lacks nodes that it needs");
    tr_names names = {0};
    uint64_t triangles = 0;
    for (uint32_t i = 0; i < model->node_count; i++) {
        tr_model_node *node = &self->nodes[i];
        node->name = take_name(self, &names);
        node->parent = take_up_to(self, i > 0 ? i - 1 : 0, "a node comes before its parent");
        TAKE_FLOATS(self, node->position);
        TAKE_FLOATS(self, node->rotation);
        TAKE_FLOATS(self, node->scale);
        expect_unit(self, node->rotation.x, node->rotation.y, node->rotation.z, node->rotation.w);
        const uint32_t mesh = take_reference(self, model->mesh_count);
        expect(self, i > 0 || (!mesh && !*node->name), "its first node has a name or a mesh");
        node->mesh = mesh ? &model->meshes[mesh - 1] : NULL;
        if (mesh) triangles += node->mesh->index_count / 3;
    }
    tr_names_free(&names);
    expect(self, triangles > 0 && triangles <= TR_MAX_MODEL_TRIANGLES,
           "it has no triangles, or too many");
}

static void take_times(unpacker *self, tr_channel *channel) {
    const uint32_t count = take_count(self, TR_MAX_MODEL_KEYS, sizeof(float));
    if (count == 0 && self->timed) {
        channel->key_count = self->timed->key_count;
        channel->times = self->timed->times;
        return;
    }
    expect(self, count > 0, "a clip has a channel with no keys");
    float *times = room(self, count, sizeof *times);
    take_floats(self, times, count * sizeof *times);
    for (uint32_t i = 0; i < count; i++)
        expect(self, times[i] >= (i > 0 ? times[i - 1] : 0), "a clip's times run backward");
    channel->key_count = count;
    channel->times = times;
    if (count > 1) self->timed = channel;
}

static void take_channel(unpacker *self, tr_channel *channel) {
    channel->node = take_reference(self, self->model->node_count - 1);
    expect(self, channel->node > 0, "a clip moves the first node");
    channel->kind = (tr_channel_kind)take_choice(self, TR_CHANNEL_SCALE);
    take_times(self, channel);
    self->keys += channel->key_count;
    if (!expect(self, self->keys <= TR_MAX_MODEL_KEYS, "its clips have too many keys")) return;
    float(*values)[4] = room(self, channel->key_count, sizeof *values);
    for (uint32_t i = 0; i < channel->key_count; i++) {
        float *value = values[i];
        take_floats(self, value, tr_value_size(channel->kind));
        if (channel->kind == TR_CHANNEL_ROTATION)
            expect_unit(self, value[0], value[1], value[2], value[3]);
    }
    channel->values = (const float(*)[4])values;
}

static void take_clips(unpacker *self) {
    const uint32_t count = self->model->clip_count = take_count(self, UINT32_MAX, 13);
    tr_model_clip *clips = room(self, count, sizeof *clips);
    self->model->clips = clips;
    tr_names names = {0};
    for (tr_model_clip *clip = clips; clip < clips + count && !self->failed; clip++) {
        clip->name = take_name(self, &names);
        TAKE_FLOATS(self, clip->seconds);
        expect(self, *clip->name && clip->seconds >= 0, "a clip lacks its name or its length");
        clip->channel_count = take_count(self, TR_MAX_MODEL_KEYS, 24);
        tr_channel *channels = room(self, clip->channel_count, sizeof *channels);
        for (uint32_t i = 0; i < clip->channel_count; i++) take_channel(self, &channels[i]);
        clip->channels = channels;
    }
    tr_names_free(&names);
}

static void take_parts(unpacker *self) {
    tr_model *model = self->model;
    take_shared(self);
    model->mesh_count = take_count(self, TR_MAX_MODEL_NODES, 1);
    tr_model_mesh *meshes = room(self, model->mesh_count, sizeof *meshes);
    model->meshes = meshes;
    for (uint32_t i = 0; i < model->mesh_count; i++) take_mesh(self, &meshes[i]);
    take_nodes(self);
    take_clips(self);
    model->ignored_count = take_count(self, TR_MAX_MODEL_NODES, 1);
    const char **ignored = room(self, model->ignored_count, sizeof *ignored);
    for (uint32_t i = 0; i < model->ignored_count; i++) ignored[i] = take_text(self);
    model->ignored = ignored;
}

// Leaves what lies between the version and the check.
static bool unwrap(unpacker *self) {
    const tr_bytes whole = self->left;
    char mark[sizeof TR_CONVERTED_MARK] = "";
    take(self, mark, sizeof mark - 1);
    if (!self->failed && strcmp(mark, TR_CONVERTED_MARK) != 0)
        return TR_REFUSE_MODEL(self->source, "is not a converted model; build the site again");
    const uint32_t version = take_up_to(self, UINT32_MAX, "");
    tr_hash check = 0;
    if (!expect(self, self->left.size >= sizeof check, "it ends too soon")) return false;
    if (version != TR_CONVERTED_VERSION)
        return TR_REFUSE_MODEL(self->source,
                               "is a converted model of version %u, not %d; build the site again",
                               version, TR_CONVERTED_VERSION);
    self->left.size -= sizeof check;
    memcpy(&check, self->left.data + self->left.size, sizeof check);
    return expect(self,
                  check == tr_hash_bytes(TR_HASH_START, whole.data, whole.size - sizeof check),
                  "it has been changed or cut short");
}

static bool unpack(unpacker *self) {
    tr_model *model = self->model;
    if (!unwrap(self)) return false;
    tr_hash hash = 0;
    take(self, &hash, sizeof hash);
    take_parts(self);
    if (!expect(self, self->left.size == 0, "it goes on past its end")) return false;
    self->source->hash = hash; // of the files that it was imported from
    model->bounds = tr_rest_measure(self->nodes, model->node_count);
    const tr_vec3 size = tr_model_size(model);
    return expect(self, isfinite(size.x + size.y + size.z), "it has parts that lie at infinity");
}

bool tr_converted_read(tr_model_source *source, tr_model *model) {
    return unpack(&(unpacker){source, model,
                              .left = {(const uint8_t *)source->file.bytes, source->file.size}});
}

bool tr_converted_unpack(tr_model_source *source, tr_bytes packed, tr_model *model) {
    return unpack(&(unpacker){source, model, packed, .holds_images = true});
}
