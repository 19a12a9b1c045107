// The bot's side of the guide's errands, and its picking up of loot.
#include "bot.h"

#include <string.h>

#define CLICK_WITHIN 3.5f
#define LOOTING_RANGE 14.0f
#define ESCORT_LEAD 5.0f
#define BETWEEN_SHOPPING (120 * TR_SECOND)

static bool is_worth_taking(const rpg_turn *turn, const tr_spoil *spoil, uint32_t index) {
    const tr_item_def *item = spoil->stack.item;
    const tr_deal deal = {TR_DEAL_PICK_UP, .index = (int)index};
    const bool wanted = item && tr_guide_wants(turn->memory->guide, item);
    if (!wanted && tr_distance(spoil->position, turn->hero) > LOOTING_RANGE) return false;
    if (tr_deal_check(turn->saga, &deal) != TR_ALLOWED) return false;
    return !item || wanted || rpg_bot_free_pockets(turn->saga) > 3 ||
           rpg_bot_is_potion(turn->saga, item) || rpg_bot_gain(turn, &spoil->stack) > 1;
}

// What a map was drawn with is left to the guide, unless it is near.
static bool was_placed(const rpg_turn *turn, const tr_spoil *spoil) {
    const tr_site *site = turn->adventure->site;
    for (size_t i = 0; i < site->placements.count; i++) {
        const tr_placement *each = &site->placements.items[i];
        if (each->what.item && tr_distance(each->position, spoil->position) < 0.01f) return true;
    }
    return false;
}

// Gold needs no click.
static void pick_up(const rpg_turn *turn, tr_node node) {
    const tr_spoil *spoil = tr_adventure_spoil(turn->adventure, node);
    if (!spoil->stack.item && rpg_bot_walk(turn, spoil->position)) return;
    if (rpg_bot_go_and_click(turn, node, CLICK_WITHIN)) rpg_bot_wait(turn, 0.25f);
}

bool rpg_bot_gather(const rpg_turn *turn) {
    const tr_adventure *adventure = turn->adventure;
    tr_node nearest = {0};
    float least = INFINITY;
    for (uint32_t i = 0; i < adventure->spoil_nodes.count; i++) {
        const tr_spoil *spoil = rpg_spoil_at(adventure, i);
        const tr_node node = adventure->spoil_nodes.items[i];
        if (tr_distance(spoil->position, turn->hero) >= least || rpg_bot_shuns(turn, node) ||
            !is_worth_taking(turn, spoil, i))
            continue;
        const float distance = rpg_bot_distance(turn, spoil->position);
        const bool owed = spoil->stack.item && !was_placed(turn, spoil) &&
                          tr_guide_wants(turn->memory->guide, spoil->stack.item);
        if (distance < least && (owed || distance < LOOTING_RANGE))
            least = distance, nearest = node;
    }
    if (!nearest.slot) return false;
    if (rpg_bot_persist(turn, nearest, least)) pick_up(turn, nearest);
    return true;
}

static const tr_fixture *fixture_of(const rpg_turn *turn, const tr_placement *placement) {
    for (size_t i = 0; i < turn->adventure->fixtures.count; i++) {
        const tr_fixture *fixture = &turn->adventure->fixtures.items[i];
        if (strcmp(fixture->placement->key, placement->key) == 0)
            return fixture->node.slot ? fixture : NULL;
    }
    return NULL;
}

// After the click, the hero walks the rest of the way by itself.
static bool visit(const rpg_turn *turn, const tr_placement *placement) {
    rpg_bot_outing *outing = &turn->memory->outing;
    const tr_fixture *fixture = fixture_of(turn, placement);
    if (!fixture) return false;
    if (outing->clicked)
        return turn->game->interactions == outing->interactions &&
               tr_agent_state(turn->game->world, turn->adventure->hero) == TR_AGENT_MOVING;
    if (placement->what.object && !fixture->ready) { // it waits beside what is recharging
        if (tr_distance(turn->hero, placement->position) < 2 ||
            !rpg_bot_walk(turn, placement->position))
            rpg_bot_stand(turn);
        return placement->what.object->recharge > 0;
    }
    outing->clicked = rpg_bot_go_and_click(turn, fixture->node, CLICK_WITHIN);
    outing->interactions = turn->game->interactions;
    if (outing->clicked) rpg_bot_wait(turn, 0.1f);
    return true;
}

static bool fetch(const rpg_turn *turn, const tr_errand *errand) {
    for (uint32_t i = 0; i < turn->adventure->spoil_nodes.count; i++) {
        const tr_node node = turn->adventure->spoil_nodes.items[i];
        const tr_spoil *spoil = tr_adventure_spoil(turn->adventure, node);
        if (spoil->stack.item != errand->item ||
            tr_distance(spoil->position, errand->placement->position) >= 1)
            continue;
        if (tr_deal_check(turn->saga, &(tr_deal){TR_DEAL_PICK_UP, .index = (int)i}) != TR_ALLOWED)
            return false;
        pick_up(turn, node);
        return true;
    }
    return false;
}

