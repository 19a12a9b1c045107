// The panels that tell of the hero and the story.
#include "hud.h"

#include <stdlib.h>

enum {
    STATS_A_PAGE = 22,
    ACHIEVEMENTS_A_PAGE = 8,
    QUESTS_A_PAGE = 7,
    SKILL_ROWS = RPG_PAGE_SKILLS / 2
};

static const tr_box lines = {.gap = TR_SPACE_NONE, .align = TR_ALIGN_START, .grow = true};

static void points(tr_ui *ui, int count) {
    tr_ui_label(ui, TR_SAY(ui, "points", {"n", .number = count}),
                RPG_SMALL(.tone = count > 0 ? TR_ACCENT : TR_MUTED));
}

static void stat_row(tr_ui *ui, const rpg_game *game, const tr_stat_def *stat) {
    const tr_text_size size = stat->attribute ? TR_TEXT_BODY : TR_TEXT_SMALL;
    const tr_actor *hero = tr_battle_hero(game->adventure->battle);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL, .grow = true});
    tr_ui_label(ui, rpg_text(ui, &stat->name),
                &(tr_style){size, .tone = stat->attribute ? TR_PLAIN : TR_MUTED});
    tr_ui_spacer(ui, TR_SPACE_NONE);
    tr_ui_label(ui, rpg_stat_value(ui, stat, hero->stats.of[stat->entry.index]),
                &(tr_style){.size = size});
    if (stat->attribute)
        tr_ui_button(ui, tr_ui_format(ui, "raise.%zu", stat->entry.index),
                     &(tr_button_def){"", TR_ICON_PLUS, TR_CURRENT,
                                      .disabled = game->saga->attribute_points == 0,
                                      .small = true});
    else
        tr_ui_canvas(ui, 10, 20);
    tr_ui_end(ui);
}

static void attributes(tr_ui *ui, const rpg_game *game) {
    const tr_saga *saga = game->saga;
    const tr_campaign *campaign = saga->campaign;
    const int needed = tr_saga_experience_needed(saga);
    rpg_well(ui, 380);
    tr_ui_row(ui, NULL);
    tr_ui_portrait(ui, campaign->hero.prefab, (tr_color){0}, 110);
    tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_SMALL, .align = TR_ALIGN_START, .grow = true});
    tr_ui_title(ui, rpg_text(ui, &campaign->hero.name));
    tr_ui_label(ui,
                tr_ui_format(ui, "%s · %s", TR_SAY(ui, "level_n", {"n", .number = saga->level}),
                             rpg_text(ui, &saga->difficulty->name)),
                RPG_SMALL(.tone = TR_PLAIN));
    tr_ui_progress(ui, needed ? (float)saga->experience / (float)needed : 1,
                   RPG_SMALL(.tone = TR_PLAIN));
    if (needed)
        tr_ui_label(
            ui,
            TR_SAY(ui, "experience", {"n", .number = saga->experience}, {"of", .number = needed}),
            RPG_SMALL(.tone = TR_MUTED));
    tr_ui_end(ui);
    tr_ui_end(ui);
    tr_ui_divider(ui);
    rpg_heading(ui, tr_ui_say(ui, "attributes"));
    points(ui, saga->attribute_points);
    tr_ui_end(ui);
    for (size_t i = 0; i < campaign->stats.count; i++)
        if (campaign->stats.items[i].attribute) stat_row(ui, game, &campaign->stats.items[i]);
    tr_ui_end(ui);
}

void rpg_character_panel(tr_ui *ui, const rpg_game *game) {
    const tr_campaign *campaign = game->saga->campaign;
    size_t count = 0, passed = 0;
    for (size_t i = 0; i < campaign->stats.count; i++) count += !campaign->stats.items[i].attribute;
    const rpg_page page = rpg_page_of(game->page, count, STATS_A_PAGE);
    attributes(ui, game);
    rpg_well(ui, 0);
    rpg_heading(ui, tr_ui_say(ui, "stats"));
    tr_ui_end(ui);
    tr_ui_grid(ui, 2, &(tr_box){.gap = count > 18 ? TR_SPACE_SMALL : TR_SPACE_MEDIUM});
    for (size_t i = 0; i < campaign->stats.count && passed < page.end; i++)
        if (!campaign->stats.items[i].attribute && passed++ >= page.first)
            stat_row(ui, game, &campaign->stats.items[i]);
    tr_ui_end(ui);
    tr_ui_pager(ui, "page", page.number, page.count);
    tr_ui_end(ui);
}

