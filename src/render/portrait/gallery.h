// An atlas of prefabs' portraits, each at the size that it is drawn. All zeros is empty.
#ifndef TR_RENDER_PORTRAIT_GALLERY_H
#define TR_RENDER_PORTRAIT_GALLERY_H

#include "core/hash.h"
#include "core/map.h"
#include "render/gpu.h"
#include "render/portrait/portrait.h"

typedef struct tr_gallery {
    uint32_t height, row_bottom; // in texels: of the atlas, and of the row that is being filled
    GLuint texture;
    tr_map cells; // from a portrait's hash to its cell, counting from 1
    uint32_t used;
    tr_easel *easel; // with the portrait that is unfinished, or NULL
    tr_hash on_easel;
    int work; // on new portraits, in this frame
    uint64_t glyph_revision;
} tr_gallery;

void tr_gallery_begin_frame(tr_gallery *gallery, const tr_atlas *glyphs);
// Sets the quad's source, and returns the texture; or 0 if there is no world or no such prefab,
// or if the portrait is put off to a later frame.
// A full atlas starts afresh, so draw the quad before asking for another.
GLuint tr_gallery_find(tr_gallery *gallery, const tr_frame *frame, tr_quad *quad);
void tr_gallery_free(tr_gallery *gallery);

#endif
