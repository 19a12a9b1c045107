// Puts the campaign's records into words.
#include "hud.h"

#include <string.h>

const char *rpg_stack_name(tr_ui *ui, const tr_stack *stack) {
    if (!stack->item) return TR_SAY(ui, "n_gold", {"n", .number = stack->count});
    char name[256];
    tr_stack_name(stack, tr_ui_language(ui), name, sizeof name);
    return tr_ui_with_keys(ui, stack->count > 1 ? tr_ui_format(ui, "%s ×%d", name, stack->count)
                                                : tr_ui_format(ui, "%s", name));
}

tr_color rpg_stack_color(const tr_stack *stack) {
    if (!stack->item) return (tr_color)TR_RGB(0xffd76a);
    return stack->rarity ? stack->rarity->color : (tr_color){0};
}

const char *rpg_enemy_name(tr_ui *ui, const tr_actor *enemy) {
    static const char mark[] = "{enemy}";
    const char *name = rpg_text(ui, &enemy->def->name);
    const char *pattern = enemy->elite ? rpg_text(ui, &enemy->elite->name) : mark;
    const char *at = strstr(pattern, mark);
    if (!at) return pattern;
    return tr_ui_format(ui, "%.*s%s%s", (int)(at - pattern), pattern, name, at + strlen(mark));
}

const char *rpg_stat_value(tr_ui *ui, const tr_stat_def *stat, float value) {
    const float shown = fabsf(value) < 100 ? roundf(value * 10) / 10 : roundf(value);
    return tr_ui_format(ui, "%.7g%s", (double)shown, stat->percent ? "%" : "");
}

static const char *goal_text(tr_ui *ui, const tr_goal *goal) {
    static const char *const keys[] = {
        [TR_GOAL_KILL] = "goal_kill",   [TR_GOAL_COLLECT] = "goal_collect",
        [TR_GOAL_REACH] = "goal_reach", [TR_GOAL_USE] = "goal_use",
        [TR_GOAL_TALK] = "goal_talk",   [TR_GOAL_ESCORT] = "goal_escort"};
    if (*rpg_text(ui, &goal->text)) return rpg_text(ui, &goal->text);
    const tr_text *name = goal->enemy       ? &goal->enemy->name
                          : goal->item      ? &goal->item->name
                          : goal->object    ? &goal->object->name
                          : goal->npc       ? &goal->npc->name
                          : goal->place.map ? &goal->place.map->name
                                            : NULL;
    if (!name || !keys[goal->kind]) return tr_ui_say(ui, "goal_other");
    return TR_SAY(ui, keys[goal->kind], {"name", .text = rpg_text(ui, name)});
}

void rpg_icon_line(tr_ui *ui, tr_icon icon, const char *text, const tr_style *style) {
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL, .align = TR_ALIGN_START});
    tr_ui_icon(ui, icon, style);
    tr_ui_label(ui, text, style);
    tr_ui_end(ui);
}

static bool is_met(const tr_saga *saga, const tr_quest_def *quest, size_t index) {
    return tr_saga_goal_progress(saga, quest, index) >=
           rpg_goal_count(&tr_saga_stage(saga, quest)->goals.items[index]);
}

static const char *counted_goal(tr_ui *ui, const tr_saga *saga, const tr_quest_def *quest,
                                size_t index) {
    const tr_goal *goal = &tr_saga_stage(saga, quest)->goals.items[index];
    if (goal->count <= 1) return goal_text(ui, goal);
    return tr_ui_format(ui, "%s  %d/%d", goal_text(ui, goal),
                        is_met(saga, quest, index) ? goal->count
                                                   : tr_saga_goal_progress(saga, quest, index),
                        goal->count);
}

const char *rpg_next_goal(tr_ui *ui, const tr_saga *saga, const tr_quest_def *quest) {
    const tr_quest_stage *stage = tr_saga_stage(saga, quest);
    for (size_t i = 0; stage && i < stage->goals.count; i++)
        if (!is_met(saga, quest, i)) return counted_goal(ui, saga, quest, i);
    return rpg_text(ui, stage && *rpg_text(ui, &stage->text) ? &stage->text : &quest->name);
}

void rpg_goals(tr_ui *ui, const tr_saga *saga, const tr_quest_def *quest, tr_text_size size) {
    const tr_quest_stage *stage = tr_saga_stage(saga, quest);
    for (size_t i = 0; stage && i < stage->goals.count; i++) {
        const bool met = is_met(saga, quest, i);
        rpg_icon_line(ui, met ? TR_ICON_CHECK : TR_ICON_RIGHT, counted_goal(ui, saga, quest, i),
                      &(tr_style){size, .tone = met ? TR_GOOD : TR_PLAIN});
    }
}

const char *rpg_badge(tr_ui *ui, const rpg_game *game, rpg_panel tab) {
    const int points = tab == RPG_CHARACTER ? game->saga->attribute_points
                       : tab == RPG_SKILLS  ? game->saga->skill_points
                                            : 0;
    for (size_t i = 0; tab == RPG_INVENTORY && i < TR_COUNT(game->better); i++)
        if (game->better[i]) return "▲";
    return points > 99 ? "99+" : points > 0 ? tr_ui_format(ui, "%d", points) : NULL;
}

void rpg_gold(tr_ui *ui, int amount) {
    rpg_icon_line(ui, TR_ICON_COIN, tr_ui_format(ui, "%d", amount), &(tr_style){.tone = TR_ACCENT});
}
