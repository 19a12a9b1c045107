#include "rpg/saga/steps.h"

#include <troupe/rpg/talk.h>

static const tr_dialogue_def *opening_of(const tr_saga *saga, const tr_npc_def *npc) {
    TR_EACH (opening, npc->openings) {
        if (tr_holds(saga, &opening->condition)) return opening->dialogue;
    }
    return NULL;
}

static void go_to(tr_saga *saga, tr_talk *talk, const tr_dialogue_def *dialogue) {
    *talk = (tr_talk){.dialogue = dialogue, .npc = dialogue ? talk->npc : NULL};
    if (dialogue) tr_apply(saga, dialogue->effects);
}

tr_talk tr_talk_to(tr_saga *saga, const tr_npc_def *npc) {
    const tr_dialogue_def *opening = opening_of(saga, npc);
    tr_saga_note(saga, TR_DEED_TALK, npc->entry.id, 1);
    tr_talk talk = {.npc = npc};
    go_to(saga, &talk, opening);
    return talk;
}

tr_talk tr_talk_open(tr_saga *saga, const tr_dialogue_def *dialogue) {
    tr_talk talk = {0};
    go_to(saga, &talk, dialogue);
    return talk;
}

void tr_talk_close(tr_talk *talk) { *talk = (tr_talk){0}; }

const tr_line *tr_talk_line(const tr_talk *talk) {
    return talk->dialogue ? &talk->dialogue->lines.items[talk->line] : NULL;
}

static bool at_last_line(const tr_talk *talk) {
    return talk->dialogue && talk->line + 1 >= talk->dialogue->lines.count;
}

const tr_choice *tr_talk_choice(const tr_saga *saga, const tr_talk *talk, size_t index) {
    if (!at_last_line(talk)) return NULL;
    TR_EACH (choice, talk->dialogue->choices) {
        if (tr_holds(saga, &choice->condition) && index-- == 0) return choice;
    }
    return NULL;
}

size_t tr_talk_choice_count(const tr_saga *saga, const tr_talk *talk) {
    if (!at_last_line(talk)) return 0;
    size_t count = 0;
    TR_EACH (choice, talk->dialogue->choices) count += tr_holds(saga, &choice->condition);
    return count;
}

bool tr_talk_next(tr_saga *saga, tr_talk *talk) {
    if (!talk->dialogue || tr_talk_choice(saga, talk, 0)) return false;
    if (at_last_line(talk))
        go_to(saga, talk, talk->dialogue->next);
    else
        talk->line++;
    return true;
}

bool tr_talk_choose(tr_saga *saga, tr_talk *talk, size_t index) {
    const tr_choice *choice = tr_talk_choice(saga, talk, index);
    if (!choice) return false;
    tr_apply(saga, choice->effects);
    go_to(saga, talk, choice->next);
    return true;
}

// Of the dialogues that can follow an opening, judging each condition as things stand now.
typedef struct search {
    const tr_saga *saga;
    size_t queued;
    tr_npc_mark mark;
} search;

static void enqueue(search *s, const tr_dialogue_def *dialogue) {
    struct tr_saga_store *store = s->saga->store;
    if (!dialogue || store->dialogue_seen[dialogue->entry.index]) return;
    store->dialogue_seen[dialogue->entry.index] = true;
    store->dialogue_queue[s->queued++] = dialogue;
}

static void search_effects(search *s, tr_effects effects) {
    TR_EACH (effect, effects) {
        if (effect->kind == TR_DO_TALK) enqueue(s, effect->dialogue);
        if (effect->kind == TR_DO_IF)
            search_effects(s, tr_holds(s->saga, &effect->condition) ? effect->effects
                                                                    : effect->otherwise);
        if (effect->kind != TR_DO_QUEST) continue;
        const int progress = s->saga->quests[effect->quest->entry.index].progress;
        const tr_npc_mark mark = progress > 0 ? TR_NPC_WANTED : TR_NPC_OFFERS;
        if (effect->count > progress && mark > s->mark) s->mark = mark;
    }
}

static void search_dialogue(search *s, const tr_dialogue_def *dialogue) {
    search_effects(s, dialogue->effects);
    bool offered = false;
    TR_EACH (choice, dialogue->choices) {
        if (!tr_holds(s->saga, &choice->condition)) continue;
        offered = true;
        search_effects(s, choice->effects);
        enqueue(s, choice->next);
    }
    if (!offered) enqueue(s, dialogue->next);
}

tr_npc_mark tr_npc_mark_of(const tr_saga *saga, const tr_npc_def *npc) {
    TR_EACH (quest, saga->store->quests_of_npc[npc->entry.index]) {
        if (tr_saga_awaiting(saga, *quest, TR_GOAL_TALK, npc->entry.id) >= 0) return TR_NPC_WANTED;
    }
    struct tr_saga_store *store = saga->store;
    search s = {.saga = saga};
    enqueue(&s, opening_of(saga, npc));
    for (size_t i = 0; i < s.queued; i++) search_dialogue(&s, store->dialogue_queue[i]);
    for (size_t i = 0; i < s.queued; i++)
        store->dialogue_seen[store->dialogue_queue[i]->entry.index] = false;
    return s.mark;
}
