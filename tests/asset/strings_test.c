#include "support/scratch.h"
#include "support/test.h"

#include <troupe/strings.h>

static void add(tr_strings *strings, const char *yaml) {
    tr_error error;
    if (!tr_strings_add(strings, "s.yaml", yaml, &error)) fail_msg("%s", error.text);
}

TEST(texts_are_found_by_key_and_language) {
    tr_strings *strings = tr_strings_create();
    add(strings, "version: 1\n"
                 "Round: {EN: \"Round {round} {{\", zh: \"第 {round} 轮，{round}\"}\n"
                 "标题: 100%s\n"
                 "null: no\n");
    const size_t allocations = allocation_count();
    assert_string_equal(tr_strings_get(strings, TR_ENGLISH, "round"), "Round {round} {{");
    assert_string_equal(tr_strings_get(strings, TR_CHINESE, "ROUND"), "第 {round} 轮，{round}");
    assert_string_equal(tr_strings_get(strings, TR_ENGLISH, "标题"), "100%s");
    assert_string_equal(tr_strings_get(strings, TR_CHINESE, "标题"), "100%s");
    assert_string_equal(tr_strings_get(strings, TR_CHINESE, "null"), "no");
    assert_null(tr_strings_get(strings, TR_ENGLISH, "version"));
    assert_null(tr_strings_get(NULL, TR_ENGLISH, "round"));
    assert_int_equal(allocation_count(), allocations);
    tr_strings_destroy(strings);
}

TEST(a_later_file_overrides_and_a_faulty_one_adds_nothing) {
    const scratch folder = scratch_create();
    scratch_write(&folder, "strings.yaml", "pause: Wait\nplay: Go\n");
    tr_error error;
    tr_content *content = tr_content_open(folder.path, &error);
    tr_strings *strings = tr_strings_create();
    add(strings, "pause: Pause\nquit: Quit\n");
    assert_true(tr_strings_load(strings, content, "strings.yaml", &error));
    tr_content_close(content);
    assert_false(tr_strings_add(strings, "s.yaml", "quit: Leave\nbad: {en: x}\n", &error));
    assert_string_equal(tr_strings_get(strings, TR_ENGLISH, "pause"), "Wait");
    assert_string_equal(tr_strings_get(strings, TR_ENGLISH, "play"), "Go");
    assert_string_equal(tr_strings_get(strings, TR_ENGLISH, "quit"), "Quit");
    tr_strings_destroy(strings);
    scratch_remove(&folder);
}

TEST(faults_are_reported_at_their_lines) {
    static const char *const cases[][2] = {
        {"a: b\nc:\n  en: x\n", "s.yaml:2: 'zh' (the Chinese translation) is missing"},
        {"c:\n  en: x\n  zh: ''\n", ":3: 'zh' is empty"},
        {"c:\n  en: x\n  cn: y\n", ":3: unknown key 'cn'"},
        {"c:\n  en: x {n}\n  zh: y\n", ":3: 'zh' lacks the placeholder {n} that 'en' has"},
        {"c:\n  en: x\n  zh: y {n}\n", ":2: 'en' lacks the placeholder {n} that 'zh' has"},
        {"c: x {n\n", ":1: '{n' does not start a placeholder"},
        {"c: x {\n", ":1: '{' does not start a placeholder"},
        {"c: {en: Hello, world, zh: 你好}\n", ":1: 'world' has no value"},
        {"c: {en: Round {n}, zh: x}\n", "quote any text"},
        {"c: {n}\n", "starts with '{'"},
        {"c:\n  en：Hello\n  zh：你好\n", ":1: 'c' has full-width punctuation"},
        {"c:\n", ":1: 'c' cannot be empty"},
        {"c: [a]\n", ":1: 'c' cannot be a list"},
        {"version: {en: a, zh: b}\n", ":1: 'version' is kept for the file's format"},
        {"version: 2\nc: [a]\n", ":1: the file is of version 2"},
    };
    tr_strings *strings = tr_strings_create();
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        tr_error error;
        assert_false(tr_strings_add(strings, "s.yaml", cases[i][0], &error));
        assert_contains(error.text, cases[i][1]);
    }
    tr_strings_destroy(strings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(texts_are_found_by_key_and_language),
        cmocka_unit_test(a_later_file_overrides_and_a_faulty_one_adds_nothing),
        cmocka_unit_test(faults_are_reported_at_their_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
