// The hearts of tr_sin, tr_cos and tr_exp, for loops that know their values to be in range. They
// give the same bits, and vectorise.
#ifndef TR_CORE_ELEMENTARY_H
#define TR_CORE_ELEMENTARY_H

#include "core/simd.h"

#include <string.h>

#define TR_RADIANS_PER_DEGREE (TR_PI / 180)
#define TR_LN_2 0.69314718055994530942
#define TR_LARGE_ANGLE 1e9f

TR_INLINE double tr_polynomial(double x, const double *coefficients, size_t count) {
    double sum = coefficients[count - 1];
#pragma GCC unroll 16
    for (size_t i = 2; i <= count; i++) sum = sum * x + coefficients[count - i];
    return sum;
}

TR_INLINE int tr_nearest(double x) { return (int)(x + copysign(0.5, x)); }

// The sine of less than TR_LARGE_ANGLE degrees plus so many quarter turns: 1 gives the cosine.
TR_INLINE double tr_near_sine(double degrees, int quarters) {
    static const double sine[] = {1, -1 / 6.0, 1 / 120.0, -1 / 5040.0, 1 / 362880.0};
    static const double cosine[] = {1, -0.5, 1 / 24.0, -1 / 720.0, 1 / 40320.0, -1 / 3628800.0};
    const int nearest = tr_nearest(degrees / 90);
    const double x = (degrees - nearest * 90.0) * TR_RADIANS_PER_DEGREE;
    const unsigned quadrant = (unsigned)(nearest + quarters);
    const double size = quadrant & 1 ? tr_polynomial(x * x, cosine, TR_COUNT(cosine))
                                     : x * tr_polynomial(x * x, sine, TR_COUNT(sine));
    return quadrant & 2 ? 0 - size : size;
}

// For x from -104 to 88.72.
TR_INLINE float tr_near_exp(double x) {
    static const double terms[] = {1,         1,         0.5,        1 / 6.0,     1 / 24.0,
                                   1 / 120.0, 1 / 720.0, 1 / 5040.0, 1 / 40320.0, 1 / 362880.0};
    const int doublings = tr_nearest(x / TR_LN_2);
    const uint64_t bits = (uint64_t)(doublings + 1023) << 52;
    double power_of_two = 0;
    memcpy(&power_of_two, &bits, sizeof bits);
    return (float)(tr_polynomial(x - doublings * TR_LN_2, terms, TR_COUNT(terms)) * power_of_two);
}

// Replaces each angle, of any size, with its sine, shifted as by tr_near_sine.
void tr_sin_all(float *degrees, const int *quarters, size_t count);

#endif
