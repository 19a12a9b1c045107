#include "audio/booth.h"
#include "support/scratch.h"

#include <stdio.h>

TEST(later_files_replace_earlier_ones_or_change_nothing) {
    tr_bank *bank = bank_of("instruments: {a: [{}]}\nsounds: {one: {layers: [{}], volume: 0.5}}");
    tr_error error;
    assert_false(tr_bank_add(bank, "b", "sounds: {one: {layers: [{}]}, two: {}}", &error));
    assert_near(tr_bank_find(bank, "one")->volume, 0.5, 0);
    assert_null(tr_bank_find(bank, "two"));
    assert_true(tr_bank_add(
        bank, "c", "sounds: {One: {tempo: 60, tracks: [{instrument: A, notes: C4 x}]}}", &error));
    assert_int_equal(tr_bank_find(bank, "one")->score.count, 2);
    tr_bank_release(bank);
}

static void assert_refused(const char *yaml, const char *message) {
    tr_bank *bank = bank_of("instruments: {organ: [{count: 64, every: 1}]}");
    tr_error error;
    assert_false(tr_bank_add(bank, "f", yaml, &error));
    assert_contains(error.text, message);
    tr_bank_release(bank);
}

#define TUNE "sounds:\n a:\n  tempo: 90\n  tracks:\n  - instrument: organ\n    notes: "

TEST(faults_name_their_line_and_cause) {
    const char *const cases[][2] = {
        {"\nhit: {layers: [{}]}", "f:2: unknown key 'hit'"},
        {"sounds: [a]", "f:1: 'sounds' is not a map"},
        {"instruments:\n a: {wave: saw}", "f:2: 'a' cannot be a map"},
        {"sounds:\n a: {volume: 1}", "f:2: a sound is made of"},
        {"sounds:\n a: {tempo: 90, layers: [{}]}", "f:2: 'tracks' and 'tempo' go together"},
        {"sounds:\n a: {file: a.wav}", "f:2: there is no folder"},
        {"sounds:\n a:\n  layers:\n  - {wave: sin}", "f:4: 'wave' cannot be 'sin'; did you mean"},
        {"sounds:\n a: {layers: [{filter: low}]}", "f:2: the filter has no 'cutoff'"},
        {"sounds:\n a: {layers: [{sweep: 3}]}", "need a 'filter'"},
        {"sounds:\n a: {layers: [{wave: noise, pitch: 90}]}", "noise has no 'pitch'"},
        {"sounds:\n a: {layers: [{count: 2}]}", "'count' needs 'every'"},
        {"sounds:\n a123456789b123456789c123456789d123456789e1234567: {}", "longer than 47 bytes"},
        {"sounds:\n a: {tempo: 90, tracks: [{instrument: orgen, notes: x}]}",
         "f:2: unknown instrument 'orgen'; did you mean 'organ'?"},
        {TUNE "C4 D4 | H4 .", "f:6: 'H4' in bar 2 is not a note"},
        {TUNE "C4+", "is not a note"},
        {TUNE "C4+C4+C4+C4+C4+C4+C4", "is not a note"},
        {TUNE "C4 . -", "f:6: a '-' in bar 1 has no note to hold"},
        {TUNE "x x | x x x", "f:6: bar 2 has 3 steps, and the first has 2"},
        {TUNE "'|'", "f:6: there are no notes"},
        {TUNE "x x\n  - {instrument: organ, notes: x x x}", "f:6: the track's 2 steps do not"},
    };
    for (size_t i = 0; i < TR_COUNT(cases); i++) assert_refused(cases[i][0], cases[i][1]);
}

TEST(tunes_past_the_limits_are_refused) {
    char yaml[10000] = TUNE;
    char *end = yaml + strlen(yaml);
    for (int i = 0; i < 2000; i++) end = stpcpy(end, "x ");
    assert_refused(yaml, "f:6: the file has more than 100000 tones");
    for (int i = 0; i < 2100; i++) end = stpcpy(end, ". ");
    assert_refused(yaml, "f:6: the track has more than 4096 steps");
}

// Has sox write the file `clip`: a 440 Hz sine at a quarter of full scale.
static void encode(const scratch *folder, const char *format, double seconds) {
    char command[512];
    snprintf(command, sizeof command, "sox -V1 -R -n %s '%s' synth %g sine 440 0 25 vol 0.25",
             format, scratch_path(folder, "clip").path, seconds);
    assert_int_equal(system(command), 0);
}

// Returns a bank in which `it` plays that file, or NULL.
static tr_bank *load_clip(const scratch *folder, const char *name, tr_error *error) {
    char yaml[128];
    snprintf(yaml, sizeof yaml, "sounds:\n  it: {vary: 0, file: %s}", name);
    scratch_write(folder, "sounds.yaml", yaml);
    tr_content *content = tr_content_open(folder->path, error);
    tr_bank *bank = tr_bank_create(tr_read_wav);
    const bool loaded = tr_bank_load(bank, content, "sounds.yaml", error);
    tr_content_close(content);
    if (loaded) return bank;
    tr_bank_release(bank);
    return NULL;
}

