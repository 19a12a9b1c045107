// Works out what the interface points the player to. None of it changes the saga or the world.
#include "game.h"

#include <string.h>

#define SPOIL_RANGE 12.0f // within which a dropped story item comes before the guide's errand
#define HERO_RADIUS 0.35f
#define WAY_LASTS 8.0f // metres that the hero may go before the way is searched for again
enum { REFRESH_TICKS = 20 };

const tr_quest_def *rpg_tracked(const rpg_game *game) {
    const tr_campaign *campaign = game->saga->campaign;
    if (game->data->picked && tr_saga_stage(game->saga, game->data->picked))
        return game->data->picked;
    for (size_t i = 0; i < campaign->quests.count; i++)
        if (tr_saga_stage(game->saga, &campaign->quests.items[i]))
            return &campaign->quests.items[i];
    return NULL;
}

static tr_vec3 hero_at(const rpg_game *game) {
    return tr_node_position(game->world, game->adventure->hero);
}

static bool is_needed(const tr_saga *saga, const tr_quest_def *quest, const tr_item_def *item) {
    const tr_quest_stage *stage = quest ? tr_saga_stage(saga, quest) : NULL;
    for (size_t i = 0; stage && i < stage->goals.count; i++)
        if (stage->goals.items[i].item == item &&
            tr_saga_item_count(saga, item) < stage->goals.items[i].count)
            return true;
    return false;
}

// Beyond the tracked quest's own: a story item that has fallen, and is for no other quest.
static bool is_sought(const rpg_game *game, const tr_spoil *spoil) {
    const tr_item_def *item = spoil->stack.item;
    const tr_campaign *campaign = game->saga->campaign;
    const tr_site *site = game->adventure->site;
    if (!item) return false;
    if (is_needed(game->saga, rpg_tracked(game), item)) return true;
    if (!item->type->bound) return false;
    for (size_t i = 0; i < campaign->quests.count; i++)
        if (is_needed(game->saga, &campaign->quests.items[i], item)) return false;
    for (size_t i = 0; i < site->placements.count; i++)
        if (site->placements.items[i].what.item == item) return false;
    return tr_guide_wants(game->data->guide, item);
}

// The guide knows where things were placed, but not where they have fallen.
static rpg_lead lead_to_spoil(const rpg_game *game, float range) {
    const tr_adventure *adventure = game->adventure;
    rpg_lead lead = {0};
    for (uint32_t i = 0; i < adventure->spoil_nodes.count; i++) {
        const tr_node node = adventure->spoil_nodes.items[i];
        const tr_spoil *spoil = rpg_spoil_at(adventure, i);
        if (tr_distance(spoil->position, hero_at(game)) >= range || !is_sought(game, spoil) ||
            !tr_nav_reachable(adventure->nav, hero_at(game), spoil->position, HERO_RADIUS))
            continue;
        range = tr_distance(spoil->position, hero_at(game));
        lead = (rpg_lead){true, node, spoil->position, 0.9f, .name = &spoil->stack.item->name};
    }
    return lead;
}

static rpg_lead lead_to_enemy(const rpg_game *game, const tr_errand *errand) {
    const tr_adventure *adventure = game->adventure;
    rpg_lead lead = {true, .position = errand->placement->position, .name = &errand->enemy->name};
    float nearest = INFINITY;
    for (const tr_actor *each = NULL; (each = tr_battle_next(adventure->battle, each));) {
        const float distance = tr_distance(each->position, hero_at(game));
        if (each->def != errand->enemy || each->side != TR_ENEMY_SIDE || distance >= nearest ||
            !tr_nav_reachable(adventure->nav, hero_at(game), each->position, HERO_RADIUS))
            continue;
        nearest = distance;
        lead =
            (rpg_lead){true, each->node, each->position, each->height + 0.25f, .name = lead.name};
    }
    return lead;
}

// From overhead, a tag just above a flat thing would cover it.
float rpg_tag_height(const tr_world *world, tr_node fixture) {
    const tr_collider box = tr_collider_get(world, fixture);
    return tr_max(box.center.y + box.size.y / 2 + 0.3f, 1.3f);
}

