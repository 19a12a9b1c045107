// The arithmetic alone, over arrays, with no branch that is hard to predict.
#include "actions/work.h"
#include "worker/worker.h"

#include <stdlib.h>
#include <string.h>

typedef struct tween {
    tr_vec3 from, by;
    float phase; // 0 to 1 is the way out, and 1 to 2 the way back
    float rate;  // of the phase, in a frame
} tween;

typedef struct stage {
    bench_job job;
    tween *tweens;
    tr_vec3 *positions;
    float *seconds;
} stage;

static void start_all(stage s) {
    for (uint32_t i = 0; i < s.job.count; i++)
        s.tweens[i] = (tween){s.positions[i], actions_reach, 0, 1 / (60 * s.seconds[i])};
}

static void stop_all(stage s) {
    memset(s.tweens, 0, s.job.count * sizeof *s.tweens);
    for (uint32_t i = 0; i < s.job.count; i++) s.positions[i] = actions_home(i);
}

static void play_frames(stage s) {
    for (uint32_t frame = 0; frame < s.job.frames; frame++) {
        for (uint32_t i = 0; i < s.job.count; i++) {
            tween *move = &s.tweens[i];
            move->phase += move->rate;
            if (move->phase >= 2) move->phase -= 2;
            const float swing = 1 - 2 * fabsf(move->phase - 1); // -1 at home, 1 at the far end
            const float eased = 0.5f + swing * (1 - 0.5f * fabsf(swing));
            s.positions[i] = tr_add(move->from, tr_scale(move->by, eased));
        }
    }
}

static double time_of(void (*work)(stage), stage s) {
    const double start = bench_cpu_ns();
    work(s);
    return bench_cpu_ns() - start;
}

static double start_round(stage s) {
    stop_all(s);
    const double cost = time_of(start_all, s);
    play_frames(s);
    return cost;
}

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    const stage s = {.job = job,
                     .tweens = bench_allocate(job.count, sizeof *s.tweens),
                     .positions = bench_allocate(job.count, sizeof *s.positions),
                     .seconds = bench_allocate(job.count, sizeof *s.seconds)};
    for (uint32_t i = 0; i < job.count; i++) s.seconds[i] = actions_seconds(i);
    stop_all(s);
    start_all(s);

    while (bench_next_round()) {
        const double cost =
            strcmp(job.work, "step") == 0 ? time_of(play_frames, s) : start_round(s);
        double checksum = 0;
        for (uint32_t i = 0; i < job.count; i++) checksum += actions_score(i, s.positions[i]);
        bench_reply(cost, checksum);
    }
    free(s.seconds);
    free(s.positions);
    free(s.tweens);
    return 0;
}
