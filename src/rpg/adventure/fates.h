// What an adventure and the web of a campaign must agree on.
#ifndef TR_RPG_ADVENTURE_FATES_H
#define TR_RPG_ADVENTURE_FATES_H

#include <stdio.h>
#include <troupe/rpg/campaign.h>

#define TR_WALKER_RADIUS 0.35f
#define TR_ARRIVAL_RANGE 4.0f // of an escorted NPC

typedef struct tr_member_key {
    char text[256];
} tr_member_key;

// Of the fate of one enemy of a pack, counting from 0.
static inline tr_member_key tr_member_key_of(const tr_placement *pack, int member) {
    tr_member_key key;
    snprintf(key.text, sizeof key.text, "%d#%s", member, pack->key);
    return key;
}

static inline bool tr_object_is_stepped_on(const tr_object_def *def) {
    return def->kind == TR_OBJECT_TRAP || def->kind == TR_OBJECT_TRIGGER;
}

static inline bool tr_object_is_single_use(const tr_object_def *def) {
    return def->kind != TR_OBJECT_DOOR &&
           (def->once || def->kind == TR_OBJECT_CHEST || def->kind == TR_OBJECT_LEVER ||
            def->kind == TR_OBJECT_BREAKABLE);
}

static inline bool tr_object_is_solid(const tr_object_def *def) {
    return def->solid || def->kind == TR_OBJECT_DOOR;
}

// Whether a solid one can open, break or vanish.
static inline bool tr_object_can_give_way(const tr_object_def *def) {
    return def->kind == TR_OBJECT_DOOR || def->kind == TR_OBJECT_BREAKABLE ||
           def->present.kind != TR_IF_ALWAYS;
}

#endif
