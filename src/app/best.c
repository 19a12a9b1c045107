#include <troupe/best.h>

#include "app/director.h"
#include "asset/phrase.h"
#include "core/require.h"
#include "scene/world.h"

bool tr_records_check(json_t *contents, tr_error *error) {
    json_t *games = json_object_get(contents, "best"), *results = NULL, *result = NULL;
    const char *game = NULL, *key = NULL;
    if (games && !json_is_object(games)) return tr_fail(error, "'best' is not an object");
    json_object_foreach(games, game, results) {
        if (!json_is_object(results))
            return tr_fail(error, "%s is not an object", tr_quoted(game).text);
        json_object_foreach(results, key, result) {
            if (!json_is_integer(result) ||
                json_integer_value(result) != (int)json_integer_value(result))
                return tr_fail(error, "%s is not a whole number", tr_quoted(key).text);
        }
    }
    return true;
}

typedef struct offer {
    const char *game, *key;
    int value;
    tr_better better;
} offer;

static const json_t *stored_best(const json_t *contents, const char *game, const char *key) {
    return json_object_get(json_object_get(json_object_get(contents, "best"), game), key);
}

static bool beats_stored(const json_t *contents, const offer *result) {
    const json_t *best = stored_best(contents, result->game, result->key);
    return !best ||
           (result->better == TR_HIGHER_IS_BETTER ? result->value > json_integer_value(best)
                                                  : result->value < json_integer_value(best));
}

static void keep_if_better(json_t *contents, const void *data) {
    const offer *result = data;
    if (!beats_stored(contents, result)) return;
    json_t *entry = json_pack("{s{s{si}}}", "best", result->game, result->key, result->value);
    TR_REQUIRE(entry, "a game's name and a result's key must be UTF-8");
    json_object_update_recursive(contents, entry);
    json_decref(entry);
}

static tr_hash hash_of(const char *game, const char *key) {
    return tr_hash_text(tr_hash_text(TR_HASH_START, game), key);
}

void tr_best_offer(tr_world *world, const char *key, int value, tr_better better) {
    const tr_director *director = tr_director_of(world);
    tr_profile *profile = director->profile;
    const offer result = {tr_game_name(director->assets->game), key, value, better};
    const tr_hash which = hash_of(result.game, key);
    if (profile->keeps_results && beats_stored(profile->records.contents, &result)) {
        tr_store_update(&profile->records, keep_if_better, &result);
        profile->fresh_best = which;
    } else if (profile->fresh_best == which) {
        profile->fresh_best = 0;
    }
}

tr_best tr_best_of(const tr_world *world, const char *key) {
    TR_REQUIRE(!world->advancing, "a tick cannot read a best result, or its replays would differ");
    const tr_director *director = tr_director_of(world);
    const char *game = tr_game_name(director->assets->game);
    const json_t *best = stored_best(director->profile->records.contents, game, key);
    return (tr_best){.exists = best != NULL,
                     .fresh = director->profile->fresh_best == hash_of(game, key),
                     .value = (int)json_integer_value(best)};
}
