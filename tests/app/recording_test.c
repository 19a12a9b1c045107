#include "app/loop.h"
#include "app/toy.h"
#include "support/player.h"
#include "support/scratch.h"

#include <string.h>

// Plays at random, records it, and returns the last hash.
static uint64_t record(const char *path, uint64_t seed) {
    static const char *const lines[] = {"key n",     "key b",   "key r",      "key escape",
                                        "keydown h", "keyup h", "press slow", "down",
                                        "up",        "wheel 1", "tick 7",     "down middle"};
    player *game = player_open(&toy_def, "--record %s --size 700x500 --lang zh", path);
    tr_random random = tr_random_seeded(seed);
    for (int i = 0; i < 40 && !game->session.director.quit; i++) {
        try_saying(game, lines[tr_random_index(&random, TR_COUNT(lines))]);
        say(game, "click %d 250", tr_random_int(&random, 0, 699));
    }
    const uint64_t hash = tr_director_hash(&game->session.director);
    player_close(game);
    return hash;
}

static bool replay(const char *path, uint64_t *hash, tr_error *error) {
    tr_recording recording;
    bool sound = tr_recording_read(&recording, path, error);
    if (sound) {
        const tr_request request = {&(tr_program){.command = "test"}, .verb = TR_VERB_REPLAY,
                                    &toy_def, .width = 1920, .height = 1080};
        tr_session session;
        assert_int_equal(tr_session_open(&session, &request, &recording, error), TR_DONE);
        sound = tr_replay(&session, &recording, path, error);
        *hash = tr_director_hash(&session.director);
        assert_true(tr_session_close(&session, error));
    }
    tr_recording_free(&recording);
    return sound;
}

TEST(random_play_replays_to_the_same_hash_in_another_window_and_language) {
    const scratch folder = scratch_create(), file = scratch_path(&folder, "录像.jsonl");
    for (uint64_t seed = 0; seed < 30; seed++) {
        const uint64_t recorded = record(file.path, seed);
        uint64_t replayed = 0;
        tr_error error = {""};
        replay(file.path, &replayed, &error);
        assert_string_equal(error.text, "");
        assert_int_equal(replayed, recorded);
    }
    scratch_remove(&folder);
}

TEST(a_recording_cut_anywhere_is_refused) {
    const scratch folder = scratch_create(), file = scratch_path(&folder, "whole");
    const scratch cut = scratch_path(&folder, "cut");
    record(file.path, 1);
    tr_file whole;
    tr_error error;
    assert_true(tr_file_read(file.path, 1 << 20, &whole, &error));
    const size_t first_line = strcspn(whole.bytes, "\n");
    for (size_t size = 0; size < whole.size - 1;
         size += size < 600 || size > whole.size - 120 ? 1 : 97) {
        scratch_write_bytes(&folder, "cut", whole.bytes, size);
        uint64_t hash = 0;
        assert_false(replay(cut.path, &hash, &error));
        assert_contains(error.text, size < first_line ? "cut short" : "truncated");
    }
    free(whole.bytes);
    scratch_remove(&folder);
}

#define START(version, release, content)                                              \
    "{\"troupe_recording\":" version ",\"release\":\"" release "\",\"game\":\"Toy\"," \
    "\"content\":\"" content "\",\"seed\":\"1\",\"options\":{\"gone\":\"1\"}}\r\n\r\n"
#define SOUND_START START("1", "0.0.1", "0")

TEST(each_fault_is_named_with_its_line) {
    const char *const cases[][2] = {
        {"\x89PNG", ":1: is not a recording"},
        {START("2", "9.0", "0") "{\"end\":0}", ":1: is in format 2"},
        {START("1", "0.0.1", "xyz") "{\"end\":0}", ":1: the recording's first line is damaged"},
        {SOUND_START "[2,\"00\"]\n{\"end\":1}", ":3: tick 1 is damaged or missing"},
        {SOUND_START "[1,\"00\",[\"keydown\",\"meta\"]]\n{\"end\":1}", ":3: tick 1 is damaged"},
        {SOUND_START "[1,\"00\",[\"move\",[0,0,0],[0,0,9],1]]\n{\"end\":1}",
         ":3: tick 1 is damaged"},
        {SOUND_START "{\"end\":0}\n" SOUND_START, ":4: there is more after"},
        {"\xef\xbb\xbf" SOUND_START "[1,\"00\"]\n{\"end\":1}",
         "diverges at tick 1; the likely cause is that it is from another release, 0.0.1"},
    };
    const scratch folder = scratch_create(), file = scratch_path(&folder, "bad");
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        scratch_write(&folder, "bad", cases[i][0]);
        uint64_t hash = 0;
        tr_error error;
        assert_false(replay(file.path, &hash, &error));
        assert_contains(error.text, cases[i][1]);
    }
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_replays_to_the_same_hash_in_another_window_and_language),
        cmocka_unit_test(a_recording_cut_anywhere_is_refused),
        cmocka_unit_test(each_fault_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
