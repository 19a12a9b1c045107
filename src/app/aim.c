// How a bot goes for a moving target. An expert strikes at once, exactly, and then rests. A human
// first brings the pointer over, then acts on what it saw a reaction time ago, with a shaky hand.
#include "app/bot.h"

#include "scene/pose.h"

#define EXPERT_REST 0.2f
#define REACTION 0.25f      // seconds
#define TRAVEL 0.22f        // seconds to move the pointer by the window's height
#define TREMOR 0.012f       // deviation of the aim, in window heights
#define MISJUDGEMENT 0.12f  // and as a share of the way that the target goes in a reaction time
#define HALF_A_STROKE 0.07f // in window heights

static float length_of(float x, float y) { return sqrtf(x * x + y * y); }

// Close to a normal distribution.
static float deviate(tr_random *random) {
    float sum = 0;
    for (int i = 0; i < 3; i++) sum += tr_random_float(random, -1, 1);
    return sum;
}

static void strike(tr_bot *bot) {
    const tr_vec2 at = bot->attempt.pixel;
    bot->attempt.node = (tr_node){0};
    if (!bot->attempt.swipe) {
        if (!tr_ui_covers(bot->session->seat.ui, at)) tr_bot_click_at(bot, at);
        return;
    }
    const float reach = HALF_A_STROKE * tr_bot_view(bot)->size.y;
    const float angle = tr_random_float(&bot->random, -40, 40);
    const tr_vec2 half = {reach * tr_cos(angle), reach * tr_sin(angle)};
    const tr_vec2 start = {at.x - half.x, at.y - half.y};
    if (tr_ui_covers(bot->session->seat.ui, start)) return;
    tr_bot_move(bot, start);
    tr_bot_hold(bot, TR_LEFT, true);
    tr_bot_move(bot, (tr_vec2){at.x + half.x, at.y + half.y});
    tr_bot_hold(bot, TR_LEFT, false);
}

// Leads the target by its speed on the screen.
static bool commit(tr_bot *bot) {
    tr_attempt *attempt = &bot->attempt;
    tr_world *world = tr_director_shown(&bot->session->director)->world;
    if (!tr_bot_aim(bot, attempt->node, &attempt->pixel)) return false;
    const tr_view *view = tr_bot_view(bot);
    tr_vec2 was = {0}, is = {0};
    tr_poses_refresh(world);
    tr_view_project(view, tr_pose_at(&world->nodes, attempt->node.slot, 0).origin, &was);
    tr_view_project(view, tr_node_world_position(world, attempt->node), &is);
    const float ticks = REACTION * TR_TICKS_PER_SECOND;
    const tr_vec2 lead = {(is.x - was.x) * ticks, (is.y - was.y) * ticks};
    const float spread = TREMOR * view->size.y + MISJUDGEMENT * length_of(lead.x, lead.y);
    attempt->pixel.x += lead.x + spread * deviate(&bot->random);
    attempt->pixel.y += lead.y + spread * deviate(&bot->random);
    attempt->due = tr_bot_tick_in(bot, REACTION);
    attempt->committed = true;
    return true;
}

void tr_bot_pursue(tr_bot *bot) {
    if (bot->session->director.ticks < bot->attempt.due) return;
    if (bot->attempt.committed)
        strike(bot);
    else if (!commit(bot))
        bot->attempt.node = (tr_node){0};
}

static bool attempt(tr_bot *bot, tr_node node, bool swipe) {
    tr_vec2 pixel;
    if (!tr_bot_aim(bot, node, &pixel)) return false;
    bot->attempt = (tr_attempt){.node = node, .swipe = swipe, .pixel = pixel};
    if (bot->session->request.skill == TR_EXPERT) {
        strike(bot);
        tr_bot_wait(bot, EXPERT_REST);
        return true;
    }
    const tr_vec2 hand = bot->session->seat.pixel;
    const float way = length_of(pixel.x - hand.x, pixel.y - hand.y) / tr_bot_view(bot)->size.y;
    bot->attempt.due = tr_bot_tick_in(bot, TRAVEL * sqrtf(way));
    return true;
}

bool tr_bot_shoot(tr_bot *bot, tr_node node) { return attempt(bot, node, false); }
bool tr_bot_swipe(tr_bot *bot, tr_node node) { return attempt(bot, node, true); }
