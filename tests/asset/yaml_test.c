#include "support/test.h"

#include "asset/number.h"
#include "asset/record/yaml.h"

#include <stdio.h>
#include <troupe/random.h>

static tr_arena storage;
static tr_error error;
static tr_document document;

static bool parse(const char *text) {
    tr_arena_reset(&storage);
    return tr_yaml_parse((tr_source){"a.yaml", &error}, text, strlen(text), &storage, &document);
}

static tr_hash hash_of(const char *text) {
    if (!parse(text)) fail_msg("%s", error.text);
    return document.hash;
}

static void assert_refused(const char *text, const char *message) {
    if (parse(text)) fail_msg("accepted: %.200s", text);
    assert_contains(error.text, message);
}

// The text is `start` and then `count` of `unit`.
static void assert_many_refused(const char *start, const char *unit, int count,
                                const char *message) {
    const size_t size = strlen(start) + strlen(unit) * (size_t)count + 1;
    char *text = tr_allocate(size, 1);
    tr_writer out = tr_writer_on(text, size);
    tr_write(&out, "%s", start);
    for (int i = 0; i < count; i++) tr_write(&out, "%s", unit);
    assert_refused(text, message);
    free(text);
}

TEST(values_know_their_lines) {
    assert_true(parse("# a comment\nSize: &big [1, 2]\n\n名字:\n  - x\n  - *big\n"));
    const tr_yaml *list = tr_yaml_get(&document.root, "名字");
    assert_int_equal(tr_yaml_get(&document.root, "size")->line, 2);
    assert_int_equal(list->line, 4);
    assert_int_equal(list->items[0].line, 5);
    assert_int_equal(list->items[1].line, 6);
    assert_string_equal(list->items[1].items[1].text, "2");
}

TEST(the_hash_sees_values_and_not_layout) {
    const tr_hash clean = hash_of("a: [1, 2]\nb: 文\n");
    assert_int_equal(hash_of("\ufeffa: [1, 2]\r\nb: 文\r\n"), clean);
    assert_int_equal(hash_of("# why\n---\n\nA:  \n- 1 # one\n- 2\n  \nb: '文'"), clean);
    assert_int_not_equal(hash_of("a: [2, 1]\nb: 文\n"), clean);
    assert_int_not_equal(hash_of("a: [1, [2]]\nb: 文\n"), clean);
    assert_int_not_equal(hash_of("c: [1, 2]\nb: 文\n"), clean);
}

TEST(slips_are_named_at_their_lines) {
    static const char *const cases[][2] = {
        {"a:\n\tb: 1\n", "a.yaml:2: the line is indented with a tab"},
        {"a:\n  b: 1\n\tc: 1\n", ":3: the line is indented with a tab"},
        {"a: 1\nb： 2\nc: 3\n", ":2: there is full-width"},
        {"a：1\nb: 2\n", ":1: there is full-width"},
        {"a: 1\nb: [1, 2］\nc: 3\n", ":2: there is full-width"},
        {"a:\n\u3000b: 1\n", ":2: in '\u3000b', there is a full-width or no-break space"},
        {"a: 你好，世界\n  b: 1\n", ":2: this is not YAML"},
        {"a: 1\nb: {color: #ff8800, size: 2}\nc: 3\n", ":2: '#' starts a comment"},
        {"a: {b: 0,5, c: 0,5}\n", ":1: a number seems to have a decimal comma"},
        {"a: {b:1}\n", ":1: 'b:1' has no value"},
        {"a: [1, 2\nb: 3\n", ":1: the bracket opened here"},
        {"a: \"open\nb: 3\n", ":1: this is not YAML"},
        {"a: 1\nb: {a: 1}\nA: 2\n", ":3: 'a' is already given on line 1"},
        {"a: 1\n---\nb: 2\n", ":2: a second document"},
        {"a: 1\nb: \xc4\xe3\xba\xc3\n", ":2: the text is not UTF-8"},
        {"\xff\xfe", ":1: the text is not UTF-8"},
        {"a: \"x\\0y\"\n", ":1: the text holds a zero byte"},
        {"a: &loop [*loop]\n", ":1: the alias 'loop' has no finished anchor"},
        {"a: &x {b: 1}\nc: {<<: *x}\n", ":2: '<<' merges are not supported"},
        {"a: !!str 1\n", ":1: tags are not supported"},
        {"a: !x [1]\n", ":1: tags are not supported"},
        {"a: !x {b: 1}\n", ":1: tags are not supported"},
        {"# a\n%TAG !a! x\n---\n", ":2: tags are not supported"},
        {"```yaml\na: 1\n```\n", ":1: the line is a Markdown fence"},
        {"[a]: 1\n", ":1: a key must be a name"},
    };
    for (size_t i = 0; i < TR_COUNT(cases); i++) assert_refused(cases[i][0], cases[i][1]);
}

