#include "core/require.h"
#include "rpg/campaign/loader.h"
#include "rpg/reach/proof.h"

#include <stdarg.h>
#include <stdio.h>

char *tr_lower_copy(tr_arena *arena, const char *text) {
    char *copy = tr_arena_text(arena, text);
    for (char *at = copy; *at; at++) *at = tr_lower(*at);
    return copy;
}

char *tr_joined(tr_arena *arena, const char *a, const char *b, const char *c) {
    const size_t size = strlen(a) + strlen(b) + strlen(c) + 1;
    char *text = tr_arena_allocate(arena, size, 1);
    snprintf(text, size, "%s%s%s", a, b, c);
    return text;
}

enum { MOST_GUESSES = 100 }; // each is compared with every known name

bool tr_loader_fault(tr_loader *loader, tr_origin origin, const char *format, ...) {
    tr_error cause, fault;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    tr_fail_at(&fault, origin.file, origin.line, "%s", cause.text);
    tr_faults_take(&loader->faults, &fault);
    return false;
}

bool tr_loader_unknown(tr_loader *loader, tr_origin origin, const char *noun, const char *name,
                       const tr_names *known) {
    if (tr_key_find(&loader->excused, name)) return false;
    if (loader->faults.texts.texts.count >= MOST_GUESSES)
        return tr_loader_fault(loader, origin, "unknown %s %s; define it, or mend its spelling",
                               noun, tr_quoted(name).text);
    tr_guess guess = {.word = name};
    TR_EACH (each, known->texts) tr_guess_offer(&guess, *each);
    return tr_loader_fault(loader, origin, "unknown %s %s; %s", noun, tr_quoted(name).text,
                           guess.offered ? tr_guess_remedy(&guess).text
                                         : "define it, as there are none yet");
}

tr_name tr_loader_find(tr_loader *loader, tr_origin origin, tr_section section, const char *id) {
    const tr_names *ids = &loader->store->ids[section];
    const tr_name found = tr_key_find(ids, id);
    if (!found) tr_loader_unknown(loader, origin, tr_sections[section]->noun, id, ids);
    return found;
}

bool tr_all_sound(const tr_loader *loader, tr_section section) {
    TR_EACH (each, loader->written[section])
        if (!each->sound) return false;
    return true;
}

static void note_unreachable(void *loader, tr_origin origin, const char *fault) {
    tr_loader_fault(loader, origin, "%s", fault);
}

// Names files from the folder as the user named it, and gives a whole file's fault its first line.
static tr_error presented(const tr_loader *loader, const char *fault) {
    const tr_content *own = loader->store->own;
    const char *root = own ? own->root : NULL, *folder = loader->def->folder;
    const size_t root_length = root ? strlen(root) : 0;
    tr_error plain, lined;
    tr_writer out = tr_writer_on(plain.text, sizeof plain.text);
    for (const char *at; root && (at = strstr(fault, root)) && at[root_length] == '/';) {
        const bool slashed = folder[strlen(folder) - 1] == '/';
        tr_write(&out, "%.*s%s%s", (int)(at - fault), fault, folder, slashed ? "" : "/");
        fault = at + root_length + 1;
    }
    tr_write(&out, "%s", fault);
    const char *cause = strstr(plain.text, ": "), *line = cause;
    while (line && line > plain.text && strchr("0123456789", line[-1])) line--;
    if (!cause || (line < cause && line > plain.text && line[-1] == ':')) return plain;
    tr_fail(&lined, "%.*s:1%s", (int)(cause - plain.text), plain.text, cause);
    return lined;
}

static void report(tr_loader *loader, tr_error *error) {
    tr_faults_sort(&loader->faults);
    const uint32_t count = loader->faults.texts.texts.count;
    const char **faults = loader->faults.texts.texts.items;
    for (uint32_t i = 0; loader->def->on_fault && i < count; i++)
        loader->def->on_fault(presented(loader, faults[i]).text, loader->def->user);
    *error = presented(loader, faults[0]);
    if (count > 1)
        tr_fail(error, "%s (and %u more, which 'troupe check' lists)", error->text, count - 1);
}

// Past a limit nothing more was read, so the other faults mean nothing.
static void end_ration(tr_loader *loader) {
    if (loader->store->own) loader->store->own->ration = NULL;
    if (!*loader->ration.excess.text) return;
    tr_names_free(&loader->faults.texts);
    loader->faults = (tr_faults){0};
    tr_faults_take(&loader->faults, &loader->ration.excess);
}

static void free_loader(tr_loader *loader) {
    for (size_t i = 0; i < TR_SECTION_COUNT; i++) free(loader->written[i].items);
    free(loader->place_uses.items);
    tr_names_free(&loader->places);
    tr_names_free(&loader->excused);
    tr_names_free(&loader->faults.texts);
    tr_arena_free(&loader->trees);
}

tr_campaign *tr_campaign_load(const tr_campaign_def *def, tr_error *error) {
    TR_REQUIRE(def->content && def->prefabs && def->sounds, "a campaign needs the built-in art");
    TR_REQUIRE(!def->folder != !def->map, "name a folder or a map");
    tr_campaign *campaign = TR_NEW(tr_campaign);
    struct tr_campaign_store *store = TR_NEW(struct tr_campaign_store);
    *campaign = (tr_campaign){.prefabs = def->prefabs, .lone_map = def->map, .store = store};
    store->built_in = def->content;
    tr_loader loader = {.def = def, .campaign = campaign, .store = store, .ration.began = clock()};
    loader.reader = (tr_reader){.source.error = &loader.error,
                                .storage = &store->arena,
                                .faults = &loader.faults,
                                .context = &loader};
    if (tr_gather_files(&loader)) {
        tr_read_sections(&loader);
        tr_check_sites(&loader);
        tr_check_loops(&loader);
        tr_check_records(&loader);
    }
    tr_carry_on(&loader.reader);
    end_ration(&loader);
    if (!loader.faults.texts.texts.count && !def->unproven && !def->map)
        tr_prove(campaign, note_unreachable, &loader);
    const bool sound = !loader.faults.texts.texts.count;
    if (!sound) report(&loader, error);
    free_loader(&loader);
    if (sound) return campaign;
    tr_campaign_free(campaign);
    return NULL;
}

void tr_campaign_free(tr_campaign *campaign) {
    if (!campaign) return;
    struct tr_campaign_store *store = campaign->store;
    store->built_in->over = NULL;
    TR_EACH (map, store->tiled) tr_tiled_free(*map);
    free(store->tiled.items);
    for (size_t i = 0; i < TR_SECTION_COUNT; i++) tr_names_free(&store->ids[i]);
    tr_content_close(store->own);
    tr_arena_free(&store->arena);
    free(store);
    free(campaign);
}
