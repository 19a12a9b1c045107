// The lines over the world: colliders, the nav, agents' paths, and the selected node's axes.
#include "app/inspector/inspection.h"

#include "nav/grid.h"
#include "nav/walkers.h"
#include "scene/pick/solid.h"
#include "scene/pose.h"

enum { MOST_MARKS = 40000, RING_SIDES = 20, NAV_REACH = 28, MOST_NAVS = 8 };

typedef struct pen {
    tr_inspection *inspection;
    tr_color color;
    float width; // pixels at 720 lines
} pen;

static float depth_of(const tr_view *view, tr_vec3 point) {
    return tr_dot(tr_sub(point, view->eye), view->forward);
}

// Moves `end` along the line to where it comes before the eye.
static tr_vec3 in_front(const tr_view *view, tr_vec3 end, tr_vec3 other) {
    const float depth = depth_of(view, end), least = 2 * view->near;
    return depth >= least ? end
                          : tr_mix(end, other, (least - depth) / (depth_of(view, other) - depth));
}

static void line(const pen *self, tr_vec3 from, tr_vec3 to) {
    const tr_view *view = &self->inspection->outlook.view;
    if (self->inspection->marks.count >= MOST_MARKS ||
        tr_max(depth_of(view, from), depth_of(view, to)) <= 2 * view->near)
        return;
    tr_vec2 a = {0}, b = {0};
    tr_view_project(view, in_front(view, from, to), &a);
    tr_view_project(view, in_front(view, to, from), &b);
    if (tr_max(a.x, b.x) < 0 || tr_max(a.y, b.y) < 0 || tr_min(a.x, b.x) > view->size.x ||
        tr_min(a.y, b.y) > view->size.y)
        return;
    const float width = self->width * tr_max(view->size.y / 720, 0.75f);
    if (self->color.a == 1) // an edge keeps it clear of a bright scene
        TR_PUSH(self->inspection->marks,
                tr_quad_between(a, b, width + 1.6f, (tr_color){.a = 0.4f}));
    TR_PUSH(self->inspection->marks, tr_quad_between(a, b, width, self->color));
}

// Of the ellipse through `center + a` and `center + b`, from the first on.
static void arc(const pen *self, tr_vec3 center, tr_vec3 a, tr_vec3 b, int sides) {
    tr_vec3 last = tr_add(center, a);
    for (int i = 1; i <= sides; i++) {
        const float angle = 360.0f * (float)i / RING_SIDES;
        const tr_vec3 next =
            tr_add(center, tr_add(tr_scale(a, tr_cos(angle)), tr_scale(b, tr_sin(angle))));
        line(self, last, next);
        last = next;
    }
}

static void box(const pen *self, const tr_matrix *space) {
    for (int corner = 0; corner < 8; corner++) {
        const tr_vec3 at = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1};
        const tr_vec3 from = tr_matrix_point(space, at), axes[] = {space->x, space->y, space->z};
        for (int axis = 0; axis < 3; axis++)
            if (!(corner >> axis & 1)) line(self, from, tr_add(from, tr_scale(axes[axis], 2)));
    }
}

// A sphere is a capsule with no stem, and a cylinder one with no caps.
static void round_solid(const pen *self, const tr_solid *solid) {
    const tr_matrix *space = &solid->space;
    const bool capped = solid->shape != TR_CYLINDER;
    const tr_vec3 stem = tr_scale(space->y, capped ? solid->stem : 1);
    const tr_vec3 top = tr_add(space->origin, stem), bottom = tr_sub(space->origin, stem);
    const tr_vec3 sides[] = {space->x, space->z};
    arc(self, top, space->x, space->z, RING_SIDES);
    if (!tr_is_zero(stem)) arc(self, bottom, space->x, space->z, RING_SIDES);
    for (int i = 0; i < 2; i++) {
        line(self, tr_add(top, sides[i]), tr_add(bottom, sides[i]));
        line(self, tr_sub(top, sides[i]), tr_sub(bottom, sides[i]));
        if (!capped) continue;
        arc(self, top, sides[i], space->y, RING_SIDES / 2);
        arc(self, bottom, sides[i], tr_scale(space->y, -1), RING_SIDES / 2);
    }
}

static void collider(tr_inspection *self, tr_node node, float width) {
    const tr_collider own = tr_collider_get(self->world, node);
    if (!own.shape) return;
    const tr_matrix matrix = tr_pose_at(&self->world->nodes, node.slot, self->outlook.moment);
    const tr_solid solid = tr_solid_of(&own, &matrix);
    const tr_view *view = &self->outlook.view;
    const tr_vec3 off = tr_sub(solid.space.origin, view->eye);
    const float reach = tr_length(tr_solid_extent(&solid)), depth = tr_dot(off, view->forward);
    if (fabsf(tr_dot(off, view->right)) - reach > (depth + reach) * view->slope.x ||
        fabsf(tr_dot(off, view->up)) - reach > (depth + reach) * view->slope.y)
        return;
    const pen solids = {self, TR_RGB(0x4dff88), width};
    const pen triggers = {self, TR_RGB(0xff70e0), width};
    if (solid.shape == TR_BOX)
        box(own.trigger ? &triggers : &solids, &solid.space);
    else
        round_solid(own.trigger ? &triggers : &solids, &solid);
}

