#include <troupe/ambient.h>

#include <string.h>
#include <troupe/action.h>

static const struct {
    const char *tag;
    tr_act act;
} motions[] = {
    {"spin", TR_REPEAT(TR_FOREVER, TR_TURN_BY(14, {0, 0, -360}))},
    {"flag", TR_REPEAT(TR_FOREVER, TR_YOYO(TR_TURN_BY(0.9f, {0, 28, 0}, .ease = TR_SINE_IN_OUT)))},
    {"bob",
     TR_REPEAT(TR_FOREVER, TR_YOYO(TR_MOVE_BY(1.4f, {0, 0.08f, 0}, .ease = TR_SINE_IN_OUT)))},
};

static void start(tr_world *world, tr_node node, tr_random *pace) {
    for (size_t i = 0; i < TR_COUNT(motions); i++)
        if (strcmp(tr_node_tag(world, node), motions[i].tag) == 0)
            tr_play_with(world, node, &motions[i].act,
                         &(tr_run_def){.speed = tr_random_float(pace, 0.75f, 1.25f)});
}

static void start_under(tr_world *world, tr_node root, tr_random *pace) {
    start(world, root, pace);
    for (tr_node child = tr_node_first_child(world, root); child.slot;
         child = tr_node_next_sibling(world, child))
        start_under(world, child, pace);
}

void tr_ambient_start(tr_world *world) {
    tr_random pace = tr_random_seeded(0);
    for (tr_node node = {0}; (node = tr_node_next(world, node)).slot;) start(world, node, &pace);
}

void tr_ambient_start_under(tr_world *world, tr_node root) {
    tr_random pace = tr_random_seeded(root.slot);
    start_under(world, root, &pace);
}
