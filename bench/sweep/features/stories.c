// Generated campaigns, each of which grows in one way.
#include "sweep/features/workshop.h"

#define ONE_MAP "maps: {m0: {file: map}}\n"

static void section(FILE *out, const char *key, uint32_t count, const char *record) {
    fprintf(out, "%s:\n", key);
    write_each(out, count, record);
}

static void write_lawn(const workshop *shop, uint32_t people) {
    write_map(shop,
              (map_recipe){LAWN, 100 + 40 * people, .count = people,
                           .objects = {{"npc", "npc@"}, {"enemy", "foe@"}, {"item", "item@"}}});
}

// Each is a dungeon that leads to the next, with an NPC, a quest, a cutscene and ten items.
void chapters(const workshop *shop, FILE *out, uint32_t size) {
    (void)shop;
    section(out, "maps", size,
            "  m@: {dungeon: {rooms: 8, at_start: {npc: n@}, at_end: {object: p@},\n"
            "       scattered: {enemy: e@, count: 3, times: 6}}}\n");
    fprintf(out, "  m%u: {dungeon: {rooms: 2}, on_first_entry: {end: peace}}\n", size);
    section(out, "objects", size,
            "  p@: {kind: portal, to: m&, usable: {quest: q@, stage: done}}\n");
    section(out, "npcs", size, "  n@: {openings: d@}\n");
    section(out, "dialogues", size, "  d@: {lines: {n@: Hello}, do: {quest: q@}}\n");
    section(out, "skills", size, "  s@: {kind: strike, damage: damage + 2 * level}\n");
    section(out, "enemies", size, "  e@: {skills: s@, on_death: {give: i@}}\n");
    section(out, "quests", size,
            "  q@:\n    stages:\n      hunt: {goals: [{kill: e@, count: 5}, {collect: i@}]}\n"
            "      tell: {goals: {talk: n@}, do: {cutscene: c@}}\n");
    section(out, "items", 10 * size, "  i@: {type: weapon, price: 20, bonuses: {damage: 3}}\n");
    section(out, "cutscenes", size, "  c@: {beats: [{line: At last}, {do: {gold: 5}}]}\n");
    section(out, "achievements", size, "  a@: {if: {kills: e@}}\n");
}

static void write_cast(FILE *out, uint32_t size) {
    fputs(ONE_MAP "loot: {purse: {always: {gold: [1, 9]}}}\n", out);
    section(out, "enemies", size, "  foe@: {loot: purse, experience: 5, wander: 3}\n");
    section(out, "items", size, "  item@: {type: material, price: 3}\n");
    section(out, "npcs", size,
            "  npc@: {openings: [{if: {flag: met@}, dialogue: thanks}, plea@]}\n");
    section(out, "dialogues", size,
            "  plea@:\n    lines: {npc@: Will you help?}\n"
            "    choices: [{text: I will, do: {set_flag: met@}}, {text: Not now}]\n");
    fputs("  thanks: {lines: {narrator: Thank you}}\n", out);
}

#define STAGES                                                             \
    "    stages:\n      hunt: {goals: [{kill: foe@}, {collect: item@}]}\n" \
    "      tell: {goals: {talk: npc@}}\n"

void quest_chain(const workshop *shop, FILE *out, uint32_t size) {
    write_lawn(shop, size);
    write_cast(out, size);
    section(out, "quests", size,
            "  quest&:\n    starts: {quest: quest@, stage: done}\n" STAGES
            "    rewards: {gold: 5}\n");
    fprintf(out,
            "  quest0: {starts: {always: true}, stages: {go: {goals: {talk: npc0}}}}\n"
            "achievements: {all: {if: {quest: quest%u, stage: done}, rewards: {end: peace}}}\n",
            size);
}

void side_quests(const workshop *shop, FILE *out, uint32_t size) {
    write_lawn(shop, size);
    write_cast(out, size);
    section(out, "quests", size,
            "  quest@:\n    starts: {flag: met@}\n" STAGES "    rewards: {add_flag: fame}\n");
    section(out, "achievements", size, "  medal@: {if: [{flag: fame, count: &}, {kills: foe@}]}\n");
    fprintf(out, "  all: {if: {flag: fame, count: %u}, rewards: {end: peace}}\n", size);
}

void locked_doors(const workshop *shop, FILE *out, uint32_t size) {
    write_map(shop, (map_recipe){CORRIDOR, 3 * (4 * size + 2), .count = size,
                                 .objects = {{"door", "door@"}, {"item", "key@"}}});
    section(out, "objects", size, "  door@: {kind: door, key: key@}\n");
    section(out, "items", size, "  key@: {type: story}\n");
    fprintf(out, ONE_MAP "achievements: {all: {if: {used: door%u}, rewards: {end: peace}}}\n",
            size - 1);
}

