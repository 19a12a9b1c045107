#include "render/portrait/gallery.h"

#include "asset/content.h"

#include <troupe/prefab.h>

enum { CELL = 170, ACROSS = 12 }; // a larger portrait is stretched
// In pixels' worth: setting up an easel, each triangle on it, and all that a frame may do.
enum { SETTING_UP = 1500, A_TRIANGLE = 3, MOST_WORK = 5500 };

// Portraits hang in rows. A cell is the number of its first texel, counting from 1.
enum { WIDTH = CELL * ACROSS, FIRST_HEIGHT = WIDTH / 4, GAP = 2 };

static tr_rect cell_rect(uint32_t cell, int side) {
    const uint32_t x = (cell - 1) % WIDTH, y = (cell - 1) / WIDTH;
    return (tr_rect){(float)x, (float)y, (float)side, (float)side};
}

// The atlas doubles each time, until it is square.
static void start_afresh(tr_gallery *gallery) {
    if (!gallery->texture)
        gallery->texture = tr_gpu_texture(GL_TEXTURE_2D, GL_LINEAR, GL_CLAMP_TO_EDGE);
    if (gallery->height < WIDTH)
        gallery->height = gallery->height ? 2 * gallery->height : FIRST_HEIGHT;
    void *clear = tr_allocate((size_t)WIDTH * gallery->height, sizeof(tr_pixel));
    glBindTexture(GL_TEXTURE_2D, gallery->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, WIDTH, (GLsizei)gallery->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, clear);
    free(clear);
    tr_map_free(&gallery->cells);
    gallery->used = gallery->row_bottom = 0;
}

static uint32_t take_cell(tr_gallery *gallery, int side) {
    const uint32_t room = (uint32_t)(side + GAP < CELL ? side + GAP : CELL);
    if (gallery->used % WIDTH + room > WIDTH) gallery->used = gallery->row_bottom * WIDTH;
    if (gallery->used / WIDTH + room > gallery->height) start_afresh(gallery);
    const uint32_t cell = gallery->used + 1, bottom = gallery->used / WIDTH + room;
    if (bottom > gallery->row_bottom) gallery->row_bottom = bottom;
    gallery->used += room;
    if (gallery->used % WIDTH == 0) gallery->used = gallery->row_bottom * WIDTH;
    return cell;
}

static uint32_t hang(tr_gallery *gallery, const tr_image *portrait) {
    const uint32_t cell = take_cell(gallery, portrait->width);
    const tr_rect at = cell_rect(cell, portrait->width);
    glBindTexture(GL_TEXTURE_2D, gallery->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)at.x, (GLint)at.y, portrait->width, portrait->height,
                    GL_RGBA, GL_UNSIGNED_BYTE, portrait->pixels);
    return cell;
}

// Works on a portrait for as long as the frame allows, and returns whether it is finished.
static bool paint(tr_gallery *gallery, const tr_frame *frame, const tr_node_def *prefab,
                  const tr_quad *quad, int side, tr_hash key) {
    const bool may_lag = frame->ui->may_lag && frame->fade < 1;
    if (may_lag && gallery->work + SETTING_UP > MOST_WORK) return false;
    if (!gallery->easel || gallery->on_easel != key) {
        free(tr_easel_put_away(gallery->easel).pixels);
        gallery->easel =
            tr_easel_set_up(frame->content, prefab, quad->prefab_color, side, quad->bust);
        gallery->on_easel = key;
        gallery->work += SETTING_UP + A_TRIANGLE * tr_easel_triangles(gallery->easel);
    }
    const int left = tr_easel_rows_left(gallery->easel);
    const int allowed = may_lag ? (MOST_WORK - gallery->work) / side : left;
    const int rows = allowed < left ? allowed : left;
    if (rows > 0) tr_easel_paint(gallery->easel, rows);
    gallery->work = rows == left ? gallery->work + rows * side : MOST_WORK;
    return rows == left;
}

// A frame that has made new glyphs has had its share.
void tr_gallery_begin_frame(tr_gallery *gallery, const tr_atlas *glyphs) {
    gallery->work = glyphs->revision == gallery->glyph_revision ? 0 : MOST_WORK;
    gallery->glyph_revision = glyphs->revision;
}

GLuint tr_gallery_find(tr_gallery *gallery, const tr_frame *frame, tr_quad *quad) {
    const tr_node_def *prefab = frame->world ? tr_prefab_find(frame->world, quad->prefab) : NULL;
    if (!prefab) return 0;
    const int side = (int)tr_clamp(quad->rect.height, 1, CELL);
    // The address tells apart two games' prefabs of one name.
    tr_hash key = tr_hash_int(tr_hash_text(TR_HASH_START, quad->prefab), (uintptr_t)prefab);
    key = tr_hash_bytes(tr_hash_int(key, (uint64_t)side << 1 | quad->bust), &quad->prefab_color,
                        sizeof(tr_color));
    if (frame->content) key = tr_hash_int(key, (uint64_t)frame->content->edition);
    uint32_t cell = tr_map_get(&gallery->cells, key);
    if (!cell && paint(gallery, frame, prefab, quad, side, key)) {
        const tr_image portrait = tr_easel_put_away(gallery->easel);
        gallery->easel = NULL;
        cell = hang(gallery, &portrait);
        tr_map_set(&gallery->cells, key, cell);
        free(portrait.pixels);
    }
    if (!cell) return 0;
    quad->source = cell_rect(cell, side);
    return gallery->texture;
}

void tr_gallery_free(tr_gallery *gallery) {
    glDeleteTextures(1, &gallery->texture);
    free(tr_easel_put_away(gallery->easel).pixels);
    tr_map_free(&gallery->cells);
}
