#include "action/clip.h"

#include "asset/phrase.h"

#include <string.h>

const tr_model_clip *tr_clip_aliased(const tr_world *world, const tr_instance_of_model *instance,
                                     const char *name) {
    TR_EACH (alias, instance->aliases)
        if (tr_same_word(tr_names_text(&world->names, alias->name), name))
            return &instance->model->clips[alias->clip];
    return NULL;
}

const tr_model_clip *tr_clip_named(const tr_world *world, const tr_instance_of_model *instance,
                                   const char *name) {
    const tr_model *model = instance->model;
    const tr_model_clip *found = NULL;
    for (uint32_t i = 0; i < model->clip_count; i++) {
        const tr_model_clip *each = &model->clips[i];
        if (!tr_same_word(each->name, name)) continue;
        found = each;
        if (strcmp(each->name, name) == 0) break;
    }
    const tr_model_clip *aliased = tr_clip_aliased(world, instance, name);
    return aliased ? aliased : found;
}

static int small(char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; }

static bool has_part(const char *name, const char *part) {
    for (; *name; name++) {
        size_t i = 0;
        while (part[i] && small(name[i]) == small(part[i])) i++;
        if (!part[i]) return true;
    }
    return false;
}

const tr_model_clip *tr_clip_like(const tr_model *model, const char *part) {
    const tr_model_clip *best = NULL;
    for (uint32_t i = 0; i < model->clip_count; i++) {
        const tr_model_clip *each = &model->clips[i];
        if (has_part(each->name, part) && (!best || strlen(each->name) < strlen(best->name)))
            best = each;
    }
    return best;
}

// The last key at or before a time that is before the last key. Most keys are evenly spaced.
static uint32_t key_before(const float *times, uint32_t last, float seconds) {
    const uint32_t guess =
        (uint32_t)((seconds - times[0]) / (times[last] - times[0]) * (float)last);
    if (guess < last && times[guess] <= seconds && seconds < times[guess + 1]) return guess;
    uint32_t low = 0;
    for (uint32_t high = last; high - low > 1;) {
        const uint32_t middle = (low + high) / 2;
        *(times[middle] <= seconds ? &low : &high) = middle;
    }
    return low;
}

tr_key_place tr_channel_place(const tr_channel *channel, float seconds) {
    const float *times = channel->times;
    const uint32_t last = channel->key_count - 1;
    if (seconds >= times[last]) return (tr_key_place){times, last, .held = true};
    if (seconds < times[0]) return (tr_key_place){times, 0, .held = true};
    const uint32_t key = key_before(times, last, seconds);
    return (tr_key_place){times, key,
                          .share = (seconds - times[key]) / (times[key + 1] - times[key])};
}
