// Loading the campaigns that can be played: the one that the options name, or else the built-in
// ones.
#include "game.h"

#include "games.h"

#include <stdio.h>
#include <string.h>
#include <troupe/rpg/load.h>

const char *const rpg_story_names[] = {"starter", "hours", NULL};

enum { FAULTS_SHOWN = 3 };

typedef struct fault_list {
    bool for_screen; // or else all are printed
    int count;
    tr_error shown;
} fault_list;

static void take_fault(const char *fault, void *list) {
    fault_list *faults = list;
    const size_t used = strlen(faults->shown.text);
    if (!faults->for_screen)
        fprintf(stderr, "%s\n", fault);
    else if (faults->count < FAULTS_SHOWN)
        snprintf(faults->shown.text + used, sizeof faults->shown.text - used, "%s%s",
                 used ? "\n" : "", fault);
    faults->count++;
}

// Each campaign after the first needs art of its own to lay its own over.
static bool add_tale(const tr_loading *loading, const char *folder, const char *map,
                     tr_error *error) {
    rpg_data *data = loading->data;
    fault_list faults = {.for_screen = loading->again};
    rpg_tale *tale = &data->tales[data->tale_count++];
    if (tale != data->tales) {
        loading = tale->opened = tr_loading_open_beside(&rpg_def, loading, error);
        if (!loading) return false;
    }
    tale->art = *loading;
    tale->campaign = tr_campaign_load(
        &(tr_campaign_def){loading->content, loading->prefabs, loading->sounds, folder, map,
                           .unproven = true, .on_fault = take_fault, .user = &faults,
                           .controls = rpg_def.controls, .control_count = rpg_def.control_count},
        error);
    if (faults.count > 0 && !faults.for_screen)
        tr_fail(error, "%s cannot be played; mend what is listed above", map ? map : folder);
    else if (faults.count > FAULTS_SHOWN)
        snprintf(error->text, sizeof error->text, "%.950s\nand %d more, which 'troupe check' lists",
                 faults.shown.text, faults.count - FAULTS_SHOWN);
    else if (faults.count > 0)
        *error = faults.shown;
    return tale->campaign != NULL;
}

static bool add_tales(const tr_loading *loading, tr_error *error) {
    const rpg_options *options = loading->options;
    if (rpg_given(options->map) && rpg_given(options->campaign))
        return tr_fail(error, "both `map` and `campaign` are set; leave one out");
    if (rpg_given(options->map)) return add_tale(loading, NULL, options->map, error);
    if (rpg_given(options->campaign)) return add_tale(loading, options->campaign, NULL, error);
    for (size_t i = 0; i < RPG_MAX_TALES; i++) {
        char folder[4096];
        snprintf(folder, sizeof folder, "%s/rpg/%s", tr_content_folder(loading->content),
                 rpg_story_names[(options->story + i) % RPG_MAX_TALES]);
        if (!add_tale(loading, folder, NULL, error)) return false;
    }
    return true;
}

bool rpg_load_tales(const tr_loading *loading, tr_error *error) {
    if (!add_tales(loading, error)) return false;
    rpg_data *data = loading->data;
    const char *id = ((const rpg_options *)loading->options)->difficulty;
    const tr_campaign *campaign = data->campaign = data->tales[0].campaign;
    data->difficulty =
        rpg_given(id) ? tr_campaign_find(campaign, TR_DIFFICULTIES, id) : campaign->difficulty;
    return data->difficulty ||
           tr_fail(error, "the campaign has no difficulty '%s'; use one of its own, such as '%s'",
                   id, campaign->difficulties.items[0].entry.id);
}

void rpg_unload_tales(rpg_data *data) {
    for (size_t i = 0; i < data->tale_count; i++) {
        tr_campaign_free(data->tales[i].campaign);
        if (data->tales[i].opened) tr_loading_close(data->tales[i].opened);
    }
}

void rpg_choose_tale(tr_world *world, rpg_data *data, size_t index) {
    data->tale = index;
    data->campaign = data->tales[index].campaign;
    const tr_difficulty_def *same =
        tr_campaign_find(data->campaign, TR_DIFFICULTIES, data->difficulty->entry.id);
    data->difficulty = same ? same : data->campaign->difficulty;
    tr_art_set(world, &data->tales[index].art);
}
