#include "support/scratch.h"
#include "support/test.h"

#include "asset/image/image.h"

#include <troupe/sky.h>
#include <unistd.h>

typedef enum motion { KINEMATIC, PHYSICS } motion;
static const char *const motions[] = {"kinematic", "physics", NULL};

typedef struct wave {
    tr_range speed;
    int volley, hits;
    tr_color color;
    const char *note;
} wave;

static bool check_wave(const void *values, tr_error *error) {
    const wave *checked = values;
    return checked->hits <= checked->volley || tr_fail(error, "too many hits; ask for fewer");
}

static const tr_field wave_fields[] = {
    TR_FIELD(wave, speed, "metres a second", .min = 0.1, .max = 50, .required = true),
    TR_FIELD(wave, volley, "disks at once", .min = 1, .max = 4, .fallback = "2"),
    TR_FIELD(wave, hits, "needed", .min = 1),
    TR_FIELD(wave, color, "of the disks", .fallback = "#ff0000"),
    TR_FIELD(wave, note, "for the player"),
};
static const tr_record wave_record = TR_RECORD(wave, wave_fields, .check = check_wave);

typedef struct table {
    bool wind;
    float gravity;
    const char *title;
    motion motion;
    tr_vec2 aim;
    tr_vec3 scale;
    wave bonus;
    const wave *waves;
    size_t wave_count;
    const float *sizes;
    size_t size_count;
    tr_sky sky;
} table;

static const tr_field table_fields[] = {
    TR_FIELD(table, wind, "blows", .fallback = "true"),
    TR_FIELD(table, gravity, "downward", .fallback = "9.81"),
    TR_FIELD(table, title, "on screen", .fallback = "Disks"),
    TR_FIELD(table, motion, "of disks", .names = motions),
    TR_FIELD(table, aim, "at first", .min = -1, .max = 1),
    TR_FIELD(table, scale, "of disks", .uniform = true, .fallback = "1"),
    TR_FIELD(table, bonus, "the last wave", .record = &wave_record),
    TR_LIST(table, waves, wave_count, "in order", .record = &wave_record, .min_count = 1),
    TR_LIST(table, sizes, size_count, "to pick from", .max_count = 4, .fallback = "[2, 3]"),
    TR_FIELD(table, sky, "overhead", .record = &tr_sky_record),
};
static const tr_record table_record = TR_RECORD(table, table_fields, .version = 2);

static scratch folder;
static tr_content *content;
static tr_error error;
static table values;

static int open_content(void **fixture __attribute__((unused))) {
    folder = scratch_create();
    content = tr_content_open(folder.path, &error);
    return 0;
}

static int close_content(void **fixture __attribute__((unused))) {
    tr_content_close(content);
    scratch_remove(&folder);
    return 0;
}

static bool read_table(const char *yaml) {
    scratch_write(&folder, "t.yaml", yaml);
    return tr_content_read(content, "t.yaml", &table_record, &values, &error);
}

static const tr_field *field(const char *key) {
    return tr_record_field(&table_record, key, &error);
}

static bool set(const char *key, const char *text) {
    return tr_field_set(content, field(key), &values, text, &error);
}

static void assert_written(const char *key, const char *expected) {
    char text[256];
    assert_int_equal(tr_field_write(field(key), &values, text, sizeof text), strlen(expected));
    assert_string_equal(text, expected);
}

TEST(every_kind_is_read) {
    assert_true(read_table("\ufeffVersion: 2\r\nWIND: False  \r\n\r\ntitle: 飞碟\r\n"
                           "motion: Physics\r\naim: [-1, 0.5]\r\nscale: 3\r\nsizes: [1,2,3]\r\n"
                           "waves:\r\n- {speed: 0.1}\r\n"
                           "- {speed: [5, 20], volley: 4, color: \"#FF8000\"}\r\n"));
    assert_false(values.wind);
    assert_string_equal(values.title, "飞碟");
    assert_int_equal(values.motion, PHYSICS);
    assert_true(values.aim.x == -1 && values.aim.y == 0.5f);
    assert_vec3_near(values.scale, tr_v3(3, 3, 3), 0);
    assert_true(values.size_count == 3 && values.sizes[2] == 3);
    assert_int_equal(values.wave_count, 2);
    const wave *waves = values.waves;
    assert_true(waves[0].speed.min == 0.1f && waves[0].speed.max == 0.1f && waves[0].volley == 2);
    assert_true(waves[1].speed.min == 5 && waves[1].speed.max == 20 && waves[1].volley == 4);
    assert_memory_equal(&waves[1].color, &(tr_color)TR_RGB(0xff8000), sizeof(tr_color));
}

