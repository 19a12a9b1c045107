// Where the people, the boat and the camera belong, and the actions that take them there.
// Passengers are not the boat's children: they play the same action that it does.
#include "game.h"

static const float close_enough = 0.01f; // metres

static float side_of(river_place bank) { return bank == RIVER_START ? -1 : 1; }

// Each has a place of their own on either bank: priests behind the landing and devils before it,
// in staggered rows so that no one is hidden.
static tr_vec3 home_of(const river_game *game, int person) {
    const river_referee *referee = &game->referee;
    const bool priest = river_is_priest(referee, person);
    const int rank = priest ? person : person - referee->setup.priests;
    const river_layout *layout = game->cast.layout;
    const int column = rank % layout->columns, row = rank / layout->columns;
    const tr_vec2 spacing = game->book->spacing;
    const float inland = game->book->bank + spacing.x * ((float)column + (row % 2 ? 0.5f : 0));
    const float depth = layout->aisle / 2 + spacing.y * (float)row;
    return tr_v3(side_of(referee->banks[person]) * inland, 0, priest ? -depth : depth);
}

tr_vec3 river_front_of(const river_game *game, river_place bank) {
    const tr_vec3 foremost = home_of(game, river_people(&game->referee) - 1);
    return tr_v3(side_of(bank) * (game->book->bank + 2), 0, foremost.z + 1.4f);
}

static tr_vec3 spot_of(const river_game *game, int person) {
    const int seat = river_seat_of(&game->referee, person);
    if (seat < 0) return home_of(game, person);
    return tr_add(tr_node_position(game->world, game->cast.boat), game->cast.vessel->seats[seat]);
}

// Those ashore turn a little toward the river, and keep their faces to the camera.
static tr_vec3 facing_of(const river_game *game, int person) {
    const river_place place = river_place_of(&game->referee, person);
    return tr_v3(0, place == RIVER_BOAT ? 0 : -18 * side_of(place), 0);
}

void river_set_stage(river_game *game) {
    tr_world *world = game->world;
    const river_referee *referee = &game->referee;
    river_cast *cast = &game->cast;
    tr_node_destroy(world, cast->boat);
    for (int person = 0; person < RIVER_MOST_PEOPLE; person++)
        tr_node_destroy(world, cast->people[person]);
    *cast = (river_cast){.vessel = river_vessel_for(game->book, &referee->setup),
                         .layout = river_layout_for(game->book, &referee->setup)};
    cast->boat = tr_spawn(world, cast->vessel->prefab, tr_v3(-cast->vessel->mooring, 0, 0));
    cast->focus = tr_node_create(
        world, &(tr_node_def){.parent = cast->boat, .position.x = -game->book->lead});
    for (int person = 0; person < river_people(referee); person++) {
        const bool priest = river_is_priest(referee, person);
        const tr_node_def *marker = tr_prefab(world, priest ? "priest_marker" : "devil_marker");
        cast->people[person] = tr_spawn(world, priest ? "priest" : "devil", home_of(game, person));
        cast->markers[person] =
            tr_node_create(world, &(tr_node_def){marker, .parent = cast->people[person]});
        tr_node_set_rotation(world, cast->people[person], tr_quat_euler(facing_of(game, person)));
        river_act_mood(world, cast->people[person], RIVER_CALM);
        river_act_idling(world, cast->markers[person]);
    }
    river_act_idling(world, cast->boat);
}

// The only place where the two styles differ. A step keeps to the higher of the two levels.
static void hop(river_game *game, int person, tr_vec3 to) {
    tr_world *world = game->world;
    const tr_node node = game->cast.people[person];
    const tr_vec3 from = tr_node_position(world, node);
    const float time = game->book->hop_seconds;
    const bool rises = to.y > from.y, arcs = game->options->hop == RIVER_ARC;
    const tr_vec3 corner = rises ? tr_v3(from.x, to.y, from.z) : tr_v3(to.x, from.y, to.z);
    const float first = time * (rises ? 0.3f : 0.7f);
    const tr_act arc = TR_JUMP_TO(time, to, .height = game->book->hop_height);
    const tr_act step = TR_SEQUENCE(TR_MOVE_TO(first, corner), TR_MOVE_TO(time - first, to));
    tr_play_with(world, node, arcs ? &arc : &step,
                 &(tr_run_def){.done = river_act_landing, .data = game});
    TR_PLAY(world, node, TR_TURN_TO(time, facing_of(game, person)));
    river_act_take_off(world, node, arcs ? "hop" : "step");
}

