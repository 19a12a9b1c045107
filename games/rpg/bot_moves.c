// The bot walks with the keys, which leaves the pointer free to aim.
#include "bot.h"

#define RADIUS 0.35f
#define STRIDE 0.05f // seconds between looks
#define STEP 0.25f   // metres, about as far as it goes meanwhile
#define LOOK_AHEAD 0.7f
#define PERSISTENCE (20 * TR_SECOND)

void rpg_bot_wait(const rpg_turn *turn, float seconds) {
    turn->memory->wakes_at = turn->memory->elapsed + tr_from_seconds(seconds);
}

static bool is_down(int heading, int key) {
    const int eighths = (heading - 1 - 2 * key + 8) % 8;
    return heading > 0 && (eighths <= 1 || eighths == 7);
}

static void set_heading(const rpg_turn *turn, int heading) {
    static const char *const keys[] = {"move_up", "move_right", "move_down", "move_left"};
    for (int key = 0; key < 4; key++) {
        const bool down = is_down(heading, key);
        if (down != is_down(turn->memory->heading, key)) tr_bot_control(turn->bot, keys[key], down);
    }
    turn->memory->heading = heading;
}

void rpg_bot_stand(const rpg_turn *turn) { set_heading(turn, 0); }

// Takes the heading whose next step, sliding along any wall, ends nearest. It favours the one that
// it has, or it would shiver between two.
void rpg_bot_head(const rpg_turn *turn, tr_vec3 toward) {
    if (!turn->memory->heading) turn->memory->up = tr_orbit_heading(turn->game->world);
    const tr_vec3 up = turn->memory->up, right = {-up.z, 0, up.x};
    int best = 0;
    float least = INFINITY;
    for (int heading = 1; heading <= 8; heading++) {
        const float degrees = 45.0f * (float)(heading - 1);
        const tr_vec3 step =
            tr_add(tr_scale(up, STEP * tr_cos(degrees)), tr_scale(right, STEP * tr_sin(degrees)));
        const tr_vec3 end = tr_nav_slide(turn->adventure->nav, turn->hero, step, RADIUS);
        if (tr_distance(end, turn->hero) < STEP / 4) continue;
        const float left =
            tr_distance(end, toward) - (heading == turn->memory->heading ? STEP / 8 : 0);
        if (left < least) least = left, best = heading;
    }
    set_heading(turn, best);
    rpg_bot_wait(turn, STRIDE);
}

static tr_nav_path way_to(const rpg_turn *turn, tr_vec3 to) {
    tr_nav *nav = turn->adventure->nav;
    if (!tr_nav_solid(nav, to)) return tr_nav_find_path(nav, turn->hero, to, RADIUS);
    return tr_nav_find_path_near(nav, turn->hero, to,
                                 1.05f * turn->adventure->site->level->cell_size, RADIUS);
}

float rpg_bot_distance(const rpg_turn *turn, tr_vec3 to) {
    const tr_nav_path way = way_to(turn, to);
    return way.count ? way.length : INFINITY;
}

static tr_vec3 along(tr_nav_path way, float metres) {
    for (size_t i = 1; i < way.count; i++) {
        const float leg = tr_distance(way.points[i - 1], way.points[i]);
        if (leg > metres) return tr_mix(way.points[i - 1], way.points[i], metres / leg);
        metres -= leg;
    }
    return way.points[way.count - 1];
}

static bool is_wise_to_wait(const rpg_turn *turn, tr_vec3 ahead) {
    const tr_battle *battle = turn->adventure->battle;
    return !turn->memory->only_clicks && tr_battle_threatens(battle, ahead) &&
           !tr_battle_threatens(battle, turn->hero);
}

bool rpg_bot_walk(const rpg_turn *turn, tr_vec3 to) {
    const tr_nav_path way = way_to(turn, to);
    if (way.count == 0 || way.length < 0.2f) {
        rpg_bot_stand(turn);
        return false;
    }
    const tr_vec3 ahead = along(way, LOOK_AHEAD);
    if (is_wise_to_wait(turn, ahead))
        rpg_bot_stand(turn);
    else
        rpg_bot_head(turn, ahead);
    return true;
}

void rpg_bot_tap(const rpg_turn *turn, const char *control) {
    tr_bot_control(turn->bot, control, true);
    turn->memory->tapping = control;
}

// What cannot be clicked even from beside it is left to automatic targeting, unless that would pick
// something else, such as the stairs behind it. Then the bot turns the camera.
bool rpg_bot_go_and_click(const rpg_turn *turn, tr_node node, float within) {
    const tr_vec3 there = tr_node_world_position(turn->game->world, node);
    tr_vec2 pixel;
    const bool near = tr_distance(turn->hero, there) <= within &&
                      (tr_nav_clear(turn->adventure->nav, turn->hero, there, 0) ||
                       rpg_bot_distance(turn, there) <= within);
    if (near && tr_bot_aim(turn->bot, node, &pixel)) {
        rpg_bot_stand(turn);
        tr_bot_click_at(turn->bot, pixel);
        return true;
    }
    if (tr_distance(turn->hero, there) > 1.2f && rpg_bot_walk(turn, there)) return false;
    rpg_bot_stand(turn);
    const tr_node focus = tr_hero_focus(turn->game->world);
    const tr_battle *battle = turn->adventure->battle;
    const bool will_do = tr_node_is(focus, node) ||
                         (tr_battle_actor_of(battle, focus) && tr_battle_actor_of(battle, node));
    rpg_bot_tap(turn, will_do ? "interact" : "orbit_right");
    if (!will_do) rpg_bot_wait(turn, 0.2f);
    return will_do;
}

bool rpg_bot_shuns(const rpg_turn *turn, tr_node node) {
    for (size_t i = 0; i < RPG_BOT_SHUNNED; i++)
        if (tr_node_is(turn->memory->outing.shunned[i], node)) return true;
    return false;
}

bool rpg_bot_persist(const rpg_turn *turn, tr_node quarry, float health) {
    rpg_bot_outing *outing = &turn->memory->outing;
    if (!tr_node_is(outing->quarry, quarry) || health < outing->quarry_health)
        outing->quarry_ends = turn->saga->clock + PERSISTENCE;
    outing->quarry = quarry;
    outing->quarry_health = health;
    if (turn->saga->clock < outing->quarry_ends) return true;
    outing->shunned[outing->shunned_count++ % RPG_BOT_SHUNNED] = quarry;
    return false;
}
