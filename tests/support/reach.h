// Whether flying targets can be seen and hit, at each shape of window that the games promise.
#ifndef TEST_SUPPORT_REACH_H
#define TEST_SUPPORT_REACH_H

#include "support/player.h"

enum { WINDOW_SHAPES = 3 };
extern const char *const window_sizes[WINDOW_SHAPES]; // 4:3, 16:9 and 21:9, for --size

// An upright rectangle of scenery, which hides whatever is behind it.
typedef struct blind {
    tr_range x, y;
    float z;
} blind;

typedef struct outlook {
    tr_view view;
    float hud; // pixels from the top that count as covered, all the way across
    const blind *blinds;
    size_t blind_count;
} outlook;

// The window, the camera and the scoreboard of a game in play.
outlook outlook_of(player *game, const blind *blinds, size_t blind_count);

typedef struct flight {
    tr_vec3 from, velocity, wind;
    float gravity, drag;
    float size;  // metres across
    float floor; // the y at which it ends
} flight;

typedef struct reach {
    float seconds;  // its longest stretch with its middle in the open
    float smallest; // in the open, as a share of the window's height
    bool cropped;   // some of it passes under the scoreboard, or off a side
} reach;

reach reach_of(const outlook *seen, const flight *path);

// Watches the phase "playing" to its end without touching anything, and fails unless `state` gives
// each node a pixel for a second in all. Returns how many nodes there were.
int watch_round(player *game);

#endif
