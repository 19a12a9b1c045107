#include "support/campaign.h"

#include "core/require.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <troupe/game.h>

enum { PIXELS = 16, OPEN_SIDE = 32 };

static struct {
    const tr_campaign *campaign;
    tr_loading *art;
} loaded[16];

static void write_cells(FILE *out, const char *rows, int columns, int row_count) {
    for (int row = 0; row < row_count; row++) {
        const int length = rows ? (int)strcspn(rows, "\n") : 0;
        for (int column = 0; column < columns; column++)
            fprintf(out, "%s%d", row || column ? "," : "", column < length && rows[column] == '#');
        if (rows) rows += length + (rows[length] == '\n');
    }
}

static void write_object(FILE *out, const test_object *object, int id) {
    fprintf(
        out,
        "<object id='%d' class='%s' name='%s' x='%g' y='%g' width='%g' height='%g'><properties>",
        id, object->class_name, object->name ? object->name : "",
        (object->x - object->width / 2) * PIXELS, (object->z - object->depth / 2) * PIXELS,
        object->width * PIXELS, object->depth * PIXELS);
    char key[64], value[64];
    int used = 0;
    for (const char *at = object->properties;
         at && sscanf(at, " %63[^=]=%63s%n", key, value, &used) == 2; at += used)
        fprintf(out, "<property name='%s' value='%s'/>", key, value);
    fputs("</properties>", out);
    if (object->route) {
        fputs("<polyline points='", out);
        for (char *at = (char *)object->route; *at;) {
            const double x = strtod(at, &at), z = strtod(at + 1, &at);
            fprintf(out, "%g,%g%s", x * PIXELS, z * PIXELS, *at ? " " : "");
        }
        fputs("'/>", out);
    } else if (object->width == 0) {
        fputs("<point/>", out);
    }
    fputs("</object>\n", out);
}

// The first object is on line 2, and each has a line.
static void write_map(const scratch *folder, const test_map *map) {
    char name[64];
    snprintf(name, sizeof name, "%s.tmx", map->name);
    FILE *out = fopen(scratch_path(folder, name).path, "w");
    assert_non_null(out);
    const int columns = map->rows ? (int)strcspn(map->rows, "\n") : OPEN_SIDE;
    int rows = map->rows ? 0 : OPEN_SIDE;
    for (const char *at = map->rows; at && *at; at++) rows += *at == '\n' || !at[1];
    fprintf(out,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' tileheight='%d'>"
            "<tileset firstgid='1' name='plain' tilewidth='16' tileheight='16' tilecount='1' "
            "columns='1'><tile id='0'/></tileset>"
            "<layer name='ground' width='%d' height='%d'><data encoding='csv'>1",
            columns, rows, PIXELS, PIXELS, columns, rows);
    for (int i = 1; i < columns * rows; i++) fputs(",1", out);
    fprintf(out, "</data></layer><layer name='walls' width='%d' height='%d'><data encoding='csv'>",
            columns, rows);
    write_cells(out, map->rows, columns, rows);
    fputs("</data></layer><objectgroup name='things'>\n", out);
    for (int i = 0; i < (int)TR_COUNT(map->objects) && map->objects[i].class_name; i++)
        write_object(out, &map->objects[i], i + 1);
    fputs("</objectgroup></map>\n", out);
    fclose(out);
}

static bool has_section(const char *yaml, const char *key) {
    for (const char *at = yaml; (at = strstr(at, key)); at++)
        if (at == yaml || at[-1] == '\n') return true;
    return false;
}

static scratch write_folder(const test_campaign *def) {
    static const test_map field[TR_COUNT(def->maps)] = {
        {"field", .objects = {{"spawn", "start", .x = 16.5f, .z = 16.5f}}}};
    const test_map *maps = def->maps[0].name ? def->maps : field;
    const char *yaml = def->yaml && *def->yaml ? def->yaml : "version: 1";
    const scratch folder = scratch_create();
    scratch_write(&folder, "test.yaml", yaml);
    if (def->more) scratch_write(&folder, "more.yaml", def->more);
    FILE *out = fopen(scratch_path(&folder, "usual.yaml").path, "w");
    assert_non_null(out);
    fputs("version: 1\n", out);
    if (!has_section(yaml, "campaign:"))
        fprintf(out, "campaign: {id: test, start: %s}\n", maps->name);
    fputs("maps:\n", out);
    for (const test_map *map = maps; map < maps + TR_COUNT(field) && map->name; map++) {
        write_map(&folder, map);
        if (!has_section(yaml, "maps:"))
            fprintf(out, "  %s: {file: %s.tmx}\n", map->name, map->name);
    }
    fclose(out);
    return folder;
}

static void write_fault(const char *fault, void *out) { fprintf(out, "%s\n", fault); }

// Returns the faults.
static char *load(const char *folder, const test_campaign *def, const tr_campaign **campaign) {
    tr_error error = {""};
    tr_loading *art = tr_loading_open(&(tr_game_def){.folders = {"common", "rpg"}},
                                      TEST_SOURCE_DIR "/content", &error);
    TR_REQUIRE(art, error.text);
    char *faults = NULL;
    size_t size = 0, slot = 0;
    FILE *out = open_memstream(&faults, &size);
    *campaign = tr_campaign_load(
        &(tr_campaign_def){art->content, art->prefabs, art->sounds, folder,
                           .extensions = def->extensions, .extension_count = def->extension_count,
                           .unproven = !def->proven, .on_fault = write_fault, .user = out},
        &error);
    fclose(out);
    if (!*campaign) {
        tr_loading_close(art);
        return faults;
    }
    while (slot + 1 < TR_COUNT(loaded) && loaded[slot].campaign) slot++;
    loaded[slot].campaign = *campaign;
    loaded[slot].art = art;
    return faults;
}

static char *load_text(const test_campaign *def, const tr_campaign **campaign) {
    const scratch folder = write_folder(def);
    char *faults = load(folder.path, def, campaign);
    scratch_remove(&folder);
    return faults;
}

static void expect_none(char *faults) {
    if (*faults) fail_msg("%s", faults);
    free(faults);
}

const tr_campaign *campaign_build(const test_campaign *def) {
    const tr_campaign *campaign = NULL;
    expect_none(load_text(def, &campaign));
    return campaign;
}

const tr_campaign *campaign_from(const char *yaml) {
    return campaign_build(&(test_campaign){.yaml = yaml});
}

const tr_campaign *campaign_in(const char *folder) {
    const tr_campaign *campaign = NULL;
    expect_none(load(folder, &(test_campaign){.proven = true}, &campaign));
    return campaign;
}

char *campaign_faults(const test_campaign *def) {
    const tr_campaign *campaign = NULL;
    char *faults = load_text(def, &campaign);
    campaign_release(campaign);
    return faults;
}

char *campaign_folder_faults(const char *folder) {
    const tr_campaign *campaign = NULL;
    char *faults = load(folder, &(test_campaign){.proven = true}, &campaign);
    campaign_release(campaign);
    return faults;
}

void campaign_release(const tr_campaign *campaign) {
    for (size_t i = 0; campaign && i < TR_COUNT(loaded); i++) {
        if (loaded[i].campaign != campaign) continue;
        loaded[i].campaign = NULL;
        tr_campaign_free((tr_campaign *)campaign);
        tr_loading_close(loaded[i].art);
        return;
    }
}

const void *campaign_get(const tr_campaign *campaign, tr_section section, const char *id) {
    const void *record = tr_campaign_find(campaign, section, id);
    if (!record) fail_msg("the campaign has no '%s'", id);
    return record;
}
