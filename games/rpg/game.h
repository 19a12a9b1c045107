// What the RPG's files share.
#ifndef RPG_GAME_H
#define RPG_GAME_H

#include <troupe/rpg/hero.h>
#include <troupe/troupe.h>

typedef enum rpg_occlusion { RPG_PULL_IN, RPG_TURN } rpg_occlusion;

typedef struct rpg_options {
    const char *map;
    rpg_occlusion occlusion;
} rpg_options;

// What a class of map object is in the game: a row of things.yaml.
typedef struct rpg_kind {
    const char *class_name, *prefab, *tag;
    float range;
    tr_vec3 size;
    bool solid, hostile;
} rpg_kind;

typedef struct rpg_cast {
    const char *hero, *marker, *refusal;
    const rpg_kind *kinds;
    size_t kind_count;
} rpg_cast;

typedef struct rpg_data {
    rpg_cast cast;
    const tr_repertoire *motions;
    const char *map_name;
    tr_tiled_map *map;
    tr_level *level;
} rpg_data;

// An object of the map that the hero can walk up to.
typedef struct rpg_thing {
    const tr_level_object *object;
    const rpg_kind *kind;
    tr_node node;
    bool visited, open;
} rpg_thing;

typedef enum rpg_phase { RPG_TITLE, RPG_PLAYING, RPG_DIALOGUE } rpg_phase;

typedef struct rpg_game {
    tr_world *world;
    const rpg_data *data;
    tr_nav *nav;
    tr_node hero, marker;
    rpg_phase phase;
    rpg_thing *things;
    size_t thing_count, visited_count;
    const rpg_thing *last_reached;
    int interactions;
} rpg_game;

// scene.c
void rpg_start(tr_world *world, void *state);
void rpg_tick(tr_world *world, void *state);
void rpg_stop(tr_world *world, void *state);
// things.c
void rpg_place_things(rpg_game *game);
void rpg_interact(tr_world *world, const tr_event *event, void *state);
const char *rpg_thing_name(const rpg_thing *thing);
// hud.c and bot.c
void rpg_hud(tr_ui *ui, const void *state);
void rpg_rules_panel(tr_ui *ui, const void *state);
void rpg_bot(tr_bot *bot, const void *state);

#endif
