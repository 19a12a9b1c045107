// Robert Penner's easing curves. Each takes 0 to 0 and 1 to 1.
#ifndef TROUPE_EASE_H
#define TROUPE_EASE_H

#include <troupe/api.h>

TR_API_BEGIN

// clang-format off
typedef enum tr_ease {
    TR_LINEAR,
    TR_QUAD_IN,    TR_QUAD_OUT,    TR_QUAD_IN_OUT,
    TR_CUBIC_IN,   TR_CUBIC_OUT,   TR_CUBIC_IN_OUT,
    TR_QUART_IN,   TR_QUART_OUT,   TR_QUART_IN_OUT,
    TR_QUINT_IN,   TR_QUINT_OUT,   TR_QUINT_IN_OUT,
    TR_SINE_IN,    TR_SINE_OUT,    TR_SINE_IN_OUT,
    TR_EXPO_IN,    TR_EXPO_OUT,    TR_EXPO_IN_OUT,
    TR_CIRC_IN,    TR_CIRC_OUT,    TR_CIRC_IN_OUT,
    TR_BACK_IN,    TR_BACK_OUT,    TR_BACK_IN_OUT,
    TR_ELASTIC_IN, TR_ELASTIC_OUT, TR_ELASTIC_IN_OUT,
    TR_BOUNCE_IN,  TR_BOUNCE_OUT,  TR_BOUNCE_IN_OUT,
    TR_EASE_COUNT
} tr_ease;
// clang-format on

float tr_eased(tr_ease ease, float t); // t is clamped to between 0 and 1
// Eases each value in place. They must lie between 0 and 1.
void tr_ease_all(tr_ease ease, float *values, size_t count);

TR_API_END
#endif
