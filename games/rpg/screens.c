// The screens that take the place of play: the title, dialogue, cutscenes, death and the ending.
#include "hud.h"

enum { MOST_DIFFICULTIES = 100, NUMBER_KEYS = 9 };

void rpg_rules_panel(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_label(ui, tr_ui_say(ui, "rules_walk"), NULL);
    if (!tr_ui_by_touch(ui)) tr_ui_label(ui, tr_ui_say(ui, "rules_keys"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_skills"), NULL);
    tr_ui_label(ui, tr_ui_say(ui, "rules_camera"), NULL);
    if (!tr_ui_by_touch(ui))
        tr_ui_label(ui, tr_ui_say(ui, "rules_rebind"), RPG_SMALL(.tone = TR_MUTED));
}

static void difficulty_picker(tr_ui *ui, const rpg_data *data) {
    const char *names[MOST_DIFFICULTIES];
    size_t count = 0;
    for (; count < data->campaign->difficulties.count && count < TR_COUNT(names); count++)
        names[count] = rpg_text(ui, &data->campaign->difficulties.items[count].name);
    if (count > 1) tr_ui_choice(ui, "difficulty", (int)data->difficulty->entry.index, names, count);
}

static void tale_picker(tr_ui *ui, const rpg_data *data) {
    const char *names[RPG_MAX_TALES];
    for (size_t i = 0; i < data->tale_count; i++)
        names[i] = rpg_text(ui, &data->tales[i].campaign->title);
    if (data->tale_count < 2) return;
    tr_ui_label(ui, tr_ui_say(ui, "choose_tale"), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_choice(ui, "campaign", (int)data->tale, names, data->tale_count);
}

static void saved_games(tr_ui *ui, const rpg_game *game) {
    const tr_save_info save = tr_save_to_continue(game->world);
    const tr_campaign *campaign = game->data->tales[game->data->tale ^ save.beside].campaign;
    tr_ui_grid(ui, 2, NULL);
    tr_ui_button(ui, "continue",
                 &(tr_button_def){.icon = TR_ICON_FAST_FORWARD,
                                  .look = save.exists ? TR_PRIMARY : TR_NORMAL,
                                  .disabled = !save.exists});
    tr_ui_button(ui, "saves", &(tr_button_def){.icon = TR_ICON_SAVE});
    tr_ui_end(ui);
    if (!save.exists) return;
    const char *summary = rpg_save_summary(ui, campaign, &save);
    tr_ui_label(ui,
                save.beside ? tr_ui_format(ui, "%s · %s", rpg_text(ui, &campaign->title), summary)
                            : summary,
                RPG_SMALL(.tone = TR_PLAIN));
    tr_ui_label(ui, tr_ui_say(ui, "games_are_kept"), RPG_SMALL(.tone = TR_MUTED));
}

void rpg_title_screen(tr_ui *ui, const rpg_game *game) {
    const tr_campaign *campaign = game->data->campaign;
    tr_ui_panel(ui, &(tr_box){.anchor = TR_CENTER_LEFT,
                              .offset = {16, 0},
                              .width = 470,
                              .gap = tr_ui_on_phone(ui) ? TR_SPACE_SMALL : TR_SPACE_DEFAULT,
                              .menu = true});
    tr_ui_label(ui, rpg_text(ui, &campaign->title), &(tr_style){TR_TEXT_BANNER, .tone = TR_ACCENT});
    if (*rpg_text(ui, &campaign->tagline)) tr_ui_label(ui, rpg_text(ui, &campaign->tagline), NULL);
    if (!tr_ui_on_phone(ui))
        tr_ui_label(ui, tr_ui_say(ui, "rules_walk"), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_divider(ui);
    saved_games(ui, game);
    rpg_notice_line(ui, game);
    tr_ui_divider(ui);
    tale_picker(ui, game->data);
    difficulty_picker(ui, game->data);
    tr_ui_title_screen_end(ui, game->world);
}

void rpg_pause_items(tr_ui *ui, const void *state) {
    const rpg_game *game = state;
    const bool saved =
        game->saved_on_pause && !tr_save_under_way(game->world) && !tr_save_failed(game->world);
    tr_ui_button(ui, "quick_save",
                 &(tr_button_def){saved ? tr_ui_say(ui, "saved") : NULL,
                                  saved ? TR_ICON_CHECK : TR_ICON_SAVE,
                                  .disabled = game->adventure->phase != TR_EXPLORING});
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
        tr_ui_bust(ui, line->speaker ? line->speaker->prefab : game->saga->campaign->hero.prefab,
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
    if (choices > 0) tr_ui_spacer(ui, TR_SPACE_NONE);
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
    tr_ui_icon(ui, TR_ICON_SKULL, &(tr_style){TR_TEXT_TITLE, .tone = TR_BAD});
    tr_ui_label(ui, tr_ui_say(ui, "died"), &(tr_style){TR_TEXT_TITLE, .tone = TR_BAD});
    tr_ui_label(ui, TR_SAY(ui, toll > 0 ? "died_toll" : "died_free", {"n", .number = toll}),
                &(tr_style){.tone = TR_MUTED});
    rpg_icon_line(ui, TR_ICON_BULB, rpg_death_tip(ui, game), RPG_SMALL(.tone = TR_ACCENT));
    rpg_notice_line(ui, game);
    tr_ui_button(ui, "respawn", &(tr_button_def){.icon = TR_ICON_FLAME, .look = TR_PRIMARY});
    tr_ui_row(ui, NULL);
    if (tr_save_to_continue(game->world).exists)
        tr_ui_button(
            ui, "continue",
            &(tr_button_def){tr_ui_say(ui, "load_newest"), TR_ICON_SAVE, TR_QUIET, .small = true});
    tr_ui_button(ui, "menu",
                 &(tr_button_def){.icon = TR_ICON_LEFT, .look = TR_QUIET, .small = true});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void figure(tr_ui *ui, tr_icon icon, const char *key, const char *value) {
    tr_ui_panel(ui, &(tr_box){.padding = TR_SPACE_MEDIUM,
                              .gap = TR_SPACE_NONE,
                              .grow = true,
                              .color = TR_RGB(0x1c1721)});
    tr_ui_icon(ui, icon, &(tr_style){.tone = TR_ACCENT});
    tr_ui_title(ui, value);
    tr_ui_label(ui, tr_ui_say(ui, key), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_end(ui);
}

static void figures(tr_ui *ui, const tr_saga *saga) {
    const tr_campaign *campaign = saga->campaign;
    const long long seconds = saga->clock / TR_SECOND;
    int done = 0, won = 0;
    for (size_t i = 0; i < campaign->quests.count; i++)
        done += saga->quests[i].progress > 0 && !tr_saga_stage(saga, &campaign->quests.items[i]);
    for (size_t i = 0; i < campaign->achievements.count; i++) won += saga->achieved[i];
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    figure(ui, TR_ICON_CLOCK, "play_time",
           tr_ui_format(ui, "%lld:%02lld", seconds / 60, seconds % 60));
    figure(ui, TR_ICON_STAR, "end_level", tr_ui_format(ui, "%d", saga->level));
    figure(ui, TR_ICON_SWORD, "kills",
           tr_ui_format(ui, "%d", tr_saga_deeds(saga, TR_DEED_KILL, NULL)));
    figure(ui, TR_ICON_SKULL, "deaths",
           tr_ui_format(ui, "%d", tr_saga_deeds(saga, TR_DEED_DIE, NULL)));
    figure(ui, TR_ICON_BOOK, "quests", tr_ui_format(ui, "%d/%zu", done, campaign->quests.count));
    figure(ui, TR_ICON_TROPHY, "achievements",
           tr_ui_format(ui, "%d/%zu", won, campaign->achievements.count));
    tr_ui_end(ui);
}

void rpg_ending_screen(tr_ui *ui, const rpg_game *game) {
    const tr_saga *saga = game->saga;
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 780, .gap = TR_SPACE_LARGE});
    tr_ui_label(ui, tr_ui_say(ui, "the_end"), &(tr_style){.tone = TR_MUTED});
    tr_ui_label(ui, rpg_text(ui, &saga->ending->name),
                &(tr_style){TR_TEXT_BANNER, .tone = TR_ACCENT});
    tr_ui_label(ui, rpg_text(ui, &saga->ending->text), NULL);
    figures(ui, saga);
    const bool saved = tr_save_to_continue(game->world).exists;
    if (saved) tr_ui_label(ui, tr_ui_say(ui, "continue_before_end"), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_grid(ui, saved ? 3 : 2, NULL);
    if (saved) tr_ui_button(ui, "continue", &(tr_button_def){.icon = TR_ICON_SAVE});
    tr_ui_result_end(ui);
    tr_ui_end(ui);
}
