// The steps that a campaign's records make, wherever they stand.
#include "rpg/reach/weave.h"

static uint32_t after(tr_web *web, tr_fact_kind kind, const tr_entry *record) {
    return tr_weave_after(web, TR_STEP_RESULT, tr_web_fact(web, kind, record), record->origin);
}

static void lead_to(tr_web *web, uint32_t step, tr_fact_kind kind, const void *record) {
    if (record) tr_weave_yield(web, step, tr_web_fact(web, kind, record), 1);
}

static uint32_t errand(tr_web *web, tr_errand what, uint32_t cause, tr_origin origin) {
    return tr_weave_step(web, (tr_step){TR_STEP_ERRAND, .errand = what},
                         tr_at_least(cause, 1, origin));
}

static uint32_t once(tr_web *web, tr_step_role role, tr_need cause) {
    return tr_weave_step(web, (tr_step){role, .limit = 1}, cause);
}

static void add_start(tr_web *web) {
    const tr_campaign *campaign = web->campaign;
    const uint32_t start = once(web, TR_STEP_BEYOND, tr_at_least(0, 1, campaign->origin));
    tr_weave_travel(web, start, campaign->start);
    tr_weave_effects(web, start, campaign->on_start);
    TR_EACH (amount, campaign->hero.items) tr_weave_item(web, start, amount->item, amount->count);

    // Nothing here counts these, so there is taken to be no end to them.
    const uint32_t always = tr_weave_after(web, TR_STEP_BEYOND, 0, campaign->origin);
    tr_weave_yield(web, always, tr_web_fact(web, TR_FACT_LEVEL, NULL), 1);
    tr_weave_item(web, always, NULL, 1);
    tr_weave_tally(web, always, TR_DEED_DIE, NULL, 1);
    TR_EACH (item, campaign->items) {
        tr_weave_tally(web, always, TR_DEED_SELL, item->entry.id, 1);
        if (item->type->slot) tr_weave_tally(web, always, TR_DEED_WEAR, item->entry.id, 1);
    }
    TR_EACH (skill, campaign->skills) {
        if (skill->max_rank > 0) tr_weave_tally(web, always, TR_DEED_LEARN, skill->entry.id, 1);
        if (skill->max_rank > 0) tr_weave_teaching(web, always, skill);
        tr_weave_effects(web, always, skill->on_hit);
        tr_weave_effects(web, always, skill->on_self);
        tr_weave_effects(web, always, skill->on_allies);
    }
    TR_EACH (skill, campaign->hero.skills) tr_weave_teaching(web, always, *skill);
    web->anywhere = always;
}

static void add_item(tr_web *web, const tr_item_def *item) {
    if (item->type->use == TR_NOT_USED) return;
    const int uses = item->type->use == TR_USED_UP ? 1 : TR_ENDLESS;
    const uint32_t use = errand(web, (tr_errand){TR_ERRAND_USE_ITEM, .item = item},
                                tr_web_fact(web, TR_FACT_ITEM, item), item->entry.origin);
    tr_weave_condition(web, use, &item->usable);
    tr_weave_yield(web, use, tr_web_fact(web, TR_FACT_USED, item), uses);
    const uint32_t used = after(web, TR_FACT_USED, &item->entry);
    tr_weave_tally(web, used, TR_DEED_CONSUME, item->entry.id, 1);
    tr_weave_effects(web, used, item->effects);
}

static void add_drop(tr_web *web, const tr_loot_def *loot, const tr_drop *drop, tr_step_role role,
                     int rolls) {
    const uint32_t step =
        tr_weave_after(web, role, tr_web_fact(web, TR_FACT_LOOT, loot), loot->entry.origin);
    const int64_t most = (int64_t)rolls * (drop->count.max > 1 ? drop->count.max : 1);
    const int count = most < TR_ENDLESS ? (int)most : TR_ENDLESS;
    tr_weave_condition(web, step, &drop->condition);
    if (drop->table) tr_weave_yield(web, step, tr_web_fact(web, TR_FACT_LOOT, drop->table), count);
    if (drop->item || drop->gold) tr_weave_item(web, step, drop->item, count);
}

