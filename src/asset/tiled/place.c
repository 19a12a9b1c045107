#include "asset/tiled/place.h"

static tr_vec2 tile_size(const tr_tiled_map *map) {
    return (tr_vec2){(float)map->tile_width, (float)map->tile_height};
}

tr_vec2 tr_tiled_from_screen(const tr_tiled_map *map, tr_vec2 pixels) {
    const float x = pixels.x / tile_size(map).x, y = pixels.y / tile_size(map).y;
    return map->isometric ? (tr_vec2){y + x, y - x} : (tr_vec2){x, y};
}

static tr_vec2 to_screen(const tr_tiled_map *map, tr_vec2 cells) {
    if (map->isometric) cells = (tr_vec2){(cells.x - cells.y) / 2, (cells.x + cells.y) / 2};
    return (tr_vec2){cells.x * tile_size(map).x, cells.y * tile_size(map).y};
}

static tr_vec2 from_axes(const tr_tiled_map *map, tr_vec2 pixels) {
    const tr_vec2 tile = tile_size(map);
    return (tr_vec2){pixels.x / (map->isometric ? tile.y : tile.x), pixels.y / tile.y};
}

tr_object_frame tr_object_frame_at(const tr_tiled_map *map, const tr_tiled_object *object,
                                   tr_vec2 pixels) {
    const tr_vec2 at = from_axes(map, pixels), offset = object->layer->offset;
    return (tr_object_frame){map,
                             {at.x + offset.x, at.y + offset.y},
                             tr_cos(object->rotation),
                             tr_sin(object->rotation)};
}

// Where a point lies that, before the turn, is these pixels across the screen from the origin.
static tr_vec2 place_on_screen(const tr_object_frame *frame, tr_vec2 pixels) {
    const tr_vec2 turned = {pixels.x * frame->cosine - pixels.y * frame->sine,
                            pixels.x * frame->sine + pixels.y * frame->cosine};
    const tr_vec2 cells = tr_tiled_from_screen(frame->map, turned);
    return (tr_vec2){frame->origin.x + cells.x, frame->origin.y + cells.y};
}

static tr_vec2 place_on_axes(const tr_object_frame *frame, tr_vec2 pixels) {
    return place_on_screen(frame, to_screen(frame->map, from_axes(frame->map, pixels)));
}

static void place_between(const tr_object_frame *frame, tr_vec2 a, tr_vec2 b,
                          tr_tiled_object *object) {
    object->center = place_on_axes(frame, (tr_vec2){(a.x + b.x) / 2, (a.y + b.y) / 2});
    object->size = from_axes(frame->map, (tr_vec2){fabsf(b.x - a.x), fabsf(b.y - a.y)});
}

void tr_place_box(const tr_object_frame *frame, tr_vec2 size, tr_tiled_object *object) {
    if (object->shape != TR_TILED_TEXT) {
        place_between(frame, (tr_vec2){0}, size, object);
        return;
    }
    // A text stands upright on the screen, in an isometric map too.
    object->center = place_on_screen(frame, (tr_vec2){size.x / 2, size.y / 2});
    object->size =
        (tr_vec2){fabsf(size.x) / tile_size(frame->map).x, fabsf(size.y) / tile_size(frame->map).y};
}

void tr_place_points(const tr_object_frame *frame, tr_vec2 *points, size_t count,
                     tr_tiled_object *object) {
    tr_vec2 low = points[0], high = points[0];
    for (size_t i = 0; i < count; i++) {
        low = (tr_vec2){tr_min(low.x, points[i].x), tr_min(low.y, points[i].y)};
        high = (tr_vec2){tr_max(high.x, points[i].x), tr_max(high.y, points[i].y)};
        points[i] = place_on_axes(frame, points[i]);
    }
    place_between(frame, low, high, object);
    object->points = points;
    object->point_count = count;
}

// An isometric picture stands up from the ground: its box is the diamond at its foot.
void tr_place_tile(const tr_object_frame *frame, const tr_tiled_tile *tile, tr_tile_anchor anchor,
                   tr_vec2 size, tr_tiled_object *object) {
    const tr_vec2 own = {tr_max((float)tile->width, 1), tr_max((float)tile->height, 1)};
    const tr_vec2 cell = tile_size(frame->map);
    if (size.x == 0) size.x = own.x;
    if (size.y == 0) size.y = own.y;
    const float depth = frame->map->isometric ? size.x / cell.x * cell.y : size.y;
    const tr_vec2 foot = {size.x * (0.5F - anchor.origin.x + anchor.offset.x / own.x),
                          size.y * (1 - anchor.origin.y + anchor.offset.y / own.y)};
    object->center = place_on_screen(frame, (tr_vec2){foot.x, foot.y - depth / 2});
    object->size = (tr_vec2){fabsf(size.x) / cell.x, fabsf(depth) / cell.y};
}
