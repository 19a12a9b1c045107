// The map's objects: where they stand, and what reaching each one does.
#include "game.h"

#include <stdlib.h>

const char *rpg_thing_name(const rpg_thing *thing) {
    return *thing->object->name ? thing->object->name : thing->kind->class_name;
}

static bool is(const rpg_thing *thing, const char *class_name) {
    return tr_level_object_is(thing->object, class_name);
}

static bool covers(const rpg_game *game, tr_vec3 place, tr_vec3 point, float margin) {
    const float cell = game->data->level->cell_size, reach = cell / 2 + margin;
    return fabsf((floorf(place.x / cell) + 0.5f) * cell - point.x) < reach &&
           fabsf((floorf(place.z / cell) + 0.5f) * cell - point.z) < reach;
}

// A door fills its cell.
static void hang_door(const rpg_game *game, tr_node_def *def) {
    const float cell = game->data->level->cell_size;
    def->position.x = (floorf(def->position.x / cell) + 0.5f) * cell;
    def->position.z = (floorf(def->position.z / cell) + 0.5f) * cell;
    def->scale = tr_v3(cell, 1, 1);
}

static void place(rpg_game *game, rpg_thing *thing) {
    tr_world *world = game->world;
    const rpg_kind *kind = thing->kind;
    const tr_tiled_property *look = tr_tiled_find(&thing->object->properties, "prefab");
    const tr_node_def *own = look ? tr_prefab_find(world, look->text) : NULL;
    tr_node_def def = {own ? own : tr_prefab(world, kind->prefab),
                       rpg_thing_name(thing),
                       kind->tag,
                       TR_TARGET_LAYER,
                       .user = thing,
                       .position = thing->object->position,
                       .rotation = {0, thing->object->facing, 0},
                       .collider = {TR_BOX, kind->size, .center = {0, kind->size.y / 2, 0}}};
    if (is(thing, "door")) hang_door(game, &def);
    thing->node = tr_node_create(world, &def);
    tr_target_add(world, thing->node, &(tr_target_def){kind->range, kind->hostile});
    tr_figure_attach(world, thing->node, game->data->motions);
    tr_figure_play(world, thing->node, "idle", NULL);
    if (kind->solid && !covers(game, def.position, game->data->level->start, 0))
        tr_nav_set_solid(game->nav, def.position, true);
}

void rpg_place_things(rpg_game *game) {
    const tr_level *level = game->data->level;
    const rpg_cast *cast = &game->data->cast;
    game->things = calloc(level->object_count + 1, sizeof *game->things);
    if (!game->things) abort();
    for (size_t i = 0; i < level->object_count; i++)
        for (size_t k = 0; k < cast->kind_count; k++) {
            if (!tr_level_object_is(&level->objects[i], cast->kinds[k].class_name)) continue;
            rpg_thing *thing = &game->things[game->thing_count++];
            *thing = (rpg_thing){&level->objects[i], .kind = &cast->kinds[k]};
            place(game, thing);
            break;
        }
}

static void swing(const rpg_game *game, rpg_thing *thing, const char *part, tr_vec3 degrees) {
    thing->open = !thing->open;
    tr_play_tagged(
        game->world, thing->node, part,
        &(tr_act)TR_TURN_TO(0.35f, tr_scale(degrees, thing->open ? 1 : 0), .ease = TR_BACK_OUT),
        NULL);
    tr_sound(game->world, "creak", &(tr_sound_def){.position = thing->object->position});
}

static void use_door(const rpg_game *game, rpg_thing *door) {
    const tr_vec3 at = door->object->position;
    if (door->open && covers(game, at, tr_node_position(game->world, game->hero), 0.35f)) return;
    swing(game, door, "leaf", tr_v3(0, 100, 0));
    tr_nav_set_solid(game->nav, at, !door->open);
    // Only the leaf of an open door takes clicks, so that the way through it can be clicked.
    const tr_vec3 size = door->kind->size;
    tr_collider_set(
        game->world, door->node,
        door->open ? &(tr_collider){TR_BOX, {0.3f, size.y, 1}, .center = {-0.5f, size.y / 2, -0.5f}}
                   : &(tr_collider){TR_BOX, size, .center = {0, size.y / 2, 0}});
}

static void sparkle(const rpg_game *game, const rpg_thing *thing) {
    tr_burst(game->world, tr_add(tr_node_position(game->world, thing->node), tr_v3(0, 0.8f, 0)),
             &(tr_particles_def){TR_SPARKS, .count = 18, .color = TR_RGB(0xffd98a),
                                 .size = {0.06f, 0.16f}, .life = {0.3f, 0.6f}, .speed = {1, 3}});
}

static void pick_up(const rpg_game *game, const rpg_thing *thing) {
    tr_world *world = game->world;
    tr_target_remove(world, thing->node);
    TR_PLAY(world, thing->node,
            TR_PARALLEL(TR_JUMP_TO(0.35f, tr_node_position(world, game->hero), .height = 1.6f),
                        TR_SCALE_TO(0.35f, {0.2f, 0.2f, 0.2f}, .ease = TR_QUAD_IN)),
            TR_DESTROY());
    tr_sound(world, "star", NULL);
}

static void spar(const rpg_game *game, const rpg_thing *foe) {
    tr_hero_occupy(game->world, 0.5f);
    tr_figure_gesture(game->world, game->hero, "attack", &(tr_figure_pace){.seconds = 0.5f});
    tr_figure_gesture(game->world, foe->node, "hit", NULL);
    tr_sound(game->world, "clash", &(tr_sound_def){.position = foe->object->position});
    sparkle(game, foe);
}

void rpg_interact(tr_world *world, const tr_event *event, void *state) {
    rpg_game *game = state;
    rpg_thing *thing = tr_node_user(world, event->node);
    game->interactions++;
    game->last_reached = thing;
    game->visited_count += !thing->visited;
    thing->visited = true;
    if (thing->kind->hostile || is(thing, "npc")) {
        tr_vec3 hero = tr_node_position(world, game->hero);
        hero.y = thing->object->position.y;
        TR_PLAY(world, thing->node, TR_FACE(0.2f, hero));
    }
    if (thing->kind->hostile) {
        spar(game, thing);
        return;
    }
    tr_figure_gesture(world, game->hero, "interact", NULL);
    if (is(thing, "npc"))
        game->phase = RPG_DIALOGUE;
    else if (is(thing, "door"))
        use_door(game, thing);
    else if (is(thing, "chest"))
        swing(game, thing, "lid", tr_v3(-105, 0, 0));
    else if (is(thing, "item") || is(thing, "harvest"))
        pick_up(game, thing);
    else
        sparkle(game, thing);
}
