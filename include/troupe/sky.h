// The sky, and the light and fog that come from it.
#ifndef TROUPE_SKY_H
#define TROUPE_SKY_H

#include <troupe/record.h>
#include <troupe/world.h>

TR_API_BEGIN

enum { TR_SKY_FACES = 6 };

// Zero means the default, which is a clear afternoon.
typedef struct tr_sky {
    tr_color zenith, horizon; // the gradient. The zenith lights what faces up; fog is the horizon
    tr_color ground;          // lights what faces down
    tr_color sunlight;
    tr_vec3 sun;           // the direction toward it
    float sun_strength;    // default 1
    float ambient;         // the strength of the light from zenith and ground; default 1
    float clouds, stars;   // how many, from 0 to 1
    tr_range fog;          // the distances at which it starts and is complete
    float shadow_distance; // how far from the camera shadows reach; default 60
    // Images in the content folder to show instead of the generated sky: +x, -x, +y, -y, +z, -z.
    const char *images[TR_SKY_FACES];
} tr_sky;

// For a sky in a game's own table: TR_FIELD(level, sky, "...", .record = &tr_sky_record).
extern const tr_record tr_sky_record;

void tr_sky_set(tr_world *world, const tr_sky *sky);
tr_sky tr_sky_get(const tr_world *world); // with the defaults filled in

TR_API_END
#endif
