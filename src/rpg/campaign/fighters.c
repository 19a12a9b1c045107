// The fields of stats, skills, statuses and enemies.
#include "rpg/campaign/format.h"

static const tr_field stat_fields[] = {
    TR_NAME(tr_stat_def),
    TR_FIELD_IN(tr_stat_def, formula, tr_formula_syntax, "its value before bonuses"),
    TR_FIELD(tr_stat_def, attribute, "the player spends points on it"),
    TR_FIELD(tr_stat_def, percent, "it is shown with a % sign"),
};
const tr_section_def tr_stat_section =
    TR_SECTION("stats", "stat", stats, tr_stat_def, stat_fields, .finish = NULL);

static const tr_field element_fields[] = {
    TR_NAME(tr_element_def),
    TR_FIELD(tr_element_def, color, "of its damage", .fallback = "#ffffff"),
    TR_ID(tr_element_def, resistance, TR_STATS, "the percentage of it that is stopped"),
};
const tr_section_def tr_element_section =
    TR_SECTION("elements", "element", elements, tr_element_def, element_fields, .finish = NULL);

static const char *const skill_kinds[] = {"strike", "projectile", "area",    "dash",
                                          "summon", "aura",       "passive", NULL};

enum {
    STRIKE = 1 << TR_SKILL_STRIKE,
    SHOT = 1 << TR_SKILL_PROJECTILE,
    AREA = 1 << TR_SKILL_AREA,
    DASH = 1 << TR_SKILL_DASH,
    SUMMON = 1 << TR_SKILL_SUMMON,
    AURA = 1 << TR_SKILL_AURA,
    PASSIVE = 1 << TR_SKILL_PASSIVE,
    HITS = STRIKE | SHOT | AREA | DASH | AURA,
    ACTIVE = HITS | SUMMON,
};

static bool finish_skill(tr_loader *loader, const tr_yaml *map, void *record) {
    static const struct {
        float range, speed, radius, duration;
    } usual[TR_SKILL_PASSIVE + 1] = {
        [TR_SKILL_STRIKE] = {.range = 1.8f},
        [TR_SKILL_PROJECTILE] = {.range = 10, .speed = 14},
        [TR_SKILL_AREA] = {.radius = 3},
        [TR_SKILL_DASH] = {.range = 6, .speed = 18, .radius = 1},
        [TR_SKILL_SUMMON] = {.duration = 20},
        [TR_SKILL_AURA] = {.radius = 4, .duration = 10},
    };
    tr_skill_def *skill = record;
    if (skill->range == 0) skill->range = usual[skill->kind].range;
    if (skill->speed == 0) skill->speed = usual[skill->kind].speed;
    if (skill->radius == 0) skill->radius = usual[skill->kind].radius;
    if (skill->duration == 0) skill->duration = usual[skill->kind].duration;
    if (skill->scatter == 0) skill->scatter = 2.5f * skill->radius;
    return skill->max_rank > 0 || !skill->parent ||
           tr_loader_fault(loader, tr_key_origin(loader, map, "parent"),
                           "a skill with a 'parent' must be in the tree; give it a 'max_rank'");
}

