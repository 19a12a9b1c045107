// The blade. tr_swiped says what the pointer crossed; this tells a swipe from a click, and one
// swipe from the next.
#include "game.h"

#define SHARP_AFTER 0.015f // radians from the press, which is about 12 pixels in 720
#define RIBBON_DISTANCE 10 // metres from the eye, so in front of everything

void fruit_blade_start(fruit_game *game) {
    game->blade.node = tr_node_create(game->world, &(tr_node_def){0});
    tr_trail(game->world, game->blade.node,
             &(tr_particles_def){.kind = TR_RIBBON,
                                 .color = TR_RGB(0xffffff),
                                 .end_color = TR_RGBA(0x9fe8ff, 0.3f),
                                 .size.min = 0.26f,
                                 .life.min = 0.2f});
}

// Returns whether the pointer moved as a sharp blade.
static bool follow(fruit_game *game, const tr_input *event) {
    fruit_blade *blade = &game->blade;
    if (event->kind == TR_INPUT_UP && event->button == TR_LEFT) blade->held = false;
    if (event->kind == TR_INPUT_DOWN && event->button == TR_LEFT) {
        *blade = (fruit_blade){blade->node, event->ray, event->ray, .held = true};
        tr_node_teleport(game->world, blade->node, tr_ray_point(event->ray, RIBBON_DISTANCE));
        fruit_end_swipe(&game->referee);
    }
    if (event->kind != TR_INPUT_MOVE || !blade->held) return false;
    const tr_vec3 step = tr_sub(event->ray.direction, blade->to.direction);
    blade->heading = tr_normalize(tr_v3(step.x, step.y, 0));
    blade->to = event->ray;
    if (!blade->sharp && tr_distance(blade->from.direction, blade->to.direction) > SHARP_AFTER) {
        blade->sharp = true;
        tr_sound(game->world, "swish", NULL);
    }
    return blade->sharp;
}

static void cut_what_was_crossed(fruit_game *game) {
    tr_world *world = game->world;
    size_t count = 0;
    const tr_node *crossed = tr_swiped(world, &count);
    tr_vec3 combo_at = {0};
    int combo = 0;
    for (size_t i = 0; i < count; i++) {
        const tr_vec3 at = tr_node_position(world, crossed[i]);
        if (!fruit_cut(game, crossed[i], game->blade.heading)) continue;
        game->blade.last_cut = tr_world_time(world);
        if (!fruit_in_combo(&game->referee)) continue;
        combo = game->referee.cuts;
        combo_at = tr_add(at, tr_v3(0, 3, 0));
    }
    if (combo == 0) return;
    tr_sound(world, "combo",
             &(tr_sound_def){combo_at, .pitch = tr_min(0.7f + 0.1f * (float)combo, 2)});
    tr_popup(world, combo_at,
             &(tr_popup_def){"combo", combo, .style = {TR_TEXT_TITLE, .tone = TR_GOOD}});
    tr_camera_shake(world, 0.25f, 0.25f);
}

void fruit_blade_tick(fruit_game *game) {
    tr_world *world = game->world;
    fruit_blade *blade = &game->blade;
    if (tr_to_seconds(tr_world_time(world) - blade->last_cut) > game->book->combo_gap)
        fruit_end_swipe(&game->referee);
    bool cutting = false;
    size_t count = 0;
    const tr_input *events = tr_inputs(world, &count);
    for (size_t i = 0; i < count; i++) cutting |= follow(game, &events[i]);
    if (cutting) cut_what_was_crossed(game);
    // The ribbon starts from the press, even if the whole swipe came within that tick.
    if (blade->sharp && !tr_button_pressed(world, TR_LEFT))
        tr_node_set_position(world, blade->node, tr_ray_point(blade->to, RIBBON_DISTANCE));
}
