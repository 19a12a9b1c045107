// A collider marked `trigger` reports the solid colliders that enter and leave it.
#ifndef TROUPE_TRIGGER_H
#define TROUPE_TRIGGER_H

#include <troupe/event.h>

TR_API_BEGIN

// Published after bodies have moved: exits first, then in order of ids. The event's `node` is the
// trigger and `other` is the visitor. Every enter is followed by one exit, even if either node is
// destroyed or loses its collider; the exit then holds a handle that may be stale.
// A trigger does not report its own ancestors, nor nodes under it.
#define TR_TRIGGER_ENTER "trigger_enter"
#define TR_TRIGGER_EXIT "trigger_exit"

// Whether `other` has entered the trigger and not yet left it.
bool tr_trigger_holds(const tr_world *world, tr_node trigger, tr_node other);

TR_API_END
#endif
