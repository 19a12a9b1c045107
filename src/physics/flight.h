// Free flight under gravity and linear drag, in closed form, so the step size changes nothing.
#ifndef TR_PHYSICS_FLIGHT_H
#define TR_PHYSICS_FLIGHT_H

#include <troupe/math.h>

typedef struct tr_flight {
    tr_vec3 offset, velocity;
} tr_flight;

// `pull` is the acceleration of a thing at rest: gravity, plus drag times the wind.
static inline tr_flight tr_fly(tr_vec3 velocity, tr_vec3 pull, float drag, float seconds) {
    // The acceleration dies away as exp(-drag t); these are its first and second integrals.
    // The series avoids subtracting numbers that are nearly equal.
    const float z = drag * seconds;
    const float twice = z < 0.25f ? (1 - z / 3 * (1 - z / 4 * (1 - z / 5 * (1 - z / 6)))) / 2
                                  : (tr_exp(-z) - 1 + z) / (z * z);
    const float once = 1 - z * twice;
    const tr_vec3 gain = tr_scale(tr_sub(pull, tr_scale(velocity, drag)), seconds);
    return (tr_flight){tr_scale(tr_add(velocity, tr_scale(gain, twice)), seconds),
                       tr_add(velocity, tr_scale(gain, once))};
}

#endif
