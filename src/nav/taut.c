#include "nav/taut.h"

#include "nav/runs.h"

tr_spot tr_route_end(const tr_search *search) {
    tr_spot spot = search->start;
    while (!tr_spot_is(spot, tr_search_next(search, spot))) spot = tr_search_next(search, spot);
    return spot;
}

// An opening is a band, as deep as two margins, with a gate on each side. This is the gate through
// which a walker leaves a spot for the row that is `down`, 1 or -1, from it.
static inline tr_gate gate_from(const tr_walker *walker, int column, int row, int down) {
    const int upper = down > 0 ? row : row - 1;
    const tr_runs *runs = &walker->lattice->runs[tr_grid_index(walker->nav, column, upper)];
    return (tr_gate){(float)runs->opening_left + (walker->shift + walker->margin),
                     (float)runs->opening_right + (walker->shift + 1 - walker->margin),
                     (float)upper + (walker->shift + 1 - (float)down * walker->margin)};
}

// Going through a gate and straight back is the same as not going through it.
static inline void pass(tr_gates *gates, tr_gate gate) {
    const tr_gate *last = gates->count ? &gates->items[gates->count - 1] : NULL;
    if (last && last->y == gate.y && last->left == gate.left)
        gates->count--;
    else
        TR_PUSH(*gates, gate);
}

// An end of the line may lie in a band, on the far side of a gate from its spot's row.
static void pass_end(const tr_walker *walker, tr_spot spot, tr_vec2 end, tr_gates *gates) {
    const float top = (float)spot.row + walker->shift;
    const int down = (end.y > top + 1 - walker->margin) - (end.y < top + walker->margin);
    if (down) pass(gates, gate_from(walker, spot.column, spot.row, down));
}

static void pass_leg(const tr_walker *walker, tr_spot from, tr_spot to, tr_gates *gates) {
    const int down = to.row > from.row ? 1 : -1, across = to.column > from.column ? 1 : -1;
    const int columns = abs(to.column - from.column);
    const float depth = 2 * (float)down * walker->margin;
    // The diagonal steps come last.
    for (int left = abs(to.row - from.row); left > 0; left--) {
        const int column = to.column - across * (left < columns ? left : columns);
        tr_gate gate = gate_from(walker, column, to.row - down * left, down);
        pass(gates, gate);
        gate.y += depth;
        TR_PUSH(*gates, gate);
    }
}

// Looks from a point through the gates from `first` on, for as long as it can see through them
// all. Moves the point to where the line must turn or end, and returns the gate there.
static const tr_gate *look_through(const tr_gate *first, const tr_gate *end, tr_vec2 *point) {
    if (first->y == point->y) {
        point->x = tr_clamp(point->x, first->left, first->right);
        return first;
    }
    // The wedge that is in sight, as slopes, and the gates that bound it.
    float low = -INFINITY, high = INFINITY;
    const tr_gate *low_gate = first, *high_gate = first;
    for (const tr_gate *gate = first; gate < end; gate++) {
        const float nearness = 1 / fabsf(gate->y - point->y);
        const float left = (gate->left - point->x) * nearness;
        const float right = (gate->right - point->x) * nearness;
        if (left > high) {
            *point = (tr_vec2){high_gate->right, high_gate->y};
            return high_gate;
        }
        if (right < low) break;
        low_gate = left >= low ? gate : low_gate;
        high_gate = right <= high ? gate : high_gate;
        low = tr_max(low, left);
        high = tr_min(high, right);
    }
    *point = (tr_vec2){low_gate->left, low_gate->y};
    return low_gate;
}

void tr_pull_taut(const tr_walker *walker, const tr_search *search, tr_vec2 from, tr_vec2 to,
                  tr_gates *gates, tr_polyline *line) {
    tr_spot spot = search->start;
    gates->count = 0;
    pass_end(walker, spot, from, gates);
    for (tr_spot next; !tr_spot_is(next = tr_search_next(search, spot), spot); spot = next)
        pass_leg(walker, spot, next, gates);
    pass_end(walker, spot, to, gates);
    TR_PUSH(*gates, (tr_gate){to.x, to.x, to.y});

    const tr_gate *end = gates->items + gates->count;
    for (const tr_gate *gate = gates->items; gate < end; gate++) {
        const tr_vec2 before = from;
        gate = look_through(gate, end, &from);
        if (from.x != before.x || from.y != before.y) TR_PUSH(*line, from);
    }
}
