#include "rulebook.h"

static const tr_field setup_fields[] = {
    TR_FIELD(river_setup, priests, "how many", .min = 1, .max = RIVER_MOST_OF_A_KIND,
             .required = true),
    TR_FIELD(river_setup, devils, "how many", .min = 1, .max = RIVER_MOST_OF_A_KIND,
             .required = true),
    TR_FIELD(river_setup, seats, "in the boat", .min = 2, .max = RIVER_MOST_SEATS,
             .required = true),
    TR_FIELD(river_setup, time_limit, "seconds, or 0 for none", .max = RIVER_LONGEST_LIMIT),
};
static const tr_record setup_record = TR_RECORD(river_setup, setup_fields);

static const tr_field level_fields[] = {
    TR_FIELD(river_level, name, "the key of its text, and of its stars", .required = true),
    TR_FIELD(river_level, setup, "the puzzle", .record = &setup_record, .required = true),
};
static const tr_record level_record = TR_RECORD(river_level, level_fields);

static const tr_field vessel_fields[] = {
    TR_FIELD(river_vessel, prefab, "the boat", .prefab = true, .required = true),
    TR_FIELD(river_vessel, mooring, "metres from midstream", .min = 1, .max = 50, .required = true),
    TR_LIST(river_vessel, seats, seat_count, "from its origin", .min = -9, .max = 9,
            .required = true),
};
static const tr_record vessel_record = TR_RECORD(river_vessel, vessel_fields);

static const tr_field shot_fields[] = {
    TR_FIELD(river_shot, position, "of the camera", .min = -99, .max = 99, .required = true),
    TR_FIELD(river_shot, target, "what it looks at", .min = -99, .max = 99, .required = true),
};
static const tr_record shot_record = TR_RECORD(river_shot, shot_fields);

static const tr_field layout_fields[] = {
    TR_FIELD(river_layout, up_to, "the most of one kind", .min = 1, .required = true),
    TR_FIELD(river_layout, columns, "people in a row", .min = 1, .required = true),
    TR_FIELD(river_layout, aisle, "metres between priests and devils", .max = 10, .required = true),
    TR_FIELD(river_layout, title, "behind the menus", .record = &shot_record, .required = true),
    TR_FIELD(river_layout, overview, "both banks", .record = &shot_record, .required = true),
    TR_FIELD(river_layout, follow, "from the boat", .record = &shot_record, .required = true),
};
static const tr_record layout_record = TR_RECORD(river_layout, layout_fields);

static const tr_field rulebook_fields[] = {
    TR_FIELD(river_rulebook, hop_seconds, "to board or land", .min = 0.1, .max = 5,
             .required = true),
    TR_FIELD(river_rulebook, hop_height, "metres, of an arc", .max = 10, .required = true),
    TR_FIELD(river_rulebook, crossing_seconds, "bank to bank", .min = 0.1, .max = 10,
             .required = true),
    TR_FIELD(river_rulebook, bank, "metres from midstream to the nearest person", .min = 1,
             .max = 50, .required = true),
    TR_FIELD(river_rulebook, spacing, "metres between people, in x and z", .max = 10,
             .required = true),
    TR_FIELD(river_rulebook, fov, "of the cameras, in degrees", .min = 10, .max = 120,
             .required = true),
    TR_FIELD(river_rulebook, min_aspect, "the narrowest shape that they frame", .max = 4),
    TR_FIELD(river_rulebook, lead, "metres that the follow camera looks inland", .max = 10),
    TR_LIST(river_rulebook, boats, boat_count, "smallest first", .record = &vessel_record,
            .min_count = 1, .required = true),
    TR_LIST(river_rulebook, layouts, layout_count, "smallest first", .record = &layout_record,
            .min_count = 1, .required = true),
    TR_LIST(river_rulebook, levels, level_count, "easiest first", .record = &level_record,
            .max_count = 24),
};

static bool check(const void *values, tr_error *error) {
    const river_rulebook *book = values;
    if (book->boats[book->boat_count - 1].seat_count < RIVER_MOST_SEATS)
        return tr_fail(error, "the last boat is too small; give it %d seats", RIVER_MOST_SEATS);
    return book->layouts[book->layout_count - 1].up_to >= RIVER_MOST_OF_A_KIND ||
           tr_fail(error, "the last layout is too small; make it up to %d", RIVER_MOST_OF_A_KIND);
}

const tr_record river_rulebook_record = TR_RECORD(river_rulebook, rulebook_fields, .check = check);

const river_vessel *river_vessel_for(const river_rulebook *book, const river_setup *setup) {
    const river_vessel *vessel = book->boats;
    while (vessel->seat_count < (size_t)setup->seats) vessel++;
    return vessel;
}

const river_layout *river_layout_for(const river_rulebook *book, const river_setup *setup) {
    const river_layout *layout = book->layouts;
    while (layout->up_to < setup->priests || layout->up_to < setup->devils) layout++;
    return layout;
}