void wide_country(const workshop *shop, FILE *out, uint32_t size) {
    write_map(shop,
              (map_recipe){COUNTRY, size, .count = size / 200,
                           .objects = {{"enemy", "wolf"}, {"harvest", "herb"}, {"item", "ore"}}});
    fputs(ONE_MAP "enemies: {wolf: {prefab: wolf, wander: 3, on_death: {end: peace}}}\n"
                  "objects: {herb: {kind: harvest}}\nitems: {ore: {type: material}}\n",
          out);
}

void long_talk(const workshop *shop, FILE *out, uint32_t size) {
    write_map(shop, (map_recipe){LAWN, 100, .objects = {{"npc", "sage"}}, .count = 1});
    section(out, "dialogues", size,
            "  d@:\n    lines: [{sage: 'Listen, for the tale is long'}, {hero: Go on}]\n"
            "    choices:\n      - {text: And then, do: {add_flag: patience}, next: d&}\n"
            "      - {text: Again, if: {flag: patience, count: @}, next: d0}\n      - {text: "
            "Enough}\n");
    fprintf(out, "  d%u: {lines: {sage: That is all}, do: {end: peace}}\n", size);
    fputs(ONE_MAP "npcs: {sage: {openings: d0}}\n", out);
}

// As after a careless renaming: each enemy names an item that is not there.
void many_faults(const workshop *shop, FILE *out, uint32_t size) {
    write_map(shop, (map_recipe){.land = LAWN, .cells = 100});
    fputs(ONE_MAP, out);
    section(out, "items", size, "  trophy_@: {type: material}\n");
    section(out, "enemies", size, "  foe@: {on_death: {give: trophie_@}}\n");
}

void deep_dungeon(const workshop *shop, FILE *out, uint32_t size) {
    (void)shop;
    fprintf(
        out,
        "enemies: {rat: {}}\nitems: {key: {type: story}}\nobjects: {gate: {kind: door, key: key}}\n"
        "maps: {m0: {dungeon: {rooms: %u, locks: gate, props: [barrel, crate],\n"
        "            scattered: {enemy: rat, count: 3, times: %u}}}}\n",
        size, size);
}

// Enemies that do not die, and a hero's skills that can be used without a pause.
void horde(const workshop *shop, FILE *out, uint32_t size) {
    write_map(shop, (map_recipe){.land = LAWN, .cells = size});
    fputs(
        ONE_MAP
        "hero: {skills: [storm, fan, mire, plague, wolves]}\n"
        "rules: {bag_size: 120}\n"
        "statuses:\n"
        "  chill: {duration: 1, damage: 1, bonuses: {move_speed: -20%}}\n"
        "  rot: {duration: 4, damage: 1 + level, stacking: add, bonuses: {armor: -2}}\n"
        "skills:\n"
        "  storm: {kind: area, damage: 1, range: 0, radius: 5, knockback: 0.3, on_hit: {status: "
        "chill}}\n"
        "  fan: {kind: projectile, damage: 1, count: 16, arc: 360, pierce: 3, range: 20}\n"
        "  mire: {kind: area, damage: 1, range: 10, radius: 3, count: 4, duration: 3, interval: "
        "0.5}\n"
        "  plague: {kind: area, range: 0, radius: 100, on_hit: [{status: rot}, {status: chill}]}\n"
        "  wolves: {kind: summon, summons: grunt, count: 8, cooldown: 5}\n"
        "  bite: {kind: strike, damage: 0.01, range: 1.5, windup: 0.5, recovery: 0.5}\n"
        "  arrow: {kind: projectile, damage: 0.01, range: 12, speed: 15, windup: 0.6, recovery: "
        "0.6}\n"
        "  bomb: {kind: area, damage: 0.01, range: 12, radius: 2, duration: 2, cooldown: 3}\n"
        "  raise: {kind: summon, summons: grunt, count: 2, duration: 4}\n"
        "  banner: {kind: aura, bonuses: {armor: 5}}\n"
        "  mend: {kind: area, range: 8, radius: 2, cooldown: 2, on_allies: {heal: 5}}\n"
        "enemies:\n",
        out);
    static const char *const kinds[][2] = {{"grunt", "bite"},
                                           {"archer", "arrow"},
                                           {"bomber", "bomb"},
                                           {"summoner", "raise, arrow"},
                                           {"priest", "banner, mend, arrow"}};
    for (size_t i = 0; i < TR_COUNT(kinds); i++)
        fprintf(out,
                "  %s: {sight: %d, leash: 999, keep_away: %d, skills: [%s], stats: {max_health: "
                "999999}}\n",
                kinds[i][0], 60, i ? 5 : 0, kinds[i][1]);
    section(out, "items", 200, "  item@: {type: material, price: &}\n");
    fputs("  sword: {type: weapon, bonuses: {damage: 3 + level, strength: 10%}}\n", out);
}

void write_story(const workshop *shop, story *shape, uint32_t size) {
    FILE *out = workshop_create(shop, "campaign.yaml");
    fputs("version: 1\ncampaign: {id: sweep, start: m0}\nendings: {peace: {}}\n", out);
    shape(shop, out, size);
    fclose(out);
}
