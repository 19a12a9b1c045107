// The fields of NPCs, dialogue, quests and cutscenes.
#include "rpg/campaign/format.h"

static const tr_field opening_fields[] = {
    TR_IF(tr_opening, condition, "when it is used"),
    TR_ID(tr_opening, dialogue, TR_DIALOGUES, "that opens", .required = true),
};
static const tr_record opening_record = TR_RECORD(tr_opening, opening_fields);

static bool read_opening(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                         void *place) {
    return value->kind == TR_YAML_TEXT ? tr_read_field(reader, value, &opening_fields[1], place)
                                       : tr_read_nested(reader, value, field, place);
}

static const tr_syntax opening_syntax = {"opening", "{if, dialogue}, or a dialogue's id",
                                         read_opening, .schema = "{'type': 'string'}",
                                         .record = &opening_record};

static bool finish_npc(tr_loader *loader, const tr_yaml *map, void *record) {
    const tr_npc_def *npc = record;
    for (size_t i = 1; i < npc->openings.count; i++)
        if (npc->openings.items[i - 1].condition.kind == TR_IF_ALWAYS)
            return tr_loader_fault(
                loader, tr_origin_of(&loader->reader, &tr_yaml_get(map, "openings")->items[i]),
                "this opening is never used, as the one before has no 'if'; put that one last");
    return true;
}

static const tr_field npc_fields[] = {
    TR_NAME(tr_npc_def),
    TR_FIELD_IN(tr_npc_def, prefab, tr_prefab_syntax, "its figure", .fallback = "villager"),
    TR_FIELD(tr_npc_def, color, "of the prefab's root"),
    TR_FIELD_IN(tr_npc_def, present, tr_condition_syntax, "when it is there"),
    TR_LIST_IN(tr_npc_def, openings, opening_syntax, "the first that holds is used"),
};
const tr_section_def tr_npc_section =
    TR_SECTION("npcs", "NPC", npcs, tr_npc_def, npc_fields, .finish = finish_npc);

static const tr_field choice_fields[] = {
    TR_FIELD_IN(tr_choice, text, tr_text_syntax, "what the hero says", .required = true),
    TR_IF(tr_choice, condition, "when it is offered"),
    TR_DO(tr_choice, effects, "on choosing it"),
    TR_ID(tr_choice, next, TR_DIALOGUES, "with none, the talk ends"),
};
static const tr_record choice_record = TR_RECORD(tr_choice, choice_fields);

static bool read_choice(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                        void *place) {
    const bool read = tr_read_nested(reader, value, field, place);
    ((tr_choice *)place)->origin = tr_origin_of(reader, value);
    return read;
}

static const tr_syntax choice_syntax = {"choice", "{text, if, do, next}", read_choice,
                                        .record = &choice_record};

static bool finish_dialogue(tr_loader *loader, const tr_yaml *map, void *record) {
    const tr_dialogue_def *dialogue = record;
    if (!dialogue->choices.count) return true;
    if (dialogue->next)
        return tr_loader_fault(loader, tr_key_origin(loader, map, "next"),
                               "'next' does nothing beside 'choices'; move it into a choice");
    for (size_t i = 0; i < dialogue->choices.count; i++)
        if (dialogue->choices.items[i].condition.kind == TR_IF_ALWAYS) return true;
    return tr_loader_fault(loader, tr_key_origin(loader, map, "choices"),
                           "'%s' may be a dead end, as every choice has an 'if'; add one with none",
                           dialogue->entry.id);
}

static const tr_field dialogue_fields[] = {
    TR_DO(tr_dialogue_def, effects, "as it opens"),
    TR_LIST_IN(tr_dialogue_def, lines, tr_line_syntax, "what is said", .min_count = 1,
               .required = true),
    TR_LIST_IN(tr_dialogue_def, choices, choice_syntax, "after the lines", .max_count = 100),
    TR_ID(tr_dialogue_def, next, TR_DIALOGUES, "instead of choices"),
};
const tr_section_def tr_dialogue_section =
    TR_SECTION("dialogues", "dialogue", dialogues, tr_dialogue_def, dialogue_fields,
               .finish = finish_dialogue);

// clang-format off
#define GOAL(kind, ...) TR_FORM(kind, tr_goal, __VA_ARGS__, TR_TEXT(tr_goal, text, "replaces the usual wording"))
#define OF(word, member, section, help) TR_KEY_IN(word, tr_goal, member, tr_id_of[section], help)
#define HOW_MANY TR_FIELD(tr_goal, count, "how many", .min = 1, .max = TR_MOST, .fallback = "1")