static const tr_field skill_fields[] = {
    TR_NAME(tr_skill_def),
    TR_TEXT(tr_skill_def, text, "describes it"),
    TR_FIELD(tr_skill_def, kind, "how it works", .names = skill_kinds, .required = true),
    TR_FIELD(tr_skill_def, max_rank, "above 0, it is in the hero's tree", .max = 100),
    TR_FIELD(tr_skill_def, level, "needed to learn it", .max = TR_TOP_LEVEL),
    TR_ID(tr_skill_def, parent, TR_SKILLS, "needed to learn it"),
    TR_FIELD_IN(tr_skill_def, cost, tr_formula_syntax, "in mana", .only_for = ACTIVE),
    TR_FIELD(tr_skill_def, cooldown, "seconds between uses", .max = TR_SECONDS_A_DAY,
             .only_for = ACTIVE),
    TR_FIELD(tr_skill_def, windup, "seconds before it acts", .max = 60, .fallback = "0.25",
             .only_for = ACTIVE),
    TR_FIELD(tr_skill_def, recovery, "seconds after", .max = 60, .fallback = "0.35",
             .only_for = ACTIVE),
    TR_FIELD(tr_skill_def, range,
             "metres; by default 1.8 for a strike, 10 for a projectile, 6 for a dash", .max = 100,
             .only_for = ACTIVE),
    TR_FIELD(tr_skill_def, radius, "metres; by default 3 for an area, 1 for a dash, 4 for an aura",
             .max = 100, .only_for = SHOT | AREA | DASH | AURA),
    TR_FIELD(tr_skill_def, arc, "degrees that it sweeps or fans over", .max = 360,
             .only_for = STRIKE | SHOT),
    TR_FIELD(tr_skill_def, speed, "metres a second; by default 14, or 18 for a dash", .min = 0.1,
             .max = 1000, .only_for = SHOT | DASH),
    TR_FIELD(tr_skill_def, knockback, "metres", .max = 100, .only_for = HITS),
    TR_FIELD(tr_skill_def, duration, "seconds; by default 20 for a summon, 10 for an aura",
             .max = TR_SECONDS_A_DAY, .only_for = AREA | SUMMON | AURA),
    TR_FIELD(tr_skill_def, interval, "seconds between hits, while it lasts", .min = 0.05,
             .max = TR_SECONDS_A_DAY, .fallback = "1", .only_for = AREA | AURA),
    TR_FIELD(tr_skill_def, count, "how many", .min = 1, .max = 64, .fallback = "1",
             .only_for = SHOT | AREA | SUMMON),
    TR_FIELD(tr_skill_def, scatter,
             "metres from the first to each of the rest; by default 2.5 radii", .max = 100,
             .only_for = AREA),
    TR_FIELD(tr_skill_def, pierce, "how many each passes through", .max = 100, .only_for = SHOT),
    TR_FIELD_IN(tr_skill_def, damage, tr_formula_syntax, "of each hit", .only_for = HITS),
    TR_ID(tr_skill_def, element, TR_ELEMENTS, "with none, armour counts", .only_for = HITS),
    TR_LIST_IN(tr_skill_def, on_hit, tr_effect_syntax, "on each that it hits", .only_for = HITS),
    TR_LIST_IN(tr_skill_def, on_self, tr_effect_syntax, "on its user", .only_for = ACTIVE),
    TR_LIST_IN(tr_skill_def, on_allies, tr_effect_syntax, "on each other of its user's side",
               .only_for = AREA | AURA),
    TR_FIELD(tr_skill_def, fatal, "its user dies as it acts", .only_for = STRIKE | SHOT | AREA),
    TR_FIELD_IN(tr_skill_def, bonuses, tr_bonuses_syntax, "that it gives",
                .only_for = AURA | PASSIVE, .needed_for = PASSIVE),
    TR_ID(tr_skill_def, summons, TR_ENEMIES, "who comes", .only_for = SUMMON, .needed_for = SUMMON),
    TR_FIELD_IN(tr_skill_def, icon, tr_prefab_syntax, "in the interface"),
    TR_FIELD_IN(tr_skill_def, projectile, tr_prefab_syntax,
                "what flies; for an area, what is lobbed onto it", .only_for = SHOT | AREA),
    TR_FIELD_IN(tr_skill_def, motion, tr_motion_syntax, "of its user", .only_for = ACTIVE),
    TR_FIELD_IN(tr_skill_def, sound, tr_sound_syntax, "as it acts", .only_for = ACTIVE),
    TR_FIELD(tr_skill_def, color, "of its flashes"),
};
static const tr_record skill_record = TR_RECORD(tr_skill_def, skill_fields, .selector = "kind");
const tr_section_def tr_skill_section = {"skills", "skill", offsetof(tr_campaign, skills),
                                         &skill_record, finish_skill};

