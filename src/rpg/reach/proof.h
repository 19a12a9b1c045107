// The proof that a campaign's maps, objects, quests and endings can be reached from its start.
// docs/rpg.md says what it can see.
#ifndef TR_RPG_REACH_PROOF_H
#define TR_RPG_REACH_PROOF_H

#include <troupe/rpg/campaign.h>

// Is given each root cause, as "cause; remedy".
typedef void tr_proof_listener(void *user, tr_origin origin, const char *fault);

// The campaign must have no other fault.
void tr_prove(const tr_campaign *campaign, tr_proof_listener *listener, void *user);

#endif
