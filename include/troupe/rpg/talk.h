// A dialogue in progress. It is no part of a save.
#ifndef TROUPE_RPG_TALK_H
#define TROUPE_RPG_TALK_H

#include <troupe/rpg/saga.h>

TR_API_BEGIN

// All zeros is closed.
typedef struct tr_talk {
    const tr_dialogue_def *dialogue; // NULL when it is closed
    const tr_npc_def *npc;           // or NULL
    size_t line;
} tr_talk;

// Picks the NPC's opening, then counts the talk and meets its goals, then opens the dialogue. It
// is closed from the start if the NPC has nothing to say.
tr_talk tr_talk_to(tr_saga *saga, const tr_npc_def *npc);
tr_talk tr_talk_open(tr_saga *saga, const tr_dialogue_def *dialogue);
void tr_talk_close(tr_talk *talk);

const tr_line *tr_talk_line(const tr_talk *talk); // NULL when it is closed
// Choices are on offer beside the last line: those whose conditions hold, counted from 0.
size_t tr_talk_choice_count(const tr_saga *saga, const tr_talk *talk);
const tr_choice *tr_talk_choice(const tr_saga *saga, const tr_talk *talk, size_t index); // or NULL

// To the next line, the next dialogue or the end. False, doing nothing, while choices are on offer.
bool tr_talk_next(tr_saga *saga, tr_talk *talk);
bool tr_talk_choose(tr_saga *saga, tr_talk *talk, size_t index); // false if it is not on offer

typedef enum tr_npc_mark {
    TR_NPC_UNMARKED,
    TR_NPC_OFFERS, // its present opening can lead to the start of a quest
    TR_NPC_WANTED, // talking to it is what a quest waits for; this comes first
} tr_npc_mark;

// It can change only when the saga's `revision` does.
tr_npc_mark tr_npc_mark_of(const tr_saga *saga, const tr_npc_def *npc);

TR_API_END
#endif
