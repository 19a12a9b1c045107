#include "support/monkey.h"

#include "app/loop.h"

#include <string.h>

enum { TICKS_A_RUN = 25000, PATIENCE = 240 * TR_TICKS_PER_SECOND };

typedef struct monkey {
    player *game;
    tr_random random;
    size_t nodes_at_rest; // that have no name, on the first title screen
    size_t people;        // in the set-up being played; 0 while it can change
    char phase[16];
    uint64_t phase_began;
    int phase_changes;
} monkey;

static void press_a_widget(monkey *self) {
    const json_t *items = at(say(self->game, "state"), "ui");
    if (json_array_size(items) == 0) return;
    const json_t *item =
        json_array_get(items, tr_random_index(&self->random, json_array_size(items)));
    const char *id = text_at(item, "id");
    const bool leaves = strcmp(id, "menu") == 0 || strcmp(id, "restart") == 0;
    if (*id && (!leaves || tr_random_chance(&self->random, 0.1f))) say(self->game, "press %s", id);
}

static void click_a_node(monkey *self) {
    const json_t *nodes = at(say(self->game, "state"), "nodes");
    if (json_array_size(nodes) > 0)
        click_node(self->game,
                   json_array_get(nodes, tr_random_index(&self->random, json_array_size(nodes))));
}

static void act(monkey *self) {
    static const char *const lines[] = {"key space", "key enter", "key escape", "key v",
                                        "key tab",   "down",      "up",         "down right",
                                        "up right",  "wheel 1"};
    tr_random *random = &self->random;
    const int x = tr_random_int(random, 0, 1279), y = tr_random_int(random, 0, 719);
    const char *key = tr_key_name((tr_key)tr_random_int(random, 1, TR_KEY_COUNT - 1));
    switch (tr_random_int(random, 0, 11)) {
    case 0: press_a_widget(self); break;
    case 1: say(self->game, "%s", lines[tr_random_index(random, TR_COUNT(lines))]); break;
    case 2: say(self->game, "key%s %s", x % 2 ? "down" : "up", key ? key : "a"); break;
    case 3:
    case 4: say(self->game, "click %d %d", x, y); break;
    case 5:
    case 6: say(self->game, "move %d %d", x, y); break;
    default: click_a_node(self);
    }
    say(self->game, "tick %d", tr_random_int(random, 0, 20));
}

static void check_people(monkey *self, const json_t *state) {
    const json_t *people = at(state, "game.people"), *nodes = at(state, "nodes");
    size_t figures = 0;
    for (size_t n = 0; n < json_array_size(nodes); n++) {
        const json_t *node = json_array_get(nodes, n);
        size_t claims = 0;
        for (size_t p = 0; p < json_array_size(people); p++)
            claims += json_equal(at(json_array_get(people, p), "node"), at(node, "id")) != 0;
        const char *name = text_at(node, "name");
        assert_int_equal(claims, strcmp(name, "priest") == 0 || strcmp(name, "devil") == 0);
        if (claims) assert_near(vec3_at(node, "pos").y, 0, 6);
        figures += claims;
    }
    assert_int_equal(figures, json_array_size(people));
    if (strcmp(text_at(state, "game.phase"), "title") == 0 || int_at(state, "game.level") > 0)
        self->people = 0;
    else if (self->people == 0)
        self->people = figures;
    else
        assert_int_equal(figures, self->people);
}

static void check(monkey *self) {
    const json_t *state = say(self->game, "state");
    const tr_director *director = &self->game->session.director;
    if (at(state, "game.people")) check_people(self, state);
    if (at(state, "game.pool")) {
        assert_int_equal(int_at(state, "game.pool.active"), json_array_size(at(state, "nodes")));
        assert_in_range(int_at(state, "game.pool.created"), 0, 80);
    }
    assert_in_range(tr_node_count(tr_director_shown(director)->world), 1,
                    self->nodes_at_rest + 1500);

    const char *phase = text_at(state, "game.phase");
    if (strcmp(phase, self->phase) != 0) {
        snprintf(self->phase, sizeof self->phase, "%s", phase);
        self->phase_began = director->ticks;
        self->phase_changes++;
    }
    if (director->ticks - self->phase_began > PATIENCE) fail_msg("stuck in phase %s", phase);
}

void rampage(const tr_game_def *def, const char *const *options, size_t option_count) {
    for (size_t run = 0; run < 4; run++) {
        monkey self = {player_open(def, "--seed %zu %s", run, options[run % option_count]),
                       .random = tr_random_seeded(run)};
        tr_session *session = &self.game->session;
        self.nodes_at_rest = tr_node_count(session->director.scenes[0].world);
        while (session->director.ticks < TICKS_A_RUN) {
            act(&self);
            check(&self);
        }
        assert_true(self.phase_changes >= 6);
        say(self.game, "up");
        say(self.game, "tick 30");
        tr_error error;
        if (!tr_autoplay(session, &error)) fail_msg("%s", error.text);
        player_close(self.game);
    }
}
