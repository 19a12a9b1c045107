// Turns each tick's pointer events into hovers, clicks and swipes.
#include "scene/pick/pointer.h"

#include "core/require.h"
#include "scene/pick/sight.h"

#include <troupe/controls.h>

typedef TR_ARRAY(tr_node) node_list;

typedef struct pointer {
    tr_pointer_def def;
    bool started;
    tr_node hovered;
    TR_ARRAY(tr_click) clicks;
    node_list clicked, swiped;
    tr_ranking crossed; // scratch

    bool held;     // the left button
    bool stroking; // whether the next move continues from `stroke`
    tr_ray stroke;
} pointer;

static bool lists(const node_list *list, tr_node node) {
    TR_EACH (listed, *list)
        if (tr_node_is(*listed, node)) return true;
    return false;
}

static void click(tr_world *world, pointer *self, const tr_input *event) {
    const tr_sight sight = tr_sight_at(world, &self->def, event->moment);
    const tr_hit hit = tr_sight_pick(&sight, event->ray);
    TR_PUSH(self->clicks, (tr_click){event->button, event->ray, hit});
    if (event->button != TR_LEFT) return;
    for (tr_node node = hit.node; node.slot; node = tr_node_parent(world, node))
        TR_PUSH(self->clicked, node);
}

static void swipe(tr_world *world, pointer *self, const tr_input *event) {
    const tr_sight sight = tr_sight_at(world, &self->def, event->moment);
    tr_sight_sweep(&sight, self->stroking ? self->stroke : event->ray, event->ray, &self->crossed);
    TR_EACH (crossed, self->crossed) {
        const tr_node node = tr_node_at(&world->nodes, crossed->item);
        if (!lists(&self->swiped, node)) TR_PUSH(self->swiped, node);
    }
    self->stroke = event->ray;
}

static void before_tick(tr_world *world, void *state) {
    pointer *self = state;
    self->clicks.count = self->clicked.count = self->swiped.count = 0;
    float moment = 1;
    size_t count = 0;
    const tr_input *events = tr_inputs(world, &count);
    for (size_t i = 0; i < count; i++) {
        const tr_input *event = &events[i];
        const bool down = event->kind == TR_INPUT_DOWN;
        if (event->button == TR_LEFT && (down || event->kind == TR_INPUT_UP)) {
            self->held = down;
            self->stroking = false;
        }
        if (event->kind == TR_INPUT_LEAVE) self->stroking = false;
        if (down) click(world, self, event);
        if (!down && event->kind != TR_INPUT_MOVE) continue;
        if (self->held) swipe(world, self, event);
        self->stroking = self->held;
        moment = event->moment;
    }

    self->hovered = (tr_node){0};
    if (!world->input.pointing) return;
    const tr_sight sight = tr_sight_at(world, &self->def, moment);
    self->hovered = tr_sight_pick(&sight, world->input.ray).node;
}

static tr_hash fold(const tr_world *world, const void *state, tr_hash hash) {
    (void)world;
    const tr_pointer_def *def = &((const pointer *)state)->def;
    if (!def->layers && def->min_angle == 0) return hash;
    return tr_hash_float(tr_hash_int(hash, def->layers), def->min_angle);
}

static void destroy(void *state) {
    pointer *self = state;
    free(self->clicks.items);
    free(self->clicked.items);
    free(self->swiped.items);
    free(self->crossed.items);
}

static const tr_system_def pointer_system = {.size = sizeof(pointer),
                                             .order = TR_ORDER_PASSIVE + 21,
                                             .before_tick = before_tick,
                                             .hash = fold,
                                             .destroy = destroy};

// It starts no later than the world's first collider, so any clicks so far have missed.
static pointer *pointer_of(tr_world *world) {
    pointer *self = tr_system_get(world, &pointer_system);
    if (self->started) return self;
    self->started = true;
    self->held = world->input.buttons[TR_LEFT].held;
    self->stroking = self->held && tr_pointer(world, &self->stroke);
    size_t count = 0;
    const tr_input *events = tr_inputs(world, &count);
    for (size_t i = 0; i < count; i++)
        if (events[i].kind == TR_INPUT_DOWN)
            TR_PUSH(self->clicks, (tr_click){.button = events[i].button, .ray = events[i].ray});
    return self;
}

static const pointer *pointer_or_idle(const tr_world *world) {
    static const pointer idle;
    const pointer *self = tr_system_find(world, &pointer_system);
    return self ? self : &idle;
}

void tr_pointer_start(tr_world *world) { pointer_of(world); }

void tr_pointer_set(tr_world *world, const tr_pointer_def *def) {
    TR_REQUIRE(def && def->min_angle >= 0 && def->min_angle <= 90, "min_angle is from 0 to 90");
    pointer_of(world)->def = *def;
}

tr_pointer_def tr_pointer_get(const tr_world *world) { return pointer_or_idle(world)->def; }

tr_node tr_hovered(const tr_world *world) {
    const tr_node hovered = pointer_or_idle(world)->hovered;
    return tr_node_alive(world, hovered) ? hovered : (tr_node){0};
}

bool tr_clicked(const tr_world *world, tr_node node) {
    return tr_node_alive(world, node) && lists(&pointer_or_idle(world)->clicked, node);
}

const tr_click *tr_clicks(tr_world *world, size_t *count) {
    const pointer *self = pointer_of(world);
    *count = self->clicks.count;
    return self->clicks.items;
}

const tr_node *tr_swiped(const tr_world *world, size_t *count) {
    const pointer *self = pointer_or_idle(world);
    *count = self->swiped.count;
    return self->swiped.items;
}