static const tr_form goal_forms[] = {
    GOAL(TR_GOAL_KILL, OF("kill", enemy, TR_ENEMIES, "earlier kills count"), HOW_MANY),
    GOAL(TR_GOAL_COLLECT, OF("collect", item, TR_ITEM_DEFS, "have it"), HOW_MANY,
         TR_FIELD(tr_goal, hand_in, "it is taken as the stage ends")),
    GOAL(TR_GOAL_REACH, TR_KEY_IN("reach", tr_goal, place, tr_place_syntax, "a place, or anywhere on a map")),
    GOAL(TR_GOAL_USE, OF("use", object, TR_OBJECTS, "earlier uses count"), HOW_MANY),
    GOAL(TR_GOAL_CONDITION, TR_IF(tr_goal, condition, "it holds")),
    GOAL(TR_GOAL_TALK, OF("talk", npc, TR_NPCS, "during the stage")),
    GOAL(TR_GOAL_ESCORT, OF("escort", npc, TR_NPCS, "who follows the hero"),
         TR_KEY_IN("to", tr_goal, place, tr_place_syntax, "on the NPC's own map", .required = true)),
};
// clang-format on

static bool read_goal(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      void *place) {
    tr_goal *goal = place;
    const tr_form *form = tr_read_form(reader, value, field->syntax, goal);
    if (!form) return false;
    goal->kind = (tr_goal_kind)form->kind;
    goal->origin = tr_origin_of(reader, value);
    if (!goal->count) goal->count = 1;
    return goal->place.map || !goal->place.name ||
           tr_fault(reader->source, value->line, "a goal cannot be 'here'; name the map");
}

static const tr_syntax goal_syntax = {"goal", "a goal, such as {kill: rat, count: 5}", read_goal,
                                      TR_FORMS(goal_forms)};

static const tr_field stage_fields[] = {
    TR_TEXT(tr_quest_stage, text, "in the log"),
    TR_LIST_IN(tr_quest_stage, goals, goal_syntax, "with none, only an effect ends it",
               .max_count = TR_MAX_GOALS),
    TR_DO(tr_quest_stage, effects, "as its goals end it"),
};
static const tr_record stage_record = TR_RECORD(tr_quest_stage, stage_fields);

static bool read_stages(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                        void *place) {
    if (value->kind != TR_YAML_MAP || !value->count) return tr_refuse(reader, value, field);
    tr_quest_stage *stages = tr_arena_allocate(reader->storage, value->count, sizeof *stages);
    bool sound = true;
    for (uint32_t i = 0; i < value->count; i++) {
        const tr_yaml *entry = &value->items[i];
        const char *id = entry->key;
        sound &= tr_read_record(reader, entry, id, &stage_record, &stages[i]);
        tr_carry_on(reader);
        stages[i].id = tr_arena_text(reader->storage, id);
        stages[i].origin = tr_origin_of(reader, entry);
        if (tr_same_word(id, "unstarted") || tr_same_word(id, "active") || tr_same_word(id, "done"))
            sound =
                tr_loader_fault(tr_loader_of(reader), stages[i].origin,
                                "'%s' has its own meaning for every quest; rename the stage", id);
    }
    memcpy(place, &(TR_ITEMS(tr_quest_stage)){stages, value->count}, field->size);
    return sound;
}

static const tr_syntax stages_syntax = {"stages",
                                        "a map of one or more ids, each to {text, goals, do}",
                                        read_stages, .by_id = &stage_record};

static bool finish_quest(tr_loader *loader __attribute__((unused)), const tr_yaml *map,
                         void *record) {
    ((tr_quest_def *)record)->automatic = tr_yaml_get(map, "starts");
    return true;
}

static const tr_field quest_fields[] = {
    TR_NAME(tr_quest_def),
    TR_FIELD_IN(tr_quest_def, starts, tr_condition_syntax, "on which it starts by itself"),
    TR_FIELD_IN(tr_quest_def, stages, stages_syntax, "in order", .required = true),
    TR_LIST_IN(tr_quest_def, rewards, tr_effect_syntax, "once, however it is finished"),
};
const tr_section_def tr_quest_section =
    TR_SECTION("quests", "quest", quests, tr_quest_def, quest_fields, .finish = finish_quest);

static bool read_sight(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                       void *place) {
    static const tr_field at = TR_KEY_IN("camera", tr_beat, place, tr_place_syntax, ""),
                          on = TR_KEY_IN("camera", tr_beat, who, tr_who_syntax, "");
    return tr_read_field(reader, value, strchr(value->text, '/') ? &at : &on,
                         (char *)place - field->offset);
}

