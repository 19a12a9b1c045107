// Gestures, spray and sounds. They play on the tagged parts of the prefabs and never on a person or
// the boat itself, so they hold nothing up.
#include "game.h"

// Turns to one pose and then to another, for ever.
// clang-format off
#define SWING(time, x1, y1, z1, x2, y2, z2)                                   \
    TR_REPEAT(TR_FOREVER, TR_TURN_TO(time, {x1, y1, z1}, .ease = TR_SINE_IN_OUT), \
                          TR_TURN_TO(time, {x2, y2, z2}, .ease = TR_SINE_IN_OUT))
#define BOUNCE(time, top) TR_REPEAT(TR_FOREVER, TR_JUMP_TO(time, {0, 0, 0}, .height = (top)))
// clang-format on

// The steps are absolute, so each mood takes over from the last.
static const struct {
    tr_act body, head, arm;
} moods[] = {
    [RIVER_CALM] = {BOUNCE(0.9f, 0.03f), SWING(1.7f, -10, -14, 3, -13, 14, -3),
                    SWING(0.9f, 0, 0, 22, 0, 0, 32)},
    [RIVER_GLAD] = {BOUNCE(0.45f, 0.55f), SWING(0.45f, -18, 0, 10, -18, 0, -10),
                    SWING(0.22f, 0, 0, 105, 0, 0, 140)},
    [RIVER_FIERCE] = {BOUNCE(0.3f, 0.28f), SWING(0.15f, -20, 0, 6, -4, 0, -6),
                      SWING(0.15f, 0, 0, 80, 0, 0, 135)},
    [RIVER_AFRAID] = {BOUNCE(0.1f, 0.04f), SWING(0.2f, -14, -28, 0, -14, 28, 0),
                      SWING(0.08f, 0, 0, 130, 0, 0, 145)},
};

static const struct {
    const char *tag;
    tr_act act;
} idling[] = {
    {"hull", SWING(1.3f, 2.5f, 0, 1, -2.5f, 0, -1)},
    {"hull",
     TR_REPEAT(TR_FOREVER, TR_YOYO(TR_MOVE_BY(0.9f, {0, 0.05f, 0}, .ease = TR_SINE_IN_OUT)))},
    {"arrow", BOUNCE(0.5f, 0.25f)},
};
static const tr_act wag = SWING(0.6f, 0, -18, -8, 0, 22, 10);

void river_act_idling(tr_world *world, tr_node root) {
    for (size_t i = 0; i < TR_COUNT(idling); i++)
        tr_play_tagged(world, root, idling[i].tag, &idling[i].act, NULL);
}

void river_act_mood(tr_world *world, tr_node person, river_mood mood) {
    const tr_run_def own_pace = {.speed = tr_random_float(tr_world_random(world), 0.8f, 1.2f)};
    tr_play_tagged(world, person, "body", &moods[mood].body, &own_pace);
    tr_play_tagged(world, person, "head", &moods[mood].head, &own_pace);
    tr_play_tagged(world, person, "arm", &moods[mood].arm, &own_pace);
    tr_play_tagged(world, person, "tail", &wag, &own_pace);
}

static void sound_at(tr_world *world, tr_node node, const char *name) {
    tr_sound(world, name, &(tr_sound_def){.position = tr_node_position(world, node)});
}

static void kick_up_dust(tr_world *world, tr_node node, tr_color color, float size) {
    tr_burst(world, tr_add(tr_node_position(world, node), tr_v3(0, size / 2, 0)),
             &(tr_particles_def){.kind = TR_PUFFS,
                                 .count = 8,
                                 .color = color,
                                 .size = {size / 2, size},
                                 .growth = 1,
                                 .life = {0.3f, 0.55f},
                                 .radius = 0.4f,
                                 .speed = {1, 3},
                                 .drag = 5});
}

