#include "physics/mover.h"

#include "core/require.h"

#include <troupe/body.h>

enum { MAX_PUSHES = 4 };

static const float tolerated_depth = 1e-4f;  // metres
static const float least_motion = 1e-6f;     // metres
static const float longest_step = 1;         // metres, beyond which a cast is quicker than a cube
static const float steepest_ground = 0.707f; // the upward part of its normal

static void look_round(tr_mover *mover, float reach) {
    if (tr_distance(mover->position, mover->center) + reach < mover->range) return;
    mover->center = mover->position;
    mover->range = reach + tr_min(mover->travel, longest_step) + 10 * tolerated_depth;
    mover->obstacles = tr_obstacles_near(mover->world, mover->center, mover->range, &mover->sieve,
                                         &mover->obstacle_count);
}

// The obstacle's nearest point, if that is within reach.
static bool obstacle_touch(const tr_mover *mover, uint32_t index, float reach, tr_hit *touch) {
    const tr_obstacle *obstacle = &mover->obstacles[index];
    if (tr_solid_surely_beyond(&obstacle->solid, mover->position, reach)) return false;
    *touch = tr_solid_nearest(&obstacle->solid, mover->position);
    touch->node = tr_node_at(&mover->world->nodes, obstacle->slot);
    return touch->distance <= reach;
}

// The plane's nearest point, if the mover's filter takes the plane.
static bool plane_touch(const tr_mover *mover, uint32_t index, tr_hit *touch) {
    const tr_plane *plane = &mover->planes[index];
    const uint32_t layers = mover->sieve.filter.layers;
    const float height = tr_dot(tr_sub(mover->position, plane->origin), plane->normal);
    *touch = (tr_hit){plane->node, tr_sub(mover->position, tr_scale(plane->normal, height)),
                      plane->normal, height};
    return !layers || layers & TR_LAYER_BIT(tr_node_layer(mover->world, plane->node));
}

static tr_hash hash_touch(tr_hash hash, const tr_hit *touch) {
    return tr_hash_vec3(tr_hash_float(hash + TR_HASH_START, touch->distance), touch->normal);
}

tr_hash tr_mover_surroundings(tr_mover *mover, float margin, tr_surroundings *last) {
    const float reach = mover->radius + margin;
    look_round(mover, reach);
    const tr_hash solids =
        tr_hash_bytes(tr_hash_float(tr_hash_vec3(TR_HASH_START, mover->position), reach),
                      mover->obstacles, mover->obstacle_count * sizeof *mover->obstacles);
    tr_hit touch;
    if (solids != last->solids) {
        *last = (tr_surroundings){.solids = solids};
        for (uint32_t i = 0; i < mover->obstacle_count; i++)
            if (obstacle_touch(mover, i, reach, &touch))
                last->touches = hash_touch(last->touches, &touch);
    }
    tr_hash hash = last->touches;
    for (uint32_t i = 0; i < mover->plane_count; i++)
        if (plane_touch(mover, i, &touch) && touch.distance <= reach)
            hash = hash_touch(hash, &touch);
    return hash;
}

void tr_mover_surface(tr_mover *mover) {
    const float clear = mover->radius - tolerated_depth;
    for (int push = 0; push < MAX_PUSHES; push++) {
        look_round(mover, mover->radius);
        tr_hit deepest = {.distance = clear}, touch;
        for (uint32_t i = 0; i < mover->obstacle_count; i++)
            if (obstacle_touch(mover, i, clear, &touch) && touch.distance < deepest.distance)
                deepest = touch;
        for (uint32_t i = 0; i < mover->plane_count; i++)
            if (plane_touch(mover, i, &touch) && touch.distance < deepest.distance) deepest = touch;
        if (!deepest.node.slot) return;
        mover->position =
            tr_add(mover->position, tr_scale(deepest.normal, mover->radius - deepest.distance));
    }
}

static tr_hit first_obstacle(tr_mover *mover, tr_ray ray, float length) {
    if (!(length <= longest_step && mover->radius > 0))
        return tr_cast(mover->world, ray, mover->radius, length, &mover->sieve);
    look_round(mover, mover->radius + length);
    tr_hit first = {0}, hit;
    for (uint32_t i = 0; i < mover->obstacle_count; i++) {
        if (!tr_solid_spherecast(&mover->obstacles[i].solid, ray, mover->radius, length, &hit))
            continue;
        tr_keep_nearer(&mover->world->nodes, &first, hit, mover->obstacles[i].slot);
        length = first.distance;
    }
    return first;
}

