// Conditions and effects.
#include "rpg/campaign/format.h"

#include <limits.h>

// The program's own word that the value has, or NULL.
static const tr_extension *extension_in(const tr_reader *reader, const tr_yaml *value,
                                        bool effect) {
    const tr_campaign_def *def = tr_loader_of(reader)->def;
    for (size_t i = 0; i < def->extension_count; i++) {
        const tr_extension *each = &def->extensions[i];
        if ((effect ? !!each->apply : !!each->holds) &&
            (tr_same_word(value->text, each->name) || tr_yaml_get(value, each->name)))
            return each;
    }
    return NULL;
}

static bool read_custom(const tr_reader *reader, const tr_yaml *value,
                        const tr_extension *extension, tr_custom_word *word) {
    const tr_field fields[] = {TR_KEY(extension->name, tr_custom_word, text, ""),
                               TR_FIELD(tr_custom_word, number, "")};
    const tr_record record = TR_RECORD(tr_custom_word, fields);
    *word = (tr_custom_word){extension, .text = ""};
    return value->kind == TR_YAML_TEXT ||
           tr_read_keys(reader, value, extension->name, &record, word);
}

// The progress that a stage's name stands for. Stages come from the quest's YAML, since its record
// may not have been read yet. With no name, it is the whole of a quest that has started.
static bool find_stage(tr_loader *loader, const tr_quest_def *quest, const tr_yaml *name,
                       tr_span *span) {
    const tr_written *written =
        &loader->written[TR_QUESTS].items[quest - loader->campaign->quests.items];
    const tr_yaml *stages = tr_yaml_get(written->yaml, "stages");
    if (!stages || stages->kind != TR_YAML_MAP) return false;
    const int done = (int)stages->count + 1;
    const tr_yaml *stage = name ? tr_yaml_get(stages, name->text) : NULL;
    if (!name)
        *span = (tr_span){1, done};
    else if (stage)
        span->min = span->max = (int)(stage - stages->items) + 1;
    else if (tr_same_word(name->text, "unstarted"))
        *span = (tr_span){0, 0};
    else if (tr_same_word(name->text, "active"))
        *span = (tr_span){1, done - 1};
    else if (tr_same_word(name->text, "done"))
        *span = (tr_span){done, done};
    else {
        tr_guess guess = {.word = name->text};
        for (uint32_t i = 0; i < stages->count; i++) tr_guess_offer(&guess, stages->items[i].key);
        tr_guess_offer(&guess, "unstarted");
        tr_guess_offer(&guess, "active");
        tr_guess_offer(&guess, "done");
        return tr_fault(loader->reader.source, name->line, "the quest '%s' has no stage %s; %s",
                        written->yaml->key, tr_quoted(name->text).text,
                        tr_guess_remedy(&guess).text);
    }
    return true;
}

typedef struct condition_draft {
    tr_condition made;
    bool yes;
    int exact;
    const char *stage;
    const void *subject;
    tr_place place;
} condition_draft;

// "any", or what the syntax with this detail reads.
static bool read_subject(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                         void *place) {
    if (tr_same_word(value->text, "any")) return true;
    tr_field inner = *field;
    inner.syntax =
        field->syntax->detail == TR_FLAGS ? &tr_place_syntax : &tr_id_of[field->syntax->detail];
    return inner.syntax->read(reader, value, &inner, place);
}

// The kinds of the forms that count a deed start here.
enum { DEEDS = 100 };

// clang-format off
#define AT_MOST TR_KEY("max", condition_draft, made.max, "the most")
#define BOUNDS TR_KEY("count", condition_draft, made.min, "the least; by default 1"), AT_MOST, \
               TR_KEY("is", condition_draft, exact, "exactly this")
#define NUMBER(kind, word, help) \
    TR_FORM(kind, condition_draft, TR_KEY(word, condition_draft, made.min, help, .max = TR_MAX_GOLD), AT_MOST)
#define SUBJECT(section, noun) (const tr_syntax){noun " or any", "'any', or one " noun, read_subject, \
                                                 section, .schema = "{'type': ['string', 'integer']}"}
#define DEED(deed, word, section, noun, help) \
    TR_FORM(DEEDS + (deed), condition_draft, TR_KEY_IN(word, condition_draft, subject, SUBJECT(section, noun), help), BOUNDS)
#define PARTS(kind, word, help) \
    TR_FORM(kind, condition_draft, TR_KEY_LIST(word, condition_draft, made.parts, tr_condition_syntax, help, .min_count = 1))