void river_act_take_off(tr_world *world, tr_node person, const char *sound) {
    sound_at(world, person, sound);
    tr_play_tagged(world, person, "body",
                   &(tr_act)TR_PUNCH_SCALE(0.35f, {-0.2f, 0.3f, -0.2f}, .waves = 0.5f), NULL);
}

void river_act_landing(tr_world *world, tr_node person, void *state) {
    const river_game *game = state;
    const bool aboard = tr_node_position(world, person).y < 0;
    sound_at(world, person, aboard ? "board" : "step");
    tr_play_tagged(world, person, "body",
                   &(tr_act)TR_PUNCH_SCALE(0.4f, {0.3f, -0.38f, 0.3f}, .waves = 1.5f), NULL);
    if (aboard)
        tr_play_tagged(world, game->cast.boat, "hull",
                       &(tr_act)TR_PUNCH(0.7f, {0, -0.14f, 0}, .waves = 2), NULL);
    else
        kick_up_dust(world, person, (tr_color)TR_RGBA(0xfff0d0, 0.7f), 0.35f);
}

void river_act_strike(tr_world *world, tr_node devil, void *data) {
    (void)data;
    sound_at(world, devil, "devil");
    tr_camera_shake(world, 0.5f, 0.4f);
    kick_up_dust(world, devil, (tr_color)TR_RGBA(0xff6a3c, 0.8f), 0.9f);
}

void river_act_refusal(tr_world *world, tr_node node, const char *reason) {
    static const tr_act shake = TR_PUNCH(0.35f, {0.14f, 0, 0}, .waves = 3);
    tr_play_tagged(world, node, "body", &shake, NULL);
    sound_at(world, node, "refuse");
    if (reason)
        tr_popup(world, tr_add(tr_node_position(world, node), tr_v3(0, 2.2f, 0)),
                 &(tr_popup_def){.key = reason});
}

static void leave_ripple(tr_world *world, tr_node node, void *state) {
    (void)node;
    const river_game *game = state;
    const tr_node ripple = tr_pool_take(world, game->ripples);
    const tr_vec3 at =
        tr_add(tr_node_position(world, ripple), tr_node_position(world, game->cast.boat));
    tr_node_set_position(world, ripple, at);
    TR_PLAY(
        world, ripple,
        TR_PARALLEL(TR_SCALE_BY(1.1f, {1.5f, 1, 2.6f}, .ease = TR_QUAD_OUT), TR_FADE_TO(1.1f, 0)),
        TR_DESTROY());
    tr_burst(world, at,
             &(tr_particles_def){.count = 7,
                                 .color = TR_RGB(0xeafcff),
                                 .size = {0.07f, 0.15f},
                                 .life = {0.4f, 0.6f},
                                 .radius = 1.4f,
                                 .speed = {1.5f, 3},
                                 .direction = {0, 1, 0},
                                 .spread = 35,
                                 .gravity = 12});
}

static void cue(tr_world *world, tr_node node, void *name) {
    (void)node;
    tr_sound(world, name, NULL);
}

void river_act_rowing(river_game *game, float delay) {
    tr_world *world = game->world;
    const float beat = game->book->crossing_seconds / 8;
    const tr_act stroke = TR_REPEAT(2, TR_TURN_TO(beat, {-16, -32, 0}, .ease = TR_SINE_OUT),
                                    TR_TURN_TO(2 * beat, {4, 32, 0}, .ease = TR_SINE_IN_OUT),
                                    TR_TURN_TO(beat, {-8, 0, 0}, .ease = TR_SINE_IN));
    tr_play_tagged(world, game->cast.boat, "oar", &stroke, &(tr_run_def){.delay = delay});
    game->cast.wake =
        TR_PLAY(world, game->cast.focus, TR_WAIT(delay), TR_CALL(cue, .data = "splash"),
                TR_REPEAT(2, TR_CALL(cue, .data = "row"),
                          TR_REPEAT(4, TR_WAIT(beat), TR_CALL(leave_ripple, .data = game))),
                TR_CALL(cue, .data = "dock"));
}
