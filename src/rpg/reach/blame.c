#include "rpg/reach/blame.h"

#include <stdarg.h>
#include <stdio.h>

void tr_blame_at(tr_blame *blame, tr_origin origin, const char *format, ...) {
    char fault[800];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    blame->count++;
    blame->listener(blame->user, origin, fault);
}

typedef struct wording {
    const char *noun, *lack, *remedy; // "the NOUN 'x', which LACK; REMEDY"
} wording;

static const wording of_facts[TR_FACT_LINK + 1] = {
    [TR_FACT_FLAG] = {"the flag", "nothing sets", "set it in an effect, or check its spelling"},
    [TR_FACT_ITEM] = {"the item", "nothing gives",
                      "put it on a map, or in loot, a shop, a recipe or an effect that is in use"},
    [TR_FACT_QUEST] = {"progress in the quest", "nothing makes", "advance it in an effect"},
    [TR_FACT_GOAL] = {"the NPC", "is not on the map that it needs", "place it there"},
    [TR_FACT_OPENED] = {"the opening of", "no effect does", "add one, or unseal the object"},
    [TR_FACT_PASSAGE] = {"a way past", "nothing opens", "open it in an effect, or unseal it"},
    [TR_FACT_BESIDE] = {"the place", "cannot be walked to", "move it, or open a way to it"},
    [TR_FACT_MAP] = {"the map", "nothing leads to", "add a portal or a teleport to it"},
    [TR_FACT_ENDING] = {"the ending", "nothing leads to", "end with it in an effect"},
    [TR_FACT_SLAIN] = {"the enemy", "no map or effect brings in", "place it or spawn it"},
    [TR_FACT_USED] = {"the use of", "is nowhere to be found", "put it on a map"},
    [TR_FACT_TALKED] = {"the NPC", "is on no map", "place it on one"},
    [TR_FACT_DIALOGUE] = {"the dialogue", "nothing opens", "lead to it from an NPC or a choice"},
    [TR_FACT_CUTSCENE] = {"the cutscene", "nothing plays", "play it in an effect"},
};

static const char *const of_deeds[TR_DEED_COUNT] = {
    [TR_DEED_KILL] = "kills of",    [TR_DEED_GAIN] = "gains of",
    [TR_DEED_CONSUME] = "uses of",  [TR_DEED_CRAFT] = "crafting of",
    [TR_DEED_BUY] = "purchases of", [TR_DEED_SELL] = "sales of",
    [TR_DEED_USE] = "uses of",      [TR_DEED_TALK] = "talks with",
    [TR_DEED_ENTER] = "visits to",  [TR_DEED_REACH] = "visits to",
    [TR_DEED_CAST] = "casts of",    [TR_DEED_FINISH] = "completions of",
    [TR_DEED_EARN] = "earnings of", [TR_DEED_DIE] = "deaths of",
    [TR_DEED_WEAR] = "wearing of",  [TR_DEED_LEARN] = "ranks of",
};

static wording wording_of(const tr_fact *fact) {
    if (fact->kind == TR_FACT_DEED && fact->deed == TR_DEED_CAST)
        return (wording){of_deeds[fact->deed], "the hero never has as an active skill",
                         "give it a `max_rank`, or teach it in an effect"};
    if (fact->kind == TR_FACT_DEED)
        return (wording){of_deeds[fact->deed], "cannot happen",
                         "put that where the hero can get to it"};
    if (of_facts[fact->kind].noun) return of_facts[fact->kind];
    return (wording){"the condition", "can never hold", "change it"};
}

static const char *name_of(const tr_fact *fact) {
    const tr_placement *placement = fact->subject;
    switch (fact->kind) {
    case TR_FACT_DEED: return fact->subject ? fact->subject : "any";
    case TR_FACT_GOAL: return ((const tr_goal *)fact->subject)->npc->entry.id;
    case TR_FACT_PASSAGE: return placement->what.object->entry.id;
    case TR_FACT_BESIDE: return placement->name;
    default: return of_facts[fact->kind].noun ? ((const tr_entry *)fact->subject)->id : "here";
    }
}

static void blame_stage(tr_blame *blame, const tr_quest_def *quest, int progress) {
    if (progress == 1) {
        tr_blame_at(blame, quest->entry.origin,
                    "nothing starts the quest '%s'; start it in an effect that can happen, or give "
                    "it a condition to start on",
                    quest->entry.id);
        return;
    }
    const tr_quest_stage *stage = &quest->stages.items[progress - 2];
    tr_blame_at(blame, stage->origin,
                "nothing ends the stage '%s' of the quest '%s'; give it a goal, or advance the "
                "quest in an effect that can happen",
                stage->id, quest->entry.id);
}

void tr_blame_orphan(tr_blame *blame, uint32_t index, int least) {
    const tr_fact *fact = &blame->web->facts.items[index];
    const wording words = wording_of(fact);
    if (fact->kind == TR_FACT_QUEST) {
        blame_stage(blame, fact->subject, least);
    } else if (fact->kind == TR_FACT_BESIDE) {
        const tr_placement *placement = fact->subject;
        tr_blame_at(blame, placement->what.origin, "'%s', at %.1f, %.1f on the map '%s', %s; %s",
                    placement->name, (double)placement->position.x, (double)placement->position.z,
                    fact->map->entry.id, words.lack, words.remedy);
    } else {
        const bool final = fact->kind == TR_FACT_MAP || fact->kind == TR_FACT_ENDING;
        tr_blame_at(blame, ((const tr_entry *)fact->subject)->origin, "%s %s '%s'%s%s; %s",
                    final ? words.lack : "the story needs", words.noun, name_of(fact),
                    final ? "" : ", which ", final ? "" : words.lack, words.remedy);
    }
}

void tr_blame_shortage(tr_blame *blame, const tr_need *need, int most) {
    const tr_fact *fact = &blame->web->facts.items[need->fact];
    const wording words = wording_of(fact);
    if (fact->kind == TR_FACT_LINK)
        tr_blame_at(blame, need->origin, "this condition can never hold; change it");
    else if (most == 0)
        tr_blame_at(blame, need->origin, "this needs %s '%s', which %s; %s", words.noun,
                    name_of(fact), words.lack, words.remedy);
    else
        tr_blame_at(blame, need->origin,
                    "this needs %s '%s' to reach %d, but there can be only %d; add more, or ask "
                    "for fewer",
                    words.noun, name_of(fact), need->least, most);
}

void tr_blame_deadlock(tr_blame *blame, const tr_need *need, tr_origin source) {
    const tr_fact *fact = &blame->web->facts.items[need->fact];
    if (need->key)
        tr_blame_at(blame, need->origin,
                    "the key '%s' cannot be had until this is unlocked; move the key (%s:%d) to "
                    "where the hero comes first",
                    name_of(fact), source.file, source.line);
    else
        tr_blame_at(blame, need->origin,
                    "this waits for %s '%s', and that (%s:%d) waits for this; let one of them come "
                    "first",
                    wording_of(fact).noun, name_of(fact), source.file, source.line);
}
