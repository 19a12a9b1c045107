#include <troupe/ease.h>

#include "core/elementary.h"
#include "core/require.h"

// Each family is given by its ease-in curve; the other two are that curve mirrored.
typedef float curve_fn(float t);
typedef enum side { IN, OUT, IN_OUT, SIDES } side;

TR_INLINE float quad(float t) { return t * t; }
TR_INLINE float cubic(float t) { return t * t * t; }
TR_INLINE float quart(float t) { return quad(quad(t)); }
TR_INLINE float quint(float t) { return quart(t) * t; }
TR_INLINE float expo(float t) { return tr_near_exp(6.93147181f * (t - 1)) * (float)(t > 0); }
TR_INLINE float circ(float t) { return 1 - sqrtf(1 - t * t); }
TR_INLINE float back(float t) { return t * t * (t + 1.70158f * (t - 1)); }
TR_INLINE float elastic(float t) { return expo(t) * (float)tr_near_sine(1200 * (t - 1), 1); }

// 1 - cos(90 t) by its Taylor series, which vectorises. It is written as a parabola and a
// correction that vanishes at both ends, so that they are exact.
TR_INLINE float sine(float t) {
    const float u = t * t;
    const float tail = 8.9452297e-4f + u * (-2.4737302e-5f + u * 4.6474e-7f);
    return u + u * (1 - u) * (0.23370055f + u * (-0.019968958f + u * tail));
}

// Penner gives these two other constants when they ease both ways.
TR_INLINE float half_back(float t) { return t * t * (t + 2.5949095f * (t - 1)); }
TR_INLINE float half_elastic(float t) { return expo(t) * (float)tr_near_sine(800 * (t - 1), 1); }

// Four arches, in elevenths of the time, that all bend alike.
TR_INLINE float bounce(float t) {
    const float at = 11 * t;
    const float middle = at < 1 ? 0.5f : at < 3 ? 2 : at < 7 ? 5 : 11;
    const float reach = at < 1 ? 0.5f : at < 3 ? 1 : at < 7 ? 2 : 4;
    return (quad(reach) - quad(at - middle)) / 16;
}

TR_INLINE void shape(curve_fn *curve, side which, float *values, size_t count) {
    const float mirror_from = which == IN ? 2 : which == OUT ? -1 : 0.5f;
    const float squeeze = which == IN_OUT ? 2 : 1, height = 1 / squeeze;
    for (size_t i = 0; i < count; i++) {
        const float t = values[i];
        const bool mirrored = t >= mirror_from;
        const float rise = curve((mirrored ? 1 - t : t) * squeeze) * height;
        values[i] = mirrored ? 1 - rise : rise;
    }
}

TR_INLINE void ease_values(tr_ease ease, float *values, size_t count) {
    TR_REQUIRE((unsigned)ease < TR_EASE_COUNT, "no such ease");
    if (ease == TR_LINEAR) return;
    const side which = (ease - TR_QUAD_IN) % SIDES;
    switch ((int)ease - (int)which) {
    case TR_QUAD_IN: shape(quad, which, values, count); break;
    case TR_CUBIC_IN: shape(cubic, which, values, count); break;
    case TR_QUART_IN: shape(quart, which, values, count); break;
    case TR_QUINT_IN: shape(quint, which, values, count); break;
    case TR_SINE_IN: shape(sine, which, values, count); break;
    case TR_EXPO_IN: shape(expo, which, values, count); break;
    case TR_CIRC_IN: shape(circ, which, values, count); break;
    case TR_BOUNCE_IN: shape(bounce, which, values, count); break;
    case TR_BACK_IN:
        which == IN_OUT ? shape(half_back, which, values, count)
                        : shape(back, which, values, count);
        break;
    default:
        which == IN_OUT ? shape(half_elastic, which, values, count)
                        : shape(elastic, which, values, count);
    }
}

TR_WIDE static void ease_each(tr_ease ease, float *values, size_t count) {
    ease_values(ease, values, count);
}

void tr_ease_all(tr_ease ease, float *values, size_t count) { ease_each(ease, values, count); }

float tr_eased(tr_ease ease, float t) {
    t = tr_clamp(t, 0, 1);
    ease_values(ease, &t, 1);
    return t;
}
