// The keys of rules.yaml.
#include "rules.h"

static const tr_field kind_fields[] = {
    TR_FIELD(fruit_kind, name, "of its prefab, 1 across, and of its nodes and its text",
             .prefab = true, .required = true),
    TR_FIELD(fruit_kind, half, "what lies right of a cut at x = 0", .prefab = true),
    TR_FIELD(fruit_kind, points, "for a catch or a cut", .min = -100, .max = 100, .required = true),
    TR_FIELD(fruit_kind, pace, "multiplies the arm's speed", .min = 0.1, .max = 3, .fallback = "1"),
    TR_FIELD(fruit_kind, size, "metres across", .min = 0.5, .max = 10, .required = true),
    TR_FIELD(fruit_kind, pale, "one end of its tints", .required = true),
    TR_FIELD(fruit_kind, deep, "the other end", .required = true),
    TR_FIELD(fruit_kind, juice, "what flies from it", .required = true),
    TR_FIELD(fruit_kind, shown_at, "its place on the title screen", .min = -100, .max = 100),
};
static const tr_record kind_record = TR_RECORD(fruit_kind, kind_fields);

static const tr_field arm_fields[] = {
    TR_FIELD(fruit_arm, x, "of the launch point", .min = -100, .max = 100, .required = true),
    TR_FIELD(fruit_arm, y, "of the launch point", .min = -100, .max = 100, .required = true),
    TR_FIELD(fruit_arm, z, "of the launch point", .min = -100, .max = 100, .required = true),
    TR_FIELD(fruit_arm, angle, "degrees up from the way toward the middle", .max = 180,
             .required = true),
    TR_FIELD(fruit_arm, speed, "metres a second", .min = 1, .max = 50, .required = true),
    TR_FIELD(fruit_arm, lift, "multiplies the upward speed", .min = 0.1, .max = 5,
             .required = true),
    TR_FIELD(fruit_arm, lift_rounds, "in which the lift grows by 1", .min = 1, .required = true),
    TR_FIELD(fruit_arm, stagger, "0 throws a volley at once; more strings it out", .max = 0.5),
    TR_FIELD(fruit_arm, last_call, "seconds from the first throw to the last", .min = 1,
             .required = true),
};
static const tr_record arm_record = TR_RECORD(fruit_arm, arm_fields);

static const tr_field round_fields[] = {
    TR_FIELD(fruit_round, target, "the score that passes", .min = 1, .max = FRUIT_MOST_TARGET,
             .required = true),
    TR_FIELD(fruit_round, offer, "the least that is thrown, in targets", .min = 1.5,
             .max = FRUIT_MOST_OFFER, .fallback = "1.5"),
    TR_FIELD(fruit_round, scale, "multiplies the sizes, but not a bomb's", .min = 0.1, .max = 3,
             .fallback = "1"),
    TR_FIELD(fruit_round, volley, "how many fly together", .min = 1, .max = FRUIT_MOST_VOLLEY,
             .fallback = "1"),
    TR_FIELD(fruit_round, odds, "of each of the three kinds", .max = 100, .required = true),
    TR_FIELD(fruit_round, bombs, "when slicing; at most one follows each volley",
             .max = FRUIT_MOST_BOMBS),
};
static const tr_record round_record = TR_RECORD(fruit_round, round_fields);

static const tr_field view_fields[] = {
    TR_FIELD(fruit_view, position, "of the camera", .min = -200, .max = 200, .required = true),
    TR_FIELD(fruit_view, target, "what it looks at", .min = -200, .max = 200, .required = true),
};
static const tr_record view_record = TR_RECORD(fruit_view, view_fields);

static const tr_field rulebook_fields[] = {
    TR_FIELD(fruit_rulebook, seconds, "in a round", .min = 5, .max = 600, .required = true),
    TR_FIELD(fruit_rulebook, gravity, "m/s²", .min = 1, .max = 50, .required = true),
    TR_FIELD(fruit_rulebook, floor, "the y below which fruit is lost", .min = -100, .max = 100),
    TR_FIELD(fruit_rulebook, combo, "cuts in one swipe that earn one", .min = 2, .required = true),
    TR_FIELD(fruit_rulebook, combo_gap, "seconds with no cut that end a swipe", .min = 0.1,
             .required = true),
    TR_FIELD(fruit_rulebook, arm, "how things are thrown", .record = &arm_record, .required = true),
    TR_FIELD(fruit_rulebook, first_view, "in the first round", .record = &view_record,
             .required = true),
    TR_FIELD(fruit_rulebook, last_view, "in the last", .record = &view_record, .required = true),
    TR_LIST(fruit_rulebook, kinds, kind_count, "three to catch, then the bomb",
            .record = &kind_record, .min_count = FRUIT_KINDS, .max_count = FRUIT_KINDS,
            .required = true),
    TR_LIST(fruit_rulebook, rounds, round_count, "a row for each", .record = &round_record,
            .min_count = 2, .required = true),
};

static bool check(const void *values, tr_error *error) {
    const fruit_rulebook *book = values;
    for (const fruit_kind *kind = book->kinds; kind < book->kinds + FRUIT_BOMB; kind++)
        if (kind->points < 1 || !kind->half)
            return tr_fail(error, "'%s' is not fit to catch; give it points above 0, and a half",
                           kind->name);
    if (book->arm.last_call > book->seconds - 2)
        return tr_fail(error, "the last throw is too late to catch; set last_call to %g or less",
                       (double)book->seconds - 2);
    return true;
}

const tr_record fruit_rulebook_record = TR_RECORD(fruit_rulebook, rulebook_fields, .check = check);