static tr_vec3 cell_corner(const tr_nav *nav, int column, int row, int right, int down) {
    const tr_vec2 at = {(float)(column + right), (float)(row + down)};
    return tr_v3(nav->origin.x + at.x * nav->cell_size, tr_grid_floor(nav, column, row, at),
                 nav->origin.y + at.y * nav->cell_size);
}

// Each side that can be crossed is faint, and drawn once. The others are walls and cliffs.
static void cell(tr_inspection *self, const tr_nav *nav, int column, int row) {
    static const int corners[][2] = {{1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}}; // from east, round
    const pen open = {self, TR_RGBA(0xd8f4ff, 0.3f), 1}, shut = {self, TR_RGBA(0x3cc8ff, 1), 2.2f};
    const int index = tr_grid_index(nav, column, row);
    for (int side = 0; side < 4 && nav->lattices[0].fits[index]; side++) {
        const bool crossed = nav->lattices[0].moves[index] >> (2 * side) & 1;
        if (crossed && side >= 2) continue;
        line(crossed ? &open : &shut,
             cell_corner(nav, column, row, corners[side][0], corners[side][1]),
             cell_corner(nav, column, row, corners[side + 1][0], corners[side + 1][1]));
    }
}

static void nav_near_camera(tr_inspection *self, const tr_nav *nav) {
    const tr_vec2 middle = tr_grid_from_world(nav, tr_camera_get(self->world).target);
    const tr_cells near = tr_grid_cells(nav, (tr_vec2){middle.x - NAV_REACH, middle.y - NAV_REACH},
                                        (tr_vec2){middle.x + NAV_REACH, middle.y + NAV_REACH});
    for (int row = near.top; row <= near.bottom; row++)
        for (int column = near.left; column <= near.right; column++) cell(self, nav, column, row);
}

typedef struct survey {
    tr_inspection *inspection;
    const tr_nav *navs[MOST_NAVS]; // that have been drawn
    int nav_count;
} survey;

static void note_nav(const tr_walking *walker, void *user) {
    survey *self = user;
    for (int i = 0; i < self->nav_count; i++)
        if (self->navs[i] == walker->nav) return;
    if (self->nav_count == MOST_NAVS) return;
    self->navs[self->nav_count++] = walker->nav;
    nav_near_camera(self->inspection, walker->nav);
}

static void ring(const pen *self, tr_vec3 center, float radius) {
    arc(self, center, tr_v3(radius, 0, 0), tr_v3(0, 0, radius), RING_SIDES);
}

static void path(const tr_walking *walker, void *user) {
    tr_inspection *self = user;
    const pen going = {self, TR_RGB(0xffe14d), 2.6f}, blocked = {self, TR_RGB(0xff5a50), 2.6f};
    const pen *ink = walker->status == TR_AGENT_BLOCKED ? &blocked : &going;
    tr_vec3 at = tr_pose_at(&self->world->nodes, walker->node.slot, self->outlook.moment).origin;
    ring(ink, at, walker->radius);
    if (!tr_is_zero(walker->velocity)) line(ink, at, tr_add(at, tr_scale(walker->velocity, 0.4f)));
    for (size_t i = 0; i < walker->point_count; at = walker->points[i++]) {
        line(ink, at, walker->points[i]);
        ring(ink, walker->points[i], i + 1 < walker->point_count ? 0.08f : 0.2f);
    }
}

// They are as long on the screen however far away the node is.
static void axes(tr_inspection *self) {
    static const tr_color colors[] = {TR_RGB(0xff5a50), TR_RGB(0x6be86b), TR_RGB(0x5aa0ff)};
    const tr_view *view = &self->outlook.view;
    const tr_matrix at = tr_pose_at(&self->world->nodes, self->selected.slot, self->outlook.moment);
    const tr_vec3 directions[] = {at.x, at.y, at.z};
    const float length = 0.13f * depth_of(view, at.origin) * view->slope.y;
    for (int i = 0; i < 3; i++) {
        const tr_vec3 tip = tr_add(at.origin, tr_scale(tr_normalize(directions[i]), length));
        line(&(pen){self, colors[i], 3}, at.origin, tip);
    }
}

void tr_draw_marks(tr_inspection *self) {
    tr_world *world = self->world;
    self->marks.count = 0;
    tr_poses_refresh(world);
    if (self->paths) {
        survey navs = {.inspection = self};
        tr_visit_agents(world, note_nav, &navs);
        tr_visit_members(world, note_nav, &navs);
        tr_visit_agents(world, path, self);
        tr_visit_members(world, path, self);
    }
    if (self->selected.slot) collider(self, self->selected, 2.2f);
    if (self->selected.slot) axes(self);
    for (tr_node node = {0}; self->colliders && self->marks.count < MOST_MARKS &&
                             (node = tr_node_next(world, node)).slot;)
        collider(self, node, 1.5f);
}
