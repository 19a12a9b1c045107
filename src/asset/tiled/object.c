// Objects, and what they take from templates and tiles.
#include "asset/tiled/loader.h"

#include "asset/number.h"

// An object as it is written, in pixels. A template is one of these for its instances to start
// from.
typedef struct tr_object_draft {
    const char *name, *class_name;
    bool visible;
    tr_tiled_shape shape;
    tr_vec2 size;
    float rotation;
    const tr_vec2 *points;
    size_t point_count;
    tr_tiled_cell cell;
    tr_tiled_properties properties;
} draft;

static const draft blank = {.name = "", .class_name = "", .visible = true};

static bool parse_point(const char *text, size_t length, tr_vec2 *point) {
    char pair[128];
    if (length >= sizeof pair) return false;
    memcpy(pair, text, length);
    pair[length] = '\0';
    char *comma = strchr(pair, ',');
    if (!comma) return false;
    *comma = '\0';
    return tr_parse_measure(pair, &point->x) && tr_parse_measure(comma + 1, &point->y);
}

static void read_points(const tr_tmx *shape, draft *object) {
    TR_ARRAY(tr_vec2) points = {0};
    const char *text = tr_tmx_text(shape, "points", "");
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        const size_t length = strcspn(text, " ");
        tr_vec2 point;
        if (!parse_point(text, length, &point)) {
            tr_tmx_fail(shape, "point %u of %s is not an x and a y; mend it, or draw it again",
                        points.count + 1, tr_tmx_label(shape->parent).text);
            break;
        }
        TR_PUSH(points, point);
        text += length;
    }
    object->points =
        tr_arena_copy(&shape->forest->storage, points.items, points.count, sizeof(tr_vec2));
    object->point_count = points.count;
    free(points.items);
}

static void read_shape(const tr_tmx *element, draft *object) {
    static const char *const tags[] = {[TR_TILED_ELLIPSE] = "ellipse",
                                       [TR_TILED_POINT] = "point",
                                       [TR_TILED_POLYGON] = "polygon",
                                       [TR_TILED_TEXT] = "text",
                                       [TR_TILED_POLYLINE] = "polyline"};
    for (tr_tiled_shape shape = TR_TILED_ELLIPSE; shape <= TR_TILED_TEXT; shape++) {
        const tr_tmx *child = tr_tmx_child(element, tags[shape]);
        if (!child) continue;
        object->shape = shape;
        read_points(child, object);
    }
}

static void read_tile(tr_tiled_loader *loader, const tr_tmx *element, tr_tile_palette *palette,
                      draft *object) {
    const char *text = tr_tmx_text(element, "gid", NULL);
    uint64_t gid = 0;
    if (!text) return;
    if (!tr_parse_unsigned(text, 10, &gid) || gid > UINT32_MAX)
        tr_tmx_fail(element, "the gid of %s is %s; write a tile id", tr_tmx_label(element).text,
                    tr_quoted(text).text);
    else if (!tr_tiled_resolve(loader, palette, (uint32_t)gid, &object->cell))
        tr_tmx_fail(element,
                    "%s has tile %u, which is in no tileset; add its tileset, or remove it",
                    tr_tmx_label(element).text, (uint32_t)gid & TR_TILED_MAX_GID);
}

// As in Tiled, an empty name or class and a size of 0 do not override a template's.
static draft read_draft(tr_tiled_loader *loader, const tr_tmx *element, tr_tile_palette *palette,
                        const draft *base) {
    draft object = *base;
    const char *name = tr_tmx_text(element, "name", ""), *class_name = tr_tmx_class(element);
    if (*name) object.name = tr_tiled_keep(loader, name);
    if (*class_name) object.class_name = tr_tiled_keep(loader, class_name);
    const float width = tr_tmx_float(element, "width", 0);
    const float height = tr_tmx_float(element, "height", 0);
    if (width != 0) object.size.x = width;
    if (height != 0) object.size.y = height;
    object.rotation = tr_tmx_float(element, "rotation", base->rotation);
    object.visible = tr_tmx_flag(element, "visible", base->visible);
    object.properties = tr_tiled_read_properties(loader, element);
    read_shape(element, &object);
    read_tile(loader, element, palette, &object);
    return object;
}

