// Ground cover. The kinds here are a few triangles each, in the mesh of their chunk.
#include "level/site.h"

#include "scene/prefab/prefab.h"
#include "scene/world.h"

// In a level. Past either, all cover is thinned evenly.
#define MOST_PIECES 60000.0f
#define MOST_NODES 20000.0f

#define TUFTS 0.4f // to a cell of grass, whatever else covers it

// One tuft, stone or the like.
typedef struct piece {
    tr_sheet *sheet;
    tr_random *random;
    tr_vec3 root;
    tr_color color, ground;
    float scale;
} piece;

static float roll(const piece *self, float min, float max) {
    return tr_random_float(self->random, min, max);
}
static tr_vec3 heading(float degrees) { return tr_v3(tr_sin(degrees), 0, tr_cos(degrees)); }

typedef struct blade {
    float height, lean, width;
    float widest; // the part of its height at which it is
} blade;

// It leans the way of the angle, and its one face looks up and back. Returns its tip.
static tr_vec3 add_blade(const piece *self, const blade *shape, float angle, tr_color tip_color) {
    const tr_vec3 out = heading(angle);
    const tr_vec3 across = tr_scale(tr_v3(out.z, 0, -out.x), shape->width / 2 * self->scale);
    const tr_vec3 foot = tr_add(self->root, tr_scale(out, 0.03f));
    tr_vec3 tip = tr_add(foot, tr_scale(out, shape->lean * self->scale));
    tip.y += shape->height * self->scale * roll(self, 0.7f, 1.15f);
    const tr_vec3 waist = tr_mix(foot, tip, shape->widest);
    const tr_color color = tr_color_mix(self->ground, tip_color, shape->widest);
    const tr_vertex corners[] = {
        {tr_add(waist, across), color}, {tr_sub(waist, across), color}, {tip, tip_color}};
    const tr_vertex stem[] = {
        {foot, tr_shaded(self->ground, 0.85f)}, corners[1], corners[2], corners[0]};
    tr_sheet_polygon(self->sheet, shape->widest > 0 ? stem : corners, shape->widest > 0 ? 4 : 3);
    return tip;
}

static void add_blades(const piece *self, const blade *shape, int count) {
    const float turn = roll(self, 0, 360);
    for (int i = 0; i < count; i++)
        add_blade(self, shape, turn + 360 * (float)i / (float)count, self->color);
}

static void add_grass(const piece *self) { add_blades(self, &(blade){0.27f, 0.17f, 0.11f, 0}, 4); }
static void add_wheat(const piece *self) {
    add_blades(self, &(blade){0.72f, 0.27f, 0.11f, 0.72f}, 4);
}
static void add_reeds(const piece *self) {
    add_blades(self, &(blade){0.95f, 0.3f, 0.085f, 0.35f}, 5);
}

static void add_disc(const piece *self, tr_vec3 middle, float radius, uint32_t sides,
                     tr_color color) {
    const float turn = roll(self, 0, 360);
    tr_vertex corners[5];
    for (uint32_t i = 0; i < sides; i++) {
        const float reach = sides == 4 && i % 2 ? 0.55f * radius : radius;
        corners[i] =
            (tr_vertex){tr_add(middle, tr_scale(heading(turn + 360 * (float)i / (float)sides),
                                                reach * self->scale)),
                        color};
    }
    tr_sheet_polygon(self->sheet, corners, sides);
}

static void add_flowers(const piece *self) {
    const float turn = roll(self, 0, 360);
    for (int i = 0; i < 2; i++) {
        const tr_vec3 tip =
            add_blade(self, &(blade){0.24f, 0.11f, 0.07f, 0}, turn + 150 * (float)i, self->ground);
        add_disc(self, tip, i ? 0.065f : 0.09f, 5, self->color);
        if (i == 0)
            add_disc(self, tr_add(tip, tr_v3(0, 0.01f, 0)), 0.04f, 3, (tr_color)TR_RGB(0xe8b33c));
    }
}

static void add_leaves(const piece *self) {
    for (int i = 0; i < 2; i++) {
        tr_vec3 at = tr_add(self->root, tr_scale(heading(roll(self, 0, 360)), 0.14f));
        at.y += roll(self, 0.008f, 0.018f);
        add_disc(
            self, at, 0.11f, 4,
            (tr_color){self->color.r, self->color.g * roll(self, 0.75f, 1.15f), self->color.b, 1});
    }
}

static void add_stone(const piece *self, tr_vec3 at, float size, float taper) {
    const float turn = roll(self, 0, 360), length = roll(self, 1, 1.5f);
    at.y -= 0.01f;
    tr_sheet_cuboid(self->sheet,
                    &(tr_cuboid){at, tr_scale(tr_v3(length, 0.55f, 1), size * self->scale), taper,
                                 turn, self->color});
}

static void add_pebbles(const piece *self) { add_stone(self, self->root, 0.13f, 0.45f); }

static void add_rubble(const piece *self) {
    add_stone(self, self->root, 0.21f, 0.22f);
    add_stone(self, tr_add(self->root, tr_scale(heading(roll(self, 0, 360)), 0.24f)), 0.1f, 0.35f);
}

enum { GRASS, FLOWERS };
const char *const tr_cover_names[] = {"grass", "flowers", "pebbles", "wheat",
                                      "reeds", "leaves",  "rubble",  NULL};