static void add_loot(tr_web *web, const tr_loot_def *loot) {
    TR_EACH (drop, loot->always) add_drop(web, loot, drop, TR_STEP_RESULT, 1);
    TR_EACH (drop, loot->chances) add_drop(web, loot, drop, TR_STEP_LUCK, loot->rolls.max);
}

static void add_vendor(tr_web *web, const tr_vendor_def *vendor) {
    const tr_origin origin = vendor->entry.origin;
    for (size_t i = 0; i < vendor->stock.count; i++) {
        const tr_amount *offer = &vendor->stock.items[i];
        const tr_deal deal = {TR_DEAL_BUY, .index = (int)i, .vendor = vendor};
        const tr_step step = {TR_STEP_ERRAND, 1, .errand = {TR_ERRAND_DEAL, .deal = deal}};
        const uint32_t buy = tr_weave_step(
            web, step, tr_at_least(tr_web_fact(web, TR_FACT_SHOP, vendor), 1, origin));
        tr_weave_gate(web, buy,
                      tr_at_least(tr_web_fact(web, TR_FACT_GOLD, NULL),
                                  tr_buying_price(web->campaign, vendor, i), origin));
        tr_weave_item(web, buy, offer->item, offer->count ? offer->count : TR_ENDLESS);
        tr_weave_tally(web, buy, TR_DEED_BUY, offer->item->entry.id, TR_ENDLESS);
    }
}

static void add_recipe(tr_web *web, const tr_recipe_def *recipe) {
    const tr_origin origin = recipe->entry.origin;
    const tr_errand what = {TR_ERRAND_DEAL, .deal = {TR_DEAL_CRAFT, .recipe = recipe}};
    const uint32_t craft = errand(web, what, tr_web_fact(web, TR_FACT_CRAFTING, NULL), origin);
    tr_weave_condition(web, craft, &recipe->known);
    tr_weave_gate(web, craft,
                  tr_at_least(tr_web_fact(web, TR_FACT_GOLD, NULL), recipe->gold, origin));
    TR_EACH (part, recipe->needs) {
        tr_weave_gate(web, craft,
                      tr_at_least(tr_web_fact(web, TR_FACT_ITEM, part->item), part->count, origin));
    }
    TR_EACH (made, recipe->gives) tr_weave_item(web, craft, made->item, TR_ENDLESS);
    tr_weave_tally(web, craft, TR_DEED_CRAFT, recipe->entry.id, TR_ENDLESS);
}

static void add_summons(tr_web *web, uint32_t step, const tr_skill_def *skill) {
    if (skill->summons)
        tr_weave_yield(web, step, tr_web_fact(web, TR_FACT_SLAIN, skill->summons), TR_ENDLESS);
}

static void add_enemy(tr_web *web, const tr_enemy_def *enemy) {
    const uint32_t slain = after(web, TR_FACT_SLAIN, &enemy->entry);
    const uint32_t fought = tr_weave_after(
        web, TR_STEP_BEYOND, tr_web_fact(web, TR_FACT_SLAIN, enemy), enemy->entry.origin);
    const uint32_t casts = tr_weave_deed(web, TR_DEED_CAST, NULL);
    tr_weave_tally(web, slain, TR_DEED_KILL, enemy->entry.id, 1);
    tr_weave_yield(web, slain, tr_web_fact(web, TR_FACT_LEVEL, NULL), 1);
    if (web->facts.items[casts].yields) tr_weave_yield(web, slain, casts, 1);
    lead_to(web, slain, TR_FACT_LOOT, enemy->loot);
    tr_weave_effects(web, slain, enemy->on_death);
    TR_EACH (skill, enemy->skills) add_summons(web, fought, *skill);
    TR_EACH (phase, enemy->phases) {
        tr_weave_effects(web, slain, phase->effects);
        TR_EACH (skill, phase->skills) add_summons(web, fought, *skill);
    }
}

