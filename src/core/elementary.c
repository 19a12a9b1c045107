// Sines, arctangents and exponentials from + - * / alone, because C libraries round theirs
// differently. Each sums its Taylor series in double precision over a small range.
#include "core/elementary.h"

static double shifted_sine(float degrees, int quarters) {
    if (fabsf(degrees) < TR_LARGE_ANGLE) return tr_near_sine(degrees, quarters);
    return isfinite(degrees) ? tr_near_sine(fmod(degrees, 360), quarters) : NAN;
}

TR_WIDE static void sine_of_each(float *degrees, const int *quarters, size_t count) {
    int far = 0;
    for (size_t i = 0; i < count; i++) far |= !(fabsf(degrees[i]) < TR_LARGE_ANGLE);
    if (far)
        for (size_t i = 0; i < count; i++)
            degrees[i] = (float)shifted_sine(degrees[i], quarters[i]);
    else
        for (size_t i = 0; i < count; i++)
            degrees[i] = (float)tr_near_sine(degrees[i], quarters[i]);
}

void tr_sin_all(float *degrees, const int *quarters, size_t count) {
    sine_of_each(degrees, quarters, count);
}

float tr_sin(float degrees) { return (float)shifted_sine(degrees, 0); }
float tr_cos(float degrees) { return (float)shifted_sine(degrees, 1); }
float tr_tan(float degrees) { return (float)(shifted_sine(degrees, 0) / shifted_sine(degrees, 1)); }

// x + x^3/3 + x^5/5 ..., with alternating signs if `square` is negative.
static double odd_series(double x, double square) {
    static const double terms[] = {1,        1 / 3.0,  1 / 5.0,  1 / 7.0,  1 / 9.0,
                                   1 / 11.0, 1 / 13.0, 1 / 15.0, 1 / 17.0, 1 / 19.0};
    return x * tr_polynomial(square, terms, TR_COUNT(terms));
}

// In degrees, for a slope from 0 to 1.
static double arctangent(double slope) {
    const bool steep = slope > 0.4142;
    const double x = steep ? (slope - 1) / (slope + 1) : slope;
    return odd_series(x, -x * x) / TR_RADIANS_PER_DEGREE + (steep ? 45 : 0);
}

float tr_atan2(float y, float x) {
    const double rise = fabsf(y), run = fabsf(x);
    if (rise == 0 && run == 0) return 0;
    double degrees = rise > run ? 90 - arctangent(run / rise) : arctangent(rise / run);
    if (x < 0) degrees = 180 - degrees;
    return (float)(y < 0 ? -degrees : degrees);
}

static float exponential(double x) {
    if (!(x < 88.72)) return isnan(x) ? NAN : INFINITY;
    return x < -104 ? 0 : tr_near_exp(x);
}

static double logarithm(double x) {
    int doublings = 0;
    const double fraction = frexp(x, &doublings);
    const double z = (fraction - 1) / (fraction + 1);
    return 2 * odd_series(z, z * z) + doublings * TR_LN_2;
}

float tr_exp(float x) { return exponential(x); }

float tr_pow(float base, float exponent) {
    if (exponent == 0) return 1;
    if (base == 0) return exponent > 0 ? 0 : INFINITY;
    return base > 0 ? exponential(logarithm(base) * exponent) : NAN;
}
