// One map's scene: it starts an adventure, passes it what the player asks for, and makes way for
// the next.
#include "game.h"

#include "games.h"

#include <stdlib.h>
#include <string.h>
#include <troupe/rpg/save.h>

#define TRAVEL_FADE 0.4f
#define LETTERBOX_SECONDS 0.3f

const char *const rpg_panel_names[RPG_PANEL_COUNT] = {
    NULL,  "inventory", "character", "skills", "quests",  "achievements",
    "map", "saves",     "shop",      "stash",  "crafting"};

rpg_phase rpg_phase_of(const rpg_game *game) {
    static const rpg_phase phases[] = {
        [TR_EXPLORING] = RPG_PLAYING, [TR_TALKING] = RPG_DIALOGUE, [TR_WATCHING] = RPG_CUTSCENE,
        [TR_IN_MENU] = RPG_MENU,      [TR_FALLEN] = RPG_DEAD,      [TR_ENDED] = RPG_ENDED,
        [TR_LEAVING] = RPG_PLAYING};
    return game->at_title ? RPG_TITLE : phases[game->adventure->phase];
}

static bool has_visited(const rpg_game *game, tr_node node) {
    for (uint32_t i = 0; i < game->visited.count; i++)
        if (tr_node_is(game->visited.items[i], node)) return true;
    return false;
}

static void on_interaction(tr_world *world, const tr_event *event, void *state) {
    rpg_game *game = state;
    game->interactions++;
    game->reached = tr_node_name(world, event->node);
    if (has_visited(game, event->node)) return;
    if (game->visited.count == game->visited.capacity) {
        game->visited.capacity = 2 * game->visited.capacity + 64;
        tr_node *more = realloc(game->visited.items, game->visited.capacity * sizeof *more);
        if (!more) abort();
        game->visited.items = more;
    }
    game->visited.items[game->visited.count++] = event->node;
}

static const tr_act ripple = TR_SEQUENCE(
    TR_SCALE_TO(0, {1.7f, 1, 1.7f}), TR_SCALE_TO(0.25f, {1, 1, 1}, .ease = TR_BACK_OUT),
    TR_WAIT(0.3f), TR_PARALLEL(TR_FADE_TO(0.25f, 0), TR_SCALE_TO(0.25f, {0.5f, 1, 0.5f})),
    TR_DESTROY());

static void show_marker(rpg_game *game, const char *prefab, const tr_event *event) {
    tr_node_destroy(game->world, game->marker);
    game->marker = tr_spawn(game->world, prefab, *(const tr_vec3 *)event->detail);
    tr_node_set_silhouette(game->world, game->marker, tr_node_color(game->world, game->marker));
    tr_play(game->world, game->marker, &ripple);
}

static void on_walk_ordered(tr_world *world, const tr_event *event, void *state) {
    rpg_game *game = state;
    show_marker(game, game->data->campaign->rules.marker, event);
    tr_sound(world, "ui_hover", NULL);
}

static void on_walk_refused(tr_world *world, const tr_event *event, void *state) {
    rpg_game *game = state;
    show_marker(game, game->data->campaign->rules.refusal, event);
    tr_sound(world, "ui_denied", &(tr_sound_def){.volume = 2});
}

// The topic is the key of its text.
static void on_refusal(tr_world *world, const tr_event *event, void *state) {
    (void)world;
    rpg_notify(state, strcmp(event->topic, TR_BAG_FULL) == 0 ? TR_BAG_FULL : TR_CANNOT_USE, true);
}

static tr_saga *new_saga(tr_world *world, rpg_data *data) {
    data->loaded_backup = data->autosave_due = data->quick_save_due = false;
    data->unwritten_slots = ~0U;
    data->toast_count = 0;
    data->load_report_ticks = 0;
    data->notice = (rpg_notice){0};
    return tr_saga_create(data->campaign, data->difficulty, tr_random_bits(tr_world_random(world)));
}

static void name_node_at(tr_world *world, tr_node node, const tr_placement *placement) {
    const tr_vec3 off = tr_sub(tr_node_position(world, node), placement->position);
    if (fabsf(off.x) + fabsf(off.z) < 0.5f) tr_node_set_name(world, node, placement->name);
}

// With no campaign, enemies and items go by the names that the map gives them.
static void name_as_the_map_does(const tr_adventure *adventure) {
    for (size_t i = 0; i < adventure->site->placements.count; i++) {
        const tr_placement *placement = &adventure->site->placements.items[i];
        for (uint32_t k = 0; placement->what.item && k < adventure->spoil_nodes.count; k++)
            name_node_at(adventure->world, adventure->spoil_nodes.items[k], placement);
        for (const tr_actor *each = NULL;
             placement->what.enemy && (each = tr_battle_next(adventure->battle, each));)
            if (each->def) name_node_at(adventure->world, each->node, placement);
    }
}