static const struct {
    void (*add)(const piece *self);
    float density;
    tr_color color; // by default; with none, a lighter shade of the ground's
} kinds[] = {{add_grass, 2.5f, {0, 0, 0, 0}},       {add_flowers, 1, TR_RGB(0xf6efd9)},
             {add_pebbles, 0.7f, TR_RGB(0xb3aca0)}, {add_wheat, 5, TR_RGB(0xf2cf6b)},
             {add_reeds, 1.5f, TR_RGB(0x8fae62)},   {add_leaves, 1.2f, TR_RGB(0xdd8a3a)},
             {add_rubble, 0.4f, {0, 0, 0, 0}}};

int tr_cover_kind(const char *name) {
    for (int kind = 0; tr_cover_names[kind]; kind++)
        if (strcmp(name, tr_cover_names[kind]) == 0) return kind;
    return -1;
}

static float density_of(const tr_cover *cover) {
    if (!cover->name || cover->density > 0) return cover->density;
    const int kind = tr_cover_kind(cover->name);
    return kind < 0 ? 0.25f : kinds[kind].density;
}

static bool is_grassy(const tr_plot *plot) {
    return plot->stuff <= TR_CRAG && tr_same_texture(plot->cell->texture, "grass");
}

float tr_cover_share(const tr_site *site) {
    float pieces = 0, nodes = 0;
    for (int i = 0; i < tr_cell_count(site->plan.area); i++) {
        const tr_plot *plot = &site->plan.plots[i];
        const tr_cover *cover = &plot->cell->cover;
        if (plot->away > site->plan.apron) continue;
        if (is_grassy(plot)) pieces += TUFTS;
        if (!cover->name) continue;
        if (tr_cover_kind(cover->name) >= 0)
            pieces += density_of(cover);
        else
            nodes += density_of(cover) *
                     (float)tr_prefabs_tree(site->world->def.prefabs, cover->name)->nodes;
    }
    return 1 / tr_max(1, tr_max(pieces / MOST_PIECES, nodes / MOST_NODES));
}

void tr_plant(tr_world *world, const char *name, tr_vec3 at, tr_color color, tr_random *random) {
    const tr_tree *tree = tr_prefabs_tree(world->def.prefabs, name);
    if (!tree || tr_node_count(world) + tree->nodes > TR_FULL_WORLD * 3 / 4)
        return; // the rest is the game's
    const tr_node_def *prefab = &tree->def;
    tr_node_def def = {.prefab = prefab, .position = tr_add(at, prefab->position)};
    def.rotation.y = tr_random_float(random, 0, 360);
    def.scale = tr_scale(tr_is_zero(prefab->scale) ? tr_v3(1, 1, 1) : prefab->scale,
                         tr_random_float(random, 0.7f, 1.1f));
    color = tr_color_or(color, prefab->color);
    if (color.a > 0) def.color = tr_shaded(color, tr_random_float(random, 0.82f, 1.05f));
    tr_node_create(world, &def);
}

static void strew(tr_block *block, const tr_cover *cover, float density) {
    tr_site *site = block->site;
    const float out = (float)block->plot->away / (float)site->plan.apron;
    const int count = (int)(density * site->cover_share * (1 - out * out) +
                            tr_random_float(&block->random, 0, 1));
    if (count == 0) return;
    const int kind = tr_cover_kind(cover->name);
    piece one = {.sheet = tr_sheet_for(&site->sheets, NULL, TR_LYING), .random = &block->random};
    one.ground = tr_is_wet(block->plot) ? (tr_color)TR_RGB(0x4d6b45) : tr_ground_color(block, 0);
    for (int i = 0; i < count; i++) {
        // Each has a strip of the cell to itself, which leaves no bald patches in a dense crop.
        const float x = ((float)i + roll(&one, 0.05f, 0.95f)) / (float)count;
        one.root = tr_block_point(block, x, roll(&one, 0.05f, 0.95f));
        if (kind < 0) {
            tr_plant(site->world, cover->name, one.root, cover->color, &block->random);
            continue;
        }
        one.color =
            tr_color_or(cover->color, tr_color_or(kinds[kind].color, tr_shaded(one.ground, 1.24f)));
        one.color = tr_shaded(one.color, roll(&one, 0.88f, 1.06f));
        one.scale = roll(&one, 0.75f, 1.25f);
        kinds[kind].add(&one);
    }
}

// Grass grows in drifts, and where it has no other cover some of those are in flower.
void tr_add_cover(tr_block *block) {
    static const tr_color petals[] = {TR_RGB(0xf6efd9), TR_RGB(0xf2cd5c), TR_RGB(0xe9a6bb)};
    const tr_cover *cover = &block->cell->cover;
    if (cover->name) strew(block, cover, density_of(cover));
    if (!is_grassy(block->plot)) return;
    const tr_vec3 at = block->corners[0];
    const float drift = tr_noise(5, at.x / 4, at.z / 4);
    strew(block, &(tr_cover){.name = tr_cover_names[GRASS]}, TUFTS * tr_max(1 - 3 * drift, 0.2f));
    if (cover->name || drift < 0.35f || block->cell->color.g < block->cell->color.r) return;
    const tr_color color = petals[tr_random_index(&block->random, TR_COUNT(petals))];
    strew(block, &(tr_cover){tr_cover_names[FLOWERS], .color = color}, TUFTS);
}
