// Seeded random numbers and noise. Draw once per statement: compilers evaluate arguments and
// initialisers in different orders, and a replay would not survive that.
#ifndef TROUPE_RANDOM_H
#define TROUPE_RANDOM_H

#include <troupe/math.h>

TR_API_BEGIN

typedef struct tr_random {
    uint64_t state;
} tr_random;

tr_random tr_random_seeded(uint64_t seed);
uint64_t tr_random_bits(tr_random *random);                     // 64 of them
int tr_random_int(tr_random *random, int min, int max);         // both ends included
size_t tr_random_index(tr_random *random, size_t count);        // below `count`
float tr_random_float(tr_random *random, float min, float max); // uniform
float tr_random_in(tr_random *random, tr_range range);
bool tr_random_chance(tr_random *random, float probability);
tr_vec3 tr_random_direction(tr_random *random);               // uniform over the unit sphere
tr_vec3 tr_random_in_circle(tr_random *random, float radius); // uniform, about the origin, at y = 0

// Smooth noise from -1 to 1, with features about one unit apart.
float tr_noise(uint32_t seed, float x, float y);

TR_API_END
#endif
