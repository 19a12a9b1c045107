#include "rules.h"

static int draw_kind(tr_vec3 odds, tr_random *random) {
    const float draw = tr_random_float(random, 0, odds.x + odds.y + odds.z);
    return (draw >= odds.x) + (draw >= odds.x + odds.y);
}

// `lane` runs from 0 at the left of the counter to 1 at its right.
static fruit_toss draw_toss(const fruit_rulebook *book, int round, int kind, tr_range lane,
                            tr_random *random) {
    const fruit_arm *arm = &book->arm;
    const fruit_kind *thrown = &book->kinds[kind];
    fruit_toss toss = {.kind = kind};
    toss.from.x = tr_lerp(arm->x.min, arm->x.max, tr_random_in(random, lane));
    toss.from.y = tr_random_in(random, arm->y);
    toss.from.z = kind == FRUIT_BOMB ? arm->z.max : tr_random_in(random, arm->z); // bombs in front
    toss.size = tr_random_in(random, thrown->size) *
                (kind == FRUIT_BOMB ? 1 : book->rounds[round - 1].scale);
    toss.color = tr_color_mix(thrown->pale, thrown->deep, tr_random_float(random, 0, 1));

    const float angle = tr_random_in(random, arm->angle), speed = arm->speed * thrown->pace;
    const float inward = toss.from.x > 0 ? -1 : 1;
    toss.velocity.x = inward * speed * tr_cos(angle);
    toss.velocity.y = speed * tr_sin(angle) * (arm->lift + (float)round / arm->lift_rounds);
    // It tumbles mostly end over end, which keeps its outline toward the player.
    toss.spin = tr_scale(tr_random_direction(random), 45);
    toss.spin.z = -inward * tr_random_float(random, 110, 220);
    return toss;
}

// Volleys are drawn until they are worth the round's offer, and only then spread over the time
// before the last call. So the offer holds whatever is drawn.
void fruit_plan_round(fruit_plan *plan, const fruit_rulebook *book, int round, fruit_input input,
                      tr_random *random) {
    const fruit_round *row = &book->rounds[round - 1];
    const float due = row->offer * (float)row->target;
    const float bombs_due = input == FRUIT_SLICE ? (float)row->bombs : 0;
    float offered = 0, bombs = 0, time = 0;
    plan->count = 0;
    while (offered < due) {
        const int size = tr_random_int(random, (int)row->volley.min, (int)row->volley.max);
        for (int i = 0; i < size; i++) {
            const tr_range lane = {(float)i / (float)size, (float)(i + 1) / (float)size};
            const int kind = draw_kind(row->odds, random);
            plan->tosses[plan->count] = draw_toss(book, round, kind, lane, random);
            plan->tosses[plan->count++].time = time + (float)i * book->arm.stagger;
            offered += (float)book->kinds[kind].points;
        }
        time += (float)size;
        if (bombs + 0.5f > bombs_due * tr_min(offered / due, 1)) continue;
        plan->tosses[plan->count] = draw_toss(book, round, FRUIT_BOMB, (tr_range){0, 1}, random);
        plan->tosses[plan->count++].time = time - 0.5f;
        bombs++;
    }
    const float last = tr_max(plan->tosses[plan->count - 1].time, 1);
    for (int i = 0; i < plan->count; i++) plan->tosses[i].time *= book->arm.last_call / last;
}

tr_camera fruit_camera(const fruit_rulebook *book, int round) {
    const float way = (float)(round - 1) / (float)(book->round_count - 1);
    return (tr_camera){.position = tr_mix(book->first_view.position, book->last_view.position, way),
                       .target = tr_mix(book->first_view.target, book->last_view.target, way),
                       .min_aspect = 1.5f};
}

fruit_referee fruit_new_game(const fruit_rulebook *book) {
    return (fruit_referee){.book = book, .round = 1};
}

void fruit_next_round(fruit_referee *referee) {
    referee->round++;
    referee->score = referee->cuts = 0;
}

int fruit_target(const fruit_referee *referee) {
    return referee->book->rounds[referee->round - 1].target;
}

static void add(fruit_referee *referee, int points) {
    referee->score += points;
    referee->total += points;
}

void fruit_count_catch(fruit_referee *referee, int kind) {
    add(referee, referee->book->kinds[kind].points);
}

void fruit_count_cut(fruit_referee *referee, int kind) {
    fruit_count_catch(referee, kind);
    referee->cuts = kind == FRUIT_BOMB ? 0 : referee->cuts + 1;
    if (fruit_in_combo(referee))
        add(referee, referee->cuts == referee->book->combo ? referee->cuts : 1);
}

void fruit_end_swipe(fruit_referee *referee) { referee->cuts = 0; }

bool fruit_in_combo(const fruit_referee *referee) { return referee->cuts >= referee->book->combo; }

fruit_verdict fruit_judge(const fruit_referee *referee) {
    if (referee->score < fruit_target(referee)) return FRUIT_FELL_SHORT;
    return (size_t)referee->round == referee->book->round_count ? FRUIT_PASSED_ALL : FRUIT_PASSED;
}
