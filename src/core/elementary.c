// Sines, arctangents and exponentials from + - * / alone, because C libraries round theirs
// differently. Each sums its Taylor series in double precision over a small range.
#include <troupe/math.h>

#include <string.h>

#define RADIANS_PER_DEGREE (TR_PI / 180)
#define LN_2 0.69314718055994530942

static double polynomial(double x, const double *coefficients, size_t count) {
    double sum = 0;
    while (count > 0) sum = sum * x + coefficients[--count];
    return sum;
}

// The sine of `degrees` plus so many quarter turns.
static double shifted_sine(float degrees, int quarters) {
    static const double sine[] = {1, -1 / 6.0, 1 / 120.0, -1 / 5040.0, 1 / 362880.0};
    static const double cosine[] = {1, -0.5, 1 / 24.0, -1 / 720.0, 1 / 40320.0, -1 / 3628800.0};
    if (!isfinite(degrees)) return NAN;
    const double angle = fabsf(degrees) < 1e9f ? degrees : fmod(degrees, 360);
    const int nearest = (int)(angle / 90 + (angle < 0 ? -0.5 : 0.5));
    const double x = (angle - nearest * 90.0) * RADIANS_PER_DEGREE;
    const unsigned quadrant = (unsigned)(nearest + quarters);
    const double size = quadrant & 1 ? polynomial(x * x, cosine, TR_COUNT(cosine))
                                     : x * polynomial(x * x, sine, TR_COUNT(sine));
    return quadrant & 2 ? 0 - size : size;
}

float tr_sin(float degrees) { return (float)shifted_sine(degrees, 0); }
float tr_cos(float degrees) { return (float)shifted_sine(degrees, 1); }
float tr_tan(float degrees) { return (float)(shifted_sine(degrees, 0) / shifted_sine(degrees, 1)); }

// x + x^3/3 + x^5/5 ..., with alternating signs if `square` is negative.
static double odd_series(double x, double square) {
    static const double terms[] = {1,        1 / 3.0,  1 / 5.0,  1 / 7.0,  1 / 9.0,
                                   1 / 11.0, 1 / 13.0, 1 / 15.0, 1 / 17.0, 1 / 19.0};
    return x * polynomial(square, terms, TR_COUNT(terms));
}

// In degrees, for a slope from 0 to 1.
static double arctangent(double slope) {
    const bool steep = slope > 0.4142;
    const double x = steep ? (slope - 1) / (slope + 1) : slope;
    return odd_series(x, -x * x) / RADIANS_PER_DEGREE + (steep ? 45 : 0);
}

float tr_atan2(float y, float x) {
    const double rise = fabsf(y), run = fabsf(x);
    if (rise == 0 && run == 0) return 0;
    double degrees = rise > run ? 90 - arctangent(run / rise) : arctangent(rise / run);
    if (x < 0) degrees = 180 - degrees;
    return (float)(y < 0 ? -degrees : degrees);
}

static float exponential(double x) {
    static const double terms[] = {1,         1,         0.5,        1 / 6.0,     1 / 24.0,
                                   1 / 120.0, 1 / 720.0, 1 / 5040.0, 1 / 40320.0, 1 / 362880.0};
    if (!(x < 88.72)) return isnan(x) ? NAN : INFINITY;
    if (x < -104) return 0;
    const int doublings = (int)(x / LN_2 + (x < 0 ? -0.5 : 0.5));
    const uint64_t bits = (uint64_t)(doublings + 1023) << 52;
    double power_of_two = 0;
    memcpy(&power_of_two, &bits, sizeof bits);
    return (float)(polynomial(x - doublings * LN_2, terms, TR_COUNT(terms)) * power_of_two);
}

static double logarithm(double x) {
    int doublings = 0;
    const double fraction = frexp(x, &doublings);
    const double z = (fraction - 1) / (fraction + 1);
    return 2 * odd_series(z, z * z) + doublings * LN_2;
}

float tr_exp(float x) { return exponential(x); }

float tr_pow(float base, float exponent) {
    if (exponent == 0) return 1;
    if (base == 0) return exponent > 0 ? 0 : INFINITY;
    return base > 0 ? exponential(logarithm(base) * exponent) : NAN;
}
