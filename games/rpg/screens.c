// The screens that take the place of play: the title, dialogue, cutscenes, death and the ending.
#include "hud.h"

enum { MOST_DIFFICULTIES = 100, NUMBER_KEYS = 9 };

void rpg_rules_panel(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_label(ui, tr_ui_say(ui, "rules_walk"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_keys"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_skills"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_camera"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_rebind"), RPG_SMALL(.tone = TR_MUTED));
}

static void difficulty_picker(tr_ui *ui, const rpg_data *data) {
    const char *names[MOST_DIFFICULTIES];
    size_t count = 0;
    for (; count < data->campaign->difficulties.count && count < TR_COUNT(names); count++)
        names[count] = rpg_text(ui, &data->campaign->difficulties.items[count].name);
    if (count > 1) tr_ui_choice(ui, "difficulty", (int)data->difficulty->entry.index, names, count);
}

void rpg_title_screen(tr_ui *ui, const rpg_game *game) {
    const tr_campaign *campaign = game->data->campaign;
    const bool saved = tr_save_newest(game->world) >= 0;
    tr_ui_panel(ui,
                &(tr_box){.anchor = TR_CENTER_LEFT, .offset = {24, 0}, .width = 450, .menu = true});
    tr_ui_label(ui, rpg_text(ui, &campaign->title), &(tr_style){TR_TEXT_BANNER, .tone = TR_ACCENT});
    if (*rpg_text(ui, &campaign->tagline)) tr_ui_label(ui, rpg_text(ui, &campaign->tagline), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_walk"), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_divider(ui);
    tr_ui_grid(ui, 2, NULL);
    tr_ui_button(ui, "continue",
                 &(tr_button_def){.icon = TR_ICON_FAST_FORWARD, .disabled = !saved});
    tr_ui_button(ui, "saves", &(tr_button_def){.icon = TR_ICON_SAVE});
    tr_ui_end(ui);
    if (!game->panel) rpg_notice_line(ui, game);
    tr_ui_divider(ui);
    difficulty_picker(ui, game->data);
    tr_ui_title_screen_end(ui, game->world);
}

// NULL for narration.
static const char *speaker_name(tr_ui *ui, const rpg_game *game, const tr_line *line) {
    if (line->narration) return NULL;
    return rpg_text(ui, line->speaker ? &line->speaker->name : &game->saga->campaign->hero.name);
}

static void choice_card(tr_ui *ui, const tr_choice *choice, size_t index) {
    tr_ui_card(ui, tr_ui_format(ui, "choice.%zu", index),
               &(tr_card_def){.box.padding = TR_SPACE_SMALL,
                              .key = index < NUMBER_KEYS ? (tr_key)('1' + index) : TR_KEY_NONE});
    tr_ui_row(ui, &(tr_box){.align = TR_ALIGN_START, .height = 32});
    tr_ui_canvas(ui, 22, 22);
    tr_ui_caption(ui, (tr_vec2){0.7f, 0.5f}, tr_ui_format(ui, "%zu", index + 1),
                  &(tr_style){.tone = TR_ACCENT});
    tr_ui_label(ui, rpg_text(ui, &choice->text), NULL);
    tr_ui_end(ui);
    tr_ui_end(ui);
}

void rpg_dialogue_box(tr_ui *ui, const rpg_game *game) {
    const tr_talk *talk = &game->adventure->talk;
    const tr_line *line = tr_talk_line(talk);
    if (!line) return;
    const char *name = speaker_name(ui, game, line);
    const size_t choices = tr_talk_choice_count(game->saga, talk);
    tr_ui_panel(ui,
                &(tr_box){.anchor = TR_BOTTOM, .width = 780, .menu = true, .gap = TR_SPACE_SMALL});
    tr_ui_row(ui, NULL);
    if (name)
        tr_ui_portrait(ui,
                       line->speaker ? line->speaker->prefab : game->saga->campaign->hero.prefab,
                       line->speaker ? line->speaker->color : (tr_color){0}, 104);
    tr_ui_column(
        ui, &(tr_box){.gap = TR_SPACE_SMALL, .align = TR_ALIGN_START, .grow = true, .height = 104});
    if (name) tr_ui_label(ui, name, &(tr_style){.tone = TR_ACCENT});
    tr_ui_label(ui, rpg_text(ui, &line->text), &(tr_style){.tone = name ? TR_PLAIN : TR_MUTED});
    tr_ui_end(ui);
    tr_ui_column(ui, &(tr_box){.align = TR_ALIGN_END, .height = 104, .gap = TR_SPACE_LARGE});
    tr_ui_button(ui, "leave", &(tr_button_def){"", TR_ICON_CLOSE, TR_QUIET, .small = true});
    if (choices == 0)
        tr_ui_button(ui, "go_on",
                     &(tr_button_def){.icon = TR_ICON_RIGHT, .look = TR_PRIMARY, .small = true});
    tr_ui_end(ui);
    tr_ui_end(ui);
    for (size_t i = 0; i < choices; i++) choice_card(ui, tr_talk_choice(game->saga, talk, i), i);
    tr_ui_end(ui);
}

void rpg_subtitles(tr_ui *ui, const rpg_game *game) {
    const tr_line *line = game->adventure->line;
    tr_ui_row(ui, &(tr_box){.anchor = TR_TOP_RIGHT});
    tr_ui_button(ui, "skip",
                 &(tr_button_def){.icon = TR_ICON_FAST_FORWARD, .look = TR_QUIET, .small = true});
    tr_ui_end(ui);
    if (!line) return;
    const char *name = speaker_name(ui, game, line);
    tr_ui_column(ui,
                 &(tr_box){.anchor = TR_BOTTOM, .width = 940, .gap = TR_SPACE_NONE, .height = 56});
    if (name) tr_ui_label(ui, name, RPG_SMALL(.tone = TR_ACCENT));
    tr_ui_label(ui, rpg_text(ui, &line->text), NULL);
    tr_ui_end(ui);
}

void rpg_death_screen(tr_ui *ui, const rpg_game *game) {
    const float toll = 100 * game->saga->campaign->rules.death_toll;
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 440, .offset = {0, 150}});
    tr_ui_label(ui, tr_ui_say(ui, "died"), &(tr_style){TR_TEXT_TITLE, .tone = TR_BAD});
    tr_ui_label(ui, TR_SAY(ui, toll > 0 ? "died_toll" : "died_free", {"n", .number = toll}),
                &(tr_style){.tone = TR_MUTED});
    rpg_notice_line(ui, game);
    tr_ui_button(ui, "respawn", &(tr_button_def){.icon = TR_ICON_FLAME, .look = TR_PRIMARY});
    tr_ui_row(ui, NULL);
    if (tr_save_newest(game->world) >= 0)
        tr_ui_button(
            ui, "continue",
            &(tr_button_def){tr_ui_say(ui, "load_newest"), TR_ICON_SAVE, TR_QUIET, .small = true});
    tr_ui_button(ui, "menu",
                 &(tr_button_def){.icon = TR_ICON_LEFT, .look = TR_QUIET, .small = true});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

