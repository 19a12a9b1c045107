#include "driver/cases.h"

#define BUILT "build/release/bench/"

#define NS_PER_NODE(nodes, steps) \
    .count = (nodes), .frames = (steps), .unit = "ns", .divisor = (double)(nodes) * (steps)
#define US_PER_FRAME(nodes, steps) \
    .count = (nodes), .frames = (steps), .unit = "us", .divisor = 1e3 * (steps)

const bench_case bench_cases[] = {
    {"scene", "update", NS_PER_NODE(100000, 25), .ways = {{"update-100k", BUILT "scene-troupe"}},
     .peers = {{"ogre", BUILT "scene-ogre", .target = 6},
               {"bare", BUILT "scene-bare", .target = 0.5},
               {"bare-origins", .command = BUILT "scene-bare origins"}}},
    {"pick", "cast", US_PER_FRAME(10000, 256), .ways = {{"move-10k-rays-100", BUILT "pick-troupe"}},
     .peers = {{"embree", BUILT "pick-embree", .target = 2}}},
};

const size_t bench_case_count = TR_COUNT(bench_cases);