// A template's gid counts in its own tileset, not in the map's.
static const draft *template_of(tr_tiled_loader *loader, const tr_tmx *element) {
    const char *path = tr_tmx_text(element, "template", "");
    tr_tiled_file *file =
        *path ? tr_tiled_open_part(loader, loader->map_file, element, "template", path) : NULL;
    if (!file) return &blank;
    if (file->template) return file->template;
    const tr_tmx *object = tr_tmx_child(file->root, "object");
    if (!object) {
        tr_tmx_fail(file->root, "holds no object; save the template again from Tiled");
        return &blank;
    }
    tr_tile_palette palette = tr_tiled_read_palette(loader, file);
    const draft read = read_draft(loader, object, &palette, &blank);
    tr_tile_palette_free(&palette);
    file->template = tr_arena_copy(&loader->forest.storage, &read, 1, sizeof read);
    return file->template;
}

static tr_tiled_properties over(tr_tiled_loader *loader, tr_tiled_properties own,
                                tr_tiled_properties inherited) {
    if (own.count == 0) return inherited;
    if (inherited.count)
        own.inherited = tr_arena_copy(loader->kept, &inherited, 1, sizeof inherited);
    return own;
}

static bool is_too_long(const char *name) {
    return strnlen(name, TR_TILED_MAX_NAME + 1) > TR_TILED_MAX_NAME;
}

void tr_tiled_read_object(tr_tiled_loader *loader, const tr_tmx *element,
                          const tr_tiled_layer *layer) {
    const draft *base = template_of(loader, element);
    const draft read = read_draft(loader, element, &loader->palette, base);
    loader->point_count += read.point_count;
    if (loader->objects.count == TR_TILED_MAX_OBJECTS || loader->point_count > TR_TILED_MAX_POINTS)
        tr_tmx_fail(element, "has more than %d objects, or %d points in them; split the map",
                    TR_TILED_MAX_OBJECTS, TR_TILED_MAX_POINTS);
    tr_tiled_object object = {.id = tr_tmx_int(element, "id", 0, INT32_MAX, 0),
                              .name = read.name,
                              .class_name = read.class_name,
                              .layer = layer,
                              .visible = read.visible && layer->visible,
                              .shape = read.cell.tile ? TR_TILED_TILE : read.shape,
                              .rotation = read.rotation,
                              .flips = read.cell.flips,
                              .source = element->source};
    tr_vec2 origin;
    origin.x = tr_tmx_float(element, "x", 0);
    origin.y = tr_tmx_float(element, "y", 0);
    if (loader->forest.failed) return;

    const tr_object_frame frame = tr_object_frame_at(loader->map, &object, origin);
    if (read.cell.tile) {
        const tr_tiled_tile *tile = &loader->tiles.items[read.cell.tile - 1];
        if (!*object.class_name) object.class_name = tile->class_name;
        object.properties = tile->properties;
        tr_place_tile(&frame, tile, loader->anchors.items[read.cell.tile - 1], read.size, &object);
    } else if (read.point_count > 0) {
        tr_vec2 *points =
            tr_arena_copy(loader->kept, read.points, read.point_count, sizeof *points);
        tr_place_points(&frame, points, read.point_count, &object);
    } else {
        tr_place_box(&frame, read.shape == TR_TILED_POINT ? (tr_vec2){0} : read.size, &object);
    }
    if (is_too_long(object.name) || is_too_long(object.class_name))
        tr_tmx_fail(element, "has an object whose name or class is over %d bytes long; shorten it",
                    TR_TILED_MAX_NAME);
    object.properties =
        over(loader, read.properties, over(loader, base->properties, object.properties));
    TR_PUSH(loader->objects, object);
    TR_PUSH(loader->object_tiles, read.cell.tile);
}
