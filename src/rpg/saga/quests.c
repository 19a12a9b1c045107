// Quests and achievements, and the settling that moves them on.
#include "core/require.h"
#include "rpg/saga/steps.h"

#include <stdio.h>

const tr_quest_stage *tr_saga_stage(const tr_saga *saga, const tr_quest_def *quest) {
    const int progress = saga->quests[quest->entry.index].progress;
    if (progress < 1 || (size_t)progress > quest->stages.count) return NULL;
    return &quest->stages.items[progress - 1];
}

static bool has_reached(const tr_saga *saga, tr_place place) {
    const char *map = (place.map ? place.map : saga->where.map)->entry.id;
    if (!place.name) return tr_saga_deeds(saga, TR_DEED_ENTER, map) > 0;
    char subject[512];
    snprintf(subject, sizeof subject, "%s/%s", map, place.name);
    return tr_saga_deeds(saga, TR_DEED_REACH, subject) > 0;
}

static bool is_ticked(const tr_saga *saga, const tr_quest_def *quest, size_t index) {
    return saga->quests[quest->entry.index].ticked >> index & 1;
}

static int needed(const tr_goal *goal) { return goal->count > 1 ? goal->count : 1; }

int tr_saga_goal_progress(const tr_saga *saga, const tr_quest_def *quest, size_t index) {
    const tr_quest_stage *stage = tr_saga_stage(saga, quest);
    TR_REQUIRE(stage && index < stage->goals.count, "the goal must be one of an active stage");
    const tr_goal *goal = &stage->goals.items[index];
    const int all = needed(goal);
    int done = 0;
    switch (goal->kind) {
    case TR_GOAL_KILL: done = tr_saga_deeds(saga, TR_DEED_KILL, goal->enemy->entry.id); break;
    case TR_GOAL_COLLECT: done = tr_saga_item_count(saga, goal->item); break;
    case TR_GOAL_USE: done = tr_saga_deeds(saga, TR_DEED_USE, goal->object->entry.id); break;
    case TR_GOAL_REACH: return has_reached(saga, goal->place) ? all : 0;
    case TR_GOAL_CONDITION: return tr_holds(saga, &goal->condition) ? all : 0;
    case TR_GOAL_TALK:
    case TR_GOAL_ESCORT: return is_ticked(saga, quest, index) ? all : 0;
    }
    return done < all ? done : all;
}

void tr_saga_list_quests(tr_saga *saga) {
    TR_EACH (quest, saga->campaign->quests)
        TR_EACH (stage, quest->stages)
            TR_EACH (goal, stage->goals)
                if (goal->npc) TR_PUSH(saga->store->quests_of_npc[goal->npc->entry.index], quest);
}

int tr_saga_awaiting(const tr_saga *saga, const tr_quest_def *quest, tr_goal_kind kind,
                     const char *npc) {
    const tr_quest_stage *stage = tr_saga_stage(saga, quest);
    for (size_t i = 0; stage && i < stage->goals.count; i++) {
        const tr_goal *goal = &stage->goals.items[i];
        if (goal->kind == kind && !is_ticked(saga, quest, i) &&
            strcmp(goal->npc->entry.id, npc) == 0)
            return (int)i;
    }
    return -1;
}

void tr_saga_tick_goals(tr_saga *saga, tr_goal_kind kind, const char *npc) {
    TR_EACH (quest, saga->campaign->quests) {
        const int index = tr_saga_awaiting(saga, quest, kind, npc);
        if (index >= 0) saga->quests[quest->entry.index].ticked |= 1U << index;
    }
}

// The first quest in which the NPC is being escorted has it.
static const tr_quest_def *find_escort(const tr_saga *saga, const tr_npc_def *npc, int *index) {
    TR_EACH (quest, saga->store->quests_of_npc[npc->entry.index]) {
        *index = tr_saga_awaiting(saga, *quest, TR_GOAL_ESCORT, npc->entry.id);
        if (*index >= 0) return *quest;
    }
    return NULL;
}

