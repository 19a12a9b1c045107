// Finds a pixel that hits a node by trying pixels, just as a click would.
#include "scene/pick/pointer.h"

#include "scene/pick/sight.h"

enum { FINEST_GRID = 32 }; // tries across each collider's outline

typedef struct search {
    tr_sight sight;
    const tr_aimer *aimer;
    uint32_t target;
    tr_vec2 pixel; // the last one tried
} search;

typedef struct area {
    tr_vec2 low, high;
} area;

static uint32_t slot_at(const search *self, tr_vec2 pixel) {
    const tr_aimer *aimer = self->aimer;
    const uint64_t key = (uint64_t)pixel.y << 32 | (uint64_t)pixel.x;
    const uint32_t known = aimer->struck ? tr_map_get(aimer->struck, key) : 0;
    if (known) return known - 1;
    const bool covered = aimer->covered && aimer->covered(aimer->data, pixel);
    const uint32_t slot =
        covered ? 0 : tr_sight_pick(&self->sight, tr_view_ray(aimer->view, pixel)).node.slot;
    if (aimer->struck) tr_map_set(aimer->struck, key, slot + 1);
    return slot;
}

static bool try_pixel(search *self, float x, float y) {
    const tr_vec2 pixel = {floorf(x + 0.5f), floorf(y + 0.5f)}, size = self->aimer->view->size;
    if (!(pixel.x >= 0 && pixel.x < size.x && pixel.y >= 0 && pixel.y < size.y)) return false;
    self->pixel = pixel;
    return tr_slot_within(&self->sight.world->nodes, slot_at(self, pixel), self->target);
}

static bool try_center(search *self, const tr_solid *solid) {
    tr_vec2 pixel;
    return tr_view_project(self->aimer->view, solid->space.origin, &pixel) &&
           try_pixel(self, pixel.x, pixel.y);
}

// The part of the screen in which the solid could be hit; inside out if there is none.
static area outline_of(const search *self, const tr_solid *solid) {
    const tr_view *view = self->aimer->view;
    const area screen = {{0, 0}, {view->size.x - 1, view->size.y - 1}};
    area box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    int behind = 0;
    for (int corner = 0; corner < 8; corner++) {
        const tr_vec3 local = {corner & 1 ? 1 : -1, (corner & 2 ? 1 : -1) * (1 + solid->stem),
                               corner & 4 ? 1 : -1};
        tr_vec2 pixel = {NAN, NAN};
        tr_view_project(view, tr_matrix_point(&solid->space, local), &pixel);
        behind += isnan(pixel.x) != 0;
        box = (area){{tr_min(pixel.x, box.low.x), tr_min(pixel.y, box.low.y)},
                     {tr_max(pixel.x, box.high.x), tr_max(pixel.y, box.high.y)}};
    }
    if (behind > 0 && behind < 8) return screen;
    const float margin = self->sight.margin / view->slope.y * view->size.y / 2;
    return (area){
        {tr_max(box.low.x - margin, 0), tr_max(box.low.y - margin, 0)},
        {tr_min(box.high.x + margin, screen.high.x), tr_min(box.high.y + margin, screen.high.y)}};
}

// Coarse grids come first, so the pixel tends to lie well inside the largest part that shows.
static bool try_outline(search *self, const tr_solid *solid) {
    const area box = outline_of(self, solid);
    const tr_vec2 size = {box.high.x - box.low.x + 1, box.high.y - box.low.y + 1};
    if (!(size.x > 0 && size.y > 0)) return false;
    for (int grid = 1; grid <= FINEST_GRID; grid *= 2) {
        const int columns = (int)tr_min((float)grid, size.x + 1);
        const int rows = (int)tr_min((float)grid, size.y + 1);
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++) {
                const float across = ((float)column + 0.5f) / (float)columns;
                const float down = ((float)row + 0.5f) / (float)rows;
                if (try_pixel(self, box.low.x - 0.5f + across * size.x,
                              box.low.y - 0.5f + down * size.y))
                    return true;
            }
        if (columns < grid && rows < grid) break;
    }
    return false;
}

static bool try_each_collider(search *self, bool (*attempt)(search *, const tr_solid *)) {
    const tr_nodes *nodes = &self->sight.world->nodes;
    tr_solid solid;
    for (uint32_t slot = self->target; slot; slot = tr_nodes_walk(nodes, self->target, slot))
        if (tr_sight_solid(&self->sight, slot, &solid) && attempt(self, &solid)) return true;
    return false;
}

bool tr_aimer_find(const tr_aimer *aimer, tr_node node, tr_vec2 *pixel) {
    const tr_pointer_def def = tr_pointer_get(aimer->world);
    search self = {.sight = tr_sight_at(aimer->world, &def, 1),
                   .aimer = aimer,
                   .target = tr_slot_of(&aimer->world->nodes, node)};
    if (!try_each_collider(&self, try_center) && !try_each_collider(&self, try_outline))
        return false;
    *pixel = self.pixel;
    return true;
}

bool tr_aim(tr_world *world, const tr_view *view, tr_node node, tr_vec2 *pixel) {
    return tr_aimer_find(&(tr_aimer){.world = world, .view = view}, node, pixel);
}
