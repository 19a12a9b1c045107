// `troupe view`: works out which content a file belongs to, and runs the viewer on that.
#include "commands.h"
#include "games.h"
#include "viewer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_WORDS = 40 };

// The viewer's own command line, as it is built.
typedef struct launch {
    char *words[2 * MAX_WORDS + 12];
    int count;
    char settings[MAX_WORDS + 3][VIEW_MAX_PATH + 16]; // the KEY=VALUE among them
    int setting_count;
    const char *file, *content;
    bool drive, picture;
    char path[VIEW_MAX_PATH], home[VIEW_MAX_PATH], root[VIEW_MAX_PATH];
    tr_game_def game;
} launch;

static void pass(launch *self, const char *option, const char *value) {
    self->words[self->count++] = (char *)option;
    self->words[self->count++] = (char *)value;
}

static void set(launch *self, const char *key, const char *value) {
    char *setting = self->settings[self->setting_count++];
    snprintf(setting, sizeof self->settings[0], "%s=%s", key, value);
    pass(self, "--set", setting);
}

// The list's own copy of the word, or NULL.
static const char *among(const char *word, const char *const *list) {
    while (*list && strcmp(*list, word) != 0) list++;
    return *list;
}

// Takes the option at words[*at], as "--name VALUE" or "--name=VALUE".
static bool take_option(launch *self, int count, char *const *words, int *at, tr_error *error) {
    static const char *const own[] = {"--angle", "--tilt", "--zoom", "--clip", "--time", NULL};
    static const char *const usual[] = {"--size", "--lang",       "--quality",
                                        "--home", "--screenshot", NULL};
    char *word = words[*at], name[32];
    const int length = (int)strcspn(word, "=");
    snprintf(name, sizeof name, "%.*s", length, word);
    if (!among(name, own) && !among(name, usual) && strcmp(name, "--content") != 0)
        return tr_fail(error,
                       "view has no option '%s'; use --screenshot, --angle, --tilt, --zoom, "
                       "--clip, --time, --size, --lang, --quality, --content, --home or --drive",
                       name);
    const char *value = word[length] ? word + length + 1 : *at + 1 < count ? words[++*at] : "";
    if (!*value) return tr_fail(error, "%s takes a value; write one after it", name);
    self->picture |= strcmp(name, "--screenshot") == 0;
    if (among(name, own))
        set(self, name + 2, value);
    else if (among(name, usual))
        pass(self, among(name, usual), value);
    else
        self->content = value;
    return true;
}

static bool take_words(launch *self, int count, char *const *words, tr_error *error) {
    static const char usage[] = "view takes a file; write view FILE, or view FILE PREFAB";
    if (count > MAX_WORDS) return tr_fail(error, "there are too many words; give each option once");
    for (int at = 0, plain = 0; at < count; at++) {
        if (strcmp(words[at], "--drive") == 0)
            self->drive = true;
        else if (words[at][0] == '-') {
            if (!take_option(self, count, words, &at, error)) return false;
        } else if (++plain == 1)
            self->file = words[at];
        else if (plain == 2)
            set(self, "prefab", words[at]);
        else
            return tr_fail(error, usage);
    }
    return self->file || tr_fail(error, usage);
}

static bool has(const char *folder, const char *name) {
    char path[2 * VIEW_MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    struct stat about;
    return stat(path, &about) == 0;
}

// These take an absolute path, in which the top folder is "".
static const char *last_part(const char *path) { return *path ? strrchr(path, '/') + 1 : path; }
static void go_up(char *path) { *strrchr(path, '/') = 0; }

static bool resolve(const char *name, char path[VIEW_MAX_PATH], tr_error *error) {
    return realpath(name, path) ||
           tr_fail_at(error, name, 0, "cannot be read (%s); check its name and permissions",
                      strerror(errno));
}

// The content folder is the nearest above that is called `content` or has the built-in games'
// `common`, or else the file's home.
static bool find_root(launch *self, tr_error *error) {
    char *root = self->root;
    if (self->content) {
        if (!resolve(self->content, root, error)) return false;
        const size_t length = strlen(root);
        return (strncmp(self->path, root, length) == 0 && self->path[length] == '/') ||
               tr_fail_at(error, self->file, 0, "is outside %s; name a folder that holds it", root);
    }
    memcpy(root, self->home, sizeof self->root);
    while (*root && strcmp(last_part(root), "content") != 0 && !has(root, "common/prefabs"))
        go_up(root);
    if (!*root) memcpy(root, self->home, sizeof self->root);
    return *root || tr_fail_at(error, self->file, 0, "is in the top folder; move it into another");
}

// A file's home is its folder, or the one above if that is called `prefabs`.
static bool find_content(launch *self, tr_error *error) {
    if (!resolve(self->file, self->path, error)) return false;
    set(self, "file", self->path);
    go_up(memcpy(self->home, self->path, sizeof self->home));
    if (tr_is_model_file(self->path)) {
        pass(self, "--content", *self->home ? self->home : "/");
        return true;
    }
    const bool in_prefabs = strcmp(last_part(self->home), "prefabs") == 0;
    if (in_prefabs) go_up(self->home);
    if (in_prefabs && has(self->home, "campaign.yaml")) {
        memcpy(self->game.folders, rpg_def.folders, sizeof self->game.folders);
        set(self, "campaign", self->home);
        if (self->content) pass(self, "--content", self->content);
        return true;
    }
    if (!find_root(self, error)) return false;
    pass(self, "--content", self->root);
    const char **folder = self->game.folders;
    if (has(self->root, "common")) *folder++ = "common";
    *folder++ = ".";
    if (strlen(self->home) > strlen(self->root)) *folder = self->home + strlen(self->root) + 1;
    return true;
}

static int run(launch *self) {
    self->game.title = last_part(self->path);
    self->words[0] = "troupe";
    self->words[1] = self->drive ? "drive" : self->picture ? "autoplay" : "play";
    if (self->picture) set(self, "still", "true");
    // `autoplay` would print the last state.
    if (self->picture && !self->drive && !freopen("/dev/null", "w", stdout)) return TR_BAD_DATA;
    const tr_game_def *game = &self->game;
    return tr_main_suite(self->count, self->words,
                         &(tr_suite_def){troupe_suite.name, &game, .game_count = 1});
}

int view_command(int count, char *const *words, tr_error *error) {
    launch self = {.count = 2, .game = viewer_def};
    if (!take_words(&self, count, words, error)) return TR_BAD_USAGE;
    return find_content(&self, error) ? run(&self) : TR_BAD_DATA;
}