// The node of an item that the map has placed, or none.
static tr_node spoil_of(const tr_adventure *adventure, const tr_placement *placement) {
    for (uint32_t i = 0; i < adventure->spoil_nodes.count; i++) {
        const tr_spoil *spoil = rpg_spoil_at(adventure, i);
        if (spoil->stack.item == placement->what.item &&
            tr_distance(spoil->position, placement->position) < 2)
            return adventure->spoil_nodes.items[i];
    }
    return (tr_node){0};
}

static rpg_lead lead_to_placement(const rpg_game *game, const tr_placement *placement) {
    const tr_population *what = &placement->what;
    rpg_lead lead = {true, .position = placement->position};
    if (what->item)
        return (rpg_lead){true, spoil_of(game->adventure, placement), placement->position, 0.9f,
                          .name = &what->item->name};
    if (what->object && what->object->kind == TR_OBJECT_TRIGGER) return lead;
    for (size_t i = 0; i < game->adventure->fixtures.count; i++) {
        const tr_fixture *fixture = &game->adventure->fixtures.items[i];
        if (strcmp(fixture->placement->key, placement->key) != 0 ||
            !tr_node_alive(game->world, fixture->node))
            continue;
        lead = (rpg_lead){true, fixture->node, tr_node_position(game->world, fixture->node),
                          rpg_tag_height(game->world, fixture->node),
                          .name = what->npc ? &what->npc->name : &what->object->name};
    }
    return lead;
}

static rpg_lead find_lead(const rpg_game *game) {
    const rpg_lead near = lead_to_spoil(game, SPOIL_RANGE);
    if (near.exists) return near;
    const tr_errand errand =
        tr_guide_hint(game->data->guide, game->saga, hero_at(game), rpg_tracked(game));
    if (!errand.placement) return lead_to_spoil(game, INFINITY);
    if (errand.kind == TR_ERRAND_FIGHT) return lead_to_enemy(game, &errand);
    rpg_lead lead = lead_to_placement(game, errand.to ? errand.to : errand.placement);
    if (!lead.name && errand.quest) lead.name = &errand.quest->name;
    return lead;
}

static void find_way(rpg_game *game) {
    rpg_lead *lead = &game->lead;
    const tr_nav_path path = tr_nav_find_path_near(game->adventure->nav, hero_at(game),
                                                   lead->position, 1.5f, HERO_RADIUS);
    for (size_t i = 1; i + 1 < path.count && lead->turn_count + 1 < RPG_MAX_TURNS; i++)
        lead->turns[lead->turn_count++] = path.points[i];
    lead->turns[lead->turn_count++] = lead->position;
    lead->found_from = hero_at(game);
}

// Takes over the last way to the same place, from the farthest turn that the hero can walk straight
// to. False if it has to be searched for again.
static bool keep_way(rpg_game *game, const rpg_lead *last) {
    rpg_lead *lead = &game->lead;
    const tr_vec3 hero = hero_at(game);
    if (!last->exists || !tr_is_zero(tr_sub(last->position, lead->position)) ||
        tr_distance(hero, last->found_from) > WAY_LASTS)
        return false;
    size_t in_sight = 0;
    while (in_sight + 1 < last->turn_count &&
           tr_nav_clear(game->adventure->nav, hero, last->turns[in_sight], HERO_RADIUS - 0.05f))
        in_sight++;
    if (in_sight == 0 || in_sight + 1 == last->turn_count) return false; // the end may be in sight
    lead->turn_count = last->turn_count - (in_sight - 1);
    memcpy(lead->turns, last->turns + in_sight - 1, lead->turn_count * sizeof *lead->turns);
    lead->found_from = last->found_from;
    return true;
}

