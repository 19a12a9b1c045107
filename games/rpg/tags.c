// What floats over the world: names, markers, health bars and the labels of things on the ground.
#include "hud.h"

#include <string.h>

#define NAME_RANGE 9.0f
#define LABEL_RANGE 18.0f

static tr_vec3 above(const rpg_game *game, tr_node node, float height) {
    return tr_add(tr_node_position(game->world, node), tr_v3(0, height, 0));
}

static float from_hero(const rpg_game *game, tr_node node) {
    return tr_distance(tr_node_position(game->world, node),
                       tr_node_position(game->world, game->adventure->hero));
}

static void open_tag(tr_ui *ui, tr_vec3 point, bool apart) {
    tr_ui_column(ui, &(tr_box){.point = &point,
                               .anchor = TR_TOP,
                               .gap = TR_SPACE_NONE,
                               .align = TR_ALIGN_CENTER,
                               .apart = apart});
}

// With no campaign, a name that the map gives is shown in place of the record's.
static const char *fixture_name(tr_ui *ui, const rpg_game *game, const tr_placement *placement) {
    const tr_population *what = &placement->what;
    const char *id = what->npc ? what->npc->entry.id : what->object->entry.id;
    if (game->saga->campaign->lone_map && strcmp(placement->name, id) != 0) return placement->name;
    return rpg_text(ui, what->npc ? &what->npc->name : &what->object->name);
}

static void fixture_tag(tr_ui *ui, const rpg_game *game, const tr_fixture *fixture, bool focused) {
    const tr_population *what = &fixture->placement->what;
    const bool pinned = rpg_is_pinned(ui, game, fixture->node);
    const bool portal = !what->npc && what->object->kind == TR_OBJECT_PORTAL;
    if (!tr_node_alive(game->world, fixture->node) || !(what->npc || portal || focused || pinned))
        return;
    const tr_npc_mark mark =
        what->npc && !pinned ? tr_npc_mark_of(game->saga, what->npc) : TR_NPC_UNMARKED;
    const bool named = focused || pinned || from_hero(game, fixture->node) < NAME_RANGE;
    if (!named && !mark) return;
    open_tag(ui, above(game, fixture->node, rpg_tag_height(game->world, fixture->node)), pinned);
    if (mark) {
        tr_ui_icon(ui, mark == TR_NPC_WANTED ? TR_ICON_QUESTION : TR_ICON_EXCLAMATION,
                   &(tr_style){TR_TEXT_TITLE, .tone = TR_ACCENT});
        tr_ui_canvas(ui, 1, 5 + 4 * tr_sin((float)(tr_world_ticks(game->world) % 90) * 4)); // bobs
    }
    if (named)
        tr_ui_label(ui, fixture_name(ui, game, fixture->placement),
                    &(tr_style){.size = focused ? TR_TEXT_BODY : TR_TEXT_SMALL});
    tr_ui_end(ui);
}

static float health_of(const tr_actor *actor) {
    return actor->health / tr_max(actor->stats.of[TR_MAX_HEALTH], 1);
}

static void actor_tag(tr_ui *ui, const rpg_game *game, const tr_actor *actor, bool focused) {
    const bool named = focused || (actor->elite && from_hero(game, actor->node) < NAME_RANGE);
    if (!named && health_of(actor) >= 1) return;
    open_tag(ui, above(game, actor->node, actor->height + 0.25f),
             rpg_is_pinned(ui, game, actor->node));
    if (named)
        tr_ui_label(ui, rpg_enemy_name(ui, actor),
                    RPG_SMALL(.color = actor->elite ? actor->elite->color : (tr_color){0}));
    tr_ui_column(ui, &(tr_box){.width = 60});
    tr_ui_progress(ui, health_of(actor),
                   actor->side == TR_HERO_SIDE ? RPG_SMALL(.tone = TR_GOOD)
                                               : RPG_SMALL(.color = RPG_HEALTH_COLOR));
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void boss_bar(tr_ui *ui, const tr_actor *boss) {
    const int phases = (int)boss->def->phases.count + 1;
    tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP,
                              .offset = {0, -18},
                              .padding = TR_SPACE_SMALL,
                              .gap = TR_SPACE_SMALL,
                              .passive = true,
                              .color = TR_RGBA(0x141017, 0.8f)});
    tr_ui_label(ui, rpg_enemy_name(ui, boss), RPG_SMALL(.tone = TR_ACCENT));
    if (phases > 1)
        tr_ui_pips(ui, TR_ICON_SKULL, phases - (int)boss->phase, phases, RPG_SMALL(.tone = TR_BAD));
    tr_ui_column(ui, &(tr_box){.width = 260});
    tr_ui_progress(ui, health_of(boss), &(tr_style){.color = RPG_HEALTH_COLOR});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void spoil_label(tr_ui *ui, const rpg_game *game, uint32_t index) {
    const tr_node node = game->adventure->spoil_nodes.items[index];
    const tr_spoil *spoil = rpg_spoil_at(game->adventure, index);
    if (from_hero(game, node) > LABEL_RANGE) return;
    const tr_vec3 point = tr_add(spoil->position, tr_v3(0, 0.9f, 0));
    tr_ui_column(ui,
                 &(tr_box){.point = &point, .anchor = TR_TOP, .apart = true, .offset = {0, -6}});
    tr_ui_button(ui, tr_ui_format(ui, "spoil.%u", index),
                 &(tr_button_def){rpg_stack_name(ui, &spoil->stack), .look = TR_TAG,
                                  .color = rpg_stack_color(&spoil->stack)});
    if (spoil->stack.item && rpg_tooltip(ui)) {
        rpg_item_details(ui, game, &spoil->stack, (rpg_spot){0});
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
}

void rpg_tags(tr_ui *ui, const rpg_game *game) {
    const tr_adventure *adventure = game->adventure;
    const tr_node focus = tr_hero_focus(game->world);
    const tr_actor *boss = NULL;
    for (size_t i = 0; i < adventure->fixtures.count; i++) {
        const tr_fixture *fixture = &adventure->fixtures.items[i];
        fixture_tag(ui, game, fixture, tr_node_is(fixture->node, focus));
    }
    for (const tr_actor *each = NULL; (each = tr_battle_next(adventure->battle, each));) {
        if (!each->def) continue;
        if (!boss && each->def->boss && each->mood == TR_MOOD_FIGHTING)
            boss = each;
        else
            actor_tag(ui, game, each, tr_node_is(each->node, focus));
    }
    for (uint32_t i = 0; i < adventure->spoil_nodes.count; i++) spoil_label(ui, game, i);
    rpg_pin(ui, game);
    if (boss) boss_bar(ui, boss);
}
