// Halves the leaves again and again across their longest side. Unlike a Morton curve cut into
// eights, this never puts two sides of a jump in one box.
#include "scene/pick/tree.h"

static int longest_axis(const tr_leaf *leaves, uint32_t count) {
    tr_float4 low = tr_splat4(INFINITY), high = -low;
    for (uint32_t i = 0; i < count; i++) {
        low = tr_min4(leaves[i].origin, low);
        high = tr_max4(leaves[i].origin, high);
    }
    const tr_float4 size = high - low;
    const int wider = size[1] > size[0];
    return size[2] > size[wider] ? 2 : wider;
}

// Hoare's selection: afterward, no leaf before `middle` lies beyond one after it.
static void split(tr_leaf *leaves, int count, int middle, int axis) {
    for (int first = 0, last = count - 1; first < last;) {
        const float pivot = leaves[middle].origin[axis];
        int up = first, down = last;
        while (up <= down) {
            while (leaves[up].origin[axis] < pivot) up++;
            while (leaves[down].origin[axis] > pivot) down--;
            if (up > down) break;
            const tr_leaf swapped = leaves[up];
            leaves[up++] = leaves[down];
            leaves[down--] = swapped;
        }
        if (down < middle) first = up;
        if (middle < up) last = down;
    }
}

void tr_leaves_arrange(tr_leaf *leaves, uint32_t count) {
    if (count <= TR_FAN) return;
    uint32_t half = TR_FAN;
    while (half * 2 < count) half *= 2;
    split(leaves, (int)count, (int)half, longest_axis(leaves, count));
    tr_leaves_arrange(leaves, half);
    tr_leaves_arrange(leaves + half, count - half);
}
