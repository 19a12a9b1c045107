// Keeps what the player is being told, for as long as it should show.
#include "game.h"

#include <string.h>

enum { NOTICE_TICKS = 5 * TR_TICKS_PER_SECOND / 2 };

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

bool rpg_is_banner(tr_news_kind kind) {
    return kind == TR_NEWS_LEVEL || kind == TR_NEWS_QUEST_STARTED || kind == TR_NEWS_QUEST_DONE;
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
        const bool outdates =
            news.kind == TR_NEWS_QUEST_DONE && old->kind == TR_NEWS_QUEST_ADVANCED && repeats;
        if (!outdates && (old->kind != news.kind || !(sums || repeats))) continue;
        if (sums) news.amount += old->amount;
        forget(data, i);
    }
    if (data->toast_count == RPG_MAX_TOASTS) forget(data, 0);
    data->toasts[data->toast_count++] =
        (rpg_toast){news, rpg_is_banner(news.kind) ? RPG_BANNER_TICKS : RPG_TOAST_TICKS};
}

// The saga tells of each new stage, but not of each step toward its goals.
static void note_goals(const rpg_game *game, const tr_quest_def *quest) {
    const tr_quest_stage *stage = tr_saga_stage(game->saga, quest);
    int64_t *tally = &game->tallies[quest->entry.index], now = 1;
    for (size_t i = 0; stage && i < stage->goals.count; i++) {
        const int progress = tr_saga_goal_progress(game->saga, quest, i),
                  most = rpg_goal_count(&stage->goals.items[i]);
        now += progress < most ? progress : most;
    }
    if (stage && *tally > 0 && now > *tally)
        add(game, (tr_news){TR_NEWS_QUEST_ADVANCED, .quest = quest});
    *tally = stage ? now : 0;
}

static void age_toasts(rpg_data *data, bool banner_shown) {
    for (size_t i = 0; i < data->toast_count; i++) {
        const bool banner = rpg_is_banner(data->toasts[i].news.kind);
        data->toasts[i].ticks_left -= !(banner && banner_shown);
        banner_shown |= banner;
    }
    for (size_t i = data->toast_count; i-- > 0;)
        if (data->toasts[i].ticks_left <= 0) forget(data, i);
}

// What is traded in a panel needs no toast.
static void gather(rpg_game *game) {
    rpg_data *data = game->data;
    for (uint32_t i = 0; i < game->saga->news.count; i++) {
        const tr_news *news = &game->saga->news.items[i];
        data->autosave_due |= news->kind == TR_NEWS_CHECKPOINT;
        if (game->news_held || rpg_phase_of(game) != RPG_MENU || news->kind > TR_NEWS_GOLD)
            add(game, *news);
        if (sound_of(news->kind)) tr_sound(game->world, sound_of(news->kind), NULL);
    }
    const bool changed = game->news_held || game->seen_revision != game->saga->revision;
    for (size_t i = 0; changed && i < data->campaign->quests.count; i++)
        note_goals(game, &data->campaign->quests.items[i]);
    game->saga->news.count = 0;
}

// News waits for a dialogue to close, and toasts wait out a panel or a cutscene.
void rpg_take_news(rpg_game *game) {
    rpg_data *data = game->data;
    const rpg_phase phase = rpg_phase_of(game);
    if (phase != RPG_DIALOGUE) gather(game);
    game->news_held = phase == RPG_DIALOGUE;
    if (data->notice.key && --data->notice.ticks_left <= 0) data->notice.key = NULL;
    if (phase == RPG_MENU || phase == RPG_CUTSCENE) return;
    data->load_report_ticks -= data->load_report_ticks > 0;
    age_toasts(data, game->region_ticks > 0);
}
