// Weather: particles that are born all through the air round what the camera looks at.
#include "level/site.h"

#include "core/require.h"
#include "scene/world.h"

#include <troupe/particles.h>

#define REACH 15.0f // metres each way

typedef struct fall {
    tr_particles_def def;
    tr_range heights; // over the camera's target
    float owed;       // particles
} fall;

// Those that are not shards are born small and grow, so that none is seen to appear.
static const fall usual[] = {
    [TR_LEAVES] = {{TR_SHARDS, .rate = 14, .color = TR_RGB(0xe08a35), .size = {0.12f, 0.2f},
                    .life = {6, 8}, .speed = {0.1f, 0.4f}, .velocity = {0.9f, -0.85f, 0.3f}},
                   .heights = {3, 8}},
    [TR_POLLEN] = {{TR_SPARKS, .rate = 45, .color = TR_RGBA(0xfff2b8, 0.9f), .size = {0.03f, 0.05f},
                    .growth = 4, .life = {3, 5}, .speed = {0.1f, 0.3f},
                    .velocity = {0.5f, 0.05f, 0.15f}},
                   .heights = {-1, 4}},
    [TR_FIREFLIES] = {{TR_SPARKS, .rate = 32, .color = TR_RGB(0xd6ff70), .size = {0.07f, 0.11f},
                       .growth = 4, .life = {2, 4}, .speed = {0.2f, 0.6f}},
                      .heights = {-1, 1.5f}},
    [TR_SNOW] = {{TR_PUFFS, .rate = 190, .color = TR_RGB(0xffffff), .size = {0.06f, 0.11f},
                  .growth = 1.5f, .life = {3, 4}, .speed = {0.1f, 0.4f},
                  .velocity = {0.9f, -1.4f, 0.2f}},
                 .heights = {0, 6}},
    [TR_EMBERS] = {{TR_SPARKS, .rate = 55, .color = TR_RGB(0xff8a30), .size = {0.05f, 0.09f},
                    .growth = 2, .life = {2, 3.5f}, .speed = {0.1f, 0.5f},
                    .velocity = {0.2f, 0.8f, 0}},
                   .heights = {-1.5f, 1}},
    [TR_DUST] = {{TR_PUFFS, .rate = 35, .color = TR_RGBA(0xe8dcc0, 0.6f), .size = {0.025f, 0.045f},
                  .growth = 3, .life = {4, 6}, .speed = {0.05f, 0.2f},
                  .velocity = {0.1f, -0.04f, 0}},
                 .heights = {-1, 3}},
};

typedef struct weather {
    TR_ARRAY(fall) falls;
    tr_random random;
} weather;

static void tick(tr_world *world, void *state) {
    weather *self = state;
    TR_EACH (each, self->falls) {
        each->owed += each->def.rate * tr_delta(world);
        for (; each->owed >= 1; each->owed--) {
            tr_vec3 at = world->camera.target;
            at.x += tr_random_float(&self->random, -REACH, REACH);
            at.y += tr_random_in(&self->random, each->heights);
            at.z += tr_random_float(&self->random, -REACH, REACH);
            tr_burst(world, at, &each->def);
        }
    }
}

static void destroy(void *state) { free(((weather *)state)->falls.items); }

static const tr_system_def weather_system = {
    .size = sizeof(weather), .order = TR_ORDER_LATE + 70, .tick = tick, .destroy = destroy};

static fall fall_of(const tr_weather *wanted) {
    TR_REQUIRE((unsigned)wanted->kind < TR_COUNT(usual), "no such kind of weather");
    TR_REQUIRE(wanted->amount >= 0 && wanted->amount <= 8, "the amount of weather is from 0 to 8");
    fall made = usual[wanted->kind];
    tr_particles_def *def = &made.def;
    def->count = 1;
    if (wanted->color.a > 0)
        def->color = (tr_color){wanted->color.r, wanted->color.g, wanted->color.b, def->color.a};
    if (def->kind == TR_SHARDS) def->end_color = def->color;
    if (wanted->amount > 0) def->rate *= wanted->amount;
    if (wanted->size > 0)
        def->size = (tr_range){def->size.min * wanted->size, def->size.max * wanted->size};
    if (wanted->wind.x != 0 || wanted->wind.y != 0)
        def->velocity = tr_v3(wanted->wind.x, def->velocity.y, wanted->wind.y);
    made.owed = def->rate * def->life.min / 2; // so that the air is not empty at first
    return made;
}

void tr_site_add_weather(const tr_site *site) {
    TR_EACH (wanted, site->level->look.weather) {
        weather *self = tr_system_get(site->world, &weather_system);
        self->random = tr_random_seeded(self->falls.count);
        TR_PUSH(self->falls, fall_of(wanted));
    }
}
