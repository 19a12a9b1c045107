#include "nav/movingai.h"

#include "worker/worker.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINE = 2 * TR_NAV_MAX_SIDE, MAX_TRIPS = 1000000 };

typedef struct reader {
    FILE *file;
    const char *name;
    tr_error *error;
    int number; // of the line
    char line[MAX_LINE];
} reader;

// Reads the next line that is not blank, without its ending. The line is empty if there is none.
static bool next_line(reader *in) {
    while (fgets(in->line, sizeof in->line, in->file)) {
        in->number++;
        in->line[strcspn(in->line, "\r\n")] = 0;
        if (in->line[strspn(in->line, " \t")]) return true;
    }
    in->line[0] = 0;
    return false;
}

static bool fail(const reader *in, const char *message) {
    return tr_fail_at(in->error, in->name, in->number, "%s", message);
}

static bool read_header(reader *in, bench_map *map) {
    if (!next_line(in) || strncmp(in->line, "type", 4) != 0)
        return fail(in, "this is not a map; a map starts with 'type octile'");
    while (next_line(in) && strncmp(in->line, "map", 3) != 0) {
        int side = 0;
        char key[8];
        if (sscanf(in->line, "%7s %9d", key, &side) != 2 ||
            (strcmp(key, "height") != 0 && strcmp(key, "width") != 0))
            return fail(in, "unknown line in the header; write 'height N', 'width N' and 'map'");
        *(key[0] == 'h' ? &map->rows : &map->columns) = side;
    }
    if (map->rows < 1 || map->rows > TR_NAV_MAX_SIDE || map->columns < 1 ||
        map->columns > TR_NAV_MAX_SIDE)
        return tr_fail_at(in->error, in->name, in->number,
                          "the map is %d by %d; give a width and a height from 1 to %d",
                          map->columns, map->rows, TR_NAV_MAX_SIDE);
    return true;
}

static bool read_map(reader *in, bench_map *map) {
    if (!read_header(in, map)) return false;
    const size_t columns = (size_t)map->columns;
    bool *cell = map->solid = bench_allocate((size_t)map->rows * columns, sizeof *map->solid);
    for (int row = 0; row < map->rows; row++) {
        if (!next_line(in)) return fail(in, "the map ends early; give as many rows as its height");
        if (strlen(in->line) != columns)
            return tr_fail_at(in->error, in->name, in->number, "this row has %zu cells; give %zu",
                              strlen(in->line), columns);
        if (strspn(in->line, ".GS@OTW") != columns)
            return fail(in,
                        "unknown kind of cell; use . G or S for ground, and @ O T or W for walls");
        for (size_t column = 0; column < columns; column++)
            *cell++ = !strchr(".GS", in->line[column]);
    }
    return !next_line(in) || fail(in, "the map has too many rows; give as many as its height");
}

static bool read_trip(const reader *in, const bench_map *map, bench_trip *trip) {
    // The map's name may hold spaces if tabs part the fields.
    const char *fields = in->line;
    const char *separators = strchr(fields, '\t') ? "\t" : " ";
    for (int skipped = 0; skipped < 2; skipped++) {
        fields += strspn(fields, separators);
        fields += strcspn(fields, separators);
    }
    int columns, rows, x[2], z[2];
    double optimum;
    if (sscanf(fields, "%9d %9d %9d %9d %9d %9d %lf", &columns, &rows, &x[0], &z[0], &x[1], &z[1],
               &optimum) != 7)
        return fail(in, "this is not a scenario; give its bucket, map, width, height, start x, "
                        "start y, goal x, goal y and length");
    if (columns != map->columns || rows != map->rows)
        return tr_fail_at(in->error, in->name, in->number,
                          "this scenario is for a map of %d by %d, not %d by %d; use its own map",
                          columns, rows, map->columns, map->rows);
    for (int end = 0; end < 2; end++) {
        if (x[end] < 0 || x[end] >= columns || z[end] < 0 || z[end] >= rows)
            return fail(in, "the start or the goal is off the map; count cells from 0");
        *(end ? &trip->to : &trip->from) = tr_v3((float)x[end] + 0.5f, 0, (float)z[end] + 0.5f);
    }
    return true;
}

static bool read_trips(reader *in, bench_map *map) {
    if (!next_line(in) || strncmp(in->line, "version", 7) != 0)
        return fail(in, "these are not scenarios; they start with 'version 1'");
    map->trips = bench_allocate(MAX_TRIPS, sizeof *map->trips);
    while (next_line(in)) {
        if (map->trip_count == MAX_TRIPS)
            return fail(in, "there are over a million scenarios; split the file");
        if (!read_trip(in, map, &map->trips[map->trip_count++])) return false;
    }
    return true;
}

static bool read_file(const char *name, bool (*read)(reader *, bench_map *), bench_map *map,
                      tr_error *error) {
    reader in = {fopen(name, "r"), name, .error = error};
    bool ok = in.file && read(&in, map);
    if (!in.file || ferror(in.file))
        ok = tr_fail_at(error, name, 0, "%s; name a file that can be read", strerror(errno));
    if (in.file) fclose(in.file);
    return ok;
}

bool bench_map_load(bench_map *map, const char *map_file, const char *scenario_file,
                    tr_error *error) {
    *map = (bench_map){0};
    return read_file(map_file, read_map, map, error) &&
           read_file(scenario_file, read_trips, map, error);
}

void bench_map_free(bench_map *map) {
    free(map->solid);
    free(map->trips);
}