// The tree is a list in columns, each skill indented under its parent. This holds one page of it.
typedef struct skill_page {
    const tr_saga *saga;
    size_t first, length; // the page's first row in the whole list, and the rows so far
    const tr_skill_def *rows[RPG_PAGE_SKILLS];
    int depths[RPG_PAGE_SKILLS];
} skill_page;

static bool in_tree(const tr_saga *saga, const tr_skill_def *skill) {
    return skill && (skill->max_rank > 0 || saga->ranks[skill->entry.index] > 0);
}

static void list_branch(skill_page *page, const tr_skill_def *skill, int depth) {
    const tr_campaign *campaign = page->saga->campaign;
    const size_t row = page->length++ - page->first;
    if (row < RPG_PAGE_SKILLS) {
        page->rows[row] = skill;
        page->depths[row] = depth;
    }
    for (size_t i = 0; i < campaign->skills.count; i++) {
        const tr_skill_def *child = &campaign->skills.items[i];
        if (child->parent == skill && in_tree(page->saga, child))
            list_branch(page, child, depth + 1);
    }
}

// A branch starts a new column if it would be cut, or if the first is half full.
static skill_page list_skills(const tr_saga *saga, size_t first) {
    skill_page page = {saga, .first = first};
    for (size_t i = 0; i < saga->campaign->skills.count; i++) {
        const tr_skill_def *root = &saga->campaign->skills.items[i];
        if (!in_tree(saga, root) || in_tree(saga, root->parent)) continue;
        skill_page alone = {.saga = saga};
        list_branch(&alone, root, 0);
        const size_t used = page.length % SKILL_ROWS;
        const bool crowds = page.length < SKILL_ROWS && 2 * used >= SKILL_ROWS;
        if (crowds || (used > 0 && used + alone.length > SKILL_ROWS))
            page.length += SKILL_ROWS - used;
        list_branch(&page, root, 0);
    }
    return page;
}

// The line from a skill's parent, and those that pass it on their way to later ones.
static void branch_lines(tr_ui *ui, const skill_page *page, int row) {
    const tr_style style = {.color = TR_RGB(0x77626b)};
    const int depth = page->depths[row] < 3 ? page->depths[row] : 3;
    if (depth == 0) return;
    tr_ui_canvas(ui, 34 * (float)depth, 54);
    for (int level = 1; level <= depth; level++) {
        int next = row + 1;
        while (next < RPG_PAGE_SKILLS && page->depths[next] > level) next++;
        const bool goes_on = next < RPG_PAGE_SKILLS && page->depths[next] == level;
        const float x = ((float)level - 0.4f) / (float)depth;
        if (goes_on || level == depth)
            tr_ui_line(ui, (tr_vec2){x, 0}, (tr_vec2){x, goes_on ? 1 : 0.52f}, 2, &style);
        if (level == depth) tr_ui_line(ui, (tr_vec2){x, 0.5f}, (tr_vec2){1, 0.5f}, 2, &style);
    }
}

static void skill_row(tr_ui *ui, const rpg_game *game, const skill_page *page, int row) {
    const tr_skill_def *skill = page->rows[row];
    const int rank = game->saga->ranks[skill->entry.index];
    const bool learnable = tr_saga_can_learn(game->saga, skill);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_NONE, .align = TR_ALIGN_START, .height = 54});
    branch_lines(ui, page, row);
    rpg_slot(ui, game, (rpg_spot){RPG_ON_SKILL, (int)skill->entry.index},
             (tr_ui_slot_def){
                 .side = 48, .dim = rank == 0 && !learnable, .badge = learnable ? "+" : NULL});
    tr_ui_canvas(ui, 10, 1);
    tr_ui_column(ui, &lines);
    tr_ui_label(ui, rpg_text(ui, &skill->name),
                RPG_SMALL(.tone = rank > 0 || learnable ? TR_PLAIN : TR_MUTED));
    if (skill->max_rank <= 5)
        tr_ui_pips(ui, TR_ICON_STAR, rank, skill->max_rank, RPG_SMALL(.tone = TR_PLAIN));
    else
        tr_ui_label(ui, tr_ui_format(ui, "%d/%d", rank, skill->max_rank),
                    RPG_SMALL(.tone = TR_ACCENT));
    tr_ui_end(ui);
    tr_ui_end(ui);
}

