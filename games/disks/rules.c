#include "rules.h"

disks_referee disks_new_game(const disks_rulebook *book, disks_mode mode, int per_round) {
    return (disks_referee){.book = book, .mode = mode, .per_round = per_round, .round = 1};
}

void disks_next_round(disks_referee *referee) {
    referee->round++;
    referee->launched = referee->hits = referee->landed = 0;
}

static const disks_round *trial_of(const disks_referee *referee) {
    return &referee->book->trials[referee->round - 1];
}

int disks_in_round(const disks_referee *referee) {
    return referee->mode == DISKS_TRIALS ? referee->per_round : referee->round;
}

int disks_hits_needed(const disks_referee *referee) {
    const int percent = referee->mode == DISKS_TRIALS ? trial_of(referee)->pass : 100;
    return (disks_in_round(referee) * percent + 99) / 100;
}

int disks_volley_size(const disks_referee *referee, tr_random *random) {
    const int left = disks_in_round(referee) - referee->launched;
    if (referee->mode == DISKS_SUDDEN_DEATH) return left;
    const tr_range volley = trial_of(referee)->volley;
    const int size = tr_random_int(random, (int)volley.min, (int)volley.max);
    return size < left ? size : left;
}

// Traps take turns, so that the disks of one volley come from different places.
static disks_launch trial_launch(disks_referee *referee, tr_random *random) {
    const disks_round *round = trial_of(referee);
    const disks_class *kind = &round->classes[tr_random_index(random, round->class_count)];
    if (referee->launched == referee->hits + referee->landed)
        referee->trap = tr_random_index(random, round->trap_count);
    const disks_trap *trap = &round->traps[++referee->trap % round->trap_count];
    const float speed = tr_random_in(random, trap->speed) * kind->pace;
    const float angle = tr_random_in(random, trap->angle);
    const float inward = trap->from.x > 0 ? -1 : 1;
    return (disks_launch){.kind = kind,
                          .from = trap->from,
                          .velocity = {inward * speed * tr_cos(angle), speed * tr_sin(angle), 0}};
}

// The disks of one trap each draw from their own band of speeds, fastest first, with gaps between
// the bands. So they fan out, and none flies hidden behind another.
static float fanned_speed(const disks_referee *referee, tr_random *random) {
    const float band = 0.3f; // of the step from one to the next
    const int last = (referee->round - 1 - referee->launched % 2) / 2,
              place = referee->launched / 2;
    const float part = ((float)place + tr_random_float(random, 0, band)) / ((float)last + band);
    const tr_range across = referee->book->sudden_death.across;
    return tr_lerp(across.max, across.min, part);
}

static disks_launch sudden_death_launch(const disks_referee *referee, tr_random *random) {
    const disks_duel *duel = &referee->book->sudden_death;
    disks_launch launch = {.kind = &duel->disk, .from = duel->from};
    if (referee->launched % 2) launch.from.x = -launch.from.x;
    launch.velocity.x = fanned_speed(referee, random) * (launch.from.x > 0 ? -1.0f : 1.0f);
    launch.velocity.y = tr_random_in(random, duel->up);
    return launch;
}

disks_launch disks_draw_launch(disks_referee *referee, tr_random *random) {
    disks_launch launch = referee->mode == DISKS_TRIALS ? trial_launch(referee, random)
                                                        : sudden_death_launch(referee, random);
    const disks_class *kind = launch.kind;
    launch.velocity.z = -tr_random_in(random, referee->book->away);
    launch.size = tr_random_in(random, kind->size);
    // The colour lies anywhere between two neighbours in the class's list.
    const size_t shade = tr_random_index(random, kind->color_count - 1);
    launch.color =
        tr_color_mix(kind->colors[shade], kind->colors[shade + 1], tr_random_float(random, 0, 1));
    referee->launched++;
    return launch;
}

void disks_count_hit(disks_referee *referee, const disks_class *kind) {
    referee->hits++;
    referee->score += kind->points;
}

void disks_count_landing(disks_referee *referee) { referee->landed++; }

disks_verdict disks_judge(const disks_referee *referee) {
    if (referee->hits + referee->landed < disks_in_round(referee)) return DISKS_PLAY_ON;
    if (referee->hits < disks_hits_needed(referee)) return DISKS_LOST;
    const bool last =
        referee->mode == DISKS_TRIALS && (size_t)referee->round == referee->book->trial_count;
    return last ? DISKS_WON : DISKS_PASSED;
}
