// The keys of rules.yaml.
#include "rules.h"

static const tr_field class_fields[] = {
    TR_FIELD(disks_class, name, "the key of its line in the rules, where {n} is its points",
             .required = true),
    TR_FIELD(disks_class, marks, "a prefab to add, so that colour is not the only sign",
             .prefab = true),
    TR_FIELD(disks_class, points, "for a hit", .min = 1, .max = 1000, .required = true),
    TR_FIELD(disks_class, size, "metres across", .min = 0.5, .max = 10, .required = true),
    TR_FIELD(disks_class, pace, "multiplies a trap's speed", .min = 0.1, .max = 3, .fallback = "1"),
    TR_LIST(disks_class, colors, color_count, "a disk takes any shade along this list",
            .min_count = 2, .required = true),
};
static const tr_record class_record = TR_RECORD(disks_class, class_fields);

static const tr_field trap_fields[] = {
    TR_FIELD(disks_trap, from, "the launch point", .min = -100, .max = 100, .required = true),
    TR_FIELD(disks_trap, speed, "metres a second", .min = 1, .max = 50, .required = true),
    TR_FIELD(disks_trap, angle, "degrees up from the way toward the middle", .min = -90, .max = 180,
             .required = true),
};
static const tr_record trap_record = TR_RECORD(disks_trap, trap_fields);

static const tr_field round_fields[] = {
    TR_FIELD(disks_round, pass, "the percentage to hit", .min = 1, .max = 100, .required = true),
    TR_FIELD(disks_round, volley, "disks at once", .min = 1, .max = 4, .fallback = "1"),
    TR_LIST(disks_round, classes, class_count, "each as likely as the others",
            .record = &class_record, .min_count = 1, .required = true),
    TR_LIST(disks_round, traps, trap_count, "used in turn within a volley", .record = &trap_record,
            .min_count = 1, .required = true),
};
static const tr_record round_record = TR_RECORD(disks_round, round_fields);

static const tr_field duel_fields[] = {
    TR_FIELD(disks_duel, disk, "its one class", .record = &class_record, .required = true),
    TR_FIELD(disks_duel, from, "the first launch point, which the second mirrors", .min = -100,
             .max = 100, .required = true),
    TR_FIELD(disks_duel, across, "m/s toward the middle", .max = 50, .required = true),
    TR_FIELD(disks_duel, up, "m/s upward", .max = 50, .required = true),
};
static const tr_record duel_record = TR_RECORD(disks_duel, duel_fields);

static const tr_field rulebook_fields[] = {
    TR_FIELD(disks_rulebook, disk, "1 across and 1 thick", .prefab = true, .required = true),
    TR_FIELD(disks_rulebook, gravity, "m/s²", .min = 1, .max = 50, .required = true),
    TR_FIELD(disks_rulebook, volley_gap, "seconds of empty sky between volleys", .max = 10),
    TR_FIELD(disks_rulebook, away, "m/s away from the shooter", .max = 50),
    TR_FIELD(disks_rulebook, wind, "m/s to the right, drawn each round", .min = -30, .max = 30),
    TR_LIST(disks_rulebook, classes, class_count, "as the rules show them", .record = &class_record,
            .max_count = 6),
    TR_LIST(disks_rulebook, trials, trial_count, "a row for each round", .record = &round_record,
            .min_count = 1, .required = true),
    TR_FIELD(disks_rulebook, sudden_death, "the other mode", .record = &duel_record,
             .required = true),
};
const tr_record disks_rulebook_record = TR_RECORD(disks_rulebook, rulebook_fields);
