#include "app/bot.h"

#include "core/memory.h"
#include "core/require.h"

#include <stdarg.h>

enum { MAX_HOURS = 8 };

uint64_t tr_bot_tick_in(const tr_bot *bot, float seconds) {
    TR_REQUIRE(seconds >= 0 && seconds <= TR_MAX_SECONDS, "a time is 0 seconds or more");
    return bot->session->director.ticks + (uint64_t)(tr_from_seconds(seconds) / TR_TICK);
}

bool tr_bot_aim(tr_bot *bot, tr_node node, tr_vec2 *pixel) {
    return tr_seat_aim(&bot->session->seat, node, pixel);
}

const tr_world *tr_bot_world(const tr_bot *bot) {
    return tr_director_top(&bot->session->director)->world;
}

const tr_view *tr_bot_view(const tr_bot *bot) { return &tr_seat_settle(&bot->session->seat)->view; }
tr_random *tr_bot_random(tr_bot *bot) { return &bot->random; }
void *tr_bot_memory(tr_bot *bot) { return bot->memory; }

bool tr_bot_click(tr_bot *bot, tr_node node) {
    tr_vec2 pixel;
    if (!tr_bot_aim(bot, node, &pixel)) return false;
    tr_bot_click_at(bot, pixel);
    return true;
}

bool tr_bot_press(tr_bot *bot, const char *widget_id) {
    return tr_seat_press(&bot->session->seat, widget_id);
}

void tr_bot_click_at(tr_bot *bot, tr_vec2 pixel) {
    tr_seat_click(&bot->session->seat, pixel, TR_LEFT);
}

void tr_bot_move(tr_bot *bot, tr_vec2 pixel) {
    tr_seat_act(&bot->session->seat, (tr_raw_input){TR_RAW_MOVE, .pixel = pixel});
}

void tr_bot_withdraw(tr_bot *bot) {
    tr_seat *seat = &bot->session->seat;
    if (seat->pointing) tr_seat_feed(seat, &seat->laid_out, (tr_raw_input){.kind = TR_RAW_LEAVE});
}

void tr_bot_hold(tr_bot *bot, tr_button button, bool down) {
    TR_REQUIRE(tr_button_name(button), "no such button");
    tr_seat_act(&bot->session->seat,
                (tr_raw_input){down ? TR_RAW_DOWN : TR_RAW_UP, .button = button});
}

void tr_bot_key(tr_bot *bot, tr_key key) {
    TR_REQUIRE(tr_key_name(key), "no such key");
    tr_seat_tap(&bot->session->seat, key);
}

void tr_bot_control(tr_bot *bot, const char *control, bool down) {
    const tr_key key = tr_bound_key(&bot->session->profile.bindings, control, false);
    if (key)
        tr_seat_act(&bot->session->seat,
                    (tr_raw_input){down ? TR_RAW_KEY_DOWN : TR_RAW_KEY_UP, .key = key});
}

void tr_bot_steer(tr_bot *bot, const char *left, const char *right, const char *down,
                  const char *up, tr_vec2 way) {
    const float least = tr_sin(22.5f) * sqrtf(way.x * way.x + way.y * way.y);
    tr_bot_control(bot, left, way.x < -least);
    tr_bot_control(bot, right, way.x > least);
    tr_bot_control(bot, down, way.y < -least);
    tr_bot_control(bot, up, way.y > least);
}

void tr_bot_wait(tr_bot *bot, float seconds) { bot->wakes_at = tr_bot_tick_in(bot, seconds); }

void tr_bot_pose(tr_bot *bot, float in_seconds) {
    if (bot->poses_at == UINT64_MAX) bot->poses_at = tr_bot_tick_in(bot, in_seconds);
}

void tr_bot_done(tr_bot *bot) { bot->done = true; }

void tr_bot_stuck(tr_bot *bot, const char *format, ...) {
    char why[sizeof bot->error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why, sizeof why, format, arguments);
    va_end(arguments);
    tr_fail(bot->error, "the bot is stuck at tick %llu: %s",
            (unsigned long long)bot->session->director.ticks, why);
    bot->failed = true;
}

static void take_screenshot(tr_bot *bot) {
    if (bot->screenshot && !bot->failed)
        bot->failed = !tr_session_screenshot(bot->session, bot->screenshot, bot->error);
    bot->screenshot = NULL;
}

tr_bot tr_bot_open(tr_session *session, tr_error *error) {
    return (tr_bot){.session = session,
                    .game = session->assets.game,
                    .random = tr_random_seeded(~session->seed),
                    .memory = tr_allocate(1, session->assets.game->bot_state_size),
                    .began_at = session->director.ticks,
                    .poses_at = UINT64_MAX,
                    .screenshot = session->request.screenshot,
                    .error = error};
}

void tr_bot_close(tr_bot *bot) {
    if (bot->game->bot_forget) bot->game->bot_forget(bot->memory);
    free(bot->memory);
}

bool tr_bot_act(tr_bot *bot) {
    const tr_session *session = bot->session;
    const tr_scene *scene = tr_director_top(&session->director);
    const uint64_t now = session->director.ticks;
    if (now >= bot->poses_at) take_screenshot(bot);
    if (now - bot->began_at > (uint64_t)MAX_HOURS * 3600 * TR_TICKS_PER_SECOND)
        tr_bot_stuck(bot, "it has played for %d hours; have it call tr_bot_done", MAX_HOURS);
    else if (bot->attempt.node.slot)
        tr_bot_pursue(bot);
    else if (scene->def->bot && now >= bot->wakes_at)
        scene->def->bot(bot, scene->state);
    return !bot->done && !bot->failed && !session->director.quit;
}

static bool step(tr_session *session, void *pilot) {
    if (!tr_bot_act(pilot)) return false;
    tr_session_tick(session);
    return true;
}

bool tr_autoplay(tr_session *session, tr_error *error) {
    if (!session->assets.game->scene.bot)
        return tr_fail(error, "this game has no bot; give its scene a `bot` function");
    tr_bot bot = tr_bot_open(session, error);
    tr_loop(session, step, &bot);
    take_screenshot(&bot);
    tr_bot_close(&bot);
    return !bot.failed;
}