static const tr_form condition_forms[] = {
    TR_FORM(TR_IF_ALWAYS, condition_draft, TR_KEY("always", condition_draft, yes, "holds")),
    TR_FORM(TR_IF_FLAG, condition_draft, TR_KEY_IN("flag", condition_draft, made.flag, tr_flag_syntax, "the flag's value"), BOUNDS),
    TR_FORM(TR_IF_ITEM, condition_draft,
            TR_KEY_IN("item", condition_draft, made.item, tr_id_of[TR_ITEM_DEFS], "how many the hero carries or wears"), BOUNDS),
    TR_FORM(TR_IF_QUEST, condition_draft,
            TR_KEY_IN("quest", condition_draft, made.quest, tr_id_of[TR_QUESTS], "it has started"),
            TR_KEY("stage", condition_draft, stage, "it is in this stage, or unstarted, active or done"),
            TR_KEY("from", condition_draft, stage, "it is in this stage, or past it")),
    NUMBER(TR_IF_LEVEL, "level", "the hero's is at least this"),
    NUMBER(TR_IF_GOLD, "gold", "the hero has at least this"),
    NUMBER(DEEDS + TR_DEED_EARN, "earned", "at least this much gold, in all"),
    NUMBER(DEEDS + TR_DEED_DIE, "deaths", "at least this many"),
    DEED(TR_DEED_KILL, "kills", TR_ENEMIES, "enemy", "how many were killed"),
    DEED(TR_DEED_GAIN, "gained", TR_ITEM_DEFS, "item", "how many were picked up or given"),
    DEED(TR_DEED_CONSUME, "consumed", TR_ITEM_DEFS, "item", "how often it was used"),
    DEED(TR_DEED_WEAR, "worn", TR_ITEM_DEFS, "item", "how often it was put on"),
    DEED(TR_DEED_CRAFT, "crafted", TR_RECIPES, "recipe", "how often it was crafted"),
    DEED(TR_DEED_BUY, "bought", TR_ITEM_DEFS, "item", "how many were bought"),
    DEED(TR_DEED_SELL, "sold", TR_ITEM_DEFS, "item", "how many were sold"),
    DEED(TR_DEED_USE, "used", TR_OBJECTS, "object", "how often it was used"),
    DEED(TR_DEED_TALK, "talked", TR_NPCS, "NPC", "how often it was talked to"),
    DEED(TR_DEED_ENTER, "entered", TR_MAPS, "map", "how often it was entered"),
    DEED(TR_DEED_LEARN, "learnt", TR_SKILLS, "skill", "how many points were spent on it"),
    DEED(TR_DEED_CAST, "cast", TR_SKILLS, "skill", "how often it was cast"),
    DEED(TR_DEED_FINISH, "finished", TR_QUESTS, "quest", "how many were finished"),
    TR_FORM(DEEDS + TR_DEED_REACH, condition_draft,
            TR_KEY_IN("reached", condition_draft, place, SUBJECT(TR_FLAGS, "place"), "how often it was reached"), BOUNDS),
    PARTS(TR_IF_ALL, "all", "each holds; a plain list means this too"),
    PARTS(TR_IF_ANY, "any", "one or more holds"),
    PARTS(TR_IF_NOT, "not", "none holds"),
};
// clang-format on

static bool settle_stage(const tr_reader *reader, const tr_yaml *value, tr_condition *made) {
    const tr_yaml *stage = tr_yaml_get(value, "stage"), *from = tr_yaml_get(value, "from");
    if (stage && from)
        return tr_fault(reader->source, from->line, "'from' does not go with 'stage'; remove one");
    tr_span span = {0}, started = {0};
    if (!find_stage(tr_loader_of(reader), made->quest, from ? from : stage, &span) ||
        !find_stage(tr_loader_of(reader), made->quest, NULL, &started))
        return false;
    made->min = span.min;
    made->max = from ? started.max : span.max;
    return true;
}

static bool settle_bounds(const tr_reader *reader, const tr_yaml *value, const tr_form *form,
                          condition_draft *draft) {
    tr_condition *made = &draft->made;
    const bool has_min = form->record.fields[0].kind == TR_KIND_INT || tr_yaml_get(value, "count");
    const bool has_max = tr_yaml_get(value, "max");
    if (tr_yaml_get(value, "is")) {
        made->min = made->max = draft->exact;
        return (!has_min && !has_max) ||
               tr_fault(reader->source, value->line,
                        "'is' does not go with 'count' or 'max'; remove one");
    }
    if (!has_min) made->min = !has_max ? 1 : made->kind == TR_IF_FLAG ? INT_MIN : 0;
    if (!has_max) made->max = INT_MAX;
    return made->min <= made->max ||
           tr_fault(reader->source, value->line,
                    "nothing is at least %d and at most %d; raise 'max'", made->min, made->max);
}

