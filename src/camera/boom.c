#include "camera/boom.h"

// Three spheres stand for the camera. The least holds the near plane of a window up to 21:9, whose
// corners are 0.155 m from the eye. The steps between them keep a camera that has just been placed
// by one test from failing the next, which would make it flicker or hunt.
#define SLIDING_RADIUS 0.17f
#define RESTING_RADIUS 0.2f
#define ROOMY_RADIUS 0.28f

#define STANDOFF 1.0f // between the camera and what hid the hero
#define CLOSEST 0.8f  // to the head, which the standoff gives way to
#define YAW_STEP 5.0f
#define STEEPEST 0.05f // metres back for each that it rises

tr_vec3 tr_boom_end(const tr_boom *boom, float yaw) {
    return tr_add(boom->head,
                  tr_v3(boom->back * tr_sin(yaw), boom->rise, boom->back * tr_cos(yaw)));
}

tr_boom tr_boom_raised(const tr_boom *boom, float amount) {
    const float length = tr_length(tr_v3(0, boom->rise, boom->back));
    tr_boom raised = *boom;
    raised.back += (STEEPEST * length - boom->back) * amount;
    raised.rise += (length - boom->rise) * amount;
    return raised;
}

static bool sweep(const tr_boom *boom, tr_vec3 from, tr_vec3 to, float radius, tr_hit *hit) {
    const tr_ray ray = {from, tr_normalize(tr_sub(to, from))};
    return boom->scenery.layers && !tr_is_zero(ray.direction) &&
           tr_spherecast(boom->world, ray, radius, tr_distance(from, to), &boom->scenery, hit);
}

static float room_for(const tr_boom *boom, tr_vec3 end, float radius) {
    tr_hit sphere, line;
    if (!sweep(boom, boom->head, end, radius, &sphere)) return INFINITY;
    if (!tr_linecast(boom->world, boom->head, end, &boom->scenery, &line)) return sphere.distance;
    return tr_min(sphere.distance, tr_max(line.distance - STANDOFF, CLOSEST));
}

float tr_boom_room(const tr_boom *boom, tr_vec3 end) { return room_for(boom, end, RESTING_RADIUS); }

bool tr_boom_is_roomy(const tr_boom *boom, float yaw, float needed) {
    return room_for(boom, tr_boom_end(boom, yaw), ROOMY_RADIUS) >= needed;
}

// The yaws tried are fixed in the world, so that one runs straight along any corridor of a grid.
float tr_boom_nearest_clear(const tr_boom *boom, float yaw) {
    float tried = YAW_STEP * roundf(yaw / YAW_STEP);
    float side = tried > yaw ? -1 : 1;
    for (int step = 1; step <= (int)(360 / YAW_STEP); step++) {
        if (!sweep(boom, boom->head, tr_boom_end(boom, tried), ROOMY_RADIUS, NULL)) return tried;
        tried += side * YAW_STEP * (float)step;
        side = -side;
    }
    return yaw;
}

bool tr_boom_can_rest(const tr_boom *boom, tr_vec3 eye) {
    return !boom->scenery.layers ||
           !tr_overlap_sphere(boom->world, eye, RESTING_RADIUS, &boom->scenery, NULL, 0);
}

bool tr_boom_can_slide(const tr_boom *boom, tr_vec3 from, tr_vec3 to) {
    if (!boom->scenery.layers) return true;
    return !tr_overlap_sphere(boom->world, from, SLIDING_RADIUS, &boom->scenery, NULL, 0) &&
           !sweep(boom, from, to, SLIDING_RADIUS, NULL);
}
