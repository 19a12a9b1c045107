// The quest log.
#include "hud.h"

enum { QUESTS_A_PAGE = 7 };

// The Nth of the log, in which active quests come before finished ones; or NULL.
static const tr_quest_def *logged(const tr_saga *saga, size_t index) {
    for (int done = 0; done < 2; done++)
        for (size_t i = 0; i < saga->campaign->quests.count; i++) {
            const tr_quest_def *quest = &saga->campaign->quests.items[i];
            if (saga->quests[i].progress > 0 && (tr_saga_stage(saga, quest) == NULL) == done &&
                index-- == 0)
                return quest;
        }
    return NULL;
}

// Those that are sure to be paid.
static void rewards(tr_ui *ui, const tr_quest_def *quest) {
    const char *text = "";
    for (size_t i = 0; i < quest->rewards.count; i++) {
        const tr_effect_def *each = &quest->rewards.items[i];
        const tr_stack stack = each->kind == TR_DO_GIVE ? tr_stack_of(each->item, each->count)
                                                        : (tr_stack){.count = each->count};
        const char *name = each->kind == TR_DO_EXPERIENCE
                               ? TR_SAY(ui, "n_experience", {"n", .number = each->count})
                           : each->kind == TR_DO_GIVE || each->kind == TR_DO_GOLD
                               ? rpg_stack_name(ui, &stack)
                               : NULL;
        if (name && each->count > 0)
            text = tr_ui_format(ui, "%s%s%s", text, *text ? " · " : "", name);
    }
    if (!*text) return;
    tr_ui_spacer(ui, TR_SPACE_SMALL);
    tr_ui_label(ui, tr_ui_say(ui, "rewards"), RPG_SMALL(.tone = TR_MUTED));
    rpg_icon_line(ui, TR_ICON_COIN, text, RPG_SMALL(.tone = TR_ACCENT));
}

// The last few stages that are over, and then the present one.
static void quest_story(tr_ui *ui, const tr_saga *saga, const tr_quest_def *quest) {
    const size_t over = (size_t)saga->quests[quest->entry.index].progress - 1;
    const tr_quest_stage *stage = tr_saga_stage(saga, quest);
    tr_ui_column(ui, &(tr_box){.align = TR_ALIGN_START, .padding = TR_SPACE_MEDIUM});
    tr_ui_label(ui, rpg_text(ui, &quest->name), &(tr_style){TR_TEXT_TITLE, .tone = TR_ACCENT});
    for (size_t i = over > 3 ? over - 3 : 0; i < over; i++)
        if (*rpg_text(ui, &quest->stages.items[i].text))
            rpg_icon_line(ui, TR_ICON_CHECK, rpg_text(ui, &quest->stages.items[i].text),
                          RPG_SMALL(.tone = TR_MUTED));
    if (stage)
        tr_ui_label(ui, rpg_text(ui, &stage->text), NULL);
    else
        tr_ui_label(ui, tr_ui_say(ui, "quest_done"), &(tr_style){.tone = TR_GOOD});
    rpg_goals(ui, saga, quest, TR_TEXT_BODY);
    rewards(ui, quest);
    tr_ui_end(ui);
}

void rpg_quests_panel(tr_ui *ui, const rpg_game *game) {
    const tr_saga *saga = game->saga;
    const size_t quest_count = saga->campaign->quests.count, chosen = (size_t)game->quest;
    const tr_quest_def *shown = chosen < quest_count && saga->quests[chosen].progress > 0
                                    ? &saga->campaign->quests.items[chosen]
                                : rpg_tracked(game) ? rpg_tracked(game)
                                                    : logged(saga, 0);
    size_t count = 0;
    for (size_t i = 0; i < quest_count; i++) count += saga->quests[i].progress > 0;
    const rpg_page page = rpg_page_of(game->page, count, QUESTS_A_PAGE);
    rpg_well(ui, 320);
    for (size_t i = page.first; i < page.end; i++) {
        const tr_quest_def *quest = logged(saga, i);
        tr_ui_button(ui, tr_ui_format(ui, "quest.%zu", quest->entry.index),
                     &(tr_button_def){rpg_text(ui, &quest->name),
                                      quest == rpg_tracked(game)   ? TR_ICON_PIN
                                      : tr_saga_stage(saga, quest) ? TR_ICON_NONE
                                                                   : TR_ICON_CHECK,
                                      quest == shown               ? TR_CURRENT
                                      : tr_saga_stage(saga, quest) ? TR_NORMAL
                                                                   : TR_QUIET,
                                      .small = true});
    }
    tr_ui_pager(ui, "page", page.number, page.count);
    tr_ui_end(ui);
    rpg_well(ui, 580);
    if (shown)
        quest_story(ui, saga, shown);
    else
        rpg_prompt(ui, TR_ICON_BOOK, tr_ui_say(ui, "no_quests"));
    tr_ui_end(ui);
}
