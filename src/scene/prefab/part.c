// The keys of a node in a prefab file, and the rules between them.
#include "scene/prefab/prefab.h"

#include "asset/image/pattern.h"
#include "asset/record/field.h"
#include "asset/record/syntax.h"

enum { FAR = 100000 }; // metres or degrees

// In the order of tr_shape.
static const char *const shapes[] = {"none",  "box",   "sphere", "cylinder",  "cone", "capsule",
                                     "plane", "torus", "lathe",  "extrusion", NULL};
static const char *const collider_shapes[] = {"none", "box",     "sphere", "cylinder",
                                              "",     "capsule", NULL};
static const char *const origins[] = {"file", "bottom", "center", NULL};
static const char *const mirrors[] = {"none", "x", NULL};

static bool is_flat(tr_vec3 v) { return v.x == 0 || v.y == 0 || v.z == 0; }

static bool check_collider(const void *values, tr_error *error) {
    const tr_collider *collider = values;
    const bool detailed =
        !tr_is_zero(collider->size) || !tr_is_zero(collider->center) || collider->trigger;
    if (!collider->shape && detailed)
        return tr_fail(error, "a collider of shape none has no other keys; remove them");
    return tr_is_zero(collider->size) || !is_flat(collider->size) ||
           tr_fail(error, "a collider cannot be flat; give it some size along each axis");
}

static const tr_field collider_fields[] = {
    TR_FIELD(tr_collider, shape, "what is hit", .names = collider_shapes, .required = true),
    TR_FIELD(tr_collider, size, "metres across", .max = FAR, .uniform = true,
             .if_zero = "for no collider, write {shape: none}"),
    TR_FIELD(tr_collider, center, "from the node's origin", .min = -FAR, .max = FAR),
    TR_FIELD(tr_collider, trigger, "reports what enters it, and stops nothing"),
};
static const tr_record collider_record =
    TR_RECORD(tr_collider, collider_fields, .check = check_collider);

static const tr_field light_fields[] = {
    TR_FIELD(tr_light, color, "a flame's, if it is left out"),
    TR_FIELD(tr_light, range, "metres at which it has faded to nothing", .min = 0.01, .max = 1000,
             .fallback = "8"),
    TR_FIELD(tr_light, strength, "1 is a torch", .min = 0.001, .max = 100, .fallback = "1"),
    TR_FIELD(tr_light, flicker, "the part of its strength by which it wavers", .max = 1),
    TR_FIELD(tr_light, halo, "metres across the soft glow round it", .max = 100),
};
static const tr_record light_record = TR_RECORD(tr_light, light_fields);

static bool check_repeat(const void *values, tr_error *error) {
    const tr_repeat *repeat = values;
    return !tr_is_zero(repeat->offset) || !tr_is_zero(repeat->turn) ||
           tr_fail(error, "the repeats would all lie in one place; give an offset or a turn");
}

static const tr_field repeat_fields[] = {
    TR_FIELD(tr_repeat, count, "how many in all", .min = 1, .max = TR_MAX_PREFAB_NODES,
             .required = true),
    TR_FIELD(tr_repeat, offset, "from each to the next", .min = -FAR, .max = FAR),
    TR_FIELD(tr_repeat, turn, "degrees from each to the next, about the parent's origin",
             .min = -360, .max = 360),
};
static const tr_record repeat_record = TR_RECORD(tr_repeat, repeat_fields, .check = check_repeat);

static const char hide_it[] = "to hide a node, write 'hidden: true'";

