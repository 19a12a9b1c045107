#include "audio/booth.h"
#include "audio/limiter.h"
#include "support/world.h"

#include <stdio.h>
#include <troupe/random.h>
#include <unistd.h>

static const char tones[] =
    "sounds:\n"
    "  low: {vary: 0, volume: 0.2, layers: [{pitch: 100, sustain: 1, decay: 9}]}\n"
    "  mid: {vary: 0, volume: 0.2, layers: [{pitch: 300, sustain: 1, decay: 9}]}\n"
    "  faint: {vary: 0, volume: 0.001, layers: [{pitch: 500, sustain: 1, decay: 9}]}\n"
    "  loose: {vary: 1, volume: 0.2, layers: [{pitch: 3000, sustain: 1, decay: 0.05}]}\n"
    "  loud: {volume: 4, reverb: 1, layers: [{wave: square, decay: 0.1}, {wave: noise}]}\n";

#define LOW_SLOPE (0.2 * 2 * TR_PI * 100 / TR_AUDIO_RATE)

WORLD_TEST(cues_leave_the_simulation_alone) {
    tr_world *silent = tr_world_create(NULL);
    tr_music(world, "tune");
    const size_t allocations = allocation_count();
    for (int i = 0; i < 1000; i++) tr_sound(world, i % 2 ? "a" : "b", NULL);
    tr_ambience(world, "wind");
    assert_int_equal(allocation_count(), allocations);
    plain_node(world), plain_node(silent);
    run_ticks(world, 3), run_ticks(silent, 3);
    assert_true(tr_world_hash(world) == tr_world_hash(silent));
    int kept = 0;
    for (tr_cue cue; tr_cue_take(world, &cue);) kept++;
    assert_int_equal(kept, TR_MAX_CUES);
    tr_world_destroy(silent);
}

TEST(an_effect_starts_at_once_with_its_pitch_and_volume) {
    booth self = booth_open(bank_of(tones));
    take(&self, 0.1);
    assert_near(peak(&self), 0, 1e-9);
    tr_sound(self.world, "MID", &(tr_sound_def){.pitch = 2, .volume = 0.5f});
    take(&self, 0.2);
    assert_true(fabsf(self.tape.items[100].left) > 0.001f);
    assert_level(&self, 600, 0.1, 0.001);
    booth_close(&self);
}

TEST(panning_follows_the_screen_with_constant_power) {
    const tr_vec3 places[] = {{-50, 0, 0}, {-5, 0, 0}, {0, 3, 0},
                              {5, 0, -10}, {5, 0, 0},  {1, 0, 20}};
    float last = 0;
    for (size_t i = 0; i < TR_COUNT(places); i++) {
        booth self = booth_open(bank_of(tones));
        tr_sound(self.world, "mid", &(tr_sound_def){.position = places[i]});
        take(&self, 0.1);
        const tr_stereo level = level_at(&self, 300);
        assert_near(hypotf(level.left, level.right), 0.2 * sqrt(2), 0.002);
        assert_true(level.right > last && (level.left > level.right) == (places[i].x < 0));
        last = level.right;
        booth_close(&self);
    }
}

TEST(each_play_has_a_slightly_different_pitch) {
    booth self = booth_open(bank_of(tones));
    int fewest = 1000, most = 0;
    for (int play = 0; play < 20; play++) {
        tr_sound_player_play(self.player, "loose");
        take(&self, 0.2);
        int cycles = 0; // in 50 ms
        for (int i = 100; i < 2500; i++)
            cycles += self.tape.items[i].left < 0 && self.tape.items[i + 1].left >= 0;
        if (cycles < fewest) fewest = cycles;
        if (cycles > most) most = cycles;
    }
    assert_in_range(fewest, 141, 147);
    assert_in_range(most, 153, 160);
    booth_close(&self);
}

TEST(volumes_are_separate_and_change_without_clicks) {
    booth self = booth_open(bank_of(tones));
    tr_music(self.world, "low");
    tr_sound(self.world, "mid", NULL);
    take(&self, 1);
    tr_sound_player_set_volumes(self.player, (tr_volumes){100, 50, 0});
    take(&self, 0.1), take(&self, 0.2);
    assert_level(&self, 100, 0.05, 0.001);
    assert_level(&self, 300, 0, 0.0001);
    tr_sound_player_set_volumes(self.player, (tr_volumes){100, 100, 0});
    take(&self, 0.1);
    assert_true(steepest(&self) < 1.1 * LOW_SLOPE);
    tr_sound_player_set_volumes(self.player, (tr_volumes){0, 100, 100});
    take(&self, 0.1), take(&self, 0.1);
    assert_near(peak(&self), 0, 1e-9);
    booth_close(&self);
}

TEST(the_shown_world_decides_the_loops) {
    booth self = booth_open(bank_of(tones));
    tr_world *first = self.world, *second = tr_world_create(NULL);
    tr_music(first, "low"), tr_music(second, "mid");
    tr_ambience(first, "faint"), tr_ambience(second, "faint");
    take(&self, 1);
    self.world = second;
    take(&self, 0.4), take(&self, 0.2);
    assert_level(&self, 100, 0.2 * sqrt(0.5), 0.005);
    assert_level(&self, 300, 0.2 * sqrt(0.5), 0.005);
    assert_level(&self, 500, 0.001, 0.00005);
    self.world = first;
    take(&self, 1), take(&self, 0.2);
    assert_level(&self, 100, 0.2, 0.001);
    assert_level(&self, 300, 0, 0.0001);
    tr_music(first, NULL), tr_ambience(first, NULL);
    take(&self, 1.1);
    assert_true(steepest(&self) < 1.1 * LOW_SLOPE);
    take(&self, 0.1);
    assert_near(peak(&self), 0, 1e-9);
    tr_world_destroy(second);
    booth_close(&self);
}

