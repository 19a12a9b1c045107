// Conditions as needs, and effects as yields.
#include "rpg/reach/weave.h"

typedef struct reading {
    bool negated, optional;
} reading;

static uint32_t fact_tested(tr_web *web, const tr_condition *condition) {
    switch (condition->kind) {
    case TR_IF_FLAG: return tr_web_fact(web, TR_FACT_FLAG, condition->flag);
    case TR_IF_ITEM: return tr_web_fact(web, TR_FACT_ITEM, condition->item);
    case TR_IF_QUEST: return tr_web_fact(web, TR_FACT_QUEST, condition->quest);
    case TR_IF_LEVEL: return tr_web_fact(web, TR_FACT_LEVEL, NULL);
    case TR_IF_GOLD: return tr_web_fact(web, TR_FACT_GOLD, NULL);
    default: return tr_weave_deed(web, condition->deed, condition->subject);
    }
}

static uint32_t new_link(tr_web *web) {
    return tr_weave_fact(web, (tr_fact){.kind = TR_FACT_LINK});
}

static void add_way(tr_web *web, uint32_t link, tr_need way) {
    tr_weave_yield(web, tr_weave_step(web, (tr_step){.role = TR_STEP_LOGIC}, way), link, 1);
}

static void add_gates(tr_web *web, uint32_t step, const tr_condition *condition, reading how);

static bool is_compound(const tr_condition *condition) {
    return condition->kind == TR_IF_ALL || condition->kind == TR_IF_ANY ||
           condition->kind == TR_IF_NOT;
}

static bool needs_every_part(const tr_condition *condition, bool negated) {
    return is_compound(condition) && (condition->kind == TR_IF_ANY) == negated;
}

static tr_need need_for(tr_web *web, const tr_condition *condition, bool negated) {
    const tr_origin origin = condition->origin;
    if (condition->kind == TR_IF_CUSTOM || (condition->kind == TR_IF_ALWAYS && !negated))
        return tr_at_least(0, 1, origin);
    if (!is_compound(condition) && !negated)
        return (tr_need){fact_tested(web, condition), condition->min, condition->max,
                         .origin = origin};
    const uint32_t link = new_link(web);
    if (needs_every_part(condition, negated)) {
        const uint32_t step = tr_weave_after(web, TR_STEP_LOGIC, 0, origin);
        add_gates(web, step, condition, (reading){negated, true});
        tr_weave_yield(web, step, link, 1);
    } else if (is_compound(condition)) {
        TR_EACH (part, condition->parts) {
            add_way(web, link, need_for(web, part, negated != (condition->kind == TR_IF_NOT)));
        }
    } else if (condition->kind != TR_IF_ALWAYS) {
        const uint32_t fact = fact_tested(web, condition);
        if (condition->min > INT32_MIN && (condition->min > 0 || condition->kind == TR_IF_FLAG))
            add_way(web, link, (tr_need){fact, INT32_MIN, condition->min - 1, .origin = origin});
        if (condition->max < INT32_MAX)
            add_way(web, link, tr_at_least(fact, condition->max + 1, origin));
    }
    return tr_at_least(link, 1, origin);
}

static void add_gates(tr_web *web, uint32_t step, const tr_condition *condition, reading how) {
    if (needs_every_part(condition, how.negated)) {
        how.negated ^= condition->kind == TR_IF_NOT;
        TR_EACH (part, condition->parts) add_gates(web, step, part, how);
        return;
    }
    tr_need need = need_for(web, condition, how.negated);
    need.optional = how.optional || how.negated;
    if (need.fact) tr_weave_gate(web, step, need);
}

void tr_weave_condition(tr_web *web, uint32_t step, const tr_condition *condition) {
    add_gates(web, step, condition, (reading){false, false});
}

void tr_weave_unless(tr_web *web, uint32_t step, const tr_condition *condition) {
    add_gates(web, step, condition, (reading){true, true});
}

// The fact that stands for a place, or for the start of the map.
static uint32_t fact_at(tr_web *web, tr_fact_kind kind, tr_place place) {
    const tr_site *site = web->territories[place.map->entry.index].site;
    const void *placement = place.name ? tr_site_place(site, place.name) : NULL;
    return tr_web_fact(web, kind, placement ? placement : site);
}

void tr_weave_travel(tr_web *web, uint32_t step, tr_place place) {
    if (place.map) web->territories[place.map->entry.index].has_way_in = true;
    tr_weave_yield(
        web, step,
        place.map ? fact_at(web, TR_FACT_ARRIVAL, place) : tr_weave_shift(web, place.name), 1);
}

