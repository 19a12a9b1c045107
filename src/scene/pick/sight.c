// The tree knows only where things are now, so a look into the past also tries all that have moved.
#include "scene/pick/sight.h"

static bool is_shown(const tr_world *world, uint32_t slot) {
    while (slot && !world->nodes.looks[slot].hidden) slot = world->nodes.links[slot].parent;
    return slot == 0;
}

tr_sight tr_sight_at(tr_world *world, const tr_pointer_def *def, float moment) {
    return (tr_sight){.world = world,
                      .colliders = tr_colliders_of(world),
                      .sieve = {.filter.layers = def->layers, .admits = is_shown},
                      .margin = tr_tan(def->min_angle / 2),
                      .moment = tr_clamp(moment, TR_EARLIEST_MOMENT, 1)};
}

// A node is drawn all through the tick in which it appears, or jumps, and not before.
static bool had_arrived(const tr_nodes *nodes, uint32_t slot, float moment) {
    for (; slot && moment < 0; slot = nodes->links[slot].parent)
        if ((float)(nodes->tick - nodes->placed[slot]) < -moment) return false;
    return true;
}

bool tr_sight_solid(const tr_sight *sight, uint32_t slot, tr_solid *solid) {
    tr_nodes *nodes = &sight->world->nodes;
    const tr_collider *collider = tr_collider_at(sight->colliders, slot);
    if (!collider || !tr_sieve_passes(&sight->sieve, sight->world, sight->colliders, slot) ||
        !had_arrived(nodes, slot, sight->moment))
        return false;
    const tr_matrix matrix = tr_pose_at(nodes, slot, sight->moment);
    *solid = tr_solid_of(collider, &matrix);
    return true;
}

// Holds all that the pointer can reach from a ray, and from an earlier one.
typedef struct cone {
    tr_ray axis;
    tr_vec3 first_eye;
    float chord, shift; // between the two directions, and the two eyes
    float margin;
} cone;

static cone cone_of(tr_ray from, tr_ray to, float margin) {
    return (cone){{to.origin, tr_normalize(to.direction)},
                  from.origin,
                  tr_distance(from.direction, to.direction),
                  tr_distance(from.origin, to.origin),
                  margin};
}

static inline bool cone_meets(const void *data, tr_vec3 center, float radius) {
    const cone *self = data;
    float chord = self->chord;
    if (self->shift > 0) // as fan_cuts bends the first ray
        chord += 2 * self->shift / tr_max(tr_distance(center, self->first_eye) - radius, 0);
    if (chord > 0.5f) return true;
    const tr_vec3 toward = tr_sub(center, self->axis.origin), way = self->axis.direction;
    const float off = tr_distance(toward, tr_scale(way, tr_max(tr_dot(toward, way), 0)));
    const float slope = 1.1f * chord * (1 + self->margin) + self->margin + 1e-3f;
    return !(off > radius + slope * (tr_length(toward) + radius));
}

// A root that has kept its scale was in a ball about where it is, widened by how far it has come.
static bool may_have_met(const tr_sight *sight, const cone *reach, uint32_t slot) {
    const tr_nodes *nodes = &sight->world->nodes;
    if (nodes->links[slot].parent || nodes->pose[TR_SCALE].written[slot] == nodes->tick)
        return true;
    const tr_pose_part *position = &nodes->pose[TR_POSITION];
    const tr_tree *tree = &sight->colliders->tree;
    float radius = tr_length(tr_to_vec3(tree->extents[tree->leaf_of.items[slot]]));
    if (position->written[slot] == nodes->tick)
        radius += (1 - sight->moment) *
                  tr_length(tr_to_vec3(position->now[slot] - position->before[slot]));
    return cone_meets(reach, tr_to_vec3(position->now[slot]), radius);
}

// Turns a list of what the tree has found into one of all that may have been there at the moment.
static const tr_ranking *with_the_moved(const tr_sight *sight, const cone *reach,
                                        tr_ranking *found) {
    const tr_stirred *stirred = &sight->colliders->stirred;
    if (sight->moment == 1) return found;
    uint32_t count = 0;
    if (tr_stirred_all(stirred)) {
        for (uint32_t slot = 1; slot < sight->colliders->by_slot.count; slot++)
            if (tr_collider_at(sight->colliders, slot) && may_have_met(sight, reach, slot))
                found->items[count++].item = slot;
    } else {
        TR_EACH (each, *found)
            if (!tr_stirred_lists(stirred, each->item)) found->items[count++] = *each;
        TR_EACH (slot, stirred->slots)
            if (tr_collider_at(sight->colliders, *slot) && may_have_met(sight, reach, *slot))
                found->items[count++].item = *slot;
    }
    found->count = count;
    return found;
}

