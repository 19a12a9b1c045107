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

void tr_ambient_start(tr_world *world) {
    tr_random pace = tr_random_seeded(0);
    for (tr_node node = {0}; (node = tr_node_next(world, node)).slot;)
        for (size_t i = 0; i < TR_COUNT(motions); i++)
            if (strcmp(tr_node_tag(world, node), motions[i].tag) == 0)
                tr_play_with(world, node, &motions[i].act,
                             &(tr_run_def){.speed = tr_random_float(&pace, 0.75f, 1.25f)});
}
