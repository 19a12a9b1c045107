#include "app/loop.h"
#include "asset/atomic_file.h"
#include "support/player.h"
#include "support/scratch.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <troupe/troupe.h>
#include <unistd.h>

// A counter: U adds one, and F5 saves it in slot 0, padded to show that large saves work.
typedef struct counter {
    int count;
    bool backup;
    const tr_world *world;
} counter;

static void save_count(tr_world *world, int slot, int count, size_t padding) {
    char summary[32], *text = tr_allocate(padding + 32, 1);
    snprintf(summary, sizeof summary, "第 %d", count);
    memset(text + snprintf(text, 32, "%d\n\"", count), '.', padding);
    tr_save_write(world, slot, summary, text);
    free(text);
}

static void start(tr_world *world, void *state) { ((counter *)state)->world = world; }

static void tick(tr_world *world, void *state) {
    counter *self = state;
    const tr_loaded loaded = tr_save_loaded(world);
    if (loaded.text) *self = (counter){(int)strtol(loaded.text, NULL, 10), loaded.backup, world};
    self->count += tr_key_pressed(world, 'u');
    if (tr_key_pressed(world, TR_KEY_F5)) save_count(world, 0, self->count, 2 << 20);
}

static void declare(tr_ui *ui, const void *state) {
    const counter *self = state;

    if (tr_save_newest(self->world) >= 0)
        tr_ui_button(ui, "continue", &(tr_button_def){.text = "Continue"});
}

static void describe(tr_report *report, const void *state) {
    const counter *self = state;
    tr_report_int(report, "count", self->count);
    tr_report_bool(report, "backup", self->backup);
}

static const tr_game_def counter_def = {
    .title = "Counter",
    .name = "counter",
    .scene = {.state_size = sizeof(counter),
              .start = start,
              .tick = tick,
              .ui = declare,
              .describe = describe},
};

#define SLOT(name) "saves/counter/tale/slot-" name

static tr_world *world_of(const player *game) { return game->session.director.scenes[0].world; }
static const counter *counter_of(const player *game) {
    return game->session.director.scenes[0].state;
}

static player *open_in(const scratch *home) {
    player *game = player_open(&counter_def, "--home %s", home->path);
    tr_saves_group(world_of(game), "tale");
    return game;
}

static void save(player *game, int slot, int count) {
    save_count(world_of(game), slot, count, 500);
}

static void send(player *game, tr_input command) {
    TR_PUSH(game->session.seat.queue, command);
    tr_session_tick(&game->session);
}
static void load(player *game, int slot) {
    send(game, (tr_input){TR_INPUT_COMMAND, .command = "load", .amount = slot});
}

static void assert_continues(player *game, int count, bool backup) {
    send(game, (tr_input){TR_INPUT_COMMAND, .command = "continue"});
    assert_int_equal(counter_of(game)->count, count);
    assert_int_equal(counter_of(game)->backup, backup);
}

static void assert_told(player *game, const char *part) {
    char *texts = json_dumps(at(say(game, "state"), "ui"), 0);
    assert_contains(texts, part);
    free(texts);
}

static tr_file read_file(const scratch *home, const char *name) {
    tr_file file;
    tr_error error;
    if (!tr_file_read(scratch_path(home, name).path, 1 << 20, &file, &error))
        fail_msg("%s", error.text);
    return file;
}

static void assert_file_is(const scratch *home, const char *name, const char *text) {
    const tr_file file = read_file(home, name);
    assert_string_equal(file.bytes, text);
    free(file.bytes);
}

TEST(slots_outlast_the_run_and_continue_loads_the_newest_at_once) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    assert_int_equal(tr_save_newest(world_of(game)), -1);
    assert_continues(game, 0, false);
    save(game, 3, 30);
    save(game, 1, 10);
    player_close(game);

    game = open_in(&home);
    assert_int_equal(tr_save_newest(world_of(game)), 1);
    assert_string_equal(tr_save_in(world_of(game), 3).summary, "第 30");
    assert_false(tr_save_in(world_of(game), 2).exists);
    assert_continues(game, 10, false);
    assert_null(tr_save_loaded(world_of(game)).text);
    load(game, 3);
    load(game, 2);
    load(game, -1);
    load(game, TR_SAVE_SLOTS);
    assert_int_equal(counter_of(game)->count, 30);
    player_close(game);
    scratch_remove(&home);
}

