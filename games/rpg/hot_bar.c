// Using what is on the hot bar.
#include "game.h"

const char *const rpg_hot_controls[TR_HOT_BAR_SLOTS] = {"hot_1", "hot_2", "hot_3",
                                                        "hot_4", "hot_5", "hot_6"};

static bool by_gamepad(const tr_world *world) {
    for (tr_key key = TR_PAD_A; key <= TR_PAD_RIGHT_TRIGGER; key++)
        if (tr_key_held(world, key) || tr_key_pressed(world, key)) return true;
    return false;
}

// At the enemy under the pointer, or where it meets the hero's level; or else as the battle sees
// fit.
static tr_readiness cast(const rpg_game *game, const tr_skill_def *skill, bool aimed) {
    tr_battle *battle = game->adventure->battle;
    tr_actor *hero = tr_battle_hero(battle);
    tr_ray ray;
    if (!aimed || !tr_pointer(game->world, &ray) || ray.direction.y > -0.01f)
        return tr_battle_use(battle, hero, skill, NULL, NULL);
    tr_actor *target = tr_battle_actor_of(battle, tr_hero_pointed(game->world));
    if (target && target->side == TR_ENEMY_SIDE)
        return tr_battle_use(battle, hero, skill, target, NULL);
    const tr_vec3 point = tr_ray_point(ray, (hero->position.y - ray.origin.y) / ray.direction.y);
    return tr_battle_use(battle, hero, skill, NULL, &point);
}

static void use(const rpg_game *game, tr_hot_slot slot, bool aimed) {
    if (slot.item) {
        const tr_pocket pocket = tr_saga_find_item(game->saga, slot.item);
        if (pocket.index == TR_ANYWHERE)
            rpg_notify(game, "none_left", true);
        else
            rpg_deal(game, (tr_deal){TR_DEAL_USE, .from = pocket});
    } else if (slot.skill) {
        const tr_readiness readiness = cast(game, slot.skill, aimed);
        if (readiness == TR_SKILL_TOO_COSTLY) rpg_notify(game, "no_mana", true);
        if (readiness == TR_SKILL_COOLING) rpg_notify(game, "refused_cooldown", true);
    }
}

enum { HEALTH = 1, MANA = 2 };

static unsigned what_it_restores(const tr_saga *saga, const tr_item_def *item) {
    const tr_scope scope = {&saga->stats, saga->level, .rank = 1};
    unsigned restored = 0;
    for (size_t i = 0; item->type->use == TR_USED_UP && i < item->effects.count; i++) {
        const tr_effect_def *effect = &item->effects.items[i];
        const bool mends =
            effect->kind == TR_DO_STATUS && tr_formula_value(&effect->status->damage, &scope) < 0;
        if (effect->kind == TR_DO_HEAL || mends) restored |= HEALTH;
        if (effect->kind == TR_DO_RESTORE_MANA) restored |= MANA;
    }
    return restored;
}

static bool is_on_hot_bar(const tr_saga *saga, const tr_item_def *item) {
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++)
        if (saga->hot_bar[i].item == item) return true;
    return false;
}

// A slot whose item has run out takes the first in the bag that restores the same.
static void refill(tr_saga *saga, int index) {
    const tr_item_def *spent = saga->hot_bar[index].item;
    if (!spent || tr_saga_item_count(saga, spent) > 0) return;
    const unsigned wanted = what_it_restores(saga, spent);
    for (size_t i = 0; wanted && i < TR_COUNT(saga->bag); i++) {
        const tr_item_def *item = saga->bag[i].item;
        if (!item || (what_it_restores(saga, item) & wanted) != wanted || is_on_hot_bar(saga, item))
            continue;
        tr_saga_set_hot_slot(saga, index, (tr_hot_slot){.item = item});
        return;
    }
}

// A skill whose control is held is used again whenever it is ready.
void rpg_obey_hot_bar(rpg_game *game) {
    const tr_battle *battle = game->adventure->battle;
    int clicked = -1;
    tr_command_value(game->world, "hot", &clicked);
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) {
        refill(game->saga, i);
        const tr_hot_slot slot = game->saga->hot_bar[i];
        const bool pressed = tr_control_presses(game->world, rpg_hot_controls[i]) > 0;
        game->armed[i] =
            (game->armed[i] || pressed) && tr_control_held(game->world, rpg_hot_controls[i]);
        const bool repeats =
            game->armed[i] && slot.skill &&
            tr_battle_readiness(battle, tr_battle_hero(battle), slot.skill) == TR_SKILL_READY;
        if (pressed || repeats || clicked == i)
            use(game, slot, clicked != i && !by_gamepad(game->world));
    }
}
