// Carries a playthrough into its edited campaign, as the text of a save that goes to no slot.
#include "game.h"

#include <stdlib.h>
#include <string.h>
#include <troupe/rpg/save.h>

static bool has_stage(const tr_quest_def *quest, const char *id) {
    for (size_t i = 0; i < quest->stages.count; i++)
        if (strcmp(quest->stages.items[i].id, id) == 0) return true;
    return false;
}

// A saga keeps aside whatever else an edit takes from it. These it would lose for good, and the
// next autosave with it.
static bool loses_nothing(const tr_saga *saga, const tr_campaign *edited, tr_error *error) {
    static const char remedy[] = "put it back, or start the program again";
    if (strcmp(saga->campaign->id, edited->id) != 0)
        return tr_fail(error, "the edit changes the id '%s', which its saves go by; %s",
                       saga->campaign->id, remedy);
    const tr_map_def *const maps[] = {saga->where.map, saga->checkpoint.map};
    for (size_t i = 0; i < TR_COUNT(maps); i++)
        if (!tr_campaign_find(edited, TR_MAPS, maps[i]->entry.id))
            return tr_fail(error,
                           "the edit removes the map '%s', where the hero is or would rise; %s",
                           maps[i]->entry.id, remedy);
    for (size_t i = 0; i < saga->campaign->quests.count; i++) {
        const tr_quest_def *quest = &saga->campaign->quests.items[i];
        const tr_quest_def *same = tr_campaign_find(edited, TR_QUESTS, quest->entry.id);
        const tr_quest_stage *stage = tr_saga_stage(saga, quest);
        if (stage && same && !has_stage(same, stage->id))
            return tr_fail_at(error, same->entry.origin.file, same->entry.origin.line,
                              "the edit removes the stage '%s', which the hero is at; %s",
                              stage->id, remedy);
    }
    return true;
}

static const void *same_in(const tr_campaign *campaign, tr_section section, const void *record) {
    return record ? tr_campaign_find(campaign, section, ((const tr_entry *)record)->id) : NULL;
}

static bool carry_saga(const rpg_game *game, rpg_data *edited, tr_error *error) {
    const rpg_data *data = game->data;
    const tr_campaign *campaign = edited->tales[data->tale].campaign;
    if (data->next || !tr_adventure_record(game->adventure))
        return tr_fail(error, "the edit will show once the hero is free to walk");
    if (!loses_nothing(game->saga, campaign, error)) return false;
    char *text = tr_saga_write(game->saga);
    edited->next = tr_saga_read(campaign, text, error);
    free(text);
    edited->autosave_due = data->autosave_due;
    edited->quick_save_due = data->quick_save_due;
    edited->unwritten_slots = data->unwritten_slots;
    edited->picked = same_in(campaign, TR_QUESTS, data->picked);
    edited->unread = same_in(campaign, TR_QUESTS, data->unread);
    edited->announced = same_in(campaign, TR_MAPS, data->announced);
    return edited->next != NULL;
}

bool rpg_hand_over(tr_world *world, void *fresh, tr_error *error) {
    const rpg_game *game = tr_world_state(world);
    rpg_data *edited = fresh;
    if (!game->at_title && !carry_saga(game, edited, error)) return false;
    edited->difficulty = game->data->difficulty;
    rpg_choose_tale(world, edited, game->data->tale);
    return true;
}
