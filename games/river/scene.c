// The course of a game. Each move goes to the referee first, and the stage then catches up.
#include "game.h"

static const char *const reasons[] = {[RIVER_FAR_BANK] = "far_bank",
                                      [RIVER_BOAT_FULL] = "boat_full",
                                      [RIVER_BOAT_EMPTY] = "boat_empty"};

bool river_busy(const river_game *game) { return game->solving || river_moving(game); }

static void go(river_game *game, river_phase phase) {
    tr_machine_go(game->world, &game->phase, (int)phase);
}

static void new_game(river_game *game, int level) {
    const river_options *options = game->options;
    const river_setup own = {options->priests, options->devils, options->seats,
                             options->time_limit};
    river_new_game(&game->referee, level ? &game->book->levels[level - 1].setup : &own);
    game->level = level;
    game->advising = game->solving = false;
    river_set_stage(game);
}

static void begin(river_game *game, int level) {
    new_game(game, level);
    go(game, RIVER_PLAYING);
    river_aim_camera(game, 0);
}

static void offer_levels(tr_world *world, void *state) {
    river_game *game = state;
    int level = 0;
    if (tr_command_value(world, "level", &level) && level >= 1 &&
        (size_t)level <= game->book->level_count)
        begin(game, level);
}

static void choose_options(tr_world *world, void *state) {
    river_game *game = state;
    if (tr_options_apply(world)) {
        new_game(game, 0);
        river_aim_camera(game, 0.4f);
    }
    if (tr_command(world, "play")) begin(game, 0);
    offer_levels(world, game);
}

// Whether a click on the node may act. If not, the node shakes.
static bool accepts(river_game *game, tr_node node, river_refusal refusal) {
    if (!river_busy(game) && refusal == RIVER_ALLOWED) return true;
    river_act_refusal(game->world, node, river_busy(game) ? NULL : reasons[refusal]);
    return false;
}

static void move(river_game *game, int person) {
    if (!accepts(game, game->cast.people[person], river_may_move(&game->referee, person))) return;
    river_move(&game->referee, person);
    river_catch_up(game);
}

static void cross(river_game *game) {
    if (!accepts(game, game->cast.boat, river_may_cross(&game->referee))) return;
    river_cross(&game->referee);
    game->advising = false;
    river_catch_up(game);
}

static void offer_undo(tr_world *world, void *state) {
    river_game *game = state;
    if (!tr_command(world, "undo") || !river_may_undo(&game->referee)) return;
    river_undo(&game->referee);
    game->advising = game->solving = false;
    tr_sound(world, "undo", NULL);
    river_catch_up(game);
    if (game->phase.current != RIVER_PLAYING) go(game, RIVER_PLAYING);
}

// Where no way leads on, asking for either kind of help shows the advice that says so.
static void offer_help(river_game *game) {
    river_referee *referee = &game->referee;
    const bool hint = tr_command(game->world, "hint"), solve = tr_command(game->world, "solve");
    if (!hint && !solve) return;
    const bool winnable = river_winnable(referee);
    river_party load;
    tr_sound(game->world, winnable ? "hint" : "refuse", NULL);
    game->advising = hint || !winnable;
    game->solving = solve && winnable && !game->solving;
    referee->helped |= hint && river_hint(referee, &load);
    referee->solved |= game->solving;
}

// The solver seats a whole load at once, and crosses when it has settled.
static void solve_a_step(river_game *game) {
    river_referee *referee = &game->referee;
    int person = river_next_to_move(referee);
    if (person == RIVER_NOBODY) river_cross(referee);
    for (; person != RIVER_NOBODY; person = river_next_to_move(referee))
        river_move(referee, person);
    river_catch_up(game);
}

// 1 boards a priest, 2 boards a devil, and 3 lands a passenger.
static int keyed_person(const river_game *game) {
    const river_referee *referee = &game->referee;
    if (tr_key_pressed(game->world, '3')) return river_first_aboard(referee);
    for (int person = 0; person < river_people(referee); person++)
        if (tr_key_pressed(game->world, river_is_priest(referee, person) ? '1' : '2') &&
            river_place_of(referee, person) == referee->boat)
            return person;
    return RIVER_NOBODY;
}

static void play(tr_world *world, void *state) {
    river_game *game = state;
    river_referee *referee = &game->referee;
    if (!game->solving && river_judge(referee) == RIVER_PLAY_ON)
        referee->time_spent += tr_from_seconds(tr_delta(world));
    const river_verdict verdict = river_judge(referee);
    if (verdict == RIVER_OUT_OF_TIME || (verdict != RIVER_PLAY_ON && !river_moving(game))) {
        go(game, verdict == RIVER_ALL_ACROSS ? RIVER_WON : RIVER_LOST);
        return;
    }
    if (game->solving && !river_moving(game)) solve_a_step(game);
    const int keyed = keyed_person(game);
    for (int person = 0; person < river_people(referee); person++)
        if (person == keyed || tr_clicked(world, game->cast.people[person])) move(game, person);
    if (tr_clicked(world, game->cast.boat) || tr_command(world, "go")) cross(game);
    offer_help(game);
    offer_undo(world, game);
    tr_allow_pause(world);
}

