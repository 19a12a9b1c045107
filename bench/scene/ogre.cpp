// OGRE's plain Node, which unlike its SceneNode keeps no bounding boxes and needs no renderer.
#include "scene/work.h"
#include "worker/worker.h"

#include <OgreMatrix4.h>
#include <OgreNode.h>
#include <vector>

namespace {

// The graph is linked with addChild, so nothing asks a node to create a child.
class PlainNode final : public Ogre::Node {
    Ogre::Node *createChildImpl() override { return nullptr; }
    Ogre::Node *createChildImpl(const Ogre::String &) override { return nullptr; }
};

tr_matrix read_back(const Ogre::Affine3 &m) {
    const auto column = [&m](size_t i) { return tr_v3(m[0][i], m[1][i], m[2][i]); };
    return {column(0), column(1), column(2), column(3)};
}

} // namespace

int main(int argc, char **argv) {
    const bench_job job = bench_read_job(argc, argv);
    const uint32_t turning = scene_turning_nodes(job.work, job.count);
    const bench_sway sway = bench_make_sway();
    std::vector<PlainNode> nodes(job.count);
    std::vector<tr_vec3> homes(job.count);
    std::vector<tr_matrix> matrices(job.count);
    for (uint32_t i = 0; i < job.count; i++) {
        const tr_quat rotation = scene_rotation(i);
        nodes[i].setOrientation(rotation.w, rotation.x, rotation.y, rotation.z);
        nodes[i].setScale(Ogre::Vector3(scene_scale(i)));
        if (!scene_is_root(i)) nodes[scene_parent(i)].addChild(&nodes[i]);
        homes[i] = scene_home(i);
    }

    for (uint32_t frame = 0; bench_next_round();) {
        const double start = bench_cpu_ns();
        for (const uint32_t end = frame + job.frames; frame < end; frame++) {
            for (uint32_t root = 0; root < turning; root += SCENE_TREE_NODES) {
                const tr_quat rotation = scene_rotation(root + frame);
                nodes[root].setOrientation(rotation.w, rotation.x, rotation.y, rotation.z);
            }
            for (uint32_t i = 0; i < job.count; i++) {
                const tr_vec3 position = bench_swayed(&sway, homes[i], i, frame);
                nodes[i].setPosition(position.x, position.y, position.z);
            }
            for (uint32_t root = 0; root < job.count; root += SCENE_TREE_NODES)
                nodes[root]._update(true, false);
            for (uint32_t i = 0; i < job.count; i++)
                matrices[i] = read_back(nodes[i]._getFullTransform());
        }
        const double cost = bench_cpu_ns() - start;
        bench_reply(cost, scene_checksum(matrices.data(), job.count));
    }
}
