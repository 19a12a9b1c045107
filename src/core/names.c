#include "core/names.h"

#include "core/hash.h"

// Texts whose hashes collide take the next free key. Leaves `key` at the text's place.
static tr_name search(const tr_names *names, const char *text, uint64_t *key) {
    for (*key = tr_hash_text(TR_HASH_START, text);; ++*key) {
        const tr_name name = tr_map_get(&names->by_hash, *key);
        if (!name || strcmp(tr_names_text(names, name), text) == 0) return name;
    }
}

tr_name tr_names_find(const tr_names *names, const char *text) {
    uint64_t key = 0;
    return text && *text ? search(names, text, &key) : 0;
}

tr_name tr_names_add(tr_names *names, const char *text) {
    if (!text || !*text) return 0;
    uint64_t key = 0;
    const tr_name known = search(names, text, &key);
    if (known) return known;
    TR_PUSH(names->texts, tr_arena_text(&names->storage, text));
    tr_map_set(&names->by_hash, key, names->texts.count);
    return names->texts.count;
}

const char *tr_names_text(const tr_names *names, tr_name name) {
    return name ? names->texts.items[name - 1] : "";
}

void tr_names_free(tr_names *names) {
    free(names->texts.items);
    tr_map_free(&names->by_hash);
    tr_arena_free(&names->storage);
    *names = (tr_names){0};
}
