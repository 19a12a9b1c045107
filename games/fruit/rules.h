// The rules of the fruit game: plain data in, plain data out. They know nothing of nodes.
#ifndef FRUIT_RULES_H
#define FRUIT_RULES_H

#include <troupe/camera.h>
#include <troupe/record.h>

typedef enum fruit_input { FRUIT_CLICK, FRUIT_SLICE } fruit_input;

// The rulebook lists three kinds to catch, and then the bomb.
enum { FRUIT_BOMB = 3, FRUIT_KINDS };
enum {
    FRUIT_MOST_TARGET = 150,
    FRUIT_MOST_OFFER = 3,
    FRUIT_MOST_VOLLEY = 8,
    FRUIT_MOST_BOMBS = 40
};

typedef struct fruit_kind {
    const char *name, *half;
    int points;
    float pace;
    tr_range size;
    tr_color pale, deep, juice;
    tr_vec3 shown_at;
} fruit_kind;

typedef struct fruit_arm {
    tr_range x, y, z, angle;
    float speed, lift, lift_rounds, stagger, last_call;
} fruit_arm;

typedef struct fruit_round {
    int target, bombs;
    float offer, scale;
    tr_range volley;
    tr_vec3 odds;
} fruit_round;

typedef struct fruit_view {
    tr_vec3 position, target;
} fruit_view;

// rules.yaml, whose keys rulebook.c explains.
typedef struct fruit_rulebook {
    float seconds, gravity, floor, combo_gap;
    int combo;
    fruit_arm arm;
    fruit_view first_view, last_view;
    const fruit_kind *kinds;
    size_t kind_count;
    const fruit_round *rounds;
    size_t round_count;
} fruit_rulebook;

extern const tr_record fruit_rulebook_record;

typedef struct fruit_toss {
    float time; // seconds into the round
    int kind;
    tr_vec3 from, velocity, spin;
    float size;
    tr_color color;
} fruit_toss;

// All that a round throws, in order of time.
typedef struct fruit_plan {
    fruit_toss tosses[FRUIT_MOST_TARGET * FRUIT_MOST_OFFER + FRUIT_MOST_VOLLEY + FRUIT_MOST_BOMBS];
    int count;
} fruit_plan;

void fruit_plan_round(fruit_plan *plan, const fruit_rulebook *book, int round, fruit_input input,
                      tr_random *random);
// It steps back with each round, as the fruit flies higher.
tr_camera fruit_camera(const fruit_rulebook *book, int round);

typedef struct fruit_referee {
    const fruit_rulebook *book;
    int round, score;
    int total; // of all rounds, this one too
    int cuts;  // in the present swipe
} fruit_referee;

typedef enum fruit_verdict { FRUIT_PASSED, FRUIT_FELL_SHORT, FRUIT_PASSED_ALL } fruit_verdict;

fruit_referee fruit_new_game(const fruit_rulebook *book);
void fruit_next_round(fruit_referee *referee);
int fruit_target(const fruit_referee *referee);
void fruit_count_catch(fruit_referee *referee, int kind);
// As a catch, but a swipe that becomes a combo also earns a point for each fruit in it.
void fruit_count_cut(fruit_referee *referee, int kind);
void fruit_end_swipe(fruit_referee *referee);
bool fruit_in_combo(const fruit_referee *referee);
fruit_verdict fruit_judge(const fruit_referee *referee); // at the bell

#endif
