#include "support/rulebook.h"

tr_content *rulebook_read(const char *prefab_file, const char *rules_file, const tr_record *record,
                          void *book) {
    tr_error error;
    tr_content *content = tr_content_open(TEST_SOURCE_DIR "/content", &error);
    tr_prefabs *prefabs = tr_prefabs_create();
    const bool loaded = content && tr_prefabs_load(prefabs, content, prefab_file, &error) &&
                        tr_content_read(content, rules_file, record, book, &error);
    tr_prefabs_destroy(prefabs);
    if (loaded) return content;
    tr_content_close(content);
    return NULL;
}
