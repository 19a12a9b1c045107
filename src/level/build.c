// Builds a level into a world: the sky, the chunks, and the prefabs that stand on them.
#include "level/site.h"

#include "scene/world.h"

enum { CHUNK = 16 }; // cells to a side

static const tr_sky skies[] = {
    [TR_DAY] = {.sun = {-0.45f, 0.8f, 0.4f},
                .clouds = 0.35f,
                .fog = {30, 95},
                .shadow_distance = 45},
    [TR_DUSK] = {.zenith = TR_RGB(0x5577cf),
                 .horizon = TR_RGB(0xbf9fa6),
                 .ground = TR_RGB(0x565c7c),
                 .sunlight = TR_RGB(0xffd3a6),
                 .sun = {-0.7f, 0.5f, 0.35f},
                 .sun_strength = 0.58f,
                 .ambient = 1.05f,
                 .clouds = 0.25f,
                 .stars = 0.08f,
                 .fog = {28, 95},
                 .shadow_distance = 45},
    [TR_NIGHT] = {.zenith = TR_RGB(0x16214d),
                  .horizon = TR_RGB(0x34466e),
                  .ground = TR_RGB(0x2a3148),
                  .sunlight = TR_RGB(0xa8c0ff),
                  .sun = {0.45f, 0.75f, 0.4f},
                  .sun_strength = 0.28f,
                  .ambient = 3.6f,
                  .stars = 0.7f,
                  .fog = {20, 80},
                  .shadow_distance = 45},
    [TR_DUNGEON] = {.zenith = TR_RGB(0x14151f),
                    .horizon = TR_RGB(0x14151f),
                    .ground = TR_RGB(0x15131a),
                    .sunlight = TR_RGB(0xa4b6f0),
                    .sun = {-0.4f, 0.85f, 0.35f},
                    .sun_strength = 0.22f,
                    .ambient = 46,
                    .fog = {24, 56},
                    .shadow_distance = 36},
};

static float number_or(float number, float usual) { return number > 0 ? number : usual; }

static tr_sky sky_of(const tr_level *level) {
    const tr_sky *usual = &skies[level->lighting];
    tr_sky sky = level->look.sky;
    sky.clouds = number_or(sky.clouds, usual->clouds);
    sky.stars = number_or(sky.stars, usual->stars);
    sky.zenith = tr_color_or(sky.zenith, usual->zenith);
    sky.horizon = tr_color_or(sky.horizon, usual->horizon);
    sky.ground = tr_color_or(sky.ground, usual->ground);
    sky.sunlight = tr_color_or(sky.sunlight, usual->sunlight);
    sky.sun_strength = number_or(sky.sun_strength, usual->sun_strength);
    sky.ambient = number_or(sky.ambient, usual->ambient);
    sky.shadow_distance = number_or(sky.shadow_distance, usual->shadow_distance);
    if (tr_is_zero(sky.sun)) sky.sun = usual->sun;
    if (sky.fog.max == 0) sky.fog = usual->fog;
    return sky;
}

static void add_cell(tr_site *site, int column, int row) {
    const tr_plot *plot = tr_plot_at(&site->plan, column, row);
    if (plot->stuff == TR_NOTHING) return;
    tr_block block = tr_block_at(site, column, row);
    if (plot->stuff == TR_MASONRY) {
        if (plot->cell->form == TR_AS_PILLAR)
            tr_add_pillar(&block);
        else
            tr_add_wall(&block);
        return;
    }
    if (tr_is_wet(plot))
        tr_add_water(&block);
    else
        tr_add_ground(&block);
    for (int side = 0; side < TR_SIDES; side++) {
        if (!block.rims[side].drops) continue;
        if (plot->stuff == TR_PAVING || plot->stuff == TR_FLOORING)
            tr_add_footing(&block, side);
        else if (!tr_is_wet(plot) || tr_plot_beyond(&block, side)->stuff != TR_NOTHING)
            tr_add_rock_face(&block, side);
    }
    if (plot->stuff == TR_SPAN)
        tr_add_bridge(&block);
    else if (plot->stuff == TR_CRAG && plot->cell == &site->plan.land)
        tr_add_boulder(&block);
    else
        tr_add_cover(&block);
}

static void add_chunks(tr_site *site) {
    const tr_tiled_area area = site->plan.area;
    for (int row = area.row; row < area.row + area.rows; row += CHUNK)
        for (int column = area.column; column < area.column + area.columns; column += CHUNK) {
            for (int i = 0; i < CHUNK * CHUNK; i++)
                add_cell(site, column + i % CHUNK, row + i / CHUNK);
            tr_sheets_flush(&site->sheets, site->world);
        }
}

