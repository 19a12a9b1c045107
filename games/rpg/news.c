// Keeps what the player is being told, for as long as it should show.
#include "game.h"

#include <string.h>

enum { NOTICE_TICKS = 5 * TR_TICKS_PER_SECOND / 2, TOAST_TICKS = 5 * TR_TICKS_PER_SECOND };

void rpg_notify(const rpg_game *game, const char *key, bool bad) {
    game->data->notice = (rpg_notice){key, bad, NOTICE_TICKS};
}

static void forget(rpg_data *data, size_t index) {
    memmove(&data->toasts[index], &data->toasts[index + 1],
            (--data->toast_count - index) * sizeof(rpg_toast));
}

static const char *sound_of(tr_news_kind kind) {
    switch (kind) {
    case TR_NEWS_LEVEL: return "level_up";
    case TR_NEWS_QUEST_STARTED:
    case TR_NEWS_QUEST_ADVANCED:
    case TR_NEWS_QUEST_DONE: return "quest";
    case TR_NEWS_ACHIEVEMENT: return "best";
    default: return NULL;
    }
}

// Gold that is gained adds to the last toast of it, and a repeated message replaces its own.
static void add(const rpg_game *game, tr_news news) {
    rpg_data *data = game->data;
    for (size_t i = data->toast_count; i-- > 0;) {
        const tr_news *old = &data->toasts[i].news;
        const bool sums = news.kind == TR_NEWS_GOLD && (news.amount > 0) == (old->amount > 0) &&
                          fabs((double)news.amount + old->amount) <= TR_MAX_GOLD;
        const bool repeats = news.kind > TR_NEWS_GOLD && news.text == old->text &&
                             news.quest == old->quest && news.achievement == old->achievement;
        if (old->kind != news.kind || !(sums || repeats)) continue;
        if (sums) news.amount += old->amount;
        forget(data, i);
    }
    if (data->toast_count == RPG_MAX_TOASTS) forget(data, 0);
    data->toasts[data->toast_count++] = (rpg_toast){news, TOAST_TICKS};
    if (sound_of(news.kind)) tr_sound(game->world, sound_of(news.kind), NULL);
}

// Toasts wait out a panel or a cutscene, and what is traded in a panel needs none.
void rpg_take_news(const rpg_game *game) {
    rpg_data *data = game->data;
    const rpg_phase phase = rpg_phase_of(game);
    for (uint32_t i = 0; i < game->saga->news.count; i++) {
        const tr_news *news = &game->saga->news.items[i];
        data->autosave_due |= news->kind == TR_NEWS_CHECKPOINT;
        if (phase != RPG_MENU || news->kind > TR_NEWS_GOLD) add(game, *news);
    }
    game->saga->news.count = 0;

    if (data->notice.key && --data->notice.ticks_left <= 0) data->notice.key = NULL;
    if (phase == RPG_MENU || phase == RPG_CUTSCENE) return;
    data->load_report_ticks -= data->load_report_ticks > 0;
    for (size_t i = data->toast_count; i-- > 0;)
        if (--data->toasts[i].ticks_left <= 0) forget(data, i);
}
