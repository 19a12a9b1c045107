// The geometry of `repeat` and `mirror`.
#include "scene/prefab/prefab.h"

// The roll is whatever the yaw and pitch leave over, so this holds when facing straight up too.
static tr_vec3 euler_of(tr_quat rotation) {
    const tr_vec3 front = tr_rotate(rotation, tr_v3(0, 0, 1));
    const float level = sqrtf(front.x * front.x + front.z * front.z);
    const tr_vec3 facing = {-tr_atan2(front.y, level), tr_atan2(front.x, front.z), 0};
    const tr_quat roll = tr_quat_mul(tr_quat_inverse(tr_quat_euler(facing)), rotation);
    const tr_vec3 side = tr_rotate(roll, tr_v3(1, 0, 0));
    return tr_v3(facing.x, facing.y, tr_atan2(side.y, side.x));
}

tr_node_def tr_def_repeated(const tr_node_def *def, const tr_repeat *repeat, int index) {
    tr_node_def copy = *def;
    const tr_vec3 degrees = tr_scale(repeat->turn, (float)index);
    if (!tr_is_zero(degrees)) {
        const tr_quat turn = tr_quat_turn(degrees);
        copy.position = tr_rotate(turn, def->position);
        copy.rotation = euler_of(tr_quat_mul(turn, tr_quat_euler(def->rotation)));
    }
    copy.position = tr_add(copy.position, tr_scale(repeat->offset, (float)index));
    return copy;
}

// A scale of -1 would do it in one step, but would turn every triangle inside out.
size_t tr_def_mirror(tr_node_def *def, tr_arena *storage) {
    size_t bytes = 0;
    def->position.x = -def->position.x;
    def->rotation = tr_v3(def->rotation.x, -def->rotation.y, -def->rotation.z);
    def->model.turn = tr_v3(def->model.turn.x, -def->model.turn.y, -def->model.turn.z);
    def->collider.center.x = -def->collider.center.x;
    if (def->shape == TR_EXTRUSION) {
        const size_t count = def->outline_count;
        tr_vec2 *outline = tr_arena_allocate(storage, count, sizeof *outline);
        for (size_t i = 0; i < count; i++)
            outline[count - 1 - i] = (tr_vec2){-def->outline[i].x, def->outline[i].y};
        def->outline = outline;
        bytes += count * sizeof *outline;
    }
    tr_node_def *children = tr_arena_copy(storage, def->children, def->child_count, sizeof *def);
    for (size_t i = 0; i < def->child_count; i++)
        bytes += sizeof *def + tr_def_mirror(&children[i], storage);
    def->children = children;
    return bytes;
}
