#include "rpg/battle/fighter.h"

#define STRIP_WIDTH 2.0f // metres
#define ROUNDING 0.02f

static uint64_t bit_of(uint32_t index) { return (uint64_t)1 << index % TR_PAGE_FIGHTERS; }

static tr_roll_page *page_of(tr_battle *battle, const tr_fighter *self) {
    return &battle->rolls[self->actor.side].pages.items[self->index / TR_PAGE_FIGHTERS];
}

// Counted from far to the west or north, so that truncation rounds down.
static uint64_t strip_at(float metres) {
    return (uint64_t)(int64_t)((double)(tr_clamp(metres, -1e9f, 1e9f) / STRIP_WIDTH) + 1e9);
}

static uint64_t strips_round(float middle, float reach) {
    const uint64_t first = strip_at(middle - reach), count = strip_at(middle + reach) - first + 1;
    if (count >= TR_STRIPS) return UINT64_MAX;
    const uint64_t run = ((uint64_t)1 << count) - 1;
    return run << first % TR_STRIPS | run >> -first % TR_STRIPS;
}

tr_zone tr_zone_round(tr_vec3 center, float reach) {
    return (tr_zone){
        {strips_round(center.x, reach + ROUNDING), strips_round(center.z, reach + ROUNDING)}};
}

static void move_to(tr_battle *battle, tr_fighter *self, tr_zone zone) {
    for (int axis = 0; axis < 2; axis++)
        for (uint64_t left = self->roll.zone.strips[axis] ^ zone.strips[axis]; left;
             left &= left - 1)
            page_of(battle, self)->in_strip[axis][__builtin_ctzll(left)] ^= bit_of(self->index);
    self->roll.zone = zone;
}

void tr_fighter_place(tr_battle *battle, tr_fighter *self, tr_vec3 position) {
    const bool moved = position.x != self->actor.position.x || position.z != self->actor.position.z;
    self->actor.position = position;
    if (moved) move_to(battle, self, tr_zone_round(position, self->actor.radius));
}

static uint64_t all_in(const uint64_t in_strip[TR_STRIPS], uint64_t strips) {
    uint64_t all = 0;
    for (; strips; strips &= strips - 1) all |= in_strip[__builtin_ctzll(strips)];
    return all;
}

bool tr_roll_next_in(const tr_battle *battle, tr_side side, tr_zone zone, tr_fighter **each) {
    const uint32_t from = *each ? (*each)->index + 1 : 0;
    uint64_t later = ~(bit_of(from) - 1);
    for (uint32_t i = from / TR_PAGE_FIGHTERS; i < battle->rolls[side].pages.count; i++) {
        const tr_roll_page *page = &battle->rolls[side].pages.items[i];
        uint64_t found = later & all_in(page->in_strip[0], zone.strips[0]) &
                         all_in(page->in_strip[1], zone.strips[1]);
        for (; found; found &= found - 1) {
            *each = battle->rosters[side]
                        .items[i * TR_PAGE_FIGHTERS + (uint32_t)__builtin_ctzll(found)];
            if ((*each)->actor.alive) return true;
        }
        later = UINT64_MAX;
    }
    return false;
}

static uint64_t band_of(const tr_fighter *self, tr_band_kind kind) {
    return (uint64_t)(kind == TR_PACK ? (uint32_t)self->actor.pack : self->index) << 1 | kind;
}

// One that has gone keeps its link, so a walk can go on from it.
bool tr_roll_next_of(const tr_battle *battle, const tr_fighter *self, tr_band_kind kind,
                     tr_fighter **each) {
    const tr_side side = self->actor.side;
    uint32_t next = *each ? (*each)->roll.next[kind]
                          : tr_map_get(&battle->rolls[side].leaders, band_of(self, kind));
    for (; next; next = (*each)->roll.next[kind]) {
        *each = battle->rosters[side].items[next - 1];
        if ((*each)->actor.alive) return true;
    }
    return false;
}

static void relink(tr_battle *battle, tr_fighter *self, tr_band_kind kind, uint64_t band) {
    tr_map *leaders = &battle->rolls[self->actor.side].leaders;
    uint32_t first = tr_map_get(leaders, band), *link = &first;
    while (*link && *link <= self->index)
        link = &battle->rosters[self->actor.side].items[*link - 1]->roll.next[kind];
    if (!self->gone) self->roll.next[kind] = *link;
    *link = self->gone ? self->roll.next[kind] : self->index + 1;
    tr_map_set(leaders, band, first);
}

// Joins its bands, or if it has gone, leaves them.
static void relink_all(tr_battle *battle, tr_fighter *self) {
    const tr_fighter *master = tr_fighter_of(self->actor.master);
    if (self->actor.pack != 0) relink(battle, self, TR_PACK, band_of(self, TR_PACK));
    if (master) relink(battle, self, TR_SUMMONS, band_of(master, TR_SUMMONS));
}

void tr_roll_add(tr_battle *battle, tr_fighter *self) {
    move_to(battle, self, tr_zone_round(self->actor.position, self->actor.radius));
    relink_all(battle, self);
}

void tr_roll_remove(tr_battle *battle, tr_fighter *self) {
    move_to(battle, self, (tr_zone){{0}});
    relink_all(battle, self);
    page_of(battle, self)->gone |= bit_of(self->index);
}

// Others let go of a fighter in the tick after it has gone.
static bool is_spare(const tr_battle *battle, const tr_fighter *self) {
    return self->hazard_count == 0 && tr_world_ticks(battle->world) > self->gone_on_tick + 1;
}

uint32_t tr_roll_vacancy(tr_battle *battle, tr_side side) {
    tr_roll *roll = &battle->rolls[side];
    for (uint32_t i = 0; i < roll->pages.count; i++)
        for (uint64_t left = roll->pages.items[i].gone; left; left &= left - 1) {
            const uint32_t index = i * TR_PAGE_FIGHTERS + (uint32_t)__builtin_ctzll(left);
            if (!is_spare(battle, battle->rosters[side].items[index])) continue;
            roll->pages.items[i].gone ^= bit_of(index);
            return index;
        }
    const uint32_t count = battle->rosters[side].count;
    if (count % TR_PAGE_FIGHTERS == 0) TR_PUSH(roll->pages, (tr_roll_page){.gone = 0});
    return count;
}

void tr_roll_free(tr_roll *roll) {
    free(roll->pages.items);
    tr_map_free(&roll->leaders);
}
