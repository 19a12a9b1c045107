#include "driver/cases.h"

#define BUILT "build/release/bench/"
#define ANIMEJS                                                              \
    "NODE_PATH=build/peers/node_modules node --single-threaded --expose-gc " \
    "bench/actions/animejs.cjs"
#define GODOT3 "LANG=en godot3-server --fixed-fps 60 --path bench/actions -s godot3.gd"

#define NS_PER_NODE(nodes, steps) \
    .count = (nodes), .frames = (steps), .unit = "ns", .divisor = (double)(nodes) * (steps)
#define US_PER_FRAME(nodes, steps) \
    .count = (nodes), .frames = (steps), .unit = "us", .divisor = 1e3 * (steps)

// clang-format off
#define SHARED_AND_NOT(name) \
    {{name, BUILT "actions-troupe shared"}, {name "-unshared", BUILT "actions-troupe unshared"}, \
     {name "-distinct", BUILT "actions-troupe distinct"}}

// Our pathfinder and another contestant, given the same maps.
#define NAV(work, name, maps, repeats, in, scale, ...) \
    {"nav", work, .frames = (repeats), .unit = (in), .divisor = (scale), \
     .ways = {{work "-" name, BUILT "nav-troupe " maps}}, .peers = {{__VA_ARGS__}}}
#define DETOUR(maps, ratio) "detour", BUILT "nav-detour " maps, .target = (ratio)
#define NAV_MAP(map, repeats) \
    NAV("query", map, map, repeats, "us", 1e3, DETOUR(map, 2)), \
    NAV("length", map, map, 1, "m", 1, DETOUR(map, 0.9901)), \
    NAV("build", map, map, 1, "ms", 1e6, DETOUR(map, 4)), \
    NAV("memory", map, map, 1, "bytes", 1, "budget", .figure = 64, .target = 1)
#define NAV_MAPS "arena den312d den520d lak303d ost003d brc202d"
#define NAV_DOOR(map) \
    {"nav", "door", US_PER_FRAME(1, 16), \
     .ways = {{"door-" map, BUILT "nav-door " map " toggle"}}, \
     .peers = {{"rebuild", BUILT "nav-door " map " rebuild", .target = 20}}}
#define KNIGHTS(work, frames, budget) \
    {"models", work, US_PER_FRAME(200, frames), \
     .ways = {{"knights-200-" work, BUILT "models-troupe"}}, \
     .peers = {{"budget", .figure = (budget), .target = 1}}}
#define ON_XVFB "xvfb-run -a -s '-screen 0 1280x720x24' "
#define MS_PER_FRAME(nodes, steps) \
    .count = (nodes), .frames = (steps), .unit = "ms", .divisor = 1e6 * (steps)
// The budgets are a frame at 30 and at 60 a second.
#define AUTO(name, moment) \
    {"frame", "play", MS_PER_FRAME(1, 60), \
     .ways = {{"auto-" name, ON_XVFB BUILT "frame-auto " moment}}, \
     .peers = {{"budget", .figure = 33.3, .target = 1}}}
#define SUBMIT(work, name, nodes, steps) \
    {"frame", work, MS_PER_FRAME(nodes, steps), \
     .ways = {{work "-" name, BUILT "frame-submit"}}, \
     .peers = {{"budget", .figure = 16.7, .target = 1}}}
// A program that is watched from outside, beside the peers' empty ones.
#define WATCHED ON_XVFB BUILT "startup-watch "
#define EMPTY_GODOT3(ratio) \
    {"godot3", "LANG=en " WATCHED "godot3-runner --audio-driver Dummy --path bench/startup", \
     .target = (ratio)}
#define EMPTY_PANDA3D {"panda3d", WATCHED "build/peers/panda3d/bin/python bench/startup/empty.py", .target = 0}
#define STARTUP(work, in, name, command, ...) \
    {"startup", work, .unit = (in), .divisor = 1, .ways = {{name, WATCHED command}}, \
     .peers = {__VA_ARGS__}}
#define IN_BOTH_LANGUAGES(work, number, name, command, budget) \
    {"startup", work, .count = (number), .unit = "ms", .divisor = 1, \
     .ways = {{name, WATCHED command " --lang en"}, {name "-zh", WATCHED command " --lang zh"}}, \
     .peers = {{"budget", .figure = (budget), .target = 1}}}
#define HEADLESS(name, arguments) \
    STARTUP("run", "ms", name, "build/troupe " arguments, {"budget", .figure = 100, .target = 1})
#define GAME_STARTUP(game, card) \
    IN_BOTH_LANGUAGES("frame", 0, "title-" game, "build/troupe play " game, 500), \
    IN_BOTH_LANGUAGES("launch", card, "launch-" game, "build/troupe play launcher", 1000), \
    IN_BOTH_LANGUAGES("run", 0, "drive-" game, "build/troupe drive " game, 100), \
    STARTUP("game-memory", "MiB", "peak-memory-" game, \
            BUILT "startup-hurried autoplay " game " --watch --content content", \
            EMPTY_GODOT3(2))

