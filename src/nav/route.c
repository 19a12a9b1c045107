#include "nav/route.h"

void tr_route_take(tr_route *route, const tr_nav *nav, tr_nav_path path) {
    route->points.count = 0;
    route->next = 0;
    route->revision = tr_nav_revision(nav);
    for (size_t i = 1; i < path.count; i++) TR_PUSH(route->points, path.points[i]);
}

bool tr_route_bend(tr_route *route, const tr_nav *nav, float radius, tr_vec3 at,
                   tr_nav_path rival) {
    if (tr_route_is_done(route) || rival.count == 0) return false;
    const uint32_t last = route->points.count - 1;
    const tr_vec3 end = rival.points[rival.count - 1];
    float length = 0;
    for (uint32_t i = route->next; i < last; i++) {
        length += tr_route_distance(at, route->points.items[i]);
        at = route->points.items[i];
    }
    if (length + tr_route_distance(at, end) >= rival.length || !tr_nav_clear(nav, at, end, radius))
        return false;
    route->points.items[last] = end;
    return true;
}

float tr_route_walk(tr_route *route, tr_vec3 *at, float stride, tr_vec3 *heading) {
    float left = stride;
    for (; left > 0 && !tr_route_is_done(route); route->next++) {
        const tr_vec3 next = route->points.items[route->next];
        const float distance = tr_route_distance(*at, next);
        if (distance > 0) *heading = tr_sub(next, *at);
        if (distance > left) {
            *at = tr_mix(*at, next, left / distance);
            return stride;
        }
        *at = next;
        left -= distance;
    }
    return stride - left;
}
