#include <troupe/random.h>

#include "core/require.h"

// SplitMix64: a counter, scrambled.
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static float unit_float(uint64_t bits) { return (float)(bits >> 40) / (1 << 24); }

tr_random tr_random_seeded(uint64_t seed) { return (tr_random){scramble(seed)}; }

uint64_t tr_random_bits(tr_random *random) {
    return scramble(random->state += 0x9e3779b97f4a7c15U);
}

int tr_random_int(tr_random *random, int min, int max) {
    TR_REQUIRE(min <= max, "min must not exceed max");
    const uint64_t choices = (uint64_t)((int64_t)max - min + 1);
    return (int)(min + (int64_t)((tr_random_bits(random) >> 32) * choices >> 32));
}

size_t tr_random_index(tr_random *random, size_t count) {
    TR_REQUIRE(count > 0 && count <= INT32_MAX, "there must be something to choose from");
    return (size_t)tr_random_int(random, 0, (int)count - 1);
}

float tr_random_float(tr_random *random, float min, float max) {
    return tr_lerp(min, max, unit_float(tr_random_bits(random)));
}

float tr_random_in(tr_random *random, tr_range range) {
    return tr_random_float(random, range.min, range.max);
}

bool tr_random_chance(tr_random *random, float probability) {
    return unit_float(tr_random_bits(random)) < probability;
}

tr_vec3 tr_random_direction(tr_random *random) {
    const float y = tr_random_float(random, -1, 1);
    const float bearing = tr_random_float(random, 0, 360);
    const float radius = sqrtf(1 - y * y);
    return tr_v3(radius * tr_cos(bearing), y, radius * tr_sin(bearing));
}

tr_vec3 tr_random_in_circle(tr_random *random, float radius) {
    const float bearing = tr_random_float(random, 0, 360);
    return tr_on_circle(bearing, radius * sqrtf(tr_random_float(random, 0, 1)));
}

static float lattice_value(uint32_t seed, uint32_t column, uint32_t row) {
    return unit_float(scramble(((uint64_t)column << 32 | row) + scramble(seed + 1ULL))) * 2 - 1;
}

static uint32_t lattice_line(float at) {
    return (uint32_t)(int64_t)floorf(tr_clamp(at, -1e15f, 1e15f));
}

float tr_noise(uint32_t seed, float x, float y) {
    const uint32_t column = lattice_line(x), row = lattice_line(y);
    const float across = tr_smoothstep(0, 1, x - floorf(x));
    float edges[2];
    for (uint32_t i = 0; i < 2; i++)
        edges[i] = tr_lerp(lattice_value(seed, column, row + i),
                           lattice_value(seed, column + 1, row + i), across);
    return tr_lerp(edges[0], edges[1], tr_smoothstep(0, 1, y - floorf(y)));
}