const bench_case bench_cases[] = {
    {"actions", "step", NS_PER_NODE(1000, 600),
     .ways = SHARED_AND_NOT("step-1k"),
     .peers = {{"animejs", ANIMEJS, .target = 20},
               {"godot3", GODOT3, .target = 50},
               {"bare", BUILT "actions-bare", .target = 0.33}}},
    // The warm-up must outlast the shortest move, so that the timed rounds include changes of step.
    {"actions", "step", NS_PER_NODE(100000, 12),
     .ways = SHARED_AND_NOT("step-100k"),
     .peers = {{"animejs", ANIMEJS, .target = 30},
               {"godot3", GODOT3, .target = 100},
               {"bare", BUILT "actions-bare", .target = 0.33}}},
    {"actions", "start", .count = 100000, .frames = 6, .unit = "ns", .divisor = 100000,
     .ways = SHARED_AND_NOT("start-100k"),
     .peers = {{"animejs", ANIMEJS, .target = 200},
               {"bare", BUILT "actions-bare", .target = 0.07}}},
    {"actions", "memory", .count = 100000, .frames = 40, .unit = "bytes", .divisor = 100000,
     .ways = SHARED_AND_NOT("memory-100k"),
     .peers = {{"budget", .figure = 128, .target = 1}}},

    // The budgets are a sixteenth and an eighth of a frame, and a frame at 30 a second on four cores.
    KNIGHTS("tick", 120, 1042), KNIGHTS("submit", 60, 2083),
    KNIGHTS("low", 2, 133333), KNIGHTS("high", 1, 133333),

    // A few pixels at the cubes' edges may fall differently.
    {"frame", "cubes", MS_PER_FRAME(10000, 5), .tolerance = 1e-3,
     .ways = {{"cubes-10k", ON_XVFB BUILT "frame-troupe"}},
     .peers = {{"godot3", ON_XVFB "env LANG=en stdbuf -oL godot3-runner --audio-driver Dummy "
                          "--video-driver GLES2 --path bench/frame -s godot3.gd", .target = 2},
               {"panda3d", ON_XVFB "build/peers/panda3d/bin/python bench/frame/panda3d_cubes.py",
                .target = 2}}},
    AUTO("disks", "disks round=7 0"), AUTO("fruit", "fruit round=7 0"),
    AUTO("river", "river crossings=1 0"), AUTO("village", "rpg map=village 40"),
    AUTO("meadow", "rpg map=meadow 10"), AUTO("cellars", "rpg map=cellars 20"),
    SUBMIT("moving", "100k", 100000, 20), SUBMIT("moving", "1m", 1000000, 4),
    SUBMIT("still", "1m", 1000000, 4),

    STARTUP("frame", "ms", "first-frame", "build/troupe", EMPTY_GODOT3(5), EMPTY_PANDA3D),
    STARTUP("cold-frame", "ms", "first-frame-cold", "build/troupe", EMPTY_GODOT3(0), EMPTY_PANDA3D),
    STARTUP("memory", "MiB", "peak-memory", "build/troupe", EMPTY_GODOT3(2), EMPTY_PANDA3D),
    STARTUP("cold-memory", "MiB", "peak-memory-cold", "build/troupe", EMPTY_GODOT3(2), EMPTY_PANDA3D),
    GAME_STARTUP("disks", 1), GAME_STARTUP("fruit", 2),
    GAME_STARTUP("river", 3), GAME_STARTUP("rpg", 4),
    HEADLESS("help", "--help"), HEADLESS("check", "check content/rpg/hours"),
    HEADLESS("inspect", "inspect content/rpg/maps/courtyard.tmx"),

    {"scene", "update", NS_PER_NODE(100000, 25),
     .ways = {{"update-100k", BUILT "scene-troupe"}},
     .peers = {{"ogre", BUILT "scene-ogre", .target = 6},
               {"bare", BUILT "scene-bare", .target = 0.5},
               {"bare-origins", BUILT "scene-bare origins", .target = 0}}},
    {"scene", "turn", NS_PER_NODE(100000, 25),
     .ways = {{"update-100k-turning", BUILT "scene-troupe"}},
     .peers = {{"ogre", BUILT "scene-ogre", .target = 6},
               {"bare", BUILT "scene-bare", .target = 0.5}}},
    {"scene", "rest", US_PER_FRAME(100000, 60),
     .ways = {{"still-100k", BUILT "scene-still 0"}, {"still-100k-but-100", BUILT "scene-still 1"}},
     .peers = {{"all-moving", BUILT "scene-still 1000", .target = 50}}},

    {"pick", "cast", US_PER_FRAME(10000, 256),
     .ways = {{"move-10k-rays-100", BUILT "pick-troupe"}},
     .peers = {{"embree", BUILT "pick-embree", .target = 2}}},

    NAV_MAP("arena", 50), NAV_MAP("den312d", 10), NAV_MAP("den520d", 1),
    NAV_MAP("lak303d", 1), NAV_MAP("ost003d", 1), NAV_MAP("brc202d", 1),
    NAV("query", "geomean", NAV_MAPS, 2, "us", 1e3, DETOUR(NAV_MAPS, 3)),
    NAV_DOOR("16room_000"), NAV_DOOR("maze512-32-0"), NAV_DOOR("random512-25-0"),

    {"crowd", "chase", US_PER_FRAME(2000, 120), .tolerance = 0.25,
     .ways = {{"chase-2k", BUILT "crowd-troupe"}},
     .peers = {{"detour", BUILT "crowd-detour avoidance", .target = 5},
               {"detour-lean", BUILT "crowd-detour separation", .target = 0}}},
    {"crowd", "overlap", .count = 2000, .frames = 120, .unit = "mm", .divisor = 1e-3,
     .tolerance = 0.25,
     .ways = {{"overlap-2k", BUILT "crowd-troupe"}},
     .peers = {{"detour", BUILT "crowd-detour avoidance", .target = 1},
               {"detour-lean", BUILT "crowd-detour separation", .target = 1}}},
};
// clang-format on

const size_t bench_case_count = TR_COUNT(bench_cases);
