#include "asset/model/converted/converted.h"

#include "asset/atomic_file.h"

#include <errno.h>

typedef TR_ARRAY(const void *) shared_list;

typedef struct packer {
    const tr_model *model;
    bool holds_images;
    TR_ARRAY(uint8_t) bytes;
    shared_list images, materials, skins;
    const tr_channel *timed; // the last channel that had several times
} packer;

static void put(packer *self, const void *bytes, size_t size) {
    if (size == 0) return;
    TR_RESERVE(self->bytes, self->bytes.count + size);
    memcpy(self->bytes.items + self->bytes.count, bytes, size);
    self->bytes.count += (uint32_t)size;
}

#define PUT(self, value) put(self, &(value), sizeof(value))

static void put_number(packer *self, uint32_t number) { PUT(self, number); }

static void put_list(packer *self, const void *items, uint32_t count, size_t size) {
    put_number(self, count);
    put(self, items, count * size);
}

static void put_text(packer *self, const char *text) {
    put_list(self, text, (uint32_t)strlen(text), 1);
}

// Adds the item if the list lacks it.
static uint32_t reference_to(shared_list *list, const void *item) {
    if (!item) return 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i] == item) return i + 1;
    TR_PUSH(*list, item);
    return list->count;
}

static void put_texture(packer *self, const tr_model_texture *texture) {
    put_number(self, reference_to(&self->images, texture->image));
    put_number(self, texture->wrap_u);
    put_number(self, texture->wrap_v);
    put_number(self, texture->nearest);
}

static void put_material(packer *self, const tr_material *material) {
    PUT(self, material->color);
    put_texture(self, &material->texture);
    PUT(self, material->emission);
    put_texture(self, &material->emission_texture);
    PUT(self, material->gloss);
    put_number(self, material->alpha);
    PUT(self, material->cutoff);
    put_number(self, material->double_sided);
    put_number(self, material->unlit);
}

static void put_shared(packer *self) {
    const tr_model *model = self->model;
    for (const tr_model_mesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count;
         mesh++) {
        reference_to(&self->images, mesh->material->texture.image);
        reference_to(&self->images, mesh->material->emission_texture.image);
        reference_to(&self->materials, mesh->material);
        reference_to(&self->skins, mesh->skin);
    }
    put_number(self, self->images.count);
    TR_EACH (each, self->images) {
        const tr_model_image *image = *each;
        put_text(self, image->name);
        PUT(self, image->hash);
        if (self->holds_images) put_list(self, image->bytes, (uint32_t)image->size, 1);
    }
    put_number(self, self->materials.count);
    TR_EACH (each, self->materials) put_material(self, *each);
    put_number(self, self->skins.count);
    TR_EACH (each, self->skins) {
        const tr_model_skin *skin = *each;
        put_list(self, skin->joints, skin->joint_count, sizeof *skin->joints);
    }
}

static void put_mesh(packer *self, const tr_model_mesh *mesh) {
    put_number(self, reference_to(&self->materials, mesh->material));
    put_number(self, reference_to(&self->skins, mesh->skin));
    put_list(self, mesh->vertices, mesh->vertex_count, sizeof *mesh->vertices);
    put_number(self, mesh->index_count);
    for (uint32_t i = 0; i < mesh->index_count; i++)
        put(self, &mesh->indices[i], tr_index_size(mesh->vertex_count));
}

static void put_node(packer *self, const tr_model_node *node) {
    put_text(self, node->name);
    put_number(self, node->parent);
    PUT(self, node->position);
    PUT(self, node->rotation);
    PUT(self, node->scale);
    put_number(self, node->mesh ? (uint32_t)(node->mesh - self->model->meshes) + 1 : 0);
}

static void put_channel(packer *self, const tr_channel *channel) {
    const uint32_t count = channel->key_count;
    const bool repeats = self->timed && self->timed->key_count == count &&
                         memcmp((const void *)self->timed->times, (const void *)channel->times,
                                count * sizeof(float)) == 0;
    if (count > 1) self->timed = channel;
    put_number(self, channel->node);
    put_number(self, channel->kind);
    put_list(self, channel->times, repeats ? 0 : count, sizeof(float));
    for (uint32_t i = 0; i < count; i++)
        put(self, channel->values[i], tr_value_size(channel->kind));
}

static void put_clip(packer *self, const tr_model_clip *clip) {
    put_text(self, clip->name);
    PUT(self, clip->seconds);
    put_number(self, clip->channel_count);
    for (uint32_t i = 0; i < clip->channel_count; i++) put_channel(self, &clip->channels[i]);
}

static void put_model(packer *self) {
    const tr_model *model = self->model;
    put(self, TR_CONVERTED_MARK, strlen(TR_CONVERTED_MARK));
    put_number(self, TR_CONVERTED_VERSION);
    PUT(self, model->hash);
    put_shared(self);
    put_number(self, model->mesh_count);
    for (uint32_t i = 0; i < model->mesh_count; i++) put_mesh(self, &model->meshes[i]);
    put_number(self, model->node_count);
    for (uint32_t i = 0; i < model->node_count; i++) put_node(self, &model->nodes[i]);
    put_number(self, model->clip_count);
    for (uint32_t i = 0; i < model->clip_count; i++) put_clip(self, &model->clips[i]);
    put_number(self, model->ignored_count);
    for (uint32_t i = 0; i < model->ignored_count; i++) put_text(self, model->ignored[i]);
    const tr_hash check = tr_hash_bytes(TR_HASH_START, self->bytes.items, self->bytes.count);
    PUT(self, check);
}

static void free_lists(packer *self) {
    free(self->images.items);
    free(self->materials.items);
    free(self->skins.items);
}

tr_bytes tr_converted_pack(const tr_model *model) {
    packer self = {model, .holds_images = true};
    put_model(&self);
    free_lists(&self);
    return (tr_bytes){self.bytes.items, self.bytes.count};
}

// Writes a file called `leaf` where the model belongs under `folder`.
static bool save(const tr_model_source *source, const char *folder, const char *leaf,
                 tr_bytes bytes) {
    if (bytes.size > TR_MAX_CONTENT_FILE)
        return TR_REFUSE_MODEL(source, "converts to more than %d MiB; simplify it",
                               TR_MAX_CONTENT_FILE >> 20);
    char path[TR_MAX_PATH];
    tr_writer writer = tr_writer_on(path, sizeof path);
    tr_write(&writer, "%s/%.*s", folder, (int)(tr_last_part(source->name) - source->name),
             source->name);
    tr_folder_make(path);
    tr_write(&writer, "%s", leaf);
    errno = ENAMETOOLONG;
    FILE *stream = writer.length < sizeof path ? fopen(path, "wb") : NULL;
    const bool written = stream && fwrite(bytes.data, 1, bytes.size, stream) == bytes.size;
    return (stream && fclose(stream) == 0 && written) ||
           tr_fail_at(source->error, path, 0,
                      "cannot be written (%s); check its folder's permissions and room",
                      strerror(errno));
}

bool tr_converted_write(tr_model_source *source, const char *folder) {
    packer self = {.model = tr_model_from(source, tr_model_import)};
    if (!self.model) return false;
    put_model(&self);
    bool saved = save(source, folder, tr_last_part(source->name),
                      (tr_bytes){self.bytes.items, self.bytes.count});
    TR_EACH (each, self.images) {
        const tr_model_image *image = *each;
        saved = saved && save(source, folder, tr_converted_image_file(image->hash).text,
                              (tr_bytes){image->bytes, image->size});
    }
    free(self.bytes.items);
    free_lists(&self);
    tr_model_release(self.model);
    return saved;
}
