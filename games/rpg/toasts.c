// Passing news: what was gained at the left, and what matters more above the hot bar.
#include "hud.h"

#include <string.h>

#include <stdlib.h>
#include <troupe/rpg/save.h>

enum { FADE_TICKS = 20, MOST_HEADLINES = 2, MOST_GAINS = 6, MOST_MISSING = 6 };

static void open_toast(tr_ui *ui, int ticks_left, tr_space padding) {
    tr_ui_strip(ui, &(tr_box){.padding = padding,
                              .gap = padding,
                              .max_width = 480,
                              .fade = 1 - (float)ticks_left / FADE_TICKS,
                              .color = TR_RGBA(0x141017, 0.85f)});
}

static void gain(tr_ui *ui, const rpg_toast *toast) {
    const tr_news *news = &toast->news;
    const tr_item_def *item = news->stack.item;
    const bool gold = news->kind == TR_NEWS_GOLD || !item;
    const tr_stack stack =
        news->kind == TR_NEWS_GOLD ? (tr_stack){.count = abs(news->amount)} : news->stack;
    const bool lost = news->kind == TR_NEWS_LOST || (gold && news->amount < 0);
    open_toast(ui, toast->ticks_left, TR_SPACE_SMALL);
    if (gold)
        tr_ui_icon(ui, TR_ICON_COIN, &(tr_style){.tone = TR_ACCENT});
    else
        tr_ui_portrait(ui, item->prefab, item->color, 28);
    const char *key = news->kind == TR_NEWS_OWED ? "news_owed" : lost ? "news_lost" : "news_gained";
    tr_ui_label(ui, TR_SAY(ui, key, {"name", .text = rpg_stack_name(ui, &stack)}),
                RPG_SMALL(.color = rpg_stack_color(&stack)));
    tr_ui_spacer(ui, TR_SPACE_NONE);
    tr_ui_end(ui);
}

static void headline(tr_ui *ui, const tr_saga *saga, const rpg_toast *toast) {
    const tr_news *news = &toast->news;
    const tr_style accent = {.tone = TR_ACCENT};
    open_toast(ui, toast->ticks_left, TR_SPACE_DEFAULT);
    if (news->quest) {
        tr_ui_icon(ui, TR_ICON_BOOK, &accent);
        tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE, .align = TR_ALIGN_START});
        tr_ui_label(ui, rpg_text(ui, &news->quest->name), RPG_SMALL(.tone = TR_ACCENT));
        tr_ui_label(ui, rpg_next_goal(ui, saga, news->quest), NULL);
        tr_ui_end(ui);
    } else if (news->achievement) {
        tr_ui_icon(ui, TR_ICON_TROPHY, &accent);
        tr_ui_label(ui, tr_ui_say(ui, "news_achievement"), &accent);
        tr_ui_label(ui, rpg_text(ui, &news->achievement->name), NULL);
    } else if (news->text) {
        tr_ui_label(ui, rpg_text(ui, news->text), NULL);
    } else {
        tr_ui_icon(ui, TR_ICON_FLAME, &accent);
        tr_ui_label(ui, tr_ui_say(ui, "news_checkpoint"), &accent);
    }
    tr_ui_end(ui);
}

static void load_report(tr_ui *ui, const rpg_game *game) {
    const size_t count = tr_saga_missing_count(game->saga), owed = game->saga->owed.count;
    if (game->data->load_report_ticks == 0 ||
        (count == 0 && owed == 0 && !game->data->loaded_backup))
        return;
    const char *names = "";
    for (size_t i = 0; i < count && i <= MOST_MISSING; i++)
        names = tr_ui_format(ui, "%s%s%s", names, i ? ", " : "",
                             i < MOST_MISSING ? tr_saga_missing(game->saga, i) : "…");
    open_toast(ui, game->data->load_report_ticks, TR_SPACE_DEFAULT);
    tr_ui_icon(ui, TR_ICON_SAVE, &(tr_style){.tone = TR_BAD});
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_SMALL, .align = TR_ALIGN_START});
    if (game->data->loaded_backup) tr_ui_label(ui, tr_ui_say(ui, "load_backup"), NULL);
    if (count > 0) tr_ui_label(ui, TR_SAY(ui, "load_missing", {"names", .text = names}), NULL);
    if (owed > 0) tr_ui_label(ui, TR_SAY(ui, "owed", {"n", .number = (double)owed}), NULL);
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static bool is_listed(const rpg_toast *toast, bool gains) {
    return (toast->news.kind <= TR_NEWS_GOLD) == gains && !rpg_is_banner(toast->news.kind);
}

