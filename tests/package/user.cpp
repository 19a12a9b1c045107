// C++17 can call the engine and the kit, and fills descriptors member by member.
#include <cstdlib>
#include <troupe/rpg/load.h>
#include <troupe/troupe.h>

int main() {
    tr_world *world = tr_world_create(nullptr);
    tr_node_def box{};
    box.shape = TR_BOX;
    box.color = TR_RGB(0xff8040);
    const tr_node node = tr_node_create(world, &box);

    tr_act steps[2]{};
    steps[0].kind = TR_ACT_MOVE_BY;
    steps[0].seconds = 0.5f;
    steps[0].value = {3, 0, 0};
    steps[1] = steps[0];
    tr_act both{};
    both.kind = TR_ACT_SEQUENCE;
    both.steps = steps;
    both.count = TR_COUNT(steps);
    tr_play(world, node, &both);
    for (int i = 0; i < TR_TICKS_PER_SECOND; i++) tr_world_tick(world);
    TR_EXPECT(tr_distance(tr_node_position(world, node), {6, 0, 0}) < 0.001f);
    tr_world_destroy(world);

    char *reference = tr_campaign_reference();
    TR_EXPECT(reference && *reference);
    std::free(reference);
}