TEST(with_no_folder_saves_are_in_memory_and_a_long_summary_is_cut_at_a_character) {
    player *game = player_open(&counter_def, "--seed 1");
    char summary[3 * 200 + 2] = "x";
    for (size_t i = 0; i < 200; i++) memcpy(summary + 1 + 3 * i, "档", 4);
    tr_save_write(world_of(game), 4, summary, "7");
    assert_int_equal(strlen(tr_save_in(world_of(game), 4).summary), 1 + 3 * 84);
    say(game, "press continue");
    assert_int_equal(counter_of(game)->count, 7);
    player_close(game);
}

TEST(groups_are_kept_apart_and_none_is_a_path) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    const char *const groups[] = {"", "..", "../../out", "a/b", "a", "A", "传说"};
    for (int i = 0; i < (int)TR_COUNT(groups); i++) {
        tr_saves_group(world_of(game), groups[i]);
        assert_int_equal(tr_save_newest(world_of(game)), -1);
        save(game, 0, i + 1);
        assert_continues(game, i + 1, false);
    }
    struct stat folder;
    assert_int_not_equal(stat(scratch_path(&home, "out").path, &folder), 0);
    assert_int_not_equal(stat(scratch_path(&home, "saves/slot-0.save").path, &folder), 0);
    assert_int_not_equal(stat(scratch_path(&home, "saves/counter/a/b").path, &folder), 0);
    player_close(game);
    scratch_remove(&home);
}

TEST(no_changed_byte_and_no_cut_passes_for_a_sound_save) {
    const tr_file whole = tr_save_encode(1, 12, "summary", "{\"gold\":120}");
    assert_int_equal(tr_save_decode(whole, 1).state, TR_SAVE_SOUND);
    for (size_t i = 0; i < whole.size; i++) {
        const char byte = whole.bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            whole.bytes[i] = (char)(byte ^ 1 << bit);
            assert_int_not_equal(tr_save_decode(whole, 1).state, TR_SAVE_SOUND);
        }
        whole.bytes[i] = 0;
        assert_int_equal(tr_save_decode((tr_file){.bytes = whole.bytes, .size = i}, 1).state,
                         TR_SAVE_DAMAGED);
        whole.bytes[i] = byte;
    }
    free(whole.bytes);
}

TEST(a_save_that_windows_has_copied_as_text_is_sound) {
    const tr_file whole = tr_save_encode(1, 7, "摘要", "{\n}");
    char copied[512] = "\xef\xbb\xbf";
    size_t size = strlen(copied);
    for (size_t i = 0; i <= whole.size; i++) {
        if (i == whole.size || whole.bytes[i] == '\n') copied[size++] = '\r';
        copied[size++] = (char)(i < whole.size ? whole.bytes[i] : '\n');
    }
    assert_int_equal(tr_save_decode((tr_file){.bytes = copied, .size = size}, 1).state,
                     TR_SAVE_SOUND);
    free(whole.bytes);
}

TEST(a_damaged_save_is_set_aside_and_the_previous_one_loads) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    save(game, 0, 1);
    save(game, 0, 2);
    scratch_write(&home, SLOT("0.save"), "first wreck");
    assert_continues(game, 1, true);
    assert_told(game, "set aside as slot-0.save.damaged");

    scratch_write(&home, SLOT("0.save"), "second wreck");
    save(game, 0, 3);
    assert_continues(game, 3, false);
    assert_file_is(&home, SLOT("0.save.damaged"), "first wreck");
    assert_file_is(&home, SLOT("0.save.damaged-2"), "second wreck");

    save(game, 1, 4);
    assert_int_equal(truncate(scratch_path(&home, SLOT("1.save")).path, 200), 0);
    assert_continues(game, 3, true);
    save(game, 1, 5);
    assert_int_equal(truncate(scratch_path(&home, SLOT("0.save")).path, 200), 0);
    assert_continues(game, 5, false);
    player_close(game);
    scratch_remove(&home);
}