TEST(files_play_at_their_pitch_in_any_usual_format) {
    const char *const formats[] = {
        "-t wav -r 8000 -c 1 -b 8",   "-t wav -r 44100 -c 2 -b 16",
        "-t wav -r 96000 -c 6 -b 24", "-t wav -r 192000 -c 1 -b 32 -e float",
        "-t wav -r 22050 -c 2 -b 32", "-t wav -r 16000 -c 1 -e u-law",
        "-t ogg -r 22050 -c 1",       "-t ogg -r 44100 -c 2",
    };
    const scratch folder = scratch_create();
    for (size_t i = 0; i < TR_COUNT(formats); i++) {
        encode(&folder, formats[i], 1.2);
        tr_error error;
        tr_bank *bank = load_clip(&folder, "clip", &error);
        if (!bank) fail_msg("%s", error.text);
        assert_null(tr_bank_find(bank, "it")->clip->samples);
        booth self = booth_open(bank);
        tr_sound(self.world, "it", NULL);
        take(&self, 1.1);
        assert_level(&self, 440, 0.25, 0.015);
        assert_near(level_at(&self, 440).right, 0.25, 0.015);
        assert_true(steepest(&self) < 0.03);
        take(&self, 0.2);
        assert_true(steepest(&self) < 0.03);
        assert_false(tr_bank_is_playing(bank));
        booth_close(&self);
    }
    scratch_remove(&folder);
}

TEST(a_file_loops_with_no_seam) {
    const scratch folder = scratch_create();
    encode(&folder, "-t wav -r 48000 -c 1 -b 16", 0.1);
    booth self = booth_open(load_clip(&folder, "clip", &(tr_error){""}));
    tr_music(self.world, "it");
    take(&self, 1), take(&self, 0.5);
    assert_level(&self, 440, 0.25, 0.001);
    assert_true(steepest(&self) < 0.015);
    booth_close(&self);
    scratch_remove(&folder);
}

static void assert_clip_refused(const scratch *folder, const char *name, const char *message) {
    tr_error error;
    assert_null(load_clip(folder, name, &error));
    assert_contains(error.text, "sounds.yaml:2: the sound ");
    assert_contains(error.text, message);
}

static void cut_clip(const scratch *folder, size_t size) {
    tr_file file;
    assert_true(tr_file_read(scratch_path(folder, "clip").path, SIZE_MAX, &file, &(tr_error){""}));
    scratch_write_bytes(folder, "clip", file.bytes, size);
    free(file.bytes);
}

TEST(damage_anywhere_in_an_ogg_file_is_refused) {
    const scratch folder = scratch_create();
    encode(&folder, "-t ogg -r 44100 -c 2", 3);
    tr_file file;
    assert_true(tr_file_read(scratch_path(&folder, "clip").path, SIZE_MAX, &file, &(tr_error){""}));
    for (size_t at = 4; at < file.size; at += 1 + at / 16) {
        file.bytes[at] ^= 0x40;
        scratch_write_bytes(&folder, "clip", file.bytes, file.size);
        assert_clip_refused(&folder, "clip", "damaged or cut short");
        file.bytes[at] ^= 0x40;
    }
    free(file.bytes);
    scratch_remove(&folder);
}

TEST(broken_files_are_refused_at_load) {
    const scratch folder = scratch_create();
    assert_clip_refused(&folder, "absent.wav", "cannot be read");
    assert_clip_refused(&folder, "..", "outside the content folder");
    assert_clip_refused(&folder, "sounds.yaml", "save it again as WAV or Ogg Vorbis");
    encode(&folder, "-t wav -r 4000 -c 1", 0.1);
    assert_clip_refused(&folder, "clip", "has a rate of 4000 Hz");
    encode(&folder, "-t wav -r 8000 -c 8", 0.1);
    assert_clip_refused(&folder, "clip", "has 8 channels");
    const char *const formats[] = {"-t wav -r 44100 -c 1", "-t ogg -r 44100 -c 1"};
    for (size_t i = 0; i < TR_COUNT(formats); i++) {
        encode(&folder, formats[i], 1);
        for (size_t size = 2187; size > 0; size /= 3) {
            cut_clip(&folder, size - 1);
            assert_clip_refused(&folder, "clip", "save it again");
        }
    }
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_files_replace_earlier_ones_or_change_nothing),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(tunes_past_the_limits_are_refused),
        cmocka_unit_test(files_play_at_their_pitch_in_any_usual_format),
        cmocka_unit_test(a_file_loops_with_no_seam),
        cmocka_unit_test(damage_anywhere_in_an_ogg_file_is_refused),
        cmocka_unit_test(broken_files_are_refused_at_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
