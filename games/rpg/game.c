// The RPG as tr_main sees it: its options, controls, content and scene.
#include "game.h"

#include "bot.h"
#include "games.h"

#include <stdio.h>

static const char *const occlusions[] = {"pull_in", "turn", "see_through", "auto", NULL};

static const tr_field option_fields[] = {
    TR_FIELD(rpg_options, map, "a Tiled map to walk, with no campaign"),
    TR_FIELD(rpg_options, occlusion, "what the camera tries first when a wall hides the hero",
             .names = occlusions, .fallback = "auto"),
    TR_FIELD(rpg_options, story, "the built-in campaign that the title screen offers first",
             .names = rpg_story_names, .fallback = "hours"),
    TR_FIELD(rpg_options, campaign,
             "the folder of a campaign to play, instead of the built-in ones"),
    TR_FIELD(rpg_options, difficulty, "the id of one of the campaign's difficulties"),
    TR_FIELD(rpg_options, bot_build, "the skill at the root of the tree that the bot follows"),
    TR_FIELD(rpg_options, bot_ending, "the ending that the bot seeks"),
    TR_FIELD(rpg_options, bot_clicks_from, "the map from which on the bot fights by clicks alone"),
    TR_FIELD(rpg_options, bot_reloads, "about how many seconds the bot plays between reloads",
             .min = 0, .max = 3600),
};
static const tr_record option_record = TR_RECORD(rpg_options, option_fields);

static bool load(const tr_loading *loading, tr_error *error) {
    const rpg_data *data = loading->data;
    return rpg_load_tales(loading, error) &&
           rpg_bot_check_options(data->campaign, loading->options, error);
}

static void unload(void *loaded) {
    rpg_data *data = loaded;
    if (data->next != data->saga) tr_saga_destroy(data->next);
    tr_saga_destroy(data->saga);
    tr_guide_destroy(data->guide);
    rpg_unload_tales(data);
}

static void describe_hero(tr_report *report, const rpg_game *game) {
    const tr_world *world = game->world;
    const tr_node hero = game->adventure->hero;
    tr_report_object(report, "hero");
    tr_report_int(report, "node", (int64_t)tr_node_id(world, hero));
    tr_report_vec3(report, "pos", tr_node_position(world, hero));
    tr_report_int(report, "hp", (int64_t)ceilf(game->saga->health));
    tr_report_int(report, "level", game->saga->level);
    tr_report_int(report, "gold", game->saga->gold);
    tr_report_vec3(report, "facing", tr_rotate(tr_node_rotation(world, hero), tr_v3(0, 0, 1)));
    tr_report_float(report, "speed", tr_agent_speed(world, hero));
    tr_report_end(report);
}

static void describe_stacks(tr_report *report, const char *key, const tr_stack *stacks,
                            size_t count) {
    tr_report_list(report, key);
    for (const tr_stack *stack = stacks; stack < stacks + count; stack++) {
        if (!stack->item) continue;
        tr_report_object(report, NULL);
        tr_report_text(report, "item", stack->item->entry.id);
        tr_report_int(report, "count", stack->count);
        tr_report_end(report);
    }
    tr_report_end(report);
}

static void describe_quests(tr_report *report, const tr_saga *saga) {
    tr_report_object(report, "quests");
    for (size_t i = 0; i < saga->campaign->quests.count; i++) {
        const tr_quest_def *quest = &saga->campaign->quests.items[i];
        const tr_quest_stage *stage = tr_saga_stage(saga, quest);
        if (saga->quests[i].progress > 0)
            tr_report_text(report, quest->entry.id, stage ? stage->id : "done");
    }
    tr_report_end(report);
}

static void describe_record(tr_report *report, const tr_saga *saga) {
    int potions = 0;
    for (size_t i = 0; i < saga->campaign->items.count; i++) {
        const tr_item_def *item = &saga->campaign->items.items[i];
        if (item->type->use == TR_USED_UP)
            potions += tr_saga_deeds(saga, TR_DEED_CONSUME, item->entry.id);
    }
    tr_report_int(report, "seconds", saga->clock / TR_SECOND);
    tr_report_int(report, "deaths", tr_saga_deeds(saga, TR_DEED_DIE, NULL));
    tr_report_int(report, "potions", potions);
    tr_report_int(report, "kills", tr_saga_deeds(saga, TR_DEED_KILL, NULL));
    tr_report_text(report, "ending", saga->ending ? saga->ending->entry.id : "");
}