static bool settle_subject(const tr_reader *reader, const tr_yaml *word, condition_draft *draft) {
    if (!draft->subject && !draft->place.map && !draft->place.name) return true;
    draft->made.subject = tr_lower_copy(reader->storage, word->text);
    return draft->subject || (draft->place.map && draft->place.name) ||
           tr_fault(reader->source, word->line,
                    "'reached' needs both a map and a name; write map/name, or use 'entered'");
}

static bool read_condition(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                           void *place) {
    tr_condition *condition = place;
    const tr_origin origin = tr_origin_of(reader, value);
    const tr_extension *extension = extension_in(reader, value, false);
    *condition = (tr_condition){extension ? TR_IF_CUSTOM : TR_IF_ALL, .origin = origin};
    if (extension) return read_custom(reader, value, extension, &condition->custom);
    if (value->kind == TR_YAML_LIST)
        return tr_read_field(
            reader, value,
            &(tr_field)TR_KEY_LIST(field->key, tr_condition, parts, tr_condition_syntax, ""),
            condition);
    condition_draft draft;
    const tr_form *form = tr_read_form(reader, value, &tr_condition_syntax, &draft);
    if (!form) return false;
    const tr_yaml *word = tr_yaml_get(value, form->record.fields[0].key);
    const tr_condition_kind kind =
        form->kind >= DEEDS ? TR_IF_DEEDS : (tr_condition_kind)form->kind;
    draft.made.kind = kind;
    draft.made.origin = origin;
    if (kind == TR_IF_DEEDS) draft.made.deed = (tr_deed)(form->kind - DEEDS);
    bool sound = settle_subject(reader, word, &draft);
    if (kind == TR_IF_QUEST)
        sound = settle_stage(reader, value, &draft.made);
    else if (kind == TR_IF_ALWAYS)
        sound = draft.yes || tr_fault(reader->source, value->line,
                                      "'always' cannot be false; write {not: always}");
    else if (kind <= TR_IF_DEEDS)
        sound = sound && settle_bounds(reader, value, form, &draft);
    *condition = draft.made;
    return sound;
}

const tr_syntax tr_condition_syntax = {
    "condition", "a condition, such as {flag: met}", read_condition, TR_FORMS(condition_forms),
    .schema = "{'type': 'array', 'items': {'$ref': '#/definitions/condition'}}"};

typedef struct effect_draft {
    tr_effect_def made;
    bool yes;
    const char *stage;
} effect_draft;

// clang-format off
#define WORD(word, member, how, help) TR_KEY_IN(word, effect_draft, made.member, how, help)
#define OF(word, member, section, help) WORD(word, member, tr_id_of[section], help)
#define COUNT(word, ...) TR_KEY(word, effect_draft, made.count, __VA_ARGS__)
#define HOW_MANY(most) COUNT("count", "how many", .min = 1, .max = (most), .fallback = "1")
#define ALONE(word, help) TR_KEY(word, effect_draft, yes, help, .if_zero = "remove the effect")
#define EFFECT(kind, ...) TR_FORM(kind, effect_draft, __VA_ARGS__)