void rpg_ending_screen(tr_ui *ui, const rpg_game *game) {
    const tr_saga *saga = game->saga;
    const tr_time minutes = saga->clock / TR_SECOND / 60;
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 620});
    tr_ui_label(ui, tr_ui_say(ui, "the_end"), &(tr_style){.tone = TR_MUTED});
    tr_ui_label(ui, rpg_text(ui, &saga->ending->name),
                &(tr_style){TR_TEXT_BANNER, .tone = TR_ACCENT});
    tr_ui_label(ui, rpg_text(ui, &saga->ending->text), NULL);
    tr_ui_divider(ui);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_LARGE});
    const tr_style *style = RPG_SMALL(.tone = TR_MUTED);
    rpg_icon_line(ui, TR_ICON_STAR, TR_SAY(ui, "level_n", {"n", .number = saga->level}), style);
    rpg_icon_line(ui, TR_ICON_SWORD,
                  TR_SAY(ui, "kills", {"n", .number = tr_saga_deeds(saga, TR_DEED_KILL, NULL)}),
                  style);
    rpg_icon_line(ui, TR_ICON_CLOCK, TR_SAY(ui, "minutes", {"n", .number = (double)minutes}),
                  style);
    tr_ui_end(ui);
    tr_ui_result_end(ui);
}