// An enemy is known by its record, and by having its home near the placement.
static bool hunt(const rpg_turn *turn, const tr_errand *errand) {
    const float spread = 2 + 1.1f * sqrtf((float)errand->placement->what.count);
    const tr_actor *nearest = NULL;
    for (const tr_actor *each = NULL; (each = tr_battle_next(turn->adventure->battle, each));) {
        if (each->side != TR_ENEMY_SIDE || each->def != errand->enemy ||
            rpg_bot_shuns(turn, each->node) ||
            (errand->placement->what.enemy &&
             tr_distance(each->home, errand->placement->position) > spread))
            continue;
        if (!nearest ||
            tr_distance(each->position, turn->hero) < tr_distance(nearest->position, turn->hero))
            nearest = each;
    }
    if (nearest && tr_distance(nearest->position, turn->hero) > 6)
        return rpg_bot_walk(turn, nearest->position);
    if (nearest) rpg_bot_attack(turn, nearest);
    return nearest != NULL;
}

static bool escort(const rpg_turn *turn, const tr_errand *errand) {
    const tr_fixture *fixture = fixture_of(turn, errand->placement);
    if (!fixture || !tr_saga_escort(turn->saga, errand->placement->what.npc)) return false;
    const tr_world *world = turn->game->world;
    const bool lagging =
        tr_distance(tr_node_position(world, fixture->node), turn->hero) > ESCORT_LEAD;
    if (lagging && tr_agent_speed(world, fixture->node) > 0.5f)
        rpg_bot_stand(turn);
    else
        rpg_bot_walk(turn, errand->to->position);
    return true;
}

// A trigger that the hero is standing in has to be left, to go off again.
static bool tread(const rpg_turn *turn, const tr_errand *errand) {
    const tr_placement *placement = errand->placement;
    const tr_object_def *object = placement->what.object;
    tr_vec3 goal = placement->position;
    if (object &&
        tr_saga_deeds(turn->saga, TR_DEED_USE, object->entry.id) > turn->memory->outing.deeds)
        return false;
    const tr_fixture *fixture = object ? fixture_of(turn, placement) : NULL;
    if (fixture && fixture->stood_on) {
        const float reach = tr_max(placement->size.x, placement->size.y) + 2;
        const float angle = 90 * floorf((float)(turn->saga->clock / (3 * TR_SECOND) % 4));
        goal = tr_add(goal, tr_v3(reach * tr_sin(angle), 0, reach * tr_cos(angle)));
    }
    tr_nav_nearest(turn->adventure->nav, goal, 0.35f, &turn->hero, &goal);
    return (tr_distance(goal, turn->hero) > 0.4f && rpg_bot_walk(turn, goal)) ||
           (fixture && fixture->stood_on);
}

bool rpg_bot_run_errand(const rpg_turn *turn) {
    const tr_errand *errand = &turn->memory->outing.errand;
    if (turn->saga->clock >= turn->memory->outing.errand_ends) return false;
    switch (errand->kind) {
    case TR_ERRAND_WALK: return tread(turn, errand);
    case TR_ERRAND_TALK:
    case TR_ERRAND_USE: return visit(turn, errand->placement);
    case TR_ERRAND_PICK_UP: return fetch(turn, errand);
    case TR_ERRAND_FIGHT: return hunt(turn, errand);
    case TR_ERRAND_ESCORT: return escort(turn, errand);
    default: return false;
    }
}

// With no vendor, at a workbench.
static bool has_business(const rpg_turn *turn, const tr_vendor_def *vendor) {
    if (!vendor) return rpg_bot_recipe(turn) != NULL;
    const bool laden = rpg_bot_free_pockets(turn->saga) < turn->saga->campaign->rules.bag_size / 2;
    return (laden && rpg_bot_junk(turn) >= 0) || rpg_bot_purchase(turn, vendor) >= 0;
}

// It makes the round of a map's shops as it arrives, and now and then afterwards.
tr_errand rpg_bot_next_errand(const rpg_turn *turn) {
    rpg_bot_outing *outing = &turn->memory->outing;
    const tr_campaign *campaign = turn->saga->campaign;
    if (turn->saga->clock >= outing->shops_reopen) {
        outing->next_shop = 0;
        outing->shops_reopen = turn->saga->clock + BETWEEN_SHOPPING;
    }
    while (outing->next_shop <= campaign->vendors.count) {
        const size_t index = outing->next_shop++;
        const tr_vendor_def *vendor =
            index < campaign->vendors.count ? &campaign->vendors.items[index] : NULL;
        if (!has_business(turn, vendor)) continue;
        const tr_errand errand =
            tr_guide_to_shop(turn->memory->guide, turn->saga, turn->hero, vendor);
        if (errand.kind != TR_ERRAND_NONE) return errand;
    }
    return tr_guide_next(turn->memory->guide, turn->saga, turn->hero);
}

void rpg_bot_begin_errand(const rpg_turn *turn, tr_errand errand) {
    rpg_bot_outing *outing = &turn->memory->outing;
    const tr_placement *goal = errand.to ? errand.to : errand.placement;
    const float metres = goal ? tr_min(rpg_bot_distance(turn, goal->position), 200) : 0;
    outing->errand = errand;
    outing->errand_ends = turn->saga->clock + tr_from_seconds(60 + metres);
    outing->clicked = false;
    const tr_object_def *object = errand.placement ? errand.placement->what.object : NULL;
    if (object) outing->deeds = tr_saga_deeds(turn->saga, TR_DEED_USE, object->entry.id);
    if (errand.item)
        outing->deeds = tr_saga_deeds(turn->saga, TR_DEED_CONSUME, errand.item->entry.id);
}