static const tr_form effect_forms[] = {
    EFFECT(TR_DO_SET_FLAG, WORD("set_flag", flag, tr_flag_syntax, "sets a flag"),
           COUNT("to", "its value", .min = -TR_MOST, .max = TR_MOST, .fallback = "1")),
    EFFECT(TR_DO_ADD_FLAG, WORD("add_flag", flag, tr_flag_syntax, "adds to a flag"),
           COUNT("count", "how much", .min = -TR_MOST, .max = TR_MOST, .fallback = "1")),
    EFFECT(TR_DO_GIVE, OF("give", item, TR_ITEM_DEFS, "what the bag cannot hold is owed"), HOW_MANY(TR_MAX_STACK)),
    EFFECT(TR_DO_TAKE, OF("take", item, TR_ITEM_DEFS, "as many as the hero has"), HOW_MANY(TR_MAX_STACK)),
    EFFECT(TR_DO_GIVE_LOOT, OF("loot", loot, TR_LOOT, "gives a roll of it")),
    EFFECT(TR_DO_GOLD, COUNT("gold", "gives or takes it", .min = -TR_MAX_GOLD, .max = TR_MAX_GOLD)),
    EFFECT(TR_DO_EXPERIENCE, COUNT("experience", "gives it", .min = 1, .max = TR_MAX_GOLD)),
    EFFECT(TR_DO_LEARN, OF("learn", skill, TR_SKILLS, "a rank, at no cost")),
    EFFECT(TR_DO_QUEST, OF("quest", quest, TR_QUESTS, "starts it"),
           TR_KEY("stage", effect_draft, stage, "takes it forward to this stage, or to done")),
    EFFECT(TR_DO_OPEN, OF("open", object, TR_OBJECTS, "each of them, with no key")),
    EFFECT(TR_DO_CHECKPOINT, ALONE("checkpoint", "the hero will respawn here")),
    EFFECT(TR_DO_END, OF("end", ending, TR_ENDINGS, "ends the game")),
    EFFECT(TR_DO_IF, TR_IF(effect_draft, made.condition, "chooses between effects"),
           TR_DO(effect_draft, made.effects, "if it holds"),
           TR_KEY_LIST("else", effect_draft, made.otherwise, tr_effect_syntax, "if not")),
    EFFECT(TR_DO_DAMAGE, WORD("damage", amount, tr_formula_syntax, "hurts the target"),
           OF("element", element, TR_ELEMENTS, "with none, armour counts")),
    EFFECT(TR_DO_HEAL, WORD("heal", amount, tr_formula_syntax, "heals the target")),
    EFFECT(TR_DO_RESTORE_MANA, WORD("restore_mana", amount, tr_formula_syntax, "of the target")),
    EFFECT(TR_DO_STATUS, OF("status", status, TR_STATUSES, "puts it on the target")),
    EFFECT(TR_DO_SPAWN, OF("spawn", enemy, TR_ENEMIES, "brings in enemies"), HOW_MANY(TR_MAX_PACK),
           WORD("at", place, tr_place_syntax, "by default, beside the source")),
    EFFECT(TR_DO_TELEPORT, WORD("teleport", place, tr_place_syntax, "moves the hero")),
    EFFECT(TR_DO_SAY, WORD("say", text, tr_text_syntax, "a passing message")),
    EFFECT(TR_DO_SOUND, WORD("sound", sound, tr_sound_syntax, "plays it once")),
    EFFECT(TR_DO_MUSIC, WORD("music", sound, tr_sound_syntax, "replaces the map's, on this visit")),
    EFFECT(TR_DO_TALK, OF("talk", dialogue, TR_DIALOGUES, "opens it")),
    EFFECT(TR_DO_CUTSCENE, OF("cutscene", cutscene, TR_CUTSCENES, "plays it")),
    EFFECT(TR_DO_SHOP, OF("shop", vendor, TR_VENDORS, "opens it")),
    EFFECT(TR_DO_STASH, ALONE("stash", "opens the stash")),
    EFFECT(TR_DO_CRAFT, ALONE("craft", "opens the recipes")),
};
// clang-format on

static bool settle_progress(const tr_reader *reader, const tr_yaml *value, tr_effect_def *effect) {
    tr_span span = {0};
    const tr_yaml *stage = tr_yaml_get(value, "stage");
    if (!find_stage(tr_loader_of(reader), effect->quest, stage, &span)) return false;
    effect->count = span.min;
    return span.min > 0 || tr_fault(reader->source, value->line,
                                    "a quest only goes forward; name a stage, or 'done'");
}

static bool read_effect(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                        void *place) {
    tr_effect_def *effect = place;
    const tr_origin origin = tr_origin_of(reader, value);
    const tr_extension *extension = extension_in(reader, value, true);
    *effect = (tr_effect_def){TR_DO_CUSTOM, .text = TR_NO_TEXT, .origin = origin};
    if (extension) return read_custom(reader, value, extension, &effect->custom);

    effect_draft draft;
    const tr_form *form = tr_read_form(reader, value, field->syntax, &draft);
    if (!form) return false;
    *effect = draft.made;
    effect->kind = (tr_effect_kind)form->kind;
    effect->origin = origin;
    if (effect->kind != TR_DO_SAY) effect->text = (tr_text)TR_NO_TEXT;
    if (effect->kind == TR_DO_IF && !effect->effects.count && !effect->otherwise.count)
        return tr_fault(reader->source, value->line, "this 'if' does nothing; add 'do' or 'else'");
    return effect->kind != TR_DO_QUEST || settle_progress(reader, value, effect);
}

const tr_syntax tr_effect_syntax = {"effect", "an effect, such as {give: potion}", read_effect,
                                    TR_FORMS(effect_forms)};
