// Simulated time. It is an integer, so sums of it never drift.
#ifndef TROUPE_CLOCK_H
#define TROUPE_CLOCK_H

#include <troupe/api.h>

TR_API_BEGIN

typedef int64_t tr_time; // in parts of TR_SECOND

// A grain, 1/60,000 s, divides both a tick and a millisecond. The bits below it keep scaled
// time exact enough to run for years.
#define TR_GRAIN ((tr_time)65536)
#define TR_SECOND (60000 * TR_GRAIN)
#define TR_TICKS_PER_SECOND 60
#define TR_TICK (1000 * TR_GRAIN)
#define TR_MAX_SECONDS 1e8f

// Rounds to a whole grain, so that 0.1f is exactly six ticks. Takes 0 to TR_MAX_SECONDS.
static inline tr_time tr_from_seconds(float seconds) {
    return (tr_time)((double)seconds * 60000 + 0.5) * TR_GRAIN;
}
static inline float tr_to_seconds(tr_time time) { return (float)((double)time / TR_SECOND); }

TR_API_END
#endif
