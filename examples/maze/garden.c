// Grows a maze with no dead ends, so that there is always somewhere to run.
#include "game.h"

static tr_vec3 cell_at(const garden *self, int cell) {
    const int column = cell % self->side, row = cell / self->side;
    return tr_v3(((float)column + 0.5f) * CELL, 0, ((float)row + 0.5f) * CELL);
}

static int cell_of(const garden *self, int room) {
    const int rooms = self->side / 2;
    return (self->side - 2 - room / rooms * 2) * self->side + room % rooms * 2 + 1;
}

tr_vec3 garden_room(const garden *self, int room) { return cell_at(self, cell_of(self, room)); }

// Digs on into each room that is still solid, and now and then into an open one, to make a loop.
static void dig(garden *self, tr_random *random, int cell) {
    const int side = self->side, steps[] = {1, side, -1, -side};
    const int first = tr_random_int(random, 0, 3);
    int spare = 0, doors = 0;
    self->hedge[cell] = false;
    for (int i = 0; i < 4; i++) {
        const int step = steps[(first + i) % 4], door = cell + step;
        if (door % side % (side - 1) == 0 || door / side % (side - 1) == 0) continue; // the border
        if (self->hedge[door + step] || tr_random_chance(random, 0.22f)) self->hedge[door] = false;
        if (self->hedge[door + step]) dig(self, random, door + step);
        if (self->hedge[door])
            spare = door;
        else
            doors++;
    }
    if (doors < 2) self->hedge[spare] = false; // it would have been a dead end
}

void garden_grow(tr_world *world, garden *self, int level) {
    tr_random *random = tr_world_random(world);
    const int side = level < 6 ? 9 + 2 * level : MAX_SIDE;
    tr_node_destroy(world, self->node); // and its nav with it
    *self = (garden){.side = side, .room_count = (side / 2) * (side / 2)};
    for (int i = 0; i < side * side; i++) self->hedge[i] = true;
    dig(self, random, cell_of(self, 0));

    self->exit = garden_room(self, self->room_count - 1);
    self->node = tr_node_create(world, &(tr_node_def){.name = "garden"});
    self->nav = tr_nav_create_in(
        world, self->node, &(tr_nav_def){side, side, .cell_size = CELL, .solid = self->hedge});
    tr_spawn_in(world, self->node, "burrow", self->exit);
    for (int i = 0; i < side * side; i++) {
        const tr_vec3 at = cell_at(self, i);
        tr_spawn_in(world, self->node, self->hedge[i] ? "hedge" : "path", at);
        if (i % side % 4 == 2 && i / side % 4 == 2)
            tr_spawn_in(world, self->node, "lamp", at);
        else if (self->hedge[i] && tr_random_chance(random, 0.3f))
            tr_spawn_in(world, self->node, "roses", at);
    }
}