TEST(a_newer_save_is_neither_loaded_nor_replaced) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    save(game, 0, 1);
    save(game, 0, 2);
    const char *future = "{\"troupe_save\":2}\nanything";
    scratch_write(&home, SLOT("0.save"), future);
    assert_continues(game, 0, false);
    assert_told(game, "newer release");
    save(game, 0, 3);
    assert_true(tr_save_in(world_of(game), 0).newer);
    assert_file_is(&home, SLOT("0.save"), future);

    tr_saves_version(world_of(game), 2);
    save(game, 1, 4);
    tr_saves_version(world_of(game), 1);
    save(game, 1, 5);
    assert_continues(game, 0, false);
    tr_saves_version(world_of(game), 2);
    assert_continues(game, 4, false);
    player_close(game);
    scratch_remove(&home);
}

TEST(a_full_disk_leaves_the_old_save_and_says_so) {
    const scratch home = scratch_create();
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    for (rlim_t limit = 0; limit < 2000; limit += 450) { // in either of the two files
        player *game = open_in(&home);
        save(game, 0, 5);
        assert_false(tr_save_failed(world_of(game)));
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, usual.rlim_max});
        save_count(world_of(game), 0, 6, 2000);
        setrlimit(RLIMIT_FSIZE, &usual);
        clearerr(stderr);
        assert_true(tr_save_failed(world_of(game)));
        assert_told(game, "slot-0.save could not be saved");
        assert_continues(game, 5, false);
        player_close(game);
    }
    scratch_remove(&home);
}

static player *open_with_thread(const scratch *home) {
    player *game = open_in(home);
    tr_scribe_use_thread(&game->session.profile.scribe);
    return game;
}

TEST(a_thread_writes_while_the_game_goes_on_and_a_load_or_the_end_waits_for_it) {
    const scratch home = scratch_create();
    player *game = open_with_thread(&home);
    save(game, 0, 1);
    assert_false(tr_save_failed(world_of(game)));
    const int lock = tr_folder_lock(scratch_path(&home, "saves/counter/tale").path);
    save(game, 0, 2);
    say(game, "tick 5");
    assert_true(tr_save_under_way(world_of(game)));
    assert_string_equal(tr_save_in(world_of(game), 0).summary, "第 1");
    tr_folder_unlock(lock);
    assert_continues(game, 2, false);
    assert_false(tr_save_under_way(world_of(game)));
    for (int count = 3; count <= 3 * TR_MOST_CHORES; count++) save(game, 0, count);
    tr_best_offer(world_of(game), "count", 7, TR_HIGHER_IS_BETTER);
    player_close(game);

    game = open_in(&home);
    assert_continues(game, 3 * TR_MOST_CHORES, false);
    assert_int_equal(tr_best_of(world_of(game), "count").value, 7);
    player_close(game);
    scratch_remove(&home);
}

TEST(a_call_of_exit_waits_for_the_thread) {
    const scratch home = scratch_create();
    fflush(NULL);
    const pid_t child = fork();
    player *game = child == 0 ? open_with_thread(&home) : NULL;
    for (int count = 1; game && count <= 3; count++) save(game, 0, count);
    if (game) exit(0);
    assert_int_equal(waitpid(child, NULL, 0), child);
    game = open_in(&home);
    assert_continues(game, 3, false);
    player_close(game);
    scratch_remove(&home);
}

TEST(a_failure_on_the_thread_reaches_the_player) {
    const scratch home = scratch_create();
    player *game = open_with_thread(&home);
    tr_folder_make(scratch_path(&home, SLOT("0.save.new/in-the-way")).path);
    save(game, 0, 1);
    assert_true(tr_save_failed(world_of(game)));
    assert_told(game, "slot-0.save could not be saved");
    tr_folder_make(scratch_path(&home, "records.json.new/in-the-way").path);
    tr_best_offer(world_of(game), "count", 7, TR_HIGHER_IS_BETTER);
    tr_scribe_wait(&game->session.profile.scribe);
    say(game, "tick 1");
    assert_told(game, "records.json could not be saved");
    player_close(game);
    scratch_remove(&home);
}

