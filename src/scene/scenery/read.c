#include "scene/prefab/prefab.h"
#include "scene/scenery/terrain.h"

enum { FAR = 10000, MAX_ITEMS = 64, MAX_COPIES = 10000 };

#define PLACE .min = -FAR, .max = FAR
#define LENGTH .min = 0.01, .max = FAR

static const tr_field area_fields[] = {
    TR_LIST(tr_area, at, at_count, "one [x, z], or several along a line", PLACE, .required = true,
            .min_count = 1, .max_count = MAX_ITEMS),
    TR_FIELD(tr_area, radius, "metres around that", .max = FAR),
};
static const tr_record area_record = TR_RECORD(tr_area, area_fields);

static const tr_field landform_fields[] = {
    TR_FIELD(tr_landform, area, "what it covers", .record = &area_record, .required = true),
    TR_FIELD(tr_landform, height, "the y of the ground there", PLACE),
    TR_FIELD(tr_landform, fade, "metres to the ground around", LENGTH, .fallback = "10"),
    TR_FIELD(tr_landform, rough, "metres of crags", .max = FAR),
    TR_FIELD(tr_landform, peak, "rises to a point or a ridge"),
};
static const tr_record landform_record = TR_RECORD(tr_landform, landform_fields);

static const tr_field paint_fields[] = {
    TR_FIELD(tr_paint, color, "of the ground", .required = true),
    TR_FIELD(tr_paint, area, "only here", .record = &area_record),
    TR_FIELD(tr_paint, height, "only between these heights", PLACE),
    TR_FIELD(tr_paint, slope, "only between these degrees of slope", .max = 90),
    TR_FIELD(tr_paint, patches, "only in patches this wide", LENGTH),
    TR_FIELD(tr_paint, stripes, "only in stripes this wide", LENGTH),
};
static const tr_record paint_record = TR_RECORD(tr_paint, paint_fields);

static bool check_terrain(const void *values, tr_error *error) {
    return tr_terrain_fits(values) ||
           tr_fail(error, "the terrain has over %d facets; raise 'facet', or shrink the focus",
                   TR_MAX_TERRAIN_FACETS);
}

static const tr_field terrain_fields[] = {
    TR_FIELD(tr_terrain, reach, "metres each way", .min = 1, .max = FAR, .fallback = "512"),
    TR_FIELD(tr_terrain, focus, "where facets are smallest", .record = &area_record,
             .fallback = "{at: [[0, 0]], radius: 20}"),
    TR_FIELD(tr_terrain, facet, "the longest edge there", .min = 0.1, .max = FAR, .fallback = "2"),
    TR_FIELD(tr_terrain, hills, "metres that it rolls up and down", .max = FAR),
    TR_FIELD(tr_terrain, hill_size, "metres from hill to dale", LENGTH, .fallback = "40"),
    TR_FIELD(tr_terrain, color, "where there is no paint", .fallback = "#86b049"),
    TR_FIELD(tr_terrain, mottle, "how much facets differ", .max = 1, .fallback = "0.04"),
    TR_LIST(tr_terrain, landforms, landform_count, "hills, hollows and level places",
            .record = &landform_record, .max_count = MAX_ITEMS),
    TR_LIST(tr_terrain, paints, paint_count, "from the bottom coat up", .record = &paint_record,
            .max_count = MAX_ITEMS),
};
static const tr_record terrain_record =
    TR_RECORD(tr_terrain, terrain_fields, .check = check_terrain);

static const tr_field water_fields[] = {
    TR_FIELD(tr_water, level, "the y of its surface", PLACE, .required = true),
    TR_FIELD(tr_water, shallow, "its colour at the bank", .fallback = "#62cfc8"),
    TR_FIELD(tr_water, deep, "its colour where it is deep", .fallback = "#2a83bd"),
    TR_FIELD(tr_water, foam, "the colour of foam and ripples", .fallback = "#f2fcff"),
    TR_FIELD(tr_water, depth, "metres at which it is deep", LENGTH, .fallback = "1.5"),
    TR_FIELD(tr_water, foam_width, "metres of foam at the bank", LENGTH, .fallback = "0.4"),
    TR_FIELD(tr_water, waves, "metres that troughs dip", .max = 10, .fallback = "0.05"),
    TR_FIELD(tr_water, ripples, "metres between ripples", LENGTH, .fallback = "1.2"),
    TR_FIELD(tr_water, flow, "metres a second, in x and z", .min = -100, .max = 100),
};
static const tr_record water_record = TR_RECORD(tr_water, water_fields);