static void describe(tr_report *report, const void *state) {
    static const char *const phases[] = {"title", "playing", "dialogue", "cutscene",
                                         "menu",  "dead",    "ended"};
    const rpg_game *game = state;
    const tr_saga *saga = game->saga;
    const bool paused = !game->at_title && tr_scene_covered(game->world);
    tr_report_text(report, "phase", phases[paused ? RPG_MENU : rpg_phase_of(game)]);
    tr_report_text(report, "campaign", saga->campaign->id);
    tr_report_text(report, "map", game->adventure->site->map->entry.id);
    describe_hero(report, game);
    describe_stacks(report, "inventory", saga->bag, TR_COUNT(saga->bag));
    describe_stacks(report, "worn", saga->worn, TR_COUNT(saga->worn));
    describe_quests(report, saga);
    describe_record(report, saga);
    tr_report_bool(report, "loaded_backup", game->data->loaded_backup);
    char hash[17];
    snprintf(hash, sizeof hash, "%016llx", (unsigned long long)tr_saga_hash(saga));
    tr_report_text(report, "saga", hash);
    tr_report_text(report, "panel", rpg_panel_names[game->panel]);
    tr_report_int(report, "interactions", game->interactions);
    tr_report_text(report, "reached", game->reached);
    tr_report_int(report, "visited", game->visited.count);
}

static const tr_control_def controls[] = {
    TR_HERO_CONTROLS,
    {"hot_1", {'1', TR_MOUSE_RIGHT, TR_PAD_X}},
    {"hot_2", {'2', TR_KEY_NONE, TR_PAD_Y}},
    {"hot_3", {'3', TR_KEY_NONE, TR_PAD_B}},
    {"hot_4", {'4', TR_KEY_NONE, TR_PAD_RIGHT_BUMPER}},
    {"hot_5", {'5', TR_KEY_NONE, TR_PAD_RIGHT_TRIGGER}},
    {"hot_6", {'6', TR_KEY_NONE, TR_PAD_LEFT_TRIGGER}},
    {"inventory", {'i', TR_KEY_NONE, TR_PAD_BACK}},
    {"character", {'c', TR_KEY_NONE, TR_PAD_DOWN}},
    {"skills", {'k', TR_KEY_NONE, TR_PAD_LEFT}},
    {"quests", {'j', TR_KEY_NONE, TR_PAD_RIGHT}},
    {"achievements", {'h'}},
    {"map", {'m', TR_KEY_NONE, TR_PAD_UP}},
    {"quick_save", {TR_KEY_F5}},
};

static const tr_theme theme = {
    .panel = TR_RGB(0x2b2430),
    .button = TR_RGB(0x66505a),
    .ink = TR_RGB(0x141017),
    .text = TR_RGB(0xf7ecd8),
    .muted = TR_RGB(0xbfae9f),
    .accent = TR_RGB(0xf0b849),
    .good = TR_RGB(0x8fdc82),
    .bad = TR_RGB(0xff7a68),
    .radius = 16,
    .text_sizes = {19, 15, 30, 56},
};

const tr_game_def rpg_def = {
    .name = "rpg",
    .title = "Wayfarer",
    .wide = true,
    .theme = &theme,
    .options = &option_record,
    .preferences = {"occlusion"},
    .controls = controls,
    .control_count = TR_COUNT(controls),
    .folders = {"common", "rpg"},
    .data_size = sizeof(rpg_data),
    .load = load,
    .unload = unload,
    .hand_over = rpg_hand_over,
    .bot_state_size = sizeof(rpg_bot_memory),
    .bot_forget = rpg_bot_forget,
    .scene = {.state_size = sizeof(rpg_game),
              .start = rpg_start,
              .tick = rpg_tick,
              .stop = rpg_stop,
              .ui = rpg_hud,
              .rules = rpg_rules_panel,
              .describe = describe,
              .bot = rpg_bot,
              .paused = rpg_save_while_paused,
              .pause_ui = rpg_pause_items},
};
