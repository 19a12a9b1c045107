#include <troupe/saves.h>

#include "app/director.h"
#include "core/require.h"
#include "scene/world.h"

static tr_shelf *shelf_of(const tr_world *world) { return &tr_director_of(world)->profile->saves; }

static void require_slot(int slot) {
    TR_REQUIRE(slot >= 0 && slot < TR_SAVE_SLOTS, "a slot is from 0 to TR_SAVE_SLOTS - 1");
}

void tr_saves_group(tr_world *world, const char *group) {
    tr_shelf_turn_to(shelf_of(world), tr_game_name(tr_director_of(world)->assets->game), group);
}

void tr_saves_beside(tr_world *world, const char *group) {
    tr_shelf_set_beside(shelf_of(world), tr_game_name(tr_director_of(world)->assets->game), group);
}

void tr_saves_version(tr_world *world, int version) {
    shelf_of(world)->version = version;
    shelf_of(world)->listed = false;
}

void tr_saves_sorter(tr_world *world, tr_save_sorter *sort) { shelf_of(world)->sort = sort; }

void tr_save_write(tr_world *world, int slot, const char *summary, const char *text) {
    tr_save_write_keeping(world, slot, summary, text, (tr_keeping){0});
}

void tr_save_write_keeping(tr_world *world, int slot, const char *summary, const char *text,
                           tr_keeping keeping) {
    require_slot(slot);
    require_slot(keeping.first_spare);
    TR_REQUIRE(keeping.first_spare == 0 || slot < keeping.first_spare,
               "the spare slots must come after the one that is written");
    if (tr_director_of(world)->profile->keeps_results)
        tr_shelf_write(shelf_of(world), slot, summary, text, keeping);
}

static const tr_shelf *listed(const tr_world *world) {
    TR_REQUIRE(!world->advancing, "a tick cannot list saves, or its replays would differ");
    tr_shelf_list(shelf_of(world));
    return shelf_of(world);
}

tr_save_info tr_save_in(const tr_world *world, int slot) {
    require_slot(slot);
    return listed(world)->slots[slot];
}

int tr_save_newest(const tr_world *world) { return listed(world)->newest; }

tr_save_info tr_save_to_continue(const tr_world *world) { return listed(world)->to_continue; }

bool tr_save_failed(const tr_world *world) { return listed(world)->write_failed; }

tr_loaded tr_save_loaded(const tr_world *world) { return tr_director_of(world)->loaded; }
