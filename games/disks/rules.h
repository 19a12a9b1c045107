// The rules of the disk shooter: plain data in, plain data out. They know nothing of nodes, nor of
// what makes a disk fly.
#ifndef DISKS_RULES_H
#define DISKS_RULES_H

#include <troupe/random.h>
#include <troupe/record.h>

typedef enum disks_mode { DISKS_TRIALS, DISKS_SUDDEN_DEATH } disks_mode;

typedef struct disks_class {
    const char *name, *marks;
    int points;
    tr_range size;
    float pace;
    const tr_color *colors;
    size_t color_count;
} disks_class;

typedef struct disks_trap {
    tr_vec3 from;
    tr_range speed, angle;
} disks_trap;

typedef struct disks_round {
    int pass;
    tr_range volley;
    const disks_class *classes;
    size_t class_count;
    const disks_trap *traps;
    size_t trap_count;
} disks_round;

typedef struct disks_duel {
    disks_class disk;
    tr_vec3 from;
    tr_range across, up;
} disks_duel;

// rules.yaml, whose keys rulebook.c explains.
typedef struct disks_rulebook {
    const char *disk;
    float gravity, volley_gap;
    tr_range away, wind;
    const disks_class *classes;
    size_t class_count;
    const disks_round *trials;
    size_t trial_count;
    disks_duel sudden_death;
} disks_rulebook;

extern const tr_record disks_rulebook_record;

typedef struct disks_referee {
    const disks_rulebook *book;
    disks_mode mode;
    int per_round; // in trials
    int round, score;
    int launched, hits, landed; // in this round
    size_t trap;                // the last one used
} disks_referee;

typedef struct disks_launch {
    const disks_class *kind;
    tr_vec3 from, velocity;
    float size;
    tr_color color;
} disks_launch;

typedef enum disks_verdict { DISKS_PLAY_ON, DISKS_PASSED, DISKS_LOST, DISKS_WON } disks_verdict;

disks_referee disks_new_game(const disks_rulebook *book, disks_mode mode, int per_round);
void disks_next_round(disks_referee *referee);
int disks_in_round(const disks_referee *referee);
int disks_hits_needed(const disks_referee *referee);

// How many to launch together now; 0 once the round has none left.
int disks_volley_size(const disks_referee *referee, tr_random *random);
disks_launch disks_draw_launch(disks_referee *referee, tr_random *random);
void disks_count_hit(disks_referee *referee, const disks_class *kind);
void disks_count_landing(disks_referee *referee);
disks_verdict disks_judge(const disks_referee *referee);

#endif
