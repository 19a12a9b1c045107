// bench-nav, from outside: its output is checked against maps and scenarios that this file reads.
#include "nav/terrain.h"
#include "support/scratch.h"

#include <stdio.h>
#include <sys/wait.h>

static FILE *start_program(const char *map_file, const char *scenario_file) {
    setenv("MAP", map_file, true);
    setenv("SCEN", scenario_file, true);
    setenv("PROGRAM", BENCH_NAV, true);
    FILE *output = popen("\"$PROGRAM\" \"$MAP\" \"$SCEN\" --paths 2>&1", "r");
    assert_non_null(output);
    return output;
}

static terrain read_map(const char *name) {
    FILE *file = fopen(name, "r");
    assert_non_null(file);
    int columns, rows;
    assert_int_equal(fscanf(file, "type octile height %d width %d map", &rows, &columns), 2);
    const terrain map = open_terrain(columns, rows);
    for (int cell = 0; cell < columns * rows; cell++) {
        char mark;
        assert_int_equal(fscanf(file, " %c", &mark), 1);
        map.solid[cell] = mark != '.';
    }
    fclose(file);
    return map;
}

static tr_nav_path read_path(FILE *output, tr_vec3 *points, size_t capacity) {
    tr_nav_path path = {.points = points};
    int after = fgetc(output);
    assert_int_equal(after, '[');
    while (after != ']' && path.count < capacity) {
        tr_vec3 *point = &points[path.count++];
        assert_int_equal(fscanf(output, "[%f,%f]", &point->x, &point->z), 2);
        after = fgetc(output);
    }
    assert_int_equal(fgetc(output), '\n');
    return path;
}

static void check_scenarios(const char *name, int expected_count) {
    const char *folder = getenv("TROUPE_TEST_DATA");
    if (!folder) skip();
    char map_file[1024], scenario_file[1024];
    snprintf(map_file, sizeof map_file, "%s/movingai/%s.map", folder, name);
    snprintf(scenario_file, sizeof scenario_file, "%s/movingai/%s.map.scen", folder, name);
    const terrain map = read_map(map_file);
    FILE *scenarios = fopen(scenario_file, "r"), *output = start_program(map_file, scenario_file);
    assert_non_null(scenarios);
    assert_int_equal(fscanf(scenarios, "version %*s"), 0);
    tr_vec3 from = {0}, to = {0}, points[1024] = {0};
    const tr_vec3 half = xz(0.5f, 0.5f);
    double optimum;
    int count = 0;
    for (; fscanf(scenarios, "%*d %*s %*d %*d %f %f %f %f %lf", &from.x, &from.z, &to.x, &to.z,
                  &optimum) == 5;
         count++)
        check_path(&map, read_path(output, points, TR_COUNT(points)), tr_add(from, half),
                   tr_add(to, half), optimum * (1 + 5e-6)); // it is published to six figures
    assert_int_equal(count, expected_count);
    assert_int_equal(fgetc(output), EOF);
    assert_int_equal(pclose(output), 0);
    fclose(scenarios);
    terrain_free(&map);
}

TEST(paths_in_dungeons_are_clear_and_short) {
    check_scenarios("arena", 160);
    check_scenarios("den312d", 320);
    check_scenarios("den520d", 888);
    check_scenarios("lak303d", 1060);
    check_scenarios("ost003d", 846);
    check_scenarios("brc202d", 2519);
}
TEST(paths_through_rooms_are_clear_and_short) { check_scenarios("16room_000", 1860); }
TEST(paths_over_open_land_are_clear_and_short) { check_scenarios("Aftershock", 1810); }
TEST(paths_in_a_maze_are_clear_and_short) { check_scenarios("maze512-32-0", 5760); }
TEST(paths_among_scattered_walls_are_clear_and_short) { check_scenarios("random512-25-0", 1840); }

// A NULL text leaves that file out.
static void expect(const char *map, const char *scenarios, int status, const char *said) {
    const scratch folder = scratch_create();
    if (map) scratch_write(&folder, "a.map", map);
    scratch_write(&folder, "a.scen", scenarios);
    FILE *output =
        start_program(scratch_path(&folder, "a.map").path, scratch_path(&folder, "a.scen").path);
    char text[2048];
    text[fread(text, 1, sizeof text - 1, output)] = 0;
    const int ending = pclose(output);
    scratch_remove(&folder);
    assert_contains(text, said);
    assert_int_equal(WEXITSTATUS(ending), status);
}

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"
#define MAP HEADER "..@\n.@.\n"

TEST(either_line_ending_works_and_no_way_is_an_empty_path) {
    expect("type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n..@\r\n.@.\r\n\r\n",
           "version 1\r\n0\tmy a.map\t3\t2\t0\t0\t1\t0\t1\r\n\r\n0 a.map 3 2 0 0 2 1 0", 0,
           "[[0.5,0.5],[1.5,0.5]]\n[]\n");
}

TEST(bad_files_are_refused_by_line) {
    expect(NULL, "version 1\n", 1, "a.map: No such file");
    expect("version 1\n", "version 1\n", 1, "a.map:1: this is not a map");
    expect("type octile\nheight 99999\nwidth 3\nmap\n", "", 1, "a.map:4: the map is 3 by 99999");
    expect(HEADER "...\n", "", 1, "a.map:5: the map ends early");
    expect(HEADER "...\n....\n", "", 1, "a.map:6: this row has 4 cells; give 3");
    expect(HEADER "...\n.?.\n", "", 1, "a.map:6: unknown kind of cell");
    expect(MAP "...\n", "", 1, "a.map:7: the map has too many rows");
    expect(MAP, MAP, 1, "a.scen:1: these are not scenarios");
    expect(MAP, "version 1\n0 a 3 2 0 0\n", 1, "a.scen:2: this is not a scenario");
    expect(MAP, "version 1\n0 a 9 9 0 0 1 0 1\n", 1, "a.scen:2: this scenario is for a map of 9");
    expect(MAP, "version 1\n0 a 3 2 0 0 3 0 1\n", 1, "a.scen:2: the start or the goal is off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_in_dungeons_are_clear_and_short),
        cmocka_unit_test(paths_through_rooms_are_clear_and_short),
        cmocka_unit_test(paths_over_open_land_are_clear_and_short),
        cmocka_unit_test(paths_in_a_maze_are_clear_and_short),
        cmocka_unit_test(paths_among_scattered_walls_are_clear_and_short),
        cmocka_unit_test(either_line_ending_works_and_no_way_is_an_empty_path),
        cmocka_unit_test(bad_files_are_refused_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