TEST(the_oldest_effect_gives_way_without_a_click) {
    booth self = booth_open(bank_of(tones));
    tr_sound(self.world, "low", NULL);
    for (int i = 1; i < TR_MAX_EFFECTS; i++)
        tr_sound(self.world, "faint", &(tr_sound_def){.volume = 0.01f});
    take(&self, 0.2);
    assert_level(&self, 100, 0.2, 0.001);
    tr_sound(self.world, "faint", NULL);
    take(&self, 0.1);
    assert_true(steepest(&self) < 1.5 * LOW_SLOPE);
    take(&self, 0.2);
    assert_level(&self, 100, 0, 0.0001);
    assert_level(&self, 500, 0.0012, 0.0003);
    booth_close(&self);
}

TEST(no_storm_of_sounds_clips_or_allocates) {
    booth self = booth_open(bank_of(tones));
    tr_random random = tr_random_seeded(5);
    tr_music(self.world, "low");
    take(&self, 4);
    const size_t allocations = allocation_count();
    double loudest = 0;
    for (int tick = 0; tick < 60; tick++) {
        tr_music(self.world, tick % 2 ? "low" : "loud");
        for (int count = tr_random_int(&random, -200, 200); count > 0; count--) {
            const float odd = count % 7 ? tr_random_float(&random, -9, 9) : NAN;
            tr_sound(self.world, "loud", &(tr_sound_def){{odd, 0, 0}, odd, odd});
            tr_sound_player_play(self.player, "loud");
        }
        take(&self, 1 / 60.0);
        TR_EACH (frame, self.tape) assert_true(isfinite(frame->left + frame->right));
        loudest = fmax(loudest, peak(&self));
    }
    assert_near(loudest, TR_CEILING, 1e-4);
    assert_int_equal(allocation_count(), allocations);
    tr_music(self.world, "low");
    take(&self, 4), take(&self, 0.2);
    assert_level(&self, 100, 0.2, 0.001);
    booth_close(&self);
}

TEST(a_dropped_bank_plays_out) {
    booth self = booth_open(bank_of(tones));
    tr_sound(self.world, "mid", NULL);
    take(&self, 0.1);
    tr_sound_player_set_bank(self.player, NULL);
    tr_bank_release(self.bank);
    self.bank = NULL;
    take(&self, 0.2);
    assert_level(&self, 300, 0.2, 0.001);
    booth_close(&self);
}

// ASan is the judge of the two threads: it stops the test if a bank is freed too soon, or never.
TEST(banks_come_and_go_while_a_device_plays) {
    setenv("SDL_AUDIODRIVER", "dummy", true);
    booth self = booth_open(bank_of(tones));
    tr_audio *device = tr_audio_open(tr_sound_player_mixer(self.player));
    assert_non_null(device);
    tr_music(self.world, "low");
    for (int i = 0; i < 300; i++) {
        tr_bank *bank = bank_of(tones);
        tr_sound_player_set_bank(self.player, bank);
        tr_bank_release(bank);
        tr_sound(self.world, "loose", NULL);
        tr_sound_player_hear(self.player, self.world, &self.view);
    }
    tr_audio_close(device);
    booth_close(&self);
}

TEST(only_unknown_names_are_reported_and_only_once) {
    FILE *log = tmpfile();
    const int kept = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    setenv("SDL_AUDIODRIVER", "alsa", true);
    setenv("AUDIODEV", "no_such_device", true);
    booth self = booth_open(bank_of(tones));
    const tr_audio *device = tr_audio_open(tr_sound_player_mixer(self.player));
    tr_music(self.world, "%s");
    tr_sound(self.world, "%s", NULL);
    take(&self, 0.1);
    dup2(kept, STDERR_FILENO);
    close(kept);

    char text[200] = "";
    rewind(log);
    assert_true(fread(text, 1, sizeof text - 1, log) > 0);
    assert_string_equal(text, "there is no sound '%s'; define it in a sounds.yaml\n");
    assert_null(device);
    fclose(log);
    booth_close(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cues_leave_the_simulation_alone),
        cmocka_unit_test(an_effect_starts_at_once_with_its_pitch_and_volume),
        cmocka_unit_test(panning_follows_the_screen_with_constant_power),
        cmocka_unit_test(each_play_has_a_slightly_different_pitch),
        cmocka_unit_test(volumes_are_separate_and_change_without_clicks),
        cmocka_unit_test(the_shown_world_decides_the_loops),
        cmocka_unit_test(the_oldest_effect_gives_way_without_a_click),
        cmocka_unit_test(no_storm_of_sounds_clips_or_allocates),
        cmocka_unit_test(a_dropped_bank_plays_out),
        cmocka_unit_test(banks_come_and_go_while_a_device_plays),
        cmocka_unit_test(only_unknown_names_are_reported_and_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
