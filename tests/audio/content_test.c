// Measures the sounds that ship.
#include "audio/booth.h"
#include "audio/synth.h"

#include <stdio.h>

// Each file is laid over the engine's and the common one, as in its game.
static const char *const folders[] = {"disks", "fruit", "river", "launcher", "rpg", "rpg/hours"};

static tr_bank *shipped(const char *folder) {
    char own[64];
    snprintf(own, sizeof own, "content/%s/sounds.yaml", folder);
    const char *const files[] = {"src/app/sounds.yaml", "content/common/sounds.yaml", own};
    tr_error error;
    tr_content *content = tr_content_open(TEST_SOURCE_DIR, &error);
    tr_bank *bank = tr_bank_create(tr_read_wav);
    for (size_t i = 0; i < TR_COUNT(files); i++)
        if (!tr_bank_load(bank, content, files[i], &error)) fail_msg("%s", error.text);
    tr_content_close(content);
    return bank;
}

static float seconds_of(const tr_score *score) { return (float)score->length * TR_BLOCK_SECONDS; }

static void assert_healthy(const booth *self, const char *name, double loudest) {
    double sum = 0;
    TR_EACH (frame, self->tape) sum += frame->left;
    if (peak(self) < 0.04 || peak(self) > loudest || fabs(sum / self->tape.count) > 0.001)
        fail_msg("%s peaks at %g, about a mean of %g", name, peak(self), sum / self->tape.count);
}

static void assert_no_note_is_lost(const tr_score *score, const char *name) {
    const tr_synth_tone *const end = score->tones + score->count;
    for (const tr_synth_tone *tone = score->tones; tone < end; tone++) {
        int sounding = 0;
        for (const tr_synth_tone *other = score->tones; other < end; other++) {
            const uint32_t age = (tone->start + score->length - other->start) % score->length;
            sounding += (float)age * TR_BLOCK_SECONDS < other->seconds;
        }
        if (sounding >= TR_MAX_OSCILLATORS) fail_msg("%s has %d tones at once", name, sounding);
    }
}

static const float shortest_loop = 10; // seconds

TEST(effects_are_audible_and_leave_headroom) {
    for (size_t i = 0; i < TR_COUNT(folders); i++) {
        booth self = booth_open(shipped(folders[i]));
        TR_EACH (name, tr_bank_names(self.bank)->texts) {
            if (seconds_of(&tr_bank_find(self.bank, *name)->score) >= shortest_loop) continue;
            tr_sound(self.world, *name, NULL);
            take(&self, 2);
            assert_healthy(&self, *name, 0.55);
        }
        booth_close(&self);
    }
}

static void assert_loop_is_healthy(const char *folder, const char *name, float least_seconds) {
    booth self = booth_open(shipped(folder));
    const tr_score *score = &tr_bank_find(self.bank, name)->score;
    if (seconds_of(score) < least_seconds) fail_msg("%s lasts %g s", name, seconds_of(score));
    assert_no_note_is_lost(score, name);
    tr_music(self.world, name);
    take(&self, 8);
    assert_healthy(&self, name, 0.25);
    booth_close(&self);
}

TEST(loops_are_long_and_quiet_and_lose_no_notes) {
    for (size_t i = 0; i < 4; i++) assert_loop_is_healthy(folders[i], folders[i], 30);
    assert_loop_is_healthy("disks", "meadow", 15);
    assert_loop_is_healthy("river", "stream", 15);
    static const char *const starter[] = {"village", "dungeon"};
    for (size_t i = 0; i < TR_COUNT(starter); i++) assert_loop_is_healthy("rpg", starter[i], 25);
    static const char *const tunes[] = {"road",  "dialbrook", "meadow", "marsh",  "pass",
                                        "vault", "cistern",   "works",  "warden", "finale"};
    for (size_t i = 0; i < TR_COUNT(tunes); i++) assert_loop_is_healthy("rpg/hours", tunes[i], 25);
    static const char *const airs[] = {"breeze", "cicadas", "frogs", "gale", "drips", "ticking"};
    for (size_t i = 0; i < TR_COUNT(airs); i++)
        assert_loop_is_healthy("rpg/hours", airs[i], shortest_loop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_are_audible_and_leave_headroom),
        cmocka_unit_test(loops_are_long_and_quiet_and_lose_no_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