TEST(limits_are_kept) {
    assert_many_refused("", "[", 100000, "nest more than 160 deep");
    assert_many_refused("", "- ", 100000, "nest more than 160 deep");
    assert_many_refused("", "# a comment of 32 bytes, in all\n", 140000, "limit of 4 MiB");
    assert_many_refused("- &a [x, x]\n", "- &a [*a, *a]\n", 64, "more than 500000 values");
    assert_many_refused("- &a [x]\n", "- &a [*a]\n", 200, "nest more than 160 deep");
}

TEST(numbers_are_plain_decimals) {
    float number = 0;
    static const char *const refused[] = {"",      "-",    ".",   "nan", ".nan", "inf",
                                          "-.inf", "1e39", "0x1", "1,5", "1 5",  "1.5.2",
                                          "1e",    "1f",   "1_0", " 1",  "1e1.5"};
    for (size_t i = 0; i < TR_COUNT(refused); i++)
        assert_false(tr_parse_float(refused[i], &number));
    assert_true(tr_parse_float("+.5", &number) && number == 0.5f);
    assert_true(tr_parse_float("-12.", &number) && number == -12);
    assert_true(tr_parse_float("010.25E-1", &number) && number == 1.025f);
    int whole = 0;
    assert_true(tr_parse_int("-2147483648", &whole) && whole == INT32_MIN);
    assert_false(tr_parse_int("2147483648", &whole));
    assert_false(tr_parse_int("99999999999999999999999", &whole));
}

TEST(any_float_is_written_so_that_it_reads_back) {
    tr_random random = tr_random_seeded(1);
    for (int i = 0; i < 5000; i++) {
        const uint32_t bits = (uint32_t)tr_random_bits(&random);
        float number = 0, parsed = 0;
        memcpy(&number, &bits, sizeof number);
        if (!isfinite(number)) continue;
        char text[32];
        tr_writer out = tr_writer_on(text, sizeof text);
        tr_write_float(&out, number);
        assert_true(tr_parse_float(text, &parsed));
        assert_memory_equal(&parsed, &number, sizeof number);
        assert_true(strtof(text, NULL) == number);
    }
}

TEST(short_decimals_round_as_the_c_library_does) {
    tr_random random = tr_random_seeded(2);
    for (int i = 0; i < 5000; i++) {
        char digits[16], text[32];
        const int length =
            snprintf(digits, sizeof digits, "%u", (unsigned)(tr_random_bits(&random) % 20000000));
        snprintf(text, sizeof text, "%s%.*s.%s", i % 2 ? "-" : "", i % length, digits,
                 digits + i % length);
        float parsed = 0;
        assert_true(tr_parse_float(text, &parsed) && parsed == strtof(text, NULL));
    }
}

TEST(a_repeated_key_is_found_anywhere_in_a_long_map) {
    enum { KEYS = 30 };
    for (int repeated = 0; repeated < KEYS; repeated++) {
        char text[1024], expected[64];
        tr_writer out = tr_writer_on(text, sizeof text);
        for (int i = 0; i < KEYS; i++) tr_write(&out, "k%d: {k%d: 1}\n", i, repeated);
        assert_true(parse(text));
        tr_write(&out, "K%d: 1\n", repeated);
        assert_false(parse(text));
        snprintf(expected, sizeof expected, "already given on line %d;", repeated + 1);
        assert_non_null(strstr(error.text, expected));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_know_their_lines),
        cmocka_unit_test(the_hash_sees_values_and_not_layout),
        cmocka_unit_test(slips_are_named_at_their_lines),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(numbers_are_plain_decimals),
        cmocka_unit_test(any_float_is_written_so_that_it_reads_back),
        cmocka_unit_test(a_repeated_key_is_found_anywhere_in_a_long_map),
        cmocka_unit_test(short_decimals_round_as_the_c_library_does),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    tr_arena_free(&storage);
    return failures;
}