static bool read_speaker(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                         void *place) {
    tr_line *line = place;
    if (value->kind != TR_YAML_TEXT) return tr_refuse(reader, value, field);
    return tr_find_speaker(tr_loader_of(reader), tr_origin_of(reader, value), value->text,
                           &line->speaker, &line->narration);
}

static const tr_syntax sight_syntax = {"who or place", "'hero', an NPC's id, or map/name",
                                       read_sight, .schema = "{'type': 'string'}"};
static const tr_syntax speaker_syntax = {"speaker", "'hero', 'narrator' or an NPC's id",
                                         read_speaker, .schema = "{'type': 'string'}"};

// clang-format off
#define WITH_LAST TR_FIELD(tr_beat, with_last, "it starts with the beat before")
#define BEAT(kind, ...) TR_FORM(kind, tr_beat, __VA_ARGS__, \
    TR_FIELD(tr_beat, seconds, "by default, as long as it needs", .max = 600), WITH_LAST)
#define WHO(word, help) TR_KEY_IN(word, tr_beat, who, tr_who_syntax, help)
#define TO TR_KEY_IN("to", tr_beat, place, tr_place_syntax, "where", .required = true)

static const tr_form beat_forms[] = {
    BEAT(TR_BEAT_CAMERA, TR_KEY_IN("camera", tr_beat, place, sight_syntax, "eases to look at it"),
         TR_FIELD(tr_beat, offset, "metres from it", .min = -200, .max = 200, .fallback = "[0, 5, 6]"),
         TR_KEY("height", tr_beat, amount, "metres above its foot at which to aim", .max = 200, .fallback = "1")),
    BEAT(TR_BEAT_WALK, WHO("walk", "who walks"), TO),
    BEAT(TR_BEAT_FACE, WHO("face", "who turns"), TO),
    BEAT(TR_BEAT_MOTION, TR_FIELD_IN(tr_beat, motion, tr_motion_syntax, "is played"), WHO("who", "by default, the hero"),
         TR_ID(tr_beat, enemy, TR_ENEMIES, "plays it instead, if one is on the map")),
    BEAT(TR_BEAT_LINE, TR_KEY_IN("line", tr_beat, line.text, tr_text_syntax, "is shown"),
         TR_KEY_IN("who", tr_beat, line, speaker_syntax, "says it", .fallback = "narrator")),
    BEAT(TR_BEAT_FADE, TR_KEY("fade", tr_beat, amount, "to this darkness", .max = 1)),
    TR_FORM(TR_BEAT_WAIT, tr_beat, TR_KEY("wait", tr_beat, seconds, "seconds", .max = 600), WITH_LAST),
    TR_FORM(TR_BEAT_DO, tr_beat, TR_DO(tr_beat, effects, "even if the cutscene is skipped"), WITH_LAST),
};
// clang-format on

static bool read_beat(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      void *place) {
    tr_beat *beat = place;
    const tr_form *form = tr_read_form(reader, value, field->syntax, beat);
    if (!form) return false;
    beat->kind = (tr_beat_kind)form->kind;
    beat->origin = tr_origin_of(reader, value);
    if (beat->kind == TR_BEAT_LINE)
        beat->who = beat->line.speaker;
    else
        beat->line.text = (tr_text)TR_NO_TEXT;
    return true;
}

static const tr_syntax beat_syntax = {"beat", "a beat, such as {wait: 1}", read_beat,
                                      TR_FORMS(beat_forms)};

static const tr_field cutscene_fields[] = {
    TR_LIST_IN(tr_cutscene_def, beats, beat_syntax, "in order", .min_count = 1, .required = true),
};
const tr_section_def tr_cutscene_section = TR_SECTION(
    "cutscenes", "cutscene", cutscenes, tr_cutscene_def, cutscene_fields, .finish = NULL);

static const tr_field achievement_fields[] = {
    TR_NAME(tr_achievement_def),
    TR_TEXT(tr_achievement_def, text, "describes it"),
    TR_KEY_IN("if", tr_achievement_def, condition, tr_condition_syntax, "on which it is awarded",
              .required = true),
    TR_LIST_IN(tr_achievement_def, rewards, tr_effect_syntax, "once"),
};
const tr_section_def tr_achievement_section =
    TR_SECTION("achievements", "achievement", achievements, tr_achievement_def, achievement_fields,
               .finish = NULL);

static const tr_field ending_fields[] = {
    TR_NAME(tr_ending_def),
    TR_TEXT(tr_ending_def, text, "tells it"),
};
const tr_section_def tr_ending_section =
    TR_SECTION("endings", "ending", endings, tr_ending_def, ending_fields, .finish = NULL);
