// Words and numbers that rise from a point in the world, and fade.
#ifndef TROUPE_POPUP_H
#define TROUPE_POPUP_H

#include <troupe/ui.h>

TR_API_BEGIN

typedef struct tr_popup_def {
    const char *key; // of a text, in which {n} is the number. With none, it shows as "+10" or "-10"
    int number;
    tr_style style;
} tr_popup_def;

// Of more than 32 at once, the oldest go early.
void tr_popup(tr_world *world, tr_vec3 position, const tr_popup_def *def);

TR_API_END
#endif