static int count_of(const rpg_data *data, bool gains) {
    int count = 0;
    for (size_t i = 0; i < data->toast_count; i++) count += is_listed(&data->toasts[i], gains);
    return count;
}

// The newest of one of the two kinds.
static void list(tr_ui *ui, const rpg_game *game, bool gains, int most) {
    const rpg_data *data = game->data;
    int count = count_of(data, gains);
    for (const rpg_toast *each = data->toasts; each < data->toasts + data->toast_count; each++) {
        if (!is_listed(each, gains) || count-- > most) continue;
        if (gains)
            gain(ui, each);
        else
            headline(ui, game->saga, each);
    }
}

int rpg_toast_rows(tr_ui *ui, const rpg_game *game, bool gains) {
    const int count = count_of(game->data, gains), most = gains ? MOST_GAINS : MOST_HEADLINES;
    const int others =
        gains ? 0 : (game->data->notice.key != NULL) + (rpg_health_warning(ui, game) != NULL);
    return others + (count < most ? count : most);
}

void rpg_notice_line(tr_ui *ui, const rpg_game *game) {
    rpg_notice notice = game->data->notice;
    if (!notice.key) return;
    if (strcmp(notice.key, "saved") == 0) { // but no tick can know whether it was
        if (tr_save_under_way(game->world)) return;
        if (tr_save_failed(game->world)) notice = (rpg_notice){"not_saved", .bad = true};
    }
    rpg_icon_line(ui, notice.bad ? TR_ICON_CROSS : TR_ICON_CHECK, tr_ui_say(ui, notice.key),
                  &(tr_style){.tone = notice.bad ? TR_BAD : TR_GOOD});
}

static void open_corner(tr_ui *ui, tr_vec2 pixel, tr_anchor side, tr_vec2 offset) {
    tr_ui_column(ui, &(tr_box){.pixel = &pixel,
                               .anchor = side,
                               .offset = offset,
                               .gap = TR_SPACE_SMALL,
                               .align = pixel.x > 0 ? TR_ALIGN_CENTER : TR_ALIGN_START,
                               .max_width = 480,
                               .passive = true});
}

// They keep clear of the hero, and of the dialogue box.
void rpg_toasts(tr_ui *ui, const rpg_game *game) {
    const tr_vec2 window = tr_ui_view(ui)->size;
    const bool talking = rpg_phase_of(game) == RPG_DIALOGUE;
    open_corner(ui, (tr_vec2){window.x / 2, 0}, TR_BOTTOM,
                (tr_vec2){0, talking              ? 20
                             : tr_ui_on_phone(ui) ? 44
                                                  : 68});
    rpg_banners(ui, game);
    if (!talking) {
        tr_ui_end(ui);
        open_corner(ui, (tr_vec2){window.x / 2, window.y}, TR_TOP, (tr_vec2){0, -112});
    }
    if (game->data->notice.key) {
        open_toast(ui, game->data->notice.ticks_left, TR_SPACE_DEFAULT);
        rpg_notice_line(ui, game);
        tr_ui_end(ui);
    }
    load_report(ui, game);
    list(ui, game, false, MOST_HEADLINES);
    const char *warning = talking ? NULL : rpg_health_warning(ui, game);
    if (warning) {
        tr_ui_strip(ui, &(tr_box){.color = TR_RGB(0xa31616)});
        rpg_icon_line(ui, TR_ICON_EXCLAMATION, warning, NULL);
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
    open_corner(ui, (tr_vec2){0, window.y / 2}, TR_CENTER_RIGHT, (tr_vec2){20, 0});
    list(ui, game, true, MOST_GAINS);
    tr_ui_end(ui);
}
