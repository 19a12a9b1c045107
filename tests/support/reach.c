#include "support/reach.h"

const char *const window_sizes[WINDOW_SHAPES] = {"1024x768", "1280x720", "2520x1080"};

outlook outlook_of(player *game, const blind *blinds, size_t blind_count) {
    tr_seat *seat = &game->session.seat;
    outlook seen = {tr_seat_settle(seat)->view, 0, blinds, blind_count};
    for (int y = 0; y < seat->height; y++)
        for (int x = 0; x < seat->width; x += 16)
            if (tr_ui_covers(seat->ui, (tr_vec2){(float)x, (float)y})) seen.hud = (float)y + 1;
    assert_in_range(seen.hud, 1, seat->height / 6);
    return seen;
}

static tr_vec3 position_at(const flight *path, float t) {
    const tr_vec3 pull = {0, -path->gravity, 0};
    if (path->drag == 0)
        return tr_add(path->from, tr_scale(tr_add(path->velocity, tr_scale(pull, t / 2)), t));
    const tr_vec3 terminal = tr_add(path->wind, tr_scale(pull, 1 / path->drag));
    const float coast = (1 - expf(-path->drag * t)) / path->drag;
    return tr_add(tr_add(path->from, tr_scale(terminal, t)),
                  tr_scale(tr_sub(path->velocity, terminal), coast));
}

static bool hidden(const outlook *seen, tr_vec3 point) {
    const tr_vec3 eye = seen->view.eye;
    for (size_t i = 0; i < seen->blind_count; i++) {
        const blind *cover = &seen->blinds[i];
        if (point.z > cover->z) continue;
        const tr_vec3 on = tr_mix(eye, point, (eye.z - cover->z) / (eye.z - point.z));
        if (on.x > cover->x.min && on.x < cover->x.max && on.y > cover->y.min &&
            on.y < cover->y.max)
            return true;
    }
    return false;
}

reach reach_of(const outlook *seen, const flight *path) {
    const float step = 0.1f;
    const tr_view *view = &seen->view;
    reach found = {.smallest = 1};
    for (int i = 0, last_covered = -1;; i++) {
        const tr_vec3 point = position_at(path, (float)i * step);
        if (point.y < path->floor) return found;
        tr_vec2 pixel = {0};
        const bool on_screen = tr_view_project(view, point, &pixel);
        const float share =
            path->size / (2 * tr_dot(tr_sub(point, view->eye), view->forward) * view->slope.y);
        const float radius = share * view->size.y / 2;
        const bool behind = hidden(seen, point);
        found.cropped |= !behind && (pixel.y - radius < seen->hud || pixel.x < radius ||
                                     pixel.x + radius > view->size.x);
        if (!on_screen || pixel.y < seen->hud || behind) {
            last_covered = i;
            continue;
        }
        found.seconds = tr_max(found.seconds, (float)(i - last_covered - 1) * step);
        found.smallest = tr_min(found.smallest, share);
    }
}

int watch_round(player *game) {
    enum { STEP = 6, MOST_NODES = 512 };
    int ids[MOST_NODES], looks[MOST_NODES] = {0}, count = 0;
    for (; in_phase(game, "playing"); say(game, "tick %d", STEP)) {
        const json_t *nodes = at(say(game, "state"), "nodes");
        assert_int_equal(json_array_size(nodes), int_at(game->reply, "game.pool.active"));
        for (size_t i = 0; i < json_array_size(nodes); i++) {
            const json_t *node = json_array_get(nodes, i);
            assert_true(count < MOST_NODES);
            ids[count] = int_at(node, "id");
            int known = 0;
            while (ids[known] != ids[count]) known++;
            count += known == count;
            looks[known] += json_is_array(at(node, "screen"));
        }
    }
    for (int i = 0; i < count; i++)
        if ((looks[i] - 1) * STEP < TR_TICKS_PER_SECOND)
            fail_msg("node %d of %d could be hit in only %d looks", i + 1, count, looks[i]);
    return count;
}
