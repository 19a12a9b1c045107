// A player who only follows the pin and the arrow, and the choice between the built-in campaigns.
#include "games.h"
#include "rpg/game.h"
#include "support/scratch.h"
#include "support/screens.h"

#include <string.h>

static const char campaign[] =
    "version: 1\n"
    "campaign: {start: camp}\n"
    "maps:\n"
    "  camp: {dungeon: {rooms: 4, at_start: {npc: ann}, at_end: {object: hole}, locks: gate}}\n"
    "  cave: {name: The Cave, dungeon: {rooms: 3, at_end: {enemy: rat}}}\n"
    "items: {key: {type: story}, tail: {type: material}}\n"
    "loot: {remains: {always: {item: tail}}}\n"
    "enemies: {rat: {stats: {max_health: 1, damage: 0}, skills: punch, loot: remains}}\n"
    "objects: {gate: {kind: door, key: key}, hole: {kind: portal, to: cave}}\n"
    "npcs: {ann: {openings: hello}}\n"
    "dialogues: {hello: {lines: {ann: Hello}}}\n"
    "quests:\n"
    "  hunt: {starts: always, stages: {one: {goals: {collect: tail}}}, rewards: {end: done}}\n"
    "  chat: {starts: always, stages: {one: {goals: [{talk: ann}, {collect: tail, count: 1}]}}}\n"
    "endings: {done: {}}\n";

static player *start_tale(const scratch *folder, int seed) {
    scratch_write(folder, "tale/tale.yaml", campaign);
    player *game = player_open(&rpg_def, "--set campaign=%s/tale --seed %d", folder->path, seed);
    say(game, "press play");
    say(game, "tick 1");
    return game;
}

static const rpg_game *scene_of(player *game) { return state_of(game); }

// The first text that ends so, or NULL.
static const tr_ui_item *ending_in(player *game, const char *end) {
    tr_seat_settle(&game->session.seat);
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(game->session.seat.ui, &count);
    for (size_t i = 0; i < count; i++) {
        const size_t length = strlen(items[i].text);
        if (length >= strlen(end) && strcmp(items[i].text + length - strlen(end), end) == 0)
            return &items[i];
    }
    return NULL;
}

// It clicks the ground at the arrow, which is above its distance, or else what is pinned. The
// arrow may lie over a wall, so most clicks fall round it. Returns whether there was one.
static bool follow(player *game, int turn) {
    const tr_ui_item *distance = ending_in(game, " m");
    const rpg_lead *lead = &scene_of(game)->lead;
    tr_vec2 pixel = {0, 0};
    const float off = (float)(turn % 3) * 70, degrees = (float)turn * 137.5f;
    if (distance)
        pixel = (tr_vec2){
            tr_clamp(distance->rect.x + distance->rect.width / 2 + off * tr_sin(degrees), 0, 1279),
            tr_clamp(distance->rect.y - 26 + off * tr_cos(degrees), 0, 600)};
    if (distance || (lead->exists && tr_seat_aim(&game->session.seat, lead->node, &pixel)))
        say(game, "click %d %d", (int)pixel.x, (int)pixel.y);
    say(game, "tick 40");
    return distance != NULL;
}

TEST(the_pin_and_the_arrow_lead_by_key_door_portal_and_drop_to_the_end) {
    for (int seed = 1; seed <= 3; seed++) {
        const scratch folder = scratch_create();
        player *game = start_tale(&folder, seed);
        int arrows = 0, banners = 0;
        for (int clicks = 0; !in_phase(game, "ended"); clicks++) {
            assert_true(clicks < 200);
            arrows += follow(game, clicks);
            banners += scene_of(game)->region_ticks > 0 && ending_in(game, "The Cave");
            if (in_phase(game, "dialogue")) say(game, "key escape");
        }
        assert_true(arrows > 0 && banners > 0);
        assert_true(ending_in(game, "Deaths") && ending_in(game, "Play time"));
        player_close(game);
        scratch_remove(&folder);
    }
}

TEST(the_log_picks_the_tracked_quest_which_changes_nothing_else) {
    // One each, since writing a campaign again is an edit to the game that is playing it.
    const scratch folders[] = {scratch_create(), scratch_create()};
    player *games[2];
    for (int i = 0; i < 2; i++) {
        games[i] = start_tale(&folders[i], 1);
        say(games[i], "key j");
        say(games[i], "press quest.%d", i);
        say(games[i], "key j");
        say(games[i], "tick 100");
        assert_string_equal(scene_of(games[i])->lead.name->in[TR_ENGLISH], i ? "ann" : "key");
        assert_screen_is_sound(games[i]);
    }
    assert_string_equal(text_at(say(games[0], "state"), "hash"),
                        text_at(say(games[1], "state"), "hash"));
    for (int i = 0; i < 2; i++) {
        player_close(games[i]);
        scratch_remove(&folders[i]);
    }
}

static void play_and_save(player *game, const char *id) {
    say(game, "tick 30");
    if (!in_phase(game, "playing")) say(game, "key escape");
    say(game, "key f5");
    say(game, "tick 30");
    assert_string_equal(text_at(game_of(game), "campaign"), id);
    player_close(game);
}

TEST(the_title_offers_both_campaigns_and_continue_loads_the_newest_of_either) {
    const scratch folder = scratch_create();
    const char *const ids[] = {"hours", "starter", "hours"};
    for (size_t i = 0; i < TR_COUNT(ids); i++) {
        player *game = player_open(&rpg_def, "--home %s", folder.path);
        if (i == 1) say(game, "press campaign.1");
        say(game, "press play");
        play_and_save(game, ids[i]);

        game = player_open(&rpg_def, "--home %s", folder.path);
        if (i == 2) say(game, "press campaign.1");
        assert_screen_suits_everyone(game);
        say(game, "press continue");
        play_and_save(game, ids[i]);
    }
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pin_and_the_arrow_lead_by_key_door_portal_and_drop_to_the_end),
        cmocka_unit_test(the_log_picks_the_tracked_quest_which_changes_nothing_else),
        cmocka_unit_test(the_title_offers_both_campaigns_and_continue_loads_the_newest_of_either),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