static const char *const stackings[] = {"refresh", "add", "extend", "ignore", NULL};

static bool finish_status(tr_loader *loader, const tr_yaml *map, void *record) {
    tr_status_def *status = record;
    const bool adds = status->stacking == TR_STACKING_ADD;
    if (!status->max_stacks) status->max_stacks = adds ? 5 : 1;
    return adds || status->max_stacks == 1 ||
           tr_loader_fault(
               loader, tr_key_origin(loader, map, "max_stacks"),
               "'max_stacks' does nothing without 'stacking: add'; add that, or remove it");
}

static const tr_field status_fields[] = {
    TR_NAME(tr_status_def),
    TR_FIELD(tr_status_def, duration, "seconds", .min = 0.01, .max = TR_SECONDS_A_DAY,
             .fallback = "5"),
    TR_FIELD(tr_status_def, stacking, "what it does to one that is there already",
             .names = stackings),
    TR_FIELD(tr_status_def, max_stacks, "if they add; by default 5", .min = 1, .max = 1000),
    TR_FIELD_IN(tr_status_def, damage, tr_formula_syntax, "a second; below 0 it heals"),
    TR_ID(tr_status_def, element, TR_ELEMENTS, "of its damage"),
    TR_FIELD_IN(tr_status_def, shield, tr_formula_syntax, "the damage that it absorbs"),
    TR_FIELD(tr_status_def, stun, "its bearer cannot act"),
    TR_FIELD_IN(tr_status_def, bonuses, tr_bonuses_syntax, "slow and haste are bonuses to speed"),
    TR_FIELD(tr_status_def, color, "of its mark"),
};
const tr_section_def tr_status_section = TR_SECTION("statuses", "status", statuses, tr_status_def,
                                                    status_fields, .finish = finish_status);

static const tr_field phase_fields[] = {
    TR_FIELD(tr_boss_phase, below, "the share of health at which it begins", .min = 0.001, .max = 1,
             .required = true),
    TR_LIST_IN(tr_boss_phase, skills, tr_id_of[TR_SKILLS], "replace the last ones"),
    TR_FIELD_IN(tr_boss_phase, bonuses, tr_bonuses_syntax, "from then on"),
    TR_DO(tr_boss_phase, effects, "as it begins"),
};
static const tr_syntax phase_syntax =
    TR_NESTED("phase", "{below, skills, bonuses, do}", tr_boss_phase, phase_fields);

static bool has_few_skills(tr_loader *loader, const tr_yaml *map) {
    const tr_yaml *skills = tr_yaml_get(map, "skills");
    return !skills || skills->count <= TR_MAX_ENEMY_SKILLS ||
           tr_loader_fault(loader, tr_origin_of(&loader->reader, skills),
                           "an enemy has at most %d skills at a time; remove some, or give them to "
                           "another phase",
                           TR_MAX_ENEMY_SKILLS);
}

static bool finish_enemy(tr_loader *loader, const tr_yaml *map, void *record) {
    tr_enemy_def *enemy = record;
    bool sound = has_few_skills(loader, map);
    const tr_yaml *phases = tr_yaml_get(map, "phases");
    for (size_t i = 0; i < enemy->phases.count; i++)
        sound &= has_few_skills(loader, phases->kind == TR_YAML_LIST ? &phases->items[i] : phases);
    if (enemy->leash == 0) enemy->leash = 2 * enemy->sight + 10;
    for (size_t i = 1; i < enemy->phases.count; i++)
        if (enemy->phases.items[i].below >= enemy->phases.items[i - 1].below)
            sound = tr_loader_fault(
                loader, tr_origin_of(&loader->reader, &tr_yaml_get(map, "phases")->items[i]),
                "this phase is not after the one before; give it a lower 'below'");
    for (size_t i = 0; i < enemy->stats.count; i++)
        if (enemy->stats.items[i].percent)
            sound = tr_loader_fault(
                loader, tr_origin_of(&loader->reader, &tr_yaml_get(map, "stats")->items[i]),
                "an enemy's stats replace the formulas, and are no percentages; remove the %%");
    return sound;
}

