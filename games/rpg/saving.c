// When the saga is saved, and how a loaded one takes its place.
#include "game.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <troupe/rpg/save.h>

enum { REPORT_TICKS = 12 * TR_TICKS_PER_SECOND, MOST_INTERRUPTIONS = 16 };

const char *rpg_campaign_of_save(const void *game_data, const char *text) {
    const rpg_data *data = game_data;
    for (size_t i = 0; i < data->tale_count; i++) {
        tr_saga *saga = tr_saga_read(data->tales[i].campaign, text, &(tr_error){""});
        if (!saga) continue;
        tr_saga_destroy(saga);
        return data->tales[i].campaign->id;
    }
    return NULL;
}

void rpg_load_if_asked(rpg_game *game) {
    rpg_data *data = game->data;
    if (!tr_command(game->world, "continue") && !tr_command(game->world, "load")) return;
    const tr_loaded loaded = tr_save_loaded(game->world);
    if (!loaded.text) return;
    tr_error error;
    for (size_t i = 0; !data->next && i < data->tale_count; i++) {
        const size_t tale = (data->tale + i) % data->tale_count;
        data->next = tr_saga_read(data->tales[tale].campaign, loaded.text,
                                  i == 0 ? &error : &(tr_error){""});
        if (data->next) rpg_choose_tale(game->world, data, tale);
    }
    if (!data->next) {
        fprintf(stderr, "%s\n", error.text);
        rpg_notify(game, "load_failed", true);
        return;
    }
    data->loaded_backup = loaded.backup;
    data->load_report_ticks = REPORT_TICKS;
    data->autosave_due = data->quick_save_due = false;
    data->unwritten_slots = 0;
    data->toast_count = 0;
    rpg_notify(game, "loaded", false);
}

// The summary is in no language: the seed, which tells playthroughs apart, then the level, the
// minutes played and the map's id.
static void write_slot(const rpg_game *game, int slot) {
    const tr_saga *saga = game->saga;
    char seed[17], summary[TR_SAVE_SUMMARY_SIZE];
    snprintf(seed, sizeof seed, "%016" PRIx64, saga->seed);
    snprintf(summary, sizeof summary, "%s %d %lld %s", seed, saga->level,
             (long long)(saga->clock / TR_SECOND / 60), saga->where.map->entry.id);
    char *text = tr_saga_write(saga);
    const bool first = game->data->unwritten_slots & 1U << slot; // --seed can repeat a seed
    tr_save_write_keeping(game->world, slot, summary, text,
                          (tr_keeping){RPG_SAVE_SLOTS, first ? NULL : seed});
    game->data->unwritten_slots &= ~(1U << slot);
    free(text);
    if (slot != RPG_AUTOSAVE) rpg_notify(game, "saved", false);
}

static bool save(const rpg_game *game, int slot) {
    if (!tr_adventure_record(game->adventure)) return false;
    write_slot(game, slot);
    return true;
}

// A dialogue or a cutscene is first ended as Escape would end it, and the dead rise.
void rpg_save_on_leaving(const rpg_game *game) {
    tr_adventure *adventure = game->adventure;
    if (game->at_title) return;
    for (int i = 0; i < MOST_INTERRUPTIONS && adventure->phase != TR_LEAVING; i++) {
        if (game->saga->ending || save(game, RPG_AUTOSAVE)) return;
        tr_adventure_dismiss(adventure);
        tr_adventure_respawn(adventure);
        tr_adventure_tick(adventure);
    }
    if (adventure->phase == TR_LEAVING && game->saga->pending.count == 0)
        write_slot(game, RPG_AUTOSAVE);
}

// A tab that is only glanced at must not save again, over what another has played since.
static void save_if_suspended(const tr_world *told, rpg_game *game) {
    if (!tr_command(told, "suspend") || game->at_title || game->saga->ending) return;
    if (game->suspended_at != game->saga->clock && save(game, RPG_AUTOSAVE))
        game->suspended_at = game->saga->clock;
}

void rpg_save_while_paused(const tr_world *menu, void *state) {
    rpg_game *game = state;
    save_if_suspended(menu, game);
    const bool asked = tr_command(menu, "quick_save") || tr_control_presses(menu, "quick_save") > 0;
    if (asked) game->saved_on_pause = save(game, RPG_QUICK_SAVE);
}

// What cannot be saved now, as in a dialogue, is saved as soon as it can be.
void rpg_save_if_due(rpg_game *game) {
    rpg_data *data = game->data;
    int slot = 0;
    save_if_suspended(game->world, game);
    data->quick_save_due |= tr_control_presses(game->world, "quick_save") > 0;
    if (data->autosave_due) data->autosave_due = !save(game, RPG_AUTOSAVE);
    if (data->quick_save_due) data->quick_save_due = !save(game, RPG_QUICK_SAVE);
    if (tr_command_value(game->world, "save", &slot) && slot > RPG_AUTOSAVE &&
        slot < RPG_SAVE_SLOTS && !save(game, slot))
        rpg_notify(game, "refused_not_now", true);
}
