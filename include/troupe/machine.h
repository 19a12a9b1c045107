// State machines. A machine is plain data that lives in a game's or a behaviour's state.
#ifndef TROUPE_MACHINE_H
#define TROUPE_MACHINE_H

#include <troupe/world.h>

TR_API_BEGIN

typedef void tr_state_fn(tr_world *world, void *data);

// Each function is optional.
typedef struct tr_state {
    const char *name;
    tr_state_fn *enter, *tick, *exit;
} tr_state;

typedef struct tr_machine {
    const tr_state *states;
    void *data;
    int current; // an index into `states`
    int next;    // the state asked for during a change, or -1
    bool changing;
    tr_time entered;
} tr_machine;

// Enters state `first`. `states` must outlive the machine.
void tr_machine_start(tr_world *world, tr_machine *machine, const tr_state *states, int first,
                      void *data);
// Exits the current state and enters this one, which may be the same. From an enter or an exit,
// it takes effect once the change in progress is over.
void tr_machine_go(tr_world *world, tr_machine *machine, int state);
void tr_machine_tick(tr_world *world, tr_machine *machine); // call it once in each tick
const char *tr_machine_name(const tr_machine *machine);     // of the current state
float tr_machine_seconds(const tr_world *world, const tr_machine *machine); // spent in it

TR_API_END
#endif