float tr_mover_advance(tr_mover *mover, tr_vec3 motion, tr_hit *hit) {
    const float length = tr_length(motion);
    const tr_ray ray = {mover->position, tr_normalize(motion)};
    *hit = first_obstacle(mover, ray, length);
    for (uint32_t i = 0; i < mover->plane_count; i++) {
        tr_hit touch;
        if (!plane_touch(mover, i, &touch)) continue;
        const float approach = -tr_dot(touch.normal, ray.direction);
        touch.distance = tr_max(touch.distance - mover->radius, 0) / approach;
        if (!(approach > TR_LEAST_APPROACH && touch.distance <= length)) continue;
        touch.point =
            tr_sub(tr_ray_point(ray, touch.distance), tr_scale(touch.normal, mover->radius));
        tr_keep_nearer(&mover->world->nodes, hit, touch, touch.node.slot);
    }
    const float share = hit->node.slot ? hit->distance / length : 1;
    mover->position = tr_add(mover->position, tr_scale(motion, share));
    return share;
}

static bool clears_all(const tr_slides *slides, tr_vec3 motion) {
    const float tolerance = tr_length(motion) * TR_LEAST_APPROACH;
    for (int i = 0; i < slides->count; i++)
        if (tr_dot(motion, slides->hits[i].normal) < -tolerance) return false;
    return true;
}

// The motion closest to the wish that enters none of the surfaces met so far: along the last of
// them, or along its crease with another. Starting from the wish each time is what keeps a mover
// from going back and forth in a corner.
static tr_vec3 allowed(const tr_slides *slides, tr_vec3 wish) {
    const tr_vec3 normal = slides->hits[slides->count - 1].normal;
    tr_vec3 along = wish;
    for (int pass = 0; pass < 2; pass++) // the second removes what rounding left of the first
        along = tr_sub(along, tr_scale(normal, tr_dot(along, normal)));
    if (clears_all(slides, along)) return along;
    for (int i = 0; i < slides->count - 1; i++) {
        const tr_vec3 crease = tr_normalize(tr_cross(normal, slides->hits[i].normal));
        along = tr_scale(crease, tr_dot(wish, crease));
        if (!tr_is_zero(along) && clears_all(slides, along)) return along;
    }
    return tr_v3(0, 0, 0);
}

tr_slides tr_mover_slide(tr_mover *mover, tr_vec3 motion) {
    tr_slides slides = {0};
    for (tr_vec3 wish = motion; slides.count < TR_MAX_SLIDES && tr_length(motion) > least_motion;) {
        tr_hit *hit = &slides.hits[slides.count];
        wish = tr_scale(wish, 1 - tr_mover_advance(mover, motion, hit));
        if (!hit->node.slot) break;
        slides.count++;
        motion = allowed(&slides, wish);
    }
    return slides;
}

tr_slide tr_move_and_slide(tr_world *world, tr_node node, tr_vec3 motion, const tr_slide_def *def) {
    const tr_slide_def given = def ? *def : (tr_slide_def){0};
    TR_REQUIRE(given.radius >= 0, "a radius cannot be negative");
    if (!tr_node_alive(world, node)) return (tr_slide){0};
    const tr_vec3 position = tr_node_world_position(world, node);
    const tr_vec3 start = tr_add(position, given.center);
    tr_mover mover = {.world = world,
                      .position = start,
                      .radius = given.radius > 0 ? given.radius : 0.5f,
                      .sieve = {.filter = given.filter, .mover = node},
                      .travel = tr_length(motion)};
    tr_mover_surface(&mover);
    const tr_slides slides = tr_mover_slide(&mover, motion);

    tr_slide slide = {.moved = tr_sub(mover.position, start), .hit = slides.hits[0]};
    for (int i = 0; i < slides.count; i++)
        slide.grounded |= slides.hits[i].normal.y >= steepest_ground;
    if (!tr_is_zero(slide.moved))
        tr_node_set_world_position(world, node, tr_add(position, slide.moved));
    return slide;
}
