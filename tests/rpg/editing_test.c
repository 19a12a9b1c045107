#include "games.h"
#include "support/player.h"
#include "support/scratch.h"

#include <string.h>

static const char heading[] = "campaign: {id: small, title: Small, start: yard/start}\n"
                              "maps: {yard: {name: Yard, dungeon: {rooms: 3}}}\n"
                              "cutscenes: {nap: {beats: [{wait: 5}]}}\n";
static const char hero[] = "hero: {items: {relic: 2}, gold: 15}\n"
                           "items: {relic: {name: Relic, type: material, prefab: herb}}\n";
static const char quest[] = "quests: {errand: {name: Errand, starts: always, stages: {\n"
                            "  fetch: {text: Fetch, goals: [{collect: twig}]}}}}\n"
                            "items: {twig: {name: Twig, type: material, prefab: herb}}\n";

typedef struct desk {
    scratch folder, home;
    player *game;
} desk;

static desk open_desk(void) {
    desk self = {scratch_create(), .home = scratch_create()};
    scratch_write(&self.folder, "campaign.yaml", heading);
    scratch_write(&self.folder, "hero.yaml", hero);
    scratch_write(&self.folder, "story/quest.yaml", quest);
    self.game =
        player_open(&rpg_def, "--set campaign=%s --home %s", self.folder.path, self.home.path);
    say(self.game, "press play");
    say(self.game, "tick 30");
    return self;
}

static void close_desk(const desk *self) {
    player_close(self->game);
    scratch_remove(&self->folder);
    scratch_remove(&self->home);
}

static const json_t *save(const desk *self, const char *name, const char *text) {
    scratch_write(&self->folder, name, text);
    return at(say(self->game, "state"), "game");
}

static const char *trouble(const desk *self) { return self->game->session.seat.trouble.text; }

TEST(the_hero_stays_and_gets_back_what_an_edit_took) {
    const desk self = open_desk();
    const tr_vec3 start = vec3_at(game_of(self.game), "hero.pos");
    say(self.game, "keydown w");
    say(self.game, "tick 15");
    say(self.game, "keyup w");
    say(self.game, "tick 30");
    const tr_vec3 place = vec3_at(game_of(self.game), "hero.pos");
    assert_true(tr_length(tr_sub(place, start)) > 0.2f);

    const json_t *game = save(&self, "hero.yaml", "hero: {gold: 99}");
    assert_string_equal(text_at(game, "phase"), "playing");
    assert_vec3_near(vec3_at(game, "hero.pos"), place, 1e-3);
    assert_int_equal(int_at(game, "hero.gold"), 15);
    assert_int_equal(json_array_size(at(game, "inventory")), 0);
    say(self.game, "key f5");
    assert_int_equal(int_at(save(&self, "hero.yaml", hero), "inventory.0.count"), 2);

    player_close(self.game);
    desk again = self;
    again.game =
        player_open(&rpg_def, "--set campaign=%s --home %s", self.folder.path, self.home.path);
    say(again.game, "press continue");
    say(again.game, "tick 30");
    assert_int_equal(int_at(game_of(again.game), "inventory.0.count"), 2);
    close_desk(&again);
}

TEST(the_first_faults_are_shown_and_the_game_goes_on) {
    const desk self = open_desk();
    const json_t *game = save(&self, "story/more/bad.yaml", "a: 1\nb: 1\nc: 1\nd: 1\n");
    assert_string_equal(text_at(game, "phase"), "playing");
    assert_contains(trouble(&self), "bad.yaml:1: unknown section 'a'");
    assert_contains(trouble(&self), "bad.yaml:3: unknown section 'c'");
    assert_contains(trouble(&self), "and 1 more");
    save(&self, "story/more/bad.yaml", "version: 1");
    assert_string_equal(trouble(&self), "");
    close_desk(&self);
}

TEST(an_edit_that_would_lose_progress_is_refused) {
    const desk self = open_desk();
    char renamed[sizeof quest];
    memcpy(renamed, quest, sizeof quest);
    *strstr(renamed, "fetch") = 'v';
    assert_string_equal(text_at(save(&self, "story/quest.yaml", renamed), "quests.errand"),
                        "fetch");
    assert_contains(trouble(&self), "quest.yaml:1: the edit removes the stage 'fetch'");
    save(&self, "story/quest.yaml", quest);
    assert_string_equal(trouble(&self), "");
    close_desk(&self);
}

TEST(a_paused_game_stays_paused) {
    const desk self = open_desk();
    say(self.game, "key escape");
    assert_string_equal(text_at(save(&self, "hero.yaml", hero), "phase"), "menu");
    assert_int_equal(self.game->session.editing.reloads, 1);
    say(self.game, "press resume");
    assert_true(in_phase(self.game, "playing"));
    close_desk(&self);
}

TEST(an_edit_waits_for_a_cutscene) {
    desk self = open_desk();
    char opening[sizeof heading + 64];
    snprintf(opening, sizeof opening, "campaign: {on_start: {cutscene: nap}, %s",
             strchr(heading, '{') + 1);
    save(&self, "campaign.yaml", opening);
    say(self.game, "key escape");
    say(self.game, "press restart");
    await_phase(self.game, "cutscene", 2);
    assert_non_null(at(save(&self, "hero.yaml", "hero: {gold: 1}"), "inventory.0"));
    assert_contains(trouble(&self), "once the hero is free");
    await_phase(self.game, "playing", 10);
    assert_null(at(say(self.game, "state"), "game.inventory.0"));
    assert_string_equal(trouble(&self), "");
    close_desk(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_stays_and_gets_back_what_an_edit_took),
        cmocka_unit_test(the_first_faults_are_shown_and_the_game_goes_on),
        cmocka_unit_test(an_edit_that_would_lose_progress_is_refused),
        cmocka_unit_test(a_paused_game_stays_paused),
        cmocka_unit_test(an_edit_waits_for_a_cutscene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
