// Runs assimp. It opens no file itself, and the name that it is given picks the importer.
#include "asset/model/assimp/importer.h"
#include "asset/model/assimp/quarantine.h"
#include "asset/model/rest.h"

#include <assimp/cfileio.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

typedef struct stream {
    struct aiFile file;
    tr_bytes bytes;
    size_t at;
} stream;

typedef struct shelf {
    struct aiFileIO io;
    tr_importer *importer;
    const char *name;
    tr_bytes main;
    tr_names others;
    TR_ARRAY(tr_bytes) contents; // item N - 1 goes with name N
    bool lacking;                // the error names a file
} shelf;

static size_t read_stream(struct aiFile *file, char *to, size_t size, size_t count) {
    stream *self = (stream *)file;
    const size_t left = size > 0 ? (self->bytes.size - self->at) / size : 0;
    if (count > left) count = left;
    if (count > 0) memcpy(to, self->bytes.data + self->at, size * count);
    self->at += size * count;
    return count;
}

static enum aiReturn seek_stream(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    stream *self = (stream *)file;
    if (origin != aiOrigin_SET) offset += origin == aiOrigin_CUR ? self->at : self->bytes.size;
    if (offset > self->bytes.size) return aiReturn_FAILURE;
    self->at = offset;
    return aiReturn_SUCCESS;
}

static size_t tell_stream(struct aiFile *file) { return ((stream *)file)->at; }
static size_t size_of_stream(struct aiFile *file) { return ((stream *)file)->bytes.size; }

static bool check_encoding(const tr_model_source *source, const char *name, tr_bytes text) {
    const bool is_utf16 = text.size >= 2 && (memcmp(text.data, "\xff\xfe", 2) == 0 ||
                                             memcmp(text.data, "\xfe\xff", 2) == 0);
    return !is_utf16 || TR_REFUSE_MODEL(source, "%s is UTF-16; save it as UTF-8",
                                        tr_quoted(tr_last_part(name)).text);
}

// The only other files are a glTF's buffers and an OBJ's materials.
static bool fetch(shelf *self, const char *name, tr_bytes *bytes) {
    *bytes = self->main;
    if (strcmp(name, self->name) == 0) return true;
    if (self->importer->format == TR_FORMAT_GLTF)
        return tr_gltf_buffer(&self->importer->gltf, tr_last_part(name), bytes);
    if (self->lacking || !*name) return false;
    if (!tr_names_find(&self->others, name)) {
        self->lacking = !tr_model_source_find(self->importer->source, name, bytes) ||
                        !check_encoding(self->importer->source, name, *bytes);
        if (self->lacking) return false;
        tr_names_add(&self->others, name);
        TR_PUSH(self->contents, *bytes);
    }
    *bytes = self->contents.items[tr_names_find(&self->others, name) - 1];
    return true;
}

static struct aiFile *open_stream(struct aiFileIO *io, const char *name, const char *mode) {
    shelf *self = (shelf *)io;
    tr_bytes bytes;
    if (mode[0] != 'r' || !fetch(self, name, &bytes)) return NULL;
    stream *opened = tr_arena_allocate(&self->importer->scratch, 1, sizeof *opened);
    opened->file = (struct aiFile){.ReadProc = read_stream,
                                   .TellProc = tell_stream,
                                   .FileSizeProc = size_of_stream,
                                   .SeekProc = seek_stream};
    opened->bytes = bytes;
    return &opened->file;
}

static void close_stream(struct aiFileIO *io, struct aiFile *file) { (void)io, (void)file; }

