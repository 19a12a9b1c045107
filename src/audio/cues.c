#include "audio/cues.h"

#include "core/require.h"
#include "scene/system.h"

typedef struct cues {
    tr_cue ring[TR_MAX_CUES];
    uint32_t added, taken;
    tr_sound_name loops[TR_EFFECTS];
} cues;

static const tr_system_def cue_system = {.size = sizeof(cues), .order = TR_ORDER_PASSIVE + 73};

// The world's own table of names will not do: its numbers are part of the hash.
static tr_sound_name copy_of(const char *text) {
    tr_sound_name name = {""};
    if (text) memcpy(name.text, text, strnlen(text, sizeof name.text - 1));
    return name;
}

void tr_sound(tr_world *world, const char *name, const tr_sound_def *def) {
    TR_REQUIRE(name, "a sound needs a name");
    cues *self = tr_system_get(world, &cue_system);
    if (self->added - self->taken == TR_MAX_CUES) self->taken++;
    self->ring[self->added++ % TR_MAX_CUES] =
        (tr_cue){copy_of(name), def ? *def : (tr_sound_def){.pitch = 1}};
}

static void set_loop(tr_world *world, tr_bus bus, const char *name) {
    cues *self = tr_system_get(world, &cue_system);
    self->loops[bus] = copy_of(name);
}

void tr_music(tr_world *world, const char *name) { set_loop(world, TR_MUSIC, name); }
void tr_ambience(tr_world *world, const char *name) { set_loop(world, TR_AMBIENCE, name); }

bool tr_cue_take(tr_world *world, tr_cue *cue) {
    cues *self = tr_system_find(world, &cue_system);
    if (!self || self->taken == self->added) return false;
    *cue = self->ring[self->taken++ % TR_MAX_CUES];
    return true;
}

const char *tr_cue_loop(const tr_world *world, tr_bus bus) {
    const cues *self = tr_system_find(world, &cue_system);
    return self ? self->loops[bus].text : "";
}
