// A small campaign in a scratch folder, and ways to read and work its interface.
#ifndef TEST_RPG_TALE_H
#define TEST_RPG_TALE_H

#include "games.h"
#include "rpg/game.h"
#include "support/player.h"
#include "support/scratch.h"

#include <string.h>

// Reusable items stand in for the people and places that would open each screen.
static const char campaign[] =
    "version: 1\n"
    "campaign: {title: \"100%s {n} play\", start: camp, on_start: {learn: bolt}}\n"
    "hero:\n"
    "  gold: 30\n"
    "  items: {stick: 1, potion: 5, sword: 1, key: 1, herb: 3, bell: 1, box: 1, kit: 1, horn: 1,\n"
    "          film: 1, poison: 1, crown: 1, road: 1, tome: 1, lure: 1}\n"
    "rules: {bag_size: 50}\n"
    "maps:\n"
    "  camp: {name: {en: Camp, zh: 营地}, dungeon: {rooms: 2, room_size: [12, 12]}}\n"
    "  cave: {dungeon: {rooms: 2}}\n"
    "items:\n"
    "  stick: {type: weapon, rarity: common, bonuses: {damage: 1}}\n"
    "  sword: {type: weapon, rarity: rare, price: 20, bonuses: {damage: 6}}\n"
    "  foil: {type: weapon, rarity: rare, bonuses: {damage: 5, max_health: 200}}\n"
    "  plate: {type: armor, price: 9000}\n"
    "  potion: {type: consumable, price: 4, do: [{heal: 10}, {status: ward}]}\n"
    "  stew: {type: consumable, do: {status: fed}}\n"
    "  key: {type: story}\n"
    "  herb: {type: material}\n"
    "  bell: {type: reusable, do: {shop: pedlar}}\n"
    "  box: {type: reusable, do: stash}\n"
    "  kit: {type: reusable, do: craft}\n"
    "  horn: {type: reusable, do: {talk: plea}}\n"
    "  film: {type: reusable, do: {cutscene: dream}}\n"
    "  poison: {type: reusable, do: {damage: 99999}}\n"
    "  crown: {type: reusable, do: {end: peace}}\n"
    "  road: {type: reusable, do: {teleport: cave}}\n"
    "  tome: {type: reusable, do: {experience: 300}}\n"
    "  lure: {type: reusable, do: {spawn: ogre}}\n"
    "statuses: {ward: {duration: 20, shield: 500}, fed: {duration: 5, damage: 0 - 2}}\n"
    "vendors: {pedlar: {stock: {potion: 0, plate: 1}}}\n"
    "recipes: {brew: {needs: {herb: 2}, gives: potion}}\n"
    "skills:\n"
    "  bolt: {kind: projectile, max_rank: 3, cost: 2, cooldown: 3, damage: 5 * rank}\n"
    "  nova: {kind: area, max_rank: 1, parent: bolt, radius: 3, damage: 1}\n"
    "enemies: {ogre: {boss: true, stats: {max_health: 900, damage: 0}, skills: punch}}\n"
    "dialogues:\n"
    "  plea:\n"
    "    lines: [{narrator: \"%n {name}\"}, {hero: close}]\n"
    "    choices: [{text: Never}, {text: Gladly, do: {quest: hunt}}]\n"
    "quests:\n"
    "  hunt: {stages: {slay: {text: \"{key:inventory}, {key:hot_1} {n} {{key:map}\",\n"
    "     goals: [{kill: ogre}, {collect: herb, count: 2}]}}}\n"
    "cutscenes: {dream: {beats: [{line: A dream, seconds: 9}, {do: {gold: 7}}]}}\n"
    "achievements: {thirsty: {text: Drink, if: {consumed: potion, count: 3}}}\n"
    "endings: {peace: {text: All is well.}}\n";

static scratch folder;

static inline player *open_game(const char *options) {
    return player_open(&rpg_def, "--set campaign=%s/tale --home %s/home %s", folder.path,
                       folder.path, options);
}

static inline int write_campaign(void **fixture) {
    (void)fixture;
    folder = scratch_create();
    scratch_write(&folder, "tale/tale.yaml", campaign);
    return 0;
}

static inline int remove_campaign(void **fixture) {
    (void)fixture;
    scratch_remove(&folder);
    return 0;
}

#define PLAY_TEST(name)                  \
    static void name##_in(player *game); \
    TEST(name) {                         \
        player *game = open_game("");    \
        say(game, "press play");         \
        say(game, "tick 2");             \
        name##_in(game);                 \
        player_close(game);              \
    }                                    \
    static void name##_in(player *game)

// The first widget or text that reads so, or NULL.
static inline const tr_ui_item *reading(player *game, const char *id_start,
                                        const char *text_start) {
    tr_seat_settle(&game->session.seat);
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(game->session.seat.ui, &count);
    for (size_t i = 0; i < count; i++)
        if (strncmp(items[i].id, id_start, strlen(id_start)) == 0 &&
            strncmp(items[i].text, text_start, strlen(text_start)) == 0)
            return &items[i];
    return NULL;
}

static inline bool shows(player *game, const char *text) { return reading(game, "", text) != NULL; }

// Sends a line such as "click X Y right" for the middle of a widget.
static inline void aim(player *game, const char *verb, const char *id, const char *text,
                       const char *rest) {
    const tr_ui_item *item = reading(game, id, text);
    if (!item) fail_msg("no widget %s reads '%s'", id, text);
    const tr_rect rect = item ? item->rect : (tr_rect){0};
    say(game, "%s %d %d %s", verb, (int)(rect.x + rect.width / 2), (int)(rect.y + rect.height / 2),
        rest);
}

static inline void drag(player *game, const char *id, const char *text, const char *to) {
    aim(game, "move", id, text, "");
    say(game, "down");
    say(game, "tick 1");
    if (to)
        aim(game, "move", to, "", "");
    else
        say(game, "move 5 300");
    say(game, "up");
    say(game, "tick 1");
}

static inline void use(player *game, const char *item) {
    say(game, "key i");
    aim(game, "click", "bag.", item, "right");
    const char *panel = json_string_value(at(game_of(game), "panel"));
    if (panel && strcmp(panel, "inventory") == 0) say(game, "press close");
    say(game, "tick 2");
}

static inline int carried(player *game, const char *item) {
    const json_t *stacks = at(game_of(game), "inventory");
    int count = 0;
    for (size_t i = 0; i < json_array_size(stacks); i++)
        if (strcmp(text_at(json_array_get(stacks, i), "item"), item) == 0)
            count += int_at(json_array_get(stacks, i), "count");
    return count;
}

static inline int count_of(player *game, const char *text) {
    tr_seat_settle(&game->session.seat);
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(game->session.seat.ui, &count);
    int found = 0;
    for (size_t i = 0; i < count; i++) found += strcmp(items[i].text, text) == 0;
    return found;
}

static inline const char *badge_of(player *game, const char *id) {
    tr_seat_settle(&game->session.seat);
    return tr_ui_find(game->session.seat.ui, id)->badge;
}

static inline int gold_of(player *game) { return int_at(game_of(game), "hero.gold"); }

#define TALE(name) cmocka_unit_test_setup_teardown(name, write_campaign, remove_campaign)

#endif
