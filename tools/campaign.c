// The commands for a campaign's designer.
#include "commands.h"
#include "games.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <troupe/rpg/load.h>

enum { MAX_PATH = 4096 };

// Takes "--content DIR" off the end of the words, if it is there.
static const char *take_content(int *count, char *const *words) {
    if (*count < 2 || strcmp(words[*count - 2], "--content") != 0) return NULL;
    *count -= 2;
    return words[*count + 1];
}

static void print_fault(const char *fault, void *count) {
    puts(fault);
    ++*(int *)count;
}

int check_command(int count, char *const *words, tr_error *error) {
    const char *content = take_content(&count, words);
    if (count != 1 || words[0][0] == '-' || !words[0][0]) {
        tr_fail(error, "check takes one folder; write check DIR");
        return TR_BAD_USAGE;
    }
    tr_loading *art = tr_loading_open(&rpg_def, content, error);
    if (!art) return TR_BAD_DATA;
    int faults = 0;
    tr_campaign_free(tr_campaign_load(
        &(tr_campaign_def){art->content, art->prefabs, art->sounds, words[0],
                           .on_fault = print_fault, .user = &faults, .controls = rpg_def.controls,
                           .control_count = rpg_def.control_count},
        error));
    tr_loading_close(art);
    if (!faults) return TR_DONE;
    fflush(stdout);
    tr_fail(error, "%d fault%s", faults, faults == 1 ? "" : "s");
    return TR_BAD_DATA;
}

int schema_command(int count, char *const *words, tr_error *error) {
    if (count > 1 || (count == 1 && strcmp(words[0], "--markdown") != 0)) {
        tr_fail(error, "schema takes no words but --markdown; leave them out");
        return TR_BAD_USAGE;
    }
    char *text = count ? tr_campaign_reference() : tr_campaign_schema(NULL, 0);
    printf("%s%s", text, count ? "" : "\n");
    free(text);
    return TR_DONE;
}

static bool fail_on(const char *path, tr_error *error) {
    return tr_fail_at(error, path, 0, "%s; check the name, and its folder's permissions and room",
                      strerror(errno));
}

static bool join(char path[MAX_PATH], const char *folder, const char *name, tr_error *error) {
    errno = ENAMETOOLONG;
    return snprintf(path, MAX_PATH, "%s/%s", folder, name) < MAX_PATH || fail_on(folder, error);
}

// Closes `in`.
static bool write_file(FILE *in, const char *path, tr_error *error) {
    FILE *out = fopen(path, "wbx");
    char bytes[BUFSIZ];
    for (size_t size; out && (size = fread(bytes, 1, sizeof bytes, in));)
        fwrite(bytes, 1, size, out);
    bool written = out && !ferror(in) && !ferror(out);
    if (out && fclose(out) != 0) written = false;
    if (!written) fail_on(path, error);
    fclose(in);
    return written;
}

static bool is_dots(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
}

static bool copy(const char *from, const char *to, tr_error *error) {
    DIR *folder = opendir(from);
    if (!folder) {
        FILE *in = fopen(from, "rb");
        return in ? write_file(in, to, error) : fail_on(from, error);
    }
    bool copied = mkdir(to, 0777) == 0 || errno == EEXIST || fail_on(to, error);
    for (const struct dirent *entry; copied && (entry = readdir(folder));) {
        char source[MAX_PATH], target[MAX_PATH];
        copied = is_dots(entry) ||
                 (join(source, from, entry->d_name, error) &&
                  join(target, to, entry->d_name, error) && copy(source, target, error));
    }
    closedir(folder);
    return copied;
}

static bool is_free(const char *path, tr_error *error) {
    DIR *folder = opendir(path);
    if (!folder) return errno == ENOENT || fail_on(path, error);
    const struct dirent *entry = readdir(folder);
    while (entry && is_dots(entry)) entry = readdir(folder);
    const bool empty = !entry;
    closedir(folder);
    return empty || tr_fail_at(error, path, 0, "is not empty; name a new folder");
}

static bool write_schema(const char *folder, tr_error *error) {
    char path[MAX_PATH];
    if (!join(path, folder, "campaign.schema.json", error)) return false;
    char *schema = tr_campaign_schema(NULL, 0);
    FILE *in = fmemopen(schema, strlen(schema), "r");
    const bool written = in ? write_file(in, path, error) : fail_on(path, error);
    free(schema);
    return written;
}

// So that no two campaigns share saves.
static bool give_own_id(const char *folder, tr_error *error) {
    static const char starters_id[] = "id: starter";
    char path[MAX_PATH], text[BUFSIZ] = "";
    if (!join(path, folder, "campaign.yaml", error)) return false;
    FILE *file = fopen(path, "r+b");
    if (!file) return fail_on(path, error);
    const char *id = fread(text, 1, sizeof text - 1, file) ? strstr(text, starters_id) : NULL;
    uint32_t unique = 0;
    const bool written =
        id && getentropy(&unique, sizeof unique) == 0 && fseek(file, id - text, SEEK_SET) == 0 &&
        fprintf(file, "id: story-%08" PRIx32 "%s", unique, id + strlen(starters_id)) > 0;
    return (fclose(file) == 0 && written) || fail_on(path, error);
}

int new_command(int count, char *const *words, tr_error *error) {
    const char *content = take_content(&count, words);
    if (count != 2 || strcmp(words[0], "campaign") != 0 || words[1][0] == '-' || !words[1][0]) {
        tr_fail(error, "new takes a kind and a folder; write new campaign DIR");
        return TR_BAD_USAGE;
    }
    tr_loading *art = tr_loading_open(&rpg_def, content, error);
    if (!art) return TR_BAD_DATA;
    char starter[MAX_PATH];
    tr_loading_path(art, "rpg/starter", starter, sizeof starter);
    tr_loading_close(art);
    const char *folder = words[1];
    if (!is_free(folder, error) || !copy(starter, folder, error) || !give_own_id(folder, error) ||
        !write_schema(folder, error))
        return TR_BAD_DATA;
    printf("Start with %s/campaign.yaml, and play it with: troupe play rpg --set campaign=%s\n",
           folder, folder);
    return TR_DONE;
}
