// Motion that keeps a backdrop alive, asked for by tags in its prefabs.
#ifndef TROUPE_AMBIENT_H
#define TROUPE_AMBIENT_H

#include <troupe/world.h>

TR_API_BEGIN

// Starts an endless action on each node tagged "spin", which turns about its z, "flag", which sways
// about its y, or "bob", which rises and falls. No two keep time with each other.
void tr_ambient_start(tr_world *world);

TR_API_END
#endif
