// Motions as they are loaded, and the pose that one gives a joint.
#ifndef TR_ACTION_REPERTOIRE_H
#define TR_ACTION_REPERTOIRE_H

#include <troupe/ease.h>
#include <troupe/figure.h>

enum { TR_MAX_TAGS = 64 }; // in one repertoire, so that a set of them is a uint64_t

// How a joint differs from its rest.
typedef struct tr_stance {
    tr_vec3 turn; // degrees, as for tr_quat_euler
    tr_vec3 move, scale;
} tr_stance;

#define TR_AT_REST ((tr_stance){.scale = {1, 1, 1}})

typedef struct tr_keyframe {
    float at; // from 0 to 1 over the motion
    tr_vec3 turn, move, scale;
    tr_ease ease; // on the way here
} tr_keyframe;

typedef struct tr_joint_keys {
    const char *tag;
    float lag;
    const tr_keyframe *keys;
    size_t key_count;
} tr_joint_keys;

typedef struct tr_routine {
    const char *name;
    const char *body; // a tag that a figure must have to play it; NULL is any figure
    float seconds;
    bool loop, hold;
    const tr_joint_keys *joints;
    size_t joint_count;
    const char *const *clips; // what to look for in the names of a model's, in order
    size_t clip_count;
    uint64_t needs;                           // `body`, as a set of the repertoire's tags
    const tr_joint_keys *by_tag[TR_MAX_TAGS]; // in the order of the repertoire's tags, or NULL
} tr_routine;

struct tr_repertoire {
    const tr_routine *motions;
    size_t motion_count;
    const char *tags[TR_MAX_TAGS];
    size_t tag_count;
};

// As tr_repertoire_load, with those motions of `under` that the file lacks. `under` may be NULL.
const tr_repertoire *tr_repertoire_load_over(const tr_repertoire *under, tr_content *content,
                                             const char *name, tr_error *error);
// The first version of a motion for a body among `tags`, or else the one for any body, or NULL.
const tr_routine *tr_repertoire_find(const tr_repertoire *repertoire, const char *name,
                                     uint64_t tags);
size_t tr_repertoire_tag(const tr_repertoire *repertoire, const char *tag); // or its `tag_count`
// The stance at `progress`, from 0 to 1, of a joint that the motion names.
tr_stance tr_routine_stance(const tr_routine *motion, size_t tag, float progress);

#endif
