// Trails of the kind TR_RIBBON.
#ifndef TR_PHYSICS_RIBBON_H
#define TR_PHYSICS_RIBBON_H

#include <troupe/particles.h>

// `def` has its defaults filled in.
void tr_ribbon_attach(tr_world *world, tr_node node, const tr_particles_def *def);
void tr_ribbons_detach(tr_world *world, tr_node node);

#endif