static const tr_field prop_fields[] = {
    TR_FIELD(tr_prop, prefab, "what stands there", .required = true),
    TR_FIELD(tr_prop, at, "x and z", PLACE, .required = true),
    TR_FIELD(tr_prop, lift, "metres above the ground", PLACE),
    TR_FIELD(tr_prop, turn, "degrees about y", PLACE),
    TR_FIELD(tr_prop, scale, "multiplies the prefab's", LENGTH, .fallback = "1"),
    TR_FIELD(tr_prop, color, "for the parts that have none"),
    TR_FIELD(tr_prop, count, "how many in a row", .min = 1, .max = MAX_COPIES, .fallback = "1"),
    TR_FIELD(tr_prop, step, "x and z from each to the next", PLACE),
};
static const tr_record prop_record = TR_RECORD(tr_prop, prop_fields);

static bool check_scatter(const void *values, tr_error *error) {
    return ((const tr_scatter *)values)->area.radius > 0 ||
           tr_fail(error, "the scatter's area has no room; give it a 'radius'");
}

static const tr_field scatter_fields[] = {
    TR_FIELD(tr_scatter, prefab, "what is scattered", .required = true),
    TR_FIELD(tr_scatter, count, "how many", .min = 1, .max = MAX_COPIES, .required = true),
    TR_FIELD(tr_scatter, area, "where", .record = &area_record, .required = true),
    TR_LIST(tr_scatter, avoid, avoid_count, "where not", .record = &area_record,
            .max_count = MAX_ITEMS),
    TR_FIELD(tr_scatter, height, "only on ground between these heights", PLACE),
    TR_FIELD(tr_scatter, scale, "multiplies the prefab's", LENGTH, .fallback = "1"),
    TR_LIST(tr_scatter, colors, color_count, "for the parts that have none"),
};
static const tr_record scatter_record =
    TR_RECORD(tr_scatter, scatter_fields, .check = check_scatter);

static const tr_field scenery_fields[] = {
    TR_FIELD(tr_scenery, seed, "for the hills, patches and scatters"),
    TR_FIELD(tr_scenery, sky, "and its light", .record = &tr_sky_record),
    TR_FIELD(tr_scenery, terrain, "the ground", .record = &terrain_record),
    TR_FIELD(tr_scenery, water, "over the low ground", .record = &water_record,
             .fallback = "{level: -10000}"),
    TR_LIST(tr_scenery, props, prop_count, "placed prefabs", .record = &prop_record),
    TR_LIST(tr_scenery, scatters, scatter_count, "strewn prefabs", .record = &scatter_record),
};
const tr_record tr_scenery_record = TR_RECORD(tr_scenery, scenery_fields);

typedef struct census {
    tr_source source;
    const tr_prefabs *prefabs;
    size_t nodes;
} census;

// `written` is the prop or scatter as the file has it.
static bool count_copies(census *total, const tr_yaml *written, int copies) {
    const tr_yaml *name = tr_yaml_get(written, "prefab");
    const tr_tree *tree = tr_prefabs_tree(total->prefabs, name->text);
    if (!tree)
        return tr_fault(total->source, name->line, "%s",
                        tr_prefabs_lack(total->prefabs, name->text).text);
    total->nodes += tree->nodes * (size_t)copies;
    return total->nodes <= TR_MAX_SCENERY_NODES ||
           tr_fault(total->source, written->line,
                    "this brings the scenery past %d nodes; use fewer or simpler prefabs",
                    TR_MAX_SCENERY_NODES);
}

static bool check_prefabs(census total, const tr_yaml *map, const tr_scenery *scenery) {
    const tr_yaml *props = tr_yaml_get(map, "props"), *scatters = tr_yaml_get(map, "scatters");
    for (size_t i = 0; i < scenery->prop_count; i++)
        if (!count_copies(&total, &props->items[i], scenery->props[i].count)) return false;
    for (size_t i = 0; i < scenery->scatter_count; i++)
        if (!count_copies(&total, &scatters->items[i], scenery->scatters[i].count)) return false;
    return true;
}

bool tr_scenery_read(tr_content *content, const char *name, const tr_prefabs *prefabs,
                     tr_scenery *scenery, tr_error *error) {
    tr_reader reader = {.source.error = error, .content = content, .storage = &content->storage};
    tr_arena tree = {0};
    tr_yaml map;
    tr_scenery draft;
    const bool read = tr_file_load(&reader, name, 1, &tree, &map) &&
                      tr_read_record(&reader, &map, name, &tr_scenery_record, &draft) &&
                      check_prefabs((census){reader.source, prefabs, 0}, &map, &draft);
    if (read) *scenery = draft;
    tr_arena_free(&tree);
    return read;
}