// Each stat counts by the share that it would gain or lose, and a loss counts threefold. Damage and
// armour must not fall at all. A wand is not compared with a sword.
static bool is_better(const tr_saga *saga, const tr_stack *stack) {
    const tr_slot_def *slot = stack->item ? stack->item->type->slot : NULL;
    if (!slot || tr_saga_fitness(saga, stack->item) != TR_ALLOWED) return false;
    const tr_stack *worn = &saga->worn[slot->entry.index];
    if (!worn->item) return true;
    const tr_skill_def *attack =
        stack->item->attack ? stack->item->attack : saga->campaign->hero.attack;
    if ((worn->item->attack || stack->item->attack) && attack->kind != tr_saga_attack(saga)->kind)
        return false;
    tr_bonus_sum sum = tr_saga_bonuses(saga);
    const tr_bonus_sum off = tr_stack_bonuses(worn, saga->level),
                       on = tr_stack_bonuses(stack, saga->level);
    for (size_t i = 0; i < saga->campaign->stats.count; i++) {
        sum.plain.of[i] += on.plain.of[i] - off.plain.of[i];
        sum.percent.of[i] += on.percent.of[i] - off.percent.of[i];
    }
    const tr_stats after = tr_stats_from(saga->campaign, saga->level, (tr_bonuses){0}, &sum);
    if (after.of[TR_DAMAGE] < saga->stats.of[TR_DAMAGE] - 0.05f ||
        after.of[TR_ARMOR] < saga->stats.of[TR_ARMOR] - 0.05f)
        return false;
    float gain = 0;
    for (size_t i = 0; i < saga->campaign->stats.count; i++) {
        const float share = (after.of[i] - saga->stats.of[i]) /
                            (fabsf(after.of[i]) + fabsf(saga->stats.of[i]) + 20);
        gain += share < 0 ? 3 * share : share;
    }
    return gain > 0.005f;
}

// The guide is made here, behind a fade, and lasts as long as the saga.
void rpg_guidance_start(rpg_game *game) {
    rpg_data *data = game->data;
    if (!data->guide) data->unread = NULL;
    if (!data->guide && !data->campaign->lone_map)
        data->guide = tr_guide_create(data->campaign, game->saga->seed);
    if (data->announced != game->saga->where.map && !data->campaign->lone_map)
        game->region_ticks = RPG_BANNER_TICKS;
    data->announced = game->saga->where.map;
    game->seen_revision = game->saga->revision - 1;
}

static void note_unread(const rpg_game *game) {
    rpg_data *data = game->data;
    for (size_t i = 0; i < data->toast_count; i++)
        if (data->toasts[i].news.kind == TR_NEWS_QUEST_STARTED)
            data->unread = data->toasts[i].news.quest;
    if (game->panel == RPG_QUESTS) data->unread = NULL;
}

static void note_danger(rpg_game *game) {
    bool fighting = false;
    for (const tr_actor *each = NULL; (each = tr_battle_next(game->adventure->battle, each));)
        fighting |= each->side == TR_ENEMY_SIDE && each->mood == TR_MOOD_FIGHTING;
    game->danger = tr_clamp(game->danger + (fighting ? 3.0f : -3.0f) * tr_delta(game->world), 0, 1);
}

void rpg_guidance_tick(rpg_game *game) {
    note_unread(game);
    note_danger(game);
    const tr_saga *saga = game->saga;
    const bool playing = rpg_phase_of(game) == RPG_PLAYING;
    const bool changed = game->seen_revision != saga->revision;
    game->seen_revision = saga->revision;
    game->region_ticks -= (playing || rpg_phase_of(game) == RPG_DIALOGUE) && game->region_ticks > 0;
    for (int i = 0; (changed || game->panel) && i < saga->campaign->rules.bag_size; i++)
        game->better[i] = is_better(saga, &saga->bag[i]);

    const bool stale = changed || tr_command(game->world, "quest") ||
                       (playing && tr_world_ticks(game->world) % REFRESH_TICKS == 0);
    if (!stale || !game->data->guide || game->adventure->phase == TR_LEAVING) return;
    const rpg_lead last = game->lead;
    game->lead = find_lead(game);
    if (game->lead.exists && (changed || !keep_way(game, &last))) find_way(game);
}