static const tr_field enemy_fields[] = {
    TR_NAME(tr_enemy_def),
    TR_FIELD_IN(tr_enemy_def, prefab, tr_prefab_syntax, "its figure", .fallback = "skeleton"),
    TR_FIELD(tr_enemy_def, color, "of the prefab's root"),
    TR_FIELD(tr_enemy_def, scale, "of the figure", .min = 0.05, .max = 20, .fallback = "1"),
    TR_FIELD(tr_enemy_def, radius, "metres, of its body", .min = 0.05, .max = 3,
             .fallback = "0.35"),
    TR_FIELD(tr_enemy_def, level, "by default, the map's", .max = TR_TOP_LEVEL),
    TR_FIELD_IN(tr_enemy_def, stats, tr_bonuses_syntax, "replace the stats' own formulas"),
    TR_LIST_IN(tr_enemy_def, skills, tr_id_of[TR_SKILLS],
               "it uses the first that is ready and in range"),
    TR_FIELD(tr_enemy_def, sight, "metres at which it notices", .max = 200, .fallback = "8"),
    TR_FIELD(tr_enemy_def, leash,
             "metres from home at which it goes back; by default 10 more than twice its sight",
             .min = 0.5, .max = 10000),
    TR_FIELD(tr_enemy_def, wander, "metres from home, when idle", .max = 100),
    TR_FIELD(tr_enemy_def, keep_away, "metres that it keeps from its prey", .max = 100),
    TR_FIELD(tr_enemy_def, flee_below, "a share of its health", .max = 1),
    TR_FIELD(tr_enemy_def, boss, "it cannot be stunned or knocked back"),
    TR_FIELD(tr_enemy_def, rooted, "it neither walks nor is knocked back"),
    TR_LIST_IN(tr_enemy_def, phases, phase_syntax, "in order"),
    TR_FIELD_IN(tr_enemy_def, behaviour, tr_behaviour_syntax, "a C program's own"),
    TR_FIELD_IN(tr_enemy_def, experience, tr_formula_syntax, "for killing it"),
    TR_ID(tr_enemy_def, loot, TR_LOOT, "what it drops"),
    TR_LIST_IN(tr_enemy_def, on_death, tr_effect_syntax, "as it dies"),
};
const tr_section_def tr_enemy_section =
    TR_SECTION("enemies", "enemy", enemies, tr_enemy_def, enemy_fields, .finish = finish_enemy);

static bool finish_elite(tr_loader *loader, const tr_yaml *map, void *record) {
    return tr_need_placeholder(loader, map, &((tr_elite_def *)record)->name, "{enemy}");
}

static const tr_field elite_fields[] = {
    TR_TEXT(tr_elite_def, name, "with {enemy} where the enemy's goes"),
    TR_FIELD_IN(tr_elite_def, bonuses, tr_bonuses_syntax, "that it has"),
    TR_ID(tr_elite_def, skill, TR_SKILLS, "one more that it has"),
    TR_FIELD(tr_elite_def, color, "that marks it", .fallback = "#ffc83d"),
    TR_FIELD(tr_elite_def, reward, "multiplies experience and rolls of loot", .max = 100,
             .fallback = "2"),
};
const tr_section_def tr_elite_section =
    TR_SECTION("elites", "elite", elites, tr_elite_def, elite_fields, .finish = finish_elite);

static const tr_field difficulty_fields[] = {
    TR_NAME(tr_difficulty_def),
    TR_FIELD_IN(tr_difficulty_def, enemy_bonuses, tr_bonuses_syntax, "for every enemy"),
    TR_FIELD(tr_difficulty_def, experience, "multiplies it", .max = 100, .fallback = "1"),
};
const tr_section_def tr_difficulty_section =
    TR_SECTION("difficulties", "difficulty", difficulties, tr_difficulty_def, difficulty_fields,
               .finish = NULL);