static bool read_scene(tr_importer *self) {
    static const char *const names[] = {"*.gltf", "*.fbx", "*.obj"};
    tr_model_source *source = self->source;
    shelf files = {.io = {open_stream, close_stream, NULL},
                   .importer = self,
                   .name = names[self->format],
                   .main = {(const uint8_t *)source->file.bytes, source->file.size}};
    if (!check_encoding(source, source->name, files.main)) return false;
    if (self->format == TR_FORMAT_GLTF && !tr_gltf_open(&self->gltf, &self->ignored, &files.main))
        return false;
    if (self->format == TR_FORMAT_FBX && !tr_fbx_check(source)) return false;
    struct aiPropertyStore *options = self->assimp.aiCreatePropertyStore();
    self->assimp.aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    self->scene = self->assimp.aiImportFileExWithProperties(files.name, aiProcess_Triangulate,
                                                            &files.io, options);
    self->assimp.aiReleasePropertyStore(options);
    tr_names_free(&files.others);
    free(files.contents.items);
    if (files.lacking) return false;
    if (self->scene && self->scene->mRootNode) return true;
    const char *cause = self->scene ? "it has no nodes" : self->assimp.aiGetErrorString();
    const size_t length = strcspn(cause, "\r\n");
    return TR_REFUSE_MODEL(source,
                           "is damaged, or of a version that cannot be read (%.*s); "
                           "export it again, as a .glb",
                           length < 200 ? (int)length : 200, cause);
}

static bool finish(tr_importer *self) {
    tr_model *model = self->model;
    tr_arena *storage = &model->storage;
    model->bounds = tr_rest_measure(self->nodes.items, self->nodes.count);
    if (!tr_is_finite(tr_model_size(model)))
        return TR_REFUSE_MODEL(self->source, "has parts that lie at infinity; export it again");
    model->node_count = self->nodes.count;
    model->nodes =
        tr_arena_copy(storage, self->nodes.items, model->node_count, sizeof *model->nodes);
    model->clip_count = self->clips.count;
    model->clips =
        tr_arena_copy(storage, self->clips.items, model->clip_count, sizeof *model->clips);

    if (self->scene->mNumCameras) tr_names_add(&self->ignored, "cameras");
    if (self->scene->mNumLights) tr_names_add(&self->ignored, "lights");
    model->ignored_count = self->ignored.texts.count;
    const char **ignored = tr_arena_allocate(storage, model->ignored_count, sizeof *ignored);
    for (uint32_t i = 0; i < model->ignored_count; i++)
        ignored[i] = tr_arena_text(storage, self->ignored.texts.items[i]);
    model->ignored = ignored;
    return true;
}

static void free_importer(tr_importer *self) {
    self->assimp.aiReleaseImport(self->scene);
    tr_gltf_close(&self->gltf);
    tr_arena_free(&self->scratch);
    tr_map_free(&self->node_by_key);
    tr_names_free(&self->node_names);
    tr_names_free(&self->clip_names);
    tr_names_free(&self->ignored);
    tr_names_free(&self->moved);
    tr_names_free(&self->image_paths);
    free(self->nodes.items);
    free(self->node_meshes.items);
    free(self->images.items);
    free(self->skins.items);
    free(self->keys.items);
    free(self->channels.items);
    free(self->clips.items);
}

bool tr_assimp_import(tr_model_source *source, tr_model *model) {
    const char *ending = strrchr(source->name, '.');
    tr_importer self = {.source = source, .model = model, .gltf.source = source};
    if (tr_same_word(ending, ".fbx")) self.format = TR_FORMAT_FBX;
    if (tr_same_word(ending, ".obj")) self.format = TR_FORMAT_OBJ;
    if (!tr_assimp_load(&self.assimp, source)) return false;
    const bool imported = read_scene(&self) && tr_import_nodes(&self) && tr_import_meshes(&self) &&
                          (self.format == TR_FORMAT_GLTF ? tr_import_gltf_clips(&self)
                                                         : tr_import_scene_clips(&self)) &&
                          finish(&self);
    free_importer(&self);
    return imported;
}

// The library is loaded here, so that it is not loaded again for each model.
bool tr_model_import(tr_model_source *source, tr_model *model) {
    tr_assimp assimp;
    return tr_assimp_load(&assimp, source) &&
           tr_model_quarantine(source, model, tr_assimp_import, TR_IMPORT_SECONDS);
}
