#include "audio/tune.h"

#include "audio/notation.h"

static float time_of(const tr_sound_entry *sound, uint32_t step) {
    return ((float)step + (step % 2 ? sound->swing : 0)) * 60 / sound->tempo / (float)sound->steps;
}

static bool write_chord(const tr_tune *tune, size_t index, const tr_chord *chord, uint32_t step,
                        tr_draft *draft, tr_error *error) {
    const tr_track_entry *track = &tune->sound->tracks[index];
    const float start = time_of(tune->sound, step);
    for (uint32_t i = 0; i < chord->key_count; i++) {
        const tr_note note = {
            .start = start,
            .seconds = time_of(tune->sound, step + chord->steps) - start,
            .hertz = TR_CONCERT_A * tr_semitones((float)(chord->keys[i] + track->transpose)),
            .volume = chord->volume * track->volume,
            .pan = track->pan,
        };
        if (!tr_draft_add(draft, tune->instruments[index], note, error)) return false;
    }
    return true;
}

static bool write_part(const tr_tune *tune, size_t index, const tr_part *part, uint32_t steps,
                       tr_draft *draft, tr_error *error) {
    uint32_t from = 0;
    for (; from < steps; from += part->steps)
        TR_EACH (chord, part->chords)
            if (!write_chord(tune, index, chord, from + chord->step, draft, error)) return false;
    return from == steps ||
           tr_fail(error,
                   "the track's %u steps do not repeat evenly in the longest's %u; add rests",
                   part->steps, steps);
}

static bool blame(const tr_tune *tune, size_t index, tr_source source, const tr_error *cause) {
    return tr_fault(source, tr_yaml_get(&tune->tracks->items[index], "notes")->line, "%s",
                    cause->text);
}

bool tr_tune_write(const tr_tune *tune, tr_source source, tr_draft *draft, float *seconds) {
    const tr_sound_entry *sound = tune->sound;
    tr_part parts[TR_MAX_TRACKS] = {0};
    tr_error cause;
    uint32_t steps = 0;
    bool written = true;
    for (size_t i = 0; written && i < sound->track_count; i++) {
        written = tr_part_parse(sound->tracks[i].notes, &parts[i], &cause) ||
                  blame(tune, i, source, &cause);
        if (parts[i].steps > steps) steps = parts[i].steps;
    }
    for (size_t i = 0; written && i < sound->track_count; i++)
        written =
            write_part(tune, i, &parts[i], steps, draft, &cause) || blame(tune, i, source, &cause);
    for (size_t i = 0; i < sound->track_count; i++) free(parts[i].chords.items);
    *seconds = time_of(sound, steps);
    return written;
}
