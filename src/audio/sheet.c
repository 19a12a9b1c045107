#include "audio/sheet.h"

enum { MAX_LAYERS = 12 };

static const char *const waves[] = {"sine", "triangle", "square", "saw", "noise", NULL};
static const char *const filters[] = {"none", "low", "band", "high", NULL};

static bool check_layer(const void *values, tr_error *error) {
    const tr_layer *layer = values;
    if (layer->filter && layer->cutoff == 0)
        return tr_fail(error, "the filter has no 'cutoff'; add one, in hertz");
    if (!layer->filter && (layer->cutoff != 0 || layer->sweep != 0))
        return tr_fail(error, "'cutoff' and 'sweep' need a 'filter'; add one: low, band or high");
    if (layer->wave == TR_NOISE && (layer->pitch != 0 || layer->slide != 0))
        return tr_fail(error, "noise has no 'pitch' or 'slide'; shape it with a 'filter'");
    return layer->count == 1 || layer->every > 0 ||
           tr_fail(error, "'count' needs 'every'; add the seconds between repeats");
}

static const tr_field layer_fields[] = {
    TR_FIELD(tr_layer, wave, "its shape", .names = waves),
    TR_FIELD(tr_layer, volume, "its peak level", .max = 4, .fallback = "1"),
    TR_FIELD(tr_layer, pitch, "hertz, in place of the note's", .min = 20, .max = 20000),
    TR_FIELD(tr_layer, ratio, "multiplies the pitch", .min = 0.1, .max = 32, .fallback = "1"),
    TR_FIELD(tr_layer, slide, "semitones that the pitch moves", .min = -72, .max = 72),
    TR_FIELD(tr_layer, glide, "seconds that the slide and the sweep take", .max = 30),
    TR_FIELD(tr_layer, vibrato, "hertz, and semitones each way", .max = 100),
    TR_FIELD(tr_layer, attack, "seconds to rise", .min = 0.001, .max = 30, .fallback = "0.003"),
    TR_FIELD(tr_layer, decay, "seconds to fall", .min = 0.005, .max = 30, .fallback = "0.3"),
    TR_FIELD(tr_layer, sustain, "the share of its peak that is held", .max = 1),
    TR_FIELD(tr_layer, release, "seconds to end", .min = 0.005, .max = 30, .fallback = "0.1"),
    TR_FIELD(tr_layer, filter, "the frequencies that pass", .names = filters),
    TR_FIELD(tr_layer, cutoff, "the filter's hertz", .min = 20, .max = 20000),
    TR_FIELD(tr_layer, sweep, "semitones that the cutoff moves", .min = -72, .max = 72),
    TR_FIELD(tr_layer, resonance, "the filter's Q", .min = 0.5, .max = 30, .fallback = "0.7"),
    TR_FIELD(tr_layer, delay, "seconds before it starts", .max = 30),
    TR_FIELD(tr_layer, count, "times that it sounds", .min = 1, .max = 64, .fallback = "1"),
    TR_FIELD(tr_layer, every, "seconds between repeats", .min = 0.005, .max = 10),
    TR_FIELD(tr_layer, step, "semitones from one repeat to the next", .min = -12, .max = 12),
    TR_FIELD(tr_layer, fade, "the share of its level that each repeat loses", .max = 1),
    TR_FIELD(tr_layer, scatter, "semitones of random pitch, in uneven repeats", .max = 24),
};
static const tr_record layer_record = TR_RECORD(tr_layer, layer_fields, .check = check_layer);

const tr_field tr_instrument_field =
    TR_LIST(tr_instrument, layers, layer_count, "what each note plays", .record = &layer_record,
            .min_count = 1, .max_count = MAX_LAYERS);

static const tr_field track_fields[] = {
    TR_FIELD(tr_track_entry, instrument, "what plays it", .required = true),
    TR_FIELD(tr_track_entry, notes, "such as C4 - E4 .", .required = true),
    TR_FIELD(tr_track_entry, volume, "its level", .max = 4, .fallback = "1"),
    TR_FIELD(tr_track_entry, pan, "from left to right", .min = -1, .max = 1),
    TR_FIELD(tr_track_entry, transpose, "semitones up", .min = -48, .max = 48),
};
static const tr_record track_record = TR_RECORD(tr_track_entry, track_fields);

static bool check_sound(const void *values, tr_error *error) {
    const tr_sound_entry *sound = values;
    if (!!sound->layers + !!sound->tracks + !!sound->file != 1)
        return tr_fail(error, "a sound is made of 'layers', 'tracks' or a 'file'; give just one");
    return !sound->tracks == (sound->tempo == 0) ||
           tr_fail(error, "'tracks' and 'tempo' go together; give both or neither");
}

static const tr_field sound_fields[] = {
    TR_LIST(tr_sound_entry, layers, layer_count, "heard together", .record = &layer_record,
            .min_count = 1, .max_count = MAX_LAYERS),
    TR_LIST(tr_sound_entry, tracks, track_count, "heard together", .record = &track_record,
            .min_count = 1, .max_count = TR_MAX_TRACKS),
    TR_FIELD(tr_sound_entry, file, "a WAV or Ogg Vorbis file in the content folder"),
    TR_FIELD(tr_sound_entry, tempo, "beats a minute", .min = 20, .max = 400),
    TR_FIELD(tr_sound_entry, steps, "to a beat", .min = 1, .max = 8, .fallback = "2"),
    TR_FIELD(tr_sound_entry, swing, "the share of a step by which every other is late", .max = 0.5),
    TR_FIELD(tr_sound_entry, volume, "its level", .max = 4, .fallback = "1"),
    TR_FIELD(tr_sound_entry, reverb, "how much of it rings in the room", .max = 1),
    TR_FIELD(tr_sound_entry, vary, "semitones of random pitch", .max = 12, .fallback = "0.5"),
};
const tr_record tr_sound_entry_record =
    TR_RECORD(tr_sound_entry, sound_fields, .check = check_sound);