// Saves count after count, and reports each once it is saved.
static _Noreturn void save_for_ever(player *game, int count, int reports) {
    for (;;) {
        save_count(world_of(game), 0, ++count, 50000);
        if (write(reports, &count, sizeof count) < 0) _exit(1);
    }
}

TEST(a_thousand_kills_lose_no_save_that_was_finished) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    save(game, 0, 0);
    int cut_short = 0;
    for (int round = 0, count = 0; round < 1000; round++) {
        int reports[2];
        assert_int_equal(pipe(reports), 0);
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) save_for_ever(game, count, reports[1]);
        close(reports[1]);
        assert_int_equal(read(reports[0], &count, sizeof count), sizeof count);
        nanosleep(&(struct timespec){.tv_nsec = 5000L * round}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(reports[0], &count, sizeof count) > 0) continue;
        close(reports[0]);
        cut_short += access(scratch_path(&home, SLOT("0.save.new")).path, F_OK) == 0;
        load(game, 0);
        assert_in_range(counter_of(game)->count, count, count + 1);
        assert_false(counter_of(game)->backup);
        assert_null(game->session.profile.notice.key);
        count = counter_of(game)->count;
    }
    assert_true(cut_short > 0);
    player_close(game);
    scratch_remove(&home);
}

TEST(a_recording_holds_what_it_loaded_and_its_replay_writes_nothing) {
    const scratch home = scratch_create(), elsewhere = scratch_create();
    const scratch file = scratch_path(&home, "run.rec");
    player *game = player_open(&counter_def, "--home %s --record %s", home.path, file.path);
    save_count(world_of(game), 2, 41, 2 << 20);
    say(game, "press continue");
    say(game, "key u");
    say(game, "key f5");
    say(game, "key u");
    load(game, 0);
    assert_int_equal(counter_of(game)->count, 42);
    player_close(game);

    char *arguments[] = {"counter", "replay", (char *)file.path, "--home", (char *)elsewhere.path};
    assert_int_equal(tr_main((int)TR_COUNT(arguments), arguments, &counter_def), 0);
    assert_int_not_equal(access(scratch_path(&elsewhere, "saves").path, F_OK), 0);
    scratch_remove(&home);
    scratch_remove(&elsewhere);
}

TEST(another_playthrough_moves_to_a_spare_slot_and_the_oldest_gives_way) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    const int spare = TR_SAVE_SLOTS - 2;
    const char *const texts[] = {"1", "11", "2", "22", "3", "4"}; // the first digit tells whose
    for (size_t i = 0; i < TR_COUNT(texts); i++)
        tr_save_write_keeping(world_of(game), 0, texts[i], texts[i],
                              (tr_keeping){spare, (char[]){texts[i][0], 0}});
    assert_string_equal(tr_save_in(world_of(game), spare).summary, "3");
    load(game, spare + 1);
    assert_int_equal(counter_of(game)->count, 22);
    assert_continues(game, 4, false);
    player_close(game);
    scratch_remove(&home);
}

static const char *sevens_go_elsewhere(const void *game_data, const char *text) {
    (void)game_data;
    return *text == '7' ? "sevens" : NULL;
}

TEST(an_import_is_checked_becomes_the_newest_and_replaces_nothing) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    tr_shelf *shelf = &game->session.profile.saves;
    save(game, TR_SAVE_SLOTS - 1, 5);
    save(game, 0, 6);
    const tr_file sound = tr_save_encode(1, 1, "", "7"), newer = tr_save_encode(2, 1, "", "8");
    assert_int_equal(tr_shelf_import(shelf, newer, "counter", NULL), TR_IMPORT_NEWER);
    newer.bytes[newer.size - 1] = '9';
    assert_int_equal(tr_shelf_import(shelf, newer, "counter", NULL), TR_IMPORT_DAMAGED);
    assert_continues(game, 6, false);
    for (int slot = TR_SAVE_SLOTS - 2; slot > 0; slot--)
        assert_int_equal(tr_shelf_import(shelf, sound, "counter", NULL), slot);
    assert_int_equal(tr_shelf_import(shelf, sound, "counter", NULL), TR_IMPORT_NO_SLOT);
    assert_continues(game, 7, false);
    load(game, TR_SAVE_SLOTS - 1);
    assert_int_equal(counter_of(game)->count, 5);

    tr_saves_sorter(world_of(game), sevens_go_elsewhere);
    const tr_file foreign = tr_save_encode(1, 1, "", "8");
    assert_int_equal(tr_shelf_import(shelf, foreign, "counter", NULL), TR_IMPORT_FOREIGN);
    assert_int_equal(tr_shelf_import(shelf, sound, "counter", NULL), TR_SAVE_SLOTS - 1);
    assert_int_equal(access(scratch_path(&home, "saves/counter/sevens/slot-31.save").path, F_OK),
                     0);
    load(game, 0);
    assert_int_equal(counter_of(game)->count, 6);
    free(foreign.bytes);
    free(sound.bytes);
    free(newer.bytes);
    player_close(game);
    scratch_remove(&home);
}

