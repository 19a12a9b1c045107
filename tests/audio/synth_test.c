#include "audio/booth.h"

#include <stdio.h>

// Starts the sound with these keys, which can use the instrument `organ`.
static booth playing(const char *keys) {
    char yaml[1024];
    snprintf(yaml, sizeof yaml,
             "instruments: {organ: [{sustain: 1, release: 0.005}]}\n"
             "sounds: {it: {vary: 0, volume: 0.25, %s}}",
             keys);
    booth self = booth_open(bank_of(yaml));
    tr_sound(self.world, "it", NULL);
    return self;
}

TEST(waves_have_their_harmonics_and_little_else) {
    const struct {
        const char *wave;
        double harmonics[3], folded; // the most at 900 Hz, where the 21st folds back to
    } cases[] = {
        {"sine", {1, 0, 0}, 1e-4},
        {"triangle", {8 / TR_PI / TR_PI, 0, 8 / TR_PI / TR_PI / 9}, 1e-4},
        {"square", {4 / TR_PI, 0, 4 / TR_PI / 3}, 1e-3},
        {"saw", {2 / TR_PI, 1 / TR_PI, 2 / TR_PI / 3}, 1e-3},
    };
    const double hertz = (TR_AUDIO_RATE - 900) / 21.0;
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        char keys[128];
        snprintf(keys, sizeof keys, "layers: [{wave: %s, pitch: %.3f, sustain: 1}]", cases[i].wave,
                 hertz);
        booth self = playing(keys);
        take(&self, 0.2);
        for (int n = 0; n < 3; n++) {
            const double expected = 0.25 * cases[i].harmonics[n];
            assert_level(&self, hertz * (n + 1), expected, 0.08 * expected + 1e-4);
        }
        assert_level(&self, 900, 0, 0.25 * cases[i].folded);
        assert_level(&self, 0, 0, 1e-4);
        booth_close(&self);
    }
}

TEST(a_tone_too_high_to_sample_is_silent) {
    booth self = playing("layers: [{pitch: 15000, ratio: 2}]");
    take(&self, 0.1);
    assert_near(peak(&self), 0, 1e-9);
    booth_close(&self);
}

TEST(filters_pass_their_own_side) {
    const char *const filters[] = {"low", "band", "high"};
    const double gains[][3] = {{1, 0.7, 0.01}, {0.14, 1, 0.12}, {0.01, 0.7, 1}};
    const double pitches[] = {100, 1000, 10000};
    for (int i = 0; i < 9; i++) {
        char keys[128];
        snprintf(keys, sizeof keys, "layers: [{pitch: %g, sustain: 1, filter: %s, cutoff: 1000}]",
                 pitches[i % 3], filters[i / 3]);
        booth self = playing(keys);
        take(&self, 0.1);
        assert_level(&self, pitches[i % 3], 0.25 * gains[i / 3][i % 3], 0.003);
        booth_close(&self);
    }
}

TEST(a_layer_waits_slides_sustains_and_ends) {
    booth self = playing("layers: [{pitch: 200, delay: 0.1, slide: 12, glide: 0.1, attack: 0.05, "
                         "decay: 0.45, sustain: 0.5, release: 0.09}]");
    take(&self, 0.1);
    assert_near(peak(&self), 0, 1e-9);
    take(&self, 0.4);
    assert_near(peak(&self), 0.25, 0.01);
    take(&self, 0.1);
    assert_level(&self, 400, 0.125, 0.002);
    take(&self, 0.1);
    assert_true(steepest(&self) < 0.126 * 2 * TR_PI * 400 / TR_AUDIO_RATE);
    take(&self, 0.1);
    assert_near(peak(&self), 0, 1e-9);
    assert_false(tr_bank_is_playing(self.bank));
    booth_close(&self);
}

TEST(repeats_step_and_fade) {
    booth self = playing("layers: [{pitch: 400, sustain: 1, decay: 0.19, release: 0.005, count: 3, "
                         "every: 0.2, step: 12, fade: 0.5}]");
    for (int i = 0; i < 3; i++) {
        take(&self, 0.2);
        assert_level(&self, 400 << i, 0.25 / (1 << i), 0.002);
    }
    booth_close(&self);
}

TEST(reverb_rings_on_and_dies_away) {
    booth self = playing("reverb: 0.5, layers: [{wave: noise, decay: 0.1}]");
    take(&self, 0.2), take(&self, 0.2);
    assert_true(peak(&self) > 0.001);
    take(&self, 2), take(&self, 0.1);
    assert_near(peak(&self), 0, 1e-5);
    booth_close(&self);
}

TEST(notes_sound_as_written) {
    booth self =
        playing("tempo: 150, tracks: [{instrument: organ, notes: A4 - . c5+Eb5|x? F#3! . .},"
                "{instrument: organ, transpose: 24, volume: 0.5, notes: A4 .}]");
    const double pitches[] = {440, 523.25, 622.25, 185, 1760};
    const double levels[][5] = {{1, 0, 0, 0, 0.5},       {1},
                                {0, 0, 0, 0, 0.5},       {0, 1, 1},
                                {0, 0.55, 0.55, 0, 0.5}, {0, 0, 0, 1.4},
                                {0, 0, 0, 0, 0.5},       {0}};
    for (size_t step = 0; step < TR_COUNT(levels); step++) {
        take(&self, 0.2);
        for (size_t i = 0; i < TR_COUNT(pitches); i++)
            assert_level(&self, pitches[i], 0.25 * levels[step][i], 0.002);
    }
    booth_close(&self);
}

TEST(a_loop_carries_its_last_tones_over_the_seam) {
    booth self = booth_open(
        bank_of("instruments: {echo: [{volume: 0.2, decay: 0.6, count: 2, every: 0.3, step: 12}]}\n"
                "sounds: {it: {tempo: 120, tracks: [{instrument: echo, notes: . A3}]}}"));
    tr_music(self.world, "it");
    take(&self, 1.5), take(&self, 1);
    assert_true(level_at(&self, 220).left > 0.01f && level_at(&self, 440).left > 0.01f);
    assert_true(steepest(&self) < 0.21 * 2 * TR_PI * 440 / TR_AUDIO_RATE + 0.001);
    TR_EACH (frame, self.tape)
        if (frame - self.tape.items >= TR_AUDIO_RATE / 2)
            assert_near(frame->left, frame[-TR_AUDIO_RATE / 2].left, 1e-6);
    booth_close(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_have_their_harmonics_and_little_else),
        cmocka_unit_test(a_tone_too_high_to_sample_is_silent),
        cmocka_unit_test(filters_pass_their_own_side),
        cmocka_unit_test(a_layer_waits_slides_sustains_and_ends),
        cmocka_unit_test(repeats_step_and_fade),
        cmocka_unit_test(reverb_rings_on_and_dies_away),
        cmocka_unit_test(notes_sound_as_written),
        cmocka_unit_test(a_loop_carries_its_last_tones_over_the_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