const tr_goal *tr_saga_escort(const tr_saga *saga, const tr_npc_def *npc) {
    int index;
    const tr_quest_def *quest = find_escort(saga, npc, &index);
    return quest ? &tr_saga_stage(saga, quest)->goals.items[index] : NULL;
}

void tr_saga_escorted(tr_saga *saga, const tr_npc_def *npc) {
    int index;
    const tr_quest_def *quest = find_escort(saga, npc, &index);
    if (!quest) return;
    saga->quests[quest->entry.index].ticked |= 1U << index;
    tr_saga_settle(saga);
}

void tr_saga_advance(tr_saga *saga, const tr_quest_def *quest, int progress) {
    tr_quest_state *state = &saga->quests[quest->entry.index];
    const int done = (int)quest->stages.count + 1;
    if (progress > done) progress = done;
    if (progress <= state->progress) return;
    const tr_news_kind kind = progress == done       ? TR_NEWS_QUEST_DONE
                              : state->progress == 0 ? TR_NEWS_QUEST_STARTED
                                                     : TR_NEWS_QUEST_ADVANCED;
    *state = (tr_quest_state){.progress = progress};
    tr_saga_tell(saga, (tr_news){.kind = kind, .quest = quest});
    if (progress < done) return;
    tr_saga_count_deed(saga, TR_DEED_FINISH, quest->entry.id, 1);
    TR_PUSH(saga->store->unrewarded, quest);
}

static bool goals_are_met(const tr_saga *saga, const tr_quest_def *quest,
                          const tr_quest_stage *stage) {
    for (size_t i = 0; i < stage->goals.count; i++)
        if (tr_saga_goal_progress(saga, quest, i) < needed(&stage->goals.items[i])) return false;
    return stage->goals.count > 0;
}

// Starts the quest or ends its stage, if that is due.
static bool move_on(tr_saga *saga, const tr_quest_def *quest) {
    const int progress = saga->quests[quest->entry.index].progress;
    if (progress == 0) {
        if (!quest->automatic || !tr_holds(saga, &quest->starts)) return false;
    } else {
        const tr_quest_stage *stage = tr_saga_stage(saga, quest);
        if (!stage || !goals_are_met(saga, quest, stage)) return false;
        TR_EACH (goal, stage->goals) {
            if (goal->kind == TR_GOAL_COLLECT && goal->hand_in)
                tr_saga_take(saga, goal->item, needed(goal));
        }
        tr_saga_carry_out(saga, stage->effects);
    }
    tr_saga_advance(saga, quest, progress + 1);
    return true;
}

static bool award(tr_saga *saga, const tr_achievement_def *achievement) {
    bool *achieved = &saga->achieved[achievement->entry.index];
    if (*achieved || !tr_holds(saga, &achievement->condition)) return false;
    *achieved = true;
    tr_saga_tell(saga, (tr_news){.kind = TR_NEWS_ACHIEVEMENT, .achievement = achievement});
    tr_saga_carry_out(saga, achievement->rewards);
    return true;
}

// A reward can finish another quest, which joins the queue.
static void pay_rewards(tr_saga *saga) {
    struct tr_saga_store *store = saga->store;
    for (uint32_t i = 0; i < store->unrewarded.count; i++)
        tr_saga_carry_out(saga, store->unrewarded.items[i]->rewards);
    store->unrewarded.count = 0;
}

// A pass is repeated only if it moved a quest forward or made an award. Neither can be undone, so
// it ends whatever the effects are.
void tr_saga_settle(tr_saga *saga) {
    for (bool moved = true; moved;) {
        moved = false;
        pay_rewards(saga);
        tr_saga_pay_owed(saga);
        tr_saga_work_out_stats(saga);
        TR_EACH (quest, saga->campaign->quests) {
            while (move_on(saga, quest)) moved = true;
        }
        TR_EACH (achievement, saga->campaign->achievements) moved |= award(saga, achievement);
    }
    saga->revision++;
}