TEST(a_read_only_folder_keeps_its_save_and_says_so) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    save(game, 0, 5);
    scratch_protect(&home);
    save(game, 0, 6);
    assert_true(tr_save_failed(world_of(game)));
    assert_told(game, "slot-0.save could not be saved. Is the disk full, or its folder read-only?");
    assert_continues(game, 5, false);
    scratch_unprotect(&home);
    save(game, 0, 7);
    assert_continues(game, 7, false);
    player_close(game);
    scratch_remove(&home);
}

TEST(two_copies_at_once_keep_each_others_saves_and_say_so) {
    const scratch home = scratch_create();
    player *one = open_in(&home), *two = open_in(&home);
    save(one, 0, 1);
    load(two, 0);
    save(two, 0, 2);
    assert_null(two->session.profile.notice.key);

    save(one, 0, 11);
    assert_told(one, "Another copy of the game saved here. Its save is now slot-0.other.save.");
    save(one, 0, 12);
    save(one, 0, 13);
    const tr_file other = read_file(&home, SLOT("0.other.save"));
    assert_contains(other.bytes, "第 2\"");
    free(other.bytes);

    const int spare = TR_SAVE_SLOTS - 1;
    tr_save_write_keeping(world_of(two), 0, "第 3", "3", (tr_keeping){spare, "第"});
    assert_told(two, "Its save is now slot-31.save.");
    load(two, spare);
    assert_int_equal(counter_of(two)->count, 13);
    assert_continues(one, 3, false);
    player_close(one);
    player_close(two);
    scratch_remove(&home);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slots_outlast_the_run_and_continue_loads_the_newest_at_once),
        cmocka_unit_test(
            with_no_folder_saves_are_in_memory_and_a_long_summary_is_cut_at_a_character),
        cmocka_unit_test(groups_are_kept_apart_and_none_is_a_path),
        cmocka_unit_test(no_changed_byte_and_no_cut_passes_for_a_sound_save),
        cmocka_unit_test(a_save_that_windows_has_copied_as_text_is_sound),
        cmocka_unit_test(a_damaged_save_is_set_aside_and_the_previous_one_loads),
        cmocka_unit_test(a_newer_save_is_neither_loaded_nor_replaced),
        cmocka_unit_test(a_full_disk_leaves_the_old_save_and_says_so),
        cmocka_unit_test(a_thread_writes_while_the_game_goes_on_and_a_load_or_the_end_waits_for_it),
        cmocka_unit_test(a_call_of_exit_waits_for_the_thread),
        cmocka_unit_test(a_failure_on_the_thread_reaches_the_player),
        cmocka_unit_test(a_thousand_kills_lose_no_save_that_was_finished),
        cmocka_unit_test(a_recording_holds_what_it_loaded_and_its_replay_writes_nothing),
        cmocka_unit_test(another_playthrough_moves_to_a_spare_slot_and_the_oldest_gives_way),
        cmocka_unit_test(an_import_is_checked_becomes_the_newest_and_replaces_nothing),
        cmocka_unit_test(a_read_only_folder_keeps_its_save_and_says_so),
        cmocka_unit_test(two_copies_at_once_keep_each_others_saves_and_say_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