void rpg_skills_panel(tr_ui *ui, const rpg_game *game) {
    const rpg_page page =
        rpg_page_of(game->page, list_skills(game->saga, 0).length, RPG_PAGE_SKILLS);
    const skill_page list = list_skills(game->saga, page.first);
    rpg_well(ui, 600);
    rpg_heading(ui, tr_ui_say(ui, page.count ? "skill_tree" : "no_skills"));
    tr_ui_pager(ui, "page", page.number, page.count);
    points(ui, game->saga->skill_points);
    tr_ui_end(ui);
    tr_ui_row(ui, NULL);
    for (int first = 0; first < RPG_PAGE_SKILLS; first += SKILL_ROWS) {
        tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_NONE, .width = 280, .height = 54 * SKILL_ROWS});
        for (int row = first; row < first + SKILL_ROWS; row++)
            if (list.rows[row]) skill_row(ui, game, &list, row);
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
    tr_ui_end(ui);

    const tr_skill_def *skill = rpg_skill_at(game, game->selected);
    rpg_well(ui, 300);
    if (skill && skill->icon) tr_ui_portrait(ui, skill->icon, (tr_color){0}, 96);
    tr_ui_column(
        ui, &(tr_box){.gap = TR_SPACE_SMALL, .align = TR_ALIGN_START, .padding = TR_SPACE_SMALL});
    if (skill)
        rpg_skill_details(ui, game, skill);
    else
        tr_ui_label(ui, tr_ui_say(ui, "choose_skill"), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_end(ui);
    tr_ui_end(ui);
}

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
                                      quest == shown ? TR_CURRENT : TR_NORMAL, .small = true});
    }
    if (count == 0) tr_ui_label(ui, tr_ui_say(ui, "no_quests"), &(tr_style){.tone = TR_MUTED});
    tr_ui_pager(ui, "page", page.number, page.count);
    tr_ui_end(ui);
    rpg_well(ui, 580);
    if (shown) quest_story(ui, saga, shown);
    tr_ui_end(ui);
}

// How far the hero is toward a condition's `min`, or -1 if it is not a matter of counting.
static int progress_of(const tr_saga *saga, const tr_condition *condition) {
    if (condition->min <= 1) return -1;
    switch (condition->kind) {
    case TR_IF_DEEDS: return tr_saga_deeds(saga, condition->deed, condition->subject);
    case TR_IF_ITEM: return tr_saga_item_count(saga, condition->item);
    case TR_IF_LEVEL: return saga->level;
    case TR_IF_GOLD: return saga->gold;
    default: return -1;
    }
}

static void achievement(tr_ui *ui, const tr_saga *saga, const tr_achievement_def *def) {
    const bool won = saga->achieved[def->entry.index];
    const int progress = won ? -1 : progress_of(saga, &def->condition);
    tr_ui_strip(ui, &(tr_box){.width = 441, .height = 76, .padding = TR_SPACE_MEDIUM});
    tr_ui_icon(ui, won ? TR_ICON_TROPHY : TR_ICON_LOCK,
               &(tr_style){TR_TEXT_TITLE, .tone = won ? TR_ACCENT : TR_MUTED});
    tr_ui_column(ui, &lines);
    tr_ui_label(ui, rpg_text(ui, &def->name), &(tr_style){.tone = won ? TR_ACCENT : TR_PLAIN});
    tr_ui_label(ui, rpg_text(ui, &def->text), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_end(ui);
    if (progress >= 0) {
        tr_ui_column(ui, &(tr_box){.gap = TR_SPACE_SMALL, .width = 80});
        tr_ui_label(ui, tr_ui_format(ui, "%d/%d", progress, def->condition.min),
                    RPG_SMALL(.tone = TR_PLAIN));
        tr_ui_progress(ui, (float)progress / (float)def->condition.min,
                       RPG_SMALL(.tone = TR_PLAIN));
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
}

void rpg_achievements_panel(tr_ui *ui, const rpg_game *game) {
    const tr_saga *saga = game->saga;
    const size_t count = saga->campaign->achievements.count;
    const rpg_page page = rpg_page_of(game->page, count, ACHIEVEMENTS_A_PAGE);
    int won = 0;
    for (size_t i = 0; i < count; i++) won += saga->achieved[i];
    rpg_well(ui, 0);
    rpg_heading(ui, TR_SAY(ui, "achieved", {"n", .number = won}, {"of", .number = (double)count}));
    tr_ui_pager(ui, "page", page.number, page.count);
    tr_ui_end(ui);
    tr_ui_grid(ui, 2, &(tr_box){.gap = TR_SPACE_SMALL});
    for (size_t i = page.first; i < page.end; i++)
        achievement(ui, saga, &saga->campaign->achievements.items[i]);
    tr_ui_end(ui);
    tr_ui_end(ui);
}
