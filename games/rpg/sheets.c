// The panels that tell of the hero.
#include "hud.h"

#include <stdlib.h>

enum {
    STATS_A_PAGE = 22,
    ACHIEVEMENTS_A_PAGE = 8,
    SKILL_HEIGHT = 57,
    SKILL_ROWS = RPG_PAGE_SKILLS / 2
};

static const tr_box lines = {.gap = TR_SPACE_NONE, .align = TR_ALIGN_START, .grow = true};

static void points(tr_ui *ui, int count) {
    tr_ui_label(ui, TR_SAY(ui, "points", {"n", .number = count}),
                RPG_SMALL(.tone = count > 0 ? TR_ACCENT : TR_MUTED));
}

// The first few stats that a point in an attribute would change.
static const char *worth_of_point(tr_ui *ui, const tr_saga *saga, const tr_stat_def *attribute) {
    tr_bonus_sum sum = tr_saga_bonuses(saga);
    sum.plain.of[attribute->entry.index]++;
    const tr_stats after = tr_stats_from(saga->campaign, saga->level, (tr_bonuses){0}, &sum);
    const char *text = "";
    for (size_t i = 0, shown = 0; i < saga->campaign->stats.count && shown < 3; i++) {
        const tr_stat_def *stat = &saga->campaign->stats.items[i];
        const float gain = after.of[i] - saga->stats.of[i];
        if (stat == attribute || gain < 0.05f) continue;
        text = tr_ui_format(ui, "%s%s+%s %s", text, shown++ ? " · " : "",
                            rpg_stat_value(ui, stat, gain), rpg_text(ui, &stat->name));
    }
    return text;
}

static void attribute_row(tr_ui *ui, const rpg_game *game, const tr_stat_def *stat) {
    const tr_actor *hero = tr_battle_hero(game->adventure->battle);
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL});
    tr_ui_column(ui, &lines);
    tr_ui_label(ui, rpg_text(ui, &stat->name), NULL);
    tr_ui_label(ui, worth_of_point(ui, game->saga, stat), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_end(ui);
    tr_ui_label(ui, rpg_stat_value(ui, stat, hero->stats.of[stat->entry.index]), NULL);
    tr_ui_button(ui, tr_ui_format(ui, "raise.%zu", stat->entry.index),
                 &(tr_button_def){"", TR_ICON_PLUS, TR_CURRENT,
                                  .disabled = game->saga->attribute_points == 0, .small = true});
    tr_ui_end(ui);
}

static void stat_row(tr_ui *ui, const rpg_game *game, const tr_stat_def *stat) {
    const tr_actor *hero = tr_battle_hero(game->adventure->battle);
    const float value = hero->stats.of[stat->entry.index];
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL, .grow = true});
    tr_ui_label(ui, rpg_text(ui, &stat->name), RPG_SMALL(.tone = TR_MUTED));
    tr_ui_spacer(ui, TR_SPACE_NONE);
    tr_ui_label(ui, rpg_stat_value(ui, stat, value),
                &(tr_style){.tone = value != 0 ? TR_PLAIN : TR_MUTED});
    tr_ui_canvas(ui, 10, 20);
    tr_ui_end(ui);
}

static void attributes(tr_ui *ui, const rpg_game *game) {
    const tr_saga *saga = game->saga;
    const tr_campaign *campaign = saga->campaign;
    const int needed = tr_saga_experience_needed(saga);
    rpg_well(ui, 440);
    tr_ui_row(ui, NULL);
    tr_ui_bust(ui, campaign->hero.prefab, (tr_color){0}, 104);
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
        if (campaign->stats.items[i].attribute) attribute_row(ui, game, &campaign->stats.items[i]);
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
    tr_ui_canvas(ui, 34 * (float)depth, SKILL_HEIGHT);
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
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_NONE, .align = TR_ALIGN_START, .height = SKILL_HEIGHT});
    branch_lines(ui, page, row);
    rpg_slot(ui, game, (rpg_spot){RPG_ON_SKILL, (int)skill->entry.index},
             (tr_ui_slot_def){
                 .side = 52, .dim = rank == 0 && !learnable, .badge = learnable ? "+" : NULL});
    tr_ui_canvas(ui, 10, 1);
    tr_ui_column(ui, &lines);
    tr_ui_label(ui, rpg_text(ui, &skill->name),
                &(tr_style){page->depths[row] == 0 ? TR_TEXT_BODY : TR_TEXT_SMALL,
                            .tone = rank > 0 || learnable ? TR_PLAIN : TR_MUTED});
    if (skill->max_rank <= 5)
        tr_ui_pips(ui, TR_ICON_STAR, rank, skill->max_rank, RPG_SMALL(.tone = TR_PLAIN));
    else
        tr_ui_label(ui, tr_ui_format(ui, "%d/%d", rank, skill->max_rank),
                    RPG_SMALL(.tone = TR_ACCENT));
    tr_ui_end(ui);
    tr_ui_end(ui);
}

static void chosen_skill(tr_ui *ui, const rpg_game *game, const tr_skill_def *skill) {
    if (skill->icon) tr_ui_portrait(ui, skill->icon, (tr_color){0}, 96);
    tr_ui_column(
        ui, &(tr_box){.gap = TR_SPACE_SMALL, .align = TR_ALIGN_START, .padding = TR_SPACE_SMALL});
    rpg_skill_details(ui, game, skill);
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
        tr_ui_column(
            ui, &(tr_box){.gap = TR_SPACE_NONE, .width = 280, .height = SKILL_HEIGHT * SKILL_ROWS});
        for (int row = first; row < first + SKILL_ROWS; row++)
            if (list.rows[row]) skill_row(ui, game, &list, row);
        tr_ui_end(ui);
    }
    tr_ui_end(ui);
    tr_ui_end(ui);

    const tr_skill_def *skill = rpg_skill_at(game, game->selected);
    rpg_well(ui, 300);
    if (skill)
        chosen_skill(ui, game, skill);
    else
        rpg_prompt(
            ui, TR_ICON_BOLT,
            tr_ui_say(ui, game->saga->skill_points > 0 ? "choose_to_learn" : "choose_skill"));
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