TEST(keys_left_out_take_the_defaults) {
    assert_true(read_table("version: 1\n"));
    assert_true(values.wind && values.gravity == 9.81f && values.bonus.volley == 2);
    assert_true(values.size_count == 2 && values.wave_count == 0 && !values.bonus.note);
    assert_string_equal(values.title, "Disks");
}

TEST(faults_give_line_cause_and_remedy_and_change_nothing) {
    static const char *const cases[][2] = {
        {"wind: no\ngarvity: 1\n", "t.yaml:2: unknown key 'garvity'; did you mean 'gravity'?"},
        {"%n%s: 1\n", "t.yaml:1: this is not YAML"},
        {"a%n%s: 1\n", "unknown key 'a%n%s'; use one of: wind, gravity, title"},
        {"motion: physic\n", ":1: 'motion' cannot be 'physic'; did you mean 'physics'?"},
        {"wind: maybe\n", "'wind' cannot be 'maybe'; write true or false"},
        {"gravity: .nan\n", "'gravity' cannot be '.nan'; write a number"},
        {"gravity:\n", "'gravity' cannot be empty"},
        {"gravity: 1,5\n", "decimal comma"},
        {"gravity: １.５\n", "full-width"},
        {"scale: [1,5, 2, 3]\n", "decimal comma"},
        {"sizes: [1,5, 2,5]\n", "decimal comma"},
        {"scale: [1，2，3]\n", "full-width"},
        {"wind：no\n", ":1: there is full-width"},
        {"scale: [1, 2]\n", "'scale' cannot be a list of 2; write one number or [x, y, z]"},
        {"aim: 1\n", "'aim' cannot be '1'; write [x, y] from -1 to 1"},
        {"aim:\n- 0\n- 2\n", ":3: 'aim' cannot be '2'; write a number from -1 to 1"},
        {"sizes: [1, 2, 3, 4, 5]\n", "write a list of 0 to 4, each a number"},
        {"waves: []\n", "write a list of 1 or more"},
        {"waves:\n- speed: 1\n- volley: 1\n", ":3: 'speed' (metres a second) is missing"},
        {"waves:\n- speed: 1\n- speed: 1\n  hits: 3\n", ":3: too many hits; ask for fewer"},
        {"bonus: {speed: [9, 2]}\n", "'speed' runs backward; put the 2 first"},
        {"bonus: {speed: 1, volley: 1.5}\n", "write a whole number from 1 to 4"},
        {"bonus: {speed: 1, hits: 0}\n", "write a whole number of at least 1"},
        {"bonus:\n  color: #ff8800\n", "put a colour in quotes"},
        {"bonus:\n  color: '#ff88'\n", ":2: 'color' cannot be '#ff88'"},
        {"bonus: 3\n", "write a map of {speed, volley, hits, color, note}"},
        {"# nothing\n", "t.yaml: is empty"},
        {"motion: ｐｈｙｓｉｃｓ\n", "full-width"},
        {"- 1\n", ":1: the file is not a map"},
        {"new: 1\nversion: 3\n", ":2: the file is of version 3"},
        {"sky: {ambient: 0}\n", "'ambient' cannot be 0"},
        {"sky: {sun: [0, -0, 0]}\n", "'sun' cannot be 0"},
        {"sky: {fog: 50}\n", "write [near, far]"},
    };
    assert_true(read_table("gravity: 5\n"));
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        if (read_table(cases[i][0])) fail_msg("accepted: %s", cases[i][0]);
        assert_contains(error.text, cases[i][1]);
        assert_true(values.gravity == 5 && values.wind);
    }
}

TEST(a_sky_needs_six_readable_images) {
    const tr_image image = {&(tr_pixel){0}, 1, 1};
    assert_true(tr_image_save_png(&image, scratch_path(&folder, "a.png").path, &error));
    scratch_write(&folder, "b.png", "no picture");
#define FIVE                                                                                 \
    "sky:\n images:\n  left: a.png\n  top: a.png\n  bottom: a.png\n  right: a.png\n  back: " \
    "a.png\n"
    assert_false(read_table(FIVE));
    assert_contains(error.text, ":2: 'front' (the face at -z) is missing");
    assert_false(read_table(FIVE "  front: b.png\n"));
    assert_contains(error.text, ":8: the image ");
    assert_true(read_table(FIVE "  front: ./a.png\n"));
    assert_string_equal(values.sky.images[4], "a.png");
    assert_string_equal(values.sky.images[5], "./a.png");
}

