#include "action/repertoire.h"

#include "asset/content.h"

#include <troupe/record.h>

enum { MAX_MOTIONS = 256, MAX_KEYS = 256, MAX_CLIPS = 32 };

#define EASES(family) family "_in", family "_out", family "_in_out"
static const char *const ease_names[TR_EASE_COUNT + 1] = {
    "linear",      EASES("quad"), EASES("cubic"), EASES("quart"),   EASES("quint"), EASES("sine"),
    EASES("expo"), EASES("circ"), EASES("back"),  EASES("elastic"), EASES("bounce")};

static const tr_field key_fields[] = {
    TR_FIELD(tr_keyframe, at, "from 0 at the motion's start to 1 at its end", .max = 1),
    TR_FIELD(tr_keyframe, turn, "degrees about x, y and z", .min = -3600, .max = 3600),
    TR_FIELD(tr_keyframe, move, "metres", .min = -1000, .max = 1000),
    TR_FIELD(tr_keyframe, scale, "a factor", .min = 0.001, .max = 1000, .uniform = true,
             .fallback = "1"),
    TR_FIELD(tr_keyframe, ease, "on the way to this key", .names = ease_names,
             .fallback = "sine_in_out"),
};
static const tr_record key_record = TR_RECORD(tr_keyframe, key_fields);

static bool check_joint(const void *values, tr_error *error) {
    const tr_joint_keys *joint = values;
    if (!*joint->tag) return tr_fail(error, "the tag is empty; give the tag of a node");
    for (size_t i = 1; i < joint->key_count; i++)
        if (joint->keys[i].at <= joint->keys[i - 1].at)
            return tr_fail(error, "key %zu of '%s' is not after key %zu; give it a greater 'at'",
                           i + 1, joint->tag, i);
    return true;
}

static const tr_field joint_fields[] = {
    TR_FIELD(tr_joint_keys, tag, "of the nodes that it moves", .required = true),
    TR_FIELD(tr_joint_keys, lag, "the share of the motion by which its keys come late", .max = 1),
    TR_LIST(tr_joint_keys, keys, key_count, "in order", .record = &key_record, .required = true,
            .min_count = 1, .max_count = MAX_KEYS),
};
static const tr_record joint_record = TR_RECORD(tr_joint_keys, joint_fields, .check = check_joint);

static bool check_motion(const void *values, tr_error *error) {
    const tr_routine *motion = values;
    if (motion->body && !*motion->body)
        return tr_fail(error, "the body is empty; give the tag of a node");
    for (size_t i = 0; i < motion->joint_count; i++)
        for (size_t j = 0; j < i; j++)
            if (strcmp(motion->joints[i].tag, motion->joints[j].tag) == 0)
                return tr_fail(error, "'%s' moves '%s' twice; put its keys in one list",
                               motion->name, motion->joints[i].tag);
    return true;
}

static const tr_field motion_fields[] = {
    TR_FIELD(tr_routine, name, "to play it by", .required = true),
    TR_FIELD(tr_routine, body, "a tag; this version is for the figures that have it"),
    TR_FIELD(tr_routine, seconds, "of one pass", .min = 0.01, .max = 3600, .required = true),
    TR_FIELD(tr_routine, loop, "whether it goes round"),
    TR_FIELD(tr_routine, hold, "whether, as a gesture, it keeps its last pose"),
    TR_LIST(tr_routine, joints, joint_count, "what it moves", .record = &joint_record,
            .max_count = TR_MAX_TAGS),
    TR_LIST(tr_routine, clips, clip_count,
            "parts of the names of a model's clips that can stand for it", .max_count = MAX_CLIPS),
};
static const tr_record motion_record = TR_RECORD(tr_routine, motion_fields, .check = check_motion);

const tr_routine *tr_repertoire_find(const tr_repertoire *repertoire, const char *name,
                                     uint64_t tags) {
    const tr_routine *plain = NULL;
    for (size_t i = 0; i < repertoire->motion_count; i++) {
        const tr_routine *each = &repertoire->motions[i];
        if (each->needs & ~tags || strcmp(each->name, name) != 0) continue;
        if (each->body) return each;
        plain = each;
    }
    return plain;
}

// Whether one of the first `count` motions has the same name and body.
static bool has_twin(const tr_routine *motions, size_t count, const tr_routine *motion) {
    for (const tr_routine *each = motions; each < motions + count; each++)
        if (strcmp(each->name, motion->name) == 0 &&
            strcmp(each->body ? each->body : "", motion->body ? motion->body : "") == 0)
            return true;
    return false;
}

size_t tr_repertoire_tag(const tr_repertoire *repertoire, const char *tag) {
    size_t index = 0;
    while (index < repertoire->tag_count && strcmp(repertoire->tags[index], tag) != 0) index++;
    return index;
}