// Each opening is tried only if those before it do not hold.
static void add_npc(tr_web *web, const tr_npc_def *npc) {
    tr_weave_tally(web, after(web, TR_FACT_TALKED, &npc->entry), TR_DEED_TALK, npc->entry.id, 1);
    uint32_t tried = tr_web_fact(web, TR_FACT_TALKED, npc);
    TR_EACH (opening, npc->openings) {
        const uint32_t opens = tr_weave_after(web, TR_STEP_RESULT, tried, npc->entry.origin);
        tr_weave_condition(web, opens, &opening->condition);
        lead_to(web, opens, TR_FACT_DIALOGUE, opening->dialogue);
        const uint32_t passes = tr_weave_after(web, TR_STEP_RESULT, tried, npc->entry.origin);
        tr_weave_unless(web, passes, &opening->condition);
        tried = tr_weave_fact(web, (tr_fact){.kind = TR_FACT_LINK});
        tr_weave_yield(web, passes, tried, 1);
    }
}

static void add_object(tr_web *web, const tr_object_def *object) {
    const uint32_t used = after(web, TR_FACT_USED, &object->entry);
    tr_weave_tally(web, used, TR_DEED_USE, object->entry.id, 1);
    tr_weave_effects(web, used, object->effects);
    lead_to(web, used, TR_FACT_LOOT, object->loot);
    if (object->kind == TR_OBJECT_PORTAL) tr_weave_travel(web, used, object->to);
}

static void add_dialogue(tr_web *web, const tr_dialogue_def *dialogue) {
    const uint32_t opened = after(web, TR_FACT_DIALOGUE, &dialogue->entry);
    tr_weave_effects(web, opened, dialogue->effects);
    const uint32_t goes_on = after(web, TR_FACT_DIALOGUE, &dialogue->entry);
    lead_to(web, goes_on, TR_FACT_DIALOGUE, dialogue->next);
    TR_EACH (choice, dialogue->choices) {
        tr_weave_unless(web, goes_on, &choice->condition);
        const uint32_t chosen =
            errand(web, (tr_errand){TR_ERRAND_CHOOSE, .choice = choice},
                   tr_web_fact(web, TR_FACT_DIALOGUE, dialogue), choice->origin);
        tr_weave_condition(web, chosen, &choice->condition);
        tr_weave_effects(web, chosen, choice->effects);
        lead_to(web, chosen, TR_FACT_DIALOGUE, choice->next);
    }
}

// A goal that counts only during its stage.
static uint32_t add_tick(tr_web *web, const tr_quest_def *quest, const tr_goal *goal,
                         tr_need during) {
    const uint32_t fact =
        tr_weave_fact(web, (tr_fact){TR_FACT_GOAL, .subject = goal, .quest = quest});
    if (goal->kind == TR_GOAL_ESCORT) {
        TR_PUSH(web->escorts, (tr_escort){goal, fact, during});
        return fact;
    }
    const uint32_t step = tr_weave_after(web, TR_STEP_RESULT,
                                         tr_web_fact(web, TR_FACT_TALKED, goal->npc), goal->origin);
    tr_weave_gate(web, step, during);
    tr_weave_yield(web, step, fact, 1);
    return fact;
}

static void add_goal(tr_web *web, uint32_t step, const tr_quest_def *quest, const tr_goal *goal) {
    const tr_need *cause = &web->needs.items[web->steps.items[step].cause];
    tr_need need = tr_at_least(0, goal->count > 1 ? goal->count : 1, goal->origin);
    switch (goal->kind) {
    case TR_GOAL_CONDITION: tr_weave_condition(web, step, &goal->condition); return;
    case TR_GOAL_KILL: need.fact = tr_weave_deed(web, TR_DEED_KILL, goal->enemy->entry.id); break;
    case TR_GOAL_COLLECT: need.fact = tr_web_fact(web, TR_FACT_ITEM, goal->item); break;
    case TR_GOAL_USE: need.fact = tr_weave_deed(web, TR_DEED_USE, goal->object->entry.id); break;
    case TR_GOAL_REACH: need.fact = tr_weave_visit(web, goal->place); break;
    default: need.fact = add_tick(web, quest, goal, *cause); break;
    }
    tr_weave_gate(web, step, need);
}

