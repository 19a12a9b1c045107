// The RPG as tr_main sees it: its options, controls, content and scene.
#include "game.h"

#include "games.h"

static const char *const occlusions[] = {"pull_in", "turn", NULL};
static const char *const phases[] = {"title", "playing", "dialogue"};

static const tr_field option_fields[] = {
    TR_FIELD(rpg_options, map, "a Tiled map to walk, instead of the courtyard"),
    TR_FIELD(rpg_options, occlusion, "what the camera tries first when a wall hides the hero",
             .names = occlusions, .fallback = "pull_in"),
};
static const tr_record option_record = TR_RECORD(rpg_options, option_fields);

static const tr_field kind_fields[] = {
    TR_FIELD(rpg_kind, class_name, "of the map's objects", .required = true),
    TR_FIELD(rpg_kind, prefab, "unless the object's property names another", .prefab = true,
             .required = true),
    TR_FIELD(rpg_kind, tag, "as scripts see it", .fallback = "event"),
    TR_FIELD(rpg_kind, range, "metres from which it is reached", .min = 1.2, .max = 20,
             .fallback = "1.6"),
    TR_FIELD(rpg_kind, size, "of the box that a click hits", .min = 0.1, .max = 10,
             .fallback = "[1, 1.9, 1]"),
    TR_FIELD(rpg_kind, solid, "it blocks its cells"),
    TR_FIELD(rpg_kind, hostile, "it is fought"),
};
static const tr_record kind_record = TR_RECORD(rpg_kind, kind_fields);

static const tr_field cast_fields[] = {
    TR_FIELD(rpg_cast, hero, "the player's figure", .prefab = true, .required = true),
    TR_FIELD(rpg_cast, marker, "shows where a click leads", .prefab = true, .required = true),
    TR_FIELD(rpg_cast, refusal, "shows that there is no way", .prefab = true, .required = true),
    TR_LIST(rpg_cast, kinds, kind_count, "one for each class", .record = &kind_record),
};
static const tr_record cast_record = TR_RECORD(rpg_cast, cast_fields);

static bool load(const tr_loading *loading, tr_error *error) {
    rpg_data *data = loading->data;
    const char *path = ((const rpg_options *)loading->options)->map;
    const bool named = path && *path;
    data->map_name = named ? path : "courtyard";
    if (!tr_content_read(loading->content, "rpg/things.yaml", &cast_record, &data->cast, error))
        return false;
    data->motions = tr_repertoire_load(loading->content, "rpg/motions.yaml", error);
    if (!data->motions) return false;
    data->map = named ? tr_tiled_load_file(loading->content, path, error)
                      : tr_tiled_load(loading->content, "rpg/maps/courtyard.tmx", error);
    data->level = data->map ? tr_level_from_map(data->map, loading->prefabs, error) : NULL;
    return data->level != NULL;
}

static void unload(void *loaded) {
    rpg_data *data = loaded;
    tr_level_destroy(data->level);
    tr_tiled_free(data->map);
}

static void describe(tr_report *report, const void *state) {
    const rpg_game *game = state;
    const rpg_thing *last = game->last_reached;
    tr_report_text(report, "phase", phases[game->phase]);
    tr_report_text(report, "map", game->data->map_name);
    tr_report_object(report, "hero");
    tr_report_int(report, "node", (int64_t)tr_node_id(game->world, game->hero));
    tr_report_vec3(report, "pos", tr_node_position(game->world, game->hero));
    tr_report_vec3(report, "facing",
                   tr_rotate(tr_node_rotation(game->world, game->hero), tr_v3(0, 0, 1)));
    tr_report_float(report, "speed", tr_agent_speed(game->world, game->hero));
    tr_report_end(report);
    tr_report_int(report, "interactions", game->interactions);
    tr_report_text(report, "reached", last ? rpg_thing_name(last) : NULL);
    tr_report_int(report, "visited", (int64_t)game->visited_count);
}

static const tr_control_def controls[] = {TR_HERO_CONTROLS};

const tr_game_def rpg_def = {
    .name = "rpg",
    .title = "Wayfarer",
    .options = &option_record,
    .preferences = {"occlusion"},
    .controls = controls,
    .control_count = TR_COUNT(controls),
    .folders = {"common", "rpg"},
    .data_size = sizeof(rpg_data),
    .load = load,
    .unload = unload,
    .scene = {.state_size = sizeof(rpg_game),
              .start = rpg_start,
              .tick = rpg_tick,
              .stop = rpg_stop,
              .ui = rpg_hud,
              .rules = rpg_rules_panel,
              .describe = describe,
              .bot = rpg_bot},
};