static void forget_saga(rpg_data *data) {
    tr_saga_destroy(data->saga);
    tr_guide_destroy(data->guide);
    data->guide = NULL;
    data->picked = NULL;
    data->announced = NULL;
}

void rpg_start(tr_world *world, void *state) {
    rpg_game *game = state;
    rpg_data *data = tr_game_data(world);
    *game = (rpg_game){.world = world, .data = data, .at_title = !data->next, .quest = -1};
    if (data->saga && data->saga != data->next) forget_saga(data);
    game->saga = data->saga = data->next ? data->next : new_saga(world, data);
    data->next = NULL;
    tr_saves_group(world, data->campaign->id);
    if (data->tale_count > 1) tr_saves_beside(world, data->tales[!data->tale].campaign->id);
    tr_saves_version(world, TR_SAGA_VERSION);
    tr_saves_sorter(world, rpg_campaign_of_save);

    // First, so that what is picked up still has its name.
    tr_subscribe(world, (tr_node){0}, TR_INTERACTION, on_interaction, game);
    tr_subscribe(world, (tr_node){0}, TR_WALK_ORDERED, on_walk_ordered, game);
    tr_subscribe(world, (tr_node){0}, TR_WALK_REFUSED, on_walk_refused, game);
    tr_subscribe(world, (tr_node){0}, TR_BAG_FULL, on_refusal, game);
    tr_subscribe(world, (tr_node){0}, TR_CANNOT_USE, on_refusal, game);
    game->adventure = tr_adventure_start(world, game->saga);
    if (data->campaign->lone_map) name_as_the_map_does(game->adventure);
    tr_hero_lock(world, game->at_title);
    tr_battle_freeze(game->adventure->battle, game->at_title);
    game->tallies = calloc(data->campaign->quests.count + 1, sizeof *game->tallies);
    if (!game->tallies) abort();
    rpg_guidance_start(game);
}

void rpg_stop(tr_world *world, void *state) {
    rpg_game *game = state;
    if (!game->data->next && !tr_scene_interrupted(world)) rpg_save_on_leaving(game);
    tr_adventure_stop(game->adventure);
    free(game->visited.items);
    free(game->tallies);
}

static bool backs_out(const tr_world *world, const char *widget) {
    return tr_command(world, widget) || tr_key_pressed(world, TR_KEY_ESCAPE) ||
           tr_key_pressed(world, TR_PAD_B);
}

static void show_panel(rpg_game *game, rpg_panel panel) {
    if (panel == game->panel) return;
    game->panel = panel;
    game->selected = (rpg_spot){0};
    game->moving = false;
    game->page = game->bag_page = game->replacing = 0;
    game->quest = -1;
    game->data->notice = (rpg_notice){0};
}

// A tab's key also closes it.
static rpg_panel panel_asked_for(const rpg_game *game) {
    const tr_world *world = game->world;
    for (rpg_panel tab = RPG_INVENTORY; tab < RPG_SHOP; tab++) {
        if (tr_command(world, rpg_panel_names[tab])) return tab;
        if (tr_control_presses(world, rpg_panel_names[tab]) > 0)
            return tab == game->panel ? RPG_NO_PANEL : tab;
    }
    if (!game->panel) return RPG_NO_PANEL;
    const int tabs = RPG_SHOP - RPG_INVENTORY;
    const int step =
        tr_key_pressed(world, TR_PAD_RIGHT_BUMPER) - tr_key_pressed(world, TR_PAD_LEFT_BUMPER);
    return (rpg_panel)(RPG_INVENTORY + ((int)game->panel - RPG_INVENTORY + step + tabs) % tabs);
}

// The saga behind the title screen is played as it stands, unless the difficulty has changed.
static void at_title(rpg_game *game) {
    tr_world *world = game->world;
    rpg_data *data = game->data;
    int index = 0;
    if (tr_command_value(world, "difficulty", &index) &&
        (size_t)index < data->campaign->difficulties.count)
        data->difficulty = &data->campaign->difficulties.items[index];
    if (tr_command_value(world, "campaign", &index) && (size_t)index < data->tale_count &&
        (size_t)index != data->tale) {
        rpg_choose_tale(world, data, (size_t)index);
        tr_scene_replace(world, &rpg_def.scene, NULL);
        return;
    }
    if (tr_command(world, "saves")) show_panel(game, RPG_SAVES);
    tr_command_value(world, "page", &game->page);
    if (backs_out(world, "close")) show_panel(game, RPG_NO_PANEL);
    if (!tr_command(world, "play")) return;
    if (data->difficulty == game->saga->difficulty)
        game->at_title = false;
    else
        data->next = new_saga(world, data);
}

