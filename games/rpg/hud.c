// Every screen of the RPG.
#include "game.h"

static const tr_style caption = {.tone = TR_MUTED, .size = TR_TEXT_SMALL};

// A map's own name for a thing is shown as it is; without one, its class is translated.
static const char *name_of(tr_ui *ui, const rpg_thing *thing) {
    return *thing->object->name ? thing->object->name : tr_ui_say(ui, thing->kind->class_name);
}

static const char *with_keys(tr_ui *ui, const rpg_game *game, const char *key) {
    static const char *const controls[] = {"walk",       "interact",   "zoom",      "view",
                                           "move_up",    "move_left",  "move_down", "move_right",
                                           "orbit_left", "orbit_right"};
    tr_argument keys[TR_COUNT(controls)];
    for (size_t i = 0; i < TR_COUNT(controls); i++)
        keys[i] =
            (tr_argument){controls[i], .text = tr_ui_control_key(ui, game->world, controls[i])};
    return tr_ui_say_with(ui, key, keys, TR_COUNT(keys));
}

void rpg_rules_panel(tr_ui *ui, const void *state) {
    tr_ui_label(ui, with_keys(ui, state, "rules_walk"), NULL);
    tr_ui_label(ui, with_keys(ui, state, "rules_keys"), NULL);
    tr_ui_label(ui, with_keys(ui, state, "rules_camera"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_rebind"), &caption);
}

static void name_tag(tr_ui *ui, const rpg_game *game) {
    const rpg_thing *thing = tr_node_user(game->world, tr_hero_focus(game->world));
    if (!thing) return;
    tr_vec3 above = tr_node_position(game->world, thing->node);
    above.y += thing->kind->size.y + 0.2f;
    tr_ui_column(ui, &(tr_box){.point = &above, .anchor = TR_TOP});
    tr_ui_label(ui, name_of(ui, thing),
                &(tr_style){.tone = thing->kind->hostile ? TR_BAD : TR_PLAIN});
    tr_ui_end(ui);
}

static void dialogue(tr_ui *ui, const rpg_thing *speaker) {
    const tr_tiled_property *line = tr_tiled_find(&speaker->object->properties, "text");
    tr_ui_panel(ui, &(tr_box){.anchor = TR_BOTTOM, .width = 640, .menu = true});
    tr_ui_label(ui, name_of(ui, speaker), &(tr_style){.tone = TR_ACCENT});
    tr_ui_label(ui, line ? line->text : tr_ui_say(ui, "greeting"), NULL);
    tr_ui_button(ui, "leave", &(tr_button_def){.look = TR_PRIMARY});
    tr_ui_end(ui);
}

void rpg_hud(tr_ui *ui, const void *state) {
    const rpg_game *game = state;
    if (game->phase == RPG_TITLE) {
        tr_ui_title_screen(ui, &(tr_box){.anchor = TR_CENTER_LEFT, .width = 500});
        tr_ui_label(ui, with_keys(ui, game, "rules_walk"), &(tr_style){.tone = TR_MUTED});
        tr_ui_title_screen_end(ui, game->world);
        return;
    }
    name_tag(ui, game);
    if (game->thing_count > 0) {
        tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP_LEFT});
        tr_ui_label(ui,
                    TR_SAY(ui, "visited", {"n", .number = (double)game->visited_count},
                           {"of", .number = (double)game->thing_count}),
                    NULL);
        tr_ui_end(ui);
    }
    tr_ui_corner_buttons(ui);
    if (game->phase == RPG_DIALOGUE) dialogue(ui, game->last_reached);
}
