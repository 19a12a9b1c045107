// `troupe new`: copies a starter, and makes it the user's own.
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

// Replaces the first `old` in a small text file.
static bool replace_in(const char *folder, const char *name, const char *old, const char *with,
                       tr_error *error) {
    char path[MAX_PATH], text[BUFSIZ] = "";
    if (!join(path, folder, name, error)) return false;
    FILE *in = fopen(path, "rb");
    if (!in) return fail_on(path, error);
    const char *at = fread(text, 1, sizeof text - 1, in) && feof(in) ? strstr(text, old) : NULL;
    fclose(in);
    if (!at) return tr_fail_at(error, path, 0, "is not the starter's; reinstall Troupe");
    FILE *out = fopen(path, "wb");
    if (!out) return fail_on(path, error);
    const bool written =
        fprintf(out, "%.*s%s%s", (int)(at - text), text, with, at + strlen(old)) > 0;
    return (fclose(out) == 0 && written) || fail_on(path, error);
}

static bool copy_starter(const tr_loading *art, const char *name, const char *folder,
                         tr_error *error) {
    char starter[MAX_PATH];
    tr_loading_path(art, name, starter, sizeof starter);
    return is_free(folder, error) && copy(starter, folder, error);
}

static bool new_campaign(const tr_loading *art, const char *folder, tr_error *error) {
    uint32_t unique = 0; // so that no two campaigns share saves
    if (getentropy(&unique, sizeof unique) != 0) return fail_on(folder, error);
    char id[32];
    snprintf(id, sizeof id, "id: story-%08" PRIx32, unique);
    if (!copy_starter(art, "rpg/starter", folder, error) ||
        !replace_in(folder, "campaign.yaml", "id: starter", id, error) ||
        !write_schema(folder, error))
        return false;
    printf("Start with %s/campaign.yaml, and play it with: troupe play rpg --set campaign=%s\n",
           folder, folder);
    return true;
}

// Writes the prefix that holds this content, escaped for CMake, or "" if it is not installed.
static void find_prefix(const char *content, char escaped[2 * MAX_PATH]) {
    static const char place[] = "/share/troupe/content";
    const char *end = content + strlen(content);
    if ((size_t)(end - content) >= strlen(place) && strcmp(end - strlen(place), place) == 0)
        for (; content < end - strlen(place); content++) {
            if (strchr("\\\"$;", *content)) *escaped++ = '\\';
            *escaped++ = *content;
        }
    *escaped = 0;
}

static bool new_game(const tr_loading *art, const char *folder, tr_error *error) {
    char prefix[2 * MAX_PATH];
    find_prefix(tr_content_folder(art->content), prefix);
    if (!copy_starter(art, "../starter", folder, error) ||
        !replace_in(folder, "CMakeLists.txt", "@PREFIX@", prefix, error))
        return false;
    printf("Made a game in %s. In that folder, build and play it with:\n"
           "  cmake -B build && cmake --build build && build/game\n",
           folder);
    if (strpbrk(folder, "\";\\"))
        puts("CMake cannot build in a path that holds \" ; or \\, so rename the folder first.");
    if (!*prefix)
        puts("This troupe is not installed: run `./dev install ~/.local` first, or give the first "
             "command -DTROUPE_GIT_URL=URL, which may be the path of Troupe's checkout.");
    return true;
}

int new_command(int count, char *const *words, tr_error *error) {
    const char *given = take_content(&count, words);
    const bool game = count == 2 && strcmp(words[0], "game") == 0;
    const bool campaign = count == 2 && strcmp(words[0], "campaign") == 0;
    if (!(game || campaign) || words[1][0] == '-' || !words[1][0]) {
        tr_fail(error, "new takes a kind and a folder; write new game DIR or new campaign DIR");
        return TR_BAD_USAGE;
    }
    tr_loading *art = tr_loading_open(&rpg_def, given, error);
    if (!art) return TR_BAD_DATA;
    const bool made = (game ? new_game : new_campaign)(art, words[1], error);
    tr_loading_close(art);
    return made ? TR_DONE : TR_BAD_DATA;
}
