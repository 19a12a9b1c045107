// Control of a hero by pointer, keys and gamepad, as in Diablo. docs/rpg.md has the rules.
// It is part of the library troupe::rpg.
#ifndef TROUPE_RPG_HERO_H
#define TROUPE_RPG_HERO_H

#include <troupe/event.h>
#include <troupe/level.h>
#include <troupe/nav.h>

TR_API_BEGIN

// The controls that a hero reads, with their default keys, to start a game's own array.
// clang-format off
#define TR_HERO_CONTROLS                                                  \
    {"walk",        {TR_MOUSE_LEFT}},                                     \
    {"interact",    {TR_KEY_SPACE, 'f', TR_PAD_A}},                       \
    {"move_up",     {'w', TR_KEY_UP, TR_STICK_UP}},                       \
    {"move_down",   {'s', TR_KEY_DOWN, TR_STICK_DOWN}},                   \
    {"move_left",   {'a', TR_KEY_LEFT, TR_STICK_LEFT}},                   \
    {"move_right",  {'d', TR_KEY_RIGHT, TR_STICK_RIGHT}},                 \
    {"orbit_left",  {TR_WHEEL_DOWN, 'q', TR_STICK2_LEFT}},                \
    {"orbit_right", {TR_WHEEL_UP, 'e', TR_STICK2_RIGHT}},                 \
    {"zoom",        {TR_MOUSE_MIDDLE, 'z', TR_PAD_RIGHT_CLICK}},          \
    {"view",        {'v', TR_KEY_NONE, TR_PAD_LEFT_CLICK}}
// clang-format on

// The layers of colliders that hide the hero from the camera, and that the pointer can pick.
enum { TR_SCENERY_LAYER = 1, TR_TARGET_LAYER = 2 };

typedef struct tr_hero_def {
    tr_node node;
    tr_nav *nav;
    float speed;                       // default 4.5
    float camera_distance, camera_fov; // as in tr_orbit_def
    const tr_level *level; // tells walls from obstacles, which a click walks up to; or NULL
} tr_hero_def;

// Gives the node an agent, a silhouette and the orbit rig, and takes over the pointer. A figure on
// it is played "idle" and "walk". A world has one hero, which ends with its node.
void tr_hero_start(tr_world *world, const tr_hero_def *def);
// While locked, as under a panel or a dialogue, the hero stands and heeds no input.
void tr_hero_lock(tr_world *world, bool locked);
// While fallen it does not move either, and its figure is left as it lies.
void tr_hero_set_fallen(tr_world *world, bool fallen);
// Stands for a while, as for a swing. Orders given meanwhile are kept for afterwards.
void tr_hero_occupy(tr_world *world, float seconds);
// Goes for a target as if it had been clicked, unless the hero is locked.
void tr_hero_go_for(tr_world *world, tr_node target);
// The target under the pointer, or no node. A hostile one comes before any that is in front of it.
tr_node tr_hero_pointed(tr_world *world);
// What is lit up: what the pointer or the "interact" control would pick, or the hero is going for.
tr_node tr_hero_focus(const tr_world *world);

typedef struct tr_target_def {
    float range;  // from which the hero can reach it; default 1.6
    bool hostile; // is preferred by automatic targeting, and is reached again while held
    bool bulky;   // the hero steps round it where there is room, and is never held up by it
} tr_target_def;

// Makes a node something to walk up to. It needs a collider on TR_TARGET_LAYER, on it or under it.
void tr_target_add(tr_world *world, tr_node node, const tr_target_def *def);
void tr_target_remove(tr_world *world, tr_node node);

// The hero, `other`, has come within range and sight of the target `node`.
#define TR_INTERACTION "interaction"
// The hero, `other`, was sent to a place, or cannot get there. `detail` is its tr_vec3.
#define TR_WALK_ORDERED "walk_ordered"
#define TR_WALK_REFUSED "walk_refused"

TR_API_END
#endif
