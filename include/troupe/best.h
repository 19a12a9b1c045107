// Best results, kept in the player's data folder under the game's name. They are outside the
// simulation, so that a recording replays alike on any machine: a tick can only offer a result,
// and only a `ui` function can read one.
#ifndef TROUPE_BEST_H
#define TROUPE_BEST_H

#include <troupe/world.h>

TR_API_BEGIN

typedef enum tr_better { TR_HIGHER_IS_BETTER, TR_LOWER_IS_BETTER } tr_better;

typedef struct tr_best {
    bool exists;
    bool fresh; // it is the newest of all, and no result has been offered under its key since
    int value;
} tr_best;

// The key, in UTF-8, tells a mode or a level from the game's others.
void tr_best_offer(tr_world *world, const char *key, int value, tr_better better);
tr_best tr_best_of(const tr_world *world, const char *key);

TR_API_END
#endif
