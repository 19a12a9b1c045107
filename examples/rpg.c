// The RPG kit: content/campaign is the whole game, and this program teaches it one new effect.
#include <troupe/rpg/adventure.h>
#include <troupe/rpg/hero.h>
#include <troupe/rpg/load.h>
#include <troupe/troupe.h>

typedef struct story {
    tr_campaign *campaign;
} story;

typedef struct visit {
    tr_adventure *adventure;
} visit;

// In a campaign, `{shower: coins, number: 8}` names a sound and a number of heaps.
static void shower(tr_adventure *adventure, const tr_custom_word *word) {
    const tr_vec3 hero = tr_node_position(adventure->world, adventure->hero);
    tr_sound(adventure->world, word->text, NULL);
    for (int i = 0; i < (int)word->number; i++) {
        const tr_vec3 spot = tr_add(hero, tr_on_circle(360 * (float)i / word->number, 3));
        tr_adventure_spill(adventure, (tr_stack){.count = 5}, spot);
        const tr_particles_def glitter = {
            .kind = TR_SPARKS,
            .color = TR_RGB(0xffc53d),
            .radius = 0.4f,
            .gravity = -8,
        };
        tr_burst(adventure->world, spot, &glitter);
    }
}

static const tr_extension words[] = {
    {"shower", "rings the hero with heaps of gold", .apply = shower}};
static const tr_control_def controls[] = {TR_HERO_CONTROLS};

static bool load(const tr_loading *loading, tr_error *error) {
    story *data = loading->data;
    char folder[4096];
    tr_loading_path(loading, "campaign", folder, sizeof folder);
    const tr_campaign_def def = {
        .content = loading->content,
        .prefabs = loading->prefabs,
        .sounds = loading->sounds,
        .folder = folder,
        .extensions = words,
        .extension_count = TR_COUNT(words),
    };
    data->campaign = tr_campaign_load(&def, error);
    return data->campaign != NULL;
}

static void unload(void *data) { tr_campaign_free(((story *)data)->campaign); }

// A saga is the player's progress, and an adventure plays it on one map.
static void start(tr_world *world, void *state) {
    const story *data = tr_game_data(world);
    visit *game = state;
    const uint64_t seed = 17; // lays the court out with the shrine in view
    tr_saga *saga = tr_saga_create(data->campaign, &data->campaign->difficulties.items[0], seed);
    game->adventure = tr_adventure_start(world, saga);
}

static void tick(tr_world *world, void *state) {
    (void)world;
    const visit *game = state;
    tr_adventure_tick(game->adventure);
}

static void stop(tr_world *world, void *state) {
    (void)world;
    const visit *game = state;
    tr_saga *saga = game->adventure->saga;
    tr_adventure_stop(game->adventure);
    tr_saga_destroy(saga);
}

static void hud(tr_ui *ui, const void *state) {
    const visit *game = state;
    tr_ui_hint(ui, "Click the shrine, then walk over what falls. Gold: %d",
               game->adventure->saga->gold);
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Shrine",
        .folders = {"common", "rpg"},
        .controls = controls,
        .control_count = TR_COUNT(controls),
        .data_size = sizeof(story),
        .load = load,
        .unload = unload,
        .scene = {sizeof(visit), .start = start, .tick = tick, .stop = stop, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
