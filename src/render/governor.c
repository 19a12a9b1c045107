#include "render/governor.h"

// A frame that waits for the screen hides how much time it had to spare. So the only way up is to
// try the next step, and each step that proves too slow is left alone for much longer.
#define FIRST_PATIENCE 2.0f
#define PATIENCE_GROWTH 10.0f
#define SAMPLE_SECONDS 0.5f
#define SOFTWARE_RISE_RATE 170.0f // there, a tier costs several times the one below
enum { SAMPLE_FRAMES = 5, BEST_LOW = 3 };

// A blurred picture is a worse loss than shadows, so it takes a lower frame rate to accept one.
static const struct {
    tr_quality quality;
    float render_scale;
    bool hard_edges;
    float fall_rate, rise_rate; // in frames a second
} steps[TR_GOVERNOR_STEPS] = {
    {TR_QUALITY_LOW, 0.5f, true, 0, 38},   {TR_QUALITY_LOW, 0.75f, true, 20, 40},
    {TR_QUALITY_LOW, 1, true, 24, 40},     {TR_QUALITY_LOW, 1, false, 28, 57},
    {TR_QUALITY_MEDIUM, 1, false, 45, 57}, {TR_QUALITY_HIGH, 1, false, 45, 57},
};

static void move_to(tr_governor *governor, int step) {
    governor->step = step;
    governor->quality = steps[step].quality;
    governor->render_scale = steps[step].render_scale;
    governor->hard_edges = steps[step].hard_edges;
    governor->calm = 0;
}

tr_governor tr_governor_start(bool software_renderer) {
    tr_governor governor = {.software = software_renderer};
    for (int step = 0; step < TR_GOVERNOR_STEPS; step++) governor.patience[step] = FIRST_PATIENCE;
    move_to(&governor, software_renderer ? BEST_LOW : TR_GOVERNOR_STEPS - 1);
    return governor;
}

// Frames vote, so that one long pause for loading changes nothing.
static void judge_sample(tr_governor *governor) {
    const int step = governor->step;
    const bool fast = 4 * governor->fast_frames >= 3 * governor->frames;
    governor->calm = fast ? governor->calm + SAMPLE_SECONDS : 0;
    if (step > 0 && 2 * governor->slow_frames > governor->frames) {
        governor->patience[step] *= PATIENCE_GROWTH;
        move_to(governor, step - 1);
    } else if (step + 1 < TR_GOVERNOR_STEPS && governor->calm >= governor->patience[step + 1]) {
        move_to(governor, step + 1);
    }
}

void tr_governor_observe(tr_governor *governor, float seconds) {
    const int step = governor->step;
    const float rise_rate =
        governor->software && step >= BEST_LOW ? SOFTWARE_RISE_RATE : steps[step].rise_rate;
    governor->frames++;
    governor->slow_frames += seconds * steps[step].fall_rate > 1;
    governor->fast_frames += seconds * rise_rate < 1;
    governor->sampled += seconds;
    if (governor->sampled < SAMPLE_SECONDS || governor->frames < SAMPLE_FRAMES) return;
    judge_sample(governor);
    governor->frames = governor->slow_frames = governor->fast_frames = 0;
    governor->sampled = 0;
}
