// The words for each fault that the proof finds.
#ifndef TR_RPG_REACH_BLAME_H
#define TR_RPG_REACH_BLAME_H

#include "rpg/reach/proof.h"
#include "rpg/reach/web.h"

typedef struct tr_blame {
    const tr_web *web;
    tr_proof_listener *listener;
    void *user;
    int count;
} tr_blame;

void tr_blame_at(tr_blame *blame, tr_origin origin, const char *format, ...) TR_PRINTF(3, 4);
// Nothing leads to the fact at `index`, or to that much of it. It is reported where its subject is
// written.
void tr_blame_orphan(tr_blame *blame, uint32_t index, int least);
// There can never be more than `most` of what is needed.
void tr_blame_shortage(tr_blame *blame, const tr_need *need, int most);
// What is needed comes only from `source`, which waits for this very need.
void tr_blame_deadlock(tr_blame *blame, const tr_need *need, tr_origin source);

#endif