static void playing(rpg_game *game) {
    int index = 0;
    if (tr_command_value(game->world, "spoil", &index) &&
        (uint32_t)index < game->adventure->spoil_nodes.count)
        tr_hero_go_for(game->world, game->adventure->spoil_nodes.items[index]);
    rpg_obey_hot_bar(game);
    show_panel(game, panel_asked_for(game));
    if (game->panel) tr_adventure_open_menu(game->adventure);
}

static void in_menu(rpg_game *game) {
    if (game->replacing) {
        if (backs_out(game->world, "cancel") || tr_command(game->world, "save"))
            game->replacing = 0;
        return;
    }
    rpg_obey_panel(game);
    if (game->panel < RPG_SHOP) show_panel(game, panel_asked_for(game));
    const bool shown = game->panel || game->adventure->service; // whose panel may be yet to open
    if (!shown || backs_out(game->world, "close")) tr_adventure_dismiss(game->adventure);
}

static void in_dialogue(const rpg_game *game) {
    const tr_world *world = game->world;
    int index = 0;
    if (backs_out(world, "leave"))
        tr_adventure_dismiss(game->adventure);
    else if (tr_command_value(world, "choice", &index))
        tr_adventure_choose(game->adventure, (size_t)index);
    else if (tr_command(world, "go_on") || tr_control_presses(world, "interact") > 0)
        tr_adventure_go_on(game->adventure);
}

// Until the letterbox has closed in, a press was meant for whatever came before.
static void in_cutscene(const rpg_game *game) {
    const tr_world *world = game->world;
    const int presses = tr_control_presses(world, "interact") + tr_control_presses(world, "walk");
    if (backs_out(world, "skip"))
        tr_adventure_dismiss(game->adventure);
    else if (presses > 0 && game->letterbox == 1)
        tr_adventure_go_on(game->adventure);
}

static void obey(rpg_game *game, rpg_phase phase) {
    tr_world *world = game->world;
    if (phase != RPG_PLAYING) memset(game->armed, 0, sizeof game->armed);
    switch (phase) {
    case RPG_TITLE: at_title(game); break;
    case RPG_PLAYING: playing(game); break;
    case RPG_DIALOGUE: in_dialogue(game); break;
    case RPG_MENU: in_menu(game); break;
    case RPG_CUTSCENE: in_cutscene(game); break;
    case RPG_DEAD:
        if (tr_command(world, "respawn")) tr_adventure_respawn(game->adventure);
        break;
    case RPG_ENDED: break;
    }
}

static void advance(rpg_game *game) {
    static const rpg_panel services[] = {
        [TR_SHOP] = RPG_SHOP, [TR_STASH] = RPG_STASH, [TR_CRAFTING] = RPG_CRAFTING};
    tr_adventure *adventure = game->adventure;
    tr_adventure_tick(adventure);
    if (adventure->phase != TR_IN_MENU)
        show_panel(game, RPG_NO_PANEL);
    else if (adventure->service)
        show_panel(game, services[adventure->service]);
    const float step = tr_delta(game->world) / LETTERBOX_SECONDS;
    game->letterbox =
        tr_clamp(game->letterbox + (adventure->phase == TR_WATCHING ? step : -step), 0, 1);
    rpg_take_news(game);
    rpg_guidance_tick(game);
    rpg_save_if_due(game);
    if (adventure->phase != TR_LEAVING) return;
    game->data->next = game->saga;
    game->data->autosave_due = true;
}

void rpg_tick(tr_world *world, void *state) {
    rpg_game *game = state;
    rpg_data *data = game->data;
    const rpg_options *options = tr_game_options(world);
    tr_orbit_set_turn_first(world, options->occlusion == RPG_TURN);
    tr_orbit_set_see_through(world, options->occlusion == RPG_AS_THE_RULES_SAY
                                        ? game->saga->campaign->rules.see_through
                                        : options->occlusion == RPG_SEE_THROUGH);
    game->saved_on_pause = false;
    if (data->next) return; // the scene is fading out

    const rpg_phase was = rpg_phase_of(game);
    rpg_load_if_asked(game);
    if (!data->next && tr_command(world, "restart")) {
        rpg_save_on_leaving(game);
        data->next = new_saga(world, data);
    }
    if (!data->next) obey(game, was);
    if (!data->next && !game->at_title) advance(game);
    if (was != RPG_DEAD && rpg_phase_of(game) == RPG_DEAD) data->notice = (rpg_notice){0};
    if (data->next)
        tr_scene_replace(world, &rpg_def.scene,
                         &(tr_transition){data->next == game->saga ? TRAVEL_FADE : 0, "arrive", 0});
    else if (was == RPG_PLAYING || was == RPG_DEAD || was == RPG_ENDED)
        tr_allow_pause(world);
}