// Returns its index, or TR_MAX_TAGS if it does not fit.
static size_t add_tag(tr_repertoire *repertoire, const char *tag) {
    const size_t index = tr_repertoire_tag(repertoire, tag);
    if (index == repertoire->tag_count && index < TR_MAX_TAGS)
        repertoire->tags[repertoire->tag_count++] = tag;
    return index;
}

// Adds the motion's tags to the repertoire's, and fills in its `by_tag` and `needs`. Fails if they
// do not fit.
static bool index_joints(tr_repertoire *repertoire, tr_routine *motion) {
    for (size_t i = 0; i < motion->joint_count; i++) {
        const size_t tag = add_tag(repertoire, motion->joints[i].tag);
        if (tag == TR_MAX_TAGS) return false;
        motion->by_tag[tag] = &motion->joints[i];
    }
    if (!motion->body) return true;
    const size_t body = add_tag(repertoire, motion->body);
    if (body == TR_MAX_TAGS) return false;
    motion->needs = UINT64_C(1) << body;
    return true;
}

static bool check_repertoire(const void *values, tr_error *error) {
    tr_repertoire trial = *(const tr_repertoire *)values;
    for (size_t i = 0; i < trial.motion_count; i++) {
        tr_routine motion = trial.motions[i];
        if (has_twin(trial.motions, i, &motion))
            return tr_fail(error, "two motions are named '%s'; rename one", motion.name);
        if (!index_joints(&trial, &motion))
            return tr_fail(error, "'%s' takes the file past %d tags; move it to another file",
                           motion.name, TR_MAX_TAGS);
    }
    return true;
}

static const tr_field repertoire_fields[] = {
    TR_LIST(tr_repertoire, motions, motion_count, "each with its own name or body",
            .record = &motion_record, .required = true, .max_count = MAX_MOTIONS),
};
static const tr_record repertoire_record =
    TR_RECORD(tr_repertoire, repertoire_fields, .check = check_repertoire);

const tr_repertoire *tr_repertoire_load_over(const tr_repertoire *under, tr_content *content,
                                             const char *name, tr_error *error) {
    tr_repertoire own = {0};
    if (!tr_content_read(content, name, &repertoire_record, &own, error)) return NULL;
    const size_t most = own.motion_count + (under ? under->motion_count : 0);
    tr_routine *motions = tr_arena_allocate(&content->storage, most, sizeof *motions);
    tr_repertoire all = {.motions = motions};
    for (size_t i = 0; i < most; i++) {
        const bool inherited = under && i >= own.motion_count;
        tr_routine motion = inherited ? under->motions[i - own.motion_count] : own.motions[i];
        if (inherited && has_twin(own.motions, own.motion_count, &motion)) continue;
        memset(motion.by_tag, 0, sizeof motion.by_tag);
        if (!index_joints(&all, &motion)) {
            tr_fail_at(error, name, 0,
                       "with the built-in motions it moves more than %d tags; use fewer",
                       TR_MAX_TAGS);
            return NULL;
        }
        motions[all.motion_count++] = motion;
    }
    return tr_arena_copy(&content->storage, &all, 1, sizeof all);
}

const tr_repertoire *tr_repertoire_load(tr_content *content, const char *name, tr_error *error) {
    return tr_repertoire_load_over(NULL, content, name, error);
}

float tr_repertoire_seconds(const tr_repertoire *repertoire, const char *motion) {
    const tr_routine *found = tr_repertoire_find(repertoire, motion, 0);
    if (!found) found = tr_repertoire_find(repertoire, motion, UINT64_MAX);
    return found ? found->seconds : 0;
}

tr_stance tr_routine_stance(const tr_routine *motion, size_t tag, float progress) {
    const tr_joint_keys *joint = motion->by_tag[tag];
    const size_t count = joint->key_count;
    float at = progress - joint->lag;
    if (motion->loop && at < 0) at += 1;
    size_t next = 0;
    while (next < count && joint->keys[next].at <= at) next++;

    // Outside its keys, a loop is on its way from the last to the first.
    const tr_keyframe *from = &joint->keys[(next > 0 ? next : count) - 1];
    const tr_keyframe *to = &joint->keys[next < count ? next : 0];
    const float start = from->at - (float)(next == 0), end = to->at + (float)(next == count);
    float t = next == 0 ? 1 : 0;
    if ((motion->loop || (next > 0 && next < count)) && end > start)
        t = tr_eased(to->ease, (at - start) / (end - start));
    return (tr_stance){tr_mix(from->turn, to->turn, t), tr_mix(from->move, to->move, t),
                       tr_mix(from->scale, to->scale, t)};
}
