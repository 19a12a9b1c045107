// Finds a campaign's files, loads its art, and lists the records that the rest hold.
#include "action/repertoire.h"
#include "audio/bank.h"
#include "rpg/campaign/loader.h"

#include <dirent.h>
#include <sys/stat.h>

enum {
    VERSION = 1,
    MAX_FOLDER_DEPTH = 16,
    MAX_CHAINED = 5000, // of the records whose chains can take a pass over all for each link
};

#define LONE_MAP_FILE "rpg/lone_map.yaml"

// A name that is defined in a file that cannot be read would be a fault wherever it is used.
static void excuse_file(tr_loader *loader, const char *name) {
    static const char breaks[] = " \t\r\n:,[]{}\"'";
    tr_file file;
    tr_names_add(&loader->excused, ":"); // so that the list is not empty
    if (!tr_content_file(loader->store->own, name, &file, &(tr_error){""})) return;
    size_t length = 0;
    for (size_t i = 0; i < file.size; i++) // a file in UTF-16 has zeros between its letters
        if (file.bytes[i]) file.bytes[length++] = file.bytes[i];
    file.bytes[length] = 0;
    char *rest = NULL;
    for (char *word = strtok_r(file.bytes, breaks, &rest); word;
         word = strtok_r(NULL, breaks, &rest))
        tr_names_add(&loader->excused, tr_lower_copy(&loader->trees, tr_skip_bom(word)));
    free(file.bytes);
}

static void give_up_on(tr_loader *loader, const char *name) {
    tr_carry_on(&loader->reader);
    excuse_file(loader, name);
}

static void load_art(tr_loader *loader) {
    const tr_campaign_def *def = loader->def;
    tr_content *own = loader->store->own;
    if (!tr_prefabs_load_folder(def->prefabs, own, "prefabs", &loader->error)) {
        tr_carry_on(&loader->reader);
        loader->lacks_prefabs = true;
        tr_file_names names = {0};
        tr_content_list_yaml(own, "prefabs", &names, &(tr_error){""});
        TR_EACH (name, names) excuse_file(loader, *name);
        free(names.items);
    }
    if (tr_content_has(own, "sounds.yaml") &&
        !tr_bank_load(def->sounds, own, "sounds.yaml", &loader->error))
        give_up_on(loader, "sounds.yaml");
    if (!tr_content_has(own, "motions.yaml")) return;
    const tr_repertoire *motions =
        tr_repertoire_load_over(loader->campaign->motions, own, "motions.yaml", &loader->error);
    if (motions)
        loader->campaign->motions = motions;
    else
        give_up_on(loader, "motions.yaml");
}

static void refuse_twin(tr_loader *loader, const tr_written *first, const tr_written *second) {
    tr_loader_fault(loader, (tr_origin){second->file, second->yaml->line},
                    "'%s' is already given at %s:%d; remove or rename one", second->yaml->key,
                    first->file, first->yaml->line);
}

static bool is_kept_word(tr_section section, const char *id) {
    static const struct {
        tr_section section;
        const char *id;
    } kept[] = {{TR_NPCS, "hero"},   {TR_NPCS, "narrator"}, {TR_MAPS, "here"}, {TR_STATS, "level"},
                {TR_STATS, "rank"},  {TR_STATS, "roll"},    {TR_STATS, "min"}, {TR_STATS, "max"},
                {TR_STATS, "floor"}, {TR_STATS, "pow"}};
    for (size_t i = 0; i < TR_COUNT(kept); i++)
        if (kept[i].section == section && strcmp(kept[i].id, id) == 0) return true;
    return strcmp(id, "any") == 0;
}

static void list_record(tr_loader *loader, tr_section section, tr_written record) {
    const char *id = record.yaml->key;
    const tr_origin origin = {record.file, record.yaml->line};
    if (is_kept_word(section, id))
        tr_loader_fault(loader, origin, "'%s' has a meaning of its own here; use another id", id);
    if (strchr(id, '/')) tr_loader_fault(loader, origin, "the id '%s' holds a '/'; remove it", id);
    const tr_name name = tr_names_add(&loader->store->ids[section], id);
    if (name == MAX_CHAINED + 1 &&
        (section == TR_QUESTS || section == TR_ACHIEVEMENTS || section == TR_SKILLS))
        tr_loader_fault(loader, origin, "there are more than %d %s; split the campaign",
                        MAX_CHAINED, tr_sections[section]->key);
    if (name > loader->written[section].count) {
        TR_PUSH(loader->written[section], record);
        return;
    }
    tr_written *earlier = &loader->written[section].items[name - 1];
    if (earlier->built_in && !record.built_in)
        *earlier = record;
    else
        refuse_twin(loader, earlier, &record);
}

static void excuse_keys(tr_loader *loader, const tr_yaml *value) {
    tr_names_add(&loader->excused, value->key);
    for (uint32_t i = 0; i < value->count; i++) excuse_keys(loader, &value->items[i]);
}