static tr_node stand(tr_world *world, const tr_node_def *prefab, tr_vec3 place, float facing) {
    tr_node_def def = *prefab;
    def.position = tr_add(def.position, place);
    def.rotation.y += facing;
    return tr_node_create(world, &def);
}

// A prefab tagged "wild", such as a tree, is turned, sized, shaded and placed a little differently
// in each cell.
static void add_cell_prefab(const tr_site *site, int number) {
    const tr_level *level = site->level;
    const tr_level_cell *cell = &level->cells[number];
    tr_node_def def = *tr_prefab(site->world, cell->prefab);
    if (def.tag && strcmp(def.tag, "wild") == 0) {
        tr_random random =
            tr_random_at(tr_column_of(level->area, number), tr_row_of(level->area, number));
        def.rotation.y = tr_random_float(&random, 0, 360);
        def.scale = tr_scale(tr_is_zero(def.scale) ? tr_v3(1, 1, 1) : def.scale,
                             tr_random_float(&random, 0.85f, 1.15f));
        if (def.color.a > 0)
            def.color = tr_shaded(def.color, tr_random_float(&random, 0.9f, 1.04f));
        const float stray = 0.16f * tr_min(level->cell_size, 1);
        def.position.x += tr_random_float(&random, -stray, stray);
        def.position.z += tr_random_float(&random, -stray, stray);
    }
    stand(site->world, &def, tr_add(tr_cell_middle(level, number), tr_v3(0, cell->wall_height, 0)),
          0);
}

// Returns whether the tree has a light.
static bool adjust_lights(tr_world *world, tr_node root, const tr_light *wanted) {
    bool found = false;
    for (uint32_t slot = root.slot; slot; slot = tr_nodes_walk(&world->nodes, root.slot, slot)) {
        const tr_node node = tr_node_at(&world->nodes, slot);
        tr_light light = tr_node_light(world, node);
        if (light.range == 0) continue;
        found = true;
        if (wanted->color.a > 0) light.color = wanted->color;
        if (wanted->color.a > 0 && world->nodes.looks[slot].glow > 0)
            tr_node_set_color(world, node, wanted->color);
        if (wanted->range > 0) light.range = wanted->range;
        if (wanted->strength > 0) light.strength = wanted->strength;
        if (wanted->flicker > 0) light.flicker = wanted->flicker;
        if (wanted->halo > 0) light.halo = wanted->halo;
        tr_node_set_light(world, node, &light);
    }
    return found;
}

// A library with no crate or torch gets a box, or a light with nothing to hold it.
static void add_object(tr_world *world, const tr_level_object *object) {
    static const tr_node_def box = {.shape = TR_BOX,
                                    .position = {0, 0.4f, 0},
                                    .size = {0.8f, 0.8f, 0.8f},
                                    .bevel = 0.04f,
                                    .color = TR_RGB(0xb08450),
                                    .texture = "planks"};
    static const tr_node_def glimmer = {.position = {0, 1.8f, 0}, .light = {.range = 8, .halo = 1}};
    const bool is_light = tr_level_object_is(object, "light");
    const tr_node_def *prefab = tr_prefab_find(world, tr_object_prefab(object));
    if (!prefab) prefab = is_light ? &glimmer : &box;
    const tr_node node = stand(world, prefab, object->position, object->facing);
    if (is_light && !adjust_lights(world, node, &object->light))
        adjust_lights(world, stand(world, &glimmer, object->position, 0), &object->light);
}

void tr_level_build(tr_world *world, const tr_level *level, int wall_layer) {
    tr_site site = {.world = world, .level = level};
    tr_plan_make(&site.plan, level);
    site.cover_share = tr_cover_share(&site);
    const tr_sky sky = sky_of(level);
    tr_sky_set(world, &sky);
    tr_site_set_water(&site);
    tr_site_add_weather(&site);
    add_chunks(&site);
    tr_site_add_surroundings(&site);
    tr_site_add_colliders(&site, wall_layer);
    for (int cell = 0; cell < tr_cell_count(level->area); cell++)
        if (level->cells[cell].prefab) add_cell_prefab(&site, cell);
    for (size_t i = 0; i < level->object_count; i++)
        if (tr_object_prefab(&level->objects[i])) add_object(world, &level->objects[i]);
    tr_sheets_free(&site.sheets);
    tr_plan_free(&site.plan);
}
