// What the viewer loads beyond the folders that its command line named.
#include "games.h"
#include "viewer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool load_campaign(const tr_loading *loading, const char *folder, tr_error *error) {
    view_data *data = loading->data;
    data->campaign = tr_campaign_load(
        &(tr_campaign_def){loading->content, loading->prefabs, loading->sounds, folder,
                           .controls = rpg_def.controls, .control_count = rpg_def.control_count},
        error);
    if (data->campaign) data->motions = data->campaign->motions;
    return data->campaign != NULL;
}

// Takes the motions.yaml that is nearest above the file, if there is one.
static bool load_motions(const tr_loading *loading, const char *name, tr_error *error) {
    view_data *data = loading->data;
    for (int length = (int)strlen(name); length >= 0; length--) {
        if (length > 0 && name[length - 1] != '/') continue;
        char motions[VIEW_MAX_PATH];
        snprintf(motions, sizeof motions, "%.*smotions.yaml", length, name);
        if (!tr_content_has(loading->content, motions)) continue;
        data->motions = tr_repertoire_load(loading->content, motions, error);
        return data->motions != NULL;
    }
    return true;
}

static size_t list_subjects(const tr_loading *loading, const char *file) {
    view_data *data = loading->data;
    const size_t count = tr_prefabs_count(loading->prefabs);
    free(data->subjects);
    data->subjects = calloc(count + 1, sizeof *data->subjects);
    for (size_t i = 0; data->subjects && i < count; i++) {
        const tr_prefab_entry entry = tr_prefabs_entry(loading->prefabs, i);
        if (strcmp(entry.file, file) == 0) data->subjects[data->subject_count++] = entry.name;
    }
    return data->subject_count;
}

// Its images may lie anywhere, so it is read by its path. Asking the content has it watched.
static bool load_model(const tr_loading *loading, const char *file, tr_error *error) {
    view_data *data = loading->data;
    data->model.name = strrchr(file, '/') + 1;
    data->subjects = &data->model.name;
    data->subject_count = 1;
    tr_content_has(loading->content, data->model.name);
    data->model.model.file = tr_model_load_file(file, error);
    return data->model.model.file != NULL;
}

static bool choose_subject(view_data *data, const view_options *options, tr_error *error) {
    if (!options->prefab) return true;
    const int found = view_find(data->subjects, (int)data->subject_count, options->prefab);
    if (found >= 0) data->first_subject = (size_t)found;
    return found >= 0 ||
           tr_fail_at(error, options->file, 0, "has no prefab '%s'; name one such as '%s'",
                      options->prefab, data->subjects[0]);
}

static bool check_clip(const tr_loading *loading, const char *clip, tr_error *error) {
    const view_data *data = loading->data;
    const char *subject = data->subjects[data->first_subject], *clips[VIEW_MAX_CLIPS];
    tr_world *world = tr_world_create(&(tr_world_def){.prefabs = loading->prefabs});
    const tr_node node = tr_node_create(world, view_subject(world, data, data->first_subject));
    const int count = view_list_clips(world, data, data->first_subject, node, clips);
    const bool known = view_find(clips, count, clip) >= 0 ||
                       (count ? tr_fail(error, "'%s' has no clip '%s'; name one such as '%s'",
                                        subject, clip, clips[0])
                              : tr_fail(error, "'%s' has no clips; leave --clip out", subject));
    tr_world_destroy(world);
    return known;
}

// A file outside the folders of prefabs is not loaded with them, and so is loaded by itself.
static bool load_prefabs(const tr_loading *loading, tr_error *error) {
    const view_options *options = loading->options;
    const char *root = options->campaign ? options->campaign : tr_content_folder(loading->content);
    const char *name = options->file + strlen(root) + 1;
    if (options->campaign ? !load_campaign(loading, root, error)
                          : !load_motions(loading, name, error))
        return false;
    if (list_subjects(loading, options->file) > 0 || options->campaign) return true;
    if (!tr_prefabs_load(loading->prefabs, loading->content, name, error)) return false;
    list_subjects(loading, options->file);
    return true;
}

bool view_load(const tr_loading *loading, tr_error *error) {
    const view_options *options = loading->options;
    view_data *data = loading->data;
    if (tr_is_model_file(options->file) ? !load_model(loading, options->file, error)
                                        : !load_prefabs(loading, error))
        return false;
    if (data->subject_count == 0)
        return tr_fail_at(error, options->file, 0, "has no prefabs; name a file that has");
    if (loading->again) return true;
    data->first_orbit = view_orbit_of(options);
    if (!choose_subject(data, options, error)) return false;
    if (!options->clip) return true;
    snprintf(data->first_clip, sizeof data->first_clip, "%s", options->clip);
    return check_clip(loading, options->clip, error);
}

void view_unload(void *loaded) {
    view_data *data = loaded;
    tr_campaign_free(data->campaign);
    if (data->model.model.file) tr_model_release(data->model.model.file);
    if (!data->model.name) free(data->subjects);
}

const tr_node_def *view_subject(const tr_world *world, const view_data *data, size_t index) {
    return data->model.name ? &data->model : tr_prefab(world, data->subjects[index]);
}

// A model's aliases come first, as they are what its game plays.
int view_list_clips(const tr_world *world, const view_data *data, size_t index, tr_node node,
                    const char *clips[VIEW_MAX_CLIPS]) {
    const tr_model_def *model = &view_subject(world, data, index)->model;
    if (!model->file && data->motions)
        return (int)tr_repertoire_list(data->motions, world, node, clips, VIEW_MAX_CLIPS);
    size_t count = 0;
    for (; model->file && count < VIEW_MAX_CLIPS; count++) {
        clips[count] = count < model->motion_count
                           ? model->motions[count].motion
                           : tr_model_clip_name(model->file, count - model->motion_count);
        if (!clips[count]) break;
    }
    return (int)count;
}

int view_find(const char *const *names, int count, const char *name) {
    for (int i = 0; name && i < count; i++)
        if (strcasecmp(names[i], name) == 0) return i;
    return -1;
}

view_orbit view_orbit_of(const view_options *options) {
    return (view_orbit){options->angle, options->tilt, options->zoom, !options->still};
}
