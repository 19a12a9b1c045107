// A folder to write maps into, and pieces to write them from.
#ifndef TEST_ASSET_TILED_DESK_H
#define TEST_ASSET_TILED_DESK_H

#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <troupe/tiled.h>

// Maps of 2 by 2 cells of 16 pixels. Their bodies start on line 2.
#define GRID "width='2' height='2' tilewidth='16' tileheight='16'"
#define MAP_WITH(attributes, body) "<map " attributes ">\n" body "</map>"
#define MAP(body) MAP_WITH("orientation='orthogonal' " GRID, body)
#define INFINITE_MAP(body) MAP_WITH("infinite='1' " GRID, body)
#define SHEET_BODY                                                                  \
    "name='sheet' tilewidth='16' tileheight='16' tilecount='8' columns='4'><image " \
    "source='a.png'/>"
#define SHEET "<tileset firstgid='1' " SHEET_BODY "</tileset>"
#define LAYER(format, cells) \
    "<layer name='L' width='2' height='2'><data " format ">" cells "</data></layer>"
#define CSV(cells) LAYER("encoding='csv'", cells)
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define PROPERTIES(properties) "<properties>" properties "</properties>"
#define JSON_MAP(members) \
    "{'orientation':'orthogonal','width':2,'height':2,'tilewidth':16,'tileheight':16," members "}"
#define JSON_SHEET "'tilesets':[{'firstgid':1,'name':'sheet','tilecount':8,'image':'a.png'}]"

typedef struct desk {
    scratch folder;
    tr_tiled_map *map; // the last one loaded
    tr_error error;
} desk;

static inline desk desk_open(void) { return (desk){.folder = scratch_create()}; }

static inline void desk_close(desk *self) {
    tr_tiled_free(self->map);
    scratch_remove(&self->folder);
}

// Single quotes in the text stand for double ones.
static inline void desk_write(const desk *self, const char *name, const char *text) {
    char *copy = strdup(text);
    for (char *c = copy; *c; c++)
        if (*c == '\'') *c = '"';
    remove(scratch_path(&self->folder, name).path); // overwriting waits for the disk
    scratch_write(&self->folder, name, copy);
    free(copy);
}

static inline const tr_tiled_map *desk_try(desk *self, const char *name) {
    tr_tiled_free(self->map);
    self->map = tr_tiled_load_file(NULL, scratch_path(&self->folder, name).path, &self->error);
    return self->map;
}

static inline const tr_tiled_map *desk_load_named(desk *self, const char *name) {
    if (desk_try(self, name)) return self->map;
    fail_msg("%s", self->error.text);
    abort();
}

static inline const tr_tiled_map *desk_load(desk *self, const char *text) {
    desk_write(self, "map", text);
    return desk_load_named(self, "map");
}

#endif
