#include <troupe/machine.h>

#include "core/require.h"

enum { NO_STATE = -1, MAX_CHANGES_IN_A_ROW = 1000 };

static void call(tr_world *world, const tr_machine *machine, tr_state_fn *fn) {
    if (fn) fn(world, machine->data);
}

void tr_machine_start(tr_world *world, tr_machine *machine, const tr_state *states, int first,
                      void *data) {
    *machine = (tr_machine){.states = states, .data = data, .current = NO_STATE};
    tr_machine_go(world, machine, first);
}

void tr_machine_go(tr_world *world, tr_machine *machine, int state) {
    TR_REQUIRE(machine->states && state >= 0, "needs a started machine and one of its states");
    machine->next = state;
    if (machine->changing) return;
    machine->changing = true;
    for (int changes = 0; machine->next != NO_STATE; changes++) {
        TR_REQUIRE(changes < MAX_CHANGES_IN_A_ROW, "states keep entering each other");
        const int target = machine->next;
        machine->next = NO_STATE;
        if (machine->current != NO_STATE)
            call(world, machine, machine->states[machine->current].exit);
        machine->current = target;
        machine->entered = tr_world_time(world);
        call(world, machine, machine->states[target].enter);
    }
    machine->changing = false;
}

void tr_machine_tick(tr_world *world, tr_machine *machine) {
    call(world, machine, machine->states[machine->current].tick);
}

const char *tr_machine_name(const tr_machine *machine) {
    return machine->states[machine->current].name;
}

float tr_machine_seconds(const tr_world *world, const tr_machine *machine) {
    return tr_to_seconds(tr_world_time(world) - machine->entered);
}