static void add_quest(tr_web *web, const tr_quest_def *quest) {
    const uint32_t progress = tr_web_fact(web, TR_FACT_QUEST, quest);
    const tr_origin origin = quest->entry.origin;
    if (quest->automatic) {
        const uint32_t start = once(web, TR_STEP_RESULT, (tr_need){progress, .origin = origin});
        tr_weave_condition(web, start, &quest->starts);
        tr_weave_setting(web, start, progress, 1);
    }
    int number = 0;
    TR_EACH (stage, quest->stages) {
        number++;
        if (stage->goals.count == 0) continue;
        const uint32_t step =
            once(web, TR_STEP_RESULT, (tr_need){progress, number, number, .origin = stage->origin});
        TR_EACH (goal, stage->goals) add_goal(web, step, quest, goal);
        tr_weave_setting(web, step, progress, number + 1);
        tr_weave_effects(web, step, stage->effects);
    }
    const uint32_t done = once(web, TR_STEP_RESULT, tr_at_least(progress, number + 1, origin));
    tr_weave_tally(web, done, TR_DEED_FINISH, quest->entry.id, 1);
    tr_weave_effects(web, done, quest->rewards);
}

static void add_cutscene(tr_web *web, const tr_cutscene_def *cutscene) {
    const uint32_t played = after(web, TR_FACT_CUTSCENE, &cutscene->entry);
    TR_EACH (beat, cutscene->beats) tr_weave_effects(web, played, beat->effects);
}

static void add_achievement(tr_web *web, const tr_achievement_def *achievement) {
    const uint32_t won = once(web, TR_STEP_RESULT, tr_at_least(0, 1, achievement->entry.origin));
    tr_weave_condition(web, won, &achievement->condition);
    tr_weave_effects(web, won, achievement->rewards);
}

static void add_first_entry(tr_web *web, const tr_map_def *map) {
    const tr_origin origin = map->entry.origin;
    const uint32_t there = tr_web_fact(web, TR_FACT_MAP, map);
    const uint32_t entered = tr_weave_after(web, TR_STEP_RESULT, there, origin);
    tr_weave_tally(web, entered, TR_DEED_ENTER, map->entry.id, TR_ENDLESS);
    const uint32_t first = once(web, TR_STEP_RESULT, tr_at_least(there, 1, origin));
    tr_weave_gate(web, first,
                  (tr_need){tr_weave_deed(web, TR_DEED_ENTER, map->entry.id), .origin = origin});
    tr_weave_effects(web, first, map->on_first_entry);
}

void tr_weave_records(tr_web *web) {
    const tr_campaign *campaign = web->campaign;
    add_start(web);
    TR_EACH (quest, campaign->quests) add_quest(web, quest);
    TR_EACH (item, campaign->items) add_item(web, item);
    TR_EACH (loot, campaign->loot) add_loot(web, loot);
    TR_EACH (vendor, campaign->vendors) add_vendor(web, vendor);
    TR_EACH (recipe, campaign->recipes) add_recipe(web, recipe);
    TR_EACH (enemy, campaign->enemies) add_enemy(web, enemy);
    TR_EACH (npc, campaign->npcs) add_npc(web, npc);
    TR_EACH (object, campaign->objects) add_object(web, object);
    TR_EACH (dialogue, campaign->dialogues) add_dialogue(web, dialogue);
    TR_EACH (cutscene, campaign->cutscenes) add_cutscene(web, cutscene);
    TR_EACH (achievement, campaign->achievements) add_achievement(web, achievement);
    TR_EACH (map, campaign->maps) add_first_entry(web, map);
}
