// dtCrowd's own queue plans a few paths in a frame, and agents dawdle while they wait for it. So
// this gives each agent its corridor directly, and then drags the corridor's end after the target.
#include "crowd/work.h"
#include "nav/mesh.h"

#include <DetourCommon.h>
#include <DetourCrowd.h>

#include <cstring>

namespace {

constexpr int frames_between_drags = 15, node_pool = 65535, max_corridor = 255;
unsigned char update_flags =
    DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_SEPARATION | DT_CROWD_OPTIMIZE_TOPO;

struct chase {
    owned<dtNavMesh> mesh{nullptr, dtFreeNavMesh};
    owned<dtNavMeshQuery> query{dtAllocNavMeshQuery(), dtFreeNavMeshQuery};
    owned<dtCrowd> crowd{dtAllocCrowd(), dtFreeCrowd};
    int frame = 0;
};

void note_target(dtCrowdAgent &agent) {
    agent.targetRef = agent.corridor.getLastPoly();
    dtVcopy(agent.targetPos, agent.corridor.getTarget());
    agent.targetState = DT_CROWDAGENT_TARGET_VALID;
}

void plan(chase &self, dtCrowdAgent &agent, tr_vec3 target) {
    const dtQueryFilter *filter = self.crowd->getFilter(0);
    dtPolyRef last = 0, corridor[max_corridor];
    float end[3];
    int count = 0;
    self.query->findNearestPoly(&target.x, self.crowd->getQueryHalfExtents(), filter, &last, end);
    check(dtStatusSucceed(self.query->findPath(agent.corridor.getFirstPoly(), last, agent.npos, end,
                                               filter, corridor, &count, max_corridor)));
    agent.corridor.setCorridor(end, corridor, count);
    note_target(agent);
}

// The cheapest of the four qualities in Recast's demo. A short horizon suits a dense crowd.
void sample_sparingly(dtCrowd &crowd) {
    dtObstacleAvoidanceParams sampling = *crowd.getObstacleAvoidanceParams(0);
    sampling.horizTime = 0.5f;
    sampling.velBias = 0.5f;
    sampling.adaptiveDivs = 5;
    sampling.adaptiveRings = 2;
    sampling.adaptiveDepth = 1;
    crowd.setObstacleAvoidanceParams(0, &sampling);
}

void *create(const bench_map *map, const tr_vec3 *starts, uint32_t count, tr_vec3 target) {
    auto *self = new chase;
    self->mesh = build_mesh(*map, CHASE_RADIUS);
    check(dtStatusSucceed(self->query->init(self->mesh.get(), node_pool)));
    check(self->crowd->init(int(count), CHASE_RADIUS, self->mesh.get()));
    sample_sparingly(*self->crowd);
    dtCrowdAgentParams params{};
    params.radius = CHASE_RADIUS;
    params.height = 1;
    params.maxSpeed = CHASE_SPEED;
    params.maxAcceleration = 10 * CHASE_SPEED;
    params.collisionQueryRange = 4 * CHASE_RADIUS;
    params.pathOptimizationRange = 30 * CHASE_RADIUS;
    params.separationWeight = 2;
    params.updateFlags = update_flags;
    for (uint32_t i = 0; i < count; i++)
        plan(*self, *self->crowd->getEditableAgent(self->crowd->addAgent(&starts[i].x, &params)),
             target);
    return self;
}

void destroy(void *self) { delete static_cast<chase *>(self); }

void frame(void *crowd, tr_vec3 target) {
    chase &self = *static_cast<chase *>(crowd);
    for (int i = self.frame++ % frames_between_drags; i < self.crowd->getAgentCount();
         i += frames_between_drags) {
        dtCrowdAgent &agent = *self.crowd->getEditableAgent(i);
        agent.corridor.moveTargetPosition(&target.x, self.query.get(), self.crowd->getFilter(0));
        note_target(agent);
    }
    self.crowd->update(1.0f / 60, nullptr);
}

tr_vec3 position(void *crowd, uint32_t agent) {
    const float *at = static_cast<chase *>(crowd)->crowd->getAgent(int(agent))->npos;
    return tr_v3(at[0], at[1], at[2]);
}

} // namespace

// The first argument is `avoidance` or `separation`.
int main(int argc, char **argv) {
    if (argc > 1 && std::strcmp(argv[1], "avoidance") == 0)
        update_flags |= DT_CROWD_OBSTACLE_AVOIDANCE;
    const bench_chasers detour = {create, destroy, frame, position};
    return bench_chase_main(argc, argv, &detour);
}