static const tr_field part_fields[] = {
    TR_FIELD(tr_part, prefab, "another prefab to start from"),
    TR_FIELD(tr_node_def, name, "what tr_node_find looks for"),
    TR_FIELD(tr_node_def, tag, "a label that many nodes can share"),
    TR_FIELD(tr_node_def, layer, "for the masks of rays", .max = TR_LAYER_COUNT - 1),
    TR_FIELD(tr_node_def, position, "metres from the parent", .min = -FAR, .max = FAR),
    TR_FIELD(tr_node_def, rotation, "degrees about x, y and z", .min = -FAR, .max = FAR),
    TR_FIELD(tr_node_def, scale, "of the node and its children", .max = FAR, .uniform = true,
             .if_zero = hide_it),
    TR_FIELD(tr_node_def, shape, "what is drawn", .names = shapes),
    TR_FIELD(tr_node_def, size, "of the shape alone", .max = FAR, .uniform = true,
             .if_zero = hide_it),
    TR_FIELD(tr_node_def, bevel, "metres cut from hard edges", .max = FAR),
    TR_FIELD(tr_node_def, taper, "how much narrower the top is", .min = -10, .max = 1),
    TR_FIELD(tr_node_def, sides, "of a round shape", .min = 3, .max = TR_MAX_SIDES),
    TR_FIELD(tr_node_def, faceted, "shades each face flat"),
    TR_LIST(tr_node_def, outline, outline_count, "the points of a lathe or an extrusion",
            .min = -FAR, .max = FAR, .min_count = 2, .max_count = TR_MAX_OUTLINE),
    TR_FIELD(tr_node_def, color, "passes to children that have none"),
    TR_FIELD(tr_node_def, texture, "a generated pattern, or an image in the content folder"),
    TR_FIELD(tr_node_def, texture_size, "metres that one repeat covers", .max = FAR),
    TR_FIELD(tr_node_def, gloss, "0 is matt, 1 polished", .max = 1),
    TR_FIELD(tr_node_def, glow, "1 shows the full colour in the dark", .max = 100),
    TR_FIELD(tr_node_def, opacity, "multiplies the children's", .max = 1, .if_zero = hide_it),
    TR_FIELD(tr_node_def, sway, "degrees that it and its children lean in the wind", .max = 45),
    TR_FIELD(tr_node_def, no_shadow, "casts none"),
    TR_FIELD(tr_node_def, hidden, "neither it nor its children are drawn"),
    TR_FIELD(tr_node_def, light, "shines from its origin", .record = &light_record),
    TR_FIELD(tr_node_def, collider, "what rays and bodies hit", .record = &collider_record),
    TR_FIELD(tr_node_def, pickable, "fits a collider to the shape or model"),
    TR_FIELD(tr_part, model, "a .gltf, .glb, .fbx or .obj file in the content folder"),
    TR_FIELD(tr_part, height, "metres to which the model is scaled", .max = FAR),
    TR_FIELD(tr_part, turn, "degrees that bring the model's front to +z", .min = -360, .max = 360),
    TR_FIELD(tr_part, origin, "where the model's origin is put", .names = origins),
    TR_LIST(tr_part, hide, hide_count, "names of the model's nodes", .lone = true),
    TR_FIELD_IN(tr_part, motions, tr_motions_syntax, "second names for the model's clips"),
    TR_FIELD(tr_node_def, joint, "the node of its parent's model that holds it"),
    TR_LIST(tr_part, children, child_count, "added after the prefab's", .record = &tr_part_record),
    TR_FIELD(tr_part, mirror, "adds a child's mirror image", .names = mirrors),
    TR_FIELD(tr_part, repeat, "makes a row or a ring of a child", .record = &repeat_record),
};
const tr_record tr_part_record = TR_RECORD(tr_part, part_fields);

enum {
    ANY_SHAPE = (1 << TR_SHAPE_COUNT) - (1 << TR_BOX),
    FITTED = 1 << TR_SHAPE_COUNT, // `pickable` gives a collider of its size, shape or no shape
    MODELLED = FITTED << 1,
    SURFACED = ANY_SHAPE | MODELLED,
    OUTLINED = 1 << TR_LATHE | 1 << TR_EXTRUSION,
    TAPERED = 1 << TR_BOX | 1 << TR_CYLINDER,
    HARD_EDGED = TAPERED | 1 << TR_CONE | OUTLINED,
    ROUND = 1 << TR_SPHERE | 1 << TR_CYLINDER | 1 << TR_CONE | 1 << TR_CAPSULE | 1 << TR_TORUS |
            1 << TR_LATHE,
};

// The keys that only some shapes use.
static const struct {
    const char *key;
    int shapes;
} shape_keys[] = {
    {"size", ANY_SHAPE | FITTED}, {"bevel", HARD_EDGED},
    {"taper", TAPERED},           {"sides", ROUND},
    {"faceted", ANY_SHAPE},       {"outline", OUTLINED},
    {"gloss", SURFACED},          {"glow", SURFACED},
    {"no_shadow", SURFACED},      {"texture", SURFACED},
    {"texture_size", ANY_SHAPE},
};

static const tr_field *field_of(const char *key) {
    tr_error unused;
    return tr_record_field(&tr_part_record, key, &unused);
}

static int line_of(const tr_yaml *written, const char *key) {
    const tr_yaml *value = tr_yaml_get(written, key);
    return value ? value->line : written->line;
}

