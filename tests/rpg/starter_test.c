// The starter campaign has no faults, and has an example of each kind of thing to write.
#include "core/memory.h"
#include "support/campaign.h"
#include "support/test.h"

#include <string.h>

#define ASSERT_HAS_ITS_OWN(list)                                          \
    do {                                                                  \
        bool found = false;                                               \
        TR_EACH (each, starter->list)                                     \
            found |= strstr(each->entry.origin.file, "starter/") != NULL; \
        assert_true(found);                                               \
    } while (0)

static unsigned all_up_to(int last) { return (2U << last) - 1; }

TEST(it_adds_to_each_section_that_has_built_in_records) {
    const tr_campaign *starter = campaign_in(TEST_SOURCE_DIR "/content/rpg/starter");
    ASSERT_HAS_ITS_OWN(stats);
    ASSERT_HAS_ITS_OWN(elements);
    ASSERT_HAS_ITS_OWN(difficulties);
    ASSERT_HAS_ITS_OWN(slots);
    ASSERT_HAS_ITS_OWN(item_types);
    ASSERT_HAS_ITS_OWN(rarities);
    campaign_release(starter);
}

TEST(it_has_every_other_section_and_each_kind_of_skill_object_and_goal) {
    const tr_campaign *starter = campaign_in(TEST_SOURCE_DIR "/content/rpg/starter");
    const size_t counts[] = {
        starter->flags.count,     starter->affixes.count,   starter->sets.count,
        starter->items.count,     starter->loot.count,      starter->vendors.count,
        starter->recipes.count,   starter->statuses.count,  starter->enemies.count,
        starter->elites.count,    starter->npcs.count,      starter->maps.count,
        starter->dialogues.count, starter->cutscenes.count, starter->achievements.count,
        starter->endings.count};
    for (size_t i = 0; i < TR_COUNT(counts); i++) assert_true(counts[i] > 0);

    unsigned skills = 0, objects = 0, goals = 0;
    TR_EACH (skill, starter->skills) skills |= 1U << skill->kind;
    TR_EACH (object, starter->objects) objects |= 1U << object->kind;
    TR_EACH (quest, starter->quests)
        TR_EACH (stage, quest->stages)
            TR_EACH (goal, stage->goals) goals |= 1U << goal->kind;
    assert_int_equal(skills, all_up_to(TR_SKILL_PASSIVE));
    assert_int_equal(objects, all_up_to(TR_OBJECT_TRIGGER));
    assert_int_equal(goals, all_up_to(TR_GOAL_ESCORT));
    campaign_release(starter);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_adds_to_each_section_that_has_built_in_records),
        cmocka_unit_test(it_has_every_other_section_and_each_kind_of_skill_object_and_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
