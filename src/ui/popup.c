#include "ui/popup.h"

#include "scene/world.h"

#include <troupe/ease.h>

enum { MOST = 32, RISE = 56 };
#define LIFE (TR_SECOND * 9 / 10)

typedef struct popup {
    tr_vec3 position;
    tr_time ends;
    tr_popup_def def;
} popup;

typedef struct popups {
    popup ring[MOST];
    uint32_t next;
} popups;

static const tr_system_def popup_system = {.size = sizeof(popups), .order = TR_ORDER_PASSIVE + 80};

void tr_popup(tr_world *world, tr_vec3 position, const tr_popup_def *def) {
    popups *self = tr_system_get(world, &popup_system);
    popup *added = &self->ring[self->next++ % MOST];
    *added = (popup){position, world->time + LIFE, *def};
    added->def.key = tr_names_text(&world->names, tr_names_add(&world->names, def->key));
}

void tr_popups_declare(const tr_world *world, tr_ui *ui) {
    const popups *self = tr_system_find(world, &popup_system);
    for (uint32_t i = 0; self && i < MOST; i++) {
        const popup *each = &self->ring[(self->next + i) % MOST];
        if (each->ends <= world->time) continue;
        const float age = 1 - tr_to_seconds(each->ends - world->time) / tr_to_seconds(LIFE);
        const tr_popup_def *def = &each->def;
        tr_ui_column(ui, &(tr_box){.point = &each->position,
                                   .offset = {0, -RISE * tr_eased(TR_CUBIC_OUT, age)},
                                   .fade = tr_eased(TR_QUART_IN, age)});
        tr_ui_label(ui,
                    *def->key ? TR_SAY(ui, def->key, {"n", .number = def->number})
                              : tr_ui_format(ui, "%+d", def->number),
                    &def->style);
        tr_ui_end(ui);
    }
}
