// Embree, with the spheres as user geometry in a tree that is refitted each frame.
#include "pick/work.h"
#include "worker/worker.h"

#include <embree3/rtcore.h>
#include <vector>

namespace {

void bound(const RTCBoundsFunctionArguments *args) {
    const tr_vec3 c = static_cast<const tr_vec3 *>(args->geometryUserPtr)[args->primID];
    const float r = PICK_RADIUS;
    *args->bounds_o = {c.x - r, c.y - r, c.z - r, 0, c.x + r, c.y + r, c.z + r, 0};
}

// rtcIntersect1 always passes one valid ray.
void intersect(const RTCIntersectFunctionNArguments *args) {
    const tr_vec3 center = static_cast<const tr_vec3 *>(args->geometryUserPtr)[args->primID];
    auto &[ray, hit] = *reinterpret_cast<RTCRayHit *>(args->rayhit);
    const tr_vec3 direction = {ray.dir_x, ray.dir_y, ray.dir_z};
    const tr_vec3 to_center = tr_sub(center, {ray.org_x, ray.org_y, ray.org_z});
    const float along = tr_dot(to_center, direction);
    const tr_vec3 aside = tr_sub(to_center, tr_scale(direction, along));
    const float half_chord_squared = PICK_RADIUS * PICK_RADIUS - tr_dot(aside, aside);
    if (half_chord_squared < 0) return;
    const float distance = along - sqrtf(half_chord_squared);
    if (distance < ray.tnear || distance >= ray.tfar) return;
    ray.tfar = distance;
    hit.primID = args->primID;
    hit.geomID = args->geomID;
}

double cast(RTCScene scene, tr_ray ray) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    const auto [from, along] = ray;
    RTCRayHit query;
    query.ray = {from.x, from.y, from.z, 0, along.x, along.y, along.z, 0, INFINITY, ~0u, 0, 0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene, &context, &query);
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) return 0;
    return pick_score(query.hit.primID, query.ray.tfar);
}

} // namespace

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    const bench_sway sway = bench_make_sway();
    std::vector<tr_vec3> homes(job.count);
    for (uint32_t i = 0; i < job.count; i++) homes[i] = pick_home(i);
    std::vector<tr_vec3> centers = homes;

    RTCDevice device = rtcNewDevice("threads=1");
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_DYNAMIC);
    rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_LOW); // or the geometry's own is ignored
    RTCGeometry spheres = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryBuildQuality(spheres, RTC_BUILD_QUALITY_REFIT);
    rtcSetGeometryUserPrimitiveCount(spheres, job.count);
    rtcSetGeometryUserData(spheres, centers.data());
    rtcSetGeometryBoundsFunction(spheres, bound, nullptr);
    rtcSetGeometryIntersectFunction(spheres, intersect);
    rtcCommitGeometry(spheres);
    rtcAttachGeometry(scene, spheres);
    rtcCommitScene(scene);

    for (uint32_t frame = 0; bench_next_round();) {
        double cost = 0, checksum = 0;
        for (const uint32_t end = frame + job.frames; frame < end; frame++) {
            tr_ray rays[PICK_RAYS];
            pick_aim(rays, frame);
            const double start = bench_cpu_ns();
            for (uint32_t i = 0; i < job.count; i++)
                centers[i] = bench_swayed(&sway, homes[i], i, frame);
            rtcCommitGeometry(spheres);
            rtcCommitScene(scene);
            for (const tr_ray &ray : rays) checksum += cast(scene, ray);
            cost += bench_cpu_ns() - start;
        }
        bench_reply(cost, checksum);
    }
    rtcReleaseGeometry(spheres);
    rtcReleaseScene(scene);
    rtcReleaseDevice(device);
}