void tr_weave_teaching(tr_web *web, uint32_t step, const tr_skill_def *skill) {
    if (skill->kind != TR_SKILL_PASSIVE)
        tr_weave_tally(web, step, TR_DEED_CAST, skill->entry.id, TR_ENDLESS);
}

static void add_branches(tr_web *web, uint32_t parent, const tr_effect_def *effect) {
    const uint32_t link = new_link(web);
    tr_weave_yield(web, parent, link, 1);
    const uint32_t then = tr_weave_after(web, TR_STEP_RESULT, link, effect->origin);
    tr_weave_condition(web, then, &effect->condition);
    tr_weave_effects(web, then, effect->effects);
    const uint32_t otherwise = tr_weave_after(web, TR_STEP_RESULT, link, effect->origin);
    tr_weave_unless(web, otherwise, &effect->condition);
    tr_weave_effects(web, otherwise, effect->otherwise);
}

// What is spawned counts as slain. One that waits at a place is also an errand for the guide.
static void add_spawn(tr_web *web, uint32_t step, const tr_effect_def *effect) {
    const uint32_t slain = tr_web_fact(web, TR_FACT_SLAIN, effect->enemy);
    tr_weave_yield(web, step, slain, effect->count);
    const tr_map_def *map = effect->place.map;
    if (!map || !effect->place.name) return;
    const tr_placement *place =
        tr_site_place(web->territories[map->entry.index].site, effect->place.name);
    if (!place) return;
    const tr_step hunt = {TR_STEP_ERRAND, .limit = -1, .map = map,
                          .errand = {TR_ERRAND_FIGHT, place, .enemy = effect->enemy}};
    const tr_need there =
        tr_at_least(fact_at(web, TR_FACT_BESIDE, effect->place), 1, effect->origin);
    tr_weave_yield(web, tr_weave_step(web, hunt, there), slain, 1);
}

static void add_event(tr_web *web, uint32_t step, tr_fact_kind kind, const void *subject) {
    tr_weave_yield(web, step, tr_web_fact(web, kind, subject), 1);
}

static void add_effect(tr_web *web, uint32_t step, const tr_effect_def *effect) {
    const int count = effect->count;
    switch (effect->kind) {
    case TR_DO_SET_FLAG:
        tr_weave_setting(web, step, tr_web_fact(web, TR_FACT_FLAG, effect->flag), count);
        break;
    case TR_DO_ADD_FLAG:
        tr_weave_yield(web, step, tr_web_fact(web, TR_FACT_FLAG, effect->flag), count);
        break;
    case TR_DO_QUEST:
        tr_weave_setting(web, step, tr_web_fact(web, TR_FACT_QUEST, effect->quest), count);
        break;
    case TR_DO_GIVE: tr_weave_item(web, step, effect->item, count); break;
    case TR_DO_TAKE: tr_weave_item(web, step, effect->item, -count); break;
    case TR_DO_GOLD: tr_weave_item(web, step, NULL, count); break;
    case TR_DO_GIVE_LOOT: add_event(web, step, TR_FACT_LOOT, effect->loot); break;
    case TR_DO_EXPERIENCE: add_event(web, step, TR_FACT_LEVEL, NULL); break;
    case TR_DO_LEARN: tr_weave_teaching(web, step, effect->skill); break;
    case TR_DO_OPEN: add_event(web, step, TR_FACT_OPENED, effect->object); break;
    case TR_DO_END: add_event(web, step, TR_FACT_ENDING, effect->ending); break;
    case TR_DO_TALK: add_event(web, step, TR_FACT_DIALOGUE, effect->dialogue); break;
    case TR_DO_CUTSCENE: add_event(web, step, TR_FACT_CUTSCENE, effect->cutscene); break;
    case TR_DO_SHOP: add_event(web, step, TR_FACT_SHOP, effect->vendor); break;
    case TR_DO_CRAFT: add_event(web, step, TR_FACT_CRAFTING, NULL); break;
    case TR_DO_CUSTOM: add_event(web, step, TR_FACT_CUSTOM, NULL); break;
    case TR_DO_IF: add_branches(web, step, effect); break;
    case TR_DO_SPAWN: add_spawn(web, step, effect); break;
    case TR_DO_TELEPORT: tr_weave_travel(web, step, effect->place); break;
    default: break;
    }
}

void tr_weave_effects(tr_web *web, uint32_t step, tr_effects effects) {
    TR_EACH (effect, effects) add_effect(web, step, effect);
}
