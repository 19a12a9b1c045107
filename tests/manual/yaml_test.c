// Every YAML snippet in the manual loads, as the comment on the line before its fence says:
//     <!-- loads as: prefabs -->
// It can use the RPG's prefabs, and those that its page has shown. The two tutorials have tests of
// their own, which follow them step by step.
#include "asset/record/yaml.h"
#include "audio/bank.h"
#include "platform/audio.h"
#include "support/scratch.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <troupe/figure.h>
#include <troupe/scenery.h>
#include <troupe/strings.h>

#define SNIPPET "snippet.yaml"

static bool load_sounds(tr_content *content, tr_error *error) {
    tr_content *engine = tr_content_open(TEST_SOURCE_DIR "/src/app", error);
    tr_bank *bank = tr_bank_create(tr_read_wav);
    const bool loaded = tr_bank_load(bank, engine, "sounds.yaml", error) &&
                        tr_bank_load(bank, content, SNIPPET, error);
    tr_bank_release(bank);
    tr_content_close(engine);
    return loaded;
}

static bool load_strings(tr_content *content, tr_error *error) {
    tr_strings *strings = tr_strings_create();
    const bool loaded = tr_strings_load(strings, content, SNIPPET, error);
    tr_strings_destroy(strings);
    return loaded;
}

static bool parse(const char *text, tr_error *error) {
    tr_arena storage = {0};
    tr_document document;
    const tr_source source = {SNIPPET, error};
    const bool parsed = tr_yaml_parse(source, text, strlen(text), &storage, &document);
    tr_arena_free(&storage);
    return parsed;
}

static bool load_as(const char *kind, const char *text, tr_prefabs *prefabs, tr_error *error) {
    const scratch folder = scratch_create();
    scratch_write(&folder, SNIPPET, text);
    tr_content *content = tr_content_open(folder.path, error);
    tr_scenery scenery;
    bool loaded;
    if (!strcmp(kind, "prefabs"))
        loaded = tr_prefabs_load(prefabs, content, SNIPPET, error);
    else if (!strcmp(kind, "motions"))
        loaded = tr_repertoire_load(content, SNIPPET, error);
    else if (!strcmp(kind, "sounds"))
        loaded = load_sounds(content, error);
    else if (!strcmp(kind, "strings"))
        loaded = load_strings(content, error);
    else if (!strcmp(kind, "scenery"))
        loaded = tr_scenery_read(content, SNIPPET, prefabs, &scenery, error);
    else if (!strcmp(kind, "other"))
        loaded = parse(text, error);
    else
        loaded = tr_fail(error, "it needs a comment such as <!-- loads as: prefabs --> before it");
    tr_content_close(content);
    scratch_remove(&folder);
    return loaded;
}

static tr_prefabs *rpg_prefabs(void) {
    tr_error error;
    tr_content *content = tr_content_open(TEST_SOURCE_DIR "/content", &error);
    tr_prefabs *prefabs = tr_prefabs_create();
    assert_true(tr_prefabs_load_folder(prefabs, content, "common/prefabs", &error));
    assert_true(tr_prefabs_load_folder(prefabs, content, "rpg/prefabs", &error));
    tr_content_close(content);
    return prefabs;
}

// Reads up to the closing fence, and returns how many lines that took.
static int read_snippet(FILE *page, char *text, int size) {
    int lines = 1;
    while (fgets(text, size, page) && strcmp(text, "```\n") != 0) {
        size -= (int)strlen(text);
        text += strlen(text);
        assert_true(size > 1);
        lines++;
    }
    *text = 0;
    return lines;
}

// Returns how many snippets it loaded.
static int load_page(const char *path) {
    FILE *page = fopen(path, "r");
    assert_non_null(page);
    tr_prefabs *prefabs = NULL;
    char line[2048], kind[16] = "", text[8192];
    bool tutorial = false;
    int count = 0;
    for (int number = 1; fgets(line, sizeof line, page); number++) {
        if (!strncmp(line, "## ", 3)) tutorial = !strncmp(line, "## Tutorial", 11);
        if (!tutorial && !strcmp(line, "```yaml\n")) {
            const int lines = read_snippet(page, text, sizeof text);
            if (!prefabs) prefabs = rpg_prefabs();
            tr_error error;
            if (!load_as(kind, text, prefabs, &error))
                fail_msg("%s:%d: %s", path, number, error.text);
            number += lines;
            count++;
        }
        if (sscanf(line, "<!-- loads as: %15s", kind) != 1) kind[0] = 0;
    }
    if (prefabs) tr_prefabs_destroy(prefabs);
    (void)fclose(page);
    return count;
}

TEST(every_snippet_loads) {
    glob_t pages;
    assert_int_equal(glob(TEST_SOURCE_DIR "/docs/*.md", 0, NULL, &pages), 0);
    int count = load_page(TEST_SOURCE_DIR "/README.md");
    for (size_t i = 0; i < pages.gl_pathc; i++)
        if (!strstr(pages.gl_pathv[i], "/tutorial.md")) count += load_page(pages.gl_pathv[i]);
    globfree(&pages);
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_snippet_loads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
