// Measures the sounds that ship.
#include "audio/booth.h"
#include "audio/synth.h"

static tr_bank *shipped(void) {
    static const char *const files[] = {
        "src/app/sounds.yaml",       "content/common/sounds.yaml", "content/disks/sounds.yaml",
        "content/fruit/sounds.yaml", "content/river/sounds.yaml",  "content/launcher/sounds.yaml",
    };
    tr_error error;
    tr_content *content = tr_content_open(TEST_SOURCE_DIR, &error);
    tr_bank *bank = tr_bank_create(tr_read_wav);
    for (size_t i = 0; i < TR_COUNT(files); i++)
        if (!tr_bank_load(bank, content, files[i], &error)) fail_msg("%s", error.text);
    tr_content_close(content);
    return bank;
}

static void assert_healthy(const booth *self, const char *name, double loudest) {
    double sum = 0;
    TR_EACH (frame, self->tape) sum += frame->left;
    if (peak(self) < 0.04 || peak(self) > loudest || fabs(sum / self->tape.count) > 0.001)
        fail_msg("%s peaks at %g, about a mean of %g", name, peak(self), sum / self->tape.count);
}

TEST(effects_are_audible_and_leave_headroom) {
    static const char *const names[] = {
        "ui_hover", "ui_press", "ui_denied", "count",  "go",   "pass",  "win",   "lose",  "best",
        "star",     "shot",     "hit",       "launch", "land", "knock", "throw", "catch", "slice",
        "swish",    "splat",    "combo",     "bomb",   "tick", "bell",  "hop",   "step",  "board",
        "row",      "dock",     "splash",    "refuse", "hint", "undo",  "devil",
    };
    booth self = booth_open(shipped());
    for (size_t i = 0; i < TR_COUNT(names); i++) {
        tr_sound(self.world, names[i], NULL);
        take(&self, 3);
        assert_healthy(&self, names[i], 0.55);
    }
    booth_close(&self);
}

TEST(loops_are_long_and_quiet_and_lose_no_notes) {
    static const char *const names[] = {"disks", "fruit", "river", "launcher", "meadow", "stream"};
    for (size_t i = 0; i < TR_COUNT(names); i++) {
        booth self = booth_open(shipped());
        const tr_score *score = &tr_bank_find(self.bank, names[i])->score;
        assert_true((float)score->length * TR_BLOCK_SECONDS >= (i < 4 ? 30 : 15));
        for (const tr_synth_tone *tone = score->tones; tone < score->tones + score->count; tone++) {
            int sounding = 0;
            for (const tr_synth_tone *other = score->tones; other < score->tones + score->count;
                 other++) {
                const uint32_t age = (tone->start + score->length - other->start) % score->length;
                sounding += (float)age * TR_BLOCK_SECONDS < other->seconds;
            }
            assert_true(sounding < TR_MAX_OSCILLATORS);
        }
        tr_music(self.world, names[i]);
        take(&self, 8);
        assert_healthy(&self, names[i], 0.25);
        booth_close(&self);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_are_audible_and_leave_headroom),
        cmocka_unit_test(loops_are_long_and_quiet_and_lose_no_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
