// Motion that keeps a backdrop alive, asked for by tags in its prefabs.
#ifndef TROUPE_AMBIENT_H
#define TROUPE_AMBIENT_H

#include <troupe/node.h>

TR_API_BEGIN

// Starts an endless action on each node tagged "spin", which turns about its z, "flag", which sways
// about its y, or "bob", which rises and falls. No two keep time with each other.
void tr_ambient_start(tr_world *world);
// The same for one node and all below it, which were created since.
void tr_ambient_start_under(tr_world *world, tr_node root);

TR_API_END
#endif