static void set_moods(river_game *game, river_mood priests, river_mood devils) {
    for (int person = 0; person < river_people(&game->referee); person++)
        river_act_mood(game->world, game->cast.people[person],
                       river_is_priest(&game->referee, person) ? priests : devils);
}

static void calm_down(tr_world *world, void *state) {
    (void)world;
    set_moods(state, RIVER_CALM, RIVER_CALM);
}

static void stop_helping(tr_world *world, void *state) {
    (void)world;
    river_game *game = state;
    game->advising = game->solving = false;
}

static void lose(tr_world *world, void *state) {
    river_game *game = state;
    const river_referee *referee = &game->referee;
    tr_sound(world, "lose", NULL);
    set_moods(game, RIVER_AFRAID, RIVER_FIERCE);
    if (river_judge(referee) != RIVER_OUTNUMBERED) return;
    for (river_place bank = RIVER_START; bank <= RIVER_GOAL; bank++)
        if (river_outnumbered(&referee->setup, river_position_of(referee), bank))
            river_pounce(game, bank);
}

static void show_star(tr_world *world, tr_node node, void *state) {
    (void)node;
    river_game *game = state;
    tr_sound(world, "star", &(tr_sound_def){.pitch = 1 + 0.25f * (float)game->stars_shown++});
}

static void win(tr_world *world, void *state) {
    river_game *game = state;
    const river_referee *referee = &game->referee;
    const int stars = river_stars(referee);
    if (stars > 0 && game->level)
        tr_best_offer(world, game->book->levels[game->level - 1].name, stars, TR_HIGHER_IS_BETTER);
    else if (stars > 0)
        tr_best_offer(world, river_best_key_of(&referee->setup).text, referee->crossings,
                      TR_LOWER_IS_BETTER);
    game->stars_shown = 0;
    for (int star = 1; star <= stars; star++)
        tr_after(world, game->cast.boat, 0.35f * (float)star, show_star, game);
    tr_sound(world, "win", NULL);
    tr_celebrate(world);
    set_moods(game, RIVER_GLAD, RIVER_GLAD);
}

static const tr_state phases[] = {
    [RIVER_TITLE] = {"title", .tick = choose_options},
    [RIVER_PLAYING] = {"playing", .tick = play, .exit = stop_helping},
    [RIVER_LOST] = {"lost", .enter = lose, .tick = offer_undo, .exit = calm_down},
    [RIVER_WON] = {"won", .enter = win, .tick = offer_levels},
};

// Lights what a click would move, and marks those whom the advice is about.
static void point_out(const river_game *game) {
    tr_world *world = game->world;
    const river_referee *referee = &game->referee;
    const river_cast *cast = &game->cast;
    const bool ready = game->phase.current == RIVER_PLAYING && !river_busy(game);
    const tr_node hovered = ready ? tr_hovered(world) : (tr_node){0};
    const bool rows = tr_node_is(hovered, cast->boat) && river_may_cross(referee) == RIVER_ALLOWED;
    const bool arrived = ready && river_all_ferried(referee);
    tr_node_set_highlight(world, cast->boat, rows);
    for (int person = 0; person < river_people(referee); person++) {
        const bool aboard = river_place_of(referee, person) == RIVER_BOAT;
        const bool hops = tr_node_is(hovered, cast->people[person]) &&
                          river_may_move(referee, person) == RIVER_ALLOWED;
        const bool marked = arrived ? aboard : game->advising && river_in_crew(referee, person);
        tr_node_set_highlight(world, cast->people[person], hops);
        tr_node_set_hidden(world, cast->markers[person], !marked);
    }
}

void river_start(tr_world *world, void *state) {
    river_game *game = state;
    const river_data *data = tr_game_data(world);
    *game = (river_game){.world = world, .options = tr_game_options(world), .book = &data->book};
    tr_scenery_build(world, &data->valley);
    tr_ambient_start(world);
    tr_music(world, "river");
    tr_ambience(world, "stream");
    game->ripples = tr_pool_create(world, &(tr_pool_def){.prefab = tr_prefab(world, "ripple")});
    new_game(game, 0);
    tr_machine_start(world, &game->phase, phases, RIVER_TITLE, game);
    river_aim_camera(game, 0);
}

void river_tick(tr_world *world, void *state) {
    river_game *game = state;
    tr_machine_tick(world, &game->phase);
    if (game->phase.current == RIVER_TITLE) return;
    if (tr_command(world, "restart") || tr_key_pressed(world, 'r')) begin(game, game->level);
    if (tr_command(world, "graph") || tr_key_pressed(world, 'g'))
        game->graph_open = !game->graph_open;
    if (tr_command(world, "camera") || tr_key_pressed(world, 'v')) {
        game->following = !game->following;
        river_aim_camera(game, 0.8f);
    }
    point_out(game);
}
