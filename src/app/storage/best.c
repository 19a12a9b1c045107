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

static const json_t *stored_best(const json_t *contents, const char *game, const char *key) {
    return json_object_get(json_object_get(json_object_get(contents, "best"), game), key);
}

static bool beats(const json_t *best, int value, tr_better better) {
    return !best || (better == TR_HIGHER_IS_BETTER ? value > json_integer_value(best)
                                                   : value < json_integer_value(best));
}

#define OFFER "[ssii]" // the game, the key, the value, and which way is better

static void keep_if_better(json_t *contents, json_t *offer) {
    const char *game = NULL, *key = NULL;
    int value = 0, better = 0;
    json_unpack(offer, OFFER, &game, &key, &value, &better);
    if (!beats(stored_best(contents, game, key), value, (tr_better)better)) return;
    json_t *entry = json_pack("{s{s{si}}}", "best", game, key, value);
    json_object_update_recursive(contents, entry);
    json_decref(entry);
}

static tr_hash hash_of(const char *game, const char *key) {
    return tr_hash_text(tr_hash_text(TR_HASH_START, game), key);
}

void tr_best_offer(tr_world *world, const char *key, int value, tr_better better) {
    const tr_director *director = tr_director_of(world);
    tr_profile *profile = director->profile;
    const char *game = tr_game_name(director->assets->game);
    const tr_hash which = hash_of(game, key);
    if (profile->keeps_results &&
        beats(stored_best(profile->records.contents, game, key), value, better)) {
        json_t *offer = json_pack(OFFER, game, key, value, (int)better);
        TR_REQUIRE(offer, "a game's name and a result's key must be UTF-8");
        tr_store_update(&profile->records, keep_if_better, offer);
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