// What the shape cannot use is a fault if it is written here, and dropped if it is inherited.
static bool fit_to_shape(tr_source source, const tr_yaml *written, tr_node_def *def) {
    int own = 1 << def->shape;
    if (def->model.file)
        own |= MODELLED;
    else if (def->pickable && !def->collider.shape)
        own |= FITTED;
    for (size_t i = 0; i < TR_COUNT(shape_keys); i++) {
        if (shape_keys[i].shapes & own) continue;
        const tr_field *field = field_of(shape_keys[i].key);
        const tr_yaml *value = tr_yaml_get(written, field->key);
        if (value && !tr_field_is_zero(field, def)) {
            tr_guess fitting = {.word = ""};
            for (int shape = 0; shapes[shape]; shape++)
                if (shape_keys[i].shapes & 1 << shape) tr_guess_offer(&fitting, shapes[shape]);
            return tr_fault(source, value->line,
                            "'%s' does nothing on a node of shape %s; remove it, or use one of the "
                            "shapes %s",
                            field->key, shapes[def->shape], fitting.known.text);
        }
        tr_field_clear(field, def);
    }
    return true;
}

static bool check_outline(tr_source source, const tr_yaml *written, const tr_node_def *def) {
    if (!(OUTLINED & 1 << def->shape)) return true;
    const size_t fewest = def->shape == TR_LATHE ? 2 : 3;
    const int line = line_of(written, "outline");
    if (def->outline_count < fewest)
        return tr_fault(source, line,
                        "the %s has too few points; give it an 'outline' of %zu or more",
                        shapes[def->shape], fewest);
    for (size_t i = 0; def->shape == TR_LATHE && i < def->outline_count; i++)
        if (def->outline[i].x < 0)
            return tr_fault(source, line,
                            "point %zu of the lathe has a radius below 0; write [radius, y]",
                            i + 1);
    return true;
}

static bool check_extent(tr_source source, const tr_yaml *written, const tr_node_def *def) {
    tr_vec3 size = def->size;
    if (def->shape == TR_PLANE) size.y = 1;
    if (!tr_is_zero(def->size) && is_flat(size))
        return tr_fault(source, line_of(written, "size"),
                        "'size' squashes the shape flat; make each part above 0");
    if (!tr_is_zero(def->scale) && is_flat(def->scale))
        return tr_fault(source, line_of(written, "scale"),
                        "'scale' squashes the node flat; make each part above 0");
    return true;
}

static bool check_texture(const tr_reader *reader, const tr_yaml *written, tr_node_def *def) {
    const int line = line_of(written, "texture");
    if (!def->texture || !*def->texture) {
        if (def->texture_size == 0 || !tr_yaml_get(written, "texture_size")) return true;
        return tr_fault(reader->source, line_of(written, "texture_size"),
                        "'texture_size' does nothing without a 'texture'; add one, or remove it");
    }
    if (!tr_yaml_get(written, "texture")) return true;
    if (tr_texture_is_file(def->texture)) return tr_read_image(reader, line, def->texture);
    tr_guess guess = {.word = def->texture};
    for (const char *const *name = tr_pattern_names; *name; name++) tr_guess_offer(&guess, *name);
    if (guess.distance == 0) {
        def->texture = guess.nearest; // in the pattern's own letter case
        return true;
    }
    return tr_fault(reader->source, line,
                    "the texture %s is neither a pattern nor a file's name with a '.'; %s",
                    tr_quoted(def->texture).text, tr_guess_remedy(&guess).text);
}

static bool check_pickable(tr_source source, const tr_yaml *written, const tr_node_def *def) {
    const tr_yaml *pickable = tr_yaml_get(written, "pickable");
    return !pickable || def->pickable || !def->collider.shape ||
           tr_fault(source, pickable->line,
                    "a node with a collider is always pickable; write 'collider: {shape: none}'");
}

bool tr_part_apply(const tr_reader *reader, const tr_part *part, const tr_yaml *written,
                   tr_node_def *def) {
    for (uint32_t i = 0; i < written->count; i++) {
        const tr_field *field = field_of(written->items[i].key);
        if (field->offset < sizeof *def) tr_field_copy(field, def, &part->def);
    }
    const tr_source source = reader->source;
    return fit_to_shape(source, written, def) && check_outline(source, written, def) &&
           check_extent(source, written, def) && check_texture(reader, written, def) &&
           check_pickable(source, written, def);
}