static void row(river_game *game, float distance, float delay) {
    tr_world *world = game->world;
    const river_referee *referee = &game->referee;
    const float time = game->book->crossing_seconds;
    const tr_act glide = TR_MOVE_BY(time, {distance, 0, 0}, .ease = TR_SINE_IN_OUT);
    const tr_run_def later = {.delay = delay};
    tr_play_with(world, game->cast.boat, &glide, &later);
    for (int person = 0; person < river_people(referee); person++)
        if (river_place_of(referee, person) == RIVER_BOAT)
            tr_play_with(world, game->cast.people[person], &glide, &later);
    river_act_rowing(game, delay);
}

// It starts from wherever things are, so an undo can cut into any motion.
void river_catch_up(river_game *game) {
    tr_world *world = game->world;
    const river_cast *cast = &game->cast;
    bool hopping = false;
    tr_stop_node(world, cast->boat);
    tr_run_stop(world, cast->wake);
    for (int person = 0; person < river_people(&game->referee); person++) {
        const tr_vec3 spot = spot_of(game, person);
        tr_stop_node(world, cast->people[person]);
        if (tr_distance(tr_node_position(world, cast->people[person]), spot) < close_enough)
            continue;
        hop(game, person, spot);
        hopping = true;
    }
    const river_rulebook *book = game->book;
    const float side = side_of(game->referee.boat), delay = hopping ? book->hop_seconds : 0;
    const float distance = side * cast->vessel->mooring - tr_node_position(world, cast->boat).x;
    if (fabsf(distance) >= close_enough) row(game, distance, delay);
    TR_PLAY(world, cast->focus, TR_WAIT(delay),
            TR_MOVE_TO(book->crossing_seconds, {side * book->lead, 0, 0}, .ease = TR_SINE_IN_OUT));
}

bool river_moving(const river_game *game) {
    for (int person = 0; person < river_people(&game->referee); person++)
        if (tr_node_busy(game->world, game->cast.people[person])) return true;
    return tr_node_busy(game->world, game->cast.boat);
}

// The devils of that bank take its priests in turn, and hover in an arch over them.
void river_pounce(river_game *game, river_place bank) {
    static const float halo[RIVER_MOST_OF_A_KIND] = {90,  10, 170, 50, 130, 30,
                                                     150, 70, 110, 0,  180, 80};
    const river_referee *referee = &game->referee;
    int victims[RIVER_MOST_OF_A_KIND], victim_count = 0, attackers = 0;
    for (int person = 0; person < river_people(referee); person++) {
        if (referee->banks[person] != bank) continue;
        if (river_is_priest(referee, person)) {
            victims[victim_count++] = person;
        } else if (victim_count > 0) {
            const int wave = attackers / victim_count;
            const float angle = halo[wave];
            const tr_vec3 beside = {1.3f * tr_cos(angle), 1.9f * tr_sin(angle), -0.4f};
            const tr_vec3 prey = spot_of(game, victims[attackers++ % victim_count]);
            TR_PLAY(game->world, game->cast.people[person],
                    TR_PARALLEL(TR_JUMP_TO(0.45f, tr_add(prey, beside), .height = 1.6f),
                                TR_TURN_TO(0.45f, {0, -25 * beside.x, 15 * beside.x})),
                    TR_CALL(river_act_strike));
        }
    }
}

void river_aim_camera(river_game *game, float blend) {
    const river_layout *layout = game->cast.layout;
    const river_shot *shot = game->phase.current == RIVER_TITLE ? &layout->title
                             : game->following                  ? &layout->follow
                                                                : &layout->overview;
    const tr_camera camera = {shot->position, shot->target, game->book->fov, game->book->min_aspect,
                              .mode = game->following ? "follow" : "overview"};
    if (game->following)
        tr_rig_follow(game->world, &(tr_follow_def){game->cast.focus, camera, .damping = 0.1f},
                      blend);
    else
        tr_rig_fixed(game->world, &camera, blend);
}