static void list_section(tr_loader *loader, tr_written written) {
    const tr_yaml *yaml = written.yaml;
    const tr_origin origin = {written.file, yaml->line};
    tr_guess guess = {.word = yaml->key};
    for (size_t sheet = 0; sheet < TR_SHEET_COUNT; sheet++) {
        if (strcmp(yaml->key, tr_sheets[sheet].key) != 0) continue;
        tr_written *slot = &loader->sheets[sheet][!written.built_in];
        if (slot->yaml)
            refuse_twin(loader, slot, &written);
        else
            *slot = written;
        return;
    }
    for (tr_section section = TR_FLAGS + 1; section < TR_SECTION_COUNT; section++) {
        if (strcmp(yaml->key, tr_sections[section]->key) != 0) continue;
        if (yaml->kind != TR_YAML_MAP && yaml->kind != TR_YAML_EMPTY) {
            tr_loader_fault(loader, origin,
                            "'%s' is not a map; write indented lines of 'id: {...}' under it",
                            yaml->key);
            excuse_keys(loader, yaml);
            return;
        }
        for (uint32_t i = 0; i < yaml->count; i++)
            list_record(loader, section,
                        (tr_written){&yaml->items[i], written.file, .built_in = written.built_in});
        return;
    }
    for (size_t i = 0; i < TR_SHEET_COUNT; i++) tr_guess_offer(&guess, tr_sheets[i].key);
    for (size_t i = TR_FLAGS + 1; i < TR_SECTION_COUNT; i++)
        tr_guess_offer(&guess, tr_sections[i]->key);
    tr_loader_fault(loader, origin, "unknown section %s; %s", tr_quoted(yaml->key).text,
                    tr_guess_remedy(&guess).text);
    excuse_keys(loader, yaml);
}

static bool list_file(tr_loader *loader, tr_content *content, const char *name, bool built_in) {
    tr_reader reader = loader->reader;
    reader.content = content;
    tr_yaml map;
    if (!tr_file_load(&reader, name, VERSION, &loader->trees, &map)) return false;
    const char *file = tr_arena_text(&loader->store->arena, reader.source.file);
    for (uint32_t i = 0; i < map.count; i++)
        list_section(loader, (tr_written){&map.items[i], file, .built_in = built_in});
    return true;
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

// Links to folders are not followed, so no file is met twice.
static void list_folder(tr_loader *loader, const char *folder, int depth) {
    tr_content *own = loader->store->own;
    tr_file_names names = {0};
    if (!tr_content_list_yaml(own, folder, &names, &loader->error)) {
        tr_carry_on(&loader->reader);
        return;
    }
    TR_EACH (name, names)
        if (strcmp(*name, "./sounds.yaml") != 0 && strcmp(*name, "./motions.yaml") != 0 &&
            !list_file(loader, own, *name, false))
            give_up_on(loader, *name);
    free(names.items);

    const char *path = tr_joined(&loader->trees, own->root, "/", folder);
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, by_name);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name,
                   *inner = tr_joined(&loader->trees, folder, "/", name);
        struct stat about;
        if (name[0] != '.' && strcmp(inner, "./prefabs") != 0 &&
            lstat(tr_joined(&loader->trees, path, "/", name), &about) == 0 &&
            S_ISDIR(about.st_mode)) {
            if (depth < MAX_FOLDER_DEPTH)
                list_folder(loader, inner, depth + 1);
            else
                tr_loader_fault(loader, (tr_origin){path, 1},
                                "folders nest more than %d deep; flatten them", MAX_FOLDER_DEPTH);
        }
        free(entries[i]);
    }
    free(entries);
}

static bool list_built_in(tr_loader *loader) {
    tr_content *content = loader->def->content;
    loader->campaign->motions = tr_repertoire_load(content, "rpg/motions.yaml", &loader->error);
    tr_file_names names = {0};
    bool listed = loader->campaign->motions &&
                  tr_content_list_yaml(content, "rpg/base", &names, &loader->error);
    TR_EACH (name, names) listed = listed && list_file(loader, content, *name, true);
    free(names.items);
    return listed && (!loader->def->map || list_file(loader, content, LONE_MAP_FILE, false));
}

bool tr_gather_files(tr_loader *loader) {
    tr_watch *watch = loader->def->content->watch;
    if (loader->def->folder) tr_watch_path(watch, loader->def->folder);
    tr_content *own = loader->store->own = tr_content_open(loader->def->folder, &loader->error);
    if (!own || !list_built_in(loader)) return false;
    own->watch = watch;
    own->ration = &loader->ration;
    loader->def->content->over = own;
    if (!own->root) return true;
    load_art(loader);
    list_folder(loader, ".", 0);
    if (*loader->ration.excess.text) return false;
    if (!loader->sheets[TR_CAMPAIGN_SHEET][1].yaml && !loader->excused.texts.count)
        tr_loader_fault(loader,
                        (tr_origin){tr_joined(&loader->trees, own->root, "/", "campaign.yaml"), 1},
                        "no file has a 'campaign:' section; add one, with 'start: map/name'");
    return true;
}
