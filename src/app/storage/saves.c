#include <troupe/saves.h>

#include "app/director.h"
#include "core/arena.h"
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

// A save that the scribe writes, through a copy of the shelf.
typedef struct saving {
    tr_chore chore;
    tr_profile *profile;
    tr_shelf shelf;
    tr_notice notice;
    int slot;
    const char *summary, *text;
    tr_keeping keeping;
    tr_arena texts;
} saving;

static void write_save(void *chore) {
    saving *self = chore;
    tr_shelf_write(&self->shelf, self->slot, self->summary, self->text, self->keeping);
    tr_shelf_list(&self->shelf);
}

static void finish_save(void *chore) {
    saving *self = chore;
    tr_profile *profile = self->profile;
    if (self->notice.key) profile->notice = self->notice;
    tr_shelf_learn_from(&profile->saves, &self->shelf);
    profile->saves_under_way--;
    tr_arena_free(&self->texts);
    free(self);
}

static void write_in_background(tr_profile *profile, int slot, const char *summary,
                                const char *text, tr_keeping keeping) {
    saving *self = TR_NEW(saving);
    *self = (saving){{write_save, finish_save}, profile, profile->saves, .slot = slot};
    self->shelf.notice = &self->notice;
    self->summary = tr_arena_text(&self->texts, summary);
    self->text = tr_arena_text(&self->texts, text);
    self->keeping = keeping;
    if (keeping.unless) self->keeping.unless = tr_arena_text(&self->texts, keeping.unless);
    profile->saves_under_way++;
    tr_scribe_add(&profile->scribe, &self->chore);
}

void tr_save_write(tr_world *world, int slot, const char *summary, const char *text) {
    tr_save_write_keeping(world, slot, summary, text, (tr_keeping){0});
}

void tr_save_write_keeping(tr_world *world, int slot, const char *summary, const char *text,
                           tr_keeping keeping) {
    require_slot(slot);
    require_slot(keeping.first_spare);
    TR_REQUIRE(keeping.first_spare == 0 || slot < keeping.first_spare,
               "the spare slots must come after the one that is written");
    tr_profile *profile = tr_director_of(world)->profile;
    if (!profile->keeps_results) return;
    if (profile->scribe.in_background && profile->saves.home)
        write_in_background(profile, slot, summary, text, keeping);
    else
        tr_shelf_write(&profile->saves, slot, summary, text, keeping);
}

static tr_profile *outside_a_tick(const tr_world *world) {
    TR_REQUIRE(!world->advancing, "a tick cannot list saves, or its replays would differ");
    return tr_director_of(world)->profile;
}

static tr_shelf *settled(tr_profile *profile) {
    if (profile->saves_under_way > 0) tr_scribe_wait(&profile->scribe);
    return &profile->saves;
}

// While a save is under way, the list from before it will do.
static const tr_shelf *listed(const tr_world *world) {
    tr_profile *profile = outside_a_tick(world);
    if (!profile->saves.listed) tr_shelf_list(settled(profile));
    return &profile->saves;
}

tr_save_info tr_save_in(const tr_world *world, int slot) {
    require_slot(slot);
    return listed(world)->slots[slot];
}

int tr_save_newest(const tr_world *world) { return listed(world)->newest; }

tr_save_info tr_save_to_continue(const tr_world *world) { return listed(world)->to_continue; }

bool tr_save_under_way(const tr_world *world) { return outside_a_tick(world)->saves_under_way > 0; }

bool tr_save_failed(const tr_world *world) { return settled(outside_a_tick(world))->write_failed; }

tr_loaded tr_save_loaded(const tr_world *world) { return tr_director_of(world)->loaded; }
