// Finds the records that lead to themselves with no end. Each is a knot that comes undone once all
// that it leads to has; a set of choices needs only one. What stays tied leads into a loop.
#include "rpg/campaign/formula.h"
#include "rpg/campaign/loader.h"

typedef struct knot {
    const tr_entry *entry; // NULL for a choice, or a set of them
    tr_section section;
    int waiting;
    uint32_t first_tie;  // of those that lead to it, counting from 1
    uint32_t onward;     // a knot that it leads to and that stays tied
    uint32_t first_walk; // that came by, counting from 1
} knot;

typedef struct tie {
    uint32_t from, to, next;
} tie;

typedef struct tangle {
    tr_loader *loader;
    TR_ARRAY(knot) knots;
    TR_ARRAY(tie) ties;
    uint32_t first[TR_SECTION_COUNT];
} tangle;

static const char *const loop_faults[TR_SECTION_COUNT] = {
    [TR_STATS] = "depends on itself; change one of the formulas",
    [TR_LOOT] = "holds itself; remove one of the tables",
    [TR_SKILLS] = "needs itself to be learnt; change a 'parent'",
    [TR_ENEMIES] = "spawns itself for ever as it dies; put the spawn under an 'if'",
    [TR_DIALOGUES] = "is in a loop with no way out; add a choice that leaves it",
    [TR_CUTSCENES] = "plays itself for ever; put the effect under an 'if'",
};

static void tie_knots(tangle *self, uint32_t from, uint32_t to) {
    TR_PUSH(self->ties, (tie){from, to, self->knots.items[to].first_tie});
    self->knots.items[to].first_tie = self->ties.count;
    self->knots.items[from].waiting++;
}

static void lead(tangle *self, uint32_t from, tr_section section, const void *record) {
    if (record)
        tie_knots(self, from, self->first[section] + (uint32_t)((const tr_entry *)record)->index);
}

// Returns whether the game goes on after them.
static bool follow_effects(tangle *self, uint32_t from, tr_effects effects) {
    TR_EACH (effect, effects)
        if (effect->kind == TR_DO_END) return false;
    TR_EACH (effect, effects) {
        lead(self, from, TR_DIALOGUES, effect->dialogue);
        lead(self, from, TR_CUTSCENES, effect->cutscene);
    }
    return true;
}

static uint32_t add_knot(tangle *self, uint32_t from) {
    TR_PUSH(self->knots, (knot){0});
    tie_knots(self, from, self->knots.count - 1);
    return self->knots.count - 1;
}

static void follow_dialogue(tangle *self, uint32_t from, const tr_dialogue_def *dialogue) {
    if (!follow_effects(self, from, dialogue->effects)) return;
    lead(self, from, TR_DIALOGUES, dialogue->next);
    if (!dialogue->choices.count) return;
    const uint32_t set = add_knot(self, from);
    TR_EACH (choice, dialogue->choices) {
        const uint32_t own = add_knot(self, set);
        if (follow_effects(self, own, choice->effects)) lead(self, own, TR_DIALOGUES, choice->next);
    }
    self->knots.items[set].waiting = 1;
}

static void follow(tangle *self, uint32_t from, tr_section section, const void *record) {
    if (section == TR_STATS) {
        const tr_formula *formula = &((const tr_stat_def *)record)->formula;
        for (size_t i = 0; i < formula->term_count; i++)
            if (formula->terms[i].operation == TR_OP_STAT)
                tie_knots(self, from, self->first[TR_STATS] + (uint32_t)formula->terms[i].stat);
    } else if (section == TR_LOOT) {
        const tr_loot_def *loot = record;
        TR_EACH (drop, loot->always) lead(self, from, TR_LOOT, drop->table);
        TR_EACH (drop, loot->chances) lead(self, from, TR_LOOT, drop->table);
    } else if (section == TR_SKILLS) {
        lead(self, from, TR_SKILLS, ((const tr_skill_def *)record)->parent);
    } else if (section == TR_ENEMIES) {
        TR_EACH (effect, ((const tr_enemy_def *)record)->on_death)
            lead(self, from, TR_ENEMIES, effect->enemy);
    } else if (section == TR_CUTSCENES) {
        TR_EACH (beat, ((const tr_cutscene_def *)record)->beats)
            if (!follow_effects(self, from, beat->effects)) break;
    } else {
        follow_dialogue(self, from, record);
    }
}

// The order in which the stats come undone is one in which to work them out.
static void undo(tangle *self) {
    tr_campaign *campaign = self->loader->campaign;
    const tr_stat_def **stats =
        tr_arena_allocate(&self->loader->store->arena, campaign->stats.count, sizeof *stats);
    campaign->stats_in_order.items = stats;
    TR_ARRAY(uint32_t) undone = {0};
    for (uint32_t i = 0; i < self->knots.count; i++)
        if (!self->knots.items[i].waiting) TR_PUSH(undone, i);
    for (uint32_t i = 0; i < undone.count; i++) {
        const knot *loose = &self->knots.items[undone.items[i]];
        if (loose->section == TR_STATS)
            stats[campaign->stats_in_order.count++] = (const tr_stat_def *)loose->entry;
        for (uint32_t at = loose->first_tie; at; at = self->ties.items[at - 1].next) {
            const uint32_t from = self->ties.items[at - 1].from;
            if (--self->knots.items[from].waiting == 0) TR_PUSH(undone, from);
        }
    }
    free(undone.items);
}

static void report_loop(const tangle *self, const knot *start) {
    while (!start->entry) start = &self->knots.items[start->onward];
    tr_phrase round;
    tr_writer out = tr_writer_on(round.text, sizeof round.text);
    const knot *at = start;
    do {
        if (at->entry && out.length < 100) tr_write(&out, "%s > ", at->entry->id);
        at = &self->knots.items[at->onward];
    } while (at != start);
    tr_loader_fault(self->loader, start->entry->origin, "the %s '%s' (%s%s) %s",
                    tr_sections[start->section]->noun, start->entry->id, round.text,
                    out.length < 100 ? start->entry->id : "...", loop_faults[start->section]);
}

static void report_loops(const tangle *self) {
    knot *knots = self->knots.items;
    TR_EACH (each, self->ties)
        if (knots[each->to].waiting > 0) knots[each->from].onward = each->to;
    for (uint32_t i = 0; i < self->knots.count; i++) {
        knot *at = &knots[i];
        if (at->waiting <= 0) continue;
        for (; !at->first_walk; at = &knots[at->onward]) at->first_walk = i + 1;
        if (at->first_walk == i + 1) report_loop(self, at);
    }
}

void tr_check_loops(tr_loader *loader) {
    tangle self = {.loader = loader};
    for (tr_section section = 0; section < TR_SECTION_COUNT; section++) {
        self.first[section] = self.knots.count;
        for (uint32_t i = 0; loop_faults[section] && i < loader->written[section].count; i++)
            TR_PUSH(self.knots,
                    (knot){tr_record_at(loader->campaign, section, i), .section = section});
    }
    for (uint32_t i = 0, records = self.knots.count; i < records; i++) {
        const knot each = self.knots.items[i];
        if (loader->written[each.section].items[each.entry->index].sound)
            follow(&self, i, each.section, each.entry);
    }
    undo(&self);
    report_loops(&self);
    free(self.knots.items);
    free(self.ties.items);
}