static const tr_ranking *near_rays(const tr_sight *sight, tr_ray from, tr_ray to) {
    const cone reach = cone_of(from, to, sight->margin);
    return with_the_moved(
        sight, &reach,
        tr_tree_sift(&sight->colliders->tree, sight->world->nodes.origin, cone_meets, &reach));
}

static tr_hit true_hit(const tr_sight *sight, tr_ray ray) {
    if (sight->moment == 1) return tr_cast(sight->world, ray, 0, INFINITY, &sight->sieve);
    const tr_nodes *nodes = &sight->world->nodes;
    const tr_sweep sweep = {ray, .reach = INFINITY};
    const cone reach = cone_of(ray, ray, 0);
    const tr_ranking *near = with_the_moved(
        sight, &reach, tr_tree_search(&sight->colliders->tree, nodes->origin, &sweep));
    tr_hit best = {0}, hit;
    tr_solid solid;
    TR_EACH (each, *near)
        if (tr_sight_solid(sight, each->item, &solid) &&
            tr_solid_raycast(&solid, ray, INFINITY, &hit))
            tr_keep_nearer(nodes, &best, hit, each->item);
    return best;
}

static tr_hit near_miss(const tr_sight *sight, tr_ray ray) {
    const tr_ranking *near = near_rays(sight, ray, ray);
    tr_hit best = {0}; // its distance is the tangent of the angle, until the end
    tr_solid solid;
    TR_EACH (each, *near) {
        if (!tr_sight_solid(sight, each->item, &solid)) continue;
        const tr_vec3 toward = tr_sub(solid.space.origin, ray.origin);
        const float depth = tr_dot(toward, ray.direction);
        const tr_hit hit = {.point = solid.space.origin,
                            .normal = tr_scale(ray.direction, -1),
                            .distance = tr_length(tr_cross(toward, ray.direction)) / depth};
        if (depth > 0 && hit.distance <= sight->margin)
            tr_keep_nearer(&sight->world->nodes, &best, hit, each->item);
    }
    if (best.node.slot) best.distance = tr_distance(ray.origin, best.point);
    return best;
}

tr_hit tr_sight_pick(const tr_sight *sight, tr_ray ray) {
    const tr_hit hit = true_hit(sight, ray);
    return hit.node.slot || sight->margin == 0 ? hit : near_miss(sight, ray);
}

// If the eye moved between the rays, the first is bent to start where the second does and still
// pass the solid where it did.
static bool fan_cuts(tr_ray from, tr_ray to, const tr_solid *solid, float margin) {
    const tr_vec3 center = solid->space.origin;
    const tr_vec3 passed = tr_ray_point(from, tr_distance(from.origin, center));
    const tr_vec3 first = tr_normalize(tr_sub(passed, to.origin));
    const float depth = tr_distance(to.origin, center);
    const float bulk = tr_length(tr_solid_extent(solid)) + margin * depth;
    const tr_vec3 square = tr_normalize(tr_cross(first, to.direction));
    if (fabsf(tr_dot(square, tr_sub(center, to.origin))) > bulk + 0.01f * depth) return false;

    const float cosine = tr_max(tr_length(tr_mix(first, to.direction, 0.5f)), 0.01f);
    const float reach = (depth + bulk) / cosine;
    const tr_solid fan = {.shape = TR_MESH,
                          .space = {.x = tr_scale(first, reach),
                                    .y = tr_scale(to.direction, reach),
                                    .origin = to.origin}};
    const tr_solid middle = tr_solid_point(center);
    return tr_solids_within(solid, &fan, 0) ||
           (margin > 0 && tr_solid_gap(&middle, &fan) < margin * depth);
}

void tr_sight_sweep(const tr_sight *sight, tr_ray from, tr_ray to, tr_ranking *crossed) {
    const tr_vec3 onward = tr_sub(to.direction, from.direction);
    crossed->count = 0;
    tr_solid solid;
    const tr_ranking *near = near_rays(sight, from, to);
    TR_EACH (each, *near) {
        const uint32_t slot = each->item;
        if (!tr_sight_solid(sight, slot, &solid) || !fan_cuts(from, to, &solid, sight->margin))
            continue;
        const float score = tr_dot(tr_normalize(tr_sub(solid.space.origin, to.origin)), onward);
        TR_PUSH(*crossed, (tr_ranked){score, slot, sight->world->nodes.labels[slot].id});
    }
    tr_ranking_sort(crossed);
}