TEST(options_are_set_and_written_as_text) {
    static const char *const cases[][2] = {
        {"wind", "false"},
        {"gravity", "0.1"},
        {"title", "[not: yaml # at all"},
        {"title", ""},
        {"motion", "physics"},
        {"aim", "[0.25, -1]"},
        {"sizes", "[]"},
        {"waves",
         "[{speed: [1, 2], volley: 2, color: \"#0a0b0c\", note: \"\\\"\\x0a\\x85\\L文\"}]"},
    };
    tr_record_defaults(content, &table_record, &values);
    assert_written("gravity", "9.81");
    assert_written("scale", "[1, 1, 1]");
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        assert_true(set(cases[i][0], cases[i][1]));
        assert_written(cases[i][0], cases[i][1]);
    }
    assert_false(set("AIM", "[0, 7]"));
    assert_string_equal(error.text, "'aim' cannot be '7'; write a number from -1 to 1");
    assert_written("aim", "[0.25, -1]");

    char text[8];
    assert_true(tr_field_set(content, &wave_fields[3], &values.bonus, "#102030", &error));
    tr_field_write(&wave_fields[3], &values.bonus, text, sizeof text);
    assert_string_equal(text, "#102030");
    assert_int_equal(tr_field_describe(field("motion"), text, sizeof text),
                     strlen("kinematic or physics"));
    assert_string_equal(text, "kinemat");
}

static uint64_t hash_after(const char *first, const char *second) {
    tr_content *fresh = tr_content_open(folder.path, &error);
    assert_true(tr_content_read(fresh, first, &table_record, &values, &error));
    assert_true(tr_content_read(fresh, second, &table_record, &values, &error));
    assert_true(tr_content_read(fresh, "a.yaml", &table_record, &values, &error));
    const uint64_t hash = tr_content_hash(fresh);
    tr_content_close(fresh);
    return hash;
}

TEST(the_hash_follows_what_was_loaded) {
    scratch_write(&folder, "a.yaml", "gravity: 1\n");
    scratch_write(&folder, "b.yaml", "gravity: 2\n");
    const uint64_t clean = hash_after("a.yaml", "b.yaml");
    scratch_write(&folder, "a.yaml", "\ufeff# mine\r\ngravity: 1\r\n");
    assert_int_equal(hash_after("b.yaml", "b.yaml"), clean);
    scratch_write(&folder, "a.yaml", "gravity: 2\n");
    scratch_write(&folder, "b.yaml", "gravity: 1\n");
    assert_int_not_equal(hash_after("a.yaml", "b.yaml"), clean);
}

TEST(no_name_leads_out_of_the_folder) {
    scratch_write(&folder, "inner/own.yaml", "");
    scratch_write(&folder, "inner2/other.yaml", "");
    assert_int_equal(symlink("../inner2/other.yaml", scratch_path(&folder, "inner/link").path), 0);
    tr_content *inner = tr_content_open(scratch_path(&folder, "inner").path, &error);
    const scratch absolute = scratch_path(&folder, "inner2/other.yaml");
    const char *const names[] = {"../inner2/other.yaml", "link", absolute.path};
    for (size_t i = 0; i < TR_COUNT(names); i++) {
        assert_false(tr_content_read(inner, names[i], &table_record, &values, &error));
        assert_contains(error.text, "is outside the content folder");
    }
    assert_true(tr_content_has(inner, "own.yaml") && !tr_content_has(inner, "other.yaml"));
    tr_content_close(inner);

    tr_content *none = tr_content_open(NULL, &error);
    assert_false(tr_content_has(none, "own.yaml"));
    assert_false(tr_content_read(none, "own.yaml", &table_record, &values, &error));
    tr_content_close(none);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_read),
        cmocka_unit_test(keys_left_out_take_the_defaults),
        cmocka_unit_test(faults_give_line_cause_and_remedy_and_change_nothing),
        cmocka_unit_test(a_sky_needs_six_readable_images),
        cmocka_unit_test(options_are_set_and_written_as_text),
        cmocka_unit_test(the_hash_follows_what_was_loaded),
        cmocka_unit_test(no_name_leads_out_of_the_folder),
    };
    return cmocka_run_group_tests(tests, open_content, close_content);
}
