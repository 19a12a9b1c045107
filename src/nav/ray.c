// A ray against the ground. It is followed from cell to cell, and is in each one's column of earth
// wherever it is below that cell's top.
#include "nav/grid.h"

static const float headroom = 0.05f; // metres over a cell, within which a ray is followed exactly

// The ray, with x and z in cells. Distances along it are still in metres.
typedef struct probe {
    const tr_nav *nav;
    tr_ray ray;
    int column, row;
} probe;

// Narrows a span of distances to where one coordinate is from `least` to `most`.
static void clip(tr_range *span, float origin, float direction, float least, float most) {
    if (direction == 0) {
        if (origin < least || origin > most) span->max = -1;
        return;
    }
    const float a = (least - origin) / direction, b = (most - origin) / direction;
    span->min = tr_max(span->min, tr_min(a, b));
    span->max = tr_min(span->max, tr_max(a, b));
}

static float leaves_at(float origin, float direction, int cell) {
    return direction == 0 ? INFINITY : ((float)(cell + (direction > 0)) - origin) / direction;
}

static double height_over_cell(const probe *self, float distance) {
    const tr_vec3 point = tr_ray_point(self->ray, distance);
    const int cell = tr_grid_index(self->nav, self->column, self->row);
    const float wall = self->nav->solid[cell] ? tr_grid_wall(self->nav, cell) : 0;
    return point.y - wall -
           tr_grid_floor(self->nav, self->column, self->row, (tr_vec2){point.x, point.z});
}

static bool passes_over_cell(const probe *self, float enter, float leave) {
    const tr_nav *nav = self->nav;
    const int cell = tr_grid_index(nav, self->column, self->row);
    float top = nav->solid[cell] ? tr_grid_wall(nav, cell) : 0;
    if (nav->floors) {
        const float *corners = nav->floors[cell].corners;
        top += tr_max(tr_max(corners[0], corners[1]), tr_max(corners[2], corners[3]));
    }
    const float lowest = self->ray.direction.y < 0 ? leave : enter;
    return self->ray.origin.y + self->ray.direction.y * lowest > top + headroom;
}

// A floor is bilinear, so the height over it is a parabola, which three samples give.
static bool hit_cell(const probe *self, float enter, float leave, float *distance) {
    const double first = height_over_cell(self, enter), last = height_over_cell(self, leave);
    const double middle = height_over_cell(self, (enter + leave) / 2);
    double share = 0;
    if (first > 0) {
        const double a = 2 * (first + last) - 4 * middle, b = last - first - a;
        const double room = b * b - 4 * a * first;
        if (room < 0 || sqrt(room) - b < 2 * first) return false;
        share = 2 * first / (sqrt(room) - b);
    }
    *distance = tr_lerp(enter, leave, (float)share);
    return true;
}

bool tr_nav_ray(const tr_nav *nav, tr_ray ray, float *distance) {
    const tr_vec2 start = tr_grid_from_world(nav, ray.origin);
    const tr_vec3 origin = {start.x, ray.origin.y, start.y};
    const tr_vec3 direction = {ray.direction.x / nav->cell_size, ray.direction.y,
                               ray.direction.z / nav->cell_size};
    tr_range span = {0, INFINITY};
    clip(&span, origin.x, direction.x, 0, (float)nav->columns);
    clip(&span, origin.z, direction.z, 0, (float)nav->rows);
    clip(&span, origin.y, direction.y, nav->heights.min - TR_SKIN, nav->heights.max + TR_SKIN);
    if (!(span.min <= span.max && span.max < INFINITY)) return false;

    probe self = {nav, .ray = {origin, direction}};
    const tr_vec3 entry = tr_ray_point(self.ray, span.min);
    const tr_cells first = tr_grid_cells(nav, (tr_vec2){entry.x, entry.z}, (tr_vec2){0, 0});
    self.column = first.left, self.row = first.top;
    for (float enter = span.min; tr_grid_holds(nav, self.column, self.row);) {
        const float next_column = leaves_at(origin.x, direction.x, self.column);
        const float next_row = leaves_at(origin.z, direction.z, self.row);
        const float leave = tr_clamp(tr_min(next_column, next_row), enter, span.max);
        if (!passes_over_cell(&self, enter, leave) && hit_cell(&self, enter, leave, distance))
            return true;
        if (leave == span.max) break;
        if (next_column < next_row)
            self.column += direction.x > 0 ? 1 : -1;
        else
            self.row += direction.z > 0 ? 1 : -1;
        enter = leave;
    }
    return false;
}
